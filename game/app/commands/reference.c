/* breach reference: every section, key and name that an INI file may use. */
#include "game/content/reference.h"
#include "game/app/subcommands.h"
#include "game/ui/settings.h"
#include "net/server/server_config.h"

static const ReferenceFile OTHER_FILES[] = {{"In settings.ini", &SETTINGS_KEYS},
                                            {"In server.ini", &SERVER_KEYS}};

static ExitStatus run(const Cli *cli)
{
    /* The page is the same for everyone, whatever their own config says. */
    Cli pristine = *cli;
    pristine.paths.user_config[0] = '\0';
    Content *shipped = cli_load(&pristine, NULL, NULL, 0);
    if (!shipped)
        return EXIT_FAILED;
    Writer page = {0};
    reference_write(&page, shipped, OTHER_FILES, COUNT_OF(OTHER_FILES), cli_has(cli, "man"));
    fwrite(page.data, 1, page.length, stdout);
    writer_free(&page);
    content_free(shipped);
    return EXIT_FINE;
}

static const Flag FLAGS[] = {{.name = "man", .help = "Print it as the manual page breach-map(5)."}};

const Subcommand REFERENCE_COMMAND = {
    .name = "reference",
    .operands = "",
    .summary = "Print every section, key and name that maps and config files may use.",
    .example = "breach reference | less",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
