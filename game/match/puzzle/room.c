#include "game/match/puzzle/room.h"

#include <string.h>

#include "game/content/generate/building.h"
#include "game/content/page.h"
#include "game/content/share/format.h"
#include "game/content/words.h"

/* The floor begins at LEFT, TOP. A path runs all round its walls, and widens before the door. */
enum { LEFT = 6, TOP = 4, MOST_COLUMNS = 30, MOST_ROWS = 15, MOST_MEN = 3 };

#define ONE_OF(room, choices) (choices)[rng_below((room)->dice, COUNT_OF(choices))]

typedef struct {
    Rng *dice;
    RoomKind kind;
    MoveKind meant;
    Box floor;
    Point door;
    Point men[MOST_MEN]; /* the first is the one who matters most */
    Dir facing;
    int man_count;
    bool has_window, has_weak_wall;
    char tiles[MOST_ROWS + 1][MOST_COLUMNS + 1];
} Sketched;

static bool by_chance(const Sketched *room, int percent)
{
    return rng_chance(room->dice, percent);
}

static char *tile_at(Sketched *room, Point at)
{
    return &room->tiles[at.y][at.x];
}

static void fill(Sketched *room, Box area, char tile)
{
    for (int y = area.top; y <= area.bottom; y++)
        memset(&room->tiles[y][area.left], tile, (size_t)(area.right - area.left) + 1);
}

static bool is_close_quarters(const Sketched *room)
{
    return room->kind == ROOM_GUARD_NEAR ||
           (room->kind >= ROOM_GUNMEN && room->meant != MOVE_WINDOW && room->meant != MOVE_WALL &&
            room->meant != MOVE_CALL_OUT);
}

static void raise_walls(Sketched *room)
{
    int width = room->meant == MOVE_GAS           ? rng_between(room->dice, 6, 7)
                : room->kind == ROOM_GUARD_HIDDEN ? rng_between(room->dice, 7, 13)
                : is_close_quarters(room)         ? rng_between(room->dice, 7, 10)
                                                  : rng_between(room->dice, 15, 21);
    int height = rng_between(room->dice, room->kind >= ROOM_GUARD_HIDDEN ? 6 : 4, 8);
    Box floor = room->floor =
        (Box){.left = LEFT, .top = TOP, .right = LEFT + width - 1, .bottom = TOP + height - 1};
    fill(room, (Box){.left = 1, .top = 1, .right = floor.right + 3, .bottom = floor.bottom + 3},
         '#');
    fill(room, (Box){.left = 2, .top = 2, .right = floor.right + 2, .bottom = floor.bottom + 2},
         '.');
    fill(
        room,
        (Box){
            .left = LEFT - 1, .top = TOP - 1, .right = floor.right + 1, .bottom = floor.bottom + 1},
        '#');
    fill(room, floor, '.');
    room->door = (Point){LEFT - 1, room->kind == ROOM_GUARD_HIDDEN
                                       ? TOP + rng_below(room->dice, 2)
                                       : rng_between(room->dice, TOP + 1, floor.bottom - 1)};
    *tile_at(room, room->door) = '+';
    *tile_at(room, (Point){room->door.x - 2, room->door.y}) = '@';
    if (room->kind == ROOM_GUARD_HIDDEN)
        fill(room, (Box){.left = LEFT, .top = TOP + 3, .right = floor.right - 2, .bottom = TOP + 3},
             '#');
}

/* On free floor. Where the area has none, it grows. */
static Point put_within(Sketched *room, Box area, char marker)
{
    for (int tries = 0;; tries++) {
        int spare = tries / 20;
        Point at = {clamp_int(rng_between(room->dice, area.left - spare, area.right + spare),
                              LEFT + 1, room->floor.right),
                    clamp_int(rng_between(room->dice, area.top - spare, area.bottom + spare), TOP,
                              room->floor.bottom)};
        if (*tile_at(room, at) == '.') {
            *tile_at(room, at) = marker;
            return at;
        }
    }
}

