#include "game/ui/settings.h"

#include <stdlib.h>
#include <string.h>

#include "game/content/ini/decode.h"
#include "game/content/ini/edit.h"
#include "game/content/ini/ini_file.h"
#include "net/lobby.h"

/* A file's own keys are applied after its preset, whichever it names first. */
typedef struct {
    Settings settings; /* first, so that a row's offset holds for a Settings too */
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

const char *const COLOURS_NAMES[COLOURS_COUNT] = {"auto", "mono", "8", "256", "truecolor"};

#define SETTING(member) KEY_AT(SettingsFile, settings.member)

static const Key ROWS[] = {
    FORMAT_KEY("settings", SETTINGS_FORMAT),
    {"name", SETTING(name), VALUE_CHARS, .section = "settings", .free_text = true,
     .help = "What other players call you. Without it, your login name."},
    {"palette", SETTING(palette), KEY_WORDS(PALETTE_NAMES), .section = "settings",
     .help = "The colours."},
    {"colours", SETTING(colours), KEY_WORDS(COLOURS_NAMES), .section = "settings",
     .help = "How many the terminal has. `auto` goes by COLORTERM, which ssh does not pass on."},
    {"plain", SETTING(plain), VALUE_BOOL, .section = "settings",
     .help = "Draw the map unzoomed and in flat colours, which sends far less over a slow link."},
    {"ascii", SETTING(ascii), VALUE_BOOL, .section = "settings",
     .help = "Draw with ASCII, even where UTF-8 works."},
    {"less_flashing", SETTING(less_flashing), VALUE_BOOL, .section = "settings",
     .help = "Show a burst as a quiet outline, and no tracers."},
    {"cursor", SETTING(cursor), VALUE_BOOL, .section = "settings",
     .help = "Show the terminal's cursor, which rests on your officer or on what is selected."},
    {"self_harm", SETTING(self_harm), VALUE_BOOL, .section = "settings",
     .help = "Whether a suspect in crisis may turn a weapon on himself, in a game that you lead."},
    {"speed", SETTING(speed_percent), VALUE_PERCENT, .least = SLOWEST_SPEED_PERCENT,
     .most = FULL_SPEED_PERCENT, .section = "settings", .help = "The speed of solo play."},
    {"pause_on_threat", SETTING(pause_on_threat), VALUE_BOOL, .section = "settings",
     .help = "Pause solo play when a suspect becomes a new threat, until you act."},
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

static const char FILE_NAME[] = "settings.ini";

/* The shipped file, and over it the player's: from `own_text`, or else from the disk. */
static bool load(Settings *settings, const Paths *paths, const char *own_text,
                 Diagnostics *problems)
{
    SettingsFile file = {.settings = {.self_harm = true,
                                      .pause_on_threat = true,
                                      .speed_percent = FULL_SPEED_PERCENT}};
    char path[PATH_SIZE];
    bool fine = true;
    if (path_join(path, paths->shipped, "config/settings.ini"))
        fine &= ini_read_file(path, &SETTINGS_KEYS, &file, problems);
    if (own_text)
        fine &= ini_read_text(FILE_NAME, own_text, &SETTINGS_KEYS, &file, problems);
    else if (path_join(path, paths->user_config, FILE_NAME) && !file_is_missing(path))
        fine &= ini_read_file(path, &SETTINGS_KEYS, &file, problems);

    *settings = file.settings;
    settings->keymap = keymap_preset(settings->preset);
    Failure unused;
    for (Binding binding = 0; binding < BIND_COUNT; binding++)
        if (file.keys[binding][0])
            keymap_bind_names(&settings->keymap, binding, file.keys[binding], &unused);
    return fine;
}

bool settings_load(Settings *settings, const Paths *paths, Diagnostics *problems)
{
    return load(settings, paths, NULL, problems);
}

static bool load_text(Settings *settings, const Paths *paths, const char *text, Failure *why)
{
    Diagnostics problems = {0};
    bool fine = load(settings, paths, text, &problems);
    if (!fine)
        problem_describe(&problems.problems[0], why->text, sizeof why->text);
    diagnostics_free(&problems);
    return fine;
}

enum { FIRST_BINDING_ROW = COUNT_OF(ROWS) - BIND_COUNT, VALUE_SIZE = KEY_LIST_SIZE };

static void quote(const char *text, char out[VALUE_SIZE])
{
    text_format(out, VALUE_SIZE, "\"%s\"", text);
    for (char *at = out + 1; at[1]; at++)
        *at = *at == '"' ? '\'' : *at;
}

/* As it is written in the file. */
static void spell(const Settings *settings, int index, char out[VALUE_SIZE])
{
    const Key *row = &ROWS[index];
    const void *member = (const char *)settings + row->offset;
    if (index >= FIRST_BINDING_ROW)
        keymap_names(&settings->keymap, (Binding)(index - FIRST_BINDING_ROW), out, VALUE_SIZE);
    else if (row->type == VALUE_CHARS)
        quote(member, out);
    else if (row->type == VALUE_WORD)
        text_copy(out, VALUE_SIZE, row->words[*(const int *)member]);
    else if (row->type == VALUE_BOOL)
        text_copy(out, VALUE_SIZE, *(const bool *)member ? "yes" : "no");
    else if (row->type == VALUE_PERCENT)
        text_format(out, VALUE_SIZE, "%d%%", *(const int *)member);
    else
        text_format(out, VALUE_SIZE, "%d", SETTINGS_FORMAT);
}

static bool differ(const Settings *one, const Settings *other, int index)
{
    char first[VALUE_SIZE], second[VALUE_SIZE];
    spell(one, index, first);
    spell(other, index, second);
    return strcmp(first, second) != 0;
}

/* Makes in `stored` the changes that lead from `before` to `after`. */
static void carry_over(Settings *stored, const Settings *before, const Settings *after)
{
    Keymap old_keys = before->keymap;
    for (int i = 0; i < FIRST_BINDING_ROW; i++)
        if (differ(before, after, i))
            memcpy((char *)stored + ROWS[i].offset, (const char *)after + ROWS[i].offset,
                   ROWS[i].size);
    if (before->preset != after->preset)
        old_keys = stored->keymap = keymap_preset(after->preset);
    for (Binding binding = 0; binding < BIND_COUNT; binding++) {
        char names[KEY_LIST_SIZE];
        Failure unused;
        keymap_names(&after->keymap, binding, names, sizeof names);
        if (memcmp(old_keys.codes[binding], after->keymap.codes[binding],
                   sizeof old_keys.codes[0]) != 0)
            keymap_bind_names(&stored->keymap, binding, names, &unused);
    }
}

/* A line of keys takes them from other controls, and changing it may give them back; hence two
 * passes, and a fresh reading after each change. */
static const char *edit_to_match(const char *text, const Settings *wanted, const Paths *paths,
                                 Arena *arena)
{
    Settings now;
    Failure unused;
    load_text(&now, paths, text, &unused);
    for (int step = 0; step < 2 * COUNT_OF(ROWS); step++) {
        char value[VALUE_SIZE];
        int index = step % COUNT_OF(ROWS);
        if (!differ(&now, wanted, index))
            continue;
        spell(wanted, index, value);
        text = ini_edit(text, &ROWS[index], value, arena);
        load_text(&now, paths, text, &unused);
    }
    return text;
}

static const char *read_own_text(const char *path, Arena *arena, Failure *why)
{
    char fresh[200];
    Failure cause;
    int length = snprintf(fresh, sizeof fresh,
                          "; The Settings screen changes lines here, and leaves the rest alone.\n"
                          "[settings]\nformat = %d\n",
                          SETTINGS_FORMAT);
    const char *text = file_is_missing(path) ? arena_text(arena, fresh, (size_t)length)
                                             : decode_file(path, arena, &cause);
    if (!text)
        fail_with(why, "%s: %s", path, cause.text);
    return text;
}

bool settings_save(const Settings *before, const Settings *after, const Paths *paths, Failure *why)
{
    char path[PATH_SIZE];
    if (!path_join(path, paths->user_config, FILE_NAME))
        return fail_with(why, "there is no home folder to keep settings in");

    Arena arena = {0};
    Settings wanted;
    const char *text = read_own_text(path, &arena, why);
    bool saved = text && load_text(&wanted, paths, text, why);
    if (saved) {
        for (int i = FIRST_BINDING_ROW; before->preset != after->preset && i < COUNT_OF(ROWS); i++)
            text = ini_edit(text, &ROWS[i], NULL, &arena);
        carry_over(&wanted, before, after);
        text = edit_to_match(text, &wanted, paths, &arena);
        saved = file_replace(path, text, strlen(text), why);
    }
    arena_free(&arena);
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

Look settings_look(const Settings *settings)
{
    return (Look){settings->palette,
                  settings->colours == COLOURS_AUTO ? DEPTH_COUNT
                                                    : (ColourDepth)(settings->colours - 1),
                  settings->ascii, settings->plain};
}
