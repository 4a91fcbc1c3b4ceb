/* Suspects in the dark: what they cannot see, their torches, and lights that go out. */
#include <string.h>

#include "tests/support/props.h"
#include "tests/support/stage.h"

#define NIGHT "light = night\n"
#define CUT_POWER AT(USE, 2, 2)

static void put(Scene *scene, const char *name, Point at)
{
    PersonId who = scene_id(scene, name);
    while (!point_equal(scene->world->people[who].at, at)) {
        Point from = scene->world->people[who].at;
        scene->match->world.people[who].step_ready = 0;
        assert_int_equal(puppet(scene, who, WITH(STEP, dir_toward(from, at))), REFUSAL_NONE);
    }
}

static int count_said(const Scene *scene, Saying saying)
{
    return stage_count(scene, EVENT_SAID, SAYING_NAMES[saying]);
}

static CrewAlert level_of(const Scene *scene, const char *name)
{
    return stage_mind(scene, name)->known.crew.level;
}

static void a_calm_guard_keeps_his_torch_off_and_makes_no_roll_at_a_man_in_the_dark(void **state)
{
    (void)state;
    for (int night = 0; night < 2; night++) {
        Scene *scene = stage_open("%s" STAGE_HALL "hostages = clerk\n", night ? NIGHT : "");
        stage_put(scene, (Point){13, 3});
        scene_run(scene, SECONDS(0.5));
        assert_int_equal(scene_count(scene, EVENT_ROLL), !night);
        assert_int_equal(scene_person(scene, "guard")->aid, AID_NONE);
        scene_close(scene);
    }
}

static void a_patrol_uses_a_torch_only_in_the_dark_and_only_if_he_has_one(void **state)
{
    (void)state;
    static const struct {
        const char *light, *torch;
        SightAid aid;
    } CASES[] = {{"night", "yes", AID_TORCH}, {"night", "no", AID_NONE}, {"dusk", "yes", AID_NONE}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = stage_open("light = %s\n" STAGE_HALL "patrol = 19,3, S\ntorch = %s\n",
                                  CASES[i].light, CASES[i].torch);
        scene_run(scene, SECONDS(1));
        assert_int_equal(scene_person(scene, "guard")->aid, CASES[i].aid);
        scene_close(scene);
    }
}

static void he_searches_by_torch_and_hides_or_lies_in_wait_without(void **state)
{
    (void)state;
    static const struct {
        const char *archetype, *action;
        SightAid aid;
    } CASES[] = {{"suspect", "investigate", AID_TORCH},
                 {"coward", "hide", AID_NONE},
                 {"ambusher", "ambush", AID_NONE}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = stage_open(NIGHT "[layout]\n"
                                        "###############\n"
                                        "#@.+......#...#\n"
                                        "#..#....S.....#\n"
                                        "###############\n"
                                        "[suspect guard]\nat = S\narchetype = %s\n",
                                  CASES[i].archetype);
        stage_put(scene, (Point){3, 2});
        stage_do(scene, AT(KNOCK, 4, 2));
        scene_run(scene, SECONDS(0.7));
        assert_string_equal(stage_action(scene, "guard"), CASES[i].action);
        assert_int_equal(scene_person(scene, "guard")->aid, CASES[i].aid);
        scene_close(scene);
    }
}

static void a_hostage_whom_the_dark_hides_is_neither_missed_nor_followed(void **state)
{
    (void)state;
    Scene *scene = stage_open(NIGHT STAGE_HALL "archetype = statue\nhostages = clerk\n"
                                               "[lamp desk]\nat = H\nrange = 0\n");
    put(scene, "clerk", (Point){16, 2});
    scene_run(scene, SECONDS(3));
    assert_int_equal(scene_count(scene, EVENT_MISSED), 0);
    assert_int_equal(stage_mind(scene, "guard")->known.hostages.entries[0].at.x, 21);
    scene_close(scene);
}

