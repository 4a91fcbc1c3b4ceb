/* The layers that map_view_draw lays over the floor plan, lowest first. */
#pragma once

#include "game/ui/map/map_view.h"

/* Sets `corner`, and clips the canvas to the floor that is shown. */
void map_scroll(MapView *map, const MapScene *scene);
/* The tiles that fall on the canvas and on the map. */
Rect map_visible(const MapView *map);
void map_draw_burst(const MapView *map, Point centre, int radius_m, Paper paper,
                    const Picture *picture);

void map_draw_cones(const MapView *map, const MapScene *scene);
void map_draw_noise(MapView *map, const MapScene *scene);
void map_draw_clouds(const MapView *map, const MapScene *scene);
void map_draw_throw(const MapView *map, const Throw *throw);
void map_draw_watch(const MapView *map, Eye eye);
void map_draw_trail(const MapView *map, const Trail *trail);
void map_draw_labels(const MapView *map, const MapScene *scene);
void map_draw_ties(const MapView *map, const MapScene *scene);
void map_draw_orders(const MapView *map, const MapScene *scene);
void map_draw_things(const MapView *map, const MapScene *scene);
void map_draw_effects(MapView *map, const MapScene *scene);
void map_draw_people(const MapView *map, const MapScene *scene);

/* The numbers have a margin of their own in `whole`, above the map and to its left. */
enum { RULER_COLUMNS = 4, RULER_ROWS = 1 };

void map_draw_coordinates(const MapView *map, Canvas whole);
