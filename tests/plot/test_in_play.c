/* A plot as players meet it: on the screen, over a LAN, and after a rewind. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tests/support/homes.h"
#include "tests/support/terminal.h"

#define END "\033[F"

static const char *vault_map(void)
{
    return home_file("vault.ini", "[layout]\n"
                                  "#############\n"
                                  "#.K..#......#\n"
                                  "#@@.@D....S.#\n"
                                  "#############\n"
                                  "[door vault]\nat = D\nkey = card\n"
                                  "[object card]\nkind = key\ntitle = Red card\nat = K\n"
                                  "[suspect boss]\nat = S\nfacing = east\nhears = nothing\n"
                                  "[objective clear]\n"
                                  "[objective out]\nkind = reach\ntarget = S\nhidden = yes\n"
                                  "title = Find the way out\n"
                                  "[when alarm]\non = taken card\nafter = 10m\n"
                                  "countdown = Shutters fall\ndo = say \"Control: hurry.\"\n"
                                  "[when opened]\non = unlocked vault\ndo = reveal out\n"
                                  "do = delay alarm -10m\n");
}

static void take_the_card(Tty *tty)
{
    tty_wait_for(tty, "take the key");
    assert_false(tty_shows(tty, "Shutters fall") || tty_shows(tty, "Find the way out"));
    tty_do(tty, " ", "You take Red card.");
    tty_wait_for(tty, "Shutters fall");
}

static void unlock_the_vault(Tty *tty)
{
    tty_do(tty, "q", "use Red card");
    tty_do(tty, " ", "○ Find the way out");
    tty_wait_for(tty, "Control: hurry.");
    tty_wait_gone(tty, "Shutters fall");
}

static void space_takes_a_key_and_uses_it_and_the_plot_goes_on_after_a_rewind(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", vault_map(), "--no-briefing");
    take_the_card(tty);
    tty_wait_for(tty, "9:57 Shutters fall");
    tty_do(tty, ESCAPE, "Carry on");
    tty_do(tty, "g", "v replay");
    tty_do(tty, "v", "Replay");
    tty_do(tty, END, "Shutters fall");
    tty_do(tty, "g", "? help");
    tty_wait_for(tty, "Red card");
    unlock_the_vault(tty);
    tty_close(tty);
}

static void a_friend_on_the_lan_sees_the_same_plot_and_has_the_same_key(void **state)
{
    (void)state;
    char address[64];
    Tty *host = TTY_RUN("host", vault_map(), "--bind", "127.0.0.1", "--port", "0", "--name", "Ash");
    tty_wait_for_address(host, address, sizeof address);
    Tty *friend = TTY_RUN("join", address, "--name", "Bo");
    tty_wait_for(host, "Bo");
    tty_wait_for(friend, "Ash");
    tty_send(friend, ENTER);
    tty_wait_for(host, "ready");
    tty_send(host, ENTER);
    take_the_card(host);
    tty_wait_for(friend, "Shutters fall");
    unlock_the_vault(friend);
    tty_wait_for(host, "○ Find the way out");
    tty_close(friend);
    tty_close(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(space_takes_a_key_and_uses_it_and_the_plot_goes_on_after_a_rewind),
        cmocka_unit_test(a_friend_on_the_lan_sees_the_same_plot_and_has_the_same_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
