/* Getting to a better place, and staying there. */
#include "ai/minds/activities/activities.h"
#include "ai/minds/spots.h"

enum { TURN, GO, STAY };

enum {
    LOOK_ROUND = SECONDS(1),
    SAFETY_MARGIN_M = 3, /* nobody stops at the very edge of a blast */
};

/* PROGRESS_DONE on every tick once he has arrived. */
static Progress reach_target(Agent *agent, bool beside)
{
    if (agent->task->phase == STAY)
        return PROGRESS_DONE;
    Progress progress = agent_go(agent, agent->target.at, beside);
    if (progress == PROGRESS_DONE)
        agent_enter(agent, STAY, LOOK_ROUND);
    return progress;
}

/* Whether the danger has moved since he last asked. */
static bool danger_moved(Agent *agent, Point danger)
{
    bool moved = !point_equal(agent->task->spot, danger);
    agent->task->spot = danger;
    return moved;
}

static Progress take_cover(Agent *agent)
{
    ActivityState *task = agent->task;
    Point danger = agent_danger(agent);
    if (task->phase == TURN && !agent_face(agent, danger))
        return PROGRESS_RUNNING;
    if (task->phase == TURN) {
        task->phase = GO;
        task->spot = danger;
    }
    Progress progress = reach_target(agent, false);
    if (progress != PROGRESS_DONE)
        return progress;
    agent->pose.stance = STANCE_CROUCHED;
    agent_face(agent, danger);
    bool exposed = danger_moved(agent, danger) && point_is_somewhere(danger) &&
                   !spots_is_sheltered(senses_floor_plan(agent), agent->self->at, danger);
    return exposed ? PROGRESS_DONE : PROGRESS_RUNNING;
}

/* With no cover to be had, he can still get down where he is. */
static int cover_nearby(Agent *agent, Target out[MAX_CANDIDATES])
{
    int count = candidates_spots(agent, SPOT_COVER, agent_danger(agent), out);
    out[count] = (Target){.at = agent->self->at};
    return count + 1;
}

const Activity TAKE_COVER_ACTIVITY = {
    .run = take_cover, .candidates = cover_nearby, .may_rest = true};

/* Goes there, and ends once he has turned to see what is behind him. */
static Progress move_and_look(Agent *agent)
{
    Progress progress = reach_target(agent, false);
    if (progress != PROGRESS_DONE)
        return progress;
    return agent_face(agent, agent_focus(agent)) ? PROGRESS_DONE : PROGRESS_RUNNING;
}

static Progress flank(Agent *agent)
{
    return move_and_look(agent);
}

static int vantages(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_spots(agent, SPOT_VANTAGE, agent->known->threat.at, out);
}

const Activity FLANK_ACTIVITY = {.run = flank, .candidates = vantages, .attention = HEEDS_THREATS};

static Progress retreat(Agent *agent)
{
    Progress progress = move_and_look(agent);
    return progress == PROGRESS_DONE && !agent_is_due(agent) ? PROGRESS_RUNNING : progress;
}

static int ways_out(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_spots(agent, SPOT_AWAY, agent_focus(agent), out);
}

const Activity RETREAT_ACTIVITY = {.run = retreat, .candidates = ways_out};

static Progress hide(Agent *agent)
{
    Progress progress = reach_target(agent, false);
    if (progress != PROGRESS_DONE)
        return progress;
    agent->pose.stance = STANCE_COWERING;
    agent_face(agent, agent_focus(agent));
    return PROGRESS_RUNNING;
}

static int hiding_places(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_spots(agent, SPOT_HIDDEN, agent_focus(agent), out);
}

const Activity HIDE_ACTIVITY = {.run = hide, .candidates = hiding_places, .may_rest = true};

const Activity FLEE_ACTIVITY = {.run = hide, .candidates = ways_out, .may_rest = true};

/* The last tile in view on the way to `threat`, which is the first that it would appear on. */
static Point approach_from(Agent *agent, Point threat)
{
    NavRules rules = nav_walking_rules();
    Route route;
    Point from = agent->self->at, last = from;
    if (!nav_route(agent->nav, senses_floor_plan(agent), &rules, from, threat, true, &route))
        return threat;
    for (int i = 0; i < route.count && route.steps[i] != ROUTE_CLIMB; i++) {
        Point next = point_step(last, (Dir)route.steps[i]);
        if (!sight_line(senses_floor_plan(agent), from, next))
            break;
        last = next;
    }
    return last;
}

