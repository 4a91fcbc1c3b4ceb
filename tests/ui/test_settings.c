#include <iconv.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "game/ui/settings.h"
#include "net/server/server_config.h"
#include "tests/support/terminal.h"

static Paths home_paths(void)
{
    Paths paths = {.shipped = "."};
    text_copy(paths.user_config, sizeof paths.user_config, getenv("HOME"));
    return paths;
}

static Settings load(void)
{
    Paths paths = home_paths();
    Settings settings;
    Diagnostics problems = {0};
    assert_true(settings_load(&settings, &paths, &problems));
    diagnostics_free(&problems);
    return settings;
}

static Binding bound_to(const Keymap *keymap, uint32_t code)
{
    return keymap_find(keymap, (Press){.code = code}, NULL);
}

static void no_preset_gives_one_key_two_meanings(void **state)
{
    (void)state;
    for (KeyPreset preset = 0; preset < PRESET_COUNT; preset++)
        for (Binding binding = 0; binding < BIND_COUNT; binding++) {
            Keymap whole = keymap_preset(preset), alone = {0};
            Failure why;
            const BindingInfo *info = &BINDINGS[binding];
            assert_true(keymap_bind_names(
                &alone, binding, preset == PRESET_VI ? info->vi_keys : info->usual_keys, &why));
            for (int i = 0; i < KEYS_PER_BINDING; i++)
                assert_int_equal(whole.codes[binding][i] == PRESS_NONE,
                                 alone.codes[binding][i] == PRESS_NONE);
        }
}

static void a_file_of_the_first_format_is_read(void **state)
{
    (void)state;
    home_file("settings.ini",
              "[keys]\nfire = g, F9\npreset = vi\ncrouch = none\n"
              "[settings]\nformat = 1\nname = \"Zoë\"\npalette = colour_blind\nascii = yes\n"
              "less_flashing = yes\nself_harm = no\nspeed = 50%\n");
    Settings settings = load();
    assert_string_equal(settings.name, "Zoë");
    assert_int_equal(settings.palette, PALETTE_COLOUR_BLIND);
    assert_true(settings.ascii && settings.less_flashing && !settings.self_harm);
    assert_int_equal(settings.speed_percent, 50);
    assert_int_equal(bound_to(&settings.keymap, 'h'), BIND_WEST);
    assert_int_equal(bound_to(&settings.keymap, 'g'), BIND_FIRE);
    assert_int_equal(bound_to(&settings.keymap, 'f'), BIND_NOTHING);
    assert_int_equal(keymap_key(&settings.keymap, BIND_CROUCH), PRESS_NONE);
}

static void what_is_saved_loads_the_same_whatever_key_is_bound(void **state)
{
    (void)state;
    Paths paths = home_paths();
    home_file("settings.ini", "");
    for (uint32_t code = ' '; code <= '~'; code++) {
        Settings before = load(), saved = before;
        Failure why;
        text_copy(saved.name, sizeof saved.name, "a ; b # c");
        keymap_bind(&saved.keymap, (Binding)(code % BIND_COUNT), code);
        assert_true(settings_save(&before, &saved, &paths, &why));
        Settings loaded = load();
        assert_string_equal(loaded.name, saved.name);
        assert_memory_equal(&loaded.keymap, &saved.keymap, sizeof saved.keymap);
    }
}

static void save_as(const char *name, const char *text, const char *encoding, const char *start,
                    const char *line_end)
{
    char plain[1000], bytes[2000], *from = plain, *to = bytes, path[PATH_SIZE];
    size_t length = (size_t)snprintf(plain, sizeof plain, "%s", start), room = sizeof bytes;
    for (; *text; text++)
        length += (size_t)snprintf(plain + length, sizeof plain - length, "%s",
                                   *text == '\n' ? line_end : (char[]){*text, 0});
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_equal(iconv(converter, &from, &length, &to, &room), 0);
    iconv_close(converter);
    Failure why;
    path_join(path, getenv("HOME"), name);
    assert_true(file_replace(path, bytes, (size_t)(to - bytes), &why));
}

static void settings_and_config_are_read_and_changed_however_they_were_saved(void **state)
{
    (void)state;
    static const char *const FORMS[][3] = {
        {"UTF-8", "\ufeff", "\r\n"},    {"UTF-8", "", "\r"},          {"UTF-8", "\t", " \n\t"},
        {"UTF-16LE", "\ufeff", "\r\n"}, {"UTF-16BE", "\ufeff", "\n"}, {"UTF-16LE", "", "\n"},
        {"CP1252", "", "\r\n"}};
    Paths paths = home_paths();
    Diagnostics problems = {0};
    Failure why;
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        const char *const *form = FORMS[i];
        save_as("settings.ini", "[settings]\nname = Zoë ; me\nspeed = 50%\n[keys]\nfire = é",
                form[0], form[1], form[2]);
        save_as("server.ini", "[server]\nname = Café €\npassword_file = /a b\n", form[0], form[1],
                form[2]);
        save_as("kit.ini", "[item flashbang]\ntitle = Groß\n", form[0], form[1], form[2]);

        Settings before = load(), after = before;
        after.ascii = true;
        assert_true(settings_save(&before, &after, &paths, &why));
        after = load();
        assert_string_equal(after.name, "Zoë");
        assert_true(after.ascii && after.speed_percent == 50 &&
                    bound_to(&after.keymap, 0xe9) == BIND_FIRE);

        ServerConfig server;
        assert_true(server_config_load(&server, &paths, NULL, &problems));
        assert_string_equal(server.name, "Café €");
        assert_string_equal(server.password_file, "/a b");

        Content *content = content_load(&(ContentRequest){.paths = &paths}, &problems);
        assert_string_equal(content->items[content_find_item(content, "flashbang")].title, "Groß");
        content_free(content);
    }
}

