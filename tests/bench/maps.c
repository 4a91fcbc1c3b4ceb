#include "tests/bench/maps.h"

#include <string.h>

#include "game/base/rng.h"
#include "tests/support/authoring.h"

enum { ROOM_ACROSS = 10, ROOM_DOWN = 8, CLEAR_OF_START = 25 };

static char building_tile(const Building *building, int x, int y)
{
    int width = building->width, height = building->height;
    int in_x = x % ROOM_ACROSS, in_y = y % ROOM_DOWN;
    if (x == 0 || y == 0 || x == width - 1 || y == height - 1)
        return '#';
    if (x <= 2 && y <= 2)
        return '@';
    if (!building->door || (in_x != 0 && in_y != 0))
        return building->suspects > 0 && x + y > CLEAR_OF_START && in_x % 4 == 1 && in_y % 4 == 2
                   ? 'S'
                   : '.';

    Rng dice = rng_stream(1, x / ROOM_ACROSS, y / ROOM_DOWN);
    int door_x = rng_between(&dice, 1, min_int(ROOM_ACROSS - 1, width - 2 - (x - in_x)));
    int door_y = rng_between(&dice, 1, min_int(ROOM_DOWN - 1, height - 2 - (y - in_y)));
    return in_x == door_x || in_y == door_y ? building->door : '#';
}

static void write_lamps(Writer *page, const Building *building)
{
    int across = max_int(1, building->width / ROOM_ACROSS),
        rooms = across * (building->height / ROOM_DOWN);
    if (building->lamps > 0)
        page_print(page, "[map]\nlight = night\n");
    for (int i = 0; i < building->lamps; i++) {
        int room = i * rooms / building->lamps;
        page_print(page, "[lamp lamp%d]\nat = %d,%d\n", i, room % across * ROOM_ACROSS + 5,
                   room / across * ROOM_DOWN + 5);
    }
}

static void write_whens(Writer *page, const Building *building)
{
    for (int i = 0; i < building->whens; i++)
        if (i % 2 == 0)
            page_print(page,
                       "[when w%d]\non = start\non = when w%d\nafter = %ds\nrepeat = yes\ndo = "
                       "remember tick\n",
                       i, i, 1 + i % 6);
        else
            page_print(page,
                       "[when w%d]\non = opened\nif = hostages_freed > 0\ndo = remember door\n", i);
}

static Content *load(Building building, bool vain_patrol)
{
    Writer page = {0};
    page_print(&page, "[layout]\n");
    for (int y = 0; y < building.height; y++) {
        for (int x = 0; x < building.width; x++)
            write_u8(&page, building_tile(&building, x, y));
        write_u8(&page, '\n');
    }
    page_print(&page, "%s", vain_patrol ? "P\n" : "");
    if (building.suspects > 0)
        page_print(&page,
                   "[suspect gang]\nat = S\ncount = %d\n"
                   "archetype = suspect 3, thug 1, jumpy 1, hardened 1, coward 1\n",
                   building.suspects);
    page_print(&page, "%s", vain_patrol ? "patrol = P\n" : "");
    write_lamps(&page, &building);
    write_whens(&page, &building);
    Content *content = authoring_load(page_text(&page));
    writer_free(&page);
    return content;
}

Content *building_load(Building building)
{
    return load(building, false);
}

Content *building_load_with_vain_patrol(Building building)
{
    return load(building, true);
}

const char *map_of_calm(void)
{
    return authoring_write("calm.ini", "[layout]\n"
                                       "##################################################\n"
                                       "#.....@......###P.........#..........#...........#\n"
                                       "#.....@......###..S....S..#..S....S..#...S...S...#\n"
                                       "#.....@......###..........#........../...........#\n"
                                       "#.....@......###....&&....#....&&....#.....&&....#\n"
                                       "#.....@......###........../..........#...........#\n"
                                       "#.....@......###..S....S..#..S....S..#...S...S...#\n"
                                       "#.....@......###..........#..........#...........#\n"
                                       "#.....@......###..........#..........#..........Q#\n"
                                       "##################################################\n"
                                       "[suspect guard]\nat = S\ncount = 6\n"
                                       "[suspect rover]\nat = S\ncount = 6\npatrol = P, Q\n");
}

const char *map_of_firefight(void)
{
    authoring_write(".config/breach/soft.ini", "[item smg]\ndamage = 2\n");
    return authoring_write("firefight.ini", "[map]\nkit = smg\n"
                                            "[layout]\n"
                                            "##########################\n"
                                            "#.....@............S..S..#\n"
                                            "#.....@........&...S.....#\n"
                                            "#.....@............S..S..#\n"
                                            "#.....@............S.....#\n"
                                            "#.....@............S..S..#\n"
                                            "#.....@........&...S.....#\n"
                                            "#.....@............S..S..#\n"
                                            "#.....@............S.....#\n"
                                            "##########################\n"
                                            "[suspect gang]\nat = S\ncount = 12\nfacing = west\n"
                                            "archetype = fanatic\nweapon = smg\n");
}

const char *map_of_a_dark_hall(void)
{
    enum { WIDTH = 100, HEIGHT = 21 };
    Writer page = {0};
    page_print(&page, "[map]\nlight = night\n[layout]\n");
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            write_u8(&page, x % (WIDTH - 1) == 0 || y % (HEIGHT - 1) == 0 ? '#'
                            : x == 10 && y >= 10 && y <= 12               ? '@'
                            : x % 8 == 4 && y % 10 == 5                   ? 'P'
                            : x % 24 == 0 && y == 8                       ? 'L'
                                                                          : '.');
        write_u8(&page, '\n');
    }
    page_print(&page, "[room hall]\nat = @\nfloor = marble\noutdoors = no\n[lamp lamps]\nat = L\n"
                      "[furniture pillars]\nat = P\nkind = pillar\n"
                      "[objective far_end]\nkind = reach\ntarget = 99,2\n");
    const char *path = authoring_write("hall.ini", page_text(&page));
    writer_free(&page);
    return path;
}
