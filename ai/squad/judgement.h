/* A bot's own judgement, on the utility engine. */
#pragma once

#include "ai/squad/bot.h"

/* Chooses his action for this tick, and carries it out. */
void judgement_act(Bot *bot);
void judgement_inspect(Bot *bot, Inspection *out);
/* The action that he is at, or NULL. */
const ActionDef *judgement_action(const Squad *squad, const World *world, PersonId officer);

/* With nobody to deal with, a number that stays the same for as long as every input does. Else 0.
 */
uint64_t judgement_calm_key(Bot *bot);
double judgement_read(void *bot, InputId input, Target target);
bool judgement_reads_target(InputId input);
int judgement_candidates(void *agent, const ActionDef *action, Target out[MAX_CANDIDATES]);
/* `fresh` on its first tick. One that is not an officer's stands still. */
Progress judgement_run(Bot *bot, ActivityId activity, PersonId target, bool fresh);
/* Whether another officer is at that activity, or that work, on that person. */
bool judgement_is_taken(const Bot *bot, ActivityId activity, CommandKind work, PersonId target);
