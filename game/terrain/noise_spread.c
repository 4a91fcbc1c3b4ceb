#include "game/terrain/noise_spread.h"

#include <string.h>

enum { LOUDEST_M = 200, NO_ENTRY = -1, SILENCED_DM = 10000 };

/* Dijkstra's search with a bucket for each decimetre. Given a listener, it skips whatever could no
 * longer reach him, and stops when he is reached. */
typedef struct {
    Flood *flood;
    const Terrain *terrain;
    int toll_dm[TILE_COUNT];
    int limit_dm;
    Point aim; /* the listener, when his distance bounds what is left of the way; else NOWHERE */
    int queued, rank;
    int32_t buckets[LOUDEST_M * STRAIGHT_DM + 1];
} Search;

static int toll_dm(Tile tile, NoiseLoss loss)
{
    if (tile == TILE_OUTSIDE)
        return SILENCED_DM;
    if (tile == TILE_WALL || tile == TILE_WEAK_WALL)
        return loss.wall_m * STRAIGHT_DM;
    return tile_has(tile, BLOCKS_THINGS) ? loss.door_m * STRAIGHT_DM : 0;
}

static int rank_of(const Search *search, Point at, int length_dm)
{
    return length_dm + (point_is_somewhere(search->aim) ? distance_walk_dm(at, search->aim) : 0);
}

static void reach(Search *search, Point at, int length_dm)
{
    Flood *flood = search->flood;
    int cell = cell_of(at);
    if (flood->cells[cell].round == flood->round && flood->cells[cell].length_dm <= length_dm)
        return;
    int rank = rank_of(search, at, length_dm);
    if (rank > search->limit_dm || search->queued == GRID_CELLS)
        return;
    flood->cells[cell].round = flood->round;
    flood->cells[cell].length_dm = (uint16_t)length_dm;
    flood->queue[search->queued].cell = cell;
    flood->queue[search->queued].next = search->buckets[rank];
    search->buckets[rank] = search->queued++;
}

static void expand(Search *search, Point at, int length_dm)
{
    const uint8_t *cell = &search->terrain->cells[cell_of(at)];
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir++) {
        Point offset = DIR_OFFSETS[dir];
        int step_dm = search->toll_dm[cell[cell_of(offset)] & CELL_TILE];
        if (!dir_is_diagonal(dir))
            reach(search, point_step(at, dir), length_dm + step_dm + STRAIGHT_DM);
        else if (search->toll_dm[cell[offset.x] & CELL_TILE] == 0 &&
                 search->toll_dm[cell[offset.y * GRID_SIDE] & CELL_TILE] == 0)
            reach(search, point_step(at, dir), length_dm + step_dm + DIAGONAL_DM);
    }
    if ((*cell & CELL_TILE) == TILE_STAIRS) {
        Point other_end = terrain_stairs_from(search->terrain, at);
        if (point_is_somewhere(other_end))
            reach(search, other_end, length_dm + STRAIGHT_DM);
    }
}

static void begin_round(Flood *flood)
{
    if (++flood->round == 0) {
        memset(flood->cells, 0, sizeof flood->cells);
        flood->round = 1;
    }
}

/* Only the buckets in range are cleared, for they are many. */
static void begin_search(Search *search, Flood *flood, const Terrain *terrain, NoiseLoss loss,
                         Point from, int range_m, Point listener)
{
    search->flood = flood;
    search->terrain = terrain;
    search->limit_dm = clamp_int(range_m, 0, LOUDEST_M) * STRAIGHT_DM;
    search->aim = noise_may_take_stairs(terrain, from, range_m) ? NOWHERE : listener;
    search->queued = search->rank = 0;
    for (Tile tile = TILE_OUTSIDE; tile < TILE_COUNT; tile++)
        search->toll_dm[tile] = toll_dm(tile, loss);
    memset(search->buckets, NO_ENTRY, (size_t)(search->limit_dm + 1) * sizeof search->buckets[0]);

    begin_round(flood);
    if (terrain_contains(terrain, from))
        reach(search, from, 0);
}

/* Spreads on from the nearest tile that it has yet to spread from, and returns that; or NOWHERE. */
static Point search_on(Search *search)
{
    Flood *flood = search->flood;
    for (; search->rank <= search->limit_dm; search->rank++)
        for (int32_t *bucket = &search->buckets[search->rank]; *bucket != NO_ENTRY;) {
            int cell = flood->queue[*bucket].cell, length_dm = flood->cells[cell].length_dm;
            Point at = point_of(cell);
            *bucket = flood->queue[*bucket].next;
            if (rank_of(search, at, length_dm) == search->rank) {
                expand(search, at, length_dm);
                return at;
            }
        }
    return NOWHERE;
}

static void search_from(Flood *flood, const Terrain *terrain, NoiseLoss loss, Point from,
                        int range_m, Point listener)
{
    Search search;
    begin_search(&search, flood, terrain, loss, from, range_m, listener);
    while (!noise_reached(flood, listener) && point_is_somewhere(search_on(&search)))
        continue;
}

int noise_nearest_dm(Flood *flood, const Terrain *terrain, NoiseLoss loss, Point from, int range_m,
                     NoiseWanted *wanted, const void *context)
{
    Search search;
    begin_search(&search, flood, terrain, loss, from, range_m, NOWHERE);
    for (Point at; point_is_somewhere(at = search_on(&search));)
        if (wanted(context, at))
            return search.rank;
    return NOISE_FALLS_SHORT;
}

void noise_spread(Flood *flood, const Terrain *terrain, NoiseLoss loss, Point from, int range_m)
{
    search_from(flood, terrain, loss, from, range_m, NOWHERE);
}

bool noise_reached(const Flood *flood, Point at)
{
    return at.x >= 1 && at.y >= 1 && at.x <= MAX_MAP_SIDE && at.y <= MAX_MAP_SIDE &&
           flood->round != 0 && flood->cells[cell_of(at)].round == flood->round;
}

bool noise_may_take_stairs(const Terrain *terrain, Point from, int range_m)
{
    for (int i = 0; i < terrain->stairs_count; i++)
        if (within_m(from, terrain->stairs[i].a, range_m) ||
            within_m(from, terrain->stairs[i].b, range_m))
            return true;
    return false;
}

/* The length of the straight way, through whatever is on it: no shortest way is longer. */
static int straight_way_dm(const Terrain *terrain, NoiseLoss loss, Point from, Point to)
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

static int via_stairs_at_least_dm(const Terrain *terrain, Point from, Point to)
{
    int up = SILENCED_DM, down = SILENCED_DM;
    for (const StairLink *s = terrain->stairs; s < terrain->stairs + terrain->stairs_count; s++) {
        up = min_int(up, min_int(distance_walk_dm(from, s->a), distance_walk_dm(from, s->b)));
        down = min_int(down, min_int(distance_walk_dm(to, s->a), distance_walk_dm(to, s->b)));
    }
    return up + STRAIGHT_DM + down;
}

bool noise_carries(Flood *flood, const Terrain *terrain, NoiseLoss loss, Point from, int range_m,
                   Point listener)
{
    int limit_dm = range_m * STRAIGHT_DM;
    if (distance_walk_dm(from, listener) > limit_dm) {
        if (via_stairs_at_least_dm(terrain, from, listener) > limit_dm)
            return false;
    } else if (straight_way_dm(terrain, loss, from, listener) <= limit_dm) {
        return true;
    }
    search_from(flood, terrain, loss, from, range_m, listener);
    return noise_reached(flood, listener);
}
