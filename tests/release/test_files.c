/* The files that each release wrote open in this version. README.md tells how each was made. */
#include <ctype.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/content/load/loader.h"
#include "game/match/recording/replay.h"
#include "game/ui/settings.h"
#include "tests/support/authoring.h"
#include "tests/support/homes.h"

#define FOLDER "tests/release"

enum { MOMENTS = 6, LARGEST_FILE = 1 << 20 };

static const char *const RECORDINGS[] = {"1.0.0/plan",   "1.0.0/tactic",    "1.0.0/lesson",
                                         "1.0.0/orders", "1.0.0/cut-short", "2.0.0/career",
                                         "2.0.0/daily",  "2.0.0/puzzle",    "2.0.0/hotel"};

/* Lasts until the next call. */
static const char *path_of(const char *name, const char *suffix)
{
    static char path[PATH_SIZE];
    text_format(path, sizeof path, FOLDER "/%s%s", name, suffix);
    return path;
}

static Writer read_fixture(const char *name, const char *suffix)
{
    Writer bytes = {0};
    Failure why;
    assert_true(file_read(path_of(name, suffix), LARGEST_FILE, &bytes, &why));
    return bytes;
}

static Replay *open_bytes(Writer bytes)
{
    Failure why;
    Replay *replay = replay_open(bytes.data, bytes.length, &why);
    if (!replay)
        fail_msg("%s", why.text);
    writer_free(&bytes);
    return replay;
}

static Replay *open_recording(const char *name)
{
    return open_bytes(read_fixture(name, ".breach"));
}

/* An object may have gained fields since. */
static void assert_keeps(const char *where, json_t *old, json_t *now)
{
    const char *key;
    json_t *member;
    char inner[PATH_SIZE];
    if (json_array_size(old) != json_array_size(now) ||
        !(json_is_object(old) || json_is_array(old) || json_equal(old, now)))
        fail_msg("%s was %s, and is %s", where, json_dumps(old, JSON_ENCODE_ANY),
                 now ? json_dumps(now, JSON_ENCODE_ANY) : "missing");
    json_object_foreach(old, key, member)
    {
        text_format(inner, sizeof inner, "%s.%s", where, key);
        assert_keeps(inner, member, json_object_get(now, key));
    }
    for (size_t i = 0; i < json_array_size(old); i++) {
        text_format(inner, sizeof inner, "%s[%zu]", where, i);
        assert_keeps(inner, json_array_get(old, i), json_array_get(now, i));
    }
}

static void assert_prints_as_then(const char *name, const char *arguments)
{
    json_t *now = json_loads(breach_output(arguments, 0), 0, NULL);
    json_t *old = json_load_file(path_of(name, ".json"), 0, NULL);
    assert_non_null(old);
    assert_keeps(name, old, now);
    json_decref(old);
    json_decref(now);
}

static void a_recording_plays_to_its_end_and_has_its_debrief_unless_cut_short(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(RECORDINGS); i++) {
        Replay *replay = open_recording(RECORDINGS[i]);
        const Debrief *debrief = replay_debrief(replay);
        assert_int_equal(debrief == NULL, strcmp(RECORDINGS[i], "1.0.0/cut-short") == 0);
        for (Ticks tick = 0; tick <= replay_length(replay); tick++) {
            replay_seek(replay, tick);
            bool over = debrief && tick == debrief->time;
            for (ViewScope scope = SCOPE_SIDE; scope < SCOPE_COUNT; scope++) {
                const View *view = replay_view(replay, scope);
                assert_non_null(view_teammate(view, FIRST_OFFICER));
                assert_int_equal(view->result, over ? debrief->result : RESULT_NONE);
            }
        }
        assert_true(debrief ? replay_length(replay) == debrief->time
                            : replay_length(replay) > SECONDS(9));
        replay_free(replay);
    }
}

static void replay_json_keeps_the_values_that_it_printed(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(RECORDINGS); i++) {
        char arguments[PATH_SIZE];
        text_format(arguments, sizeof arguments, "replay --json %s",
                    path_of(RECORDINGS[i], ".breach"));
        assert_prints_as_then(RECORDINGS[i], arguments);
    }
}

static const Notice *find_notice(const Replay *replay, EventKind kind, const char *text)
{
    int count;
    const Notice *notices = replay_notices(replay, SCOPE_SIDE, &count);
    for (int i = 0; i < count; i++)
        if (notices[i].kind == kind && strstr(notices[i].text, text))
            return &notices[i];
    fail_msg("no notice of %s says '%s'", EVENT_NAMES[kind], text);
    return notices;
}

