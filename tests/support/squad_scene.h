/* Scenes with computer-run officers in them. */
#pragma once

#include "tests/support/scene.h"

/* With a player, the bots are red and blue by turns from here. */
enum { FIRST_BOT = YOU + 1 };

/* Starts the scene afresh, with a player and that many bots, each with the map's kit. */
void scene_take_bots(Scene *scene, int count);
/* Starts it afresh with no player, and four bots who play that tactic. */
void scene_take_tactic(Scene *scene, Tactic tactic, uint64_t seed);
/* The player gives an order, with `code` a go-code + 1 or 0. */
void scene_order(Scene *scene, Team team, Order order, Point at, int code);
/* Runs until a bot reports that, and fails the test if none does within a minute. */
void scene_await_report(Scene *scene, const char *text);
/* The reason that the latest failed step or order gave, or "". */
const char *scene_latest_failure(const Scene *scene);
/* When the first event of that kind happened to `who`. Fails the test if none did. */
Ticks scene_time_of(const Scene *scene, EventKind kind, PersonId who);
/* How often any bot has chosen that action. */
int scene_count_action(const Scene *scene, const char *name);
/* The same order, behind what that team is doing. */
void scene_queue(Scene *scene, Team team, Order order, Point at);
