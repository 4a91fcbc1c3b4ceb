/* What the plan of the building names: rooms, stairs, fixtures, lamps and switches. */
#include <string.h>

#include "game/base/text.h"
#include "game/terrain/storeys.h"
#include "game/ui/picture/picture.h"
#include "game/ui/squad_status.h"

/* Any other lamp is only scenery, and shows by its light. */
static bool is_within_reach_of_a_shot(const MapView *map, const MapScene *scene, Point lamp)
{
    return scene->blueprint->has_shadows && terrain_tile(map->terrain, lamp) != TILE_OUTSIDE &&
           terrain_has(map->terrain, lamp, IS_FIXED) &&
           terrain_tile(map->terrain, lamp) != TILE_STAIRS;
}

static bool has_fitting(const MapView *map, const MapScene *scene, Point at)
{
    return blueprint_switch(scene->blueprint, at) ||
           (scene->blueprint->has_shadows && lamp_at(&map->light.plan, &(LightState){0}, at) >= 0);
}

/* Floor in view, with nothing on it. */
static bool can_bear_label(const MapView *map, const MapScene *scene, Point at)
{
    Canvas cells = map_view_tile(map, at);
    const Cell *cell = canvas_cell(&cells, 0, 0);
    return cell && terrain_tile(map->terrain, at) == TILE_FLOOR && cell->ink != INK_LABEL &&
           cell->ink != INK_FIXTURE && !scene_person_at(scene, at) &&
           !scene_thing_at(scene, THING_SOUND, at) && !scene_fixture_at(scene, at) &&
           !order_at(scene, at) && !has_fitting(map, scene, at);
}

static int tiles_for(const MapView *map, const char *text)
{
    return (text_columns(text) + map->zoom - 1) / map->zoom;
}

/* The x of the first tile of a place for it on that row, as near to the middle as may be; or 0. */
static int place_label(const MapView *map, const MapScene *scene, Point middle, const char *text)
{
    int tiles = tiles_for(map, text);
    Point first = middle, last = middle;
    if (!can_bear_label(map, scene, middle))
        return 0;
    while (middle.x - first.x < tiles && can_bear_label(map, scene, point_step(first, DIR_WEST)))
        first.x--;
    while (last.x - middle.x < tiles && can_bear_label(map, scene, point_step(last, DIR_EAST)))
        last.x++;
    return last.x - first.x + 1 < tiles
               ? 0
               : clamp_int(middle.x - tiles / 2, first.x, last.x - tiles + 1);
}

static void write_label(const MapView *map, Point at, Ink ink, const char *text)
{
    int slack = tiles_for(map, text) * map->zoom - text_columns(text);
    Canvas label = canvas_part(map->canvas, map_pixel(map, at).x + slack / 2,
                               map_view_tile(map, at).top - map->canvas.top, text_columns(text), 1);
    canvas_text(label, 0, 0, ink, text);
    if (map_is_painted(map))
        picture_label(label, ink);
}

/* On one row if it fits, else on two, else not at all. */
static void draw_label(const MapView *map, const MapScene *scene, Point at, Ink ink,
                       const char *title)
{
    static const int ROWS[] = {0, -1, 1};
    char head[TITLE_SIZE];
    const char *space = strrchr(title, ' ');
    text_copy_bytes(head, sizeof head, title, space ? (size_t)(space - title) : 0);
    for (int i = 0; i < COUNT_OF(ROWS) * (space ? 2 : 1); i++) {
        bool split = i >= COUNT_OF(ROWS);
        Point upper = {at.x, at.y + ROWS[i % COUNT_OF(ROWS)]}, lower = {upper.x, upper.y + 1};
        upper.x = place_label(map, scene, upper, split ? head : title);
        lower.x = split ? place_label(map, scene, lower, space + 1) : upper.x;
        if (upper.x == 0 || lower.x == 0)
            continue;
        write_label(map, upper, ink, split ? head : title);
        write_label(map, lower, ink, split ? space + 1 : "");
        return;
    }
}

/* There, a letter of its name could be taken for a suspect. */
static bool holds_a_suspect(const MapScene *scene, int room)
{
    for (int i = 0; scene->view && i < scene->view->person_count; i++) {
        const ViewPerson *person = &scene->view->people[i];
        if (person_is_danger(person) && blueprint_room(scene->blueprint, person->at) == room)
            return true;
    }
    return false;
}

