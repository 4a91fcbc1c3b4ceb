#include "game/base/text.h"
#include "game/sim/rules.h"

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
    [OBJECTIVE_USE] = {"Use", "Use what is marked", "What the team needed is gone."},
    [OBJECTIVE_PLOT] = {"", "", ""},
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
    case PLACE_FIXTURE:
        return map->fixtures[place->index].title;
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
        objectives[i] = (Objective){def->kind,
                                    i,
                                    def->optional,
                                    .standing = def->kind == OBJECTIVE_STEALTH,
                                    .hidden = def->hidden,
                                    .waiting = def->after != NO_INDEX};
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

static const ObjectiveDef *def_of(const World *world, const Objective *objective)
{
    static const ObjectiveDef UNWRITTEN = {.title = "", .after = NO_INDEX, .failure = ""};
    return objective->def == NO_INDEX ? &UNWRITTEN
                                      : &world->content->map.objectives[objective->def];
}

static Places targets_of(const World *world, const Objective *objective)
{
    return def_of(world, objective)->targets;
}

static Role role_concerned(const Objective *objective)
{
    return objective->kind == OBJECTIVE_RESCUE ? ROLE_HOSTAGE : ROLE_SUSPECT;
}

static bool is_named_by(const World *world, const Objective *objective, PersonId who)
{
    Places targets = targets_of(world, objective);
    for (int i = 0; i < targets.count; i++)
        if (world_place_names(world, &targets.places[i], who))
            return true;
    return false;
}

static bool concerns_person(const World *world, const Objective *objective, PersonId who)
{
    const Person *person = &world->people[who];
    Places targets = targets_of(world, objective);
    Role role = role_concerned(objective);
    if (targets.count == 0)
        return person->role == role;
    for (const Place *place = targets.places; place < targets.places + targets.count; place++)
        if (place->kind == PLACE_ROOM && person->role == role &&
            map_room(&world->content->map, person->post) == place->index)
            return true;
    return is_named_by(world, objective, who);
}

bool objective_ticks_off(const MapDef *map, const Objective *objective, const Place *target)
{
    bool lasts = target->kind != PLACE_OBJECT || map->objects[target->index].kind == OBJECT_SWITCH;
    return objective->kind == OBJECTIVE_REACH || (objective->kind == OBJECTIVE_USE && lasts);
}

static bool concerns_object(const World *world, const Objective *objective, int index)
{
    Places targets = targets_of(world, objective);
    for (int i = 0; i < targets.count; i++)
        if (targets.places[i].kind == PLACE_OBJECT && targets.places[i].index == index)
            return !objective_ticks_off(&world->content->map, objective, &targets.places[i]);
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
        bool of_objects = goal->kind == OBJECTIVE_DISARM || goal->kind == OBJECTIVE_EVIDENCE ||
                          goal->kind == OBJECTIVE_USE;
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
    world->objectives_stale = true;
}

