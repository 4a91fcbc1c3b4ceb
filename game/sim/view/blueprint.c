/* Makes a Blueprint from a map, and a Terrain from a Blueprint. */
#include "game/sim/view/blueprint.h"

#include <string.h>

#include "game/base/text.h"
#include "game/content/dressing.h"
#include "game/sim/world.h"

#define COPY_TEXT(to, from) text_copy(to, sizeof(to), from)

static void add_briefing(Blueprint *blueprint, const char *text)
{
    for (bool continues = false; *text && blueprint->briefing_count < BRIEFING_LINES;) {
        BriefingLine *line = &blueprint->briefing[blueprint->briefing_count++];
        text_copy_bytes(line->text, sizeof line->text, text, strcspn(text, "\n"));
        line->continues = continues;
        text += strlen(line->text);
        continues = *text != '\n';
        text += !continues;
    }
}

static void add_kit(Blueprint *blueprint, const Content *content)
{
    blueprint->item_count = content->item_count;
    for (ItemId id = NO_ITEM + 1; id < content->item_count; id++) {
        const ItemDef *item = &content->items[id];
        ItemCard *card = &blueprint->items[id];
        *card = (ItemCard){.kind = item->kind,
                           .allowed = content->map.allowed[id],
                           .bulk = item->bulk,
                           .noise_m = item->noise_m,
                           .radius_m = min_int(item->radius_m, MAX_THING_RADIUS_M),
                           .range_m = item->range_m,
                           .magazine = item->magazine,
                           .use_time = item->use_time,
                           .settle = item->settle,
                           .interval = item->interval,
                           .stun = item->stun,
                           .lethal = item->lethal,
                           .needs_skin = item->needs_skin};
        COPY_TEXT(card->name, item->name);
        COPY_TEXT(card->title, item->title);
        COPY_TEXT(card->help, item->help);
    }
    for (int i = 0; i < min_int(content->loadout_count, MAX_LOADOUTS); i++) {
        LoadoutCard *card = &blueprint->loadouts[blueprint->loadout_count++];
        COPY_TEXT(card->title, content->loadouts[i].title);
        COPY_TEXT(card->help, content->loadouts[i].help);
        card->kit = kit_allowed(content, &content->loadouts[i].kit);
    }
}

static void add_method(Blueprint *blueprint, const Content *content, const DoorMethod *method,
                       ItemId tool)
{
    if (blueprint->method_count == COUNT_OF(blueprint->methods))
        return;
    MethodCard *card = &blueprint->methods[blueprint->method_count++];
    *card = (MethodCard){.command = method->command,
                         .flag = method->when != ALWAYS,
                         .action = method->action,
                         .needs = method->in_place ? NO_ITEM : tool,
                         .time = door_method_time(method, &content->tuning, &content->items[tool]),
                         .noise_m =
                             door_method_noise_m(method, &content->tuning, &content->items[tool])};
    COPY_TEXT(card->title, method->title);
}

/* One that takes a tool has a card for each item of that kind. */
static void add_methods(Blueprint *blueprint, const Content *content)
{
    for (const DoorMethod *it = DOOR_METHODS; it < DOOR_METHODS + DOOR_METHOD_COUNT; it++)
        for (ItemId id = NO_ITEM; it->title && id < content->item_count; id++)
            if (it->tool == (id == NO_ITEM ? NO_TOOL : content->items[id].kind))
                add_method(blueprint, content, it, id);
}

static void add_label(Label *labels, int *count, const char *title, Point at)
{
    Label *label = &labels[(*count)++];
    COPY_TEXT(label->title, title);
    label->at = at;
}

static void add_entrances(Blueprint *blueprint, const MapDef *map)
{
    Point centre = {(map->width + 1) / 2, (map->height + 1) / 2};
    for (int i = 0; i < map->entrance_count; i++) {
        Point at = map->entrances[i].tiles[0];
        int room = map_room(map, at);
        char side[TITLE_SIZE];
        text_format(side, sizeof side, "The %s side", DIR_NAMES[dir_toward(centre, at)]);
        add_label(blueprint->entrances, &blueprint->entrance_count,
                  room == NO_INDEX ? side : map->rooms[room].title, at);
    }
}

