/* Suspects as a crew: how word spreads, and what they do about it. */
#include <stdio.h>

#include "tests/support/stage.h"

/* Three rooms in a row, a room far off that no sound reaches, and the officer in the first. Keys
 * before the first section belong to [map]. */
static Scene *house(const char *people)
{
    return stage_open("%s\n[layout]\n"
                      "###############################   #######\n"
                      "#@......#.........#...........#   #.....#\n"
                      "#.......#.........#...........#   #.....#\n"
                      "#.......+....A....+.....B.....#   #..F..#\n"
                      "#.......#......&..#...........#   #.....#\n"
                      "#.......#.........#...........#   #.....#\n"
                      "###############################   #######\n",
                      people);
}

static const Point DOOR = {9, 4}, AT_DOOR = {8, 4};

static CrewAlert alert_of(const Scene *scene, const char *name)
{
    return stage_mind(scene, name)->known.crew.level;
}

static const char *first_cause(const Scene *scene, const char *name)
{
    const Event *event = scene_event(scene, EVENT_CREW_ALERT, scene_id(scene, name), 0);
    return event ? event->crew_alert.cause : "";
}

static void work_door(Scene *scene, CommandKind kind)
{
    stage_put(scene, AT_DOOR);
    stage_do(scene, (Command){.kind = kind, .at = DOOR});
}

/* As if he had come to it by himself, with trouble at the officer's door. */
static void raise_to(Scene *scene, const char *name, CrewAlert level)
{
    Mind *mind = stage_mind(scene, name);
    mind->known.crew.level = mind->known.crew.passed_on = level;
    mind->known.crew.rose_at = scene->world->tick;
    mind->known.crew.trouble = AT_DOOR;
    mind->choice.stale_at = 0;
}

#define NEAR "[suspect near]\nat = A\nfacing = east\nmorale = 5\n"
#define FAR "[suspect far]\nat = F\n"

static void word_reaches_a_far_room_by_radio_and_no_other_way(void **state)
{
    (void)state;
    static const struct {
        const char *people, *cause;
    } CASES[] = {{NEAR FAR, "the radio"},
                 {NEAR "radio = no\n" FAR, ""},
                 {NEAR FAR "radio = no\n", ""},
                 {NEAR FAR "group = others\n", ""}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = house(CASES[i].people);
        work_door(scene, COMMAND_CALL_OUT);
        assert_int_equal(alert_of(scene, "near"), CREW_ALARMED);
        assert_int_equal(alert_of(scene, "far"), CREW_CALM);
        scene_run(scene, SECONDS(10));
        assert_string_equal(first_cause(scene, "far"), CASES[i].cause);
        scene_close(scene);
    }
}

static void a_radio_man_who_is_taken_at_once_tells_nobody_until_the_check(void **state)
{
    (void)state;
    Scene *scene = house("radio_check = 30s\n" NEAR FAR);
    stage_put(scene, (Point){13, 4});
    stage_do(scene, (Command){.kind = COMMAND_SWITCH, .item = scene_item(scene, "taser")});
    scene_run(scene, SECONDS(1));
    stage_do(scene, (Command){.kind = COMMAND_FIRE, .target = scene_id(scene, "near")});
    stage_do(scene, (Command){.kind = COMMAND_CUFF, .target = scene_id(scene, "near")});
    assert_int_equal(scene_count(scene, EVENT_TAKEN), 1);
    scene_run(scene, SECONDS(29) - scene->world->tick);
    assert_int_equal(alert_of(scene, "far"), CREW_CALM);
    assert_false(stage_await(scene, EVENT_RADIO_CHECK)->radio_check.answered);
    scene_run(scene, SECONDS(1));
    assert_string_equal(first_cause(scene, "far"), "a missed radio check");
    assert_true(scene_count(scene, EVENT_OVERHEARD) > 0);
    assert_int_equal(scene->world->knowledge[SIDE_POLICE].crew_alert, CREW_UNEASY);
    scene_close(scene);
}