GoalState world_goal_for_person(const World *world, ObjectiveKind kind, PersonId who)
{
    const Person *person = &world->people[who];
    bool done = person_is_secured(person);
    if (person->status == STATUS_ESCAPED ||
        (kind != OBJECTIVE_CLEAR && person->status == STATUS_DEAD))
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

void objectives_note_use(World *world, PlaceKind kind, int index)
{
    for (Objective *goal = world->objectives; goal < world->objectives + world->objective_count;
         goal++) {
        Places targets = targets_of(world, goal);
        for (int i = 0; goal->kind == OBJECTIVE_USE && !goal->waiting && i < targets.count; i++)
            if (targets.places[i].kind == kind && targets.places[i].index == index)
                goal->reached |= UINT64_C(1) << i;
    }
    world->objectives_stale = true;
}

/* How the people, objects and places of one objective stand. */
typedef struct {
    int counts[GOAL_STATE_COUNT];
    const char *loss; /* what became of the latest that failed */
} Standing;

/* Those at large need securing only while they are here, unless they were asked for by name. */
static void count_people(const World *world, Objective *goal, Standing *standing)
{
    FOR_EACH_IN_SET (who, &goal->people) {
        bool escaped = world->people[who].status == STATUS_ESCAPED;
        if (escaped && goal->kind == OBJECTIVE_CLEAR && !is_named_by(world, goal, who)) {
            set_put(&goal->people, who, false);
            continue;
        }
        standing->counts[world_goal_for_person(world, goal->kind, who)]++;
        if (escaped)
            standing->loss = goal->kind == OBJECTIVE_RESCUE ? "A hostage was taken away."
                                                            : "A suspect who was wanted got away.";
    }
}

static void count_objects(const World *world, const Objective *goal, Standing *standing)
{
    static const GoalState STATES[OBJECT_STATE_COUNT] = {
        [OBJECT_LIVE] = GOAL_OPEN, [OBJECT_USED] = GOAL_FAILED, [OBJECT_SECURED] = GOAL_DONE};
    for (uint64_t rest = goal->objects; rest != 0; rest &= rest - 1) {
        const Object *object = &world->objects[__builtin_ctzll(rest)];
        standing->counts[STATES[object->state]]++;
        if (object->owner != NOBODY && world->people[object->owner].status == STATUS_ESCAPED)
            standing->loss = "A suspect got away with what the team was after.";
    }
}

static void count_places(const World *world, Objective *goal, Standing *standing)
{
    Places targets = targets_of(world, goal);
    for (int i = 0; i < targets.count; i++) {
        if (!objective_ticks_off(&world->content->map, goal, &targets.places[i]))
            continue;
        if (goal->kind == OBJECTIVE_REACH && !goal->waiting)
            goal->reached |= (uint64_t)officer_is_in(world, &targets.places[i]) << i;
        standing->counts[(goal->reached >> i & 1) ? GOAL_DONE : GOAL_OPEN]++;
    }
}

static int yet_to_come(const World *world, int section)
{
    const PersonDef *def = &world->content->map.people[section];
    return plot_may(def, VERB_SPAWN) && !world->spawned[section] ? def->count_most : 0;
}

/* Whether it would take them in without naming them. */
static bool would_concern(const World *world, const Objective *goal, const PersonDef *def)
{
    const MapDef *map = &world->content->map;
    Places targets = targets_of(world, goal);
    bool within = targets.count == 0;
    for (int i = 0; i < targets.count && def->at.tile_count > 0; i++)
        within |= targets.places[i].kind == PLACE_ROOM &&
                  targets.places[i].index == map_room(map, def->at.tiles[0]);
    return within && def->role == role_concerned(goal);
}

/* It waits for those whom it names. For others it waits only while it has too few to go on. */
static int count_awaited(const World *world, const Objective *goal, int present)
{
    const MapDef *map = &world->content->map;
    const ObjectiveDef *def = def_of(world, goal);
    int awaited = 0;
    if (goal->kind > OBJECTIVE_CLEAR || map->plot.when_count == 0)
        return 0;
    for (int i = 0; i < def->targets.count; i++) {
        const Place *it = &def->targets.places[i];
        if (it->kind == PLACE_PERSON)
            awaited += it->copy ? yet_to_come(world, it->index) > 0 : yet_to_come(world, it->index);
    }
    bool too_few = present + awaited < max_int(1, def->at_least);
    for (int i = 0; too_few && i < map->person_count; i++)
        awaited += would_concern(world, goal, &map->people[i]) ? yet_to_come(world, i) : 0;
    return awaited;
}

/* Counts into `done` and `total`. `why` is set for one that has failed. */
static GoalState judge_objective(const World *world, Objective *goal, const char **why)
{
    const ObjectiveDef *def = def_of(world, goal);
    Standing standing = {.loss = WORDING[goal->kind].failure};
    count_people(world, goal, &standing);
    count_objects(world, goal, &standing);
    count_places(world, goal, &standing);
    const int *counts = standing.counts;
    int all = counts[GOAL_OPEN] + counts[GOAL_DONE] + counts[GOAL_FAILED];
    goal->awaited = count_awaited(world, goal, all);
    all += goal->awaited;
    goal->total = def->at_least > 0 ? min_int(def->at_least, all) : all;
    goal->done = min_int(counts[GOAL_DONE], goal->total);
    *why = goal->forced == GOAL_FAILED ? def->failure : standing.loss;

    if (goal->forced != GOAL_OPEN)
        return goal->forced;
    if (all - counts[GOAL_FAILED] < goal->total ||
        (goal->kind == OBJECTIVE_STEALTH && world->spotted))
        return GOAL_FAILED;
    bool can_end = !goal->standing && !goal->waiting && goal->kind != OBJECTIVE_PLOT;
    return can_end && goal->done == goal->total ? GOAL_DONE : GOAL_OPEN;
}

/* An Event only points to its texts, so its title cannot be made up from the target. */
static void log_objective(const World *world, EventLog *log, EventKind kind, const Objective *goal)
{
    const ObjectiveDef *def = def_of(world, goal);
    events_add(log, (Event){kind, .objective = {
                                      (int)(goal - world->objectives), goal->state,
                                      def->title[0] ? def->title : WORDING[goal->kind].everything,
                                      def->name ? def->name : OBJECTIVE_KIND_NAMES[goal->kind]}});
}

void objective_reveal(World *world, EventLog *log, Objective *goal)
{
    goal->hidden = false;
    world->objectives_stale = true;
    log_objective(world, log, EVENT_REVEALED, goal);
}

/* Returns why it has failed, or NULL. */
static const char *update_objective(World *world, EventLog *log, Objective *goal)
{
    goal->waiting = goal->waiting && goal->forced == GOAL_OPEN;
    if (goal->waiting && world->objectives[def_of(world, goal)->after].over) {
        goal->waiting = false;
        objective_reveal(world, log, goal);
    }
    const char *why;
    GoalState before = goal->state, state = judge_objective(world, goal, &why);
    /* One with nothing to do would give itself away at once. */
    bool shows = goal->forced != GOAL_OPEN || (state == GOAL_DONE && goal->total > 0);
    bool over = goal->hidden && !shows ? state == GOAL_FAILED : state != GOAL_OPEN;
    world->objectives_stale |= over && !goal->over; /* another may come after it */
    goal->over = over;
    if (goal->hidden && !shows)
        return NULL;
    goal->hidden = false;
    goal->state = state;
    if (state != before && state != GOAL_OPEN)
        log_objective(world, log, EVENT_OBJECTIVE, goal);
    return state == GOAL_FAILED ? why : NULL;
}

static bool all_officers_are_down(const World *world)
{
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE])
        if (world->people[who].status == STATUS_ACTIVE)
            return false;
    return !set_is_empty(&world->members[SIDE_POLICE]);
}