static void a_guard_finds_a_hostage_gone_from_the_dark_only_by_going_to_look(void **state)
{
    (void)state;
    for (int torch = 0; torch < 2; torch++) {
        Scene *scene = stage_open(NIGHT "[layout]\n"
                                        "######################\n"
                                        "#@#S..............H#.#\n"
                                        "#.#..................#\n"
                                        "######################\n"
                                        "[hostage clerk]\nat = H\narchetype = dummy\n"
                                        "[suspect guard]\nat = S\nfacing = east\n"
                                        "hostages = clerk\ntorch = %s\n",
                                  torch ? "yes" : "no");
        put(scene, "clerk", (Point){19, 3});
        put(scene, "clerk", (Point){21, 3});
        put(scene, "clerk", (Point){21, 2});
        scene_run(scene, SECONDS(5));
        assert_int_equal(scene_count(scene, EVENT_MISSED), 0);
        stage_mind(scene, "guard")->known.crew.level = CREW_UNEASY;
        stage_mind(scene, "guard")->choice.stale_at = 0;
        Point from = stage_await(scene, EVENT_MISSED)->at;
        assert_int_equal(within_m(from, (Point){19, 2}, DARK_SIGHT_M), !torch);
        scene_close(scene);
    }
}

static void he_finds_his_victim_in_the_dark_with_a_torch_or_without(void **state)
{
    (void)state;
    for (int torch = 0; torch < 2; torch++) {
        Scene *scene = stage_open(NIGHT STAGE_HALL "archetype = executioner\nhostages = clerk\n"
                                                   "hostage_shoot_chance = 100\ntorch = %s\n",
                                  torch ? "yes" : "no");
        stage_put(scene, (Point){10, 2});
        Point from = stage_await(scene, EVENT_SHOT)->at;
        assert_true(within_m(from, (Point){21, 3}, TORCH_RANGE_M));
        assert_int_equal(within_m(from, (Point){21, 3}, DARK_SIGHT_M), !torch);
        scene_close(scene);
    }
}

/* The breaker is beside the officer, in a yard that he can leave for a cell at 2,6. */
static Scene *open_house(const char *keys_of_near, const char *more)
{
    return stage_open("[layout]\n"
                      "######################\n"
                      "#B@.+..N...+....F..G.#\n"
                      "#...#......#.......H.#\n"
                      "#...#......#.........#\n"
                      "######################\n"
                      "#.####################\n"
                      "######################\n"
                      "[object breaker]\nat = B\nkind = switch\n"
                      "[hostage clerk]\nat = H\narchetype = dummy\n"
                      "[suspect guard]\nat = G\nhostages = clerk\n"
                      "[suspect far]\nat = F\n[suspect near]\nat = N\n%s\n%s",
                      keys_of_near, more);
}

static void cut_power_and_hide(Scene *scene)
{
    stage_do(scene, CUT_POWER);
    stage_put(scene, (Point){2, 6});
}

static int count_goers(const Scene *scene)
{
    PersonSet went = {0};
    int count = 0;
    for (const Event *it = scene->events; it < scene->events + scene->event_count; it++)
        if (it->kind == EVENT_ACTION && it->action.activity == ACTIVITY_RESTORE_LIGHT) {
            count += !set_has(&went, it->who);
            set_put(&went, it->who, true);
        }
    return count;
}

static void a_power_cut_makes_all_uneasy_fires_no_trigger_and_one_man_undoes_it(void **state)
{
    (void)state;
    Scene *scene = open_house("", "");
    cut_power_and_hide(scene);
    scene_run(scene, SECONDS(1));
    assert_int_equal(level_of(scene, "guard"), CREW_UNEASY);
    assert_true(count_said(scene, SAYING_LIGHTS_OUT) > 0);
    assert_true(stage_run_until_action(scene, "near", "crew.restore_light", SECONDS(5)));
    assert_int_equal(scene_person(scene, "near")->aid, AID_TORCH);
    assert_int_equal(stage_await(scene, EVENT_SWITCHED)->who, scene_id(scene, "near"));
    scene_run(scene, SECONDS(90));
    assert_false(scene->world->lights.power_cut);
    assert_int_equal(count_goers(scene), 1);
    assert_int_equal(level_of(scene, "guard"), CREW_UNEASY);
    assert_int_equal(scene_person(scene, "guard")->aid, AID_NONE);
    assert_int_equal(scene_count(scene, EVENT_ROLL), 0);
    scene_close(scene);
}

