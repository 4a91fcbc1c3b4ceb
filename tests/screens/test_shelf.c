#include <fcntl.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>

#include <cmocka.h>

#include "game/base/text.h"
#include "game/match/recording/shelf.h"
#include "net/recorder.h"
#include "tests/support/authoring.h"
#include "tests/support/homes.h"

static void save(const char *name, const char *bytes, time_t when)
{
    char relative[PATH_SIZE];
    Failure why;
    path_join(relative, "recordings", name);
    assert_true(file_replace(home_data_path(relative), bytes, strlen(bytes), &why));
    assert_int_equal(utimensat(AT_FDCWD, home_data_path(relative),
                               (struct timespec[]){{.tv_sec = when}, {.tv_sec = when}}, 0),
                     0);
}

static RecordingShelf open_shelf(void)
{
    RecordingShelf shelf;
    Paths paths = home_paths();
    shelf_open(&shelf, &paths);
    return shelf;
}

static void assert_on_disk(const char *names)
{
    char found[PATH_SIZE] = "";
    RecordingShelf shelf = open_shelf();
    for (int i = 0; i < shelf.count; i++) {
        text_append(found, sizeof found, shelf.recordings[i].kept ? " kept/" : " ");
        text_append(found, sizeof found, shelf.recordings[i].name);
    }
    shelf_close(&shelf);
    assert_string_equal(found, names);
}

static void a_maps_id_cannot_take_its_recording_out_of_the_folder(void **state)
{
    (void)state;
    Failure why;
    RecordingShelf shelf = open_shelf();
    assert_true(
        recorder_write(shelf.folder, "/../../x", reader_over((const uint8_t *)"bytes", 5), &why));
    shelf_close(&shelf);
    shelf = open_shelf();
    assert_int_equal(shelf.count, 1);
    assert_contains(shelf.recordings[0].name, "-_.._.._x");
    shelf_close(&shelf);
}

static void pruning_takes_the_oldest_but_nothing_kept_or_named_by_the_player(void **state)
{
    (void)state;
    Failure why;
    save("mine.breach", "0123456789", 1);
    save("20300101-000002-a.breach", "kept......", 2);
    save("20300101-000003-b.breach", "0123456789", 3);
    save("20300101-000004-c.breach", "0123456789", 4);
    save("20300101-000005-d.breach", "0123456789", 5);
    RecordingShelf shelf = open_shelf();
    assert_true(shelf_keep(&shelf, shelf_find(&shelf, reader_over("kept......", 10)), true, &why));
    shelf_prune(&shelf, 20);
    assert_on_disk(" 20300101-000005-d.breach 20300101-000004-c.breach "
                   "kept/20300101-000002-a.breach mine.breach");
    shelf_prune(&shelf, 1);
    assert_on_disk(" 20300101-000005-d.breach kept/20300101-000002-a.breach mine.breach");

    assert_true(shelf_keep(&shelf, &shelf.recordings[1], false, &why));
    shelf_prune(&shelf, 1);
    assert_on_disk(" 20300101-000005-d.breach mine.breach");
    shelf_close(&shelf);
}

static void keeping_never_replaces_another_file(void **state)
{
    (void)state;
    Failure why;
    save("kept/a.breach", "old", 1);
    save("a.breach", "new", 2);
    RecordingShelf shelf = open_shelf();
    assert_false(shelf_keep(&shelf, &shelf.recordings[0], true, &why));
    assert_on_disk(" a.breach kept/a.breach");
    assert_null(shelf_find(&shelf, reader_over("odd", 3)));
    shelf_close(&shelf);
}

static void replay_lists_the_shelf_when_there_is_no_screen(void **state)
{
    (void)state;
    assert_string_equal(breach_output("replay --json", 0), "{\"recordings\":[]}\n");
    save("odd\033[2J.breach", "x", 7);
    save("notes.txt", "x", 8);
    assert_contains(breach_output("replay", 0), "/recordings/odd?[2J.breach\n");
    assert_contains(breach_output("replay --json", 0), "\"saved\":7,\"bytes\":1,\"kept\":false}]}");
}

static void replay_says_what_is_wrong_with_a_file(void **state)
{
    (void)state;
    assert_contains(breach_output("replay absent.breach", 1), "absent.breach: cannot open it");
    assert_contains(breach_output("replay Makefile --json", 1), "Makefile: ");
    assert_contains(breach_output("replay Makefile", 1), "recording");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_maps_id_cannot_take_its_recording_out_of_the_folder,
                               move_to_new_home),
        cmocka_unit_test_setup(pruning_takes_the_oldest_but_nothing_kept_or_named_by_the_player,
                               move_to_new_home),
        cmocka_unit_test_setup(keeping_never_replaces_another_file, move_to_new_home),
        cmocka_unit_test_setup(replay_lists_the_shelf_when_there_is_no_screen, move_to_new_home),
        cmocka_unit_test_setup(replay_says_what_is_wrong_with_a_file, move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
