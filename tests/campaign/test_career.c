/* What becomes of a career's officers, and what is kept of it on the disk. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "game/match/campaign/dossier.h"
#include "game/match/campaign/playthrough.h"
#include "game/match/campaign/roster.h"
#include "tests/campaign/watch.h"

enum { ANN, BO, CY };
enum { ONE, SIDE, TWO, THREE };

static Paths paths;
static Playthrough *all;
static Failure why;

/* As a program that has just started. */
static Playthrough *open_slot(int slot)
{
    paths = home_paths();
    playthrough_free_all(&all);
    Playthrough *career = playthrough_open(&all, &paths, heist_write(WATCH_CAREER), slot, &why);
    assert_non_null(career);
    return career;
}

static Playthrough *begin(bool one_try)
{
    assert_int_equal(move_to_new_home(NULL), 0);
    Playthrough *career = open_slot(1);
    assert_true(playthrough_begin(career, one_try, &why));
    return career;
}

typedef struct {
    bool lost, fled, bo_stays;
    Fate ann, bo;
    int arrests, innocents;
} Day;

static bool answer(Playthrough *career, const char *chapter, Day day)
{
    static Debrief debrief;
    debrief.result = day.lost ? RESULT_LOSS : RESULT_WIN;
    debrief.innocents_killed = day.innocents;
    debrief.remembered_count = day.fled;
    text_copy(debrief.remembered[0].name, FLAG_SIZE, "fled");
    debrief.officer_count = day.bo_stays ? 2 : 3;
    debrief.officers[0] = (OfficerLine){.name = "Bo", .player = true, .fate = FATE_KILLED};
    debrief.officers[1] = (OfficerLine){
        .name = "Ann", .from_roster = true, .fate = day.ann, .deeds.arrests = day.arrests};
    debrief.officers[2] = (OfficerLine){.name = "Bo", .from_roster = true, .fate = day.bo};
    return playthrough_file(career, chapter, &debrief, &why);
}

static const Roster *roster_for(const Playthrough *career, int chapter)
{
    static Roster roster;
    roster_make(&roster, career->campaign, &career->progress, &career->campaign->chapters[chapter]);
    return &roster;
}

static RosterOfficer officer_on(const Playthrough *career, int chapter, int who)
{
    return roster_for(career, chapter)->officers[who];
}

static const char *line_of(const Playthrough *career, int place)
{
    static Lineup lineup;
    lineup_make(&lineup, career->campaign, &career->progress, NULL);
    return lineup.officers[place].line;
}

static ChapterStanding standing(const Playthrough *career, int chapter)
{
    return progress_standing(&career->progress, career->campaign, chapter);
}

static const char *problems_of(const char *campaign)
{
    static char text[2000];
    Diagnostics problems = {0};
    paths = home_paths();
    campaign_free(campaign_load(
        &(CampaignRequest){.paths = &paths, .path = heist_write(campaign), .check = true},
        &problems));
    text[0] = '\0';
    for (int i = 0; i < problems.count; i++)
        text_append_item(text, sizeof text, problems.problems[i].message);
    diagnostics_free(&problems);
    return text;
}

static void calls_wins_and_arrests_bring_rank_and_rank_brings_skill(void **state)
{
    (void)state;
    Playthrough *career = begin(false);
    assert_true(answer(career, "one", (Day){.arrests = 5}));
    RosterOfficer ann = officer_on(career, TWO, ANN), bo = officer_on(career, TWO, BO);
    assert_int_equal(roster_rank(&ann), 1);
    assert_int_equal(roster_rank(&bo), 0);
    assert_int_equal(roster_points_to_rank(&bo), 5);
    assert_int_equal(roster_aptitude(roster_for(career, TWO), &ann).aim, 15);
}

static void a_player_who_has_an_officers_name_is_not_taken_for_him(void **state)
{
    (void)state;
    Playthrough *career = begin(false);
    assert_true(answer(career, "one", (Day){.bo_stays = true}));
    assert_int_equal(officer_on(career, TWO, BO).post, POST_SERVING);
    assert_int_equal(officer_on(career, TWO, BO).calls, 0);
}

static void a_wound_keeps_an_officer_off_until_he_has_sat_out_a_call(void **state)
{
    (void)state;
    Playthrough *career = begin(false);
    assert_true(answer(career, "one", (Day){.bo = FATE_HURT}));
    assert_false(officer_on(career, TWO, BO).goes);
    assert_true(answer(career, "two", (Day){.bo_stays = true}));
    assert_true(officer_on(career, THREE, BO).goes);
}

