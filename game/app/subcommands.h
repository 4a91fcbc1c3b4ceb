/* The subcommands of `breach`, each defined in its own command_*.c. */
#pragma once

#include "game/app/cli.h"

#define SUBCOMMAND(id) extern const Subcommand id##_COMMAND __attribute__((weak));
#include "game/app/list_subcommands.h"
#undef SUBCOMMAND
