/* The game goes on when its files cannot be saved, and says so. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

#include "game/base/paths.h"
#include "game/base/text.h"
#include "tests/hostile/dash.h"

#define PLAY "exec \"$BREACH_BUILD/breach\" play \"$0\" --no-briefing"
#define OWN_MOUNTS "exec unshare --map-root-user --mount sh -c "

/* The script has the map's path as $0. */
static Tty *run_script(const char *script)
{
    return tty_start((TtyOptions){
        .program = "/bin/sh", .arguments = {"-c", script, dash_map()}, .width = 160, .height = 40});
}

static void skip_without_mounts(void)
{
    Tty *tty = run_script(OWN_MOUNTS "'mount -t tmpfs none \"$HOME\"'");
    int status = tty_wait_exit(tty);
    tty_close(tty);
    if (status != 0)
        skip();
}

static void expect_playable(const char *script, const char *cause)
{
    Tty *tty = run_script(script);
    dash_win(tty);
    tty_wait_for(tty, "cannot be saved");
    tty_wait_for(tty, cause);
    dash_again(tty);
    tty_close(tty);
}

static void with_no_home_folder_it_is_playable_and_says_why_nothing_is_saved(void **state)
{
    (void)state;
    expect_playable("unset HOME; " PLAY, "home folder");
}

static void so_it_is_with_a_home_that_cannot_be_made(void **state)
{
    (void)state;
    expect_playable("HOME=$0/home; " PLAY, "Not a directory");
}

static void so_it_is_with_a_read_only_home(void **state)
{
    (void)state;
    skip_without_mounts();
    expect_playable("mkdir \"$HOME/ro\"; HOME=$HOME/ro; " OWN_MOUNTS
                    "'mount -t tmpfs -o ro none \"$HOME\"; " PLAY "' \"$0\"",
                    "Read-only");
}

static void so_it_is_with_a_full_disk(void **state)
{
    (void)state;
    skip_without_mounts();
    expect_playable("mkdir \"$HOME/full\"; HOME=$HOME/full; " OWN_MOUNTS
                    "'mount -t tmpfs -o size=4k none \"$HOME\"; "
                    "head -c 4096 /dev/zero >\"$HOME/filler\"; " PLAY "' \"$0\"",
                    "No space");
}

static Writer read_record(void)
{
    char path[PATH_SIZE];
    Writer bytes = {0};
    Failure why;
    path_join(path, getenv("HOME"), ".local/share/breach/record");
    file_read(path, 1 << 20, &bytes, &why);
    return bytes;
}

static bool has_record(Tty *tty, const void *unused)
{
    (void)tty, (void)unused;
    Writer bytes = read_record();
    bool found = bytes.length > 0;
    writer_free(&bytes);
    return found;
}

static void so_it_is_past_a_limit_on_file_size_and_the_old_record_survives(void **state)
{
    (void)state;
    Tty *tty = run_script(PLAY);
    dash_win(tty);
    tty_wait_until(tty, has_record, NULL, "the record to be saved");
    assert_false(tty_shows(tty, "cannot be saved"));
    tty_close(tty);

    Writer before = read_record();
    expect_playable("ulimit -f 0; " PLAY, "File too large");
    Writer after = read_record();
    assert_int_equal(after.length, before.length);
    assert_memory_equal(after.data, before.data, before.length);
    writer_free(&before);
    writer_free(&after);
}

static void a_disk_that_takes_nothing_is_left_with_no_empty_recording(void **state)
{
    (void)state;
    expect_playable("HOME=$HOME/tight; ulimit -f 0; " PLAY, "File too large");
    char folder[PATH_SIZE];
    path_join(folder, getenv("HOME"), "tight/.local/share/breach/recordings");
    assert_int_equal(rmdir(folder), 0);
}

static void a_home_that_is_not_there_yet_is_made(void **state)
{
    (void)state;
    char path[PATH_SIZE];
    Tty *tty = run_script("HOME=$HOME/new/home; " PLAY);
    dash_win(tty);
    dash_again(tty);
    assert_false(tty_shows(tty, "cannot be saved"));
    tty_close(tty);
    path_join(path, getenv("HOME"), "new/home/.local/share/breach/record");
    assert_true(file_exists(path));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_home_folder_it_is_playable_and_says_why_nothing_is_saved),
        cmocka_unit_test(so_it_is_with_a_home_that_cannot_be_made),
        cmocka_unit_test(so_it_is_with_a_read_only_home),
        cmocka_unit_test(so_it_is_with_a_full_disk),
        cmocka_unit_test(so_it_is_past_a_limit_on_file_size_and_the_old_record_survives),
        cmocka_unit_test(a_disk_that_takes_nothing_is_left_with_no_empty_recording),
        cmocka_unit_test(a_home_that_is_not_there_yet_is_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
