/* Objectives that are hidden, ordered, partly done, or met by using something. */
#include "tests/plot/house.h"
#include "tests/support/squad_scene.h"

#define TO_THE_VAN "[objective out]\nkind = reach\ntarget = garage\n"
#define TERMINAL \
    "[fixture terminal]\nat = A\nuse_time = 2s\n[objective hack]\nkind = use\ntarget = terminal\n"

static void a_hidden_objective_counts_for_nothing_until_it_is_revealed(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS "[objective clear]\n" TO_THE_VAN "hidden = yes\n");
    arrest(scene, "boss");
    assert_int_equal(scene_event(scene, EVENT_END, NOBODY, 0)->end.score, 100);
    scene_close(scene);
}

static void a_plot_can_answer_the_last_objective_with_another_even_after_a_wait(void **state)
{
    (void)state;
    static const char *const WAITS[] = {"0s", "3s"};
    for (int i = 0; i < COUNT_OF(WAITS); i++) {
        Scene *scene = scene_open(
            HOUSE BOSS "[objective clear]\n" TO_THE_VAN "hidden = yes\n"
                       "[when twist]\non = objective clear done\nafter = %s\ndo = reveal out\n",
            WAITS[i]);
        arrest(scene, "boss");
        scene_run(scene, SECONDS(10));
        assert_int_equal(scene->world->result, RESULT_NONE);
        puppet(scene, YOU, AT(TELEPORT, 24, 3));
        scene_run(scene, 1);
        assert_int_equal(scene->world->result, RESULT_WIN);
        scene_close(scene);
    }
}

static void a_secret_shows_itself_once_it_is_done(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS "[objective clear]\n" TERMINAL "hidden = yes\noptional = yes\n");
    MUST(scene, AT(USE, 3, 3));
    assert_int_equal(team_view(scene)->objectives[1].state, GOAL_DONE);
    assert_string_equal(team_view(scene)->objectives[1].title, "Use Terminal");
    scene_close(scene);
}

static void one_that_comes_after_another_cannot_be_done_before_it(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS TERMINAL "after = out\n" TO_THE_VAN);
    MUST(scene, AT(USE, 3, 3));
    assert_true(team_view(scene)->objectives[0].waiting);
    puppet(scene, YOU, AT(TELEPORT, 24, 3));
    scene_run(scene, 1);
    assert_int_equal(scene_count(scene, EVENT_REVEALED), 1);
    assert_int_equal(scene->world->result, RESULT_NONE);
    puppet(scene, YOU, AT(TELEPORT, 2, 3));
    MUST(scene, AT(USE, 3, 3));
    assert_int_equal(scene->world->result, RESULT_WIN);
    scene_close(scene);
}

static void at_least_bears_losses_until_too_few_are_left(void **state)
{
    (void)state;
    static const char THREE[] = BOSS STATUE("aide", "18,4")
        STATUE("driver",
               "27,4") "[objective arrest]\nat_least = 2\n[when a]\nafter = 1s\ndo = leave driver\n"
                       "[when b]\nafter = 30s\ndo = leave aide\n";
    Scene *scene = open_house(THREE);
    run_to(scene, 2);
    arrest(scene, "aide");
    assert_int_equal(team_view(scene)->objectives[0].total, 2);
    arrest(scene, "boss");
    assert_int_equal(scene->world->result, RESULT_WIN);
    scene_start(scene, 1);
    run_to(scene, 60);
    assert_int_equal(scene->world->result, RESULT_LOSS);
    assert_int_equal(scene->world->tick, SECONDS(30));
    scene_close(scene);
}

static void
an_objective_waits_for_someone_whom_it_names_but_not_for_all_who_might_come(void **state)
{
    (void)state;
    static const char *const TARGETS[] = {"", "target = boss, driver\n"};
    for (int named = 0; named < 2; named++) {
        Scene *scene = scene_open(
            HOUSE BOSS STATUE("driver", "V") "[when van]\nafter = 30s\ndo = spawn driver\n"
                                             "[objective clear]\n%s",
            TARGETS[named]);
        arrest(scene, "boss");
        assert_int_equal(scene->world->result, named ? RESULT_NONE : RESULT_WIN);
        scene_close(scene);
    }
}

