/* Copies, recordings, replays and rewinds. */
#include <stdlib.h>
#include <string.h>

#include "game/match/recording/replay.h"
#include "tests/support/props.h"

static Content *load_shop(const char *override)
{
    Paths paths = {.shipped = "."};
    ContentRequest request = {.paths = &paths,
                              .map = "tests/match/fixtures/shop.ini",
                              .overrides = &override,
                              .override_count = override != NULL};
    Diagnostics problems = {0};
    Content *content = content_load(&request, &problems);
    diagnostics_free(&problems);
    assert_non_null(content);
    return content;
}

typedef struct {
    Content *content;
    Workspace *work;
    Mission *mission;
    Writer views[SCOPE_COUNT][SECONDS(20)]; /* each tick's, whole */
} Run;

static void note_views(Run *run)
{
    Ticks tick = mission_match(run->mission)->world.tick;
    for (ViewScope scope = SCOPE_SIDE; scope < SCOPE_COUNT && tick < SECONDS(20); scope++)
        fields_write(&run->views[scope][tick], &VIEW_SHAPE, NULL,
                     mission_view(run->mission, viewpoint_of_scope(scope)));
}

/* A player who fidgets, a latecomer, and three bots who rush the shop. */
static Run *play_shop(uint64_t seed, const char *override)
{
    Run *run = memory_alloc(1, sizeof *run);
    run->content = load_shop(override);
    run->work = memory_alloc(1, sizeof *run->work);
    MatchSetup setup = match_setup(run->content, seed);
    setup.tactic = TACTIC_RUSH;
    setup.give_up_at = SECONDS(120);
    match_setup_add_player(&setup, "Ash", TEAM_LEAD, NULL);
    match_setup_add_bots(&setup, run->content, 3);
    run->mission = mission_start(run->content, &setup, run->work);
    for (Ticks tick = 0; !mission_debrief(run->mission); tick++) {
        if (tick % 25 == 3)
            mission_submit(run->mission, YOU, &WITH(STEP, tick % 2 ? DIR_NORTH : DIR_SOUTH), tick);
        if (tick == 40)
            mission_add_person(run->mission, &(PersonSetup){.spec.name = "Late"});
        if (tick == 70)
            mission_set_control(run->mission, YOU + 4, CONTROL_BOT);
        note_views(run);
        mission_tick(run->mission);
    }
    return run;
}

static void run_free(Run *run)
{
    for (int i = 0; i < SECONDS(20); i++) {
        writer_free(&run->views[SCOPE_SIDE][i]);
        writer_free(&run->views[SCOPE_EVERYTHING][i]);
    }
    mission_free(run->mission);
    content_free(run->content);
    free(run->work);
    free(run);
}

static Replay *open_run(const Run *run, size_t length)
{
    Failure why;
    Reader bytes = mission_recording(run->mission);
    return replay_open(bytes.data, length < bytes.length ? length : bytes.length, &why);
}

static void assert_shows(Replay *replay, const Run *run, Ticks tick)
{
    replay_seek(replay, tick);
    for (ViewScope scope = SCOPE_SIDE; scope < SCOPE_COUNT; scope++) {
        Writer shown = {0};
        fields_write(&shown, &VIEW_SHAPE, NULL, replay_view(replay, scope));
        assert_int_equal(shown.length, run->views[scope][tick].length);
        assert_memory_equal(shown.data, run->views[scope][tick].data, shown.length);
        writer_free(&shown);
    }
}

static void assert_same_event(const Event *one, const Event *other)
{
    assert_memory_equal(one, other, offsetof(Event, to) + sizeof one->to);
    for (const EventField *field = EVENT_INFO[one->kind].fields; field->name; field++)
        if (field->type != HOLDS_TEXT && field->type != HOLDS_DECIMAL)
            assert_int_equal(event_number(one, field), event_number(other, field));
}

