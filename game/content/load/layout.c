/* [layout]: the drawing, its markers and its entrances. */
#include <stdlib.h>
#include <string.h>

#include "game/content/load/loader.h"

const TileSymbol TILE_SYMBOLS[TILE_SYMBOL_COUNT] = {
    {'#', TILE_WALL, "wall"},
    {'.', TILE_FLOOR, "floor"},
    {' ', TILE_OUTSIDE, "solid outside"},
    {'+', TILE_DOOR, "door"},
    {'/', TILE_OPEN_DOOR, "open door"},
    {'*', TILE_LOCKED_DOOR, "locked door"},
    {'=', TILE_WINDOW, "window"},
    {'%', TILE_WEAK_WALL, "weak wall"},
    {'&', TILE_COVER, "low cover"},
    {'@', TILE_FLOOR, "officer start"},
    {'_', TILE_EXTRACTION, "extraction"},
};

char tile_symbol(Tile tile)
{
    Tile like = tile == TILE_HARD_COVER       ? TILE_COVER
                : tile_has(tile, BLOCKS_WALK) ? TILE_WALL
                                              : TILE_FLOOR;
    for (int i = 0; i < TILE_SYMBOL_COUNT; i++)
        if (TILE_SYMBOLS[i].tile == tile)
            return TILE_SYMBOLS[i].symbol;
    return tile_symbol(like);
}

bool is_marker(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '@' || c == '_';
}

Origin tile_origin(const Loader *loader, Point at)
{
    Origin origin = loader->rows[at.y - 1]->origin;
    origin.column = loader->indent + at.x;
    return origin;
}

