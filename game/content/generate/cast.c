/* Who is in a random building, and where. Guards are placed by the shape of their room, so that
 * different rooms want different ways in. */
#include "game/content/generate/generator.h"
#include "game/content/load/loader.h"
#include "game/content/page.h"
#include "game/terrain/sight.h"

static const char *const NAMES[] = {"ash",   "brick", "crow",  "dutch", "ember", "flint", "gull",
                                    "hawk",  "ink",   "jinx",  "knox",  "lark",  "moss",  "nails",
                                    "otter", "pike",  "quill", "rook",  "slate", "tack"};
static const char *const HOSTAGES[] = {"hostage", "hostage", "stoic", "panicked"};
static const char *const CIVILIANS[] = {"civilian", "gawker", "bolter", "defiant"};

enum { KINDS = 6, FAR_M = 20 /* further than any room is long */ };

/* Each list runs from the mildest to the hardest. A harder difficulty draws from further along. */
typedef struct {
    const char *name, *intelligence;
    const char *guards[KINDS], *roamers[KINDS], *guns[KINDS];
    int least_chance, most_chance; /* of shooting a hostage, in tens */
    int vest_percent, radio_percent;
} Temper;

static const Temper TEMPERS[] = {
    {"amateurs", "Some are frightened amateurs, quick to fire and quick to give up.",
     .guards = {"suspect", "jumpy", "jumpy", "suspect", "jumpy", "captor"},
     .roamers = {"reluctant", "coward", "jumpy", "jumpy", "scavenger", "runner"},
     .guns = {"pistol", "pistol", "shotgun", "pistol", "smg", "shotgun"}, 4, 6, .vest_percent = 0,
     .radio_percent = 25},
    {"gang", "Some are a street gang, who come looking for any noise.",
     .guards = {"suspect", "jailer", "bodyguard", "suspect", "captor", "hardened"},
     .roamers = {"lookout", "suspect", "thug", "hunter", "gunner", "possum"},
     .guns = {"pistol", "pistol", "shotgun", "smg", "shotgun", "smg"}, 3, 5, .vest_percent = 20,
     .radio_percent = 60},
    {"professionals", "Some are professionals, with vests and radios.",
     .guards = {"suspect", "sentry", "sentry", "hardened", "bodyguard", "hardened"},
     .roamers = {"lookout", "suspect", "ambusher", "veteran", "trickster", "hardened"},
     .guns = {"pistol", "smg", "smg", "smg", "rifle", "rifle"}, 3, 5, .vest_percent = 60,
     .radio_percent = 100},
    {"zealots", "Some are zealots, who care nothing for their hostages' lives or their own.",
     .guards = {"suspect", "jailer", "sentry", "hardened", "captor", "fanatic"},
     .roamers = {"suspect", "lookout", "gunner", "thug", "leader", "fanatic"},
     .guns = {"pistol", "pistol", "smg", "shotgun", "smg", "rifle"}, 5, 7, .vest_percent = 20,
     .radio_percent = 60},
};

static const struct {
    int hostage_rooms, roamers, civilians, crews;
} CASTS[MAP_SIZE_COUNT] = {{1, 2, 0, 1}, {2, 4, 1, 2}, {3, 6, 2, 2}};

typedef struct {
    Generator *generator;
    const Temper *crews[2];
    int order[MOST_BUILT_ROOMS]; /* rooms, in the order that they are given people */
    int first_name, turn;
    char next_mark;
} Cast;

static const char *pick_by_difficulty(Generator *generator, const char *const names[KINDS])
{
    enum { SPAN = KINDS - (DIFFICULTY_COUNT - 1) };
    return names[(int)generator->difficulty + rng_below(&generator->rng, SPAN)];
}

/* Whichever way he turned, and with the team a step from where it starts. */
static bool overlooks_a_start(const Generator *generator, Point at)
{
    const Building *building = &generator->building;
    for (int i = 0; i < building->start_count; i++)
        for (int dir = 0; dir < DIR_COUNT; dir++)
            if (sight_sees(&generator->terrain, eye_all_round(at),
                           point_step(building->starts[i], (Dir)dir)))
                return true;
    return false;
}

static bool is_good_spot(const Generator *generator, Point at)
{
    MapDef map = building_map(&generator->building);
    for (int dir = 0; dir < DIR_COUNT; dir += 2) {
        Tile beside = map_tile(&map, point_step(at, (Dir)dir));
        if (tile_has(beside, IS_DOOR) || beside == TILE_WEAK_WALL)
            return false;
    }
    return map_tile(&map, at) == TILE_FLOOR && !generator->marks[at.y][at.x] &&
           !overlooks_a_start(generator, at);
}

/* Marks, with the next capital, a free tile of the room that is about that far from `anchor`.
 * NOWHERE when it has none. */