/* One of several alike names them all. */
static bool needs_label(const Blueprint *blueprint, int index)
{
    const FixtureCard *fixture = &blueprint->fixtures[index];
    return fixture->kind != FIXTURE_NOTE &&
           (index == 0 || strcmp(fixture[-1].title, fixture->title) != 0);
}

int map_draw_fixture(Canvas canvas, int x, int y, FixtureKind kind)
{
    static const Picture NOTE = {"◇ ", "()"}, USEFUL = {"▣ ", "[]"};
    return canvas_text(canvas, x, y, kind == FIXTURE_NOTE ? INK_ITEM : INK_KEY,
                       canvas_picture(canvas, kind == FIXTURE_NOTE ? NOTE : USEFUL));
}

int map_draw_switch(Canvas canvas, int x, int y, bool on)
{
    static const Picture ON = {"ϟ1", "Z1"}, OFF = {"ϟ0", "Z0"};
    canvas_shade(canvas_part(canvas, x, y, TILE_COLUMNS, 1), PAPER_BAR);
    return canvas_text(canvas, x, y, on ? INK_KEY : INK_DIM, canvas_picture(canvas, on ? ON : OFF));
}

int map_draw_lamp(Canvas canvas, int x, int y, bool shining)
{
    static const Picture ON = {"☼", "*"}, OFF = {"°", "o"};
    return 1 + canvas_text(canvas, x, y, shining ? INK_SUBDUED : INK_DIM,
                           canvas_picture(canvas, shining ? ON : OFF));
}

void map_draw_fittings(const MapView *map, const MapScene *scene)
{
    const Blueprint *blueprint = scene->blueprint;
    const LightMap *light = &map->light;
    for (int i = 0; i < blueprint->lamp_count; i++)
        if (is_within_reach_of_a_shot(map, scene, blueprint->lamps[i].at))
            map_draw_lamp(map_view_tile(map, blueprint->lamps[i].at), 0, 0,
                          lamp_shines(&light->plan, &light->state, i));
    for (const SwitchCard *it = blueprint->switches;
         it < blueprint->switches + blueprint->switch_count; it++)
        map_draw_switch(map_view_tile(map, it->wiring.at), 0, 0,
                        switch_is_on(&light->plan, &light->state, &it->wiring));
}

/* On the floor beside the stairs, wherever there is room. */
static void draw_stairs_label(const MapView *map, const MapScene *scene, Point at)
{
    char title[STOREY_WAY_SIZE];
    if (!scene_storey_way(scene->blueprint, map->terrain, map->canvas, at,
                          terrain_stairs_from(map->terrain, at), title))
        return;
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir++) {
        Point beside = point_step(at, dir);
        beside.x = place_label(map, scene, beside, title);
        if (beside.x > 0) {
            write_label(map, beside, INK_FIXTURE, title);
            return;
        }
    }
}

void map_draw_labels(const MapView *map, const MapScene *scene)
{
    const Blueprint *blueprint = scene->blueprint;
    for (int i = 0; i < blueprint->fixture_count; i++) {
        const FixtureCard *fixture = &blueprint->fixtures[i];
        map_draw_fixture(map_view_tile(map, fixture->at), 0, 0, fixture->kind);
        if (needs_label(blueprint, i))
            draw_label(map, scene, fixture->at, INK_FIXTURE, fixture->title);
    }
    for (int i = 0; map->storey == NO_STOREY && i < blueprint->storey_count; i++) {
        Rect bounds = blueprint->storeys[i].storey.bounds;
        Point corner = map_pixel(map, (Point){bounds.x, bounds.y});
        canvas_text(map->canvas, corner.x, floor_divide(corner.y, 2) - 1, INK_TITLE,
                    blueprint->storeys[i].title);
    }
    for (int i = 0; i < map->terrain->stairs_count; i++) {
        draw_stairs_label(map, scene, map->terrain->stairs[i].a);
        draw_stairs_label(map, scene, map->terrain->stairs[i].b);
    }
    /* A name would hide where a grenade is to land. */
    for (int i = 0; i < blueprint->room_count && !scene->throw; i++)
        if (!holds_a_suspect(scene, i))
            draw_label(map, scene, blueprint->rooms[i].at, INK_LABEL, blueprint->rooms[i].title);
    for (int i = 0; (scene->shown & SHOW_ENTRANCES) && i < blueprint->entrance_count; i++)
        canvas_print(map_view_tile(map, blueprint->entrances[i].at), 0, 0, INK_YOU,
                     i < 9 ? "@%d" : "%d", i + 1);
}
