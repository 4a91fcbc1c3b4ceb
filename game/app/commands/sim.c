/* `breach sim`: plays a map with no screen, once or many times. */
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/app/commands/sim_report.h"
#include "game/app/subcommands.h"
#include "game/app/sweep.h"
#include "game/base/clock.h"
#include "game/base/text.h"
#include "game/match/mission.h"

enum { DEFAULT_BOTS = 4, GIVE_UP_AFTER = SECONDS(30 * 60) };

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
    {"jobs", "N", "Threads; one for each core unless given. --events uses one.", FLAG_NUMBER,
     .least = 1, .most = MAX_JOBS},
    {"set", "KEY=VALUE", "Override a key, as in suspect.boss.weapon=rifle.", FLAG_TEXT,
     .repeats = true},
    {"sweep", "KEY=FROM:TO:STEP", "Draw the outcome against a number.", .kind = FLAG_TEXT},
    {.name = "events", .help = "Print only events, one JSON object a line.", .not_with = "sweep"},
    {"record", "FILE", "Save the first run, for breach replay.", .kind = FLAG_PATH,
     .not_with = "sweep"},
    DIFFICULTY_FLAG,
    MODE_FLAG,
    {"seed", "N", "Of the first run; 1 unless given. Run k has this + k.", FLAG_NUMBER,
     .most = INT64_MAX},
    JSON_FLAG,
};

/* A signal handler has nowhere else to leave word. */
static volatile sig_atomic_t interrupted;

/* A second Ctrl-C ends it at once. One on the heels of the first is the same request: timeout(1)
 * signals the process and then its group. */
static void interrupt(int signal_number)
{
    enum { ECHO_MS = 200 };
    static int64_t first_ms;
    if (!interrupted) {
        first_ms = clock_now_ms();
        interrupted = signal_number;
    } else if (clock_now_ms() - first_ms > ECHO_MS) {
        signal(signal_number, SIG_DFL);
        raise(signal_number);
    }
}

typedef struct {
    const Cli *cli;
    const char *overrides[MAX_FLAGS_GIVEN + 1];
    int override_count;
    Batch batch;
    BatchSummary summary;
    int64_t progress_due_ms;
    bool progress_shown;
} Sim;

static bool show_progress(void *context, int64_t runs_started)
{
    enum { EVERY_MS = 200 };
    Sim *sim = context;
    if (clock_now_ms() >= sim->progress_due_ms) {
        sim->progress_shown =
            sim->progress_due_ms > 0 && !sim->batch.on_event && isatty(STDERR_FILENO);
        sim->progress_due_ms = clock_now_ms() + EVERY_MS;
        if (sim->progress_shown)
            fprintf(stderr, "\r%" PRId64 " of %" PRId64 " runs (Ctrl-C reports so far)",
                    runs_started, sim->batch.runs);
    }
    return !interrupted && !ferror(stdout);
}

static void print_event(void *context, int64_t run, const World *world, const Event *event)
{
    (void)context;
    json_print(sim_event_json(run, world, event));
}

static bool use_plan(const Cli *cli, const Content *content, MatchSetup *setup)
{
    const char *name = cli_text(cli, "plan", "");
    int plan = content_find_plan(content, name);
    if (plan != NO_INDEX) {
        match_setup_use_plan(setup, content, plan);
        return true;
    }
    char known[400] = "";
    for (int i = 0; i < content->map.plan_count; i++)
        text_append_item(known, sizeof known, content->map.plans[i].name);
    cli_fail(cli, "the map has no plan '%s'; it has %s", name, known[0] ? known : "none");
    return false;
}

static bool set_up(const Cli *cli, const Content *content, MatchSetup *setup)
{
    *setup = match_setup(content, (uint64_t)cli_number(cli, "seed", 1));
    setup->difficulty = (Difficulty)cli_number(cli, "difficulty", setup->difficulty);
    setup->mode = (Mode)cli_number(cli, "mode", setup->mode);
    setup->entrance = (int)cli_number(cli, "entrance", 1) - 1;
    setup->give_up_at = max_int(GIVE_UP_AFTER, content->map.time_limit);
    if (setup->entrance >= content->map.entrance_count) {
        cli_fail(cli, "the map has no entrance %d; it has %d", setup->entrance + 1,
                 content->map.entrance_count);
        return false;
    }
    if (cli_has(cli, "plan"))
        return use_plan(cli, content, setup);
    setup->tactic = (Tactic)(TACTIC_DYNAMIC + cli_number(cli, "tactic", 0));
    match_setup_add_bots(setup, content, (int)cli_number(cli, "bots", DEFAULT_BOTS));
    return true;
}

/* Fills in the summary, and returns the Content that it speaks of; or NULL, having said why. */
static Content *run_batch(Sim *sim)
{
    Content *content =
        cli_load(sim->cli, sim->cli->operands[0], sim->overrides, sim->override_count);
    if (!content)
        return NULL;
    if (!set_up(sim->cli, content, &sim->batch.setup)) {
        content_free(content);
        return NULL;
    }
    sim->batch.content = content;
    batch_run(&sim->batch, &sim->summary);
    if (sim->progress_shown)
        fprintf(stderr, "\r%60s\r", "");
    return content;
}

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