static Box where_he_stands(const Sketched *room)
{
    Box floor = room->floor;
    if (room->kind == ROOM_GUARD_HIDDEN)
        return (Box){
            .left = LEFT + 1, .top = TOP + 4, .right = floor.right - 4, .bottom = floor.bottom};
    if (room->meant == MOVE_OPEN)
        return (Box){.left = LEFT + 2,
                     .top = room->door.y - 1,
                     .right = LEFT + 3,
                     .bottom = room->door.y + 1};
    return (Box){.left = floor.right - (is_close_quarters(room) ? 4 : 3),
                 .top = TOP,
                 .right = floor.right - 1,
                 .bottom = floor.bottom};
}

static void place_people(Sketched *room)
{
    Box area = where_he_stands(room);
    bool spread = room->meant == MOVE_CALL_OUT || room->meant == MOVE_GAS;
    room->man_count = room->kind != ROOM_GUNMEN ? 1
                      : spread                  ? MOST_MEN
                                                : rng_between(room->dice, 2, MOST_MEN);
    Point first = room->men[0] = put_within(room, area, 'A');
    Box beside = {
        .left = first.x - 1, .top = first.y - 1, .right = first.x + 1, .bottom = first.y + 1};
    for (int i = 1; i < room->man_count; i++)
        room->men[i] = put_within(room, spread ? area : beside, (char)('A' + i));
    if (room->meant == MOVE_WALL)
        beside.left = beside.right = first.x - 3;
    if (room->kind != ROOM_GUNMEN)
        put_within(room, beside, 'H');
    for (int i = 0; i < room->man_count && room->kind == ROOM_GUNMEN; i++) {
        char *before_him = tile_at(room, (Point){room->men[i].x - 1, room->men[i].y});
        if (*before_him == '.' && room->men[i].x > LEFT + 2 && by_chance(room, spread ? 90 : 40))
            *before_him = '&';
    }
    if (room->kind == ROOM_GUARD_HIDDEN)
        room->facing =
            room->meant == MOVE_OPEN ? (by_chance(room, 50) ? DIR_WEST : DIR_NORTH) : DIR_EAST;
    else
        room->facing = room->meant == MOVE_OPEN ? DIR_EAST : dir_toward(first, room->door);
}

/* A tile of the north, south or east wall, that far from the first man and out of his view. */
static bool pierce_wall(Sketched *room, char tile, int least_m, int most_m)
{
    Box floor = room->floor;
    Point chosen = NOWHERE;
    int found = 0;
    for (Point at = {0, TOP - 1}; at.y <= floor.bottom + 1; at.y++)
        for (at.x = LEFT + 1; at.x <= floor.right + 1; at.x++) {
            Point inside = {min_int(at.x, floor.right), clamp_int(at.y, TOP, floor.bottom)};
            bool same_side = room->kind != ROOM_GUARD_HIDDEN || least_m > 3 || inside.y > TOP + 3;
            if (distance_squared(at, inside) == 1 && *tile_at(room, at) == '#' &&
                *tile_at(room, inside) == '.' && same_side && within_m(at, room->men[0], most_m) &&
                !within_m(at, room->men[0], least_m - 1) &&
                (tile != '=' || !within_cone(room->men[0], room->facing, at, 75) || least_m > 3) &&
                rng_below(room->dice, ++found) == 0)
                chosen = at;
        }
    if (found > 0)
        *tile_at(room, chosen) = tile;
    return found > 0;
}

static void add_ways_in(Sketched *room)
{
    enum { ANYWHERE_M = MOST_COLUMNS };
    if (room->meant == MOVE_WINDOW)
        room->has_window = pierce_wall(room, '=', 2, 3);
    else if (room->meant == MOVE_MARKSMAN)
        room->has_window = pierce_wall(room, '=', 2, 5);
    else if (by_chance(room, 45))
        room->has_window = pierce_wall(room, '=', 9, ANYWHERE_M);
    if (room->meant == MOVE_WALL)
        room->has_weak_wall = pierce_wall(room, '%', 3, 3);
    else if (by_chance(room, 45))
        room->has_weak_wall = pierce_wall(room, '%', 7, ANYWHERE_M);
}

