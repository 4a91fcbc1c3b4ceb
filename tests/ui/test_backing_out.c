/* Esc closes one thing at a time, and what cannot be undone is asked about. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tests/support/playing.h"

#define ROOM "[layout]\n#########\n#@@...#S#\n#########\n" DEAF_GUARD

static void escape_closes_the_inspector_before_it_opens_the_menu(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", home_file("map.ini", ROOM), "--edit");
    tty_wait_for(tty, "/ tools");
    tty_send(tty, "/i");
    tty_wait_gone(tty, "Quiet SMG");
    tty_do(tty, ESCAPE, "Quiet SMG");
    assert_false(tty_shows(tty, "Carry on"));
    tty_do(tty, ESCAPE, "Carry on");
    tty_close(tty);
}

static void escape_closes_the_inspector_before_it_leaves_a_replay(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("replay", "tests/release/1.0.0/orders.breach");
    tty_wait_for(tty, "i inspect a mind");
    tty_do(tty, " i", "i sidebar");
    tty_do(tty, ESCAPE, "i inspect a mind");
    tty_send(tty, ESCAPE);
    assert_int_equal(tty_wait_exit(tty), 0);
    tty_close(tty);
}

static void a_kick_and_a_change_of_leader_are_asked_about_by_name(void **state)
{
    (void)state;
    char address[32];
    Tty *host = TTY_RUN("host", home_file("map.ini", ROOM), "--bind", "127.0.0.1", "--port", "0",
                        "--name", "Ash");
    tty_wait_for_address(host, address, sizeof address);
    Tty *guest = TTY_RUN("join", address, "--name", "Bo");
    tty_wait_for(host, "○ Bo");
    tty_do(host, "o" DOWN "K", "Kick Bo?");
    tty_do(host, "nL", "Make Bo the leader?");
    tty_do(host, ESCAPE "c", "K kick");
    tty_wait_for(guest, "Enter ready");
    tty_do(guest, ENTER, "✓ Bo");

    tty_send(host, "Ky");
    tty_wait_exit(guest);
    assert_true(tty_shows(guest, "kicked"));
    tty_close(guest);
    tty_close(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(escape_closes_the_inspector_before_it_opens_the_menu),
        cmocka_unit_test(escape_closes_the_inspector_before_it_leaves_a_replay),
        cmocka_unit_test(a_kick_and_a_change_of_leader_are_asked_about_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
