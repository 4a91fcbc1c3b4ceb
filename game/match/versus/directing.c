#include "game/match/versus/directing.h"

#include "ai/minds/cues.h"
#include "ai/minds/driving.h"
#include "game/match/versus/fair_ground.h"
#include "game/match/versus/versus.h"
#include "game/sim/staging.h"

typedef struct {
    const Match *match;
    const World *world;
    const Terrain *terrain; /* as its director knows it */
    Nav *nav;
    bool by_crew;
    PersonId who;
    Point at;
} Wish;

static bool is_suspect(const World *world, PersonId who)
{
    return who > NOBODY && who < MAX_PERSON_IDS && set_has(&world->members[SIDE_SUSPECTS], who);
}

static bool can_be_a_post(const Terrain *terrain, Point at)
{
    Tile tile = terrain_tile(terrain, at);
    return tile == TILE_FLOOR || tile == TILE_EXTRACTION;
}

/* Toward the nearest way into that room. */
static Dir facing_at(const MapDef *map, Point at, Dir otherwise)
{
    int index = map_space(map, at);
    const SpaceDef *room = index == NO_INDEX ? NULL : &map->spaces[index];
    return room && room->way_count > 0
               ? dir_toward(at, way_nearest(room->ways, room->way_count, at)->at)
               : otherwise;
}

static const char *check_free_tile(const Wish *wish)
{
    PersonId there = world_occupant(wish->world, wish->at);
    return there == NOBODY || there == wish->who ? NULL : "Someone is there already.";
}

static const char *check_place(const Wish *wish)
{
    if (!is_suspect(wish->world, wish->who))
        return "Choose a suspect first.";
    if (!person_is_up(&wish->world->people[wish->who]))
        return "He is out of action.";
    if (!can_be_a_post(wish->terrain, wish->at))
        return "Nobody can be posted there.";
    const char *unfair =
        wish->by_crew ? fair_ground_forbids_man(wish->match, wish->nav, wish->who, wish->at) : NULL;
    return unfair ? unfair : check_free_tile(wish);
}

static void place(Match *match, const Wish *wish)
{
    const Person *person = &match->world.people[wish->who];
    Dir facing = point_equal(person->at, wish->at)
                     ? dir_turn(person->facing, 1)
                     : facing_at(&match->world.content->map, wish->at, person->facing);
    staging_place(&match->world, &match->log, wish->who, wish->at, facing);
    cues_note_placing(&match->minds, &match->world, wish->who);
}

/* How much a copy of him would bring with him that an instructor did not ask for. */
static int baggage(const PersonDef *def)
{
    return 4 * (def->object != NO_INDEX || def->verbs != 0 || def->appears_as != def->role) +
           2 * (def->weapon == NO_ITEM || def->known) + (def->hostages.count > 0);
}

static int plainest_suspect(const MapDef *map)
{
    int best = NO_INDEX;
    for (int i = 0; i < map->person_count; i++)
        if (map->people[i].role == ROLE_SUSPECT &&
            (best == NO_INDEX || baggage(&map->people[i]) < baggage(&map->people[best])))
            best = i;
    return best;
}

static const char *check_add(const Wish *wish)
{
    if (plainest_suspect(&wish->world->content->map) == NO_INDEX)
        return "This map has no suspect to copy.";
    if (wish->world->people_end == MAX_PERSON_IDS)
        return "There is no room for anyone more.";
    if (!can_be_a_post(wish->terrain, wish->at))
        return "Nobody can be posted there.";
    return world_occupant(wish->world, wish->at) == NOBODY ? NULL : "Someone is there already.";
}

static void add(Match *match, const Wish *wish)
{
    const MapDef *map = &match->world.content->map;
    PersonSetup setup = {{.section = 1 + plainest_suspect(map), .start = wish->at}, CONTROL_BOT};
    PersonId who = match_bring_in(match, &setup);
    staging_place(&match->world, &match->log, who, wish->at, facing_at(map, wish->at, DIR_NORTH));
    events_add(&match->log, (Event){EVENT_SPAWNED, .who = who, .at = wish->at});
    squad_take_heart(&match->squad);
}

