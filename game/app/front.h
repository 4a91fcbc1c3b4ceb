/* What the subcommands with a screen share: settings, the terminal, a server of their own, and how
 * they end. */
#pragma once

#include "game/app/cli.h"
#include "game/ui/client.h"

/* Pushes the first screen or starts a game, or says why not. */
typedef bool FrontStart(Client *client, const Cli *cli, Failure *why);

/* Runs the client until it ends. The flags `name`, `room`, `watch`, `bind`, `port`, `ask-password`
 * and `password-file` count where the subcommand has them. */
ExitStatus front_run(const Cli *cli, FrontStart *start);
