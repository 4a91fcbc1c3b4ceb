/* `--sweep` and `--compare`: a batch for each value of one key, or for each pair from two. */
#pragma once

#include "game/app/cli.h"

ExitStatus sweep_run(const Cli *cli);
