/* Every input and fact, read in a scene where its value is known; and what config/ makes of them.
 */
#include <math.h>

#include "ai/minds/activities/activities.h"
#include "ai/minds/inputs.h"
#include "tests/support/stage.h"

static Scene *hall(const char *keys)
{
    return stage_open(STAGE_HALL "%s", keys);
}

static Scene *fresh(void)
{
    Scene *scene = hall("archetype = statue\nmorale = 0.8\nalert = 4\naggression = 0.25\ncaution = "
                        "0.75\nmay_leave = no\n"
                        "idle = lean\ngroup = red\n[suspect friend]\nat = 12,3\nfacing = "
                        "north\narchetype = statue\npatrol = S\n");
    scene_run(scene, 1);
    return scene;
}

static Scene *in_view(void)
{
    Scene *scene = fresh();
    stage_put(scene, (Point){19, 3});
    stage_do(scene, (Command){.kind = COMMAND_AIM, .target = scene_id(scene, "guard")});
    return scene;
}

static Scene *outnumbered(void)
{
    Scene *scene = in_view();
    match_add_person(scene->match, &(PersonSetup){.spec = {"Bo", .start = {19, 2}}});
    match_add_person(scene->match, &(PersonSetup){.spec = {"Cy", .start = {19, 4}}});
    scene->match->world.people[YOU].stunned_until = NEVER;
    scene_run(scene, 1);
    return scene;
}

static Scene *lost_sight(void)
{
    Scene *scene = hall("archetype = statue");
    stage_put(scene, IN_FRONT);
    stage_put(scene, BEHIND);
    scene_run(scene, SECONDS(2) - 1);
    return scene;
}

static Scene *pinned(void)
{
    Scene *scene = stage_open(
        "[layout]\n@....&S\n[suspect guard]\nat = S\nfacing = west\narchetype = statue\n");
    scene_run(scene, 1);
    return scene;
}

static Scene *tile_asked(void)
{
    Scene *scene = hall("archetype = statue");
    stage_put(scene, (Point){5, 3});
    stage_mind(scene, "guard")->known.threat = (Belief){{7, 3}, 1};
    return scene;
}

static Scene *shot(void)
{
    Scene *scene = hall("archetype = statue");
    for (int seed = 1; stage_mind(scene, "guard")->known.gunfire.at.x == 0 ||
                       scene_count(scene, EVENT_WOUNDED) == 0;
         seed++) {
        scene_start(scene, seed);
        stage_do(scene, (Command){.kind = COMMAND_FIRE, .target = scene_id(scene, "guard")});
    }
    return scene;
}

static Scene *shot_earlier(void)
{
    Scene *scene = shot();
    scene_run(scene, SECONDS(2));
    return scene;
}

static Scene *shouted(void)
{
    Scene *scene = hall("archetype = statue");
    stage_put(scene, BEHIND);
    stage_shout(scene);
    return scene;
}

static Scene *after_throw(const char *item, EventKind until)
{
    Scene *scene = hall("archetype = statue");
    stage_throw(scene, item, (Point){10, 3});
    stage_await(scene, until);
    return scene;
}

static Scene *flashed(void)
{
    return after_throw("flashbang", EVENT_RECOVERED);
}

static Scene *gassed(void)
{
    return after_throw("gas", EVENT_GASSED);
}

static Scene *grenade(void)
{
    return after_throw("frag", EVENT_SAID);
}

static Scene *body(void)
{
    Scene *scene = fresh();
    scene->match->world.people[scene_id(scene, "friend")].status = STATUS_DEAD;
    scene_run(scene, 1);
    return scene;
}

static Scene *seen_and_then(const char *keys, bool shout)
{
    Scene *scene = hall(keys);
    stage_put(scene, (Point){18, 2});
    if (shout)
        stage_shout(scene);
    scene_run(scene, SECONDS(0.8));
    return scene;
}

static Scene *gave_up(void)
{
    return seen_and_then("morale = 0", true);
}

static Scene *faking(void)
{
    return seen_and_then("archetype = trickster", true);
}

static Scene *passed(void)
{
    return seen_and_then("hostages = clerk\nhostage_shoot_chance = 100", false);
}

static Scene *running(void)
{
    return seen_and_then("object = bell\n[object bell]\nat = 2,4\nanchor = 3,3\nkind = alarm",
                         false);
}

static Scene *called(void)
{
    return seen_and_then("group = red\n[suspect friend]\nat = 3,4\ngroup = red", false);
}

