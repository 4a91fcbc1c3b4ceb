/* The choice at a door: what adaptive bots find out, and the way in that they take. */
#include <string.h>

#include "tests/support/props.h"
#include "tests/support/squad_scene.h"

#define GUARD(name, at) STATUE(name, at) "facing = west\n"

static const char *method_into(const Scene *scene, int nth)
{
    const Event *entry = scene_event(scene, EVENT_ENTRY, NOBODY, nth);
    assert_non_null(entry);
    return entry->entry.method;
}

static void play(Scene *scene, Tactic tactic, int bots)
{
    scene_take_tactic(scene, tactic, 1);
    scene->setup.officer_count = bots;
    scene_start(scene, 1);
    scene_run(scene, scene->setup.give_up_at + 1);
    assert_int_equal(scene->world->result, RESULT_WIN);
}

static Scene *open_office(const char *sections)
{
    return scene_open("[layout]\n"
                      "##############\n"
                      "#@@.#........#\n"
                      "#@@.+....A.H.#\n"
                      "#@..#........#\n"
                      "##############\n" STATUES GUARD("guard", "A")
                          STILL_HOSTAGE("clerk", "H") "%s",
                      sections);
}

static Scene *open_hall(void)
{
    return scene_open("[layout]\n"
                      "##########################\n"
                      "#@@@@@...................#\n"
                      "#........................#\n"
                      "####+################+####\n"
                      "#.A.H..................B.#\n"
                      "#.....................J..#\n"
                      "##########################\n" STATUES GUARD("west", "A") GUARD("east", "B")
                          STILL_HOSTAGE("clerk", "H") STILL_HOSTAGE("porter", "J"));
}

static Scene *open_bend(void)
{
    return scene_open("[layout]\n"
                      "################\n"
                      "#@@@@..........#\n"
                      "#....#####=##..#\n"
                      "#....#...H.A#..#\n"
                      "#....#.######..#\n"
                      "#....#......#..#\n"
                      "#....######.#..#\n"
                      "#....+......#..#\n"
                      "################\n" STATUES STATUE(
                          "guard", "A") "facing = east\n" STILL_HOSTAGE("clerk", "H"));
}

static void they_listen_and_look_and_then_bang_a_guard_within_reach(void **state)
{
    (void)state;
    Scene *scene = open_office("");
    play(scene, TACTIC_ADAPTIVE, 4);
    assert_true(scene_time_of(scene, EVENT_LISTENED, NOBODY) <
                scene_time_of(scene, EVENT_PEEKED, NOBODY));
    assert_true(scene_time_of(scene, EVENT_PEEKED, NOBODY) <
                scene_time_of(scene, EVENT_THROWN, NOBODY));
    assert_string_equal(method_into(scene, 0), "bang");
    scene_close(scene);
}

static void two_pairs_take_the_two_ends_of_a_hall_at_once(void **state)
{
    (void)state;
    Scene *scene = open_hall();
    play(scene, TACTIC_ADAPTIVE, 4);
    const Event *first = scene_event(scene, EVENT_THROWN, NOBODY, 0),
                *second = scene_event(scene, EVENT_THROWN, NOBODY, 1);
    assert_true(second->tick - first->tick <= 2 && abs(first->to.x - second->to.x) > 10);
    assert_string_equal(method_into(scene, 0), "pincer");
    scene_close(scene);
}

static void a_guard_who_is_only_heard_round_a_bend_is_taken_by_the_window_beside_him(void **state)
{
    (void)state;
    Scene *scene = open_bend();
    play(scene, TACTIC_ADAPTIVE, 4);
    assert_string_equal(method_into(scene, 0), "window");
    assert_non_null(scene_event(scene, EVENT_STUNNED, scene_id(scene, "guard"), 0));
    play(scene, TACTIC_DYNAMIC, 4);
    assert_string_equal(method_into(scene, 0), "open");
    scene_close(scene);
}