static const char *check_lock(const Wish *wish)
{
    Tile tile = terrain_tile(wish->terrain, wish->at);
    if (!tile_has(tile, IS_DOOR))
        return "There is no door there.";
    if (!door_allows(tile, DOOR_UNLOCK) && !door_allows(door_after(tile, DOOR_CLOSE), DOOR_LOCK))
        return "That door is held shut already.";
    return world_doorway_is_clear(wish->world, wish->at) ? NULL : "Someone is in the doorway.";
}

static void lock(Match *match, const Wish *wish)
{
    bool locked = door_allows(terrain_tile(wish->terrain, wish->at), DOOR_UNLOCK);
    Place door = {PLACE_TILES, .tiles = &wish->at, .tile_count = 1};
    staging_work_door(&match->world, &match->log, &door, locked ? DOOR_UNLOCK : DOOR_LOCK);
}

static int crews_trap_at(const Versus *versus, Point door)
{
    for (int i = 0; i < versus->trap_count; i++)
        if (point_equal(versus->traps[i], door))
            return i;
    return NO_INDEX;
}

static const char *check_trap(const Wish *wish)
{
    if (world_door_is_trapped(wish->world, wish->at))
        return !wish->by_crew || crews_trap_at(&wish->match->versus, wish->at) != NO_INDEX
                   ? NULL
                   : "That trap is not one of yours to move.";
    if (!terrain_has(wish->terrain, wish->at, IS_SHUT))
        return "A trap needs a shut door.";
    if (!world_has_room_for_trap(wish->world) ||
        (wish->by_crew && versus_traps_left(wish->match) == 0))
        return "There is no trap left to set.";
    return wish->by_crew ? fair_ground_forbids_trap(wish->world, wish->at) : NULL;
}

static void trap(Match *match, const Wish *wish)
{
    Versus *versus = &match->versus;
    bool set = !world_door_is_trapped(wish->world, wish->at);
    int own = crews_trap_at(versus, wish->at);
    staging_trap(&match->world, wish->at, set);
    if (own != NO_INDEX)
        versus->traps[own] = versus->traps[--versus->trap_count];
    if (set && wish->by_crew)
        versus->traps[versus->trap_count++] = wish->at;
}

static const char *why_he_will_not(const Match *match, PersonId who)
{
    const Person *person = &match->world.people[who];
    if (person->status > STATUS_SURRENDERED)
        return "He is out of action.";
    if (driving_is_overruled(person, &match->minds.minds[who]))
        return "He is past listening.";
    return person->control == CONTROL_PLAYER ? "A player has him." : NULL;
}

static PersonSet listeners(const Wish *wish)
{
    PersonSet men = {0};
    FOR_EACH_IN_SET (who, &wish->world->members[SIDE_SUSPECTS])
        set_put(&men, who,
                (wish->who == NOBODY || wish->who == who) && !why_he_will_not(wish->match, who));
    return men;
}

static const char *check_listeners(const Wish *wish)
{
    PersonSet men = listeners(wish);
    if (!set_is_empty(&men))
        return NULL;
    if (wish->who == NOBODY)
        return "Nobody is there to take the order.";
    return is_suspect(wish->world, wish->who) ? why_he_will_not(wish->match, wish->who)
                                              : "Choose a suspect first.";
}

static const char *check_send(const Wish *wish)
{
    const char *why = check_listeners(wish);
    if (!why && terrain_has(wish->terrain, wish->at, BLOCKS_WALK) &&
        !terrain_has(wish->terrain, wish->at, IS_DOOR | IS_FURNITURE))
        return "Nobody can go there.";
    return why;
}

/* Those that others of the crew are to keep are passed over. */
static bool is_vacant_post(const void *context, Point at)
{
    const Wish *wish = context;
    FOR_EACH_IN_SET (who, &wish->world->members[SIDE_SUSPECTS])
        if (who != wish->who && wish->world->people[who].status == STATUS_ACTIVE &&
            point_equal(wish->world->people[who].post, at))
            return false;
    return can_be_a_post(wish->terrain, at);
}

static void send(Match *match, const Wish *wish)
{
    NavRules rules = nav_walking_rules();
    PersonSet men = listeners(wish);
    rules.one_floor = true;
    FOR_EACH_IN_SET (who, &men) {
        Wish his = *wish;
        his.who = who;
        Point post = nav_nearest(wish->nav, wish->terrain, &rules, wish->at, NAV_ANY_LENGTH_DM,
                                 is_vacant_post, &his, NULL);
        if (!point_is_somewhere(post))
            continue;
        staging_post(&match->world, who, post,
                     facing_at(&match->world.content->map, post, match->world.people[who].facing));
        cues_order(&match->minds, who, CREW_ORDER_SENT, post);
    }
}

