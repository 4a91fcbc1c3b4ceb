/* One mind at work for one tick: what inputs and activities are handed, and the small acts that
 * activities are made of. He has his own body and his beliefs. Whatever else he wants to know, he
 * asks of his senses. */
#pragma once

#include "ai/minds/mind.h"
#include "game/sim/movement.h"
#include "game/sim/ordnance.h"
#include "game/terrain/sight.h"

/* How he wants to hold himself. An activity asks afresh on every tick, so that none has to tidy up
 * after itself. */
typedef struct {
    PersonId aim;
    Stance stance;
    bool holds_shield;
    bool torch; /* if he has one, and it is dark */
} Pose;

typedef struct {
    const World *world; /* only senses/ and victim.c can look into it */
    const Content *content;
    Difficulty difficulty;
    const Tuning *tuning;
    const PersonDef *def;
    const ArchetypeDef *archetype;
    const Traits *traits;
    const Person *self;
    PersonId id;
    Ticks now;

    Mind *mind;
    Knowledge *known;
    ActivityState *task;
    SharedKnowledge *shared;
    Nav *nav;
    EventLog *log;
    CommandList *out;

    const ActionDef *action; /* while its activity runs */
    Target target;
    Pose pose;
    Ticks inputs_hold_until; /* those read so far keep their values, unless something happens */
    Ticks may_rest_until;    /* and until then another tick would go just as this one has */
} Agent;

/* It has no `nav`, `log` or `out` until the caller sets them. */
Agent agent_of(const World *world, PersonId id, Mind *mind, SharedKnowledge *shared);
/* Makes it another, and keeps what all of them share. */
void agent_become(Agent *agent, const World *world, PersonId id, Mind *mind);

static inline const ItemDef *agent_item(const Agent *agent, ItemId item)
{
    return &agent->content->items[item];
}

static inline bool agent_is_escorted(const Agent *agent)
{
    return agent->self->freed && agent->self->escort != NOBODY;
}

/* His room, as far as the map and his orders go. */
static inline bool agent_may_leave(const Agent *agent)
{
    return agent->def->may_leave && agent->mind->order != CREW_ORDER_HOLDING;
}

static inline bool believes(const Belief *belief)
{
    return point_is_somewhere(belief->at);
}

/* Something that an input reads has changed, so the last choice no longer stands. */
static inline void agent_reconsider(Agent *agent)
{
    agent->mind->choice.stale_at = 0;
}

/* The next tick may go otherwise than this one, even if nothing happens in between. */
static inline void agent_stay_awake(Agent *agent)
{
    agent->may_rest_until = 0;
}

/* Whether that tick has come. If not, he will be awake for it. */
static inline bool agent_has_reached(Agent *agent, Ticks moment)
{
    if (agent->now < moment)
        agent->may_rest_until = min_int(agent->may_rest_until, moment);
    return agent->now >= moment;
}

/* NULL for NO_INDEX. */
static inline const ActionDef *agent_action(const Agent *agent, int slot)
{
    return slot == NO_INDEX ? NULL : &agent->content->actions[agent->archetype->actions[slot]];
}

static inline bool agent_is_at(const Agent *agent, ActivityId activity)
{
    const ActionDef *action = agent_action(agent, agent->mind->choice.slot);
    return action && action->activity == activity;
}

static inline bool agent_sees_officer(const Agent *agent, PersonId officer)
{
    return set_has(&agent->known->officers_seen, officer);
}

/* NULL for anyone but an officer whom he has seen. */
const Sighting *agent_sighting(const Agent *agent, PersonId officer);

/* True already in the tick in which he decides to, before the world has been told. */
bool agent_has_given_up(const Agent *agent);
/* Among those in sight, or NOBODY. */
PersonId agent_nearest_officer(const Agent *agent);
/* Whether one of them is facing his way. */
bool agent_is_watched(const Agent *agent);
/* Where he believes the danger is: the threat, else unlocated gunfire, else NOWHERE. */
Point agent_danger(const Agent *agent);
/* What has his attention: the newest of the threat, the gunfire and his lead; or NOWHERE. */
Point agent_focus(const Agent *agent);

/* Whether he still has it at that place. */
bool recollection_has(const Recollection *memory, Target entry);
void recollection_put(Recollection *memory, Target entry);
void recollection_drop(Recollection *memory, Target entry);

/* Fills in `who` and `at`. */
void agent_log(const Agent *agent, Event event);
/* For the inspector. */
void agent_keep_roll(Agent *agent, const char *what, DieRoll die);
void agent_command(const Agent *agent, Command command);
/* `speech` may be NO_INDEX. */
void agent_say(Agent *agent, int speech, bool loud);
void agent_call_out(Agent *agent, Saying saying);
/* Into his radio, if he has one. */
void agent_transmit(Agent *agent, Saying saying);
void agent_set_alert(Agent *agent, int level, const char *cause);
int agent_random(Agent *agent, int low, int high);

/* Moves the task on to a phase, which is due to end after `lasts`. */
void agent_enter(Agent *agent, int phase, Ticks lasts);
bool agent_is_due(Agent *agent);

/* Each is called every tick. He turns an eighth at a time, and they are true once he faces so. */
bool agent_turn(Agent *agent, Dir facing);
bool agent_face(Agent *agent, Point at);
/* At the action's pace. */
Progress agent_go(Agent *agent, Point goal, bool beside);
Walk agent_walk(const Agent *agent);

/* Issues a command once, and waits for its work. These two use `task->phase`, which must be 0 at
 * first. */
Progress agent_carry_out(Agent *agent, Command command);
/* The same, from beside `at`. */
Progress agent_go_and(Agent *agent, Point at, Command command);

/* Raises his weapon at an officer in sight. True once he has aimed for long enough to fire. */
bool agent_take_aim(Agent *agent, PersonId officer);
/* The wait before a first shot at that place. */
Ticks agent_first_shot_delay(Agent *agent, Point at);
/* In the weapon that he holds, or for it. */
bool agent_has_rounds(const Agent *agent);
bool agent_can_fire(const Agent *agent);
/* Issues whatever commands bring his body into `pose`. */
void agent_strike_pose(Agent *agent);
