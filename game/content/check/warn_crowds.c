/* More people than their place will hold. Those who find it taken go to the nearest free tile, so a
 * few may gather round one marker. A crowd spills through the building, and in the end they stand
 * on each other. */
#include "game/content/check/check.h"
#include "game/terrain/blast.h"

typedef struct {
    const Ground *ground;
    int *marks, mark; /* a tile is marked while it holds the latest */
    bool *told;       /* for each PersonDef */
} Crowds;

static bool mark_tile(Crowds *crowds, Point at)
{
    int *mark = &crowds->marks[tile_index(crowds->ground->map, at)];
    bool fresh = *mark != crowds->mark;
    *mark = crowds->mark;
    return fresh;
}

static bool lies_within_marks(const Crowds *crowds, const Place *place)
{
    for (int i = 0; i < place->tile_count; i++)
        if (crowds->marks[tile_index(crowds->ground->map, place->tiles[i])] != crowds->mark)
            return false;
    return true;
}

/* The tiles to stand on in the place, and within so many steps of it. */
static int count_room(Crowds *crowds, const Place *place, int steps)
{
    const Terrain *terrain = crowds->ground->terrain;
    int count = 0;
    crowds->mark++;
    for (const Point *centre = place->tiles; centre < place->tiles + place->tile_count; centre++)
        for (Point at = {0, centre->y - steps}; at.y <= centre->y + steps; at.y++)
            for (at.x = centre->x - steps; at.x <= centre->x + steps; at.x++)
                count += !terrain_has(terrain, at, BLOCKS_WALK) &&
                         cloud_covers(terrain, *centre, 2 * steps, at) && mark_tile(crowds, at);
    return count;
}

static bool is_person(const Site *site)
{
    return KIND_BIT(site->kind) & ANY_PERSON && site_is_sound(site);
}

/* All who are put in a place, or in a part of it. */
typedef struct {
    int people, sections;
    bool near;
    bool members[MAX_MAP_PEOPLE];
} Crowd;

static Crowd crowd_in(Crowds *crowds, const Place *place)
{
    const Loader *loader = crowds->ground->loader;
    Crowd crowd = {0};
    crowds->mark++;
    for (int i = 0; i < place->tile_count; i++)
        mark_tile(crowds, place->tiles[i]);
    for (const Site *site = loader->sites; site < loader->sites + loader->site_count; site++) {
        const PersonDef *person = is_person(site) ? &loader->map->people[site->index] : NULL;
        if (!person || person->spawn_chance == 0 || crowds->told[site->index] ||
            !lies_within_marks(crowds, &site->at))
            continue;
        crowd.people += person->count_most;
        crowd.sections++;
        crowd.near |= site->at.near;
        crowd.members[site->index] = true;
    }
    return crowd;
}

static void warn_of_place(Crowds *crowds, const Site *site)
{
    const Place *place = &site->at;
    Crowd crowd = crowd_in(crowds, place);
    int room = count_room(crowds, place, crowd.near ? PLACE_NEAR_M : 1);
    if (crowd.people <= max_int(room, 1))
        return;
    const char *key = crowd.sections == 1 ? "count" : "at";
    WARN(crowds->ground->loader, key_origin(site->section, key),
         "%d people%s do not fit at '%s': it has %d tile%s, and room for %d with those around; put "
         "them 'at' a larger [room] or a marker that is drawn more often, or have fewer",
         crowd.people, crowd.sections == 1 ? "" : " of several sections", place->text,
         place->tile_count, place->tile_count == 1 ? "" : "s", room);
    for (int i = 0; i < MAX_MAP_PEOPLE; i++)
        crowds->told[i] |= crowd.members[i];
}

static bool take_standing_room(void *context, Point at)
{
    Crowds *crowds = context;
    return !terrain_has(crowds->ground->terrain, at, BLOCKS_WALK) && mark_tile(crowds, at);
}

static void warn_of_entrance(Crowds *crowds, const EntranceDef *entrance)
{
    Loader *loader = crowds->ground->loader;
    int officers = loader->map->bots + 1;
    crowds->mark++;
    int room = survey_flood(entrance->tiles, 1, false, take_standing_room, crowds, loader->flood);
    if (room < officers)
        WARN(loader, key_origin(loader->of[SECTION_MAP].sections[0], "bots"),
             "%d officers do not fit at the start at %d,%d, which is shut in with room for %d; "
             "draw more floor there, or have fewer 'bots'",
             officers, entrance->tiles[0].x, entrance->tiles[0].y, room);
}

void warn_of_crowds(const Ground *ground)
{
    Loader *loader = ground->loader;
    const MapDef *map = ground->map;
    if (map->person_count > MAX_MAP_PEOPLE)
        return;
    Crowds crowds = {.ground = ground,
                     .marks = LOADER_SCRATCH(loader, map->width * map->height, int),
                     .told = LOADER_SCRATCH(loader, MAX_MAP_PEOPLE, bool)};
    for (const Site *site = loader->sites; site < loader->sites + loader->site_count; site++)
        if (is_person(site) && site->at.tile_count < MAX_MAP_PEOPLE && !crowds.told[site->index])
            warn_of_place(&crowds, site);
    for (int i = 0; map->bots > 0 && i < map->entrance_count; i++)
        warn_of_entrance(&crowds, &map->entrances[i]);
}
