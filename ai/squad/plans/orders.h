/* The radio: orders, go-codes and plans from players. */
#pragma once

#include "ai/squad/tasks/task.h"

/* As squad_radio. */
void orders_take(Squad *squad, const SquadSenses *senses, EventLog *log, PersonId from,
                 const Command *command);
void order_task_ended(Bot *bot, Progress how);
