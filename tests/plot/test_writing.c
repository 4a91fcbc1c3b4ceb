/* What an author is told of a plot: errors, limits, and what is legal but surely unmeant. */
#include <stdio.h>
#include <string.h>

#include "tests/support/authoring.h"

#define CAST                                                                               \
    "[layout]\n###########\n#@.A.#.S.H#\n#_...D....#\n###########\n[door vault]\nat = D\n" \
    "[room yard]\nat = A\n[hostage clerk]\nat = H\n[object card]\nkind = key\nat = A\n"    \
    "[suspect boss]\nat = S\nhostages = clerk\nhostage_shoot_chance = 40\ngroup = crew\n"
#define W "[when w]\n"
#define SAYS "do = say \"x\"\n"

typedef struct {
    const char *sections, *told; /* NULL for nothing */
} Case;

static void assert_each(const Case *cases, int count, const char *severity)
{
    for (const Case *it = cases; it < cases + count; it++) {
        char text[2000];
        snprintf(text, sizeof text, CAST "%s", it->sections);
        const char *problems = authoring_problems(text), *first = strstr(problems, severity);
        bool right = it->told ? first && strstr(first, it->told) && !strstr(first + 1, severity)
                              : !problems[0];
        if (!right)
            fail_msg("%swanted only '%s', and got:\n%s", it->sections, it->told ? it->told : "",
                     problems);
    }
}

/* `line` has a %d for its number. */
static const char *problems_of_many(const char *head, const char *line, int count)
{
    Writer text = {0};
    page_print(&text, CAST "%s", head);
    for (int i = 0; i < count; i++) {
        const char *number = strstr(line, "%d");
        page_print(&text, "%.*s%d%s", (int)(number - line), line, i, number + 2);
    }
    write_u8(&text, '\0');
    const char *problems = authoring_problems((const char *)text.data);
    writer_free(&text);
    return problems;
}

static void each_mistake_gets_one_error_that_names_its_cause(void **state)
{
    (void)state;
    static const Case CASES[] = {
        {W "on = cufed boss\n", "did you mean 'cuffed'?"},
        {W "on = cuffed bos\n", "never carries 'bos'; did you mean 'boss'?"},
        {W "on = killed bos\n", "did you mean 'boss'?"},
        {W "on = cuffed card\n", "never carries 'card'"},
        {W "on = when nothing\n", "never carries 'nothing'"},
        {W "on = objective clear dome\n", "did you mean 'done'?"},
        {W "on = killed bye=boss\n", "did you mean 'by'?"},
        {W "on = killed boss.2\n", "no numbered copies"},
        {W "on = roll boss failed\n", "the event 'objective' does"},
        {W "on = alert crew alarmed\n", "the event 'crew_alert' does"},
        {W "on = object_used phone\n[fixture phone]\nat = A\n", "the event 'fixture_used' does"},
        {W "on = entered officer _\n", "only a [room] is entered"},
        {W "if = difficulty elite\n", "a sign is missing"},
        {W "do = say boss Stay back\n", "put the text in quotes"},
        {W "repeat = yes\n" SAYS, "the start comes once"},
        {W "if = fre boss\n", "did you mean 'free'?"},
        {W "if = free\n", "this is written 'free PEOPLE'"},
        {W "if = free boss and time > 3\n", "on a line of its own"},
        {W "if = team_has boss\n", "which is no object"},
        {W "if = alert crew > 2\n", "choose from calm"},
        {W "if =\n", "the fact is missing"},
        {W "do = spwan boss\n", "did you mean 'spawn'?"},
        {W "do = send boss\n", "this is written 'send PERSON PLACE'"},
        {W "do = leave boss now\n", "this is written 'leave PERSON'"},
        {W "do = leave officers\n", "no hold over officers"},
        {W "do = trigger clerk\n", "takes a suspect"},
        {W "do = alert crow siege\n", "did you mean 'crew'?"},
        {W "do = alert crew calm\n", "choose from uneasy, alarmed or siege"},
        {W "do = open yard\n", "there is no door at"},
        {W "do = lights off S\n", "in no [room]"},
        {W "do = set boss weapon rifle\n", "'weapon' is none of the keys"},
        {W "do = set boss hostage_shoot_chance 140\n", "100"},
        {W "do = set boss moral 1\n", "did you mean 'morale'?"},
        {W "do = say \"unclosed\n", "never closed"},
        {W "do = say \"\"\n", "empty"},
        {W "do = delay w soon\n", "expected a time"},
        {W "do = complete rescue\n", "there is no objective 'rescue'"},
        {W "do = remember a,b\n", "one word"},
        {W "countdown = Soon\n", "it takes an 'after'"},
        {W "on = end\n" SAYS, "can only 'remember'"},
        {"[map]\nremembered = it\n", "no [when] here"},
        {"carries = card\n[suspect two]\nat = A\ncarries = card\n", "already carried by 'boss'"},
        {"carries = bomb\n[object bomb]\n", "can be carried"},
        {"[object lost]\nkind = key\n", "needs the key 'at', or a suspect"},
        {"[object key]\nat = A\n[door d]\nat = 6,2\nkey = key\n", "give it 'kind = key'"},
        {"[objective use]\nkind = use\n", "needs a 'target'"},
        {"[objective a]\nafter = b\n[objective b]\nafter = a\n", "makes a cycle"},
        {"[objective stealth]\n[objective b]\nafter = stealth\n", "lasts to the end"},
        {"[objective a]\nkind = plot\nat_least = 2\n", "does nothing here"},
    };
    assert_each(CASES, COUNT_OF(CASES), "error");
}

