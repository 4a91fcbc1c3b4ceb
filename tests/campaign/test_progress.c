/* Which chapters are open, and what is kept on the disk. */
#include <stdlib.h>
#include <string.h>

#include "game/content/ini/decode.h"
#include "game/match/campaign/playthrough.h"
#include "tests/campaign/heist.h"

#define INSTALLED ".local/share/breach/maps/heist/campaign.ini"
#define PROGRESS ".local/share/breach/campaigns/heist.progress"
#define BANK(name) "[chapter " name "]\nmap = bank\n"
#define BRANCHES                                 \
    BANK("raid")                                 \
    BANK("chase")                                \
    "after = raid\nif = remembered fled\n" BANK( \
        "trial") "after = raid\nif = not remembered fled\n" BANK("last") "after = chase, trial\n"

static Paths paths;
static Playthrough *all;
static Failure why;

/* As a program that has just started. */
static Playthrough *start_with(const char *campaign)
{
    paths = home_paths();
    playthrough_free_all(&all);
    return playthrough_open(&all, &paths, authoring_write(INSTALLED, campaign), NO_SLOT, &why);
}

static bool finish(Playthrough *playthrough, const char *chapter, Result result, bool practice,
                   const char *flag)
{
    static Debrief debrief;
    debrief.result = result;
    debrief.practice = practice;
    debrief.remembered_count = flag[0] != '\0';
    text_copy(debrief.remembered[0].name, FLAG_SIZE, flag);
    return playthrough_file(playthrough, chapter, &debrief, &why);
}

static void win(Playthrough *playthrough, const char *chapter, const char *flag)
{
    assert_true(finish(playthrough, chapter, RESULT_WIN, false, flag));
}

static const char *open_chapters(const Playthrough *playthrough)
{
    static char names[200];
    names[0] = '\0';
    assert_non_null(playthrough);
    for (int i = 0; i < playthrough->campaign->chapter_count; i++)
        if (progress_standing(&playthrough->progress, playthrough->campaign, i) == CHAPTER_OPEN)
            text_append_item(names, sizeof names, playthrough->campaign->chapters[i].name);
    return names;
}

static const char *text_of(const char *path)
{
    static char text[1000];
    Arena arena = {0};
    const char *decoded = decode_file(path, &arena, &(Failure){0});
    snprintf(text, sizeof text, "%s", decoded ? decoded : "");
    arena_free(&arena);
    return text;
}

static const char *saved(void)
{
    return text_of(home_data_path("campaigns/heist.progress"));
}

static void a_flag_chooses_the_branch_and_a_list_joins_them_again(void **state)
{
    (void)state;
    Playthrough *playthrough = start_with(BRANCHES);
    assert_string_equal(open_chapters(playthrough), "raid");
    win(playthrough, "raid", "fled");
    assert_string_equal(open_chapters(playthrough), "chase");
    win(playthrough, "chase", "");
    playthrough = start_with(BRANCHES);
    assert_string_equal(open_chapters(playthrough), "last");
    assert_false(progress_is_over(&playthrough->progress, playthrough->campaign));
    win(playthrough, "last", "");
    assert_true(progress_is_over(&playthrough->progress, playthrough->campaign));
}

static void each_after_line_must_be_met(void **state)
{
    (void)state;
    Playthrough *playthrough = start_with(BANK("a") BANK("b") BANK("c") "after = a\nafter = b\n");
    win(playthrough, "b", "");
    assert_string_equal(open_chapters(playthrough), "a");
    win(playthrough, "a", "");
    assert_string_equal(open_chapters(playthrough), "c");
}

static void a_loss_a_practice_run_or_a_closed_chapter_changes_nothing(void **state)
{
    (void)state;
    Playthrough *playthrough = start_with(BRANCHES);
    assert_true(finish(playthrough, "raid", RESULT_LOSS, false, "fled"));
    assert_true(finish(playthrough, "raid", RESULT_WIN, true, "fled"));
    win(playthrough, "last", "fled");
    assert_string_equal(open_chapters(playthrough), "raid");
    assert_string_equal(saved(), "");
}

static void only_the_latest_win_can_be_replaced(void **state)
{
    (void)state;
    Playthrough *playthrough = start_with(BRANCHES);
    win(playthrough, "raid", "fled");
    win(playthrough, "raid", "");
    assert_string_equal(open_chapters(playthrough), "trial");
    win(playthrough, "trial", "");
    win(playthrough, "raid", "fled");
    assert_string_equal(open_chapters(playthrough), "last");
    assert_null(strstr(saved(), "fled"));
}

static void a_chapter_that_is_played_again_starts_as_it_first_did(void **state)
{
    (void)state;
    const PlotDef plot = {.flags = (const char *[]){"other", "fled"}, .flag_count = 2};
    Playthrough *playthrough = start_with(BRANCHES);
    const Chapter *chapters = playthrough->campaign->chapters;
    win(playthrough, "raid", "fled");
    assert_int_equal(progress_flags_for(&playthrough->progress, &chapters[0], &plot), 0);
    assert_int_equal(progress_flags_for(&playthrough->progress, &chapters[1], &plot), 2);
}

