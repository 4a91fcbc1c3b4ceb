/* Who is seen by what light: lamps, switches, torches, night vision and muzzle flash. */
#include "tests/support/props.h"

static const PersonId GUARD = FIRST_OTHER;

/* One hall, 22 m by 9, with the officer at 2,2. Keys that follow belong to the guard. */
static Scene *in_a_hall(const char *sky, Point guard, const char *more)
{
    Scene *scene = scene_open(
        "[map]\nlight = %s\nkit = pistol, suppressed_smg, taser, night_vision, flashbang, frag\n"
        "[layout]\n########################\n#@.....................#\n"
        "#......................#\n#......................#\n#......................#\n"
        "#......................#\n#......................#\n#......................#\n"
        "#......................#\n#......................#\n########################\n" STATUES
        "[suspect guard]\nat = %d,%d\nfacing = west\narchetype = statue\ntriggers = none\n%s",
        sky, guard.x, guard.y, more);
    scene->content->tuning.aim_unsettled = 100;
    scene_run(scene, 1);
    return scene;
}

/* The officer is in a yard at 3,3, beside a door at 4,3 into a room with a window at 11,1. */
static Scene *at_a_house(const char *sky, const char *more)
{
    Scene *scene = scene_open("[map]\nlight = %s\nkit = pistol, mirror, charge\n[layout]\n"
                              "##########=#####\n"
                              "#..#...........#\n"
                              "#.@+...........#\n"
                              "#..#...........#\n"
                              "#..#...........#\n"
                              "#..#...........#\n"
                              "################\n" STATUES "[room den]\nat = 5,2\n%s",
                              sky, more);
    scene_run(scene, 1);
    return scene;
}

#define SWITCH "[object sw]\nkind = switch\nat = 2,3\n"

static Light light_at(const Scene *scene, int x, int y)
{
    assert_null(world_broken_invariant(scene->world));
    return world_light(scene->world, (Point){x, y});
}

static bool team_sees_guard(const Scene *scene)
{
    assert_null(world_broken_invariant(scene->world));
    return set_has(&scene->world->knowledge[SIDE_POLICE].in_sight, GUARD);
}

static bool guard_sees_you(const Scene *scene)
{
    return world_sees(scene->world, GUARD, YOU);
}

static int rolls_in(const char *sky)
{
    Scene *scene = scene_open("[map]\nlight = %s\n[layout]\n#############\n#H.S........@#\n"
                              "#############\n[hostage clerk]\nat = H\n[suspect guard]\nat = S\n"
                              "facing = east\nmay_leave = no\ntriggers = sight\nhostages = clerk\n"
                              "hostage_shoot_chance = 40\n[plan stand]\nstep = wait 3s\n",
                              sky);
    scene_run(scene, SECONDS(3));
    int rolls = scene_count(scene, EVENT_ROLL);
    scene_close(scene);
    return rolls;
}

static void a_guard_who_faces_an_officer_9_m_off_rolls_only_by_day(void **state)
{
    (void)state;
    assert_int_equal(rolls_in("day"), 1);
    assert_int_equal(rolls_in("dusk"), 0);
    assert_int_equal(rolls_in("night"), 0);
}

