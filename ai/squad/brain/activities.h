/* The state machines behind game/content/list_activities_squad.h. */
#pragma once

#include "ai/squad/bot.h"

int bot_activities_candidates(void *agent, const ActionDef *action, Target out[MAX_CANDIDATES]);
/* `fresh` on its first tick. One that is not an officer's stands still. */
Progress bot_activities_run(Bot *bot, ActivityId activity, PersonId target, bool fresh);
/* Whether another officer is at that activity, or that work, on that person. */
bool bot_activities_is_taken(const Bot *bot, ActivityId activity, CommandKind work,
                             PersonId target);
/* Without one, he has nobody to cuff and no arrest to cover. */
bool bot_activities_has_arrest_at_hand(const Bot *bot);
