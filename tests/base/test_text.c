#include <locale.h>
#include <string.h>
#include <wchar.h>

#include "game/base/text.h"
#include "tests/support/scene.h"

static const char *safe(const char *text, size_t size)
{
    static char out[100];
    text_copy(out, size, text);
    return out;
}

static void no_control_character_survives_a_copy(void **state)
{
    (void)state;
    assert_string_equal(safe("a\033[2Jb\n\x7f", 100), "a?[2Jb??");
    assert_string_equal(safe("c1 \xc2\x9b csi", 100), "c1 ? csi");
    assert_string_equal(safe("raw \x9b csi", 100), "raw ? csi");
    assert_string_equal(safe("overlong \xc0\x9b", 100), "overlong ??");
    assert_string_equal(safe("line\xe2\x80\xa8sep", 100), "line?sep");
    assert_string_equal(safe("tab\there, 100%s", 100), "tab here, 100%s");
}

static void text_is_cut_between_characters(void **state)
{
    (void)state;
    char out[6];
    assert_string_equal(safe("人质人质", 6), "人");
    text_format(out, sizeof out, "a%s", "人质");
    assert_string_equal(out, "a人");
    text_append(out, sizeof out, "é");
    assert_string_equal(out, "a人");
}

static void columns_count_what_a_terminal_shows(void **state)
{
    (void)state;
    assert_int_equal(text_columns("Zoë"), 3);
    assert_int_equal(text_columns("Zoe\xcc\x88"), 3);
    assert_int_equal(text_columns("人质a"), 5);
}

static void columns_agree_with_the_wcwidth_that_ncurses_uses(void **state)
{
    (void)state;
    static const wchar_t SAMPLES[] =
        L"█▓░·→↖━┼●◆▲≈◼◽♣…×° Zoë Łukasz Nguyễn Ἀθηνᾶ Ёжик 张伟 さくら ｶﾅ 민준 "
        L"\u1106\u1175\u11ab राहुल கார்த்திக் สมศักดิ์ מֹשֶׁה مُحَمَّد ⚡🚀";
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        skip();
    for (const wchar_t *it = SAMPLES; *it; it++)
        if (codepoint_columns(*it) != wcwidth(*it))
            fail_msg("U+%04X takes %d, not %d", (unsigned)*it, wcwidth(*it),
                     codepoint_columns(*it));
}

static void every_codepoint_survives_encoding(void **state)
{
    (void)state;
    for (uint32_t codepoint = 1; codepoint <= 0x10ffff; codepoint += codepoint < 0x3000 ? 1 : 97) {
        char bytes[UTF8_MAX_BYTES];
        uint32_t back;
        int length = codepoint_to_utf8(codepoint, bytes);
        bool surrogate = codepoint >= 0xd800 && codepoint <= 0xdfff;
        assert_int_equal(utf8_decode(bytes, length, &back), surrogate ? 1 : length);
        assert_int_equal(back, surrogate ? BAD_CODEPOINT : codepoint);
    }
}

static void names_match_in_any_case(void **state)
{
    (void)state;
    assert_true(text_same_name("Shoot-Chance", "shoot_chance"));
    assert_true(text_same_name("ÉLODIE ŁŠ", "élodie łš"));
    assert_true(text_same_name("ЁЖИК", "ёжик"));
    assert_true(text_same_name("ȘTEFAN ΆΡΗ NGUYỄN STRAẞE", "ștefan άρη nguyễn straße"));
    assert_false(text_same_name("boss", "boss2"));
    assert_int_equal(text_name_hash("ÉLO-DIE"), text_name_hash("élo_die"));
}

static void names_that_differ_in_more_than_case_stay_apart(void **state)
{
    (void)state;
    assert_false(text_same_name("josé", "jose"));
    assert_false(text_same_name("weiß", "weiss"));
    assert_false(text_same_name("sıla", "sila"));
    assert_false(text_same_name("İlker", "ilker"));
    assert_false(text_same_name("room２", "room2"));
}

static const char *changed(void (*change)(char *), const char *text)
{
    static char out[100];
    change(memcpy(out, text, strlen(text) + 1));
    return out;
}

static void a_name_in_lower_case_gives_its_title_back(void **state)
{
    (void)state;
    const char *const TITLES[] = {"Boss", "Élodie", "Ștefan", "Άρης",
                                  "Їжак", "Արամ",   "İsmail", "გიორგი"};
    assert_string_equal(changed(text_lower, "ȘTEFAN-ÉLODIE"), "ștefan-élodie");
    for (int i = 0; i < COUNT_OF(TITLES); i++) {
        char lower[100];
        text_copy(lower, sizeof lower, changed(text_lower, TITLES[i]));
        assert_string_equal(changed(text_capitalise, lower), TITLES[i]);
    }
}

static void a_change_of_case_keeps_the_length_and_the_name(void **state)
{
    (void)state;
    for (uint32_t codepoint = 1; codepoint < 0x20000; codepoint++) {
        char name[UTF8_MAX_BYTES + 2] = "";
        name[codepoint_to_utf8(codepoint, name)] = 'x';
        for (int lower = 0; lower <= 1; lower++) {
            const char *other = changed(lower ? text_lower : text_capitalise, name);
            assert_int_equal(strlen(other), strlen(name));
            assert_true(text_same_name(other, name));
            assert_int_equal(text_name_hash(other), text_name_hash(name));
        }
    }
}

static void a_suggestion_is_the_nearest_close_word(void **state)
{
    (void)state;
    Suggestion near = {.word = "facnig"}, far = {.word = "upward"};
    const char *words[] = {"pacing", "facing", "north"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        suggestion_offer(&near, words[i]);
        suggestion_offer(&far, words[i]);
    }
    assert_string_equal(near.best, "facing");
    assert_null(far.best);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_control_character_survives_a_copy),
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(columns_count_what_a_terminal_shows),
        cmocka_unit_test(columns_agree_with_the_wcwidth_that_ncurses_uses),
        cmocka_unit_test(every_codepoint_survives_encoding),
        cmocka_unit_test(names_match_in_any_case),
        cmocka_unit_test(names_that_differ_in_more_than_case_stay_apart),
        cmocka_unit_test(a_name_in_lower_case_gives_its_title_back),
        cmocka_unit_test(a_change_of_case_keeps_the_length_and_the_name),
        cmocka_unit_test(a_suggestion_is_the_nearest_close_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
