/* What the members of each of the five crews have in common, and a plain suspect does not. */
#include <string.h>

#include "tests/support/stage.h"

enum { MEMBERS = 4 };

static const Point AT_DOOR = {8, 3};

/* The officer is behind a door. `man` is at A and faces east, and `friend` is at B, in his view.
 * Keys in `more` belong to the friend, who is left out when there are none. */
static Scene *room(const char *archetype, const char *more)
{
    return stage_open("triggers = none\n[layout]\n"
                      "########################\n"
                      "#@......#..............#\n"
                      "#.......+....A.........#\n"
                      "#.......#........B.....#\n"
                      "#.......#..............#\n"
                      "#.......#..............#\n"
                      "#.......#..............#\n"
                      "########################\n"
                      "[suspect man]\nat = A\nfacing = east\narchetype = %s\n%s%s",
                      archetype, more[0] ? "[suspect friend]\nat = B\n" : "", more);
}

#define STATUE "archetype = statue\n"

/* `holds` is true of every suspect whose archetype begins with `crew`, and not of `suspect`. */
static void assert_marks_out(const char *crew, bool (*holds)(const char *archetype))
{
    Content *shipped = scene_load_content("[layout]\n@\n");
    int members = 0;
    for (int i = 0; i < shipped->archetype_count; i++) {
        const ArchetypeDef *archetype = &shipped->archetypes[i];
        if (archetype->role != ROLE_SUSPECT || strncmp(archetype->name, crew, strlen(crew)) != 0)
            continue;
        members++;
        if (!holds(archetype->name))
            fail_msg("it is not true of %s", archetype->name);
    }
    assert_int_equal(members, MEMBERS);
    assert_false(holds("suspect"));
    content_free(shipped);
}

static void set_status(Scene *scene, const char *name, Status status)
{
    scene->match->world.people[scene_id(scene, name)].status = status;
}

static bool has_given_up(const Scene *scene)
{
    return scene_person(scene, "man")->status == STATUS_SURRENDERED;
}

static void knock(Scene *scene)
{
    stage_put(scene, AT_DOOR);
    stage_do(scene, (Command){.kind = COMMAND_KNOCK, .at = {9, 3}});
}

static bool gives_up_unasked_once_a_friend_is_cuffed(const char *archetype)
{
    Scene *scene = room(archetype, STATUE);
    stage_mind(scene, "man")->morale = 0.7;
    set_status(scene, "friend", STATUS_CUFFED);
    stage_put(scene, (Point){18, 3});
    scene_run(scene, SECONDS(1));
    bool gave_up = has_given_up(scene);
    scene_close(scene);
    return gave_up;
}

static void amateurs_lose_heart_when_one_of_them_is_taken(void **state)
{
    (void)state;
    assert_marks_out("amateur.", gives_up_unasked_once_a_friend_is_cuffed);
}

static bool frees_a_friend_with_no_nerve_left(const char *archetype)
{
    Scene *scene = room(archetype, STATUE);
    stage_mind(scene, "man")->morale = 0;
    set_status(scene, "friend", STATUS_CUFFED);
    scene_run(scene, SECONDS(30));
    bool freed = scene_person(scene, "friend")->status != STATUS_CUFFED;
    scene_close(scene);
    return freed;
}

static void the_family_come_back_for_their_own_however_shaken(void **state)
{
    (void)state;
    assert_marks_out("family.", frees_a_friend_with_no_nerve_left);
}

/* At a morale that makes the shout's own roll fail nine times in ten. */
static bool yields_to_a_shout(const char *archetype, const char *friend)
{
    Scene *scene = room(archetype, friend);
    scene_run(scene, SECONDS(1));
    stage_put(scene, (Point){19, 2});
    scene_run(scene, 2);
    stage_mind(scene, "man")->morale = 0.9;
    stage_shout(scene);
    scene_run(scene, SECONDS(1));
    bool gave_up = has_given_up(scene);
    scene_close(scene);
    return gave_up;
}

static bool yields_only_when_alone(const char *archetype)
{
    return yields_to_a_shout(archetype, "") && !yields_to_a_shout(archetype, STATUE);
}

static void the_gang_defy_a_shout_in_company_and_fold_alone(void **state)
{
    (void)state;
    assert_marks_out("gang.", yields_only_when_alone);
}

