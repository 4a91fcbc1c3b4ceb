/* The subcommands of `breach`, each defined in its own file in commands/. */
#pragma once

#include "game/app/cli.h"

#define SUBCOMMAND(id) extern const Subcommand id##_COMMAND;
#include "game/app/list_subcommands.h"
#undef SUBCOMMAND

#define BREACH_SUMMARY "Hostage rescue in a terminal: breach, flashbang, and learn what you risked."

/* Ends with NULL. */
extern const Subcommand *const SUBCOMMANDS[];