static void assert_file_is(const char *wanted)
{
    char path[PATH_SIZE];
    Writer bytes = {0};
    Failure why;
    path_join(path, getenv("HOME"), "settings.ini");
    assert_true(file_read(path, 1 << 16, &bytes, &why));
    write_u8(&bytes, '\0');
    assert_string_equal((const char *)bytes.data, wanted);
    writer_free(&bytes);
}

static bool save(const Settings *before, const Settings *after)
{
    Paths paths = home_paths();
    Failure why;
    return settings_save(before, after, &paths, &why);
}

static void a_change_touches_only_its_own_line(void **state)
{
    (void)state;
    home_file("settings.ini", "; Mine\n[Settings]\n  Palette: light     ; for the garden\n"
                              "name = ; none yet\n\n# to do: keys");
    Settings before = load(), after = before;
    after.palette = PALETTE_DEFAULT;
    after.ascii = true;
    text_copy(after.name, sizeof after.name, "Ash");
    keymap_bind(&after.keymap, BIND_FIRE, PRESS_DELETE);
    assert_true(save(&before, &after));
    assert_file_is(
        "; Mine\n[Settings]\n  Palette: default   ; for the garden\n"
        "name = \"Ash\" ; none yet\nascii = yes\n\n# to do: keys\n\n[keys]\nfire = Delete, f\n");
}

static void two_games_keep_each_others_changes(void **state)
{
    (void)state;
    home_file("settings.ini", "");
    Settings both = load(), first = both, second = both;
    first.palette = PALETTE_LIGHT;
    keymap_bind(&first.keymap, BIND_FIRE, PRESS_DELETE);
    second.speed_percent = 50;
    keymap_bind(&second.keymap, BIND_SHOUT, PRESS_INSERT);
    assert_true(save(&both, &first) && save(&both, &second));
    Settings loaded = load();
    assert_int_equal(loaded.palette, PALETTE_LIGHT);
    assert_int_equal(loaded.speed_percent, 50);
    assert_int_equal(bound_to(&loaded.keymap, PRESS_DELETE), BIND_FIRE);
    assert_int_equal(bound_to(&loaded.keymap, PRESS_INSERT), BIND_SHOUT);
}

static void another_preset_drops_the_own_keys_but_not_their_comments(void **state)
{
    (void)state;
    home_file("settings.ini", "[keys]\nfire = g ; closer\nshout = j\n");
    Settings before = load(), after = before;
    after.keymap = keymap_preset(after.preset = PRESET_AZERTY);
    assert_true(save(&before, &after));
    assert_file_is("[keys]\npreset = azerty\n; closer\n");
    after = load();
    assert_int_equal(bound_to(&after.keymap, 'z'), BIND_NORTH);
    assert_int_equal(bound_to(&after.keymap, 'q'), BIND_WEST);
    assert_int_equal(bound_to(&after.keymap, 'a'), BIND_STACK);
    assert_int_equal(bound_to(&after.keymap, 'w'), BIND_SNEAK);
}

static void a_file_that_has_since_got_a_mistake_is_left_alone(void **state)
{
    (void)state;
    home_file("settings.ini", "");
    Settings before = load(), after = before;
    after.ascii = true;
    home_file("settings.ini", "[settings]\npalette = lihgt\n");
    assert_false(save(&before, &after));
    assert_file_is("[settings]\npalette = lihgt\n");
}

static void a_bad_key_or_a_later_format_is_refused_at_its_line(void **state)
{
    (void)state;
    Diagnostics problems = {0};
    assert_false(settings_check_file(
        home_file("bad.ini", "[settings]\nformat = 2\n[keys]\nfire = banana\n"), &problems));
    assert_int_equal(problems.errors, 2);
    assert_int_equal(problems.problems[1].origin.line, 4);
    assert_non_null(strstr(problems.problems[1].message, "'banana' is not a key"));
    diagnostics_free(&problems);
}

static void a_hint_shows_the_players_own_keys(void **state)
{
    (void)state;
    Keymap keymap = keymap_preset(PRESET_VI);
    char text[100];
    keymap_bind(&keymap, BIND_THROW, PRESS_F1 + 8);
    keymap_fill(&keymap, "{move}, {throw} {nothing} {{use}} {", text, sizeof text);
    assert_string_equal(text, "`h/j/k/l`, `F9` {nothing} {`Space`} {");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_preset_gives_one_key_two_meanings),
        cmocka_unit_test(a_file_of_the_first_format_is_read),
        cmocka_unit_test(what_is_saved_loads_the_same_whatever_key_is_bound),
        cmocka_unit_test(settings_and_config_are_read_and_changed_however_they_were_saved),
        cmocka_unit_test(a_change_touches_only_its_own_line),
        cmocka_unit_test(two_games_keep_each_others_changes),
        cmocka_unit_test(another_preset_drops_the_own_keys_but_not_their_comments),
        cmocka_unit_test(a_file_that_has_since_got_a_mistake_is_left_alone),
        cmocka_unit_test(a_bad_key_or_a_later_format_is_refused_at_its_line),
        cmocka_unit_test(a_hint_shows_the_players_own_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