/* Then what is left cannot be left to others. */
static bool plot_has_more(const World *world)
{
    for (const Objective *goal = world->objectives;
         goal < world->objectives + world->objective_count; goal++)
        if ((goal->kind == OBJECTIVE_PLOT || goal->awaited > 0) && !goal->optional &&
            !goal->standing && !goal->hidden && goal->state == GOAL_OPEN)
            return true;
    return world->outlook.deadline != NEVER || world->outlook.task_coming;
}

static bool danger_is_over(const World *world)
{
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS])
        if (person_on_map(&world->people[who]) && !person_is_secured(&world->people[who]))
            return false;
    for (int i = 0; i < world->content->map.object_count; i++)
        if (world->content->map.objects[i].timer > 0 && world->objects[i].state == OBJECT_LIVE)
            return false;
    return !set_is_empty(&world->members[SIDE_SUSPECTS]) && !plot_has_more(world);
}

/* The first stands. */
static void propose(World *world, Result result, const char *reason)
{
    if (world->verdict.result != RESULT_NONE)
        return;
    world->verdict.result = result;
    world->verdict.reason = reason;
}

static void weigh_mission(World *world, EventLog *log)
{
    int tasks = 0, tasks_done = 0;
    bool option_left = false;
    world->verdict.result = RESULT_NONE;
    for (Objective *goal = world->objectives; goal < world->objectives + world->objective_count;
         goal++) {
        const char *failure = update_objective(world, log, goal);
        if (failure && !goal->optional)
            propose(world, RESULT_LOSS, failure);
        bool is_task = !goal->standing && !goal->optional && !goal->hidden;
        tasks += is_task;
        tasks_done += is_task && goal->state == GOAL_DONE;
        option_left |= goal->optional && !goal->hidden &&
                       (goal->standing ? failure != NULL : goal->state != GOAL_DONE);
    }

    if (all_officers_are_down(world) && world->objective_count == 0)
        reset_everything(world, log);
    else if (all_officers_are_down(world))
        propose(world, RESULT_LOSS, "Every officer is down.");
    if (tasks > 0 && tasks_done == tasks)
        propose(world, RESULT_WIN,
                option_left ? "Every required objective is done." : "Every objective is done.");
}

void objectives_update(World *world, EventLog *log)
{
    for (int i = 0; i < log->count && !world->spotted; i++)
        if (log->events[i].kind == EVENT_SPOTTED)
            world->spotted = world->objectives_stale = true;
    for (int left = MAX_OBJECTIVES + 1; left > 0 && world->objectives_stale; left--) {
        world->objectives_stale = false;
        weigh_mission(world, log);
    }
}

void world_run_out_of_time(World *world)
{
    if (world->verdict.result == RESULT_WIN)
        world_finish(world, RESULT_WIN, world->verdict.reason);
    world_finish(world, RESULT_TIMEOUT, "Time ran out.");
}

void world_judge(World *world, EventLog *log)
{
    Result verdict = world->verdict.result;
    if (verdict != RESULT_NONE && (verdict != RESULT_WIN || !world->outlook.task_coming))
        world_finish(world, verdict, world->verdict.reason);
    if (world->result == RESULT_NONE && world->danger_over != danger_is_over(world)) {
        world->danger_over = !world->danger_over;
        if (world->danger_over)
            events_add(log, (Event){.kind = EVENT_DANGER_OVER});
    }
    if (world->content->map.time_limit > 0 && world->tick >= world->content->map.time_limit)
        world_run_out_of_time(world);
}
