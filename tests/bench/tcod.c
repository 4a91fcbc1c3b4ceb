#include "tests/bench/tcod.h"

#include "game/base/memory.h"

#ifdef HAVE_LIBTCOD

#include <libtcod/fov.h>
#include <libtcod/path.h>

struct Tcod {
    TCOD_Map *map;
    TCOD_path_t path;
};

Tcod *tcod_open(const Terrain *terrain)
{
    Tcod *tcod = memory_alloc(1, sizeof *tcod);
    tcod->map = TCOD_map_new(terrain->width, terrain->height);
    for (Point at = {.y = 1}; at.y <= terrain->height; at.y++)
        for (at.x = 1; at.x <= terrain->width; at.x++)
            TCOD_map_set_properties(
                tcod->map, at.x - 1, at.y - 1, !terrain_has(terrain, at, BLOCKS_SIGHT),
                !terrain_has(terrain, at, BLOCKS_WALK) || terrain_has(terrain, at, IS_DOOR));
    tcod->path = TCOD_path_new_using_map(tcod->map, (float)DIAGONAL_DM / STRAIGHT_DM);
    return tcod;
}

void tcod_close(Tcod *tcod)
{
    TCOD_path_delete(tcod->path);
    TCOD_map_delete(tcod->map);
    free(tcod);
}

void tcod_look(Tcod *tcod, Point from, int radius)
{
    if (TCOD_map_compute_fov(tcod->map, from.x - 1, from.y - 1, radius, true,
                             FOV_SYMMETRIC_SHADOWCAST) < 0)
        abort();
}

bool tcod_find_path(Tcod *tcod, Point from, Point to)
{
    return TCOD_path_compute(tcod->path, from.x - 1, from.y - 1, to.x - 1, to.y - 1);
}

#else

/* With no Tcod to be had, nothing can call the other three. */
Tcod *tcod_open(const Terrain *terrain)
{
    (void)terrain;
    return NULL;
}

void tcod_close(Tcod *tcod)
{
    (void)tcod;
    abort();
}

void tcod_look(Tcod *tcod, Point from, int radius)
{
    (void)tcod, (void)from, (void)radius;
    abort();
}

bool tcod_find_path(Tcod *tcod, Point from, Point to)
{
    (void)tcod, (void)from, (void)to;
    abort();
}

#endif
