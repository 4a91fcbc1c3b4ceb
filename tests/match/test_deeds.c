/* Each officer's line, and what a training record takes of a mission that was shared. */
#include <string.h>

#include "game/match/debrief/ownership.h"
#include "game/match/recording/officers.h"
#include "game/match/training_record.h"
#include "tests/support/props.h"

enum { ASH = YOU, BEA };

/* A shout gives the guard behind the door a roll. The man in the yard gives up to it. */
#define YARD                                                                                 \
    "[layout]\n"                                                                             \
    "############\n"                                                                         \
    "#@@M.+..S.H#\n"                                                                         \
    "############\n" STATUES STATUE(                                                         \
        "meek",                                                                              \
        "M") "facing = east\nmorale = 0\n"                                                   \
             "[hostage clerk]\nat = H\narchetype = still_hostage\n[suspect guard]\nat = S\n" \
             "archetype = statue\nfacing = east\nhostages = clerk\nhostage_shoot_chance = 40\n"

typedef struct {
    Scene *scene;
    Mission *mission;
} Outing;

static void run(Outing outing, Ticks ticks)
{
    while (ticks-- > 0)
        mission_tick(outing.mission);
}

static void act(Outing outing, PersonId who, Command command)
{
    mission_submit(outing.mission, who, &command, 0);
    run(outing, SECONDS(2));
}

/* Bea shouts, and cuffs the man who gives up. */
static Outing play_until_beas_arrest(void)
{
    Scene *scene = scene_open(YARD);
    match_setup_add_player(&scene->setup, "Bea", TEAM_RED, NULL);
    Outing outing = {scene, mission_start(scene->content, &scene->setup, scene->work)};
    act(outing, BEA, JUST(SHOUT));
    act(outing, BEA, ON(CUFF, scene_id(scene, "meek")));
    return outing;
}

static void close_outing(Outing outing)
{
    mission_free(outing.mission);
    scene_close(outing.scene);
}

/* Of a player who had that officer from one tick to the end. */
static const TrainingRecord *record_of(Outing outing, PersonId officer, Ticks from)
{
    static TrainingRecord record;
    static Debrief own;
    Ownership ownership = {0};
    mission_abandon(outing.mission);
    own = *mission_debrief(outing.mission);
    ownership_note(&ownership, officer, from);
    ownership_note(&ownership, officer, own.time);
    ownership_narrow(&ownership, &own);
    memset(&record, 0, sizeof record);
    training_add_mission(&record, &own, 1);
    return &record;
}

static void assert_blank(const TrainingRecord *record)
{
    assert_int_equal(record->missions, 1);
    assert_int_equal(record->arrests + record->runs[0].mistake_count, 0);
    assert_int_equal(training_weakest_skill(record), SKILL_COUNT);
}

static void each_officer_has_his_own_line(void **state)
{
    (void)state;
    Outing outing = play_until_beas_arrest();
    act(outing, BEA, WITH(STEP, DIR_WEST));
    act(outing, ASH, ON(FIRE, scene_id(outing.scene, "meek")));
    mission_abandon(outing.mission);
    const Debrief *debrief = mission_debrief(outing.mission);
    assert_int_equal(debrief->officer_count, 2);
    assert_string_equal(debrief->officers[1].name, "Bea");
    assert_true(debrief->officers[1].player);
    Deeds ash = debrief->officers[0].deeds, bea = mission_deeds(outing.mission, BEA);
    assert_true(ash.arrests == 0 && ash.shots == 1 && ash.hits == 1 && ash.penalties == 1);
    assert_true(bea.arrests == 1 && bea.shots == 0 && bea.rolls_caused >= 1 && bea.penalties == 0);
    assert_int_equal(ash.rolls_caused + bea.rolls_caused, debrief->rolls);
    close_outing(outing);
}

static void one_players_record_is_not_blamed_for_anothers_shout(void **state)
{
    (void)state;
    Outing outing = play_until_beas_arrest();
    assert_blank(record_of(outing, ASH, 0));
    const TrainingRecord *beas = record_of(outing, BEA, 0);
    assert_int_equal(beas->arrests, 1);
    assert_int_equal(beas->runs[0].mistakes[0].habit, HABIT_SHOUTING);
    assert_int_equal(training_fault(beas, HABITS[HABIT_SHOUTING].skill), 40);
    assert_memory_equal(mission_debrief(outing.mission)->advice[0].text, "Bea: ", 5);
    close_outing(outing);
}

static void he_owns_nothing_from_before_he_took_the_officer_over(void **state)
{
    (void)state;
    Outing outing = play_until_beas_arrest();
    mission_set_control(outing.mission, BEA, CONTROL_BOT);
    mission_set_control(outing.mission, BEA, CONTROL_PLAYER);
    run(outing, SECONDS(1));
    assert_blank(record_of(outing, BEA, SECONDS(4)));

    Ownership late = {0};
    ownership_note(&late, BEA, SECONDS(4));
    assert_false(ownership_covers(&late, mission_debrief(outing.mission), BEA, 0));
    assert_true(ownership_covers(&late, mission_debrief(outing.mission), BEA, SECONDS(4)));
    close_outing(outing);
}

static void the_only_player_answers_for_his_bots_and_versus_sets_no_best(void **state)
{
    (void)state;
    Scene *scene = scene_open(YARD);
    scene->setup.versus = true;
    match_setup_add_bots(&scene->setup, scene->content, 1);
    Outing outing = {scene, mission_start(scene->content, &scene->setup, scene->work)};
    act(outing, ASH, JUST(SHOUT));
    run(outing, SECONDS(10));
    const TrainingRecord *record = record_of(outing, ASH, 0);
    assert_int_equal(mission_deeds(outing.mission, ASH).arrests, 0);
    assert_int_equal(record->arrests, 1);
    assert_int_equal(record->best_count, 0);
    close_outing(outing);
}

static void recordings_from_before_the_lines_give_what_they_can(void **state)
{
    (void)state;
    static const char *const FILES[] = {"tests/release/1.0.0/tactic.breach",
                                        "tests/match/fixtures/format-1.rec"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Failure why;
        OfficerLine lines[MAX_OFFICERS];
        Replay *replay = replay_open_file(FILES[i], &why);
        int arrests = 0, count = replay_list_officers(replay, lines);
        for (int officer = 0; officer < count; officer++)
            arrests += lines[officer].deeds.arrests;
        assert_true(count > 0 && lines[0].name[0]);
        assert_int_equal(arrests, replay_debrief(replay)->arrests);
        replay_free(replay);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_officer_has_his_own_line),
        cmocka_unit_test(one_players_record_is_not_blamed_for_anothers_shout),
        cmocka_unit_test(he_owns_nothing_from_before_he_took_the_officer_over),
        cmocka_unit_test(the_only_player_answers_for_his_bots_and_versus_sets_no_best),
        cmocka_unit_test(recordings_from_before_the_lines_give_what_they_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
