/* What is legal in a map but surely unmeant: in its drawing, where things stand, and its
 * objectives.
 */
#include "game/content/check/check.h"
#include "game/terrain/sight.h"

bool place_is_reachable(const MapDef *map, const bool *reachable, const Place *place, bool beside)
{
    for (int i = 0; i < place->tile_count; i++) {
        if (reachable[tile_index(map, place->tiles[i])])
            return true;
        for (int dir = 0; beside && dir < DIR_COUNT; dir++) {
            Point next = point_step(place->tiles[i], (Dir)dir);
            if (map_contains(map, next) && reachable[tile_index(map, next)] &&
                (!dir_is_diagonal((Dir)dir) ||
                 tile_has(map_tile(map, place->tiles[i]), IS_FURNITURE)))
                return true;
        }
    }
    return false;
}

static bool is_gap(const MapDef *map, Point at)
{
    for (int dir = 0; tile_is_drawn_floor(map_tile(map, at)) && dir < DIR_COUNT; dir += 2)
        if (map_tile(map, point_step(at, (Dir)dir)) == TILE_OUTSIDE)
            return true;
    return false;
}

typedef struct {
    const MapDef *map;
    bool *told;
} Gaps;

static bool take_gap(void *context, Point at)
{
    const Gaps *gaps = context;
    if (!is_gap(gaps->map, at) || gaps->told[tile_index(gaps->map, at)])
        return false;
    return gaps->told[tile_index(gaps->map, at)] = true;
}

static void warn_of_gaps(Loader *loader)
{
    const MapDef *map = loader->map;
    Gaps gaps = {map, LOADER_SCRATCH(loader, map->width * map->height, bool)};
    for (Point at = {1, 1}; at.y <= map->height; at.y++)
        for (at.x = 1; at.x <= map->width; at.x++)
            if (survey_flood(&at, 1, true, take_gap, &gaps, loader->flood) > 0)
                WARN(loader, tile_origin(loader, at),
                     "a gap in the outer wall: the floor at %d,%d touches the outside", at.x, at.y);
}

static void warn_of_markers(Loader *loader)
{
    unsigned naming = ANY_SITE | KIND_BIT(SECTION_OBJECTIVE) | KIND_BIT(SECTION_HINT) |
                      KIND_BIT(SECTION_PLAN) | KIND_BIT(SECTION_FURNITURE) |
                      KIND_BIT(SECTION_LAMP) | KIND_BIT(SECTION_STOREY) | KIND_BIT(SECTION_WHEN);
    if (!kinds_are_sound(loader, naming))
        return;
    for (int symbol = 0; symbol < MARKER_COUNT; symbol++) {
        const Marker *marker = &loader->markers[symbol];
        if (marker->tiles && !marker->used && symbol != '@' && symbol != '_')
            WARN(loader, tile_origin(loader, marker->tiles[0]),
                 "the marker '%c' is unused: no section names it", symbol);
    }
}

bool sees_at_first(const Ground *ground, Eye eye, Point at)
{
    return sight_sees(ground->terrain, eye, at) &&
           sight_makes_out(
               eye, at, light_fixed(&ground->map->lights, &(LightState){0}, ground->terrain, at));
}

static bool sees_a_start(const Ground *ground, Eye eye)
{
    const MapDef *map = ground->map;
    enum { STARTS_IN_USE = 8 };
    for (const EntranceDef *it = map->entrances; it < map->entrances + map->entrance_count; it++)
        for (int i = 0; i < min_int(it->tile_count, STARTS_IN_USE); i++)
            if (sees_at_first(ground, eye, it->tiles[i]))
                return true;
    return false;
}

/* Many may share one large room, which is gone through once for each way that they face. */
static bool stands_like_an_earlier(const Ground *ground, const Site *site)
{
    const PersonDef *people = ground->map->people;
    for (const Site *other = ground->loader->sites; other < site; other++)
        if (other->kind == SECTION_SUSPECT && site_is_sound(other) &&
            other->at.tiles == site->at.tiles && !plot_may(&people[other->index], VERB_SPAWN) &&
            people[other->index].facing == people[site->index].facing)
            return true;
    return false;
}

