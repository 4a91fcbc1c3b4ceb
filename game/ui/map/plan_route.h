/* The way that a team takes through the steps of a plan, for the planner and for the mission. */
#pragma once

#include "ai/nav.h"
#include "game/sim/command.h"

enum { MAX_PLAN_TILES = 2048, MAX_PLAN_STOPS = 64 };

/* What does not fit is left off its end. */
typedef struct PlanRoute {
    Team team;
    int count, stop_count;
    Point tiles[MAX_PLAN_TILES];
    struct {
        Point at;
        int number; /* among that team's steps, from 1 */
    } stops[MAX_PLAN_STOPS];
} PlanRoute;

/* Whether one has to go to its place to do it. */
bool plan_step_is_walked_to(const Command *step);
/* Where a team that stands at `from` does that step, or NOWHERE if it cannot get there. The way is
 * added to `route`, which may be NULL. */
Point plan_route_to(Nav *nav, const Terrain *terrain, Point from, const Command *step,
                    PlanRoute *route);
/* Fills in the way of `route->team` through its own of those steps, less the first `done` of them.
 * Returns where it then stands. */
Point plan_route_trace(Nav *nav, const Terrain *terrain, Point from, const Command *steps,
                       int count, int done, PlanRoute *route);
