/* The state machines behind game/content/list_activities.h. Each runs once a tick with its state in
 * `agent->task`, and none can stick: it ends, fails, or stands where it was meant to. */
#pragma once

#include "ai/senses.h"

typedef struct {
    Progress (*run)(Agent *agent);
    /* What it could be about. NULL when it needs no target and can always be done. */
    int (*candidates)(Agent *agent, Target out[MAX_CANDIDATES]);
    Attention attention;
    enum { WHILE_FREE, WHILE_GIVEN_UP, EITHER_WAY } when;
} Activity;

/* `run` is NULL for those that only computer-run officers have. */
extern const Activity ACTIVITIES[ACTIVITY_COUNT];

/* activities_routine.c */
Progress activity_wait(Agent *agent);
Progress activity_hold_post(Agent *agent);
Progress activity_idle(Agent *agent);
Progress activity_patrol(Agent *agent);
Progress activity_watch(Agent *agent);
Progress activity_investigate(Agent *agent);
Progress activity_search(Agent *agent);

/* activities_fighting.c */
Progress activity_fire(Agent *agent);
Progress activity_peek_and_fire(Agent *agent);
Progress activity_suppress(Agent *agent);
Progress activity_rush(Agent *agent);
Progress activity_reload(Agent *agent);
Progress activity_human_shield(Agent *agent);

/* activities_moving.c */
Progress activity_take_cover(Agent *agent);
Progress activity_flank(Agent *agent);
Progress activity_retreat(Agent *agent);
Progress activity_hide(Agent *agent);
Progress activity_ambush(Agent *agent);
Progress activity_flee_grenade(Agent *agent);
Progress activity_guard_hostage(Agent *agent);

/* activities_errands.c */
Progress activity_call_for_help(Agent *agent);
Progress activity_rally(Agent *agent);
Progress activity_pick_up_weapon(Agent *agent);
Progress activity_open_door(Agent *agent);
Progress activity_lock_door(Agent *agent);
Progress activity_breach_door(Agent *agent);
Progress activity_work_object(Agent *agent);
Progress activity_attack_hostage(Agent *agent);

/* activities_yielding.c */
Progress activity_surrender(Agent *agent);
Progress activity_fake_surrender(Agent *agent);
Progress activity_resume(Agent *agent);
Progress activity_play_dead(Agent *agent);
Progress activity_self_harm(Agent *agent);

/* activities_bystanders.c */
Progress activity_cower(Agent *agent);
Progress activity_freeze(Agent *agent);
Progress activity_run_to_officer(Agent *agent);
Progress activity_comply(Agent *agent);
Progress activity_refuse(Agent *agent);
Progress activity_follow(Agent *agent);
Progress activity_give_away(Agent *agent);
Progress activity_inform(Agent *agent);