static void a_bad_day_brings_stress_which_spoils_aim_and_at_last_unfits(void **state)
{
    (void)state;
    Playthrough *career = begin(false);
    assert_true(answer(career, "one", (Day){.lost = true, .innocents = 2}));
    RosterOfficer bo = officer_on(career, TWO, BO);
    assert_int_equal(bo.stress, 18 + 15 + 2 * 20 - 15);
    assert_int_equal(officer_on(career, TWO, ANN).stress, 37 - 15);
    assert_int_equal(roster_aptitude(roster_for(career, TWO), &bo).aim, -14);
    assert_true(bo.goes);
    assert_true(answer(career, "two", (Day){.lost = true, .innocents = 1}));
    assert_false(officer_on(career, THREE, BO).goes);
}

static void an_hour_of_surveillance_costs_an_hour_of_sleep_and_there_are_three(void **state)
{
    (void)state;
    Playthrough *career = begin(false);
    const Chapter *two = &career->campaign->chapters[TWO];
    Lineup lineup;
    assert_true(answer(career, "one", (Day){.fled = true}));
    for (int hours = 0; hours <= 4; hours++) {
        assert_int_equal(officer_on(career, TWO, BO).stress, 3 + 5 * min_int(hours, 3));
        lineup_make(&lineup, career->campaign, &career->progress, two);
        assert_int_equal(lineup.intelligence, min_int(hours, 3));
        assert_true(playthrough_watch(career, two, &why));
    }
    assert_int_equal(officer_on(career, SIDE, BO).stress, 3);
}

static void one_who_is_killed_or_left_down_is_lost_and_the_next_steps_up(void **state)
{
    (void)state;
    Playthrough *career = begin(false);
    assert_true(answer(career, "one", (Day){.bo = FATE_DOWNED}));
    assert_int_equal(officer_on(career, TWO, BO).calls_off, 3);
    assert_int_equal(officer_on(career, TWO, CY).post, POST_RESERVE);
    assert_true(answer(career, "one", (Day){.bo = FATE_KILLED}));
    assert_int_equal(officer_on(career, TWO, BO).post, POST_KILLED);
    assert_true(officer_on(career, TWO, CY).goes);
    assert_string_equal(line_of(career, 0), "I miss Bo badly.");
    assert_true(answer(career, "two", (Day){.lost = true, .ann = FATE_DOWNED, .bo_stays = true}));
    assert_int_equal(officer_on(career, THREE, ANN).post, POST_INVALIDED);
    assert_int_equal(roster_going(roster_for(career, THREE)).count, 1);
}

static void a_retry_undoes_the_latest_call_but_a_loss_never_replaces_a_win(void **state)
{
    (void)state;
    Playthrough *career = begin(false);
    assert_true(answer(career, "one", (Day){.lost = true, .bo = FATE_KILLED}));
    assert_int_equal(standing(career, ONE), CHAPTER_LOST);
    assert_true(officer_on(career, ONE, BO).goes);
    assert_true(answer(career, "one", (Day){0}));
    assert_true(answer(career, "one", (Day){.lost = true, .bo = FATE_KILLED}));
    assert_int_equal(standing(career, ONE), CHAPTER_WON);
    assert_int_equal(officer_on(career, TWO, BO).post, POST_SERVING);
}

static void with_no_retries_a_loss_stands_and_the_story_goes_on(void **state)
{
    (void)state;
    assert_true(answer(begin(true), "one", (Day){.lost = true}));
    Playthrough *career = open_slot(1);
    assert_true(answer(career, "one", (Day){0}));
    assert_int_equal(standing(career, ONE), CHAPTER_LOST);
    assert_true(answer(career, "two", (Day){0}));
    assert_true(answer(career, "three", (Day){.lost = true}));
    assert_true(progress_is_over(&career->progress, career->campaign));
    assert_string_equal(progress_ending(&career->progress, career->campaign).texts[0],
                        "It fizzled out.");
}

static void a_staked_call_is_lost_on_the_disk_until_its_own_game_files_the_result(void **state)
{
    (void)state;
    Playthrough *career = begin(true);
    assert_true(playthrough_stake(career, "one", &why));
    assert_true(answer(career, "one", (Day){.arrests = 1}));
    assert_true(playthrough_stake(career, "two", &why));

    career = open_slot(1);
    assert_true(answer(career, "two", (Day){.arrests = 1}));
    assert_int_equal(progress_standing(&career->progress, career->campaign, ONE), CHAPTER_WON);
    assert_int_equal(progress_standing(&career->progress, career->campaign, TWO), CHAPTER_LOST);
    assert_int_equal(officer_on(career, THREE, ANN).calls, 2);
}

static void a_side_call_goes_cold_once_the_next_is_played(void **state)
{
    (void)state;
    Playthrough *career = begin(false);
    assert_true(answer(career, "one", (Day){.fled = true}));
    assert_int_equal(standing(career, SIDE), CHAPTER_OPEN);
    assert_true(answer(career, "two", (Day){0}));
    assert_int_equal(standing(career, SIDE), CHAPTER_CLOSED);
}

