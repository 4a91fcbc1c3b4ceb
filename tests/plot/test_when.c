/* When a [when] fires: its events, conditions, chance and loops. */
#include <stdlib.h>

#include "game/base/memory.h"
#include "game/content/page.h"
#include "game/match/plot/parts.h"
#include "tests/plot/house.h"

#define TWO_AIDES STATUE("aide", "14,4-15,4") "count = 2\ngroup = crew\n"

/* Whether it fires when the guard shoots the clerk, on a passed roll. */
static bool fires_on_a_killing(const char *on)
{
    Scene *scene =
        scene_open(HOUSE CLERK "[suspect boss]\nat = S\nhostages = clerk\ngroup = crew\n"
                               "hostage_shoot_chance = 100\n[when go]\ndo = trigger boss\n"
                               "[when cue]\non = %s\n",
                   on);
    run_to(scene, 30);
    assert_int_equal(scene_person(scene, "clerk")->status, STATUS_DEAD);
    bool fired = firings(scene, "cue") > 0;
    scene_close(scene);
    return fired;
}

static void an_event_must_carry_every_name_and_word(void **state)
{
    (void)state;
    static const char *const FIRE[] = {"killed",
                                       "killed clerk",
                                       "KILLED Clerk",
                                       "killed hostage",
                                       "killed clerk boss",
                                       "killed by=boss",
                                       "killed by=crew office",
                                       "killed pistol",
                                       "killed H",
                                       "roll boss passed",
                                       "roll clerk script",
                                       "roll chance=100",
                                       "threat boss",
                                       "objective rescue failed",
                                       "when go",
                                       "end loss"};
    static const char *const DO_NOT[] = {
        "killed boss",     "killed officer", "killed clerk garage", "killed by=officers",
        "roll passed=no",  "roll sight",     "roll who=clerk",      "objective rescue done",
        "objective clear", "end win"};
    for (int i = 0; i < COUNT_OF(FIRE); i++)
        if (!fires_on_a_killing(FIRE[i]))
            fail_msg("'%s' did not fire", FIRE[i]);
    for (int i = 0; i < COUNT_OF(DO_NOT); i++)
        if (fires_on_a_killing(DO_NOT[i]))
            fail_msg("'%s' fired", DO_NOT[i]);
}

static void a_name_with_a_count_matches_any_copy_and_it_fires_once_unless_it_repeats(void **state)
{
    (void)state;
    Scene *scene = open_house(
        BOSS TWO_AIDES
        "[when once]\non = cuffed aide\n"
        "[when each]\non = cuffed crew\nrepeat = yes\n[when second]\non = cuffed aide.2\n"
        "[when either]\non = cuffed boss\non = cuffed aide.1\n");
    arrest(scene, "aide.1");
    assert_int_equal(firings(scene, "second"), 0);
    assert_int_equal(firings(scene, "either"), 1);
    arrest(scene, "aide.2");
    assert_int_equal(firings(scene, "once"), 1);
    assert_int_equal(firings(scene, "each"), 2);
    assert_int_equal(firings(scene, "second"), 1);
    scene_close(scene);
}

static void a_room_is_entered_once_for_each_time_that_someone_comes_into_it(void **state)
{
    (void)state;
    Scene *scene = open_house(
        BOSS "[when in]\non = entered officer hall\nrepeat = yes\n[when a]\ndo = open front\n");
    scene_walk(scene, YOU, DIR_EAST, 4);
    assert_int_equal(scene_count(scene, EVENT_ENTERED), 0);
    scene_walk(scene, YOU, DIR_EAST, 2);
    scene_walk(scene, YOU, DIR_WEST, 2);
    scene_walk(scene, YOU, DIR_EAST, 1);
    assert_int_equal(firings(scene, "in"), 1);
    scene_walk(scene, YOU, DIR_WEST, 2);
    scene_walk(scene, YOU, DIR_EAST, 2);
    assert_int_equal(firings(scene, "in"), 2);
    scene_close(scene);
}

static void what_is_said_on_the_radio_between_ticks_starts_one_too(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS "[when go]\non = signal alpha\ndo = lights off\n");
    match_submit(scene->match, YOU, &(Command){.kind = COMMAND_SIGNAL, .code = 1}, 1);
    scene_run(scene, 1);
    assert_true(scene->world->lights.power_cut);
    scene_close(scene);
}

