/* `breach`: picks the subcommand. */
#include <string.h>

#include "game/app/subcommands.h"
#include "game/base/text.h"

static const Subcommand *const SUBCOMMANDS[] = {
#define SUBCOMMAND(id) &id##_COMMAND,
#include "game/app/list_subcommands.h"
#undef SUBCOMMAND
};

static void print_overview(void)
{
    printf("Usage: breach [COMMAND] [OPTION...]\n"
           "Hostage rescue in a terminal: breach, flashbang, and learn what you risked.\n\n");
    for (int i = 0; i < COUNT_OF(SUBCOMMANDS); i++)
        if (SUBCOMMANDS[i])
            printf("  %-12s%s\n", SUBCOMMANDS[i]->name[0] ? SUBCOMMANDS[i]->name : "(none)",
                   SUBCOMMANDS[i]->summary);
    printf("\n'breach COMMAND --help' tells more, and --version gives the version.\n\n"
           "Example:\n  breach play bank --bots 3\n");
}

static ExitStatus refuse_unknown(const char *name)
{
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < COUNT_OF(SUBCOMMANDS); i++)
        if (SUBCOMMANDS[i])
            suggestion_offer(&suggestion, SUBCOMMANDS[i]->name);
    Cli cli = {.program = "breach", .command = &(Subcommand){.name = ""}};
    if (suggestion.best)
        return cli_misuse(&cli, "there is no command '%s'; did you mean '%s'?", name,
                          suggestion.best);
    return cli_misuse(&cli, "there is no command '%s'", name);
}

int main(int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : "";
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        print_overview();
        return EXIT_FINE;
    }

    bool named = argc > 1 && first[0] != '-';
    for (int i = 0; i < COUNT_OF(SUBCOMMANDS); i++)
        if (SUBCOMMANDS[i] && strcmp(SUBCOMMANDS[i]->name, named ? first : "") == 0)
            return (int)cli_run("breach", argv[0], SUBCOMMANDS[i], argc - 1 - named,
                                argv + 1 + named);
    return (int)refuse_unknown(first);
}
