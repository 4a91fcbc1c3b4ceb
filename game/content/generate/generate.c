/* Names a building's rooms, puts people in them, and writes it all out as a map. */
#include "game/content/generate/generate.h"

#include <inttypes.h>
#include <string.h>

#include "game/content/generate/themes.h"
#include "game/content/load/loader.h"
#include "game/content/page.h"
#include "game/terrain/sight.h"

const char *const MAP_SIZE_NAMES[MAP_SIZE_COUNT] = {"small", "medium", "large"};

static const char *const STREETS[] = {"Harbour",  "Mill Lane", "Northgate", "Canal Street",
                                      "Parkside", "Old Town",  "Riverside", "Station Road"};
static const char *const CREW[] = {"ash",  "brick", "crow", "dutch", "ember", "flint", "gull",
                                   "hawk", "ink",   "jinx", "knox",  "lark",  "moss",  "nails"};

/* From the mildest to the hardest. A harder difficulty draws from further along. */
static const char *const GUARDS[] = {"jumpy",     "suspect",  "sentry", "jailer",
                                     "bodyguard", "hardened", "captor"};
static const char *const ROAMERS[] = {"reluctant", "coward", "jumpy",    "suspect",   "runner",
                                      "lookout",   "thug",   "hunter",   "scavenger", "possum",
                                      "trickster", "gunner", "ambusher", "hardened",  "veteran"};
static const char *const GUNS[] = {"pistol", "pistol", "pistol", "shotgun", "smg", "smg", "rifle"};
static const char *const HOSTAGES[] = {"hostage", "hostage", "stoic", "panicked"};
static const char *const CIVILIANS[] = {"civilian", "gawker", "bolter", "defiant"};

static const struct {
    int hostages, roamers, civilians;
} CASTS[MAP_SIZE_COUNT] = {{1, 1, 0}, {2, 3, 1}, {3, 6, 2}};

typedef struct {
    Rng rng;
    MapSize size;
    Difficulty difficulty;
    const Theme *theme;
    Building building;
    Terrain terrain; /* of the building, once it is furnished */
    char marks[MOST_PLOT_HEIGHT + 1][MOST_PLOT_WIDTH + 1];
    char next_mark;
    int order[MOST_BUILT_ROOMS]; /* rooms, in the order that they are given people */
    int crew_start, suspects, hostages;
    Writer sections;
} Generator;

#define PICK(generator, list) ((list)[rng_below(&(generator)->rng, COUNT_OF(list))])

