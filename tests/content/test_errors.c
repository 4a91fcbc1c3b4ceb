/* Each mistake gets one error, at its place, that names its cause. */
#include <stdlib.h>
#include <string.h>

#include "game/base/rng.h"
#include "tests/support/authoring.h"

#define GUARD "[suspect g]\nat = S\n"

/* What follows TWO_ROOMS, which has five lines, and the one error that it must give. */
static const char *const MISTAKES[][2] = {
    {"[suspct g]\nat = S\n",
     "m:6:1: error: there is no kind of section 'suspct'; did you mean 'suspect'?"},
    {"[guard g]\nat = S\n", "choose from map, layout, suspect, hostage"},
    {"[map]\nbriefing = Two men\n  hold the shop.\n", "if this is more of 'briefing', join"},
    {"[map]\nbriefing = Two men with guns have held the corner shop since\nnoon.\n",
     "more of 'briefing'"},
    {"[action a]\ngate = armed and health < 1\n", "write each gate on a line of its own"},
    {"[action a]\nconsider = health bell\n", "did you mean 'curve bell'?"},
    {"[action a]\nconsider = alert range 1-5\n", "two numbers with a space between"},
    {"[action a]\ngate = cooldown = 4s\n", "a cooldown takes no sign"},
    {"[action a]\ngate = health < 50%\n", "did you mean '0.5'?"},
    {"[action a]\nsay = Get back!\n", "write [speech NAME] with 'line = Get back!'"},
    {"[action a]\nactivity = skedaddle\n", "'breach reference activity' lists them"},
    {GUARD "weapon = revolver\n", "'breach reference item' lists them"},
    {GUARD "mood = foul\n", "'breach reference suspect' lists them"},
    {GUARD "name = Gus\n", "did you mean 'title'?"},
    {"[switch fuses]\nat = A\n", "write [object NAME], with 'kind = switch'"},
    {"[plan p]\nstep = mirror 6,3\n", "did you mean 'peek'?"},
    {"[door back]\nat = 6,3\ntrapped = bottles\n", "did you mean 'trap = bottles'?"},
    {"[plan p]\nstep = unlock 6,3\n", "did you mean 'pick'?"},
    {"[storey top]\nat = A\n[plan p]\nstep = go top\n", "'top' is a [storey], which is no place"},
    {"[map]\ntitle = Shop\n", "has no key 'title'; did you mean 'name'?"},
    {"[map]\nstory = Shop\n", "has no key 'story'; it takes format, name, author"},
    {"[map]\ntime_limit = 1:30\n", "did you mean '90s'?"},
    {"[map]\npar = 1m 30s\n", "did you mean '90s'?"},
    {"[hint h]\ntext = a\non = hullabaloo\n", "there is no event 'hullabaloo'"},
    {"[plan p]\nstep = red go A\n", "did you mean 'red: go A'?"},
    {GUARD "patrol = A B\n", "a list takes commas"},
    {GUARD "archetype = thug 2 jumpy 1\n", "is a comma"},
    {GUARD "weapon = no\n", "did you mean 'none'?"},
    {"[suspect]\nat = S\n", "needs a name"},
    {"[map bank]\n", "takes no name"},
    {"[suspect big boss]\nat = S\n", "m:6:10: error: a name is one word; did you mean 'big_boss'?"},
    {"[suspect a,b]\nat = S\n", "cannot contain ','"},
    {"[suspect a.2]\nat = S\n", "cannot end in '.2'"},
    {"[suspect a\033b]\nat = S\n", "control character"},
    {"[suspect g\nat = S\n", "lacks its ']'"},
    {"[map] name = x\n", "text after a section header"},
    {"[speed]\nrnu = 9\n", "did you mean 'run'?"},
    {"[item rifel]\ndamage = 9\n", "needs the key 'kind' if it is new; did you mean 'rifle'?"},
    {"[item rifle]\nkind = frag\n", "give this one a name of its own"},
    {GUARD "[SUSPECT G]\nat = S\n",
     "m:8:1: error: the section [SUSPECT G] is repeated; it first stands on line 6"},
    {"[suspect gg]\nat = S\n[room gg]\nat = A\n",
     "the name 'gg' is taken by the [suspect] on line 6"},
    {GUARD "AT = A\n", "m:8:1: error: the key 'at' is repeated; it is already set on line 7"},
    {"[map]\nlight = dark\n", "choose from day, dusk or night"},
    {"[map]\nsurroundings = gras\n", "did you mean 'grass'?"},
    {"[room rr]\nat = A\nlight = night\n", "choose from lit, dim or dark"},
    {"[room rr]\nat = A\nfloor = desk\n", "there is no material 'desk'"},
    {"[lamp ll]\n", "needs the key 'at'"},
    {"[lamp ll]\nat = 1,1\n", "a lamp in a wall"},
    {"[lamp ll]\nat = 6,3\n", "at 6,3 the drawing has: door"},
    {"[lamp ll]\nat = A\nrange = 16\n", "outside the limits of 0 to 15"},
    {"[lamp ll]\nat = A\ncolour = #fda\n", "expected a colour such as #ffd9a0"},
    {"[lamp ll]\nat = 2,2-40,3\n", "outside the drawing"},
    {"[lamp ll]\nat = 2,2-3\n", "expected a coordinate"},
    {"[furniture ff]\nat = A\n", "needs a 'kind', or a 'floor'"},
    {"[furniture ff]\nkind = desk\n", "needs the key 'at'"},
    {"[furniture ff]\nat = A\nkind = dsk\n", "did you mean 'desk'?"},
    {"[furniture ff]\nat = 6,3\nkind = desk\n", "at 6,3 the drawing has: door"},
    {"[furniture ff]\nat = @\nkind = desk\n", "the officers start at 2,2"},
    {"[furniture ff]\nat = S\nkind = desk\n" GUARD, "a person stands on floor"},
    {"[room rr]\nat = A\n[furniture ff]\nat = rr\nkind = desk\n", "no low cover left"},
    {"[room rr]\nat = A\n[furniture ff]\nat = rr\nfloor = grass\n", "give an area"},
    {"[furniture ff]\nbeyond = 3\nkind = car\n", "expected coordinates and areas"},
    {"[furniture ff]\nbeyond = 3,0 to\nkind = car\n", "expected coordinates and areas"},
    {"[furniture ff]\nbeyond =\nkind = car\n", "expected coordinates and areas"},
    {"[furniture ff]\nbeyond = 3,0, 3,2\nkind = car\n", "3,2 is on the drawing"},
    {"[furniture ff]\nbeyond = 3,-99999999999999999999\nkind = car\n", "limit of 20 m"},
    {"[storey ss]\nat = 1,1\n", "a storey is found from a tile of its floor"},
    {"[storey ss]\nat = A\nabove = ss\n", "would lie above itself"},
    {"[storey ss]\nat = A\nabove = cellar\n", "there is no storey 'cellar'"},
    {"[storey ss]\nat = A\n[storey tt]\nat = S\n", "lie in one part of the drawing"},
    {"[object oo]\nat = A\ncontrols = x\n", "it takes 'kind = switch'"},
    {"[object oo]\nat = A\nkind = switch\ncontrols = attic\n", "there is no room or lamp 'attic'"},
    {"[object oo]\nat = A\nkind = switch\ncontrols =\n", "leave 'controls' out"},
    {"[object oo]\nat = A\nkind = switch\nanchor = S\n", "worked where it is"},
    {"[object oo]\nat = A\nkind = switch\ntimer = 5\n", "only a bomb has one"},
    {"[object oo]\nat = A\nkind = switch\n[objective disarm]\ntarget = oo\n", "does not suit"},
    {"[kind kk]\nheight = huge\n", "choose from flat, low or tall"},
    {"[kind kk]\nheight = flat\nstops_bullets = yes\n", "what is flat gives no cover"},
    {"[kind kk]\nheight = tall\nrooms = hall\n", "only a low kind"},
    {"[kind kk]\nstretches = yes\n", "it has no 'pattern'"},
    {"[kind kk]\npattern = ab\n", "a 'b', and no colour for it"},
    {"[kind kk]\npattern = aa\npattern = a\n", "this row has 1 letters, and the first has 2"},
    {"[kind kk]\npattern = xx\n", "the letters a to f"},
    {"[kind kk]\nglyphs = abc\n", "one or two characters"},
    {"[kind kk]\ncolours = red, red, red, red, red, red, red\n", "the limit of 6"},
    {"[material mm]\npattern = a.\n", "a '.', and no colour for it"},
    {"[material mm]\nstep_noise = 400\n", "outside the limits"},
    {GUARD "facing west\n", "did you mean 'facing = west'?"},
    {GUARD "= west\n", "expected 'key = value'"},
    {GUARD "facng = west\n", "did you mean 'facing'?"},
    {GUARD "shoot_chance = 4\n", "did you mean 'hostage_shoot_chance'?"},
    {GUARD "facing = wset\n", "m:8:10: error: there is no facing 'wset'; did you mean 'west'?"},
    {GUARD "facing =\n", "the value is missing"},
    {GUARD "hostage_shoot_chance = 0.4\n", "ambiguous, as chances run to 100; did you mean '40%'?"},
    {GUARD "hostage_shoot_chance = 0,4\n", "ambiguous"},
    {GUARD "hostage_shoot_chance = 101\n", "outside the limits of 0% to 100%"},
    {GUARD "hostage_shoot_chance = 4.5%\n", "whole number"},
    {GUARD "hostage_shoot_chance = often\n", "expected a chance"},
    {GUARD "alert = 1,000\n", "expected a whole number"},
    {GUARD "morale = nan\n", "expected a number"},
    {GUARD "morale = 1e999\n", "expected a number"},
    {GUARD "retrigger = soon\n", "expected a time"},
    {GUARD "may_leave = maybe\n", "yes or no"},
    {GUARD "weapon = frag\n", "not a gun"},
    {GUARD "weapon = rifel\n", "did you mean 'rifle'?"},
    {GUARD "triggers = sight, flsh\n",
     "m:8:19: error: there is no trigger 'flsh'; did you mean 'flash'?"},
    {GUARD "archetype = hostage\n", "has the role hostage, not suspect"},
    {GUARD "archetype = suspect thug\n", "is a comma"},
    {GUARD "count = 3-1\n", "did you mean '1-3'?"},
    {GUARD "count = 2\n[civilian c]\nat = A\ncount = 255\n", "more people than the limit of 256"},
    {GUARD "hostages = g\n", "there is no hostage"},
    {"[suspect gg]\nat = S\nhostages = gg\n", "'gg' is a [suspect], which is no hostage"},
    {GUARD "hostages = hh.2\n[hostage hh]\nat = H\n", "no numbered copies"},
    {GUARD "hostages = hh.3\n[hostage hh]\nat = H\ncount = 1-2\n", "limits of 1 to 2"},
    {GUARD "group = a, b\n", "one group"},
    {"[suspect g]\n", "needs the key 'at'"},
    {"[suspect g]\nta = S\n", "did you mean 'at'?"},
    {"[suspect g]\nat = s\n", "no marker 's' in the drawing; did you mean 'S'?"},
    {"[suspect g]\nat = ?\n", "is no marker"},
    {"[suspect g]\nat = 1,1\n", "at 1,1 the drawing has: wall"},
    {"[suspect g]\nat = 3, 2\n", "did you mean '3,2'?"},
    {"[suspect g]\nat = 3,2x\n", "expected a coordinate"},
    {"[suspect g]\nat = 99999999999999999999,2\n", "outside the drawing"},
    {"[suspect aa]\nat = near bb\n[suspect bb]\nat = near aa\n", "makes a cycle"},
    {"[stairs up]\nat = A\n", "two ends"},
    {"[door back]\nat = 6,3\ntrapped = 40\n", "did you mean '40%'?"},
    {"[door back]\nat = 6,3\nlocked = very\n", "expected yes, no or a chance"},
    {"[object cash]\nat = A\nkind = evidence\ntimer = 5s\n", "only a bomb has one"},
    {"[object alarm]\nat = A\ngroup = x\n", "no suspect has a 'group'"},
    {"[object bomb]\nat = A\n[objective evidence]\ntarget = bomb\n", "does not suit"},
    {"[objective reach]\n", "needs a 'target'"},
    {"[objective stealth]\ntarget = A\n", "does nothing here"},
    {"[hint h]\ntext = x\nat = A\non = start\n", "not both"},
    {"[hint h]\ntext = x\non = cufed\n", "did you mean 'cuffed'?"},
    {"[fixture drill]\nat = A\n", "needs 'targets'"},
    {"[map]\nformat = 3\n", "needs a newer Breach"},
    {"[map]\nkit = pistol, pistol\n", "listed twice"},
    {"[map]\nkit =\n", "the value is missing"},
    {"[map]\nteaches = dors\n", "did you mean 'doors'?"},
    {"[plan p]\nstep = goo A\n", "did you mean 'go'?"},
    {"[plan p]\nstep = go\n", "is written 'go PLACE'"},
    {"[plan p]\nstep = shout loudly\n", "is written 'shout'"},
    {"[plan p]\nstep = green: go A\n", "there is no team 'green'"},
    {"[plan p]\nstep = throw pistol A\n", "not a grenade"},
    {"[archetype a]\nactions = b\n[action b]\nactivity = wait\ngate = officer_busy\n",
     "its action 'b' uses 'officer_busy', which is only for officers"},
    {"[archetype a]\nextends = officer\nadd_actions = patrol\n", "which is not for officers"},
    {"[archetype officer]\npatch = yes\nadd_actions = door.bang\n",
     "uses 'door_bang', which is only for a tactic's choice at a door"},
    {"[archetype tactic.rush]\npatch = yes\nadd_actions = officer_fire\n",
     "uses 'officer_fire', which is only for officers"},
    {"[action door.bang]\npatch = yes\ncommit = 2s\n",
     "'commit' would do nothing with the activity 'door_bang'"},
    {"[action door.open]\npatch = yes\ngate = health > 0\n",
     "uses 'health', which is not for a tactic's choice at a door"},
    {"[archetype a]\nextends = b\n[archetype b]\nextends = a\n", "makes a cycle"},
    {"[archetype a]\nactions = nothing_at_all\n", "there is no action"},
    {"[action a]\ngate = helth < 1\n", "did you mean 'health'?"},
    {"[action a]\ngate = health << 1\n", "no comparison '<<'"},
    {"[action a]\ngate = not health < 1\n", "turn the comparison round"},
    {"[action a]\ngate = armed, health\n", "a line of its own"},
    {"[action a]\ngate = health < 5m\n", "ambiguous"},
    {"[action a]\nconsider = health range 1 1\n", "must differ"},
    {"[action a]\nconsider = health weight 1 weight 2\n", "given twice"},
    {"[action a]\nconsider = health curve invers\n", "did you mean 'inverse'?"},
    {"[action a]\nconsider = add\n", "the input is missing"},
    {"[curve c]\n", "needs either"},
    {"[curve c]\npoints = 0:1\nformula = x\n", "not both"},
    {"[curve c]\npoints = 1:1, 0:0\n", "must be above"},
    {"[curve c]\npoints = 1\n", "expected a point"},
    {"[curve c]\nformula = 2 x\n", "m:7:13: error: expected one of"},
    {"[curve c]\nformula = (x\n", "ends where ')'"},
    {"[curve c]\nformula = sqr(x)\n", "did you mean 'sqrt'?"},
    {"[curve c]\nformula = min(x)\n", "expected ','"},
    {"[speech s]\n", "needs the key 'line'"},
};