static void answered_checks_leave_a_crew_calm_and_a_map_can_have_none(void **state)
{
    (void)state;
    Scene *scene = house(NEAR FAR);
    scene_run(scene, SECONDS(130));
    assert_int_equal(scene_count(scene, EVENT_RADIO_CHECK), 2);
    assert_int_equal(scene_count(scene, EVENT_CREW_ALERT), 0);
    scene_close(scene);
    scene = house("radio_check = none\n" NEAR FAR);
    scene_run(scene, SECONDS(130));
    assert_int_equal(scene_count(scene, EVENT_RADIO_CHECK), 0);
    scene_close(scene);
}

static void an_empty_post_is_checked_on_in_a_pair(void **state)
{
    (void)state;
    Scene *scene = house("[suspect gone]\nat = 12,2\narchetype = statue\n"
                         "[suspect bold]\nat = 18,2\nfacing = west\n[suspect mate]\nat = 18,6\n"
                         "facing = south\n");
    scene_run(scene, SECONDS(5));
    assert_int_equal(alert_of(scene, "bold"), CREW_CALM);
    scene_close(scene);

    scene = house("[suspect gone]\nat = F\narchetype = statue\n"
                  "[suspect bold]\nat = 18,2\nfacing = west\n[suspect mate]\nat = 18,6\n"
                  "facing = south\n");
    scene->match->world.people[scene_id(scene, "gone")].post = (Point){11, 2};
    assert_true(stage_run_until_action(scene, "bold", "crew.check_on", SECONDS(5)));
    assert_string_equal(first_cause(scene, "bold"), "an empty post");
    assert_true(stage_run_until_action(scene, "mate", "crew.check_on", SECONDS(5)));
    scene_close(scene);
}

static void a_mirror_is_noticed_in_time_by_a_man_who_faces_it(void **state)
{
    (void)state;
    for (int faces_it = 0; faces_it < 2; faces_it++) {
        Scene *scene = scene_open("[map]\nkit = mirror\n[layout]\n#########\n#@+....S#\n#########\n"
                                  "[suspect guard]\nat = S\nfacing = %s\n",
                                  faces_it ? "west" : "east");
        stage_do(scene, (Command){.kind = COMMAND_MIRROR, .at = {3, 2}});
        scene_run(scene, SECONDS(3));
        assert_int_equal(alert_of(scene, "guard"), CREW_CALM);
        scene_run(scene, SECONDS(2));
        assert_string_equal(first_cause(scene, "guard"), faces_it ? "a mirror" : "");
        scene_close(scene);
    }
}

static void alarmed_he_locks_up_and_covers_the_door_from_out_of_its_line(void **state)
{
    (void)state;
    Scene *scene = house(NEAR);
    work_door(scene, COMMAND_CALL_OUT);
    assert_true(point_equal(stage_await(scene, EVENT_LOCKED)->at, DOOR));
    assert_true(stage_run_until_action(scene, "near", "crew.cover_door", SECONDS(10)));
    scene_run(scene, SECONDS(5));
    assert_int_not_equal(scene_person(scene, "near")->at.y, DOOR.y);
    scene_close(scene);
}

static void waiting_brings_a_siege_that_fires_its_trigger_once_and_never_ends(void **state)
{
    (void)state;
    Scene *scene = house(NEAR "triggers = siege\n");
    work_door(scene, COMMAND_CALL_OUT);
    stage_put(scene, (Point){2, 2});
    scene_run(scene, SECONDS(29));
    assert_int_equal(scene_count(scene, EVENT_TRIGGER), 0);
    assert_true(point_equal(stage_await(scene, EVENT_BARRICADED)->at, DOOR));
    scene_run(scene, SECONDS(300));
    assert_int_equal(stage_count(scene, EVENT_TRIGGER, "siege"), 1);
    assert_int_equal(scene_count(scene, EVENT_BARRICADED), 2);
    assert_string_equal(stage_action(scene, "near"), "crew.lie_in_wait");
    assert_true(within_m(scene_person(scene, "near")->at, DOOR, 3));
    scene_close(scene);
}

