/* What a recording holds of the host's files: all that its mission needs, and nothing else. */
#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/content/catalogue.h"
#include "game/match/recording/replay.h"
#include "tests/support/authoring.h"
#include "tests/support/homes.h"

/* Every entry of the file, unpacked, as one text. The caller frees it. */
static char *unpack(const char *path)
{
    Writer file = {0};
    OpenedRecording opened;
    Failure why;
    assert_true(file_read(path, MAX_RECORDING_BYTES, &file, &why));
    assert_true(recording_open(&opened, reader_over(file.data, file.length), &why));
    for (size_t i = 0; i < opened.entries.length; i++)
        opened.entries.data[i] = opened.entries.data[i] ? opened.entries.data[i] : ' ';
    write_u8(&opened.entries, '\0');
    writer_free(&file);
    return (char *)opened.entries.data;
}

static void a_recording_has_no_comment_path_or_unused_definition_of_the_hosts(void **state)
{
    (void)state;
    authoring_write(
        ".config/breach/mine.ini",
        "; secret: the door code\n[speed]\nrun = 5 ; secret: too fast\n"
        "[archetype secret_boss]\nextends = suspect\nadd_actions = secret_move\n"
        "[action secret_move]\nsay = secret_words\nconsider = health curve secret_bend\n"
        "[speech secret_words]\nline = secret\n[curve secret_bend]\nformula = x\n"
        "[archetype hired]\nextends = suspect\nadd_actions = brag\n"
        "[action brag]\nsay = boast\ntell = secret\n[speech boast]\nline = I am hired\n");
    authoring_write(".config/breach/more.ini", "[action brag]\ntell = bragging\n");
    char map[2 * PATH_SIZE], command[3 * PATH_SIZE], path[PATH_SIZE];
    snprintf(
        map, sizeof map,
        "[map]\ninclude = %s\n[expect secret]\ntactic = rush\nwins = 1\n"
        "# secret\n[suspect g]\narchetype = hired\n",
        authoring_write("secret-folder/base.ini", TWO_ROOMS "; secret\n[suspect g]\nat = S\n"));
    path_join(path, getenv("HOME"), "run.breach");
    text_format(command, sizeof command, "sim '%s' --record '%s'", authoring_write("top.ini", map),
                path);
    breach_output(command, 0);

    char *all = unpack(path);
    assert_null(strstr(all, "secret"));
    assert_null(strstr(all, "/home-"));
    assert_true(strstr(all, "I am hired") && strstr(all, "bragging"));
    free(all);
}

static Content *load_file(const char *path)
{
    Paths paths = home_paths();
    Diagnostics problems = {0};
    Content *content = content_load(&(ContentRequest){.paths = &paths, .map = path}, &problems);
    diagnostics_print(&problems, stderr);
    diagnostics_free(&problems);
    assert_non_null(content);
    return content;
}

static void assert_runs_again(Content *content)
{
    Workspace *work = memory_alloc(1, sizeof *work);
    MatchSetup setup = match_setup(content, 11);
    setup.tactic = TACTIC_RUSH;
    setup.give_up_at = SECONDS(40);
    match_setup_add_bots(&setup, content, 4);
    Mission *mission = mission_start(content, &setup, work);
    while (!mission_debrief(mission))
        mission_tick(mission);

    Failure why;
    Content *again;
    Reader bytes = mission_recording(mission);
    Replay *replay = replay_open(bytes.data, bytes.length, &why);
    Mission *resumed = replay_resume(replay, replay_length(replay), 1, work, &again, &why);
    if (!resumed)
        fail_msg("%s: %s", content->map.id, why.text);
    assert_string_equal(again->map.id, content->map.id);
    int count, count_again;
    const Event *events = mission_events(mission, &count);
    const Event *events_again = mission_events(resumed, &count_again);
    for (int i = 0; i < count_again; i++) {
        assert_int_equal(events[i].kind, events_again[i].kind);
        if (events[i].kind == EVENT_SAID)
            assert_string_equal(events[i].said.text, events_again[i].said.text);
    }
    mission_free(resumed);
    mission_free(mission);
    content_free(again);
    content_free(content);
    replay_free(replay);
    free(work);
}