static Progress ambush(Agent *agent)
{
    Point focus = agent_focus(agent);
    Progress progress = reach_target(agent, false);
    if (progress != PROGRESS_DONE || !point_is_somewhere(focus))
        return progress;
    if (nav_has_time(agent->nav, agent->id) && danger_moved(agent, focus))
        agent->task->goal = approach_from(agent, focus);
    agent->pose.stance = STANCE_CROUCHED;
    agent_face(agent, agent->task->goal);
    return PROGRESS_RUNNING;
}

const Activity AMBUSH_ACTIVITY = {.run = ambush, .candidates = hiding_places};

static Progress guard_hostage(Agent *agent)
{
    if (!recollection_has(&agent->known->hostages, agent->target))
        return PROGRESS_DONE;
    Progress progress = reach_target(agent, true);
    if (progress != PROGRESS_DONE)
        return progress;
    agent_face(agent, agent_focus(agent));
    return PROGRESS_RUNNING;
}

const Activity GUARD_HOSTAGE_ACTIVITY = {
    .run = guard_hostage, .candidates = candidates_hostages, .torch = TORCH_ON, .may_rest = true};

enum { NOTICE, STARE, RUN, SHELTER };

static void run_clear(Agent *agent)
{
    const Knowledge *known = agent->known;
    ActivityState *task = agent->task;
    if (task->phase == STARE) {
        int radius_m = agent_item(agent, known->grenade_item)->radius_m + SAFETY_MARGIN_M;
        task->goal = spots_clear_of_burst(agent, known->grenade.at, radius_m);
        task->phase = RUN;
    }
    if (point_is_somewhere(task->goal) && agent_go(agent, task->goal, false) == PROGRESS_RUNNING)
        return;
    /* He never walks back before it has gone off. */
    Ticks wait = max_int(agent->tuning->reaction_after_grenade, known->grenade_bursts - agent->now);
    agent_enter(agent, SHELTER, believes(&known->threat) ? 0 : wait + 1);
}

static Progress flee_grenade(Agent *agent)
{
    Knowledge *known = agent->known;
    ActivityState *task = agent->task;
    if (!believes(&known->grenade))
        return PROGRESS_DONE;
    bool flashbang = agent_item(agent, known->grenade_item)->kind == ITEM_FLASHBANG;
    if (task->phase == NOTICE)
        agent_enter(agent, STARE, agent->tuning->reaction_grenade[agent->difficulty]);
    if (known->grenade.since == agent->now && task->phase != STARE)
        agent_enter(agent, STARE, 0);

    if (task->phase == STARE && (flashbang || !agent_is_due(agent)))
        agent_face(agent, known->grenade.at);
    else if (task->phase != SHELTER)
        run_clear(agent);

    /* He is ready to hear the blast of a flashbang that fell too far off to stun him. */
    bool over = flashbang ? agent->now + 1 >= known->grenade_bursts
                          : task->phase == SHELTER && agent_is_due(agent);
    if (over)
        known->grenade.at = NOWHERE;
    return over ? PROGRESS_DONE : PROGRESS_RUNNING;
}

static int the_grenade(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_place(agent->known->grenade.at, out);
}

const Activity FLEE_GRENADE_ACTIVITY = {.run = flee_grenade,
                                        .candidates = the_grenade,
                                        .attention = HEEDS_GRENADES,
                                        .torch = TORCH_AS_IT_IS};

static Progress turn_away(Agent *agent)
{
    const Knowledge *known = agent->known;
    if (!believes(&known->grenade))
        return PROGRESS_DONE;
    if (agent->task->phase == NOTICE)
        agent_enter(agent, STARE, agent->tuning->reaction_grenade[agent->difficulty]);
    if (agent_is_due(agent))
        agent->pose.stance = STANCE_TURNED_AWAY;
    return PROGRESS_RUNNING;
}

const Activity TURN_AWAY_ACTIVITY = {
    .run = turn_away, .candidates = the_grenade, .torch = TORCH_AS_IT_IS};