static Scene *strayed(void)
{
    Scene *scene = running();
    scene_run(scene, SECONDS(2));
    return scene;
}

static Scene *shielding(void)
{
    Scene *scene = stage_open("[layout]\n@....SH\n[suspect guard]\nat = S\nfacing = "
                              "west\narchetype = captor\n[hostage clerk]\nat = H\n");
    stage_await(scene, EVENT_GRABBED);
    return scene;
}

static Scene *wedged(void)
{
    Scene *scene = stage_open("[layout]\n...@+...S\n[suspect guard]\nat = S\nmorale = 10\n");
    stage_do(scene, (Command){.kind = COMMAND_WEDGE, .at = {5, 1}});
    stage_put(scene, (Point){1, 1});
    stage_shout(scene);
    assert_true(stage_run_until_action(scene, "guard", "kick_door", SECONDS(10)));
    return scene;
}

static Scene *escorted(void)
{
    Scene *scene = hall("archetype = statue");
    stage_put(scene, (Point){20, 3});
    stage_do(scene, (Command){.kind = COMMAND_ESCORT, .target = scene_id(scene, "clerk")});
    return scene;
}

static Scene *whimsical(void)
{
    Scene *scene = fresh();
    stage_mind(scene, "guard")->whim = 0.39;
    stage_mind(scene, "clerk")->whim = 0.5;
    stage_mind(scene, "friend")->whim = 0.61;
    return scene;
}

static Scene *gave_up_earlier(void)
{
    Scene *scene = gave_up();
    scene_run(scene, SECONDS(2));
    return scene;
}

/* The guard and a friend, in a room with two doors, and the officer at one of them. */
static Scene *indoors(const char *keys)
{
    Scene *scene = stage_open("[layout]\n###############\n#..#.......F#.#\n#.@+...&S...+H#\n"
                              "#..#........#.#\n###############\n[hostage clerk]\nat = H\n"
                              "[suspect guard]\nat = S\narchetype = statue\nhostages = clerk\n%s\n"
                              "[suspect friend]\nat = F\narchetype = statue\n",
                              keys);
    scene_run(scene, SECONDS(1) - 1);
    return scene;
}

static Scene *hailed(void)
{
    Scene *scene = indoors("");
    stage_do(scene, (Command){.kind = COMMAND_CALL_OUT, .at = {4, 3}});
    scene_run(scene, SECONDS(2));
    return scene;
}

static Scene *knocked(void)
{
    Scene *scene = indoors("may_leave = yes");
    stage_do(scene, (Command){.kind = COMMAND_KNOCK, .at = {4, 3}});
    return scene;
}

static Scene *in_disguise(void)
{
    return indoors("appears_as = civilian");
}

static Scene *missed_friend(void)
{
    Scene *scene = indoors("facing = north");
    scene->match->world.people[scene_id(scene, "friend")].at = (Point){14, 2};
    scene->match->world.people[scene_id(scene, "friend")].post = (Point){9, 2};
    stage_mind(scene, "guard")->known.seen_away = (PersonSet){0};
    set_put(&scene->match->world.moved, scene_id(scene, "friend"), true);
    scene_run(scene, SECONDS(1));
    return scene;
}

static Scene *flash_seen(void)
{
    Scene *scene = after_throw("flashbang", EVENT_SAID);
    stage_mind(scene, "guard")->known.hunch = 0.25;
    return scene;
}

static Scene *blacked_out(void)
{
    Scene *scene = hall("[room hall]\nat = S\noutdoors = no\n"
                        "[object breaker]\nat = 2,3\nkind = switch\nuse_time = 0s\n");
    stage_do(scene, (Command){.kind = COMMAND_USE, .at = {2, 3}});
    scene_run(scene, SECONDS(2.5));
    return scene;
}

