#include "game/content/check/survey.h"

#include <stdlib.h>

int survey_flood(const Point *starts, int start_count, bool diagonals, FloodEnter enter,
                 void *context, Point *reached)
{
    int count = 0;
    for (int i = 0; i < start_count; i++)
        if (enter(context, starts[i]))
            reached[count++] = starts[i];
    for (int next = 0; next < count; next++)
        for (int dir = 0; dir < DIR_COUNT; dir += diagonals ? 1 : 2) {
            Point to = point_step(reached[next], (Dir)dir);
            if (enter(context, to))
                reached[count++] = to;
        }
    return count;
}

typedef struct {
    const MapDef *map;
    bool *reached;
    bool has_charge;
} Reach;

static bool walk_into(void *context, Point at)
{
    const Reach *reach = context;
    Tile tile = map_tile(reach->map, at);
    bool passable = tile_is_drawn_floor(tile) || tile_has(tile, IS_DOOR) ||
                    door_allows(tile, DOOR_FORCE) ||
                    (reach->has_charge && door_allows(tile, DOOR_BLOW_UP));
    if (!passable || reach->reached[tile_index(reach->map, at)])
        return false;
    return reach->reached[tile_index(reach->map, at)] = true;
}

bool *survey_reach(const MapDef *map, const Point *starts, int start_count, bool has_charge)
{
    size_t area = (size_t)map->width * (size_t)map->height;
    Reach reach = {map, memory_alloc(area, sizeof(bool)), has_charge};
    Point *queue = memory_alloc(area, sizeof *queue);
    for (int gained = survey_flood(starts, start_count, false, walk_into, &reach, queue); gained;) {
        gained = 0;
        for (int i = 0; i < map->stairs_count; i++) {
            const Point *ends = map->stairs[i].ends;
            if (reach.reached[tile_index(map, ends[0])] != reach.reached[tile_index(map, ends[1])])
                gained += survey_flood(ends, 2, false, walk_into, &reach, queue);
        }
    }
    free(queue);
    return reach.reached;
}
