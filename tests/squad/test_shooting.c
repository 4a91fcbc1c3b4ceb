/* How bots shoot: whom a miss could strike, getting out of the fire, and their rules of engagement.
 */
#include <string.h>

#include "tests/support/props.h"
#include "tests/support/squad_scene.h"

#define GUNMAN "[suspect gunman]\nat = A\nfacing = west\narchetype = sentry\nmorale = 9\n"

static bool bot_wounded(const Scene *scene, const char *name)
{
    const Event *wound;
    for (int nth = 0; (wound = scene_event(scene, EVENT_WOUNDED, scene_id(scene, name), nth));
         nth++)
        if (is_officer(wound->harm.by))
            return true;
    return false;
}

static int shots_from(const Scene *scene, const char *weapon)
{
    int count = 0;
    for (const Event *event = scene->events; event < scene->events + scene->event_count; event++)
        count += event->kind == EVENT_SHOT && is_officer(event->who) &&
                 event->shot.weapon == scene_item(scene, weapon);
    return count;
}

static void a_hostage_behind_the_target_is_seldom_hit_and_mostly_saved(void **state)
{
    (void)state;
    enum { RUNS = 200 };
    Scene *scene = scene_open("[map]\nkit = suppressed_smg\n"
                              "[layout]\n"
                              "####################\n"
                              "#..................#\n"
                              "#@@............SH..#\n"
                              "#@@................#\n"
                              "####################\n"
                              "[suspect guard]\nat = S\nfacing = west\nmay_leave = no\nhostages = "
                              "clerk\nhostage_shoot_chance = 100\n[hostage clerk]\nat = H\n");
    int wounded = 0, wins = 0;
    for (int seed = 1; seed <= RUNS; seed++) {
        scene_take_tactic(scene, TACTIC_DYNAMIC, seed);
        scene_run(scene, SECONDS(60));
        wounded += bot_wounded(scene, "clerk");
        wins += scene->world->result == RESULT_WIN;
    }
    assert_in_range(wounded, 0, RUNS / 20);
    assert_in_range(wins, RUNS * 9 / 10, RUNS);
    scene_close(scene);
}

static void four_officers_in_an_aisle_beat_one_pistol(void **state)
{
    (void)state;
    Scene *scene =
        scene_open("[layout]\n"
                   "################\n"
                   "#@@@+......S.H.#\n"
                   "################\n"
                   "[suspect boss]\nat = S\nfacing = west\nhostages = clerk\nhostage_shoot_chance "
                   "= 40\ntriggers = backup\n[hostage clerk]\nat = H\n");
    for (int seed = 1; seed <= 50; seed++) {
        scene_take_tactic(scene, TACTIC_RUSH, seed);
        scene_run(scene, SECONDS(60));
        assert_int_equal(scene->world->result, RESULT_WIN);
    }
    scene_close(scene);
}

static void he_moves_until_nobody_is_behind_the_target(void **state)
{
    (void)state;
    Scene *scene = scene_open("[map]\nkit = suppressed_smg\n"
                              "[layout]\n"
                              "###########\n"
                              "#.........#\n"
                              "#.........#\n"
                              "#@@...A.C.#\n"
                              "#.........#\n"
                              "###########\n" STATUES GUNMAN STILL_CIVILIAN("teller", "C"));
    scene_take_bots(scene, 1);
    scene->content->tuning.aim_suspects[DIFFICULTY_VETERAN] = 0;
    scene_run(scene, SECONDS(5));
    const Event *shot = scene_event(scene, EVENT_SHOT, FIRST_BOT, 0);
    assert_non_null(shot);
    assert_int_not_equal(shot->at.y, 4);
    assert_false(bot_wounded(scene, "teller"));
    scene_close(scene);
}

