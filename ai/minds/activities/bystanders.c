/* What hostages and civilians do. */
#include "ai/minds/activities/activities.h"

enum { HEEL_STEPS = 2, LAGGING_STEPS = 4, ZONE_STEPS = 3, QUEUE_PAUSE = TICKS_PER_SECOND / 3 };

static Progress cower(Agent *agent)
{
    agent->pose.stance = STANCE_COWERING;
    return PROGRESS_RUNNING;
}

const Activity COWER_ACTIVITY = {.run = cower, .may_rest = true};

static Progress freeze(Agent *agent)
{
    agent_face(agent, agent_focus(agent));
    return PROGRESS_RUNNING;
}

const Activity FREEZE_ACTIVITY = {.run = freeze, .may_rest = true};

static Progress comply(Agent *agent)
{
    agent->pose.stance = STANCE_CROUCHED;
    agent_face(agent, agent->known->threat.at);
    return PROGRESS_RUNNING;
}

const Activity COMPLY_ACTIVITY = {.run = comply, .may_rest = true};

static Progress refuse(Agent *agent)
{
    if (agent->task->phase == 0)
        agent_enter(agent, 1, agent->traits->patience);
    agent_face(agent, agent->known->threat.at);
    return agent_is_due(agent) ? PROGRESS_DONE : PROGRESS_RUNNING;
}

const Activity REFUSE_ACTIVITY = {.run = refuse, .may_rest = true};

static Progress run_to_officer(Agent *agent)
{
    Progress progress = agent_go(agent, agent_sighting(agent, agent->target.person)->at, true);
    if (progress != PROGRESS_DONE)
        return progress;
    agent->pose.stance = STANCE_CROUCHED;
    return agent_sees_officer(agent, agent->target.person) ? PROGRESS_RUNNING : PROGRESS_DONE;
}

const Activity RUN_TO_OFFICER_ACTIVITY = {.run = run_to_officer, .candidates = candidates_officers};

/* The free tile of the zone that is nearest her, else the one that her escort stood on. */
static Point way_out(const Agent *agent, Point escort)
{
    Point best = escort;
    for (int y = escort.y - ZONE_STEPS; y <= escort.y + ZONE_STEPS; y++)
        for (int x = escort.x - ZONE_STEPS; x <= escort.x + ZONE_STEPS; x++) {
            Point at = {x, y};
            if (terrain_tile(senses_floor_plan(agent), at) == TILE_EXTRACTION &&
                (point_equal(best, escort) ||
                 distance_squared(agent->self->at, at) < distance_squared(agent->self->at, best)) &&
                !point_equal(at, escort) && !senses_tile_is_taken(agent, at) &&
                cloud_covers(senses_floor_plan(agent), escort, ZONE_STEPS, at))
                best = at;
        }
    return best;
}

/* She is as quiet as her escort, until she falls behind. */
static Pace pace_behind(const Agent *agent, Escort escort)
{
    if (distance_steps(agent->self->at, escort.at) <= LAGGING_STEPS)
        return escort.pace;
    return escort.pace == PACE_SNEAK ? PACE_WALK : PACE_RUN;
}

/* Where her escort stands in the zone, or NOWHERE. If whoever goes first nudges him out of it, that
 * still holds until he takes a step of his own. */
static Point zone_shown(Agent *agent, Escort escort)
{
    ActivityState *task = agent->task;
    if (terrain_tile(senses_floor_plan(agent), escort.at) == TILE_EXTRACTION) {
        task->spot = escort.at;
        task->deadline = escort.stepped_at;
    }
    return escort.stepped_at == task->deadline ? task->spot : NOWHERE;
}

/* It never fails: where the way is blocked she waits a moment and tries again. */
static Progress follow(Agent *agent)
{
    if (!agent_is_escorted(agent))
        return PROGRESS_DONE;
    Escort escort = senses_escort(agent);
    Point zone = zone_shown(agent, escort);
    bool leaving = point_is_somewhere(zone);
    bool at_heel =
        distance_steps(agent->self->at, escort.at) <= HEEL_STEPS &&
        cloud_covers(senses_floor_plan(agent), escort.at, HEEL_STEPS + 1, agent->self->at);
    if ((at_heel && !leaving) || !agent_is_due(agent) || agent->now < agent->self->step_ready)
        return PROGRESS_RUNNING;

    Walk walk = agent_walk(agent);
    walk.pace = pace_behind(agent, escort);
    Point goal = leaving ? way_out(agent, zone) : escort.at;
    if (walker_go(&agent->task->walker, &walk, goal, !leaving) == PROGRESS_FAILED)
        agent_enter(agent, 0, QUEUE_PAUSE);
    return PROGRESS_RUNNING;
}

static int if_escorted(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_if(agent_is_escorted(agent), NOWHERE, out);
}

const Activity FOLLOW_ACTIVITY = {.run = follow, .candidates = if_escorted};

static Progress inform(Agent *agent)
{
    Progress progress = agent_go(agent, agent->target.at, true);
    if (progress != PROGRESS_DONE)
        return progress;
    agent->mind->call_made =
        (Call){CALL_TIP, agent->known->threat.at, .officer = agent->known->officer};
    agent->mind->has_called = true;
    return PROGRESS_DONE;
}

static int suspect_to_tell(Agent *agent, Target out[MAX_CANDIDATES])
{
    return believes(&agent->known->threat) ? candidates_place(agent->known->suspect_at, out) : 0;
}

const Activity INFORM_ACTIVITY = {.run = inform, .candidates = suspect_to_tell};
