/* Plans, from a map or laid by a player: each fireteam's steps. */
#pragma once

#include "ai/squad/bot.h"

/* Gives each fireteam its steps of one of the map's plans. */
void plan_load(Squad *squad, const SquadSenses *senses, int plan);
/* Drops a fireteam's steps, and readies it for others. */
void plan_reset(Squad *squad, Team team);
/* Leaves every fireteam with no plan, order or task. */
void plan_drop_all(Squad *squad, const SquadSenses *senses);
/* False when the fireteam's plan is full. */
bool plan_append(Fireteam *fireteam, PlanStep step);
/* Hands out the fireteam's next task. */
void plan_next(Bot *member);
void plan_task_ended(Bot *bot, Progress how);
/* The door of its `stack`, until a step takes it elsewhere; else NOWHERE. */
Point plan_stack_door(const Fireteam *fireteam);
