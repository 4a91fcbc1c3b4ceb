/* Clearing a room: go in, see every corner of it, and deal with whoever is there. The dealing is
 * left to each officer's judgement; this only brings him to where it is needed. */
#pragma once

#include "ai/squad/tasks/task.h"

Progress clear_run(Bot *bot);
/* Goes on to clear the room of `at`, as the rest of the same task. */
Progress clear_begin(Bot *bot, Point at);
/* Whether it is in the slice of the room being cleared that falls to him. */
bool clear_is_in_his_sector(const Bot *bot, Point at);
/* One who has gone after a suspect does not come back to his place by the door. */
void clear_leave_post(Bot *bot);
