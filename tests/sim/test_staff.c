/* Civilians who belong to a place: they talk, and nothing else can be done to them. */
#include <string.h>

#include "tests/support/authoring.h"
#include "tests/support/scene.h"

#define LODGE                                                                 \
    "[map]\nkit = rifle, frag 2\n[layout]\n##############\n#@C........P.#\n"  \
    "#............#\n##############\n[fixture urn]\nkind = coffee\nat = C\n"  \
    "[civilian porter]\nat = P\nstaff = civilian\nline = One.\nline = Two.\n" \
    "greeting = Hello.\nprotest = Oi.\nthanks = Ta.\n[archetype civilian]\n"  \
    "role = civilian\nactions = stay_put\n"

static const char *talk(Scene *scene)
{
    Command command = {COMMAND_TALK, .target = scene_id(scene, "porter")};
    assert_int_equal(scene_do(scene, YOU, command), REFUSAL_NONE);
    return scene_event(scene, EVENT_TALKED, NOBODY, scene_count(scene, EVENT_TALKED) - 1)
        ->talked.text;
}

static void staff_say_their_lines_in_turn_to_someone_beside_them(void **state)
{
    (void)state;
    Scene *scene = scene_open(LODGE);
    Command from_afar = {COMMAND_TALK, .target = scene_id(scene, "porter")};
    assert_int_equal(scene_do(scene, YOU, from_afar), REFUSAL_TOO_FAR);
    scene_walk(scene, YOU, DIR_EAST, 9);
    assert_string_equal(talk(scene), "One.");
    assert_string_equal(talk(scene), "Two.");
    assert_string_equal(talk(scene), "One.");
    scene_close(scene);
}

static void staff_greet_someone_who_passes_but_not_someone_who_stays(void **state)
{
    (void)state;
    Scene *scene = scene_open(LODGE);
    scene_walk(scene, YOU, DIR_EAST, 5);
    assert_int_equal(scene_count(scene, EVENT_SAID), 0);
    scene_walk(scene, YOU, DIR_EAST, 4);
    scene_run(scene, SECONDS(120));
    assert_int_equal(scene_count(scene, EVENT_SAID), 1);
    scene_walk(scene, YOU, DIR_WEST, 1);
    assert_int_equal(scene_count(scene, EVENT_SAID), 2);
    assert_int_equal(scene_count(scene, EVENT_CONTACT), 0);
    scene_close(scene);
}

static void staff_cannot_be_harmed_cuffed_or_led(void **state)
{
    (void)state;
    Scene *scene = scene_open(LODGE);
    PersonId porter = scene_id(scene, "porter");
    Command frag = {COMMAND_THROW, .item = scene_item(scene, "frag"), .to = {11, 2}};
    assert_int_equal(scene_do(scene, YOU, frag), REFUSAL_NONE);
    assert_true(scene_run_until(scene, EVENT_SAID, SECONDS(10)));
    assert_string_equal(scene_event(scene, EVENT_SAID, porter, 0)->said.text, "Oi.");
    scene_walk(scene, YOU, DIR_EAST, 9);
    assert_int_equal(scene_do(scene, YOU, (Command){COMMAND_CUFF, .target = porter}),
                     REFUSAL_NOT_THEM);
    assert_int_equal(scene_do(scene, YOU, (Command){COMMAND_ESCORT, .target = porter}),
                     REFUSAL_NOT_THEM);
    assert_int_equal(scene_person(scene, "porter")->health, FULL_HEALTH);
    assert_int_equal(scene_count(scene, EVENT_PENALTY), 0);
    scene_close(scene);
}

static void coffee_heals_and_its_cup_can_be_given_away_once(void **state)
{
    (void)state;
    Scene *scene = scene_open(LODGE);
    scene->match->world.people[YOU].health = 40;
    scene_do(scene, YOU, (Command){COMMAND_USE, .at = {3, 2}});
    assert_int_equal(scene->world->people[YOU].health, FULL_HEALTH);
    scene_walk(scene, YOU, DIR_EAST, 9);
    assert_string_equal(talk(scene), "Ta.");
    assert_string_equal(talk(scene), "One.");
    scene_close(scene);
}

static void remarks_and_patrols_that_would_do_nothing_are_reported(void **state)
{
    (void)state;
    assert_contains(authoring_problems(TWO_ROOMS "[civilian cook]\nat = A\nline = Hello.\n"),
                    "it goes with 'staff'");
    assert_contains(authoring_problems(TWO_ROOMS "[civilian cook]\nat = A\nstaff = civilian\n"),
                    "staff need a 'line'");
    assert_contains(authoring_problems(TWO_ROOMS "[civilian cook]\nat = A\npatrol = A, S\n"),
                    "ignores his 'patrol'");
}

#define WITH_COOK TWO_ROOMS "[civilian cook]\nat = A\nstaff = civilian\nline = Hello.\n"

static void a_step_or_an_objective_that_needs_staff_to_be_led_is_reported(void **state)
{
    (void)state;
    assert_contains(authoring_problems(WITH_COOK "[plan p]\nstep = escort cook\n"),
                    "staff are neither cuffed nor led");
    assert_contains(authoring_problems(WITH_COOK "[plan p]\nstep = cuff cook\n"),
                    "staff are neither cuffed nor led");
    assert_contains(authoring_problems(WITH_COOK "[objective rescue]\ntarget = cook\n"),
                    "'cook' is one of the staff");
    assert_null(strstr(authoring_problems(WITH_COOK "[plan p]\nstep = go cook\n"), "staff"));
}

static void those_of_the_station_who_have_a_round_walk_it(void **state)
{
    (void)state;
    Scene *scene = scene_open("[map]\ninclude = station\n");
    const World *world = scene->world;
    scene_run(scene, SECONDS(30));
    assert_false(set_is_empty(&world->staff));
    FOR_EACH_IN_SET (who, &world->staff)
        assert_int_equal(world->people[who].stepped_at > 0,
                         world_person_def(world, who)->patrol.count > 0);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(staff_say_their_lines_in_turn_to_someone_beside_them),
        cmocka_unit_test(staff_greet_someone_who_passes_but_not_someone_who_stays),
        cmocka_unit_test(staff_cannot_be_harmed_cuffed_or_led),
        cmocka_unit_test(coffee_heals_and_its_cup_can_be_given_away_once),
        cmocka_unit_test(remarks_and_patrols_that_would_do_nothing_are_reported),
        cmocka_unit_test(a_step_or_an_objective_that_needs_staff_to_be_led_is_reported),
        cmocka_unit_test(those_of_the_station_who_have_a_round_walk_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