static int compare_reading_order(const void *left, const void *right)
{
    const Point *a = left, *b = right;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

const Point *layout_keep_tiles(Loader *loader, const Point *tiles, int count)
{
    Point *kept = memcpy(LOADER_KEEP(loader, count, Point), tiles, (size_t)count * sizeof *tiles);
    qsort(kept, (size_t)count, sizeof *kept, compare_reading_order);
    return kept;
}

static int common_indent(const Entry *first)
{
    int indent = (int)(skip_blanks(first->raw) - first->raw);
    for (const Entry *row = first; row; row = row->next) {
        int same = 0;
        while (same < indent && row->raw[same] == first->raw[same])
            same++;
        indent = same;
    }
    return indent;
}

static int row_width(const Loader *loader, const Entry *row)
{
    const char *start = row->raw + loader->indent;
    return characters_between(start, trim_end(start, start + strlen(start)));
}

static bool measure(Loader *loader, const Section *section)
{
    int width = 0, height = 0;
    loader->indent = common_indent(section->first);
    loader->rows = LOADER_SCRATCH(loader, MAX_MAP_SIDE, const Entry *);
    for (const Entry *row = section->first; row; row = row->next) {
        width = max_int(width, row_width(loader, row));
        if (width > MAX_MAP_SIDE || height == MAX_MAP_SIDE) {
            Origin origin = {.file = row->origin.file, .line = row->origin.line};
            diagnostics_error(loader->reading.problems, origin,
                              "the drawing is %s than the limit of %d x %d tiles",
                              width > MAX_MAP_SIDE ? "wider" : "taller", MAX_MAP_SIDE,
                              MAX_MAP_SIDE);
            return false;
        }
        loader->rows[height++] = row;
    }
    loader->map->width = width;
    loader->map->height = height;
    return true;
}

static void report_symbol(const Loader *loader, Point at, const char *text, int length)
{
    const char *advice = "; a drawing takes # . + / * = % & @ _, spaces, and letters and digits";
    if (*text == ';')
        advice = "; a comment there needs a line of its own";
    if (*text == '|' || *text == '-')
        advice = "; did you mean '#', a wall?";
    if (*text == '\t')
        diagnostics_error(loader->reading.problems, tile_origin(loader, at),
                          "a tab in the drawing has no fixed width; did you mean spaces?");
    else
        diagnostics_error(loader->reading.problems, tile_origin(loader, at),
                          "'%.*s' means nothing in the drawing%s", length, text, advice);
}

static int tile_of(char c)
{
    for (int i = 0; i < TILE_SYMBOL_COUNT; i++)
        if (TILE_SYMBOLS[i].symbol == c)
            return (int)TILE_SYMBOLS[i].tile;
    return is_marker(c) ? TILE_FLOOR : NO_INDEX;
}

/* One error to a row: the rest of it is likely the same mistake. */
static void read_row(Loader *loader, int y, char *drawn)
{
    const char *text = loader->rows[y - 1]->raw + loader->indent;
    bool reported = false;
    for (int x = 1, width = row_width(loader, loader->rows[y - 1]); x <= width && *text; x++) {
        uint32_t codepoint;
        int length = utf8_decode(text, UTF8_MAX_BYTES, &codepoint), tile = tile_of(*text);
        int index = tile_index(loader->map, (Point){x, y});
        if (tile == NO_INDEX && !reported)
            report_symbol(loader, (Point){x, y}, text, length);
        reported = reported || tile == NO_INDEX;
        loader->tiles[index] = (uint8_t)(tile == NO_INDEX ? TILE_WALL : tile);
        if (is_marker(*text)) {
            drawn[index] = *text;
            loader->markers[(int)*text].tile_count++;
        }
        text += length;
    }
}

static void gather_markers(Loader *loader, const char *drawn)
{
    const MapDef *map = loader->map;
    for (int i = 0; i < map->width * map->height; i++) {
        Marker *marker = &loader->markers[(int)drawn[i]];
        if (!drawn[i])
            continue;
        if (!marker->tiles) {
            marker->tiles = LOADER_KEEP(loader, marker->tile_count, Point);
            marker->tile_count = 0;
        }
        marker->tiles[marker->tile_count++] = (Point){i % map->width + 1, i / map->width + 1};
    }
}

typedef struct {
    const MapDef *map;
    char *drawn;
} Starts;

static bool take_start(void *context, Point at)
{
    Starts *starts = context;
    if (!map_contains(starts->map, at) || starts->drawn[tile_index(starts->map, at)] != '@')
        return false;
    starts->drawn[tile_index(starts->map, at)] = '\0';
    return true;
}

static void find_entrances(Loader *loader, const Section *section, char *drawn)
{
    MapDef *map = loader->map;
    const Marker *marker = &loader->markers['@'];
    EntranceDef *entrances = LOADER_KEEP(loader, MAX_ENTRANCES, EntranceDef);
    map->entrances = entrances;
    if (marker->tile_count == 0)
        diagnostics_error(loader->reading.problems, section->origin,
                          "the drawing has no '@', where the officers start");
    for (int i = 0; i < marker->tile_count; i++) {
        int count = survey_flood(&marker->tiles[i], 1, true, take_start, &(Starts){map, drawn},
                                 loader->flood);
        if (count > 0 && map->entrance_count == MAX_ENTRANCES) {
            diagnostics_error(loader->reading.problems, tile_origin(loader, marker->tiles[i]),
                              "there are more separate groups of '@' than the limit of %d",
                              MAX_ENTRANCES);
            return;
        }
        if (count > 0)
            entrances[map->entrance_count++] =
                (EntranceDef){layout_keep_tiles(loader, loader->flood, count), count};
    }
}

void load_layout(Loader *loader)
{
    MapDef *map = loader->map;
    const Sections *list = &loader->of[SECTION_LAYOUT];
    const Section *section = list->count ? list->sections[0] : NULL;
    if (!section || !section->first) {
        diagnostics_error(loader->reading.problems,
                          section ? section->origin : (Origin){loader->map_path, 1, 1, NULL},
                          "a map needs a [layout] with a drawing under it");
        return;
    }
    if (!measure(loader, section))
        return;
    int area = map->width * map->height;
    map->tiles = loader->tiles = LOADER_KEEP(loader, area, uint8_t);
    map->room_at = loader->room_at = LOADER_KEEP(loader, area, uint8_t);
    map->furniture_at = loader->furniture_at = LOADER_KEEP(loader, area, uint8_t);
    map->floor_at = loader->floor_at = LOADER_KEEP(loader, area, uint8_t);
    loader->flood = LOADER_SCRATCH(loader, area, Point);
    char *drawn = LOADER_SCRATCH(loader, area, char);
    for (int y = 1; y <= map->height; y++)
        read_row(loader, y, drawn);
    gather_markers(loader, drawn);
    find_entrances(loader, section, drawn);
}
