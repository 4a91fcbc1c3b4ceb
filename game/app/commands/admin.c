/* `breach admin`: one command to a dedicated server. */
#include <poll.h>
#include <string.h>

#include "game/app/password.h"
#include "game/app/subcommands.h"
#include "net/client/link.h"

static const Flag FLAGS[] = {
    {.name = "password-file",
     .value = "FILE",
     .kind = FLAG_PATH,
     .help = "Take the admin's password from its first line, instead of from "
             "$BREACH_ADMIN_PASSWORD or a prompt."},
};

static ExitStatus await_reply(const Cli *cli, Link *link)
{
    while (link_state(link) != LINK_CLOSED) {
        poll(&(struct pollfd){.fd = link_descriptor(link), .events = POLLIN}, 1,
             link_timeout_ms(link));
        link_update(link);
    }
    bool done;
    const char *reply = link_admin_reply(link, &done);
    if (!reply)
        return cli_fail(cli, "%s", link_status(link));
    fputs(reply, done ? stdout : stderr);
    return done ? EXIT_FINE : EXIT_FAILED;
}

static ExitStatus run(const Cli *cli)
{
    char command[CHAT_SIZE] = "", password[PASSWORD_SIZE];
    for (int i = 1; i < cli->operand_count; i++) {
        if (strlen(command) + 1 + strlen(cli->operands[i]) >= sizeof command)
            return cli_misuse(cli, "a command may be %d bytes long", CHAT_SIZE - 1);
        text_append(command, sizeof command, i > 1 ? " " : "");
        text_append(command, sizeof command, cli->operands[i]);
    }
    Failure why;
    if (!password_get_admins(password, false, cli_text(cli, "password-file", NULL), &why) ||
        (!password[0] && !password_get_admins(password, true, NULL, &why)))
        return cli_fail(cli, "%s", why.text);
    Link *link = link_open(&(LinkOptions){.address = cli->operands[0],
                                          .password = password,
                                          .admin_command = command[0] ? command : "who"},
                           &why);
    ExitStatus status = link ? await_reply(cli, link) : cli_fail(cli, "%s", why.text);
    link_close(link);
    return status;
}

const Subcommand ADMIN_COMMAND = {
    .name = "admin",
    .operands = "HOST[:PORT] [COMMAND...]",
    .least_operands = 1,
    .most_operands = CHAT_SIZE,
    .summary = "Run a server: who, kick, ban, unban, bans, say or reload.",
    .example = "breach admin club.lan say Last round at ten",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
