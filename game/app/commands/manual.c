/* `breach manual`: the manual pages and shell completion, made from the tables of flags. */
#include <string.h>

#include "game/app/server_command.h"
#include "game/app/subcommands.h"
#include "game/content/catalogue.h"

static void print_roff(const char *text)
{
    for (fputs("\\&", stdout); *text; text++)
        if (*text == '-' || *text == '\\')
            fputs(*text == '-' ? "\\-" : "\\e", stdout);
        else
            putchar(*text);
    putchar('\n');
}

static void print_roff_flags(const Subcommand *command)
{
    for (const Flag *flag = command->flags; flag < command->flags + command->flag_count; flag++) {
        char value[200], usage[300];
        cli_describe_value(flag, value, sizeof value);
        snprintf(usage, sizeof usage, "--%s %s", flag->name, value);
        puts(".TP\n.B");
        print_roff(usage);
        print_roff(flag->help);
    }
    puts(".PP\nExample:\n.B");
    print_roff(command->example);
}

static void print_roff_ending(const char *other_program)
{
    printf(".SH EXIT STATUS\n0 when all is well, 1 for bad input or a failure, 2 for wrong usage.\n"
           ".SH ENVIRONMENT\n"
           ".TP\n.B BREACH_DATA\nThe folder that holds the shipped config/ and maps/.\n"
           ".TP\n.B BREACH_PASSWORD\nA server's password.\n"
           ".TP\n.B BREACH_ADMIN_PASSWORD\nThe password of its admin.\n"
           ".TP\n.B NO_COLOR\nWhen set, the game draws without colour.\n"
           ".TP\n.BR XDG_CONFIG_HOME \", \" XDG_DATA_HOME\nWhere the folders below are.\n"
           ".SH FILES\n"
           ".TP\n.I ~/.config/breach/\nSettings, and files that override the shipped config/.\n"
           ".TP\n.I ~/.local/share/breach/\nYour maps, recordings, training record, "
           "daily results and key; and in server/ what a server keeps.\n"
           ".SH SEE ALSO\n.BR %s (6),\n.BR breach\\-map (5)\n",
           other_program);
}

static void print_game_page(void)
{
    puts(".TH BREACH 6 \"\" \"Breach " BREACH_VERSION "\"\n.SH NAME\n"
         "breach \\- hostage rescue in a terminal\n.SH SYNOPSIS\n"
         ".B breach\n.RI [ COMMAND \"] [\" OPTION ...]\n.SH DESCRIPTION\n" BREACH_SUMMARY "\n"
         "In the game, the bottom line says what the keys do, and ? lists them all.\n"
         "A MAP is a path, or the name of a shipped map or of one of your own.\n.SH COMMANDS");
    for (const Subcommand *const *it = SUBCOMMANDS; *it; it++) {
        printf(".SS breach %s %s\n", (*it)->name, (*it)->operands ? (*it)->operands : "");
        print_roff((*it)->summary);
        print_roff_flags(*it);
    }
    print_roff_ending("breach\\-server");
}

static void print_server_page(void)
{
    puts(".TH BREACH\\-SERVER 6 \"\" \"Breach " BREACH_VERSION "\"\n.SH NAME\n"
         "breach\\-server \\- dedicated server for Breach\n.SH SYNOPSIS\n"
         ".B breach\\-server\n.RI [ OPTION ...]\n.SH DESCRIPTION");
    print_roff(DEDICATED_SERVER_COMMAND.summary);
    puts("Traffic is IPv4 UDP, and is encrypted.\n.SH OPTIONS");
    print_roff_flags(&DEDICATED_SERVER_COMMAND);
    print_roff_ending("breach");
}

/* Closes the quoted offer. What an operand may be is told by its name in the usage. */
static void print_operands(const Subcommand *command)
{
    const char *operands = command->operands ? command->operands : "";
    bool map = strstr(operands, "MAP") != NULL;
    if (strchr(operands, '|')) {
        putchar(' ');
        for (const char *at = operands; *at; at++)
            putchar(*at == '|' ? ' ' : *at);
    }
    printf("'%s%s ;;\n",
           map                             ? "\" $(breach manual maps)\""
           : strstr(operands, "ARCHETYPE") ? "\" $(breach manual archetypes)\""
                                           : "",
           map || strstr(operands, "FILE") ? " files=yes" : "");
}