static void men_with_nobody_to_bargain_with_are_called_out_or_gassed(void **state)
{
    (void)state;
    for (int has_gas = 0; has_gas < 2; has_gas++) {
        Scene *scene =
            scene_open("[map]\nkit = suppressed_smg, mirror, %s\n"
                       "[layout]\n"
                       "################\n"
                       "#@@.#.......A..#\n"
                       "#@@.#..........#\n"
                       "#...#..........#\n"
                       "#...#..........#\n"
                       "#...+..........#\n"
                       "#...#..........#\n"
                       "#...#..........#\n"
                       "#...#..........#\n"
                       "#...#.......B..#\n"
                       "################\n" STATUES GUARD("north", "A") GUARD("south", "B"),
                       has_gas ? "gas" : "wedge");
        play(scene, TACTIC_ADAPTIVE, 4);
        assert_string_equal(method_into(scene, 0), has_gas ? "gas" : "call_out");
        scene_close(scene);
    }
}

static void a_lone_man_beyond_a_grenade_is_brought_to_the_door_by_a_knock(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n"
                              "################\n"
                              "#@@.#A.........#\n"
                              "#@@.#######.####\n"
                              "#...#######.####\n"
                              "#...+.......####\n"
                              "################\n"
                              "[suspect lodger]\nat = A\n");
    play(scene, TACTIC_ADAPTIVE, 4);
    assert_string_equal(method_into(scene, 0), "lure");
    scene_close(scene);
}

static void the_hostages_room_is_taken_before_a_nearer_one_that_has_none(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n"
                              "###########################\n"
                              "#@@.+.....................#\n"
                              "#@@.####+##+###+#######+###\n"
                              "#...#.A..#..#....#...B.H..#\n"
                              "###########################\n" STATUES GUARD("idler", "A")
                                  GUARD("guard", "B") STILL_HOSTAGE("clerk", "H"));
    for (Tactic tactic = TACTIC_DYNAMIC; tactic <= TACTIC_ADAPTIVE;
         tactic += TACTIC_ADAPTIVE - TACTIC_DYNAMIC) {
        play(scene, tactic, 4);
        assert_int_equal(scene_event(scene, EVENT_CUFFED, NOBODY, 0)->who,
                         scene_id(scene, tactic == TACTIC_ADAPTIVE ? "guard" : "idler"));
    }
    scene_close(scene);
}

static void the_clock_cuts_out_the_listening(void **state)
{
    (void)state;
    Scene *scene = open_office("[map]\ntime_limit = 60s\n");
    play(scene, TACTIC_ADAPTIVE, 4);
    assert_int_equal(scene_count(scene, EVENT_LISTENED), 0);
    scene_close(scene);
}

static void a_map_can_change_the_choice(void **state)
{
    (void)state;
    Scene *scene =
        open_office("[archetype tactic.adaptive]\npatch = yes\nadd_actions = boot\n"
                    "[action boot]\nactivity = door_kick\ngate = inside_hostages = 1\nbase = 8\n");
    play(scene, TACTIC_ADAPTIVE, 4);
    assert_string_equal(method_into(scene, 0), "kick");
    scene_close(scene);
}

static void told_to_take_a_room_a_bot_says_what_he_chose_and_why(void **state)
{
    (void)state;
    static const Point DOOR_OR_FLOOR[] = {{5, 3}, {10, 2}};
    for (int i = 0; i < COUNT_OF(DOOR_OR_FLOOR); i++) {
        Scene *scene = open_office("[objective stay]\nkind = reach\ntarget = 13,4\n[map]\nkit = "
                                   "suppressed_smg, mirror, flashbang\n");
        scene_take_bots(scene, 3);
        scene_order(scene, TEAM_LEAD, ORDER_TAKE, DOOR_OR_FLOOR[i], 0);
        scene_await_report(scene, "One grenade from this door will reach them. Bang and clear.");
        assert_int_equal(scene_count(scene, EVENT_THROWN), 0);
        scene_await_report(scene, "Room clear.");
        assert_int_equal(scene_person(scene, "guard")->status, STATUS_CUFFED);
        scene_close(scene);
    }
}

