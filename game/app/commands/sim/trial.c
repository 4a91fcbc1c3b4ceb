#include "game/app/commands/sim/trial.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "game/app/output.h"
#include "game/base/clock.h"

enum { DEFAULT_BOTS = 4, RUNS_OF_EACH_OF_MANY = 200, GIVE_UP_AFTER = SECONDS(30 * 60) };

Content *trial_load(const Cli *cli)
{
    const char *overrides[MAX_FLAGS_GIVEN];
    int override_count = cli_texts(cli, "set", overrides);
    Cli loading = *cli;
    if (cli_has(cli, "no-user-config"))
        loading.paths.user_config[0] = '\0';
    return cli_load(&loading, cli->operands[0], overrides, override_count);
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

int64_t trial_runs(const Cli *cli)
{
    return cli_number(cli, "runs", trial_is_one_of_many(cli) ? RUNS_OF_EACH_OF_MANY : 1);
}

bool trial_set_up(const Cli *cli, const Content *content, Batch *batch)
{
    *batch = (Batch){.content = content,
                     .runs = trial_runs(cli),
                     .jobs = (int)cli_number(cli, "jobs", parallel_cores())};
    return set_up(cli, content, &batch->setup);
}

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

bool trial_was_interrupted(void)
{
    return interrupted;
}

ExitStatus trial_exit_status(const Cli *cli, ExitStatus status)
{
    return interrupted ? cli_fail(cli, "interrupted: the figures are for the runs that were made")
                       : status;
}

typedef struct {
    const Batch *batch;
    int64_t due_ms;
    bool shown;
} TrialProgress;

static bool show_progress(void *context, int64_t runs_started)
{
    enum { EVERY_MS = 200 };
    TrialProgress *progress = context;
    if (clock_now_ms() >= progress->due_ms) {
        progress->shown =
            progress->due_ms > 0 && !progress->batch->on_event && isatty(STDERR_FILENO);
        progress->due_ms = clock_now_ms() + EVERY_MS;
        if (progress->shown)
            fprintf(stderr, "\r%" PRId64 " of %" PRId64 " runs (Ctrl-C reports so far)",
                    runs_started, progress->batch->runs);
    }
    return !interrupted && !ferror(stdout);
}

void trial_run(const Batch *batch, BatchSummary *summary)
{
    TrialProgress progress = {.batch = batch};
    Batch watched = *batch;
    watched.on_progress = show_progress;
    watched.context = &progress;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART}, NULL);
    batch_run(&watched, summary);
    if (progress.shown)
        fprintf(stderr, "\r%60s\r", "");
}

/* Enough that it is never cut short inside a quotation. */
static size_t room_for_command(const Cli *cli)
{
    enum { OWN_WORDS_BYTES = 128, FLAG_BYTES = 32, MOST_BYTES_TO_QUOTE_ONE = 4 };
    size_t size = OWN_WORDS_BYTES + MOST_BYTES_TO_QUOTE_ONE * strlen(cli->operands[0]);
    for (int i = 0; i < cli->given_count; i++)
        size += FLAG_BYTES + MOST_BYTES_TO_QUOTE_ONE * strlen(cli->given[i].text);
    return size;
}

const char *trial_watch_command(const Cli *cli, uint64_t seed, Arena *arena)
{
    static const char *const KEPT[] = {"plan", "tactic",     "bots", "entrance",
                                       "set",  "difficulty", "mode", "no-user-config"};
    size_t size = room_for_command(cli);
    char *out = arena_alloc(arena, size, 1);
    text_copy(out, size, cli->operands[0][0] == '-' ? "breach sim ./" : "breach sim ");
    append_shell_word(out, size, cli->operands[0]);
    for (int i = 0; i < cli->given_count; i++) {
        const Flag *flag = cli->given[i].flag;
        if (word_find(KEPT, COUNT_OF(KEPT), flag->name) == NO_INDEX)
            continue;
        text_append(out, size, " --");
        text_append(out, size, flag->name);
        text_append(out, size, flag->kind == FLAG_SWITCH ? "" : " ");
        append_shell_word(out, size, cli->given[i].text);
    }
    text_format(out + strlen(out), size - strlen(out),
                " --seed %" PRIu64 " --record run.rec && breach replay run.rec", seed);
    return out;
}
