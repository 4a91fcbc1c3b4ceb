#include "game/sim/rules.h"

/* Of a draw that must agree with what is known. After that many, things stay as they are. */
enum { MOST_TRIES = 40 };

typedef struct {
    World *world;
    const MapDef *map;
    const Clues *clues;
    PersonSet loose; /* who could be somewhere else */
    uint64_t loose_objects;
    Rng dice;
    Redrawn done;
} Redraw;

static bool is_unscathed(const World *world, PersonId who)
{
    const Person *person = &world->people[who];
    return person->status == STATUS_ACTIVE && person->health == FULL_HEALTH && !person->revised &&
           person->intent == INTENT_NONE && person->holding == NOBODY &&
           person->held_by == NOBODY && person->stunned_until == 0 && !person_is_working(person);
}

static bool is_noticed(const Clues *clues, PersonId who)
{
    return set_has(&clues->seen, who) || set_has(&clues->heard, who);
}

/* What was put by something that stays, stays too. True if that has fixed any more. */
static bool fix_anchor(Redraw *redraw, const Place *place)
{
    bool fixed = place->kind == PLACE_OBJECT && (redraw->loose_objects >> place->index & 1);
    if (fixed)
        redraw->loose_objects &= ~(UINT64_C(1) << place->index);
    FOR_EACH_IN_SET (who, &redraw->loose)
        if (world_place_names(redraw->world, place, who)) {
            set_put(&redraw->loose, who, false);
            fixed = true;
        }
    return fixed;
}

static void find_loose(Redraw *redraw)
{
    const World *world = redraw->world;
    FOR_EACH_IN_SET (who, &world->from_map) {
        const Person *person = &world->people[who];
        set_put(&redraw->loose, who,
                !is_noticed(redraw->clues, who) && is_unscathed(world, who) &&
                    point_equal(person->at, person->post) &&
                    !clues_hold(redraw->clues, person->at, CLUE_SEARCHED));
    }
    for (int i = 0; i < redraw->map->object_count; i++)
        if (world->objects[i].state == OBJECT_LIVE && !world->objects[i].on_him &&
            world->objects[i].owner == NOBODY && redraw->map->objects[i].kind != OBJECT_SWITCH &&
            !world->knowledge[SIDE_POLICE].objects[i].known)
            redraw->loose_objects |= UINT64_C(1) << i;
    FOR_EACH_IN_SET (who, &world->from_map)
        if (world->people[who].intent == INTENT_OBJECT &&
            world_person_def(world, who)->object != NO_INDEX)
            redraw->loose_objects &= ~(UINT64_C(1) << world_person_def(world, who)->object);

    for (bool more = true; more;) {
        more = false;
        FOR_EACH_IN_SET (who, &world->from_map)
            more |= !set_has(&redraw->loose, who) &&
                    fix_anchor(redraw, &world_person_def(world, who)->at);
        for (int i = 0; i < redraw->map->object_count; i++)
            more |= !(redraw->loose_objects >> i & 1) &&
                    fix_anchor(redraw, &redraw->map->objects[i].at);
    }
}

/* The sidebar counts those whom an objective is about. */
static bool is_counted(const World *world, Role role)
{
    for (const Objective *it = world->objectives; it < world->objectives + world->objective_count;
         it++)
        if (!it->standing && !it->hidden && it->kind <= OBJECTIVE_CLEAR &&
            role == (it->kind == OBJECTIVE_RESCUE ? ROLE_HOSTAGE : ROLE_SUSPECT) &&
            (it->def == NO_INDEX || world->content->map.objectives[it->def].targets.count == 0))
            return true;
    return false;
}

/* Of each section: how many there are, and how many of those cannot be wished away. */
typedef struct {
    int present[MAX_MAP_PEOPLE], certain[MAX_MAP_PEOPLE], drawn[MAX_MAP_PEOPLE];
} Census;

static bool varies_in_number(const PersonDef *def)
{
    return (def->count_least != def->count_most || def->spawn_chance < 100) && def->carries == 0 &&
           def->verbs == 0 && !def->known;
}

/* A man who would have stood on searched ground would have been found. */
static int draw_number(Redraw *redraw, const PersonDef *def, int certain, int otherwise)
{
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        int count = draw_count(def, &redraw->dice);
        bool found = false;
        for (int i = certain; i < count; i++)
            found |= clues_hold(redraw->clues,
                                def->at.tiles[rng_below(&redraw->dice, def->at.tile_count)],
                                CLUE_SEARCHED);
        if (count >= certain && !found)
            return count;
    }
    return otherwise;
}

static bool draw_numbers(Redraw *redraw, Census *census)
{
    int surplus[ROLE_COUNT] = {0};
    for (int i = 0; i < redraw->map->person_count; i++) {
        const PersonDef *def = &redraw->map->people[i];
        census->drawn[i] = varies_in_number(def)
                               ? draw_number(redraw, def, census->certain[i], census->present[i])
                               : census->present[i];
        surplus[def->role] += census->drawn[i] - census->present[i];
    }
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (surplus[role] != 0 && is_counted(redraw->world, role))
            return false;
    return true;
}

static void wish_away(Redraw *redraw, PersonId who)
{
    World *world = redraw->world;
    lift_person(world, who);
    world->people[who].status = STATUS_ABSENT;
    set_put(&world->from_map, who, false);
    set_put(&world->members[world->people[who].side], who, false);
    set_put(&redraw->loose, who, false);
    for (int i = 0; i < world->objective_count; i++)
        set_put(&world->objectives[i].people, who, false);
    world->objectives_stale = true;
}

