/* What is legal in a map but surely unmeant: in its drawing, its people and its objectives. */
#include <stdlib.h>

#include "game/content/load/loader.h"
#include "game/terrain/sight.h"

#define WARN(loader, ...) diagnostics_warn((loader)->reading.problems, __VA_ARGS__)

bool place_is_reachable(const MapDef *map, const bool *reachable, const Place *place, bool beside)
{
    for (int i = 0; i < place->tile_count; i++) {
        if (reachable[tile_index(map, place->tiles[i])])
            return true;
        for (int dir = 0; beside && dir < DIR_COUNT; dir++) {
            Point next = point_step(place->tiles[i], (Dir)dir);
            if (map_contains(map, next) && reachable[tile_index(map, next)] &&
                (!dir_is_diagonal((Dir)dir) || map_tile(map, place->tiles[i]) == TILE_COVER))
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

static void warn_of_drawing(Loader *loader)
{
    const MapDef *map = loader->map;
    Gaps gaps = {map, LOADER_SCRATCH(loader, map->width * map->height, bool)};
    for (Point at = {1, 1}; at.y <= map->height; at.y++)
        for (at.x = 1; at.x <= map->width; at.x++)
            if (survey_flood(&at, 1, true, take_gap, &gaps, loader->flood) > 0)
                WARN(loader, tile_origin(loader, at),
                     "a gap in the outer wall: the floor at %d,%d touches the outside", at.x, at.y);
    for (int symbol = 0; symbol < MARKER_COUNT; symbol++) {
        const Marker *marker = &loader->markers[symbol];
        if (marker->tiles && !marker->used && symbol != '@' && symbol != '_')
            WARN(loader, tile_origin(loader, marker->tiles[0]),
                 "the marker '%c' is unused: no section names it", symbol);
    }
}

static bool can_attack(const Content *content, const ArchetypeDef *archetype)
{
    for (int i = 0; i < archetype->action_count; i++)
        if (content->actions[archetype->actions[i]].activity == ACTIVITY_ATTACK_HOSTAGE)
            return true;
    return false;
}

static void warn_of_harmless_guard(Loader *loader, const PersonDef *suspect, Origin origin)
{
    const Content *content = loader->content;
    if (suspect->weapon == NO_ITEM && suspect->hostage_shoot_chance > 0)
        WARN(loader, origin, "'%s' has a shoot chance but no weapon, so he makes no roll",
             suspect->name);
    if (suspect->triggers == 0 && suspect->hostage_shoot_chance > 0)
        WARN(loader, origin, "'%s' has a shoot chance but no triggers, so he makes no roll",
             suspect->name);
    for (int i = 0; i < suspect->archetype_count; i++) {
        const ArchetypeDef *archetype = &content->archetypes[suspect->archetypes[i].archetype];
        if (archetype->action_count > 0 && !can_attack(content, archetype))
            WARN(loader, origin,
                 "'%s' has a shoot chance, but the archetype '%s' cannot attack a hostage: none of "
                 "its actions has the activity attack_hostage",
                 suspect->name, archetype->name);
    }
}

static void warn_of_chances(Loader *loader, const PersonDef *suspect, const Section *section)
{
    Origin origin = key_origin(section, "hostage_shoot_chance");
    int chance = suspect->hostage_shoot_chance;
    if (section_entry(section, "object_chance") && suspect->object == NO_INDEX)
        WARN(loader, key_origin(section, "object_chance"),
             "'%s' has an object_chance but no 'object'", suspect->name);
    if (chance > 0 && suspect->hostages.count == 0)
        WARN(loader, origin, "'%s' has a shoot chance but no 'hostages', so it is never rolled",
             suspect->name);
    else if (chance > 0)
        warn_of_harmless_guard(loader, suspect, origin);
    else if (loader->map->mode == MODE_MISSION && suspect->hostages.count > 0 &&
             suspect->triggers != 0 && suspect->weapon != NO_ITEM)
        WARN(loader, origin,
             "'%s' has a shoot chance of 0, which becomes 20 on elite; to make him harmless, give "
             "him no 'hostages'",
             suspect->name);
}

static void warn_of_rescue_mode(Loader *loader)
{
    const MapDef *map = loader->map;
    if (map->mode != MODE_RESCUE)
        return;
    const Section *section = loader->of[SECTION_MAP].sections[0];
    if (loader->of[SECTION_HOSTAGE].count == 0)
        WARN(loader, key_origin(section, "mode"), "the mode is rescue, but there is no hostage");
    else if (map->rescue_shoot_chance == 0)
        WARN(loader, key_origin(section, "rescue_shoot_chance"),
             "a shoot chance of 0 becomes 20 on elite; for no rolls, set 'triggers = none'");
}

static bool sees_a_start(const MapDef *map, const Terrain *terrain, Eye eye)
{
    enum { STARTS_IN_USE = 8 };
    for (const EntranceDef *it = map->entrances; it < map->entrances + map->entrance_count; it++)
        for (int i = 0; i < min_int(it->tile_count, STARTS_IN_USE); i++)
            if (sight_sees(terrain, eye, it->tiles[i]))
                return true;
    return false;
}

static void warn_of_suspect(Loader *loader, const PersonDef *suspect, const Section *section,
                            const Terrain *terrain)
{
    const MapDef *map = loader->map;
    warn_of_chances(loader, suspect, section);
    for (int i = 0; i < suspect->at.tile_count; i++) {
        Point at = suspect->at.tiles[i];
        if (sees_a_start(map, terrain, eye_facing(at, suspect->facing))) {
            WARN(loader, key_origin(section, "at"),
                 "'%s' sees the start from %d,%d, facing %s, before anyone has moved",
                 suspect->name, at.x, at.y, DIR_NAMES[suspect->facing]);
            break;
        }
    }
    if (suspect->patrol.count == 0)
        return;
    bool *his_reach = survey_reach(map, suspect->at.tiles, suspect->at.tile_count, false);
    for (int i = 0; i < suspect->patrol.count; i++)
        if (!place_is_reachable(map, his_reach, &suspect->patrol.places[i], suspect->at.near))
            WARN(loader, key_origin(section, "patrol"), "'%s' cannot reach '%s' on his patrol",
                 suspect->name, suspect->patrol.places[i].text);
    free(his_reach);
}

static void warn_of_empty_minds(Loader *loader, const PersonDef *person, const Site *site)
{
    for (int i = 0; i < person->archetype_count; i++) {
        const ArchetypeDef *archetype =
            &loader->content->archetypes[person->archetypes[i].archetype];
        if (archetype->action_count == 0)
            WARN(loader, key_origin(site->section, "archetype"),
                 "'%s' will only stand still: the archetype '%s' has no actions; does it lack "
                 "'extends = %s'?",
                 person->name, archetype->name, SECTION_SPECS[site->kind].word);
    }
}

static void warn_of_unreachable(Loader *loader, const bool *reachable, const Site *site)
{
    bool beside = site->at.near || !(KIND_BIT(site->kind) & ANY_PERSON);
    for (int i = 0; i < site->at.tile_count; i++) {
        const Point *tile = &site->at.tiles[i];
        if (!place_is_reachable(loader->map, reachable, &(Place){.tiles = tile, .tile_count = 1},
                                beside)) {
            WARN(loader, key_origin(site->section, "at"),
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
        solid_sides += !tile_is_drawn_floor(tile) && tile != TILE_COVER;
    }
    if (solid_sides < 2)
        WARN(loader, key_origin(site->section, "at"), "the door '%s' does not stand in a wall",
             site->section->name);
}

static void warn_of_sites(Loader *loader, const bool *reachable)
{
    const MapDef *map = loader->map;
    Terrain *terrain = LOADER_SCRATCH(loader, 1, Terrain);
    terrain_from_map(terrain, map);
    for (const Site *site = loader->sites; site < loader->sites + loader->site_count; site++) {
        int room = map_room(map, site->at.tiles[0]);
        if (KIND_BIT(site->kind) & ANY_PERSON)
            warn_of_empty_minds(loader, &map->people[site->index], site);
        if (site->kind == SECTION_SUSPECT)
            warn_of_suspect(loader, &map->people[site->index], site->section, terrain);
        if (site->kind == SECTION_DOOR)
            warn_of_door(loader, site);
        else if (site->kind == SECTION_ROOM && room != site->index)
            WARN(loader, key_origin(site->section, "at"),
                 "'%s' is the same room as '%s': no door or wall parts them", site->section->name,
                 map->rooms[room].name);
        else if (site->kind != SECTION_ROOM && site->kind != SECTION_STAIRS)
            warn_of_unreachable(loader, reachable, site);
    }
}

static void warn_of_exit(Loader *loader, const bool *reachable, bool has_charge)
{
    const MapDef *map = loader->map;
    const Marker *exit = &loader->markers['_'];
    if (!exit->tiles)
        return;
    if (!place_is_reachable(map, reachable,
                            &(Place){.tiles = exit->tiles, .tile_count = exit->tile_count},
                            false)) {
        WARN(loader, tile_origin(loader, exit->tiles[0]),
             "the extraction zone cannot be reached from any start");
        return;
    }
    bool *way_out = survey_reach(map, exit->tiles, exit->tile_count, has_charge);
    for (const PersonDef *person = map->people; person < map->people + map->person_count; person++)
        if (person->role == ROLE_HOSTAGE &&
            place_is_reachable(map, reachable, &person->at, false) &&
            !place_is_reachable(map, way_out, &person->at, false))
            WARN(loader, person->origin, "the extraction zone cannot be reached from '%s'",
                 person->name);
    free(way_out);
}

static int count_objects(const MapDef *map, ObjectKind kind)
{
    int count = 0;
    for (int i = 0; i < map->object_count; i++)
        count += map->objects[i].kind == kind;
    return count;
}

static void warn_of_objective(Loader *loader, const bool *reachable, const ObjectiveDef *objective)
{
    const MapDef *map = loader->map;
    int suspects = loader->of[SECTION_SUSPECT].count;
    const int subjects[OBJECTIVE_KIND_COUNT] = {
        [OBJECTIVE_RESCUE] = loader->of[SECTION_HOSTAGE].count,
        [OBJECTIVE_ARREST] = suspects,
        [OBJECTIVE_CLEAR] = suspects,
        [OBJECTIVE_DISARM] = count_objects(map, OBJECT_BOMB),
        [OBJECTIVE_EVIDENCE] = count_objects(map, OBJECT_EVIDENCE),
        [OBJECTIVE_STEALTH] = suspects};
    if (objective->targets.count == 0 && subjects[objective->kind] == 0)
        WARN(loader, objective->origin, "the map holds nothing for the %s objective '%s'",
             OBJECTIVE_KIND_NAMES[objective->kind], objective->name);
    for (int i = 0; objective->kind == OBJECTIVE_REACH && i < objective->targets.count; i++)
        if (!place_is_reachable(map, reachable, &objective->targets.places[i], false))
            WARN(loader, objective->origin, "the target '%s' cannot be reached from any start",
                 objective->targets.places[i].text);
}

void warn_of_map(Loader *loader)
{
    const MapDef *map = loader->map;
    bool has_charge = false;
    for (int i = 1; i < loader->content->item_count; i++)
        has_charge |= loader->content->items[i].kind == ITEM_CHARGE && map->allowed[i] > 0;
    const Marker *start = &loader->markers['@'];
    bool *reachable = survey_reach(map, start->tiles, start->tile_count, has_charge);

    warn_of_drawing(loader);
    warn_of_rescue_mode(loader);
    warn_of_sites(loader, reachable);
    warn_of_exit(loader, reachable, has_charge);
    for (int i = 0; i < map->objective_count; i++)
        warn_of_objective(loader, reachable, &map->objectives[i]);
    warn_of_plans(loader, reachable);
    free(reachable);
}
