/* How long an editor waits for the language server, through pipes, on the largest mission. */
#include <string.h>

#include "game/base/clock.h"
#include "game/content/ini/decode.h"
#include "tests/bench/parts.h"
#include "tests/bench/report.h"
#include "tests/support/editor.h"
#include "tests/support/frozen.h"

enum { SAMPLES = 200, TARGET_MS = 50 };

static double ms_since(int64_t start_us)
{
    return (double)(clock_now_us() - start_us) / 1000;
}

static void report_waits(const char *what, double waits_ms[SAMPLES])
{
    report_row((Row){what, "ms", percentile(waits_ms, SAMPLES, 99), .beside = "the median",
                     .other = percentile(waits_ms, SAMPLES, 50), .target = {AT_MOST, TARGET_MS}});
}

/* Every other version has a mistake, as while typing. */
static void measure_changes(Editor *editor, const char *map)
{
    double waits_ms[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        Writer text = {0};
        page_print(&text, "%s\n[plan typed]\nstep = %s %ds\n", map, i % 2 ? "wait" : "wai", i);
        int64_t start_us = clock_now_us();
        size_t problems = json_array_size(editor_change(editor, page_text(&text)));
        waits_ms[i] = ms_since(start_us);
        assert_true(i % 2 || problems > 0);
        writer_free(&text);
    }
    report_waits("a change to its problems, p99", waits_ms);
}

/* A place has the most to offer: every marker, and every section that stands somewhere. */
static void measure_completions(Editor *editor, const char *map)
{
    static const char TYPED[] = "step = go ";
    Writer text = {0};
    page_print(&text, "[plan typed]\n%s\n%s", TYPED, map);
    editor_change(editor, page_text(&text));
    writer_free(&text);
    double waits_ms[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        int64_t start_us = clock_now_us();
        size_t offers = json_array_size(editor_ask(editor, "completion", 1, (int)strlen(TYPED)));
        waits_ms[i] = ms_since(start_us);
        assert_true(offers > 0);
    }
    report_waits("completing a place, p99", waits_ms);
}

void measure_lsp(void)
{
    Arena arena = {0};
    Failure why;
    const char *map = decode_file(FROZEN("hotel"), &arena, &why);
    assert_non_null(map);
    report_note("hotel, %zu bytes", strlen(map));
    Editor editor = editor_start();
    editor_open(&editor, "largest.ini", map);
    measure_changes(&editor, map);
    measure_completions(&editor, map);
    editor_leave(&editor);
    arena_free(&arena);
}