static const struct {
    Scene *(*scene)(void);
    const char *who;
    InputId input;
    double value;
} READINGS[] = {
    {fresh, "guard", INPUT_ARMED, 1},
    {fresh, "guard", INPUT_HEALTH, 1},
    {fresh, "guard", INPUT_MORALE, 0.8},
    {fresh, "guard", INPUT_AMMO, 1},
    {fresh, "guard", INPUT_HAS_SPARE_AMMO, 1},
    {fresh, "guard", INPUT_ALERT, 4},
    {fresh, "guard", INPUT_ALARMED, 0},
    {fresh, "guard", INPUT_AGGRESSION, 0.25},
    {fresh, "guard", INPUT_CAUTION, 0.75},
    {fresh, "guard", INPUT_SELF_HARM_ALLOWED, 1},
    {fresh, "guard", INPUT_MAY_LEAVE, 0},
    {fresh, "guard", INPUT_HAS_PATROL, 0},
    {fresh, "guard", INPUT_HAS_IDLE, 1},
    {fresh, "guard", INPUT_HAS_GROUP, 1},
    {fresh, "guard", INPUT_POST_DISTANCE, 0},
    {fresh, "guard", INPUT_SEES_OFFICER, 0},
    {fresh, "guard", INPUT_NEAREST_OFFICER, 99},
    {fresh, "guard", INPUT_SIGHT_AGE, 99},
    {fresh, "guard", INPUT_KNOWS_THREAT, 0},
    {fresh, "guard", INPUT_THREAT_AGE, 99},
    {fresh, "guard", INPUT_THREAT_IN_LINE, 0},
    {fresh, "guard", INPUT_IN_COVER, 0},
    {fresh, "guard", INPUT_CORNERED, 0},
    {fresh, "guard", INPUT_UNDER_FIRE, 0},
    {fresh, "guard", INPUT_HAS_LEAD, 0},
    {fresh, "guard", INPUT_SUSPECTS_IN_SIGHT, 1},
    {fresh, "guard", INPUT_SUSPECT_DISTANCE, 3},
    {fresh, "guard", INPUT_HOSTAGE_DISTANCE, 12},
    {fresh, "guard", INPUT_TARGET_IN_SIGHT, 0},
    {fresh, "guard", INPUT_TARGET_SHELTERED, 0},
    {fresh, "friend", INPUT_HAS_PATROL, 1},
    {fresh, "friend", INPUT_MAY_LEAVE, 1},
    {fresh, "friend", INPUT_HAS_GROUP, 0},
    {fresh, "clerk", INPUT_GUARDED, 1},
    {fresh, "clerk", INPUT_FRIGHTENED, 0},
    {fresh, "clerk", INPUT_FREED, 0},
    {fresh, "clerk", INPUT_HAS_ESCORT, 0},
    {fresh, "clerk", INPUT_HELD, 0},
    {fresh, "clerk", INPUT_ARMED, 0},
    {in_view, "guard", INPUT_ALARMED, 1},
    {in_view, "guard", INPUT_ALERT, 1},
    {in_view, "guard", INPUT_SEES_OFFICER, 1},
    {in_view, "guard", INPUT_OFFICERS_IN_SIGHT, 1},
    {in_view, "guard", INPUT_NEAREST_OFFICER, 10},
    {in_view, "guard", INPUT_AIMED_AT, 1},
    {in_view, "guard", INPUT_OUTNUMBERED, 0},
    {in_view, "guard", INPUT_SIGHT_AGE, 0},
    {in_view, "guard", INPUT_KNOWS_THREAT, 1},
    {in_view, "guard", INPUT_THREAT_DISTANCE, 10},
    {in_view, "guard", INPUT_THREAT_IN_LINE, 0},
    {in_view, "guard", INPUT_CORNERED, 0},
    {in_view, "guard", INPUT_TARGET_IN_SIGHT, 1},
    {in_view, "guard", INPUT_TARGET_DISTANCE, 10},
    {in_view, "guard", INPUT_TARGET_HEALTH, 1},
    {in_view, "guard", INPUT_TARGET_AIMS_AT_ME, 1},
    {in_view, "guard", INPUT_TARGET_BUSY, 0},
    {in_view, "guard", INPUT_TARGET_IN_RANGE, 1},
    {in_view, "guard", INPUT_TARGET_POST_DISTANCE, 10},
    {outnumbered, "guard", INPUT_OFFICERS_IN_SIGHT, 3},
    {outnumbered, "guard", INPUT_OUTNUMBERED, 1},
    {outnumbered, "guard", INPUT_TARGET_BUSY, 1},
    {lost_sight, "guard", INPUT_SEES_OFFICER, 0},
    {lost_sight, "guard", INPUT_SIGHT_AGE, 2},
    {lost_sight, "guard", INPUT_THREAT_AGE, 2},
    {lost_sight, "guard", INPUT_THREAT_IN_LINE, 1},
    {lost_sight, "guard", INPUT_IN_COVER, 0},
    {pinned, "guard", INPUT_IN_COVER, 1},
    {pinned, "guard", INPUT_CORNERED, 1},
    {tile_asked, "guard", INPUT_TARGET_ANGLE, 1},
    {tile_asked, "guard", INPUT_TARGET_THREAT_DISTANCE, 2},
    {pinned, "guard", INPUT_TARGET_SHELTERED, 1},
    {shot, "guard", INPUT_HEALTH, 0.6},
    {shot, "guard", INPUT_UNDER_FIRE, 1},
    {shot, "guard", INPUT_WAS_SHOT_AT, 1},
    {shot, "guard", INPUT_JUST_HIT, 1},
    {shot, "guard", INPUT_LOCATE_CHANCE, 20},
    {shot, "guard", INPUT_HEARD_GUNFIRE, 1},
    {shot, "clerk", INPUT_FRIGHTENED, 1},
    {shot_earlier, "guard", INPUT_UNDER_FIRE, 0},
    {shot_earlier, "guard", INPUT_JUST_HIT, 0},
    {shot_earlier, "guard", INPUT_WAS_SHOT_AT, 1},
    {shouted, "guard", INPUT_SHOUTED_AT, 1},
    {shouted, "guard", INPUT_SHOUTS, 1},
    {shouted, "guard", INPUT_HAS_LEAD, 1},
    {shouted, "guard", INPUT_LEAD_IS_BODY, 0},
    {shouted, "guard", INPUT_LEAD_DISTANCE, 4},
    {flashed, "guard", INPUT_SHAKEN, 1},
    {gassed, "guard", INPUT_GASSED, 1},
    {grenade, "guard", INPUT_GRENADE_NEAR, 1},
    {body, "guard", INPUT_LEAD_IS_BODY, 1},
    {body, "guard", INPUT_ALLIES_LOST, 1},
    {gave_up, "guard", INPUT_SURRENDERED, 1},
    {gave_up, "guard", INPUT_HIDING_WEAPON, 0},
    {gave_up, "guard", INPUT_ARMED, 0},
    {gave_up, "guard", INPUT_AMMO, 0},
    {gave_up, "guard", INPUT_KNOWS_WEAPON, 1},
    {faking, "guard", INPUT_HIDING_WEAPON, 1},
    {passed, "guard", INPUT_HAS_VICTIM, 1},
    {passed, "guard", INPUT_WANTS_OBJECT, 0},
    {strayed, "guard", INPUT_POST_DISTANCE, 6},
    {running, "guard", INPUT_WANTS_OBJECT, 1},
    {called, "guard", INPUT_HAS_CALLED, 1},
    {called, "friend", INPUT_WAS_CALLED, 1},
    {wedged, "guard", INPUT_WAY_BARRED, 1},
    {escorted, "clerk", INPUT_FREED, 1},
    {escorted, "clerk", INPUT_HAS_ESCORT, 1},
    {shielding, "clerk", INPUT_HELD, 1},
    {shielding, "guard", INPUT_HOLDING, 1},
    {gave_up_earlier, "guard", INPUT_SURRENDER_AGE, 2},
    {in_view, "guard", INPUT_WATCHED, 1},
    {hailed, "guard", INPUT_CREW_ALERT, 2},
    {hailed, "guard", INPUT_WARINESS, 2},
    {hailed, "guard", INPUT_CREW_ALERT_AGE, 2},
    {hailed, "guard", INPUT_HAS_NEWS, 1},
    {hailed, "guard", INPUT_HAS_RADIO, 1},
    {hailed, "friend", INPUT_HAS_RADIO, 0},
    {hailed, "guard", INPUT_COMPANY, 1},
    {hailed, "guard", INPUT_BACKING, 1},
    {hailed, "guard", INPUT_SUMMONED, 1},
    {fresh, "guard", INPUT_IN_THE_DARK, 0},
    {blacked_out, "guard", INPUT_IN_THE_DARK, 1},
    {blacked_out, "guard", INPUT_SENT_TO_SWITCH, 1},
    {hailed, "guard", INPUT_HOSTAGE_AGE, 5},
    {hailed, "guard", INPUT_AWAY_FROM_HOSTAGE, 1},
    {hailed, "guard", INPUT_ROOM_DOORS, 2},
    {hailed, "guard", INPUT_LEAD_IN_BOUNDS, 0},
    {hailed, "guard", INPUT_TARGET_IN_ROOM, 1},
    {hailed, "guard", INPUT_TARGET_DOOR_DISTANCE, 5},
    {hailed, "guard", INPUT_TARGET_DOOR_COVER, 1},
    {hailed, "friend", INPUT_TARGET_FRIEND_DISTANCE, 0},
    {tile_asked, "guard", INPUT_TARGET_FRIEND_DISTANCE, 99},
    {knocked, "guard", INPUT_CREW_ALERT, 1},
    {knocked, "guard", INPUT_WARINESS, 0},
    {knocked, "guard", INPUT_LEAD_IN_BOUNDS, 1},
    {in_disguise, "guard", INPUT_DISGUISED, 1},
    {missed_friend, "guard", INPUT_HAS_CONCERN, 1},
    {flash_seen, "guard", INPUT_GRENADE_IS_FLASH, 1},
    {flash_seen, "guard", INPUT_HUNCH, 0.25},
    {grenade, "guard", INPUT_GRENADE_IS_FLASH, 0},
    {whimsical, "clerk", INPUT_WHIM, 0.5},
    {whimsical, "clerk", INPUT_TENDS_TO_CURL, 0},
    {whimsical, "clerk", INPUT_TENDS_TO_FREEZE, 1},
    {whimsical, "clerk", INPUT_TENDS_TO_RUN, 0},
    {whimsical, "guard", INPUT_TENDS_TO_CURL, 1},
    {whimsical, "friend", INPUT_TENDS_TO_RUN, 1},
};

