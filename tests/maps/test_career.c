/* Bots play the shipped career from end to end, by each of its branches. Before every call the
 * career is read from its file, as by a program that has just started. */
#include <stdlib.h>
#include <string.h>

#include "game/match/campaign/playthrough.h"
#include "game/match/campaign/roster.h"
#include "tests/support/authoring.h"
#include "tests/support/homes.h"

enum { MOST_TRIES = 80, GIVE_UP_AFTER = SECONDS(20 * 60) };

/* A chapter is tried until it is won with each of these as it should be. Where only a loss leaves
 * a flag so, it is tried for the flag alone. */
typedef struct {
    const char *chapter, *flag;
    bool remembered, by_losing;
} Fork;

typedef struct {
    const Fork *forks;
    int fork_count;
    bool one_try;
} Course;

static Debrief *play(const Content *content, const Lineup *lineup, uint64_t seed)
{
    static Workspace work;
    static Debrief debrief;
    MatchSetup setup = match_setup(content, seed);
    setup.tactic = TACTIC_ADAPTIVE;
    setup.give_up_at = GIVE_UP_AFTER;
    lineup_deploy(lineup, &setup, content);
    /* In the player's place. */
    match_setup_add_bots(&setup, content, 1);
    Match *match = memory_alloc(1, sizeof *match);
    Event *events = NULL;
    int count = 0, capacity = 0;
    for (match_start(match, content, &setup, &work);; match_tick(match, &work)) {
        events = memory_grow(events, &capacity, count + match->log.count + 1, sizeof *events);
        memcpy(events + count, match->log.events, (size_t)match->log.count * sizeof *events);
        count += match->log.count;
        if (match_is_over(match))
            break;
    }
    debrief_make(&debrief, match, events, count, false);
    free(events);
    free(match);
    return &debrief;
}

static bool keeps_to(const Course *course, const Chapter *chapter, const Debrief *debrief)
{
    for (int i = 0; i < course->fork_count; i++) {
        const Fork *fork = &course->forks[i];
        bool remembered = false;
        for (int k = 0; k < debrief->remembered_count; k++)
            remembered |= strcmp(debrief->remembered[k].name, fork->flag) == 0;
        if (strcmp(fork->chapter, chapter->name) == 0 &&
            (remembered != fork->remembered || fork->by_losing))
            return remembered == fork->remembered;
    }
    return course->one_try || debrief->result == RESULT_WIN;
}

static Content *load_chapter(const Playthrough *career, const Chapter *chapter)
{
    Failure why;
    Diagnostics problems = {0};
    Content *plain = content_load_plain(career->paths, chapter->map_path, &why);
    assert_non_null(plain);
    FlagNames flags = flag_names_of(
        &plain->map.plot, progress_flags_for(&career->progress, chapter, &plain->map.plot));
    content_free(plain);
    Content *content = chapter_map_load(
        (ContentRequest){.paths = career->paths, .map = chapter->map_path}, &flags, &problems);
    assert_non_null(content);
    diagnostics_free(&problems);
    return content;
}

static void answer_call(Playthrough *career, const Chapter *chapter, const Course *course)
{
    Failure why;
    Lineup lineup;
    Content *content = load_chapter(career, chapter);
    const Debrief *debrief = NULL;
    lineup_make(&lineup, career->campaign, &career->progress, chapter);
    for (int seed = 1; !debrief || !keeps_to(course, chapter, debrief); seed++) {
        if (seed > MOST_TRIES)
            fail_msg("%s never came out as it should", chapter->name);
        debrief = play(content, &lineup, (uint64_t)seed);
    }
    assert_true(playthrough_file(career, chapter->name, debrief, &why));
    assert_int_equal(career->progress.results[career->progress.count - 1].service_count,
                     lineup_going(&lineup));
    content_free(content);
}

/* The first that is open, which is the side call if there is one; or NULL. */
static const Chapter *next_call(const Playthrough *career)
{
    for (int i = 0; i < career->campaign->chapter_count; i++)
        if (progress_standing(&career->progress, career->campaign, i) == CHAPTER_OPEN)
            return &career->campaign->chapters[i];
    return NULL;
}

