/* A suspect whom a player drives. He still senses, loses heart and rolls, and his own mind carries
 * out a surrender or a passed roll. */
#pragma once

#include "ai/minds/agent.h"
#include "ai/minds/minds.h"

/* Whether his mind has him for now, whatever a player or an order says. */
bool driving_is_overruled(const Person *self, const Mind *mind);
/* Why his player may not give that command, if the rules bind him. It goes only by what his side
 * knows. */
Refusal driving_forbids(const Minds *minds, const World *world, PersonId who,
                        const Command *command);
/* After his player's command has been carried out. */
void driving_note(Minds *minds, const World *world, PersonId who, const Command *command);
/* His mind's part in a tick in which it is not overruling. */
void driving_stand_by(Agent *agent);
/* In words that minds use too, so that it does not show who has a player. */
const char *driving_tell(const Person *self, Ticks now);
