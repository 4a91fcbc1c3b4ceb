/* What a flashbang, a mirror and an ear are worth; and barricades, vests, disguises and the
 * marksman. */
#include "game/sim/world.h"
#include "tests/support/props.h"
#include "tests/support/stage.h"

static const PersonId GUARD = FIRST_OTHER;

/* The officer is at 3,4, beside a door at 4,4. Keys that follow belong to the guard. */
static Scene *behind_a_door(const char *map_keys, const char *at, const char *more)
{
    return scene_open("[map]\n%s\n[layout]\n"
                      "##########=#####\n"
                      "#..#...........#\n"
                      "#..#...........#\n"
                      "#.@+...........#\n"
                      "#..#....&......#\n"
                      "#..#...........#\n"
                      "################\n" STATUES
                      "[suspect guard]\nat = %s\narchetype = statue\ntriggers = none\n%s",
                      map_keys, at, more);
}

static const char KIT[] = "kit = pistol, taser, flashbang 3, mirror, gas, breaching_shotgun";

static double stun_by_bang(Scene *scene, Point lands)
{
    int earlier = scene_count(scene, EVENT_STUNNED);
    MUST(scene, ((Command){COMMAND_BANG, .at = {4, 4}, .to = lands,
                           .item = scene_item(scene, "flashbang")}));
    assert_true(scene_run_until(scene, EVENT_BURST, SECONDS(2)));
    const Event *stunned = scene_event(scene, EVENT_STUNNED, GUARD, earlier);
    return stunned ? stunned->harm.seconds : 0;
}

static double first_stun(const char *at, const char *facing, Point lands)
{
    Scene *scene = behind_a_door(KIT, at, facing);
    double seconds = stun_by_bang(scene, lands);
    scene_close(scene);
    return seconds;
}

static void a_flashbang_is_full_within_3_m_and_falls_off_beyond(void **state)
{
    (void)state;
    assert_float_equal(first_stun("10,5", "facing = east", (Point){7, 5}), 5, 0);
    double near = first_stun("11,3", "facing = west", (Point){7, 3});
    assert_true(near < 5);
    assert_float_equal(first_stun("13,3", "facing = west", (Point){7, 3}), 2.5, 0);
    assert_float_equal(first_stun("14,3", "facing = west", (Point){7, 3}), 0, 0);
    assert_true(first_stun("11,3", "facing = east", (Point){7, 3}) < near * 0.75);
    assert_true(first_stun("10,5", "facing = west", (Point){6, 5}) < near * 0.65);
}

static void a_second_within_20_s_lasts_under_half_as_long(void **state)
{
    (void)state;
    Scene *scene = behind_a_door(KIT, "9,4", "");
    assert_float_equal(stun_by_bang(scene, (Point){8, 4}), 5, 0);
    scene_run(scene, SECONDS(17));
    assert_float_equal(stun_by_bang(scene, (Point){8, 4}), 2, 0);
    scene_run(scene, SECONDS(20));
    assert_float_equal(stun_by_bang(scene, (Point){8, 4}), 5, 0);
    scene_close(scene);
}

static void one_officer_cuffs_a_man_4_m_inside_and_not_a_second(void **state)
{
    (void)state;
    Scene *scene = behind_a_door(KIT, "8,4", STATUE("other", "8,3"));
    stun_by_bang(scene, (Point){8, 4});
    MUST(scene, AT(OPEN, 4, 4));
    scene_walk(scene, YOU, DIR_EAST, 4);
    MUST(scene, ON(CUFF, GUARD));
    assert_int_equal(scene_person(scene, "guard")->status, STATUS_CUFFED);
    scene_do(scene, YOU, ON(CUFF, scene_id(scene, "other")));
    assert_int_equal(scene_person(scene, "other")->status, STATUS_ACTIVE);
    scene_close(scene);
}

static void the_maps_grenades_are_dealt_out_in_turn_and_handed_back(void **state)
{
    (void)state;
    Scene *scene = scene_open("[map]\nkit = pistol, flashbang 3\ngrenades = 5\n[layout]\n@@@\n");
    match_setup_add_player(&scene->setup, "Bo", TEAM_RED, NULL);
    match_setup_add_player(&scene->setup, "Cy", TEAM_BLUE, NULL);
    scene_start(scene, 1);
    for (int nth = 0; nth < 3; nth++)
        assert_int_equal(scene->world->people[YOU + nth].kit[1].count, nth < 2 ? 2 : 1);
    match_remove_officer(scene->match, YOU + 1);
    PersonId late = match_add_person(scene->match, &(PersonSetup){.spec = {"Di"}});
    assert_int_equal(scene->world->people[late].kit[1].count, 2);
    scene_close(scene);
}