static void warn_of_view(const Ground *ground, const Site *site)
{
    const PersonDef *suspect = &ground->map->people[site->index];
    for (int i = 0; !plot_may(suspect, VERB_SPAWN) && i < suspect->at.tile_count; i++) {
        Point at = suspect->at.tiles[i];
        if (sees_a_start(ground, eye_facing(at, suspect->facing))) {
            WARN(ground->loader, key_origin(site->section, "at"),
                 "'%s' sees the start from %d,%d, facing %s, before anyone has moved",
                 suspect->name, at.x, at.y, DIR_NAMES[suspect->facing]);
            return;
        }
    }
}

static void warn_of_unreachable(const Ground *ground, const Site *site)
{
    bool beside = site->at.near || !(KIND_BIT(site->kind) & ANY_PERSON);
    for (int i = 0; i < site->at.tile_count; i++) {
        const Point *tile = &site->at.tiles[i];
        if (!place_is_reachable(ground->map, ground->reachable,
                                &(Place){.tiles = tile, .tile_count = 1}, beside)) {
            WARN(ground->loader, key_origin(site->section, "at"),
                 "the %s '%s' cannot be reached at %d,%d from any start",
                 SECTION_SPECS[site->kind].word, site->section->name, tile->x, tile->y);
            return;
        }
    }
}

static void warn_of_door(Loader *loader, const Site *site)
{
    int solid_sides = 0;
    for (int dir = 0; dir < DIR_COUNT; dir += 2) {
        Tile tile = map_tile(loader->map, point_step(site->at.tiles[0], (Dir)dir));
        solid_sides += !tile_is_drawn_floor(tile) && !tile_has(tile, IS_FURNITURE);
    }
    if (solid_sides < 2)
        WARN(loader, key_origin(site->section, "at"), "the door '%s' does not stand in a wall",
             site->section->name);
}

static void warn_of_site(const Ground *ground, const Site *site)
{
    int room = map_room(ground->map, site->at.tiles[0]);
    if (site->kind == SECTION_SUSPECT && !stands_like_an_earlier(ground, site))
        warn_of_view(ground, site);
    if (site->kind == SECTION_DOOR)
        warn_of_door(ground->loader, site);
    else if (site->kind == SECTION_ROOM && room != site->index)
        WARN(ground->loader, key_origin(site->section, "at"),
             "'%s' is the same room as '%s': no door or wall parts them", site->section->name,
             ground->map->rooms[room].name);
    else if (site->kind != SECTION_ROOM && site->kind != SECTION_STAIRS &&
             section_entry(site->section, "at"))
        warn_of_unreachable(ground, site);
}

static void warn_of_exit(const Ground *ground, const Regions *regions)
{
    Loader *loader = ground->loader;
    const MapDef *map = ground->map;
    const Marker *exit = &loader->markers['_'];
    if (!exit->tiles)
        return;
    if (!place_is_reachable(map, ground->reachable,
                            &(Place){.tiles = exit->tiles, .tile_count = exit->tile_count},
                            false)) {
        WARN(loader, tile_origin(loader, exit->tiles[0]),
             "the extraction zone cannot be reached from any start");
        return;
    }
    const bool *way_out = survey_reach(regions, exit->tiles, exit->tile_count, &loader->scratch);
    for (const PersonDef *person = map->people; person < map->people + map->person_count; person++)
        if (person->role == ROLE_HOSTAGE &&
            place_is_reachable(map, ground->reachable, &person->at, false) &&
            !place_is_reachable(map, way_out, &person->at, false))
            WARN(loader, person->origin, "the extraction zone cannot be reached from '%s'",
                 person->name);
}

