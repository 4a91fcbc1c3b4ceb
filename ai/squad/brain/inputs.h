/* The functions behind game/content/list_inputs_squad.h. */
#pragma once

#include "ai/squad/bot.h"

double bot_inputs_read(void *bot, InputId input, Target target);
bool bot_inputs_read_target(InputId input);
/* With nobody to deal with, a number that stays the same for as long as every input does. Else 0.
 */
uint64_t bot_inputs_calm_key(Bot *bot);