static void a_vest_defeats_a_taser_and_shows(void **state)
{
    (void)state;
    Scene *scene = behind_a_door("kit = taser", "5,4", "armour = vest");
    MUST(scene, AT(OPEN, 4, 4));
    scene_run(scene, SECONDS(1));
    MUST(scene, ON(FIRE, GUARD));
    assert_int_equal(scene_count(scene, EVENT_SHRUGGED_OFF), 1);
    assert_int_equal(scene_count(scene, EVENT_STUNNED), 0);
    assert_true(scene->world->knowledge[SIDE_POLICE].contacts[GUARD].armoured);
    scene_close(scene);
}

static bool mirror_shows(const char *at)
{
    Scene *scene = behind_a_door(KIT, at, "");
    MUST(scene, AT(MIRROR, 4, 4));
    bool seen = scene_count(scene, EVENT_CONTACT) > 0;
    scene_close(scene);
    return seen;
}

static void the_mirror_shows_a_wedge_without_near_corners_or_what_is_behind_cover(void **state)
{
    (void)state;
    assert_true(mirror_shows("12,3"));
    assert_true(mirror_shows("6,2"));
    assert_false(mirror_shows("5,2"));
    assert_false(mirror_shows("10,5"));
}

static void listening_counts_those_in_the_room_but_not_one_who_crouches(void **state)
{
    (void)state;
    Scene *scene = behind_a_door(KIT, "5,2", STILL_HOSTAGE("clerk", "12,6"));
    MUST(scene, AT(LISTEN, 4, 4));
    assert_int_equal(scene_event(scene, EVENT_LISTENED, YOU, 0)->listened.count, 2);
    assert_int_equal(puppet(scene, YOU, AT(LISTEN, 4, 4)), REFUSAL_NONE);
    for (int tick = 0; tick < SECONDS(3); tick++) {
        scene->match->world.people[GUARD].stance = STANCE_CROUCHED;
        scene_run(scene, 1);
    }
    assert_int_equal(scene_event(scene, EVENT_LISTENED, YOU, 1)->listened.count, 1);
    scene_close(scene);
}

static void the_team_sees_only_roughly_how_hurt_a_stranger_is(void **state)
{
    (void)state;
    static const int SHOWN[][2] = {{100, 100}, {99, 50}, {50, 50}, {49, 1}};
    for (int i = 0; i < COUNT_OF(SHOWN); i++) {
        Scene *scene = behind_a_door(KIT, "8,4", "");
        scene->match->world.people[GUARD].health = SHOWN[i][0];
        MUST(scene, AT(OPEN, 4, 4));
        assert_int_equal(scene->world->knowledge[SIDE_POLICE].contacts[GUARD].health, SHOWN[i][1]);
        scene_close(scene);
    }
}

static void a_disguise_holds_until_a_hand_is_laid_on_him(void **state)
{
    (void)state;
    Scene *scene = behind_a_door(KIT, "5,4", "appears_as = hostage");
    const Contact *seen = &scene->world->knowledge[SIDE_POLICE].contacts[GUARD];
    MUST(scene, AT(OPEN, 4, 4));
    assert_int_equal(seen->role, ROLE_HOSTAGE);
    assert_false(seen->armed);
    scene_walk(scene, YOU, DIR_EAST, 1);
    MUST(scene, ON(ESCORT, GUARD));
    assert_int_equal(scene_count(scene, EVENT_UNMASKED), 1);
    assert_int_equal(scene_count(scene, EVENT_FREED), 0);
    assert_int_equal(seen->role, ROLE_SUSPECT);
    scene_close(scene);
}

static void one_who_is_unmasked_out_of_sight_is_remembered_as_he_seemed(void **state)
{
    (void)state;
    Scene *scene = behind_a_door(KIT, "8,4", "appears_as = civilian\ntitle = Waiter");
    MUST(scene, AT(OPEN, 4, 4));
    MUST(scene, AT(CLOSE, 4, 4));
    assert_int_equal(puppet(scene, GUARD, AT(FIRE, 15, 4)), REFUSAL_NONE);
    assert_int_equal(scene_count(scene, EVENT_UNMASKED), 1);
    scene_run(scene, 1);
    static View view;
    match_view(scene->match, SIDE_POLICE, SCOPE_SIDE, &view);
    assert_string_equal(view_person(&view, GUARD)->title, "Waiter");
    scene_close(scene);
}

static Scene *barricaded(void)
{
    Scene *scene = behind_a_door(KIT, "5,4", "");
    scene_run(scene, 1);
    assert_int_equal(puppet(scene, GUARD, AT(BARRICADE, 4, 4)), REFUSAL_NONE);
    assert_true(scene_run_until(scene, EVENT_BARRICADED, SECONDS(7)));
    return scene;
}

static void a_barricade_is_heard_and_stops_hands_grenades_and_a_breacher(void **state)
{
    (void)state;
    Scene *scene = barricaded();
    assert_int_equal(scene->world->knowledge[SIDE_POLICE].crew_alert, CREW_SIEGE);
    REFUSED(scene, AT(OPEN, 4, 4), DOOR_BARRICADED);
    REFUSED(scene, AT(BLAST_LOCK, 4, 4), DOOR_BARRICADED);
    REFUSED(scene,
            ((Command){COMMAND_BANG, .at = {4, 4}, .to = {8, 4},
                       .item = scene_item(scene, "flashbang")}),
            DOOR_BARRICADED);
    MUST(scene, AT(FEED_GAS, 4, 4));
    assert_true(scene_run_until(scene, EVENT_GASSED, SECONDS(5)));
    scene_close(scene);
}

