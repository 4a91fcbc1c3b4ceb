/* Where each placed section stands, and what that does to the tiles. A site's `at` may name
 * another, so each is located when it is first asked for. */
#include "game/content/load/loader.h"

Site *site_find(const Loader *loader, const char *name)
{
    uint32_t hash = text_name_hash(name);
    for (Site *site = loader->sites; site < loader->sites + loader->site_count; site++)
        if (site->section->name_hash == hash && text_same_name(site->section->name, name))
            return site;
    return NULL;
}

Place site_place(const Loader *loader, const Section *section)
{
    for (const Site *site = loader->sites; site < loader->sites + loader->site_count; site++)
        if (site->section == section)
            return site->at;
    return (Place){.text = ""};
}

static bool check_tiles(const Value *value, const Place *place, unsigned allowed, const char *rule)
{
    for (int i = 0; i < place->tile_count; i++) {
        Tile tile = map_tile(loader_of(value)->map, place->tiles[i]);
        if (!(allowed >> tile & 1))
            return value_fail(value, "%s, but at %d,%d the drawing has: %s", rule,
                              place->tiles[i].x, place->tiles[i].y, TILE_NAMES[tile]);
    }
    return true;
}

enum {
    FLOORS = 1 << TILE_FLOOR | 1 << TILE_EXTRACTION,
    DOORS = 1 << TILE_DOOR | 1 << TILE_OPEN_DOOR | 1 << TILE_LOCKED_DOOR,
    FURNITURE = 1 << TILE_COVER | 1 << TILE_HARD_COVER | 1 << TILE_SCREEN | 1 << TILE_BULK,
    ROOM_TILES = FLOORS | FURNITURE | 1 << TILE_STAIRS
};

static bool locate_door(const Value *value, Place *place)
{
    Loader *loader = loader_of(value);
    if (!read_place(value, place) ||
        !check_tiles(value, place, DOORS | 1 << TILE_FLOOR | 1 << TILE_WALL,
                     "a door goes on a marker, a wall or a drawn door"))
        return false;
    if (place->kind != PLACE_TILES)
        return value_fail(value, "a door goes on a marker or a coordinate");
    for (int i = 0; i < place->tile_count; i++)
        if (!tile_has(map_tile(loader->map, place->tiles[i]), IS_DOOR))
            loader->tiles[tile_index(loader->map, place->tiles[i])] = TILE_DOOR;
    return true;
}

static bool locate_stairs(const Value *value, Place *place)
{
    Loader *loader = loader_of(value);
    Places ends;
    Point tiles[2];
    int count = 0;
    if (!read_places(value, &ends))
        return false;
    for (const Place *end = ends.places; end < ends.places + ends.count; end++) {
        if (!check_tiles(value, end, 1 << TILE_FLOOR, "stairs go on plain floor"))
            return false;
        for (int i = 0; i < end->tile_count; i++, count++)
            tiles[count % 2] = end->tiles[i];
    }
    if (count != 2 || point_equal(tiles[0], tiles[1]))
        return value_fail(value, "stairs have two ends: give two places of one tile each, or a "
                                 "marker that is drawn twice");
    *place = (Place){.kind = PLACE_TILES, .tile_count = 2, .text = ends.places[0].text};
    place->tiles = layout_keep_tiles(loader, tiles, 2);
    for (int i = 0; i < 2; i++)
        loader->tiles[tile_index(loader->map, tiles[i])] = TILE_STAIRS;
    return true;
}

typedef struct {
    Loader *loader;
    int room;
} Claim;

static bool claim_tile(void *context, Point at)
{
    const Claim *claim = context;
    const MapDef *map = claim->loader->map;
    if (!(ROOM_TILES >> map_tile(map, at) & 1) || map_room(map, at) != NO_INDEX)
        return false;
    claim->loader->room_at[tile_index(map, at)] = (uint8_t)(claim->room + 1);
    return true;
}

/* A room's own tiles are those that someone can be put on. One that lies wholly within an earlier
 * room is another name for it. */
static bool locate_room(const Value *value, Site *site)
{
    Loader *loader = loader_of(value);
    Place *place = &site->at;
    if (!read_place(value, place) || !place->tiles ||
        !check_tiles(value, place, ROOM_TILES, "a room is found from a tile of its floor"))
        return false;
    int earlier = map_room(loader->map, place->tiles[0]), count = 0;
    int reached = survey_flood(place->tiles, place->tile_count, false, claim_tile,
                               &(Claim){loader, site->index}, loader->flood);
    for (int i = 0; i < reached; i++)
        if (FLOORS >> map_tile(loader->map, loader->flood[i]) & 1)
            loader->flood[count++] = loader->flood[i];
    RoomDef *room = &loader->rooms[site->index];
    if (reached == 0)
        *room = loader->rooms[earlier];
    else
        *room = (RoomDef){.tiles = layout_keep_tiles(loader, loader->flood, count),
                          .tile_count = count};
    place->tiles = room->tiles;
    place->tile_count = room->tile_count;
    return room->tile_count > 0 || value_fail(value, "this room has no floor");
}

