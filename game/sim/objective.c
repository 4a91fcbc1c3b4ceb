#include "game/base/text.h"
#include "game/sim/rules.h"

const char *const RESULT_NAMES[RESULT_COUNT] = {"none", "win", "loss", "timeout", "plan_ended"};

static const struct {
    const char *verb, *everything, *failure;
} WORDING[OBJECTIVE_KIND_COUNT] = {
    [OBJECTIVE_RESCUE] = {"Rescue", "Rescue hostages", "A hostage was killed."},
    [OBJECTIVE_ARREST] = {"Arrest", "Arrest the suspects",
                          "A suspect who was wanted alive is dead."},
    [OBJECTIVE_CLEAR] = {"Secure", "Secure suspects", ""},
    [OBJECTIVE_DISARM] = {"Disarm", "Disarm the bombs", "A bomb went off."},
    [OBJECTIVE_EVIDENCE] = {"Bag", "Bag the evidence", "The evidence was destroyed."},
    [OBJECTIVE_STEALTH] = {"", "Stay unseen", "The team was seen or heard."},
    [OBJECTIVE_REACH] = {"Reach", "Reach the goal", ""},
};

static const char *place_title(const MapDef *map, const Place *place)
{
    switch (place->kind) {
    case PLACE_PERSON:
        return map->people[place->index].title;
    case PLACE_OBJECT:
        return map->objects[place->index].title;
    case PLACE_ROOM:
        return map->rooms[place->index].title;
    default:
        return NULL;
    }
}

void objective_title(const MapDef *map, const Objective *objective, char *out, size_t size)
{
    const ObjectiveDef *def = objective->def == NO_INDEX ? NULL : &map->objectives[objective->def];
    const char *target =
        def && def->targets.count == 1 ? place_title(map, &def->targets.places[0]) : NULL;
    if (def && def->title[0])
        text_copy(out, size, def->title);
    else if (target)
        text_format(out, size, "%s %s", WORDING[objective->kind].verb, target);
    else if (objective->standing && objective->kind == OBJECTIVE_RESCUE)
        text_copy(out, size, "Keep hostages alive");
    else if (objective->standing && objective->kind == OBJECTIVE_DISARM)
        text_copy(out, size, "Let no bomb go off");
    else
        text_copy(out, size, WORDING[objective->kind].everything);
}

static bool map_has_tile(const MapDef *map, Tile tile)
{
    for (int i = 0; i < map->width * map->height; i++)
        if (map->tiles[i] == tile)
            return true;
    return false;
}

int objectives_of_map(const MapDef *map, Objective objectives[MAX_OBJECTIVES])
{
    for (int i = 0; i < map->objective_count; i++) {
        const ObjectiveDef *def = &map->objectives[i];
        objectives[i] =
            (Objective){def->kind, i, def->optional, .standing = def->kind == OBJECTIVE_STEALTH};
    }
    if (map->objective_count > 0)
        return map->objective_count;

    bool has[ROLE_COUNT] = {0}, bomb = false, ticking = false;
    for (int i = 0; i < map->person_count; i++)
        has[map->people[i].role] = true;
    for (int i = 0; i < map->object_count; i++) {
        bomb = bomb || map->objects[i].kind == OBJECT_BOMB;
        ticking = ticking || map->objects[i].timer > 0;
    }
    int count = 0;
    if (bomb)
        objectives[count++] = (Objective){OBJECTIVE_DISARM, NO_INDEX, .standing = !ticking};
    if (has[ROLE_HOSTAGE])
        objectives[count++] = (Objective){OBJECTIVE_RESCUE, NO_INDEX,
                                          .standing = !map_has_tile(map, TILE_EXTRACTION)};
    if (has[ROLE_SUSPECT])
        objectives[count++] = (Objective){OBJECTIVE_CLEAR, NO_INDEX, .standing = false};
    return count;
}

static Places targets_of(const World *world, const Objective *objective)
{
    return objective->def == NO_INDEX ? (Places){0}
                                      : world->content->map.objectives[objective->def].targets;
}

static bool concerns_person(const World *world, const Objective *objective, PersonId who)
{
    const Person *person = &world->people[who];
    Places targets = targets_of(world, objective);
    Role role = objective->kind == OBJECTIVE_RESCUE ? ROLE_HOSTAGE : ROLE_SUSPECT;
    if (targets.count == 0)
        return person->role == role;
    for (const Place *place = targets.places; place < targets.places + targets.count; place++)
        if (world_place_names(world, place, who) ||
            (place->kind == PLACE_ROOM && person->role == role &&
             map_room(&world->content->map, person->post) == place->index))
            return true;
    return false;
}

static bool concerns_object(const World *world, const Objective *objective, int index)
{
    Places targets = targets_of(world, objective);
    for (int i = 0; i < targets.count; i++)
        if (targets.places[i].kind == PLACE_OBJECT && targets.places[i].index == index)
            return true;
    ObjectKind kind = objective->kind == OBJECTIVE_DISARM ? OBJECT_BOMB : OBJECT_EVIDENCE;
    return targets.count == 0 && world->content->map.objects[index].kind == kind;
}

void objectives_start(World *world)
{
    const MapDef *map = &world->content->map;
    world->objective_count = objectives_of_map(map, world->objectives);
    world->has_extraction = map_has_tile(map, TILE_EXTRACTION);
    world->objectives_stale = true;
    for (Objective *goal = world->objectives; goal < world->objectives + world->objective_count;
         goal++) {
        bool of_objects = goal->kind == OBJECTIVE_DISARM || goal->kind == OBJECTIVE_EVIDENCE;

        for (int i = 0; of_objects && i < map->object_count; i++)
            goal->objects |= (uint64_t)concerns_object(world, goal, i) << i;
    }
}

