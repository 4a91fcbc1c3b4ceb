/* breach pack: a map as one file, to give to someone who has only the game. */
#include "game/app/subcommands.h"

static bool loads(const ContentRequest *request)
{
    Diagnostics problems = {0};
    Content *content = content_load(request, &problems);
    bool ok = content != NULL;
    diagnostics_print(&problems, stderr);
    diagnostics_free(&problems);
    content_free(content);
    return ok;
}

/* Several files may hold more than one can, so it is tried as a friend's game will read it. */
static ExitStatus print_if_sound(const Cli *cli, const Writer *packed)
{
    if (packed->length > MAX_FILE_BYTES)
        return cli_fail(cli, "packed, %s would be %zu bytes, and a file has a limit of 1 MiB",
                        cli->operands[0], packed->length);
    Paths friends = cli->paths;
    friends.user_config[0] = friends.user_data[0] = '\0';
    if (!loads(&(ContentRequest){
            .paths = &friends, .map = "the packed map", .map_text = (const char *)packed->data}))
        return cli_fail(cli, "%s would not load as one file, for the reason above",
                        cli->operands[0]);
    fwrite(packed->data, 1, packed->length, stdout);
    return EXIT_FINE;
}

static ExitStatus run(const Cli *cli)
{
    Writer packed = {0};
    ContentRequest request = {.paths = &cli->paths, .map = cli->operands[0], .packed = &packed};
    ExitStatus status = loads(&request) ? print_if_sound(cli, &packed) : EXIT_FAILED;
    writer_free(&packed);
    return status;
}

const Subcommand PACK_COMMAND = {
    .name = "pack",
    .operands = "MAP",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print a map as one file, with its includes and what it uses of your config.",
    .example = "breach pack heist.ini > heist-packed.ini",
    .run = run,
};
