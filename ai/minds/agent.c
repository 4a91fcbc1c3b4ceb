#include "ai/minds/agent.h"

#include <string.h>

#include "ai/minds/rest.h"
#include "ai/minds/senses/senses.h"

enum {
    AIM_MEMORY = 2 * TICKS_PER_SECOND, /* after this long with his weapon down, a shot is a first */
    WATCHING_ANGLE = 90,
};

void agent_become(Agent *agent, const World *world, PersonId id, Mind *mind)
{
    senses_embody(agent, world, id);
    agent->mind = mind;
    agent->known = &mind->known;
    agent->task = &mind->task;
    agent->action = NULL;
    agent->target = (Target){0};
    agent->pose = (Pose){0};
    agent->inputs_hold_until = agent->may_rest_until = NEVER;
    rest_end(mind);
}

Agent agent_of(const World *world, PersonId id, Mind *mind, SharedKnowledge *shared)
{
    Agent agent = {.shared = shared};
    agent_become(&agent, world, id, mind);
    return agent;
}

const Sighting *agent_sighting(const Agent *agent, PersonId officer)
{
    for (int i = 0; i < MAX_OFFICERS && officer != NOBODY; i++)
        if (agent->known->officers[i].who == officer)
            return &agent->known->officers[i];
    return NULL;
}

bool agent_has_given_up(const Agent *agent)
{
    return agent->self->status == STATUS_SURRENDERED || agent->mind->gave_up_at == agent->now;
}

PersonId agent_nearest_officer(const Agent *agent)
{
    PersonId nearest = NOBODY;
    int least = INT32_MAX;
    if (agent->known->officers_in_sight == 0)
        return NOBODY;
    FOR_EACH_IN_SET (officer, &agent->known->officers_seen) {
        int distance = distance_squared(agent->self->at, agent_sighting(agent, officer)->at);
        if (distance < least) {
            least = distance;
            nearest = officer;
        }
    }
    return nearest;
}

bool agent_is_watched(const Agent *agent)
{
    FOR_EACH_IN_SET (id, &agent->known->officers_seen) {
        const Sighting *officer = agent_sighting(agent, id);
        if (within_cone(officer->at, officer->facing, agent->self->at, WATCHING_ANGLE))
            return true;
    }
    return false;
}

static const Belief *newer(const Belief *a, const Belief *b)
{
    return believes(b) && (!believes(a) || b->since > a->since) ? b : a;
}

Point agent_danger(const Agent *agent)
{
    return newer(&agent->known->threat, &agent->known->gunfire)->at;
}

Point agent_focus(const Agent *agent)
{
    return newer(newer(&agent->known->threat, &agent->known->gunfire), &agent->known->lead)->at;
}

/* A person is known by who he is, and a thing by where it lies. */
static int recollection_find(const Recollection *memory, Target entry)
{
    for (int i = 0; i < memory->count; i++)
        if (entry.person != NOBODY ? memory->entries[i].person == entry.person
                                   : point_equal(memory->entries[i].at, entry.at))
            return i;
    return NO_INDEX;
}

bool recollection_has(const Recollection *memory, Target entry)
{
    int i = recollection_find(memory, entry);
    return i != NO_INDEX && point_equal(memory->entries[i].at, entry.at);
}

void recollection_drop(Recollection *memory, Target entry)
{
    int i = recollection_find(memory, entry);
    if (i == NO_INDEX)
        return;
    memory->count--;
    memmove(&memory->entries[i], &memory->entries[i + 1],
            (size_t)(memory->count - i) * sizeof entry);
}

void recollection_put(Recollection *memory, Target entry)
{
    int i = recollection_find(memory, entry);
    if (i == NO_INDEX && memory->count == MAX_REMEMBERED)
        recollection_drop(memory, memory->entries[0]);
    memory->entries[i == NO_INDEX ? memory->count++ : i] = entry;
}

void agent_log(const Agent *agent, Event event)
{
    event.who = agent->id;
    event.at = agent->self->at;
    events_add(agent->log, event);
}

