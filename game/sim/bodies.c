/* Where people stand and what state they are in. Every such change goes through here, which keeps
 * the grid of occupants, the lines of sight and the objectives in step with it. */
#include "game/sim/rules.h"

PersonId world_occupant(const World *world, Point at)
{
    return terrain_contains(&world->terrain, at) ? world->occupant[cell_of(at)] : NOBODY;
}

static void vacate(World *world, PersonId who)
{
    uint16_t *occupant = &world->occupant[cell_of(world->people[who].at)];
    if (*occupant == who)
        *occupant = NOBODY;
}

void place_person(World *world, PersonId who, Point at)
{
    vacate(world, who);
    world->people[who].at = at;
    if (person_is_up(&world->people[who]))
        world->occupant[cell_of(at)] = (uint16_t)who;
    set_put(&world->moved, who, true);
    world->objectives_stale = world->objectives_stale || world_is_officer(world, who);
}

void swap_people(World *world, PersonId a, PersonId b)
{
    Point was_a = world->people[a].at, was_b = world->people[b].at;
    place_person(world, a, was_b);
    place_person(world, b, was_a);
}

void let_go(World *world, EventLog *log, PersonId holder)
{
    Person *person = &world->people[holder];
    if (person->holding == NOBODY)
        return;
    events_add(log, (Event){EVENT_RELEASED, .who = holder, .at = person->at,
                            .released.target = person->holding});
    world->people[person->holding].held_by = NOBODY;
    person->holding = NOBODY;
}

void interrupt(World *world, EventLog *log, PersonId who)
{
    Person *person = &world->people[who];
    person->work = (Work){0};
    person->aiming_at = NOBODY;
    person->peeking = NOWHERE;
    let_go(world, log, who);
    set_put(&world->moved, who, true);
}

void set_status(World *world, EventLog *log, PersonId who, Status status)
{
    Person *person = &world->people[who];
    bool gets_up = !person_is_up(person) && status == STATUS_ACTIVE;
    Point at = gets_up ? free_tile_near(world, person->at) : person->at;
    interrupt(world, log, who);
    if (person->held_by != NOBODY)
        let_go(world, log, person->held_by);
    person->status = status;
    person->stance = STANCE_STANDING;
    person->intent = INTENT_NONE;
    place_person(world, who, at);
    world->objectives_stale = true;
}

Felt *feel(World *world, PersonId who, PersonId by)
{
    set_put(&world->felt_something, who, true);
    world->people[who].felt.by = by;
    return &world->people[who].felt;
}

static bool is_free_floor(const World *world, Point at)
{
    return !terrain_has(&world->terrain, at, BLOCKS_WALK | IS_DOOR) &&
           world_occupant(world, at) == NOBODY;
}

Point free_tile_near(const World *world, Point at)
{
    enum { MOST_TILES = 2 * MAX_PERSON_IDS };
    Point queue[MOST_TILES] = {at};
    for (int next = 0, count = 1; next < count; next++) {
        if (is_free_floor(world, queue[next]))
            return queue[next];
        for (Dir dir = DIR_NORTH; dir < DIR_COUNT && count < MOST_TILES; dir += 2) {
            Point beside = point_step(queue[next], dir);
            bool skip = terrain_has(&world->terrain, beside, BLOCKS_WALK);
            for (int i = 0; i < count && !skip; i++)
                skip = point_equal(queue[i], beside);
            if (!skip)
                queue[count++] = beside;
        }
    }
    return at; /* a room that is full: they share the tile */
}

static bool gives_way_to_officers(const Person *person)
{
    return person->role != ROLE_SUSPECT || person->status != STATUS_ACTIVE ||
           person->stance == STANCE_PLAYING_DEAD;
}

bool world_can_swap(const World *world, PersonId mover, PersonId other)
{
    const Person *self = &world->people[mover], *them = &world->people[other];
    if (self->holding == other)
        return true;
    bool pinned = person_is_working(them) || point_is_somewhere(them->peeking) ||
                  them->stance == STANCE_STACKED || them->holding != NOBODY ||
                  them->held_by != NOBODY || self->holding != NOBODY;
    if (pinned)
        return false;
    if (self->role == ROLE_OFFICER)
        return gives_way_to_officers(them);
    if (self->role == ROLE_SUSPECT)
        return them->role != ROLE_OFFICER;
    return them->role == ROLE_OFFICER ? self->freed : gives_way_to_officers(them);
}
