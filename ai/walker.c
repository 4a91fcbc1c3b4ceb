#include "ai/walker.h"

#include "ai/senses_touch.h"

enum {
    PAUSE = TICKS_PER_SECOND / 5, /* after a setback, for the way to clear */
    MOST_SETBACKS = 8,
    UNLOCKING_TOLL_DM = 40,
    UNBARRICADING_TOLL_DM = 240,
    NEAR_STEPS = 4, /* further off than this, a goal that drifts is not worth a new route */
};

void walker_reset(Walker *walker)
{
    walker->route.count = walker->next = walker->obstacle_count = walker->setbacks = 0;
    walker->retry_at = 0;
    walker->barred_by = NOWHERE;
}

static Progress give_up(Walker *walker)
{
    Point door = walker->barred_by;
    walker_reset(walker);
    walker->barred_by = door;
    return PROGRESS_FAILED;
}

static bool plan(Walker *walker, const Walk *walk, Point goal, bool beside)
{
    NavRules rules = walk->rules ? walk->rules(walk->context) : nav_walking_rules();
    if (walk->has_keys) {
        nav_toll_doors(&rules, DOOR_UNLOCK, UNLOCKING_TOLL_DM);
        nav_toll_doors(&rules, DOOR_UNBARRICADE, UNBARRICADING_TOLL_DM);
        if (!point_is_somewhere(walker->barred_by))
            nav_toll_doors(&rules, DOOR_UNWEDGE, rules.toll_dm[TILE_DOOR]);
    }
    rules.avoid = walker->obstacles;
    rules.avoid_count = min_int(walker->obstacle_count, MAX_OBSTACLES);
    walker->goal = goal;
    walker->from = walk->self->at;
    walker->next = 0;
    return nav_route(walk->nav, walk->terrain, &rules, walker->from, goal, beside,
                     &walker->route) &&
           walker->route.count > 0;
}

static Point next_tile(const Walker *walker, const Walk *walk)
{
    return nav_step(walk->terrain, walker->from, walker->route.steps[walker->next]);
}

/* Counts the last step if it was made, and tells whether the route still serves. */
static bool on_course(Walker *walker, const Walk *walk, Point at, Point goal)
{
    if (walker->next < walker->route.count && point_equal(at, next_tile(walker, walk))) {
        walker->from = at;
        walker->next++;
        walker->setbacks = 0;
    }
    int left = walker->route.count - walker->next;
    return left > 0 && point_equal(at, walker->from) &&
           distance_steps(goal, walker->goal) <= left / NEAR_STEPS;
}

static Progress go_round(Walker *walker, const Walk *walk, Point tile)
{
    if (walker->obstacle_count >= MOST_SETBACKS * MAX_OBSTACLES)
        return give_up(walker);
    walker->obstacles[walker->obstacle_count++ % MAX_OBSTACLES] = tile;
    walker->route.count = 0;
    /* Uneven pauses let two who meet head on get past each other. */
    if (walker->setbacks > 1)
        walker->retry_at = walk->now + PAUSE + walk->who % 4;
    return PROGRESS_RUNNING;
}

/* A follower pushes past an officer only once she has looked for a way round him. */
static bool can_enter(const Walker *walker, const Walk *walk, Point tile)
{
    Way way = touch_way(walk->world, walk->who, tile);
    return way == WAY_BY_JOSTLING ? walker->setbacks != 1 : way != WAY_TAKEN;
}

static Progress take_step(Walker *walker, const Walk *walk)
{
    Point tile = next_tile(walker, walk);
    Tile kind = terrain_tile(walk->terrain, tile);
    int step = walker->route.steps[walker->next];
    Command command = step == ROUTE_CLIMB ? (Command){.kind = COMMAND_CLIMB}
                                          : (Command){.kind = COMMAND_STEP, .option = step};
    if (kind == TILE_DOOR) {
        command = (Command){.kind = COMMAND_OPEN, .at = tile};
    } else if (door_allows(kind, DOOR_UNLOCK) && walk->has_keys) {
        command = (Command){.kind = COMMAND_LOCK, .at = tile, .flag = true};
    } else if (door_allows(kind, DOOR_UNBARRICADE) && walk->has_keys) {
        command = (Command){.kind = COMMAND_BARRICADE, .at = tile, .flag = true};
    } else if (tile_has(kind, BLOCKS_WALK)) {
        if (tile_has(kind, IS_SHUT))
            walker->barred_by = tile;
        return go_round(walker, walk, tile);
    } else if (step == ROUTE_CLIMB ? touch_stairs_are_full(walk->world, walk->who)
                                   : !can_enter(walker, walk, tile)) {
        return go_round(walker, walk, tile);
    }
    if (walk->self->pace != walk->pace)
        commands_add(walk->out, walk->who,
                     (Command){.kind = COMMAND_PACE, .option = (int)walk->pace});
    commands_add(walk->out, walk->who, command);
    return PROGRESS_RUNNING;
}

static bool is_busy(const Walker *walker, const Walk *walk)
{
    CommandKind work = walk->self->work.command.kind;
    return walk->now < max_int(walk->self->step_ready, walker->retry_at) || work == COMMAND_OPEN ||
           work == COMMAND_LOCK || work == COMMAND_BARRICADE;
}

Progress walker_go(Walker *walker, const Walk *walk, Point goal, bool beside)
{
    Point at = walk->self->at;
    if (beside ? within_reach(walk->terrain, at, goal) : point_equal(at, goal)) {
        walker_reset(walker);
        return PROGRESS_DONE;
    }
    if (is_busy(walker, walk))
        return PROGRESS_RUNNING;
    if (!on_course(walker, walk, at, goal)) {
        if (!nav_has_time(walk->nav, walk->who))
            return PROGRESS_RUNNING;
        if (!plan(walker, walk, goal, beside))
            return give_up(walker);
    }
    if (++walker->setbacks > MOST_SETBACKS)
        return give_up(walker);
    return take_step(walker, walk);
}
