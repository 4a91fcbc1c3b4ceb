#include "game/ui/map/plan_route.h"

enum { DOOR_TOLL_DM = 40, WALL_TOLL_DM = 200 };

bool plan_step_is_walked_to(const Command *step)
{
    return point_is_somewhere(step->at) && step->option != STEP_COVER &&
           step->option != STEP_MARKSMAN;
}

Point plan_route_to(Nav *nav, const Terrain *terrain, Point from, const Command *step,
                    PlanRoute *route)
{
    if (!plan_step_is_walked_to(step))
        return from;
    NavRules rules = nav_walking_rules();
    nav_toll_doors(&rules, DOOR_UNLOCK, DOOR_TOLL_DM);
    nav_toll_doors(&rules, DOOR_UNWEDGE, DOOR_TOLL_DM);
    nav_toll_doors(&rules, DOOR_UNBARRICADE, DOOR_TOLL_DM);
    rules.toll_dm[TILE_WEAK_WALL] = WALL_TOLL_DM;
    bool beside = terrain_has(terrain, step->at, IS_DOOR | BLOCKS_WALK);
    Route leg;
    do {
        if (!nav_route(nav, terrain, &rules, from, step->at, beside, &leg))
            return NOWHERE;
        for (int i = 0; i < leg.count; i++) {
            from = nav_step(terrain, from, leg.steps[i]);
            if (route && route->count < MAX_PLAN_TILES)
                route->tiles[route->count++] = from;
        }
    } while (leg.count == MAX_ROUTE_STEPS);
    return from;
}

static void add_stop(PlanRoute *route, Point at, int number)
{
    if (!point_is_somewhere(at) || route->stop_count == MAX_PLAN_STOPS)
        return;
    route->stops[route->stop_count].at = at;
    route->stops[route->stop_count++].number = number;
}

Point plan_route_trace(Nav *nav, const Terrain *terrain, Point from, const Command *steps,
                       int count, int done, PlanRoute *route)
{
    int number = 0;
    route->count = route->stop_count = 0;
    for (const Command *step = steps; step < steps + count; step++) {
        if (step->team != route->team || ++number <= done)
            continue;
        add_stop(route, step->at, number);
        Point next = plan_route_to(nav, terrain, from, step, route);
        if (point_is_somewhere(next))
            from = step->option == STEP_CHARGE ? terrain_far_side(terrain, step->at, next) : next;
    }
    return from;
}
