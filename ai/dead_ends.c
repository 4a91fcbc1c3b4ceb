#include "ai/dead_ends.h"

#include <string.h>

static bool has_floor(const DeadEnd *end, Point at)
{
    return end->floor[cell_of(at) / 64] >> cell_of(at) % 64 & 1;
}

static bool is_gate(const DeadEnd *end, const Terrain *terrain, Point at)
{
    if (terrain_has(terrain, at, IS_FIXED) || has_floor(end, at))
        return false;
    for (Dir dir = 0; dir < DIR_COUNT; dir++)
        if (has_floor(end, point_step(at, dir)))
            return true;
    return false;
}

/* FNV-1a. */
static uint64_t hash_gates(const DeadEnd *end, const Terrain *terrain)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (int word = 0; word < CELL_WORDS; word++)
        for (uint64_t bits = end->gates[word]; bits != 0; bits &= bits - 1)
            hash = (hash ^ (terrain->cells[64 * word + __builtin_ctzll(bits)] & CELL_TILE)) *
                   0x100000001b3U;
    return hash;
}

void dead_ends_keep(DeadEnds *all, const Terrain *terrain, TileKinds barred, WasReached *reached,
                    const void *search)
{
    DeadEnd *end = &all->ends[all->count++ % MAX_DEAD_ENDS];
    int last = cell_of((Point){terrain->width, terrain->height});
    memset(end, 0, sizeof *end);
    end->barred = barred;
    for (int cell = 0; cell <= last; cell++)
        end->floor[cell / 64] |= (uint64_t)reached(search, cell) << cell % 64;
    for (int cell = 0; cell <= last; cell++)
        end->gates[cell / 64] |= (uint64_t)is_gate(end, terrain, point_of(cell)) << cell % 64;
    end->gates_hash = hash_gates(end, terrain);
}

static bool leads_to(const DeadEnd *end, const Terrain *terrain, Point to, bool beside)
{
    for (Dir dir = 0; beside && dir < DIR_COUNT; dir++) {
        Point at = point_step(to, dir);
        if (has_floor(end, at) && within_reach(terrain, at, to))
            return true;
    }
    return has_floor(end, to);
}

bool dead_ends_forbid(const DeadEnds *all, const Terrain *terrain, TileKinds barred, Point from,
                      Point to, bool beside)
{
    for (int i = 0; i < min_int(all->count, MAX_DEAD_ENDS); i++) {
        const DeadEnd *end = &all->ends[i];
        if (end->barred == barred && has_floor(end, from) && !leads_to(end, terrain, to, beside) &&
            hash_gates(end, terrain) == end->gates_hash)
            return true;
    }
    return false;
}
