#include "game/sim/view/observe.h"

#include <string.h>

/* Whether what that person does is no secret, seen or not. */
static bool is_privy_to(const Observer *observer, PersonId who)
{
    return observer->scope == SCOPE_EVERYTHING ||
           observer->world->people[who].side == observer->side;
}

bool observe_sees(const Observer *observer, PersonId who)
{
    return is_privy_to(observer, who) || set_has(&observer_knowledge(observer)->in_sight, who);
}

bool observe_sees_tile(const Observer *observer, Point at)
{
    return observer->scope == SCOPE_EVERYTHING ||
           world_side_sees(observer->world, observer->side, at);
}

static PersonId if_seen(const Observer *observer, PersonId who)
{
    return observe_sees(observer, who) ? who : NOBODY;
}

static void add_person(const Observer *observer, View *view, PersonId who, Contact looks)
{
    const World *world = observer->world;
    ViewPerson *shown = memset(&view->people[view->person_count++], 0, sizeof *shown);
    shown->id = who;
    shown->role = looks.role;
    memcpy(shown->title, world->people[who].title, sizeof shown->title);
    if (looks.role != world->people[who].appears_as && looks.role != ROLE_SUSPECT)
        world_person_title(world, who, true, shown->title, sizeof shown->title);
    shown->at = looks.at;
    shown->facing = looks.facing;
    shown->status = looks.status;
    shown->stance = looks.stance;
    shown->in_sight = looks.in_sight;
    shown->seen_at = looks.in_sight ? 0 : looks.seen_at;
    if (!looks.in_sight)
        return;

    shown->health = clamp_int(looks.health, 0, FULL_HEALTH);
    shown->armed = looks.armed;
    shown->armoured = looks.armoured;
    shown->radio = looks.radio;
    shown->flash_dulled_until =
        world->tick < looks.flash_dulled_until ? looks.flash_dulled_until : 0;
    shown->cuffable = looks.cuffable;
    shown->freed = looks.freed;
    shown->stunned_until = world->tick < looks.stunned_until ? looks.stunned_until : 0;
    shown->intent = looks.intent;
    shown->aiming_at = if_seen(observer, looks.aiming_at);
    shown->escort = if_seen(observer, looks.escort);
    shown->holding = if_seen(observer, looks.holding);
    shown->held_by = if_seen(observer, looks.held_by);
    shown->force = world_force_allowed(world, who);
    shown->urgency = (int)looks.urgency;
    shown->aid = looks.aid;
    shown->light = looks.light;
    shown->staff = world->people[who].staff;
    shown->has_coffee = world->tick < world->people[who].coffee_until;
}

static void add_as_he_is(const Observer *observer, View *view, PersonId who)
{
    Contact looks;
    world_appearance(observer->world, who, &looks);
    add_person(observer, view, who, looks);
}

static void add_teammate(const Observer *observer, View *view, PersonId who)
{
    const Person *person = &observer->world->people[who];
    ViewTeammate *shown = memset(&view->teammates[view->teammate_count++], 0, sizeof *shown);
    shown->id = who;
    shown->team = person->team;
    shown->bot = person->control != CONTROL_PLAYER;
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
    shown->vision = world_eye(observer->world, who).vision;
    shown->peeking = person->peeking;
    shown->noise_m = person->noise_m;
    shown->noise_at = person->noise_at;
    add_as_he_is(observer, view, who);
}

static void add_people(const Observer *observer, View *view)
{
    const World *world = observer->world;
    const SideKnowledge *known = observer_knowledge(observer);
    PersonSet listed = {0};
    FOR_EACH_IN_SET (who, &world->members[observer->side]) {
        const Person *person = &world->people[who];
        if (view->teammate_count < MAX_TEAMMATES &&
            (person_is_officer(person) || person->control == CONTROL_PLAYER)) {
            add_teammate(observer, view, who);
            set_put(&listed, who, true);
        }
    }
    FOR_EACH_PERSON (who, world) {
        if (set_has(&listed, who))
            continue;
        const Person *person = &world->people[who];
        bool own_fugitive = person->side == observer->side && person->status == STATUS_ESCAPED;
        if (own_fugitive || (is_privy_to(observer, who) && person_on_map(person)))
            add_as_he_is(observer, view, who);
        else if (set_has(&known->known, who) && !known->contacts[who].gone)
            add_person(observer, view, who, known->contacts[who]);
    }
}

static void add_thing(View *view, ViewThing thing)
{
    thing.radius_m = min_int(thing.radius_m, MAX_THING_RADIUS_M);
    if (point_is_somewhere(thing.at) && view->thing_count < MAX_VIEW_THINGS)
        view->things[view->thing_count++] = thing;
}

static bool knows_of_cloud(const Observer *observer, const Cloud *cloud)
{
    if (is_privy_to(observer, cloud->thrower))
        return true;
    FOR_EACH_IN_SET (who, &observer->world->members[observer->side])
        if (world_sees_cloud(observer->world, who, cloud))
            return true;
    return false;
}

/* A side knows of its own grenades and charges wherever they are. A charge is set on the side of
 * the door that others do not see. */