/* `fire.escape` reads "fire escape". */
static void add_plan(Blueprint *blueprint, const PlanDef *plan)
{
    char *title = blueprint->plans[blueprint->plan_count].title;
    add_label(blueprint->plans, &blueprint->plan_count, plan->name, NOWHERE);
    for (char *dot = title; (dot = strchr(dot, '.')) != NULL;)
        *dot = ' ';
}

/* A room is named at its middle, since the tile that the map gives may be where someone stands. */
static void add_places(Blueprint *blueprint, const MapDef *map)
{
    for (const RoomDef *room = map->rooms; room < map->rooms + map->room_count; room++)
        add_label(blueprint->rooms, &blueprint->room_count, room->title,
                  tiles_middle(room->tiles, room->tile_count));
    add_entrances(blueprint, map);
    for (int i = 0; i < min_int(map->plan_count, MAX_BLUEPRINT_PLANS); i++)
        add_plan(blueprint, &map->plans[i]);
    for (int i = 0; i < map->go_code_count; i++)
        add_label(blueprint->go_codes, &blueprint->go_code_count, map->go_codes[i], NOWHERE);
    for (int i = 0; i < map->stairs_count; i++)
        blueprint->stairs[blueprint->stairs_count++] =
            (StairLink){map->stairs[i].ends[0], map->stairs[i].ends[1]};
    for (const DoorDef *door = map->doors; door < map->doors + map->door_count; door++)
        for (int i = 0; door->key != NO_INDEX && i < door->at.tile_count; i++)
            add_label(blueprint->locks, &blueprint->lock_count, map->objects[door->key].title,
                      door->at.tiles[i]);
    for (int i = 0; i < map->outer_window_count; i++)
        blueprint->windows[blueprint->window_count++] = map->outer_windows[i];
    for (const FixtureDef *def = map->fixtures; def < map->fixtures + map->fixture_count; def++)
        for (int i = 0; i < def->at.tile_count && blueprint->fixture_count < MAX_FIXTURES; i++) {
            FixtureCard *card = &blueprint->fixtures[blueprint->fixture_count++];
            *card = (FixtureCard){.kind = def->kind, .at = def->at.tiles[i]};
            COPY_TEXT(card->title, def->title);
        }
}

static void add_objectives(Blueprint *blueprint, const MapDef *map)
{
    Objective objectives[MAX_OBJECTIVES];
    blueprint->objective_count = objectives_of_map(map, objectives);
    for (int i = 0; i < blueprint->objective_count; i++) {
        ObjectiveCard *card = &blueprint->objectives[i];
        if (!objectives[i].hidden)
            objective_title(map, &objectives[i], card->title, sizeof card->title);
        card->optional = objectives[i].optional;
    }
}

static void add_lights(Blueprint *blueprint, const MapDef *map)
{
    blueprint->sky = map->sky;
    blueprint->has_shadows = map->has_shadows;
    blueprint->off_at_start = map->lights.off_at_start;
    blueprint->lamp_count = map->lights.lamp_count;
    memcpy(blueprint->lamps, map->lights.lamps, (size_t)map->lights.lamp_count * sizeof(Lamp));
    memcpy(blueprint->ambient_at, map->lights.ambient_at, (size_t)map->width * (size_t)map->height);
    for (const SwitchDef *def = map->switches; def < map->switches + map->switch_count; def++) {
        SwitchCard *card = &blueprint->switches[blueprint->switch_count++];
        *card = (SwitchCard){.wiring = def->wiring};
        COPY_TEXT(card->title, map->objects[def->object].title);
    }
}

/* From an index + 1 among the Content's surfaces to one among the Blueprint's, which `cards` keeps.
 */
static uint8_t card_for(Blueprint *blueprint, const Content *content, uint8_t *cards, int surface)
{
    if (surface > 0 && cards[surface] == 0) {
        const SurfaceDef *def = &content->surfaces[surface - 1];
        SurfaceCard *card = &blueprint->surfaces[blueprint->surface_count++];
        *card = (SurfaceCard){.texture = def->texture, .outdoors = def->outdoors};
        COPY_TEXT(card->title, def->title);
        cards[surface] = (uint8_t)blueprint->surface_count;
    }
    return cards[surface];
}

