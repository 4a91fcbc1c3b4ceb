/* Places that a suspect is sent to and cannot get to. He has every key, but breaks no window or
 * wall. The map is divided into regions once, so the cost does not grow with the suspects. */
#include "game/content/check/check.h"
#include "game/terrain/sight.h"

/* A place cut down to one tile for each region that it has. */
typedef struct Sample {
    const Point *whole;
    Place place;
    struct Sample *next;
} Sample;

typedef struct {
    const Ground *ground;
    Regions regions;
    int *marks, mark; /* a region is marked while it holds the latest */
    Sample *samples;
} Routes;

static Place sample_of(Routes *routes, const Place *place)
{
    enum { FEW_TILES = 8 };
    if (place->tile_count <= FEW_TILES)
        return *place;
    for (const Sample *sample = routes->samples; sample; sample = sample->next)
        if (sample->whole == place->tiles)
            return sample->place;
    Loader *loader = routes->ground->loader;
    Point *tiles = LOADER_SCRATCH(loader, place->tile_count, Point);
    Sample *sample = LOADER_SCRATCH(loader, 1, Sample);
    *sample = (Sample){place->tiles, {.tiles = tiles}, routes->samples};
    routes->samples = sample;
    routes->mark++;
    for (int i = 0; i < place->tile_count; i++) {
        int *mark = &routes->marks[region_at(&routes->regions, place->tiles[i])];
        if (*mark != routes->mark)
            tiles[sample->place.tile_count++] = place->tiles[i];
        *mark = routes->mark;
    }
    return sample->place;
}

/* The region of a tile's neighbour that has it within reach, or NO_REGION. */
static int region_beside(const Routes *routes, Point at, int dir)
{
    Point next = point_step(at, (Dir)dir);
    return within_reach(routes->ground->terrain, at, next) ? region_at(&routes->regions, next)
                                                           : NO_REGION;
}

static void mark_goal(Routes *routes, const Place *goal, bool beside)
{
    Place sample = sample_of(routes, goal);
    routes->mark++;
    for (const Point *at = sample.tiles; at < sample.tiles + sample.tile_count; at++) {
        routes->marks[region_at(&routes->regions, *at)] = routes->mark;
        for (int dir = 0; beside && dir < DIR_COUNT; dir++)
            routes->marks[region_beside(routes, *at, dir)] = routes->mark;
    }
    routes->marks[NO_REGION] = 0;
}

/* Someone put near what stands on low cover may be on any side of it. */
static bool is_in_marked_region(const Routes *routes, Point at)
{
    int region = region_at(&routes->regions, at);
    for (int dir = 0; region == NO_REGION && dir < DIR_COUNT; dir++)
        if (routes->marks[region_beside(routes, at, dir)] == routes->mark)
            return true;
    return routes->marks[region] == routes->mark;
}

/* A tile that he may start on, from which no tile of the goal can be got to; or NOWHERE. */
static Point find_cut_off(Routes *routes, const PersonDef *suspect, const Place *goal, bool beside)
{
    Place starts = sample_of(routes, &suspect->at);
    mark_goal(routes, goal, beside);
    for (int i = 0; i < starts.tile_count; i++)
        if (!is_in_marked_region(routes, starts.tiles[i]))
            return starts.tiles[i];
    return NOWHERE;
}

static void warn_of_goal(const Routes *routes, const Site *site, const char *key, const char *goal,
                         const char *what_for, Point from)
{
    if (point_is_somewhere(from))
        WARN(routes->ground->loader, key_origin(site->section, key),
             "'%s' cannot reach '%s'%s, from %d,%d: he passes no wall, window or low cover; draw "
             "a door, or move one of them",
             site->section->name, goal, what_for, from.x, from.y);
}

/* He makes for any tile of a marker, so each counts. A room may well have floor behind a counter.
 */