static const char *pick_by_difficulty(Generator *generator, const char *const *names, int count)
{
    int span = (count + 1) / 2;
    int first = (count - span) * (int)generator->difficulty / (DIFFICULTY_COUNT - 1);
    return names[first + rng_below(&generator->rng, span)];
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

/* Marks a free tile of the box with the next capital. NOWHERE when it has none. */
static Point mark_spot(Generator *generator, Box box)
{
    int area = box_width(box) * box_height(box), first = rng_below(&generator->rng, area);
    for (int i = 0; i < area; i++) {
        int n = (first + i) % area;
        Point at = {box.left + n % box_width(box), box.top + n / box_width(box)};
        if (is_good_spot(generator, at)) {
            generator->marks[at.y][at.x] = generator->next_mark++;
            return at;
        }
    }
    return NOWHERE;
}

static bool begin_section(Generator *generator, const char *kind, const char *name, Point at)
{
    if (point_is_somewhere(at))
        page_print(&generator->sections, "\n[%s %s]\nat = %c\n", kind, name,
                   generator->marks[at.y][at.x]);
    return point_is_somewhere(at);
}

static bool add_suspect(Generator *generator, Point at, Point watched, const char *archetype)
{
    const char *name = CREW[(generator->crew_start + generator->suspects) % COUNT_OF(CREW)];
    if (!begin_section(generator, "suspect", name, at))
        return false;
    generator->suspects++;
    const char *gun = pick_by_difficulty(generator, GUNS, COUNT_OF(GUNS));
    page_print(&generator->sections, "facing = %s\narchetype = %s\nweapon = %s\n",
               DIR_NAMES[dir_toward(at, watched)], archetype, gun);
    static const int VEST_EVERY[DIFFICULTY_COUNT] = {12, 5, 3};
    if (generator->suspects % VEST_EVERY[generator->difficulty] == 0)
        page_print(&generator->sections, "armour = vest\n");
    return true;
}

static void add_guarded_hostage(Generator *generator, const BuiltRoom *room)
{
    const char *name =
        generator->theme->hostages[(generator->crew_start + generator->hostages) % THEME_PEOPLE];
    Point at = mark_spot(generator, room->box);
    if (!begin_section(generator, "hostage", name, at))
        return;
    generator->hostages++;
    page_print(&generator->sections, "archetype = %s\n", PICK(generator, HOSTAGES));

    Point post = mark_spot(generator, room->box);
    Point watched = rng_chance(&generator->rng, 50) ? room->door : at;
    if (add_suspect(generator, post, watched,
                    pick_by_difficulty(generator, GUARDS, COUNT_OF(GUARDS))))
        page_print(&generator->sections, "hostages = %s\nhostage_shoot_chance = %d\n", name,
                   10 * rng_between(&generator->rng, 3, 5));
}

static void add_roamer(Generator *generator, const BuiltRoom *room)
{
    Point at = mark_spot(generator, room->box);
    Point watched = point_step(at, (Dir)rng_below(&generator->rng, DIR_COUNT));
    const char *archetype = pick_by_difficulty(generator, ROAMERS, COUNT_OF(ROAMERS));
    Idle idle = (Idle)rng_below(&generator->rng, IDLE_COUNT);
    if (add_suspect(generator, at, idle == IDLE_NONE ? room->door : watched, archetype) &&
        idle != IDLE_NONE)
        page_print(&generator->sections, "idle = %s\n", IDLE_NAMES[idle]);
}

static void add_patrol(Generator *generator)
{
    Box east = generator->building.corridor, west = east;
    east.left = east.right - 4;
    west = (Box){west.left + 4, west.top, west.left + 8, west.bottom};
    Point from = mark_spot(generator, east), to = mark_spot(generator, west);
    add_suspect(generator, from, to, "suspect");
    page_print(&generator->sections, "patrol = %c, %c\n", generator->marks[to.y][to.x],
               generator->marks[from.y][from.x]);
}

static const BuiltRoom *room_in_turn(const Generator *generator, int turn)
{
    return &generator->building.rooms[generator->order[turn % generator->building.room_count]];
}

static void populate(Generator *generator)
{
    int turn = 0;
    while (generator->hostages < CASTS[generator->size].hostages &&
           turn < generator->building.room_count)
        add_guarded_hostage(generator, room_in_turn(generator, turn++));
    for (int i = 0; i < CASTS[generator->size].roamers + (int)generator->difficulty; i++)
        add_roamer(generator, room_in_turn(generator, turn++));
    if (generator->size != SIZE_SMALL)
        add_patrol(generator);
    for (int i = 0; i < CASTS[generator->size].civilians; i++)
        if (begin_section(generator, "civilian", generator->theme->civilians[i],
                          mark_spot(generator, room_in_turn(generator, turn++)->box)))
            page_print(&generator->sections, "archetype = %s\n", PICK(generator, CIVILIANS));
    if (generator->size != SIZE_SMALL &&
        begin_section(generator, "object", generator->theme->evidence,
                      mark_spot(generator, room_in_turn(generator, 0)->box)))
        page_print(&generator->sections, "kind = evidence\n");
}

/* Hostages are held in roomy places far from the front door, more often than not. */
static void order_rooms(Generator *generator)
{
    int appeal[MOST_BUILT_ROOMS];
    for (int i = 0; i < generator->building.room_count; i++) {
        Box box = generator->building.rooms[i].box;
        appeal[i] = box.left / 2 + min_int(30, box_width(box) * box_height(box)) +
                    rng_below(&generator->rng, 25);
        int at = i;
        for (; at > 0 && appeal[generator->order[at - 1]] < appeal[i]; at--)
            generator->order[at] = generator->order[at - 1];
        generator->order[at] = i;
    }
}

static void add_room_section(Generator *generator, const char *name, Box box, char mark)
{
    MapDef map = building_map(&generator->building);
    Point at = {box.left, box.top};
    while (map_tile(&map, at) != TILE_FLOOR)
        at.x++;
    generator->marks[at.y][at.x] = mark;
    begin_section(generator, "room", name, at);
}

static void fit_out_rooms(Generator *generator)
{
    int named[ROOM_CLASS_COUNT] = {0}, first = rng_below(&generator->rng, THEME_ROOMS);
    add_room_section(generator, "corridor", generator->building.corridor, 'a');
    for (int i = 0; i < generator->building.room_count; i++) {
        Box box = generator->building.rooms[i].box;
        int area = box_width(box) * box_height(box);
        RoomClass class = area <= 18 ? ROOM_SMALL : area < 40 ? ROOM_MIDDLING : ROOM_BIG;
        int turn = named[class]++;
        const RoomUse *use = &generator->theme->rooms[class][(first + turn) % THEME_ROOMS];
        char name[40];
        if (turn < THEME_ROOMS)
            text_copy(name, sizeof name, use->name);
        else
            text_format(name, sizeof name, "%s_%d", use->name, turn / THEME_ROOMS + 1);
        building_furnish(&generator->building, &generator->rng, box, use->furnishing);
        add_room_section(generator, name, box, (char)('b' + i));
    }
}

static char symbol_of(Tile tile)
{
    int i = 0;
    while (TILE_SYMBOLS[i].tile != tile)
        i++;
    return TILE_SYMBOLS[i].symbol;
}

static void write_layout(Generator *generator, Writer *out)
{
    const Building *building = &generator->building;
    MapDef map = building_map(building);
    for (int i = 0; i < building->start_count; i++)
        generator->marks[building->starts[i].y][building->starts[i].x] = '@';
    page_print(out,
               "\n; Small letters mark rooms, and capitals mark people and things.\n[layout]\n");
    for (Point at = {1, 1}; at.y <= map.height; at.y++) {
        for (at.x = 1; at.x <= map.width; at.x++) {
            char mark = generator->marks[at.y][at.x];
            write_u8(out, (uint8_t)(mark ? mark : symbol_of(map_tile(&map, at))));
        }
        write_u8(out, '\n');
    }
}

static void write_header(Generator *generator, uint64_t seed, Writer *out)
{
    const char *difficulty = DIFFICULTY_NAMES[generator->difficulty];
    page_print(out, "; breach generate --seed %" PRIu64 " --size %s --difficulty %s\n\n", seed,
               MAP_SIZE_NAMES[generator->size], difficulty);
    page_print(out, "[map]\nformat = %d\nname = %s %s\nbriefing = %s\n", MAP_FORMAT,
               PICK(generator, STREETS), generator->theme->title, generator->theme->story);
    page_print(out,
               "briefing = Expect %d suspects and %d hostage%s. There are doors to the west, "
               "east and south. Bring everyone out to the west.\n",
               generator->suspects, generator->hostages, generator->hostages == 1 ? "" : "s");
    page_print(out, "difficulty = %s\nbots = %d\n", difficulty, 1 + (int)generator->size);
    page_print(out, "grenades = %d\n", 2 + generator->hostages + generator->suspects / 3);
}

void generate_map(Writer *out, uint64_t seed, MapSize size, Difficulty difficulty)
{
    Generator generator = {.rng = rng_stream(seed, (int)size, 0),
                           .size = size,
                           .difficulty = difficulty,
                           .next_mark = 'A'};
    generator.theme = &PICK(&generator, THEMES);
    generator.crew_start = rng_below(&generator.rng, COUNT_OF(CREW));
    building_raise(&generator.building, &generator.rng, size);
    fit_out_rooms(&generator);
    terrain_init(&generator.terrain, generator.building.width, generator.building.height,
                 generator.building.tiles);
    order_rooms(&generator);
    populate(&generator);

    write_header(&generator, seed, out);
    write_layout(&generator, out);
    write_bytes(out, generator.sections.data, generator.sections.length);
    writer_free(&generator.sections);
    page_text(out);
}