static void with_no_clean_line_he_uses_the_taser(void **state)
{
    (void)state;
    Scene *scene = scene_open(
        "[map]\nkit = suppressed_smg, taser\n[layout]\n#########\n#@@..A.C#\n#########\n" STATUES
            GUNMAN STILL_CIVILIAN("teller", "C"));
    scene_take_bots(scene, 1);
    assert_true(scene_run_until(scene, EVENT_STUNNED, SECONDS(3)));
    assert_int_equal(shots_from(scene, "taser"), 1);
    assert_int_equal(shots_from(scene, "suppressed_smg"), 0);
    scene_close(scene);
}

static void a_man_close_by_who_goes_for_a_hostage_is_tased_and_not_shot(void **state)
{
    (void)state;
    Scene *scene =
        scene_open("[map]\nkit = suppressed_smg, taser\n[layout]\n"
                   "########\n#@@.A..#\n#......#\n#...H..#\n########\n" STATUES GUNMAN
                   "hostages = clerk\nhostage_shoot_chance = 100\n" STILL_HOSTAGE("clerk", "H"));
    scene_take_bots(scene, 1);
    assert_true(scene_run_until(scene, EVENT_STUNNED, SECONDS(2)));
    assert_int_equal(shots_from(scene, "suppressed_smg"), 0);
    scene_close(scene);
}

static void no_taser_is_wasted_on_a_vest(void **state)
{
    (void)state;
    Scene *scene = scene_open(
        "[map]\nkit = suppressed_smg, taser\n[layout]\n#########\n#@@@@.A.#\n#########\n" STATUES
            STATUE("guard", "A") "armour = vest\n");
    scene_take_tactic(scene, TACTIC_RUSH, 1);
    assert_true(scene_run_until(scene, EVENT_CUFFED, SECONDS(30)));
    assert_int_equal(shots_from(scene, "taser"), 0);
    scene_close(scene);
}

static Scene *open_standoff(Order rules)
{
    Scene *scene = scene_open("[map]\nkit = suppressed_smg, taser\n"
                              "[layout]\n"
                              "###########\n"
                              "#@#########\n"
                              "#.#########\n"
                              "#.@.....A.#\n"
                              "###########\n" GUNMAN);
    scene_take_bots(scene, 1);
    scene->setup.officers[1].spec.start = (Point){4, 4};
    scene_start(scene, 1);
    scene->content->tuning.aim_suspects[DIFFICULTY_VETERAN] = 0;
    scene_order(scene, TEAM_LEAD, ORDER_HOLD, NOWHERE, 0);
    scene_order(scene, TEAM_LEAD, rules, NOWHERE, 0);
    return scene;
}

static void weapons_free_he_returns_fire(void **state)
{
    (void)state;
    Scene *scene = open_standoff(ORDER_WEAPONS_FREE);
    scene_run(scene, SECONDS(2));
    assert_true(shots_from(scene, "suppressed_smg") > 0);
    scene_close(scene);
}

static void less_lethal_first_he_tases_a_man_whom_he_could_kill(void **state)
{
    (void)state;
    Scene *scene = open_standoff(ORDER_LESS_LETHAL);
    assert_true(scene_run_until(scene, EVENT_STUNNED, SECONDS(5)));
    assert_int_equal(shots_from(scene, "suppressed_smg"), 0);
    assert_true(shots_from(scene, "taser") > 0);
    scene_close(scene);
}

static void holding_fire_he_gets_out_of_it(void **state)
{
    (void)state;
    Scene *scene = open_standoff(ORDER_HOLD_FIRE);
    scene_run(scene, SECONDS(4));
    assert_null(scene_event(scene, EVENT_SHOT, FIRST_BOT, 0));
    assert_false(world_sees(scene->world, scene_id(scene, "gunman"), FIRST_BOT));
    scene_close(scene);
}