static bool takes_a_place_and_is_not_lured(const char *archetype)
{
    Scene *scene = room(archetype, "");
    knock(scene);
    scene_run(scene, SECONDS(5));
    bool lured = false, placed = false;
    const Event *event;
    for (int i = 0; (event = scene_event(scene, EVENT_ACTION, scene_id(scene, "man"), i)); i++) {
        ActivityId activity = event->action.activity;
        lured |= activity == ACTIVITY_INVESTIGATE || activity == ACTIVITY_SEARCH;
        placed |= activity == ACTIVITY_COVER_DOOR || activity == ACTIVITY_AMBUSH;
    }
    scene_close(scene);
    return placed && !lured;
}

static void professionals_take_up_places_at_a_knock_and_nobody_goes_to_look(void **state)
{
    (void)state;
    assert_marks_out("pro.", takes_a_place_and_is_not_lured);
}

static bool kneels_at_a_knock(const char *archetype)
{
    Scene *scene = room(archetype, "");
    knock(scene);
    scene_run(scene, SECONDS(1));
    const Person *man = scene_person(scene, "man");
    bool kneels = man->stance == STANCE_CROUCHED && point_equal(man->at, man->post);
    scene_close(scene);
    return kneels;
}

static void the_cult_kneel_where_they_are_at_the_first_sign(void **state)
{
    (void)state;
    assert_marks_out("cult.", kneels_at_a_knock);
}

static void a_shaken_novice_yields_to_a_word_unless_the_prophet_is_preaching(void **state)
{
    (void)state;
    for (int preaching = 0; preaching < 2; preaching++) {
        Scene *scene =
            room("cult.novice", preaching ? "archetype = cult.prophet\nmorale = 5\n" : STATUE);
        stage_mind(scene, "man")->morale = 0.4;
        stage_mind(scene, "friend")->known.crew.level = CREW_ALARMED;
        scene_run(scene, SECONDS(2));
        stage_put(scene, (Point){21, 3});
        stage_shout(scene);
        scene_run(scene, 2);
        assert_int_equal(has_given_up(scene), !preaching);
        scene_close(scene);
    }
}

static void a_man_in_a_fight_knows_when_his_backing_is_gone(void **state)
{
    (void)state;
    Scene *scene = room("suspect", STATUE);
    stage_put(scene, (Point){20, 3});
    scene_run(scene, TICKS_PER_SECOND / 2);
    assert_string_equal(stage_action(scene, "man"), "fire");
    assert_true(stage_input(scene, "man", INPUT_BACKING, (Target){0}) == 1);
    set_status(scene, "friend", STATUS_CUFFED);
    scene_run(scene, TICKS_PER_SECOND / 2);
    assert_true(stage_input(scene, "man", INPUT_BACKING, (Target){0}) == 0);
    scene_close(scene);
}

/* The officer stands 2 m from him, in a room with nowhere to go. */
static bool fires_or_yields_when_cornered(const char *archetype)
{
    Scene *scene = stage_open("triggers = none\n[layout]\n#####\n#@.A#\n#####\n"
                              "[suspect man]\nat = A\nfacing = west\narchetype = %s\n",
                              archetype);
    bool acted = scene_run_until(scene, EVENT_SHOT, SECONDS(10)) || has_given_up(scene);
    scene_close(scene);
    return acted;
}

static void no_member_of_a_crew_freezes_for_good_when_cornered(void **state)
{
    (void)state;
    Content *shipped = scene_load_content("[layout]\n@\n");
    for (int i = 0; i < shipped->archetype_count; i++) {
        const ArchetypeDef *archetype = &shipped->archetypes[i];
        if (archetype->role == ROLE_SUSPECT && strchr(archetype->name, '.') &&
            !fires_or_yields_when_cornered(archetype->name))
            fail_msg("%s neither fired nor gave up", archetype->name);
    }
    content_free(shipped);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(amateurs_lose_heart_when_one_of_them_is_taken),
        cmocka_unit_test(the_family_come_back_for_their_own_however_shaken),
        cmocka_unit_test(the_gang_defy_a_shout_in_company_and_fold_alone),
        cmocka_unit_test(professionals_take_up_places_at_a_knock_and_nobody_goes_to_look),
        cmocka_unit_test(the_cult_kneel_where_they_are_at_the_first_sign),
        cmocka_unit_test(a_shaken_novice_yields_to_a_word_unless_the_prophet_is_preaching),
        cmocka_unit_test(a_man_in_a_fight_knows_when_his_backing_is_gone),
        cmocka_unit_test(no_member_of_a_crew_freezes_for_good_when_cornered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