static void a_passage_is_told_by_the_latest_call_its_result_and_the_flags(void **state)
{
    (void)state;
    Playthrough *career = begin(false);
    const Passage *ran = &career->campaign->passages[0], *shame = ran + 1;
    assert_false(progress_tells(&career->progress, career->campaign, shame));
    assert_true(answer(career, "one", (Day){.lost = true, .fled = true}));
    assert_false(progress_tells(&career->progress, career->campaign, ran));
    assert_true(progress_tells(&career->progress, career->campaign, shame));
    assert_true(answer(career, "one", (Day){0}));
    assert_false(progress_tells(&career->progress, career->campaign, ran));
    assert_true(answer(career, "one", (Day){.fled = true}));
    assert_true(progress_tells(&career->progress, career->campaign, ran));
    assert_true(answer(career, "two", (Day){0}));
    assert_false(progress_tells(&career->progress, career->campaign, ran));
}

static void an_officer_says_what_is_most_on_his_mind(void **state)
{
    (void)state;
    Playthrough *career = begin(false);
    assert_string_equal(line_of(career, ANN), "Morning.");
    assert_true(answer(career, "one", (Day){.lost = true}));
    assert_string_equal(line_of(career, ANN), "Evening.");
    assert_string_equal(line_of(career, BO), "Never again.");
    assert_true(answer(career, "two", (Day){.ann = FATE_HURT}));
    assert_string_equal(line_of(career, ANN), "Ouch.");
    assert_string_equal(line_of(career, BO), "That was the same raid.");
}

static void a_find_helps_everyone_from_then_on_and_changes_no_earlier_call(void **state)
{
    (void)state;
    Playthrough *career = begin(false);
    assert_true(answer(career, "one", (Day){.lost = true}));
    assert_true(playthrough_note_find(career, &career->campaign->traits[1], &why));
    RosterOfficer bo = officer_on(career, TWO, BO);
    assert_int_equal(bo.stress, 33 - 15);
    assert_int_equal(roster_aptitude(roster_for(career, TWO), &bo).armour, 5);
    assert_true(answer(career, "two", (Day){.lost = true}));
    assert_int_equal(officer_on(career, THREE, BO).stress, 18 + 17 - 15);
}

static void each_slot_is_a_career_of_its_own(void **state)
{
    (void)state;
    assert_true(answer(begin(true), "one", (Day){0}));
    Playthrough *second = open_slot(2);
    assert_false(second->begun);
    assert_int_equal(playthrough_latest_slot(&paths, second->campaign->id), 1);
    assert_true(playthrough_begin(second, false, &why));
    assert_int_equal(open_slot(2)->progress.count, 0);
    assert_true(playthrough_begin(open_slot(1), false, &why));
    assert_true(open_slot(1)->progress.one_try);
    assert_int_equal(open_slot(1)->progress.count, 1);
}

static void a_full_disk_loses_neither_the_old_save_nor_the_new_call(void **state)
{
    (void)state;
    Playthrough *career = begin(false), *others = NULL;
    struct rlimit was;
    char path[PATH_SIZE];
    text_copy(path, sizeof path, career->campaign->path);
    assert_true(answer(career, "one", (Day){0}));
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &was), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, was.rlim_max}), 0);
    bool saved = answer(career, "two", (Day){0});
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &was), 0);
    assert_false(saved);
    assert_int_equal(playthrough_open(&others, &paths, path, 1, &why)->progress.count, 1);

    assert_true(playthrough_save_all(all, &why));
    assert_int_equal(playthrough_open(&others, &paths, path, 1, &why)->progress.count, 2);
    playthrough_free_all(&others);
}

static void starting_a_blank_career_again_keeps_the_earlier_backup(void **state)
{
    (void)state;
    Playthrough *career = begin(false);
    char name[PATH_SIZE];
    Writer backup = {0};
    text_format(name, sizeof name, "campaigns/%s.1.previous", career->campaign->id);
    assert_true(answer(career, "one", (Day){0}));
    assert_true(playthrough_start_again(career, &why) && playthrough_begin(career, true, &why));
    assert_true(playthrough_start_again(career, &why));
    assert_true(file_read(home_data_path(name), 4096, &backup, &why));
    assert_contains(page_text(&backup), "[won one]");
    assert_false(open_slot(1)->begun);
    writer_free(&backup);
}