static void holding_fire_he_still_takes_a_room_that_he_is_sent_into(void **state)
{
    (void)state;
    Scene *scene = open_standoff(ORDER_HOLD_FIRE);
    scene_order(scene, TEAM_LEAD, ORDER_OPEN, (Point){8, 4}, 0);
    assert_true(scene_run_until(scene, EVENT_CUFFED, SECONDS(20)));
    assert_true(shots_from(scene, "taser") > 0);
    scene_close(scene);
}

static void nobody_is_revived_until_the_fight_is_won(void **state)
{
    (void)state;
    Scene *scene =
        scene_open("[map]\nkit = suppressed_smg\n"
                   "[layout]\n"
                   "################\n"
                   "#@@..........A.#\n"
                   "#@@............#\n"
                   "################\n" GUNMAN "[objective stay]\nkind = reach\ntarget = 15,3\n");
    scene_take_bots(scene, 2);
    scene->content->tuning.aim_suspects[DIFFICULTY_VETERAN] = 0;
    scene_order(scene, TEAM_LEAD, ORDER_HOLD_FIRE, NOWHERE, 0);
    scene_run(scene, SECONDS(2));
    scene->match->world.people[FIRST_BOT].health = 1;
    scene->content->tuning.harm_officer_armour = 0;
    scene_do(scene, YOU, ON(FIRE, FIRST_BOT));
    while (scene->world->people[FIRST_BOT].status == STATUS_ACTIVE &&
           scene->world->tick < SECONDS(10))
        scene_do(scene, YOU, ON(FIRE, FIRST_BOT));
    assert_int_equal(scene->world->people[FIRST_BOT].status, STATUS_DOWN);
    scene_run(scene, SECONDS(8));
    assert_int_equal(scene_count_action(scene, "officer_revive"), 0);
    scene_order(scene, TEAM_LEAD, ORDER_WEAPONS_FREE, NOWHERE, 0);
    assert_true(scene_run_until(scene, EVENT_REVIVED, SECONDS(30)));
    assert_int_not_equal(scene_person(scene, "gunman")->status, STATUS_ACTIVE);
    scene_close(scene);
}

static void told_to_be_quiet_he_does_not_shout_where_a_guard_could_hear(void **state)
{
    (void)state;
    for (int loud = 0; loud < 2; loud++) {
        Scene *scene = scene_open("[map]\nkit = suppressed_smg\n"
                                  "[layout]\n"
                                  "##############\n"
                                  "#@@....A.+.H.#\n"
                                  "##############\n" STATUES GUNMAN STILL_HOSTAGE("clerk", "H"));
        scene_take_bots(scene, 1);
        scene_order(scene, TEAM_LEAD, loud ? ORDER_LOUD : ORDER_QUIET, NOWHERE, 0);
        scene_run(scene, SECONDS(2));
        assert_non_null(scene_event(scene, EVENT_SHOT, FIRST_BOT, 0));
        assert_int_equal(scene_count(scene, EVENT_SHOUT) > 0, loud);
        scene_close(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hostage_behind_the_target_is_seldom_hit_and_mostly_saved),
        cmocka_unit_test(four_officers_in_an_aisle_beat_one_pistol),
        cmocka_unit_test(he_moves_until_nobody_is_behind_the_target),
        cmocka_unit_test(with_no_clean_line_he_uses_the_taser),
        cmocka_unit_test(a_man_close_by_who_goes_for_a_hostage_is_tased_and_not_shot),
        cmocka_unit_test(no_taser_is_wasted_on_a_vest),
        cmocka_unit_test(weapons_free_he_returns_fire),
        cmocka_unit_test(less_lethal_first_he_tases_a_man_whom_he_could_kill),
        cmocka_unit_test(holding_fire_he_gets_out_of_it),
        cmocka_unit_test(holding_fire_he_still_takes_a_room_that_he_is_sent_into),
        cmocka_unit_test(nobody_is_revived_until_the_fight_is_won),
        cmocka_unit_test(told_to_be_quiet_he_does_not_shout_where_a_guard_could_hear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
