/* The steps of map_view_draw, and what they share. */
#pragma once

#include "game/ui/map/map_view.h"

/* Where a tile begins on the canvas. */
static inline Point map_pixel(const MapView *map, Point at)
{
    return (Point){at.x * map->zoom - map->scroll.x, at.y * map->zoom - map->scroll.y};
}

static inline bool map_is_painted(const MapView *map)
{
    return look_is_painted(map->canvas.look);
}

static inline bool map_is_zoomed(const MapView *map)
{
    return map->zoom > UNZOOMED;
}

/* The first of the two pixels, across and down, that a tile's characters stand on. */
static inline int zoom_middle(int zoom)
{
    return (zoom - 1) / 2;
}

/* Rounding down, also below zero. */
static inline int floor_divide(int dividend, int divisor)
{
    return dividend / divisor - (dividend % divisor < 0);
}

/* viewport.c. Sets `zoom`, `scroll`, `shown` and `storey`. */
void map_frame(MapView *map, const MapScene *scene);
/* The tiles of which any part falls on the canvas, on the map or off it. */
Rect map_window(const MapView *map);
/* Those of them that are shown. */
Rect map_visible(const MapView *map);
/* Those of them within that many steps of a point. */
Rect map_visible_around(const MapView *map, Point centre, int steps);

#define FOR_EACH_TILE(at, rect)                                                        \
    for (Point at = {(rect).x, (rect).y}; (at).y < (rect).y + (rect).height; (at).y++) \
        for ((at).x = (rect).x; (at).x < (rect).x + (rect).width; (at).x++)

/* fog.c. Brings `light` and then `fog` up to date. */
void map_lift_fog(MapView *map, const MapScene *scene);
/* A wall or a door has that of the floor from which its face shows. */
Fog map_fog(const MapView *map, Point at);

/* tiles.c */
/* Whether a door or a window there stands in a wall that runs north and south. */
bool map_is_upright(const Terrain *terrain, Point at);
Stamp map_stamp(const MapView *map, const Stamps *stamps, Point at, Fog fog, Light light);

/* The layers, lowest first. The first is the plain look's, and picture/ has the other. */
void map_draw_plain_tiles(MapView *map);
void map_draw_cones(MapView *map, const MapScene *scene);
void map_draw_noise(MapView *map, const MapScene *scene);
void map_draw_clouds(const MapView *map, const MapScene *scene);
void map_draw_throw(const MapView *map, const Throw *throw);
void map_draw_watch(MapView *map, Eye eye);
void map_draw_trail(const MapView *map, const Trail *trail);
void map_draw_fittings(const MapView *map, const MapScene *scene);
void map_draw_labels(const MapView *map, const MapScene *scene);
void map_draw_routes(const MapView *map, const MapScene *scene);
void map_draw_ties(const MapView *map, const MapScene *scene);
void map_draw_orders(const MapView *map, const MapScene *scene);
void map_draw_things(const MapView *map, const MapScene *scene);
void map_draw_effects(MapView *map, const MapScene *scene);
void map_draw_bubbles(const MapView *map, const MapScene *scene);
void map_draw_people(const MapView *map, const MapScene *scene);
void map_draw_pointers(const MapView *map, const MapScene *scene);

/* As map_draw_thing, at the left; but a trap lets it show that its door stands open. */
int map_draw_thing_in_place(const MapView *map, Canvas canvas, int y, const ViewThing *thing);
/* For what is off the edge of its storey's picture: on that edge, toward it. */
void map_draw_edge_arrow(const MapView *map, Point at, const char *glyph, Ink ink, Paper paper);
void map_draw_burst(const MapView *map, Point centre, int radius_m, Paper paper,
                    const Picture *picture);
/* bubbles.c */
/* Words may hide floor and walls, but nobody and nothing that is there to be dealt with. */
bool map_is_free_for_words(const MapView *map, const MapScene *scene, Canvas box);
void map_add_bubble(MapView *map, const Notice *notice, Ticks now);
bool map_has_bubbles(const MapView *map, Ticks now);

/* The numbers have a margin of their own in `whole`, above the map and to its left. */
enum { RULER_COLUMNS = 4, RULER_ROWS = 1 };

void map_draw_coordinates(const MapView *map, Canvas whole);