static void pointed_at_a_weak_wall_with_a_hostage_behind_it_they_use_the_door(void **state)
{
    (void)state;
    Scene *scene =
        scene_open("[map]\nkit = suppressed_smg, mirror, flashbang, charge\n[layout]\n"
                   "###########\n"
                   "#@@.%%H....#\n"
                   "#@..#...A.#\n"
                   "#...+.....#\n"
                   "###########\n" STATUES GUARD("guard", "A") STILL_HOSTAGE("clerk", "H"));
    scene_take_bots(scene, 2);
    scene_order(scene, TEAM_LEAD, ORDER_TAKE, (Point){5, 2}, 0);
    assert_true(scene_run_until(scene, EVENT_CUFFED, SECONDS(60)));
    assert_int_equal(scene_count(scene, EVENT_CHARGE_PLACED), 0);
    scene_close(scene);
}

static void they_back_out_of_a_closet_to_fire_a_charge_in_it(void **state)
{
    (void)state;
    Scene *scene = scene_open("[map]\nkit = suppressed_smg, charge\n[layout]\n"
                              "#################\n"
                              "#@@..######.....#\n"
                              "#@@../....%%...A.#\n"
                              "#....######.....#\n"
                              "#################\n" STATUES GUARD("guard", "A"));
    scene_take_tactic(scene, TACTIC_DYNAMIC, 1);
    assert_true(scene_run_until(scene, EVENT_BREACHED, SECONDS(20)));
    for (PersonId id = FIRST_OFFICER; id < FIRST_OFFICER + 4; id++)
        assert_int_equal(scene->world->people[id].health, FULL_HEALTH);
    scene_close(scene);
}

static void sent_to_clear_the_stairs_they_clear_the_room_at_the_other_end(void **state)
{
    (void)state;
    static const Order ORDERS[] = {ORDER_TAKE, ORDER_OPEN, ORDER_BREACH, ORDER_BANG};
    for (size_t i = 0; i < COUNT_OF(ORDERS); i++) {
        Scene *scene =
            scene_open("[map]\nkit = suppressed_smg, mirror, flashbang\n[layout]\n"
                       "##########  ###########\n"
                       "#@@.+..T.#  #.T.......#\n"
                       "#@@.#Z...#  #.......A.#\n"
                       "##########  ###########\n"
                       "[stairs up]\nat = T\n"
                       "[objective stay]\nkind = reach\ntarget = Z\n" STATUES GUARD("guard", "A"));
        scene_take_bots(scene, 3);
        scene_order(scene, TEAM_LEAD, ORDERS[i], (Point){8, 2}, 0);
        scene_await_report(scene, "Room clear.");
        assert_int_equal(scene_person(scene, "guard")->status, STATUS_CUFFED);
        scene_close(scene);
    }
}

static void on_a_go_code_they_look_and_split_up_at_once_and_go_in_on_the_word(void **state)
{
    (void)state;
    Scene *scene = open_hall();
    scene_take_bots(scene, 4);
    scene_order(scene, TEAM_LEAD, ORDER_TAKE, (Point){5, 4}, 1);
    scene_run(scene, SECONDS(60));
    assert_int_equal(scene_count_action(scene, "door.pincer_hall"), 1);
    assert_int_equal(scene_count(scene, EVENT_THROWN), 0);
    scene_do(scene, YOU, JUST(SIGNAL));
    scene_run(scene, SECONDS(1));
    assert_int_equal(scene_count(scene, EVENT_THROWN), 2);
    scene_close(scene);
}

static void an_order_queued_for_one_team_waits_for_the_pincer_that_it_is_part_of(void **state)
{
    (void)state;
    for (Team team = TEAM_RED; team < TEAM_COUNT; team++) {
        Scene *scene = open_hall();
        scene_take_bots(scene, 4);
        scene_order(scene, TEAM_LEAD, ORDER_TAKE, (Point){5, 4}, 0);
        scene_queue(scene, team, ORDER_MOVE, (Point){8, 2});
        assert_true(scene_run_until(scene, EVENT_BURST, SECONDS(60)));
        assert_int_equal(scene_count(scene, EVENT_THROWN), 2);
        assert_int_equal(scene->match->squad.queue_count, 1);
        scene_close(scene);
    }
}

