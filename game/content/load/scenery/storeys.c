/* [storey]: the part of the drawing that each is, and how they lie above each other. */
#include <string.h>

#include "game/content/load/loader.h"

typedef struct {
    const char *title;
    Place at;
    int above;
    LoadState state;
} StoreyDraft;

static bool read_storey(const Value *value, void *member)
{
    return loader_resolve(value, SECTION_STOREY, member);
}

static const Key STOREY_ROWS[] = {
    {"at", KEY_AT(StoreyDraft, at), VALUE_CUSTOM, .read = read_place, .form = "a place",
     .required = true, .help = "Any place on it."},
    TITLE_ROW(StoreyDraft),
    {"above", KEY_AT(StoreyDraft, above), VALUE_CUSTOM, .read = read_storey, .form = "a storey",
     .help = "The one that it lies on. The first stairs between them are taken to be upright; with "
             "none, their top left corners are."},
};

const KeyTable STOREY_KEYS = KEY_TABLE(STOREY_ROWS);

typedef struct {
    const MapDef *map;
    bool *reached;
    bool through_walls;
} Spread;

static bool spread_to(void *context, Point at)
{
    const Spread *spread = context;
    Tile tile = map_tile(spread->map, at);
    if (tile == TILE_OUTSIDE || (tile == TILE_WALL && !spread->through_walls) ||
        spread->reached[tile_index(spread->map, at)])
        return false;
    spread->reached[tile_index(spread->map, at)] = true;
    return true;
}

/* Of all that hangs together with that tile. Stopped by walls, it takes in those that stop it. */
static Rect bounds_around(Loader *loader, Point at, bool through_walls)
{
    const MapDef *map = loader->map;
    Spread spread = {map, LOADER_SCRATCH(loader, map->width * map->height, bool), through_walls};
    int count = survey_flood(&at, 1, through_walls, spread_to, &spread, loader->flood);
    int margin = !through_walls;
    Point least = at, most = at;
    for (const Point *it = loader->flood; it < loader->flood + count; it++) {
        least = (Point){min_int(least.x, it->x - margin), min_int(least.y, it->y - margin)};
        most = (Point){max_int(most.x, it->x + margin), max_int(most.y, it->y + margin)};
    }
    least = (Point){max_int(least.x, 1), max_int(least.y, 1)};
    return (Rect){least.x, least.y, min_int(most.x, map->width) - least.x + 1,
                  min_int(most.y, map->height) - least.y + 1};
}

/* Another on whose place those bounds reach, or NO_INDEX. */
static int storey_within(const StoreyDraft *drafts, int count, int but, Rect bounds)
{
    for (int i = 0; i < count; i++)
        if (i != but && rect_has(bounds, drafts[i].at.tiles[0]))
            return i;
    return NO_INDEX;
}

/* Storeys that share a wall in the drawing are told apart by it. */
static bool find_bounds(Loader *loader, const StoreyDraft *drafts, int index, Rect *bounds)
{
    const Sections *list = &loader->of[SECTION_STOREY];
    Point at = drafts[index].at.tiles[0];
    Origin origin = key_origin(list->sections[index], "at");
    if (map_tile(loader->map, at) == TILE_OUTSIDE || map_tile(loader->map, at) == TILE_WALL) {
        diagnostics_error(loader->reading.problems, origin,
                          "a storey is found from a tile of its floor, but at %d,%d the drawing "
                          "has: %s",
                          at.x, at.y, TILE_NAMES[map_tile(loader->map, at)]);
        return false;
    }
    *bounds = bounds_around(loader, at, true);
    if (storey_within(drafts, list->count, index, *bounds) != NO_INDEX)
        *bounds = bounds_around(loader, at, false);
    int other = storey_within(drafts, list->count, index, *bounds);
    if (other != NO_INDEX)
        diagnostics_error(loader->reading.problems, origin,
                          "the storeys '%s' and '%s' lie in one part of the drawing; draw each in "
                          "a rectangle of its own, and join them by stairs",
                          list->sections[index]->name, list->sections[other]->name);
    return other == NO_INDEX;
}

