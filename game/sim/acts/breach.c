/* The loud ways in: the boot, the ram, the breaching shotgun and the charge. */
#include "game/sim/rules.h"

void break_glass(World *world, EventLog *log, PersonId by, Point window, NoiseKind noise)
{
    change_tile(world, window, TILE_BROKEN_WINDOW);
    make_noise(world, (Noise){noise, by, window, world->content->tuning.noise_glass,
                              .cause = "breaking glass"});
    events_add(log, (Event){EVENT_GLASS_BROKEN, .who = by, .at = window});
}

static void force_open(const Act *act, const char *method)
{
    Point at = act->command->at;
    act_log(act, (Event){EVENT_BREACHED, .at = at, .breached.method = method});
    if (terrain_tile(&act->world->terrain, at) == TILE_WINDOW)
        break_glass(act->world, act->log, act->who, at, NOISE_DOOR);
    else
        change_door(act);
}

static void kick(const Act *act)
{
    Tile tile = terrain_tile(&act->world->terrain, act->command->at);
    DoorAction needed = door_next_action(tile);
    int chance = needed == DOOR_UNLOCK        ? act->tuning->work_kick_chance
                 : needed == DOOR_UNWEDGE     ? act->tuning->work_wedged_kick_chance
                 : needed == DOOR_UNBARRICADE ? act->tuning->work_barricaded_kick_chance
                                              : 100;
    if (door_method_is_heard(COMMAND_KICK, tile))
        door_noise(act);
    if (rng_chance(&act->self->dice, chance))
        force_open(act, "kick");
    else
        act_log(act, (Event){EVENT_DOOR_HELD, .at = act->command->at});
}

const Rule KICK_RULE = {
    .check = check_door_work, .time = time_door_work, .perform = kick, .manner = MANNER_COMMITTED};

static void ram(const Act *act)
{
    door_noise(act);
    force_open(act, tool_of(act->world, act->who, ITEM_RAM)->name);
}

const Rule RAM_RULE = {
    .check = check_door_work, .time = time_door_work, .perform = ram, .manner = MANNER_COMMITTED};

static void blast_lock(const Act *act)
{
    const ItemDef *tool = tool_of(act->world, act->who, ITEM_BREACHER);
    act_noise(act, NOISE_SHOT, tool->noise_m, method_of(act->world, act->who, act->command)->doing);
    force_open(act, tool->name);
}

const Rule BLAST_LOCK_RULE = {.check = check_door_work,
                              .time = time_door_work,
                              .perform = blast_lock,
                              .manner = MANNER_COMMITTED};

static int charge_at(const World *world, Point at)
{
    for (int i = 0; i < MAX_CHARGES; i++)
        if (point_equal(world->charges[i].at, at))
            return i;
    return NO_INDEX;
}

static Refusal check_charge(const Attempt *attempt)
{
    const World *world = attempt->world;
    Point at = attempt->command->at;
    if (within_reach(&world->terrain, attempt->self->at, at) && charge_at(world, at) != NO_INDEX)
        return REFUSAL_CHARGE_THERE;
    return charge_at(world, NOWHERE) == NO_INDEX ? REFUSAL_TOO_MANY : check_door_work(attempt);
}

static void place_charge(const Act *act)
{
    World *world = act->world;
    Point at = act->command->at;
    ItemId item = world_carried(world, act->who, ITEM_CHARGE);
    use_one(act->self, item);
    world->charges[charge_at(world, NOWHERE)] =
        (Charge){item, act->who, at, terrain_far_side(&world->terrain, at, act->self->at)};
    act_log(act, (Event){EVENT_CHARGE_PLACED, .at = at});
}

const Rule CHARGE_RULE = {.check = check_charge, .time = time_door_work, .perform = place_charge};

static Refusal check_detonate(const Attempt *attempt)
{
    for (int i = 0; i < MAX_CHARGES; i++)
        if (attempt->world->charges[i].owner == attempt->who)
            return REFUSAL_NONE;
    return REFUSAL_NO_CHARGE_SET;
}

static void blast_person(const Act *act, const Charge *charge, PersonId who)
{
    enum { CERTAIN_DEATH = 10 * FULL_HEALTH };
    World *world = act->world;
    ChargeBlast blast = charge_blast_of(world->content, charge);
    ChargeEffect effect = charge_effect(&world->terrain, &blast, world->people[who].at);
    if (effect == CHARGE_SPARES)
        return;

    Harm harm = harm_of(world, charge->item, act->who);
    harm.blast = true;
    if (effect != CHARGE_WOUNDS)
        harm.damage = effect == CHARGE_KILLS ? CERTAIN_DEATH : 0;
    harm_person(world, act->log, who, harm);
}

static void fire_charge(const Act *act, Charge charge)
{
    World *world = act->world;
    const ItemDef *item = world_item(world, charge.item);
    Tile shut = door_after(terrain_tile(&world->terrain, charge.at), DOOR_CLOSE);
    remove_trap(world, charge.at, false);
    remove_wedge(world, charge.at);
    change_tile(world, charge.at, door_after(shut, DOOR_BLOW_UP));
    act_log(act, (Event){EVENT_BURST, .at = charge.at,
                         .burst = {BURST_OF_ITEM, charge.item, item->name, item->radius_m}});
    act_log(act, (Event){EVENT_BREACHED, .at = charge.at, .breached.method = item->name});
    make_noise(world, (Noise){NOISE_CHARGE, act->who, charge.at, item->noise_m,
                              .cause = "firing a charge"});
    FOR_EACH_PERSON (who, world)
        blast_person(act, &charge, who);
    break_lamps_around(world, act->log, act->who, charge.at,
                       charge_blast_of(world->content, &charge).wound_m);
}

static void detonate(const Act *act)
{
    for (Charge *charge = act->world->charges; charge < act->world->charges + MAX_CHARGES; charge++)
        if (charge->owner == act->who) {
            fire_charge(act, *charge);
            *charge = (Charge){0};
        }
}

const Rule DETONATE_RULE = {.check = check_detonate, .perform = detonate, .manner = MANNER_LIGHT};