static void a_copy_of_a_match_plays_on_exactly_as_the_original(void **state)
{
    (void)state;
    Content *content = load_shop(NULL);
    Match *match = memory_alloc(2, sizeof *match), *copy = match + 1;
    Workspace *work = memory_alloc(2, sizeof *work);
    MatchSetup setup = match_setup(content, 5);
    setup.tactic = TACTIC_RUSH;
    match_setup_add_bots(&setup, content, 4);
    match_start(match, content, &setup, work);
    for (int i = 0; i < SECONDS(2); i++)
        match_tick(match, work);

    *copy = *match;
    for (int i = 0; i < SECONDS(120); i++) {
        match_tick(match, &work[0]);
        match_tick(copy, &work[1]);
        assert_int_equal(match->log.count, copy->log.count);
        for (int n = 0; n < match->log.count; n++)
            assert_same_event(&match->log.events[n], &copy->log.events[n]);
    }
    assert_true(match_is_over(copy));
    free(work);
    free(match);
    content_free(content);
}

static void a_replay_shows_every_tick_as_it_was_forwards_and_back(void **state)
{
    (void)state;
    Run *run = play_shop(1, NULL);
    Replay *replay = open_run(run, SIZE_MAX);
    Ticks last = min_int(replay_length(replay), SECONDS(20)) - 1;
    assert_in_range(last, SECONDS(3), SECONDS(20));
    for (Ticks tick = 0; tick <= last; tick++)
        assert_shows(replay, run, tick);
    for (Ticks tick = last; tick >= 0; tick -= 17)
        assert_shows(replay, run, tick);
    assert_true(
        fields_equal(&DEBRIEF_SHAPE, replay_debrief(replay), mission_debrief(run->mission)));
    assert_string_equal(replay_blueprint(replay)->name, "Pawn Shop");
    replay_free(replay);
    run_free(run);
}

static void a_recording_cut_short_anywhere_plays_as_far_as_it_goes(void **state)
{
    (void)state;
    Run *run = play_shop(2, NULL);
    size_t whole = mission_recording(run->mission).length;
    Ticks reached = 0;
    assert_null(open_run(run, 30));
    for (size_t length = 30; length < whole; length += 97) {
        Replay *replay = open_run(run, length);
        if (!replay && reached == 0)
            continue;
        assert_non_null(replay);
        assert_null(replay_debrief(replay));
        assert_false(replay_is_damaged(replay));
        assert_true(replay_length(replay) >= reached);
        reached = replay_length(replay);
        if (reached > 0)
            assert_shows(replay, run, min_int(reached, SECONDS(20)) - 1);
        replay_free(replay);
    }
    assert_true(reached > SECONDS(3));
    run_free(run);
}

static void a_damaged_recording_says_so_and_plays_what_is_sound(void **state)
{
    (void)state;
    Run *run = play_shop(2, NULL);
    Reader bytes = mission_recording(run->mission);
    uint8_t *changed = memcpy(memory_alloc(bytes.length, 1), bytes.data, bytes.length);
    int refused = 0, whole = 0, short_with_debrief = 0, without_debrief = 0;
    for (size_t at = sizeof RECORDING_MAGIC; at < bytes.length; at += 23) {
        Failure why;
        changed[at] ^= 1 << at % 8;
        Replay *replay = replay_open(changed, bytes.length, &why);
        changed[at] = bytes.data[at];
        refused += !replay;
        if (!replay) {
            assert_non_null(strstr(why.text, "damaged"));
            continue;
        }
        const Debrief *debrief = replay_debrief(replay), *real = mission_debrief(run->mission);
        assert_true(replay_is_damaged(replay));
        assert_true(!debrief || fields_equal(&DEBRIEF_SHAPE, debrief, real));
        assert_shows(replay, run, min_int(replay_length(replay), SECONDS(20)) - 1);
        without_debrief += !debrief;
        whole += debrief && replay_length(replay) == real->time;
        short_with_debrief += debrief && replay_length(replay) < real->time;
        replay_free(replay);
    }
    /* Only damage to the map or the first second leaves nothing to show. */
    assert_true(refused < whole && short_with_debrief > 0 && without_debrief > 0);
    free(changed);
    run_free(run);
}