#define GUARD NEAR "hostages = clerk\n"
#define CLERK "[hostage clerk]\nat = 11,4\n"

static void under_siege_a_guard_takes_his_hostage_to_a_better_room_if_he_may(void **state)
{
    (void)state;
    for (int may_leave = 0; may_leave < 2; may_leave++) {
        Scene *scene = house(may_leave ? GUARD CLERK : GUARD "may_leave = no\n" CLERK);
        raise_to(scene, "near", CREW_SIEGE);
        Point to = stage_await(scene, EVENT_HOSTAGE_MOVED)->at;
        assert_true(may_leave ? to.x > 19 : to.x > 12 && to.x < 19);
        scene_close(scene);
    }
}

static void whoever_he_is_he_settles_behind_his_barricades(void **state)
{
    (void)state;
    static const char *const KINDS[] = {"suspect", "bodyguard", "leader", "hunter", "hardened"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        char people[200];
        snprintf(people, sizeof people, GUARD "archetype = %s\n" CLERK, KINDS[i]);
        Scene *scene = house(people);
        raise_to(scene, "near", CREW_SIEGE);
        scene_run(scene, SECONDS(120));
        assert_int_equal(scene_count(scene, EVENT_BARRICADED), 1);
        assert_in_range(scene_count(scene, EVENT_ACTION), 1, 40);
        scene_close(scene);
    }
}

static void gas_wears_a_man_down_only_so_far(void **state)
{
    (void)state;
    Scene *scene = house("[suspect near]\nat = 12,4\narchetype = statue\nmorale = 1\n");
    work_door(scene, COMMAND_FEED_GAS);
    scene_run(scene, SECONDS(25));
    assert_float_equal(stage_mind(scene, "near")->morale, 0.6, 1e-9);
    scene_close(scene);
}

static void a_man_in_disguise_answers_a_radio_check_without_a_word(void **state)
{
    (void)state;
    Scene *scene = house(NEAR "appears_as = civilian\n" FAR);
    assert_true(stage_await(scene, EVENT_RADIO_CHECK)->radio_check.answered);
    scene_run(scene, SECONDS(1));
    assert_null(scene_event(scene, EVENT_SAID, scene_id(scene, "near"), 0));
    scene_close(scene);
}

static void a_guard_stays_with_his_hostage_unless_the_map_lets_him_go(void **state)
{
    (void)state;
    for (int lets_him = 0; lets_him < 2; lets_him++) {
        Scene *scene = house(lets_him ? GUARD "may_leave = yes\n" CLERK : GUARD CLERK);
        stage_put(scene, (Point){6, 4});
        stage_shout(scene);
        bool left = false;
        for (int tick = 0; tick < SECONDS(10); tick++) {
            scene_run(scene, 1);
            left |= scene_count(scene, EVENT_OPENED) > 0;
        }
        assert_int_equal(left, lets_him);
        scene_close(scene);
    }
}

static void one_who_may_not_leave_does_not_go_to_a_hostage_next_door(void **state)
{
    (void)state;
    static const char *const KINDS[] = {"bodyguard", "captor"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        char people[200];
        snprintf(people, sizeof people,
                 GUARD "may_leave = no\narchetype = %s\n[hostage clerk]\nat = 20,4\n", KINDS[i]);
        Scene *scene = house(people);
        stage_mind(scene, "near")->known.threat = (Belief){AT_DOOR, 1};
        work_door(scene, COMMAND_CALL_OUT);
        scene_run(scene, SECONDS(60));
        assert_int_equal(scene_count(scene, EVENT_OPENED), 0);
        scene_close(scene);
    }
}

