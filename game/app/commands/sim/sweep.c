#include "game/app/commands/sim/sweep.h"

#include <stdlib.h>
#include <string.h>

#include "game/app/commands/sim/report.h"
#include "game/app/commands/sim/sweep_text.h"
#include "game/app/commands/sim/trial.h"
#include "game/app/commands/sim/user_config.h"

enum { MOST_AXES = 2 };

/* What the JSON calls each axis, and a result's value on it. */
static const struct {
    const char *key, *value;
} AXIS_FIELDS[MOST_AXES] = {{"sweep", "value"}, {"second_sweep", "second_value"}};

typedef struct {
    const Cli *cli;
    Arena arena;
    SweepAxis axes[MOST_AXES];
    int axis_count;

    SweepCell *cells; /* row by row */
    json_t *results;  /* NULL unless --json */
    json_t *config_files;
    int changed_by_config;
} Sweep;

static int count_columns(const Sweep *sweep)
{
    return sweep->axis_count == MOST_AXES ? sweep->axes[1].count : 1;
}

static int count_cells(const Sweep *sweep)
{
    return sweep->axes[0].count * count_columns(sweep);
}

static const AxisValue *value_at(const Sweep *sweep, int axis, int cell)
{
    int columns = count_columns(sweep);
    return &sweep->axes[axis].values[axis == 0 ? cell / columns : cell % columns];
}

/* `difficulty` for both that key and `map.difficulty`, of which the flag would hide the second. */
static const char *setting_of(const SweepAxis *axis)
{
    if (text_same_name(axis->key, "map.difficulty"))
        return "difficulty";
    if (text_same_name(axis->key, "map.mode"))
        return "mode";
    return strchr(axis->key, '.') ? axis->key : axis->values[0].flag;
}

static ExitStatus add_axis(Sweep *sweep, const char *text)
{
    const Cli *cli = sweep->cli;
    if (sweep->axis_count == MOST_AXES)
        return cli_misuse(cli, "--sweep may be given twice, and no more");
    SweepAxis *axis = &sweep->axes[sweep->axis_count++];
    if (!axis_parse(text, &sweep->arena, axis))
        return cli_misuse(cli,
                          "--sweep takes KEY=FROM:TO:STEP or KEY=A,B,C with at most %d values, as "
                          "in suspect.boss.hostage_shoot_chance=0:100:10 or tactic=rush,stealth",
                          MOST_SWEEP_VALUES);
    const char *setting = setting_of(axis);
    if (strcmp(setting, "set") == 0)
        return cli_fail(cli,
                        "cannot sweep '%s': expected SECTION.KEY, SECTION.NAME.KEY, plan, tactic, "
                        "bots, entrance, difficulty or mode",
                        axis->key);
    if (cli_has(cli, setting))
        return cli_misuse(cli, "--%s and a sweep of %s do not go together", setting, axis->key);
    if (axis > sweep->axes && text_same_name(setting, setting_of(sweep->axes)))
        return cli_misuse(cli, "%s is swept twice", axis->key);
    return EXIT_FINE;
}

static ExitStatus read_sweep_flags(Sweep *sweep)
{
    const char *texts[MAX_FLAGS_GIVEN];
    int count = cli_texts(sweep->cli, "sweep", texts);
    ExitStatus status = EXIT_FINE;
    for (int i = 0; status == EXIT_FINE && i < count; i++)
        status = add_axis(sweep, texts[i]);
    return status;
}

/* With --difficulty there is only that one to compare them on. */
static ExitStatus read_compare_flag(Sweep *sweep)
{
    static const char *const CLASHING[] = {"plan", "tactic", "events", "record"};
    for (int i = 0; i < COUNT_OF(CLASHING); i++)
        if (cli_has(sweep->cli, CLASHING[i]))
            return cli_misuse(sweep->cli, "--compare and --%s do not go together", CLASHING[i]);
    Content *content = trial_load(sweep->cli);
    if (!content)
        return EXIT_FAILED;
    sweep->axes[sweep->axis_count++] = axis_of_approaches(&content->map, &sweep->arena);
    if (!cli_has(sweep->cli, "difficulty"))
        sweep->axes[sweep->axis_count++] = axis_of_difficulties(&sweep->arena);
    content_free(content);
    return EXIT_FINE;
}

/* The command line of that cell's batch. False, having said why, if it is no good. */
static bool write_command(const Sweep *sweep, int cell, Cli *line)
{
    *line = *sweep->cli;
    for (int axis = 0; axis < sweep->axis_count; axis++)
        if (!cli_give(line, value_at(sweep, axis, cell)->flag, value_at(sweep, axis, cell)->text))
            return false;
    /* In a comparison, --bots and --entrance are for the tactics, and no slip beside a plan. */
    return cli_has(line, "compare") || cli_refuse_clashes(line) == EXIT_FINE;
}

