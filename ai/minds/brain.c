#include "ai/minds/brain.h"

#include <string.h>

#include "ai/minds/activities/activities.h"
#include "ai/minds/crew.h"
#include "ai/minds/inputs.h"
#include "ai/minds/triggers.h"
#include "ai/senses_touch.h"

enum {
    BALK = SECONDS(2),        /* how long an activity that failed is left alone */
    REPEAT_GAP = SECONDS(10), /* he says nothing for an action that he was at this recently */
    SPEECH_GAP = SECONDS(1),
    LINGER = SECONDS(2),
};

_Static_assert(ACTIVITY_OFFICER_DUTY <= 64,
               "Mind.balked has a bit for each activity but the officers'");

void brain_start(Agent *agent)
{
    Mind *mind = agent->mind;
    bool suspect = agent->self->role == ROLE_SUSPECT;
    memset(mind, 0, sizeof *mind);
    mind->alert = mind->former_alert = suspect ? agent->def->alert : ALERT_USUAL;
    mind->morale = agent->traits->morale;
    mind->idling = suspect && agent->def->idle != IDLE_NONE && agent->def->patrol.count == 0;
    mind->gave_up_at = mind->aimed_at = mind->spoke_at = LONG_AGO;
    mind->logged_slot = NO_INDEX;
    utility_start(&mind->choice);
    triggers_start(mind);
    crew_start(&mind->known.crew);
    senses_forget_everything(agent);
}

static double read_input(void *agent, InputId input, Target target)
{
    return inputs_read(agent, input, target);
}

static int list_candidates(void *context, const ActionDef *action, Target out[MAX_CANDIDATES])
{
    Agent *agent = context;
    const Activity *activity = ACTIVITIES[action->activity];
    if (!activity || (agent->mind->balked >> action->activity & 1) ||
        activity->when == (agent_has_given_up(agent) ? WHILE_FREE : WHILE_GIVEN_UP))
        return 0;
    return activity->candidates ? activity->candidates(agent, out) : 1;
}

static const Wiring WIRING = {read_input, inputs_read_target, list_candidates};

Brain brain_of(Agent *agent)
{
    return (Brain){&WIRING, agent, agent->content, agent->archetype, agent->now};
}

Attention brain_attention(const Agent *agent)
{
    const ActionDef *action = agent_action(agent, agent->mind->choice.slot);
    return action ? ACTIVITIES[action->activity]->attention : agent->mind->attention;
}

static void begin(Agent *agent, const ActionDef *action)
{
    Mind *mind = agent->mind;
    const Choice *choice = &mind->choice;
    *agent->task = (ActivityState){0};
    mind->idling = mind->idling && action->activity == ACTIVITY_IDLE;
    CommandKind work = agent->self->work.command.kind;
    if (work != COMMAND_NONE && !(work == COMMAND_RELOAD && action->activity == ACTIVITY_RELOAD))
        agent_command(agent, (Command){.kind = COMMAND_STOP});
    if (choice->slot == mind->logged_slot)
        return;

    mind->logged_slot = choice->slot;
    PersonId target =
        action->activity == ACTIVITY_ATTACK_HOSTAGE ? mind->victim : choice->target.person;
    agent_log(agent, (Event){EVENT_ACTION,
                             .action = {action->name, action->activity, target, choice->score}});
    if (agent->now >= choice->ended[choice->slot] + REPEAT_GAP &&
        agent->now >= mind->spoke_at + SPEECH_GAP)
        agent_say(agent, action->say, false);
}

static void choose(Agent *agent)
{
    Mind *mind = agent->mind;
    if (mind->balked != 0 && agent_has_reached(agent, mind->balked_until)) {
        mind->balked = 0;
        agent_reconsider(agent);
    }
    if (agent->now < mind->choice.stale_at)
        return;
    agent_stay_awake(agent);
    Brain brain = brain_of(agent);
    bool begins = utility_choose(&brain, &mind->choice);
    mind->choice.stale_at = min_int(mind->choice.stale_at, agent->inputs_hold_until);
    if (begins)
        begin(agent, agent_action(agent, mind->choice.slot));
    else if (mind->choice.slot == NO_INDEX)
        mind->logged_slot = NO_INDEX;
}

/* Someone who lingered on stairs would plug them for people who cannot even see him. */
static void keep_stairs_clear(Agent *agent)
{
    const Person *self = agent->self;
    if (map_tile(&agent->content->map, self->at) != TILE_STAIRS || self->role != ROLE_SUSPECT ||
        !agent_has_reached(agent, self->step_ready + LINGER) || person_is_working(self) ||
        agent_has_given_up(agent) || self->stance == STANCE_PLAYING_DEAD ||
        point_equal(self->at, self->post))
        return;
    agent_stay_awake(agent);
    for (int eighths = 0; eighths < DIR_COUNT; eighths++) {
        Dir dir = dir_turn(self->facing, eighths);
        if (step_check(senses_floor_plan(agent), self->at, dir) == REFUSAL_NONE &&
            touch_way(agent->world, agent->id, point_step(self->at, dir)) == WAY_EMPTY) {
            agent_command(agent, (Command){.kind = COMMAND_STEP, .option = (int)dir});
            return;
        }
    }
}

void brain_act(Agent *agent)
{
    Mind *mind = agent->mind;
    choose(agent);
    agent->action = agent_action(agent, mind->choice.slot);
    agent->target = mind->choice.target;
    mind->attention = HEEDS_EVERYTHING;
    if (agent->action) {
        const Activity *activity = ACTIVITIES[agent->action->activity];
        agent->pose.torch = activity->torch == TORCH_AS_IT_IS
                                ? agent->self->aid == AID_TORCH
                                : activity->torch == TORCH_ON && agent->action->pace != PACE_SNEAK;
        if (!activity->may_rest)
            agent_stay_awake(agent);
        Progress progress = activity->run(agent);
        if (progress == PROGRESS_FAILED) {
            mind->balked |= UINT64_C(1) << agent->action->activity;
            mind->balked_until = agent->now + BALK;
        }
        if (progress != PROGRESS_RUNNING)
            utility_end(&mind->choice, agent->now);
        /* Between two bursts he is still fighting. */
        if (activity->attention == HEEDS_THREATS)
            mind->attention = HEEDS_THREATS;
    }
    keep_stairs_clear(agent);
    agent_strike_pose(agent);
}

void brain_stand_by(Agent *agent)
{
    Mind *mind = agent->mind;
    utility_end(&mind->choice, agent->now);
    agent_reconsider(agent);
    mind->attention = HEEDS_EVERYTHING;
    mind->logged_slot = NO_INDEX;
    mind->idling = false;
}

bool brain_would_give_up(Agent *agent)
{
    Brain brain = brain_of(agent);
    Choice choice = agent->mind->choice;
    return utility_choose(&brain, &choice) &&
           agent_action(agent, choice.slot)->activity == ACTIVITY_SURRENDER;
}
