/* Places: markers, coordinates and the names of sites. A site's `at` may name another, so each is
 * located when it is first asked for. */
#include <stdlib.h>
#include <string.h>

#include "game/content/loader.h"

#define ANY_SITE                                                                               \
    (ANY_PERSON | KIND_BIT(SECTION_OBJECT) | KIND_BIT(SECTION_DOOR) | KIND_BIT(SECTION_ROOM) | \
     KIND_BIT(SECTION_STAIRS) | KIND_BIT(SECTION_FIXTURE))

static void locate(Loader *loader, Site *site);

static PlaceKind place_kind_of(SectionKind kind)
{
    if (KIND_BIT(kind) & ANY_PERSON)
        return PLACE_PERSON;
    return kind == SECTION_OBJECT    ? PLACE_OBJECT
           : kind == SECTION_ROOM    ? PLACE_ROOM
           : kind == SECTION_FIXTURE ? PLACE_FIXTURE
                                     : PLACE_TILES;
}

static Site *find_site(const Loader *loader, const char *name)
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

static bool fail_no_site(const Value *name, unsigned kinds, const char *what)
{
    const Loader *loader = loader_of(name);
    Suggestion suggestion = {.word = name->text};
    for (int i = 0; i < loader->site_count && reading_wants_suggestions(name->reading); i++)
        if (kinds & KIND_BIT(loader->sites[i].kind))
            suggestion_offer(&suggestion, loader->sites[i].section->name);
    return value_fail_unknown(name, what, &suggestion);
}

/* The highest n for which NAME.n can exist. A bad `count` is reported with its own section. */
static int most_copies(Loader *loader, const Site *site)
{
    const Entry *entry = section_entry(site->section, "count");
    if (!entry)
        return 0;
    const char *text = value_of_entry(&loader->reading, entry, false).text;
    const char *dash = strchr(text, '-');
    double most;
    return scan_number(skip_blanks(dash ? dash + 1 : text), false, &most) && most <= MAX_MAP_PEOPLE
               ? (int)(most > 0 ? most : 0)
               : MAX_MAP_PEOPLE;
}

static bool read_copy(const Value *value, const char *dot, const Site *site, int *copy)
{
    int most = most_copies(loader_of(value), site);
    if (most == 0)
        return value_fail(value,
                          "'%s' has no 'count', and so no numbered copies; did you mean '%s'?",
                          site->section->name, site->section->name);
    Value number = value_part(value, dot + 1, dot + strlen(dot));
    return value_int(&number, 1, most, copy);
}

static bool place_of_site(const Value *value, Site *site, Place *place)
{
    Loader *loader = loader_of(value);
    if (site->progress == PROGRESS_BUSY)
        return value_fail(value, "'%s' makes a cycle: its own place leads back here", value->text);
    locate(loader, site);
    place->kind = place_kind_of(site->kind);
    place->index = place->kind == PLACE_TILES ? 0 : site->index;
    place->tiles = site->at.tiles;
    place->tile_count = site->at.tile_count;
    return place->tile_count > 0;
}

/* The one site of those kinds that stands on a marker, which may then stand for it. */
static Site *site_on_marker(Loader *loader, const char *name, unsigned kinds)
{
    Site *found = NULL;
    for (Site *site = loader->sites; site < loader->sites + loader->site_count; site++)
        if (kinds & KIND_BIT(site->kind) && site->at.text && strcmp(site->at.text, name) == 0) {
            if (found)
                return NULL;
            found = site;
        }
    return found;
}

bool read_site(const Value *value, unsigned kinds, const char *what, Place *place)
{
    Loader *loader = loader_of(value);
    const char *dot = strchr(value->text, '.');
    Value name = dot ? value_part(value, value->text, dot) : *value;
    bool one_character = name.text[0] && !name.text[1];
    Site *site = find_site(loader, name.text);
    if (one_character && (!site || !(kinds & KIND_BIT(site->kind))))
        site = site_on_marker(loader, name.text, kinds);
    *place = (Place){.text = reading_keep(value->reading, value->text)};
    if (!site)
        return fail_no_site(&name, kinds, what);
    if (!(kinds & KIND_BIT(site->kind)))
        return value_fail(&name, "'%s' is a [%s], which is no %s", name.text,
                          SECTION_SPECS[site->kind].word, what);
    return (!dot || read_copy(value, dot, site, &place->copy)) && place_of_site(&name, site, place);
}

