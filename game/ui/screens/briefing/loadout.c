/* The lockers: a preset, or item by item within what the map allows and an officer can carry. */
#include <string.h>

#include "game/base/text.h"
#include "game/ui/picture/art.h"
#include "game/ui/screens/briefing/item_names.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"

enum { WIDEST = 110, HELP_ROWS = 4, NAME_COLUMNS = 30, BAR_COLUMNS = 20 };

typedef struct {
    Kit kit;
    int preset; /* 0 for the map's own kit, n for the Blueprint's nth, NO_INDEX for neither */
    ListCursor list;
    const char *refusal;
    char item_names[MAX_ITEMS][TITLE_SIZE]; /* on the map that `kit` is for */
    bool changed;
} Lockers;

static int listed_items(const Blueprint *blueprint, ItemId out[MAX_ITEMS])
{
    int count = 0;
    for (ItemId item = NO_ITEM + 1; item < blueprint->item_count; item++) {
        const ItemCard *card = &blueprint->items[item];
        if (card->allowed > 0 && card->kind != ITEM_CUFFS && card->kind != ITEM_LOCKPICK)
            out[count++] = item;
    }
    return count;
}

static int slot_index(const Kit *kit, ItemId item)
{
    for (int i = 0; i < kit->count; i++)
        if (kit->slots[i].item == item)
            return i;
    return NO_INDEX;
}

static int count_of(const Kit *kit, ItemId item)
{
    int slot = slot_index(kit, item);
    return slot == NO_INDEX ? 0 : kit->slots[slot].count;
}

static int bulk_of(const Blueprint *blueprint, const Kit *kit)
{
    int bulk = 0;
    for (int i = 0; i < kit->count; i++)
        bulk += blueprint->items[kit->slots[i].item].bulk * kit->slots[i].count;
    return bulk;
}

static ItemId gun_in_hand(const Blueprint *blueprint, const Kit *kit)
{
    for (int i = 0; i < kit->count; i++)
        if (blueprint->items[kit->slots[i].item].kind == ITEM_GUN)
            return kit->slots[i].item;
    return NO_ITEM;
}

/* A second gun, ram or mirror of the same kind would only weigh him down. */
static int most_of(const ItemCard *card)
{
    bool used_up = item_is_grenade(card->kind) || card->kind == ITEM_CHARGE ||
                   card->kind == ITEM_WEDGE || card->kind == ITEM_BREACHER;
    return used_up ? card->allowed : min_int(1, card->allowed);
}

/* Returns why not, or NULL. */
static const char *add_one(Kit *kit, const Blueprint *blueprint, ItemId item)
{
    const ItemCard *card = &blueprint->items[item];
    int slot = slot_index(kit, item);
    if (count_of(kit, item) >= most_of(card))
        return "There are no more of those to be had here.";
    if (bulk_of(blueprint, kit) + card->bulk > blueprint->most_bulk ||
        (slot == NO_INDEX && kit->count == MAX_KIT_SLOTS))
        return "That is more than you can carry. Put something back first.";
    if (slot == NO_INDEX)
        kit->slots[kit->count++] = (KitSlot){item, 1};
    else
        kit->slots[slot].count++;
    return NULL;
}

static void remove_one(Kit *kit, ItemId item)
{
    int slot = slot_index(kit, item);
    if (slot != NO_INDEX && --kit->slots[slot].count <= 0)
        memmove(&kit->slots[slot], &kit->slots[slot + 1],
                (size_t)(--kit->count - slot) * sizeof(KitSlot));
}

static void take_in_hand(Kit *kit, ItemId item)
{
    int slot = slot_index(kit, item);
    KitSlot gun = kit->slots[slot];
    memmove(kit->slots + 1, kit->slots, (size_t)slot * sizeof gun);
    kit->slots[0] = gun;
}

static const Kit *preset_kit(const Blueprint *blueprint, int preset)
{
    return preset == 0 ? &blueprint->kit : &blueprint->loadouts[preset - 1].kit;
}

static int draw_presets(const Lockers *lockers, const Blueprint *blueprint, Canvas canvas)
{
    int x = 0, y = 0;
    for (int preset = 0; preset <= blueprint->loadout_count; preset++) {
        const char *title = preset == 0 ? "As issued" : blueprint->loadouts[preset - 1].title;
        if (x + text_columns(title) + 2 > canvas.width) {
            x = 0;
            y++;
        }
        x = tab_draw(canvas, x, y, title, preset == lockers->preset,
                     PRESS_ITEM + MAX_ITEMS + (uint32_t)preset);
    }
    const char *help = lockers->preset > 0    ? blueprint->loadouts[lockers->preset - 1].help
                       : lockers->preset == 0 ? "What this map hands out."
                                              : "Your own choice.";
    canvas_text_fit(canvas, 1, y + 1, canvas.width - 1, INK_DIM, help);
    return y + 2;
}

