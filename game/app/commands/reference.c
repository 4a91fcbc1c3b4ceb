/* breach reference: every section, key and name that an INI file may use. */
#include "game/content/reference.h"
#include "game/app/output.h"
#include "game/app/subcommands.h"
#include "game/content/page.h"
#include "game/ui/settings.h"
#include "net/server/server_config.h"
#include <string.h>

static const ReferenceFile OTHER_FILES[] = {{"In settings.ini", &SETTINGS_KEYS},
                                            {"In server.ini", &SERVER_KEYS}};

/* Each line keeps its indentation. */
static void print_lines_wrapped(char *text)
{
    while (text && *text) {
        char lead[16];
        const char *line = strsep(&text, "\n");
        size_t indent = strspn(line, " ");
        text_copy_bytes(lead, sizeof lead, line, indent);
        print_wrapped(lead, line + indent);
    }
}

static ExitStatus run(const Cli *cli)
{
    const char *topic = cli->operand_count > 0 ? cli->operands[0] : NULL;
    if (topic && cli_has(cli, "man"))
        return cli_misuse(cli, "--man is for the whole page, and takes no topic");
    /* The page is the same for everyone, whatever their own config says. */
    Cli pristine = *cli;
    pristine.paths.user_config[0] = '\0';
    Content *shipped = cli_load(&pristine, NULL, NULL, 0);
    if (!shipped)
        return EXIT_FAILED;
    Writer page = {0};
    MarkupStyle style = topic                 ? MARKUP_PLAIN
                        : cli_has(cli, "man") ? MARKUP_MANUAL
                                              : MARKUP_MARKDOWN;
    reference_write((Markup){&page, style, .topic = topic}, shipped, OTHER_FILES,
                    COUNT_OF(OTHER_FILES));
    bool found = page_text(&page)[0] != '\0';
    if (topic && found)
        print_lines_wrapped((char *)page.data + 1);
    else
        fputs(page_text(&page), stdout);
    writer_free(&page);
    content_free(shipped);
    return found
               ? EXIT_FINE
               : cli_fail(
                     cli,
                     "there is no topic '%s'; give a kind of section, such as suspect, or a list: "
                     "steps, items, inputs, activities, curves, triggers, verbs, facts or events",
                     topic);
}

static const Flag FLAGS[] = {{.name = "man", .help = "Print it as the manual page breach-map(5)."}};

const Subcommand REFERENCE_COMMAND = {
    .name = "reference",
    .operands = "[TOPIC]",
    .most_operands = 1,
    .summary = "Print every key and name that maps may use, or those of one topic.",
    .example = "breach reference suspect",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
