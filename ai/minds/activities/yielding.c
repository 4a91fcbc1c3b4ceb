/* Giving up, seeming to, and crisis. */
#include "ai/minds/activities/activities.h"
#include "ai/minds/morale.h"
#include "ai/minds/spots.h"

enum { LEAST_PRETENCE = SECONDS(1), STRIKING_RANGE_M = 2 };

static Progress surrender(Agent *agent)
{
    if (!agent_has_given_up(agent))
        morale_give_up(agent, false);
    else if (agent->self->status == STATUS_SURRENDERED)
        agent_face(agent, agent->known->threat.at);
    return PROGRESS_RUNNING;
}

const Activity SURRENDER_ACTIVITY = {.run = surrender, .when = EITHER_WAY, .may_rest = true};

/* He does not stop in the doorway, where he would be a shield for those who stayed. */
static Progress come_out(Agent *agent)
{
    enum { KEEPS_TRYING = SECONDS(12) }; /* there may be a queue at the door */
    ActivityState *task = agent->task;
    if (!point_is_somewhere(task->goal))
        task->goal = spots_around(agent, agent->target.at);
    PersonId officer = agent_nearest_officer(agent);
    bool met = officer != NOBODY &&
               !terrain_has(senses_floor_plan(agent), agent->self->at, IS_DOOR) &&
               within_m(agent->self->at, agent_sighting(agent, officer)->at, STRIKING_RANGE_M);
    Progress progress = met ? PROGRESS_DONE : agent_go(agent, task->goal, false);
    if (progress == PROGRESS_DONE ||
        (progress == PROGRESS_FAILED && agent->now - agent->mind->gave_up_at > KEEPS_TRYING))
        agent->known->summons = NOWHERE;
    return progress;
}

static int his_summons(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_place(agent->known->summons, out);
}

const Activity COME_OUT_ACTIVITY = {
    .run = come_out, .candidates = his_summons, .when = WHILE_GIVEN_UP};

static Progress resume(Agent *agent)
{
    if (agent->self->status != STATUS_SURRENDERED)
        return PROGRESS_RUNNING;
    agent->mind->faking = agent->mind->shout_refused = false;
    agent_command(agent, (Command){.kind = COMMAND_RESUME});
    return PROGRESS_DONE;
}

const Activity RESUME_ACTIVITY = {.run = resume, .when = WHILE_GIVEN_UP};

/* With a second officer watching he does not dare. */
static bool sees_his_chance(const Agent *agent)
{
    PersonId officer = agent_nearest_officer(agent);
    if (agent->known->officers_in_sight > 1)
        return false;
    return agent->now >= agent->task->deadline ||
           (officer != NOBODY &&
            within_m(agent->self->at, agent_sighting(agent, officer)->at, STRIKING_RANGE_M));
}

static Progress fake_surrender(Agent *agent)
{
    if (agent->task->phase == 0) {
        if (agent_has_given_up(agent) ? !agent->mind->faking : !person_weapon(agent->self))
            return PROGRESS_FAILED;
        if (!agent_has_given_up(agent))
            morale_give_up(agent, true);
        agent->task->deadline = agent->now + agent->traits->patience;
        agent_enter(agent, 1, LEAST_PRETENCE);
    }
    if (!agent_is_due(agent) || !sees_his_chance(agent))
        return PROGRESS_RUNNING;
    return agent_has_given_up(agent) ? resume(agent) : PROGRESS_FAILED;
}

const Activity FAKE_SURRENDER_ACTIVITY = {.run = fake_surrender, .when = EITHER_WAY};

static Progress play_dead(Agent *agent)
{
    if (agent->task->phase == 0)
        agent_enter(agent, 1, agent->traits->patience);
    if (agent_is_due(agent) && !agent_is_watched(agent))
        return PROGRESS_DONE;
    agent->pose.stance = STANCE_PLAYING_DEAD;
    return PROGRESS_RUNNING;
}

const Activity PLAY_DEAD_ACTIVITY = {.run = play_dead};

/* Each shout that fails still wears down his resolve, so the next is rolled afresh. */
static Progress self_harm(Agent *agent)
{
    if (agent->task->phase == 0)
        agent_enter(agent, 1, agent->traits->patience);
    if (agent->known->shouted_at == agent->now) {
        morale_lose(agent, agent->tuning->morale_talked_to, "talked to");
        agent->mind->shout_refused = false;
    }
    agent_face(agent, agent->known->threat.at);
    if (!agent_is_due(agent))
        return PROGRESS_RUNNING;
    agent_command(agent, (Command){.kind = COMMAND_SELF_HARM});
    return PROGRESS_DONE;
}

static int if_self_harm_allowed(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_if(agent->shared->self_harm && person_weapon(agent->self), NOWHERE, out);
}

const Activity SELF_HARM_ACTIVITY = {.run = self_harm, .candidates = if_self_harm_allowed};