static int count_objects(const MapDef *map, ObjectKind kind)
{
    int count = 0;
    for (int i = 0; i < map->object_count; i++)
        count += map->objects[i].kind == kind;
    return count;
}

static void warn_of_objective(const Ground *ground, const ObjectiveDef *objective)
{
    Loader *loader = ground->loader;
    const MapDef *map = loader->map;
    int suspects = loader->of[SECTION_SUSPECT].count;
    const int subjects[OBJECTIVE_KIND_COUNT] = {
        [OBJECTIVE_RESCUE] = loader->of[SECTION_HOSTAGE].count,
        [OBJECTIVE_ARREST] = suspects,
        [OBJECTIVE_CLEAR] = suspects,
        [OBJECTIVE_DISARM] = count_objects(map, OBJECT_BOMB),
        [OBJECTIVE_EVIDENCE] = count_objects(map, OBJECT_EVIDENCE),
        [OBJECTIVE_STEALTH] = suspects,
        [OBJECTIVE_PLOT] = 1};
    if (objective->targets.count == 0 && subjects[objective->kind] == 0 &&
        kinds_are_sound(loader, KIND_BIT(SECTION_OBJECT)))
        WARN(loader, objective->origin, "the map holds nothing for the %s objective '%s'",
             OBJECTIVE_KIND_NAMES[objective->kind], objective->name);
    for (int i = 0; objective->kind == OBJECTIVE_REACH && i < objective->targets.count; i++)
        if (!place_is_reachable(map, ground->reachable, &objective->targets.places[i], false))
            WARN(loader, objective->origin, "the target '%s' cannot be reached from any start",
                 objective->targets.places[i].text);
    for (int i = 0; objective->kind == OBJECTIVE_RESCUE && i < objective->targets.count; i++) {
        const Place *target = &objective->targets.places[i];
        if (target->kind == PLACE_PERSON && map->people[target->index].staff != STAFF_NO)
            WARN(loader, objective->origin,
                 "the target '%s' is one of the staff, who are never led", target->text);
    }
}

static bool may_carry_charge(const Content *content)
{
    for (int i = 1; i < content->item_count; i++)
        if (content->items[i].kind == ITEM_CHARGE && content->map.allowed[i] > 0)
            return true;
    return false;
}

static void warn_of_ground(Loader *loader)
{
    const MapDef *map = loader->map;
    const Marker *start = &loader->markers['@'];
    Terrain *terrain = LOADER_SCRATCH(loader, 1, Terrain);
    terrain_from_map(terrain, map);
    TileKinds passable = survey_officer_tiles(may_carry_charge(loader->content));
    Regions regions = survey_regions(map, passable, true, &loader->scratch);
    Ground ground = {loader, map, terrain,
                     survey_reach(&regions, start->tiles, start->tile_count, &loader->scratch)};

    for (int i = 0; i < loader->site_count; i++)
        if (site_is_sound(&loader->sites[i]))
            warn_of_site(&ground, &loader->sites[i]);
    warn_of_exit(&ground, &regions);
    for (int i = 0; i < map->objective_count; i++)
        if (!loader->of[SECTION_OBJECTIVE].sections[i]->faulty)
            warn_of_objective(&ground, &map->objectives[i]);
    warn_of_routes(&ground);
    warn_of_crowds(&ground);
    warn_of_storeys(&ground);
    warn_of_lights(&ground);
    warn_of_keys(&ground);
    warn_of_plans(&ground);
}

void warn_of_map(Loader *loader)
{
    if (!loader->tiles || loader->of[SECTION_LAYOUT].sections[0]->faulty)
        return;
    warn_of_gaps(loader);
    warn_of_markers(loader);
    if (kinds_are_sound(loader, KIND_BIT(SECTION_DOOR) | KIND_BIT(SECTION_STAIRS) |
                                    KIND_BIT(SECTION_MAP) | KIND_BIT(SECTION_ITEM) |
                                    KIND_BIT(SECTION_FURNITURE)))
        warn_of_ground(loader);
}
