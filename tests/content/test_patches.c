/* `patch`: changing some keys of a shipped action or archetype. */
#include <string.h>

#include "tests/support/authoring.h"

static const ActionDef *action_named(const Content *content, const char *name)
{
    return &content->actions[content_find_action(content, name)];
}

static const ArchetypeDef *archetype_named(const Content *content, const char *name)
{
    return &content->archetypes[content_find_archetype(content, name)];
}

static void a_patch_changes_only_the_keys_that_it_gives(void **state)
{
    (void)state;
    Content *shipped = authoring_load(TWO_ROOMS);
    Content *patched = authoring_load(TWO_ROOMS "[action reload]\nweight = 1.5\nPatch: on\n"
                                                "[archetype thug]\npatch = yes\nmorale = 2\n");
    const ActionDef *reload = action_named(patched, "reload");
    assert_true(reload->weight == 1.5 && reload->activity == ACTIVITY_RELOAD);
    assert_int_equal(reload->gate_count, action_named(shipped, "reload")->gate_count);
    const ArchetypeDef *thug = archetype_named(patched, "thug");
    assert_true(thug->traits.morale == 2);
    assert_int_equal(thug->action_count, archetype_named(shipped, "thug")->action_count);
    content_free(shipped);
    content_free(patched);
}

static void a_patched_list_stands_in_place_of_the_old_one(void **state)
{
    (void)state;
    Content *content = authoring_load(TWO_ROOMS "[action reload]\npatch = yes\ngate = armed\n");
    assert_int_equal(action_named(content, "reload")->gate_count, 1);
    assert_int_equal(action_named(content, "reload")->consideration_count, 1);
    content_free(content);
}

static void with_no_patch_an_action_is_replaced_whole(void **state)
{
    (void)state;
    Content *content =
        authoring_load(TWO_ROOMS "[action reload]\nweight = 2\n[action rush]\npatch = no\n");
    assert_int_equal(action_named(content, "reload")->activity, ACTIVITY_WAIT);
    assert_int_equal(action_named(content, "rush")->gate_count, 0);
    content_free(content);
}

/* What a recording does: it loads from the texts that it holds. */
static double base_of_reload(const char *config, const char *include, const char *map)
{
    Source sources[32];
    Content *shipped = authoring_load(TWO_ROOMS);
    int count = 0;
    for (; shipped->sources[count].kind == SOURCE_CONFIG; count++)
        sources[count] = shipped->sources[count];
    sources[count++] = (Source){SOURCE_CONFIG, "own.ini", config, strlen(config)};
    sources[count++] = (Source){SOURCE_MAP, "m.ini", map, strlen(map)};
    sources[count++] = (Source){SOURCE_INCLUDE, "base.ini", include, strlen(include)};
    Diagnostics problems = {0};
    Content *content =
        content_load(&(ContentRequest){.sources = sources, .source_count = count}, &problems);
    assert_non_null(content);
    double base = action_named(content, "reload")->base;
    content_free(content);
    content_free(shipped);
    return base;
}

static void patches_build_up_through_config_includes_and_the_map(void **state)
{
    (void)state;
#define VARIANT "[map]\ninclude = base.ini\n[action reload]\nweight = 2\n"
#define PATCH "[action reload]\npatch = yes\nbase = 7\n"
    assert_true(base_of_reload(PATCH, TWO_ROOMS, VARIANT "patch = yes\n") == 7);
    assert_true(base_of_reload(PATCH, TWO_ROOMS, VARIANT) == 1);
    assert_true(base_of_reload("", TWO_ROOMS PATCH, VARIANT) == 7);
    assert_true(base_of_reload("", TWO_ROOMS PATCH, VARIANT "patch = no\n") == 1);
}

static void a_patch_that_cannot_work_is_an_error(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {TWO_ROOMS "[action relaod]\npatch = yes\n", "to patch; did you mean 'reload'?"},
        {TWO_ROOMS "[archetype zzzzzz]\npatch = yes\n", "for a new one, leave 'patch' out"},
        {TWO_ROOMS "[action reload]\npatch = yes\npatch = no\n", "'patch' is repeated"},
        {TWO_ROOMS "[action reload]\npatch = weight\n", "error: expected yes or no"},
        {TWO_ROOMS "[speech reload]\npatch = yes\nline = Hm\n", "has no key 'patch'"},
        {TWO_ROOMS "[archetype thug]\nextends = thug\n", "write 'patch = yes' instead"}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(authoring_problems(CASES[i][0]), CASES[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_patch_changes_only_the_keys_that_it_gives),
        cmocka_unit_test(a_patched_list_stands_in_place_of_the_old_one),
        cmocka_unit_test(with_no_patch_an_action_is_replaced_whole),
        cmocka_unit_test(patches_build_up_through_config_includes_and_the_map),
        cmocka_unit_test(a_patch_that_cannot_work_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