void objectives_take_in(World *world, PersonId who)
{
    for (Objective *goal = world->objectives; goal < world->objectives + world->objective_count;
         goal++)
        set_put(&goal->people, who,
                goal->kind <= OBJECTIVE_CLEAR && concerns_person(world, goal, who));
    world->danger_over = world->danger_over && world->people[who].role != ROLE_SUSPECT;
    world->objectives_stale = true;
}

GoalState world_goal_for_person(const World *world, ObjectiveKind kind, PersonId who)
{
    const Person *person = &world->people[who];
    bool done = person_is_secured(person);
    if (kind != OBJECTIVE_CLEAR && person->status == STATUS_DEAD)
        return GOAL_FAILED;
    if (kind == OBJECTIVE_ARREST)
        done = person->status == STATUS_CUFFED || person->searched;
    if (kind == OBJECTIVE_RESCUE)
        done = person_is_secured(person) || (person->freed && !world->has_extraction);
    return done ? GOAL_DONE : GOAL_OPEN;
}

static bool officer_is_in(const World *world, const Place *place)
{
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE])
        for (int i = 0; world->people[who].status == STATUS_ACTIVE && i < place->tile_count; i++)
            if (point_equal(world->people[who].at, place->tiles[i]))
                return true;
    return false;
}

/* Counts into `done` and `total`, and returns whether it has become impossible. */
static bool count_progress(const World *world, Objective *goal)
{
    int counts[GOAL_STATE_COUNT] = {0};
    FOR_EACH_IN_SET (who, &goal->people)
        counts[world_goal_for_person(world, goal->kind, who)]++;
    for (uint64_t rest = goal->objects; rest != 0; rest &= rest - 1) {
        ObjectState state = world->objects[__builtin_ctzll(rest)].state;
        counts[state == OBJECT_LIVE ? GOAL_OPEN : state == OBJECT_USED ? GOAL_FAILED : GOAL_DONE]++;
    }
    Places targets = targets_of(world, goal);
    for (int i = 0; goal->kind == OBJECTIVE_REACH && i < targets.count; i++) {
        goal->reached |= (uint64_t)officer_is_in(world, &targets.places[i]) << i;
        counts[(goal->reached >> i & 1) ? GOAL_DONE : GOAL_OPEN]++;
    }
    goal->done = counts[GOAL_DONE];
    goal->total = counts[GOAL_OPEN] + counts[GOAL_DONE] + counts[GOAL_FAILED];
    return counts[GOAL_FAILED] > 0 || (goal->kind == OBJECTIVE_STEALTH && world->spotted);
}

/* An Event only points to its texts, so this one cannot be made up from the target. */
static const char *event_title(const MapDef *map, const Objective *goal)
{
    const char *own = goal->def == NO_INDEX ? "" : map->objectives[goal->def].title;
    return own[0] ? own : WORDING[goal->kind].everything;
}

static void update_objective(World *world, EventLog *log, Objective *goal)
{
    bool failed = count_progress(world, goal);
    bool done = !goal->standing && goal->done == goal->total;
    GoalState state = failed ? GOAL_FAILED : done ? GOAL_DONE : GOAL_OPEN;
    if (state != goal->state && state != GOAL_OPEN)
        events_add(
            log, (Event){EVENT_OBJECTIVE, .objective = {(int)(goal - world->objectives), state,
                                                        event_title(&world->content->map, goal)}});
    goal->state = state;
    if (failed && !goal->optional)
        world_finish(world, RESULT_LOSS, WORDING[goal->kind].failure);
}

static bool all_officers_are_down(const World *world)
{
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE])
        if (world->people[who].status == STATUS_ACTIVE)
            return false;
    return !set_is_empty(&world->members[SIDE_POLICE]);
}

static bool danger_is_over(const World *world)
{
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS])
        if (!person_is_secured(&world->people[who]))
            return false;
    for (int i = 0; i < world->content->map.object_count; i++)
        if (world->content->map.objects[i].timer > 0 && world->objects[i].state == OBJECT_LIVE)
            return false;
    return !set_is_empty(&world->members[SIDE_SUSPECTS]);
}

static void judge_mission(World *world, EventLog *log)
{
    int tasks = 0, tasks_done = 0;
    for (Objective *goal = world->objectives; goal < world->objectives + world->objective_count;
         goal++) {
        update_objective(world, log, goal);
        tasks += !goal->standing && !goal->optional;
        tasks_done += !goal->optional && goal->state == GOAL_DONE;
    }

    if (all_officers_are_down(world) && world->objective_count == 0)
        reset_everything(world, log);
    else if (all_officers_are_down(world))
        world_finish(world, RESULT_LOSS, "Every officer is down.");
    if (tasks > 0 && tasks_done == tasks)
        world_finish(world, RESULT_WIN, "Every objective is done.");
    if (world->result == RESULT_NONE && !world->danger_over && danger_is_over(world)) {
        world->danger_over = true;
        events_add(log, (Event){.kind = EVENT_DANGER_OVER});
    }
}

void objectives_update(World *world, EventLog *log)
{
    for (int i = 0; i < log->count && !world->spotted; i++)
        if (log->events[i].kind == EVENT_SPOTTED)
            world->spotted = world->objectives_stale = true;
    if (world->objectives_stale)
        judge_mission(world, log);
    world->objectives_stale = false;
    if (world->content->map.time_limit > 0 && world->tick >= world->content->map.time_limit)
        world_finish(world, RESULT_TIMEOUT, "Time ran out.");
}
