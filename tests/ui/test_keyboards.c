/* Pastes, layouts, held keys, the cursor, and text of every width, in the real client. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "game/base/files.h"
#include "game/base/text.h"
#include "tests/support/homes.h"
#include "tests/support/terminal.h"

#define PASTE(text) "\033[200~" text "\033[201~"

static const char *yard(void)
{
    return home_file("yard.ini", "[map]\nname = Yard\n[layout]\n"
                                 "############\n"
                                 "#..........#\n"
                                 "#..........#\n"
                                 "#..........#\n"
                                 "#..........#\n"
                                 "#..........#\n"
                                 "#.....@....#\n"
                                 "############\n"
                                 "#S#\n###\n"
                                 "[suspect guard]\nat = S\nhears = nothing\n");
}

static Tty *play(void)
{
    Tty *tty = TTY_RUN("play", yard(), "--no-briefing", "--name", "Ash");
    tty_wait_for(tty, "? help");
    return tty;
}

static Tty *play_under_kitty(void)
{
    Tty *tty = play();
    tty_send(tty, "\033[?0u");
    tty_wait_until(tty, tty_has_written, "\033[>31u", "all the protocol's flags to be asked for");
    return tty;
}

static void a_paste_is_not_played_but_goes_into_a_line_that_is_being_typed(void **state)
{
    (void)state;
    Tty *tty = play();
    assert_true(tty_has_written(tty, "\033[?2004h"));
    tty_send(tty, PASTE("wwp\r\033[A\033\003t"));
    tty_do(tty, "t" PASTE("go\r\nnow\tplease\003\n"), "Say: go now please_");
    tty_do(tty, ENTER, "<Ash> go now please");
    assert_true(tty_shows(tty, "██· · · · · @↖"));
    assert_false(tty_shows(tty, "PAUSED"));
    tty_close(tty);
}

static void what_is_on_its_way_when_the_game_ends_does_not_reach_the_shell(void **state)
{
    (void)state;
    Tty *tty = tty_start((TtyOptions){
        .program = "/bin/sh",
        .arguments = {"-c",
                      "trap : INT; \"$BREACH_BUILD/breach\" play \"$0\" --no-briefing; "
                      "echo ask; read -r line; echo \"got <$line>\"",
                      yard()}});
    tty_wait_for(tty, "? help");
    tty_send(tty, "\033[2;4R\003");
    tty_wait_until(tty, tty_has_written, "\033[5n", "the last question");
    tty_do(tty, "\033[99;5:3u" PASTE("rm -r work\n") "\033[0n", "ask");
    tty_do(tty, "mine\n", "got <mine>");
    assert_true(tty_has_written(tty, "\033[?2004l"));
    tty_close(tty);
}

static void a_terminal_that_answers_is_drawn_on_and_given_back_as_any_other(void **state)
{
    (void)state;
    Tty *tty =
        tty_start((TtyOptions){.arguments = {"play", yard(), "--no-briefing"}, .answers = true});
    tty_wait_for(tty, "? help");
    tty_do(tty, "d", "· @→");
    tty_send(tty, "\003");
    tty_wait_exit(tty);
    assert_true(tty_has_written(tty, "\033[5n") && tty_is_restored(tty));
    tty_close(tty);
}

static void under_a_cyrillic_layout_a_key_counts_by_its_place_except_in_chat(void **state)
{
    (void)state;
    Tty *tty = play_under_kitty();
    tty_do(tty, "\033[1074::100;;1074u\033[1074::100;1:3u", "@→");
    tty_do(tty, "\033[1077::116;;1077u\033[1076:1044:108;2;1044u\033[1072::102;;1072u", "Say: Да_");
    tty_do(tty, "\033[0;;20320:22909u\033[13u", "<Ash> Да你好");
    /* Greek has a semicolon where q is. */
    tty_do(tty, "\033[950::122;;950u\033[59::113;;59u", "no closed door");
    tty_send(tty, "\033[1089::99;5u");
    tty_wait_exit(tty);
    tty_close(tty);
}

static void where_the_place_is_not_told_the_player_learns_why_nothing_happens(void **state)
{
    (void)state;
    home_file(".config/breach/settings.ini", "[keys]\neast = в\n");
    Tty *tty = play();
    tty_do(tty, "ц", "ц does nothing here: switch to a Latin keyboard layout");
    tty_do(tty, "в", "@→");
    tty_wait_for(tty, "? help");
    tty_close(tty);
}

