/* The stairs, as a client shows them while its server says nothing. */
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "game/base/paths.h"
#include "tests/support/playing.h"

#define TWO_FLOORS                       \
    "[layout]\n"                         \
    "##########  ####################\n" \
    "#..a...@U#  #V.......b.......#S#\n" \
    "##########  ####################\n" \
    "[stairs up]\nat = U, V\n[room cellar]\nat = a\n[room attic]\nat = b\n" DEAF_GUARD

static int start_server(void **state)
{
    char program[PATH_SIZE];
    const char *build = getenv("BREACH_BUILD");
    path_join(program, build ? build : "build", "breach-server");
    *state = tty_start((TtyOptions){.program = program,
                                    .arguments = {"--map", home_file("map.ini", TWO_FLOORS),
                                                  "--bind", "127.0.0.1", "--port", "0"}});
    return 0;
}

/* Also after a failure, since a stopped process would not end by itself. */
static int end_server(void **state)
{
    kill(tty_pid(*state), SIGCONT);
    tty_close(*state);
    return 0;
}

static void a_climb_and_the_step_after_it_show_before_the_server_answers(void **state)
{
    char address[32];
    Tty *server = *state;
    tty_wait_for_address(server, address, sizeof address);
    Tty *tty = TTY_RUN("join", address, "--name", "Ash");
    tty_wait_for(tty, "○ Ash");
    tty_do(tty, ENTER, "Space take the stairs");

    kill(tty_pid(server), SIGSTOP);
    tty_do(tty, " ", "Attic");
    tty_do(tty, RIGHT, "██≡≡@→");
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            a_climb_and_the_step_after_it_show_before_the_server_answers, start_server, end_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