static void a_file_of_format_1_opens_and_keeps_what_the_campaign_has_dropped(void **state)
{
    (void)state;
    authoring_write(PROGRESS, text_of("tests/campaign/fixtures/format-1.progress"));
    Playthrough *playthrough = start_with(BANK("added") "after = last\n" BRANCHES);
    assert_string_equal(open_chapters(playthrough), "chase");
    win(playthrough, "chase", "");
    assert_contains(saved(), "remembered = old_flag\n\n[won cut_since]\n\n[won chase]\n");
}

static void a_newer_or_damaged_file_is_refused_in_words_and_never_written_over(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"[progress]\nformat = 3\n[roster]\n", "needs a newer Breach"},
        {"[progress]\nformat = 1\n[won raid]\nremem", "heist.progress:4:1: error"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        remove(home_data_path("campaigns/heist.progress"));
        Playthrough *running = start_with(BRANCHES);
        authoring_write(PROGRESS, CASES[i][0]);
        assert_false(finish(running, "raid", RESULT_WIN, false, ""));
        assert_null(start_with(BRANCHES));
        assert_contains(why.text, CASES[i][1]);
        assert_string_equal(saved(), CASES[i][0]);
    }
}

static void with_nowhere_to_save_the_story_still_goes_on(void **state)
{
    (void)state;
    authoring_write(".local/share/breach/campaigns", "A file is in the folder's way.");
    Playthrough *playthrough = start_with(BRANCHES);
    assert_non_null(playthrough);
    assert_false(finish(playthrough, "raid", RESULT_WIN, false, "fled"));
    playthrough = playthrough_open(&all, &paths, playthrough->campaign->path, NO_SLOT, &why);
    assert_string_equal(open_chapters(playthrough), "chase");
}

static void a_win_from_another_game_at_the_same_time_is_kept(void **state)
{
    (void)state;
    Playthrough *playthrough = start_with(BANK("a") BANK("b"));
    authoring_write(PROGRESS, "[progress]\nformat = 1\n[won a]\n");
    win(playthrough, "b", "");
    assert_contains(saved(), "[won a]\n\n[won b]");
}

static void starting_again_keeps_the_old_file_aside(void **state)
{
    (void)state;
    Playthrough *playthrough = start_with(BRANCHES);
    win(playthrough, "raid", "fled");
    assert_true(playthrough_start_again(playthrough, &why));
    assert_string_equal(open_chapters(start_with(BRANCHES)), "raid");
    assert_contains(text_of(home_data_path("campaigns/heist.previous")), "fled");
}

static void two_folders_of_one_name_do_not_share_their_progress(void **state)
{
    (void)state;
    win(start_with(BRANCHES), "raid", "");
    const char *other = authoring_write("elsewhere/heist/campaign.ini", BRANCHES);
    assert_string_equal(open_chapters(playthrough_open(&all, &paths, other, NO_SLOT, &why)),
                        "raid");
}

/* Saved progress is found by it. */
static void the_id_of_a_place_never_changes(void **state)
{
    (void)state;
    paths = home_paths();
    CatalogueEntry entry = catalogue_campaign_at(&paths, "/no/such/heist/campaign.ini");
    assert_string_equal(entry.id, "heist-9d0f080b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_flag_chooses_the_branch_and_a_list_joins_them_again,
                               move_to_new_home),
        cmocka_unit_test_setup(each_after_line_must_be_met, move_to_new_home),
        cmocka_unit_test_setup(a_loss_a_practice_run_or_a_closed_chapter_changes_nothing,
                               move_to_new_home),
        cmocka_unit_test_setup(only_the_latest_win_can_be_replaced, move_to_new_home),
        cmocka_unit_test_setup(a_chapter_that_is_played_again_starts_as_it_first_did,
                               move_to_new_home),
        cmocka_unit_test_setup(a_file_of_format_1_opens_and_keeps_what_the_campaign_has_dropped,
                               move_to_new_home),
        cmocka_unit_test_setup(a_newer_or_damaged_file_is_refused_in_words_and_never_written_over,
                               move_to_new_home),
        cmocka_unit_test_setup(with_nowhere_to_save_the_story_still_goes_on, move_to_new_home),
        cmocka_unit_test_setup(a_win_from_another_game_at_the_same_time_is_kept, move_to_new_home),
        cmocka_unit_test_setup(starting_again_keeps_the_old_file_aside, move_to_new_home),
        cmocka_unit_test_setup(two_folders_of_one_name_do_not_share_their_progress,
                               move_to_new_home),
        cmocka_unit_test_setup(the_id_of_a_place_never_changes, move_to_new_home),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    playthrough_free_all(&all);
    return failed;
}
