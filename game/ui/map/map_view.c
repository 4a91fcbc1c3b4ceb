/* Fog and the floor plan. layers.h has what goes over them. */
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
/* clang-format on */

Canvas map_view_tile(const MapView *map, Point at)
{
    return canvas_part(map->canvas, (at.x - map->corner.x) * TILE_COLUMNS, at.y - map->corner.y,
                       TILE_COLUMNS, 1);
}

Point map_view_tile_at(const MapView *map, int x, int y)
{
    x -= map->canvas.left;
    y -= map->canvas.top;
    if (!map->terrain || !canvas_cell(&map->canvas, x, y))
        return NOWHERE;
    Point at = {map->corner.x + x / TILE_COLUMNS, map->corner.y + y};
    return terrain_contains(map->terrain, at) ? at : NOWHERE;
}

Rect map_visible(const MapView *map)
{
    int left = max_int(1, map->corner.x), top = max_int(1, map->corner.y);
    int right = min_int(map->terrain->width + 1, map->corner.x + map->canvas.width / TILE_COLUMNS);
    int bottom = min_int(map->terrain->height + 1, map->corner.y + map->canvas.height);
    return (Rect){left, top, right - left, bottom - top};
}

static void light_field(MapView *map, const Fov *eye, Fog light)
{
    for (int row = 0; row < FOV_SIDE; row++)
        for (uint64_t bits = eye->rows[row]; bits != 0; bits &= bits - 1) {
            Point at = fov_tile(eye, row, __builtin_ctzll(bits));
            if (terrain_contains(map->terrain, at))
                map->fog[cell_of(at)] = (uint8_t)light;
        }
}

int map_view_eyes(const MapScene *scene, const Terrain *terrain, Eye out[MAX_EYES])
{
    int count = 0;
    for (int i = 0; i < scene->view->teammate_count; i++) {
        out[count++] = scene_eye(scene, &scene->view->people[i]);
        out[count++] =
            eye_of_mirror(terrain, scene->view->people[i].at, scene->view->teammates[i].peeking);
    }
    out[count++] = eye_of_marksman(&scene->view->marksman, scene->now);
    return count;
}

static void lift_fog(MapView *map, const MapScene *scene)
{
    Eye eyes[MAX_EYES];
    for (int i = 0; i < map->eye_count; i++)
        light_field(map, &map->eyes[i], FOG_REMEMBERED);
    map->eye_count = map_view_eyes(scene, map->terrain, eyes);
    for (int i = 0; i < map->eye_count; i++) {
        fov_compute(&map->eyes[i], map->terrain, eyes[i]);
        light_field(map, &map->eyes[i], FOG_SEEN);
    }
}

/* Floor is lit only where someone who stood on it would be seen. */
static Fog light_at(const MapView *map, Point at)
{
    int light = map->fog[cell_of(at)];
    if (!terrain_has(map->terrain, at, BLOCKS_SIGHT))
        return (Fog)light;
    for (Dir dir = 0; dir < DIR_COUNT && light < FOG_SEEN; dir++) {
        int beside = map->fog[cell_of(point_step(at, dir))];
        if (beside > light && sight_shows_face(map->terrain, at, dir))
            light = beside;
    }
    return (Fog)light;
}

static Paper tile_paper(Tile tile, Fog light)
{
    if (tile == TILE_OUTSIDE)
        return PAPER_SCREEN;
    if (tile == TILE_WALL)
        return light == FOG_SEEN ? PAPER_WALL : PAPER_WALL_UNLIT;
    if (tile == TILE_EXTRACTION)
        return PAPER_EXIT;
    return light == FOG_SEEN         ? PAPER_LIT
           : light == FOG_REMEMBERED ? PAPER_REMEMBERED
                                     : PAPER_SCREEN;
}

/* A picture's two columns, decoded once for the whole frame. */
typedef struct {
    uint32_t across[TILE_COLUMNS], upright[TILE_COLUMNS];
} Stamp;

static void decode_picture(Canvas canvas, Picture picture, uint32_t out[TILE_COLUMNS])
{
    Cell cells[TILE_COLUMNS] = {{.character = ' '}, {.character = ' '}};
    canvas_text(canvas_over(cells, TILE_COLUMNS, 1, false), 0, 0, INK_PLAIN,
                canvas_picture(canvas, picture));
    for (int i = 0; i < TILE_COLUMNS; i++)
        out[i] = cells[i].character;
}

static bool is_in_upright_wall(const Terrain *terrain, Point at)
{
    return terrain_has(terrain, point_step(at, DIR_NORTH), BLOCKS_THINGS) &&
           terrain_has(terrain, point_step(at, DIR_SOUTH), BLOCKS_THINGS);
}