static void add_dressing(Blueprint *blueprint, const Content *content)
{
    const MapDef *map = &content->map;
    uint8_t cards[MAX_SURFACES + 1] = {0};
    int around = dressing_choose(content, blueprint->floor_at, blueprint->furniture_at);
    blueprint->dressed = true;
    blueprint->surroundings = card_for(blueprint, content, cards, around);
    for (int i = 0; i < map->width * map->height; i++) {
        blueprint->floor_at[i] = card_for(blueprint, content, cards, blueprint->floor_at[i]);
        blueprint->furniture_at[i] =
            card_for(blueprint, content, cards, blueprint->furniture_at[i]);
    }
    for (const Prop *prop = map->props; prop < map->props + map->prop_count; prop++)
        blueprint->props[blueprint->prop_count++] =
            (Prop){prop->area, card_for(blueprint, content, cards, prop->surface), prop->is_floor};
    for (const StoreyDef *def = map->storeys; def < map->storeys + map->storey_count; def++) {
        StoreyCard *card = &blueprint->storeys[blueprint->storey_count++];
        card->storey = def->storey;
        COPY_TEXT(card->title, def->title);
    }
}

void blueprint_make(Blueprint *blueprint, const Content *content, Mode mode, Difficulty difficulty)
{
    const MapDef *map = &content->map;
    const Tuning *tuning = &content->tuning;
    memset(blueprint, 0, offsetof(Blueprint, switches));
    COPY_TEXT(blueprint->id, map->id);
    COPY_TEXT(blueprint->name, map->name);
    COPY_TEXT(blueprint->author, map->author);
    COPY_TEXT(blueprint->teaches, map->teaches);
    blueprint->mode = mode;
    blueprint->difficulty = difficulty;
    blueprint->time_limit = map->time_limit;
    blueprint->par = map->par;
    blueprint->pass_mark = tuning->score_pass_mark[difficulty];
    blueprint->bots = map->bots;
    blueprint->throw_range_m = tuning->kit_throw_range;
    blueprint->officer_stun_radius_m = tuning->harm_officer_stun_radius;
    blueprint->charge_kill_radius_m = tuning->harm_charge_kill_radius;
    blueprint->charge_wound_radius_m = tuning->harm_charge_wound_radius;
    blueprint->glass_noise_m = tuning->noise_glass;
    blueprint->bounce_noise_m = tuning->noise_bounce;
    blueprint->most_bulk = kit_most_bulk(content);
    blueprint->noise_loss = noise_loss(tuning);
    blueprint->flash_shares = flash_shares(tuning);
    blueprint->force_cuff = tuning->work_force_cuff;
    blueprint->limits_grenades = map->grenades != NO_INDEX;
    blueprint->grenades = max_int(map->grenades, 0);
    blueprint->kit = map->kit;
    blueprint->pace_count = PACE_COUNT;
    for (Pace pace = PACE_WALK; pace < PACE_COUNT; pace++)
        blueprint->paces[pace] = (PaceCard){pace_ticks(tuning, pace), pace_noise_m(tuning, pace)};

    blueprint->width = map->width;
    blueprint->height = map->height;
    memcpy(blueprint->tiles, map->tiles, (size_t)map->width * (size_t)map->height);
    memcpy(blueprint->room_at, map->room_at, (size_t)map->width * (size_t)map->height);
    add_briefing(blueprint, map->briefing);
    add_objectives(blueprint, map);
    add_places(blueprint, map);
    add_lights(blueprint, map);
    add_dressing(blueprint, content);
    add_kit(blueprint, content);
    add_methods(blueprint, content);
}

/* 0 off the map. */
static int grid_at(const Blueprint *blueprint, const uint8_t *grid, Point at)
{
    if (at.x < 1 || at.y < 1 || at.x > blueprint->width || at.y > blueprint->height)
        return 0;
    return grid[(at.y - 1) * blueprint->width + at.x - 1];
}

int blueprint_room(const Blueprint *blueprint, Point at)
{
    return grid_at(blueprint, blueprint->room_at, at) - 1;
}

const SurfaceCard *blueprint_floor(const Blueprint *blueprint, Point at)
{
    int card = grid_at(blueprint, blueprint->floor_at, at);
    if (card == 0 && grid_at(blueprint, blueprint->tiles, at) == TILE_OUTSIDE)
        card = blueprint->surroundings;
    return card > 0 ? &blueprint->surfaces[card - 1] : NULL;
}

