/* `remove = yes`: a variant drops a section of a map that it includes. */
#include <string.h>

#include "tests/support/authoring.h"
#include "tests/support/homes.h"

#define BASE                                                                    \
    TWO_ROOMS "[suspect lookout]\nat = B\nfacing = east\n"                      \
              "[suspect boss]\nat = S\nfacing = east\nhostages = owner\n"       \
              "[hostage owner]\nat = H\n[hint hello]\nat = A\ntext = Hello\n"   \
              "[plan idle]\nstep = wait 1s\n[action reload]\nactivity = idle\n" \
              "[item smg]\ndamage = 1\n[speed]\nrun = 9\n"
#define VARIANT "[map]\ninclude = base.ini\n"

static ContentRequest request_for(const char *variant, const char *const *override)
{
    static Paths paths;
    paths = home_paths();
    authoring_write("base.ini", BASE);
    return (ContentRequest){.paths = &paths,
                            .map = authoring_write("variant.ini", variant),
                            .overrides = override,
                            .override_count = override != NULL,
                            .warn = true};
}

static Content *load_variant(const char *variant, const char *override)
{
    return authoring_load_request(request_for(variant, override ? &override : NULL));
}

static const char *problems_of_variant(const char *variant)
{
    return authoring_problems_of(request_for(variant, NULL));
}

static void a_section_of_any_kind_is_removed_however_it_is_typed(void **state)
{
    (void)state;
    Content *content = load_variant("\xef\xbb\xbf" VARIANT "[Suspect LOOKOUT]\r\nRemove: On\r\n"
                                    "[hint hello]\nremove = yes\n[plan idle]\nremove = yes ; no\n",
                                    NULL);
    assert_int_equal(content->map.person_count, 2);
    assert_string_equal(content->map.people[0].name, "boss");
    assert_int_equal(content->map.hint_count + content->map.plan_count, 0);
    for (int i = 0; i < content->digest_count; i++)
        assert_null(strstr(content->digest[i].text, "[suspect lookout]"));
    content_free(content);
}

static void removing_what_an_include_changed_brings_back_what_config_says(void **state)
{
    (void)state;
    authoring_write(".config/breach/mine.ini", "[speed]\nrun = 7\n[item smg]\ndamage = 3\n");
    Content *content = load_variant(VARIANT "[action reload]\nremove = yes\n"
                                            "[item smg]\nremove = yes\n[speed]\nremove = yes\n",
                                    NULL);
    assert_int_equal(content->actions[content_find_action(content, "reload")].activity,
                     ACTIVITY_RELOAD);
    assert_int_equal(content->items[content_find_item(content, "smg")].damage, 3);
    assert_true(content->tuning.speed_run == 7);
    content_free(content);
}

static void remove_no_keeps_the_section_and_may_stand_beside_other_keys(void **state)
{
    (void)state;
    Content *content = load_variant(VARIANT "[suspect lookout]\nremove = no\nalert = 5\n", NULL);
    assert_int_equal(content->map.people[0].alert, 5);
    content_free(content);
}

static void an_override_removes_a_section_too(void **state)
{
    (void)state;
    Content *without = load_variant(BASE, "suspect.lookout.remove=yes");
    Content *with = load_variant(BASE, "suspect.lookout.remove=0");
    assert_int_equal(without->map.person_count, 2);
    assert_int_equal(with->map.person_count, 3);
    content_free(without);
    content_free(with);
}

static void two_includes_may_remove_one_section_and_its_name_is_then_free(void **state)
{
    (void)state;
    authoring_write("a.ini", VARIANT "[suspect lookout]\nremove = yes\n");
    authoring_write("b.ini", VARIANT "[suspect lookout]\nremove = yes\n");
    Content *content =
        load_variant("[map]\ninclude = a.ini\ninclude = b.ini\n[civilian lookout]\nat = B\n", NULL);
    assert_int_equal(content->map.person_count, 3);
    assert_int_equal(content->map.people[2].role, ROLE_CIVILIAN);
    content_free(content);
}

static void the_marker_of_a_removed_section_is_not_called_unused(void **state)
{
    (void)state;
    assert_null(strstr(problems_of_variant(VARIANT "[hint hello]\nremove = yes\n"), "unused"));
    assert_contains(problems_of_variant(VARIANT "[hint hello]\nat = B\n"), "'A' is unused");
}

static void what_still_names_a_removed_section_is_told_where_it_went(void **state)
{
    (void)state;
    const char *problems = problems_of_variant(VARIANT "[hostage owner]\nremove = yes\n");
    assert_contains(problems, "base.ini:12:12: error: there is no hostage 'owner', since");
    assert_contains(problems, "variant.ini:4 removes [hostage owner]; override what still");
}

static void a_removal_that_cannot_work_is_an_error(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {VARIANT "[suspect lokout]\nremove = yes\n", "to remove; did you mean 'lookout'?"},
        {VARIANT "[door zzz]\nremove = yes\n", "no door 'zzz' to remove; it must come from an"},
        {VARIANT "[item rifle]\nremove = yes\n", "no include has [item rifle]"},
        {VARIANT "[senses]\nremove = yes\n", "no include has [senses]"},
        {VARIANT "remove = yes\n", "[map] cannot be removed"},
        {VARIANT "[hint hello]\nremove = yes\nat = B\n", "'at' does nothing beside 'remove = yes'"},
        {VARIANT "[hint hello]\nremove = yes\nremove = yes\n", "'remove' is repeated"},
        {VARIANT "[hint hello]\nremove = text\n", "expected yes or no"}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(problems_of_variant(CASES[i][0]), CASES[i][1]);
    authoring_write(".config/breach/mine.ini", "[item rifle]\nremove = yes\n");
    assert_contains(problems_of_variant(VARIANT), "'remove' is for a map");
}

int main(void)
{
#define IN_NEW_HOME(test) cmocka_unit_test_setup(test, move_to_new_home)
    const struct CMUnitTest tests[] = {
        IN_NEW_HOME(a_section_of_any_kind_is_removed_however_it_is_typed),
        IN_NEW_HOME(removing_what_an_include_changed_brings_back_what_config_says),
        IN_NEW_HOME(remove_no_keeps_the_section_and_may_stand_beside_other_keys),
        IN_NEW_HOME(an_override_removes_a_section_too),
        IN_NEW_HOME(two_includes_may_remove_one_section_and_its_name_is_then_free),
        IN_NEW_HOME(the_marker_of_a_removed_section_is_not_called_unused),
        IN_NEW_HOME(what_still_names_a_removed_section_is_told_where_it_went),
        IN_NEW_HOME(a_removal_that_cannot_work_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
