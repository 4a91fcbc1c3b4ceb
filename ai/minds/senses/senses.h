/* The one place where a mind learns of other people. What he sees, hears, feels and is told goes
 * into his Knowledge; what it means for triggers and shouts comes back as Percepts. */
#pragma once

#include "ai/minds/agent.h"

typedef struct {
    TriggerSet heeded;
    TriggerSet ignored; /* there to be perceived, while he was too busy */
    Cause causes[TRIGGER_COUNT];
    PersonId shouted_by;
} Percepts;

/* What he knows of the place before anything happens. */
void senses_start(Agent *agent);
void senses_perceive(Agent *agent, Attention attention, Percepts *percepts);
/* A stunned agent perceives nothing, but is still hurt, and can be reached by a shout nearby. */
void senses_endure_stun(Agent *agent, Percepts *percepts);

/* Whether nobody whom he sees, officers apart, stands between him and that tile. */
bool senses_line_is_clear(const Agent *agent, Point to);
/* Whether he sees someone standing there. */
bool senses_tile_is_taken(const Agent *agent, Point at);
/* Whether that person is within his reach and could be seized. */
bool senses_can_grab(const Agent *agent, PersonId who);
/* Whether his `hostages` names that person. */
bool senses_is_listed_hostage(const Agent *agent, PersonId who);
/* His object while it can still be used, else NULL. */
const Object *senses_usable_object(const Agent *agent);
/* The two people whom he finds without seeing: his victim, and her escort. NULL for none. */
const Person *senses_victim(const Agent *agent);
const Person *senses_escort(const Agent *agent);
bool senses_has_line_to_victim(const Agent *agent);

/* For the files that make up the senses. */
void senses_note(Percepts *percepts, Trigger trigger, PersonId by, const char *cause);
/* A contact: it alarms him, raises his alert to at least that level, and puts off his calming. */
void senses_rouse(Agent *agent, int alert, const char *cause);
/* A contact that an officer caused, which also breaks off an idle action. */
void senses_meet_officer(Agent *agent, Percepts *percepts, PersonId officer, int alert,
                         const char *cause);
void senses_face_gunfire(Agent *agent, Point from);
void senses_look(Agent *agent, Attention attention, Percepts *percepts);
void senses_listen(Agent *agent, Attention attention, Percepts *percepts);