static Point mark_spot(Cast *cast, const BuiltRoom *room, Point anchor, int metres)
{
    enum { LEEWAY_DM = 15 };
    Point best = NOWHERE;
    int least = 0;
    for (Point at = {0, room->box.top}; at.y <= room->box.bottom && cast->next_mark <= 'Z'; at.y++)
        for (at.x = room->box.left; at.x <= room->box.right; at.x++) {
            int miss = abs(distance_walk_dm(at, anchor) - metres * STRAIGHT_DM) +
                       rng_below(&cast->generator->rng, LEEWAY_DM);
            if ((!point_is_somewhere(best) || miss < least) && room_has(room, at) &&
                is_good_spot(cast->generator, at)) {
                best = at;
                least = miss;
            }
        }
    if (point_is_somewhere(best))
        cast->generator->marks[best.y][best.x] = cast->next_mark++;
    return best;
}

static Point mark_anywhere(Cast *cast, const BuiltRoom *room)
{
    Rng *rng = &cast->generator->rng;
    Point anchor = {rng_between(rng, room->box.left, room->box.right), 0};
    anchor.y = rng_between(rng, room->box.top, room->box.bottom);
    return mark_spot(cast, room, anchor, 0);
}

static bool begin_section(Generator *generator, const char *kind, const char *name, Point at)
{
    if (point_is_somewhere(at))
        page_print(&generator->sections, "\n[%s %s]\nat = %c\n", kind, name,
                   generator->marks[at.y][at.x]);
    return point_is_somewhere(at);
}

/* One crew holds the west of the building, and the other the east. */
static const Temper *crew_of(const Cast *cast, const BuiltRoom *room)
{
    return cast->crews[room->box.left + room->box.right > cast->generator->building.width];
}

static bool add_suspect(Cast *cast, const Temper *crew, Point at, Point watched,
                        const char *const archetypes[KINDS])
{
    Generator *generator = cast->generator;
    if (!begin_section(generator, "suspect",
                       NAMES[(cast->first_name + generator->suspects) % COUNT_OF(NAMES)], at))
        return false;
    generator->suspects++;
    generator->intelligence[crew != cast->crews[0]] = crew->intelligence;
    const char *archetype = pick_by_difficulty(generator, archetypes);
    page_print(&generator->sections, "facing = %s\ngroup = %s\narchetype = %s\nweapon = %s\n",
               DIR_NAMES[dir_toward(at, watched)], crew->name, archetype,
               pick_by_difficulty(generator, crew->guns));
    page_print(&generator->sections, "radio = %s\n",
               rng_chance(&generator->rng, crew->radio_percent) ? "yes" : "no");
    if (rng_chance(&generator->rng, crew->vest_percent * (1 + (int)generator->difficulty) / 2))
        page_print(&generator->sections, "armour = vest\n");
    return true;
}

/* Her name, or NULL. */
static const char *add_hostage(Cast *cast, Point at)
{
    Generator *generator = cast->generator;
    const char *name =
        generator->theme->hostages[(cast->first_name + generator->hostages) % THEME_PEOPLE];
    if (!begin_section(generator, "hostage", name, at))
        return NULL;
    generator->hostages++;
    page_print(&generator->sections, "archetype = %s\n", PICK(generator, HOSTAGES));
    return name;
}

static void add_guard(Cast *cast, const BuiltRoom *room, Point post, Point watched,
                      const char *hostage)
{
    const Temper *crew = crew_of(cast, room);
    if (add_suspect(cast, crew, post, watched, crew->guards) && hostage)
        page_print(&cast->generator->sections, "hostages = %s\nhostage_shoot_chance = %d\n",
                   hostage,
                   10 * rng_between(&cast->generator->rng, crew->least_chance, crew->most_chance));
}

/* A guard that far from `anchor`, with a hostage of his own at his side. Returns her name. */
static const char *add_pair(Cast *cast, const BuiltRoom *room, Point anchor, int metres)
{
    Point post = mark_spot(cast, room, anchor, metres);
    Point at = point_is_somewhere(post) ? mark_spot(cast, room, post, 2) : NOWHERE;
    const char *hostage = add_hostage(cast, at);
    add_guard(cast, room, post, hostage && rng_chance(&cast->generator->rng, 40) ? at : room->door,
              hostage);
    return hostage;
}

/* She sits where a charge would kill her, and a miss from the doorway could. */
static void hold_by_the_door(Cast *cast, const BuiltRoom *room)
{
    const char *hostage = add_hostage(cast, mark_spot(cast, room, room->door, 1));
    add_guard(cast, room, mark_spot(cast, room, room->door, 4), room->door, hostage);
    if (rng_chance(&cast->generator->rng, 50))
        add_guard(cast, room, mark_spot(cast, room, room->door, 5), room->door, hostage);
}

static bool has_doors_far_apart(const BuiltRoom *room)
{
    enum { BEYOND_ONE_GRENADE_M = 8 };
    return point_is_somewhere(room->second_door) &&
           !within_m(room->door, room->second_door, BEYOND_ONE_GRENADE_M);
}

/* More often than not there are two at it, which is one more than a lone officer can cuff. */
static void hold_end(Cast *cast, const BuiltRoom *hall, Point near_door, Point far_door)
{
    const char *hostage = add_pair(cast, hall, far_door, FAR_M);
    if (rng_chance(&cast->generator->rng, 75))
        add_guard(cast, hall, mark_spot(cast, hall, near_door, 3), near_door, hostage);
}