static void a_failed_if_does_not_use_it_up_and_is_tested_when_the_wait_ends(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS TWO_AIDES "[when both]\non = cuffed\nif = cuffed aide = 2\n"
                                             "[when late]\nafter = 30s\nif = free aide\n");
    arrest(scene, "aide.1");
    assert_int_equal(firings(scene, "both"), 0);
    arrest(scene, "aide.2");
    assert_int_equal(firings(scene, "both"), 1);
    run_to(scene, 40);
    assert_int_equal(firings(scene, "late"), 0);
    scene_close(scene);
}

static void a_while_calls_off_the_wait_as_soon_as_it_fails(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS TWO_AIDES "[when due]\non = start\non = cuffed\nafter = 30s\n"
                                             "countdown = Soon\nwhile = free aide.1\n");
    assert_int_equal(team_view(scene)->countdown_count, 1);
    arrest(scene, "aide.1");
    assert_int_equal(team_view(scene)->countdown_count, 0);
    arrest(scene, "aide.2");
    assert_int_equal(team_view(scene)->countdown_count, 0);
    run_to(scene, 60);
    assert_int_equal(firings(scene, "due"), 0);
    scene_close(scene);
}

static void a_failed_chance_uses_it_up(void **state)
{
    (void)state;
    Scene *scene =
        open_house(BOSS "[when tick]\non = start\non = when tick\nafter = 1s\nrepeat = yes\n"
                        "[when maybe]\non = when tick\nchance = 30\n");
    int fired = 0;
    for (int seed = 0; seed < 300; seed++) {
        scene_start(scene, seed);
        run_to(scene, 5);
        assert_int_equal(firings(scene, "tick"), 5);
        fired += firings(scene, "maybe");
    }
    assert_in_range(fired, 66, 114);
    scene_close(scene);
}

static void one_that_repeats_with_no_event_comes_round_whether_or_not_it_fired(void **state)
{
    (void)state;
    Scene *scene = open_house(
        BOSS "[when coin]\nafter = 1s\nrepeat = yes\nchance = 50\n"
             "[when watch]\nafter = 1s\nrepeat = yes\nif = time > 1m\ndo = cancel watch\n");
    run_to(scene, 200);
    assert_in_range(firings(scene, "coin"), 75, 125);
    assert_int_equal(firings(scene, "watch"), 1);
    scene_close(scene);
}

static void a_clock_stops_and_starts_with_its_while(void **state)
{
    (void)state;
    Scene *scene = open_house(
        "[when beep]\nrepeat = yes\nafter = 1s\nwhile = open front\n"
        "[when a]\nafter = 2s\ndo = open front\n[when b]\nafter = 4.5s\ndo = close front\n"
        "[when c]\nafter = 8s\ndo = open front\n");
    run_to(scene, 8);
    assert_int_equal(firings(scene, "beep"), 2);
    run_to(scene, 11.5);
    assert_int_equal(firings(scene, "beep"), 5);
    scene_close(scene);
}

static void a_door_that_was_cracked_is_opened_by_whoever_goes_through(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS "[when in]\non = opened front\n");
    puppet(scene, YOU, AT(TELEPORT, 5, 3));
    MUST(scene, ((Command){COMMAND_BANG, .at = {6, 3}, .to = {12, 3},
                           .item = scene_item(scene, "flashbang")}));
    scene_walk(scene, YOU, DIR_EAST, 1);
    assert_int_equal(firings(scene, "in"), 1);
    scene_close(scene);
}