static void whoever_may_not_leave_is_passed_over_for_the_breaker(void **state)
{
    (void)state;
    static const char *const KEYS[] = {"may_leave = no", "archetype = sentry", "hostages = clerk"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        Scene *scene = open_house(KEYS[i], "");
        cut_power_and_hide(scene);
        assert_int_equal(stage_await(scene, EVENT_SWITCHED)->who, scene_id(scene, "far"));
        scene_close(scene);
    }
}

static void light_that_stays_out_alarms_them_so_they_cannot_be_drawn_out_one_by_one(void **state)
{
    (void)state;
    Scene *scene = open_house("", "");
    cut_power_and_hide(scene);
    assert_true(stage_run_until_action(scene, "near", "crew.restore_light", SECONDS(5)));
    scene->match->world.people[scene_id(scene, "near")].status = STATUS_DEAD;
    scene_run(scene, SECONDS(20));
    assert_int_equal(level_of(scene, "guard"), CREW_UNEASY);
    scene_run(scene, SECONDS(20));
    assert_int_equal(level_of(scene, "guard"), CREW_ALARMED);
    assert_true(scene->world->lights.power_cut);
    assert_int_equal(count_goers(scene), 1);
    scene_close(scene);
}

static void a_second_cut_alarms_them(void **state)
{
    (void)state;
    Scene *scene = open_house("", "");
    cut_power_and_hide(scene);
    stage_await(scene, EVENT_SWITCHED);
    scene_run(scene, SECONDS(6));
    scene->match->world.lights.power_cut = true;
    scene_run(scene, SECONDS(1));
    assert_int_equal(level_of(scene, "guard"), CREW_ALARMED);
    scene_close(scene);
}

static void he_leaves_alone_a_breaker_that_is_on_again_when_he_gets_there(void **state)
{
    (void)state;
    Scene *scene = open_house("", "");
    cut_power_and_hide(scene);
    while (!person_is_working(scene_person(scene, "near")) ||
           scene_person(scene, "near")->work.command.kind != COMMAND_USE) {
        assert_true(scene->world->tick < SECONDS(30));
        scene_run(scene, 1);
    }
    scene->match->world.lights.power_cut = false;
    scene_run(scene, SECONDS(10));
    assert_false(scene->world->lights.power_cut);
    scene_close(scene);
}

static void only_those_who_could_see_a_light_miss_it(void **state)
{
    (void)state;
    Scene *scene = open_house("radio = no", "[room front]\nat = N\n"
                                            "[object switch]\nat = 3,3\nkind = switch\n"
                                            "controls = front\n");
    stage_do(scene, AT(USE, 3, 3));
    stage_put(scene, (Point){2, 6});
    scene_run(scene, SECONDS(0.5));
    assert_int_equal(level_of(scene, "near"), CREW_UNEASY);
    assert_int_equal(level_of(scene, "far"), CREW_CALM);
    assert_string_equal(stage_await(scene, EVENT_SWITCHED)->switched.name, "switch");
    scene_close(scene);
}

static void a_power_cut_goes_unnoticed_in_a_room_that_was_dark_already(void **state)
{
    (void)state;
    Scene *scene = open_house("", "[room front]\nat = N\nlight = dark\n");
    cut_power_and_hide(scene);
    scene_run(scene, SECONDS(0.5));
    assert_int_equal(level_of(scene, "near"), CREW_CALM);
    assert_int_equal(level_of(scene, "far"), CREW_UNEASY);
    scene_close(scene);
}

static void a_lamp_that_breaks_makes_him_uneasy_and_sends_nobody_to_the_breaker(void **state)
{
    (void)state;
    Scene *scene = open_house("", "[lamp hall]\nat = 8,3\n");
    circuits_put(&scene->match->world.lights.broken, 0, true);
    scene_run(scene, SECONDS(10));
    assert_int_equal(level_of(scene, "near"), CREW_UNEASY);
    assert_int_equal(count_goers(scene), 0);
    scene_close(scene);
}

static void a_crew_does_not_undo_a_power_cut_of_its_own(void **state)
{
    (void)state;
    Scene *scene = open_house("object = breaker\nfacing = west", "");
    stage_put(scene, (Point){6, 2});
    stage_put(scene, (Point){2, 6});
    assert_false(stage_await(scene, EVENT_SWITCHED)->switched.on);
    scene_run(scene, SECONDS(40));
    assert_int_equal(count_goers(scene), 0);
    assert_int_equal(count_said(scene, SAYING_LIGHTS_OUT), 0);
    scene_close(scene);
}

