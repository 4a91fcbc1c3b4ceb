/* Guns, grenades and the shield. */
#include "tests/support/props.h"

/* A hall with the officer at 2,3 and a suspect so many metres east of him. */
static Scene *in_a_hall(const char *kit, int metres, const char *more)
{
    return scene_open(
        "[map]\nkit = %s\n[layout]\n"
        "########################\n"
        "#......................#\n"
        "#@.....................#\n"
        "#......................#\n"
        "########################\n" STATUES
        "[suspect guard]\nat = %d,3\narchetype = statue\ntriggers = none\nfacing = west\n%s",
        kit, 2 + metres, more);
}

static const PersonId GUARD = FIRST_OTHER;

static int chance_with(const char *gun, int metres)
{
    Scene *scene = in_a_hall(gun, metres, "");
    int chance = world_hit_chance(scene->world, YOU, GUARD);
    scene_close(scene);
    return chance;
}

static void accuracy_halves_at_a_guns_range_and_is_nil_at_twice_that(void **state)
{
    (void)state;
    assert_in_range(chance_with("pistol", 1), 88, 90);
    assert_int_equal(chance_with("pistol", 12), 45);
    assert_int_equal(chance_with("taser", 13), 0);
}

static void accuracy_settles_while_standing_still(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("rifle", 8, "");
    scene_walk(scene, YOU, DIR_EAST, 1);
    int moving = world_hit_chance(scene->world, YOU, GUARD);
    scene_run(scene, SECONDS(1));
    assert_in_range(moving, 1, world_hit_chance(scene->world, YOU, GUARD) * 65 / 100);
    scene_close(scene);
}

static void low_cover_spoils_a_shot_and_more_so_for_someone_crouched(void **state)
{
    (void)state;
    Scene *scene =
        scene_open("[layout]\n#########\n#@....&S#\n#########\n" STATUES STATUE("guard", "S"));
    int standing = world_hit_chance(scene->world, YOU, GUARD);
    assert_in_range(standing, 1, chance_with("suppressed_smg", 6) * 65 / 100);
    puppet(scene, GUARD, WITH(STANCE, STANCE_CROUCHED));
    assert_in_range(world_hit_chance(scene->world, YOU, GUARD), 1, standing / 2);
    scene_close(scene);
}

static void suspects_do_not_hit_at_any_range(void **state)
{
    (void)state;
    Scene *near = in_a_hall("pistol", 2, ""), *far = in_a_hall("pistol", 20, "");
    assert_in_range(world_hit_chance(near->world, GUARD, YOU), 35, 70);
    assert_in_range(world_hit_chance(far->world, GUARD, YOU), 1, 15);
    scene_close(near);
    scene_close(far);
}

static void a_miss_flies_on_and_can_hit_anyone(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("pistol", 12, STILL_CIVILIAN("passer", "18,3"));
    int strays = 0;
    for (int seed = 0; seed < 400; seed++) {
        scene_start(scene, seed);
        MUST(scene, ON(FIRE, GUARD));
        strays += scene_person(scene, "passer")->health < FULL_HEALTH;
    }
    assert_in_range(strays, 40, 95); /* 55% miss, and 30% of those strike him */
    scene_close(scene);
}

/* The share of the guard's first shots that wound the officer, in percent. */
static int wounding_shots(const char *kit, const char *gun, Dir facing)
{
    char weapon[40];
    snprintf(weapon, sizeof weapon, "weapon = %s\n", gun);
    Scene *scene = in_a_hall(kit, 2, weapon);
    int wounds = 0;
    for (int seed = 0; seed < 300; seed++) {
        scene_start(scene, seed);
        puppet(scene, YOU, WITH(FACE, facing));
        puppet(scene, GUARD, ON(FIRE, YOU));
        wounds += scene->world->people[YOU].health < FULL_HEALTH;
        assert_int_equal(scene->world->people[YOU].status, STATUS_ACTIVE);
    }
    scene_close(scene);
    return wounds / 3;
}

static void one_hit_never_downs_an_officer_and_a_shield_stops_most_from_the_front(void **state)
{
    (void)state;
    assert_in_range(wounding_shots("pistol", "pistol", DIR_EAST), 40, 60);
    assert_in_range(wounding_shots("pistol, shield", "pistol", DIR_EAST), 1, 15);
    assert_in_range(wounding_shots("pistol, shield", "pistol", DIR_WEST), 40, 60);
    assert_in_range(wounding_shots("smg, shield", "pistol", DIR_EAST), 40, 60);
    assert_in_range(wounding_shots("pistol, shield", "rifle", DIR_EAST), 40, 65);
}

