/* What people carry, and the commands that only change that. */
#include "game/sim/rules.h"

static int bulk_of(const Content *content, const Kit *kit)
{
    int bulk = 0;
    for (int i = 0; i < kit->count; i++)
        bulk += content->items[kit->slots[i].item].bulk * kit->slots[i].count;
    return bulk;
}

static ItemId first_gun(const Content *content, const Kit *kit)
{
    for (int i = 0; i < kit->count; i++)
        if (content->items[kit->slots[i].item].kind == ITEM_GUN)
            return kit->slots[i].item;
    return NO_ITEM;
}

static void pack(const Content *content, Kit *kit, KitSlot slot, int most_bulk)
{
    if (slot.item <= NO_ITEM || slot.item >= content->item_count || kit->count == MAX_KIT_SLOTS)
        return;
    for (int i = 0; i < kit->count; i++)
        if (kit->slots[i].item == slot.item)
            return;
    int bulk = content->items[slot.item].bulk;
    slot.count = min_int(slot.count, content->map.allowed[slot.item]);
    if (bulk > 0)
        slot.count = min_int(slot.count, (most_bulk - bulk_of(content, kit)) / bulk);
    if (slot.count > 0)
        kit->slots[kit->count++] = slot;
}

int kit_most_bulk(const Content *content)
{
    return max_int(content->tuning.kit_max_bulk, bulk_of(content, &content->map.kit));
}

Kit kit_allowed(const Content *content, const Kit *wanted)
{
    const Kit *issued = &content->map.kit;
    int most_bulk = kit_most_bulk(content);
    Kit kit = {0};
    for (int i = 0; i < min_int(wanted->count, MAX_KIT_SLOTS); i++)
        pack(content, &kit, wanted->slots[i], most_bulk);
    if (kit.count == 0)
        return *issued;
    if (first_gun(content, &kit) == NO_ITEM)
        pack(content, &kit, (KitSlot){first_gun(content, issued), 1}, most_bulk);
    return kit;
}

int slot_of(const Person *person, ItemId item)
{
    for (int i = 0; i < person->kit_count; i++)
        if (person->kit[i].item == item)
            return i;
    return NO_INDEX;
}

ItemId world_carried(const World *world, PersonId who, ItemKind kind)
{
    return person_carried(&world->people[who], world->content->items, kind);
}

Refusal check_tool(const Attempt *attempt, ItemKind kind)
{
    if (world_carried(attempt->world, attempt->who, kind) != NO_ITEM)
        return REFUSAL_NONE;
    for (int i = 0; i < attempt->self->kit_count; i++)
        if (world_item(attempt->world, attempt->self->kit[i].item)->kind == kind)
            return REFUSAL_NONE_LEFT;
    return REFUSAL_NOT_CARRIED;
}

const ItemDef *tool_of(const World *world, PersonId who, ItemKind kind)
{
    return world_item(world, world_carried(world, who, kind));
}

void use_one(Person *person, ItemId item)
{
    person->kit[slot_of(person, item)].count--;
}

static void give(World *world, Person *person, KitSlot slot)
{
    const ItemDef *item = world_item(world, slot.item);
    if (item->kind == ITEM_GUN && person->in_hand == NO_INDEX)
        person->in_hand = person->kit_count;
    person->kit[person->kit_count++] =
        (Carried){slot.item, slot.count, item->magazine, item->spare_rounds};
}

static void give_if_lacking(World *world, PersonId who, ItemKind kind)
{
    for (ItemId item = NO_ITEM + 1; item < world->content->item_count; item++)
        if (world_item(world, item)->kind == kind && world_carried(world, who, kind) == NO_ITEM)
            give(world, &world->people[who], (KitSlot){item, 1});
}

void equip(World *world, PersonId who, const Kit *kit)
{
    Person *person = &world->people[who];
    person->kit_count = 0;
    person->in_hand = NO_INDEX;
    for (int i = 0; i < kit->count; i++)
        give(world, person, kit->slots[i]);
    if (world_is_officer(world, who)) {
        world->issued[officer_place(who)] = *kit;
        give_if_lacking(world, who, ITEM_CUFFS);
        give_if_lacking(world, who, ITEM_LOCKPICK);
    }
    if (person->aid == AID_NIGHT_VISION && world_carried(world, who, ITEM_NIGHT_VISION) == NO_ITEM)
        set_aid(world, who, AID_NONE);
}

void refill(World *world, PersonId who)
{
    Kit issued = world->issued[officer_place(who)];
    int in_hand = world->people[who].in_hand;
    equip(world, who, &issued);
    world->people[who].in_hand = in_hand;
}

/* One more of whichever grenade he has least of, among those that he asked for more of. */
static bool deal_grenade(World *world, PersonId who, const Kit *wanted)
{
    Kit *issued = &world->issued[officer_place(who)];
    KitSlot *least = NULL;
    for (int i = 0; i < issued->count; i++)
        if (issued->slots[i].count < wanted->slots[i].count &&
            (!least || issued->slots[i].count < least->count))
            least = &issued->slots[i];
    if (!least || world->grenades_unissued == 0)
        return false;
    least->count++;
    world->grenades_unissued--;
    return true;
}

