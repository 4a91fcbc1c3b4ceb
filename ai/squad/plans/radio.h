/* What players tell the squad: orders, go-codes and plans. */
#pragma once

#include "ai/squad/state.h"

/* As squad_radio. */
void radio_take(Squad *squad, const SquadSenses *senses, EventLog *log, PersonId from,
                const Command *command);
