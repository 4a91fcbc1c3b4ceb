/* Go-codes: giving one, and waiting for one. */
#pragma once

#include "ai/squad/bot.h"

/* Releases whoever waits for it now or at his next `await`. */
void go_code_give(Squad *squad, const SquadSenses *senses, EventLog *log, PersonId from, int code);
/* Whether it has been given, and no `await` of that fireteam has had it yet. */
bool go_code_is_unused(const Squad *squad, const Fireteam *fireteam, int code);
Progress go_code_await(Bot *bot);
/* The go-code + 1 that has yet to be given for his task to go on, or 0. */
int go_code_awaited_by(const Squad *squad, PersonId officer);
/* The first in the alphabet that a bot waits for, or else the marksman's, + 1; or 0. */
int go_code_first_awaited(const Squad *squad, const SquadSenses *senses);
/* Gives the marksman his, and releases no team. */
void go_code_give_marksman(const Bot *bot);
