/* What a map holds besides people and plans: [object], [door], [room], [stairs], [hint] and
 * [fixture]. */
#include <string.h>

#include "game/content/load/loader.h"

static bool read_called_group(const Value *value, void *member)
{
    const MapDef *map = loader_of(value)->map;
    if (map->group_count == 0)
        return value_fail(value, "no suspect has a 'group'");
    return value_word(value, "group", map->groups, map->group_count, member);
}

static const Key OBJECT_ROWS[] = {
    {"at", .type = VALUE_APART, .form = "a place, or `near` one",
     .help = "Where it stands; required unless a suspect `carries` it. A switch is on the first "
             "tile of it."},
    TITLE_ROW(ObjectDef),
    {"kind", KEY_AT(ObjectDef, kind), KEY_WORDS(OBJECT_KIND_NAMES),
     .help = "Unless set, `evidence` or `alarm` if that is its name, and else `bomb`."},
    {"anchor", KEY_AT(ObjectDef, anchor), VALUE_CUSTOM, .read = read_place, .form = "a place",
     .help = "Where a suspect works it from, such as a detonator in another room."},
    {"use_time", KEY_AT(ObjectDef, use_time), VALUE_TIME, 0, 3600, .fallback = "3s",
     .help = "How long a suspect takes to set it off or destroy it, and anyone to work a switch. "
             "Unless set, one with `controls` takes no time."},
    {"timer", KEY_AT(ObjectDef, timer), VALUE_TIME, 0, 86400,
     .help = "A bomb goes off by itself after this long."},
    {"group", KEY_AT(ObjectDef, group), VALUE_CUSTOM, .read = read_called_group, .form = "a group",
     .help = "Whom an alarm calls. Unless set, its user's group, or else everyone."},
    {"controls", .type = VALUE_APART, .form = "rooms and lamps",
     .help = "What a switch turns off and on. With none it is the breaker, and cuts the power to "
             "all that is indoors."},
};

const KeyTable OBJECT_KEYS = KEY_TABLE(OBJECT_ROWS);

static void check_carriage(Loader *loader, const Section *section, const ObjectDef *object)
{
    const Site *carrier = site_carrier(loader, section);
    if (!carrier && !section_entry(section, "at"))
        diagnostics_error(loader->reading.problems, section->origin,
                          "[object %s] needs the key 'at', or a suspect who 'carries' it",
                          section->written);
    if (carrier && object->kind != OBJECT_KEY && object->kind != OBJECT_EVIDENCE)
        diagnostics_error(
            loader->reading.problems, key_origin(carrier->section, "carries"),
            "'%s' is of kind %s; only one of 'kind = key' or 'kind = evidence' can be "
            "carried",
            object->name, OBJECT_KIND_NAMES[object->kind]);
    if (carrier)
        section_refuse_key(loader, section, "anchor", "it is worked where its carrier is");
}

static void load_object(Loader *loader, Section *section, void *out)
{
    ObjectDef *object = out;
    *object = (ObjectDef){
        .name = section_name(loader, section),
        .title = section_title(loader, section),
        .origin = section_origin(loader, section),
        .kind = (ObjectKind)kind_from_name(section, OBJECT_KIND_NAMES, OBJECT_KINDS_BY_NAME),
        .at = site_place(loader, section),
        .anchor.text = "",
        .group = NO_INDEX};
    if (!keys_read(&loader->reading, &OBJECT_KEYS, section, object))
        return;
    check_carriage(loader, section, object);
    if (object->kind != OBJECT_BOMB)
        section_refuse_key(loader, section, "timer", "only a bomb has one");
    if (object->kind != OBJECT_ALARM)
        section_refuse_key(loader, section, "group", "only an alarm calls one");
    if (object->kind != OBJECT_SWITCH) {
        section_refuse_key(loader, section, "controls", "it takes 'kind = switch'");
        return;
    }
    section_refuse_key(loader, section, "anchor", "a switch is worked where it is");
    if (section_entry(section, "controls") && !section_entry(section, "use_time"))
        object->use_time = 0;
    /* It is on the team's plan of the building, so no seed can move it. */
    object->at = (Place){PLACE_TILES, .tiles = object->at.tiles,
                         .tile_count = min_int(object->at.tile_count, 1), .text = object->at.text};
}

