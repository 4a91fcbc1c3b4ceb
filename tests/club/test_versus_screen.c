#include "tests/club/depot.h"

/* The police start in the yard, and the alley is the other way out. */
#define BACK_DOOR                                                                 \
    "[map]\nname = Depot\nbots = 0\n[layout]\n"                                   \
    "###########################\n"                                               \
    "#...y...#..v..#H.o..#..a..#\n"                                               \
    "#@......+.....+...S.+....@#\n"                                               \
    "#.......#.....#.....#.....#\n"                                               \
    "###########################\n"                                               \
    "[room yard]\nat = y\noutdoors = yes\n[room alley]\nat = a\noutdoors = yes\n" \
    "[room vault]\nat = v\n[room office]\nat = o\n"                               \
    "[versus]\ngetaway = 0\n[hostage clerk]\nat = H\n" DEAF_GUARD

#define INTO_THE_VAULT LEFT LEFT LEFT LEFT LEFT LEFT LEFT

/* Ash is the police, and Bo places the crew. */
static Club begin_placing(const char *map)
{
    Club club = club_open(map);
    tty_send(club.ash, "v");
    tty_wait_for(club.bo, "as the crew");
    /* The entrance is drawn by lot. The news comes after it, at the foot of the screen. */
    tty_wait_for(club.ash, "sides swap each round");
    if (tty_shows(club.ash, "2 of 2"))
        tty_do(club.ash, "e", "1 of 2");
    tty_do(club.ash, "S", "The crew is taking its places: ");
    tty_wait_for(club.bo, "Place your men and traps: ");
    tty_wait_for(club.bo, "e more"); /* the foot of that frame, which may be read later */
    return club;
}

static void take_over_guard(Club *club)
{
    tty_do(club->bo, ENTER, "Enter take over");
    tty_do(club->bo, ENTER, "o command the crew");
}

static void
a_round_is_placed_ordered_driven_and_ended_by_a_getaway_and_then_sides_swap(void **state)
{
    (void)state;
    Club club = begin_placing(BACK_DOOR);
    tty_do(club.ash, RIGHT, "Wait: the crew is taking its places.");
    assert_true(tty_shows(club.bo, "q trap a door"));
    tty_do(club.bo, INTO_THE_VAULT, "Vault:  Space place him");
    tty_do(club.bo, " ", "Guard:  Arrows where to");
    tty_do(club.bo, LEFT LEFT LEFT, "Space set a trap");
    tty_do(club.bo, " ", "Traps to set 1");
    tty_do(club.bo, " ", "Traps to set 2");
    tty_do(club.bo, " ", "Trapped door:");
    tty_do(club.bo, LEFT LEFT " ", "The crew starts indoors.");

    tty_do(club.bo, ENTER, "Held 0:0");
    tty_wait_gone(club.ash, "The crew is taking its places: ");
    assert_false(tty_shows(club.ash, "Guard"));
    assert_false(tty_shows(club.ash, "Trapped"));
    assert_false(tty_shows(club.bo, "Secure suspects"));
    tty_do(club.bo, "\t" RIGHT RIGHT, "Space send him");
    tty_send(club.bo, " ");
    playing_wait_row(club.bo, "Guard ", "holding");

    tty_do(club.bo, ENTER, "Door:  Space open  e more  o command the crew");
    tty_do(club.bo, "e", "barricade");
    assert_false(tty_shows(club.bo, "may roll"));
    tty_do(club.bo, "2", "Locked door:  Space unlock");
    tty_do(club.bo, " ", "Space open");
    tty_do(club.bo, " ", "Space close");
    tty_send(club.bo, RIGHT);
    tty_wait_gone(club.bo, "Open door:");
    tty_do(club.bo, "e", "get away");
    playing_click_on(club.bo, "get away");
    tty_wait_until(club.bo, tty_has_written, "THE CREW GOT AWAY", "the crew's banner");
    tty_wait_for(club.bo, "1 of 1 away");
    assert_true(tty_shows(club.bo, "Your crew") && !tty_shows(club.bo, "MISSION"));
    tty_do(club.bo, "r", "not ready");
    tty_wait_for(club.ash, "r swap sides");
    tty_do(club.ash, "r", "as the crew");
    tty_wait_for(club.bo, "as police");
    club_close(&club);
}