/* Returns the side calls that were played, and checks that the rest all were. */
static const char *play_career(Course course)
{
    static char side_calls[300];
    char path[PATH_SIZE];
    Failure why;
    assert_int_equal(move_to_new_home(NULL), 0);
    Paths paths = home_paths();
    assert_true(catalogue_locate_career(&paths, path));
    side_calls[0] = '\0';
    for (int calls = 0, main_calls = 0;; calls++) {
        Playthrough *list = NULL, *career = playthrough_open(&list, &paths, path, 1, &why);
        assert_non_null(career);
        assert_true(playthrough_begin(career, course.one_try, &why));
        assert_int_equal(career->progress.count, calls);
        const Chapter *chapter = next_call(career);
        if (!chapter) {
            assert_int_equal(main_calls, 17);
            assert_string_equal(career->progress.results[calls - 1].chapter, "hotel");
            playthrough_free_all(&list);
            return side_calls;
        }
        if (chapter->until)
            text_append_item(side_calls, sizeof side_calls, chapter->name);
        main_calls += !chapter->until;
        answer_call(career, chapter, &course);
        playthrough_free_all(&list);
    }
}

static void by_every_side_call_and_with_every_boss_getting_away(void **state)
{
    (void)state;
    static const Fork FORKS[] = {{"garage", "dealer_keys", .remembered = true},
                                 {"motel", "voss_escaped", .remembered = true},
                                 {"farm", "eli_escaped", .remembered = true},
                                 {"waterworks", "hymnal_found", .remembered = true},
                                 {"wellhouse", "ondine_taken", .remembered = false},
                                 {"club", "marlowe_books", .remembered = true},
                                 {"prison", "marlowe_escaped", .remembered = true},
                                 {"freighter", "manifest_seized", .remembered = true},
                                 {"hangar", "sable_taken", .by_losing = true},
                                 {"embassy", "sable_escaped", .remembered = true}};
    assert_string_equal(play_career((Course){.forks = FORKS, .fork_count = COUNT_OF(FORKS)}),
                        "showroom, scrapyard, wellhouse, laundry, theatre, transmitter, hangar");
}

static void with_every_boss_taken(void **state)
{
    (void)state;
    static const Fork FORKS[] = {{"garage", "dealer_keys", .remembered = false},
                                 {"motel", "voss_escaped", .remembered = false},
                                 {"farm", "eli_escaped", .remembered = false},
                                 {"waterworks", "hymnal_found", .remembered = true},
                                 {"wellhouse", "ondine_taken", .remembered = true},
                                 {"club", "marlowe_books", .remembered = false},
                                 {"prison", "marlowe_escaped", .remembered = false},
                                 {"freighter", "manifest_seized", .remembered = true},
                                 {"hangar", "sable_taken", .remembered = true}};
    assert_string_equal(play_career((Course){.forks = FORKS, .fork_count = COUNT_OF(FORKS)}),
                        "wellhouse, hangar");
}

static void with_no_evidence_and_living_with_each_loss(void **state)
{
    (void)state;
    static const Fork FORKS[] = {{"garage", "dealer_keys", .remembered = false},
                                 {"farm", "eli_escaped", .remembered = false},
                                 {"waterworks", "hymnal_found", .remembered = false},
                                 {"club", "marlowe_books", .remembered = false},
                                 {"prison", "marlowe_escaped", .remembered = false},
                                 {"freighter", "manifest_seized", .remembered = false},
                                 {"embassy", "sable_escaped", .remembered = false}};
    assert_string_equal(
        play_career((Course){.forks = FORKS, .fork_count = COUNT_OF(FORKS), .one_try = true}),
        "transmitter");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_every_side_call_and_with_every_boss_getting_away),
        cmocka_unit_test(with_every_boss_taken),
        cmocka_unit_test(with_no_evidence_and_living_with_each_loss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