static bool read_maybe(const Value *value, void *member)
{
    bool certain;
    double number;
    if (scan_bool(value->text, &certain)) {
        *(int *)member = certain ? 100 : 0;
        return true;
    }
    if (strchr(value->text, '%'))
        return value_percent(value, 0, 100, member);
    if (scan_number(value->text, true, &number) && number > 1 && number <= 100)
        return value_fail(value, "a chance here needs its sign; did you mean '%.0f%%'?", number);
    return value_fail(value, "expected yes, no or a chance such as 40%%, not '%.60s'", value->text);
}

static bool read_trapped(const Value *value, void *member)
{
    return word_find(TRAP_KIND_NAMES, TRAP_KIND_COUNT, value->text) != NO_INDEX
               ? value_fail(value, "its kind has a key of its own; did you mean 'trap = %s'?",
                            value->text)
               : read_maybe(value, member);
}

static bool read_door_key(const Value *value, void *member)
{
    Place place;
    if (value_is(value, "none"))
        return true;
    if (!read_site(value, KIND_BIT(SECTION_OBJECT), "object", &place))
        return false;
    const ObjectDef *object = &loader_of(value)->map->objects[place.index];
    *(int *)member = place.index;
    return object->kind == OBJECT_KEY ||
           value_fail(value, "'%s' is of kind %s; give it 'kind = key'", object->name,
                      OBJECT_KIND_NAMES[object->kind]);
}

static const Key DOOR_ROWS[] = {
    AT_ROW("a marker or coordinate", "A marker drawn in a wall becomes the door."),
    {"locked", KEY_AT(DoorDef, locked_chance), VALUE_CUSTOM, .read = read_maybe,
     .form = "yes, no or a chance with `%`",
     .help = "Unless set, as it is drawn; but yes with a `key`."},
    {"key", KEY_AT(DoorDef, key), VALUE_CUSTOM, .read = read_door_key, .form = "an object",
     .help = "The one that unlocks it. Such a door cannot be picked, but can be breached."},
    {"trapped", KEY_AT(DoorDef, trapped_chance), VALUE_CUSTOM, .read = read_trapped,
     .form = "yes, no or a chance with `%`", .fallback = "no",
     .help = "A trap goes off when an officer opens it. A mirror shows it. Unless set, yes with a "
             "`trap`."},
    {"trap", KEY_AT(DoorDef, trap), KEY_WORDS(TRAP_KIND_NAMES), .fallback = "explosive",
     .help = "What it is `trapped` with. Bottles hurt nobody, but their crash fires `movement`."},
    {"thin", KEY_AT(DoorDef, thin), VALUE_BOOL, .fallback = "yes",
     .help = "Piercing bullets pass through it."},
};

const KeyTable DOOR_KEYS = KEY_TABLE(DOOR_ROWS);

static void load_door(Loader *loader, Section *section, void *out)
{
    DoorDef *door = out;
    *door = (DoorDef){.name = section_name(loader, section),
                      .origin = section_origin(loader, section),
                      .at = site_place(loader, section),
                      .key = NO_INDEX};
    keys_read(&loader->reading, &DOOR_KEYS, section, door);
    bool drawn_locked =
        door->at.tile_count > 0 && map_tile(loader->map, door->at.tiles[0]) == TILE_LOCKED_DOOR;
    if (!section_entry(section, "locked") && (drawn_locked || door->key != NO_INDEX))
        door->locked_chance = 100;
    if (!section_entry(section, "trapped") && section_entry(section, "trap"))
        door->trapped_chance = 100;
    for (int i = 0; i < door->at.tile_count; i++) {
        uint8_t *tile = &loader->tiles[tile_index(loader->map, door->at.tiles[i])];
        if (*tile != TILE_OPEN_DOOR || door->locked_chance > 0 || door->trapped_chance > 0)
            *tile = door->locked_chance == 100 ? TILE_LOCKED_DOOR : TILE_DOOR;
    }
}

