/* `breach`: picks the subcommand. */
#include <string.h>

#include "game/app/subcommands.h"
#include "game/base/text.h"

const Subcommand *const SUBCOMMANDS[] = {
#define SUBCOMMAND(id) &id##_COMMAND,
#include "game/app/list_subcommands.h"
#undef SUBCOMMAND
    NULL,
};

static void print_overview(void)
{
    printf("Usage: breach [COMMAND] [OPTION...]\n" BREACH_SUMMARY "\n\n");
    for (const Subcommand *const *it = SUBCOMMANDS; *it; it++)
        printf("  %-12s%s\n", (*it)->name[0] ? (*it)->name : "(none)", (*it)->summary);
    printf("\nWith no command:\n");
    cli_print_flags(&HOME_COMMAND, stdout);
    printf("\n'breach COMMAND --help' tells more, and --version gives the version.\n\n"
           "Example:\n  breach play bank --bots 3\n");
}

static ExitStatus refuse_unknown(const char *name)
{
    Suggestion suggestion = {.word = name};
    for (const Subcommand *const *it = SUBCOMMANDS; *it; it++)
        suggestion_offer(&suggestion, (*it)->name);
    Cli cli = {.program = "breach", .command = &HOME_COMMAND};
    if (suggestion.best)
        return cli_misuse(&cli, "there is no command '%s'; did you mean '%s'?", name,
                          suggestion.best);
    return cli_misuse(&cli, "there is no command '%s'", name);
}

static ExitStatus print_help_of(const char *name)
{
    for (const Subcommand *const *it = SUBCOMMANDS; *it; it++)
        if (strcmp((*it)->name, name) == 0) {
            cli_print_help("breach", *it, stdout);
            return EXIT_FINE;
        }
    return refuse_unknown(name);
}

int main(int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : "";
    if (argc > 2 && strcmp(first, "help") == 0)
        return (int)print_help_of(argv[2]);
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        print_overview();
        return EXIT_FINE;
    }

    bool named = argc > 1 && first[0] != '-';
    for (const Subcommand *const *it = SUBCOMMANDS; *it; it++)
        if (strcmp((*it)->name, named ? first : "") == 0)
            return (int)cli_run("breach", argv[0], *it, argc - named, argv + named);
    return (int)refuse_unknown(first);
}
