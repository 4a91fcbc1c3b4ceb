/* Word from one mind to others. Backup and alarms go by radio, to a group however far off it is. A
 * tip or a rallying cry goes by voice, as far as the sound carries. */
#pragma once

#include "ai/minds/minds.h"

/* Passes on his `call_made`, which others take in when they next think. */
void calls_deliver(Minds *minds, const World *world, Flood *flood, EventLog *log, PersonId caller);
/* The same for each alarm that a suspect has just set off. */
void calls_sound_alarms(Minds *minds, const World *world, EventLog *log);
