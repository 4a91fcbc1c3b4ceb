#include "game/sim/movement.h"

#include <math.h>

#include "game/sim/door_methods.h"

enum { WINDOW_SLOWDOWN = 3 };

static Refusal why_blocked(Tile tile)
{
    return tile_has(tile, BLOCKS_WALK) ? door_obstacle(tile) : REFUSAL_NONE;
}

Refusal step_check(const Terrain *terrain, Point from, Dir dir)
{
    Point to = point_step(from, dir);
    Refusal refusal = why_blocked(terrain_tile(terrain, to));
    if (refusal == REFUSAL_NONE && dir_is_diagonal(dir) &&
        (terrain_has(terrain, (Point){to.x, from.y}, BLOCKS_CORNER) ||
         terrain_has(terrain, (Point){from.x, to.y}, BLOCKS_CORNER)))
        return REFUSAL_CORNER;
    return refusal;
}

Ticks step_ticks(const Terrain *terrain, Point from, Dir dir, Ticks straight)
{
    if (terrain_tile(terrain, point_step(from, dir)) == TILE_BROKEN_WINDOW)
        straight *= WINDOW_SLOWDOWN;
    return dir_is_diagonal(dir) ? (straight * DIAGONAL_DM + STRAIGHT_DM / 2) / STRAIGHT_DM
                                : straight;
}

Ticks pace_ticks(const Tuning *tuning, Pace pace)
{
    double speed = pace == PACE_SNEAK ? tuning->speed_sneak
                   : pace == PACE_RUN ? tuning->speed_run
                                      : tuning->speed_walk;
    return (Ticks)lround(TICKS_PER_SECOND / speed);
}

int pace_noise_m(const Tuning *tuning, Pace pace)
{
    return pace == PACE_SNEAK ? tuning->noise_sneak
           : pace == PACE_RUN ? tuning->noise_run
                              : tuning->noise_walk;
}

int step_noise_m(const Content *content, Point at, Pace pace)
{
    int floor = map_floor(&content->map, at), usual_m = pace_noise_m(&content->tuning, pace);
    return floor == NO_INDEX ? usual_m : (usual_m * content->surfaces[floor].step_noise + 50) / 100;
}
