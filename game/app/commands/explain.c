/* breach explain: the score of every action of an archetype, step by step, or a curve drawn. */
#include <math.h>
#include <string.h>

#include "ai/minds/supposition.h"
#include "game/app/brains.h"
#include "game/app/json_output.h"
#include "game/app/subcommands.h"
#include "game/content/ini/values.h"

enum { NAME_SIZE = 80, PLOT_COLUMNS = 61, PLOT_ROWS = 17, CURVE_SAMPLES = 21 };

static bool read_setting_value(const char *text, double *value)
{
    bool yes;
    if (scan_bool(text, &yes)) {
        *value = yes;
        return true;
    }
    const char *end = scan_number(text, true, value);
    return end && *end == '\0';
}

static bool reads_input(const Content *content, const ArchetypeDef *archetype, InputId input)
{
    for (int slot = 0; slot < archetype->action_count; slot++)
        if (action_reads(&content->actions[archetype->actions[slot]], input))
            return true;
    return false;
}

static ExitStatus apply_setting(const Cli *cli, const Content *content,
                                const ArchetypeDef *archetype, const char *setting,
                                Supposition *supposed)
{
    const char *equals = strchr(setting, '=');
    double value;
    if (!equals || !read_setting_value(equals + 1, &value))
        return cli_misuse(cli, "--set takes INPUT=VALUE with a number, yes or no, not '%s'",
                          setting);
    char name[NAME_SIZE];
    text_copy_bytes(name, sizeof name, setting, (size_t)(equals - setting));
    int input = word_find(INPUT_NAMES, INPUT_COUNT, name);
    if (input == NO_INDEX) {
        Suggestion suggestion = {.word = name};
        for (int i = 0; i < INPUT_COUNT; i++)
            suggestion_offer(&suggestion, INPUT_NAMES[i]);
        return suggestion.best
                   ? cli_fail_unknown(cli, "input", &suggestion)
                   : cli_fail(cli, "there is no input '%s'" SEE_REFERENCE, name, "inputs");
    }
    if (input_is_fraction((InputId)input) && (value < 0 || value > 1))
        return cli_misuse(cli, "%s runs from 0 to 1, so it is never %g", INPUT_NAMES[input], value);
    if (!cli_has(cli, "json") && !reads_input(content, archetype, (InputId)input))
        fprintf(stderr, "No action of %s reads %s, so setting it changes nothing.\n",
                archetype->name, INPUT_NAMES[input]);
    supposed->values[input] = value;
    return EXIT_FINE;
}

static json_t *gates_json(const Brain *brain, const Choice *fresh, int slot)
{
    const ActionDef *action = utility_action(brain, slot);
    json_t *gates = json_array();
    for (int i = 0; i < action->gate_count; i++) {
        bool open = utility_gate_is_open(brain, fresh, slot, &action->gates[i], (Target){0});
        json_array_append_new(gates,
                              json_pack("{s:s,s:b}", "gate", action->gates[i].text, "open", open));
    }
    return gates;
}

static json_t *action_json(const Brain *brain, const Choice *fresh, int slot)
{
    const ActionDef *action = utility_action(brain, slot);
    Appraisal appraisal = utility_appraise(brain, fresh, slot);
    json_t *terms = json_array();
    Term term = {.total = action->base};
    for (int i = 0; appraisal.open && i < action->consideration_count; i++) {
        const Consideration *each = &action->considerations[i];
        term = utility_consider(brain, each, (Target){0}, term.total);
        json_array_append_new(
            terms, json_pack("{s:s,s:s,s:s,s:f,s:f,s:f}", "input", INPUT_NAMES[each->input],
                             "method", METHOD_NAMES[each->method], "curve", curve_name(each->curve),
                             "raw", term.raw, "value", term.value, "total", term.total));
    }
    return json_pack("{s:s,s:s,s:b,s:f,s:o,s:o}", "name", action->name, "activity",
                     ACTIVITY_NAMES[action->activity], "open", appraisal.open, "score",
                     appraisal.score, "gates", gates_json(brain, fresh, slot), "considerations",
                     terms);
}

