/* Scenes for tests of minds: an officer who can be put anywhere without a sound, and a window into
 * what each agent thinks. */
#pragma once

#include "tests/support/scene.h"

/* An open hall. The guard, at 9,3, faces east toward the clerk at 21,3, and the officer starts
 * behind him. Keys that follow this text belong to the guard. */
#define STAGE_HALL                                 \
    "[layout]\n"                                   \
    "######################\n"                     \
    "#@...................#\n"                     \
    "#.......S...........H#\n"                     \
    "#....................#\n"                     \
    "######################\n"                     \
    "[hostage clerk]\nat = H\narchetype = dummy\n" \
    "[suspect guard]\nat = S\nfacing = east\n"

#define BEHIND ((Point){5, 3})
#define IN_FRONT ((Point){13, 2})

/* Adds a full kit, and these archetypes: `statue`, a suspect who never moves or gives up;
 * `executioner`, a statue who acts on a passed roll; and `dummy`, a hostage who only follows. Text
 * before the first section belongs to [map]. */
Scene *stage_open(const char *format, ...) PRINTF_LIKE(1, 2);
/* Takes one tick. */
void stage_put(Scene *scene, Point at);
/* Each fails the test on a refusal, and returns in the tick in which it takes effect. */
void stage_do(Scene *scene, Command command);
void stage_shout(Scene *scene);
void stage_fire_at(Scene *scene, Point at);
void stage_throw(Scene *scene, const char *item, Point to);
/* Fails the test unless it happens within a minute. */
const Event *stage_await(Scene *scene, EventKind kind);
/* Shoots him until he is down. */
void stage_shoot_down(Scene *scene, const char *name);

Mind *stage_mind(const Scene *scene, const char *name);
/* The action that he last began, or "". */
const char *stage_action(const Scene *scene, const char *name);
/* Runs until he begins that action. False if he has not within `limit`. */
bool stage_run_until_action(Scene *scene, const char *name, const char *action, Ticks limit);
double stage_input(const Scene *scene, const char *name, InputId input, Target target);
/* How many events of that kind have that word in their first field. */
int stage_count(const Scene *scene, EventKind kind, const char *word);
/* Within four standard deviations of that chance. */
void assert_about(int hits, int tries, double percent);
