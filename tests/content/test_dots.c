/* A name with dots in it works wherever a name does, and players read only its last part. */
#include <string.h>

#include "game/sim/view/blueprint.h"
#include "tests/support/authoring.h"
#include "tests/support/homes.h"

#define GANG                                                                                  \
    TWO_ROOMS "[room kerr.back_office]\nat = S\n"                                             \
              "[suspect kerr.driver]\nat = B\ncount = 2\nfacing = east\nobject = kerr.tag\n"  \
              "[civilian kerr]\nat = near kerr.driver.1\n"                                    \
              "[object kerr.tag]\nkind = evidence\nat = H\n"                                  \
              "[when kerr.taken]\non = cuffed kerr.driver.2\ndo = say kerr.driver.1 \"Oh\"\n" \
              "[plan fire.escape]\nstep = go A\nstep = shout\nstep = wait 10s\n"

static void a_copy_is_named_by_a_number_after_the_whole_name(void **state)
{
    (void)state;
    Content *content = authoring_load(GANG);
    const WhenDef *when = &content->map.plot.whens[0];
    People cuffed = when->on[0].terms[0].people, speaker = when->steps[0].with.people;
    assert_true(cuffed.kind == PEOPLE_OF_SECTION && cuffed.index == 0 && cuffed.copy == 2);
    assert_true(speaker.kind == PEOPLE_OF_SECTION && speaker.index == 0 && speaker.copy == 1);
    content_free(content);
}

static void players_read_no_dot(void **state)
{
    (void)state;
    static Blueprint blueprint;
    Content *content = authoring_load(GANG);
    blueprint_make(&blueprint, content, MODE_MISSION, DIFFICULTY_VETERAN);
    assert_string_equal(content->map.people[0].title, "Driver");
    assert_string_equal(blueprint.rooms[0].title, "Back office");
    assert_string_equal(blueprint.plans[0].title, "fire escape");
    content_free(content);

    authoring_write("gang.ini", GANG);
    breach_output("sim ~/gang.ini --plan fire.escape --record ~/gang.rec", 0);
    const char *debrief = breach_output("replay ~/gang.rec --json", 0);
    assert_contains(debrief, "ran for the tag.");
    assert_null(strstr(debrief, "the kerr."));
}

static void the_debrief_calls_an_object_by_its_title(void **state)
{
    (void)state;
    authoring_write("gang.ini", GANG);
    breach_output("sim ~/gang.ini --plan fire.escape --record ~/gang.rec "
                  "--set object.kerr.tag.title=Exhibit",
                  0);
    assert_contains(breach_output("replay ~/gang.rec --json", 0), "ran for Exhibit.");
}

static const char *problems_with(const char *override)
{
    return authoring_problems_of((ContentRequest){
        .map = "m", .map_text = GANG, .overrides = &override, .override_count = 1});
}

static void an_override_finds_it_and_a_slip_is_told_the_whole_name(void **state)
{
    (void)state;
    assert_string_equal(problems_with("suspect.kerr.driver.weapon=rifle"), "");
    assert_contains(problems_with("kerr.driver.weapon=rifle"),
                    "'suspect.kerr.driver.weapon=rifle'");
    assert_contains(problems_with("civilian.kerr.at=near kerr.drivr"),
                    "no place 'kerr.drivr'; did you mean 'kerr.driver'?");
    assert_contains(problems_with("when.kerr.taken.do=leave kerr.drivr"),
                    "did you mean 'kerr.driver'?");
}

static void a_name_that_ends_in_a_kind_is_asked_for_that_kind(void **state)
{
    (void)state;
    assert_contains(authoring_problems(GANG "[objective kerr.clear]\n"),
                    "did you mean 'kind = clear'?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_is_named_by_a_number_after_the_whole_name),
        cmocka_unit_test(players_read_no_dot),
        cmocka_unit_test(the_debrief_calls_an_object_by_its_title),
        cmocka_unit_test(an_override_finds_it_and_a_slip_is_told_the_whole_name),
        cmocka_unit_test(a_name_that_ends_in_a_kind_is_asked_for_that_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
