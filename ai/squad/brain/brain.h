/* What a bot decides for himself, on the utility engine. His duty is one action among the others.
 */
#pragma once

#include "ai/squad/bot.h"

/* Chooses his action for this tick, and carries it out. */
void bot_brain_act(Bot *bot);
void bot_brain_inspect(Bot *bot, Inspection *out);