void agent_keep_roll(Agent *agent, const char *what, DieRoll die)
{
    Mind *mind = agent->mind;
    mind->checks[mind->check_count++ % MAX_CHECKS_KEPT] = (KeptRoll){agent->now, what, die};
}

void agent_command(const Agent *agent, Command command)
{
    commands_add(agent->out, agent->id, command);
}

static void speak(Agent *agent, CommandKind how, int speech, bool loud)
{
    if (speech == NO_INDEX)
        return;
    agent->mind->spoke_at = agent->now;
    agent_command(agent,
                  (Command){how, speech, .code = (int)agent->known->crew.level, .flag = loud});
}

void agent_say(Agent *agent, int speech, bool loud)
{
    speak(agent, COMMAND_SAY, speech, loud);
}

void agent_transmit(Agent *agent, Saying saying)
{
    speak(agent, agent->self->radio ? COMMAND_TRANSMIT : COMMAND_SAY,
          agent->shared->speeches[saying], false);
}

void agent_call_out(Agent *agent, Saying saying)
{
    bool sets_off = saying == SAYING_THREAT || saying == SAYING_OBJECT;
    if (person_is_disguised(agent->self) && !sets_off && saying != SAYING_SURRENDER)
        return;
    bool loud = sets_off || saying == SAYING_GRENADE;
    agent_say(agent, agent->shared->speeches[saying], loud);
}

/* An alert level sharpens him only after a moment, so someone caught at ease is slow. */
static int reflex_level(const Agent *agent)
{
    const Mind *mind = agent->mind;
    bool rousing = agent->now < mind->alert_changed_at + agent->tuning->reaction_rouse;
    return rousing ? max_int(mind->former_alert, mind->alert) : mind->alert;
}

void agent_set_alert(Agent *agent, int level, const char *cause)
{
    Mind *mind = agent->mind;
    if (level == mind->alert)
        return;
    mind->former_alert = reflex_level(agent);
    mind->alert_changed_at = agent->now;
    mind->alert = level;
    agent_reconsider(agent);
    if (agent->self->role == ROLE_SUSPECT)
        agent_log(agent, (Event){EVENT_ALERT, .alert = {level, cause}});
}

int agent_random(Agent *agent, int low, int high)
{
    return rng_between(&agent->mind->dice[DICE_MANNER], low, high);
}

void agent_enter(Agent *agent, int phase, Ticks lasts)
{
    agent->task->phase = phase;
    agent->task->until = agent->now + lasts;
    agent_stay_awake(agent);
}

bool agent_is_due(Agent *agent)
{
    return agent_has_reached(agent, agent->task->until);
}

bool agent_turn(Agent *agent, Dir facing)
{
    int clockwise = (int)dir_turn(facing, -(int)agent->self->facing);
    if (clockwise == 0)
        return true;
    if (agent_has_reached(agent, agent->mind->turn_ready)) {
        Dir next = dir_turn(agent->self->facing, clockwise <= DIR_COUNT / 2 ? 1 : -1);
        agent_command(agent, (Command){.kind = COMMAND_FACE, .option = (int)next});
        agent->mind->turn_ready = agent->now + agent->tuning->reaction_turn * reflex_level(agent);
    }
    return false;
}

bool agent_face(Agent *agent, Point at)
{
    return !point_is_somewhere(at) || point_equal(at, agent->self->at) ||
           agent_turn(agent, dir_toward(agent->self->at, at));
}

Walk agent_walk(const Agent *agent)
{
    return (Walk){
        .world = agent->world,
        .self = agent->self,
        .now = agent->now,
        .terrain = senses_floor_plan(agent),
        .nav = agent->nav,
        .out = agent->out,
        .who = agent->id,
        .pace = agent->action->pace,
        .has_keys = agent->self->role == ROLE_SUSPECT,
    };
}

Progress agent_go(Agent *agent, Point goal, bool beside)
{
    Walk walk = agent_walk(agent);
    Progress progress = walker_go(&agent->task->walker, &walk, goal, beside);
    if (progress != PROGRESS_DONE && agent_has_reached(agent, agent->self->step_ready))
        agent_stay_awake(agent);
    if (progress == PROGRESS_FAILED) {
        agent->known->barred_door = agent->task->walker.barred_by;
        agent_reconsider(agent);
    }
    return progress;
}