/* The officer, except where a scene is about a tile. */
static Target target_in(Scene *(*scene)(void))
{
    return scene == pinned       ? (Target){.at = {7, 1}}
           : scene == hailed     ? (Target){.at = {9, 3}}
           : scene == tile_asked ? (Target){.at = {5, 3}}
                                 : (Target){.person = YOU};
}

static void each_input_reads_what_its_help_says(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(READINGS); i++) {
        Scene *scene = READINGS[i].scene();
        double value =
            stage_input(scene, READINGS[i].who, READINGS[i].input, target_in(READINGS[i].scene));
        if (!(fabs(value - READINGS[i].value) < 1e-9))
            fail_msg("reading %d: %s is %g, not %g", i, INPUT_NAMES[READINGS[i].input], value,
                     READINGS[i].value);
        scene_close(scene);
    }
}

/* The officers' lists come last, so a row added at the end of the others is checked too. */
enum {
    FIRST_OFFICER_INPUT = INPUT_OFFICER_SEES_SUSPECT,
    FIRST_OFFICER_ACTIVITY = ACTIVITY_OFFICER_DUTY
};

/* Whether an action of some archetype reads that input, or does that activity. */
static bool is_used(const Content *content, int input, int activity)
{
    for (int i = 0; i < content->archetype_count; i++)
        for (int slot = 0; slot < content->archetypes[i].action_count; slot++) {
            const ActionDef *action = &content->actions[content->archetypes[i].actions[slot]];
            if ((int)action->activity == activity || action_reads(action, input))
                return true;
        }
    return false;
}

