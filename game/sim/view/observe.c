#include "game/sim/view/observe.h"

#include <string.h>

bool observe_sees(const World *world, ViewScope scope, PersonId who)
{
    return scope == SCOPE_EVERYTHING || is_officer(who) || set_has(&world->team.in_sight, who);
}

static bool sees_tile(const World *world, const View *view, Point at)
{
    return view->scope == SCOPE_EVERYTHING || team_sees_tile(&world->team, at);
}

static PersonId if_seen(const World *world, const View *view, PersonId who)
{
    return observe_sees(world, view->scope, who) ? who : NOBODY;
}

static void add_person(const World *world, View *view, PersonId who, Contact looks)
{
    const Person *person = &world->people[who];
    ViewPerson *shown = memset(&view->people[view->person_count++], 0, sizeof *shown);
    shown->id = who;
    shown->role = person->role;
    memcpy(shown->title, person->title, sizeof shown->title);
    shown->at = looks.at;
    shown->facing = looks.facing;
    shown->status = looks.status;
    shown->stance = looks.stance;
    shown->in_sight = looks.in_sight;
    shown->seen_at = looks.in_sight ? 0 : looks.seen_at;
    if (!looks.in_sight)
        return;

    shown->health = looks.status == STATUS_DOWN ? 0 : clamp_int(person->health, 0, FULL_HEALTH);
    shown->armed = looks.armed;
    shown->cuffable = looks.cuffable;
    shown->freed = person->freed;
    shown->stunned_until = world_is_stunned(world, who) ? person->stunned_until : 0;
    shown->intent = person->intent;
    shown->aiming_at = if_seen(world, view, person->aiming_at);
    shown->escort = person->escort;
    shown->holding = if_seen(world, view, person->holding);
    shown->held_by = if_seen(world, view, person->held_by);
    shown->force = world_force_allowed(world, who);
    shown->urgency = (int)world_urgency(world, who);
}

static void add_officer(const World *world, View *view, PersonId who)
{
    const Person *person = &world->people[who];
    ViewOfficer *shown = memset(&view->officers[view->officer_count++], 0, sizeof *shown);
    shown->id = who;
    shown->team = person->team;
    shown->pace = person->pace;
    memcpy(shown->kit, person->kit, (size_t)person->kit_count * sizeof(Carried));
    shown->kit_count = person->kit_count;
    shown->in_hand = person->in_hand;
    shown->work = person->work.command.kind;
    shown->work_began = person->work.began;
    shown->work_ends = person->work.ends;
    shown->stepped_at = person->stepped_at;
    shown->step_ready = person->step_ready;
    shown->dazzled_until = person->dazzled_until;
    shown->peeking = person->peeking;
    shown->noise_m = person->noise_m;
    shown->noise_at = person->noise_at;
    add_person(world, view, who, world_appearance(world, who));
}

static void add_people(const World *world, View *view)
{
    for (PersonId who = FIRST_OFFICER; who < FIRST_OTHER; who++)
        if (world->people[who].status != STATUS_ABSENT)
            add_officer(world, view, who);
    if (view->scope == SCOPE_EVERYTHING) {
        for (PersonId who = FIRST_OTHER; who < world->people_end; who++)
            if (person_on_map(&world->people[who]))
                add_person(world, view, who, world_appearance(world, who));
        return;
    }
    FOR_EACH_IN_SET (who, &world->team.known)
        if (!world->team.contacts[who].gone)
            add_person(world, view, who, world->team.contacts[who]);
}

static void add_thing(View *view, ViewThing thing)
{
    thing.radius_m = min_int(thing.radius_m, MAX_THING_RADIUS_M);
    if (point_is_somewhere(thing.at) && view->thing_count < MAX_VIEW_THINGS)
        view->things[view->thing_count++] = thing;
}

/* The team knows of its own grenades and charges wherever they are. */
static void add_ordnance(const World *world, View *view)
{
    for (const Charge *it = world->charges; it < world->charges + MAX_CHARGES; it++)
        if (it->item != NO_ITEM)
            add_thing(view, (ViewThing){THING_CHARGE, it->at, it->item, it->owner,
                                        .radius_m = world_item(world, it->item)->radius_m});
    if (!world->grenades_about)
        return;
    for (const Cloud *it = world->clouds; it < world->clouds + MAX_CLOUDS; it++)
        add_thing(view, (ViewThing){THING_CLOUD, it->at, it->item, it->thrower,
                                    .radius_m = it->radius_m, .until = it->until});
    for (const Grenade *it = world->grenades; it < world->grenades + MAX_GRENADES; it++)
        add_thing(view, (ViewThing){THING_GRENADE, it->at, it->item, it->thrower,
                                    .radius_m = world_item(world, it->item)->radius_m,
                                    .until = it->bursts});
}

static void add_finds(const World *world, View *view)
{
    const MapDef *map = &world->content->map;
    const TeamKnowledge *team = &world->team;
    bool all = view->scope == SCOPE_EVERYTHING;
    for (int i = 0; i < map->object_count; i++)
        if (all || team->objects[i].known)
            add_thing(view,
                      (ViewThing){
                          THING_OBJECT, world->objects[i].at, .variant = (int)map->objects[i].kind,
                          .state = (int)(all ? world->objects[i].state : team->objects[i].state),
                          .until = map->objects[i].timer});
    for (int i = 0; i < MAX_TRAPS && map->door_count > 0; i++)
        add_thing(view, (ViewThing){THING_TRAP, .at = all ? world->traps[i] : team->traps[i]});
    for (int i = 0; i < world->dropped_end; i++) {
        Point at = all ? world->dropped[i].at : team->weapons[i];
        add_thing(view,
                  (ViewThing){THING_WEAPON, at,
                              .item = sees_tile(world, view, at) ? world->dropped[i].weapon.item
                                                                 : NO_ITEM});
    }
}