static bool read_marker(const Value *value, Place *place)
{
    Loader *loader = loader_of(value);
    char symbol = value->text[0];
    if (!is_marker(symbol))
        return value_fail(value, "'%c' is no marker: a marker is a letter or a digit", symbol);
    Marker *marker = &loader->markers[(int)symbol];
    marker->used = true;
    place->tiles = marker->tiles;
    place->tile_count = marker->tile_count;
    if (marker->tiles || !loader->tiles)
        return marker->tiles != NULL;
    char other_case = (char)(symbol ^ ('a' ^ 'A'));
    if (is_marker(other_case) && loader->markers[(int)other_case].tiles)
        return value_fail(value, "there is no marker '%c' in the drawing; did you mean '%c'?",
                          symbol, other_case);
    return value_fail(value, "there is no marker '%c' in the drawing%s", symbol,
                      find_site(loader, value->text)
                          ? "; a place of one character is always a marker, never a section"
                          : "");
}

static bool read_coordinate(const Value *value, Place *place)
{
    Loader *loader = loader_of(value);
    char *comma, *end;
    long x = strtol(value->text, &comma, 10), y = strtol(comma + 1, &end, 10);
    if (*end || !is_digit(end[-1]))
        return value_fail(value, "expected a coordinate such as 3,4, not '%.60s'", value->text);
    if (!is_digit(comma[1]))
        return value_fail(value, "a coordinate has no space in it; did you mean '%ld,%ld'?", x, y);
    if (!loader->tiles)
        return false;
    if (x < 1 || y < 1 || x > loader->map->width || y > loader->map->height)
        return value_fail(value, "%.60s is outside the drawing, which runs from 1,1 to %d,%d",
                          value->text, loader->map->width, loader->map->height);
    place->tiles = layout_keep_tiles(loader, &(Point){(int)x, (int)y}, 1);
    place->tile_count = 1;
    return true;
}

bool read_place(const Value *value, void *member)
{
    const char *text = value->text;
    size_t digits = strspn(text, "0123456789");
    bool coordinate = digits > 0 && text[digits] == ',';
    Place *place = member;
    if (!coordinate && (text[0] == '\0' || text[1] != '\0'))
        return read_site(value, ANY_SITE, "place", place);
    *place = (Place){.kind = PLACE_TILES, .text = reading_keep(value->reading, text)};
    return coordinate ? read_coordinate(value, place) : read_marker(value, place);
}

/* With no `kinds`, any place will do. */
bool read_sites(const Value *value, unsigned kinds, const char *what, Places *places)
{
    *places = (Places){0};
    if (value_is(value, "none") && !find_site(loader_of(value), "none"))
        return true;
    int room = value_list_room(value);
    Place *list = LOADER_KEEP(loader_of(value), room, Place);
    bool ok = room > 0;
    places->places = list;
    for (Value rest = *value, item; room > 0 && value_next_place(&rest, &item);) {
        Place *place = &list[places->count];
        if (kinds ? read_site(&item, kinds, what, place) : read_place(&item, place))
            places->count++;
        else
            ok = false;
    }
    return ok;
}

bool read_places(const Value *value, void *places)
{
    return read_sites(value, 0, "place", places);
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
    ROOM_TILES = FLOORS | 1 << TILE_COVER | 1 << TILE_STAIRS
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
        if (!tile_is_drawn_door(map_tile(loader->map, place->tiles[i])))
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

static void locate(Loader *loader, Site *site)
{
    const Entry *entry = section_entry(site->section, "at");
    if (site->progress != PROGRESS_NOT_BEGUN || !entry)
        return;
    site->progress = PROGRESS_BUSY;
    Value value = value_of_entry(&loader->reading, entry, false);
    bool ok = site->kind == SECTION_DOOR     ? locate_door(&value, &site->at)
              : site->kind == SECTION_STAIRS ? locate_stairs(&value, &site->at)
              : site->kind == SECTION_ROOM   ? locate_room(&value, site)
                                             : locate_occupant(&value, site);
    if (!ok)
        site->at.tile_count = 0;
    site->progress = PROGRESS_DONE;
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
        const Site *earlier = find_site(loader, section->name);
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

void load_sites(Loader *loader)
{
    /* Doors and stairs change tiles, and so the rooms, and so where people can stand. */
    static const unsigned TURNS[] = {KIND_BIT(SECTION_DOOR), KIND_BIT(SECTION_STAIRS),
                                     KIND_BIT(SECTION_ROOM), ANY_SITE};
    loader->rooms = LOADER_KEEP(loader, loader->of[SECTION_ROOM].count, RoomDef);
    list_sites(loader);
    for (int turn = 0; turn < COUNT_OF(TURNS); turn++)
        for (int i = 0; i < loader->site_count; i++)
            if (TURNS[turn] & KIND_BIT(loader->sites[i].kind))
                locate(loader, &loader->sites[i]);
}