void world_share_grenades(World *world, const PersonSet *officers)
{
    if (world->content->map.grenades == NO_INDEX)
        return;
    Kit wanted[MAX_OFFICERS];
    FOR_EACH_IN_SET (who, officers) {
        Kit *issued = &world->issued[officer_place(who)];
        wanted[officer_place(who)] = *issued;
        for (KitSlot *slot = issued->slots; slot < issued->slots + issued->count; slot++)
            slot->count = item_is_grenade(world_item(world, slot->item)->kind) ? 0 : slot->count;
    }
    for (bool dealt = true; dealt;) {
        dealt = false;
        FOR_EACH_IN_SET (who, officers)
            dealt |= deal_grenade(world, who, &wanted[officer_place(who)]);
    }
    FOR_EACH_IN_SET (who, officers)
        refill(world, who);
}

static int dropped_at(const World *world, Point at)
{
    for (int i = 0; i < world->dropped_end; i++)
        if (point_equal(world->dropped[i].at, at))
            return i;
    return NO_INDEX;
}

/* Only officers carry more than one thing, and they never drop theirs. */
void drop_weapon(World *world, EventLog *log, PersonId who)
{
    Person *person = &world->people[who];
    if (world_is_officer(world, who) || person->in_hand == NO_INDEX)
        return;
    int slot = dropped_at(world, NOWHERE);
    if (slot == NO_INDEX && world->dropped_end < MAX_DROPPED)
        slot = world->dropped_end++;
    if (slot != NO_INDEX)
        world->dropped[slot] = (Dropped){*person_weapon(person), person->at};
    events_add(log, (Event){EVENT_DROPPED, .who = who, .at = person->at,
                            .dropped.weapon = person_weapon(person)->item});
    person->in_hand = NO_INDEX;
    person->kit_count = 0;
    side_knowledge_outdate(world);
}

void remove_dropped_at(World *world, Point at)
{
    for (int slot; (slot = dropped_at(world, at)) != NO_INDEX;)
        world->dropped[slot] = (Dropped){0};
    side_knowledge_outdate(world);
}

static Refusal check_pick_up(const Attempt *attempt)
{
    if (!within_reach(&attempt->world->terrain, attempt->self->at, attempt->command->at))
        return REFUSAL_TOO_FAR;
    bool there = dropped_at(attempt->world, attempt->command->at) != NO_INDEX;
    return there ? REFUSAL_NONE : REFUSAL_NOTHING_THERE;
}

static Ticks time_pick_up(const Attempt *attempt)
{
    return attempt->tuning->work_pick_up;
}

static void pick_up(const Act *act)
{
    Dropped *dropped = &act->world->dropped[dropped_at(act->world, act->command->at)];
    Carried weapon = dropped->weapon;
    *dropped = (Dropped){0};
    side_knowledge_outdate(act->world);
    if (!person_is_officer(act->self)) {
        drop_weapon(act->world, act->log, act->who);
        act->self->kit[0] = weapon;
        act->self->kit_count = 1;
        act->self->in_hand = 0;
    }
    act_log(act, (Event){EVENT_PICKED_UP, .picked_up.weapon = weapon.item});
}

const Rule PICK_UP_RULE = {.check = check_pick_up, .time = time_pick_up, .perform = pick_up};

static int slot_to_draw(const World *world, const Person *self, ItemId wanted)
{
    for (int i = 1; i <= self->kit_count; i++) {
        int slot = (self->in_hand + i) % self->kit_count;
        ItemId item = self->kit[slot].item;
        if (slot != self->in_hand && world_item(world, item)->kind == ITEM_GUN &&
            (wanted == NO_ITEM || wanted == item))
            return slot;
    }
    return NO_INDEX;
}

static Refusal check_switch(const Attempt *attempt)
{
    int slot = slot_to_draw(attempt->world, attempt->self, attempt->command->item);
    return slot == NO_INDEX ? REFUSAL_NO_OTHER_WEAPON : REFUSAL_NONE;
}

static Ticks time_switch(const Attempt *attempt)
{
    return attempt->tuning->work_switch_weapon;
}

static void switch_weapon(const Act *act)
{
    act->self->in_hand = slot_to_draw(act->world, act->self, act->command->item);
}

const Rule SWITCH_RULE = {
    .check = check_switch, .time = time_switch, .perform = switch_weapon, .manner = MANNER_MOBILE};

static Refusal check_reload(const Attempt *attempt)
{
    const Carried *weapon = person_weapon(attempt->self);
    if (!weapon)
        return REFUSAL_NO_WEAPON;
    if (weapon->loaded == world_item(attempt->world, weapon->item)->magazine)
        return REFUSAL_MAGAZINE_FULL;
    return weapon->spare == 0 ? REFUSAL_NO_AMMO : REFUSAL_NONE;
}

static Ticks time_reload(const Attempt *attempt)
{
    return world_item(attempt->world, person_weapon(attempt->self)->item)->reload;
}

static void reload(const Act *act)
{
    Carried *weapon = &act->self->kit[act->self->in_hand];
    const ItemDef *item = world_item(act->world, weapon->item);
    int rounds = min_int(weapon->spare, item->magazine - weapon->loaded);
    weapon->loaded += rounds;
    weapon->spare -= rounds;
    act_noise(act, NOISE_RELOAD, act->tuning->noise_reload, "reloading");
    act_log(act, (Event){EVENT_RELOADED, .reloaded.weapon = weapon->item});
}

const Rule RELOAD_RULE = {
    .check = check_reload, .time = time_reload, .perform = reload, .manner = MANNER_MOBILE};
