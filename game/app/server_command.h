/* The whole of `breach-server`, apart from its main so that the manual can be made from it. */
#pragma once

#include "game/app/cli.h"

extern const Subcommand DEDICATED_SERVER_COMMAND;
