/* Orders: taking one, holding one back until its turn, and reporting on one that is over. */
#pragma once

#include "ai/squad/plans/call.h"
#include "ai/squad/tasks/task.h"

/* An order that cannot be followed leaves the last one standing. */
void orders_take(const RadioCall *call);
/* Begins those whose turn has come. */
void orders_take_queued(Squad *squad, const SquadSenses *senses, EventLog *log);
/* Forgets those that any of that team would have had a part in. */
void orders_drop_queued(const RadioCall *call, Team team);
void order_task_ended(Bot *bot, Progress how);
