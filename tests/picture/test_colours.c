/* What reaches a terminal at each depth of colour, and what a cast holds. */
#include <jansson.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include <cmocka.h>

#include "game/base/files.h"
#include "game/base/text.h"
#include "tests/support/frozen.h"
#include "tests/support/playing.h"

enum { WIDTH = 160, HEIGHT = 50 };

static const char IN_24_BITS[] = "48;2;", IN_256[] = "48;5;";

static Tty *bank(const char *settings, const char *variable, const char *other_variable)
{
    char text[200];
    snprintf(text, sizeof text, "[settings]\n%s\n", settings);
    home_file(".config/breach/settings.ini", text);
    Tty *tty = tty_start(
        (TtyOptions){.arguments = {"play", FROZEN("bank"), "--no-briefing", "--seed", "1"},
                     .environment = {variable, other_variable},
                     .width = WIDTH,
                     .height = HEIGHT});
    tty_wait_for(tty, "? help");
    return tty;
}

static int count_papers(Tty *tty)
{
    static unsigned papers[WIDTH * HEIGHT];
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int known = 0;
        papers[count] = tty_cell(tty, i % WIDTH, i / WIDTH).paper;
        while (papers[known] != papers[count])
            known++;
        count += known == count;
    }
    return count;
}

static int columns_between(Tty *tty, const char *west, const char *east)
{
    int from = 0, to = 0, y;
    assert_true(tty_find(tty, west, &from, &y) && tty_find(tty, east, &to, &y));
    return to - from;
}

static void in_24_bits_the_bank_fills_a_large_window_from_its_first_frame(void **state)
{
    (void)state;
    Tty *tty = bank("", "COLORTERM=truecolor", NULL);
    unsigned panel = tty_cell(tty, WIDTH - 1, HEIGHT / 2).paper;
    int painted = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        painted += tty_cell(tty, i % WIDTH, i / WIDTH).paper != panel;
    assert_true(painted > WIDTH * HEIGHT * 2 / 3);
    assert_true(columns_between(tty, "Banking hall", "Vault lobby") > 60);
    assert_true(count_papers(tty) >= 48);
    assert_false(tty_has_written(tty, IN_256));
    tty_close(tty);
}