static void a_barricade_is_worked_loose_in_12_s(void **state)
{
    (void)state;
    Scene *scene = barricaded();
    Ticks began = scene->world->tick + 1;
    MUST(scene, AT(PICK, 4, 4));
    assert_int_equal(scene_event(scene, EVENT_LOOSENED, YOU, 0)->tick - began, SECONDS(12));
    MUST(scene, AT(OPEN, 4, 4));
    scene_close(scene);
}

static Scene *in_the_scope(const char *more)
{
    Scene *scene = behind_a_door(KIT, "11,4", more);
    scene->content->tuning.marksman_hit_chance = 100;
    MUST(scene, ((Command){COMMAND_MARKSMAN, .at = {11, 1}, .code = 1}));
    scene_run(scene, SECONDS(9));
    assert_int_equal(scene_count(scene, EVENT_CONTACT), 0);
    scene_run(scene, SECONDS(2));
    assert_non_null(scene_event(scene, EVENT_CONTACT, GUARD, 0));
    return scene;
}

static void give_code(Scene *scene, int code)
{
    world_give_go_code(&scene->match->world, YOU, code);
    scene_run(scene, SECONDS(4));
}

static void the_marksman_fires_on_his_code_at_an_armed_man_with_a_hostage(void **state)
{
    (void)state;
    Scene *scene = in_the_scope(STILL_HOSTAGE("clerk", "13,4"));
    give_code(scene, 1);
    assert_int_equal(scene_count(scene, EVENT_KILLED), 0);
    give_code(scene, 0);
    assert_true(scene_event(scene, EVENT_KILLED, GUARD, 0)->harm.in_the_act);
    assert_int_equal(scene_count(scene, EVENT_PENALTY), 0);
    scene_close(scene);
}

static void a_miss_points_to_the_window_and_not_to_the_officer(void **state)
{
    (void)state;
    Scene *scene = in_the_scope(STILL_HOSTAGE("clerk", "13,4"));
    scene->content->tuning.marksman_hit_chance = 0;
    give_code(scene, 0);
    const Knowledge *known = &stage_mind(scene, "guard")->known;
    assert_true(point_equal(known->gunfire.at, (Point){11, 1}) ||
                point_equal(known->threat.at, (Point){11, 1}));
    scene_close(scene);
}

static void he_holds_his_fire_on_anyone_else_and_needs_an_outer_window(void **state)
{
    (void)state;
    static const char *const OTHERS[] = {"", "weapon = none\n" STILL_HOSTAGE("clerk", "13,4"),
                                         STILL_HOSTAGE("clerk", "11,3")};
    for (int i = 0; i < COUNT_OF(OTHERS); i++) {
        Scene *scene = in_the_scope(OTHERS[i]);
        give_code(scene, 0);
        assert_int_equal(scene_count(scene, EVENT_WOUNDED), 0);
        int last = scene_count(scene, EVENT_MARKSMAN) - 1;
        assert_string_equal(scene_event(scene, EVENT_MARKSMAN, NOBODY, last)->marksman.text,
                            "No shot. Holding.");
        REFUSED(scene, ((Command){COMMAND_MARKSMAN, .at = {4, 4}, .code = 1}), NO_WINDOW);
        scene_close(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flashbang_is_full_within_3_m_and_falls_off_beyond),
        cmocka_unit_test(a_second_within_20_s_lasts_under_half_as_long),
        cmocka_unit_test(one_officer_cuffs_a_man_4_m_inside_and_not_a_second),
        cmocka_unit_test(the_maps_grenades_are_dealt_out_in_turn_and_handed_back),
        cmocka_unit_test(a_vest_defeats_a_taser_and_shows),
        cmocka_unit_test(the_mirror_shows_a_wedge_without_near_corners_or_what_is_behind_cover),
        cmocka_unit_test(listening_counts_those_in_the_room_but_not_one_who_crouches),
        cmocka_unit_test(the_team_sees_only_roughly_how_hurt_a_stranger_is),
        cmocka_unit_test(a_disguise_holds_until_a_hand_is_laid_on_him),
        cmocka_unit_test(one_who_is_unmasked_out_of_sight_is_remembered_as_he_seemed),
        cmocka_unit_test(a_barricade_is_heard_and_stops_hands_grenades_and_a_breacher),
        cmocka_unit_test(a_barricade_is_worked_loose_in_12_s),
        cmocka_unit_test(the_marksman_fires_on_his_code_at_an_armed_man_with_a_hostage),
        cmocka_unit_test(a_miss_points_to_the_window_and_not_to_the_officer),
        cmocka_unit_test(he_holds_his_fire_on_anyone_else_and_needs_an_outer_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
