/* A career, played by keys in the real client. */
#include <signal.h>

#include "game/content/folder.h"
#include "tests/campaign/watch.h"
#include "tests/support/terminal.h"

#define SLOW_RAID \
    "[map]\nname = The Raid\n[layout]\n########\n#@@@@#S#\n########\n[suspect guard]\nat = S\n"

static const char *watch_folder(void)
{
    static char folder[PATH_SIZE];
    path_folder(heist_write(WATCH_CAREER), folder);
    return folder;
}

static Tty *begin(Tty *tty, const char *terms)
{
    tty_wait_for(tty, "Each call is played once");
    tty_send(tty, terms);
    tty_do(tty, ENTER, "○ First Call");
    return tty;
}

static Tty *take_up(const char *folder, const char *summary)
{
    Tty *tty = TTY_RUN("play", folder);
    tty_wait_for(tty, summary);
    tty_do(tty, ENTER, "Going with you");
    return tty;
}

static void the_chosen_go_and_the_story_is_there_after_a_kill(void **state)
{
    (void)state;
    const char *folder = watch_folder();
    Tty *tty = begin(TTY_RUN("play", folder, "--difficulty=elite"), "");
    tty_do(tty, "s", "She bakes.");
    tty_do(tty, " ", "1 of 2 places taken");
    tty_do(tty, ESCAPE ENTER, "1 of 2 go");
    tty_do(tty, ENTER, "n what comes next");
    kill(tty_pid(tty), SIGKILL);
    tty_close(tty);

    tty = take_up(folder, "1 of 1 call won, 0 officers lost, with retries");
    tty_wait_for(tty, "One of them ran.");
    tty_wait_for(tty, "This will not wait until after Second Call.");
    tty_do(tty, "s", "Calls 0, arrests 0");
    tty_do(tty, DOWN, "Calls 1, arrests 0, stress 3.");
    tty_close(tty);
}

static void the_first_call_tells_how_to_lead_the_squad(void **state)
{
    (void)state;
    const char *folder = watch_folder();
    authoring_write("heist/raid.ini", SLOW_RAID);
    Tty *tty = begin(TTY_RUN("play", folder), "");
    tty_do(tty, ENTER, "Enter start");
    tty_do(tty, ENTER, "Your squad follows you in");
    tty_close(tty);
}

static void surveillance_reports_an_hour_at_a_time(void **state)
{
    (void)state;
    Tty *tty = begin(TTY_RUN("play", watch_folder()), "");
    tty_do(tty, "w", "Hours watched: 0. Left for sleep: 3.");
    tty_do(tty, ENTER, "Nobody has been seen working on a door.");
    tty_do(tty, ENTER ENTER, "Stands his ground");
    tty_wait_gone(tty, "watch for an hour");
    tty_close(tty);
}

static void a_lost_call_is_offered_again_only_with_retries(void **state)
{
    (void)state;
    Tty *tty = begin(TTY_RUN("play", watch_folder(), "--difficulty=recruit"), "");
    tty_do(tty, ENTER, "Enter start");
    tty_do(tty, ENTER, "r try again");
    tty_do(tty, "n", "Lost. Play it again, or take the next");
    tty_do(tty, "C", "0 of 1 call won");

    tty_do(tty, "2", "Each call is played once");
    tty_do(tty, DOWN ENTER, "Career 2, no retries");
    tty_do(tty, ENTER, "Enter start");
    tty_do(tty, ENTER, "n what comes next");
    tty_wait_for(tty, "Esc menu");
    assert_false(tty_shows(tty, "try again"));
    tty_do(tty, "n", "The papers are unkind.");
    tty_do(tty, UP, "Lost. The story has moved on.");
    tty_wait_gone(tty, "Enter play it");
    tty_close(tty);
}

static void with_no_retries_a_call_is_lost_by_giving_up_or_by_a_kill(void **state)
{
    (void)state;
    const char *folder = watch_folder();
    authoring_write("heist/raid.ini", SLOW_RAID);
    Tty *tty = begin(TTY_RUN("play", folder), DOWN);
    tty_do(tty, ENTER, "Enter start");
    tty_do(tty, ENTER, "Ann");
    kill(tty_pid(tty), SIGKILL);
    tty_close(tty);

    tty = take_up(folder, "0 of 1 call won");
    tty_do(tty, "s", "Calls 1, arrests 0");
    tty_do(tty, ESCAPE "CR", "Start again?");
    tty_send(tty, "y");
    begin(tty, DOWN);
    tty_do(tty, ENTER, "Enter start");
    tty_do(tty, ENTER, "Ann");
    tty_do(tty, ESCAPE, "Quit");
    assert_false(tty_shows(tty, "Restart the mission"));
    tty_do(tty, "q", "This career has no retries");
    tty_do(tty, "n" ESCAPE, "Give up, and see");
    tty_do(tty, "g", "Give up the call?");
    tty_do(tty, "y", "n what comes next");
    tty_close(tty);

    tty = take_up(folder, "0 of 1 call won");
    tty_do(tty, "s", "Calls 1, arrests 0");
    tty_close(tty);
}