static void a_patch_of_the_whole_list_leaves_out_the_crews_actions(void **state)
{
    (void)state;
    Scene *scene = house(NEAR "[archetype suspect]\npatch = yes\nactions = hold_post, fire\n");
    raise_to(scene, "near", CREW_SIEGE);
    scene_run(scene, SECONDS(30));
    assert_string_equal(stage_action(scene, "near"), "hold_post");
    scene_close(scene);
}

static void a_flashbang_draws_no_word_from_a_man_in_disguise(void **state)
{
    (void)state;
    Scene *scene = house("[suspect near]\nat = A\nfacing = west\nappears_as = hostage\n");
    stage_put(scene, AT_DOOR);
    stage_do(scene, (Command){COMMAND_BANG, .at = DOOR, .to = {12, 4},
                              .item = scene_item(scene, "flashbang")});
    stage_await(scene, EVENT_STUNNED);
    assert_int_equal(scene_count(scene, EVENT_SAID) + scene_count(scene, EVENT_UNMASKED), 0);
    scene_close(scene);
}

static void a_knock_fires_movement_and_lures_a_crew_only_once(void **state)
{
    (void)state;
    Scene *scene = house(NEAR);
    work_door(scene, COMMAND_KNOCK);
    assert_int_equal(stage_count(scene, EVENT_TRIGGER, "movement"), 1);
    assert_string_equal(stage_action(scene, "near"), "investigate");
    stage_put(scene, (Point){36, 2});
    scene_run(scene, SECONDS(120));
    int searches = stage_count(scene, EVENT_ACTION, "investigate");
    stage_put(scene, (Point){20, 3});
    stage_do(scene, (Command){.kind = COMMAND_KNOCK, .at = {19, 4}});
    assert_int_equal(stage_count(scene, EVENT_TRIGGER, "movement"), 2);
    scene_run(scene, SECONDS(10));
    assert_int_equal(stage_count(scene, EVENT_ACTION, "investigate"), searches);
    scene_close(scene);
}

static void one_who_is_called_out_and_gives_up_walks_out_and_stays_given_up(void **state)
{
    (void)state;
    Scene *scene = house("[suspect near]\nat = A\nmorale = 0\n");
    for (int seed = 1; seed <= 8; seed++) {
        scene_start(scene, seed);
        work_door(scene, COMMAND_CALL_OUT);
        stage_put(scene, (Point){6, 3});
        scene_run(scene, SECONDS(10));
        assert_int_equal(scene_person(scene, "near")->status, STATUS_SURRENDERED);
        assert_true(scene_person(scene, "near")->at.x < DOOR.x);
        assert_int_equal(scene_count(scene, EVENT_RESUMED), 0);
    }
    scene_close(scene);
}

static void a_cuffed_friend_who_is_left_alone_is_freed_in_10_s(void **state)
{
    (void)state;
    Scene *scene = house("[suspect near]\nat = A\nmorale = 0\nfacing = west\n"
                         "[suspect friend]\nat = 30,4\nhears = nothing\nmorale = 5\n"
                         "patrol = 17,4\n");
    stage_put(scene, (Point){13, 4});
    stage_shout(scene);
    stage_do(scene, (Command){.kind = COMMAND_CUFF, .target = scene_id(scene, "near")});
    stage_put(scene, (Point){36, 2});
    assert_true(stage_run_until_action(scene, "friend", "crew.free_friend", SECONDS(30)));
    Ticks began = scene->world->tick;
    assert_in_range(stage_await(scene, EVENT_UNCUFFED)->tick - began, SECONDS(10), SECONDS(14));
    assert_int_equal(scene_person(scene, "near")->status, STATUS_ACTIVE);
    stage_await(scene, EVENT_BARRICADED);
    scene_close(scene);
}

static int turns_in_40(CrewAlert level)
{
    Scene *scene = house("[suspect near]\nat = A\nfacing = west\narchetype = sentry\n");
    int turns = 0;
    for (int seed = 1; seed <= 40; seed++) {
        scene_start(scene, seed);
        raise_to(scene, "near", level);
        stage_put(scene, AT_DOOR);
        stage_do(scene, (Command){COMMAND_BANG, .at = DOOR, .to = {12, 4},
                                  .item = scene_item(scene, "flashbang")});
        turns += stage_await(scene, EVENT_STUNNED)->harm.seconds < 5;
    }
    scene_close(scene);
    return turns;
}