static void notices_keep_their_meaning(void **state)
{
    (void)state;
    Replay *replay = open_recording("1.0.0/lesson");
    const Notice *burst = find_notice(replay, EVENT_BURST, "");
    assert_string_equal(replay_blueprint(replay)->items[burst->item].name, "charge");
    assert_true(point_equal(burst->at, (Point){22, 10}));
    assert_int_equal(burst->radius_m, 5);
    assert_int_equal(find_notice(replay, EVENT_COUNTDOWN, "Three")->radius_m, 0);
    assert_int_equal(find_notice(replay, EVENT_HINT, "He gives up")->hint_on, EVENT_SURRENDERED);
    assert_int_equal(find_notice(replay, EVENT_CALLOUT, "Ready")->who, FIRST_OFFICER);

    replay_seek(replay, burst->tick - 1);
    const View *view = replay_view(replay, SCOPE_SIDE);
    int charges = 0;
    for (int i = 0; i < view->thing_count; i++)
        charges += view->things[i].kind == THING_CHARGE;
    assert_int_equal(charges, 1);
    replay_free(replay);
}

/* Fails unless inspecting and rewinding both work there, or both say why they cannot. */
static bool rewinds_at(Replay *replay, Ticks tick, Workspace *work)
{
    Failure not_inspected = {0}, not_resumed = {0};
    Inspection mind;
    Content *content;
    replay_seek(replay, tick);
    const View *view = replay_view(replay, SCOPE_EVERYTHING);
    const ViewPerson *other = &view->people[view->teammate_count];
    bool inspected = replay_inspect(replay, other->id, &mind, &not_inspected);
    Mission *mission = replay_resume(replay, tick, 1, work, &content, &not_resumed);
    assert_int_equal(inspected, mission != NULL);
    if (!mission) {
        /* The rules may change, but a recording's files must always load. */
        assert_contains(not_inspected.text, "can only be watched");
        assert_contains(not_resumed.text, "can only be watched");
        return false;
    }
    assert_string_equal(mind.title, other->title);
    for (int i = 0; i < SECONDS(1) && !mission_debrief(mission); i++)
        mission_tick(mission);
    assert_true(mission_view(mission, VIEWPOINT_POLICE)->tick > tick);
    mission_free(mission);
    content_free(content);
    return true;
}

/* Out of MOMENTS, from its start to just before its end. It frees the replay. */
static int count_rewinds(Replay *replay)
{
    Workspace *work = memory_alloc(1, sizeof *work);
    int count = 0;
    for (int i = 0; i < MOMENTS; i++)
        count += rewinds_at(replay, (replay_length(replay) - 1) * i / (MOMENTS - 1), work);
    free(work);
    replay_free(replay);
    return count;
}

static void a_recording_rewinds_and_inspects_or_says_why_not(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(RECORDINGS); i++)
        print_message("%s rewinds at %d of %d moments\n", RECORDINGS[i],
                      count_rewinds(open_recording(RECORDINGS[i])), MOMENTS);
}

static void a_lesson_played_alone_rewinds_throughout(void **state)
{
    (void)state;
    assert_int_equal(count_rewinds(open_recording("1.0.0/lesson")), MOMENTS);
}

/* A recording in format 1 holds its files as plain text. NULL when that is not among them. */
static uint8_t *find_text(Writer *bytes, const char *text)
{
    for (size_t at = 0; at + strlen(text) <= bytes->length; at++)
        if (memcmp(bytes->data + at, text, strlen(text)) == 0)
            return bytes->data + at;
    return NULL;
}

/* Turns its lines into comments, up to the next section or the end of its file. */
static void drop_section(Writer *bytes, const char *name)
{
    char header[64];
    snprintf(header, sizeof header, "\n[%s]", name);
    for (uint8_t *end = find_text(bytes, header); end;) {
        uint8_t *line = end + 1;
        *line = *line == '\n' ? '\n' : ';';
        end = memchr(line, '\n', bytes->length - (size_t)(line - bytes->data));
        if (end && !islower(end[1]) && !strchr("; \n", end[1]))
            return;
    }
}

/* The lesson, with one line of its config/ written over. */
static Replay *open_edited(const char *line, const char *instead)
{
    Writer bytes = read_fixture("1.0.0/lesson", ".breach");
    uint8_t *found = find_text(&bytes, line);
    assert_non_null(found);
    memcpy(found, instead, strlen(line));
    return open_bytes(bytes);
}

static void a_recording_whose_files_lack_a_key_still_rewinds(void **state)
{
    (void)state;
    assert_int_equal(count_rewinds(open_edited("\nwalk = 3\n", "\n;       \n")), MOMENTS);
}

static void a_recording_is_run_with_its_own_value_and_not_the_default(void **state)
{
    (void)state;
    assert_true(count_rewinds(open_edited("\nwalk = 3\n", "\nwalk = 1\n")) < MOMENTS);
}

static void a_recording_whose_files_lack_a_section_still_rewinds(void **state)
{
    (void)state;
    Writer bytes = read_fixture("1.0.0/lesson", ".breach");
    drop_section(&bytes, "speed");
    assert_null(find_text(&bytes, "\nwalk = 3\n"));
    assert_int_equal(count_rewinds(open_bytes(bytes)), MOMENTS);
}