static void turning_to_another_career_takes_the_room_off_the_call(void **state)
{
    (void)state;
    Tty *tty = begin(TTY_RUN("play", watch_folder()), "");
    tty_do(tty, ENTER, "Enter start");
    tty_do(tty, ESCAPE "c", "C careers");
    tty_do(tty, "C", "2  A new career");
    tty_do(tty, "2", "With retries");
    tty_do(tty, ENTER, "Career 2");
    tty_do(tty, ESCAPE, "The Station");
    tty_do(tty, ESCAPE "c", "Career 2");
    tty_do(tty, ENTER, "Enter start");
    tty_do(tty, "cCR", "Start again?");
    tty_do(tty, "y", "With retries");
    tty_do(tty, ESCAPE, "The Station");
    tty_close(tty);
}

static void a_friend_plays_the_hosts_career_beside_its_squad(void **state)
{
    (void)state;
    char address[32];
    const char *folder = watch_folder();
    authoring_write("heist/raid.ini", SLOW_RAID);
    Tty *host = begin(TTY_RUN("host", folder, "--bind", "127.0.0.1", "--port", "0"), "");
    tty_wait_for_address(host, address, sizeof address);
    Tty *guest = TTY_RUN("join", address, "--name", "Di");
    tty_wait_for(host, "Di joined");
    tty_do(host, ENTER, "S start now");
    tty_wait_for(guest, "2 of 2 go");
    tty_send(host, "S");
    tty_wait_for(guest, "Ann");
    tty_do(host, ESCAPE "g", "n career");
    tty_do(host, "n", "The papers are unkind.");
    tty_close(guest);
    tty_close(host);
}

static void the_squad_is_in_the_station_and_what_is_found_there_helps_it(void **state)
{
    (void)state;
    Tty *tty = begin(TTY_RUN("play", watch_folder()), "");
    tty_do(tty, ESCAPE, "Ann");
    tty_send(tty, ENTER);
    for (int i = 0; i < 11; i++)
        tty_send(tty, i < 5 ? LEFT DOWN : LEFT);
    tty_do(tty, ENTER, "For the whole squad: Good brew.");
    tty_do(tty, ESCAPE "cs", "Armour +5%");
    tty_close(tty);
}

static void the_command_opens_the_shipped_career(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("career", "--slot", "3");
    tty_wait_for(tty, "With retries");
    tty_do(tty, ENTER, "Career 3, with retries");
    tty_do(tty, ENTER, "4 of 7 go");
    tty_do(tty, "s", "Marisol Reyes");
    tty_close(tty);
}

static void a_newcomer_is_five_keys_from_the_first_call(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN(NULL);
    tty_wait_for(tty, "? help");
    tty_do(tty, ESCAPE "c", "With retries");
    tty_do(tty, ENTER, "○ Flat 4B");
    tty_do(tty, ENTER, "4 of 7 go");
    tty_do(tty, ENTER, "Rescue hostages");
    tty_wait_for(tty, "Okafor");
    tty_close(tty);
}

static void the_squad_goes_along_when_briefings_are_skipped(void **state)
{
    (void)state;
    const char *folder = watch_folder();
    authoring_write("heist/raid.ini", SLOW_RAID);
    Tty *tty = begin(TTY_RUN("play", folder, "--no-briefing"), "");
    tty_do(tty, ENTER, "o order");
    tty_wait_for(tty, "Ann");
    tty_close(tty);
}

#define AT_HOME(test) cmocka_unit_test_setup(test, move_to_new_home)

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(the_first_call_tells_how_to_lead_the_squad),
        AT_HOME(the_chosen_go_and_the_story_is_there_after_a_kill),
        AT_HOME(surveillance_reports_an_hour_at_a_time),
        AT_HOME(a_lost_call_is_offered_again_only_with_retries),
        AT_HOME(with_no_retries_a_call_is_lost_by_giving_up_or_by_a_kill),
        AT_HOME(turning_to_another_career_takes_the_room_off_the_call),
        AT_HOME(a_friend_plays_the_hosts_career_beside_its_squad),
        AT_HOME(the_squad_is_in_the_station_and_what_is_found_there_helps_it),
        AT_HOME(the_command_opens_the_shipped_career),
        AT_HOME(a_newcomer_is_five_keys_from_the_first_call),
        AT_HOME(the_squad_goes_along_when_briefings_are_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
