/* The state machines behind game/content/list_activities.h. Each runs once a tick with its state in
 * `agent->task`, and none can stick: it ends, fails, or stands where it was meant to. */
#pragma once

#include "ai/minds/senses/senses.h"

typedef struct {
    Progress (*run)(Agent *agent);
    /* What it could be about. NULL when it needs no target and can always be done. */
    int (*candidates)(Agent *agent, Target out[MAX_CANDIDATES]);
    Attention attention;
    /* In the dark. One who sneaks never turns it on. */
    enum { TORCH_OFF, TORCH_ON, TORCH_AS_IT_IS } torch;
    enum { WHILE_FREE, WHILE_GIVEN_UP, EITHER_WAY } when;
    /* It goes only by what he knows, and reads the clock only through agent.h, so that he may be
     * passed over while it waits (rest.h). */
    bool may_rest;
} Activity;

/* Row ID of the list is ID_ACTIVITY, which stands beside its state machine in one of the files
 * of this folder. NULL for those that only computer-run officers have. */
extern const Activity *const ACTIVITIES[ACTIVITY_COUNT];

/* For an Activity's `candidates`: the officers in sight, where he believes an officer to be, and
 * the hostages whom he knows of. */
int candidates_officers(Agent *agent, Target out[MAX_CANDIDATES]);
int candidates_threat(Agent *agent, Target out[MAX_CANDIDATES]);
int candidates_hostages(Agent *agent, Target out[MAX_CANDIDATES]);

/* For making others: one candidate if the activity is possible at all, one unless the place is
 * NOWHERE, and one for each entry. */
int candidates_if(bool possible, Point at, Target *out);
int candidates_place(Point at, Target *out);
int candidates_recalled(const Recollection *memory, Target *out);
/* Shuts the door that is his target, and then bars it by that command. DONE once that work is, or
 * at once if the door needs `undoing` already. */
Progress activity_bar_door(Agent *agent, CommandKind how, DoorAction undoing);
/* Like agent_go, but he kicks his way through and waits for people to move before he gives up. */
Progress activity_press_on(Agent *agent, Point goal, bool beside);
/* Keeps those of `count` candidates that he may go to, and returns how many they are. */
int candidates_in_bounds(const Agent *agent, Target *out, int count);
/* The tiles of that kind that nobody is seen to stand on. */
int candidates_spots(Agent *agent, SpotKind kind, Point threat, Target *out);