static void azerty_has_a_preset(void **state)
{
    (void)state;
    home_file(".config/breach/settings.ini", "[keys]\npreset = azerty\n");
    Tty *tty = play();
    tty_do(tty, "z", "@↑");
    tty_do(tty, "q", "@←");
    tty_close(tty);
}

static void the_planner_leaves_a_preset_its_keys_for_moving(void **state)
{
    (void)state;
    home_file(".config/breach/settings.ini", "[keys]\npreset = azerty\n");
    Tty *tty = TTY_RUN("play", "flat", "--bots", "2");
    tty_wait_for(tty, "Enter start");
    tty_do(tty, "p", "a next door");
    tty_do(tty, "zqn", "await alpha");
    assert_false(tty_shows(tty, "pace sneak"));
    tty_do(tty, "w", "pace sneak");
    tty_close(tty);
}

static void two_letters_that_are_held_walk_a_diagonal(void **state)
{
    (void)state;
    Tty *tty = play_under_kitty();
    tty_do(tty, "\033[119;;119u\033[97;;97u\033[97;1:2;97u\033[97;1:2;97u", "@↖");
    tty_close(tty);
}

static void await_cursor_on(Tty *tty, const char *text)
{
    tty_wait_until(tty, tty_cursor_is_on, text, "the cursor to get there");
}

static void the_cursor_rests_on_the_officer_or_on_what_is_selected(void **state)
{
    (void)state;
    Tty *tty = play();
    await_cursor_on(tty, "@↖·");
    tty_do(tty, "d", "@→");
    await_cursor_on(tty, "@→·");
    tty_do(tty, "tx", "Say: x_");
    await_cursor_on(tty, "_");
    tty_send(tty, ESCAPE ESCAPE);
    await_cursor_on(tty, "Esc  Carry on");
    assert_false(tty_cursor_is_shown(tty, NULL));
    tty_do(tty, "s", "Palette");
    tty_send(tty, "\033[F" UP UP ENTER);
    await_cursor_on(tty, "Show the cursor");
    tty_wait_until(tty, tty_cursor_is_shown, NULL, "the cursor to show");
    tty_close(tty);
}

static void chat_keeps_the_marks_and_pictures_of_any_script(void **state)
{
    (void)state;
    Tty *tty = play();
    tty_do(tty, "tहिंदी ⭐ น้ำที่ か\u3099!" ENTER, "<Ash> हिंदी ⭐ น้ำที่ か\u3099!");
    tty_close(tty);
}

static void a_terminal_that_draws_the_pictures_double_is_given_ascii(void **state)
{
    (void)state;
    Tty *tty = play();
    assert_true(tty_has_written(tty, "█·→\033[6n"));
    tty_do(tty, "\033[2;7Rd", ". @>");
    for (const char *at = tty_screen(tty); *at; at++)
        assert_in_range(*at, 1, 127);
    tty_close(tty);
}

#define IN_A_NEW_HOME(test) cmocka_unit_test_setup(test, move_to_new_home)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_NEW_HOME(a_paste_is_not_played_but_goes_into_a_line_that_is_being_typed),
        IN_A_NEW_HOME(what_is_on_its_way_when_the_game_ends_does_not_reach_the_shell),
        IN_A_NEW_HOME(a_terminal_that_answers_is_drawn_on_and_given_back_as_any_other),
        IN_A_NEW_HOME(under_a_cyrillic_layout_a_key_counts_by_its_place_except_in_chat),
        IN_A_NEW_HOME(where_the_place_is_not_told_the_player_learns_why_nothing_happens),
        IN_A_NEW_HOME(azerty_has_a_preset),
        IN_A_NEW_HOME(the_planner_leaves_a_preset_its_keys_for_moving),
        IN_A_NEW_HOME(two_letters_that_are_held_walk_a_diagonal),
        IN_A_NEW_HOME(the_cursor_rests_on_the_officer_or_on_what_is_selected),
        IN_A_NEW_HOME(chat_keeps_the_marks_and_pictures_of_any_script),
        IN_A_NEW_HOME(a_terminal_that_draws_the_pictures_double_is_given_ascii),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