/* Takes away those who are not there after all, and leaves in `census` how many are missing. */
static void redraw_numbers(Redraw *redraw, const PersonSet *undisturbed, Census *census)
{
    World *world = redraw->world;
    PersonSet doubtful = {0};
    FOR_EACH_IN_SET (who, &world->from_map) {
        set_put(&doubtful, who, set_has(&redraw->loose, who) && set_has(undisturbed, who));
        census->present[world->people[who].def]++;
        census->certain[world->people[who].def] += !set_has(&doubtful, who);
    }
    int tries = 0;
    while (tries < MOST_TRIES && !draw_numbers(redraw, census))
        tries++;
    for (int i = 0; tries == MOST_TRIES && i < redraw->map->person_count; i++)
        census->drawn[i] = census->present[i];
    FOR_EACH_IN_SET (who, &doubtful) {
        int section = world->people[who].def;
        if (census->present[section] > census->drawn[section]) {
            wish_away(redraw, who);
            census->present[section]--;
        }
    }
}

static void redraw_places(Redraw *redraw)
{
    World *world = redraw->world;
    FOR_EACH_IN_SET (who, &redraw->loose) {
        const Place *place = &world_person_def(world, who)->at;
        if (place->tile_count > 1 || place->near) {
            lift_person(world, who);
            set_put(&redraw->done.moved, who, true);
        }
    }
    for (uint64_t rest = redraw->loose_objects; rest != 0; rest &= rest - 1)
        world->objects[__builtin_ctzll(rest)].at = NOWHERE;
    FOR_EACH_IN_SET (who, &redraw->done.moved)
        settle_person(world, redraw->clues, who);
    for (uint64_t rest = redraw->loose_objects; rest != 0; rest &= rest - 1)
        settle_object(world, redraw->clues, __builtin_ctzll(rest));
}

/* One who is on his round could be anywhere along it. */
static void redraw_round(Redraw *redraw, PersonId who)
{
    World *world = redraw->world;
    const Places *stops = &world_person_def(world, who)->patrol;
    const Place *stop = &stops->places[rng_below(&redraw->dice, stops->count)];
    Point at = stop->tiles[rng_below(&redraw->dice, stop->tile_count)];
    if (clues_hold(redraw->clues, at, CLUE_SEARCHED) || world_occupant(world, at) != NOBODY ||
        terrain_has(&world->terrain, at, BLOCKS_WALK))
        return;
    place_person(world, who, at);
    world->people[who].room = map_room(redraw->map, at);
    set_put(&redraw->done.moved, who, true);
}

static void recast(Redraw *redraw, PersonId who)
{
    World *world = redraw->world;
    Person *person = &world->people[who];
    if (set_has(&redraw->clues->watched, who) || !person_is_up(person) || person->freed ||
        person->revised || person->intent != INTENT_NONE || person->holding != NOBODY)
        return;
    int before = person->choice;
    redraw->done.former_morale[who] = world_person_traits(world, who)->morale;
    person->choice = draw_archetype(world_person_def(world, who), &redraw->dice);
    set_put(&redraw->done.recast, who, person->choice != before);
}

static void redraw_people(Redraw *redraw, const PersonSet *undisturbed)
{
    World *world = redraw->world;
    FOR_EACH_IN_SET (who, &world->from_map) {
        const Person *person = &world->people[who];
        recast(redraw, who);
        if (set_has(undisturbed, who) && is_unscathed(world, who) &&
            world_person_def(world, who)->patrol.count > 0 && !is_noticed(redraw->clues, who) &&
            !point_equal(person->at, person->post))
            redraw_round(redraw, who);
    }
}

static void redraw_door(Redraw *redraw, const DoorDef *door, Point at)
{
    World *world = redraw->world;
    Tile tile = terrain_tile(&world->terrain, at), drawn = map_tile(redraw->map, at);
    if (door->locked_chance > 0 && !clues_hold(redraw->clues, at, CLUE_LOCK) &&
        drawn == TILE_DOOR) {
        Tile now =
            rng_chance(&redraw->dice, door->locked_chance) ? door_after(drawn, DOOR_LOCK) : drawn;
        if (now != tile && door_after(tile, DOOR_UNLOCK) == drawn)
            change_tile(world, at, now);
    }
    if (door->trapped_chance == 0 || clues_hold(redraw->clues, at, CLUE_TRAP))
        return;
    remove_trap(world, at, false);
    if (rng_chance(&redraw->dice, door->trapped_chance))
        add_trap(world, (Trap){at, door->trap}, false);
}

Redrawn world_redraw(World *world, const Clues *clues, const PersonSet *undisturbed, uint64_t seed)
{
    const MapDef *map = &world->content->map;
    Redraw redraw = {world, map, clues, .dice = rng_stream(seed, 4 * MAX_PERSON_IDS, STREAM_SPAWN)};
    Census census = {.present = {0}};
    world->seed = seed;
    world_reseed(world, seed);
    find_loose(&redraw);
    redraw_numbers(&redraw, undisturbed, &census);
    redraw_places(&redraw);
    redraw_people(&redraw, undisturbed);
    for (int i = 0; i < map->person_count; i++)
        for (int n = census.present[i]; n < census.drawn[i]; n++)
            set_put(&redraw.done.added, add_from_map(world, clues, i, NOWHERE), true);
    for (const DoorDef *door = map->doors; door < map->doors + map->door_count; door++)
        for (int i = 0; i < door->at.tile_count; i++)
            redraw_door(&redraw, door, door->at.tiles[i]);
    return redraw.done;
}
