/* Steps, places and who stands where. */
#include "tests/support/props.h"

static Ticks time_to_walk(Pace pace, Dir dir)
{
    Scene *scene =
        scene_open("[layout]\n#######\n#@....#\n#.....#\n#.....#\n#.....#\n#.....#\n#######\n");
    MUST(scene, WITH(PACE, pace));
    scene_walk(scene, YOU, dir, 1);
    Ticks began = scene->world->tick;
    scene_walk(scene, YOU, dir, 3);
    Ticks taken = scene->world->tick - began;
    scene_close(scene);
    return taken;
}

static void the_paces_are_one_and_a_half_three_and_five_metres_a_second(void **state)
{
    (void)state;
    assert_int_equal(time_to_walk(PACE_SNEAK, DIR_EAST), SECONDS(2));
    assert_int_equal(time_to_walk(PACE_WALK, DIR_EAST), SECONDS(1));
    assert_int_equal(time_to_walk(PACE_RUN, DIR_EAST), SECONDS(3) / 5);
    assert_int_equal(time_to_walk(PACE_WALK, DIR_SOUTHEAST), 42);
}

static void nobody_cuts_a_corner_or_walks_through_cover(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n#####\n#@&.#\n#...#\n#####\n");
    REFUSED(scene, WITH(STEP, DIR_EAST), BLOCKED);
    REFUSED(scene, WITH(STEP, DIR_SOUTHEAST), CORNER);
    REFUSED(scene, WITH(STEP, DIR_COUNT), INVALID);
    scene_close(scene);
}

static void officers_swap_with_friends_but_not_out_of_a_stack_or_away_from_work(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n######\n#@@*.#\n######\n");
    match_setup_add_player(&scene->setup, "Bo", TEAM_RED, NULL);
    scene_start(scene, 1);
    const PersonId bo = YOU + 1;

    puppet(scene, bo, WITH(STANCE, STANCE_STACKED));
    REFUSED(scene, WITH(STEP, DIR_EAST), OCCUPIED);
    puppet(scene, bo, WITH(STANCE, STANCE_STANDING));
    puppet(scene, bo, AT(PICK, 4, 2));
    REFUSED(scene, WITH(STEP, DIR_EAST), OCCUPIED);
    scene_run(scene, SECONDS(5));
    MUST(scene, WITH(STEP, DIR_EAST));
    assert_int_equal(scene->world->people[bo].at.x, 2);
    assert_int_equal(world_occupant(scene->world, (Point){2, 2}), bo);
    scene_close(scene);
}

static void a_suspect_blocks_the_way_until_he_gives_up(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n#####\n#@S.#\n#####\n" STATUES STATUE("guard", "S"));
    REFUSED(scene, WITH(STEP, DIR_EAST), OCCUPIED);
    puppet(scene, scene_id(scene, "guard"), JUST(SURRENDER));
    MUST(scene, WITH(STEP, DIR_EAST));
    scene_close(scene);
}

static void a_step_ends_slow_work_but_not_a_reload(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n#####\n#.@*#\n#####\n");
    puppet(scene, YOU, AT(PICK, 4, 2));
    MUST(scene, WITH(STEP, DIR_WEST));
    scene_run(scene, SECONDS(6));
    assert_int_equal(tile_at(scene, 4, 2), TILE_LOCKED_DOOR);

    MUST(scene, AT(FIRE, 1, 2));
    puppet(scene, YOU, JUST(RELOAD));
    MUST(scene, WITH(STEP, DIR_EAST));
    assert_int_equal(scene_count(scene, EVENT_RELOADED), 1);
    scene_close(scene);
}

static void placement_varies_by_seed_and_near_follows_it(void **state)
{
    (void)state;
    Scene *scene =
        scene_open("[layout]\n###########\n#@#AAA#AAA#\n#.#...#...#\n###########\n" STATUES STATUE(
            "guard", "near clerk") STILL_HOSTAGE("clerk", "A")
                       STATUE("extra", "A") "count = 1-3\nspawn_chance = 50\n");
    int in_east_room = 0, extras = 0;
    for (int seed = 0; seed < 400; seed++) {
        scene_start(scene, seed);
        Point guard = scene_person(scene, "guard")->at, clerk = scene_person(scene, "clerk")->at;
        assert_int_equal(guard.x > 7, clerk.x > 7);
        assert_in_range(distance_steps(guard, clerk), 1, 2);
        in_east_room += clerk.x > 7;
        extras += scene->world->people_end - FIRST_OTHER - 2;
        for (PersonId who = FIRST_OTHER; who < scene->world->people_end; who++)
            assert_int_equal(world_occupant(scene->world, scene->world->people[who].at), who);
    }
    assert_in_range(in_east_room, 160, 240);
    assert_in_range(extras, 340, 460);
    scene_close(scene);
}

static void any_command_at_all_leaves_the_world_sound(void **state)
{
    (void)state;
    Scene *scene = scene_open(
        "[map]\nkit = rifle, taser, frag 9, gas 9, smoke 9, stinger 9, charge 9, ram, wedge 9, "
        "mirror, breaching_shotgun\n"
        "[layout]\n##########\n#@..+..S.#\n#.&.=.H..#\n#_..%%..B.#\n#.U.*..U.#\n##########\n"
        "[suspect s]\nat = S\ncount = 3\nhostages = h\n[hostage h]\nat = H\n[stairs u]\nat = "
        "U\n[object b]\nat = B\nkind = bomb\n");
    Rng rng = {7};
    int carried_out = 0;
    for (int round = 0; round < 60000; round++) {
        if (match_is_over(scene->match))
            scene_start(scene, round);
        PersonId who = rng_chance(&rng, 70) ? YOU : rng_between(&rng, -1, 14);
        Command command = {.kind = (CommandKind)rng_below(&rng, COMMAND_KIND_COUNT + 1)};
        int *numbers[] = {&command.option, &command.target, &command.at.x, &command.at.y,
                          &command.to.x,   &command.to.y,   &command.item, &command.code};
        for (int i = 0; i < COUNT_OF(numbers); i++)
            *numbers[i] = rng_between(&rng, -1, i == 3 || i == 5 || i == 0 ? 7 : 20);
        carried_out += puppet(scene, who, command) == REFUSAL_NONE;
        scene_run(scene, round % 3 == 0);
        assert_null(world_broken_invariant(scene->world));
    }
    assert_in_range(carried_out, 1000, 60000);
    scene_close(scene);
}

static void a_suspect_on_the_far_end_does_not_plug_the_stairs(void **state)
{
    (void)state;
    Scene *scene = scene_open(
        "[layout]\n#### ####\n#@U# #U.#\n#### ####\n[stairs up]\nat = U\n" STATUES STATUE("guard",
                                                                                          "7,2"));
    scene_walk(scene, YOU, DIR_EAST, 1);
    MUST(scene, JUST(CLIMB));
    assert_int_equal(scene->world->people[YOU].at.x, 8);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_paces_are_one_and_a_half_three_and_five_metres_a_second),
        cmocka_unit_test(nobody_cuts_a_corner_or_walks_through_cover),
        cmocka_unit_test(officers_swap_with_friends_but_not_out_of_a_stack_or_away_from_work),
        cmocka_unit_test(a_suspect_blocks_the_way_until_he_gives_up),
        cmocka_unit_test(a_step_ends_slow_work_but_not_a_reload),
        cmocka_unit_test(placement_varies_by_seed_and_near_follows_it),
        cmocka_unit_test(any_command_at_all_leaves_the_world_sound),
        cmocka_unit_test(a_suspect_on_the_far_end_does_not_plug_the_stairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
