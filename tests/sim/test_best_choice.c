/* Each item of kit has a situation in which it beats its rivals, so none is best everywhere.
 * Every rival is put through the same script, and the script says how well it went. */
#include <string.h>

#include "game/base/text.h"
#include "tests/support/props.h"

enum { SEEDS = 60, GUARD = FIRST_OTHER };

typedef struct {
    const char *best;
    const char *const *rivals; /* ends with NULL */
    const char *kit;           /* carried besides */
    const char *map;
    int (*merit)(Scene *scene, ItemId item);
} Situation;

static const char *const GUNS[] = {"pistol",  "smg",     "suppressed_smg", "rifle",
                                   "shotgun", "beanbag", "taser",          NULL};
static const char *const GRENADES[] = {"flashbang", "stinger", "frag", "gas", "smoke", NULL};
/* With only cuffs, he has his boot. */
static const char *const TOOLS[] = {
    "lockpick", "ram", "breaching_shotgun", "charge", "mirror", "wedge", "shield", "cuffs", NULL};

#define HALL                       \
    "[layout]\n"                   \
    "##########################\n" \
    "#...................+...N#\n" \
    "#@..................#...H#\n" \
    "#...................#....#\n" \
    "##########################\n" STATUES
#define GUNMAN(at) STATUE("guard", at) "facing = west\n"
#define LISTENER(triggers)                                                                   \
    "[suspect listener]\nat = N\narchetype = statue\nhostages = clerk\ntriggers = " triggers \
    "\n" STILL_HOSTAGE("clerk", "H")
#define CORRIDOR(way) \
    "[layout]\n##########################\n#@" way "#\n##########################\n" STATUES

static const Person *you(const Scene *scene)
{
    return &scene->world->people[YOU];
}

static bool is_up(const Scene *scene, PersonId who)
{
    return scene->world->people[who].status == STATUS_ACTIVE;
}

/* Steps in on a man who is aiming, and fires until he is down: quickly, and unheard next door. */
static int stop_him(Scene *scene, ItemId item)
{
    (void)item;
    scene_walk(scene, YOU, DIR_EAST, 1);
    while (is_up(scene, GUARD) && scene->world->tick < SECONDS(10) &&
           !match_is_over(scene->match)) {
        puppet(scene, GUARD, ON(AIM, YOU));
        puppet(scene, YOU, ON(FIRE, GUARD));
        scene_run(scene, 1);
    }
    return -scene->world->tick - SECONDS(10) * scene->match->tally.rolls;
}

/* The same, while he fires back: what counts is getting it done unhurt. */
static int win_the_duel(Scene *scene, ItemId item)
{
    (void)item;
    puppet(scene, YOU, WITH(FACE, DIR_EAST));
    while (is_up(scene, GUARD) && scene->world->tick < SECONDS(20) &&
           !match_is_over(scene->match)) {
        puppet(scene, GUARD, ON(FIRE, YOU));
        puppet(scene, YOU, ON(FIRE, GUARD));
        scene_run(scene, 1);
    }
    return is_up(scene, GUARD) ? 0 : you(scene)->health;
}

static bool shout_works(Scene *scene)
{
    scene_do(scene, YOU, JUST(SHOUT));
    scene_run(scene, SECONDS(1));
    return scene->world->people[GUARD].status == STATUS_SURRENDERED;
}

/* He has defied a shout. One shot, and another shout. */
static int break_his_will(Scene *scene, ItemId item)
{
    shout_works(scene);
    if (world_force_is_lawful(scene->world, GUARD, item))
        scene_do(scene, YOU, ON(FIRE, GUARD));
    scene_run(scene, SECONDS(2));
    return 100 * shout_works(scene);
}

/* He will never give up. One shot, and then the cuffs by force. */
static int take_him_alive(Scene *scene, ItemId item)
{
    shout_works(scene);
    if (world_force_is_lawful(scene->world, GUARD, item))
        scene_do(scene, YOU, ON(FIRE, GUARD));
    scene_walk(scene, YOU, DIR_EAST, 1);
    return 100 * (scene_do(scene, YOU, ON(CUFF, GUARD)) == REFUSAL_NONE);
}

static void toss(Scene *scene, ItemId item, Point to)
{
    throw_and_wait(scene, world_item(scene->world, item)->name, to);
}

/* Grenade, run in, shout: he should give up with no roll and no penalty. */
static int take_the_room(Scene *scene, ItemId item)
{
    toss(scene, item, scene->world->people[GUARD].at);
    scene_do(scene, YOU, WITH(PACE, PACE_RUN));
    for (int i = 0; i < 3; i++)
        scene_do(scene, YOU, WITH(STEP, DIR_EAST));
    int gave_up = shout_works(scene);
    return 100 * gave_up - 50 * scene->match->tally.rolls - 10 * scene->match->tally.penalty_points;
}

