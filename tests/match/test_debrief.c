/* What players are told, during a mission and after it. */
#include <stdlib.h>
#include <string.h>

#include "game/match/debrief/debrief.h"
#include "game/sim/view/blueprint.h"
#include "tests/support/props.h"

/* The boss is round a corner, and hears more than he sees. */
static Scene *outside_the_office(int chance, const char *more)
{
    return scene_open("[layout]\n"
                      "###############\n"
                      "#@...+.....S.H#\n"
                      "#....#........#\n"
                      "###############\n"
                      "[suspect boss]\nat = S\nfacing = east\nmay_leave = no\nhostages = clerk\n"
                      "hostage_shoot_chance = %d\n[hostage clerk]\nat = H\n%s",
                      chance, more);
}

static Debrief *finish(Scene *scene)
{
    Debrief *debrief = memory_alloc(1, sizeof *debrief);
    match_abandon(scene->match);
    scene_keep_events(scene);
    debrief_make(debrief, scene->match, scene->events, scene->event_count, false);
    return debrief;
}

static void run_up_to_the_door(Scene *scene, bool roll_passes)
{
    for (uint64_t seed = 1;; seed++) {
        scene_start(scene, seed);
        MUST(scene, WITH(PACE, PACE_RUN));
        scene_walk(scene, YOU, DIR_EAST, 3);
        if (scene_event(scene, EVENT_ROLL, NOBODY, 0)->roll.die.passed == roll_passes)
            return;
    }
}

static void the_timeline_says_what_a_guard_perceived_who_caused_it_and_what_he_rolled(void **state)
{
    (void)state;
    Scene *scene = outside_the_office(40, "");
    run_up_to_the_door(scene, false);
    Debrief *debrief = finish(scene);
    char expected[200];
    snprintf(expected, sizeof expected,
             "Boss heard Ash running. He needed under 40 and rolled %d, so he let Clerk be.",
             scene_event(scene, EVENT_ROLL, NOBODY, 0)->roll.die.roll);
    assert_string_equal(debrief->moments[0].text, expected);
    assert_int_equal(debrief->risk_permille, 400);
    free(debrief);
    scene_close(scene);
}

static void advice_names_the_habit_that_cost_most_and_the_risk_without_it(void **state)
{
    (void)state;
    Scene *scene = outside_the_office(10, "");
    for (uint64_t seed = 1; scene->match->tally.rolls != 3 || scene->match->tally.rolls_passed;
         seed++) {
        scene_start(scene, seed);
        for (int i = 0; i < 2; i++) {
            MUST(scene, JUST(SHOUT));
            scene_run(scene, SECONDS(6));
        }
        MUST(scene, WITH(PACE, PACE_RUN));
        scene_walk(scene, YOU, DIR_EAST, 3);
        assert_in_range(seed, 1, 100);
    }
    Debrief *debrief = finish(scene);
    assert_int_equal(debrief->risk_permille, 271);
    assert_int_equal(debrief->advice_count, 2);
    assert_non_null(strstr(debrief->advice[0].text, "shout"));
    assert_int_equal(debrief->advice[0].risk_without_permille, 100);
    assert_int_equal(debrief->advice[1].skill, SKILL_NOISE);
    assert_int_equal(debrief->advice[1].risk_without_permille, 190);
    assert_int_equal(debrief->skills[SKILL_NOISE].fault, 10);
    free(debrief);
    scene_close(scene);
}

static void assert_verdict(int chance, bool roll_passes, const char *words)
{
    Scene *scene = outside_the_office(chance, "");
    run_up_to_the_door(scene, roll_passes);
    if (!roll_passes) {
        puppet(scene, FIRST_OTHER, JUST(SURRENDER));
        MUST(scene, AT(OPEN, 6, 2));
        scene_walk(scene, YOU, DIR_EAST, 6);
        MUST(scene, ON(CUFF, FIRST_OTHER));
    }
    scene_run(scene, SECONDS(20));
    Debrief *debrief = finish(scene);
    if (!strstr(debrief->verdict, words))
        fail_msg("%s", debrief->verdict);
    free(debrief);
    scene_close(scene);
}

static void a_lucky_win_and_an_unlucky_loss_are_called_what_they_are(void **state)
{
    (void)state;
    assert_verdict(0, false, "Skill, not luck");
    assert_verdict(70, false, "A lucky win");
    assert_verdict(10, true, "An unlucky loss");
    assert_verdict(90, true, "Not bad luck");
}