static void each_fact_has_its_value(void **state)
{
    (void)state;
    static const char *const HOLD[] = {"free boss",
                                       "free suspects = 2",
                                       "not free clerk",
                                       "present aide = 1",
                                       "alive crew = 2",
                                       "not dead boss",
                                       "cuffed aide.1",
                                       "secured suspects = 1",
                                       "left aide.2",
                                       "disguised spy",
                                       "seen aide.1",
                                       "not seen driver",
                                       "inside officers office",
                                       "not inside boss hall",
                                       "alert boss = siege",
                                       "alert spy < uneasy",
                                       "hostages_freed < 2",
                                       "hostages_killed = 0",
                                       "suspects_free = 2",
                                       "not officers_down",
                                       "team_has card",
                                       "used ledger",
                                       "not used card",
                                       "open front",
                                       "not open inner",
                                       "locked inner",
                                       "done first",
                                       "failed second",
                                       "not done clear",
                                       "fired set_up = 1",
                                       "pending long",
                                       "not pending set_up",
                                       "remembered it",
                                       "not spotted",
                                       "time >= 500ms",
                                       "difficulty = veteran",
                                       "not present driver"};
    for (int i = 0; i < COUNT_OF(HOLD); i += MAX_WHEN_EVENTS) {
        Writer lines = {0};
        for (int n = i; n < min_int(i + MAX_WHEN_EVENTS, COUNT_OF(HOLD)); n++)
            page_print(&lines, "if = %s\n", HOLD[n]);
        write_u8(&lines, '\0');
        Scene *scene = scene_open(
            HOUSE CLERK BOSS STATUE(
                "aide", "14,4-15,4") "count = 2\ngroup = crew\ncarries = "
                                     "card\nfacing = south\n" STATUE(
                                         "spy",
                                         "27,"
                                         "2") "appears_as = civilian\ngroup = own\nobject = "
                                              "ledger\n" STATUE("driver",
                                                                "V") "[object card]\nkind = "
                                                                     "key\n[object ledger]\nkind = "
                                                                     "evidence\n" STATUE(
                                                                         "courier", "27,4") "carrie"
                                                                                            "s = "
                                                                                            "ledger"
                                                                                            "\n"
                                                                                            "[objec"
                                                                                            "tive "
                                                                                            "clear]"
                                                                                            "\n["
                                                                                            "object"
                                                                                            "ive "
                                                                                            "first]"
                                                                                            "\nkind"
                                                                                            " = "
                                                                                            "plot\n"
                                                                                            "[objec"
                                                                                            "tive "
                                                                                            "second"
                                                                                            "]\nkin"
                                                                                            "d = "
                                                                                            "plot\n"
                                                                                            "option"
                                                                                            "al = "
                                                                                            "yes\n"
                                                                                            "[when "
                                                                                            "set_"
                                                                                            "up]"
                                                                                            "\ndo "
                                                                                            "= "
                                                                                            "leave "
                                                                                            "aide."
                                                                                            "2\ndo "
                                                                                            "= "
                                                                                            "leave "
                                                                                            "courie"
                                                                                            "r\ndo "
                                                                                            "= "
                                                                                            "alert "
                                                                                            "boss "
                                                                                            "siege"
                                                                                            "\ndo "
                                                                                            "= "
                                                                                            "open "
                                                                                            "front"
                                                                                            "\ndo "
                                                                                            "= "
                                                                                            "lock "
                                                                                            "inner"
                                                                                            "\n"
                                                                                            "do = "
                                                                                            "comple"
                                                                                            "te "
                                                                                            "first"
                                                                                            "\ndo "
                                                                                            "= "
                                                                                            "fail "
                                                                                            "second"
                                                                                            "\ndo "
                                                                                            "= "
                                                                                            "rememb"
                                                                                            "er "
                                                                                            "it\n["
                                                                                            "when "
                                                                                            "long]"
                                                                                            "\nafte"
                                                                                            "r = "
                                                                                            "1000s"
                                                                                            "\ndo "
                                                                                            "= "
                                                                                            "spawn "
                                                                                            "driver"
                                                                                            "\n"
                                                                                            "[when "
                                                                                            "asks]"
                                                                                            "\non "
                                                                                            "= "
                                                                                            "end\n%"
                                                                                            "s",
            (const char *)lines.data);
        arrest(scene, "aide.1");
        const WhenDef *asks = &scene->content->map.plot.whens[2];
        for (int n = 0; n < asks->condition_count; n++)
            if (!condition_holds(scene->match, &asks->conditions[n]))
                fail_msg("'%s' does not hold", HOLD[i + n]);
        scene_close(scene);
        writer_free(&lines);
    }
}

static void a_loop_with_no_wait_goes_round_once(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS "[when a]\non = start\non = when b\nrepeat = yes\n"
                                   "[when b]\non = when a\nrepeat = yes\ndo = open front\n"
                                   "[when c]\non = opened\nrepeat = yes\ndo = close front\n"
                                   "[when d]\non = closed\nrepeat = yes\ndo = open front\n");
    run_to(scene, 10);
    assert_int_equal(scene_count(scene, EVENT_WHEN), 4);
    scene_close(scene);
}

