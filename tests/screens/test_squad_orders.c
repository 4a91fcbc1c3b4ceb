/* Taking a room, the queue, the squad's conduct, and how orders show on the map and beside it. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tests/support/playing.h"

#define THREE_ROOMS      \
    "[layout]\n"         \
    "################\n" \
    "#.@@@@@........#\n" \
    "#.@@@..........#\n" \
    "##+####+####+###\n" \
    "#....#....#....#\n" \
    "#....#....#....#\n" \
    "################\n" \
    "#S##############\n" \
    "################\n" DEAF_GUARD

static Tty *paused(int bots)
{
    Tty *tty = playing_start(THREE_ROOMS, bots);
    tty_do(tty, "p", "PAUSED");
    return tty;
}

static void taking_the_room_is_the_first_order_and_two_keys_give_it(void **state)
{
    (void)state;
    int x, title_y, y;
    Tty *tty = paused(2);
    tty_do(tty, "o", "l quiet");
    assert_true(tty_find(tty, " Order ", &x, &title_y));
    assert_true(tty_find(tty, "t take the room", &x, &y));
    assert_int_equal(y, title_y + 1);
    tty_do(tty, "t", "e1 take the room");
    tty_wait_for(tty, "████e1████████━━");
    tty_wait_for(tty, "e1 Everyone's order");
    tty_send(tty, "p");
    tty_wait_gone(tty, "e1");
    tty_close(tty);
}

static void the_order_key_twice_gives_no_order(void **state)
{
    (void)state;
    Tty *tty = paused(2);
    tty_do(tty, "oo" ENTER, "Arrows look");
    tty_do(tty, "o.", "e1 hold");
    assert_false(tty_shows(tty, "Taking the room"));
    tty_close(tty);
}

static void the_doors_menu_sends_the_squad_only_if_there_is_one(void **state)
{
    (void)state;
    static const char MAP[] = "[layout]\n#########\n#@+...#S#\n#@#...###\n#########\n" DEAF_GUARD;
    Tty *tty = playing_start(MAP, 1);
    tty_do(tty, "p", "PAUSED");
    tty_send(tty, "e");
    playing_click_on(tty, "squad: take this room");
    tty_wait_for(tty, "1 take the room");
    tty_close(tty);

    tty = playing_start(MAP, 0);
    tty_do(tty, "e", "Arrows choose");
    assert_false(tty_shows(tty, "squad:"));
    tty_close(tty);
}

static void queued_orders_keep_the_panel_open_and_are_carried_out_in_turn(void **state)
{
    (void)state;
    Tty *tty = paused(2);
    tty_do(tty, "ok", "n after this");
    tty_do(tty, "q\tq\tq", "████e1████████e2████████e3");
    tty_do(tty, ESCAPE, "e3 stack up");
    tty_do(tty, "p", "████━━████████━━████████e1");
    tty_close(tty);
}

static void a_queued_order_can_wait_for_a_go_code_and_the_next_does_not(void **state)
{
    (void)state;
    Tty *tty = paused(2);
    tty_do(tty, "okq\tn", "n queued, on alpha");
    tty_do(tty, "t", "(everyone next: take the room on alpha)");
    tty_do(tty, "\tv", "(everyone 3rd: cover)");
    tty_do(tty, ESCAPE, "e2 take on alpha");
    tty_do(tty, "p", "alpha, go!");
    tty_close(tty);
}

static void the_panel_opens_again_on_everyone_at_once_and_that_drops_the_queue(void **state)
{
    (void)state;
    Tty *tty = paused(2);
    tty_do(tty, "orkq\tq" ESCAPE, "r2 stack up");
    tty_do(tty, "o", "n at once");
    tty_wait_for(tty, "r Everyone");
    tty_do(tty, "f", "e1 fall in");
    tty_wait_gone(tty, "r2");
    tty_close(tty);
}

static void a_queue_too_long_for_the_sidebar_is_counted_and_leaves_the_objectives(void **state)
{
    (void)state;
    Tty *tty = paused(4);
    tty_do(tty, "okqqqqqqqqq" ESCAPE, "e6 stack up +3");
    tty_wait_for(tty, "Secure suspects");
    tty_close(tty);
}

static void conduct_changes_in_a_pause_for_one_team_and_leaves_its_order(void **state)
{
    (void)state;
    Tty *tty = paused(4);
    tty_do(tty, "oq", "e1 stack up");
    tty_do(tty, "orh", "h hold fire");
    tty_do(tty, "l", "l loud");
    tty_do(tty, "r", "h weapons free l quiet");
    tty_do(tty, "r", "h mixed rules l mixed");
    tty_do(tty, ESCAPE, "hold fire, loud: 2 4");
    tty_wait_for(tty, "e1 stack up");
    tty_do(tty, "ohl" ESCAPE, "hold fire: all");
    tty_close(tty);
}

static void each_press_counts_though_the_server_has_yet_to_answer(void **state)
{
    (void)state;
    Tty *tty = paused(2);
    tty_do(tty, "ohhlll" ESCAPE, "less lethal, loud: all");
    tty_close(tty);
}

static void marks_tell_the_teams_apart_in_ascii_without_colour_and_in_a_replay(void **state)
{
    (void)state;
    Tty *tty = tty_start((TtyOptions){
        .arguments = {"play", home_file("map.ini", THREE_ROOMS), "--no-briefing", "--bots", "2"},
        .environment = {"LC_ALL=C", "NO_COLOR=1"},
        .width = 134,
        .height = 38});
    tty_wait_for(tty, "? help");
    tty_do(tty, "orn o\t okr\t\tq" ESCAPE, "####r1########b1########");
    tty_wait_for(tty, "b1 open and clear on alpha");
    tty_wait_for(tty, "0:03");
    tty_do(tty, ESCAPE, "Give up");
    playing_click_on(tty, "Give up");
    tty_wait_for(tty, "v replay");
    tty_do(tty, "v", "Replay");
    tty_wait_for(tty, "####r1########b1########");
    tty_wait_for(tty, "b1 open and clear on alpha");
    tty_close(tty);
}

static void a_mark_never_hides_a_person_and_looking_at_him_names_the_order(void **state)
{
    (void)state;
    Tty *tty = paused(2);
    tty_do(tty, ENTER "ov", "e1 cover");
    tty_do(tty, ENTER, "(everyone now: cover)");
    assert_true(tty_shows(tty, "██· @"));
    tty_close(tty);
}

static void help_explains_the_orders_in_the_players_own_keys(void **state)
{
    (void)state;
    home_file(".config/breach/settings.ini", "[keys]\npreset = vi\n");
    Tty *tty = playing_start(THREE_ROOMS, 2);
    home_file(".config/breach/settings.ini", "");
    tty_do(tty, "?\t\t", "r2 Red's next order");
    tty_do(tty, "\t", "a puts orders behind");
    tty_do(tty, ESCAPE "oa", "s after this");
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taking_the_room_is_the_first_order_and_two_keys_give_it),
        cmocka_unit_test(the_order_key_twice_gives_no_order),
        cmocka_unit_test(the_doors_menu_sends_the_squad_only_if_there_is_one),
        cmocka_unit_test(queued_orders_keep_the_panel_open_and_are_carried_out_in_turn),
        cmocka_unit_test(a_queued_order_can_wait_for_a_go_code_and_the_next_does_not),
        cmocka_unit_test(the_panel_opens_again_on_everyone_at_once_and_that_drops_the_queue),
        cmocka_unit_test(a_queue_too_long_for_the_sidebar_is_counted_and_leaves_the_objectives),
        cmocka_unit_test(conduct_changes_in_a_pause_for_one_team_and_leaves_its_order),
        cmocka_unit_test(each_press_counts_though_the_server_has_yet_to_answer),
        cmocka_unit_test(marks_tell_the_teams_apart_in_ascii_without_colour_and_in_a_replay),
        cmocka_unit_test(a_mark_never_hides_a_person_and_looking_at_him_names_the_order),
        cmocka_unit_test(help_explains_the_orders_in_the_players_own_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