/* It frees the replay. */
static Tuning tuning_of(Replay *replay)
{
    Workspace *work = memory_alloc(1, sizeof *work);
    Content *content;
    Failure why;
    Mission *mission = replay_resume(replay, 0, 1, work, &content, &why);
    if (!mission)
        fail_msg("%s", why.text);
    Tuning tuning = content->tuning;
    mission_free(mission);
    content_free(content);
    free(work);
    replay_free(replay);
    return tuning;
}

static void the_default_of_each_tuning_key_is_the_value_that_1_0_0_shipped(void **state)
{
    (void)state;
    Writer bare = read_fixture("1.0.0/lesson", ".breach");
    for (int i = 0; i < TUNING_KEYS.count; i++)
        drop_section(&bare, TUNING_KEYS.rows[i].section);
    assert_null(find_text(&bare, "\nneedless_force"));
    Tuning shipped = tuning_of(open_recording("1.0.0/lesson")),
           defaults = tuning_of(open_bytes(bare));
    for (const Key *row = TUNING_KEYS.rows; row < TUNING_KEYS.rows + TUNING_KEYS.count; row++)
        if (memcmp((char *)&shipped + row->offset, (char *)&defaults + row->offset, row->size) != 0)
            fail_msg("the default of %s.%s has changed", row->section, row->key);
}

static void the_training_record_keeps_the_values_that_it_printed(void **state)
{
    (void)state;
    static const char *const RECORDS[] = {"1.0.0/record", "2.0.0/record"};
    for (int i = 0; i < COUNT_OF(RECORDS); i++) {
        home_copy_in(path_of(RECORDS[i], ""), "record");
        assert_prints_as_then(RECORDS[i], "record --json");
    }
}

static void a_daily_try_keeps_the_values_that_it_printed(void **state)
{
    (void)state;
    home_copy_in(path_of("2.0.0/try", ".ini"), "daily/2025-05-01.ini");
    assert_prints_as_then("2.0.0/try", "daily --date 2025-05-01 --result --json");
}

static void settings_are_read_as_they_were_chosen(void **state)
{
    (void)state;
    Settings settings;
    Diagnostics problems = {0};
    assert_true(settings_load(&settings, &(Paths){.shipped = ".", .user_config = FOLDER "/1.0.0"},
                              &problems));
    diagnostics_free(&problems);
    assert_int_equal(settings.palette, PALETTE_COLOUR_BLIND);
    assert_true(settings.less_flashing && !settings.self_harm && !settings.ascii);
    assert_int_equal(settings.speed_percent, 25);
    assert_int_equal(keymap_find(&settings.keymap, (Press){.code = PRESS_DELETE}, NULL),
                     BIND_SOUTHEAST);

    assert_true(settings_load(&settings, &(Paths){.shipped = ".", .user_config = FOLDER "/2.0.0"},
                              &problems));
    diagnostics_free(&problems);
    assert_true(settings.plain && !settings.pause_on_threat && settings.cursor);
}

static void a_saved_plan_still_takes_both_teams_through_their_doors(void **state)
{
    (void)state;
    const char *events =
        breach_output("sim " FOLDER "/1.0.0/flat-plan-pincer.ini --plan pincer --events", 0);
    assert_contains(events, "\"event\":\"thrown\",\"who\":\"red\",\"item\":\"flashbang\"");
    assert_contains(events, "\"event\":\"breached\",\"who\":\"blue\"");
}

static void a_packed_map_still_has_its_people_and_its_plot(void **state)
{
    (void)state;
    assert_contains(breach_output("check " FOLDER "/2.0.0/hotel.ini", 0),
                    "17 suspects, 3 hostages");
    assert_contains(breach_output("sim " FOLDER "/2.0.0/hotel.ini --events | grep when", 0),
                    "\"event\":\"when\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_plays_to_its_end_and_has_its_debrief_unless_cut_short),
        cmocka_unit_test(replay_json_keeps_the_values_that_it_printed),
        cmocka_unit_test(notices_keep_their_meaning),
        cmocka_unit_test(a_recording_rewinds_and_inspects_or_says_why_not),
        cmocka_unit_test(a_lesson_played_alone_rewinds_throughout),
        cmocka_unit_test(a_recording_whose_files_lack_a_key_still_rewinds),
        cmocka_unit_test(a_recording_is_run_with_its_own_value_and_not_the_default),
        cmocka_unit_test(a_recording_whose_files_lack_a_section_still_rewinds),
        cmocka_unit_test(the_default_of_each_tuning_key_is_the_value_that_1_0_0_shipped),
        cmocka_unit_test(the_training_record_keeps_the_values_that_it_printed),
        cmocka_unit_test(a_daily_try_keeps_the_values_that_it_printed),
        cmocka_unit_test(settings_are_read_as_they_were_chosen),
        cmocka_unit_test(a_saved_plan_still_takes_both_teams_through_their_doors),
        cmocka_unit_test(a_packed_map_still_has_its_people_and_its_plot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
