#include "ai/nav.h"

#include <string.h>

#include "game/sim/movement.h"

_Static_assert(NAV_BARRED + NAV_AVOID_DM + NAV_MOST_LOCAL_DM + 2 * NAV_CLIMB_DM < NAV_BUCKETS,
               "one step must not lap the ring of buckets");

enum { DOOR_TOLL_DM = 15, WINDOW_TOLL_DM = 30 };

/* One search: A* when it has a goal, and Dijkstra's when it has none. */
typedef struct {
    Nav *nav;
    const Terrain *terrain;
    const NavRules *rules;
    Point from, goal;
    int slack_dm; /* how far short of the goal it may stop */
    /* Stairs that may bring the goal nearer, with the least that is left to go from each. */
    NavTile shortcuts[2 * MAX_STAIRS];
    int shortcut_count;
    int level; /* the estimate whose bucket is being emptied */
    int open_count, entries_used, free_entry;
} Search;

NavRules nav_walking_rules(void)
{
    NavRules rules = {0};
    for (int tile = 0; tile < TILE_COUNT; tile++)
        rules.toll_dm[tile] = tile_has((Tile)tile, BLOCKS_WALK) ? NAV_BARRED : 0;
    rules.toll_dm[TILE_DOOR] = DOOR_TOLL_DM;
    rules.toll_dm[TILE_BROKEN_WINDOW] = WINDOW_TOLL_DM;
    return rules;
}

void nav_toll_doors(NavRules *rules, DoorAction needed, uint8_t toll_dm)
{
    for (int tile = 0; tile < TILE_COUNT; tile++)
        if (door_next_action((Tile)tile) == needed)
            rules->toll_dm[tile] = toll_dm;
}

Point nav_step(const Terrain *terrain, Point from, int step)
{
    return step == ROUTE_CLIMB ? terrain_stairs_from(terrain, from) : point_step(from, (Dir)step);
}

/* Never more than what is really left, so the first way found is the cheapest. */
static inline int estimate_dm(const Search *search, Point at)
{
    if (!point_is_somewhere(search->goal))
        return 0;
    int least = max_int(0, distance_walk_dm(at, search->goal) - search->slack_dm);
    for (int i = 0; i < search->shortcut_count; i++) {
        const NavTile *stairs = &search->shortcuts[i];
        least = min_int(least, distance_walk_dm(at, stairs->at) + stairs->length_dm);
    }
    return least;
}

/* Takes the stair ends in order of what is left from them, so each is final when it is added. */
static void find_shortcuts(Search *search)
{
    const Terrain *terrain = search->terrain;
    for (;;) {
        NavTile best = {.length_dm = NAV_ANY_LENGTH_DM};
        for (int end = 0; end < 2 * terrain->stairs_count; end++) {
            const StairLink *link = &terrain->stairs[end / 2];
            Point near = end % 2 ? link->a : link->b, far = end % 2 ? link->b : link->a;
            int by_stairs = NAV_CLIMB_DM + estimate_dm(search, far);
            if (by_stairs < best.length_dm && by_stairs < estimate_dm(search, near))
                best = (NavTile){near, by_stairs};
        }
        if (!point_is_somewhere(best.at))
            return;
        search->shortcuts[search->shortcut_count++] = best;
    }
}

static inline void push(Search *search, Point at, uint32_t credit, int step)
{
    Nav *nav = search->nav;
    int entry = search->free_entry;
    if (entry != 0)
        search->free_entry = nav->entries[entry].next;
    else if (search->entries_used + 1 < GRID_CELLS)
        entry = ++search->entries_used;
    else
        return;

    unsigned total_dm = nav->ceiling - credit + (unsigned)estimate_dm(search, at);
    int *bucket = &nav->buckets[total_dm % NAV_BUCKETS];
    nav->credit[cell_of(at)] = credit;
    nav->came_by[cell_of(at)] = (uint8_t)step;
    nav->entries[entry].x = (uint16_t)at.x;
    nav->entries[entry].y = (uint16_t)at.y;
    nav->entries[entry].credit = credit;
    nav->entries[entry].next = *bucket;
    *bucket = entry;
    search->open_count++;
}

/* The open cell with the least estimate, or NOWHERE. */
static inline Point pop(Search *search)
{
    Nav *nav = search->nav;
    while (search->open_count > 0) {
        while (nav->buckets[search->level & (NAV_BUCKETS - 1)] == 0)
            search->level++;
        int *bucket = &nav->buckets[search->level & (NAV_BUCKETS - 1)];
        int entry = *bucket;
        *bucket = nav->entries[entry].next;
        nav->entries[entry].next = search->free_entry;
        search->free_entry = entry;
        search->open_count--;
        Point at = {nav->entries[entry].x, nav->entries[entry].y};
        if (nav->entries[entry].credit == nav->credit[cell_of(at)])
            return at;
    }
    return NOWHERE;
}

