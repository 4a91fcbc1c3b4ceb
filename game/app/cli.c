#include "game/app/cli.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "game/app/output.h"
#include "game/base/text.h"
#include "game/content/config_folder.h"

PRINTF_LIKE(2, 0)
static void complain(const Cli *cli, const char *format, va_list arguments)
{
    char message[1000];
    text_vformat(message, sizeof message, format, arguments);
    fprintf(stderr, "%s: %s\n", cli->program, message);
}

ExitStatus cli_fail(const Cli *cli, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(cli, format, arguments);
    va_end(arguments);
    return EXIT_FAILED;
}

ExitStatus cli_fail_unknown(const Cli *cli, const char *what, const Suggestion *suggestion)
{
    if (suggestion->best)
        return cli_fail(cli, "there is no %s '%s'; did you mean '%s'?", what, suggestion->word,
                        suggestion->best);
    return cli_fail(cli, "there is no %s '%s'", what, suggestion->word);
}

ExitStatus cli_misuse(const Cli *cli, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(cli, format, arguments);
    va_end(arguments);
    const char *name = cli->command->name;
    fprintf(stderr, "Try '%s%s%s --help'.\n", cli->program, name[0] ? " " : "", name);
    return EXIT_USAGE;
}

void cli_describe_value(const Flag *flag, char *out, size_t size)
{
    text_copy(out, size, flag->value ? flag->value : "");
    for (int i = 0; i < flag->word_count; i++) {
        text_append(out, size, out[0] ? "|" : "");
        text_append(out, size, flag->words[i]);
    }
}

void cli_print_flags(const Subcommand *command)
{
    enum { FLAG_COLUMNS = 22 };
    for (const Flag *flag = command->flags; flag < command->flags + command->flag_count; flag++) {
        char value[200], usage[256], lead[FLAG_COLUMNS + 1];
        cli_describe_value(flag, value, sizeof value);
        text_format(usage, sizeof usage, "  --%s %s", flag->name, value);
        bool fits = strlen(usage) < FLAG_COLUMNS;
        if (!fits)
            puts(usage);
        text_format(lead, sizeof lead, "%-*s", FLAG_COLUMNS, fits ? usage : "");
        print_wrapped(lead, flag->help);
    }
}

void cli_print_help(const char *program, const Subcommand *command)
{
    const char *operands = command->operands ? command->operands : "";
    printf("Usage: %s%s%s%s%s%s\n", program, command->name[0] ? " " : "", command->name,
           command->flag_count ? " [OPTION...]" : "", operands[0] ? " " : "", operands);
    print_wrapped("", command->summary);
    putchar('\n');
    cli_print_flags(command);
    printf("%sExample:\n  %s\n", command->flag_count ? "\n" : "", command->example);
}

/* `dashes` are for the complaint. */
static const Flag *find_flag(const Cli *cli, const char *dashes, const char *name)
{
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < cli->command->flag_count; i++) {
        if (strcmp(cli->command->flags[i].name, name) == 0)
            return &cli->command->flags[i];
        suggestion_offer(&suggestion, cli->command->flags[i].name);
    }
    if (suggestion.best)
        cli_misuse(cli, "there is no option --%s; did you mean --%s?", name, suggestion.best);
    else
        cli_misuse(cli, "there is no option %s%s", dashes, name);
    return NULL;
}

static bool parse_value(const Cli *cli, const Flag *flag, const char *text, int64_t *number)
{
    if (flag->kind == FLAG_WORD) {
        *number = word_find(flag->words, flag->word_count, text);
        if (*number != NO_INDEX)
            return true;
        char words[200];
        cli_describe_value(flag, words, sizeof words);
        cli_misuse(cli, "--%s takes %s, not '%s'", flag->name, words, text);
        return false;
    }
    if (flag->kind != FLAG_NUMBER)
        return true;

    char *end;
    errno = 0;
    *number = strtoll(text, &end, 10);
    if (errno == 0 && end != text && *end == '\0' && *number >= flag->least &&
        *number <= flag->most)
        return true;
    cli_misuse(cli, "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
               flag->name, flag->least, flag->most, text);
    return false;
}

