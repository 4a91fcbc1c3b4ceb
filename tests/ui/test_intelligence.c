/* What the screen tells of the suspects and their crew, and what it keeps back. */
#include <string.h>

#include "tests/support/homes.h"
#include "tests/support/playing.h"
#include "tests/support/props.h"

#define CORRIDOR "[layout]\n############\n#@...A...#B#\n############\n" STATUES STATUE("spare", "B")

static void the_crews_alert_shows_only_once_it_is_overheard(void **state)
{
    (void)state;
    Tty *tty = playing_start("[layout]\n########\n#@+...S#\n########\n"
                             "[suspect guard]\nat = S\nfacing = west\n",
                             0);
    tty_wait_for(tty, "Suspects: no alarm heard");
    tty_do(tty, " ", "Suspects: alarmed");
    tty_close(tty);
}

static void a_radio_shows_on_its_man_and_the_sidebar_says_when_it_is_taken(void **state)
{
    (void)state;
    Tty *tty = playing_start(CORRIDOR STATUE("guard", "A") "radio = yes\n", 0);
    tty_wait_for(tty, "Guard radio");
    assert_false(tty_shows(tty, "Listening"));
    tty_do(tty, "gg", "Space cuff Guard");
    tty_do(tty, " ", "Listening to their radio");
    tty_wait_gone(tty, "Guard radio");
    tty_close(tty);
}

static void a_taser_is_not_fired_unasked_at_a_vest(void **state)
{
    (void)state;
    Tty *tty = playing_start(
        "[map]\nkit = taser, pistol\n" CORRIDOR STATUE("guard", "A") "armour = vest\nradio = no\n",
        0);
    tty_wait_for(tty, "Guard vest");
    tty_do(tty, "c", "less-lethal only");
    tty_do(tty, "fff", "Guard's vest would stop it.  Enter do it anyway  v switch");
    assert_true(tty_shows(tty, "Taser 1/1"));
    tty_do(tty, ENTER, "Taser 0/1");
    tty_close(tty);
}

static void a_strangers_archetype_and_health_show_nowhere(void **state)
{
    (void)state;
    Tty *tty = playing_start("[map]\nkit = pistol\n" CORRIDOR STATUE("guard", "A"), 0);
    tty_wait_for(tty, "hold fire");
    tty_do(tty, ENTER "dddd", "Guard, ");
    tty_do(tty, ESCAPE "?", "The basics");
    tty_do(tty, ESCAPE, "hold fire");
    tty_do(tty, "l", "Up earlier");
    assert_false(tty_has_written(tty, "statue") || tty_has_written(tty, "Statue"));
    tty_do(tty, ESCAPE "f" ENTER, "Guard is hit");
    const char *contacts = strstr(tty_screen(tty), "Suspects:");
    assert_true(contacts && !strstr(contacts, "■") && !strstr(contacts, "%"));
    tty_close(tty);
}

static bool heads_the_map(Tty *tty, const void *text)
{
    int x, y;
    return tty_find(tty, text, &x, &y) && y == 1;
}

static void wait_for_banner(Tty *tty, const char *text)
{
    tty_wait_until(tty, heads_the_map, text, text);
}

static void a_man_who_is_unmasked_gets_a_banner(void **state)
{
    (void)state;
    home_file(".config/breach/settings.ini", "[settings]\npause_on_threat = no\n");
    Tty *tty = playing_start(
        CORRIDOR
        "[action shoot]\nactivity = fire\n"
        "[archetype shooter]\nextends = suspect\nactions = shoot\nmorale = 9\n"
        "[suspect guard]\nat = A\nfacing = west\narchetype = shooter\nappears_as = civilian\n",
        0);
    wait_for_banner(tty, "Guard is one of them!");
    tty_close(tty);
}

static void a_civilian_who_looks_wrong_can_be_cuffed_from_the_menu(void **state)
{
    (void)state;
    Tty *tty = playing_start(CORRIDOR STATUE("guard", "A") "appears_as = civilian\n", 0);
    tty_do(tty, "D", "@→C");
    tty_do(tty, "e", "2 cuff Civilian");
    tty_do(tty, "2", "You cuffed Guard");
    assert_false(tty_has_written(tty, "PAUSED"));
    tty_close(tty);
}

static void a_man_who_is_cut_free_gets_a_banner(void **state)
{
    (void)state;
    home_file(".config/breach/settings.ini", "[settings]\npause_on_threat = no\n");
    home_file(".config/breach/world.ini", "[work]\nuncuff = 1s\n");
    Tty *tty = playing_start(
        "[layout]\n################\n#@...A........B#\n################\n" STATUES STATUE(
            "guard", "A") "[action help]\nactivity = free_friend\n"
                          "[archetype helper]\nextends = suspect\nactions = help\nmorale = 9\n"
                          "[suspect mate]\nat = B\narchetype = helper\nfacing = west\n",
        0);
    tty_do(tty, "gg", "Space cuff Guard");
    tty_do(tty, " ", "You cuffed Guard");
    wait_for_banner(tty, "Mate cuts Guard free!");
    tty_close(tty);
}

static void the_briefing_and_the_loadout_say_when_grenades_are_few(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", home_file("map.ini", "[map]\ngrenades = 1\n" CORRIDOR));
    tty_wait_for(tty, "Team's grenades: 1");
    tty_do(tty, "l", "The team has 1 grenade here in all");
    tty_close(tty);
    tty = TTY_RUN("play", home_file("map.ini", CORRIDOR));
    tty_wait_for(tty, "Enter start");
    assert_false(tty_shows(tty, "grenades"));
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_crews_alert_shows_only_once_it_is_overheard, move_to_new_home),
        cmocka_unit_test_setup(a_radio_shows_on_its_man_and_the_sidebar_says_when_it_is_taken,
                               move_to_new_home),
        cmocka_unit_test_setup(a_taser_is_not_fired_unasked_at_a_vest, move_to_new_home),
        cmocka_unit_test_setup(a_strangers_archetype_and_health_show_nowhere, move_to_new_home),
        cmocka_unit_test_setup(a_man_who_is_unmasked_gets_a_banner, move_to_new_home),
        cmocka_unit_test_setup(a_civilian_who_looks_wrong_can_be_cuffed_from_the_menu,
                               move_to_new_home),
        cmocka_unit_test_setup(a_man_who_is_cut_free_gets_a_banner, move_to_new_home),
        cmocka_unit_test_setup(the_briefing_and_the_loadout_say_when_grenades_are_few,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
