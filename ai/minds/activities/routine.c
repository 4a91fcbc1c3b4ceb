/* Standing guard, and looking into things. */
#include "ai/minds/activities/activities.h"
#include "ai/minds/ground.h"
#include "ai/minds/spots.h"

enum { RETRY = SECONDS(3), GLANCE_LEAST = SECONDS(1), GLANCE_MOST = SECONDS(2) };

static Progress stand_still(Agent *agent)
{
    (void)agent;
    return PROGRESS_RUNNING;
}

const Activity WAIT_ACTIVITY = {.run = stand_still, .when = EITHER_WAY, .may_rest = true};

/* True once he is there. Shut out of it, he waits where he is and tries again. */
static bool take_up_post(Agent *agent)
{
    if (point_equal(agent->self->at, agent->self->post))
        return agent_turn(agent, agent->def->facing);
    agent->pose.torch = true;
    if (agent_is_due(agent) && agent_go(agent, agent->self->post, false) == PROGRESS_FAILED)
        agent_enter(agent, 0, RETRY);
    return false;
}

static Progress hold_post(Agent *agent)
{
    take_up_post(agent);
    return PROGRESS_RUNNING;
}

const Activity HOLD_POST_ACTIVITY = {.run = hold_post, .may_rest = true};

static void relax(Agent *agent)
{
    agent->mind->idling = agent->def->idle != IDLE_NONE;
    agent->pose.stance = agent->mind->idling ? STANCE_IDLE : STANCE_STANDING;
}

static Progress idle(Agent *agent)
{
    if (take_up_post(agent))
        relax(agent);
    return PROGRESS_RUNNING;
}

const Activity IDLE_ACTIVITY = {.run = idle, .may_rest = true};

static Progress patrol(Agent *agent)
{
    enum { SET_OFF, WALK, PAUSE };
    ActivityState *task = agent->task;
    if (task->phase == PAUSE && !agent_is_due(agent)) {
        if (!agent->known->alarmed)
            relax(agent);
        return PROGRESS_RUNNING;
    }
    if (agent->def->patrol.count == 0) /* a plot has taken him off it */
        return PROGRESS_DONE;
    if (task->phase != WALK) {
        const Place *stop = &agent->def->patrol.places[agent->mind->patrol_stop];
        task->goal = stop->tiles[agent_random(agent, 0, stop->tile_count - 1)];
        task->phase = WALK;
        agent->mind->idling = false;
    }
    bool beside = terrain_has(senses_floor_plan(agent), task->goal, BLOCKS_WALK) ||
                  senses_tile_is_taken(agent, task->goal);
    if (agent_go(agent, task->goal, beside) != PROGRESS_RUNNING) {
        agent->mind->patrol_stop = (agent->mind->patrol_stop + 1) % agent->def->patrol.count;
        agent_enter(agent, PAUSE, agent->tuning->reaction_patrol_pause);
    }
    return PROGRESS_RUNNING;
}

static int if_patrolling(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_if(agent->def->patrol.count > 0, NOWHERE, out);
}

const Activity PATROL_ACTIVITY = {
    .run = patrol, .candidates = if_patrolling, .torch = TORCH_ON, .may_rest = true};

/* A neighbouring tile, off to one side of the way that he faces. */
static Point somewhere_else(Agent *agent)
{
    int side = agent_random(agent, 0, 1) == 0 ? -1 : 1;
    int eighths = agent_random(agent, 1, 3);
    return point_step(agent->self->at, dir_turn(agent->self->facing, side * eighths));
}

static Progress watch(Agent *agent)
{
    Point focus = agent_focus(agent);
    if (!point_is_somewhere(focus) && agent_is_due(agent)) {
        agent->task->spot = somewhere_else(agent);
        agent_enter(agent, 0, agent_random(agent, GLANCE_LEAST, GLANCE_MOST));
    }
    agent_face(agent, point_is_somewhere(focus) ? focus : agent->task->spot);
    return PROGRESS_RUNNING;
}

const Activity WATCH_ACTIVITY = {.run = watch, .torch = TORCH_ON, .may_rest = true};

enum { TURN, APPROACH, LOOK, WANDER };

static void look_about(Agent *agent)
{
    agent->task->goal = somewhere_else(agent);
    agent_enter(agent, LOOK, agent_random(agent, GLANCE_LEAST, GLANCE_MOST));
}

static void sweep(Agent *agent)
{
    ActivityState *task = agent->task;
    if (task->phase == WANDER) {
        if (agent_go(agent, task->goal, false) != PROGRESS_RUNNING)
            look_about(agent);
    } else if (agent_face(agent, task->goal) && agent_is_due(agent)) {
        bool solid = terrain_has(senses_floor_plan(agent), task->spot, BLOCKS_WALK);
        task->goal = spots_around(agent, solid ? agent->self->at : task->spot);
        if (!ground_allows(agent, task->goal))
            task->goal = agent->self->at;
        task->phase = WANDER;
    }
}

/* Goes there and searches, and starts again whenever the belief is renewed. A search that finds
 * nothing ends the belief. */
static Progress look_into(Agent *agent, Belief *belief)
{
    ActivityState *task = agent->task;
    if (!believes(belief))
        return PROGRESS_DONE;
    if (!point_equal(task->spot, belief->at) || belief->since == agent->now) {
        task->spot = belief->at;
        task->phase = task->phase == APPROACH ? APPROACH : TURN;
    }
    if (task->phase == TURN && agent_face(agent, task->spot))
        task->phase = APPROACH;
    if (task->phase == APPROACH) {
        Progress progress = agent_go(agent, task->spot, true);
        if (progress != PROGRESS_DONE)
            return progress;
        task->deadline = agent->now + agent->tuning->senses_search_time;
        look_about(agent);
    }
    if (task->phase == TURN)
        return PROGRESS_RUNNING;
    if (agent->now >= task->deadline) {
        belief->at = NOWHERE;
        return PROGRESS_DONE;
    }
    sweep(agent);
    return PROGRESS_RUNNING;
}

static Progress investigate(Agent *agent)
{
    return look_into(agent, &agent->known->lead);
}

static int his_lead(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_place(agent->known->lead.at, out);
}

const Activity INVESTIGATE_ACTIVITY = {
    .run = investigate, .candidates = his_lead, .torch = TORCH_ON};

static Progress search(Agent *agent)
{
    return look_into(agent, &agent->known->threat);
}

const Activity SEARCH_ACTIVITY = {
    .run = search, .candidates = candidates_threat, .torch = TORCH_ON};

static Progress check_on(Agent *agent)
{
    Knowledge *known = agent->known;
    if (agent->now == agent->mind->choice.began && !known->is_partner)
        agent->mind->call_made = (Call){CALL_PARTNER, .threat_at = known->concern.at};
    Progress progress = look_into(agent, &known->concern);
    if (progress == PROGRESS_FAILED)
        known->concern.at = NOWHERE;
    return progress;
}

static int his_concern(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_place(agent->known->concern.at, out);
}

const Activity CHECK_ON_ACTIVITY = {.run = check_on, .candidates = his_concern, .torch = TORCH_ON};
