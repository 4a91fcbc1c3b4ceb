/* A fireteam's task: what each kind is like, and beginning one. */
#pragma once

#include "ai/squad/bot.h"

typedef struct {
    const char *tell;
    int leash_m;  /* how far a member may stray from it to make an arrest */
    bool pursues; /* members take on suspects who have not noticed them, and close in */
    bool ends;    /* of itself, and so has to make headway */
} TaskInfo;

extern const TaskInfo TASK_INFO[TASK_KIND_COUNT];

int task_leash_m(const Bot *bot);
void task_begin(Squad *squad, const SquadSenses *senses, FireteamId fireteam, Task task);
/* The fireteam that goes in at the task's `other_way`, or NULL. */
Fireteam *task_partner(Squad *squad, const Fireteam *fireteam);
