/* What is legal but surely unmeant gets a warning, and its sound twin gets none. */
#include <string.h>

#include "tests/support/authoring.h"

/* The drawing's one row, the sections, and the warning; NULL for none. */
#define PAIR "[hostage hh]\nat = H\n[suspect gg]\nat = S\n"
#define GUARDING PAIR "hostages = hh\nhostage_shoot_chance = 40\n"
#define BRAIN "[archetype x]\nactions = a, b\n[action a]\n"

static const char *const CASES[][3] = {
    {"#@_+S.H#", GUARDING, NULL},
    {"#@.+S#H#", PAIR, "the hostage 'hh' cannot be reached at 7,2"},
    {"#@.+S&H#", PAIR, "cannot be reached"},
    {"#@.+S=H#", PAIR, NULL},
    {"#@.+S%H#", PAIR, NULL},
    {"#@.+S%H#", PAIR "[map]\nkit = pistol\n", "cannot be reached"},
    {"#@S1#1H#", PAIR "[stairs up]\nat = 1\n", NULL},
    {"#@+SH#_#", PAIR, "m:3:7: warning: the extraction zone cannot be reached"},
    {"#@_#SH@#", PAIR, "the extraction zone cannot be reached from 'hh'"},
    {"#@......", "", "m:3:8: warning: a gap in the outer wall"},
    {"#@..Q..#", "", "m:3:5: warning: the marker 'Q' is unused"},
    {"#@.+S.H#", PAIR "hostage_shoot_chance = 40\n", "no 'hostages'"},
    {"#@.+S.H#", GUARDING "archetype = x\n[archetype x]\nactions = fire\n",
     "cannot attack a hostage"},
    {"#@.+S.H#", GUARDING "archetype = x\n[archetype x]\n", "does it lack 'extends = suspect'?"},
    {"#@.+..H#", "[hostage hh]\nat = H\narchetype = x\n[archetype x]\n", "'extends = hostage'"},
    {"#@.+S.H#", GUARDING "weapon = none\n", "no weapon"},
    {"#@.+S.H#", GUARDING "triggers = none\n", "no triggers"},
    {"#@.+S.H#", PAIR "hostages = hh\n", "becomes 20 on elite"},
    {"#@.+S.H#", PAIR "[map]\nmode = rescue\nrescue_shoot_chance = 0\n", "becomes 20 on elite"},
    {"#@.....#", "[map]\nmode = rescue\n", "there is no hostage"},
    {"#@.+S.H#", PAIR "object_chance = 5\n", "no 'object'"},
    {"#@.=S.H#", PAIR "facing = west\n", "'gg' sees the start"},
    {"#@.=S.H#", PAIR "facing = north\n", NULL},
    {"#@.+S.H#", PAIR "facing = west\npatrol = 3,2, H\n", NULL},
    {"#@.+S.H#", PAIR "patrol = 1,1\n", "cannot reach '1,1' on his patrol"},
    {"#@.....#", "[room aa]\nat = @\n[room bb]\nat = 4,2\n", "the same room as 'aa'"},
    {"#@.....#", "[objective disarm]\n", "holds nothing for"},
    {"#@.#...#", "[objective reach]\ntarget = 6,2\n", "cannot be reached"},
    {"#@.....#", BRAIN "consider = health\n[action b]\nbase = 0.5\n", NULL},
    {"#@.....#", BRAIN "[action b]\nconsider = health\n", "'b' can never win: it scores at most 1"},
    {"#@.....#", BRAIN "gate = armed\n[action b]\n", NULL},
    {"#@.....#", BRAIN "gate = health < 50\n[action b]\n", "health runs from 0 to 1"},
    {"#@.....#", BRAIN "gate = health < 1\ngate = shouts < 50\n[action b]\n", NULL},
    {"#@.....#", BRAIN "consider = sight_age\n[action b]\nbase = 0.5\n", "with no range"},
    {"#@.....#", BRAIN "consider = shouts range 0 1\n[action b]\nbase = 0.5\n", NULL},
    {"#@.....#", BRAIN "[action b]\nconsider = divide health\n", NULL},
    {"#@.....#", BRAIN "[action b]\nconsider = add health\n", NULL},
    {"#@.....#", BRAIN "base = 0\nconsider = subtract health\n[action b]\n", "never above 0"},
    {"#@.....#", BRAIN "consider = health curve c\n[action b]\n[curve c]\nformula = -x\n",
     "never above 0"},
    {"#@.....#", BRAIN "gate = armed\ngate = not armed\n[action b]\n", "never open together"},
    {"#@.....#", BRAIN "gate = ammo < 0.5\ngate = ammo >= 0.5\n[action b]\n",
     "never open together"},
    {"#@.....#", BRAIN "gate = ammo <= 0.5\ngate = ammo >= 0.5\n[action b]\n", NULL},
    {"#@.....#", "[action a]\n", "no archetype lists it"},
    {"#@.....#", BRAIN "gate = armed\ninterrupted_by = b\n[action b]\n", "has no 'commit'"},
    {"#@.....#", BRAIN "gate = armed\ninterrupted_by = b\ncommit = 1s\n[action b]\n", NULL},
    {"#@.....#", BRAIN "gate = armed\n[action b]\n[archetype y]\ndrop_actions = a\n",
     "nothing to drop"},
    {"#@.*...#", "[plan p]\nstep = pick 4,2\nstep = bang 4,2 6,2\nstep = await alpha\n", NULL},
    {"#@.*...#", "[plan p]\nstep = open 4,2\n", "the door is locked"},
    {"#@.*...#", "[plan p]\nstep = pick 3,2\n", "no door there"},
    {"#@.*...#", "[plan p]\nstep = breach 3,2\n", "no door, window or weak wall"},
    {"#@.=...#", "[plan p]\nstep = charge 4,2\n", "no door or weak wall there"},
    {"#@.%...#", "[plan p]\nstep = charge 4,2\n", NULL},
    {"#@.%...#", "[plan p]\nstep = kick 4,2\n", "no door or window there"},
    {"#@.=...#", "[plan p]\nstep = kick 4,2\n", NULL},
    {"#@.*...#", "[plan p]\nstep = peek 4,2\n", "the kit has no mirror"},
    {"#@.%...#", "[plan p]\nstep = charge 4,2\nstep = red: charge 4,2\n", NULL},
    {"#@.%...#", "[plan p]\nstep = charge 4,2\nstep = charge 4,2\n", "the kit has no charge"},
    {"#@.....#", "[plan p]\nstep = throw frag 6,2\n", "the kit has no frag"},
    {"#@.#...#", "[plan p]\nstep = go 6,2\n", "cannot be reached"},
    {"#@.....#", "[plan p]\nstep = await zulu\n", "no step signals"},
    {"#@.....#", "[plan p]\nstep = await zulu\nstep = red: signal zulu\n", NULL},
    {"#@.+S.H#", PAIR "[plan p]\nstep = escort gg\n", "cuffed, not escorted"},
};

