/* A bot's own judgement, on the utility engine: inputs.c reads for it, and activities.c acts. */
#pragma once

#include "ai/squad/bot.h"

/* Chooses his action for this tick, and carries it out. */
void judgement_act(Bot *bot);
void judgement_inspect(Bot *bot, Inspection *out);
/* The action that he is at, or NULL. */
const ActionDef *judgement_action(const Squad *squad, const World *world, PersonId officer);

double inputs_read(void *bot, InputId input, Target target);
bool inputs_read_target(InputId input);
int activities_candidates(void *bot, const ActionDef *action, Target out[MAX_CANDIDATES]);
/* `fresh` on its first tick. One that is not an officer's stands still. */
Progress activities_run(Bot *bot, ActivityId activity, PersonId target, bool fresh);
/* Whether another officer is at that activity, or that work, on that person. */
bool activities_taken(const Bot *bot, ActivityId activity, CommandKind work, PersonId target);
