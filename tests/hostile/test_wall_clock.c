/* ENet keeps time by the wall clock, which a time server or a woken laptop can move. */
#include <glob.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include <cmocka.h>
#include <enet/enet.h>

#include "game/base/paths.h"
#include "game/base/text.h"
#include "tests/hostile/dash.h"

enum { HOUR_S = 3600, DAY_S = 24 * HOUR_S, YEAR_S = 365 * DAY_S };

/* ENet counts milliseconds in 32 bits, and takes a day or more for the past. */
static const int SHIFTS_S[] = {-10, HOUR_S, 30 * DAY_S, -YEAR_S};

static void shift_clock(int seconds)
{
    char target[16], link[PATH_SIZE], draft[PATH_SIZE];
    text_format(target, sizeof target, "%d", seconds);
    path_join(link, getenv("HOME"), "shift");
    path_join(draft, getenv("HOME"), "shift.new");
    assert_int_equal(symlink(target, draft), 0);
    assert_int_equal(rename(draft, link), 0);
}

static Tty *start_shifted(TtyOptions options)
{
    char preload[PATH_SIZE], link[PATH_SIZE];
    text_format(preload, sizeof preload, "LD_PRELOAD=%s/tests/hostile/shifted_clock.so",
                getenv("BREACH_BUILD"));
    text_format(link, sizeof link, "CLOCK_SHIFT=%s/shift", getenv("HOME"));
    options.environment[0] = preload;
    options.environment[1] = link;
    return tty_start(options);
}

/* The line is sent by the very first thing that the speaker does after the jump. */
static void say_across_jump(Tty *speaker, Tty *hearer, int number)
{
    char words[32];
    text_format(words, sizeof words, "tline %d", number);
    tty_send(speaker, words);
    tty_wait_for(speaker, words + 1);
    shift_clock(SHIFTS_S[number]);
    tty_send(speaker, ENTER);
    text_format(words, sizeof words, "> line %d", number);
    tty_wait_for(hearer, words);
    tty_wait_for(speaker, words);
    /* Had he been dropped, he would have come back by now, and the other been told. */
    text_format(words, sizeof words, "tover %d", number);
    tty_send(speaker, words);
    tty_send(speaker, ENTER);
    tty_wait_for(hearer, words + 1);
    assert_false(tty_shows(hearer, "is back"));
}

static void jumps_either_way_drop_nobody(void **state)
{
    (void)state;
    char address[32];
    shift_clock(0);
    Tty *host = start_shifted((TtyOptions){
        .arguments = {"host", "--bind", "127.0.0.1", "--port", "0", "--name", "Ash", dash_map()},
        .height = 40});
    tty_wait_for_address(host, address, sizeof address);
    Tty *guest =
        start_shifted((TtyOptions){.arguments = {"join", address, "--watch"}, .height = 40});
    tty_wait_for(guest, "The Dash");
    tty_do(host, ENTER, "? help");
    tty_wait_for(guest, "? help");
    for (int i = 0; i < COUNT_OF(SHIFTS_S); i++)
        say_across_jump(i % 2 ? host : guest, i % 2 ? guest : host, i);
    dash_win(host);
    tty_wait_gone(guest, "? help");
    tty_close(guest);
    tty_close(host);
}

static void a_jump_leaves_the_mission_clock_alone_and_dates_the_recording(void **state)
{
    (void)state;
    enum { TO_THE_1990S_S = 800000000 };
    char pattern[PATH_SIZE];
    glob_t found;
    shift_clock(-HOUR_S);
    Tty *tty = start_shifted((TtyOptions){.arguments = {"play", dash_map(), "--no-briefing"}});
    tty_wait_for(tty, "? help");
    shift_clock(0);
    tty_wait_for(tty, "0:02");
    shift_clock((int)(TO_THE_1990S_S - time(NULL)));
    dash_win(tty);
    dash_again(tty);
    tty_close(tty);

    /* This also shows that the game did see the shifted clock. */
    path_join(pattern, getenv("HOME"), ".local/share/breach/recordings/1995*");
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    globfree(&found);
}

enum { OWN_TIME_MS = 12345 };

enet_uint32 enet_time_get(void)
{
    return OWN_TIME_MS;
}

/* Not one that is linked with -Bsymbolic, nor under macOS. */
static bool enet_takes_a_programs_clock(void)
{
    ENetHost *host = enet_host_create(NULL, 1, 1, 0, 0);
    enet_host_flush(host);
    bool taken = host->serviceTime == OWN_TIME_MS;
    enet_host_destroy(host);
    return taken;
}

static void a_jump_between_any_two_readings_drops_nobody(void **state)
{
    (void)state;
    if (!enet_takes_a_programs_clock())
        skip();
    Tty *tty = start_shifted((TtyOptions){.arguments = {"play", dash_map(), "--no-briefing"},
                                          .environment[2] = "CLOCK_LEAPS=1"});
    tty_wait_for(tty, "? help");
    dash_win(tty);
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jumps_either_way_drop_nobody),
        cmocka_unit_test(a_jump_leaves_the_mission_clock_alone_and_dates_the_recording),
        cmocka_unit_test(a_jump_between_any_two_readings_drops_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