Progress agent_carry_out(Agent *agent, Command command)
{
    if (agent->self->work.command.kind == command.kind)
        return PROGRESS_RUNNING;
    if (agent->task->phase == (int)command.kind) {
        agent->task->phase = COMMAND_NONE;
        return agent->self->refusal == REFUSAL_NONE ? PROGRESS_DONE : PROGRESS_FAILED;
    }
    if (agent_has_reached(agent, agent->self->step_ready)) {
        agent->task->phase = (int)command.kind;
        agent_command(agent, command);
    }
    return PROGRESS_RUNNING;
}

Progress agent_go_and(Agent *agent, Point at, Command command)
{
    Progress progress = agent_go(agent, at, true);
    return progress == PROGRESS_DONE ? agent_carry_out(agent, command) : progress;
}

Ticks agent_first_shot_delay(Agent *agent, Point at)
{
    const Tuning *tuning = agent->tuning;
    Ticks least = tuning->reaction_first_shot_least[agent->difficulty];
    Ticks most = tuning->reaction_first_shot_most[agent->difficulty];
    Ticks delay = agent_random(agent, least, max_int(least, most));
    delay += (reflex_level(agent) - ALERT_USUAL) * tuning->reaction_first_shot_alert;
    delay = max_int(delay, least);
    if (agent->now < agent->known->braced_until)
        delay = percent_of(delay, tuning->reaction_braced);
    if (!within_m(agent->self->at, at, tuning->reaction_far))
        delay += tuning->reaction_far_delay;
    return delay - percent_of(delay, agent->traits->quickness);
}

bool agent_take_aim(Agent *agent, PersonId officer)
{
    Mind *mind = agent->mind;
    Point at = agent_sighting(agent, officer)->at;
    bool raised = agent->self->aiming_at == officer;
    /* He needs that time once for each shot, or a man who bobbed in and out would never be fired
     * on. */
    bool is_owed_a_shot = mind->swung_to == officer && agent->self->fire_ready <= mind->swung_at;
    if (agent->now - mind->aimed_at > AIM_MEMORY) {
        mind->shot_ready = agent->now + agent_first_shot_delay(agent, at);
        mind->swung_to = NOBODY;
    } else if (!raised && !is_owed_a_shot) {
        mind->shot_ready =
            max_int(mind->shot_ready, agent->now + agent->tuning->reaction_next_target);
        mind->swung_to = officer;
        mind->swung_at = agent->now;
    }
    mind->aimed_at = agent->now;
    agent->pose.aim = officer;
    return raised && agent->now >= mind->shot_ready;
}

bool agent_has_rounds(const Agent *agent)
{
    const Carried *weapon = person_weapon(agent->self);
    return weapon && weapon->loaded + weapon->spare > 0;
}

bool agent_can_fire(const Agent *agent)
{
    const Carried *weapon = person_weapon(agent->self);
    return weapon && weapon->loaded > 0 && agent->now >= agent->self->fire_ready &&
           !person_is_working(agent->self);
}

void agent_strike_pose(Agent *agent)
{
    const Person *self = agent->self;
    const Pose *pose = &agent->pose;
    if (agent_has_given_up(agent))
        return;
    if (self->holding != NOBODY && !pose->holds_shield)
        agent_command(agent, (Command){.kind = COMMAND_RELEASE});
    if (self->stance != pose->stance)
        agent_command(agent, (Command){.kind = COMMAND_STANCE, .option = (int)pose->stance});
    if (self->aiming_at != pose->aim)
        agent_command(agent, (Command){.kind = COMMAND_AIM, .target = pose->aim});
    SightAid aid = pose->torch && agent->known->light.in_the_dark && agent->traits->torch
                       ? AID_TORCH
                       : AID_NONE;
    if (self->aid != aid)
        agent_command(agent, (Command){.kind = COMMAND_SEE_BY, .option = (int)aid});
    if (self->intent != INTENT_NONE && agent->mind->intent == INTENT_NONE)
        agent_command(agent, (Command){.kind = COMMAND_INTEND, .option = INTENT_NONE});
}
