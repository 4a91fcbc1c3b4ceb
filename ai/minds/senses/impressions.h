/* What the files of the senses share, and the rest of a mind does not see: the World, above all. */
#pragma once

#include "ai/minds/senses/senses.h"
#include "game/sim/world.h"

static inline bool senses_glances(const Agent *agent)
{
    return (agent->now + agent->id) % GLANCE_EVERY == 0;
}

void senses_note(Percepts *percepts, Trigger trigger, PersonId by, const char *cause);
/* A contact: it alarms him, raises his alert to at least that level, and puts off his calming. */
void senses_rouse(Agent *agent, int alert, const char *cause);
/* A contact that an officer caused, which also breaks off an idle action. */
void senses_meet_officer(Agent *agent, Percepts *percepts, PersonId officer, int alert,
                         const char *cause);
void senses_face_gunfire(Agent *agent, Point from);
void senses_look(Agent *agent, Attention attention, Percepts *percepts);
void senses_listen(Agent *agent, Attention attention, Percepts *percepts);
/* Empty posts, mirrors, hostages who are gone, and who is with him. */
void senses_look_for_signs(Agent *agent);
/* Who is with him, which he knows even when a fight leaves him no eye for signs. */
void senses_count_backing(Agent *agent);
void senses_survey_posts(SharedKnowledge *shared, const World *world);
void senses_notice_floor(Agent *agent);
/* That it is dark where he is, that a light has gone out, and an officer's torch. */
void senses_notice_gloom(Agent *agent);
void senses_notice_outage(Agent *agent);
void senses_notice_beams(Agent *agent);
/* Takes in the tiles that have changed for the first time. */
void senses_extend_sketch(FloorSketch *sketch, const World *world);