static void damage_that_shows_in_a_recording_of_the_first_format_is_told(void **state)
{
    (void)state;
    Writer file = {0};
    Failure why;
    RecordingEntry entry;
    assert_true(file_read("tests/match/fixtures/format-1.rec", 1 << 20, &file, &why));
    Reader entries = reader_over(file.data, file.length);
    assert_int_equal(recording_read_format(&entries, &why), 1);
    for (int views = 0; views < 5 && recording_next(&entries, &entry);) {
        if (entry.kind != ENTRY_VIEW)
            continue;
        uint8_t *scope = (uint8_t *)entry.body.data;
        *scope ^= 0x40;
        Replay *replay = replay_open(file.data, file.length, &why);
        *scope ^= 0x40;
        if (views++ == 0)
            assert_true(!replay && strstr(why.text, "before its first moment"));
        else
            assert_true(replay_is_damaged(replay));
        replay_free(replay);
    }
    writer_free(&file);
}

static void a_shipped_map_keeps_its_id_in_a_rewind_of_a_recording_from_any_version(void **state)
{
    (void)state;
    Failure why;
    Content *content;
    Workspace *work = memory_alloc(1, sizeof *work);
    Replay *replay = replay_open_file("tests/release/1.0.0/tactic.breach", &why);
    Mission *mission = replay_resume(replay, 0, 1, work, &content, &why);
    assert_non_null(mission);
    assert_string_equal(content->map.id, "bank");
    mission_free(mission);
    content_free(content);
    replay_free(replay);
    free(work);
}

static int first_wound(Replay *replay)
{
    for (Ticks tick = 0; tick <= replay_length(replay); tick++) {
        replay_seek(replay, tick);
        const View *view = replay_view(replay, SCOPE_EVERYTHING);
        for (int i = view->teammate_count; i < view->person_count; i++)
            if (view->people[i].role == ROLE_SUSPECT && view->people[i].health < FULL_HEALTH)
                return FULL_HEALTH - view->people[i].health;
    }
    return 0;
}

static void a_recording_plays_and_rewinds_the_same_after_a_weapons_damage_is_changed(void **state)
{
    (void)state;
    /* Made with a gun that the shipped config/ does not have, and opened with the one it has. */
    int wound = 0;
    for (uint64_t seed = 1; seed < 50 && wound == 0; seed++) {
        Run *run = play_shop(seed, "item.suppressed_smg.damage=7");
        Replay *replay = open_run(run, SIZE_MAX);
        Inspection mind;
        Failure why;
        wound = first_wound(replay);
        assert_shows(replay, run, SECONDS(3));
        replay_seek(replay, replay_length(replay));
        assert_true(replay_inspect(replay, FIRST_OTHER, &mind, &why));
        replay_free(replay);
        run_free(run);
    }
    assert_true(wound > 0 && wound % 7 == 0);
}

static void a_rewind_takes_over_from_that_moment_with_fresh_dice_as_practice(void **state)
{
    (void)state;
    Run *run = play_shop(3, NULL);
    Replay *replay = open_run(run, SIZE_MAX);
    int differing = 0;
    assert_false(mission_debrief(run->mission)->practice);
    for (uint64_t seed = 100; seed < 106; seed++) {
        Content *content;
        Failure why;
        Mission *again = replay_resume(replay, 80, seed, run->work, &content, &why);
        assert_non_null(again);
        replay_seek(replay, 80);
        assert_true(fields_equal(&VIEW_SHAPE, mission_view(again, VIEWPOINT_POLICE),
                                 replay_view(replay, SCOPE_SIDE)));
        while (!mission_debrief(again))
            mission_tick(again);
        assert_true(mission_debrief(again)->practice);
        differing += mission_debrief(again)->time != mission_debrief(run->mission)->time;
        mission_free(again);
        content_free(content);
    }
    assert_true(differing > 0);
    replay_free(replay);
    run_free(run);
}

static void a_recording_that_no_longer_comes_out_the_same_can_only_be_watched(void **state)
{
    (void)state;
    Run *run = play_shop(4, "speed.run=5");
    OpenedRecording opened;
    Failure why;
    assert_true(recording_open(&opened, mission_recording(run->mission), &why));
    Recording *changed = recording_begin();
    Reader entries = reader_over(opened.entries.data, opened.entries.length);
    for (RecordingEntry entry; recording_next(&entries, &entry);) {
        if (entry.kind == ENTRY_SETUP)
            recording_add(changed, ENTRY_OVERRIDE, 0, reader_over("speed.run=2", 11));
        recording_add(changed, entry.kind, entry.tick, entry.body);
    }
    Reader bytes = recording_flush(changed);
    Inspection mind;
    Replay *replay = replay_open(bytes.data, bytes.length, &why);
    assert_shows(replay, run, SECONDS(3));
    assert_false(replay_inspect(replay, FIRST_OTHER, &mind, &why));
    assert_non_null(strstr(why.text, "can only be watched"));
    replay_free(replay);
    recording_free(changed);
    writer_free(&opened.entries);
    run_free(run);
}