static void the_bots_marksman_takes_no_go_code_of_the_maps_own(void **state)
{
    (void)state;
    Scene *scene =
        scene_open("[layout]\n"
                   "##############\n"
                   "#............#\n"
                   "#.#########=##\n"
                   "#@..#........#\n"
                   "#...+......G.#\n"
                   "#...#.....H..#\n"
                   "##############\n"
                   "[suspect guard]\nat = G\nhostages = clerk\n[hostage clerk]\nat = H\n"
                   "[archetype tactic.adaptive]\npatch = no\nactions = scope, snipe\n"
                   "[action scope]\nactivity = door_scope\ngate = cooldown 600s\nbase = 9\n"
                   "[action snipe]\nactivity = door_snipe\n"
                   "[when cue]\non = signal zulu\ndo = say \"Cue.\"\n"
                   "[plan own]\nstep = signal zulu\n");
    scene_take_tactic(scene, TACTIC_ADAPTIVE, 1);
    scene_run(scene, SECONDS(60));
    assert_int_not_equal(scene_count(scene, EVENT_SIGNAL), 0);
    assert_int_equal(scene_count(scene, EVENT_WHEN), 0);
    scene_close(scene);
}

static void two_teams_each_remember_what_they_heard(void **state)
{
    (void)state;
    Scene *scene =
        scene_open("[map]\nkit = suppressed_smg, flashbang\n[layout]\n"
                   "##############\n"
                   "#@@@@@.......#\n"
                   "###+######+###\n"
                   "#.....#......#\n"
                   "#.A.B.#..C.D.#\n"
                   "##############\n" STATUES GUARD("a", "A") GUARD("b", "B") GUARD("c", "C")
                       GUARD("d", "D") "[action door.call_out]\npatch = yes\nweight = 0\n[action "
                                       "door.listen]\npatch = yes\ncommit = 15s\n");
    scene_take_bots(scene, 4);
    scene_order(scene, TEAM_RED, ORDER_TAKE, (Point){4, 3}, 1);
    scene_order(scene, TEAM_BLUE, ORDER_TAKE, (Point){11, 3}, 1);
    scene_run(scene, SECONDS(40));
    assert_int_equal(scene_count_action(scene, "door.bang_close"), 2);
    scene_close(scene);
}

static void a_new_order_calls_back_the_pair_that_went_round(void **state)
{
    (void)state;
    Scene *scene = open_hall();
    scene_take_bots(scene, 4);
    scene_order(scene, TEAM_LEAD, ORDER_TAKE, (Point){5, 4}, 1);
    scene_run(scene, SECONDS(30));
    scene_order(scene, TEAM_LEAD, ORDER_MOVE, (Point){8, 2}, 0);
    scene_await_report(scene, "In position.");
    for (PersonId id = FIRST_BOT; id < FIRST_BOT + 4; id++)
        assert_true(within_m(scene->world->people[id].at, (Point){8, 2}, 3));
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_listen_and_look_and_then_bang_a_guard_within_reach),
        cmocka_unit_test(two_pairs_take_the_two_ends_of_a_hall_at_once),
        cmocka_unit_test(a_guard_who_is_only_heard_round_a_bend_is_taken_by_the_window_beside_him),
        cmocka_unit_test(men_with_nobody_to_bargain_with_are_called_out_or_gassed),
        cmocka_unit_test(a_lone_man_beyond_a_grenade_is_brought_to_the_door_by_a_knock),
        cmocka_unit_test(the_hostages_room_is_taken_before_a_nearer_one_that_has_none),
        cmocka_unit_test(the_clock_cuts_out_the_listening),
        cmocka_unit_test(a_map_can_change_the_choice),
        cmocka_unit_test(told_to_take_a_room_a_bot_says_what_he_chose_and_why),
        cmocka_unit_test(pointed_at_a_weak_wall_with_a_hostage_behind_it_they_use_the_door),
        cmocka_unit_test(they_back_out_of_a_closet_to_fire_a_charge_in_it),
        cmocka_unit_test(sent_to_clear_the_stairs_they_clear_the_room_at_the_other_end),
        cmocka_unit_test(on_a_go_code_they_look_and_split_up_at_once_and_go_in_on_the_word),
        cmocka_unit_test(an_order_queued_for_one_team_waits_for_the_pincer_that_it_is_part_of),
        cmocka_unit_test(the_bots_marksman_takes_no_go_code_of_the_maps_own),
        cmocka_unit_test(two_teams_each_remember_what_they_heard),
        cmocka_unit_test(a_new_order_calls_back_the_pair_that_went_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