static void a_beam_is_noticed_where_it_shows_and_fires_no_trigger(void **state)
{
    (void)state;
    static const struct {
        const char *light;
        Dir toward;
        bool noticed;
    } CASES[] = {{"night", DIR_EAST, true}, {"night", DIR_WEST, false}, {"day", DIR_EAST, false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = stage_open("light = %s\n" STAGE_HALL "archetype = statue\nhostages = clerk\n"
                                  "[object breaker]\nat = 2,4\nkind = switch\n",
                                  CASES[i].light);
        stage_put(scene, (Point){8, 2});
        stage_do(scene, WITH(FACE, CASES[i].toward));
        stage_do(scene, WITH(SEE_BY, AID_TORCH));
        scene_run(scene, SECONDS(1));
        assert_int_equal(count_said(scene, SAYING_TORCH), CASES[i].noticed);
        assert_int_equal(level_of(scene, "guard"), CASES[i].noticed ? CREW_UNEASY : CREW_CALM);
        assert_int_equal(scene_count(scene, EVENT_ROLL), 0);
        scene_close(scene);
    }
}

static void a_beam_on_his_back_turns_him_round(void **state)
{
    (void)state;
    Scene *scene = stage_open(NIGHT STAGE_HALL "may_leave = no\n");
    stage_put(scene, (Point){3, 3});
    stage_do(scene, WITH(FACE, DIR_EAST));
    stage_do(scene, WITH(SEE_BY, AID_TORCH));
    assert_true(stage_run_until_action(scene, "guard", "fire", SECONDS(3)));
    scene_close(scene);
}

static void a_mirror_is_not_noticed_under_a_door_that_is_in_the_dark(void **state)
{
    (void)state;
    for (int night = 0; night < 2; night++) {
        Scene *scene = scene_open("[map]\nkit = pistol, mirror\n%s[layout]\n"
                                  "###########\n"
                                  "#@+.....S.#\n"
                                  "###########\n"
                                  "[suspect guard]\nat = S\nfacing = west\n",
                                  night ? NIGHT : "");
        MUST(scene, AT(MIRROR, 3, 2));
        scene_run(scene, SECONDS(8));
        assert_int_equal(count_said(scene, SAYING_MIRROR), !night);
        scene_close(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_calm_guard_keeps_his_torch_off_and_makes_no_roll_at_a_man_in_the_dark),
        cmocka_unit_test(a_patrol_uses_a_torch_only_in_the_dark_and_only_if_he_has_one),
        cmocka_unit_test(he_searches_by_torch_and_hides_or_lies_in_wait_without),
        cmocka_unit_test(a_hostage_whom_the_dark_hides_is_neither_missed_nor_followed),
        cmocka_unit_test(a_guard_finds_a_hostage_gone_from_the_dark_only_by_going_to_look),
        cmocka_unit_test(he_finds_his_victim_in_the_dark_with_a_torch_or_without),
        cmocka_unit_test(a_power_cut_makes_all_uneasy_fires_no_trigger_and_one_man_undoes_it),
        cmocka_unit_test(whoever_may_not_leave_is_passed_over_for_the_breaker),
        cmocka_unit_test(light_that_stays_out_alarms_them_so_they_cannot_be_drawn_out_one_by_one),
        cmocka_unit_test(a_second_cut_alarms_them),
        cmocka_unit_test(he_leaves_alone_a_breaker_that_is_on_again_when_he_gets_there),
        cmocka_unit_test(only_those_who_could_see_a_light_miss_it),
        cmocka_unit_test(a_power_cut_goes_unnoticed_in_a_room_that_was_dark_already),
        cmocka_unit_test(a_lamp_that_breaks_makes_him_uneasy_and_sends_nobody_to_the_breaker),
        cmocka_unit_test(a_crew_does_not_undo_a_power_cut_of_its_own),
        cmocka_unit_test(a_beam_is_noticed_where_it_shows_and_fires_no_trigger),
        cmocka_unit_test(a_beam_on_his_back_turns_him_round),
        cmocka_unit_test(a_mirror_is_not_noticed_under_a_door_that_is_in_the_dark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
