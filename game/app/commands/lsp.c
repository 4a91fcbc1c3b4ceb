/* breach lsp: a language server on standard input and output. */
#include <signal.h>

#include "game/app/lsp/language_server.h"
#include "game/app/subcommands.h"

static ExitStatus run(const Cli *cli)
{
    /* An editor that has gone then makes a write fail, and does not kill. */
    signal(SIGPIPE, SIG_IGN);
    return language_server_run(&cli->paths, stdin, stdout) ? EXIT_FINE : EXIT_FAILED;
}

const Subcommand LSP_COMMAND = {
    .name = "lsp",
    .operands = "",
    .summary = "Serve an editor with errors, completion and help for maps and config files.",
    .example = "breach lsp",
    .run = run,
};