static ExitStatus save_recording(const Sim *sim, const char *path)
{
    Workspace *work = memory_alloc(1, sizeof *work);
    Mission *mission = mission_start(sim->batch.content, &sim->batch.setup, work);
    while (!mission_debrief(mission))
        mission_tick(mission);
    Reader recording = mission_recording(mission);
    Failure why;
    bool saved = file_replace(path, recording.data, recording.length, &why);
    mission_free(mission);
    free(work);
    return saved ? EXIT_FINE : cli_fail(sim->cli, "%s", why.text);
}

static void append_argument(char *out, size_t size, const char *text)
{
    text_append(out, size, " ");
    append_shell_word(out, size, text);
}

static void describe_again(const Cli *cli, char *out, size_t size)
{
    static const char *const KEPT[] = {"plan", "tactic",     "bots", "entrance",
                                       "set",  "difficulty", "mode"};
    text_copy(out, size, "breach sim");
    append_argument(out, size, cli->operands[0]);
    for (int i = 0; i < cli->given_count; i++)
        if (word_find(KEPT, COUNT_OF(KEPT), cli->given[i].flag->name) != NO_INDEX) {
            text_append(out, size, " --");
            text_append(out, size, cli->given[i].flag->name);
            append_argument(out, size, cli->given[i].text);
        }
}

static void print_report(const Sim *sim, const Content *content)
{
    char again[2 * PATH_SIZE];
    describe_again(sim->cli, again, sizeof again);
    sim_print_summary(&sim->summary, content);
    if (cli_has(sim->cli, "plan") && !interrupted)
        sim_print_failed_steps(&sim->batch, sim->summary.runs);
    sim_print_failures(&sim->summary, &content->map, again);
}

static ExitStatus run_once(Sim *sim)
{
    const Cli *cli = sim->cli;
    Content *content = run_batch(sim);
    if (!content)
        return EXIT_FAILED;

    if (!cli_has(cli, "events") && cli_has(cli, "json"))
        json_print(sim_summary_json(&sim->summary, content));
    else if (!cli_has(cli, "events"))
        print_report(sim, content);
    ExitStatus status =
        cli_has(cli, "record") ? save_recording(sim, cli_text(cli, "record", "")) : EXIT_FINE;
    content_free(content);
    return status;
}

static bool run_sweep_value(Sim *sim, const Sweep *sweep, int nth, json_t *rows)
{
    char value[32], override[sizeof sweep->key + sizeof value];
    text_format(value, sizeof value, "%.9g", sweep->from + nth * sweep->step);
    text_format(override, sizeof override, "%s=%s", sweep->key, value);
    sim->overrides[sim->override_count++] = override;
    Content *content = run_batch(sim);
    sim->overrides[--sim->override_count] = NULL;
    if (!content)
        return false;

    if (rows) {
        json_t *row = sim_summary_json(&sim->summary, content);
        json_object_set_new(row, "value", json_real(strtod(value, NULL)));
        json_array_append_new(rows, row);
    } else {
        if (nth == 0)
            sim_print_sweep_heading(sweep->key);
        sim_print_sweep_row(value, &sim->summary);
    }
    content_free(content);
    return true;
}

static ExitStatus run_sweep(Sim *sim)
{
    Sweep sweep;
    if (!sweep_parse(cli_text(sim->cli, "sweep", ""), &sweep))
        return cli_misuse(sim->cli,
                          "--sweep takes KEY=FROM:TO:STEP with at most %d values, as in "
                          "suspect.boss.hostage_shoot_chance=0:100:10",
                          MOST_SWEEP_VALUES);
    json_t *rows = cli_has(sim->cli, "json") ? json_array() : NULL;
    for (int nth = 0; nth < sweep.count && !interrupted; nth++)
        if (!run_sweep_value(sim, &sweep, nth, rows)) {
            json_decref(rows);
            return EXIT_FAILED;
        }
    if (rows)
        json_print(json_pack("{ssso}", "sweep", sweep.key, "results", rows));
    return EXIT_FINE;
}

static int64_t count_runs(const Cli *cli)
{
    enum { SWEEP_RUNS = 200 };
    return cli_number(cli, "runs", cli_has(cli, "sweep") ? SWEEP_RUNS : 1);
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
    if (cli_number(cli, "seed", 1) > INT64_MAX - (count_runs(cli) - 1))
        return cli_misuse(cli, "the last run's seed would be past %" PRId64, INT64_MAX);

    if (cli_has(cli, "record") && !may_record_to(cli_text(cli, "record", "")))
        return cli_fail(cli, "%s is not a recording, so --record will not replace it",
                        cli_text(cli, "record", ""));

    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART}, NULL);

    Sim *sim = memory_alloc(1, sizeof *sim);
    sim->cli = cli;
    sim->override_count = cli_texts(cli, "set", sim->overrides);
    sim->batch = (Batch){.runs = count_runs(cli),
                         .jobs = (int)cli_number(cli, "jobs", sysconf(_SC_NPROCESSORS_ONLN)),
                         .on_progress = show_progress,
                         .on_event = cli_has(cli, "events") ? print_event : NULL,
                         .context = sim};
    ExitStatus status = cli_has(cli, "sweep") ? run_sweep(sim) : run_once(sim);
    free(sim);
    return interrupted ? cli_fail(cli, "interrupted: the figures are for the runs that were made")
                       : status;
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