static void someone_is_seen_to_8_m_if_dim_and_3_m_if_dark_inclusive(void **state)
{
    (void)state;
    static const struct {
        const char *sky;
        Point away;
        bool seen;
    } CASES[] = {{"day", {20, 0}, true},  {"day", {20, 1}, false},  {"dusk", {8, 0}, true},
                 {"dusk", {8, 1}, false}, {"dusk", {6, 5}, true},   {"dusk", {6, 6}, false},
                 {"night", {3, 0}, true}, {"night", {3, 1}, false}, {"night", {2, 2}, true},
                 {"night", {4, 0}, false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene =
            in_a_hall(CASES[i].sky, (Point){2 + CASES[i].away.x, 2 + CASES[i].away.y}, "");
        assert_int_equal(team_sees_guard(scene), CASES[i].seen);
        assert_int_equal(guard_sees_you(scene), CASES[i].seen);
        scene_close(scene);
    }
}

static void the_light_that_counts_is_on_whoever_is_looked_at(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("night", (Point){16, 2}, "[lamp ll]\nat = 16,2\n");
    assert_true(team_sees_guard(scene));
    assert_false(guard_sees_you(scene));
    scene_close(scene);
    scene = in_a_hall("night", (Point){16, 2}, "[lamp ll]\nat = @\n");
    assert_false(team_sees_guard(scene));
    assert_true(guard_sees_you(scene));
    scene_close(scene);
}

static void a_lamp_lights_its_range_and_half_lights_2_m_more(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("night", (Point){22, 9}, "[lamp ll]\nat = 4,4\nrange = 5\n");
    assert_int_equal(light_at(scene, 9, 4), LIGHT_LIT);
    assert_int_equal(light_at(scene, 8, 7), LIGHT_LIT);
    assert_int_equal(light_at(scene, 9, 5), LIGHT_DIM);
    assert_int_equal(light_at(scene, 11, 4), LIGHT_DIM);
    assert_int_equal(light_at(scene, 11, 5), LIGHT_DARK);
    scene_close(scene);
}

static void lamplight_stops_at_a_wall_and_comes_through_a_door_once_it_is_open(void **state)
{
    (void)state;
    Scene *scene = at_a_house("night", "[lamp ll]\nat = 6,3\n");
    assert_int_equal(scene->world->people[YOU].light, LIGHT_DARK);
    MUST(scene, AT(OPEN, 4, 3));
    assert_int_equal(scene->world->people[YOU].light, LIGHT_LIT);
    assert_int_equal(light_at(scene, 3, 5), LIGHT_DARK);
    scene_close(scene);
}

static Command at_lamp(int x, int y)
{
    return (Command){COMMAND_FIRE, .at = {x, y}, .flag = true};
}

static void a_lamp_is_shot_out_for_good_and_over_the_head_of_whoever_is_under_it(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("night", (Point){8, 2}, "[lamp ll]\nat = 8,2\n");
    REFUSED(scene, at_lamp(9, 2), NO_LAMP);
    for (int tries = 0; tries < SECONDS(5) && light_at(scene, 8, 2) == LIGHT_LIT; tries++)
        scene_do(scene, YOU, at_lamp(8, 2));
    scene_run(scene, SECONDS(1));
    assert_int_equal(scene_count(scene, EVENT_LAMP_BROKEN), 1);
    assert_false(team_sees_guard(scene));
    assert_int_equal(scene->world->people[GUARD].health, FULL_HEALTH);
    assert_int_equal(scene_count(scene, EVENT_PENALTY), 0);
    REFUSED(scene, at_lamp(8, 2), NO_LAMP);
    scene_close(scene);

    scene = at_a_house("night", "[lamp ll]\nat = 6,3\n");
    REFUSED(scene, at_lamp(6, 3), NO_LAMP);
    scene_close(scene);
}

static void a_frag_or_a_charge_breaks_the_lamps_near_it_and_a_flashbang_none(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("night", (Point){22, 9}, "[lamp ll]\nat = 11,2, 22,2\nrange = 1\n");
    throw_and_wait(scene, "flashbang", (Point){10, 2});
    assert_int_equal(light_at(scene, 11, 2), LIGHT_LIT);
    throw_and_wait(scene, "frag", (Point){10, 2});
    assert_int_equal(light_at(scene, 11, 2), LIGHT_DARK);
    assert_int_equal(light_at(scene, 22, 2), LIGHT_LIT);
    scene_close(scene);

    scene = at_a_house("night", "[lamp ll]\nat = 6,3, 12,3\nrange = 1\n");
    MUST(scene, AT(CHARGE, 4, 3));
    scene_walk(scene, YOU, DIR_SOUTH, 2);
    MUST(scene, JUST(DETONATE));
    assert_int_equal(light_at(scene, 6, 3), LIGHT_DARK);
    assert_int_equal(light_at(scene, 12, 3), LIGHT_LIT);
    scene_close(scene);
}

static void a_switch_turns_only_what_it_controls_off_and_on_at_once(void **state)
{
    (void)state;
    Scene *scene = at_a_house("night", "light = lit\n" SWITCH "controls = den, porch\n"
                                       "[lamp porch]\nat = 2,6\nrange = 0\n"
                                       "[lamp desk]\nat = 15,6\nrange = 0\n");
    Ticks before = scene->world->tick;
    MUST(scene, AT(USE, 2, 3));
    assert_true(scene->world->tick <= before + 2);
    assert_false(scene_event(scene, EVENT_SWITCHED, YOU, 0)->switched.on);
    assert_int_equal(light_at(scene, 6, 3), LIGHT_DARK);
    assert_int_equal(light_at(scene, 2, 6), LIGHT_DARK);
    assert_int_equal(light_at(scene, 15, 6), LIGHT_LIT);
    MUST(scene, AT(USE, 2, 3));
    assert_int_equal(light_at(scene, 6, 3), LIGHT_LIT);
    assert_int_equal(light_at(scene, 2, 6), LIGHT_LIT);
    scene_close(scene);
}

static void a_switch_lights_a_dark_room(void **state)
{
    (void)state;
    Scene *scene = at_a_house("day", "light = dark\n" SWITCH "controls = den\n");
    assert_int_equal(light_at(scene, 6, 3), LIGHT_DARK);
    MUST(scene, AT(USE, 2, 3));
    assert_int_equal(light_at(scene, 6, 3), LIGHT_LIT);
    scene_close(scene);
}

static void the_breaker_takes_3_s_and_cuts_all_that_is_indoors(void **state)
{
    (void)state;
    Scene *scene = at_a_house("night", "light = lit\n" SWITCH "[lamp ll]\nat = 2,6, 15,6\n");
    Ticks before = scene->world->tick;
    MUST(scene, AT(USE, 2, 3));
    assert_in_range(scene->world->tick - before, SECONDS(3), SECONDS(3) + 2);
    assert_int_equal(light_at(scene, 15, 6), LIGHT_DARK);
    assert_int_equal(light_at(scene, 2, 6), LIGHT_LIT);
    MUST(scene, AT(USE, 2, 3));
    assert_int_equal(light_at(scene, 6, 3), LIGHT_LIT);
    scene_close(scene);

    scene = at_a_house("day", SWITCH);
    MUST(scene, AT(USE, 2, 3));
    assert_int_equal(light_at(scene, 6, 3), LIGHT_DIM); /* it has a window */
    assert_int_equal(light_at(scene, 2, 6), LIGHT_LIT);
    scene_close(scene);
}

static void a_switch_does_not_hide_what_lies_on_its_tile(void **state)
{
    (void)state;
    Scene *scene = at_a_house("day", SWITCH "[object evidence]\nat = 2,3\n");
    MUST(scene, AT(USE, 2, 3));
    assert_int_equal(scene_count(scene, EVENT_OBJECT_SECURED), 1);
    MUST(scene, AT(USE, 2, 3));
    assert_int_equal(scene_count(scene, EVENT_SWITCHED), 1);
    scene_close(scene);
}

static void a_torch_shows_what_is_in_its_beam_and_its_bearer_from_any_side(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("night", (Point){11, 2}, "");
    MUST(scene, WITH(FACE, DIR_EAST));
    MUST(scene, WITH(SEE_BY, AID_TORCH));
    assert_true(team_sees_guard(scene) && guard_sees_you(scene));
    assert_int_equal(light_at(scene, 12, 2), LIGHT_DIM);
    assert_int_equal(light_at(scene, 14, 2), LIGHT_DARK);
    assert_int_equal(light_at(scene, 6, 6), LIGHT_DARK);
    MUST(scene, WITH(FACE, DIR_WEST));
    assert_true(!team_sees_guard(scene) && guard_sees_you(scene));
    MUST(scene, WITH(SEE_BY, AID_NONE));
    assert_false(guard_sees_you(scene));
    scene_close(scene);
}

static void a_torch_goes_out_when_its_bearer_goes_down(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("night", (Point){8, 2}, STATUE("other", "22,9"));
    assert_int_equal(puppet(scene, GUARD, ON(AIM, YOU)), REFUSAL_NONE);
    match_set_control(scene->match, GUARD, CONTROL_PLAYER); /* his own mind would put it out */
    assert_int_equal(puppet(scene, GUARD, WITH(SEE_BY, AID_NIGHT_VISION)), REFUSAL_NOT_CARRIED);
    assert_int_equal(puppet(scene, GUARD, WITH(SEE_BY, AID_TORCH)), REFUSAL_NONE);
    scene_run(scene, 1);
    assert_true(team_sees_guard(scene));
    shoot_down(scene, GUARD);
    assert_int_equal(light_at(scene, 8, 2), LIGHT_DARK);
    scene_close(scene);
}

static bool sees_with_night_vision(const char *sky, int x, const char *more)
{
    Scene *scene = in_a_hall(sky, (Point){x, 2}, more);
    MUST(scene, WITH(SEE_BY, AID_NIGHT_VISION));
    bool sees = team_sees_guard(scene);
    scene_close(scene);
    return sees;
}

static void night_vision_sees_14_m_into_the_dark_and_3_m_out_of_the_light(void **state)
{
    (void)state;
    assert_true(sees_with_night_vision("night", 16, ""));
    assert_false(sees_with_night_vision("night", 17, ""));
    assert_true(sees_with_night_vision("dusk", 22, ""));
    assert_true(sees_with_night_vision("day", 5, ""));
    assert_false(sees_with_night_vision("day", 6, ""));
    assert_false(sees_with_night_vision("night", 6, "[lamp ll]\nat = @\n"));
}

static void night_vision_is_dazzled_by_a_flashbang_and_not_by_his_own_shot(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("night", (Point){8, 10}, "");
    MUST(scene, WITH(SEE_BY, AID_NIGHT_VISION));
    assert_false(guard_sees_you(scene));
    MUST(scene, AT(FIRE, 12, 2));
    assert_true(team_sees_guard(scene));
    throw_and_wait(scene, "flashbang", (Point){12, 2});
    assert_false(team_sees_guard(scene));
    scene_run(scene, SECONDS(4) - 1);
    assert_false(team_sees_guard(scene));
    scene_run(scene, 1);
    assert_true(team_sees_guard(scene));
    scene_close(scene);
}

static bool shot_shows_him(const char *gun, int x)
{
    Scene *scene = in_a_hall("night", (Point){x, 2}, "hears = nothing\n");
    scene_do(scene, YOU, (Command){COMMAND_SWITCH, .item = scene_item(scene, gun)});
    MUST(scene, AT(FIRE, 2, 6));
    bool shows = guard_sees_you(scene);
    scene_run(scene, SECONDS(1) - 1);
    assert_int_equal(guard_sees_you(scene), shows);
    scene_run(scene, 1);
    assert_false(guard_sees_you(scene));
    scene_close(scene);
    return shows;
}

static void a_shot_shows_whoever_fired_it_for_a_second_by_the_flash_of_his_gun(void **state)
{
    (void)state;
    assert_true(shot_shows_him("pistol", 22));
    assert_true(shot_shows_him("suppressed_smg", 10));
    assert_false(shot_shows_him("suppressed_smg", 11));
    assert_false(shot_shows_him("taser", 6));
}

static void an_officer_cannot_aim_at_a_man_whom_the_dark_hides(void **state)
{
    (void)state;
    Scene *lit = in_a_hall("day", (Point){8, 2}, ""), *dark = in_a_hall("night", (Point){8, 2}, "");
    int by_day = world_hit_chance(lit->world, YOU, GUARD);
    assert_in_range(world_hit_chance(dark->world, YOU, GUARD), by_day / 4 - 1, by_day / 4 + 1);
    MUST(lit, ON(AIM, GUARD));
    REFUSED(dark, ON(AIM, GUARD), NO_LINE);
    REFUSED(dark, ON(FIRE, GUARD), NO_LINE);
    MUST(dark, AT(FIRE, 8, 2));
    scene_close(lit);
    scene_close(dark);
}

static bool is_found(Command look, const char *den)
{
    Scene *scene = at_a_house("night", den);
    MUST(scene, look);
    scene_run(scene, SECONDS(11));
    bool found = scene_event(scene, EVENT_CONTACT, GUARD, 0) != NULL;
    scene_close(scene);
    return found;
}

static void a_mirror_and_the_marksman_need_light_like_anyone(void **state)
{
    (void)state;
    const Command scope = {COMMAND_MARKSMAN, .at = {11, 1}, .code = 1};
    assert_true(is_found(AT(MIRROR, 4, 3), STATUE("guard", "7,3")));
    assert_false(is_found(AT(MIRROR, 4, 3), STATUE("guard", "8,3")));
    assert_true(is_found(AT(MIRROR, 4, 3), "light = dim\n" STATUE("guard", "12,3")));
    assert_true(is_found(scope, STATUE("guard", "11,4")));
    assert_false(is_found(scope, STATUE("guard", "11,5")));
    assert_true(is_found(scope, "light = lit\n" STATUE("guard", "11,5")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guard_who_faces_an_officer_9_m_off_rolls_only_by_day),
        cmocka_unit_test(someone_is_seen_to_8_m_if_dim_and_3_m_if_dark_inclusive),
        cmocka_unit_test(the_light_that_counts_is_on_whoever_is_looked_at),
        cmocka_unit_test(a_lamp_lights_its_range_and_half_lights_2_m_more),
        cmocka_unit_test(lamplight_stops_at_a_wall_and_comes_through_a_door_once_it_is_open),
        cmocka_unit_test(a_lamp_is_shot_out_for_good_and_over_the_head_of_whoever_is_under_it),
        cmocka_unit_test(a_frag_or_a_charge_breaks_the_lamps_near_it_and_a_flashbang_none),
        cmocka_unit_test(a_switch_turns_only_what_it_controls_off_and_on_at_once),
        cmocka_unit_test(a_switch_lights_a_dark_room),
        cmocka_unit_test(the_breaker_takes_3_s_and_cuts_all_that_is_indoors),
        cmocka_unit_test(a_switch_does_not_hide_what_lies_on_its_tile),
        cmocka_unit_test(a_torch_shows_what_is_in_its_beam_and_its_bearer_from_any_side),
        cmocka_unit_test(a_torch_goes_out_when_its_bearer_goes_down),
        cmocka_unit_test(night_vision_sees_14_m_into_the_dark_and_3_m_out_of_the_light),
        cmocka_unit_test(night_vision_is_dazzled_by_a_flashbang_and_not_by_his_own_shot),
        cmocka_unit_test(a_shot_shows_whoever_fired_it_for_a_second_by_the_flash_of_his_gun),
        cmocka_unit_test(an_officer_cannot_aim_at_a_man_whom_the_dark_hides),
        cmocka_unit_test(a_mirror_and_the_marksman_need_light_like_anyone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
