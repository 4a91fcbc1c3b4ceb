#include "tests/club/depot.h"

static void start(Club *club)
{
    tty_do(club->ash, "S", "? help");
    tty_wait_for(club->bo, "? help");
}

static void a_player_follows_his_route_and_waits_for_a_teammates_go_code(void **state)
{
    (void)state;
    Club club = club_open(DEPOT);
    club_lay_steps(&club, TO_THE_VAULT_DOOR " no", "4 clear vault");
    start(&club);
    tty_wait_for(club.bo, "1/4 stack at the vault");
    tty_wait_for(club.bo, "4r");
    assert_true(tty_shows(club.bo, "•"));
    assert_false(tty_shows(club.ash, "1/4"));
    assert_false(tty_shows(club.ash, "alpha"));

    tty_do(club.bo, "q", "2/4 await alpha");
    playing_wait_row(club.ash, "Bo  ", "on alpha");
    tty_wait_for(club.ash, "n alpha, go!");
    tty_send(club.ash, "n");
    tty_wait_for(club.bo, "3/4 open the vault");
    tty_wait_gone(club.ash, "n alpha, go!");

    tty_wait_for(club.bo, "Space open");
    tty_do(club.bo, " ", "4/4 clear the vault");
    tty_wait_for(club.bo, "Space go in");
    tty_send(club.bo, " ");
    tty_wait_gone(club.bo, "4/4");
    club_close(&club);
}

static void the_go_key_gives_the_code_of_the_players_own_step(void **state)
{
    (void)state;
    Club club = club_open(DEPOT);
    club_lay_steps(&club, "N", "signal alpha");
    club_lay_steps(&club, "N", "signal bravo");
    start(&club);
    tty_wait_for(club.bo, "1/1 give bravo: n");
    tty_send(club.bo, "n");
    tty_wait_for(club.ash, "Bo: \"bravo, go!\"");
    tty_wait_gone(club.bo, "1/1");
    club_close(&club);
}

static void a_player_who_goes_in_without_his_code_has_passed_that_step(void **state)
{
    (void)state;
    Club club = club_open(DEPOT);
    club_lay_steps(&club, TO_THE_VAULT_DOOR " no", "4 clear vault");
    start(&club);
    tty_do(club.bo, "q", "Space open");
    tty_do(club.bo, " ", "4/4 clear the vault");
    club_close(&club);
}

static void a_ping_bears_its_owners_name_and_names_what_it_is_on(void **state)
{
    (void)state;
    Club club = club_open(DEPOT);
    start(&club);
    tty_do(club.ash, "i" TO_THE_VAULT_DOOR "i", "You mark the vault door.");
    tty_wait_for(club.bo, "Ash marks the vault door.");
    /* The name keeps off the room's, which is to the right. */
    tty_wait_for(club.bo, "Ash◆◆");
    assert_true(tty_shows(club.bo, "Vault"));
    tty_send(club.ash, "i" TO_THE_VAULT_DOOR RIGHT RIGHT "i");
    tty_wait_for(club.bo, "Ash marks the vault.");
    club_close(&club);
}

static void ready_is_a_tick_beside_the_name(void **state)
{
    (void)state;
    Club club = club_open(DEPOT);
    start(&club);
    assert_false(tty_shows(club.ash, "Bo ✓"));
    tty_send(club.bo, "\033OQ");
    tty_wait_for(club.ash, "Bo ✓");
    club_close(&club);
}

static void each_player_is_offered_only_the_bots_that_he_commands(void **state)
{
    (void)state;
    Club club = club_open(DEPOT);
    tty_do(club.ash, "s", "1 bot");
    tty_do(club.ash, "s", "2 bots");
    start(&club);
    tty_wait_for(club.ash, "Red: Bo");
    tty_wait_for(club.bo, "Blue: Ash");
    tty_do(club.ash, "o", "Red obeys Bo");
    tty_wait_for(club.ash, "Your bots");
    tty_do(club.ash, "r", "Blue team");
    tty_do(club.ash, "r", "Your bots");
    club_close(&club);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_player_follows_his_route_and_waits_for_a_teammates_go_code,
                               move_to_new_home),
        cmocka_unit_test_setup(the_go_key_gives_the_code_of_the_players_own_step, move_to_new_home),
        cmocka_unit_test_setup(a_player_who_goes_in_without_his_code_has_passed_that_step,
                               move_to_new_home),
        cmocka_unit_test_setup(a_ping_bears_its_owners_name_and_names_what_it_is_on,
                               move_to_new_home),
        cmocka_unit_test_setup(ready_is_a_tick_beside_the_name, move_to_new_home),
        cmocka_unit_test_setup(each_player_is_offered_only_the_bots_that_he_commands,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
