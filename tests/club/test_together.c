/* Real clients in terminals, between the missions of an evening. */
#include <glob.h>
#include <string.h>

#include "tests/club/depot.h"
#include "tests/support/authoring.h"

static void play_and_give_up(Club *club, const char *until)
{
    tty_do(club->ash, "S", "? help");
    tty_wait_for(club->bo, until);
    tty_do(club->ash, ESCAPE "g", "v show the replay");
    tty_wait_for(club->bo, "v replay");
}

static bool has_name_on_the_map(Tty *tty, const void *name)
{
    enum { MAP_COLUMNS = 54, MAP_ROWS = 16 };
    const char *row = tty_screen(tty);
    for (int y = 0; y < MAP_ROWS; y++, row = strchr(row, '\n') + 1) {
        const char *found = strstr(row, name);
        int column = 0;
        for (const char *at = row; found && at < found && *at != '\n'; at++)
            column += (*at & 0xc0) != 0x80;
        if (found && found < strchr(row, '\n') && column < MAP_COLUMNS)
            return true;
    }
    return false;
}

static void two_players_lay_one_plan_and_each_is_shown_his_steps(void **state)
{
    (void)state;
    Club club = club_open(DEPOT);
    tty_do(club.ash, "p", "Lead Ash");
    assert_false(has_name_on_the_map(club.ash, "Bo"));
    tty_do(club.bo, "p" DOWN, "Red team Bo");
    tty_wait_until(club.ash, has_name_on_the_map, "Bo", "Bo's cursor");
    tty_send(club.bo, RIGHT RIGHT RIGHT " n");
    tty_wait_for(club.ash, "2 await");
    tty_do(club.bo, "?", "feed gas under it");
    tty_do(club.bo, ESCAPE, "Red team Bo");
    tty_send(club.ash, RIGHT RIGHT RIGHT RIGHT RIGHT " N");
    tty_wait_for(club.bo, "2 signal");
    tty_send(club.ash, "!tyou take the left" ENTER);
    tty_wait_for(club.bo, "Ash marks");
    tty_wait_for(club.bo, "<Ash> you take the left");

    tty_do(club.ash, ESCAPE, "4 steps");
    tty_wait_for(club.ash, "planning red");
    tty_send(club.ash, ENTER);
    tty_wait_for(club.bo, "Everyone is ready but Bo.");
    tty_do(club.bo, ESCAPE, "4 steps");
    tty_send(club.bo, ENTER);
    tty_wait_for(club.bo, "1/2");
    tty_wait_for(club.ash, "1/2");
    club_close(&club);
}

static void
the_leader_drives_one_replay_which_anyone_may_leave_and_none_is_thrown_out_of(void **state)
{
    (void)state;
    Club club = club_open(DEPOT);
    play_and_give_up(&club, "0:02");
    tty_do(club.ash, "v", "shown by you");
    tty_wait_for(club.bo, "shown by Ash");
    tty_send(club.ash, "[[[......");
    tty_wait_for(club.bo, "0:00.2 /");
    tty_send(club.ash, "v" UP);
    tty_wait_for(club.bo, "team's view, paused at 200%");
    tty_send(club.ash, ENTER RIGHT RIGHT RIGHT ENTER "tsee?" ENTER ESCAPE);
    tty_wait_for(club.bo, "Ash marks");
    tty_wait_for(club.bo, "<Ash> see?");

    tty_do(club.bo, "...", "0:00.3 /");
    assert_true(tty_shows(club.bo, "of your own"));
    tty_do(club.ash, "......", "0:00.4 /");
    tty_do(club.bo, "f", "0:00.4 /");

    tty_do(club.ash, ESCAPE, "r try again");
    tty_wait_for(club.bo, "of your own");
    tty_send(club.ash, "r");
    tty_wait_for(club.bo, "The room moves on in");
    assert_true(tty_shows(club.bo, "inspect a mind"));
    tty_wait_for(club.bo, "? help");
    club_close(&club);
}

static void the_table_has_each_officers_line_and_can_be_exported(void **state)
{
    (void)state;
    Club club = club_open(DEPOT);
    play_and_give_up(&club, "? help");
    tty_wait_for(club.bo, "You: arrests 0");
    tty_do(club.bo, "T", "The evening");
    assert_true(tty_shows(club.bo, "This mission") && tty_shows(club.bo, "2 Bo"));
    tty_do(club.bo, "x", "Results saved");

    glob_t found;
    Writer csv = {0};
    Failure why;
    assert_int_equal(glob(home_data_path("results/*.csv"), 0, NULL, &found), 0);
    assert_true(file_read(found.gl_pathv[0], 4096, &csv, &why));
    write_u8(&csv, '\0');
    assert_contains((const char *)csv.data, "\r\n\"Ash\",\"main\",\"depot\",");
    assert_contains((const char *)csv.data, "\r\n\"Bo\",\"main\",\"depot\",");
    writer_free(&csv);
    globfree(&found);
    club_close(&club);
}

static void a_guest_proposes_a_map_and_the_votes_carry_it(void **state)
{
    (void)state;
    Club club = club_open(DEPOT);
    tty_do(club.bo, "m\t", "vote for it");
    tty_send(club.bo, ENTER);
    tty_wait_for(club.ash, "Bo proposes");
    tty_wait_for(club.ash, "1 for ");
    tty_do(club.ash, "m\t", "1 vote ");
    tty_send(club.ash, "v");
    tty_wait_gone(club.bo, "Depot");
    tty_wait_gone(club.bo, "Bo proposes");
    club_close(&club);
}

static void a_new_joiner_is_asked_his_name_once(void **state)
{
    (void)state;
    Club club = club_open(DEPOT);
    assert_int_equal(move_to_new_home(NULL), 0);
    Tty *cy = TTY_RUN("join", club.address);
    tty_wait_for(cy, "Your name");
    tty_do(cy, "Cy" ENTER, "○ Cy");
    tty_send(cy, ESCAPE "q");
    tty_wait_for(club.ash, "Cy left");
    tty_close(cy);
    cy = TTY_RUN("join", club.address);
    tty_wait_for(cy, "○ Cy");
    tty_close(cy);
    club_close(&club);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(two_players_lay_one_plan_and_each_is_shown_his_steps,
                               move_to_new_home),
        cmocka_unit_test_setup(
            the_leader_drives_one_replay_which_anyone_may_leave_and_none_is_thrown_out_of,
            move_to_new_home),
        cmocka_unit_test_setup(the_table_has_each_officers_line_and_can_be_exported,
                               move_to_new_home),
        cmocka_unit_test_setup(a_guest_proposes_a_map_and_the_votes_carry_it, move_to_new_home),
        cmocka_unit_test_setup(a_new_joiner_is_asked_his_name_once, move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
