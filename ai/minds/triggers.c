#include "ai/minds/triggers.h"

#include "ai/minds/victim.h"

enum {
    EVERY_TIME = 1U << TRIGGER_FLASH | 1U << TRIGGER_INTERRUPTED | 1U << TRIGGER_BODY |
                 1U << TRIGGER_SIEGE | 1U << TRIGGER_SCRIPT,
    MASKED_BY_SIGHT = 1U << TRIGGER_GUNFIRE | 1U << TRIGGER_MOVEMENT | 1U << TRIGGER_LOCATED,
    GIVES_AWAY = 1U << TRIGGER_SIGHT | 1U << TRIGGER_GUNFIRE,
    SHORTEST_BREAK = 2, /* what is present on two ticks running was never absent */
};

void triggers_start(Mind *mind)
{
    for (int trigger = 0; trigger < TRIGGER_COUNT; trigger++)
        mind->contacts[trigger] = LONG_AGO;
}

void triggers_pause(Mind *mind)
{
    for (int trigger = 0; trigger < TRIGGER_COUNT; trigger++)
        mind->contacts[trigger]++;
}

/* What he is too busy to heed starts no contact, but keeps one unbroken. */
static TriggerSet new_contacts(Agent *agent, const Percepts *percepts)
{
    TriggerSet fresh = percepts->heeded & EVERY_TIME;
    for (int trigger = 0; trigger < TRIGGER_COUNT; trigger++) {
        Ticks *last = &agent->mind->contacts[trigger];
        bool lapsed = agent->now - *last >= max_int(agent->def->retrigger, SHORTEST_BREAK);
        bool heeded = percepts->heeded >> trigger & 1;
        if (heeded && lapsed)
            fresh |= 1U << trigger;
        if (heeded || (!lapsed && (percepts->ignored >> trigger & 1)))
            *last = agent->now;
    }
    return fresh;
}

/* An archetype with no action to carry it out logs the roll and does no more. */
static void intend(Agent *agent, Intent intent, ActivityId activity)
{
    for (int slot = 0; slot < agent->archetype->action_count; slot++)
        if (agent_action(agent, slot)->activity == activity) {
            agent->mind->intent = intent;
            agent->mind->balked = 0;
            utility_release(&agent->mind->choice);
        }
}

static DieRoll roll_against(Agent *agent, int chance, Cause cause)
{
    int roll = rng_below(&agent->mind->dice[DICE_ROLL], 100);
    DieRoll die = {chance, roll, .passed = roll < chance};
    agent_keep_roll(agent, TRIGGER_NAMES[cause.trigger], die);
    return die;
}

static void roll_for_object(Agent *agent, Cause cause)
{
    int index = agent->def->object;
    const ObjectDef *object = &agent->content->map.objects[index];
    DieRoll die = roll_against(agent, agent->def->object_chance, cause);
    agent_log(agent, (Event){EVENT_OBJECT_ROLL,
                             .object_roll = {cause, die, object->name, index, object->kind}});
    if (die.passed)
        intend(agent, INTENT_OBJECT, ACTIVITY_WORK_OBJECT);
}

static void roll_for_hostage(Agent *agent, PersonId victim, Cause cause)
{
    DieRoll die = roll_against(agent, victim_chance(agent), cause);
    agent_log(agent, (Event){EVENT_ROLL, .roll = {cause, die, victim}});
    if (die.passed) {
        agent->mind->victim = victim;
        intend(agent, INTENT_HOSTAGE, ACTIVITY_ATTACK_HOSTAGE);
    }
}

/* An object outranks a hostage, and needs no weapon. */
static void make_check(Agent *agent, Cause cause)
{
    agent_log(agent, (Event){EVENT_TRIGGER, .trigger = cause});
    const Object *object = senses_own_object(agent);
    if (object && object->state == OBJECT_LIVE && object_has_come(object)) {
        roll_for_object(agent, cause);
        return;
    }
    PersonId victim = person_weapon(agent->self) ? victim_choose(agent) : NOBODY;
    if (victim != NOBODY)
        roll_for_hostage(agent, victim, cause);
}

static Cause first_cause(const Percepts *percepts, TriggerSet among)
{
    return percepts->causes[__builtin_ctz(among)];
}

void triggers_check(Agent *agent, const Percepts *percepts)
{
    if ((percepts->heeded | percepts->ignored) == 0)
        return;
    TriggerSet fresh = new_contacts(agent, percepts),
               his = agent->def->triggers | 1U << TRIGGER_SCRIPT;
    if (agent_has_given_up(agent) && agent->mind->gave_up_at != agent->now)
        return;
    if (fresh & GIVES_AWAY)
        agent_log(agent,
                  (Event){EVENT_SPOTTED, .spotted = first_cause(percepts, fresh & GIVES_AWAY)});

    TriggerSet fired = fresh & his;
    if (percepts->heeded & his & 1U << TRIGGER_SIGHT)
        fired &= ~(TriggerSet)MASKED_BY_SIGHT;
    if (fired != 0 && !agent_has_given_up(agent) && agent->mind->intent == INTENT_NONE)
        make_check(agent, first_cause(percepts, fired));
}