static bool locate_occupant(const Value *value, Site *site)
{
    Value rest = *value, first;
    bool near = value_next_word(&rest, &first) && value_is(&first, "near") && rest.text[0];
    Place *place = &site->at;
    if (!read_place(near ? &rest : value, place))
        return false;
    place->near = near || (place->kind != PLACE_TILES && place->kind != PLACE_ROOM);
    if (place->near)
        return true;
    if (KIND_BIT(site->kind) & ANY_PERSON)
        return check_tiles(value, place, FLOORS | 1 << TILE_STAIRS | 1 << TILE_OPEN_DOOR,
                           "a person stands on floor");
    return check_tiles(value, place, ROOM_TILES, "it must stand on floor or low cover");
}

Site *site_carrier(Loader *loader, const Section *object)
{
    for (Site *site = loader->sites; site < loader->sites + loader->site_count; site++) {
        const Entry *entry = section_entry(site->section, "carries");
        if (site->kind != SECTION_SUSPECT || !entry)
            continue;
        Value rest = value_of_entry(&loader->reading, entry, false), item;
        for (int left = MAX_OBJECTS; left > 0 && value_next_item(&rest, &item); left--)
            if (value_is(&item, object->name))
                return site;
    }
    return NULL;
}

/* It is where he starts, and lies there on a seed that leaves him out. */
static void locate_with_carrier(Loader *loader, Site *site)
{
    Site *carrier = site_carrier(loader, site->section);
    site->state = LOAD_BUSY;
    if (carrier) {
        site_locate(loader, carrier);
        site->at = (Place){PLACE_TILES, .tiles = carrier->at.tiles,
                           .tile_count = carrier->at.tile_count, .text = ""};
    }
    site->state = LOAD_DONE;
}

void site_locate(Loader *loader, Site *site)
{
    const Entry *entry = section_entry(site->section, "at");
    if (site->state == LOAD_NOT_BEGUN && !entry && site->kind == SECTION_OBJECT)
        locate_with_carrier(loader, site);
    if (site->state != LOAD_NOT_BEGUN || !entry)
        return;
    site->state = LOAD_BUSY;
    Value value = value_of_entry(&loader->reading, entry, false);
    bool ok = site->kind == SECTION_DOOR     ? locate_door(&value, &site->at)
              : site->kind == SECTION_STAIRS ? locate_stairs(&value, &site->at)
              : site->kind == SECTION_ROOM   ? locate_room(&value, site)
                                             : locate_occupant(&value, site);
    if (!ok)
        site->at.tile_count = 0;
    site->state = LOAD_DONE;
}

static void list_sites(Loader *loader)
{
    int counts[SECTION_KIND_COUNT] = {0};
    loader->sites = LOADER_SCRATCH(loader, loader->document.count, Site);
    for (int i = 0; i < loader->document.count; i++) {
        Section *section = loader->document.sections[i];
        SectionKind kind = (SectionKind)section_kind_of(section);
        if (!(KIND_BIT(kind) & ANY_SITE))
            continue;
        const Site *earlier = site_find(loader, section->name);
        if (earlier)
            diagnostics_error(loader->reading.problems, section->origin,
                              "the name '%s' is taken by the [%s] on line %d; placed things need "
                              "names of their own",
                              section->written, earlier->section->kind,
                              earlier->section->origin.line);
        int *count = &counts[KIND_BIT(kind) & ANY_PERSON ? SECTION_SUSPECT : kind];
        loader->sites[loader->site_count++] =
            (Site){.section = section, .kind = kind, .index = (*count)++};
    }
}

static void locate_all(Loader *loader, unsigned kinds)
{
    for (int i = 0; i < loader->site_count; i++)
        if (kinds & KIND_BIT(loader->sites[i].kind))
            site_locate(loader, &loader->sites[i]);
}

/* Doors, stairs and furniture change tiles, and so the rooms, and so where people can stand. */
void load_sites(Loader *loader)
{
    loader->rooms = LOADER_KEEP(loader, loader->of[SECTION_ROOM].count, RoomDef);
    list_sites(loader);
    locate_all(loader, KIND_BIT(SECTION_DOOR));
    locate_all(loader, KIND_BIT(SECTION_STAIRS));
    load_furniture(loader, false);
    locate_all(loader, KIND_BIT(SECTION_ROOM));
    load_furniture(loader, true);
    locate_all(loader, ANY_SITE);
}