static void the_depth_goes_by_the_terminal_unless_a_setting_says(void **state)
{
    (void)state;
    static const struct {
        const char *settings, *variables[2];
        bool in_24_bits, in_256, in_8;
    } CASES[] = {
        {"", {NULL}, .in_256 = true},
        {"", {"COLORTERM=24bit"}, .in_24_bits = true},
        {"", {"TERM=xterm"}, .in_8 = true},
        {"", {"TERM=linux", "COLORTERM=truecolor"}, .in_8 = true},
        {"", {"NO_COLOR=1", "COLORTERM=truecolor"}, .in_8 = false},
        {"colours = truecolor", {NULL}, .in_24_bits = true},
        {"colours = 256", {"COLORTERM=truecolor"}, .in_256 = true},
        {"colours = 256", {"TERM=xterm"}, .in_256 = true},
        {"colours = 8", {"COLORTERM=truecolor"}, .in_8 = true},
        {"colours = mono", {"COLORTERM=truecolor"}, .in_8 = false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Tty *tty = bank(CASES[i].settings, CASES[i].variables[0], CASES[i].variables[1]);
        if (tty_has_written(tty, IN_24_BITS) != CASES[i].in_24_bits ||
            tty_has_written(tty, IN_256) != CASES[i].in_256 ||
            tty_has_written(tty, "\033[33m") != CASES[i].in_8)
            fail_msg("case %d", i);
        tty_close(tty);
    }
}

static void the_plain_setting_draws_two_columns_to_a_tile_in_a_few_colours(void **state)
{
    (void)state;
    Tty *tty = bank("plain = yes", "COLORTERM=truecolor", NULL);
    assert_true(columns_between(tty, "Banking hall", "Vault lobby") < 40);
    assert_true(count_papers(tty) < 16);
    tty_close(tty);
}

static void a_change_of_depth_shows_at_once_and_leaves_the_terminal_as_it_was(void **state)
{
    (void)state;
    Tty *tty = bank("", "COLORTERM=truecolor", NULL);
    tty_do(tty, ESCAPE "s", "Colours                 auto");
    tty_do(tty, DOWN DOWN RIGHT, "Colours                 mono");
    assert_true(count_papers(tty) <= 2);
    tty_do(tty, LEFT LEFT, "Colours                 truecolor");
    tty_do(tty, ESCAPE ESCAPE, "Vault lobby");
    tty_wait_gone(tty, "Colours");
    assert_true(count_papers(tty) >= 48);
    tty_send(tty, ESCAPE "q");
    tty_wait_exit(tty);
    assert_true(tty_is_restored(tty));
    tty_close(tty);
}

static void in_24_bits_a_screen_leaves_no_ghost_on_the_next(void **state)
{
    (void)state;
    home_file(".config/breach/settings.ini", "");
    Tty *tty = tty_start((TtyOptions){.arguments = {"play", FROZEN("bank")},
                                      .environment = {"COLORTERM=truecolor"},
                                      .width = WIDTH,
                                      .height = HEIGHT});
    tty_wait_for(tty, "Vault lobby");
    tty_do(tty, ESCAPE, "Evidence room");
    tty_do(tty, "e", "The shelves are bare");
    tty_wait_for(tty, "Esc back");
    for (int y = 12; y < HEIGHT - 12; y++)
        for (int x = 30; x < WIDTH - 30; x++)
            assert_int_equal(tty_cell(tty, x, y).paper, tty_cell(tty, 30, 12).paper);
    tty_close(tty);
}

static void in_24_bits_wide_text_keeps_its_place_and_without_utf8_only_ascii_is_sent(void **state)
{
    (void)state;
    home_file(".config/breach/settings.ini", "");
    const char *map = home_file(
        "wide.ini", "[map]\nname = 銀行 cafe\xcc\x81\n[layout]\n#####\n#@#S#\n#####\n" DEAF_GUARD);
    TtyOptions options = {.arguments = {"play", map, "--no-briefing"},
                          .environment = {"COLORTERM=truecolor"}};
    Tty *tty = tty_start(options);
    tty_wait_for(tty, "? help");
    assert_int_equal(tty_cell(tty, 6, 0).codepoint, 'c');
    assert_int_equal(tty_cell(tty, 12, 0).codepoint, 'v');
    tty_close(tty);

    options.environment[1] = "LC_ALL=C";
    tty = tty_start(options);
    tty_wait_for(tty, "? help");
    size_t length;
    const char *output = tty_output(tty, &length);
    for (size_t i = 0; i < length; i++)
        assert_true((unsigned char)output[i] < 0x80);
    tty_close(tty);
}

static void the_title_shows_until_the_first_key_which_still_counts(void **state)
{
    (void)state;
    Tty *tty = tty_start((TtyOptions){0});
    tty_wait_for(tty, "Every door is a decision.");
    tty_do(tty, DOWN, "@↓");
    tty_wait_gone(tty, "Every door is a decision.");
    tty_close(tty);
}

static int run(TtyOptions options, const char *expected)
{
    Tty *tty = tty_start(options);
    if (expected)
        tty_wait_for(tty, expected);
    int status = tty_wait_exit(tty);
    tty_close(tty);
    return WEXITSTATUS(status);
}

#define RUN(expected, ...) run((TtyOptions){.arguments = {__VA_ARGS__}, .width = 200}, expected)

static void in_home(char path[PATH_SIZE], const char *name)
{
    text_format(path, PATH_SIZE, "%s/%s", getenv("HOME"), name);
}

/* Checks each line, and returns all of its output. */
static Writer read_cast(const char *path, int width, int height, int *frames)
{
    Writer file = {0}, output = {0};
    Failure why;
    double last_s = 0;
    assert_true(file_read(path, 1 << 26, &file, &why));
    *frames = 0;
    for (size_t at = 0, end; at < file.length; at = end + 1) {
        end = (size_t)((uint8_t *)memchr(file.data + at, '\n', file.length - at) - file.data);
        json_t *line = json_loadb((char *)file.data + at, end - at, 0, NULL);
        int version, columns, rows;
        const char *kind, *text;
        double seconds;
        if (at == 0) {
            assert_int_equal(json_unpack(line, "{s:i, s:i, s:i}", "version", &version, "width",
                                         &columns, "height", &rows),
                             0);
            assert_true(version == 2 && columns == width && rows == height);
        } else {
            assert_int_equal(json_unpack(line, "[F, s, s!]", &seconds, &kind, &text), 0);
            assert_true(seconds >= last_s && strcmp(kind, "o") == 0);
            write_bytes(&output, text, strlen(text));
            last_s = seconds;
            ++*frames;
        }
        json_decref(line);
    }
    writer_free(&file);
    return output;
}

static void a_cast_played_in_a_terminal_shows_the_mission_to_its_end(void **state)
{
    (void)state;
    char recording[PATH_SIZE], cast[PATH_SIZE], played[PATH_SIZE];
    in_home(recording, "run.breach");
    in_home(cast, "run.cast");
    in_home(played, "run.txt");
    assert_int_equal(RUN(NULL, "sim", FROZEN("flat"), "--runs", "1", "--seed", "1", "--bots", "4",
                         "--record", recording),
                     0);
    assert_int_equal(
        RUN(NULL, "replay", recording, "--cast", cast, "--columns", "120", "--rows", "36", "--fog"),
        0);

    int frames;
    Failure why;
    Writer output = read_cast(cast, 120, 36, &frames);
    assert_true(frames > 50);
    assert_true(file_replace(played, output.data, output.length, &why));
    writer_free(&output);
    Tty *tty = tty_start((TtyOptions){
        .program = "/bin/cat", .arguments = {played, "-"}, .width = 120, .height = 36});
    tty_wait_for(tty, "MISSION COMPLETE  score");
    tty_wait_for(tty, "Every objective is done.");
    tty_close(tty);

    assert_int_equal(RUN("the cast would take the place of its recording", "replay", recording,
                         "--cast", recording),
                     1);
    assert_int_equal(RUN("run.txt: ", "replay", played, "--cast", cast), 1);
    assert_int_equal(RUN("--cast needs the FILE", "replay", "--cast", cast), 2);
    assert_int_equal(RUN("--fog does nothing without --cast", "replay", recording, "--fog"), 2);
}

static void a_recording_of_the_first_release_can_be_cast(void **state)
{
    (void)state;
    char cast[PATH_SIZE];
    int frames;
    in_home(cast, "old.cast");
    assert_int_equal(RUN(NULL, "replay", "tests/release/1.0.0/tactic.breach", "--cast", cast), 0);
    Writer output = read_cast(cast, 160, 45, &frames);
    assert_true(frames > 50);
    writer_free(&output);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_24_bits_the_bank_fills_a_large_window_from_its_first_frame),
        cmocka_unit_test(the_depth_goes_by_the_terminal_unless_a_setting_says),
        cmocka_unit_test(the_plain_setting_draws_two_columns_to_a_tile_in_a_few_colours),
        cmocka_unit_test(a_change_of_depth_shows_at_once_and_leaves_the_terminal_as_it_was),
        cmocka_unit_test(in_24_bits_a_screen_leaves_no_ghost_on_the_next),
        cmocka_unit_test(in_24_bits_wide_text_keeps_its_place_and_without_utf8_only_ascii_is_sent),
        cmocka_unit_test(the_title_shows_until_the_first_key_which_still_counts),
        cmocka_unit_test(a_cast_played_in_a_terminal_shows_the_mission_to_its_end),
        cmocka_unit_test(a_recording_of_the_first_release_can_be_cast),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