static void a_recording_names_its_files_but_not_their_folders(void **state)
{
    (void)state;
    Run *run = play_shop(4, NULL);
    OpenedRecording opened;
    Failure why;
    assert_true(recording_open(&opened, mission_recording(run->mission), &why));
    Reader bytes = reader_over(opened.entries.data, opened.entries.length);
    int files = 0;
    for (RecordingEntry entry; recording_next(&bytes, &entry);) {
        if (entry.kind != ENTRY_SOURCE)
            continue;
        char name[PATH_SIZE];
        read_uint(&entry.body, SOURCE_KIND_COUNT);
        read_text(&entry.body, name, sizeof name);
        assert_non_null(strstr(name, ".ini"));
        assert_null(strchr(name, '/'));
        files++;
    }
    assert_int_equal(files, run->content->digest_count);
    writer_free(&opened.entries);
    run_free(run);
}

static void what_is_no_recording_or_is_from_a_later_version_is_refused_in_words(void **state)
{
    (void)state;
    Failure why;
    assert_null(replay_open_file("Makefile", &why));
    assert_string_equal(why.text, "this is not a Breach recording");
    assert_null(replay_open((const uint8_t *)RECORDING_MAGIC "\x03", sizeof RECORDING_MAGIC, &why));
    assert_non_null(strstr(why.text, "format 3"));
}

static void assert_opens_whole(const char *path)
{
    Failure why;
    int notices;
    Replay *replay = replay_open_file(path, &why);
    assert_non_null(replay);
    assert_string_equal(replay_blueprint(replay)->name, "Pawn Shop");
    assert_string_equal(replay_blueprint(replay)->rooms[0].title, "Back");
    assert_int_equal(replay_debrief(replay)->result, RESULT_WIN);
    assert_int_equal(replay_debrief(replay)->time, replay_length(replay));
    assert_int_equal(replay_debrief(replay)->rescued, 1);
    assert_string_equal(replay_debrief(replay)->seized[0].title, "Takings");
    const Notice *told = replay_notices(replay, SCOPE_SIDE, &notices);
    assert_int_equal(told[notices - 1].kind, EVENT_END);
    replay_seek(replay, replay_length(replay));
    const ViewPerson *boss = view_person(replay_view(replay, SCOPE_EVERYTHING), FIRST_OTHER + 1);
    assert_string_equal(boss->title, "Boss");
    assert_true(boss->status >= STATUS_CUFFED);
    replay_free(replay);
}

static void a_recording_of_each_format_opens_whole(void **state)
{
    (void)state;
    assert_opens_whole("tests/match/fixtures/format-1.rec");
    assert_opens_whole("tests/match/fixtures/format-2.rec");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_of_a_match_plays_on_exactly_as_the_original),
        cmocka_unit_test(a_replay_shows_every_tick_as_it_was_forwards_and_back),
        cmocka_unit_test(a_recording_cut_short_anywhere_plays_as_far_as_it_goes),
        cmocka_unit_test(a_damaged_recording_says_so_and_plays_what_is_sound),
        cmocka_unit_test(damage_that_shows_in_a_recording_of_the_first_format_is_told),
        cmocka_unit_test(a_shipped_map_keeps_its_id_in_a_rewind_of_a_recording_from_any_version),
        cmocka_unit_test(a_recording_plays_and_rewinds_the_same_after_a_weapons_damage_is_changed),
        cmocka_unit_test(a_rewind_takes_over_from_that_moment_with_fresh_dice_as_practice),
        cmocka_unit_test(a_recording_that_no_longer_comes_out_the_same_can_only_be_watched),
        cmocka_unit_test(a_recording_names_its_files_but_not_their_folders),
        cmocka_unit_test(what_is_no_recording_or_is_from_a_later_version_is_refused_in_words),

        cmocka_unit_test(a_recording_of_each_format_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