static void draw_tile(const MapView *map, const Stamp *stamps, Point at, Fog light)
{
    static const uint32_t BLANK[TILE_COLUMNS] = {' ', ' '};
    Cell *cells =
        canvas_cell(&map->canvas, (at.x - map->corner.x) * TILE_COLUMNS, at.y - map->corner.y);
    if (!cells)
        return;
    Tile tile = terrain_tile(map->terrain, at);
    const TileLook *look = &TILE_LOOKS[tile];
    const uint32_t *characters = stamps[tile].across;
    /* Without colour, the dots still tell lit floor from remembered, and that from unseen. */
    if (tile == TILE_FLOOR &&
        (light == FOG_UNSEEN || (light == FOG_REMEMBERED && (at.x + at.y) % 2)))
        characters = BLANK;
    else if (look->upright.ascii && is_in_upright_wall(map->terrain, at))
        characters = stamps[tile].upright;
    for (int i = 0; i < TILE_COLUMNS; i++)
        cells[i] = (Cell){.character = characters[i],
                          .ink = (uint16_t)(light == FOG_SEEN ? look->ink : look->unlit_ink),
                          .paper = (uint16_t)tile_paper(tile, light)};
}

static void draw_floor_plan(const MapView *map, bool fogged)
{
    Stamp stamps[TILE_COUNT];
    for (Tile tile = 0; tile < TILE_COUNT; tile++) {
        decode_picture(map->canvas, TILE_LOOKS[tile].picture, stamps[tile].across);
        if (TILE_LOOKS[tile].upright.ascii)
            decode_picture(map->canvas, TILE_LOOKS[tile].upright, stamps[tile].upright);
    }
    Rect visible = map_visible(map);
    for (Point at = {.y = visible.y}; at.y < visible.y + visible.height; at.y++)
        for (at.x = visible.x; at.x < visible.x + visible.width; at.x++)
            draw_tile(map, stamps, at, fogged ? light_at(map, at) : FOG_SEEN);
}

int map_draw_tile(Canvas canvas, int x, int y, Tile tile)
{
    canvas_fill(canvas_part(canvas, x, y, TILE_COLUMNS, 1), tile_paper(tile, FOG_SEEN));
    return canvas_text(canvas, x, y, TILE_LOOKS[tile].ink,
                       canvas_picture(canvas, TILE_LOOKS[tile].picture));
}

void map_draw_upright_tile(Canvas canvas, int x, int y, Tile tile)
{
    const TileLook *look = &TILE_LOOKS[tile];
    if (look->upright.unicode && !canvas.ascii)
        canvas_text(canvas, x, y, look->ink, look->upright.unicode);
}

static bool is_dazzled(const MapScene *scene)
{
    const ViewTeammate *officer = view_teammate(scene->view, scene->you);
    return officer && (officer->dazzled_until > scene->now ||
                       scene_is_stunned(scene, view_person(scene->view, scene->you)));
}

static void draw_mission(MapView *map, const MapScene *scene)
{
    map_draw_cones(map, scene);
    map_draw_noise(map, scene);
    map_draw_clouds(map, scene);
    if (scene->throw)
        map_draw_throw(map, scene->throw);
    map_draw_watch(map, scene->watch);
    if (scene->trail)
        map_draw_trail(map, scene->trail);
    map_draw_labels(map, scene);
    map_draw_ties(map, scene);
    map_draw_orders(map, scene);
    map_draw_things(map, scene);
    if (is_dazzled(scene))
        canvas_fade(map->canvas);
    map_draw_effects(map, scene);
    map_draw_people(map, scene);
}

void map_view_draw(MapView *map, Canvas canvas, const MapScene *scene)
{
    if (!scene->terrain)
        blueprint_terrain(scene->blueprint, scene->view, &map->own_terrain);
    map->terrain = scene->terrain ? scene->terrain : &map->own_terrain;
    bool ruled = (scene->shown & SHOW_COORDINATES) != 0;
    int left = ruled ? RULER_COLUMNS : 0, top = ruled ? RULER_ROWS : 0;
    map->canvas = canvas_part(canvas, left, top, canvas.width - canvas.width % TILE_COLUMNS - left,
                              canvas.height - top);
    map_scroll(map, scene);

    bool fogged = scene->view && scene->view->scope == SCOPE_SIDE;
    if (fogged)
        lift_fog(map, scene);
    draw_floor_plan(map, fogged);
    if (scene->view)
        draw_mission(map, scene);
    else
        map_draw_labels(map, scene);
    if (ruled)
        map_draw_coordinates(map, canvas);
    if (point_is_somewhere(scene->cursor))
        canvas_shade(map_view_tile(map, scene->cursor), PAPER_CURSOR);
    canvas_rest_cursor(map_view_tile(map, scene_centre(scene)), 0, 0);
}
