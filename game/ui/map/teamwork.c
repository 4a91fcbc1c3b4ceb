/* What players show each other on the map: the routes of their plan, and where they point. */
#include "game/base/text.h"
#include "game/ui/map/layers.h"
#include "game/ui/map/plan_route.h"

enum { MOST_NAME_COLUMNS = 12 };

/* Red and blue each have a column of the tile, so that both show where they go the same way. */
static void draw_route_tile(const MapView *map, Point at, Team team)
{
    static const Picture DOTS[TEAM_COUNT] = {{"∙", "-"}, {"•", "r"}, {"◦", "b"}};
    Canvas tile = map_view_tile(map, at);
    const Cell *cell = canvas_cell(&tile, team == TEAM_BLUE, 0);
    if (cell && cell->ink != INK_LABEL && terrain_tile(map->terrain, at) == TILE_FLOOR)
        canvas_text(tile, team == TEAM_BLUE, 0, team_ink(team), canvas_picture(tile, DOTS[team]));
}

/* Of two steps at one place, the planner shows the one last laid, and a mission the next to do. */
static void draw_stops(const MapView *map, const PlanRoute *route, bool in_mission)
{
    for (int i = 0; i < route->stop_count; i++) {
        int stop = in_mission ? route->stop_count - 1 - i : i, number = route->stops[stop].number;
        canvas_print(map_view_tile(map, route->stops[stop].at), 0, 0, team_ink(route->team),
                     number < 10 ? "%d%c" : "%d", number, TEAM_NAMES[route->team][0]);
    }
}

void map_draw_routes(const MapView *map, const MapScene *scene)
{
    const PlanRoute *routes = scene->routes;
    for (int i = 0; i < scene->route_count; i++)
        for (int tile = 0; tile < routes[i].count; tile++)
            draw_route_tile(map, routes[i].tiles[tile], routes[i].team);
    for (int i = 0; i < scene->route_count; i++)
        draw_stops(map, &routes[i], scene->view != NULL);
}

static bool has_label(Canvas box)
{
    for (int x = 0; x < box.width; x++)
        if (canvas_cell(&box, x, 0) && canvas_cell(&box, x, 0)->ink == INK_LABEL)
            return true;
    return false;
}

/* Where nothing is free it is still shown, in the first place that is on the canvas. */
static void draw_name(const MapView *map, const MapScene *scene, Point at, const char *name)
{
    Canvas tile = map_view_tile(map, at), chosen = {0};
    int width = min_int(text_columns(name), MOST_NAME_COLUMNS);
    int x = tile.left - map->canvas.left, y = tile.top - map->canvas.top;
    const Point places[] = {{x + TILE_COLUMNS, y}, {x - width, y}, {x, y - 1}, {x, y + 1}};
    for (int i = COUNT_OF(places) - 1; i >= 0 && canvas_cell(&tile, 0, 0); i--) {
        Canvas box = canvas_part(map->canvas, places[i].x, places[i].y, width, 1);
        if ((map_is_free_for_words(map, scene, box) && !has_label(box)) ||
            (chosen.width == 0 && canvas_cell(&box, 0, 0)))
            chosen = box;
    }
    if (chosen.width == 0)
        return;
    canvas_fill(chosen, PAPER_SPEECH);
    canvas_text_fit(chosen, 0, 0, width, INK_TITLE, name);
}

static void draw_pointer(const MapView *map, const MapScene *scene, const MapPointer *pointer)
{
    Canvas cells = map_view_tile(map, pointer->at);
    if (pointer->pinged && !scene_person_at(scene, pointer->at)) {
        canvas_fill(cells, PAPER_SCREEN);
        map_draw_thing(cells, 0, 0, &(ViewThing){.kind = THING_PING});
    } else {
        canvas_shade(cells, PAPER_SELECTED);
    }
    if (pointer->pinged)
        map_draw_edge_arrow(map, pointer->at, "*", INK_TITLE, PAPER_SELECTED);
    draw_name(map, scene, pointer->at, pointer->name);
}

/* A callout marks the place of whoever makes it, who needs no name. */
static void draw_owner_of_ping(const MapView *map, const MapScene *scene, const ViewThing *ping)
{
    const ViewPerson *owner = view_person(scene->view, ping->owner);
    if (owner && !point_equal(scene_place(scene, owner), ping->at))
        draw_name(map, scene, ping->at, owner->title);
}

void map_draw_pointers(const MapView *map, const MapScene *scene)
{
    for (int i = 0; scene->view && i < scene->view->thing_count; i++)
        if (scene->view->things[i].kind == THING_PING)
            draw_owner_of_ping(map, scene, &scene->view->things[i]);
    for (int i = 0; i < scene->pointer_count; i++)
        draw_pointer(map, scene, &scene->pointers[i]);
}