const SurfaceCard *blueprint_furniture(const Blueprint *blueprint, Point at)
{
    int card = grid_at(blueprint, blueprint->furniture_at, at);
    return card > 0 ? &blueprint->surfaces[card - 1] : NULL;
}

static const SurfaceCard *card_beyond(const Blueprint *blueprint, Point at, bool is_floor, int card)
{
    for (const Prop *it = blueprint->props; it < blueprint->props + blueprint->prop_count; it++)
        if (it->is_floor == is_floor && rect_has(it->area, at))
            card = it->surface;
    return card > 0 ? &blueprint->surfaces[card - 1] : NULL;
}

const SurfaceCard *blueprint_floor_beyond(const Blueprint *blueprint, Point at)
{
    return card_beyond(blueprint, at, true, blueprint->surroundings);
}

const SurfaceCard *blueprint_furniture_beyond(const Blueprint *blueprint, Point at)
{
    return card_beyond(blueprint, at, false, 0);
}

const SwitchCard *blueprint_switch(const Blueprint *blueprint, Point at)
{
    for (int i = 0; i < blueprint->switch_count; i++)
        if (point_equal(blueprint->switches[i].wiring.at, at))
            return &blueprint->switches[i];
    return NULL;
}

int blueprint_lock(const Blueprint *blueprint, Point door)
{
    for (int i = 0; i < blueprint->lock_count; i++)
        if (point_equal(blueprint->locks[i].at, door))
            return i;
    return NO_INDEX;
}

LightPlan blueprint_lights(const Blueprint *blueprint)
{
    return (LightPlan){.width = blueprint->width,
                       .height = blueprint->height,
                       .room_at = blueprint->room_at,
                       .ambient_at = blueprint->ambient_at,
                       .lamps = blueprint->lamps,
                       .lamp_count = blueprint->lamp_count,
                       .off_at_start = blueprint->off_at_start};
}

Burst blueprint_burst(const Blueprint *blueprint, ItemId grenade, Point at)
{
    const ItemCard *card = &blueprint->items[grenade];
    return (Burst){card->kind, at, card->radius_m, blueprint->officer_stun_radius_m,
                   blueprint->flash_shares};
}

ChargeBlast blueprint_charge_blast(const Blueprint *blueprint, const ViewThing *charge)
{
    return (ChargeBlast){charge->at, charge->far_side, .stun_m = charge->radius_m,
                         .wound_m = blueprint->charge_wound_radius_m,
                         .kill_m = blueprint->charge_kill_radius_m};
}

int blueprint_method_noise_m(const Blueprint *blueprint, const MethodCard *method, Tile tile,
                             ItemId grenade)
{
    int noise_m = door_method_is_heard(method->command, tile) ? method->noise_m : 0;
    if (door_after(tile, method->action) == TILE_BROKEN_WINDOW)
        return max_int(noise_m, blueprint->glass_noise_m);
    if (method->command == COMMAND_BANG)
        return max_int(noise_m,
                       max_int(blueprint->items[grenade].noise_m, blueprint->bounce_noise_m));
    return noise_m;
}

void blueprint_terrain(const Blueprint *blueprint, const View *view, Terrain *terrain)
{
    terrain_init(terrain, blueprint->width, blueprint->height, blueprint->tiles);
    memcpy(terrain->stairs, blueprint->stairs, sizeof terrain->stairs);
    terrain->stairs_count = blueprint->stairs_count;
    for (int i = 0; i < blueprint->storey_count; i++)
        terrain->storeys[terrain->storey_count++] = blueprint->storeys[i].storey;
    for (int i = 0; view && i < view->change_count; i++)
        terrain_set(terrain, view->changes[i].at, view->changes[i].tile);
    for (int i = 0, clouds = 0; view && i < view->thing_count && clouds < MAX_CLOUDS; i++) {
        const ViewThing *thing = &view->things[i];
        clouds += thing->kind == THING_CLOUD;
        if (thing->kind == THING_CLOUD && blueprint->items[thing->item].kind == ITEM_SMOKE)
            cloud_fill_smoke(terrain, thing->at, thing->radius_m);
    }
}
