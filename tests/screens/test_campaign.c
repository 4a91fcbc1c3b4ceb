/* A campaign, played by keys in the real client. */
#include "game/content/folder.h"
#include "tests/campaign/heist.h"
#include "tests/support/terminal.h"

static Tty *play_heist(const char *flag)
{
    char folder[PATH_SIZE];
    path_folder(heist_write(HEIST_CAMPAIGN), folder);
    Tty *tty = TTY_RUN("play", folder, flag);
    tty_wait_for(tty, "A campaign by Bo");
    return tty;
}

/* From the campaign's screen to a debrief that shows that. */
static void play_chapter(Tty *tty, const char *briefing_keys, const char *outcome)
{
    tty_do(tty, ENTER, "Enter start");
    tty_send(tty, briefing_keys);
    tty_do(tty, ENTER, "r try again");
    tty_wait_for(tty, outcome);
}

static void both_branches_are_played_to_their_endings_across_a_restart(void **state)
{
    (void)state;
    Tty *tty = play_heist(NULL);
    tty_wait_for(tty, "In by the roof.");
    assert_true(tty_shows(tty, "It begins."));
    assert_false(tty_shows(tty, "The Chase") || tty_shows(tty, "The Trial"));
    play_chapter(tty, "d", "n what comes next");
    tty_do(tty, "n", "He ran.");
    tty_close(tty);

    tty = play_heist(NULL);
    tty_wait_for(tty, "✓ The Raid");
    assert_false(tty_shows(tty, "The Trial"));
    play_chapter(tty, "", "The dock is empty.");
    tty_do(tty, "n", "He is still out there.");

    tty_do(tty, "R", "Start again?");
    tty_do(tty, "y", "○ The Raid");
    play_chapter(tty, "", "Raided.");
    tty_do(tty, "n", "○ The Trial");
    assert_false(tty_shows(tty, "The Chase"));
    play_chapter(tty, "", "He is in the dock.");
    tty_do(tty, "n", "Justice is done.");
    tty_close(tty);
}

static void a_lost_chapter_stays_open(void **state)
{
    (void)state;
    Tty *tty = play_heist("--difficulty=recruit");
    play_chapter(tty, "", "Too slow.");
    tty_do(tty, "n", "○ The Raid");
    assert_false(tty_shows(tty, "The Chase"));
    tty_close(tty);
}

static void a_chapter_that_is_being_edited_is_only_practice(void **state)
{
    (void)state;
    Tty *tty = play_heist("--edit");
    tty_do(tty, ENTER, "practice: not recorded");
    tty_do(tty, "n", "○ The Raid");
    tty_close(tty);
}

static void dispatch_leads_to_the_shipped_campaign_and_the_menu_leads_back(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", "flat");
    tty_wait_for(tty, "m missions");
    tty_do(tty, "m", "Lessons 0/14");
    tty_do(tty, "\t\t", "the career");
    tty_do(tty, DOWN ENTER, "○ The Auction House");
    tty_do(tty, ENTER, "Enter start");
    tty_wait_for(tty, "Thieves hold the staff");
    tty_do(tty, ESCAPE "c", "○ The Auction House");
    tty_close(tty);
}

static void a_friend_plays_the_hosts_chapters_and_only_the_host_keeps_them(void **state)
{
    (void)state;
    char address[32];
    Tty *host = TTY_RUN("host", heist_write(HEIST_CAMPAIGN), "--bind", "127.0.0.1", "--port", "0",
                        "--difficulty=elite");
    tty_wait_for_address(host, address, sizeof address);
    assert_int_equal(move_to_new_home(NULL), 0);
    Tty *guest = TTY_RUN("join", address, "--name", "Cy");
    tty_wait_for(host, "Cy joined");
    tty_do(host, ENTER, "start now");
    tty_wait_for(guest, "In by the roof.");
    tty_do(host, "S", "n what comes next");
    tty_do(host, "n", "He ran.");
    tty_do(host, ENTER, "start now");
    tty_send(host, "S");
    tty_wait_for(guest, "The dock is empty.");
    assert_true(file_is_missing(home_data_path("campaigns")));
    tty_close(guest);
    tty_close(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(both_branches_are_played_to_their_endings_across_a_restart,
                               move_to_new_home),
        cmocka_unit_test_setup(a_lost_chapter_stays_open, move_to_new_home),
        cmocka_unit_test_setup(a_chapter_that_is_being_edited_is_only_practice, move_to_new_home),
        cmocka_unit_test_setup(dispatch_leads_to_the_shipped_campaign_and_the_menu_leads_back,
                               move_to_new_home),
        cmocka_unit_test_setup(a_friend_plays_the_hosts_chapters_and_only_the_host_keeps_them,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
