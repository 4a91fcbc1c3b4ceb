#include "game/sim/staging.h"

#include <string.h>

#include "game/sim/rules.h"

int staging_draw_arrivals(World *world, int section, Rng *dice)
{
    world->spawned[section] = world->objectives_stale = true;
    return draw_count(&world->content->map.people[section], dice);
}

void staging_take_off(World *world, EventLog *log, PersonId who)
{
    set_status(world, log, who, STATUS_ESCAPED);
    events_add(log, (Event){EVENT_LEFT, .who = who, .at = world->people[who].at});
}

void staging_unmask(World *world, EventLog *log, PersonId who)
{
    if (person_on_map(&world->people[who]))
        unmask(world, log, who);
}

static Revision *revision_of(World *world, PersonId who)
{
    if (!world->people[who].revised)
        world->revisions[who] =
            (Revision){*world_person_def(world, who), *world_person_traits(world, who)};
    world->people[who].revised = true;
    stir(world, who);
    return &world->revisions[who];
}

void staging_revise(World *world, PersonId who, const Setting *setting)
{
    Revision *revision = revision_of(world, who);
    memcpy((char *)revision + setting->offset, setting->value, setting->size);
    /* As when the map itself gives either key. */
    if (setting->offset == offsetof(Revision, def.may_leave) || revision->def.patrol.count > 0)
        revision->def.guards = false;
}

void staging_relieve(World *world, PersonId who)
{
    Revision *revision = revision_of(world, who);
    revision->def.patrol.count = 0;
    revision->def.guards = false;
}

void staging_post_here(World *world, PersonId who)
{
    world->people[who].post = world->people[who].at;
    stir(world, who);
}

void staging_post(World *world, PersonId who, Point at, Dir facing)
{
    staging_relieve(world, who);
    revision_of(world, who)->def.facing = facing;
    world->people[who].post = at;
}

void staging_place(World *world, EventLog *log, PersonId who, Point at, Dir facing)
{
    interrupt(world, log, who);
    staging_post(world, who, at, facing);
    post_person(world, who, at);
    world->people[who].facing = facing;
}

void staging_trap(World *world, Point door, bool set)
{
    if (set) {
        add_trap(world, (Trap){door, TRAP_EXPLOSIVE}, true);
    } else {
        remove_trap(world, door, true);
    }
}

static Tile door_once_worked(const World *world, Point at, DoorAction action)
{
    Tile tile = terrain_tile(&world->terrain, at);
    if (action == DOOR_OPEN)
        tile = door_after(tile, DOOR_UNLOCK);
    else if (!world_doorway_is_clear(world, at))
        return tile;
    return door_after(action == DOOR_LOCK ? door_after(tile, DOOR_CLOSE) : tile, action);
}

void staging_work_door(World *world, EventLog *log, const Place *door, DoorAction action)
{
    static const EventKind EVENTS[DOOR_ACTION_COUNT] = {[DOOR_OPEN] = EVENT_OPENED,
                                                        [DOOR_CLOSE] = EVENT_CLOSED,
                                                        [DOOR_LOCK] = EVENT_LOCKED,
                                                        [DOOR_UNLOCK] = EVENT_UNLOCKED};
    Point changed = NOWHERE;
    for (const Point *at = door->tiles; at < door->tiles + door->tile_count; at++) {
        Tile tile = door_once_worked(world, *at, action);
        if (tile == terrain_tile(&world->terrain, *at))
            continue;
        change_tile(world, *at, tile);
        changed = *at;
    }
    if (point_is_somewhere(changed))
        events_add(log, (Event){EVENTS[action], .at = changed});
}

void staging_work_lights(World *world, const Switch *lights, bool on)
{
    switch_set(&world->content->map.lights, &world->lights, lights, on);
    relight_everyone(world);
}

void staging_call_out(World *world, EventLog *log, PersonId who, const char *text)
{
    Point at = world->people[who].at;
    make_noise(world, (Noise){NOISE_TALK, who, at, world->content->tuning.noise_shout,
                              .cause = "talking"});
    events_add(log, (Event){EVENT_SAID, .who = who, .at = at, .said = {"plot", text}});
}

void staging_reveal(World *world, EventLog *log, int objective)
{
    if (world->objectives[objective].hidden)
        objective_reveal(world, log, &world->objectives[objective]);
}

void staging_force_objective(World *world, int objective, GoalState state)
{
    Objective *goal = &world->objectives[objective];
    if (goal->forced == GOAL_OPEN)
        goal->forced = state;
    world->objectives_stale = true;
}

void staging_set_outlook(World *world, PlotOutlook outlook)
{
    world->outlook = outlook;
}