static void what_can_never_fire_or_never_stop_gets_one_warning(void **state)
{
    (void)state;
    static const Case CASES[] = {
        {W SAYS "[when v]\non = when w\nif = fired w\n" SAYS, NULL},
        {W "on = when w\n" SAYS, "only of a [when] that can never fire"},
        {W "on = spawned\n" SAYS, "no [when] does that"},
        {W "on = left boss\n" SAYS "[when v]\ndo = leave clerk\n", "no [when] does that"},
        {W "on = left crew\n" SAYS "[when v]\ndo = leave boss\n", NULL},
        {W "on = cuffed boss\ndo = spawn boss\n", "absent until a 'spawn'"},
        {W "on = freed boss\n" SAYS, "of that role"},
        {W "on = unmasked boss\n" SAYS, "no disguise"},
        {W "on = object_used card\n" SAYS, "'object_secured'"},
        {W "on = freed boss\non = freed clerk\n" SAYS, NULL},
        {W "on = spotted officer\n" SAYS, "'by=officer'"},
        {W "on = cuffed boss officer\non = downed officer\n" SAYS, NULL},
        {W "if = cuffed boss\n" SAYS, "before it can hold"},
        {W "if = time > 2m\n" SAYS, "before it can hold"},
        {W "after = 9s\nwhile = team_has card\n" SAYS, "before it can hold"},
        {W "after = 1s\nrepeat = yes\nif = cuffed boss\nif = time > 2m\n" SAYS, NULL},
        {W "on = shot\nif = left boss\n" SAYS, "can never hold"},
        {W "on = objective it done\ndo = complete it\n[objective it]\nkind = plot\n",
         "nothing that can fire first"},
        {W "chance = 0\n" SAYS, "its chance is 0"},
        {W "after = 2m\n" SAYS "[map]\ntime_limit = 1m\n", "the time limit comes first"},
        {W "if = hostages_freed > 1\n" SAYS, "can never hold"},
        {W "if = free boss\nif = not free boss\n" SAYS, "can never hold"},
        {W "on = start\non = when v\nrepeat = yes\n[when v]\non = when w\nrepeat = yes\n",
         "in a loop"},
        {W "on = roll boss\nrepeat = yes\ndo = trigger boss\n", "in a loop"},
        {W "on = roll sight\nrepeat = yes\ndo = trigger boss\n", NULL},
        {W "on = opened vault\nrepeat = yes\ndo = close vault\n", NULL},
        {W "on = start\non = when w\nafter = 10s\nrepeat = yes\n" SAYS, NULL},
    };
    assert_each(CASES, COUNT_OF(CASES), "warning");
}