static void add_ordnance(const Observer *observer, View *view)
{
    const World *world = observer->world;
    for (const Charge *it = world->charges; it < world->charges + MAX_CHARGES; it++)
        if (it->item != NO_ITEM && is_privy_to(observer, it->owner))
            add_thing(view, (ViewThing){THING_CHARGE, it->at, it->item, it->owner,
                                        .radius_m = world_item(world, it->item)->radius_m,
                                        .far_side = it->far_side});
    if (!world->grenades_about)
        return;
    for (const Cloud *it = world->clouds; it < world->clouds + MAX_CLOUDS; it++)
        if (it->item != NO_ITEM && knows_of_cloud(observer, it))
            add_thing(view,
                      (ViewThing){THING_CLOUD, it->at, it->item, if_seen(observer, it->thrower),
                                  .radius_m = it->radius_m, .until = it->until});
    for (const Grenade *it = world->grenades; it < world->grenades + MAX_GRENADES; it++)
        if (it->item != NO_ITEM &&
            (is_privy_to(observer, it->thrower) || observe_sees_tile(observer, it->at)))
            add_thing(view,
                      (ViewThing){THING_GRENADE, it->at, it->item, if_seen(observer, it->thrower),
                                  .radius_m = world_item(world, it->item)->radius_m,
                                  .until = it->bursts});
}

static void add_finds(const Observer *observer, View *view)
{
    const World *world = observer->world;
    const MapDef *map = &world->content->map;
    const SideKnowledge *known = observer_knowledge(observer);
    bool all = view->scope == SCOPE_EVERYTHING;
    for (int i = 0; i < map->object_count; i++)
        if (map->objects[i].kind != OBJECT_SWITCH && (all || known->objects[i].known) &&
            (!world->objects[i].on_him || world->people[world->objects[i].owner].carries >> i & 1))
            add_thing(view,
                      (ViewThing){
                          THING_OBJECT, world->objects[i].at, .variant = (int)map->objects[i].kind,
                          .state = (int)(all ? world->objects[i].state : known->objects[i].state),
                          .until = map->objects[i].timer});
    const Trap *traps = all ? world->traps : known->traps;
    for (int i = 0; i < world->traps_end; i++)
        add_thing(view, (ViewThing){THING_TRAP, traps[i].at, .variant = (int)traps[i].kind,
                                    .radius_m = traps[i].kind == TRAP_BOTTLES
                                                    ? world->content->tuning.noise_bottles
                                                    : 0});
    for (int i = 0; i < world->dropped_end; i++) {
        Point at = all ? world->dropped[i].at : known->weapons[i];
        add_thing(view, (ViewThing){THING_WEAPON, at,
                                    .item = observe_sees_tile(observer, at)
                                                ? world->dropped[i].weapon.item
                                                : NO_ITEM});
    }
}

static void add_leftovers(const World *world, View *view)
{
    for (const Objective *goal = world->objectives;
         goal < world->objectives + world->objective_count; goal++) {
        if (!objective_is_pursued(goal) || goal->standing)
            continue;
        FOR_EACH_IN_SET (who, &goal->people)
            if (world_goal_for_person(world, goal->kind, who) == GOAL_OPEN &&
                world->people[who].escort == NOBODY)
                add_thing(view, (ViewThing){THING_LEFTOVER, .at = world->people[who].at});
        for (int i = 0; i < world->content->map.object_count; i++)
            if ((goal->objects >> i & 1) && world->objects[i].state == OBJECT_LIVE &&
                !world->objects[i].on_him)
                add_thing(view, (ViewThing){THING_LEFTOVER, .at = world->objects[i].at});
    }
}

/* A place to be reached, or to work something at, is no secret: the briefing would be no use
 * without it. */
static void add_destinations(const World *world, View *view)
{
    for (const Objective *goal = world->objectives;
         goal < world->objectives + world->objective_count; goal++) {
        if (goal->def == NO_INDEX || !objective_is_pursued(goal))
            continue;
        Places targets = world->content->map.objectives[goal->def].targets;
        for (int i = 0; i < targets.count; i++)
            if (objective_ticks_off(&world->content->map, goal, &targets.places[i]) &&
                !(goal->reached >> i & 1))
                add_thing(
                    view,
                    (ViewThing){THING_LEFTOVER,
                                .at = targets.places[i].tiles[targets.places[i].tile_count / 2]});
    }
}

static void add_things(const Observer *observer, View *view)
{
    const World *world = observer->world;
    const Mark *marks = observer_knowledge(observer)->marks;
    bool briefed = observer->side == SIDE_POLICE;
    if (briefed)
        add_destinations(world, view);
    add_finds(observer, view);
    add_ordnance(observer, view);
    if (briefed && world->danger_over)
        add_leftovers(world, view);
    if (briefed && world->drill.fixture != NO_INDEX)
        add_thing(view, (ViewThing){THING_TARGET, world->drill.target,
                                    .owner = world->drill.shooter, .until = world->drill.began});
    for (const Mark *mark = marks; mark < marks + MAX_MARKS; mark++)
        if (mark->until > world->tick)
            add_thing(view, (ViewThing){mark->pinged_by == NOBODY ? THING_SOUND : THING_PING,
                                        mark->at, .owner = mark->pinged_by,
                                        .variant = (int)mark->kind, .until = mark->until});
}

