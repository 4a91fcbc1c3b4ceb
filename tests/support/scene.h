/* A match set up from a few lines of map text, for tests of the rules. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "game/match/match.h"

typedef struct {
    Content *content;
    MatchSetup setup; /* change it, then call scene_start again */
    Match *match;
    const World *world;
    Workspace *work;
    Event *events; /* all since the start */
    int event_count, event_capacity;
} Scene;

/* The officer of a scene with no plan, and the lead of one with a plan. */
enum { YOU = FIRST_OFFICER };

/* By the ids that spawn.c keeps for officers, which tests may count on. */
static inline bool is_officer(PersonId id)
{
    return id >= FIRST_OFFICER && id < FIRST_OTHER;
}

/* The shipped config/ and that map. Fails the test on any error in them. */
Content *scene_load_content(const char *map_text);
/* Loads a map from printf-style text, and starts it with seed 1: with its first plan if it has one,
 * else with one player's officer. */
Scene *scene_open(const char *format, ...) PRINTF_LIKE(1, 2);
void scene_close(Scene *scene);
void scene_start(Scene *scene, uint64_t seed);

/* Adds what is in the log of the match to `events`, after a call made on it directly. */
void scene_keep_events(Scene *scene);

/* These stop early when the match ends. */
void scene_run(Scene *scene, Ticks ticks);
/* False if it has not happened within `limit` ticks from now. */
bool scene_run_until(Scene *scene, EventKind kind, Ticks limit);
/* Submits a player's command, and runs until it and its work are done. Returns its refusal. */
Refusal scene_do(Scene *scene, PersonId who, Command command);
/* Steps that way so many times, failing the test on a refusal. */
void scene_walk(Scene *scene, PersonId who, Dir dir, int steps);

/* Each fails the test when there is no such thing. */
PersonId scene_id(const Scene *scene, const char *name);
const Person *scene_person(const Scene *scene, const char *name);
ItemId scene_item(const Scene *scene, const char *name);

int scene_count(const Scene *scene, EventKind kind);
/* The nth of that kind, from 0, that happened to `who` (NOBODY for anyone); or NULL. */
const Event *scene_event(const Scene *scene, EventKind kind, PersonId who, int nth);