static void hold_hostages(Cast *cast, const BuiltRoom *room)
{
    Rng *rng = &cast->generator->rng;
    if (has_doors_far_apart(room) && cast->generator->hostages < 2) {
        hold_end(cast, room, room->door, room->second_door);
        hold_end(cast, room, room->second_door, room->door);
    } else if (rng_chance(rng, 25)) {
        hold_by_the_door(cast, room);
    } else {
        const char *hostage = add_pair(cast, room, room->door, FAR_M);
        if (rng_chance(rng, 60))
            add_guard(cast, room, mark_anywhere(cast, room), room->door, hostage);
    }
}

static void add_roamer(Cast *cast, const BuiltRoom *room)
{
    Generator *generator = cast->generator;
    const Temper *crew = crew_of(cast, room);
    Point at = mark_anywhere(cast, room);
    Point watched = point_step(at, (Dir)rng_below(&generator->rng, DIR_COUNT));
    Idle idle = (Idle)rng_below(&generator->rng, IDLE_COUNT);
    if (add_suspect(cast, crew, at, idle == IDLE_NONE ? room->door : watched, crew->roamers) &&
        idle != IDLE_NONE)
        page_print(&generator->sections, "idle = %s\n", IDLE_NAMES[idle]);
}

static void add_patrol(Cast *cast)
{
    static const char *const WALKERS[KINDS] = {"suspect", "suspect", "suspect",
                                               "suspect", "lookout", "hunter"};
    Generator *generator = cast->generator;
    BuiltRoom corridor = {.box = generator->building.corridor};
    Point from = mark_spot(cast, &corridor, (Point){corridor.box.right - 2, corridor.box.top}, 0);
    Point to = mark_spot(cast, &corridor, (Point){corridor.box.left + 6, corridor.box.top}, 0);
    if (point_is_somewhere(to) && add_suspect(cast, cast->crews[0], from, to, WALKERS))
        page_print(&generator->sections, "patrol = %c, %c\n", generator->marks[to.y][to.x],
                   generator->marks[from.y][from.x]);
}

/* Hostages are held in roomy places far from the front door, more often than not. */
static void order_rooms(Cast *cast)
{
    const Building *building = &cast->generator->building;
    int appeal[MOST_BUILT_ROOMS];
    for (int i = 0; i < building->room_count; i++) {
        Box box = building->rooms[i].box;
        appeal[i] = box.left / 3 + min_int(45, box_width(box) * box_height(box)) +
                    rng_below(&cast->generator->rng, 25) +
                    (has_doors_far_apart(&building->rooms[i]) ? 15 : 0);
        int at = i;
        for (; at > 0 && appeal[cast->order[at - 1]] < appeal[i]; at--)
            cast->order[at] = cast->order[at - 1];
        cast->order[at] = i;
    }
}

static const BuiltRoom *next_room(Cast *cast)
{
    const Building *building = &cast->generator->building;
    return &building->rooms[cast->order[cast->turn++ % building->room_count]];
}

static void add_bystanders(Cast *cast)
{
    Generator *generator = cast->generator;
    for (int i = 0; i < CASTS[generator->size].civilians; i++)
        if (begin_section(generator, "civilian", generator->theme->civilians[i],
                          mark_anywhere(cast, next_room(cast))))
            page_print(&generator->sections, "archetype = %s\n", PICK(generator, CIVILIANS));
    if (generator->size != SIZE_SMALL &&
        begin_section(generator, "object", generator->theme->evidence,
                      mark_anywhere(cast, &generator->building.rooms[cast->order[0]])))
        page_print(&generator->sections, "kind = evidence\n");
}

void generator_populate(Generator *generator)
{
    Cast cast = {generator, .first_name = rng_below(&generator->rng, COUNT_OF(NAMES)),
                 .next_mark = 'A'};
    int first = rng_below(&generator->rng, COUNT_OF(TEMPERS));
    int apart = CASTS[generator->size].crews > 1
                    ? rng_between(&generator->rng, 1, COUNT_OF(TEMPERS) - 1)
                    : 0;
    cast.crews[0] = &TEMPERS[first];
    cast.crews[1] = &TEMPERS[(first + apart) % COUNT_OF(TEMPERS)];
    order_rooms(&cast);

    for (int held = 0; held < CASTS[generator->size].hostage_rooms &&
                       cast.turn < generator->building.room_count;) {
        int before = generator->hostages;
        hold_hostages(&cast, next_room(&cast));
        held += generator->hostages > before;
    }
    if (generator->size != SIZE_SMALL && rng_chance(&generator->rng, 50))
        add_patrol(&cast);
    /* Some keep each other company. */
    const BuiltRoom *room = NULL;
    for (int i = 0; i < CASTS[generator->size].roamers + (int)generator->difficulty; i++) {
        room = room && rng_chance(&generator->rng, 60) ? room : next_room(&cast);
        add_roamer(&cast, room);
    }
    add_bystanders(&cast);
}
