#include "ai/minds/cues.h"

#include "ai/minds/activities/activities.h"
#include "ai/minds/brain.h"
#include "ai/minds/crew.h"

void cues_trigger(Minds *minds, PersonId who, const char *when)
{
    mind_of(minds, who)->scripted = when;
}

void cues_alert(Minds *minds, const World *world, EventLog *log, PersonId who, CrewAlert level)
{
    Agent agent = agent_of(world, who, mind_of(minds, who), &minds->shared);
    agent.log = log;
    crew_rise_to(&agent, level, TRIGGER_NAMES[TRIGGER_SCRIPT]);
    /* Only those who are named are to know. */
    CrewBeliefs *crew = &agent.known->crew;
    crew->passed_on = level > crew->passed_on ? level : crew->passed_on;
}

void cues_send(Minds *minds, PersonId who, Point to)
{
    mind_of(minds, who)->sent_to = to;
    mind_of(minds, who)->running = false;
}

void cues_drop_object(Minds *minds, PersonId who)
{
    Mind *mind = mind_of(minds, who);
    if (mind->intent == INTENT_OBJECT)
        mind->intent = INTENT_NONE;
}

void cues_note_setting(Minds *minds, const World *world, PersonId who, const Setting *setting)
{
    Agent agent = agent_of(world, who, mind_of(minds, who), &minds->shared);
    Mind *mind = agent.mind;
    if (setting->offset == offsetof(Revision, traits.morale)) {
        mind->morale = agent.traits->morale;
        mind->shout_refused = false;
    }
    if (setting->offset == offsetof(Revision, def.patrol)) {
        mind->patrol_stop = 0;
        mind->idling = false;
    }
    if (mind->intent == INTENT_NONE && !agent_has_given_up(&agent))
        utility_end(&mind->choice, agent.now);
    agent_reconsider(&agent);
}

static void set_out(Agent *agent)
{
    agent->mind->running = true;
    agent->known->barred_door = NOWHERE;
    *agent->task = (ActivityState){0};
    if (person_is_working(agent->self))
        agent_command(agent, (Command){.kind = COMMAND_STOP});
}

bool cues_run(Agent *agent)
{
    static const ActionDef RUN = {.pace = PACE_RUN};
    Mind *mind = agent->mind;
    if (agent->self->freed)
        mind->sent_to = NOWHERE;
    Point goal = mind->sent_to;
    if (!point_is_somewhere(goal) || mind->intent != INTENT_NONE || agent_has_given_up(agent) ||
        agent->self->held_by != NOBODY) {
        mind->running = false;
        return false;
    }
    brain_stand_by(agent);
    if (!mind->running)
        set_out(agent);
    agent->action = &RUN;
    agent->pose.torch = true;
    bool beside = terrain_has(senses_floor_plan(agent), goal, BLOCKS_WALK) ||
                  senses_tile_is_taken(agent, goal);
    Progress progress = activity_press_on(agent, goal, beside);
    if (progress == PROGRESS_DONE)
        agent_log(agent, (Event){.kind = EVENT_ARRIVED});
    if (progress != PROGRESS_RUNNING)
        mind->sent_to = NOWHERE;
    agent_strike_pose(agent);
    return true;
}
