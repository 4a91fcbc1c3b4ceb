/* Finding the way over a Terrain, stairs included. It knows nothing of people, except as tiles to
 * avoid, so each caller passes only what its agent knows. */
#pragma once

#include "ai/dead_ends.h"
#include "game/terrain/door.h"
#include "game/terrain/terrain.h"

/* A step of a Route is a Dir, or this. */
enum { ROUTE_CLIMB = DIR_COUNT, MAX_ROUTE_STEPS = 192 };

/* What it costs, in decimetres on top of the step, to pass each kind of tile. */
enum { NAV_BARRED = 255 };

/* A climb, the toll of a tile to avoid, and a limit that no way reaches. */
enum { NAV_CLIMB_DM = 20, NAV_AVOID_DM = 80, NAV_ANY_LENGTH_DM = 1 << 21 };

/* What it costs to pass one tile, on top of its kind's toll: at most NAV_MOST_LOCAL_DM. Only a
 * search for the nearest tile may be given NAV_BARRED, since the ledger goes by kinds. */
typedef int NavLocalToll(const void *context, Point at);
enum { NAV_MOST_LOCAL_DM = 120 };

typedef struct {
    uint8_t toll_dm[TILE_COUNT];
    NavLocalToll *local_toll; /* may be NULL */
    const void *context;
    const Point *avoid; /* passed only when there is no reasonable way round */
    int avoid_count;
    bool one_floor; /* stairs are walked over, and never climbed */
} NavRules;

typedef struct {
    uint8_t steps[MAX_ROUTE_STEPS];
    int count;     /* a longer way is cut short, and is found again from where it ends */
    int length_dm; /* of the whole way, tolls included */
} Route;

typedef struct {
    Point at;
    int length_dm;
} NavTile;

enum { NAV_BUCKETS = 512 };

/* What keeps a crowd on a large map from holding up the tick, and with it every room of a server.
 * It decides who must wait for his route, so it is part of the Match. */
typedef struct {
    DeadEnds dead_ends;
    int tiles_left; /* that nav_route may go over in this tick; the last search overdraws it */
    /* After a tick that ran out, the next serves only from the first id that had to wait. */
    int first_served, first_refused;
} NavLedger;

/* About 3 ms, and a hundred times what the shipped missions need at their busiest. */
enum { NAV_TILES_A_TICK = 2 * GRID_CELLS };

/* Working memory. Large; start it zeroed, and reuse it. No result depends on what it holds. */
typedef struct {
    NavLedger *ledger; /* the match's, during its tick; else NULL */
    /* A cell's credit is `ceiling` less its distance. Each search raises the ceiling so far that
     * older credits count as unreached, so nothing is cleared in between. */
    uint32_t ceiling;
    uint32_t credit[GRID_CELLS];
    uint8_t came_by[GRID_CELLS];
    bool avoided[GRID_CELLS];
    /* The open cells, in a ring of lists by estimated length. Entry 0 ends a list. */
    int buckets[NAV_BUCKETS];
    struct {
        uint16_t x, y;
        uint32_t credit;
        int next;
    } entries[GRID_CELLS];
} Nav;

/* Floor, stairs, open and closed doors and broken windows; nothing that must be forced. */
NavRules nav_walking_rules(void);
/* Sets the toll of each door for which that is the next action. */
void nav_toll_doors(NavRules *rules, DoorAction needed, uint8_t toll_dm);

/* For a new match. */
void nav_ledger_clear(NavLedger *ledger);
/* None of the searches that follow has to wait. */
void nav_ledger_serve_all(NavLedger *ledger);
/* Gives the searches that follow their share of a tick. */
void nav_ledger_ration(NavLedger *ledger);
/* Whether this tick has time for that person's route. Those who can wait ask, in order of id. */
bool nav_has_time(const Nav *nav, int who);
/* The cheapest way to `to`; with `beside`, to any tile that has it within reach. */
bool nav_route(Nav *nav, const Terrain *terrain, const NavRules *rules, Point from, Point to,
               bool beside, Route *route);
/* Whether a way of at most that length leads to within reach of `to`. It looks no further. */
bool nav_is_within(Nav *nav, const Terrain *terrain, const NavRules *rules, Point from, Point to,
                   int limit_dm);

/* The tiles that can be reached within `limit_dm`, nearest first and `from` included, until
 * `capacity` are found. Returns how many. */
int nav_reachable(Nav *nav, const Terrain *terrain, const NavRules *rules, Point from, int limit_dm,
                  NavTile *tiles, int capacity);
/* The way to the nearest tile that `wanted` accepts, or NOWHERE when there is none within
 * `limit_dm`. `route` may be NULL. */
typedef bool NavWanted(const void *context, Point at);
Point nav_nearest(Nav *nav, const Terrain *terrain, const NavRules *rules, Point from, int limit_dm,
                  NavWanted *wanted, const void *context, Route *route);
/* Where a step of a Route leads. */
Point nav_step(const Terrain *terrain, Point from, int step);
