/* For the commands that look at archetypes: those of config/, and those that --map adds. */
#pragma once

#include "game/app/cli.h"

/* clang-format off */
#define BRAINS_FLAG {.name = "map", .value = "MAP", .kind = FLAG_PATH, .help = "Also read this map's, or config file's, archetypes."}
/* clang-format on */

/* Prints the errors when it returns NULL. */
Content *brains_load(const Cli *cli);
/* As cli_fail_unknown, for what a map may define. */
ExitStatus brains_fail_undefined(const Cli *cli, const char *what, const Suggestion *suggestion);
ExitStatus brains_fail_archetype(const Cli *cli, const Content *content, const char *name);
