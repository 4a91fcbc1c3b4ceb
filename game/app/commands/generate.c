/* breach generate: a random building, as an ordinary map. */
#include "game/content/generate/generate.h"
#include "game/app/subcommands.h"
#include "game/base/clock.h"

static ExitStatus run(const Cli *cli)
{
    enum { FRESH_SEEDS = 1000000 };
    Writer text = {0};
    generate_map(&text, (uint64_t)cli_number(cli, "seed", clock_now_us() % FRESH_SEEDS),
                 (MapSize)cli_number(cli, "size", SIZE_MEDIUM),
                 (Difficulty)cli_number(cli, "difficulty", DIFFICULTY_VETERAN));
    Failure why;
    ExitStatus status = EXIT_FINE;
    if (cli->operand_count == 0)
        fwrite(text.data, 1, text.length, stdout);
    else if (!file_create(cli->operands[0], text.data, text.length, &why))
        status = cli_fail(cli, "%s", why.text);
    writer_free(&text);
    return status;
}

static const Flag FLAGS[] = {
    SEED_FLAG,
    WORD_FLAG("size", MAP_SIZE_NAMES, "How big the building is; medium unless set."),
    WORD_FLAG("difficulty", DIFFICULTY_NAMES,
              "How many suspects, and how hard; veteran unless set."),
};

const Subcommand GENERATE_COMMAND = {
    .name = "generate",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "Print a random building as an ordinary map, or write it to a new FILE.",
    .example = "breach generate --seed 7 --size large > siege.ini",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
