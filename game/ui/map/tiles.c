/* The characters that stand for each tile, and the floor plan in the plain look. */
#include "game/ui/map/layers.h"

typedef struct {
    Picture picture;
    Ink ink, unlit_ink;
    Picture upright; /* in a wall that runs north and south, if that differs */
} TileLook;

/* clang-format off */
static const TileLook TILE_LOOKS[TILE_COUNT] = {
    [TILE_OUTSIDE]       = {.picture = {"  ", "  "}, INK_FLOOR, INK_FLOOR},
    [TILE_WALL]          = {.picture = {"██", "##"}, INK_WALL,  INK_WALL_UNLIT},
    [TILE_WEAK_WALL]     = {.picture = {"▒▒", "%%"}, INK_DIM,   INK_FLOOR},
    [TILE_RUBBLE]        = {.picture = {".,", ".,"}, INK_WALL,  INK_WALL_UNLIT},
    [TILE_FLOOR]         = {.picture = {"· ", ". "}, INK_FLOOR, INK_FLOOR_UNLIT},
    [TILE_COVER]         = {.picture = {"▚▚", "&&"}, INK_COVER, INK_COVER_UNLIT},
    [TILE_HARD_COVER]    = {.picture = {"▙▟", "&#"}, INK_COVER, INK_COVER_UNLIT},
    [TILE_SCREEN]        = {.picture = {"▤▤", "]["}, INK_COVER, INK_COVER_UNLIT},
    [TILE_BULK]          = {.picture = {"▓▓", "HH"}, INK_COVER, INK_COVER_UNLIT},
    [TILE_EXTRACTION]    = {.picture = {"_ ", "_ "}, INK_EXIT,  INK_EXIT},
    [TILE_STAIRS]        = {.picture = {"≡≡", "<>"}, INK_TITLE, INK_LABEL},
    [TILE_DOOR]          = {.picture = {"━━", "++"}, INK_DOOR,  INK_DOOR_UNLIT, {"▐▌", "++"}},
    [TILE_LOCKED_DOOR]   = {.picture = {"╋╋", "**"}, INK_BAD,   INK_CONE},
    [TILE_WEDGED_DOOR]   = {.picture = {"▲▲", "^^"}, INK_DOOR,  INK_DOOR_UNLIT},
    [TILE_BARRICADED_DOOR] = {.picture = {"╳╳", "XX"}, INK_BAD, INK_CONE},
    [TILE_AJAR_DOOR]     = {.picture = {"━╱", "+/"}, INK_DOOR,  INK_DOOR_UNLIT, {"▐╱", "+/"}},
    [TILE_OPEN_DOOR]     = {.picture = {"╱ ", "/ "}, INK_DOOR,  INK_DOOR_UNLIT},
    [TILE_BROKEN_DOOR]   = {.picture = {",'", ",'"}, INK_DOOR,  INK_DOOR_UNLIT},
    [TILE_WINDOW]        = {.picture = {"══", "=="}, INK_GLASS, INK_LABEL,      {"││", "=="}},
    [TILE_BROKEN_WINDOW] = {.picture = {"::", "::"}, INK_GLASS, INK_LABEL},
};

/* Without colour, these still tell how well floor is lit. */
static const Picture FLOORS[LIGHT_COUNT] = {{"· ", ". "}, {", ", ", "}, {"` ", "` "}};
/* clang-format on */

Stamp stamp_of(const char *text)
{
    Cell cells[TILE_COLUMNS] = {{.character = ' '}, {.character = ' '}};
    canvas_text(canvas_over(cells, TILE_COLUMNS, 1, (Look){0}), 0, 0, INK_PLAIN, text);
    bool wide = cells[1].character == WIDE_TAIL;
    return wide ? (Stamp){{'?', '?'}} : (Stamp){{cells[0].character, cells[1].character}};
}

void stamps_make(Stamps *stamps, Canvas canvas)
{
    for (Tile tile = 0; tile < TILE_COUNT; tile++) {
        const TileLook *look = &TILE_LOOKS[tile];
        stamps->across[tile] = stamps->upright[tile] =
            stamp_of(canvas_picture(canvas, look->picture));
        if (look->upright.ascii)
            stamps->upright[tile] = stamp_of(canvas_picture(canvas, look->upright));
    }
    for (Light light = 0; light < LIGHT_COUNT; light++)
        stamps->floors[light] = stamp_of(canvas_picture(canvas, FLOORS[light]));
}