static void
there_are_at_least_60_inputs_each_with_a_reading_above_and_a_shipped_action(void **state)
{
    (void)state;
    Content *content = scene_load_content("[layout]\n@\n");
    for (int input = 0; input < FIRST_OFFICER_INPUT; input++) {
        bool read = false;
        for (int i = 0; i < COUNT_OF(READINGS); i++)
            read = read || ((int)READINGS[i].input == input && READINGS[i].value != 0);
        if (!read || !is_used(content, input, NO_INDEX))
            fail_msg("%s is not %s", INPUT_NAMES[input], read ? "used" : "tested");
    }
    assert_true(FIRST_OFFICER_INPUT >= 60);
    content_free(content);
}

static void every_activity_is_used_by_a_shipped_archetype(void **state)
{
    (void)state;
    Content *content = scene_load_content("[layout]\n@\n");
    for (int activity = 0; activity < FIRST_OFFICER_ACTIVITY; activity++)
        if (!is_used(content, NO_INDEX, activity))
            fail_msg("%s is not used", ACTIVITY_NAMES[activity]);
    content_free(content);
}

static void there_are_at_least_24_archetypes_each_with_a_description(void **state)
{
    (void)state;
    Content *content = scene_load_content("[layout]\n@\n");
    int count = 0;
    for (int i = 0; i < content->archetype_count; i++) {
        assert_true(content->archetypes[i].description[0] != '\0');
        count += content->archetypes[i].role != ROLE_OFFICER;
    }
    assert_true(count >= 24);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_input_reads_what_its_help_says),
        cmocka_unit_test(
            there_are_at_least_60_inputs_each_with_a_reading_above_and_a_shipped_action),
        cmocka_unit_test(every_activity_is_used_by_a_shipped_archetype),
        cmocka_unit_test(there_are_at_least_24_archetypes_each_with_a_description),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
