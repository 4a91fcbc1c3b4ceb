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
    cues_order(minds, who, CREW_ORDER_NONE, NOWHERE);
}

void cues_order(Minds *minds, PersonId who, CrewOrder order, Point to)
{
    Mind *mind = mind_of(minds, who);
    mind->order = order;
    mind->ordered_to = to;
    mind->running = false;
    mind->choice.stale_at = 0;
}

void cues_note_placing(Minds *minds, const World *world, PersonId who)
{
    Agent agent = agent_of(world, who, mind_of(minds, who), &minds->shared);
    cues_order(minds, who, CREW_ORDER_NONE, NOWHERE);
    brain_stand_by(&agent);
    *agent.task = (ActivityState){0};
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

static Progress run_to(Agent *agent, Point goal)
{
    static const ActionDef RUN = {.pace = PACE_RUN};
    brain_stand_by(agent);
    if (!agent->mind->running)
        set_out(agent);
    agent->action = &RUN;
    agent->pose.torch = true;
    bool beside = terrain_has(senses_floor_plan(agent), goal, BLOCKS_WALK) ||
                  senses_tile_is_taken(agent, goal);
    return activity_press_on(agent, goal, beside);
}

static void run_for_plot(Agent *agent)
{
    Progress progress = run_to(agent, agent->mind->sent_to);
    if (progress == PROGRESS_DONE)
        agent_log(agent, (Event){.kind = EVENT_ARRIVED});
    if (progress != PROGRESS_RUNNING)
        agent->mind->sent_to = NOWHERE;
}

/* It logs no `arrived`, which a plot would take for the end of a run of its own. */
static void run_by_order(Agent *agent)
{
    Mind *mind = agent->mind;
    Progress progress = run_to(agent, mind->ordered_to);
    if (progress == PROGRESS_FAILED)
        mind->order = CREW_ORDER_NONE;
    if (progress == PROGRESS_DONE && mind->order == CREW_ORDER_SENT)
        mind->order = CREW_ORDER_HOLDING;
}

static bool is_in_a_fight(Agent *agent)
{
    enum { LULL = SECONDS(2) };
    const Knowledge *known = agent->known;
    return known->officers_in_sight > 0 || believes(&known->grenade) ||
           !agent_has_reached(agent, max_int(known->saw_officer_at, known->frightened_at) + LULL);
}

bool cues_run(Agent *agent)
{
    Mind *mind = agent->mind;
    if (agent->self->freed)
        mind->sent_to = NOWHERE;
    bool by_plot = point_is_somewhere(mind->sent_to);
    bool by_order = (mind->order == CREW_ORDER_SENT || mind->order == CREW_ORDER_ESCAPING) &&
                    !is_in_a_fight(agent);
    if (!(by_plot || by_order) || mind->intent != INTENT_NONE || agent_has_given_up(agent) ||
        agent->self->held_by != NOBODY) {
        mind->running = false;
        return false;
    }
    if (by_plot)
        run_for_plot(agent);
    else
        run_by_order(agent);
    agent_strike_pose(agent);
    return true;
}