static void a_map_whose_suspects_are_all_yet_to_come_is_not_won_at_once(void **state)
{
    (void)state;
    Scene *scene = open_house(STATUE("driver", "V") "[when van]\nafter = 5s\ndo = spawn driver\n");
    run_to(scene, 6);
    arrest(scene, "driver");
    assert_int_equal(scene->world->result, RESULT_WIN);
    scene_close(scene);
}

static void what_only_the_plot_can_settle_cannot_be_left_to_others(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS "[objective talk]\nkind = plot\n");
    arrest(scene, "boss");
    REFUSED(scene, JUST(END_MISSION), DANGER);
    scene_close(scene);
}

static void the_danger_is_not_over_while_a_countdown_runs(void **state)
{
    (void)state;
    Scene *scene =
        open_house(BOSS TERMINAL "[when wipe]\nafter = 30s\ncountdown = The disks are wiped\n");
    arrest(scene, "boss");
    REFUSED(scene, JUST(END_MISSION), DANGER);
    run_to(scene, 31);
    assert_true(scene->world->danger_over);
    scene_close(scene);
}

static void a_mission_cannot_be_ended_early_with_a_task_or_a_wanted_man_to_come(void **state)
{
    (void)state;
    static const char *const TO_COME[] = {
        TO_THE_VAN "hidden = yes\n[when a]\non = cuffed boss\nafter = 20s\ndo = reveal out\n",
        STATUE("driver", "V") "[objective arrest]\ntarget = driver\n"
                              "[when a]\non = entered officer garage\ndo = spawn driver\n"};
    for (int i = 0; i < COUNT_OF(TO_COME); i++) {
        Scene *scene = scene_open(HOUSE BOSS TERMINAL "%s", TO_COME[i]);
        arrest(scene, "boss");
        REFUSED(scene, JUST(END_MISSION), DANGER);
        assert_int_equal(scene_count(scene, EVENT_DANGER_OVER), 0);
        scene_close(scene);
    }
}

static void a_win_is_held_back_for_a_task_that_comes_by_way_of_another_when(void **state)
{
    (void)state;
    Scene *scene = open_house(
        BOSS STATUE("driver", "V") "[objective clear]\ntarget = boss\n" TO_THE_VAN
                                   "hidden = yes\n[when a]\nafter = 20s\ndo = spawn driver\n"
                                   "[when b]\non = spawned driver\ndo = reveal out\n");
    arrest(scene, "boss");
    run_to(scene, 21);
    assert_int_equal(scene->world->result, RESULT_NONE);
    assert_int_equal(scene_count(scene, EVENT_REVEALED), 1);
    scene_close(scene);
}

static void a_win_is_held_back_though_another_way_to_the_task_is_shut(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS "[objective clear]\n" TO_THE_VAN "hidden = yes\n"
                                   "[when a]\nafter = 20s\n"
                                   "[when shut]\non = when a\nif = dead boss\n"
                                   "[when b]\non = when shut\non = when a\ndo = reveal out\n");
    arrest(scene, "boss");
    run_to(scene, 21);
    assert_int_equal(scene_count(scene, EVENT_REVEALED), 1);
    scene_close(scene);
}

static void a_win_is_not_held_back_for_what_would_not_fire_nor_lost_to_the_clock(void **state)
{
    (void)state;
    static const char *const ENDS[] = {"if = free boss\n", "[map]\ntime_limit = 10s\n"};
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        Scene *scene =
            scene_open(HOUSE BOSS "[objective clear]\n" TO_THE_VAN "hidden = yes\n"
                                  "[when a]\non = cuffed boss\nafter = 9s\ndo = reveal out\n%s",
                       ENDS[i]);
        arrest(scene, "boss");
        assert_int_equal(scene->world->result, i == 0 ? RESULT_WIN : RESULT_NONE);
        run_to(scene, 11);
        assert_int_equal(scene->world->result, RESULT_WIN);
        scene_close(scene);
    }
}