static const Key ROOM_ROWS[] = {
    AT_ROW("a place", "Any tile of it."),
    TITLE_ROW(RoomDef),
    {"light", KEY_AT(RoomDef, light), KEY_WORDS(LIGHT_NAMES),
     .help = "Without lamps. Unless set, the map's. A switch makes a `dark` one lit."},
    {"floor", KEY_AT(RoomDef, floor), VALUE_CUSTOM, .read = read_material, .form = "a material",
     .help = "Unless set, it is chosen by the room's name, in looks only."},
    {"outdoors", KEY_AT(RoomDef, outdoors), VALUE_BOOL,
     .help = "The breaker leaves it and its lamps alone, and a window onto it is an outer one. "
             "Unless set, whether officers start in it."},
};

const KeyTable ROOM_KEYS = KEY_TABLE(ROOM_ROWS);

static void load_room(Loader *loader, Section *section, void *out)
{
    Place at = site_place(loader, section);
    *(RoomDef *)out = (RoomDef){section_name(loader, section),
                                section_title(loader, section),
                                section_origin(loader, section),
                                at.tiles,
                                at.tile_count,
                                sky_light(loader->map->sky),
                                .floor = NO_INDEX,
                                .outdoors_is_set = section_entry(section, "outdoors") != NULL};
    keys_read(&loader->reading, &ROOM_KEYS, section, out);
}

static const Key STAIRS_ROWS[] = {AT_ROW("two places, or a marker drawn twice", "Its two ends.")};

const KeyTable STAIRS_KEYS = KEY_TABLE(STAIRS_ROWS);

static void load_stairs(Loader *loader, Section *section, void *out)
{
    StairsDef *stairs = out;
    Place at = site_place(loader, section);
    *stairs = (StairsDef){.name = section_name(loader, section),
                          .origin = section_origin(loader, section)};
    for (int i = 0; i < at.tile_count; i++)
        stairs->ends[i] = at.tiles[i];
    keys_read(&loader->reading, &STAIRS_KEYS, section, stairs);
}

static bool read_hint_event(const Value *value, void *member)
{
    return read_event_pattern(value, member);
}

static const Key HINT_ROWS[] = {
    {"text", KEY_AT(HintDef, text), VALUE_TEXT, .free_text = true, .required = true,
     .help = "`{throw}` and the like stand for the player's own keys."},
    {"at", KEY_AT(HintDef, at), VALUE_CUSTOM, .read = read_place, .form = "a place",
     .help = "It is shown when an officer comes there."},
    {"on", KEY_AT(HintDef, on), VALUE_CUSTOM, .read = read_hint_event,
     .form = "an event, and names that it must carry", .fallback = "start",
     .help = "With no `at`, it is shown when this first happens, as for a `[when]`."},
    {"who", .type = VALUE_APART, .form = "a person or an object",
     .help = "With `on`: only when it happens to this one."},
};

const KeyTable HINT_KEYS = KEY_TABLE(HINT_ROWS);

static void narrow_hint(Loader *loader, const Entry *who, HintDef *hint)
{
    Value value = value_of_entry(&loader->reading, who, false);
    Place place;
    if (!read_site(&value, ANY_PERSON | KIND_BIT(SECTION_OBJECT), "person or object", &place))
        return;
    if (place.kind == PLACE_OBJECT)
        value.text = loader->map->objects[place.index].name;
    pattern_add_term(&hint->on, place.kind == PLACE_PERSON ? "who" : "", &value);
}

static void load_hint(Loader *loader, Section *section, void *out)
{
    *(HintDef *)out = (HintDef){.name = section_name(loader, section),
                                .origin = section_origin(loader, section),
                                .at.text = ""};
    bool ok = keys_read(&loader->reading, &HINT_KEYS, section, out);
    if (section_entry(section, "at"))
        section_refuse_key(loader, section, "on",
                           "a hint is shown 'at' a place or 'on' an event, not both");
    if (!section_entry(section, "on"))
        section_refuse_key(loader, section, "who", "it goes with 'on'");
    else if (ok && section_entry(section, "who"))
        narrow_hint(loader, section_entry(section, "who"), out);
}

