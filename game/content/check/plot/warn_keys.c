/* A key that lies behind its own door, or behind one whose key does. */
#include <string.h>

#include "game/content/check/check.h"
#include "game/content/check/plot/causes.h"

/* A man may bring it out. */
static bool can_be_had(const MapDef *map, const bool *reachable, int key)
{
    for (int i = 0; i < map->person_count; i++) {
        const PersonDef *def = &map->people[i];
        if (!(def->carries >> key & 1))
            continue;
        for (int stop = 0; stop < def->patrol.count; stop++)
            if (place_is_reachable(map, reachable, &def->patrol.places[stop], false))
                return true;
        return plot_may(def, VERB_SEND) || place_is_reachable(map, reachable, &def->at, false);
    }
    return place_is_reachable(map, reachable, &map->objects[key].at, true);
}

static bool stays_shut(const MapDef *map, const DoorDef *door, uint64_t keys)
{
    return door->key != NO_INDEX && !(keys >> door->key & 1) && door->locked_chance > 0 &&
           !plot_unlocks(map, door->at.tiles[0]);
}

/* Those to be had with these in hand, and no such door broken. */
static uint64_t keys_within_reach(Loader *loader, uint64_t keys)
{
    Arena arena = {0};
    MapDef walled = *loader->map;
    size_t area = (size_t)walled.width * (size_t)walled.height;
    uint8_t *tiles = memcpy(arena_alloc(&arena, area, 1), walled.tiles, area);
    walled.tiles = tiles;
    for (const DoorDef *door = walled.doors; door < walled.doors + walled.door_count; door++)
        for (int i = 0; stays_shut(loader->map, door, keys) && i < door->at.tile_count; i++)
            tiles[tile_index(&walled, door->at.tiles[i])] = TILE_WALL;

    const Marker *start = &loader->markers['@'];
    Regions regions = survey_regions(&walled, survey_officer_tiles(false), true, &arena);
    const bool *reachable = survey_reach(&regions, start->tiles, start->tile_count, &arena);
    for (int i = 0; i < walled.object_count; i++)
        if (walled.objects[i].kind == OBJECT_KEY && can_be_had(&walled, reachable, i))
            keys |= UINT64_C(1) << i;
    arena_free(&arena);
    return keys;
}

void warn_of_keys(const Ground *ground)
{
    Loader *loader = ground->loader;
    const MapDef *map = ground->map;
    uint64_t wanted = 0, held = 0;
    for (const DoorDef *door = map->doors; door < map->doors + map->door_count; door++)
        wanted |= door->key == NO_INDEX ? 0 : UINT64_C(1) << door->key;
    if (wanted == 0 || !kinds_are_sound(loader, ANY_SITE | KIND_BIT(SECTION_WHEN)))
        return;
    for (uint64_t before = ~held; held != before && (wanted & ~held);)
        held = keys_within_reach(loader, before = held);

    /* One that is out of reach with every door open has a warning of its own. */
    for (const DoorDef *door = map->doors; door < map->doors + map->door_count; door++)
        if (stays_shut(map, door, held) && can_be_had(map, ground->reachable, door->key))
            WARN(loader, key_origin(loader->of[SECTION_DOOR].sections[door - map->doors], "key"),
                 "the key '%s' is behind its own door, or one whose key is, so '%s' can only be "
                 "breached; move the key, or have someone outside carry it",
                 map->objects[door->key].name, door->name);
}