static void write_conditions(const Sketched *room, Writer *out)
{
    MoveKind meant = room->meant;
    bool spent = meant == MOVE_GAS || meant == MOVE_MARKSMAN ||
                 (meant == MOVE_WALL && by_chance(room, 50)) ||
                 (meant == MOVE_OPEN && room->kind == ROOM_GUARD_NEAR);
    bool charge = room->has_weak_wall || by_chance(room, 25);
    bool gas = meant == MOVE_GAS || by_chance(room, meant == MOVE_CALL_OUT ? 15 : 30);
    bool marksman = room->has_window &&
                    (meant == MOVE_MARKSMAN || (meant != MOVE_WINDOW && by_chance(room, 50)));
    page_print(out, "difficulty = elite\nradio_check = none\nmarksman = %s\n",
               marksman ? "yes" : "no");
    page_print(out, "kit = %s%s%s%s\n",
               meant == MOVE_GAS || by_chance(room, 70) ? "suppressed_smg" : "pistol",
               spent ? "" : ", flashbang", charge ? ", charge" : "", gas ? ", gas" : "");
}

static void write_man(const Sketched *room, int index, Writer *out)
{
    static const char *const GUNMEN[MOST_MEN] = {"boss", "heavy", "driver"};
    static const char *const WEAPONS[] = {"pistol", "smg", "shotgun"};
    static const char *const STEADY[] = {"suspect", "sentry", "hardened", "fanatic"};
    bool gunman = room->kind == ROOM_GUNMEN, nervous = gunman && room->meant == MOVE_CALL_OUT;
    bool curious = room->meant == MOVE_CALL_OUT;
    page_print(out, "\n[suspect %s]\nat = %c\nknown = yes\nfacing = %s\n",
               gunman                      ? GUNMEN[index]
               : room->kind == ROOM_RUNNER ? "bomber"
                                           : "guard",
               'A' + index, DIR_NAMES[room->facing]);
    page_print(out, "archetype = %s\nweapon = %s\n",
               nervous                   ? "jumpy"
               : room->meant == MOVE_GAS ? "sentry"
               : curious                 ? "suspect"
                                         : ONE_OF(room, STEADY),
               gunman ? "smg" : ONE_OF(room, WEAPONS));
    if (gunman || by_chance(room, 60))
        page_print(out, "armour = vest\n");
    if (room->meant == MOVE_OPEN)
        page_print(out, "idle = phone\n");
    if (room->kind == ROOM_RUNNER)
        page_print(out, "object = bomb\n");
    else if (!gunman)
        page_print(out, "hostages = hostage\nhostage_shoot_chance = %d\n%s",
                   20 * rng_between(room->dice, 3, 4), curious ? "triggers = classic\n" : "");
}

void puzzle_room_write(Writer *out, Rng *dice, RoomKind kind, MoveKind meant, const char *name)
{
    Sketched room = {dice, kind, meant, .man_count = 0};
    Writer text = {0};
    raise_walls(&room);
    place_people(&room);
    add_ways_in(&room);

    page_print(&text, "[map]\nformat = %d\nname = %s\n", MAP_FORMAT, name);
    page_print(&text,
               "briefing = One door. You know who is behind it, and where. Choose your way in.\n");
    write_conditions(&room, &text);
    page_print(&text, "\n[layout]\n");
    for (int y = 1; y <= room.floor.bottom + 3; y++)
        page_print(&text, "%s\n", &room.tiles[y][1]);
    for (int i = 0; i < room.man_count; i++)
        write_man(&room, i, &text);
    if (kind == ROOM_RUNNER)
        page_print(&text, "\n[object bomb]\nat = H\nuse_time = %ds\n", rng_between(dice, 1, 2));
    else if (kind != ROOM_GUNMEN)
        page_print(&text, "\n[hostage hostage]\nat = H\nknown = yes\narchetype = stoic\n");
    format_write_map(out, page_text(&text), OLDEST_MAP_FORMAT);
    writer_free(&text);
}