static const Key FIXTURE_ROWS[] = {
    AT_ROW("a place", "Where it stands, on floor or low cover."),
    {"kind", KEY_AT(FixtureDef, kind), KEY_WORDS(FIXTURE_KIND_NAMES),
     .help = "A `note` shows its text; `reset` restores doors, walls and kit; a `drill` raises "
             "targets against the clock; `coffee` heals, and pours a cup; the others open the "
             "screen of that name. Unless set, its "
             "name if that is a kind up to `drill`, and else `note`."},
    TITLE_ROW(FixtureDef),
    {"text", KEY_AT(FixtureDef, text), VALUE_TEXT, .free_text = true, .fallback = "",
     .help = "Shown when it is used."},
    {"targets", KEY_AT(FixtureDef, targets), VALUE_CUSTOM, .read = read_place, .form = "a place",
     .help = "The tiles on which a drill raises its targets."},
    {"use_time", KEY_AT(FixtureDef, use_time), VALUE_TIME, 0, 3600, .fallback = "0s",
     .help = "How long an officer takes over it."},
    {"hat", KEY_AT(FixtureDef, hat), KEY_WORDS(HAT_NAMES), .fallback = "none",
     .help = "The player who uses it finds that hat, and keeps it."},
};

const KeyTable FIXTURE_KEYS = KEY_TABLE(FIXTURE_ROWS);

static void load_fixture(Loader *loader, Section *section, void *out)
{
    FixtureDef *fixture = out;
    *fixture = (FixtureDef){
        .name = section_name(loader, section),
        .title = section_title(loader, section),
        .origin = section_origin(loader, section),
        .kind = (FixtureKind)kind_from_name(section, FIXTURE_KIND_NAMES, FIXTURE_KINDS_BY_NAME),
        .at = site_place(loader, section),
        .targets.text = ""};
    if (!keys_read(&loader->reading, &FIXTURE_KEYS, section, fixture))
        return;
    if (fixture->kind != FIXTURE_DRILL)
        section_refuse_key(loader, section, "targets", "only a drill has them");
    else if (fixture->targets.kind == PLACE_NONE)
        diagnostics_error(loader->reading.problems, section->origin, "a drill needs 'targets'");
}

static const void *load_each(Loader *loader, SectionKind kind, size_t size, int *count,
                             void (*load)(Loader *, Section *, void *))
{
    *count = loader->of[kind].count;
    char *list = arena_alloc(loader->reading.kept, (size_t)*count, size);
    for (int i = 0; i < *count; i++)
        load(loader, loader->of[kind].sections[i], list + (size_t)i * size);
    return list;
}

static void limit_keyed_doors(Loader *loader)
{
    const MapDef *map = loader->map;
    int tiles = 0;
    for (const DoorDef *door = map->doors; door < map->doors + map->door_count; door++)
        if (door->key != NO_INDEX && (tiles += door->at.tile_count) > MAX_KEYED_DOORS) {
            diagnostics_error(loader->reading.problems, door->origin,
                              "more doors take a key than the limit of %d", MAX_KEYED_DOORS);
            return;
        }
}

void load_things(Loader *loader)
{
    MapDef *map = loader->map;
    map->objects =
        load_each(loader, SECTION_OBJECT, sizeof(ObjectDef), &map->object_count, load_object);
    map->doors = load_each(loader, SECTION_DOOR, sizeof(DoorDef), &map->door_count, load_door);
    limit_keyed_doors(loader);
    map->rooms = load_each(loader, SECTION_ROOM, sizeof(RoomDef), &map->room_count, load_room);
    map->stairs =
        load_each(loader, SECTION_STAIRS, sizeof(StairsDef), &map->stairs_count, load_stairs);
    map->hints = load_each(loader, SECTION_HINT, sizeof(HintDef), &map->hint_count, load_hint);
    map->fixtures =
        load_each(loader, SECTION_FIXTURE, sizeof(FixtureDef), &map->fixture_count, load_fixture);
}