static void the_worst_plot_leaves_room_in_each_tick_for_its_rolls(void **state)
{
    (void)state;
    Writer text = {0};
    for (int i = 0; i < MAX_WHENS; i++) {
        page_print(&text, "[when w%d]\non = start\non = when\non = roll\nrepeat = yes\n", i);
        for (int step = 1; step < MAX_WHEN_STEPS; step++)
            page_print(&text, "do = say \"x\"\n");
        page_print(&text, "do = trigger boss\n");
    }
    write_u8(&text, '\0');
    Scene *scene = scene_open(HOUSE CLERK BOSS "hostages = clerk\n%s", (const char *)text.data);
    for (int tick = 1; tick <= 30; tick++) {
        scene_run(scene, 1);
        assert_true(scene->match->log.count < MAX_TICK_EVENTS / 2);
        assert_int_equal(scene_count(scene, EVENT_ROLL), tick);
    }
    scene_close(scene);
    writer_free(&text);
}

static void a_copy_of_a_match_plays_its_plot_on_alike(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS STATUE(
        "driver", "garage") "count = 1-3\n"
                            "[when wave]\non = start\non = when wave\nafter = 1s\nrepeat = yes\n"
                            "[when van]\non = when wave\nchance = 60\nrepeat = yes\n"
                            "do = spawn driver\ndo = set driver morale 2\ndo = send driver hall\n");
    run_to(scene, 2.5);
    Match *copy = memory_alloc(1, sizeof *copy);
    *copy = *scene->match;
    run_to(scene, 12);
    while (copy->world.tick < scene->world->tick)
        match_tick(copy, scene->work);
    assert_true(scene_count(scene, EVENT_ARRIVED) > 2);
    assert_int_equal(copy->world.people_end, scene->world->people_end);
    FOR_EACH_PERSON (who, scene->world)
        assert_true(point_equal(copy->world.people[who].at, scene->world->people[who].at));
    free(copy);
    scene_close(scene);
}

static void the_inspector_shows_what_is_pending_and_what_would_stop_it(void **state)
{
    (void)state;
    Scene *scene =
        open_house(BOSS "[when off]\non = cuffed boss\n[when far]\nafter = 90s\nif = left boss\n"
                        "[when soon]\nafter = 20s\n[when gone]\n");
    run_to(scene, 5);
    static Inspection shown;
    match_inspect(scene->match, scene->work, scene_id(scene, "boss"), &shown);
    assert_int_equal(shown.plot_count, 3);
    assert_string_equal(shown.plot[0].text, "soon: in 0:15");
    assert_string_equal(shown.plot[1].text, "far: in 1:25, but needs left boss");
    assert_string_equal(shown.plot[2].text, "off: on cuffed boss");
    scene_close(scene);
}

static void a_hint_can_name_an_object(void **state)
{
    (void)state;
    Scene *scene = open_house(
        BOSS
        "[object one]\nkind = key\nat = A\n[object two]\nkind = key\nat = K\n"
        "[hint a]\ntext = a\non = taken\nwho = two\n[hint b]\ntext = b\non = object_secured two\n");
    MUST(scene, AT(USE, 3, 3));
    assert_int_equal(scene_count(scene, EVENT_HINT), 0);
    MUST(scene, AT(USE, 3, 4));
    assert_int_equal(scene_count(scene, EVENT_HINT), 2);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_event_must_carry_every_name_and_word),
        cmocka_unit_test(a_name_with_a_count_matches_any_copy_and_it_fires_once_unless_it_repeats),
        cmocka_unit_test(a_room_is_entered_once_for_each_time_that_someone_comes_into_it),
        cmocka_unit_test(what_is_said_on_the_radio_between_ticks_starts_one_too),
        cmocka_unit_test(a_failed_if_does_not_use_it_up_and_is_tested_when_the_wait_ends),
        cmocka_unit_test(a_while_calls_off_the_wait_as_soon_as_it_fails),
        cmocka_unit_test(a_failed_chance_uses_it_up),
        cmocka_unit_test(one_that_repeats_with_no_event_comes_round_whether_or_not_it_fired),
        cmocka_unit_test(a_clock_stops_and_starts_with_its_while),
        cmocka_unit_test(a_door_that_was_cracked_is_opened_by_whoever_goes_through),
        cmocka_unit_test(each_fact_has_its_value),
        cmocka_unit_test(a_loop_with_no_wait_goes_round_once),
        cmocka_unit_test(the_worst_plot_leaves_room_in_each_tick_for_its_rolls),
        cmocka_unit_test(a_copy_of_a_match_plays_its_plot_on_alike),
        cmocka_unit_test(the_inspector_shows_what_is_pending_and_what_would_stop_it),
        cmocka_unit_test(a_hint_can_name_an_object),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