/* A gunman who is firing from somewhere that cannot be reached. */
static int dig_him_out(Scene *scene, ItemId item)
{
    puppet(scene, GUARD, ON(FIRE, YOU));
    toss(scene, item, scene->world->people[GUARD].at);
    return 100 * person_is_secured(&scene->world->people[GUARD]) -
           scene->match->tally.penalty_points;
}

/* The share of ten seconds for which he is safe from the gunman, and if need be can see him. */
static int stand_under_fire(Scene *scene, ItemId item, bool must_see)
{
    int safety = 0;
    toss(scene, item, (Point){12, 3});
    scene_run(scene, SECONDS(2));
    for (int second = 0; second < 10; second++, scene_run(scene, SECONDS(1))) {
        bool line = set_has(&scene->world->lines[GUARD], YOU);
        bool exposed = line && !world_is_stunned(scene->world, GUARD);
        if (line || !must_see)
            safety += 100 - (exposed ? world_hit_chance(scene->world, GUARD, YOU) : 0);
    }
    return safety - 100 * scene->match->tally.penalty_points;
}

static int cross_open_ground(Scene *scene, ItemId item)
{
    return stand_under_fire(scene, item, false);
}

static int keep_him_covered(Scene *scene, ItemId item)
{
    return stand_under_fire(scene, item, true);
}

static void open_with(Scene *scene, ItemKind tool, Point door)
{
    static const CommandKind USES[ITEM_KIND_COUNT] = {
        [ITEM_LOCKPICK] = COMMAND_PICK,       [ITEM_RAM] = COMMAND_RAM,
        [ITEM_BREACHER] = COMMAND_BLAST_LOCK, [ITEM_CHARGE] = COMMAND_CHARGE,
        [ITEM_MIRROR] = COMMAND_MIRROR,
    };
    scene_do(scene, YOU, (Command){USES[tool], .at = door});
    if (tool == ITEM_CHARGE) {
        scene_do(scene, YOU, WITH(STEP, DIR_WEST));
        scene_do(scene, YOU, JUST(DETONATE));
    }
    if (side_knows_trap(&scene->world->knowledge[SIDE_POLICE], door))
        scene_do(scene, YOU, AT(DISARM_TRAP, door.x, door.y));
    if (terrain_tile(&scene->world->terrain, door) == TILE_DOOR)
        scene_do(scene, YOU, (Command){COMMAND_OPEN, .at = door, .flag = true});
    if (terrain_has(&scene->world->terrain, door, BLOCKS_WALK))
        scene_do(scene, YOU, AT(KICK, door.x, door.y));
}

/* Sneaks to the sixth tile through whatever is in the way: quickly, unhurt and unheard. */
static int get_through(Scene *scene, ItemId item)
{
    scene_do(scene, YOU, WITH(PACE, PACE_SNEAK));
    while (you(scene)->at.x < 6 && scene->world->tick < SECONDS(30) && !match_is_over(scene->match))
        if (scene_do(scene, YOU, WITH(STEP, DIR_EAST)) != REFUSAL_NONE)
            open_with(scene, world_item(scene->world, item)->kind,
                      point_step(you(scene)->at, DIR_EAST));
    return 10 * you(scene)->health - scene->world->tick - SECONDS(10) * scene->match->tally.rolls;
}

/* A door stands between a guard and his hostage, and the officer cannot stay to watch it. */
static int buy_time(Scene *scene, ItemId item)
{
    (void)item;
    scene_do(scene, YOU, AT(WEDGE, 4, 2));
    scene_do(scene, YOU, JUST(SHOUT));
    Ticks began = scene->world->tick;
    scene_run_until(scene, EVENT_SHOT, SECONDS(20));
    return scene->world->tick - began;
}

/* With whatever he has to see by: finding a man in the dark is good, and being seen by him is not.
 */
static int find_him_unseen(Scene *scene, ItemId item)
{
    (void)item;
    puppet(scene, YOU, WITH(FACE, DIR_EAST));
    if (puppet(scene, YOU, WITH(SEE_BY, AID_NIGHT_VISION)) != REFUSAL_NONE)
        puppet(scene, YOU, WITH(SEE_BY, AID_TORCH));
    scene_run(scene, 1);
    return world_sees(scene->world, YOU, GUARD) - world_sees(scene->world, GUARD, YOU);
}