static void print_choice_json(const Brain *brain, const Choice *fresh, const ActionDef *chosen)
{
    json_t *actions = json_array();
    for (int slot = 0; slot < brain->archetype->action_count; slot++)
        json_array_append_new(actions, action_json(brain, fresh, slot));
    json_print(json_pack("{s:s,s:s?,s:o}", "archetype", brain->archetype->name, "chosen",
                         chosen ? chosen->name : NULL, "actions", actions));
}

static void print_terms(const Brain *brain, const ActionDef *action)
{
    static const char SIGNS[METHOD_COUNT] = {[METHOD_MULTIPLY] = 'x',
                                             [METHOD_ADD] = '+',
                                             [METHOD_SUBTRACT] = '-',
                                             [METHOD_DIVIDE] = '/'};
    Term term = {.total = action->base};
    printf("    %-62s %.4g\n", "base", action->base);
    for (int i = 0; i < action->consideration_count; i++) {
        const Consideration *each = &action->considerations[i];
        term = utility_consider(brain, each, (Target){0}, term.total);
        char working[2 * NAME_SIZE];
        text_format(working, sizeof working, "%s %.4g: %.4g x %s(%.3g) = %.4g",
                    INPUT_NAMES[each->input], term.raw, each->weight, curve_name(each->curve),
                    term.scaled, term.value);
        printf("    %c %-60s %.4g\n", SIGNS[each->method], working, term.total);
    }
    if (action->weight != 1)
        printf("    x weight %-53.4g %.4g\n", action->weight, term.total * action->weight);
}

static void print_open_action(const Brain *brain, const ActionDef *action, double score,
                              bool chosen)
{
    printf("\n%s  %.4g%s\n", action->name, score, chosen ? "  (chosen)" : "");
    for (int i = 0; i < action->gate_count; i++)
        printf("    open: %s\n", action->gates[i].text);
    print_terms(brain, action);
}

static void print_closed_action(const Brain *brain, const Choice *fresh, int slot)
{
    const ActionDef *action = utility_action(brain, slot);
    const char *separator = "";
    printf("    %-20s ", action->name);
    for (int i = 0; i < action->gate_count; i++)
        if (!utility_gate_is_open(brain, fresh, slot, &action->gates[i], (Target){0})) {
            printf("%s%s", separator, action->gates[i].text);
            separator = ", ";
        }
    putchar('\n');
}

/* The slots whose gates are open, best first and with ties as listed. Returns how many. */
static int rank_open_actions(const Brain *brain, const Choice *fresh, int *slots)
{
    int count = 0;
    for (int slot = 0; slot < brain->archetype->action_count; slot++) {
        Appraisal appraisal = utility_appraise(brain, fresh, slot);
        if (!appraisal.open)
            continue;
        int at = count++;
        for (; at > 0 && utility_appraise(brain, fresh, slots[at - 1]).score < appraisal.score;
             at--)
            slots[at] = slots[at - 1];
        slots[at] = slot;
    }
    return count;
}

static void print_choice(const Brain *brain, const Choice *fresh, int chosen_slot)
{
    const ActionDef *chosen = utility_action(brain, chosen_slot);
    const ArchetypeDef *archetype = brain->archetype;
    printf("%s: %s\n", archetype->name,
           chosen ? chosen->name : "nothing scores above 0, so he stands still");
    if (archetype->description[0] != '\0')
        printf("%s\n", archetype->description);

    int slots[MAX_ARCHETYPE_ACTIONS], open = rank_open_actions(brain, fresh, slots);
    for (int i = 0; i < open; i++)
        print_open_action(brain, utility_action(brain, slots[i]),
                          utility_appraise(brain, fresh, slots[i]).score, slots[i] == chosen_slot);
    if (open < archetype->action_count)
        printf("\nNot scored, since these gates are closed (open one with --set INPUT=VALUE):\n");
    for (int slot = 0; slot < archetype->action_count; slot++)
        if (!utility_appraise(brain, fresh, slot).open)
            print_closed_action(brain, fresh, slot);
}