static void a_save_of_format_2_opens_whole_and_is_written_back_the_same(void **state)
{
    (void)state;
    Writer file = {0}, again = {0};
    Diagnostics problems = {0};
    Playthrough *career = begin(false);
    progress_free(&career->progress);
    assert_true(file_read("tests/campaign/fixtures/format-2.progress", 4096, &file, &why));
    assert_true(progress_parse(&career->progress, "fixture", page_text(&file), &problems));
    assert_true(career->progress.one_try);
    assert_int_equal(standing(career, TWO), CHAPTER_LOST);
    assert_int_equal(officer_on(career, THREE, BO).post, POST_KILLED);
    assert_int_equal(officer_on(career, THREE, ANN).arrests, 2);
    progress_write(&again, &career->progress);
    assert_string_equal(page_text(&again), (const char *)file.data);
    writer_free(&file);
    writer_free(&again);
}

static void the_report_gives_away_no_disguise_and_nobody_who_is_yet_to_come(void **state)
{
    (void)state;
    Content *content = authoring_load(
        TWO_ROOMS "[suspect mole]\nat = A\ntitle = Valuer\nappears_as = civilian\n"
                  "[suspect boss]\nat = S\narmour = vest\n[suspect late]\nat = B\n[hostage "
                  "clerk]\nat = H\n[when van]\nafter = 9s\ndo = spawn late\n");
    Writer second = {0}, third = {0};
    dossier_write(&second, content, INTELLIGENCE_BYSTANDERS);
    dossier_write(&third, content, INTELLIGENCE_SUSPECTS);
    assert_string_equal(page_text(&second), "Clerk, held hostage.\nValuer, a bystander.\n");
    assert_contains(page_text(&third), "vest. Stands his ground");
    assert_null(strstr((const char *)third.data, "Late"));
    assert_null(strstr((const char *)third.data, "Valuer"));
    writer_free(&second);
    writer_free(&third);
    content_free(content);
}

static void mistakes_in_a_career_are_named(void **state)
{
    (void)state;
    assert_string_equal(problems_of(WATCH_CAREER), "");
    assert_contains(problems_of(WATCH_CAREER "[officer di]\ntraits = stedy\n"),
                    "did you mean 'steady'");
    assert_contains(problems_of(WATCH_CAREER "[officer di]\ntitle = Ann\n"),
                    "two officers are called 'Ann'");
    assert_contains(problems_of(WATCH_CAREER "[trait idle]\naim = 1\n"),
                    "no officer has this trait");
    assert_contains(problems_of(WATCH_CAREER "[trait tea]\nfixture = urn\n"),
                    "the station has no fixture 'urn'");
    assert_contains(
        problems_of(WATCH_CAREER "[passage p]\nafter = one\nby = ann\ntext = A\ntext = B\n"),
        "one 'text'");
    assert_contains(
        problems_of(WATCH_CAREER "[passage p]\nafter = one\nif = remembered fld\ntext = A\n"),
        "never told");
    assert_contains(
        problems_of(HEIST_CAMPAIGN "[passage p]\nafter = raid\nresult = lost\ntext = A\n"),
        "never told");
    assert_contains(problems_of("[campaign]\ntakes = 2\n[chapter one]\nmap = raid\n"),
                    "does nothing with no [officer");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(calls_wins_and_arrests_bring_rank_and_rank_brings_skill),
        cmocka_unit_test(a_player_who_has_an_officers_name_is_not_taken_for_him),
        cmocka_unit_test(a_wound_keeps_an_officer_off_until_he_has_sat_out_a_call),
        cmocka_unit_test(a_bad_day_brings_stress_which_spoils_aim_and_at_last_unfits),
        cmocka_unit_test(an_hour_of_surveillance_costs_an_hour_of_sleep_and_there_are_three),
        cmocka_unit_test(one_who_is_killed_or_left_down_is_lost_and_the_next_steps_up),
        cmocka_unit_test(a_retry_undoes_the_latest_call_but_a_loss_never_replaces_a_win),
        cmocka_unit_test(with_no_retries_a_loss_stands_and_the_story_goes_on),
        cmocka_unit_test(a_staked_call_is_lost_on_the_disk_until_its_own_game_files_the_result),
        cmocka_unit_test(a_side_call_goes_cold_once_the_next_is_played),
        cmocka_unit_test(a_passage_is_told_by_the_latest_call_its_result_and_the_flags),
        cmocka_unit_test(an_officer_says_what_is_most_on_his_mind),
        cmocka_unit_test(a_find_helps_everyone_from_then_on_and_changes_no_earlier_call),
        cmocka_unit_test(each_slot_is_a_career_of_its_own),
        cmocka_unit_test(a_full_disk_loses_neither_the_old_save_nor_the_new_call),
        cmocka_unit_test(starting_a_blank_career_again_keeps_the_earlier_backup),
        cmocka_unit_test(a_save_of_format_2_opens_whole_and_is_written_back_the_same),
        cmocka_unit_test(the_report_gives_away_no_disguise_and_nobody_who_is_yet_to_come),
        cmocka_unit_test(mistakes_in_a_career_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
