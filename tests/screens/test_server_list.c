#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

#include <cmocka.h>

#include "tests/support/terminal.h"

/* The search broadcasts, so the program runs itself again in a network of its own. */
#define IN_OWN_NETWORK                                                                        \
    "ip link set lo up && ip link add near type veth peer name far && ip link set far up && " \
    "ip address add 10.9.0.1/24 broadcast + dev near && ip link set near up"

/* Hanging up on him could end him before his server, which would then still hold the port. */
static void close_host(Tty *host)
{
    kill(tty_pid(host), SIGTERM);
    tty_wait_exit(host);
    tty_close(host);
}

static void a_game_appears_in_the_list_as_it_starts_and_one_key_joins_it(void **state)
{
    if (!*state)
        skip();
    Tty *guest = TTY_RUN("join", "--name", "Bo");
    tty_wait_for(guest, "Looking for games");
    Tty *host = TTY_RUN("host", "bank", "--name", "Ash");
    tty_wait_for(guest, "Ash's game");
    tty_wait_for(guest, "1 of 8");
    assert_true(tty_shows(guest, " ms"));
    tty_do(guest, ENTER, "Ash ★");
    tty_wait_for(host, "○ Bo");
    tty_close(guest);
    close_host(host);
}

static void a_refusal_and_the_end_of_a_game_lead_back_to_the_list(void **state)
{
    if (!*state)
        skip();
    Tty *guest = TTY_RUN("join", "--name", "Bo");
    Tty *host = tty_start((TtyOptions){.arguments = {"host", "bank", "--name", "Ash"},
                                       .environment = {"BREACH_PASSWORD=sesame"}});
    tty_wait_for(guest, "Ash's game");
    tty_do(guest, "v", "needs a password");
    tty_do(guest, ESCAPE, "Cannot join");
    tty_send(guest, ESCAPE);
    tty_wait_gone(guest, "Cannot join");
    tty_wait_for(guest, "Ash's game");
    tty_do(guest, ENTER, "needs a password");
    tty_do(guest, "sesame" ENTER, "○ Bo");

    tty_wait_for(host, "○ Bo");
    tty_do(host, "\003", "1 other is playing");
    tty_send(host, "y");
    tty_wait_for(guest, "The game is over");
    tty_do(guest, "fff" ESCAPE "p", "The Station");
    tty_close(guest);
    tty_close(host);
}

int main(int count, char **arguments)
{
    bool inside = count > 1;
    // NOLINTNEXTLINE(cert-env33-c): a fixed command
    if (!inside && system("unshare -rn sh -c '" IN_OWN_NETWORK "' 2>/dev/null") == 0)
        execlp("unshare", "unshare", "-rn", "sh", "-c", IN_OWN_NETWORK " && exec \"$0\" inside",
               arguments[0], (char *)NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(a_game_appears_in_the_list_as_it_starts_and_one_key_joins_it,
                                  inside ? &inside : NULL),
        cmocka_unit_test_prestate(a_refusal_and_the_end_of_a_game_lead_back_to_the_list,
                                  inside ? &inside : NULL),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