static void add_tiles(View *view, const Terrain *terrain, const TileList *list)
{
    for (int i = 0; i < list->count && view->change_count < MAX_TILE_CHANGES; i++)
        view->changes[view->change_count++] =
            (TileChange){list->tiles[i], terrain_tile(terrain, list->tiles[i])};
}

static void add_changes(const Observer *observer, View *view)
{
    const World *world = observer->world;
    const SideKnowledge *known = observer_knowledge(observer);
    bool all = observer->scope == SCOPE_EVERYTHING;
    add_tiles(view, all ? &world->terrain : &known->terrain, &known->changed);
    if (all)
        add_tiles(view, &world->terrain, &world->upkeep[observer->side].unnoticed);
}

static void add_objectives(const World *world, View *view)
{
    for (const Objective *goal = world->objectives;
         goal < world->objectives + world->objective_count; goal++) {
        bool held = goal->standing && goal->state == GOAL_OPEN && world->result == RESULT_WIN;
        ViewObjective *shown = memset(&view->objectives[view->objective_count++], 0, sizeof *shown);
        shown->hidden = goal->hidden;
        if (goal->hidden)
            continue;
        shown->state = held ? GOAL_DONE : goal->state;
        shown->waiting = goal->waiting;
        shown->done = goal->standing ? 0 : goal->done;
        shown->total = goal->standing ? 0 : goal->total;
        if (goal->def != NO_INDEX && world->content->map.objectives[goal->def].hidden)
            objective_title(&world->content->map, goal, shown->title, sizeof shown->title);
    }
}

/* In the order of the Blueprint's locks. */
static uint64_t keys_held(const World *world)
{
    const MapDef *map = &world->content->map;
    uint64_t keys = 0;
    int lock = 0;
    for (const DoorDef *door = map->doors; door < map->doors + map->door_count; door++)
        for (int i = 0; door->key != NO_INDEX && i < door->at.tile_count; i++)
            keys |= (uint64_t)world_team_has(world, door->key) << lock++;
    return keys;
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
        FOR_EACH_IN_SET (other, &world->from_map)
            if (world_place_names(world, &def->hostages.places[i], other) &&
                person_is_up(&world->people[other]))
                add_tie(view, (ViewTie){TIE_HOSTAGE, who, at, world->people[other].at});
}

static void add_gleam(View *view, Gleam gleam)
{
    for (Gleam *it = view->gleams; it < view->gleams + view->gleam_count; it++)
        if (point_equal(it->at, gleam.at)) {
            it->light = light_brighter(it->light, gleam.light);
            return;
        }
    if (view->gleam_count < MAX_GLEAMS)
        view->gleams[view->gleam_count++] = gleam;
}

/* Only where it makes a difference, and in an order that says nothing of where it comes from. */
static void add_gleams_of(const Observer *observer, View *view, const Person *bearer)
{
    enum { REACH_M = TORCH_RANGE_M + HALF_LIGHT_M };
    const World *world = observer->world;
    for (Point at = {.y = bearer->at.y - REACH_M}; at.y <= bearer->at.y + REACH_M; at.y++)
        for (at.x = bearer->at.x - REACH_M; at.x <= bearer->at.x + REACH_M; at.x++) {
            Light light = light_of_torch(&world->terrain, bearer->at, bearer->facing, at);
            if (light != LIGHT_DARK && !terrain_has(&world->terrain, at, BLOCKS_SIGHT) &&
                observe_sees_tile(observer, at) &&
                light <
                    light_fixed(&world->content->map.lights, &world->lights, &world->terrain, at))
                add_gleam(view, (Gleam){at, light});
        }
}

static void add_light(const Observer *observer, View *view)
{
    const World *world = observer->world;
    view->lights =
        observer->scope == SCOPE_EVERYTHING ? world->lights : observer_knowledge(observer)->lights;
    FOR_EACH_IN_SET (who, &world->torches)
        if (!observe_sees(observer, who))
            add_gleams_of(observer, view, &world->people[who]);
}

void observe_world(const Observer *observer, View *view)
{
    const World *world = observer->world;
    memset(view, 0, offsetof(View, teammates));
    view->tick = world->tick;
    view->scope = observer->scope;
    view->result = world->result;
    view->of_crew = observer->side == SIDE_SUSPECTS;
    add_people(observer, view);
    add_things(observer, view);
    add_changes(observer, view);
    add_light(observer, view);
    if (observer->side == SIDE_POLICE) {
        view->danger_over = world->danger_over;
        add_objectives(world, view);
        view->crew_alert = observer_knowledge(observer)->crew_alert;
        view->listening_in = !set_is_empty(&observer_knowledge(observer)->radios_taken);
        view->marksman = world->marksman;
        view->keys = keys_held(world);
    }
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS])
        if (observer->scope == SCOPE_EVERYTHING && world->people[who].status == STATUS_ACTIVE)
            add_ties_of(world, view, who);
}
