/* A crew's task, from its beginning to its end. Each kind has one function, which every member runs
 * for his own part in it. */
#pragma once

#include "ai/squad/bot.h"

typedef struct {
    Progress (*run)(Bot *bot);
    const char *tell;
    int leash_m;    /* how far a member may stray from it to make an arrest */
    bool pursues;   /* members take on suspects who have not noticed them, and close in */
    int patience_s; /* it fails when it has taken this long; 0 for never */
} TaskInfo;

extern const TaskInfo TASK_INFO[TASK_KIND_COUNT];

int task_leash_m(const Bot *bot);
void task_begin(Squad *squad, const World *world, Team crew, CrewTask task);
/* His part in the crew's task, and in the next as soon as that one ends. */
void task_carry_on(Bot *bot);
/* Goes on to clear the room of `at`, as the rest of the same task. */
Progress task_turn_to_clearing(Bot *bot, Point at);

Progress entry_run(Bot *bot);
/* Whether there is a door, a window or a weak wall there, or what is left of one. */
bool entry_is_way_in(const Terrain *terrain, Point at);
Progress clear_run(Bot *bot);
/* All the floor that can be reached from `at` without passing a door. */
void clear_mark_room(const Bot *bot, Point at, TileSet *room);
Progress errand_work(Bot *bot);
Progress errand_throw(Bot *bot);
Progress errand_escort(Bot *bot);
Progress errand_collect(Bot *bot);

/* Each source hands out the crew's next task, and is told how the last one ended. */
void plan_next(Bot *member);
void plan_task_ended(Bot *bot, Progress how);
void order_task_ended(Bot *bot, Progress how);
void tactic_next(Bot *bot);
void tactic_task_ended(Bot *bot, Progress how);
/* Drops a task that was chosen before the latest news, unless it has gone too far. */
void tactic_reconsider(Crew *crew, const World *world);