bool map_is_upright(const Terrain *terrain, Point at)
{
    Point north = point_step(at, DIR_NORTH), south = point_step(at, DIR_SOUTH);
    return (terrain_has(terrain, north, BLOCKS_THINGS | IS_DOOR) ||
            !terrain_has(terrain, north, IS_FIXED)) &&
           (terrain_has(terrain, south, BLOCKS_THINGS | IS_DOOR) ||
            !terrain_has(terrain, south, IS_FIXED));
}

/* Floor is blank where it is unseen, and chequered where it is only remembered. */
Stamp map_stamp(const MapView *map, const Stamps *stamps, Point at, Fog fog, Light light)
{
    Tile tile = terrain_tile(map->terrain, at);
    if (tile != TILE_FLOOR)
        return !tile_has(tile, IS_FIXED) && map_is_upright(map->terrain, at) ? stamps->upright[tile]
                                                                             : stamps->across[tile];
    if (fog == FOG_UNSEEN || (fog != FOG_SEEN && (at.x + at.y) % 2))
        return (Stamp){{' ', ' '}};
    return stamps->floors[fog == FOG_REMEMBERED ? LIGHT_LIT : light];
}

static Paper tile_paper(Tile tile, Fog fog, Light light)
{
    if (tile == TILE_OUTSIDE)
        return PAPER_SCREEN;
    if (tile == TILE_WALL)
        return fog == FOG_SEEN ? PAPER_WALL : PAPER_WALL_UNLIT;
    if (tile == TILE_EXTRACTION)
        return PAPER_EXIT;
    return fog == FOG_SEEN && light == LIGHT_LIT ? PAPER_LIT
           : fog != FOG_UNSEEN                   ? PAPER_REMEMBERED
                                                 : PAPER_SCREEN;
}

void map_draw_plain_tiles(MapView *map)
{
    Stamps stamps;
    stamps_make(&stamps, map->canvas);
    Rect visible = map_visible(map);
    FOR_EACH_TILE (at, visible) {
        Point pixel = map_pixel(map, at);
        Tile tile = terrain_tile(map->terrain, at);
        Fog fog = map_fog(map, at);
        Light light = map_view_light(map, at);
        Stamp stamp = map_stamp(map, &stamps, at, fog, light);
        Ink ink = fog == FOG_SEEN ? TILE_LOOKS[tile].ink : TILE_LOOKS[tile].unlit_ink;
        for (int i = 0; i < TILE_COLUMNS; i++) {
            Cell *cell = canvas_cell(&map->canvas, pixel.x + i, pixel.y / 2);
            if (cell)
                *cell = (Cell){.character = stamp.columns[i],
                               .ink = (uint16_t)ink,
                               .paper = (uint16_t)tile_paper(tile, fog, light)};
        }
    }
}

int map_draw_tile(Canvas canvas, int x, int y, Tile tile)
{
    canvas_fill(canvas_part(canvas, x, y, TILE_COLUMNS, 1), tile_paper(tile, FOG_SEEN, LIGHT_LIT));
    return canvas_text(canvas, x, y, TILE_LOOKS[tile].ink,
                       canvas_picture(canvas, TILE_LOOKS[tile].picture));
}

int map_draw_floor(Canvas canvas, int x, int y, Light light)
{
    canvas_fill(canvas_part(canvas, x, y, TILE_COLUMNS, 1),
                tile_paper(TILE_FLOOR, FOG_SEEN, light));
    return canvas_text(canvas, x, y, INK_FLOOR, canvas_picture(canvas, FLOORS[light]));
}

void map_draw_upright_tile(Canvas canvas, int x, int y, Tile tile)
{
    const TileLook *look = &TILE_LOOKS[tile];
    if (look->upright.unicode && !canvas.look.ascii)
        canvas_text(canvas, x, y, look->ink, look->upright.unicode);
}