static void add_leftovers(const World *world, View *view)
{
    for (const Objective *goal = world->objectives;
         goal < world->objectives + world->objective_count; goal++) {
        if (goal->state != GOAL_OPEN || goal->standing)
            continue;
        FOR_EACH_IN_SET (who, &goal->people)
            if (world_goal_for_person(world, goal->kind, who) == GOAL_OPEN &&
                world->people[who].escort == NOBODY)
                add_thing(view, (ViewThing){THING_LEFTOVER, .at = world->people[who].at});
        for (int i = 0; i < world->content->map.object_count; i++)
            if ((goal->objects >> i & 1) && world->objects[i].state == OBJECT_LIVE)
                add_thing(view, (ViewThing){THING_LEFTOVER, .at = world->objects[i].at});
    }
}

/* A place to be reached is no secret: the briefing would be no use without it. */
static void add_destinations(const World *world, View *view)
{
    for (const Objective *goal = world->objectives;
         goal < world->objectives + world->objective_count; goal++) {
        if (goal->kind != OBJECTIVE_REACH || goal->state != GOAL_OPEN)
            continue;
        Places targets = world->content->map.objectives[goal->def].targets;
        for (int i = 0; i < targets.count; i++)
            if (!(goal->reached >> i & 1))
                add_thing(
                    view,
                    (ViewThing){THING_LEFTOVER,
                                .at = targets.places[i].tiles[targets.places[i].tile_count / 2]});
    }
}

static void add_things(const World *world, View *view)
{
    add_destinations(world, view);
    add_finds(world, view);
    add_ordnance(world, view);
    if (world->danger_over)
        add_leftovers(world, view);
    if (world->drill.fixture != NO_INDEX)
        add_thing(view, (ViewThing){THING_TARGET, world->drill.target,
                                    .owner = world->drill.shooter, .until = world->drill.began});
    for (const Mark *mark = world->team.marks; mark < world->team.marks + MAX_MARKS; mark++)
        if (mark->until > world->tick)
            add_thing(view, (ViewThing){mark->pinged_by == NOBODY ? THING_SOUND : THING_PING,
                                        mark->at, .owner = mark->pinged_by,
                                        .variant = (int)mark->kind, .until = mark->until});
}

static void add_changes(const World *world, View *view)
{
    const TeamKnowledge *team = &world->team;
    bool all = view->scope == SCOPE_EVERYTHING;
    for (int i = 0; i < team->changed_count; i++)
        view->changes[view->change_count++] =
            (TileChange){team->changed[i],
                         terrain_tile(all ? &world->terrain : &team->terrain, team->changed[i])};
    for (int i = 0; all && i < world->unnoticed_count && view->change_count < MAX_TILE_CHANGES; i++)
        view->changes[view->change_count++] =
            (TileChange){world->unnoticed[i], terrain_tile(&world->terrain, world->unnoticed[i])};
}

static void add_tie(View *view, ViewTie tie)
{
    if (view->tie_count < MAX_VIEW_TIES)
        view->ties[view->tie_count++] = tie;
}

static void add_ties_of(const World *world, View *view, PersonId who)
{
    const PersonDef *def = world_person_def(world, who);
    Point at = world->people[who].at;
    for (int i = 0; i < def->patrol.count; i++)
        add_tie(view, (ViewTie){TIE_PATROL, who, def->patrol.places[i].tiles[0],
                                def->patrol.places[(i + 1) % def->patrol.count].tiles[0]});
    if (def->object != NO_INDEX)
        add_tie(view, (ViewTie){TIE_OBJECT, who, at, world->objects[def->object].anchor});
    for (int i = 0; i < def->hostages.count; i++)
        for (PersonId other = FIRST_OTHER; other < world->people_end; other++)
            if (world_place_names(world, &def->hostages.places[i], other) &&
                person_is_up(&world->people[other]))
                add_tie(view, (ViewTie){TIE_HOSTAGE, who, at, world->people[other].at});
}

void observe_world(const World *world, ViewScope scope, View *view)
{
    memset(view, 0, offsetof(View, officers));
    view->tick = world->tick;
    view->scope = scope;
    view->result = world->result;
    view->danger_over = world->danger_over;
    add_people(world, view);
    add_things(world, view);
    add_changes(world, view);
    for (const Objective *goal = world->objectives;
         goal < world->objectives + world->objective_count; goal++) {
        bool held = goal->standing && goal->state == GOAL_OPEN && world->result == RESULT_WIN;
        view->objectives[view->objective_count++] =
            goal->standing ? (ViewObjective){.state = held ? GOAL_DONE : goal->state}
                           : (ViewObjective){goal->state, goal->done, goal->total};
    }
    for (PersonId who = FIRST_OTHER; scope == SCOPE_EVERYTHING && who < world->people_end; who++)
        if (world->people[who].role == ROLE_SUSPECT && world->people[who].status == STATUS_ACTIVE)
            add_ties_of(world, view, who);
}