static inline Tile tile_at(const Search *search, int cell)
{
    return (Tile)(search->terrain->cells[cell] & CELL_TILE);
}

/* Apart from `offer`, so that `offer` stays small enough to be inlined. */
static void offer_less_local_toll(Search *search, Point to, uint32_t credit, int step)
{
    unsigned toll_dm = (unsigned)search->rules->local_toll(search->rules->context, to);
    if (toll_dm != NAV_BARRED && credit - toll_dm > search->nav->credit[cell_of(to)])
        push(search, to, credit - toll_dm, step);
}

/* Opens `to`, if `credit` less its tolls is the best that it has been offered. */
static inline void offer(Search *search, Point to, uint32_t credit, int step)
{
    int cell = cell_of(to);
    uint8_t toll_dm = search->rules->toll_dm[tile_at(search, cell)];
    credit -= toll_dm + (search->nav->avoided[cell] ? NAV_AVOID_DM : 0U);
    if (toll_dm == NAV_BARRED || credit <= search->nav->credit[cell])
        return;
    if (search->rules->local_toll)
        offer_less_local_toll(search, to, credit, step);
    else
        push(search, to, credit, step);
}

/* The neighbours, as bits by Dir, that he may step to, and that a step at no toll would reach
 * sooner than any way so far. It has no branch, since a processor cannot guess these. */
static inline unsigned worth_trying(const Search *search, int cell)
{
    const uint32_t *credit = &search->nav->credit[cell];
    unsigned sooner = 0, clear = 0;
#pragma GCC unroll 8
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        Tile tile = tile_at(search, cell + cell_offset(dir));
        bool may_enter = dir_is_diagonal(dir) ? !tile_has(tile, BLOCKS_WALK)
                                              : search->rules->toll_dm[tile] != NAV_BARRED;
        sooner |= (unsigned)(may_enter & (*credit - step_dm(dir) > credit[cell_offset(dir)]))
                  << dir;
        clear |= (unsigned)!tile_has(tile, BLOCKS_CORNER) << dir;
    }
    return sooner & dirs_past_corners(clear);
}

static inline void expand(Search *search, Point at)
{
    int cell = cell_of(at);
    uint32_t credit = search->nav->credit[cell];
    for (unsigned dirs = worth_trying(search, cell); dirs != 0; dirs &= dirs - 1) {
        Dir dir = (Dir)__builtin_ctz(dirs);
        offer(search, point_step(at, dir), credit - step_dm(dir), (int)dir);
    }
    if (tile_at(search, cell) == TILE_STAIRS && !search->rules->one_floor) {
        Point far = terrain_stairs_from(search->terrain, at);
        if (point_is_somewhere(far))
            offer(search, far, credit - NAV_CLIMB_DM, ROUTE_CLIMB);
    }
}

static void mark_avoided(const Search *search, bool avoided)
{
    for (int i = 0; i < search->rules->avoid_count; i++) {
        Point at = search->rules->avoid[i];
        if (terrain_contains(search->terrain, at))
            search->nav->avoided[cell_of(at)] = avoided;
    }
}

static void begin(Search *search)
{
    Nav *nav = search->nav;
    if (nav->ceiling > UINT32_MAX - 2U * NAV_ANY_LENGTH_DM) {
        memset(nav->credit, 0, sizeof nav->credit);
        nav->ceiling = 0;
    }
    nav->ceiling += NAV_ANY_LENGTH_DM;
    mark_avoided(search, true);
    find_shortcuts(search);
    search->level = estimate_dm(search, search->from);
    if (terrain_contains(search->terrain, search->from))
        push(search, search->from, nav->ceiling, 0);
}

static void end(const Search *search)
{
    mark_avoided(search, false);
    if (search->open_count > 0)
        memset(search->nav->buckets, 0, sizeof search->nav->buckets);
}

static int length_dm(const Search *search, Point at)
{
    return (int)(search->nav->ceiling - search->nav->credit[cell_of(at)]);
}

static Point step_back(const Search *search, Point at)
{
    int step = search->nav->came_by[cell_of(at)];
    return nav_step(search->terrain, at, step == ROUTE_CLIMB ? step : (int)dir_turn((Dir)step, 4));
}

static void trace_back(const Search *search, Point last, Route *route)
{
    int count = 0;
    for (Point at = last; !point_equal(at, search->from); at = step_back(search, at))
        count++;
    route->count = min_int(count, MAX_ROUTE_STEPS);
    route->length_dm = length_dm(search, last);
    for (Point at = last; count > 0; at = step_back(search, at))
        if (--count < MAX_ROUTE_STEPS)
            route->steps[count] = search->nav->came_by[cell_of(at)];
}

static inline bool has_arrived(const Search *search, Point at)
{
    if (search->slack_dm == 0)
        return point_equal(at, search->goal);
    return distance_steps(at, search->goal) <= 1 &&
           within_reach(search->terrain, at, search->goal) &&
           !terrain_has(search->terrain, at, BLOCKS_WALK);
}