static void an_empty_gun_reloads_until_the_ammunition_is_gone(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("taser, pistol", 20, "");
    REFUSED(scene, JUST(RELOAD), MAGAZINE_FULL);
    for (int i = 0; i < 200; i++)
        scene_do(scene, YOU, AT(FIRE, 2, 1));
    assert_int_equal(scene_count(scene, EVENT_SHOT), 2);
    REFUSED(scene, AT(FIRE, 2, 1), NO_AMMO);
    MUST(scene, JUST(SWITCH));
    MUST(scene, AT(FIRE, 2, 1));
    assert_int_equal(scene_event(scene, EVENT_SHOT, YOU, 2)->shot.weapon,
                     scene_item(scene, "pistol"));
    scene_close(scene);
}

static void a_beanbag_and_a_taser_stun_and_cannot_kill(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("beanbag, taser", 1, "");
    assert_in_range(shoot_down(scene, GUARD), 4, 8);
    assert_int_equal(scene->world->people[GUARD].status, STATUS_DOWN);
    scene_start(scene, 1);
    MUST(scene, JUST(SWITCH));
    MUST(scene, ON(FIRE, GUARD));
    assert_true(world_is_stunned(scene->world, GUARD));
    assert_int_equal(scene->world->people[GUARD].health, FULL_HEALTH);
    scene_close(scene);
}

static void a_flashbang_bursts_after_a_second_and_a_half_and_stuns_within_6_m(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("pistol, flashbang", 11,
                             STILL_HOSTAGE("near", "9,2") STILL_HOSTAGE("far", "14,3"));
    throw_and_wait(scene, "flashbang", (Point){7, 3});
    assert_int_equal(scene->world->tick - scene_event(scene, EVENT_THROWN, YOU, 0)->tick, 45);
    assert_true(world_is_stunned(scene->world, GUARD));
    assert_true(world_is_stunned(scene->world, scene_id(scene, "near")));
    assert_false(world_is_stunned(scene->world, scene_id(scene, "far")));
    assert_false(world_is_stunned(scene->world, YOU));
    assert_int_equal(scene->world->people[YOU].dazzled_until, scene->world->tick + SECONDS(1));
    assert_int_equal(scene_count(scene, EVENT_PENALTY), 0);
    scene_close(scene);
}

static void an_officer_within_3_m_of_his_flash_is_stunned_and_blind(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("pistol, flashbang", 15, "");
    throw_and_wait(scene, "flashbang", (Point){5, 3});
    REFUSED(scene, WITH(STEP, DIR_EAST), STUNNED);
    assert_false(set_has(&scene->world->knowledge[SIDE_POLICE].in_sight, GUARD));
    scene_run(scene, SECONDS(5));
    assert_true(set_has(&scene->world->knowledge[SIDE_POLICE].in_sight, GUARD));
    scene_close(scene);
}

static void a_throw_falls_short_of_a_wall_and_at_the_end_of_its_range(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("pistol", 20, "");
    assert_int_equal(
        flight_trace(&scene->world->terrain, (Point){2, 3}, (Point){22, 3}, 12).lands.x, 14);
    assert_int_equal(flight_trace(&scene->world->terrain, (Point){2, 3}, (Point){2, 9}, 12).lands.y,
                     4);
    scene_close(scene);
}

static void a_frag_kills_close_by_and_spares_those_beyond_its_radius(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("pistol, frag", 10, STATUE("other", "17,3"));
    throw_and_wait(scene, "frag", (Point){12, 3});
    assert_int_equal(scene->world->people[GUARD].status, STATUS_DEAD);
    assert_int_equal(scene_person(scene, "other")->health, FULL_HEALTH);
    scene_close(scene);
}

static void a_stinger_stuns_without_wounds_and_must_not_catch_a_hostage(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("pistol, stinger", 10, STILL_HOSTAGE("clerk", "13,2"));
    throw_and_wait(scene, "stinger", (Point){11, 3});
    assert_true(world_is_stunned(scene->world, GUARD));
    assert_int_equal(scene_count(scene, EVENT_WOUNDED), 0);
    assert_int_equal(penalty_points(scene, PENALTY_NEEDLESS_FORCE), 5);
    scene_close(scene);
}