static bool add_flag(Cli *cli, const Flag *flag, const char *text)
{
    if ((!flag->repeats && cli_has(cli, flag->name)) || cli->given_count == MAX_FLAGS_GIVEN) {
        cli_misuse(cli, "--%s is given too many times", flag->name);
        return false;
    }
    cli->given[cli->given_count].flag = flag;
    cli->given[cli->given_count].text = text;
    return parse_value(cli, flag, text, &cli->given[cli->given_count++].number);
}

bool cli_give(Cli *cli, const char *flag, const char *text)
{
    const Flag *found = find_flag(cli, "--", flag);
    return found && add_flag(cli, found, text);
}

/* What getopt_long returns under ORDER_AND_SILENCE, which keeps operands in their places
 * whatever POSIXLY_CORRECT says, and leaves the complaints to us. */
#define ORDER_AND_SILENCE "-:"
enum { GOT_END = -1, GOT_FLAG = 0, GOT_OPERAND = 1, GOT_NO_VALUE = ':' };

/* The flag is found by the name as it was typed, because getopt also takes abbreviations, which a
 * new flag could make ambiguous. False after saying what is wrong. */
static bool take_flag(Cli *cli, const char *argument, int got, const char *value)
{
    char name[80];
    const char *start = argument + strspn(argument, "-");
    text_copy_bytes(name, sizeof name, start, strcspn(start, "="));
    const Flag *flag = find_flag(cli, start == argument + 1 && name[0] ? "-" : "--", name);
    if (!flag)
        return false;
    if (got != GOT_FLAG) {
        cli_misuse(cli, "--%s %s", name, got == GOT_NO_VALUE ? "needs a value" : "takes no value");
        return false;
    }
    return add_flag(cli, flag, flag->kind == FLAG_SWITCH ? "" : value);
}

/* The caller frees them. */
static struct option *options_of(const Subcommand *command)
{
    struct option *options = memory_alloc((size_t)command->flag_count + 1, sizeof *options);
    for (int i = 0; i < command->flag_count; i++) {
        options[i].name = command->flags[i].name;
        options[i].has_arg =
            command->flags[i].kind == FLAG_SWITCH ? no_argument : required_argument;
    }
    return options;
}

/* A flag may have any number of dashes, and getopt_long wants two. So it is shown a copy, and
 * `optarg` is of no use for a value that follows an `=`. */
static int next_argument(int argc, char **argv, const struct option *options)
{
    int index = optind;
    char *argument = argv[index], *copy = memory_alloc(strlen(argument) + 2, 1);
    size_t dashes = strspn(argument, "-");
    if (dashes > 0 && argument[dashes]) {
        snprintf(copy, strlen(argument) + 2, "--%s", argument + dashes);
        argv[index] = copy;
    }
    int got = getopt_long(argc, argv, ORDER_AND_SILENCE, options, NULL);
    argv[index] = argument;
    free(copy);
    return got;
}

static bool take_arguments(Cli *cli, int argc, char **argv, const struct option *options)
{
    while (optind < argc) {
        const char *argument = argv[optind];
        int got = next_argument(argc, argv, options);
        if (got == GOT_END)
            break;
        if (got == GOT_OPERAND)
            cli->operands[cli->operand_count++] = optarg;
        else if (!take_flag(cli, argument, got,
                            strchr(argument, '=') ? strchr(argument, '=') + 1 : optarg))
            return false;
    }
    while (optind < argc)
        cli->operands[cli->operand_count++] = argv[optind++];
    return true;
}

