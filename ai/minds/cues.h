/* A plot's or a director's hold on a mind: a check to make, news for his crew, and somewhere to
 * run. None of it can give him an Intent, which only a roll does. */
#pragma once

#include "ai/minds/agent.h"
#include "ai/minds/minds.h"

#define TELL_SENT "running"

/* He makes his check when he next thinks, if he is in a state to. */
void cues_trigger(Minds *minds, PersonId who, const char *when);
void cues_alert(Minds *minds, const World *world, EventLog *log, PersonId who, CrewAlert level);
/* NOWHERE calls him off. */
void cues_send(Minds *minds, PersonId who, Point to);
/* Unlike a man whom a plot has sent, he breaks off for as long as he is in a fight. */
void cues_order(Minds *minds, PersonId who, CrewOrder order, Point to);
/* He has been put somewhere else, and starts afresh there. */
void cues_note_placing(Minds *minds, const World *world, PersonId who);
/* He has been given another, and a roll that he has passed was not for that one. */
void cues_drop_object(Minds *minds, PersonId who);
/* After that has been written over him. */
void cues_note_setting(Minds *minds, const World *world, PersonId who, const Setting *setting);

/* In place of his own choice, while he has been sent somewhere; false when he has not, or cannot go
 * now. It needs no action, so that it works for any archetype. A passed roll and a surrender come
 * first. */
bool cues_run(Agent *agent);
