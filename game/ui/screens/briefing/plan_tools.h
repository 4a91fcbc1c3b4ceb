/* The planner's keys that lay steps: where each works, what it lays, and the page that lists them.
 */
#pragma once

#include "ai/nav.h"
#include "game/ui/screens/widgets.h"

/* Where the next step is to be laid. */
typedef struct {
    Nav *nav;
    const Terrain *terrain;
    Team team;
    Point team_at; /* after the steps that it has */
    Point cursor;
} PlanSpot;

/* Adds the usual ones for that tile. */
void plan_tools_offer(KeyBar *bar, const Client *client, const Terrain *terrain, Point at);
/* The player's key for a usual one. Those that a preset needs for moving go with their controls. */
uint32_t plan_tools_key(const Client *client, uint32_t usual);
bool plan_tools_have_key(const Client *client, uint32_t key);
/* Asks the room for what that key lays there. Returns why not, or NULL. */
const char *plan_tools_use(Client *client, const PlanSpot *spot, uint32_t key);
void plan_tools_open_help(Client *client);
