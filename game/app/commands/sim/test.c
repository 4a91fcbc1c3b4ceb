/* `breach test`: plays every [expect] of some maps, and says which do not hold. */
#include "game/app/commands/sim/test_report.h"
#include "game/app/commands/sim/trial.h"
#include "game/app/map_files.h"
#include "game/app/subcommands.h"

typedef struct {
    const Cli *cli;
    Paths paths;  /* with no user's config */
    json_t *maps; /* NULL unless --json */
    int passed, failed, unreadable;
} Tester;

/* What `breach sim` would be given for that map, before an [expect] adds its terms. */
static Cli sim_line(const Tester *tester, char **map)
{
    const Cli *cli = tester->cli;
    Cli line = {.program = cli->program,
                .command = &SIM_COMMAND,
                .paths = tester->paths,
                .operands = map,
                .operand_count = 1};
    cli_give(&line, "no-user-config", "");
    for (int i = 0; i < cli->given_count; i++)
        cli_give(&line, cli->given[i].flag->name, cli->given[i].text);
    return line;
}

/* `results` is NULL unless --json. */
static void test_expectation(Tester *tester, const Cli *sim, const Content *content,
                             const ExpectationDef *def, json_t *results)
{
    Arena arena = {0};
    const Findings *findings = findings_make(sim, content, def, &arena);
    if (findings && results)
        json_array_append_new(results, test_expectation_json(def, findings));
    else if (findings)
        test_print_expectation(def, findings);
    if (findings && findings->hold)
        tester->passed++;
    else if (findings || !trial_was_interrupted())
        tester->failed++;
    arena_free(&arena);
}

static void add_map_json(Tester *tester, const char *file, bool ok, const Diagnostics *problems,
                         json_t *results)
{
    json_array_append_new(tester->maps,
                          json_pack("{sssbsoso}", "file", file, "ok", ok, "problems",
                                    problems_json(problems), "expectations", results));
}

static void print_map_heading(const char *file, const Content *content, const Diagnostics *problems)
{
    fflush(stdout);
    diagnostics_print(problems, stderr);
    printf("%s%s\n", file,
           !content                          ? ": cannot be loaded"
           : content->expectation_count == 0 ? ": no [expect]"
                                             : "");
}

/* `content` is NULL when `problems` kept it from being read. */
static void test_content(Tester *tester, const char *map, const Content *content,
                         const Diagnostics *problems)
{
    char file[PATH_SIZE], operand[PATH_SIZE], *operands[] = {operand};
    text_copy(file, sizeof file, map);
    snprintf(operand, sizeof operand, "%s", map);
    Cli sim = sim_line(tester, operands);
    json_t *results = tester->maps ? json_array() : NULL;
    int failed_before = tester->failed;
    tester->unreadable += !content;
    if (!results)
        print_map_heading(file, content, problems);
    for (int i = 0; content && i < content->expectation_count && !trial_was_interrupted(); i++)
        test_expectation(tester, &sim, content, &content->expectations[i], results);
    if (results)
        add_map_json(tester, file,
                     content && tester->failed == failed_before && !trial_was_interrupted(),
                     problems, results);
}

static void test_map(Tester *tester, const char *map)
{
    const char *overrides[MAX_FLAGS_GIVEN];
    ContentRequest request = {.paths = &tester->paths,
                              .map = map,
                              .overrides = overrides,
                              .override_count = cli_texts(tester->cli, "set", overrides)};
    Diagnostics problems = {0};
    Content *content = content_load(&request, &problems);
    test_content(tester, map, content, &problems);
    content_free(content);
    diagnostics_free(&problems);
}

static void test_folder(Tester *tester, const char *folder)
{
    Arena arena = {0};
    FileNames files = map_files_in(&tester->paths, folder, &arena);
    if (files.trouble.text[0]) {
        Diagnostics problems = {0};
        diagnostics_error(&problems, (Origin){.file = folder}, "%s", files.trouble.text);
        test_content(tester, folder, NULL, &problems);
        diagnostics_free(&problems);
    }
    for (int i = 0; i < files.count && !trial_was_interrupted(); i++)
        if (!own_keys_of_file(files.names[i]) && !content_looks_like_config(files.names[i]))
            test_map(tester, files.names[i]);
    arena_free(&arena);
}

static ExitStatus conclude(const Tester *tester)
{
    bool ok = tester->passed > 0 && tester->failed == 0 && tester->unreadable == 0 &&
              !trial_was_interrupted();
    if (tester->maps) {
        json_print(json_pack("{sbsisiso}", "ok", ok, "passed", tester->passed, "failed",
                             tester->failed, "maps", tester->maps));
    } else if (tester->passed + tester->failed > 0) {
        printf("\n%d passed, %d failed", tester->passed, tester->failed);
        if (tester->unreadable > 0)
            printf(", %d not loaded", tester->unreadable);
        printf("; 95%% intervals in brackets\n");
    }
    fflush(stdout);
    if (tester->passed + tester->failed + tester->unreadable == 0 && !trial_was_interrupted())
        return cli_fail(tester->cli, "found no [expect] section, so nothing was tested; 'breach "
                                     "reference expect' lists its keys");
    return trial_exit_status(tester->cli, ok ? EXIT_FINE : EXIT_FAILED);
}

static ExitStatus run(const Cli *cli)
{
    Tester tester = {
        .cli = cli, .paths = cli->paths, .maps = cli_has(cli, "json") ? json_array() : NULL};
    char folder[PATH_SIZE];
    tester.paths.user_config[0] = '\0';
    for (int i = 0; i < cli->operand_count && !trial_was_interrupted(); i++)
        if (operand_folder(&tester.paths, cli->operands[i], folder))
            test_folder(&tester, folder);
        else
            test_map(&tester, cli->operands[i]);
    return conclude(&tester);
}

static const Flag FLAGS[] = {SET_FLAG, JOBS_FLAG("Threads; one for each core unless given."),
                             JSON_FLAG};

const Subcommand TEST_COMMAND = {
    .name = "test",
    .operands = "MAP...",
    .least_operands = 1,
    .most_operands = INT32_MAX,
    .summary = "Play each [expect] of maps, or of the maps in folders.",
    .example = "breach test heist.ini",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
    .tells_of_strays = true,
};
