/* [lamp], what each switch controls, and the light that each tile has of its own. */
#include "game/content/load/loader.h"

typedef struct {
    Lamp lamp;
    Places at;
    bool on;
} LampDraft;

static const Key LAMP_ROWS[] = {
    {"at", KEY_AT(LampDraft, at), VALUE_CUSTOM, .read = read_places, .form = "places",
     .required = true,
     .help = "There is one on each tile of a marker, and one in the middle of a room."},
    {"range", KEY_AT(LampDraft, lamp.range_m), VALUE_INT, 0, MAX_LAMP_RANGE_M, .fallback = "4",
     .help = "Metres within which it makes tiles lit. The next two metres are dim."},
    {"colour", KEY_AT(LampDraft, lamp.colour), VALUE_CUSTOM, .read = read_colour, .free_text = true,
     .form = "a colour", .fallback = "warm", .help = "In looks only."},
    {"on", KEY_AT(LampDraft, on), VALUE_BOOL, .fallback = "yes", .help = "At the start."},
};

const KeyTable LAMP_KEYS = KEY_TABLE(LAMP_ROWS);

static bool add_lamp(Loader *loader, const Section *section, const LampDraft *draft,
                     Circuits *circuits)
{
    Lamp lamp = draft->lamp;
    LightPlan *plan = &loader->map->lights;
    Tile tile = map_tile(loader->map, lamp.at);
    if (plan->lamp_count == MAX_LAMPS)
        diagnostics_error(loader->reading.problems, section->origin,
                          "there are more lamps than the limit of %d", MAX_LAMPS);
    else if (tile == TILE_WALL || tile == TILE_WEAK_WALL || tile_has(tile, IS_DOOR))
        diagnostics_error(
            loader->reading.problems, key_origin(section, "at"),
            "a lamp in a wall would shine on both its sides; at %d,%d the drawing has: %s",
            lamp.at.x, lamp.at.y, TILE_NAMES[tile]);
    else {
        circuits_put(circuits, plan->lamp_count, true);
        circuits_put(&plan->off_at_start, plan->lamp_count, !draft->on);
        loader->lamps[plan->lamp_count++] = lamp;
        return true;
    }
    return false;
}

/* Returns the circuits of its lamps. */
static Circuits load_lamp(Loader *loader, Section *section)
{
    LampDraft draft = {0};
    Circuits circuits = {0};
    bool ok = keys_read(&loader->reading, &LAMP_KEYS, section, &draft);
    for (int i = 0; ok && i < draft.at.count; i++) {
        const Place *place = &draft.at.places[i];
        bool on_each = place->kind == PLACE_TILES;
        for (int tile = 0; ok && tile < (on_each ? place->tile_count : 1); tile++) {
            draft.lamp.at =
                on_each ? place->tiles[tile] : tiles_middle(place->tiles, place->tile_count);
            ok = add_lamp(loader, section, &draft, &circuits);
        }
    }
    return circuits;
}

bool read_circuits(const Value *name, Circuits *circuits)
{
    const Loader *loader = loader_of(name);
    int lamp = loader_find(loader, SECTION_LAMP, name->text);
    Place room;
    for (int i = 0; lamp != NO_INDEX && i < CIRCUIT_WORDS; i++)
        circuits->bits[i] |= loader->lamps_of[lamp].bits[i];
    if (lamp != NO_INDEX)
        return true;
    if (!read_site(name, KIND_BIT(SECTION_ROOM), "room or lamp", &room))
        return false;
    circuits_put(circuits, circuit_of_room(map_room(loader->map, room.tiles[0])), true);
    return true;
}

static void load_switches(Loader *loader)
{
    MapDef *map = loader->map;
    SwitchDef *switches = LOADER_KEEP(loader, map->object_count, SwitchDef);
    map->switches = switches;
    for (int i = 0; i < map->object_count; i++) {
        if (map->objects[i].kind != OBJECT_SWITCH || map->objects[i].at.tile_count == 0)
            continue;
        const Entry *entry = section_entry(loader->of[SECTION_OBJECT].sections[i], "controls");
        SwitchDef *def = &switches[map->switch_count++];
        *def = (SwitchDef){.wiring = {map->objects[i].at.tiles[0], .is_breaker = !entry}, i};
        if (!entry)
            continue;
        Value list = value_of_entry(&loader->reading, entry, false), name;
        if (!list.text[0])
            value_fail(&list, "name rooms or lamps; for a breaker, leave 'controls' out");
        for (int room = value_list_room(&list); room > 0 && value_next_item(&list, &name);)
            read_circuits(&name, &def->wiring.controls);
    }
}

/* Nothing is brighter with the lights off than its author made it. A room that he made dark is one
 * whose lights are off, which shows only if a switch controls it. */
static Ambient ambient_at(const MapDef *map, Point at)
{
    int room = map_room(map, at), space = map_space(map, at);
    Light own = room == NO_INDEX ? sky_light(map->sky) : map->rooms[room].light;
    bool outdoors =
        space == NO_INDEX ? map_tile(map, at) == TILE_OUTSIDE : map->spaces[space].outdoors;
    bool has_daylight =
        map->sky == SKY_DAY && space != NO_INDEX && map->spaces[space].window_count > 0;
    Light natural = outdoors ? sky_light(map->sky) : has_daylight ? LIGHT_DIM : LIGHT_DARK;
    return ambient_of(own == LIGHT_DARK && room != NO_INDEX ? LIGHT_LIT : own,
                      light_darker(own, natural), outdoors);
}

static void load_ambient(Loader *loader)
{
    MapDef *map = loader->map;
    Ambient *ambient = LOADER_KEEP(loader, map->width * map->height, Ambient);
    map->lights.width = map->width;
    map->lights.height = map->height;
    map->lights.room_at = map->room_at;
    map->lights.ambient_at = ambient;
    for (Point at = {1, 1}; at.y <= map->height; at.y++)
        for (at.x = 1; at.x <= map->width; at.x++)
            *ambient++ = ambient_at(map, at);
    map->has_shadows = map->sky != SKY_DAY || map->switch_count > 0;
    for (int i = 0; i < map->room_count; i++) {
        circuits_put(&map->lights.off_at_start, circuit_of_room(i),
                     map->rooms[i].light == LIGHT_DARK);
        map->has_shadows |= map->rooms[i].light != LIGHT_LIT;
    }
}

void load_lighting(Loader *loader)
{
    const Sections *list = &loader->of[SECTION_LAMP];
    loader->lamps_of = LOADER_SCRATCH(loader, list->count, Circuits);
    loader->map->lights.lamps = loader->lamps = LOADER_KEEP(loader, MAX_LAMPS, Lamp);
    for (int i = 0; i < list->count; i++)
        loader->lamps_of[i] = load_lamp(loader, list->sections[i]);
    load_switches(loader);
    load_ambient(loader);
}