static void add_result(Sweep *sweep, int cell, json_t *report)
{
    for (int axis = 0; axis < sweep->axis_count; axis++) {
        const AxisValue *value = value_at(sweep, axis, cell);
        json_object_set_new(report, AXIS_FIELDS[axis].value,
                            value->is_number ? json_real(value->number)
                                             : json_string(value->label));
    }
    json_array_append_new(sweep->results, report);
}

static void note_config(Sweep *sweep, const ConfigEffect *effect)
{
    sweep->changed_by_config += effect->files != NULL;
    for (size_t i = 0; i < json_array_size(effect->files); i++) {
        json_t *file = json_array_get(effect->files, i);
        bool known = false;
        for (size_t k = 0; k < json_array_size(sweep->config_files); k++)
            known = known || json_equal(file, json_array_get(sweep->config_files, k));
        if (!known)
            json_array_append(sweep->config_files, file);
    }
}

static void play_cell(Sweep *sweep, int cell, const Cli *line, const Batch *batch)
{
    BatchSummary *summary = memory_alloc(1, sizeof *summary);
    trial_run(batch, summary);
    sweep->cells[cell] = sweep_cell(summary);
    ConfigEffect effect = user_config_effect(line, batch, summary);
    note_config(sweep, &effect);
    if (sweep->results) {
        json_t *report = sim_summary_json(summary, batch->content);
        user_config_add_json(&effect, report);
        add_result(sweep, cell, report);
    } else if (sweep->axis_count == 1) {
        sweep_print_bars(&sweep->axes[0], cell, &sweep->cells[cell]);
    }
    user_config_effect_free(&effect);
    free(summary);
}

typedef enum { ONLY_SET_UP, SET_UP_AND_PLAY } SweepPass;

static ExitStatus go_through_cells(Sweep *sweep, SweepPass pass)
{
    bool ready = true;
    for (int cell = 0; ready && cell < count_cells(sweep) && !trial_was_interrupted(); cell++) {
        Cli line;
        Batch batch;
        if (!write_command(sweep, cell, &line))
            return EXIT_USAGE;
        Content *content = trial_load(&line);
        ready = content && trial_set_up(&line, content, &batch);
        if (ready && pass == SET_UP_AND_PLAY)
            play_cell(sweep, cell, &line, &batch);
        content_free(content);
    }
    return ready ? EXIT_FINE : EXIT_FAILED;
}

static void print_json(const Sweep *sweep)
{
    json_t *root = json_object();
    for (int axis = 0; axis < sweep->axis_count; axis++)
        json_object_set_new(root, AXIS_FIELDS[axis].key, json_string(sweep->axes[axis].key));
    json_object_set(root, "results", sweep->results);
    json_print(root);
}

static void finish_text(const Sweep *sweep)
{
    if (sweep->axis_count == MOST_AXES)
        sweep_print_table(&sweep->axes[0], &sweep->axes[1], sweep->cells);
    if (sweep->changed_by_config == 0)
        return;
    printf("\nYour own config changes %d of these results; --no-user-config leaves it out:\n",
           sweep->changed_by_config);
    user_config_print_files(sweep->config_files, stdout);
}

static ExitStatus play_and_report(Sweep *sweep)
{
    sweep->cells = arena_alloc(&sweep->arena, (size_t)count_cells(sweep), sizeof(SweepCell));
    sweep->results = cli_has(sweep->cli, "json") ? json_array() : NULL;
    sweep->config_files = json_array();
    ExitStatus status = go_through_cells(sweep, SET_UP_AND_PLAY);
    if (status == EXIT_FINE && sweep->results)
        print_json(sweep);
    else if (status == EXIT_FINE)
        finish_text(sweep);
    json_decref(sweep->results);
    json_decref(sweep->config_files);
    return status;
}

ExitStatus sweep_run(const Cli *cli)
{
    Sweep sweep = {.cli = cli};
    ExitStatus status =
        cli_has(cli, "compare") ? read_compare_flag(&sweep) : read_sweep_flags(&sweep);
    if (status == EXIT_FINE && count_cells(&sweep) > MOST_SWEEP_VALUES)
        status = cli_misuse(cli, "that makes %d results, and the limit is %d", count_cells(&sweep),
                            MOST_SWEEP_VALUES);
    /* So that a slip in the last value does not come to light only after all the others' runs. */
    if (status == EXIT_FINE)
        status = go_through_cells(&sweep, ONLY_SET_UP);
    if (status == EXIT_FINE)
        status = play_and_report(&sweep);
    arena_free(&sweep.arena);
    return status;
}