static int count_parts(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

/* The drawing has markers that no case uses, and that alone is fair to warn of. */
static int count_problems(const char *text)
{
    return count_parts(text, "\n") - count_parts(text, "warning: the marker");
}

static void each_mistake_gets_exactly_one_error(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Writer text = {0};
        page_print(&text, "%s%s", TWO_ROOMS, MISTAKES[i][0]);
        const char *problems = authoring_problems(page_text(&text));
        if (!strstr(problems, MISTAKES[i][1]) || count_problems(problems) != 1)
            fail_msg("%sshould give \"%s\", and gave:\n%s", MISTAKES[i][0], MISTAKES[i][1],
                     problems);
        writer_free(&text);
    }
}

static void mistakes_in_the_drawing_are_named(void **state)
{
    (void)state;
    assert_contains(authoring_problems("[layout]\n###\n#@\t#\n"), "m:3:3: error: a tab");
    assert_contains(authoring_problems("[layout]\n  #@|\n"), "m:2:5: error: '|' means nothing");
    assert_contains(authoring_problems("[layout]\n#@# ; hall\n"), "a line of its own");
    assert_contains(authoring_problems("[layout]\n#.#\n"), "has no '@'");
    assert_contains(authoring_problems(""), "needs a [layout]");
    assert_contains(authoring_problems("My bank\n" TWO_ROOMS),
                    "m:1:1: error: text above the first");
}