static void it_gives_the_time_from_flash_to_control(void **state)
{
    (void)state;
    Scene *scene = outside_the_office(40, "");
    MUST(scene, WITH(PACE, PACE_SNEAK));
    scene_walk(scene, YOU, DIR_EAST, 3);
    MUST(scene, ((Command){COMMAND_BANG, .at = {6, 2}, .to = {11, 3},
                           .item = scene_item(scene, "flashbang")}));
    assert_true(scene_run_until(scene, EVENT_BURST, SECONDS(2)));
    Ticks burst = scene->world->tick;
    MUST(scene, WITH(PACE, PACE_RUN));
    scene_walk(scene, YOU, DIR_EAST, 6);
    MUST(scene, ON(CUFF, FIRST_OTHER));
    Debrief *debrief = finish(scene);
    assert_int_equal(debrief->result, RESULT_WIN);
    assert_int_equal(debrief->rolls, 0);
    assert_int_equal(debrief->flash_to_control, scene->world->tick - burst);
    int points = 0;
    for (int i = 0; i < debrief->score_line_count; i++)
        points += debrief->score_lines[i].points;
    assert_int_equal(points, 100);
    free(debrief);
    scene_close(scene);
}

static const char *told(const Scene *scene, EventKind kind, ViewScope scope, PersonId viewer)
{
    static Notice notice;
    const Event *event = scene_event(scene, kind, NOBODY, scene_count(scene, kind) - 1);
    return notice_from_event(&notice, scene->world, event, viewpoint_of_scope(scope), viewer)
               ? notice.text
               : NULL;
}

static void a_notice_leaves_out_whoever_the_team_does_not_see(void **state)
{
    (void)state;
    Scene *scene = outside_the_office(100, "[speech threat]\nline = 100%s {who}\n");
    MUST(scene, JUST(SHOUT));
    assert_string_equal(told(scene, EVENT_SHOUT, SCOPE_SIDE, YOU), "You: \"Police! Hands up!\"");
    assert_string_equal(told(scene, EVENT_SHOUT, SCOPE_SIDE, NOBODY), "Ash: \"Police! Hands up!\"");
    assert_null(told(scene, EVENT_ROLL, SCOPE_EVERYTHING, YOU));
    assert_null(told(scene, EVENT_THREAT, SCOPE_SIDE, YOU));
    assert_string_equal(told(scene, EVENT_THREAT, SCOPE_EVERYTHING, YOU),
                        "Boss is going for a hostage!");

    Notice notice;
    const Event *threat = scene_event(scene, EVENT_SAID, FIRST_OTHER, 1);
    assert_true(notice_from_event(&notice, scene->world, threat, VIEWPOINT_POLICE, YOU));
    assert_string_equal(notice.text, "Someone: \"100%s {who}\"");
    assert_int_equal(notice.who, NOBODY);
    assert_false(point_is_somewhere(notice.at));
    scene_close(scene);
}

static void you_are_told_who_hit_you_if_the_team_sees_him(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n#######\n#@...S#\n#######\n"
                              "[suspect gunman]\nat = S\nfacing = west\narchetype = hardened\n");
    assert_true(scene_run_until(scene, EVENT_WOUNDED, SECONDS(30)));
    assert_string_equal(told(scene, EVENT_WOUNDED, SCOPE_SIDE, YOU), "You are hit by Gunman.");
    assert_string_equal(told(scene, EVENT_WOUNDED, SCOPE_SIDE, NOBODY), "Ash is hit.");
    scene_close(scene);
}

static void a_bomb_is_told_of_once_and_then_as_the_reason_for_the_loss(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n####################\n#@.............#..B#\n"
                              "####################\n[object bomb]\nat = B\ntimer = 2s\n");
    scene_run(scene, SECONDS(3));
    Debrief *debrief = finish(scene);
    assert_int_equal(debrief->moment_count, 2);
    assert_string_equal(debrief->moments[1].text, "Mission failed. A bomb went off.");
    free(debrief);
    scene_close(scene);
}

static void a_hint_is_shown_once_at_its_place_or_on_its_event(void **state)
{
    (void)state;
    Scene *scene = outside_the_office(0, "[hint door]\nat = 6,2\ntext = A door.\n"
                                         "[hint yell]\non = shout\ntext = Loud.\n");
    scene_walk(scene, YOU, DIR_EAST, 2);
    assert_int_equal(scene_count(scene, EVENT_HINT), 0);
    scene_walk(scene, YOU, DIR_EAST, 1);
    scene_run(scene, SECONDS(1));
    MUST(scene, JUST(SHOUT));
    assert_int_equal(scene_count(scene, EVENT_HINT), 2);
    assert_string_equal(told(scene, EVENT_HINT, SCOPE_SIDE, YOU), "Loud.");
    scene_close(scene);
}

