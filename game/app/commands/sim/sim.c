/* `breach sim`: plays a map with no screen, once or many times. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "game/app/commands/sim/report.h"
#include "game/app/commands/sim/sweep.h"
#include "game/app/commands/sim/trial.h"
#include "game/app/commands/sim/user_config.h"
#include "game/app/subcommands.h"
#include "game/base/text.h"
#include "game/match/mission.h"

static const Flag FLAGS[] = {
    {"plan", "NAME", "Follow one of the map's plans, instead of a tactic.", .kind = FLAG_TEXT},
    {"tactic", NULL, "How the bots play; dynamic unless given.", FLAG_WORD,
     .words = TACTIC_NAMES + TACTIC_DYNAMIC, .word_count = TACTIC_COUNT - TACTIC_DYNAMIC,
     .not_with = "plan"},
    {"bots", "N", "How many of them; 4 unless given.", FLAG_NUMBER, .least = 1,
     .most = MAX_OFFICERS, .not_with = "plan"},
    {"entrance", "N", "Which group of @ they start from, in reading order.", FLAG_NUMBER,
     .least = 1, .most = MAX_ENTRANCES, .not_with = "plan"},
    {"runs", "N", "How many; 1 unless given, or 200 in a sweep.", FLAG_NUMBER, .least = 1,
     .most = 100000000},
    JOBS_FLAG("Threads; one for each core unless given. --events uses one."),
    SET_FLAG,
    {"sweep", "KEY=VALUES", "Play each of FROM:TO:STEP or A,B,C. Twice makes a table.", FLAG_TEXT,
     .repeats = true},
    {.name = "compare",
     .help = "Play every plan and tactic on every difficulty.",
     .not_with = "sweep"},
    {.name = "no-user-config", .help = "Leave out your own config files."},
    {.name = "events", .help = "Print only events, one JSON object a line.", .not_with = "sweep"},
    {"record", "FILE", "Save the first run, for breach replay.", .kind = FLAG_PATH,
     .not_with = "sweep"},
    DIFFICULTY_FLAG,
    MODE_FLAG,
    {"seed", "N", "Of the first run; 1 unless given. Run k has this + k.", FLAG_NUMBER,
     .most = INT64_MAX},
    JSON_FLAG,
};

/* So that a slip such as `--record bank.ini` costs nobody a map. */
static bool may_record_to(const char *path)
{
    Writer bytes = {0};
    Failure why;
    struct stat status;
    if (stat(path, &status) != 0)
        return true;
    bool read = S_ISREG(status.st_mode) && file_read(path, MAX_RECORDING_BYTES, &bytes, &why);
    Reader reader = reader_over(bytes.data, bytes.length);
    bool may = read && (bytes.length == 0 || recording_read_format(&reader, &why) != 0);
    writer_free(&bytes);
    return may;
}

static ExitStatus save_recording(const Cli *cli, const Batch *batch)
{
    Workspace *work = memory_alloc(1, sizeof *work);
    Mission *mission = mission_start(batch->content, &batch->setup, work);
    while (!mission_debrief(mission))
        mission_tick(mission);
    Reader recording = mission_recording(mission);
    Failure why;
    bool saved = file_replace(cli_text(cli, "record", ""), recording.data, recording.length, &why);
    mission_free(mission);
    free(work);
    return saved ? EXIT_FINE : cli_fail(cli, "%s", why.text);
}

static void print_event(void *context, int64_t run, const World *world, const Event *event)
{
    (void)context;
    json_print(sim_event_json(run, world, event));
}

static void print_text(const Cli *cli, const Batch *batch, const BatchSummary *summary)
{
    sim_print_summary(summary, batch->content);
    if (cli_has(cli, "plan") && !trial_was_interrupted())
        sim_print_failed_steps(batch, summary->runs);
    if (summary->failure_count == 0)
        return;
    Arena arena = {0};
    sim_print_failures(summary, &batch->content->map);
    printf("To watch one:\n  %s\n",
           trial_watch_command(cli, summary->failures[0].seeds[0], &arena));
    arena_free(&arena);
}

static void report(const Cli *cli, const Batch *batch, const BatchSummary *summary)
{
    ConfigEffect effect = user_config_effect(cli, batch, summary);
    if (cli_has(cli, "events")) {
        user_config_print(&effect, stderr);
    } else if (cli_has(cli, "json")) {
        json_t *object = sim_summary_json(summary, batch->content);
        user_config_add_json(&effect, object);
        json_print(object);
    } else {
        user_config_print(&effect, stdout);
        print_text(cli, batch, summary);
    }
    user_config_effect_free(&effect);
}

static ExitStatus play(const Cli *cli, const Content *content)
{
    Batch batch;
    if (!trial_set_up(cli, content, &batch))
        return EXIT_FAILED;
    batch.on_event = cli_has(cli, "events") ? print_event : NULL;
    BatchSummary *summary = memory_alloc(1, sizeof *summary);
    trial_run(&batch, summary);
    report(cli, &batch, summary);
    free(summary);
    return cli_has(cli, "record") ? save_recording(cli, &batch) : EXIT_FINE;
}

static ExitStatus run_once(const Cli *cli)
{
    Content *content = trial_load(cli);
    ExitStatus status = content ? play(cli, content) : EXIT_FAILED;
    content_free(content);
    return status;
}

/* Whether --set or --sweep names that key. */
static bool overrides_key(const Cli *cli, const char *key)
{
    for (int i = 0; i < cli->given_count; i++) {
        const char *flag = cli->given[i].flag->name, *text = cli->given[i].text;
        char named[32];
        text_copy_bytes(named, sizeof named, text, strcspn(text, "="));
        if ((strcmp(flag, "set") == 0 || strcmp(flag, "sweep") == 0) && text_same_name(named, key))
            return true;
    }
    return false;
}

static ExitStatus run(const Cli *cli)
{
    if (overrides_key(cli, "map.bots"))
        return cli_misuse(cli, "map.bots is for a player's squad; here, give --bots N");
    if (cli_number(cli, "seed", 1) > INT64_MAX - (trial_runs(cli) - 1))
        return cli_misuse(cli, "the last run's seed would be past %" PRId64, INT64_MAX);

    if (cli_has(cli, "record") && !may_record_to(cli_text(cli, "record", "")))
        return cli_fail(cli, "%s is not a recording, so --record will not replace it",
                        cli_text(cli, "record", ""));
    return trial_exit_status(cli, trial_is_one_of_many(cli) ? sweep_run(cli) : run_once(cli));
}

const Subcommand SIM_COMMAND = {
    .name = "sim",
    .operands = "MAP",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Play a map with no screen, and report how it goes.",
    .example = "breach sim bank --runs 500 --tactic rush",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