static void draw_item(const Lockers *lockers, const Blueprint *blueprint, ItemId item, Canvas row)
{
    const ItemCard *card = &blueprint->items[item];
    int count = count_of(&lockers->kit, item);
    canvas_print(row, 0, 0, count > 0 ? INK_GOOD : INK_DIM, "%d/%d", count, most_of(card));
    int x = canvas_text_fit(row, 5, 0, NAME_COLUMNS - 14, count > 0 ? INK_BRIGHT : INK_PLAIN,
                            card->title);
    if (item == gun_in_hand(blueprint, &lockers->kit))
        canvas_text(row, x + 1, 0, INK_GOOD, "in hand");
    x = canvas_print(row, NAME_COLUMNS, 0, INK_DIM, "bulk %d", card->bulk) + 3;
    if (card->noise_m > 0)
        x = canvas_print(row, x, 0, INK_DIM, "heard %2d m", card->noise_m) + 3;
    if (card->kind == ITEM_GUN || card->radius_m > 0)
        x = canvas_print(row, x, 0, INK_DIM, card->kind == ITEM_GUN ? "range %2d m" : "reach %2d m",
                         card->kind == ITEM_GUN ? card->range_m : card->radius_m) +
            2;
    if (card->lethal && (card->kind == ITEM_GUN || card->radius_m > 0))
        canvas_text(row, x, 0, INK_WARNING, "lethal");
}

/* It stands in the rule under the list. */
static void draw_grenade_limit(const Blueprint *blueprint, Canvas row)
{
    int x = 0;
    if (blueprint->limits_grenades)
        x = canvas_print(row, 0, 0, INK_WARNING,
                         "The team has %d grenade%s here in all, shared out at the start. ",
                         blueprint->grenades, blueprint->grenades == 1 ? "" : "s");
    canvas_rule(row, x, 0, row.width - x);
}

static KeyBar keys_of(const Lockers *lockers, const Blueprint *blueprint, ItemId item)
{
    bool spare_gun = blueprint->items[item].kind == ITEM_GUN && count_of(&lockers->kit, item) > 0 &&
                     item != gun_in_hand(blueprint, &lockers->kit);
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_TAB, "next preset");
    key_bar_add(&bar, PRESS_RIGHT, "take");
    key_bar_add(&bar, PRESS_LEFT, "put back");
    key_bar_add(&bar, 'v', spare_gun ? "in hand" : NULL);
    key_bar_add(&bar, PRESS_ENTER, "done");
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    return bar;
}

static void draw(void *state, Client *client, Canvas canvas)
{
    Lockers *lockers = state;
    const Blueprint *blueprint = link_blueprint(client->link);
    ItemId items[MAX_ITEMS] = {0};
    int count = listed_items(blueprint, items), bulk = bulk_of(blueprint, &lockers->kit);
    ItemId chosen = items[lockers->list.selected];
    KeyBar bar = keys_of(lockers, blueprint, chosen);
    Canvas body = frame_draw(stage_draw(canvas, NULL), "Loadout", blueprint->name, &bar);
    body = canvas_centred(body, min_int(WIDEST, body.width - 2), body.height);

    int top =
        1 + draw_presets(lockers, blueprint, canvas_part(body, 0, 1, body.width, body.height));
    Canvas list =
        canvas_part(body, 0, top, body.width, min_int(count, body.height - top - HELP_ROWS));
    int end = list_scroll(&lockers->list, count, list.height);
    for (int i = lockers->list.top; i < end; i++)
        draw_item(lockers, blueprint, items[i],
                  list_item(&lockers->list, list, i, i - lockers->list.top, 1));
    scroll_marks_draw(list, lockers->list.top > 0, end < count);

    int y = top + list.height;
    draw_grenade_limit(blueprint, canvas_part(body, 0, y, body.width, 1));
    int x = canvas_print(body, 0, y + 1, INK_BRIGHT, "Bulk %2d of %d ", bulk, blueprint->most_bulk);
    x = canvas_bar(body, x, y + 1, BAR_COLUMNS,
                   bulk < blueprint->most_bulk ? INK_GOOD : INK_WARNING, bulk,
                   blueprint->most_bulk);
    canvas_text(body, x + 2, y + 1, INK_DIM, "Cuffs and a lockpick always come along.");
    canvas_wrap(body, 0, y + 2, lockers->refusal ? INK_WARNING : INK_PLAIN,
                lockers->refusal ? lockers->refusal : blueprint->items[chosen].help);
    if (body.height - y - HELP_ROWS >= ITEM_ART_ROWS)
        art_item(canvas_part(body, (body.width - ITEM_ART_COLUMNS) / 2, y + HELP_ROWS,
                             ITEM_ART_COLUMNS, ITEM_ART_ROWS),
                 &blueprint->items[chosen]);
}

