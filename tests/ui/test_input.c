#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "game/base/rng.h"
#include "game/base/units.h"
#include "game/ui/terminal/input.h"

static const struct {
    const char *bytes;
    Press press;
} CASES[] = {
    {"g", {.code = 'g'}},
    {"é", {.code = 0xe9}},
    {"漢", {.code = 0x6f22}},
    {"\r", {.code = PRESS_ENTER}},
    {"\177", {.code = PRESS_BACKSPACE}},
    {"\025", {.code = 'u', .control = true}},
    {"\033[A", {.code = PRESS_UP}},
    {"\033OD", {.code = PRESS_LEFT}},
    {"\033[1;2C", {.code = PRESS_RIGHT, .shift = true}},
    {"\033[c", {.code = PRESS_RIGHT, .shift = true}},
    {"\033[Z", {.code = PRESS_TAB, .shift = true}},
    {"\033[6~", {.code = PRESS_PAGE_DOWN}},
    {"\033[15~", {.code = PRESS_F1 + 4}},
    {"\033OQ", {.code = PRESS_F1 + 1}},
    {"\033[[B", {.code = PRESS_F1 + 1}},
    {"\033[<0;200;61M", {.code = PRESS_CLICK, .x = 199, .y = 60}},
    {"\033[<2;1;1M", {.code = PRESS_RIGHT_CLICK}},
    {"\033[<65;1;1M", {.code = PRESS_WHEEL_DOWN}},
    {"\033[<0;5;5m", {.code = PRESS_NONE}},
    {"\033[M fg", {.code = PRESS_NONE}},
    {"\033[?0u", {.code = PRESS_KITTY}},
    {"\033[?62;22c", {.code = PRESS_NONE}},
    {"\033[27u", {.code = PRESS_ESCAPE}},
    {"\033[99;5u", {.code = 'c', .control = true}},
    {"\033[47:63;2u", {.code = '?'}},
    {"\033[100;2:2u", {.code = 'D', .stroke = STROKE_REPEAT}},
    {"\033[100;1:3u", {.code = 'd', .stroke = STROKE_RELEASE}},
    {"\033[1;1:3A", {.code = PRESS_UP, .stroke = STROKE_RELEASE}},
    {"\033[57408;129u", {.code = '9'}},
    {"\033[57441;2u", {.code = PRESS_NONE}},
    {"\033\t", {.code = PRESS_TAB, .shift = true}},
    {"\033[1094::119;;1094u", {.code = 0x446, .physical = 'w'}},
    {"\033[1094:1062:119;2;1062u", {.code = 0x426, .physical = 'W'}},
    {"\033[113;;64u", {.code = '@'}},
    {"\033[0;;20320:22909u", {.code = PRESS_TEXT}},
    {"\033[2;4R", {.code = PRESS_POSITION, .x = 3, .y = 1}},
    {"\033[1;2R", {.code = PRESS_F1 + 2, .shift = true}},
    {"\033[200~", {.code = PRESS_PASTE_BEGIN}},
};

static size_t parse(const char *text, size_t length, bool final, Press *press)
{
    return input_parse((const uint8_t *)text, length, final, press);
}

static void each_terminals_sequences_give_their_keys(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Press press, wanted = CASES[i].press;
        size_t length = strlen(CASES[i].bytes);
        assert_int_equal(parse(CASES[i].bytes, length, false, &press), length);
        assert_int_equal(press.code, wanted.code);
        assert_int_equal(press.shift, wanted.shift);
        assert_int_equal(press.control, wanted.control);
        assert_int_equal(press.stroke, wanted.stroke);
        assert_int_equal(press.physical, wanted.physical);
        assert_int_equal(press.x, wanted.x);
        assert_int_equal(press.y, wanted.y);
    }
}

static void a_key_that_is_cut_short_waits_for_the_rest(void **state)
{
    (void)state;
    Press press;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        for (size_t length = 0; length < strlen(CASES[i].bytes); length++)
            assert_int_equal(parse(CASES[i].bytes, length, false, &press), 0);
}

static void escape_is_a_key_once_nothing_follows_it(void **state)
{
    (void)state;
    Press press;
    assert_int_equal(parse("\033", 1, true, &press), 1);
    assert_int_equal(press.code, PRESS_ESCAPE);
    assert_int_equal(parse("\033\033[A", 4, false, &press), 1);
    assert_int_equal(press.code, PRESS_ESCAPE);
}

static void any_bytes_are_used_up_and_give_no_control_character(void **state)
{
    (void)state;
    static const char LIKELY[] = "\033\033[[O<?;:0199~uMmA";
    Rng rng = rng_stream(1, 0, 0);
    for (int round = 0; round < 20000; round++) {
        uint8_t bytes[64];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = rng_chance(&rng, 85) ? LIKELY[rng_below(&rng, sizeof LIKELY - 1)]
                                            : rng_below(&rng, 256);
        for (size_t at = 0, used; at < sizeof bytes; at += used) {
            Press press;
            used = input_parse(bytes + at, sizeof bytes - at, true, &press);
            assert_in_range(used, 1, sizeof bytes - at);
            assert_true(press.code == PRESS_NONE || (press.code >= ' ' && press.code < PRESS_ITEM));
        }
    }
}

static void every_keys_name_reads_back_as_that_key(void **state)
{
    (void)state;
    for (uint32_t code = ' '; code <= PRESS_F12; code = code == '~' ? PRESS_ESCAPE : code + 1) {
        char name[16];
        key_name(code, name, sizeof name);
        assert_int_equal(key_from_name(name), code);
    }
}

static void backspace_takes_a_whole_character(void **state)
{
    (void)state;
    char line[6] = "a";
    press_edit_line((Press){.code = 0x6f22, .text = "漢"}, line, sizeof line);
    press_edit_line((Press){.code = 0x6f22, .text = "漢"}, line, sizeof line);
    assert_string_equal(line, "a漢");
    press_edit_line((Press){.code = PRESS_BACKSPACE}, line, sizeof line);
    assert_string_equal(line, "a");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_terminals_sequences_give_their_keys),
        cmocka_unit_test(a_key_that_is_cut_short_waits_for_the_rest),
        cmocka_unit_test(escape_is_a_key_once_nothing_follows_it),
        cmocka_unit_test(any_bytes_are_used_up_and_give_no_control_character),
        cmocka_unit_test(every_keys_name_reads_back_as_that_key),
        cmocka_unit_test(backspace_takes_a_whole_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
