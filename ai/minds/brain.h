/* An agent on the utility engine: choosing an action, and running its activity. */
#pragma once

#include "ai/minds/senses/senses.h"

/* As he is before anything has happened. It leaves his dice unseeded. */
void brain_start(Agent *agent);
Brain brain_of(Agent *agent);
/* How much of the world the activity in hand leaves him room for. */
Attention brain_attention(const Agent *agent);
/* Scores, unless nothing has changed that could change the choice, and then acts. */
void brain_act(Agent *agent);
/* In place of brain_act, while a player decides for him. */
void brain_stand_by(Agent *agent);
/* Whether giving up is what he would choose now, if the choice were his. */
bool brain_would_give_up(Agent *agent);
