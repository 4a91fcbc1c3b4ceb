/* The command line. A subcommand declares its flags in a table, which gives their parsing, its
 * --help, the manual page and shell completion. */
#pragma once

#include "game/base/text.h"
#include "game/content/content.h"

typedef enum { EXIT_FINE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 } ExitStatus;

typedef enum {
    FLAG_SWITCH,
    FLAG_TEXT,
    FLAG_PATH,
    FLAG_NUMBER, /* a whole one, from `least` to `most` */
    FLAG_WORD    /* one of `words` */
} FlagKind;

typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* what stands for its value in the help: "N" */
    const char *help;
    FlagKind kind;
    int64_t least, most;
    const char *const *words;
    int word_count;
    bool repeats;
    const char *not_with; /* a flag beside which this one would do nothing */
} Flag;

/* Flags that several subcommands have. */
/* clang-format off */
#define JSON_FLAG {.name = "json", .help = "Print JSON."}
#define SEED_FLAG {.name = "seed", .value = "N", .kind = FLAG_NUMBER, .most = INT64_MAX, .help = "Fix the dice."}
#define WORD_FLAG(flag, names, text) \
    {.name = (flag), .kind = FLAG_WORD, .words = (names), .word_count = COUNT_OF(names), .help = (text)}
#define DIFFICULTY_FLAG WORD_FLAG("difficulty", DIFFICULTY_NAMES, "Instead of the map's own.")
#define MODE_FLAG WORD_FLAG("mode", MODE_NAMES, "Instead of the map's own.")
/* clang-format on */

typedef struct Cli Cli;

typedef struct {
    const char *name;     /* "sim"; empty for the program itself */
    const char *operands; /* "MAP", "[HOST[:PORT]]", "MAP..." */
    int least_operands, most_operands;
    const char *summary; /* one line */
    const char *example; /* a whole command line */
    const Flag *flags;
    int flag_count;
    ExitStatus (*run)(const Cli *cli);
    bool tells_of_strays; /* in the config folder, and so needs no warning of them first */
} Subcommand;

enum { MAX_FLAGS_GIVEN = 128 };

struct Cli {
    const char *program; /* "breach" or "breach-server" */
    const Subcommand *command;
    Paths paths;
    char **operands;
    int operand_count;
    struct {
        const Flag *flag;
        const char *text;
        int64_t number;
    } given[MAX_FLAGS_GIVEN];
    int given_count;
};

/* Parses `argv`, whose first is the name of the subcommand or program, and runs it; or answers
 * --help or --version, or says what is wrong. Once in a process, since getopt keeps its place. */
ExitStatus cli_run(const char *program, const char *argv0, const Subcommand *command, int argc,
                   char **argv);
void cli_print_flags(const Subcommand *command);
void cli_print_help(const char *program, const Subcommand *command);
/* "N", or "recruit|veteran|elite" */
void cli_describe_value(const Flag *flag, char *out, size_t size);

/* Adds a flag to a copy of a command line, as if it had been typed; `text` must outlive it. False
 * after saying what is wrong. */
bool cli_give(Cli *cli, const char *flag, const char *text);
/* Says so if two of its flags do not go together. */
ExitStatus cli_refuse_clashes(const Cli *cli);

bool cli_has(const Cli *cli, const char *flag);
const char *cli_text(const Cli *cli, const char *flag, const char *otherwise);
/* For a FLAG_WORD, the word's index. */
int64_t cli_number(const Cli *cli, const char *flag, int64_t otherwise);
/* The values of a flag that repeats. Returns how many. */
int cli_texts(const Cli *cli, const char *flag, const char *out[MAX_FLAGS_GIVEN]);

/* Each prints "breach: ..." safely to standard error, and returns its status. */
ExitStatus cli_fail(const Cli *cli, const char *format, ...) PRINTF_LIKE(2, 3);
ExitStatus cli_fail_unknown(const Cli *cli, const char *what, const Suggestion *suggestion);
ExitStatus cli_misuse(const Cli *cli, const char *format, ...) PRINTF_LIKE(2, 3);
/* Loads config/ and a map, which may be NULL. Prints the errors when it returns NULL. */
Content *cli_load(const Cli *cli, const char *map, const char *const *overrides,
                  int override_count);