static void all_errors_come_in_one_run_in_line_order(void **state)
{
    (void)state;
    const char *problems = authoring_problems("[plan p]\nstep = fly\n" TWO_ROOMS
                                              "[suspect g]\nat = Z\nalert = 9\n[map]\nmode = x\n");
    assert_int_equal(count_problems(problems), 4);
    assert_true(strstr(problems, "m:2:") < strstr(problems, "m:9:"));
    assert_true(strstr(problems, "m:10:") < strstr(problems, "m:12:"));
}

static void assert_refused(const char *before, const char *repeated, int times, const char *after,
                           const char *error)
{
    Writer text = {0};
    page_print(&text, "%s", before);
    for (int i = 0; i < times; i++) {
        const char *slot = strchr(repeated, '$');
        if (slot)
            page_print(&text, "%.*s%d%s", (int)(slot - repeated), repeated, i, slot + 1);
        else
            write_bytes(&text, repeated, strlen(repeated));
    }
    page_print(&text, "%s", after);
    assert_contains(authoring_problems(page_text(&text)), error);
    writer_free(&text);
}

static void input_past_a_limit_is_refused_by_name(void **state)
{
    (void)state;
    assert_refused(TWO_ROOMS, ";", MAX_FILE_BYTES, "", "limit of 1 MiB");
    assert_refused("[layout]\n@", ".", 10000, "", "wider than the limit of 256 x 256");
    assert_refused("[layout]\n", "@\n", 257, "", "taller than the limit");
    assert_refused("[layout]\n", "@#", 17, "", "groups of '@' than the limit of 16");
    assert_refused("[map]\n", "briefing=\n", 60000, "", "more lines than the limit");
    assert_refused(TWO_ROOMS, "[plan p$]\n", 3000, "", "more sections than the limit");
    assert_refused(TWO_ROOMS, "[hint h$]\n", 65, "", "more [hint] sections than the limit of 64");
    assert_refused(TWO_ROOMS "[plan ", "p", 101, "]", "limit of 100 characters");
    assert_refused(TWO_ROOMS "[plan p]\n", "step = shout\n", 257, "", "limit of 256");
    assert_refused(TWO_ROOMS "[plan p]\n", "step = signal c$\n", 13, "", "16 go-codes");
    assert_refused(TWO_ROOMS GUARD "patrol = ", "A,", 600, "", "limit of 512 items");
    assert_refused(TWO_ROOMS "[curve c]\nformula = ", "(", 10000, "x", "nested deeper");
    assert_refused(TWO_ROOMS "[curve c]\nformula = ", "-", 10000, "x", "nested deeper");
    assert_refused(TWO_ROOMS "[curve c]\nformula = ", "x^", 10000, "x", "nested deeper");
    assert_refused(TWO_ROOMS "[curve c]\nformula = ", "x+", 10000, "x", "longer than the limit");
}

