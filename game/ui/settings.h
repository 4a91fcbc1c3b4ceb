/* The player's own preferences: config/settings.ini, overridden by the file of that name in his
 * config folder. */
#pragma once

#include "game/base/diagnostics.h"
#include "game/base/paths.h"
#include "game/content/ini/keys.h"
#include "game/ui/keys.h"
#include "game/ui/style.h"

enum { SETTINGS_FORMAT = 1, PLAYER_NAME_SIZE = 24, FULL_SPEED_PERCENT = 100 };

/* After the first, these are in the order of ColourDepth. */
enum { COLOURS_AUTO, COLOURS_COUNT = DEPTH_COUNT + 1 };
extern const char *const COLOURS_NAMES[COLOURS_COUNT];

typedef struct {
    char name[PLAYER_NAME_SIZE]; /* empty for the login name */
    Palette palette;
    int colours;
    bool ascii, plain;
    bool less_flashing;
    bool cursor;
    bool self_harm;
    bool pause_on_threat; /* in solo play */
    int speed_percent;    /* of solo play */
    KeyPreset preset;
    Keymap keymap; /* the preset, and then the player's own changes */
} Settings;

/* False when a file has errors, which go to `problems`. */
bool settings_load(Settings *settings, const Paths *paths, Diagnostics *problems);
/* Changes in the player's file only what differs between the two, so that his comments stay, and so
 * does whatever he or another game has saved meanwhile. A file with a mistake is left alone. */
bool settings_save(const Settings *before, const Settings *after, const Paths *paths, Failure *why);
/* For terminal_begin. */
Look settings_look(const Settings *settings);
/* Never empty. */
void settings_player_name(const Settings *settings, char out[PLAYER_NAME_SIZE]);
/* Reports what is wrong in a file of settings. */
bool settings_check_file(const char *path, Diagnostics *problems);

extern const KeyTable SETTINGS_KEYS;
