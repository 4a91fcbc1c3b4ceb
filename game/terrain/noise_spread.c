#include "game/terrain/noise_spread.h"

#include <string.h>

#include "game/terrain/storeys.h"

enum { LOUDEST_M = 200, NO_ENTRY = -1, SILENCED_DM = 10000, LOUDNESS_SPAN = 2 * SILENCED_DM };

/* Dijkstra's search with a bucket for each metre. No step is shorter than that, so the order within
 * a bucket makes no difference. Aimed at a listener, it skips whatever could no longer reach him.
 */
typedef struct {
    Flood *flood;
    const Terrain *terrain;
    uint32_t toll_dm[TILE_COUNT];
    int limit_dm, floor_dm;
    uint32_t at_source; /* its loudness */
    Point aim; /* the listener, when no stairs or floor could bring it to him; else NOWHERE */
    int queued, metre;
    int32_t buckets[LOUDEST_M + 1];
} Search;

static int toll_dm(Tile tile, NoiseLoss loss)
{
    if (tile == TILE_OUTSIDE)
        return SILENCED_DM;
    if (tile == TILE_WALL || tile == TILE_WEAK_WALL)
        return loss.wall_m * STRAIGHT_DM;
    return tile_has(tile, BLOCKS_THINGS) && !tile_has(tile, IS_FURNITURE)
               ? loss.door_m * STRAIGHT_DM
               : 0;
}

/* What it takes to get through a floor; SILENCED_DM where no storey lies on another. */
static int floor_toll_dm(const Terrain *terrain, NoiseLoss loss)
{
    for (int i = 0; i < terrain->storey_count; i++)
        if (terrain->storeys[i].level > 0)
            return (STOREY_HEIGHT_M + loss.wall_m) * STRAIGHT_DM;
    return SILENCED_DM;
}

static inline int carried_dm(const Search *search, uint32_t loudness)
{
    return (int)(search->at_source - loudness);
}

static inline void enqueue(Search *search, Point at, uint32_t loudness)
{
    Flood *flood = search->flood;
    int least_dm = carried_dm(search, loudness) +
                   (point_is_somewhere(search->aim) ? distance_walk_dm(at, search->aim) : 0);
    if (least_dm > search->limit_dm || search->queued == COUNT_OF(flood->queue))
        return;
    int32_t *bucket = &search->buckets[(unsigned)least_dm / STRAIGHT_DM];
    int entry = search->queued++;
    flood->queue[entry] = (FloodEntry){(uint16_t)at.x, (uint16_t)at.y, loudness, *bucket};
    flood->loudness[cell_of(at)] = loudness;
    *bucket = entry;
}

static void reach(Search *search, Point at, uint32_t loudness)
{
    if (loudness > search->flood->loudness[cell_of(at)])
        enqueue(search, at, loudness);
}

static void pass_floors(Search *search, Point at, uint32_t loudness)
{
    const Terrain *terrain = search->terrain;
    for (int i = 0; i < terrain->storey_count; i++) {
        Point over = storey_tile_over(terrain, at, i);
        if (point_is_somewhere(over) && abs(storeys_between(terrain, at, over)) == 1)
            reach(search, over,
                  loudness - (uint32_t)search->floor_dm -
                      search->toll_dm[terrain_tile(terrain, over)]);
    }
}

/* It goes round a corner only where both tiles beside the corner are open. Which neighbours it
 * makes louder is worked out with no branch, since a processor cannot guess that. */