static void one_that_comes_after_a_secret_opens_when_that_fails_unseen(void **state)
{
    (void)state;
    Scene *scene = open_house(
        BOSS "[objective arrest]\ntarget = boss\nhidden = yes\noptional = yes\n" TO_THE_VAN
             "after = arrest\n[when a]\nafter = 1s\ndo = leave boss\n");
    run_to(scene, 2);
    assert_false(scene->world->objectives[1].waiting);
    assert_true(scene->world->objectives[0].hidden);
    scene_close(scene);
}

static void one_that_is_completed_out_of_turn_is_not_announced_later(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS "[objective clear]\n" TERMINAL TO_THE_VAN "after = hack\n"
                                   "[when a]\ndo = complete out\n");
    MUST(scene, AT(USE, 3, 3));
    assert_int_equal(scene_count(scene, EVENT_OBJECTIVE), 2);
    assert_int_equal(scene_count(scene, EVENT_REVEALED), 0);
    scene_close(scene);
}

static void a_room_is_not_clear_before_those_who_come_there_have_come(void **state)
{
    (void)state;
    Scene *scene = open_house(STATUE("driver", "V") "[objective clear]\ntarget = garage\n"
                                                    "[when a]\nafter = 2s\ndo = spawn driver\n");
    run_to(scene, 3);
    assert_int_equal(scene->world->result, RESULT_NONE);
    arrest(scene, "driver");
    assert_int_equal(scene->world->result, RESULT_WIN);
    scene_close(scene);
}

static void bots_wait_out_a_countdown_that_repeats(void **state)
{
    (void)state;
    Scene *scene = open_house(
        "[objective hold]\nkind = plot\n"
        "[when relief]\nafter = 5m\nrepeat = yes\ncountdown = Relief\ndo = complete hold\n");
    scene_take_tactic(scene, TACTIC_ADAPTIVE, 1);
    run_to(scene, 301);
    assert_int_equal(scene->world->result, RESULT_WIN);
    scene_close(scene);
}

static void bots_use_what_an_objective_names_and_wait_for_those_who_are_to_come(void **state)
{
    (void)state;
    Scene *scene = open_house(TERMINAL STATUE(
        "driver", "V") "morale = 0\n[objective clear]\ntarget = driver\n"
                       "[when van]\non = objective hack done\nafter = 4m\ndo = spawn driver\n");
    scene_take_tactic(scene, TACTIC_ADAPTIVE, 1);
    run_to(scene, 420);
    assert_string_equal(scene->world->result_reason, "Every objective is done.");
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hidden_objective_counts_for_nothing_until_it_is_revealed),
        cmocka_unit_test(a_plot_can_answer_the_last_objective_with_another_even_after_a_wait),
        cmocka_unit_test(a_secret_shows_itself_once_it_is_done),
        cmocka_unit_test(one_that_comes_after_another_cannot_be_done_before_it),
        cmocka_unit_test(at_least_bears_losses_until_too_few_are_left),
        cmocka_unit_test(
            an_objective_waits_for_someone_whom_it_names_but_not_for_all_who_might_come),
        cmocka_unit_test(a_map_whose_suspects_are_all_yet_to_come_is_not_won_at_once),
        cmocka_unit_test(what_only_the_plot_can_settle_cannot_be_left_to_others),
        cmocka_unit_test(the_danger_is_not_over_while_a_countdown_runs),
        cmocka_unit_test(a_mission_cannot_be_ended_early_with_a_task_or_a_wanted_man_to_come),
        cmocka_unit_test(a_win_is_held_back_for_a_task_that_comes_by_way_of_another_when),
        cmocka_unit_test(a_win_is_held_back_though_another_way_to_the_task_is_shut),
        cmocka_unit_test(a_win_is_not_held_back_for_what_would_not_fire_nor_lost_to_the_clock),
        cmocka_unit_test(one_that_comes_after_a_secret_opens_when_that_fails_unseen),
        cmocka_unit_test(one_that_is_completed_out_of_turn_is_not_announced_later),
        cmocka_unit_test(a_room_is_not_clear_before_those_who_come_there_have_come),
        cmocka_unit_test(bots_wait_out_a_countdown_that_repeats),
        cmocka_unit_test(bots_use_what_an_objective_names_and_wait_for_those_who_are_to_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
