#include "game/match/entries.h"

#include "game/sim/door_methods.h"

/* One officer's attempt on whatever lies at or beside a tile. */
typedef struct {
    PersonId by;
    Point at;
    const char *method;
} Approach;

static bool is_taken_on(const Entries *entries, int space)
{
    return space == NO_INDEX || (entries->taken_on[space / 64] >> (space % 64) & 1) != 0;
}

static bool is_occupied(const World *world, const EventLog *log, int space)
{
    const MapDef *map = &world->content->map;
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS])
        if (world->people[who].status == STATUS_ACTIVE &&
            map_space(map, world->people[who].at) == space)
            return true;
    /* The entry itself may just have taken him out of the fight. */
    for (const Event *event = log->events; event < log->events + log->count; event++)
        if ((event->kind == EVENT_DOWNED || event->kind == EVENT_KILLED ||
             event->kind == EVENT_SURRENDERED) &&
            world->people[event->who].role == ROLE_SUSPECT && map_space(map, event->at) == space)
            return true;
    return false;
}

/* Whether another officer is ready at another of its doors. */
static bool is_pincer(const World *world, const SpaceDef *space, const Approach *approach)
{
    Point from = world->people[approach->by].at;
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE]) {
        const Person *other = &world->people[who];
        bool ready = other->stance == STANCE_STACKED || command_opens_door(&other->work.command) ||
                     (other->noise_at == world->tick && other->stepped_at != world->tick);
        for (int i = 0; who != approach->by && ready && i < space->way_count; i++)
            if (distance_steps(other->at, space->ways[i].at) <= 1 &&
                distance_steps(from, space->ways[i].at) > 2)
                return true;
    }
    return false;
}

static void follow_lights(Entries *entries, const World *world, const Event *event)
{
    const MapDef *map = &world->content->map;
    bool by_team = world_is_officer(world, event->who);
    if (event->kind == EVENT_SWITCHED && (event->switched.on || !by_team))
        switch_set(&map->lights, &entries->but_for_team, &map_switch(map, event->at)->wiring,
                   event->switched.on);
    for (int i = 0; event->kind == EVENT_LAMP_BROKEN && !by_team && i < map->lights.lamp_count; i++)
        if (point_equal(map->lights.lamps[i].at, event->at))
            circuits_put(&entries->but_for_team.broken, i, true);
}

/* Whether the team has made half of its floor dark, or more. */
static bool is_blacked_out(const Entries *entries, const World *world, const SpaceDef *space)
{
    const LightPlan *plan = &world->content->map.lights;
    if (light_state_equal(&entries->but_for_team, &world->lights))
        return false;
    int darkened = 0;
    for (const Point *at = space->tiles; at < space->tiles + space->tile_count; at++)
        darkened += light_fixed(plan, &world->lights, &world->terrain, *at) == LIGHT_DARK &&
                    light_fixed(plan, &entries->but_for_team, &world->terrain, *at) != LIGHT_DARK;
    return 2 * darkened >= space->tile_count;
}

static void take_on(Entries *entries, const World *world, EventLog *log, Point tile,
                    const Approach *approach)
{
    const MapDef *map = &world->content->map;
    int index = map_space(map, tile);
    if (is_taken_on(entries, index))
        return;
    const SpaceDef *space = &map->spaces[index];
    entries->taken_on[index / 64] |= UINT64_C(1) << (index % 64);
    if (space->outdoors)
        return;
    bool pincer = approach->by != NOBODY && is_pincer(world, space, approach);
    const char *method = is_blacked_out(entries, world, space) ? "blackout"
                         : pincer                              ? "pincer"
                                                               : approach->method;
    events_add(log, (Event){EVENT_ENTRY, .who = approach->by, .at = approach->at,
                            .entry = {space->name, method, is_occupied(world, log, index)}});
}

static const char *method_on_foot(const World *world, PersonId who)
{
    return world_raised_shield(world, who) != NO_ITEM ? "shield" : "open";
}

static const char *method_of_breach(const World *world, const Event *event)
{
    Tile was = map_tile(&world->content->map, event->at);
    ItemId tool = content_find_item(world->content, event->breached.method);
    return was == TILE_WEAK_WALL ? "wall"
           : was == TILE_WINDOW  ? "window"
           : tool == NO_ITEM     ? "kick"
                                 : ITEM_KIND_NAMES[world_item(world, tool)->kind];
}

static const char *method_of_throw(const World *world, const Event *event)
{
    ItemKind kind = world_item(world, event->thrown.item)->kind;
    if (event->thrown.by_window && !event->thrown.cracked_door)
        return "window";
    return kind == ITEM_FLASHBANG ? "bang" : ITEM_KIND_NAMES[kind];
}

/* NULL for an event that takes on no room. */
static const char *method_of(const World *world, const Event *event)
{
    if (event->kind == EVENT_MARKSMAN)
        return event->marksman.fired ? "marksman" : NULL;
    if (!world_is_officer(world, event->who))
        return NULL;
    switch (event->kind) {
    case EVENT_OPENED:
        return method_on_foot(world, event->who);
    case EVENT_BREACHED:
        return method_of_breach(world, event);
    case EVENT_THROWN:
        return method_of_throw(world, event);
    case EVENT_KNOCKED:
        return "lure";
    case EVENT_CALLED_OUT:
        return "call_out";
    default:
        return NULL;
    }
}

void entries_note(Entries *entries, const World *world, EventLog *log)
{
    for (int i = 0, count = log->count; i < count; i++) {
        const Event *event = &log->events[i];
        follow_lights(entries, world, event);
        Approach approach = {event->who, event->kind == EVENT_THROWN ? event->to : event->at,
                             method_of(world, event)};
        if (approach.method && event->kind == EVENT_THROWN)
            take_on(entries, world, log, approach.at, &approach);
        else
            for (Dir dir = DIR_NORTH; approach.method && dir < DIR_COUNT; dir += 2)
                take_on(entries, world, log, point_step(approach.at, dir), &approach);
    }
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE]) {
        Point at = world->people[who].at;
        if (!is_taken_on(entries, map_space(&world->content->map, at)))
            take_on(entries, world, log, at, &(Approach){who, at, method_on_foot(world, who)});
    }
}
