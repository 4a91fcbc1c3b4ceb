/* The club's server, and what every visitor does. */
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "game/base/paths.h"
#include "tests/hostile/dash.h"

static inline Tty *club_open(const char *password_variable, char address[32])
{
    char program[PATH_SIZE];
    path_join(program, getenv("BREACH_BUILD"), "breach-server");
    Tty *server = tty_start(
        (TtyOptions){.program = program,
                     .arguments = {"--bind", "127.0.0.1", "--port", "0", "--map", dash_map()},
                     .environment = {password_variable}});
    tty_wait_for_address(server, address, 32);
    return server;
}

/* From a first visit's question to the lobby. */
static inline Tty *club_give_name(Tty *visitor, const char *name)
{
    tty_wait_for(visitor, "Your name");
    tty_send(visitor, name);
    tty_send(visitor, ENTER);
    tty_wait_gone(visitor, "Your name");
    tty_wait_for(visitor, "The Dash");
    return visitor;
}

/* Waits for the words and a failing end, and closes it. */
static inline void club_assert_refused(Tty *visitor, const char *words)
{
    tty_wait_until(visitor, tty_has_written, words, words);
    int status = tty_wait_exit(visitor);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) != 0);
    assert_false(tty_has_written(visitor, getenv("HOME")));
    tty_close(visitor);
}

static inline void club_quit(Tty *visitor)
{
    tty_send(visitor, "\003");
    assert_int_equal(tty_wait_exit(visitor), 0);
    assert_false(tty_has_written(visitor, getenv("HOME")));
    tty_close(visitor);
}

/* Whether a shell's command succeeds in $HOME. It suits tty_wait_until. */
static inline bool club_holds(Tty *unused, const void *command)
{
    (void)unused;
    char line[1000];
    snprintf(line, sizeof line, "cd && %s", (const char *)command);
    return system(line) == 0; // NOLINT(cert-env33-c): the tests' own words
}