static void finish(Lockers *lockers, Client *client)
{
    const Blueprint *blueprint = link_blueprint(client->link);
    if (lockers->preset == NO_INDEX && gun_in_hand(blueprint, &lockers->kit) == NO_ITEM &&
        gun_in_hand(blueprint, &blueprint->kit) != NO_ITEM) {
        lockers->refusal = "Nobody goes in without a gun. Take one.";
        return;
    }
    Request request = {.kind = REQUEST_KIT};
    if (lockers->preset != 0)
        request.kit = lockers->kit;
    link_request(client->link, &request);
    client_pop(client);
}

static void change_item(Lockers *lockers, const Blueprint *blueprint, ItemId item, int by)
{
    Kit before = lockers->kit;
    if (by > 0)
        lockers->refusal = add_one(&lockers->kit, blueprint, item);
    else if (by < 0)
        remove_one(&lockers->kit, item);
    else
        take_in_hand(&lockers->kit, item);
    if (!fields_equal(&KIT_SHAPE, &before, &lockers->kit)) {
        lockers->preset = NO_INDEX;
        lockers->changed = true;
    }
}

static void press_key(void *state, Client *client, Press press)
{
    Lockers *lockers = state;
    const Blueprint *blueprint = link_blueprint(client->link);
    ItemId items[MAX_ITEMS] = {0};
    int count = listed_items(blueprint, items), presets = blueprint->loadout_count + 1;
    ItemId item = items[lockers->list.selected];
    KeyBar bar = keys_of(lockers, blueprint, item);
    lockers->refusal = NULL;
    if (press.code == PRESS_ENTER || (press.code == PRESS_ESCAPE && lockers->changed)) {
        finish(lockers, client);
    } else if (press.code == PRESS_ESCAPE) {
        client_pop(client);
    } else if (press.code == PRESS_TAB || press.code >= PRESS_ITEM + MAX_ITEMS) {
        lockers->preset = press.code == PRESS_TAB
                              ? ring_step(lockers->preset, press.shift ? -1 : 1, presets)
                              : (int)(press.code - PRESS_ITEM - MAX_ITEMS);
        lockers->kit = *preset_kit(blueprint, lockers->preset);
        lockers->changed = true;
    } else if (key_bar_match(&bar, press) == 'v' || press_columns(client, press) != 0) {
        change_item(lockers, blueprint, item, press.code == 'v' ? 0 : press_columns(client, press));
    } else if (list_press(&lockers->list, client, press, count)) {
        change_item(lockers, blueprint, item, 1);
    }
}

/* A kit that was chosen for another map is cut down to this one, as the server will do. */
static void take_up_kit(Lockers *lockers, const Blueprint *blueprint, Kit wanted)
{
    *lockers = (Lockers){.preset = NO_INDEX};
    for (int i = 0; i < wanted.count; i++)
        for (int n = 0;
             n < wanted.slots[i].count && !add_one(&lockers->kit, blueprint, wanted.slots[i].item);)
            n++;
    for (int preset = blueprint->loadout_count; preset > 0; preset--)
        if (fields_equal(&KIT_SHAPE, &wanted, preset_kit(blueprint, preset)))
            *lockers = (Lockers){.kit = wanted, .preset = preset};
    if (lockers->kit.count == 0)
        *lockers = (Lockers){.kit = blueprint->kit};
    for (ItemId item = NO_ITEM; item < blueprint->item_count; item++)
        text_copy(lockers->item_names[item], TITLE_SIZE, blueprint->items[item].name);
}

/* Each map numbers its own items. */
static Kit kit_on_new_map(const Lockers *lockers, const Blueprint *blueprint)
{
    Kit kit = {.count = 0};
    for (int i = 0; lockers->preset != 0 && i < lockers->kit.count; i++) {
        KitSlot slot = lockers->kit.slots[i];
        slot.item = item_named(blueprint, lockers->item_names[slot.item]);
        if (slot.item != NO_ITEM)
            kit.slots[kit.count++] = slot;
    }
    return kit;
}

static void update(void *state, Client *client, unsigned changed)
{
    Lockers *lockers = state;
    if (changed & CHANGED_BLUEPRINT)
        take_up_kit(lockers, link_blueprint(client->link),
                    kit_on_new_map(lockers, link_blueprint(client->link)));
}

static const Screen LOCKERS = {.draw = draw, .press = press_key, .update = update, .pauses = true};

void loadout_open(Client *client)
{
    take_up_kit(client_push(client, &LOCKERS, sizeof(Lockers)), link_blueprint(client->link),
                link_participant(client->link)->kit);
}
