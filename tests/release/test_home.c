/* The real programs, in a home folder that 2.0.0 left. README.md tells how each file was made. */
#include <stdlib.h>

#include "game/base/text.h"
#include "net/lobby.h"
#include "tests/support/authoring.h"
#include "tests/support/homes.h"
#include "tests/support/terminal.h"

#define FOLDER "tests/release/2.0.0"

static void a_career_goes_on_from_where_it_stood(void **state)
{
    (void)state;
    home_copy_in(FOLDER "/career.1.progress", "campaigns/career.1.progress");
    Tty *tty = TTY_RUN("career", "--slot", "1");
    tty_wait_for(tty, "✓ Flat 4B");
    tty_wait_for(tty, "▸ ○ Harbour Savings");
    tty_do(tty, "w", "Hours watched: 1.");
    tty_close(tty);
}

static void a_hat_is_still_worn(void **state)
{
    (void)state;
    home_copy_in(FOLDER "/record", "record");
    home_copy_in(FOLDER "/hats.ini", "hats.ini");
    Tty *tty = tty_start((TtyOptions){0});
    tty_wait_for(tty, "in a bowler hat");
    tty_close(tty);
}

/* So neither the key's file, nor the name that a server gives that key, may change its meaning. */
static void a_server_still_knows_the_key_that_it_banned(void **state)
{
    (void)state;
    char program[PATH_SIZE], address[ADDRESS_SIZE];
    home_copy_in(FOLDER "/key", "keys-1/1");
    home_copy_in(FOLDER "/bans", "server/bans");
    path_join(program, getenv("BREACH_BUILD"), "breach-server");
    Tty *server = tty_start(
        (TtyOptions){.program = program, .arguments = {"--bind", "127.0.0.1", "--port", "0"}});
    tty_wait_for_address(server, address, sizeof address);
    Tty *player = TTY_RUN("join", address, "--name", "Bo");
    tty_wait_for(player, "banned");
    tty_close(player);
    tty_close(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_career_goes_on_from_where_it_stood, move_to_new_home),
        cmocka_unit_test_setup(a_hat_is_still_worn, move_to_new_home),
        cmocka_unit_test_setup(a_server_still_knows_the_key_that_it_banned, move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