static void extends_goes_sixteen_deep_in_either_order(void **state)
{
    (void)state;
    for (int round = 0; round < 4; round++) {
        int depth = MAX_NESTING + round / 2;
        Writer text = {0};
        page_print(&text, "[layout]\n###\n#@#\n###\n[archetype a0]\n");
        for (int i = 1; i <= depth; i++) {
            int n = round % 2 ? depth + 1 - i : i;
            page_print(&text, "[archetype a%d]\nextends = a%d\n", n, n - 1);
        }
        const char *problems = authoring_problems(page_text(&text));
        assert_int_equal(strstr(problems, "limit of 16") != NULL, depth > MAX_NESTING);
        writer_free(&text);
    }
}

static void damaged_maps_load_or_are_refused_in_safe_words(void **state)
{
    (void)state;
    static const char WHOLE[] =
        "[map]\nkit = rifle, frag 2\nmode = rescue\n" TWO_ROOMS
        "[room den]\nat = S\n[door way]\nat = 6,3\nlocked = 5%\n[stairs up]\nat = B\n"
        "[suspect one]\nat = near two\ncount = 1-2\npatrol = 3,2, A\nobject = box\nhostages = two\n"
        "[hostage two]\nat = den\n[object box]\nat = H\n[objective reach]\ntarget = one.2, up\n"
        "[plan p]\nstep = red: bang way den\nstep = cuff one\nstep = use box\n"
        "[action a]\ngate = ammo >= 1\nconsider = add ammo range 0 2 curve c\n"
        "[curve c]\nformula = max(x, 1 - x)^2\n"
        "[lamp ll]\nat = den, 2,2-3,2\ncolour = #123456\n[storey ss]\nat = up\n"
        "[object sw]\nat = A\nkind = switch\ncontrols = ll, den\n"
        "[furniture ff]\nat = 3,3-4,3\nkind = kk\nfloor = grass\n[kind kk]\npattern = a.\n";
    static const char NOISE[] = "\n\n[]=,.:;#@ \t\"-019ABSx\033\xff";
    content_free(authoring_load(WHOLE));
    Rng rng = rng_stream(1, 0, 0);
    for (int round = 0; round < 400; round++) {
        char text[sizeof WHOLE];
        memcpy(text, WHOLE, sizeof text);
        for (int i = rng_below(&rng, 3); i >= 0; i--) {
            int at = rng_below(&rng, sizeof text - 1);
            text[at] = NOISE[rng_below(&rng, sizeof NOISE - 1)];
        }
        assert_null(strpbrk(authoring_problems(text), "\033\t\xff"));
    }
}

static void a_reach_objective_with_more_targets_than_are_judged_is_refused(void **state)
{
    (void)state;
    Writer text = {0};
    page_print(&text, TWO_ROOMS "[objective reach]\ntarget = A");
    for (int i = 0; i < MAX_REACH_TARGETS; i++)
        page_print(&text, ", A");
    assert_contains(authoring_problems(page_text(&text)), "a limit of 64 targets");
    writer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_gets_exactly_one_error),
        cmocka_unit_test(mistakes_in_the_drawing_are_named),
        cmocka_unit_test(all_errors_come_in_one_run_in_line_order),
        cmocka_unit_test(input_past_a_limit_is_refused_by_name),
        cmocka_unit_test(extends_goes_sixteen_deep_in_either_order),
        cmocka_unit_test(damaged_maps_load_or_are_refused_in_safe_words),
        cmocka_unit_test(a_reach_objective_with_more_targets_than_are_judged_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
