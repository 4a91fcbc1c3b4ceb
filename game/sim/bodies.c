/* Where people stand and what state they are in. Every such change goes through here, which keeps
 * the grid of occupants, the lines of sight and the objectives in step with it. */
#include "game/sim/occupancy.h"
#include "game/sim/rules.h"

static void vacate(World *world, PersonId who)
{
    uint16_t *occupant = &world->occupant[cell_of(world->people[who].at)];
    if (*occupant == who)
        *occupant = NOBODY;
}

void lift_person(World *world, PersonId who)
{
    vacate(world, who);
    world->people[who].at = world->places[who] = NOWHERE;
    set_put(&world->moved, who, true);
}

void place_person(World *world, PersonId who, Point at)
{
    vacate(world, who);
    world->people[who].at = world->places[who] = at;
    if (person_is_up(&world->people[who]))
        world->occupant[cell_of(at)] = (uint16_t)who;
    set_put(&world->moved, who, true);
    world->objectives_stale = world->objectives_stale || world_is_officer(world, who);
    if (world->people[who].carries != 0)
        carry_along(world, who);
}

/* A doorway is in neither room, so he who turns back in one has not left. */
void note_rooms_entered(World *world, EventLog *log)
{
    const MapDef *map = &world->content->map;
    FOR_EACH_IN_SET (who, &world->moved) {
        Person *person = &world->people[who];
        int room = map_room(map, person->at);
        if (room == person->room || !person_on_map(person) ||
            map_space(map, person->at) == NO_INDEX)
            continue;
        person->room = room;
        if (room != NO_INDEX)
            events_add(log, (Event){EVENT_ENTERED, .who = who, .at = person->at,
                                    .entered.room = map->rooms[room].name});
    }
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
    Point now_at = world->people[person->holding].at;
    if (!point_is_somewhere(person->leading_from))
        events_add(log, (Event){EVENT_RELEASED, .who = holder, .at = person->at,
                                .released.target = person->holding});
    else if (distance_steps(person->leading_from, now_at) > 1)
        events_add(log, (Event){EVENT_HOSTAGE_MOVED, .who = holder, .at = now_at,
                                .hostage_moved.target = person->holding});
    person->leading_from = NOWHERE;
    world->people[person->holding].held_by = NOBODY;
    stir(world, person->holding);
    stir(world, holder);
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
    if (status != STATUS_ACTIVE)
        set_aid(world, who, AID_NONE);
    place_person(world, who, at);
    if (!person_is_up(person))
        part_with_objects(world, who);
    world->objectives_stale = true;
}

void unmask(World *world, EventLog *log, PersonId who)
{
    Person *person = &world->people[who];
    if (!person_is_disguised(person))
        return;
    person->appears_as = person->role;
    set_title(world, who);
    stir(world, who);
    events_add(log, (Event){EVENT_UNMASKED, .who = who, .at = person->at});
}

Felt *feel(World *world, PersonId who, PersonId by)
{
    set_put(&world->felt_something, who, true);
    stir(world, who);
    world->people[who].felt.by = by;
    return &world->people[who].felt;
}

static Occupant as_occupant(const World *world, PersonId who)
{
    const Person *person = &world->people[who];
    return (Occupant){.id = who,
                      .holding = person->holding,
                      .held_by = person->held_by,
                      .role = person->appears_as,
                      .status = person->status,
                      .stance = person->stance,
                      .busy = person_is_working(person) || point_is_somewhere(person->peeking),
                      .freed = person->freed};
}

static Occupant occupant_at(const void *world, Point at)
{
    return as_occupant(world, world_occupant(world, at));
}

Point free_tile_near(const World *world, Point at)
{
    return occupancy_free_tile_near(&(Occupancy){&world->terrain, occupant_at, world}, at);
}

Point stairs_landing(const World *world, PersonId who)
{
    Occupant climber = as_occupant(world, who);
    return occupancy_landing(&(Occupancy){&world->terrain, occupant_at, world}, &climber,
                             world->people[who].at);
}

bool world_can_swap(const World *world, PersonId mover, PersonId other)
{
    Occupant self = as_occupant(world, mover), them = as_occupant(world, other);
    return occupant_can_swap(&self, &them);
}