static void gas_grows_to_7_m_and_spoils_aim_for_a_minute(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("pistol, gas", 10, STATUE("other", "16,3"));
    int clear = world_hit_chance(scene->world, GUARD, YOU);
    throw_and_wait(scene, "gas", (Point){8, 3});
    assert_int_equal(scene_count(scene, EVENT_GASSED), 0);
    scene_run(scene, SECONDS(58));
    assert_int_equal(scene_count(scene, EVENT_GASSED), 1);
    assert_in_range(world_hit_chance(scene->world, GUARD, YOU), 1, clear / 3);
    scene_run(scene, SECONDS(5));
    assert_int_equal(world_hit_chance(scene->world, GUARD, YOU), clear);
    scene_close(scene);
}

static void smoke_grows_to_6_m_and_blocks_sight_both_ways_for_a_minute(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("pistol, smoke", 18, "");
    throw_and_wait(scene, "smoke", (Point){10, 3});
    scene_run(scene, SECONDS(58));
    assert_true(terrain_has_smoke(&scene->world->terrain, (Point){16, 3}));
    assert_false(terrain_has_smoke(&scene->world->terrain, (Point){17, 3}));
    assert_false(set_has(&scene->world->lines[GUARD], YOU));
    REFUSED(scene, ON(FIRE, GUARD), NO_LINE);
    scene_run(scene, SECONDS(3));
    assert_true(set_has(&scene->world->knowledge[SIDE_POLICE].in_sight, GUARD));
    scene_close(scene);
}

static void the_maps_kit_limits_what_can_be_carried(void **state)
{
    (void)state;
    Scene *scene = in_a_hall("pistol, flashbang 2\narmoury = taser", 9, "");
    Kit greedy = {{{scene_item(scene, "rifle"), 1},
                   {scene_item(scene, "flashbang"), 9},
                   {scene_item(scene, "taser"), 1},
                   {scene_item(scene, "taser"), 1},
                   {99, 1}},
                  5};
    Kit kit = kit_allowed(scene->content, &greedy);
    assert_int_equal(kit.count, 2);
    assert_int_equal(kit.slots[0].count, 2);
    assert_int_equal(kit.slots[1].item, scene_item(scene, "taser"));
    scene_close(scene);

    scene = scene_open("[layout]\n###\n#@#\n###\n");
    Kit heavy = {{{scene_item(scene, "rifle"), 1},
                  {scene_item(scene, "shield"), 1},
                  {scene_item(scene, "frag"), 9}},
                 3};
    assert_int_equal(kit_allowed(scene->content, &heavy).slots[2].count, 3);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(accuracy_halves_at_a_guns_range_and_is_nil_at_twice_that),
        cmocka_unit_test(accuracy_settles_while_standing_still),
        cmocka_unit_test(low_cover_spoils_a_shot_and_more_so_for_someone_crouched),
        cmocka_unit_test(suspects_do_not_hit_at_any_range),
        cmocka_unit_test(a_miss_flies_on_and_can_hit_anyone),
        cmocka_unit_test(one_hit_never_downs_an_officer_and_a_shield_stops_most_from_the_front),
        cmocka_unit_test(an_empty_gun_reloads_until_the_ammunition_is_gone),
        cmocka_unit_test(a_beanbag_and_a_taser_stun_and_cannot_kill),
        cmocka_unit_test(a_flashbang_bursts_after_a_second_and_a_half_and_stuns_within_6_m),
        cmocka_unit_test(an_officer_within_3_m_of_his_flash_is_stunned_and_blind),
        cmocka_unit_test(a_throw_falls_short_of_a_wall_and_at_the_end_of_its_range),
        cmocka_unit_test(a_frag_kills_close_by_and_spares_those_beyond_its_radius),
        cmocka_unit_test(a_stinger_stuns_without_wounds_and_must_not_catch_a_hostage),
        cmocka_unit_test(gas_grows_to_7_m_and_spoils_aim_for_a_minute),
        cmocka_unit_test(smoke_grows_to_6_m_and_blocks_sight_both_ways_for_a_minute),
        cmocka_unit_test(the_maps_kit_limits_what_can_be_carried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