static void warn_of_stop(Routes *routes, const Site *site, const PersonDef *suspect,
                         const Place *stop)
{
    Place sample = sample_of(routes, stop);
    Point from = find_cut_off(routes, suspect, stop, true);
    char what_for[64] = " on his patrol";
    for (int i = 0; stop->kind == PLACE_TILES && i < sample.tile_count && !point_is_somewhere(from);
         i++) {
        const Point *at = &sample.tiles[i];
        from = find_cut_off(routes, suspect, &(Place){.tiles = at, .tile_count = 1}, true);
        text_format(what_for, sizeof what_for, " at %d,%d on his patrol", at->x, at->y);
    }
    warn_of_goal(routes, site, "patrol", stop->text, what_for, from);
}

/* He works an object from beside it, but must stand on its anchor. */
static void warn_of_object(Routes *routes, const Site *site, const PersonDef *suspect)
{
    const ObjectDef *object = &routes->ground->map->objects[suspect->object];
    bool anchored = object->anchor.kind != PLACE_NONE && object->anchor.tiles != object->at.tiles;
    warn_of_goal(
        routes, site, "object", anchored ? object->anchor.text : object->name,
        anchored ? ", the anchor of his object" : ", his object",
        find_cut_off(routes, suspect, anchored ? &object->anchor : &object->at, !anchored));
}

/* In a place too large to go through, she is given the benefit of the doubt. */
static bool may_see(const Ground *ground, Point from, const Place *place)
{
    enum { MOST_TILES = 256 };
    for (int i = 0; i < min_int(place->tile_count, MOST_TILES); i++)
        if (sees_at_first(ground, eye_all_round(from), place->tiles[i]))
            return true;
    return place->tile_count > MOST_TILES;
}

/* He can shoot her through glass, or across a counter. */
static void warn_of_hostages(Routes *routes, const Site *site, const PersonDef *suspect)
{
    for (int i = 0; i < suspect->hostages.count; i++) {
        const Place *hostage = &suspect->hostages.places[i];
        Point from = find_cut_off(routes, suspect, hostage, true);
        if (point_is_somewhere(from) && !may_see(routes->ground, from, hostage))
            warn_of_goal(routes, site, "hostages", hostage->text, ", his hostage, or see her",
                         from);
    }
}

static void warn_of_sending(Routes *routes, const PlotStep *step)
{
    const MapDef *map = routes->ground->map;
    for (int i = 0; i < map->person_count; i++) {
        Point from = people_include_section(map, step->with.people, i)
                         ? find_cut_off(routes, &map->people[i], &step->with.place, true)
                         : NOWHERE;
        if (point_is_somewhere(from)) {
            WARN(routes->ground->loader, step->origin,
                 "'%s' cannot reach '%s' from %d,%d: he passes no wall, window or low cover",
                 map->people[i].name, step->with.place.text, from.x, from.y);
            return;
        }
    }
}

void warn_of_routes(const Ground *ground)
{
    Loader *loader = ground->loader;
    Routes routes = {
        .ground = ground,
        .regions = survey_regions(ground->map, survey_suspect_tiles(), true, &loader->scratch)};
    routes.marks = LOADER_SCRATCH(loader, routes.regions.count + 1, int);
    for (const Site *site = loader->sites; site < loader->sites + loader->site_count; site++) {
        if (site->kind != SECTION_SUSPECT || !site_is_sound(site))
            continue;
        const PersonDef *suspect = &ground->map->people[site->index];
        for (int i = 0; i < suspect->patrol.count; i++)
            warn_of_stop(&routes, site, suspect, &suspect->patrol.places[i]);
        warn_of_hostages(&routes, site, suspect);
        if (suspect->object != NO_INDEX &&
            !loader->of[SECTION_OBJECT].sections[suspect->object]->faulty)
            warn_of_object(&routes, site, suspect);
    }
    FOR_EACH_PLOT_STEP (when, step, &ground->map->plot)
        if (step->verb == VERB_SEND)
            warn_of_sending(&routes, step);
}
