#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "game/base/rng.h"
#include "game/base/text.h"
#include "game/ui/canvas.h"

enum { WIDTH = 10, HEIGHT = 3 };

static Canvas blank(Cell cells[WIDTH * HEIGHT])
{
    memset(cells, 1, sizeof(Cell) * WIDTH * HEIGHT);
    Canvas canvas = canvas_over(cells, WIDTH, HEIGHT, (Look){.ascii = true});
    canvas_fill(canvas, PAPER_SCREEN);
    return canvas;
}

static void assert_row(Canvas canvas, int y, const char *wanted)
{
    char text[WIDTH * UTF8_MAX_BYTES + 1] = "", *end = text;
    for (int x = 0; x < WIDTH; x++)
        if (canvas_cell(&canvas, x, y)->character != WIDE_TAIL)
            end += codepoint_to_utf8(canvas_cell(&canvas, x, y)->character, end);
    assert_string_equal(text, wanted);
}

static void text_is_clipped_to_its_part(void **state)
{
    (void)state;
    Cell cells[WIDTH * HEIGHT];
    Canvas canvas = blank(cells);
    canvas_text(canvas_part(canvas, 2, 0, 4, 1), -1, 0, INK_PLAIN, "abcdefgh");
    canvas_text_fit(canvas, 0, 1, 5, INK_PLAIN, "abcdefgh");
    assert_row(canvas, 0, "  bcde    ");
    assert_row(canvas, 1, "abcd~     ");
}

static void control_characters_never_reach_a_cell(void **state)
{
    (void)state;
    Cell cells[WIDTH * HEIGHT];
    Canvas canvas = blank(cells);
    canvas_text(canvas, 0, 0, INK_PLAIN, "a\033[2J\xc2\x9b\xff");
    assert_row(canvas, 0, "a?[2J??   ");
}

static void wrapping_breaks_at_spaces_and_counts_columns(void **state)
{
    (void)state;
    Cell cells[WIDTH * HEIGHT];
    Canvas canvas = blank(cells);
    assert_int_equal(canvas_wrap(canvas, 0, 0, INK_PLAIN, "press `g` to 漢字漢字漢字"), 3);
    assert_row(canvas, 0, "press g to");
    assert_row(canvas, 1, "漢字漢字漢");
    assert_int_equal(canvas_cell(&canvas, 6, 0)->ink, INK_KEY);
}

static void no_half_of_a_wide_character_is_ever_left(void **state)
{
    (void)state;
    static const char *const TEXTS[] = {"漢", "a漢字b", "x", "e\xcc\x81"};
    Cell cells[WIDTH * HEIGHT];
    Canvas canvas = blank(cells);
    Rng rng = rng_stream(2, 0, 0);
    for (int round = 0; round < 20000; round++) {
        int left = rng_between(&rng, -2, WIDTH);
        Canvas part = canvas_part(canvas, left, 0, rng_below(&rng, WIDTH), 1);
        if (rng_chance(&rng, 20))
            canvas_fill(part, PAPER_PANEL);
        else
            canvas_text(part, round % 5 - 2, 0, INK_PLAIN, TEXTS[rng_below(&rng, COUNT_OF(TEXTS))]);
        for (int x = 0; x < WIDTH; x++) {
            bool wide =
                cells[x].character != WIDE_TAIL && codepoint_columns(cells[x].character) == 2;
            assert_int_equal(wide, cells[x + 1].character == WIDE_TAIL);
        }
    }
}

static void every_ink_shows_on_every_paper_that_text_stands_on(void **state)
{
    (void)state;
    for (Palette palette = 0; palette < PALETTE_COUNT; palette++)
        for (Ink ink = 0; ink < INK_COUNT; ink++)
            for (Paper paper = 0; paper <= PAPER_HINT; paper++) {
                Appearance look =
                    style_appearance(palette, DEPTH_256, (Colouring){.ink = ink, .paper = paper});
                assert_int_not_equal(look.foreground, look.background);
            }
}

static void an_alarm_and_a_selection_show_without_colour(void **state)
{
    (void)state;
    assert_true(style_appearance(PALETTE_DEFAULT, DEPTH_MONO,
                                 (Colouring){.ink = INK_SUSPECT, .paper = PAPER_ALARM})
                    .reverse);
    assert_true(style_appearance(PALETTE_DEFAULT, DEPTH_MONO,
                                 (Colouring){.ink = INK_PLAIN, .paper = PAPER_SELECTED})
                    .reverse);
    assert_false(style_appearance(PALETTE_DEFAULT, DEPTH_MONO,
                                  (Colouring){.ink = INK_PLAIN, .paper = PAPER_SCREEN})
                     .reverse);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_clipped_to_its_part),
        cmocka_unit_test(control_characters_never_reach_a_cell),
        cmocka_unit_test(wrapping_breaks_at_spaces_and_counts_columns),
        cmocka_unit_test(no_half_of_a_wide_character_is_ever_left),
        cmocka_unit_test(every_ink_shows_on_every_paper_that_text_stands_on),
        cmocka_unit_test(an_alarm_and_a_selection_show_without_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
