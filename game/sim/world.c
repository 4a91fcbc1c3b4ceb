/* The phases of a tick, and questions about the world as a whole. */
#include "game/base/text.h"
#include "game/sim/rules.h"

void world_begin_tick(World *world, EventLog *log)
{
    log->now = ++world->tick;
    FOR_EACH_KEPT_SIDE (side, world)
        world->knowledge[side].heard = (PersonSet){0};
}

static void recover(World *world, EventLog *log, PersonId who)
{
    Person *person = &world->people[who];
    feel(world, who, person->stunned_by)->recovered = true;
    set_put(&world->moved, who, true);
    events_add(log, (Event){EVENT_RECOVERED, .who = who, .at = person->at});
}

static void advance_person(World *world, EventLog *log, PersonId who)
{
    Person *person = &world->people[who];
    if (person->stunned_until == world->tick && person_is_up(person))
        recover(world, log, who);
    if (person_is_working(person))
        advance_work(world, log, who);

    bool menacing = person->role == ROLE_SUSPECT && !world_is_stunned(world, who) &&
                    (person->aiming_at != NOBODY || person->intent != INTENT_NONE);
    if (menacing)
        note_threat(world, who);
    else if (!person_is_working(person) && !world_is_stunned(world, who))
        set_put(&world->busy, who, false);
}

void world_advance(World *world, EventLog *log, Flood *flood)
{
    if (world->grenades_about)
        advance_grenades(world, log);
    FOR_EACH_IN_SET (who, &world->busy)
        advance_person(world, log, who);
    advance_bombs(world, log);
    if (point_is_somewhere(world->marksman.window))
        advance_marksman(world, log);
    note_rooms_entered(world, log);
    refresh_lines(world);
    staff_greet(world, log);
    spread_noises(world, log, flood);
}

void world_forget_stimuli(World *world)
{
    world->noise_count = world->noises_spread = 0;
    FOR_EACH_IN_SET (who, &world->felt_something)
        world->people[who].felt = (Felt){0};
    world->felt_something = world->stirred = (PersonSet){0};
}

void world_settle(World *world, EventLog *log, Flood *flood)
{
    note_rooms_entered(world, log);
    refresh_lines(world);
    spread_noises(world, log, flood);
    side_knowledge_update(world, log);
    objectives_update(world, log);
}

void world_finish(World *world, Result result, const char *reason)
{
    if (world->result != RESULT_NONE)
        return;
    world->result = result;
    world->result_reason = reason;
}

void world_reseed(World *world, uint64_t seed)
{
    world->dice = rng_stream(seed, NOBODY, STREAM_MAP);
    world->cosmetic = rng_stream(seed, NOBODY, STREAM_COSMETIC);
    for (PersonId who = NOBODY; who < MAX_PERSON_IDS; who++)
        world->people[who].dice = rng_stream(seed, who, STREAM_BODY);
}

bool world_place_names(const World *world, const Place *place, PersonId who)
{
    const Person *person = &world->people[who];
    return place->kind == PLACE_PERSON && set_has(&world->from_map, who) &&
           person->def == place->index && (place->copy == 0 || place->copy == person->copy);
}

bool world_is_among(const World *world, People people, PersonId who)
{
    const Person *person = &world->people[who];
    if (!set_has(&world->from_map, who))
        return people.kind == PEOPLE_OF_ROLE && people.index == ROLE_OFFICER &&
               person_is_officer(person) && person->status != STATUS_ABSENT;
    return people_include_section(&world->content->map, people, person->def) &&
           (people.copy == 0 || people.copy == person->copy);
}

bool world_is_at(const World *world, const Place *place, Point at)
{
    const MapDef *map = &world->content->map;
    if (place->kind == PLACE_ROOM)
        return place_holds(map, place, at);
    if (place->kind == PLACE_OBJECT)
        return within_reach(&world->terrain, at, world->objects[place->index].at);
    if (place->kind == PLACE_PERSON)
        FOR_EACH_IN_SET (who, &world->from_map)
            if (world_place_names(world, place, who) &&
                within_reach(&world->terrain, at, world->people[who].at))
                return true;

    /* A door, or anything else that is come to rather than stood on, counts from beside it. */
    for (int i = 0; place->kind != PLACE_PERSON && i < place->tile_count; i++) {
        Point tile = place->tiles[i];
        bool from_beside =
            place->kind == PLACE_FIXTURE || tile_has(map_tile(map, tile), BLOCKS_WALK | IS_DOOR);
        if (distance_steps(at, tile) <= (from_beside ? 1 : 0))
            return true;
    }
    return false;
}

bool world_same_crew(const World *world, PersonId a, PersonId b)
{
    return world->people[a].role == ROLE_SUSPECT && world->people[b].role == ROLE_SUSPECT &&
           world_person_def(world, a)->group == world_person_def(world, b)->group;
}

void world_person_name(const World *world, PersonId who, char *out, size_t size)
{
    const Person *person = &world->people[who];
    if (!set_has(&world->from_map, who))
        text_copy(out, size, person->title);
    else if (person->copy > 0)
        text_format(out, size, "%s.%d", world_person_def(world, who)->name, person->copy);
    else
        text_copy(out, size, world_person_def(world, who)->name);
}