/* Both shells get the same cases: for a command and the word before the cursor, what may follow. */
static void print_cases(const char *prefix, const Subcommand *command)
{
    for (const Flag *flag = command->flags; flag < command->flags + command->flag_count; flag++) {
        if (flag->kind == FLAG_SWITCH)
            continue;
        printf("    '%s --%s') offer='", prefix, flag->name);
        for (int i = 0; i < flag->word_count; i++)
            printf(" %s", flag->words[i]);
        bool map = flag->value && strcmp(flag->value, "MAP") == 0;
        printf("'%s%s ;;\n", map ? "\" $(breach manual maps)\"" : "",
               map || flag->kind == FLAG_PATH ? " files=yes" : "");
    }
    printf("    '%s '*) offer='--help", prefix);
    for (int i = 0; i < command->flag_count; i++)
        printf(" --%s", command->flags[i].name);
    print_operands(command);
}

static void print_choice(void)
{
    puts("    case \"$command $before\" in");
    print_cases("breach-server", &DEDICATED_SERVER_COMMAND);
    for (const Subcommand *const *it = SUBCOMMANDS; *it; it++)
        if ((*it)->name[0])
            print_cases((*it)->name, *it);
    printf("    *) offer='--help --version");
    for (const Subcommand *const *it = SUBCOMMANDS; *it; it++)
        printf(" %s", (*it)->name);
    for (int i = 0; i < HOME_COMMAND.flag_count; i++)
        printf(" --%s", HOME_COMMAND.flags[i].name);
    puts("' ;;\n    esac");
}

static void print_bash(void)
{
    puts("# bash completion for breach and breach-server\n_breach()\n{\n"
         "    local command=${1##*/} before=$3 offer files\n"
         "    [ \"$command\" = breach ] && [ \"$COMP_CWORD\" -gt 1 ] && command=${COMP_WORDS[1]}");
    print_choice();
    puts("    mapfile -t COMPREPLY < <(compgen -W \"$offer\" ${files:+-f} -- \"$2\")\n}\n"
         "complete -o filenames -F _breach breach breach-server");
}

static void print_zsh(void)
{
    puts("#compdef breach breach-server\n"
         "    local command=${words[1]:t} before=${words[CURRENT - 1]} offer files\n"
         "    [[ $command = breach && $CURRENT -gt 2 ]] && command=${words[2]}");
    print_choice();
    puts("    compadd -- ${=offer}\n    [[ -z $files ]] || _files");
}

/* A shell splits and expands these, so only plain names are offered. */
static void offer_name(const char *name)
{
    if (!strpbrk(name, " $`\\\"'*?[]{}()<>~!&;|"))
        puts(name);
}

static void print_maps(const Paths *paths)
{
    Catalogue catalogue = {0};
    catalogue_scan(&catalogue, paths, NULL);
    for (int i = 0; i < catalogue.count; i++)
        offer_name(catalogue.entries[i].id);
    catalogue_free(&catalogue);
}

/* A mistake in config offers nothing, since an error would land in the line being typed. */
static void print_archetypes(const Paths *paths)
{
    Diagnostics ignored = {0};
    Content *content = content_load(&(ContentRequest){.paths = paths}, &ignored);
    for (int i = 0; content && i < content->archetype_count; i++)
        offer_name(content->archetypes[i].name);
    content_free(content);
    diagnostics_free(&ignored);
}

static ExitStatus run(const Cli *cli)
{
    const char *what = cli->operands[0];
    if (strcmp(what, "breach") == 0)
        print_game_page();
    else if (strcmp(what, "breach-server") == 0)
        print_server_page();
    else if (strcmp(what, "bash") == 0)
        print_bash();
    else if (strcmp(what, "zsh") == 0)
        print_zsh();
    else if (strcmp(what, "maps") == 0)
        print_maps(&cli->paths);
    else if (strcmp(what, "archetypes") == 0)
        print_archetypes(&cli->paths);
    else
        return cli_misuse(cli, "manual takes %s, not '%s'", cli->command->operands, what);
    return EXIT_FINE;
}

const Subcommand MANUAL_COMMAND = {
    .name = "manual",
    .operands = "breach|breach-server|bash|zsh|maps|archetypes",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print a manual page, a shell's completion, or names to complete.",
    .example = "breach manual breach | man -l -",
    .run = run,
};
