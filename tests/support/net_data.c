#include "tests/support/net_data.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "game/base/text.h"

static const char STATION_MAP[] = "[layout]\n"
                                  "############\n"
                                  "#@@@@......#\n"
                                  "#@@@@......#\n"
                                  "############\n";

const char YARD_MAP[] = "[map]\nname = The Yard\nkit = rifle, frag 9\n"
                        "[layout]\n"
                        "####################\n"
                        "#@.........E#......#\n"
                        "#@.........E#.S....#\n"
                        "#@.........E#......#\n"
                        "#@.........E#....H.#\n"
                        "#@.........E########\n"
                        "#@.........E#\n"
                        "#@.........E#\n"
                        "#@.........E#\n"
                        "#############\n"
                        "[suspect " HIDDEN_GUARD "]\nat = S\nhostages = clerk\n"
                        "triggers = gunfire\nhostage_shoot_chance = 0\n"
                        "[hostage clerk]\nat = H\n"
                        "[objective cross]\nkind = reach\ntarget = E\n";

static const char ANNEX_MAP[] = "[map]\nname = The Annex\ndifficulty = recruit\n"
                                "[layout]\n"
                                "##########\n"
                                "#@@.+...E#\n"
                                "##########\n"
                                "[objective cross]\nkind = reach\ntarget = E\n"
                                "[plan walk]\nstep = go E\nstep = wait 5s\n";

void net_data_write(const Paths *paths, const char *name, const char *text, char path[PATH_SIZE])
{
    Failure why;
    assert_true(path_join(path, paths->shipped, name));
    assert_true(file_replace(path, text, strlen(text), &why));
}

Paths net_data_make(void)
{
    Paths paths;
    char here[PATH_SIZE], config[PATH_SIZE], path[PATH_SIZE];
    const char *temporary = getenv("TMPDIR");
    text_format(paths.shipped, PATH_SIZE, "%s/breach-XXXXXX", temporary ? temporary : "/tmp");
    assert_non_null(mkdtemp(paths.shipped));
    assert_true(path_join(paths.user_config, paths.shipped, "user"));
    assert_true(path_join(paths.user_data, paths.shipped, "user"));

    assert_non_null(getcwd(here, sizeof here));
    assert_true(path_join(config, here, "config") && path_join(path, paths.shipped, "config"));
    assert_int_equal(symlink(config, path), 0);
    net_data_write(&paths, "maps/station.ini", STATION_MAP, path);
    net_data_write(&paths, "maps/missions/01-yard.ini", YARD_MAP, path);
    net_data_write(&paths, "maps/missions/02-annex.ini", ANNEX_MAP, path);
    return paths;
}