static void each_unmeant_thing_gets_exactly_one_warning(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Writer text = {0};
        page_print(&text, "[layout]\n########\n%s\n########\n%s", CASES[i][0], CASES[i][1]);
        const char *problems = authoring_problems(page_text(&text)), *expected = CASES[i][2];
        bool right = expected ? strstr(problems, expected) && strstr(problems, ": warning: ") &&
                                    strchr(problems, '\n')[1] == '\0'
                              : problems[0] == '\0';
        if (!right)
            fail_msg("%sshould give \"%s\", and gave:\n%s", page_text(&text),
                     expected ? expected : "", problems);
        writer_free(&text);
    }
}

static void a_door_in_mid_floor_gets_a_warning(void **state)
{
    (void)state;
    assert_contains(authoring_problems(TWO_ROOMS "[door way]\nat = A\n"),
                    "does not stand in a wall");
}

static void an_action_that_takes_a_shipped_name_by_accident_gets_a_warning(void **state)
{
    (void)state;
#define BOLT "[action bolt]\ngate = alarmed\nbase = 12\n"
#define SHY "[archetype shy]\nextends = civilian\nadd_actions = bolt\n"
#define BOLTER "[civilian cc]\nat = A\narchetype = bolter\n"
    assert_contains(authoring_problems(TWO_ROOMS BOLT SHY BOLTER),
                    "changes the archetype 'bolter'");
    assert_null(strstr(authoring_problems(TWO_ROOMS BOLT BOLTER), "changes the archetype"));
    assert_null(strstr(authoring_problems(TWO_ROOMS BOLT SHY), "changes the archetype"));
}

static void a_guard_is_said_to_see_the_start_only_when_he_would(void **state)
{
    (void)state;
#define CORNER(beside) \
    "[layout]\n#####\n#@" beside "+#\n##S.#\n#####\n[suspect gg]\nat = S\nfacing = north\n"
    assert_contains(authoring_problems(CORNER(".")), "sees the start");
    assert_null(strstr(authoring_problems(CORNER("#")), "sees the start"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_unmeant_thing_gets_exactly_one_warning),
        cmocka_unit_test(a_door_in_mid_floor_gets_a_warning),
        cmocka_unit_test(an_action_that_takes_a_shipped_name_by_accident_gets_a_warning),
        cmocka_unit_test(a_guard_is_said_to_see_the_start_only_when_he_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