static inline void expand(Search *search, Point at, uint32_t loudness)
{
    const uint8_t *cell = &search->terrain->cells[cell_of(at)];
    const uint32_t *so_far = &search->flood->loudness[cell_of(at)];
    uint32_t beyond[DIR_COUNT];
    unsigned louder = 0, open = 0;
#pragma GCC unroll 8
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        uint32_t toll = search->toll_dm[cell[cell_offset(dir)] & CELL_TILE];
        beyond[dir] = loudness - toll - step_dm(dir);
        louder |= (unsigned)(beyond[dir] > so_far[cell_offset(dir)]) << dir;
        open |= (unsigned)(toll == 0) << dir;
    }
    for (louder &= dirs_past_corners(open); louder != 0; louder &= louder - 1) {
        Dir dir = (Dir)__builtin_ctz(louder);
        enqueue(search, point_step(at, dir), beyond[dir]);
    }

    if (point_is_somewhere(search->aim))
        return;
    if ((*cell & CELL_TILE) == TILE_STAIRS) {
        Point other_end = terrain_stairs_from(search->terrain, at);
        if (point_is_somewhere(other_end))
            reach(search, other_end, loudness - STRAIGHT_DM);
    }
    if (carried_dm(search, loudness) + search->floor_dm <= search->limit_dm)
        pass_floors(search, at, loudness);
}

static void fall_silent(Flood *flood)
{
    if (flood->silence > UINT32_MAX - 2U * LOUDNESS_SPAN) {
        memset(flood->loudness, 0, sizeof flood->loudness);
        flood->silence = 0;
    }
    flood->silence += LOUDNESS_SPAN;
}

/* Of any way that takes stairs or passes a floor. */
static int via_storeys_at_least_dm(const Terrain *terrain, NoiseLoss loss, Point from, Point to)
{
    int up = SILENCED_DM, down = SILENCED_DM;
    for (const StairLink *s = terrain->stairs; s < terrain->stairs + terrain->stairs_count; s++) {
        up = min_int(up, min_int(distance_walk_dm(from, s->a), distance_walk_dm(from, s->b)));
        down = min_int(down, min_int(distance_walk_dm(to, s->a), distance_walk_dm(to, s->b)));
    }
    return min_int(up + STRAIGHT_DM + down, floor_toll_dm(terrain, loss));
}

static void begin_search(Search *search, Flood *flood, const Terrain *terrain, NoiseLoss loss,
                         Point from, int range_m, Point aim)
{
    search->flood = flood;
    search->terrain = terrain;
    search->limit_dm = clamp_int(range_m, 0, LOUDEST_M) * STRAIGHT_DM;
    search->aim = aim;
    search->floor_dm = floor_toll_dm(terrain, loss);
    search->queued = search->metre = 0;
    for (Tile tile = TILE_OUTSIDE; tile < TILE_COUNT; tile++)
        search->toll_dm[tile] = (uint32_t)toll_dm(tile, loss);
    memset(search->buckets, NO_ENTRY,
           (size_t)(search->limit_dm / STRAIGHT_DM + 1) * sizeof search->buckets[0]);

    fall_silent(flood);
    search->at_source = flood->silence + LOUDNESS_SPAN;
    if (terrain_contains(terrain, from))
        reach(search, from, search->at_source);
}

/* Spreads on from a tile in the nearest metre that it has yet to spread from, and returns that; or
 * NOWHERE. */
static Point search_on(Search *search)
{
    Flood *flood = search->flood;
    for (; search->metre * STRAIGHT_DM <= search->limit_dm; search->metre++)
        for (int32_t *bucket = &search->buckets[search->metre]; *bucket != NO_ENTRY;) {
            const FloodEntry *entry = &flood->queue[*bucket];
            Point at = {entry->x, entry->y};
            *bucket = entry->next;
            if (entry->loudness == flood->loudness[cell_of(at)]) {
                expand(search, at, entry->loudness);
                return at;
            }
        }
    return NOWHERE;
}

NoiseGoal noise_nearest(Flood *flood, const Terrain *terrain, NoiseLoss loss, Point from,
                        int range_m, NoiseWanted *wanted, const void *context)
{
    Search search;
    begin_search(&search, flood, terrain, loss, from, range_m, NOWHERE);
    NoiseGoal nearest = {NOWHERE, search.limit_dm};
    for (Point at; point_is_somewhere(at = search_on(&search));) {
        int dm = carried_dm(&search, flood->loudness[cell_of(at)]);
        if (dm <= search.limit_dm && wanted(context, at)) {
            nearest = (NoiseGoal){at, dm};
            search.limit_dm = dm - 1;
        }
    }
    return nearest;
}

