/* Storeys that are drawn so close that noise passes from one to the other through the drawing. Two
 * parts of a map are taken for storeys when stairs join them and nothing else does. */
#include "game/content/check/check.h"

typedef struct {
    const Ground *ground;
    Regions storeys;
    Regions blocks; /* what the solid outside parts, and so no noise leaves */
    Terrain *terrain;
    Flood *flood;
    int listening; /* a storey */
} Storeys;

typedef struct {
    Point from;
    int way_dm;
} Leak;

static int loudest_noise_m(const Content *content)
{
    const Tuning *tuning = &content->tuning;
    int loudest = max_int(tuning->noise_shout, max_int(tuning->noise_alarm, tuning->noise_bomb));
    for (int i = 1; i < content->item_count; i++)
        loudest = max_int(loudest, content->items[i].noise_m);
    return loudest;
}

static bool is_floor_of(const Storeys *storeys, int storey, Point at)
{
    return region_at(&storeys->storeys, at) == storey &&
           tile_is_drawn_floor(map_tile(storeys->ground->map, at));
}

static bool is_listening(const void *context, Point at)
{
    const Storeys *storeys = context;
    return is_floor_of(storeys, storeys->listening, at);
}

/* With no stairs, and with the storey's own floor silenced: the shortest way out of it never comes
 * back in, and so only its edge is searched from. */
static void isolate(const Storeys *storeys, int storey)
{
    const MapDef *map = storeys->ground->map;
    terrain_init(storeys->terrain, map->width, map->height, map->tiles);
    for (Point at = {1, 1}; at.y <= map->height; at.y++)
        for (at.x = 1; at.x <= map->width; at.x++)
            if (is_floor_of(storeys, storey, at))
                terrain_set(storeys->terrain, at, TILE_OUTSIDE);
}

static Leak find_worst_leak(const Storeys *storeys, int storey)
{
    const MapDef *map = storeys->ground->map;
    const Content *content = storeys->ground->loader->content;
    Leak worst = {NOWHERE, (loudest_noise_m(content) + 1) * STRAIGHT_DM};
    isolate(storeys, storey);
    for (Point at = {1, 1}; at.y <= map->height; at.y++)
        for (at.x = 1; at.x <= map->width; at.x++) {
            if (!is_floor_of(storeys, storey, at))
                continue;
            NoiseGoal listener =
                noise_nearest(storeys->flood, storeys->terrain, noise_loss(&content->tuning), at,
                              (worst.way_dm - 1) / STRAIGHT_DM, is_listening, storeys);
            if (point_is_somewhere(listener.at))
                worst = (Leak){at, listener.carried_dm};
        }
    return worst;
}

static bool joins(const Storeys *storeys, const StairsDef *stairs, int one, int other)
{
    int first = region_at(&storeys->storeys, stairs->ends[0]);
    int second = region_at(&storeys->storeys, stairs->ends[1]);
    return (first == one && second == other) || (first == other && second == one);
}

static void warn_of_stairs(Storeys *storeys, const StairsDef *stairs)
{
    Loader *loader = storeys->ground->loader;
    int from = region_at(&storeys->storeys, stairs->ends[0]);
    storeys->listening = region_at(&storeys->storeys, stairs->ends[1]);
    if (from == storeys->listening || region_at(&storeys->blocks, stairs->ends[0]) !=
                                          region_at(&storeys->blocks, stairs->ends[1]))
        return;
    for (const StairsDef *earlier = loader->map->stairs; earlier < stairs; earlier++)
        if (joins(storeys, earlier, from, storeys->listening))
            return;
    Leak leak = find_worst_leak(storeys, from);
    if (point_is_somewhere(leak.from))
        WARN(loader, tile_origin(loader, leak.from),
             "the storeys that '%s' joins are drawn so close that a noise of %d m at %d,%d passes "
             "between them through the wall; leave a column or row of spaces between them",
             stairs->name, (leak.way_dm + STRAIGHT_DM - 1) / STRAIGHT_DM, leak.from.x, leak.from.y);
}

void warn_of_storeys(const Ground *ground)
{
    Loader *loader = ground->loader;
    const MapDef *map = ground->map;
    if (map->stairs_count == 0 ||
        !kinds_are_sound(loader, KIND_BIT(SECTION_TUNING) | KIND_BIT(SECTION_ITEM)))
        return;
    TileKinds solid = 1U << TILE_OUTSIDE | 1U << TILE_WALL;
    Storeys storeys = {.ground = ground,
                       .storeys = survey_regions(map, ~solid, false, &loader->scratch),
                       .blocks =
                           survey_regions(map, ~(1U << TILE_OUTSIDE), false, &loader->scratch),
                       .terrain = LOADER_SCRATCH(loader, 1, Terrain),
                       .flood = LOADER_SCRATCH(loader, 1, Flood)};
    for (int i = 0; i < map->stairs_count; i++)
        warn_of_stairs(&storeys, &map->stairs[i]);
}