static void a_crew_with_no_man_left_is_told_why_the_round_goes_on(void **state)
{
    (void)state;
    Club club = begin_placing(BACK_DOOR "[objective go]\nkind = reach\ntarget = 3,3\n"
                                        "[when gone]\non = start\nafter = 1s\ndo = leave guard\n");
    tty_do(club.bo, ENTER, "You have no man left.");
    tty_do(club.ash, RIGHT, "MISSION COMPLETE");
    tty_wait_for(club.bo, "THE CREW LOST  The police met their objectives.");
    club_close(&club);
}

static void the_crew_is_told_to_get_away_without_being_driven(void **state)
{
    (void)state;
    Club club = begin_placing(BACK_DOOR);
    tty_do(club.bo, ENTER, "e orders");
    tty_do(club.bo, "re", "tell all to get away");
    tty_send(club.bo, "x");
    tty_wait_for(club.bo, "1 of 1 away");
    club_close(&club);
}

static void chat_and_pings_stay_on_their_side_unless_meant_for_both(void **state)
{
    (void)state;
    Club club = begin_placing(BACK_DOOR);
    tty_do(club.bo, INTO_THE_VAULT "i", "You mark the vault.");
    tty_do(club.bo, "t", "! first, for both sides");
    tty_do(club.bo, "secret", "To your side: secret");
    tty_do(club.bo, ENTER "t!good luck", "To both: !good luck");
    tty_send(club.bo, ENTER);
    tty_wait_for(club.ash, "good luck");
    assert_false(tty_shows(club.ash, "secret"));
    assert_false(tty_shows(club.ash, "marks"));
    club_close(&club);
}

static void a_driver_has_the_crews_keys_and_a_way_back_to_commanding(void **state)
{
    (void)state;
    Club club = begin_placing(BACK_DOOR);
    take_over_guard(&club);
    tty_do(club.bo, "q" UP, "@↑ Guard");
    tty_do(club.bo, "g", "That key is the police's.");
    tty_do(club.bo, "f", "No officer is in sight.");
    tty_do(club.bo, "?", "His nerve");
    tty_do(club.bo, ESCAPE "o", "Enter take over");
    tty_do(club.bo, ENTER, "o command the crew");
    tty_send(club.bo, "e");
    playing_click_on(club.bo, "give up");
    tty_wait_for(club.bo, "Guard has given up: out of your hands");
    tty_wait_for(club.bo, "e orders");
    club_close(&club);
}

/* Ash goes from door to door, which are as far apart as the first is from his start. */
static void come_into_sight(Club *club)
{
    tty_do(club->bo, "q" LEFT, "@← Guard");
    tty_do(club->ash, ENTER TO_THE_VAULT_DOOR ENTER, "Door:  Space open");
    tty_do(club->ash, " ", "Space go in");
    tty_do(club->ash, ENTER TO_THE_VAULT_DOOR ENTER, "Door:  Space open");
    tty_send(club->ash, " ");
}

static void a_driver_fires_at_an_officer_whom_his_man_sees_with_no_warning(void **state)
{
    (void)state;
    Club club = begin_placing(BACK_DOOR);
    take_over_guard(&club);
    assert_false(tty_shows(club.bo, "Ash"));
    come_into_sight(&club);
    tty_wait_for(club.bo, "Ash:  f fire");
    assert_false(tty_shows(club.bo, "hold fire"));
    assert_true(tty_shows(club.bo, "12/36"));
    tty_do(club.bo, "f", "11/36");
    club_close(&club);
}

static void a_passed_roll_takes_the_man_from_his_driver_who_is_told_why(void **state)
{
    (void)state;
    Club club = begin_placing(BACK_DOOR "hostages = clerk\nhostage_shoot_chance = 100\n");
    take_over_guard(&club);
    come_into_sight(&club);
    tty_wait_for(club.bo, "Guard passed the hostage roll: out of your hands");
    club_close(&club);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(
            a_round_is_placed_ordered_driven_and_ended_by_a_getaway_and_then_sides_swap,
            move_to_new_home),
        cmocka_unit_test_setup(a_crew_with_no_man_left_is_told_why_the_round_goes_on,
                               move_to_new_home),
        cmocka_unit_test_setup(the_crew_is_told_to_get_away_without_being_driven, move_to_new_home),
        cmocka_unit_test_setup(chat_and_pings_stay_on_their_side_unless_meant_for_both,
                               move_to_new_home),
        cmocka_unit_test_setup(a_driver_has_the_crews_keys_and_a_way_back_to_commanding,
                               move_to_new_home),
        cmocka_unit_test_setup(a_driver_fires_at_an_officer_whom_his_man_sees_with_no_warning,
                               move_to_new_home),
        cmocka_unit_test_setup(a_passed_roll_takes_the_man_from_his_driver_who_is_told_why,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
