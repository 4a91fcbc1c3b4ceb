/* What is legal but surely unmeant gets a warning, and its sound twin gets none. */
#include <string.h>

#include "tests/support/authoring.h"

typedef struct {
    const char *row; /* the drawing's only one */
    const char *sections;
    const char *warning; /* NULL for none */
} Case;

#define PAIR "[hostage hh]\nat = H\n[suspect gg]\nat = S\n"
#define GUARDING PAIR "hostages = hh\nhostage_shoot_chance = 40\n"
#define ONE_WEDGE "[map]\nkit = pistol, wedge\n[plan p]\nstep = wedge 4,2\n"
#define KEYED "[object card]\nkind = key\nat = K\n[door back]\nat = 4,2\nkey = card\n[plan p]\n"
#define BRAIN "[archetype x]\nactions = a, b\n[action a]\n"

static const Case CASES[] = {
    {"#@_+S.H#", GUARDING, NULL},
    {"#@.+S#H#", PAIR, "the hostage 'hh' cannot be reached at 7,2"},
    {"#@.+S&H#", PAIR, "cannot be reached"},
    {"#@.+S=H#", PAIR, NULL},
    {"#@.+S%H#", PAIR, NULL},
    {"#@.+S%H#", PAIR "[map]\nkit = pistol\n", "cannot be reached"},
    {"#@S1# #1H#", PAIR "[stairs up]\nat = 1\n", NULL},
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
    {"#@.....#", "[hint bye]\non = end\ntext = Bye\n", "'bye' is never shown"},
    {"#@.....#", "[action officer_cuff]\npatch = yes\npace = run\n", "'pace' does nothing here"},
    {"#@.....#", "[item fog]\nkind = smoke\nlethal = yes\n", "no smoke wounds anyone"},
    {"#@.....#", "[item fog]\nkind = smoke\n", NULL},
    {"#@K+...#", KEYED "step = pick 4,2\n", "takes a key, and no step before this one fetches it"},
    {"#@K+...#", KEYED "step = use card\nstep = pick 4,2\n", NULL},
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
    {"#@.....#", BRAIN "consider = health curve c weight -1\n[action b]\n[curve c]\nformula = x\n",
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
    {"#@.+.+.#", ONE_WEDGE "step = wedge 6,2\n", "the kit has no wedge"},
    {"#@.+.+.#", ONE_WEDGE "step = wedge 4,2\n", NULL},
    {"#@.+.+.#", ONE_WEDGE "step = wedge 4,2\nstep = wedge 6,2\n", NULL},
    {"#@.+.+.#", ONE_WEDGE "step = wedge 4,2\nstep = wedge 4,2\nstep = wedge 6,2\n",
     "the kit has no wedge"},
    {"#@.+.+.#", ONE_WEDGE "step = red: wedge 4,2\nstep = wedge 6,2\n", "the kit has no wedge"},
    {"#@.....#", "[plan p]\nstep = throw frag 6,2\n", "the kit has no frag"},
    {"#@.#...#", "[plan p]\nstep = go 6,2\n", "cannot be reached"},
    {"#@.....#", "[plan p]\nstep = await zulu\n", "no step signals"},
    {"#@.....#", "[plan p]\nstep = await zulu\nstep = red: signal zulu\n", NULL},
    {"#@.+S.H#", PAIR "[plan p]\nstep = escort gg\n", "cuffed, not escorted"},
};

#define OK_ROOM "#@.....#"
#define OWN(keys) "[archetype x]\nextends = suspect\nadd_actions = a\n[action a]\nweight = 9\n" keys
#define CURVED OWN("consider = nearest_officer range 0 20 curve c\n") "[curve c]\n"

static const Case CURVES[] = {
    {OK_ROOM, CURVED "points = 5:1, 10:0\n", "m:12:10: warning: x runs from 0 to 1"},
    {OK_ROOM, CURVED "points = 5:1, 10:0\n", "for 'range 0 20', write 'points = 0.25:1, 0.5:0'"},
    {OK_ROOM, CURVED "points = 0:1, 100:0\n", "never comes to 100:0; write each x as a share"},
    {OK_ROOM, CURVED "points = 0:0, 1:100\n", "is cut off at 1:100"},
    {OK_ROOM, CURVED "points = 0:0.5, 1:0.5\n", "is 0.5 for every x"},
    {OK_ROOM, CURVED "points = 0.4:0, 0.401:1, 0.402:0\n", NULL},
    {OK_ROOM, CURVED "formula = 10 - x\n", "over 100% of that the curve 'c' is outside 0 to 1"},
    {OK_ROOM, CURVED "formula = 10 * x\n", "over 90% of that"},
    {OK_ROOM, CURVED "formula = min(1, 10 * x)\n", NULL},
    {OK_ROOM, CURVED "formula = 1 - 2 * x\n", NULL},
    {OK_ROOM, CURVED "formula = min(1, 5 - x)\n", "is 1 for every x"},
    {OK_ROOM, OWN("consider = health range 0 100\n"), "but health runs from 0 to 1"},
    {OK_ROOM, OWN("consider = health range 0.8 0.2\n"), NULL},
    {OK_ROOM, OWN("gate = health > 1\n"), "never changes"},
    {OK_ROOM, OWN("gate = ammo >= 0\n"), "never changes"},
    {OK_ROOM, OWN("gate = ammo = 0.5\ngate = health >= 1\n"), NULL},
};

#define THUG PAIR "archetype = thug\n"

static const Case REPLACEMENTS[] = {
    {OK_ROOM, "[action reload]\nweight = 2\n",
     "m:5:1: warning: this replaces the game's action 'reload' whole, which loses its activity, "
     "gate, consider, commit, interrupted_by, tell, say; add 'patch = yes'"},
    {OK_ROOM, "[action reload]\nactivity = reload\nweight = 2\n", "loses its gate"},
    {OK_ROOM, "[action reload]\nactivity = reload\ngate = ammo < 0.1\nweight = 9\n", NULL},
    {OK_ROOM, "[action reload]\npatch = yes\nweight = 2\n", NULL},
    {OK_ROOM, "[action reload]\npatch = no\nweight = 2\n", NULL},
    {OK_ROOM, "[action reload]\npatch = yes\nweight = 0\n",
     "m:5:1: warning: the action 'reload' can never"},
    {OK_ROOM, "[action reload]\npatch = yes\ngate = alarmed\n",
     "(has_spare_ammo, ammo < 0.5); repeat"},
    {OK_ROOM, "[action reload]\npatch = yes\ngate = has_spare_ammo\ngate = ammo < 0.2\n", NULL},
    {OK_ROOM, "[action fire]\npatch = yes\nconsider = health\n", "a patch's 'consider' stands"},
    {"#@.+S.H#", THUG "[archetype thug]\nmorale = 2\n", "the game's archetype 'thug' whole"},
    {"#@.+S.H#", THUG "[archetype thug]\nextends = suspect\nmorale = 2\n", "add_actions; add"},
    {"#@.+S.H#", THUG "[archetype thug]\nextends = suspect\nadd_actions = flank\n", NULL},
    {"#@.+S.H#", THUG "[archetype thug]\npatch = yes\nmorale = 2\n", NULL},
    {"#@.+S.H#", THUG "[archetype thug]\npatch = yes\nadd_actions = flank\n",
     "write 'add_actions = rush, flank'"},
    {"#@.+S.H#", THUG "[archetype thug]\npatch = yes\nadd_actions = flank, rush\n", NULL},
    {OK_ROOM, OWN("consider = health curve near\n") "[curve near]\nformula = x\n",
     "changes the action 'search' as well as your 'a'"},
    {OK_ROOM, OWN("say = reload\n") "[speech reload]\nline = Hm\n", "has a speech called 'reload'"},
    {OK_ROOM, "[curve near]\nformula = 1 - x\n[speech reload]\nline = Hm\n", NULL},
};

#define BYSTANDER "[hostage hh]\nat = H\narchetype = x\n[archetype x]\n"

static const Case ROLES[] = {
    {"#@.+..H#", BYSTANDER "extends = hostage\nadd_actions = fire, hide, reload\n",
     "m:8:1: warning: a hostage never has a weapon, so with the archetype 'x' she can never choose "
     "fire, reload;"},
    {"#@.+..H#", BYSTANDER "actions = rush, cower\n",
     "m:7:13: warning: a hostage never has a weapon"},
    {"#@.+..H#", BYSTANDER "extends = hostage\nadd_actions = patrol\n",
     "never has an object, patrol"},
    {"#@.+..H#", BYSTANDER "extends = hostage\nadd_actions = cringe\n", NULL},
    {OK_ROOM, "[archetype x]\nextends = civilian\nadd_actions = crisis\n", "a civilian never has"},
    {"#@.+S.H#", PAIR "patrol = H\narchetype = x\n[archetype x]\nactions = fire\n",
     "ignores his 'patrol'"},
    {"#@.+S.H#",
     PAIR "object = oo\narchetype = x\n[archetype x]\nactions = fire\n[object oo]\nat = H\n",
     "'add_actions = work_object'"},
    {"#@.+..H#", "[object oo]\nat = H\nanchor = @\n", "no suspect goes for 'oo'"},
};

#define ON(triggers) GUARDING "triggers = " triggers "\n"
#define MATE "[suspect mm]\nat = 6,2\n"
#define BELL "[object bell]\nat = 3,2\nkind = alarm\n"

static const Case TRIGGERS[] = {
    {"#@.+S.H#", ON("backup"),
     "m:11:12: warning: 'gg' can never roll: none of his triggers can fire (backup, as no group"},
    {"#@.+S.H#", ON("backup") "group = aa\n", "can never roll"},
    {"#@.+S.H#", ON("backup") "group = aa\ncount = 2\n", NULL},
    {"#@.+S.H#", ON("backup") "group = aa\n" MATE "group = aa\n", NULL},
    {"#@.+S.H#", ON("backup") "group = aa\n" MATE "group = aa\nspawn_chance = 0\n",
     "can never roll"},
    {"#@.+S.H#",
     ON("backup") "group = aa\n" MATE "group = aa\narchetype = x\n[archetype x]\nactions = fire\n",
     "can never roll"},
    {"#@.+S.H#", ON("backup") MATE "object = bell\n" BELL, NULL},
    {"#@.+S.H#", ON("backup") MATE "object = bell\ngroup = bb\n" BELL, "can never roll"},
    {"#@.+S.H#", ON("backup") "object = bell\n" BELL, "can never go for his object"},
    {"#@.+S.H#", ON("gunfire, movement") "hears = nothing\n", "movement, as he does not hear"},
    {"#@.+S.H#", ON("located") "hears = not_officers\n", "located, as he does not hear"},
    {"#@.+S.H#", ON("gunfire") "[map]\nkit = flashbang\n", "the team has no gun"},
    {"#@.+S.H#", ON("body"), "he is the only suspect"},
    {"#@.+S.H#", ON("body") MATE, NULL},
    {"#@.+S.H#", ON("interrupted"), "set 'idle'"},
    {"#@.+S.H#", ON("interrupted") "idle = sit\n", NULL},
    {"#@.+S.H#", ON("flash") "[map]\nkit = pistol\n", "nothing that stuns"},
    {"#@.+S.H#", ON("flash") "[map]\nkit = pistol\narmoury = gas\n", NULL},
    {"#@.+S.H#", ON("standard, backup"), "the trigger 'backup' can never fire for 'gg'"},
    {"#@.+S.H#", ON("classic") "hears = nothing\n", NULL},
    {"#@.+S.H#", ON("sight, gunfire, movement, located, interrupted"), NULL},
    {"#@.+S.H#", GUARDING "[map]\ntriggers = body\n", "can never roll"},
    {"#@.+S.H#", GUARDING "[map]\ntriggers = sight, backup\n", "can never fire for anyone"},
    {"#@.+S.H#", PAIR MATE "idle = sit\n[map]\ntriggers = sight, interrupted\n", NULL},
    {"#@.+S.H#", PAIR "triggers = none\nobject = bell\n" BELL, "an object but no triggers"},
};

#define GROUPS(one, other) PAIR "group = " one "\n" MATE "group = " other "\n"

static const Case NAMES[] = {
    {"#@.+S.H#", GROUPS("cellar", "celar"), "m:12:9: warning: only 'mm' is in the group 'celar'"},
    {"#@.+S.H#", GROUPS("guard", "guards") "[suspect nn]\nat = 6,2\ngroup = guards\n",
     "did you mean 'guards'?"},
    {"#@.+S.H#", GROUPS("north", "south"), NULL},
    {"#@.+S.H#", GROUPS("cell1", "cell2"), NULL},
    {"#@.+S.H#", GROUPS("wing_a", "wing_b"), NULL},
    {OK_ROOM, "[object alram]\nat = 4,2\n", "of kind bomb; did you mean 'kind = alarm'?"},
    {OK_ROOM, "[object fire_alarm]\nat = 4,2\n", "did you mean 'kind = alarm'?"},
    {OK_ROOM, "[object alarm_bomb]\nat = 4,2\n[object alarms]\nat = 5,2\nkind = bomb\n", NULL},
    {"#@.+S.H#", PAIR "[objective arrest_all]\n", "did you mean 'kind = arrest'?"},
    {OK_ROOM, "[fixture locker]\nat = 4,2\n", "did you mean 'kind = lockers'?"},
    {OK_ROOM, "[action relaod]\nweight = 2\n", "did you mean the game's 'reload'"},
    {OK_ROOM, "[speech relaod]\nline = Hm\n", "nothing uses the speech 'relaod'"},
    {OK_ROOM, "[archetype thugs]\nextends = suspect\n", "did you mean the game's 'thug'?"},
    {"#@.+S.H#", PAIR "archetype = thugs 2\n[archetype thugs]\nextends = suspect\n", NULL},
};

#define PLAN "[plan p]\nstep = "
#define THEN "\nstep = "

static const Case GO_CODES[] = {
    {OK_ROOM, PLAN "red: await bravo" THEN "signal brvo\n",
     "m:6:8: warning: no step signals the go-code 'bravo', and none awaits the 'brvo' of line 7"},
    {OK_ROOM, PLAN "red: await bravo" THEN "signal alpha\n", "none awaits the 'alpha'"},
    {OK_ROOM, PLAN "red: await alpha" THEN "red: signal bravo\n", NULL},
    {OK_ROOM, PLAN "red: signal zulu\n", "no step awaits the go-code 'zulu'"},
    {OK_ROOM, PLAN "signal alpha\n", "no step awaits the go-code 'alpha'"},
    {OK_ROOM, PLAN "await zulu" THEN "signal zulu\n", "comes after an await that never ends"},
    {OK_ROOM,
     PLAN "red: await alpha" THEN "red: signal bravo" THEN "await bravo" THEN "signal alpha\n",
     "m:6:8: warning: the step 'await alpha' waits in vain"},
    {OK_ROOM, PLAN "signal go" THEN "red: await go" THEN "red: await go\n", "used up every signal"},
    {OK_ROOM, PLAN "signal go" THEN "red: await go" THEN "blue: await go\n", NULL},
    {OK_ROOM, PLAN "signal alpha" THEN "red: await alpha" THEN "red: await alpha\n", NULL},
};

#define RUNNER "[suspect gg]\nat = S\nobject = oo\n[object oo]\nat = H\n"

static const Case ROUTES[] = {
    {"#@.+S=H#", PAIR "patrol = H\n",
     "m:9:10: warning: 'gg' cannot reach 'H' on his patrol, from 5,2"},
    {"#@.+S%H#", PAIR "patrol = hh\n", "cannot reach 'hh' on his patrol"},
    {"#@.+S*H#", PAIR "patrol = H, 6,2\n", NULL},
    {"#@+SH=H#", PAIR "patrol = H\n", "cannot reach 'H' at 7,2 on his patrol"},
    {"#@+S.=H#", PAIR "patrol = den\n[room den]\nat = S\n", NULL},
    {"#@+S=SH#", PAIR "patrol = H\n", "on his patrol, from 4,2"},
    {"#@S1# #1H#", PAIR "patrol = H\n[stairs up]\nat = 1\n", NULL},
    {"#@.+S=H#", RUNNER, "cannot reach 'oo', his object"},
    {"#@.+S=H#", RUNNER "anchor = 3,2\n", NULL},
    {"#@=SH..#", RUNNER "anchor = @\n", "cannot reach '@', the anchor of his object"},
    {"#@.+SH&#", RUNNER "anchor = 7,2\n", "the anchor of his object"},
    {"#@.+S.&#", "[suspect gg]\nat = S\nobject = oo\n[object oo]\nat = 7,2\n", NULL},
    {"#@.+S%H#", GUARDING, "cannot reach 'hh', his hostage, or see her"},
    {"#@.+S=H#", GUARDING, NULL},
};

#define MANY(count) "[hostage hh]\nat = H\ncount = " count "\n"

static const Case CROWDS[] = {
    {"#@.+.H.#", MANY("4"),
     "m:7:9: warning: 4 people do not fit at 'H': it has 1 tile, and room for 3"},
    {"#@.+.H.#", MANY("3"), NULL},
    {"#@.+.H.#", MANY("1-9"), "9 people do not fit"},
    {"#@.+HHH#", MANY("2") "[civilian cc]\nat = 5,2\ncount = 2\n", "4 people of several sections"},
    {"#@+....#", "[room den]\nat = 4,2\n[civilian cc]\nat = den\ncount = 5\n",
     "do not fit at 'den'"},
    {"#@+....#", "[room den]\nat = 4,2\n[civilian cc]\nat = den\ncount = 4\n", NULL},
    {"#@+..H....#", MANY("1") "[civilian cc]\nat = near hh\ncount = 4\n", NULL},
    {"#@+..H....#", MANY("1") "[civilian cc]\nat = near hh\ncount = 5\n", "6 people"},
    {"#@.+...#", "[map]\nbots = 2\n", "3 officers do not fit at the start at 2,2"},
    {"#@./...#", "[map]\nbots = 2\n", NULL},
};

#define STAIRS "[stairs up]\nat = 1\n"

static const Case STOREYS[] = {
    {"#@1.#.1#", STAIRS,
     "m:3:4: warning: the storeys that 'up' joins are drawn so close that a noise of 12 m at 4,2"},
    {"#@1.##.1#", STAIRS, "a noise of 23 m"},
    {"#@12#21#", STAIRS "[stairs down]\nat = 2\n", "the storeys that 'up' joins"},
    {"#@1.######.1#", STAIRS, NULL},
    {"#@1.# #.1#", STAIRS, NULL},
    {"#@1.+.1#", STAIRS, NULL},
    {"#@12# #1.#.2#", STAIRS "[stairs down]\nat = 2\n", NULL},
};

#define NIGHT "[map]\nlight = night\n"
#define SWITCH "[object sw]\nkind = switch\nat = 3,2\n"
#define DEN "[room den]\nat = 6,2\n"

static const Case LIGHTS[] = {
    {"#@.=S.H#", PAIR "facing = west\n" NIGHT, "'gg' sees the start"},
    {"#@.=.SH#", PAIR "facing = west\n" NIGHT, NULL},
    {"#@.=.SH#", PAIR "facing = west\n" NIGHT "[lamp ll]\nat = @\n", "sees the start"},
    {"#@.=.SH#", PAIR "facing = west\n[map]\nlight = dusk\n", "sees the start"},
    {"#@&=.SH#",
     PAIR "facing = west\n[furniture ff]\nat = 3,2\nkind = shelf\n[stairs up]\n"
          "at = 2,2, 5,2\n",
     NULL},
    {"#@+S=..H#", GUARDING NIGHT, "his hostage, or see her"},
    {"#@.+...#", SWITCH, NULL},
    {"#@.+...#", SWITCH NIGHT, "the breaker 'sw' changes nothing"},
    {"#@.+...#", SWITCH NIGHT "[lamp ll]\nat = @\n", "the breaker 'sw' changes nothing"},
    {"#@.+...#", SWITCH NIGHT "[lamp ll]\nat = 6,2\n", NULL},
    {"#@.+...#", SWITCH "controls = den\n" DEN NIGHT, NULL},
    {"#@.+...#", SWITCH "controls = den\n" DEN "outdoors = yes\n",
     "the switch 'sw' changes nothing"},
    {"#@.+...#", SWITCH "[object sw2]\nkind = switch\nat = 3,2\n", "'sw2' can never be worked"},
    {"#@.+...#", "[lamp ll]\nat = @\n", NULL},
    {"#@.+...#", "[lamp ll]\nat = @\non = no\n", "the lamp 'll' can never shine"},
    {"#@.+...#", SWITCH "controls = ll\n[lamp ll]\nat = @\non = no\n", NULL},
    {"#@.+.QL#", "[lamp ll]\nat = L\n[furniture ff]\nat = Q\nkind = rug\n", NULL},
};

/* The row is walled in above and below, but for its spaces. */
static const char *problems_of(const char *row, const char *sections)
{
    char wall[32] = "";
    for (size_t i = 0; row[i]; i++)
        wall[i] = row[i] == ' ' ? ' ' : '#';
    Writer text = {0};
    page_print(&text, "[layout]\n%s\n%s\n%s\n%s", wall, row, wall, sections);
    const char *problems = authoring_problems(page_text(&text));
    writer_free(&text);
    return problems;
}

static void assert_cases(const Case *cases, int count)
{
    int wrong = 0;
    for (const Case *it = cases; it < cases + count; it++) {
        const char *problems = problems_of(it->row, it->sections);
        bool right = it->warning
                         ? strstr(problems, it->warning) && strstr(problems, ": warning: ") &&
                               strchr(problems, '\n')[1] == '\0'
                         : problems[0] == '\0';
        if (!right)
            print_error("%s\n%sshould give \"%s\", and gave:\n%s\n", it->row, it->sections,
                        it->warning ? it->warning : "", problems);
        wrong += !right;
    }
    assert_int_equal(wrong, 0);
}

static void each_unmeant_thing_gets_exactly_one_warning(void **state)
{
    (void)state;
    assert_cases(CASES, COUNT_OF(CASES));
}

static void warnings_heed_light_and_tell_of_a_switch_that_changes_nothing(void **state)
{
    (void)state;
    assert_cases(LIGHTS, COUNT_OF(LIGHTS));
}

static void a_curve_or_range_on_the_wrong_scale_gets_a_warning(void **state)
{
    (void)state;
    assert_cases(CURVES, COUNT_OF(CURVES));
}

static void a_replacement_that_seems_to_mean_a_patch_gets_a_warning(void **state)
{
    (void)state;
    assert_cases(REPLACEMENTS, COUNT_OF(REPLACEMENTS));
}

static void an_archetype_that_does_not_suit_its_person_gets_a_warning(void **state)
{
    (void)state;
    assert_cases(ROLES, COUNT_OF(ROLES));
}

static void a_trigger_that_can_never_fire_gets_a_warning(void **state)
{
    (void)state;
    assert_cases(TRIGGERS, COUNT_OF(TRIGGERS));
}

static void a_name_that_is_nearly_another_gets_a_warning(void **state)
{
    (void)state;
    assert_cases(NAMES, COUNT_OF(NAMES));
}

static void a_go_code_that_lacks_its_other_end_gets_a_warning(void **state)
{
    (void)state;
    assert_cases(GO_CODES, COUNT_OF(GO_CODES));
}

static void a_place_that_a_suspect_cannot_reach_gets_a_warning(void **state)
{
    (void)state;
    assert_cases(ROUTES, COUNT_OF(ROUTES));
}

static void a_crowd_that_does_not_fit_gets_a_warning(void **state)
{
    (void)state;
    assert_cases(CROWDS, COUNT_OF(CROWDS));
}

static void storeys_that_hear_each_other_through_a_wall_get_a_warning(void **state)
{
    (void)state;
    assert_cases(STOREYS, COUNT_OF(STOREYS));
}

static void what_has_no_error_is_warned_of_beside_what_has(void **state)
{
    (void)state;
    const char *problems =
        problems_of("#@.+S=H#", PAIR "patrol = H\n[hint one]\ntxt = Go\n" PLAN "await zulu\n" CURVED
                                     "points = 5:1, 10:0\n");
    assert_contains(problems, "error: [hint] has no key 'txt'");
    assert_contains(problems, "warning: 'gg' cannot reach 'H'");
    assert_contains(problems, "warning: the step 'await zulu'");
    assert_contains(problems, "warning: x runs from 0 to 1");
}

static void no_warning_comes_of_an_error(void **state)
{
    (void)state;
    static const char *const MISTAKES[][2] = {
        {"#@.+S.H#",
         "[hostage hh]\nat = Z\n[suspect gg]\nat = S\nhostages = hh\nhostage_shoot_chance = 40\n"},
        {"#@.+S.H#", PAIR "hostges = hh\nhostage_shoot_chance = 40\n"},
        {"#@.+S.H#", PAIR "hostages hh\nhostage_shoot_chance = 40\n"},
        {"#@.+S.H#", "[hostage hh]\nat = H\n[suspcet gg]\nat = S\n[objective clear]\n"},
        {"#@.+S.H#", ON("backup") "group = aa\n" MATE "gruop = aa\n"},
        {"#@.+S#H#", PAIR "[door way]\nat = 6;2\n"},
        {"#@.+S|H#", PAIR},
        {OK_ROOM, "[action reload]\npach = yes\nweight = 2\n"},
        {OK_ROOM, "[archetype x]\nactoins = a\n[action a]\n"},
        {OK_ROOM, PLAN "await zulu" THEN "red: singal zulu\n"}};
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        const char *problems = problems_of(MISTAKES[i][0], MISTAKES[i][1]);
        if (!strstr(problems, ": error: ") || strstr(problems, ": warning: "))
            fail_msg("%sshould give only errors, and gave:\n%s", MISTAKES[i][1], problems);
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
        cmocka_unit_test(warnings_heed_light_and_tell_of_a_switch_that_changes_nothing),
        cmocka_unit_test(a_curve_or_range_on_the_wrong_scale_gets_a_warning),
        cmocka_unit_test(a_replacement_that_seems_to_mean_a_patch_gets_a_warning),
        cmocka_unit_test(an_archetype_that_does_not_suit_its_person_gets_a_warning),
        cmocka_unit_test(a_trigger_that_can_never_fire_gets_a_warning),
        cmocka_unit_test(a_name_that_is_nearly_another_gets_a_warning),
        cmocka_unit_test(a_go_code_that_lacks_its_other_end_gets_a_warning),
        cmocka_unit_test(a_place_that_a_suspect_cannot_reach_gets_a_warning),
        cmocka_unit_test(a_crowd_that_does_not_fit_gets_a_warning),
        cmocka_unit_test(storeys_that_hear_each_other_through_a_wall_get_a_warning),
        cmocka_unit_test(what_has_no_error_is_warned_of_beside_what_has),
        cmocka_unit_test(no_warning_comes_of_an_error),
        cmocka_unit_test(a_door_in_mid_floor_gets_a_warning),
        cmocka_unit_test(an_action_that_takes_a_shipped_name_by_accident_gets_a_warning),
        cmocka_unit_test(a_guard_is_said_to_see_the_start_only_when_he_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