void noise_spread(Flood *flood, const Terrain *terrain, NoiseLoss loss, Point from, int range_m)
{
    Search search;
    begin_search(&search, flood, terrain, loss, from, range_m, NOWHERE);
    while (point_is_somewhere(search_on(&search)))
        continue;
}

bool noise_reached(const Flood *flood, Point at)
{
    return at.x >= 1 && at.y >= 1 && at.x <= MAX_MAP_SIDE && at.y <= MAX_MAP_SIDE &&
           flood->loudness[cell_of(at)] > flood->silence;
}

bool noise_may_leave_storey(const Terrain *terrain, NoiseLoss loss, Point from, int range_m)
{
    if (floor_toll_dm(terrain, loss) <= range_m * STRAIGHT_DM)
        return true;
    for (int i = 0; i < terrain->stairs_count; i++)
        if (within_m(from, terrain->stairs[i].a, range_m) ||
            within_m(from, terrain->stairs[i].b, range_m))
            return true;
    return false;
}

int noise_straight_way_dm(const Terrain *terrain, NoiseLoss loss, Point from, Point to)
{
    int length_dm = distance_walk_dm(from, to);
    Point last = from;
    for (int step = 1; step <= distance_steps(from, to); step++) {
        Point next = line_point(from, to, step);
        length_dm += toll_dm(terrain_tile(terrain, next), loss);
        if (next.x != last.x && next.y != last.y) {
            int one = toll_dm(terrain_tile(terrain, (Point){next.x, last.y}), loss);
            int other = toll_dm(terrain_tile(terrain, (Point){last.x, next.y}), loss);
            if (one + other > 0)
                length_dm += 2 * STRAIGHT_DM - DIAGONAL_DM + min_int(one, other);
        }
        last = next;
    }
    return length_dm;
}

typedef enum { CARRIES_NOT, CARRIES, CARRIES_PERHAPS } Verdict;

/* What can be told with no search. */
static Verdict carries_at_a_glance(const Terrain *terrain, NoiseLoss loss, Point from, int limit_dm,
                                   Point to)
{
    if (distance_walk_dm(from, to) > limit_dm)
        return via_storeys_at_least_dm(terrain, loss, from, to) > limit_dm ? CARRIES_NOT
                                                                           : CARRIES_PERHAPS;
    return noise_straight_way_dm(terrain, loss, from, to) <= limit_dm ? CARRIES : CARRIES_PERHAPS;
}

/* A search that is aimed at one listener is the quicker, until there are enough to share one. */
void noise_carry_to(Flood *flood, const Terrain *terrain, NoiseLoss loss, Point from, int range_m,
                    Listener *listeners, int count)
{
    enum { MOST_AIMED = 3 };
    int limit_dm = range_m * STRAIGHT_DM, doubtful = 0;
    bool aimed = true;
    for (Listener *it = listeners; it < listeners + count; it++) {
        Verdict verdict = carries_at_a_glance(terrain, loss, from, limit_dm, it->at);
        it->reached = verdict == CARRIES;
        if (verdict != CARRIES_PERHAPS)
            continue;
        aimed &= via_storeys_at_least_dm(terrain, loss, from, it->at) > limit_dm;
        Listener first_settled = listeners[doubtful];
        listeners[doubtful++] = *it;
        *it = first_settled;
    }
    aimed &= doubtful <= MOST_AIMED;

    Search search;
    for (Listener *it = listeners; it < listeners + doubtful; it++) {
        if (aimed || it == listeners)
            begin_search(&search, flood, terrain, loss, from, range_m, aimed ? it->at : NOWHERE);
        while (!noise_reached(flood, it->at) && point_is_somewhere(search_on(&search)))
            continue;
        it->reached = noise_reached(flood, it->at);
    }
}
