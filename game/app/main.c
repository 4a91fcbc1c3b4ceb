/* `breach`: picks the subcommand. */
#include <string.h>

#include "game/app/output.h"
#include "game/app/subcommands.h"
#include "game/base/text.h"
#include "game/content/folder.h"

const Subcommand *const SUBCOMMANDS[] = {
#define SUBCOMMAND(id) &id##_COMMAND,
#include "game/app/list_subcommands.h"
#undef SUBCOMMAND
    NULL,
};

/* The heading of the commands from that one on, or NULL. */
static const char *heading_before(const Subcommand *command)
{
    return command == &HOME_COMMAND        ? "Playing"
           : command == &HOST_COMMAND      ? "With others"
           : command == &REPLAY_COMMAND    ? "Looking back"
           : command == &NEW_COMMAND       ? "Making maps"
           : command == &REFERENCE_COMMAND ? "Looking things up"
                                           : NULL;
}

static void print_overview(void)
{
    printf("Usage: breach [COMMAND] [OPTION...]\n" BREACH_SUMMARY "\n");
    for (const Subcommand *const *it = SUBCOMMANDS; *it; it++) {
        char lead[32];
        if (heading_before(*it))
            printf("\n%s:\n", heading_before(*it));
        text_format(lead, sizeof lead, "  %-12s", (*it)->name[0] ? (*it)->name : "(none)");
        print_wrapped(lead, (*it)->summary);
    }
    printf("\nWith no command:\n");
    cli_print_flags(&HOME_COMMAND);
    printf("\n'breach COMMAND --help' tells more, and --version gives the version.\n\n"
           "Example:\n  breach play bank --bots 3\n");
}

static ExitStatus refuse_unknown(const char *name)
{
    Suggestion suggestion = {.word = name};
    for (const Subcommand *const *it = SUBCOMMANDS; *it; it++)
        suggestion_offer(&suggestion, (*it)->name);
    Cli cli = {.program = "breach", .command = &HOME_COMMAND};
    if (path_is_ini(name))
        return cli_misuse(&cli, "there is no command '%s'; did you mean 'play %s'?", name, name);
    if (suggestion.best)
        return cli_misuse(&cli, "there is no command '%s'; did you mean '%s'?", name,
                          suggestion.best);
    return cli_misuse(&cli, "there is no command '%s'", name);
}

static ExitStatus print_help_of(const char *name)
{
    for (const Subcommand *const *it = SUBCOMMANDS; *it; it++)
        if (strcmp((*it)->name, name) == 0) {
            cli_print_help("breach", *it);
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
