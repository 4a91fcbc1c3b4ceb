#include "game/ui/settings.h"

#include <stdlib.h>
#include <string.h>

#include "game/content/ini/ini_file.h"
#include "net/lobby.h"

/* A file's own keys are applied after its preset, whichever it names first. */
typedef struct {
    Settings settings;
    char keys[BIND_COUNT][KEY_LIST_SIZE];
} SettingsFile;

static bool read_keys(const Value *value, void *member)
{
    Keymap trial = {0};
    Failure why;
    if (!keymap_bind_names(&trial, BIND_USE, value->text, &why))
        return value_fail(value, "%s", why.text);
    keymap_names(&trial, BIND_USE, member, KEY_LIST_SIZE);
    return true;
}

#define SETTING(member) KEY_AT(SettingsFile, settings.member)

static const Key ROWS[] = {
    FORMAT_KEY("settings", SETTINGS_FORMAT),
    {"name", SETTING(name), VALUE_CHARS, .section = "settings", .free_text = true,
     .help = "What other players call you. Without it, your login name."},
    {"palette", SETTING(palette), KEY_WORDS(PALETTE_NAMES), .section = "settings",
     .help = "The colours."},
    {"ascii", SETTING(ascii), VALUE_BOOL, .section = "settings",
     .help = "Draw with ASCII, even where UTF-8 works."},
    {"less_flashing", SETTING(less_flashing), VALUE_BOOL, .section = "settings",
     .help = "Show a burst as a quiet outline, and no tracers."},
    {"self_harm", SETTING(self_harm), VALUE_BOOL, .section = "settings",
     .help = "Whether a suspect in crisis may turn a weapon on himself, in a game that you lead."},
    {"speed", SETTING(speed_percent), VALUE_PERCENT, .least = SLOWEST_SPEED_PERCENT,
     .most = FULL_SPEED_PERCENT, .section = "settings", .help = "The speed of solo play."},
    {"preset", SETTING(preset), KEY_WORDS(PRESET_NAMES), .section = "keys",
     .help = "The keys to start from."},
#define CONTROL(id, name, group, usual, vi, text) \
    {#name,                                       \
     KEY_AT(SettingsFile, keys[BIND_##id]),       \
     VALUE_CUSTOM,                                \
     .read = read_keys,                           \
     .form = "keys, or none",                     \
     .section = "keys",                           \
     .help = (text)},
#include "game/ui/list_controls.h"
#undef CONTROL
};

const KeyTable SETTINGS_KEYS = KEY_TABLE(ROWS);

bool settings_load(Settings *settings, const Paths *paths, Diagnostics *problems)
{
    SettingsFile file = {.settings = {.self_harm = true, .speed_percent = FULL_SPEED_PERCENT}};
    char path[PATH_SIZE];
    bool fine = true;
    if (path_join(path, paths->shipped, "config/settings.ini"))
        fine &= ini_read_file(path, &SETTINGS_KEYS, &file, problems);
    if (path_join(path, paths->user_config, "settings.ini") && !file_is_missing(path))
        fine &= ini_read_file(path, &SETTINGS_KEYS, &file, problems);

    *settings = file.settings;
    settings->keymap = keymap_preset(settings->preset);
    Failure unused;
    for (Binding binding = 0; binding < BIND_COUNT; binding++)
        if (file.keys[binding][0])
            keymap_bind_names(&settings->keymap, binding, file.keys[binding], &unused);
    return fine;
}

static void write_line(Writer *out, const char *key, const char *value)
{
    char line[200];
    text_format(line, sizeof line, "%s = %s", key, value);
    write_bytes(out, line, strlen(line));
    write_u8(out, '\n');
}

static void write_heading(Writer *out, const char *text)
{
    write_bytes(out, text, strlen(text));
}

static void write_keys(Writer *out, const Settings *settings)
{
    Keymap preset = keymap_preset(settings->preset);
    write_heading(out, "\n[keys]\n");
    write_line(out, "preset", PRESET_NAMES[settings->preset]);
    for (Binding binding = 0; binding < BIND_COUNT; binding++) {
        char names[KEY_LIST_SIZE];
        keymap_names(&settings->keymap, binding, names, sizeof names);
        if (memcmp(preset.codes[binding], settings->keymap.codes[binding],
                   sizeof preset.codes[0]) != 0)
            write_line(out, BINDINGS[binding].name, names);
    }
}

bool settings_save(const Settings *settings, const Paths *paths, Failure *why)
{
    char path[PATH_SIZE], value[2 * PLAYER_NAME_SIZE];
    if (!path_join(path, paths->user_config, "settings.ini"))
        return fail_with(why, "there is no home folder to keep settings in");

    Writer out = {0};
    write_heading(&out, "; Breach writes this file when you change a setting.\n[settings]\n");
    text_format(value, sizeof value, "%d", SETTINGS_FORMAT);
    write_line(&out, "format", value);
    text_format(value, sizeof value, "\"%s\"", settings->name);
    for (char *quote = value + 1; quote[1]; quote++)
        *quote = *quote == '"' ? '\'' : *quote;
    write_line(&out, "name", value);
    write_line(&out, "palette", PALETTE_NAMES[settings->palette]);
    write_line(&out, "ascii", settings->ascii ? "yes" : "no");
    write_line(&out, "less_flashing", settings->less_flashing ? "yes" : "no");
    write_line(&out, "self_harm", settings->self_harm ? "yes" : "no");
    text_format(value, sizeof value, "%d%%", settings->speed_percent);
    write_line(&out, "speed", value);
    write_keys(&out, settings);

    bool saved = file_replace(path, out.data, out.length, why);
    writer_free(&out);
    return saved;
}

void settings_player_name(const Settings *settings, char out[PLAYER_NAME_SIZE])
{
    const char *names[] = {settings->name, getenv("USER"), getenv("LOGNAME"), "Officer"};
    int first = 0;
    while (!names[first] || !names[first][0])
        first++;
    text_copy(out, PLAYER_NAME_SIZE, names[first]);
}

bool settings_check_file(const char *path, Diagnostics *problems)
{
    SettingsFile file = {0};
    return ini_read_file(path, &SETTINGS_KEYS, &file, problems);
}
