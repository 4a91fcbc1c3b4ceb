/* `breach puzzle`: one door to solve, or its answer as JSON. */
#include "game/match/puzzle/puzzle.h"
#include "game/app/front.h"
#include "game/app/json_output.h"
#include "game/app/subcommands.h"
#include "game/base/parallel.h"
#include "game/match/puzzle/intel.h"
#include "game/ui/screens/screens.h"

static json_t *puzzle_json(const Puzzle *puzzle)
{
    json_t *options = json_array(), *known = json_array();
    for (const PuzzleOption *it = puzzle->options; it < puzzle->options + puzzle->option_count;
         it++)
        json_array_append_new(options,
                              json_pack("{ss so so si}", "method", MOVE_INFO[it->move.kind].name,
                                        "win", json_decimal(it->win), "score",
                                        json_decimal(it->score), "runs", it->runs));
    Intel intel;
    intel_write(&intel, puzzle->script.content);
    for (int i = 0; i < intel.count; i++)
        json_array_append_new(known, json_string(intel.lines[i]));
    return json_pack("{sI ss so ss si so ss}", "seed", (json_int_t)puzzle->seed, "best",
                     MOVE_INFO[puzzle->options[0].move.kind].name, "options", options, "room",
                     ROOM_KIND_NAMES[puzzle->kind], "rating", puzzle->rating, "known", known, "map",
                     (const char *)puzzle->map.data);
}

static uint64_t seed_of(const Cli *cli)
{
    return cli_has(cli, "seed") ? (uint64_t)cli_number(cli, "seed", 0)
                                : puzzle_seed_for_player(&cli->paths);
}

static ExitStatus print_puzzle(const Cli *cli)
{
    Puzzle puzzle = {0};
    Failure why;
    bool set = puzzle_set(&puzzle, &cli->paths, seed_of(cli), parallel_cores(), &why);
    if (set)
        json_print(puzzle_json(&puzzle));
    puzzle_free(&puzzle);
    return set ? EXIT_FINE : cli_fail(cli, "%s", why.text);
}

static bool start(Client *client, const Cli *cli, Failure *why)
{
    return puzzle_open(client, seed_of(cli), why);
}

static ExitStatus run(const Cli *cli)
{
    return cli_has(cli, "json") ? print_puzzle(cli) : front_run(cli, start);
}

static const Flag FLAGS[] = {
    {.name = "seed",
     .value = "N",
     .kind = FLAG_NUMBER,
     .most = INT64_MAX,
     .help = "That puzzle, and not one that is chosen for you."},
    {.name = "json", .help = "Print it as JSON, with its answer."},
};

const Subcommand PUZZLE_COMMAND = {
    .name = "puzzle",
    .operands = "",
    .summary = "Solve one door: choose the best way in, and earn a rating.",
    .example = "breach puzzle",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