static void release(Match *match, const Wish *wish)
{
    PersonSet men = listeners(wish);
    FOR_EACH_IN_SET (who, &men) {
        if (mind_of(&match->minds, who)->order == CREW_ORDER_SENT)
            staging_post_here(&match->world, who);
        cues_order(&match->minds, who, CREW_ORDER_NONE, NOWHERE);
    }
}

static const char *check_escape(const Wish *wish)
{
    if (!wish->match->setup.versus)
        return "There is a getaway only in versus.";
    return wish->world->tick < wish->match->versus.getaway_at ? "The ways out are not open yet."
                                                              : check_listeners(wish);
}

static void escape(Match *match, const Wish *wish)
{
    PersonSet men = listeners(wish);
    FOR_EACH_IN_SET (who, &men) {
        Point way_out = fair_ground_way_out(&match->world.content->map, wish->terrain, wish->nav,
                                            match->world.people[who].at);
        if (point_is_somewhere(way_out))
            cues_order(&match->minds, who, CREW_ORDER_ESCAPING, way_out);
    }
}

static const struct {
    const char *(*check)(const Wish *wish);
    void (*perform)(Match *match, const Wish *wish);
    enum { CREW_NEVER, CREW_BEFORE_START, CREW_ALWAYS } for_crew;
} RULES[DIRECTION_KIND_COUNT] = {
    [DIRECTION_PLACE] = {check_place, place, CREW_BEFORE_START},
    [DIRECTION_ADD] = {check_add, add, CREW_NEVER},
    [DIRECTION_LOCK] = {check_lock, lock, CREW_NEVER},
    [DIRECTION_TRAP] = {check_trap, trap, CREW_BEFORE_START},
    [DIRECTION_SEND] = {check_send, send, CREW_ALWAYS},
    [DIRECTION_RELEASE] = {check_listeners, release, CREW_ALWAYS},
    [DIRECTION_ESCAPE] = {check_escape, escape, CREW_ALWAYS},
};

static Wish wish_of(const Match *match, Workspace *work, Director director,
                    const Direction *direction)
{
    const World *world = &match->world;
    bool by_crew = director == DIRECTOR_CREW;
    return (Wish){match,
                  world,
                  by_crew ? &world->knowledge[SIDE_SUSPECTS].terrain : &world->terrain,
                  &work->nav,
                  by_crew,
                  direction->who,
                  terrain_contains(&world->terrain, direction->at) ? direction->at : NOWHERE};
}

const char *directing_forbids(const Match *match, Workspace *work, Director director,
                              const Direction *direction)
{
    DirectionKind kind = direction->kind;
    if ((unsigned)director >= DIRECTOR_COUNT || (unsigned)kind >= DIRECTION_KIND_COUNT ||
        !RULES[kind].check)
        return "That makes no sense.";
    if (match_is_over(match))
        return "The mission is over.";
    if (director == DIRECTOR_CREW && !match->setup.versus)
        return "Players run the crew only in versus.";
    if (director == DIRECTOR_CREW && RULES[kind].for_crew == CREW_NEVER)
        return "Only an instructor can do that.";
    if (director == DIRECTOR_CREW && RULES[kind].for_crew == CREW_BEFORE_START &&
        match->world.tick > 0)
        return "That can be done only before the start.";
    Wish wish = wish_of(match, work, director, direction);
    return RULES[kind].check(&wish);
}

void directing_carry_out(Match *match, Workspace *work, Director director,
                         const Direction *direction)
{
    Wish wish = wish_of(match, work, director, direction);
    RULES[direction->kind].perform(match, &wish);
}

void directing_change_hands(Match *match, PersonId who, Control control)
{
    const Person *person = &match->world.people[who];
    if (control == CONTROL_PLAYER)
        cues_order(&match->minds, who, CREW_ORDER_NONE, NOWHERE);
    else if (person->control == CONTROL_PLAYER && can_be_a_post(&match->world.terrain, person->at))
        staging_post(&match->world, who, person->at, person->facing);
}