static void a_part_of_a_plot_that_does_nothing_gets_one_warning(void **state)
{
    (void)state;
    static const Case CASES[] = {
        {W, "nothing follows from it"},
        {W "do = send boss A\ndo = spawn boss\n", "put it after the 'spawn'"},
        {W "do = leave boss\ndo = send boss A\n", "put it before the 'leave'"},
        {W "do = send boss A\ndo = leave boss\ndo = alert boss siege\n", NULL},
        {W "on = cuffed boss\ndo = trigger boss\n", "out of action"},
        {W "on = killed by=boss\ndo = leave boss\n", NULL},
        {"[objective clear]\nhidden = yes\noptional = yes\n[objective rescue]\nafter = clear\n",
         "never shown"},
        {W "do = trigger boss\ndo = leave boss\n", "before he can act on it"},
        {"[objective clear]\nhidden = yes\n" W "after = 31s\ndo = reveal clear\n", "not told why"},
        {W "after = 1s\nrepeat = yes\nwhile = cuffed boss\n" SAYS, NULL},
        {W "do = unmask boss\n", "no disguise"},
        {"[suspect two]\nat = 9,3\n" W "do = trigger two\n", "nothing to roll for"},
        {"[objective clear]\n" W "do = reveal clear\n", "shown from the start"},
        {"[objective clear]\nhidden = yes\n", "never revealed"},
        {"[objective clear]\nat_least = 2\n", "at most 1"},
        {"[objective talk]\nkind = plot\n", "can never be done"},
        {W "if = remembered flet\ndo = remember fled\n", "did you mean 'fled'?"},
        {W "if = remembered earlier\n" SAYS, NULL},
        {"triggers = none\n" W "do = trigger boss\n", NULL},
    };
    assert_each(CASES, COUNT_OF(CASES), "warning");
}

static void a_key_behind_its_own_door_gets_a_warning(void **state)
{
    (void)state;
#define TWO_LOCKS(more)                                                                           \
    "[layout]\n#########\n#@A1B2CS#\n#########\n[door one]\nat = 1\nkey = red\n[door two]\nat = " \
    "2\n"                                                                                         \
    "key = blue\n[room a]\nat = A\n[room b]\nat = B\n[room c]\nat = C\n[suspect boss]\nat = "     \
    "S\n" more
#define KEYS(red, blue) "[object red]\nkind = key\n" red "\n[object blue]\nkind = key\n" blue "\n"
    assert_string_equal(authoring_problems(TWO_LOCKS(KEYS("at = A", "at = B"))), "");
    assert_contains(authoring_problems(TWO_LOCKS(KEYS("at = A", "at = C"))),
                    "'blue' is behind its own door");
    assert_contains(authoring_problems(TWO_LOCKS(KEYS("at = B", "at = A"))),
                    "'red' is behind its own door");
    assert_contains(authoring_problems(TWO_LOCKS("carries = blue\n" KEYS("at = A", ""))),
                    "behind its own door");
    assert_string_equal(
        authoring_problems(TWO_LOCKS("carries = blue\npatrol = S, B\n" KEYS("at = A", ""))), "");
}

static void each_limit_is_refused_by_name(void **state)
{
    (void)state;
    assert_contains(problems_of_many("", "[when w%d]\n", MAX_WHENS + 1), "limit of 128");
    assert_contains(problems_of_many(W, "do = say \"%d\"\n", 10000), "limit of 32");
    assert_contains(problems_of_many(W, "if = time > %d\n", 10000), "limit of 16");
    assert_contains(problems_of_many(W, "on = roll chance=%d\n", 10000), "limit of 16");
    assert_contains(problems_of_many(W "on = roll", " chance=%d", 10000), "at most 8");
    assert_contains(problems_of_many("", "[when w%d]\ndo = set boss morale 1\n", 65),
                    "limit of 64");
    assert_contains(problems_of_many(W "do = remember a\n[when v]\n", "do = remember f%d\n", 32),
                    "limit of 32 flags");
    assert_contains(problems_of_many(W "do = say ", "%d", 200), "limit of 299 bytes");
    assert_contains(problems_of_many(W "do = lose ", "%d", 200), "limit of 99 bytes");
    assert_contains(problems_of_many(W "after = 1s\ncountdown = ", "%d", 200), "limit of 63 bytes");
}

static void new_kinds_are_never_taken_from_the_name_of_an_old_section(void **state)
{
    (void)state;
    Content *content =
        authoring_load(TWO_ROOMS "[object key]\nat = A\n[objective use]\n[objective plot]\n");
    assert_int_equal(content->map.objects[0].kind, OBJECT_BOMB);
    assert_int_equal(content->map.objectives[0].kind, OBJECTIVE_RESCUE);
    assert_int_equal(content->map.objectives[1].kind, OBJECTIVE_RESCUE);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_gets_one_error_that_names_its_cause),
        cmocka_unit_test(what_can_never_fire_or_never_stop_gets_one_warning),
        cmocka_unit_test(a_part_of_a_plot_that_does_nothing_gets_one_warning),
        cmocka_unit_test(a_key_behind_its_own_door_gets_a_warning),
        cmocka_unit_test(each_limit_is_refused_by_name),
        cmocka_unit_test(new_kinds_are_never_taken_from_the_name_of_an_old_section),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
