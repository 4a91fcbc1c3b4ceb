/* A fireteam lined up at the way in of its task, while one member works on it. */
#pragma once

#include "ai/squad/tasks/task.h"

/* Finds the task's `way`, and gives each his post. False, with the task's `failure`, if it cannot.
 */
bool stack_lay_out(Bot *bot);
/* Always PROGRESS_RUNNING. */
Progress stack_wait(Bot *bot);
/* He presses in to the wall, where that leaves others a way by. */
void stack_close_up(Bot *bot);
/* Puts a member who could do it at the frame. */
void stack_pick_worker(Bot *bot, const Command *command);
/* One member does it from the frame, and the rest wait. DONE goes only to him. */
Progress stack_work(Bot *bot, Command command);
/* Whether they are lined up, or have waited long enough. */
bool stack_is_ready(Bot *bot);
