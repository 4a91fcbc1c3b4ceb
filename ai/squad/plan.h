/* Plans, from a map or laid by a player: each crew's steps, and the go-codes between them. */
#pragma once

#include "ai/squad/bot.h"

/* Gives each crew its steps of one of the map's plans. */
void plan_load(Squad *squad, const World *world, int plan);
/* Drops a crew's steps, and readies it for others. */
void plan_reset(Squad *squad, Team team);
/* Leaves every crew with no plan, order or task. */
void plan_drop_all(Squad *squad, const World *world);
/* False when the crew's plan is full. */
bool plan_append(Crew *crew, CrewStep step);
/* Gives a go-code, which releases whoever waits for it now or at his next `await`. */
void plan_signal(Squad *squad, const World *world, EventLog *log, PersonId from, int code);
Progress plan_await(Bot *bot);
/* The go-code + 1 that has yet to be given for its task to go on, or 0. */
int plan_awaited_code(const Squad *squad, const Crew *crew);
bool plan_is_over(const Crew *crew);
/* The tile of that place which is nearest to him. A plan knows where people really are. */
Point plan_locate(const Bot *bot, const Place *place);
