/* [furniture]. What stands on floor changes the tiles, so it is placed before the rooms are found;
 * what names a room is placed after. */
#include <string.h>

#include "game/content/load/loader.h"

static const Key FURNITURE_ROWS[] = {
    {"at", .type = VALUE_APART, .form = "markers, coordinates, areas such as `3,4-6,5`, or rooms",
     .help = "Where it stands. A room stands for its low cover that has no kind yet. On the solid "
             "outside it is only scenery."},
    {"beyond", .type = VALUE_APART, .form = "coordinates, and areas such as `-3,-2 to 9,0`",
     .help = "Where it stands as scenery round the drawing, whose columns and rows run on."},
    {"kind", KEY_AT(FurnitureDraft, kind), VALUE_CUSTOM, .read = read_kind, .form = "a kind",
     .help = "What it is, which gives its height and its looks."},
    {"floor", KEY_AT(FurnitureDraft, floor), VALUE_CUSTOM, .read = read_material,
     .form = "a material",
     .help = "Is laid there in place of the room's, as for a lawn or a road."},
};

const KeyTable FURNITURE_KEYS = KEY_TABLE(FURNITURE_ROWS);

static Tile tile_under(const SurfaceDef *kind)
{
    if (kind->height == HEIGHT_TALL)
        return kind->stops_bullets ? TILE_BULK : TILE_SCREEN;
    return kind->stops_bullets ? TILE_HARD_COVER : TILE_COVER;
}

static bool is_a_start(const Loader *loader, Point at)
{
    const Marker *starts = &loader->markers['@'];
    for (int i = 0; i < starts->tile_count; i++)
        if (point_equal(starts->tiles[i], at))
            return true;
    return false;
}

static bool put_piece(const Value *value, Point at, int kind)
{
    Loader *loader = loader_of(value);
    const SurfaceDef *def = &loader->content->surfaces[kind];
    Tile tile = map_tile(loader->map, at);
    int index = tile_index(loader->map, at);
    bool flat = def->height == HEIGHT_FLAT;
    bool is_bare = tile == TILE_OUTSIDE || tile == TILE_FLOOR || (flat && tile == TILE_EXTRACTION);
    if (flat && !is_bare && tile != TILE_WALL)
        return true; /* it lies under whatever is there */
    if (!is_bare && !tile_has(tile, IS_FURNITURE))
        return value_fail(value,
                          "a %s goes on floor or low cover, but at %d,%d the drawing has: %s",
                          def->name, at.x, at.y, TILE_NAMES[tile]);
    if (!flat && is_a_start(loader, at))
        return value_fail(value, "the officers start at %d,%d, so no %s can stand there", at.x,
                          at.y, def->name);
    if (!flat && tile != TILE_OUTSIDE)
        loader->tiles[index] = (uint8_t)tile_under(def);
    loader->furniture_at[index] = (uint8_t)(kind + 1);
    return true;
}

static bool furnish(const Value *value, Point at, FurnitureDraft draft)
{
    Loader *loader = loader_of(value);
    if (draft.floor != NO_INDEX)
        loader->floor_at[tile_index(loader->map, at)] = (uint8_t)(draft.floor + 1);
    return draft.kind == NO_INDEX || put_piece(value, at, draft.kind);
}

static void furnish_room(const Value *value, int room, FurnitureDraft draft)
{
    int kind = draft.kind;
    const MapDef *map = loader_of(value)->map;
    int pieces = 0;
    if (kind == NO_INDEX || loader_of(value)->content->surfaces[kind].height == HEIGHT_FLAT) {
        value_fail(value, "a room stands for its low cover, and this is flat; give an area");
        return;
    }
    for (Point at = {1, 1}; at.y <= map->height; at.y++)
        for (at.x = 1; at.x <= map->width; at.x++)
            if (map_room(map, at) == room && map_tile(map, at) == TILE_COVER &&
                !map->furniture_at[tile_index(map, at)]) {
                pieces++;
                if (!furnish(value, at, draft))
                    return;
            }
    if (pieces == 0)
        value_fail(value, "the room '%s' has no low cover left to furnish; draw some with '&'",
                   value->text);
}

static bool names_a_site(const Value *item)
{
    return item->text[0] && item->text[1] && !strchr(item->text, ',');
}

static void place_item(const Value *item, FurnitureDraft draft, bool rooms)
{
    Place place;
    if (names_a_site(item) != rooms)
        return;
    if (!rooms && read_place(item, &place)) {
        for (int i = 0; i < place.tile_count && furnish(item, place.tiles[i], draft);)
            i++;
    } else if (rooms && read_site(item, KIND_BIT(SECTION_ROOM), "room", &place)) {
        furnish_room(item, map_room(loader_of(item)->map, place.tiles[0]), draft);
    }
}

/* Nothing is placed of one that has an error. */
static FurnitureDraft read_furniture(Loader *loader, Section *section)
{
    const FurnitureDraft nothing = {NO_INDEX, NO_INDEX};
    FurnitureDraft draft = nothing;
    if (!keys_read(&loader->reading, &FURNITURE_KEYS, section, &draft))
        return nothing;
    if (draft.kind == NO_INDEX && draft.floor == NO_INDEX)
        diagnostics_error(loader->reading.problems, section->origin,
                          "[furniture] needs a 'kind', or a 'floor'");
    if (!section_entry(section, "at") && !section_entry(section, "beyond"))
        diagnostics_error(loader->reading.problems, section->origin,
                          "[furniture] needs the key 'at', or 'beyond'");
    return draft;
}

static void place_list(Loader *loader, const Entry *entry, FurnitureDraft draft, bool rooms)
{
    Value rest = value_of_entry(&loader->reading, entry, false), item;
    if (!rooms && !rest.text[0])
        value_fail(&rest, "a place is missing");
    for (int left = MAX_LIST_ITEMS; left > 0 && value_next_place(&rest, &item); left--)
        place_item(&item, draft, rooms);
    if (!rooms && rest.text[0])
        value_fail(&rest, "this list is longer than the limit of %d", MAX_LIST_ITEMS);
}

void load_furniture(Loader *loader, bool rooms)
{
    const Sections *list = &loader->of[SECTION_FURNITURE];
    if (!rooms) {
        loader->furniture = LOADER_SCRATCH(loader, list->count, FurnitureDraft);
        loader->map->props = loader->props = LOADER_KEEP(loader, MAX_PROPS, Prop);
    }
    for (int i = 0; i < list->count; i++) {
        if (!rooms)
            loader->furniture[i] = read_furniture(loader, list->sections[i]);
        FurnitureDraft draft = loader->furniture[i];
        const Entry *at = section_entry(list->sections[i], "at");
        const Entry *beyond = section_entry(list->sections[i], "beyond");
        if (!loader->tiles || (draft.kind == NO_INDEX && draft.floor == NO_INDEX))
            continue;
        if (at)
            place_list(loader, at, draft, rooms);
        if (beyond && !rooms) {
            Value value = value_of_entry(&loader->reading, beyond, false);
            load_beyond(&value, draft);
        }
    }
}
