/* Computer-run officers: orders, plans and whole-mission tactics. They know what their side knows
 * and act through Commands. Squad is a plain value, and never writes to the world. */
#pragma once

#include "ai/inspection.h"
#include "ai/squad/state.h"

/* `plan` is one of the map's, or NO_INDEX. With neither it nor a tactic, bots follow a player. */
void squad_start(Squad *squad, const World *world, Tactic tactic, int plan);
/* Called for each officer as he is added, and whenever he changes hands. */
void squad_take_on(Squad *squad, const World *world, PersonId officer);

/* Every officer has just become a bot, and they play the rest by that tactic, starting with that
 * move. They keep what they know, finish the work in hand, and follow up a grenade. */
void squad_take_over(Squad *squad, const World *world, Tactic tactic, DoorMove move);
/* What they could do about the room behind that way in, once they have taken over. It changes only
 * what they would work out again. Returns how many. */
int squad_list_moves(Squad *squad, const World *world, Nav *nav, Flood *flood, Point door,
                     DoorMove out[MAX_DOOR_MOVES]);

/* What the nth bot carries; an empty Kit means the map's. */
Kit squad_choose_kit(const Content *content, Tactic tactic, int nth);

/* COMMAND_ORDER, SIGNAL, PLAN_STEP or FOLLOW_PLAN. Any bytes are safe here. It may be called
 * between ticks, as while paused. */
void squad_radio(Squad *squad, const World *world, EventLog *log, PersonId from,
                 const Command *command);
void squad_think(Squad *squad, const World *world, Nav *nav, Flood *flood, EventLog *log,
                 CommandList *out);

/* The plan that it was started with has no step left. */
bool squad_plan_ended(const Squad *squad);
/* Its tactic has stalled again and again, with nothing gained in between. */
bool squad_gave_up(const Squad *squad);
/* Something is about to change, or just has, so the stalls so far no longer count. */
void squad_take_heart(Squad *squad);
/* Adds the ground that the team has seen, and still takes to be empty. */
void squad_add_swept(const Squad *squad, const Terrain *terrain, TileSet *ground);
/* What he is doing, in a word or two; empty for a player. */
const char *squad_tell(const Squad *squad, const World *world, PersonId officer);
/* The first that a bot waits for, or else the marksman's, + 1; or 0. */
int squad_first_awaited_code(const Squad *squad, const World *world);
/* As commander_of. */
PersonId squad_commander_of(const World *world, Team team);
/* What his teammates are shown of a bot. */
typedef struct {
    int awaited_code; /* the go-code + 1, or 0. One who is down waits for none. */
    Point door;       /* the way in that he is stacked at, or on his way to; or NOWHERE */
    Engagement engagement;
    bool loud; /* by order */
} BotStatus;

BotStatus squad_bot_status(const Squad *squad, PersonId officer);
/* Returns how many. */
int squad_list_orders(const Squad *squad, const World *world, TeamOrder orders[MAX_TEAM_ORDERS]);
void squad_inspect(const Squad *squad, const World *world, Nav *nav, Flood *flood, PersonId officer,
                   Inspection *out);
