/* The bytes of a file, as text. */
#include <string.h>

#include "game/content/ini/decode.h"
#include "tests/support/scene.h"

#define assert_reads(bytes, text) assert_string_equal(decoded(bytes, sizeof(bytes) - 1), text)
#define BINARY "this is a binary file, not INI text"

/* The text, or why there is none. */
static const char *decoded(const char *bytes, size_t length)
{
    static Failure result;
    Arena arena = {0};
    const char *text = decode_text(bytes, length, &arena, &result);
    if (text)
        memcpy(result.text, text, strlen(text) + 1);
    arena_free(&arena);
    return result.text;
}

static void utf16_reads_either_way_round_with_or_without_its_mark(void **state)
{
    (void)state;
    assert_reads("\xff\xfe[\0\xe9\0\x3d\xd8\x80\xde", "[é🚀");
    assert_reads("[\0\xe9\0\x3d\xd8\x80\xde", "[é🚀");
    assert_reads("\xfe\xff\0[\0\xe9\xd8\x3d\xde\x80", "[é🚀");
    assert_reads("\0[\0\xe9\xd8\x3d\xde\x80", "[é🚀");
}

static void each_byte_that_is_not_utf8_is_windows_1252(void **state)
{
    (void)state;
    assert_reads("\x80\x80\x80", "€€€");
    assert_reads("Zoë, Zo\xeb, \x93张\x94 \xc3", "Zoë, Zoë, “张” Ã");
}

static void what_is_no_character_costs_only_itself(void **state)
{
    (void)state;
    assert_reads("\x81\x8d\x8f\x90\x9d;", "\xc2\x81\xc2\x8d\xc2\x8f\xc2\x90\xc2\x9d;");
    assert_reads(";\0\x3d\xd8x\0\x80\xdey\0\x3d\xd8", ";\ufffdx\ufffdy\ufffd");
}

static void line_ends_and_what_editors_add_are_tidied(void **state)
{
    (void)state;
    assert_reads("\xef\xbb\xbfx\r\ny\rz\n\r\n\x1a", "x\ny\nz\n\n");
    assert_reads("x\xa0=\xc2\xa0y", "x = y");
    assert_reads("x\0\r\0\n\0\xa0\0", "x\n ");
    assert_reads("", "");
}

static void a_zero_or_half_a_unit_is_no_text(void **state)
{
    (void)state;
    assert_reads("[map]\0", BINARY);
    assert_reads("\xff\xfe\0\0[\0\0\0", BINARY);
    assert_reads("[\0m", BINARY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(utf16_reads_either_way_round_with_or_without_its_mark),
        cmocka_unit_test(each_byte_that_is_not_utf8_is_windows_1252),
        cmocka_unit_test(what_is_no_character_costs_only_itself),
        cmocka_unit_test(line_ends_and_what_editors_add_are_tidied),
        cmocka_unit_test(a_zero_or_half_a_unit_is_no_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