static void only_a_man_who_expects_a_flashbang_may_turn_from_it(void **state)
{
    (void)state;
    assert_int_equal(turns_in_40(CREW_CALM), 0);
    assert_in_range(turns_in_40(CREW_UNEASY), 8, 28);
    assert_in_range(turns_in_40(CREW_SIEGE), 22, 38);
}

static void a_man_in_disguise_has_a_tell_and_strikes_when_a_back_is_turned(void **state)
{
    (void)state;
    Scene *scene = house("[suspect near]\nat = A\nfacing = west\nappears_as = hostage\n");
    stage_put(scene, (Point){12, 4});
    stage_do(scene, (Command){.kind = COMMAND_FACE, .option = DIR_EAST});
    scene_run(scene, SECONDS(10));
    assert_int_equal(scene_count(scene, EVENT_UNMASKED), 0);
    assert_string_equal(stage_action(scene, "near"), "crew.blend_in");
    stage_do(scene, (Command){.kind = COMMAND_FACE, .option = DIR_WEST});
    Ticks shot = stage_await(scene, EVENT_SHOT)->tick;
    assert_true(shot >= scene_event(scene, EVENT_UNMASKED, NOBODY, 0)->tick + SECONDS(0.5));
    scene_close(scene);
}

static void a_maps_own_action_does_not_replace_the_crews_of_the_same_word(void **state)
{
    (void)state;
    Scene *scene = house(NEAR "[action barricade]\nactivity = wait\n");
    raise_to(scene, "near", CREW_SIEGE);
    assert_true(point_equal(stage_await(scene, EVENT_BARRICADED)->at, DOOR));
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(word_reaches_a_far_room_by_radio_and_no_other_way),
        cmocka_unit_test(a_radio_man_who_is_taken_at_once_tells_nobody_until_the_check),
        cmocka_unit_test(answered_checks_leave_a_crew_calm_and_a_map_can_have_none),
        cmocka_unit_test(an_empty_post_is_checked_on_in_a_pair),
        cmocka_unit_test(a_mirror_is_noticed_in_time_by_a_man_who_faces_it),
        cmocka_unit_test(alarmed_he_locks_up_and_covers_the_door_from_out_of_its_line),
        cmocka_unit_test(waiting_brings_a_siege_that_fires_its_trigger_once_and_never_ends),
        cmocka_unit_test(under_siege_a_guard_takes_his_hostage_to_a_better_room_if_he_may),
        cmocka_unit_test(whoever_he_is_he_settles_behind_his_barricades),
        cmocka_unit_test(gas_wears_a_man_down_only_so_far),
        cmocka_unit_test(a_man_in_disguise_answers_a_radio_check_without_a_word),
        cmocka_unit_test(a_guard_stays_with_his_hostage_unless_the_map_lets_him_go),
        cmocka_unit_test(one_who_may_not_leave_does_not_go_to_a_hostage_next_door),
        cmocka_unit_test(a_patch_of_the_whole_list_leaves_out_the_crews_actions),
        cmocka_unit_test(a_flashbang_draws_no_word_from_a_man_in_disguise),
        cmocka_unit_test(a_knock_fires_movement_and_lures_a_crew_only_once),
        cmocka_unit_test(one_who_is_called_out_and_gives_up_walks_out_and_stays_given_up),
        cmocka_unit_test(a_cuffed_friend_who_is_left_alone_is_freed_in_10_s),
        cmocka_unit_test(only_a_man_who_expects_a_flashbang_may_turn_from_it),
        cmocka_unit_test(a_man_in_disguise_has_a_tell_and_strikes_when_a_back_is_turned),
        cmocka_unit_test(a_maps_own_action_does_not_replace_the_crews_of_the_same_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
