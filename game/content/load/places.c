/* Reading a place: a marker, a coordinate or the name of a site. */
#include <stdlib.h>
#include <string.h>

#include "game/content/load/loader.h"
#include "game/content/names.h"

static PlaceKind place_kind_of(SectionKind kind)
{
    if (KIND_BIT(kind) & ANY_PERSON)
        return PLACE_PERSON;
    return kind == SECTION_OBJECT    ? PLACE_OBJECT
           : kind == SECTION_ROOM    ? PLACE_ROOM
           : kind == SECTION_FIXTURE ? PLACE_FIXTURE
                                     : PLACE_TILES;
}

static bool fail_wrong_kind(const Value *name, SectionKind kind, const char *what)
{
    return value_fail(name, "'%s' is a [%s], which is no %s", name->text, SECTION_SPECS[kind].word,
                      what);
}

static bool fail_no_site(const Value *name, unsigned kinds, const char *what)
{
    const Loader *loader = loader_of(name);
    for (SectionKind kind = SECTION_FURNITURE; kind <= SECTION_STOREY; kind++)
        if (loader_find(loader, kind, name->text) != NO_INDEX)
            return fail_wrong_kind(name, kind, what);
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

static void note_unread(const Value *value)
{
    Loader *loader = loader_of(value);
    if (loader->unread_count++ < MAX_PROBLEMS)
        loader->unread[loader->unread_count - 1] = value->origin;
}

static bool place_of_site(const Value *value, Site *site, Place *place)
{
    Loader *loader = loader_of(value);
    if (site->state == LOAD_BUSY)
        return value_fail(value, "'%s' makes a cycle: its own place leads back here", value->text);
    site_locate(loader, site);
    place->kind = place_kind_of(site->kind);
    place->index = place->kind == PLACE_TILES ? 0 : site->index;
    place->tiles = site->at.tiles;
    place->tile_count = site->at.tile_count;
    if (place->tile_count == 0)
        note_unread(value);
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
    const char *dot = ends_like_a_copy(value->text) ? strrchr(value->text, '.') : NULL;
    Value name = dot ? value_part(value, value->text, dot) : *value;
    bool one_character = name.text[0] && !name.text[1];
    Site *site = site_find(loader, name.text);
    if (one_character && (!site || !(kinds & KIND_BIT(site->kind))))
        site = site_on_marker(loader, name.text, kinds);
    *place = (Place){.text = reading_keep(value->reading, value->text)};
    if (!site)
        return fail_no_site(&name, kinds, what);
    if (!(kinds & KIND_BIT(site->kind)))
        return fail_wrong_kind(&name, site->kind, what);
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
                      site_find(loader, value->text)
                          ? "; a place of one character is always a marker, never a section"
                          : "");
}

static bool read_point(const Value *value, Point *point)
{
    const Loader *loader = loader_of(value);
    char *comma, *end;
    long x = strtol(value->text, &comma, 10), y = strtol(comma + (*comma == ','), &end, 10);
    if (*comma != ',' || *end || !is_digit(end[-1]))
        return value_fail(value, "expected a coordinate such as 3,4, not '%.60s'", value->text);
    if (!is_digit(comma[1]))
        return value_fail(value, "a coordinate has no space in it; did you mean '%ld,%ld'?", x, y);
    if (!loader->tiles)
        return false;
    if (x < 1 || y < 1 || x > loader->map->width || y > loader->map->height)
        return value_fail(value, "%.60s is outside the drawing, which runs from 1,1 to %d,%d",
                          value->text, loader->map->width, loader->map->height);
    *point = (Point){(int)x, (int)y};
    return true;
}

/* `3,4`, or the area between two corners: `3,4-6,5`. */
static bool read_coordinate(const Value *value, Place *place)
{
    Loader *loader = loader_of(value);
    const char *end = value->text + strlen(value->text), *dash = strchr(value->text, '-');
    bool is_area = dash && is_digit(dash[-1]);
    Value first = is_area ? value_part(value, value->text, dash) : *value;
    Value second = is_area ? value_part(value, dash + 1, end) : *value;
    Point a = NOWHERE, b = NOWHERE;
    if (!read_point(&first, &a) || !read_point(&second, &b))
        return false;
    if ((abs(a.x - b.x) + 1) * (abs(a.y - b.y) + 1) > MAX_AREA_TILES)
        return value_fail(value, "this area is larger than the limit of %d tiles", MAX_AREA_TILES);
    for (int y = min_int(a.y, b.y); y <= max_int(a.y, b.y); y++)
        for (int x = min_int(a.x, b.x); x <= max_int(a.x, b.x); x++)
            loader->flood[place->tile_count++] = (Point){x, y};
    place->tiles = layout_keep_tiles(loader, loader->flood, place->tile_count);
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
    *places = (Places){.places = LOADER_KEEP(loader_of(value), 0, Place)};
    if (value_is(value, "none") && !site_find(loader_of(value), "none"))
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
