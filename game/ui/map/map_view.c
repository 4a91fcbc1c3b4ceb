/* One frame of the map, layer by layer. */
#include <string.h>

#include "game/ui/map/layers.h"
#include "game/ui/picture/picture.h"

void map_view_reset(MapView *map)
{
    memset(map, 0, offsetof(MapView, backdrop.steady));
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
    map_draw_fittings(map, scene);
    map_draw_labels(map, scene);
    map_draw_routes(map, scene);
    map_draw_ties(map, scene);
    map_draw_orders(map, scene);
    map_draw_things(map, scene);
    if (is_dazzled(scene))
        canvas_fade(map->canvas);
    map_draw_effects(map, scene);
    map_draw_bubbles(map, scene);
    map_draw_people(map, scene);
}

void map_view_draw(MapView *map, Canvas canvas, const MapScene *scene)
{
    if (!scene->terrain)
        blueprint_terrain(scene->blueprint, scene->view, &map->own_terrain);
    map->terrain = scene->terrain ? scene->terrain : &map->own_terrain;
    /* Before a mission, another map may take the place of this one at any time. */
    if (!scene->view) {
        map->light.stamp = 0;
        map->backdrop.key = (BackdropKey){0};
    }
    bool ruled = (scene->shown & SHOW_COORDINATES) != 0;
    int left = ruled ? RULER_COLUMNS : 0, top = ruled ? RULER_ROWS : 0;
    map->canvas = canvas_part(canvas, left, top, canvas.width - left, canvas.height - top);
    map_frame(map, scene);
    map_lift_fog(map, scene);
    if (map_is_painted(map))
        backdrop_draw(map, scene);
    else
        map_draw_plain_tiles(map);
    if (scene->view) {
        draw_mission(map, scene);
    } else {
        map_draw_fittings(map, scene);
        map_draw_labels(map, scene);
        map_draw_routes(map, scene);
    }
    map_draw_pointers(map, scene);
    if (ruled)
        map_draw_coordinates(map, canvas);
    if (point_is_somewhere(scene->cursor) && map_is_zoomed(map))
        picture_frame(map, scene->cursor, style_ink_colour(canvas.look.palette, INK_TITLE));
    if (point_is_somewhere(scene->cursor))
        canvas_shade(map_view_tile(map, scene->cursor), PAPER_CURSOR);
    canvas_rest_cursor(map_view_tile(map, scene_centre(scene)), 0, 0);
}
