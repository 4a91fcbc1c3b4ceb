/* The station's people, hats and evidence, through the real client. */
#include "game/base/files.h"
#include "tests/support/authoring.h"
#include "tests/support/homes.h"
#include "tests/support/terminal.h"

#define HATS_FILE ".local/share/breach/hats.ini"
#define BOWLER "▄▄"
#define CONE "◢◣"

#define CLOAKROOM                                                                  \
    "[layout]\n#########\n#.......#\n#.......#\n#K@@S...#\n#.......#\n#########\n" \
    "[fixture box]\nat = K\nhat = bowler\n[fixture stand]\nkind = hats\nat = S\n"

static Tty *play(const char *map)
{
    Tty *tty = TTY_RUN("play", home_file("room.ini", map), "--no-briefing");
    tty_wait_for(tty, "? help");
    return tty;
}

/* It lasts until the next call. */
static const char *text_of(const char *path)
{
    static Writer text;
    Failure why;
    text.length = 0;
    assert_true(file_read(path, 1024, &text, &why));
    return page_text(&text);
}

static void the_squad_has_something_new_to_say_on_each_space(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", "station");
    tty_wait_for(tty, "cleaning kit");
    tty_do(tty, DOWN RIGHT, "Space talk to Okafor");
    tty_do(tty, " ", "Okafor: \"Put the mirror");
    tty_do(tty, " ", "Okafor: \"I clean it");
    tty_close(tty);
}

static void space_opens_the_door_that_you_face_whoever_is_beside_you(void **state)
{
    (void)state;
    Tty *tty = play("[layout]\n######\n#@.+.#\n#P.#.#\n######\n"
                    "[civilian porter]\nat = P\nstaff = police\nline = Yes?\n");
    tty_wait_for(tty, "Space talk to Porter");
    tty_do(tty, RIGHT, "Space open");
    tty_close(tty);
}

static void a_hat_is_worn_once_found_and_kept_until_it_is_taken_off(void **state)
{
    (void)state;
    Tty *tty = play(CLOAKROOM);
    tty_do(tty, " ", "1 of 7 hats");
    tty_wait_for(tty, BOWLER);
    tty_close(tty);

    tty = play(CLOAKROOM);
    tty_wait_for(tty, "in a bowler hat");
    tty_do(tty, RIGHT, "Space Stand");
    tty_do(tty, " ", "1 of 7 found");
    tty_send(tty, UP " ");
    tty_wait_gone(tty, "bowler hat");
    assert_string_equal(text_of(home_data_path("hats.ini")),
                        "[hats]\nformat = 1\nworn = none\nfound = bowler\n");
    tty_close(tty);
}

static void hats_of_format_1_are_worn_on_a_mission_where_a_friend_sees_them(void **state)
{
    (void)state;
    char address[32];
    authoring_write(HATS_FILE, text_of("tests/screens/hats-1.ini"));
    Tty *host = TTY_RUN("host", home_file("room.ini", CLOAKROOM "[objective reach]\ntarget = S\n"),
                        "--bind", "127.0.0.1", "--port", "0", "--name", "Ash");
    tty_wait_for_address(host, address, sizeof address);
    assert_int_equal(move_to_new_home(NULL), 0);
    Tty *guest = TTY_RUN("join", address, "--name", "Bo");
    tty_wait_for(guest, "Ash ★");
    tty_do(host, "S", CONE);
    tty_wait_for(guest, CONE);
    tty_close(guest);
    tty_close(host);
}

static void hats_of_a_later_version_are_left_alone(void **state)
{
    (void)state;
    static const char LATER[] = "[hats]\nformat = 2\nworn = fez\n";
    authoring_write(HATS_FILE, LATER);
    Tty *tty = play(CLOAKROOM);
    tty_do(tty, " ", "Hats cannot be saved");
    tty_wait_for(tty, "in a bowler hat");
    assert_string_equal(text_of(home_data_path("hats.ini")), LATER);
    tty_close(tty);
}

#define CASE(name, title)                                                           \
    "[map]\nname = " name "\n[layout]\n#####\n#@E.#\n#####\n[objective evidence]\n" \
    "[object exhibit]\nat = E\nkind = evidence\ntitle = " title "\n"

static void seize(const char *map)
{
    Tty *tty = play(map);
    tty_wait_for(tty, "Space bag");
    tty_do(tty, " ", "Score 100");
    tty_close(tty);
}

static void the_evidence_room_shows_whole_titles_and_which_are_alike(void **state)
{
    (void)state;
    seize(CASE("The Flat", "Brass key tag, room 12"));
    seize(CASE("The Bank", "Ledger of the debts of a whole street"));
    seize(CASE("The Motel", "Order for 500 of the tags"));
    Tty *tty = TTY_RUN("play", "station");
    tty_wait_for(tty, "? help");
    tty_do(tty, ESCAPE, "Evidence room");
    tty_do(tty, "e", "3 exhibits from 3 cases");
    tty_wait_for(tty, "1 more like it, from The Flat.");
    tty_wait_for(tty, "Ledger of the debts of a whole street");
    tty_do(tty, DOWN, "Nothing like it");
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_squad_has_something_new_to_say_on_each_space, move_to_new_home),
        cmocka_unit_test_setup(space_opens_the_door_that_you_face_whoever_is_beside_you,
                               move_to_new_home),
        cmocka_unit_test_setup(a_hat_is_worn_once_found_and_kept_until_it_is_taken_off,
                               move_to_new_home),
        cmocka_unit_test_setup(hats_of_format_1_are_worn_on_a_mission_where_a_friend_sees_them,
                               move_to_new_home),
        cmocka_unit_test_setup(hats_of_a_later_version_are_left_alone, move_to_new_home),
        cmocka_unit_test_setup(the_evidence_room_shows_whole_titles_and_which_are_alike,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