static void a_countdown_beats_once_a_second_and_a_callout_marks_the_map(void **state)
{
    (void)state;
    Scene *scene = outside_the_office(0, "");
    MUST(scene, JUST(COUNTDOWN));
    REFUSED(scene, JUST(COUNTDOWN), NOT_YET);
    scene_run(scene, SECONDS(5));
    assert_int_equal(scene_count(scene, EVENT_COUNTDOWN), 4);
    assert_int_equal(scene_event(scene, EVENT_COUNTDOWN, YOU, 3)->tick, SECONDS(3));
    MUST(scene, ((Command){COMMAND_CALLOUT, CALLOUT_CONTACT, .at = {9, 3}}));
    assert_true(point_equal(scene->world->knowledge[SIDE_POLICE].marks[0].at, (Point){9, 3}));
    scene_close(scene);
}

static void a_blueprint_survives_the_wire_and_holds_no_people_or_chances(void **state)
{
    (void)state;
    char briefing[3100] = "[map]\nbriefing = ";
    memset(briefing + strlen(briefing), 'x', 3000);
    Scene *scene = outside_the_office(40, briefing), *other = outside_the_office(90, briefing);
    Blueprint *made = memory_alloc(2, sizeof *made), *read = made + 1;
    Writer bytes = {0}, other_bytes = {0};
    blueprint_make(made, other->content, MODE_MISSION, DIFFICULTY_ELITE);
    blueprint_write(&other_bytes, made);
    blueprint_make(made, scene->content, MODE_MISSION, DIFFICULTY_ELITE);
    blueprint_write(&bytes, made);
    assert_int_equal(bytes.length, other_bytes.length);
    assert_memory_equal(bytes.data, other_bytes.data, bytes.length);

    Reader reader = reader_over(bytes.data, bytes.length);
    assert_true(blueprint_read(&reader, read));
    assert_memory_equal(read->tiles, scene->content->map.tiles, 15 * 4);
    size_t briefed = 0;
    for (int i = 0; i < read->briefing_count; i++)
        briefed += strlen(read->briefing[i].text);
    assert_int_equal(briefed, 3000);
    assert_int_equal(read->pass_mark, 90);
    writer_free(&bytes);
    writer_free(&other_bytes);
    free(made);
    scene_close(scene);
    scene_close(other);
}

static void a_lost_stealth_objective_says_who_noticed_what(void **state)
{
    (void)state;
    Scene *scene = scene_open(
        "[layout]\n#########\n#@.....S#\n#########\n[suspect watchman]\nat = S\nfacing = east\n"
        "[objective quiet]\nkind = stealth\n[objective him]\nkind = clear\n");
    scene_walk(scene, YOU, DIR_EAST, 1);
    scene_run(scene, SECONDS(5));
    Debrief *debrief = finish(scene);
    assert_string_equal(debrief->moments[0].text, "Watchman heard Ash walking.");
    assert_string_equal(debrief->moments[1].text, "Watchman spotted Ash, and stealth was lost.");
    assert_int_equal(debrief->advice[0].skill, SKILL_NOISE);
    free(debrief);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_timeline_says_what_a_guard_perceived_who_caused_it_and_what_he_rolled),
        cmocka_unit_test(advice_names_the_habit_that_cost_most_and_the_risk_without_it),
        cmocka_unit_test(a_lucky_win_and_an_unlucky_loss_are_called_what_they_are),
        cmocka_unit_test(it_gives_the_time_from_flash_to_control),
        cmocka_unit_test(a_notice_leaves_out_whoever_the_team_does_not_see),
        cmocka_unit_test(you_are_told_who_hit_you_if_the_team_sees_him),
        cmocka_unit_test(a_bomb_is_told_of_once_and_then_as_the_reason_for_the_loss),
        cmocka_unit_test(a_hint_is_shown_once_at_its_place_or_on_its_event),
        cmocka_unit_test(a_countdown_beats_once_a_second_and_a_callout_marks_the_map),
        cmocka_unit_test(a_blueprint_survives_the_wire_and_holds_no_people_or_chances),
        cmocka_unit_test(a_lost_stealth_objective_says_who_noticed_what),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
