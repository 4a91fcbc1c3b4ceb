/* The choice at a door. The tactic's archetype, in config/tactics.ini, scores what the fireteam
 * could do about the room: look first, soften it, put it off, or go in by one way or another. */
#pragma once

#include "ai/squad/tasks/task.h"

/* Begins what it chooses in place of the task, which is about the same way in and hands on its
 * go-code. DONE for a room that is put off. */
Progress doors_choose(Bot *bot);
/* The pair that went round to another door rejoins its team. */
void doors_recall_pair(Squad *squad, const SquadSenses *senses);
/* Has the fireteam choose again if it, or its second pair, has come up against a barricade. */
void doors_reconsider(Bot *bot);