static const Situation SITUATIONS[] = {
    {"shotgun", GUNS, "cuffs", HALL GUNMAN("5,3"), stop_him},
    {"smg", GUNS, "cuffs", HALL GUNMAN("11,3"), stop_him},
    {"rifle", GUNS, "cuffs", HALL GUNMAN("20,3"), stop_him},
    {"suppressed_smg", GUNS, "cuffs",
     CORRIDOR(".........S..+..NH.....") GUNMAN("S") LISTENER("gunfire"), stop_him},
    {"pistol", GUNS, "shield", HALL GUNMAN("10,3") "weapon = smg\n", win_the_duel},
    {"taser", GUNS, "cuffs", HALL GUNMAN("4,3"), take_him_alive},
    {"beanbag", GUNS, "cuffs", HALL GUNMAN("14,3") "morale = 1.1\n", break_his_will},

    {"flashbang", GRENADES, "pistol",
     HALL "[suspect guard]\nat = 10,3\nfacing = east\nhostages = clerk\nhostage_shoot_chance = 40\n"
          "triggers = flash, sight\nhears = nothing\n" STILL_HOSTAGE("clerk", "11,2"),
     take_the_room},
    {"stinger", GRENADES, "pistol", HALL GUNMAN("10,3") "morale = 1.1\n", take_the_room},
    {"frag", GRENADES, "pistol", HALL GUNMAN("12,3"), dig_him_out},
    {"smoke", GRENADES, "pistol", HALL GUNMAN("14,3") "weapon = rifle\n", cross_open_ground},
    {"gas", GRENADES, "pistol", HALL GUNMAN("14,3") "weapon = rifle\n", keep_him_covered},

    {"lockpick", TOOLS, "pistol", CORRIDOR(".*.......NH............") LISTENER("standard"),
     get_through},
    {"ram", TOOLS, "pistol",
     CORRIDOR(".**...................N") "[suspect listener]\nat = N\narchetype = statue\nhostages "
                                         "= clerk\nfacing = east\n" STILL_HOSTAGE("clerk", "24,2"),
     get_through},
    {"breaching_shotgun", TOOLS, "pistol", CORRIDOR(".**...................."), get_through},
    {"charge", TOOLS, "pistol", CORRIDOR(".%....................."), get_through},
    {"mirror", TOOLS, "pistol",
     CORRIDOR(".D.......NH............") LISTENER("standard") "[door d]\nat = D\ntrapped = yes\n",
     get_through},
    {"wedge", TOOLS, "pistol",
     "[layout]\n########\n#H.+..S#\n#.@#...#\n########\n" STATUES
     "[suspect guard]\nat = S\nhostages = clerk\nhostage_shoot_chance = 100\n" STILL_HOSTAGE(
         "clerk", "H"),
     buy_time},
    {"shield", TOOLS, "pistol", HALL GUNMAN("10,3") "weapon = smg\n", win_the_duel},
    {"night_vision", TOOLS, "pistol", "light = night\n" HALL GUNMAN("10,3"), find_him_unseen},
};

static int total_merit(const Situation *situation, const char *item)
{
    bool gun = situation->rivals == GUNS;
    Scene *scene = scene_open("[map]\nkit = %s, %s\n%s", gun ? item : situation->kit,
                              gun ? situation->kit : item, situation->map);
    int total = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        scene_start(scene, seed);
        total += situation->merit(scene, scene_item(scene, item));
    }
    scene_close(scene);
    return total;
}

static void each_item_beats_its_rivals_somewhere(void **state)
{
    (void)state;
    int upsets = 0;
    for (const Situation *it = SITUATIONS; it < SITUATIONS + COUNT_OF(SITUATIONS); it++) {
        int best = total_merit(it, it->best);
        for (const char *const *rival = it->rivals; *rival; rival++) {
            int merit = strcmp(*rival, it->best) == 0 ? INT32_MIN : total_merit(it, *rival);
            if (merit >= best)
                print_error("%s (%d) is no better than %s (%d)\n", it->best, best, *rival, merit);
            upsets += merit >= best;
        }
    }
    assert_int_equal(upsets, 0);
}

/* Cuffs have no rival: nothing else secures a living suspect. */
static void every_shipped_item_has_its_situation(void **state)
{
    (void)state;
    Content *content = scene_load_content(HALL);
    for (ItemId item = NO_ITEM + 1; item < content->item_count; item++) {
        bool has_one = content->items[item].kind == ITEM_CUFFS;
        for (int i = 0; i < COUNT_OF(SITUATIONS); i++)
            has_one = has_one || text_same_name(SITUATIONS[i].best, content->items[item].name);
        if (!has_one)
            fail_msg("%s has no situation", content->items[item].name);
    }
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_item_beats_its_rivals_somewhere),
        cmocka_unit_test(every_shipped_item_has_its_situation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