static ExitStatus explain_archetype(const Cli *cli, const Content *content, const char *name)
{
    int archetype = content_find_archetype(content, name);
    if (archetype == NO_INDEX)
        return brains_fail_archetype(cli, content, name);
    Supposition supposed;
    supposition_start(&supposed, content, archetype);
    const char *settings[MAX_FLAGS_GIVEN];
    for (int i = 0, count = cli_texts(cli, "set", settings); i < count; i++) {
        ExitStatus status =
            apply_setting(cli, content, &content->archetypes[archetype], settings[i], &supposed);
        if (status != EXIT_FINE)
            return status;
    }

    Brain brain = supposition_brain(&supposed, content, archetype);
    Choice fresh;
    utility_start(&fresh);
    Choice made = fresh;
    utility_choose(&brain, &made);
    if (cli_has(cli, "json"))
        print_choice_json(&brain, &fresh, utility_action(&brain, made.slot));
    else
        print_choice(&brain, &fresh, made.slot);
    return EXIT_FINE;
}

static void print_curve_json(const CurveDef *curve)
{
    json_t *points = json_array();
    for (int i = 0; i < CURVE_SAMPLES; i++) {
        double x = (double)i / (CURVE_SAMPLES - 1);
        json_array_append_new(points, json_pack("[f,f]", x, curve_value(curve, x)));
    }
    json_print(json_pack("{s:s,s:o}", "curve", curve_name(curve), "points", points));
}

static void draw_curve(const CurveDef *curve)
{
    printf("%s\n", curve_name(curve));
    for (int row = PLOT_ROWS - 1; row >= 0; row--) {
        char line[PLOT_COLUMNS];
        int length = 0;
        for (int column = 0; column < PLOT_COLUMNS; column++) {
            double y = curve_value(curve, (double)column / (PLOT_COLUMNS - 1));
            bool on_curve = lround(y * (PLOT_ROWS - 1)) == row;
            line[column] = on_curve ? '*' : ' ';
            length = on_curve ? column + 1 : length;
        }
        if (row % 4 == 0)
            printf("%4.2f +%.*s\n", (double)row / (PLOT_ROWS - 1), length, line);
        else
            printf("     |%.*s\n", length, line);
    }
    printf("      +--------------+--------------+--------------+--------------+\n"
           "      0             0.25           0.5            0.75            1\n");
}

static ExitStatus explain_curve(const Cli *cli, const Content *content, const char *name)
{
    int curve = content_find_curve(content, name);
    if (curve == NO_INDEX) {
        Suggestion suggestion = {.word = name};
        for (int i = 0; i < content->curve_count; i++)
            suggestion_offer(&suggestion, curve_name(content->curves[i]));
        return brains_fail_undefined(cli, "curve", &suggestion);
    }
    if (cli_has(cli, "json"))
        print_curve_json(content->curves[curve]);
    else
        draw_curve(content->curves[curve]);
    return EXIT_FINE;
}

/* --map takes a file of archetypes too, such as one that maps include. */
static ExitStatus run(const Cli *cli)
{
    const char *curve = cli_text(cli, "curve", NULL);
    if ((curve != NULL) == (cli->operand_count > 0))
        return cli_misuse(cli, "name either an archetype, or a curve with --curve");
    Content *content = brains_load(cli);
    if (!content)
        return EXIT_FAILED;
    ExitStatus status = curve ? explain_curve(cli, content, curve)
                              : explain_archetype(cli, content, cli->operands[0]);
    content_free(content);
    return status;
}

static const Flag FLAGS[] = {
    BRAINS_FLAG,
    {.name = "set",
     .value = "INPUT=VALUE",
     .kind = FLAG_TEXT,
     .repeats = true,
     .help = "Suppose that an input has this value. The rest are as when freshly placed.",
     .not_with = "curve"},
    {.name = "curve", .value = "NAME", .kind = FLAG_TEXT, .help = "Draw a curve instead."},
    JSON_FLAG,
};

const Subcommand EXPLAIN_COMMAND = {
    .name = "explain",
    .operands = "[ARCHETYPE]",
    .most_operands = 1,
    .summary = "Show how an archetype scores each action, or draw a curve.",
    .example = "breach explain thug --set knows_threat=yes --set nearest_officer=8",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
