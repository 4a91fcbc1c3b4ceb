/* One batch of runs, as a command line of `breach sim` describes it. A sweep and `breach test`
 * write such lines for themselves (cli_give), so the command that they offer plays the very same
 * runs. */
#pragma once

#include "game/app/cli.h"
#include "game/match/batch.h"

/* Loads the map with its --set. NULL, having said why. */
Content *trial_load(const Cli *cli);
/* False, having said why, if the map has no such plan or entrance. */
bool trial_set_up(const Cli *cli, const Content *content, Batch *batch);
/* Shows progress on a terminal. Ctrl-C stops it, with the runs so far counted. */
void trial_run(const Batch *batch, BatchSummary *summary);
bool trial_was_interrupted(void);
/* What a command that has run trials ends with: `status`, unless it was interrupted. */
ExitStatus trial_exit_status(const Cli *cli, ExitStatus status);
/* The shell command that records that run and replays it. */
const char *trial_watch_command(const Cli *cli, uint64_t seed, Arena *arena);

/* clang-format off */
#define JOBS_FLAG(text) {"jobs", "N", (text), FLAG_NUMBER, .least = 1, .most = MAX_JOBS}
#define SET_FLAG \
    {"set", "KEY=VALUE", "Override a key, as in suspect.boss.weapon=rifle.", FLAG_TEXT, .repeats = true}
/* clang-format on */

/* Whether it asks for a batch for each of several values. */
static inline bool trial_is_one_of_many(const Cli *cli)
{
    return cli_has(cli, "sweep") || cli_has(cli, "compare");
}

int64_t trial_runs(const Cli *cli);
