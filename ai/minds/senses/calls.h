/* Word from one mind to others. It goes by voice as far as the sound carries, and from a man with a
 * radio to every other radio of his crew, and to whoever stands near one. An alarm reaches its
 * whole group. */
#pragma once

#include "ai/minds/agent.h"
#include "ai/minds/minds.h"

/* Passes on his `call_made`, which others take in when they next think. */
void calls_deliver(Minds *minds, const World *world, Flood *flood, EventLog *log, PersonId caller);
/* The same for each alarm that a suspect has just set off. */
void calls_sound_alarms(Minds *minds, const World *world, EventLog *log);
/* Runs each crew's radio check, when one is due. It makes `agent` whoever speaks. */
void calls_check_radios(Minds *minds, const World *world, Agent *agent);
/* To each switch whose light is missed, one man goes: the nearest who is free to. Another follows
 * only when the crew has waited for him in vain. */
void calls_send_to_switches(Minds *minds, const World *world, Agent *agent);