ExitStatus cli_refuse_clashes(const Cli *cli)
{
    for (int i = 0; i < cli->given_count; i++) {
        const Flag *flag = cli->given[i].flag;
        if (flag->not_with && cli_has(cli, flag->not_with))
            return cli_misuse(cli, "--%s and --%s do not go together", flag->not_with, flag->name);
    }
    return EXIT_FINE;
}

/* Moves the operands to the front of `argv`, after its first. */
static ExitStatus parse(Cli *cli, int argc, char **argv)
{
    struct option *options = options_of(cli->command);
    cli->operands = argv + 1;
    bool taken = take_arguments(cli, argc, argv, options);
    free(options);
    if (!taken)
        return EXIT_USAGE;
    if (cli->operand_count < cli->command->least_operands)
        return cli_misuse(cli, "%s needs %s", cli->command->name, cli->command->operands);
    if (cli->operand_count > cli->command->most_operands)
        return cli_misuse(cli, "'%s' is one argument too many",
                          cli->operands[cli->command->most_operands]);
    return cli_refuse_clashes(cli);
}

static bool asks_for(const char *option, int argc, char **argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        if (strcmp(argv[i], option) == 0)
            return true;
    return false;
}

static void warn_of_strays(const Paths *paths)
{
    Diagnostics problems = {0};
    config_warn_of_strays(paths->user_config, &problems);
    diagnostics_print(&problems, stderr);
    diagnostics_free(&problems);
}

ExitStatus cli_run(const char *program, const char *argv0, const Subcommand *command, int argc,
                   char **argv)
{
    if (asks_for("--help", argc, argv) || asks_for("-h", argc, argv)) {
        cli_print_help(program, command);
        return EXIT_FINE;
    }
    if (asks_for("--version", argc, argv)) {
        printf("%s %s\n", program, BREACH_VERSION);
        return EXIT_FINE;
    }

    /* A write past the limit on file size then fails, as on a full disk, and does not kill. */
    signal(SIGXFSZ, SIG_IGN);
    Cli cli = {.program = program, .command = command};
    Failure why;
    ExitStatus status = parse(&cli, argc, argv);
    if (status != EXIT_FINE)
        return status;
    if (!paths_find(&cli.paths, argv0, &why))
        return cli_fail(&cli, "%s", why.text);
    if (!command->tells_of_strays)
        warn_of_strays(&cli.paths);
    status = command->run(&cli);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_FINE)
        return cli_fail(&cli, "cannot write the output: %s", strerror(errno));
    return status;
}

static int find_given(const Cli *cli, const char *flag)
{
    for (int i = 0; i < cli->given_count; i++)
        if (strcmp(cli->given[i].flag->name, flag) == 0)
            return i;
    return NO_INDEX;
}

bool cli_has(const Cli *cli, const char *flag)
{
    return find_given(cli, flag) != NO_INDEX;
}

const char *cli_text(const Cli *cli, const char *flag, const char *otherwise)
{
    int index = find_given(cli, flag);
    return index == NO_INDEX ? otherwise : cli->given[index].text;
}

int64_t cli_number(const Cli *cli, const char *flag, int64_t otherwise)
{
    int index = find_given(cli, flag);
    return index == NO_INDEX ? otherwise : cli->given[index].number;
}

int cli_texts(const Cli *cli, const char *flag, const char *out[MAX_FLAGS_GIVEN])
{
    int count = 0;
    for (int i = 0; i < cli->given_count; i++)
        if (strcmp(cli->given[i].flag->name, flag) == 0)
            out[count++] = cli->given[i].text;
    return count;
}

Content *cli_load(const Cli *cli, const char *map, const char *const *overrides, int override_count)
{
    ContentRequest request = {
        .paths = &cli->paths, .map = map, .overrides = overrides, .override_count = override_count};
    Diagnostics problems = {0};
    Content *content = content_load(&request, &problems);
    if (!content)
        diagnostics_print(&problems, stderr);
    diagnostics_free(&problems);
    return content;
}