void nav_ledger_clear(NavLedger *ledger)
{
    ledger->dead_ends.count = ledger->first_refused = 0;
}

void nav_ledger_serve_all(NavLedger *ledger)
{
    ledger->tiles_left = INT32_MAX;
    ledger->first_served = NOBODY;
}

void nav_ledger_ration(NavLedger *ledger)
{
    ledger->tiles_left = NAV_TILES_A_TICK;
    ledger->first_served = ledger->first_refused;
    ledger->first_refused = 0;
}

bool nav_has_time(const Nav *nav, int who)
{
    NavLedger *ledger = nav->ledger;
    if (!ledger)
        return true;
    if (ledger->tiles_left <= 0 && ledger->first_refused == 0)
        ledger->first_refused = who;
    return ledger->tiles_left > 0 && who >= ledger->first_served;
}

/* With one bit more, past the kinds, for a climb. */
static TileKinds barred_kinds(const NavRules *rules)
{
    TileKinds kinds = (TileKinds)rules->one_floor << TILE_COUNT;
    for (int tile = 0; tile < TILE_COUNT; tile++)
        kinds |= (TileKinds)(rules->toll_dm[tile] == NAV_BARRED) << tile;
    return kinds;
}

static bool was_reached(const void *nav, int cell)
{
    const Nav *it = nav;
    return it->credit[cell] > it->ceiling - NAV_ANY_LENGTH_DM;
}

static void enter_in_ledger(const Search *search, int tiles, bool failed)
{
    /* A smaller floor is searched as quickly as it is kept. */
    enum { LEAST_DEAD_END_TILES = 2000 };
    NavLedger *ledger = search->nav->ledger;
    ledger->tiles_left -= tiles;
    if (failed && tiles >= LEAST_DEAD_END_TILES)
        dead_ends_keep(&ledger->dead_ends, search->terrain, barred_kinds(search->rules),
                       was_reached, search->nav);
}

/* Returns where it has arrived, or NOWHERE when no way is that short. Counts the tiles gone over.
 */
static Point search_for_goal(Search *search, int limit_dm, int *tiles)
{
    Point at;
    begin(search);
    for (*tiles = 0; point_is_somewhere(at = pop(search)) && search->level <= limit_dm; ++*tiles) {
        if (has_arrived(search, at))
            return at;
        expand(search, at);
    }
    return NOWHERE;
}

bool nav_is_within(Nav *nav, const Terrain *terrain, const NavRules *rules, Point from, Point to,
                   int limit_dm)
{
    if (!terrain_contains(terrain, to))
        return false;
    Search search = {nav, terrain, rules, from, to, .slack_dm = DIAGONAL_DM};
    int tiles;
    Point at = search_for_goal(&search, limit_dm, &tiles);
    end(&search);
    return point_is_somewhere(at);
}

bool nav_route(Nav *nav, const Terrain *terrain, const NavRules *rules, Point from, Point to,
               bool beside, Route *route)
{
    route->count = route->length_dm = 0;
    if (!terrain_contains(terrain, to) ||
        (!beside && rules->toll_dm[terrain_tile(terrain, to)] == NAV_BARRED))
        return false;
    if (nav->ledger && nav->ledger->dead_ends.count > 0 && terrain_contains(terrain, from) &&
        dead_ends_forbid(&nav->ledger->dead_ends, terrain, barred_kinds(rules), from, to, beside))
        return false;

    Search search = {nav, terrain, rules, from, to, .slack_dm = beside ? DIAGONAL_DM : 0};
    int tiles;
    Point at = search_for_goal(&search, INT32_MAX, &tiles);
    if (nav->ledger)
        enter_in_ledger(&search, tiles, !point_is_somewhere(at));
    if (point_is_somewhere(at))
        trace_back(&search, at, route);
    end(&search);
    return point_is_somewhere(at);
}

Point nav_nearest(Nav *nav, const Terrain *terrain, const NavRules *rules, Point from, int limit_dm,
                  NavWanted *wanted, const void *context, Route *route)
{
    Search search = {.nav = nav, .terrain = terrain, .rules = rules, .from = from};
    begin(&search);
    Point at;
    while (point_is_somewhere(at = pop(&search)) && search.level <= limit_dm &&
           !wanted(context, at))
        expand(&search, at);
    if (search.level > limit_dm)
        at = NOWHERE;
    if (route && point_is_somewhere(at))
        trace_back(&search, at, route);
    end(&search);
    return at;
}

int nav_reachable(Nav *nav, const Terrain *terrain, const NavRules *rules, Point from, int limit_dm,
                  NavTile *tiles, int capacity)
{
    Search search = {.nav = nav, .terrain = terrain, .rules = rules, .from = from};
    begin(&search);
    int count = 0;
    Point at;
    while (count < capacity && point_is_somewhere(at = pop(&search)) && search.level <= limit_dm) {
        tiles[count++] = (NavTile){at, search.level};
        expand(&search, at);
    }
    end(&search);
    return count;
}