static void every_shipped_map_runs_again_from_its_recording_alone(void **state)
{
    (void)state;
    Paths paths = home_paths();
    Catalogue catalogue;
    catalogue_scan(&catalogue, &paths, NULL);
    assert_true(catalogue.count > 20);
    for (int i = 0; i < catalogue.count; i++)
        assert_runs_again(load_file(catalogue.entries[i].path));
    catalogue_free(&catalogue);
}

static void so_does_one_with_patches_odd_values_and_a_curve_of_two_minds(void **state)
{
    (void)state;
    authoring_write(".config/breach/a.ini",
                    "[curve bend]\npoints = 0:1, 1:0\n[curve linear]\nformula = x^2\n");
    authoring_write(".config/breach/b.ini", "[curve bend]\nformula = 1 - x/2\n");
    const char *map = "[map]\nname = \"a ; b\" ; c\nbriefing = No.#1; or #2 ; note\n" TWO_ROOMS
                      "[hostage h]\nat = H\n[suspect G]\nat = S\narchetype = \"suspect\" \n"
                      "[action fire]\npatch = yes\nconsider = health curve BEND\n";
    assert_runs_again(load_file(authoring_write("odd.ini", map)));
}

static void so_does_one_with_items_and_tuning_of_its_own(void **state)
{
    (void)state;
    authoring_write(".config/breach/a.ini", "[speed]\nrun = 3\nwalk = 1\n[item smg]\nrange = 2\n");
    const char *map = "[map]\ninclude = flat\n[speed]\nrun = 6\n[item smg]\ndamage = 3\n"
                      "[item nailgun]\nkind = gun\n[loadout entry]\nkit = nailgun\n";
    Content *content = load_file(authoring_write("own.ini", map));
    const ItemDef *smg = &content->items[content_find_item(content, "smg")];
    assert_true(content->tuning.speed_run == 6 && content->tuning.speed_walk == 1);
    assert_true(smg->damage == 3 && smg->range_m == 2);
    assert_runs_again(content);
}

static void so_does_one_whose_plot_waits_for_an_action_that_nobody_has(void **state)
{
    (void)state;
    const char *map = "[map]\ninclude = flat\n[when w]\non = action play_dead\ndo = win \"Yes\"\n";
    assert_runs_again(load_file(authoring_write("plot.ini", map)));
}

static void so_does_one_whose_files_come_to_more_than_one_file_may_hold(void **state)
{
    (void)state;
    for (int part = 0; part < 3; part++) {
        Writer text = {0};
        char name[16];
        for (int hint = 0; hint < 20; hint++)
            page_print(&text, "[hint h%d_%d]\nat = A\ntext = %020000d\n", part, hint, 0);
        text_format(name, sizeof name, "part%d.ini", part);
        authoring_write(name, page_text(&text));
        writer_free(&text);
    }
    const char *map =
        authoring_write("long.ini", "[map]\ninclude = part0.ini\ninclude = part1.ini\n"
                                    "include = part2.ini\n" TWO_ROOMS "[suspect g]\nat = S\n");
    Content *content = load_file(map);
    assert_true(content->digest_count > 8);
    assert_runs_again(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_recording_has_no_comment_path_or_unused_definition_of_the_hosts,
                               move_to_new_home),
        cmocka_unit_test_setup(every_shipped_map_runs_again_from_its_recording_alone,
                               move_to_new_home),
        cmocka_unit_test_setup(so_does_one_with_patches_odd_values_and_a_curve_of_two_minds,
                               move_to_new_home),
        cmocka_unit_test_setup(so_does_one_with_items_and_tuning_of_its_own, move_to_new_home),
        cmocka_unit_test_setup(so_does_one_whose_plot_waits_for_an_action_that_nobody_has,
                               move_to_new_home),
        cmocka_unit_test_setup(so_does_one_whose_files_come_to_more_than_one_file_may_hold,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
