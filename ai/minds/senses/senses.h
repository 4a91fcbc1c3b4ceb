/* The one place where a mind learns of the world. What he sees, hears, feels and is told goes
 * into his Knowledge; what it means for triggers and shouts comes back as Percepts. */
#pragma once

#include "ai/minds/agent.h"
#include "game/sim/things.h"

typedef struct {
    TriggerSet heeded;
    TriggerSet ignored; /* there to be perceived, while he was too busy */
    Cause causes[TRIGGER_COUNT];
    PersonId shouted_by;
} Percepts;

/* `causes` are read only for what is heeded, and are most of its size. */
static inline void percepts_clear(Percepts *percepts)
{
    percepts->heeded = percepts->ignored = 0;
    percepts->shouted_by = NOBODY;
}

/* Everyone who has a mind here, whatever his state. */
const PersonSet *senses_minded(const World *world);
/* Those who may have anything new to perceive in this tick. */
const PersonSet *senses_stirred(const World *world);
Ticks senses_clock(const World *world);
/* Whether he is in a state to use it: free, or with his hands up. */
bool senses_is_able(const World *world, PersonId who);
/* Gives the Agent that person's body, and leaves its mind alone. */
void senses_embody(Agent *agent, const World *world, PersonId who);
/* Once as the match starts, and once in each tick before anyone thinks. */
void senses_start_shared(SharedKnowledge *shared, const World *world);
void senses_update_shared(SharedKnowledge *shared, const World *world);

/* On a zeroed mind. It needs no world. */
void senses_forget_everything(Agent *agent);
/* What he knows of the people around him before anything happens. */
void senses_start(Agent *agent);
/* He learns where those of his own hostages are. */
void senses_recall_hostages(Agent *agent, const PersonSet *among);
void senses_perceive(Agent *agent, Attention attention, Percepts *percepts);
/* A stunned agent perceives nothing, but is still hurt, and can be reached by a shout nearby. */
void senses_endure_stun(Agent *agent, Percepts *percepts);

/* The floor plan as he believes it to be. It holds until another agent asks. */
const Terrain *senses_floor_plan(const Agent *agent);
/* Whether nobody whom he knows of stands between him and that tile, but for officers and any
 * cuffed man on the way to it. */
bool senses_line_is_clear(const Agent *agent, Point to);
/* Whether he would have the light to see what is on that tile, if he turned to it. */
bool senses_makes_out(const Agent *agent, Point at);
/* Whether the switch there, which is within his reach, is on. */
bool senses_try_switch(Agent *agent, Point at);
/* Whether there is a switch there, and nothing else that he could set off from that tile. */
bool senses_is_only_a_switch(const Agent *agent, Point at);
/* Why a player may not have him aim or fire so: it is at someone who is no officer, or in line with
 * one whom the crew knows of. */
Refusal senses_check_shot(const Agent *agent, const Command *command);
/* Whether he sees someone standing there. */
bool senses_tile_is_taken(const Agent *agent, Point at);
/* Whether that person is within his reach and could be seized. */
bool senses_can_grab(const Agent *agent, PersonId who);
/* Where the one whom he has hold of stands. */
Point senses_held_at(const Agent *agent);
/* Whether his `hostages` names that person. */
bool senses_is_listed_hostage(const Agent *agent, PersonId who);
/* In rescue mode every hostage is everyone's. */
bool senses_is_own_hostage(const Agent *agent, PersonId who);
/* The object that the map gave him, or NULL. */
const Object *senses_own_object(const Agent *agent);
/* What players call someone, for the inspector. */
const char *senses_title_of(const Agent *agent, PersonId who);

typedef struct {
    Point at;
    Pace pace;
    Ticks stepped_at;
} Escort;

/* The officer who leads her keeps her told of where he is. */
Escort senses_escort(const Agent *agent);