/* From a tile of the upper one to the tile under it. */
static Point way_down(const MapDef *map, Rect upper, Rect lower)
{
    for (const StairsDef *it = map->stairs; it < map->stairs + map->stairs_count; it++)
        for (int top = 0; top < 2; top++)
            if (rect_has(upper, it->ends[top]) && rect_has(lower, it->ends[!top]))
                return (Point){it->ends[!top].x - it->ends[top].x,
                               it->ends[!top].y - it->ends[top].y};
    return (Point){lower.x - upper.x, lower.y - upper.y};
}

static bool stack(Loader *loader, StoreyDraft *drafts, StoreyDef *storeys, int index)
{
    StoreyDraft *draft = &drafts[index];
    Storey *storey = &storeys[index].storey;
    if (draft->state == LOAD_BUSY) {
        const Section *section = loader->of[SECTION_STOREY].sections[index];
        diagnostics_error(loader->reading.problems, key_origin(section, "above"),
                          "this makes a cycle: the storey '%s' would lie above itself",
                          section->name);
        return false;
    }
    if (draft->state == LOAD_DONE || draft->above == NO_INDEX)
        return true;
    draft->state = LOAD_BUSY;
    if (!stack(loader, drafts, storeys, draft->above))
        return false;
    const Storey *below = &storeys[draft->above].storey;
    Point down = way_down(loader->map, storey->bounds, below->bounds);
    storey->shift = (Point){below->shift.x + down.x, below->shift.y + down.y};
    storey->level = below->level + 1;
    storey->stack = below->stack;
    draft->state = LOAD_DONE;
    return true;
}

static bool is_on_a_storey(const MapDef *map, Point at)
{
    for (int i = 0; i < map->storey_count; i++)
        if (rect_has(map->storeys[i].storey.bounds, at))
            return true;
    return false;
}

/* Named in looks only: it lies above nothing. */
static void add_unnamed(Loader *loader, StoreyDef *storeys, Point at)
{
    MapDef *map = loader->map;
    if (map->storey_count == MAX_STOREYS || !map_contains(map, at) || is_on_a_storey(map, at))
        return;
    char title[24];
    text_format(title, sizeof title, "Storey %d", map->storey_count + 1);
    storeys[map->storey_count] =
        (StoreyDef){reading_keep(&loader->reading, title),
                    {bounds_around(loader, at, true), .stack = map->storey_count}};
    map->storey_count++;
}

static void add_the_rest(Loader *loader, StoreyDef *storeys)
{
    MapDef *map = loader->map;
    int named = map->storey_count;
    if (map->entrance_count > 0 && map->stairs_count > 0)
        add_unnamed(loader, storeys, map->entrances[0].tiles[0]);
    for (int i = 0; i < map->stairs_count; i++)
        for (int end = 0; end < 2; end++)
            add_unnamed(loader, storeys, map->stairs[i].ends[end]);
    if (named == 0 && map->storey_count == 1)
        map->storey_count = 0;
}

void load_storeys(Loader *loader)
{
    const Sections *list = &loader->of[SECTION_STOREY];
    StoreyDraft *drafts = LOADER_SCRATCH(loader, list->count, StoreyDraft);
    StoreyDef *storeys = LOADER_KEEP(loader, MAX_STOREYS, StoreyDef);
    bool ok = loader->tiles != NULL;
    loader->map->storeys = storeys;
    for (int i = 0; i < list->count; i++) {
        drafts[i] = (StoreyDraft){section_title(loader, list->sections[i]), .above = NO_INDEX};
        ok &= keys_read(&loader->reading, &STOREY_KEYS, list->sections[i], &drafts[i]) &&
              drafts[i].at.tile_count > 0;
        storeys[i] = (StoreyDef){drafts[i].title, {.stack = i}};
    }
    for (int i = 0; ok && i < list->count; i++)
        ok = find_bounds(loader, drafts, i, &storeys[i].storey.bounds);
    for (int i = 0; ok && i < list->count; i++)
        ok = stack(loader, drafts, storeys, i);
    if (!ok)
        return;
    loader->map->storey_count = list->count;
    add_the_rest(loader, storeys);
}
