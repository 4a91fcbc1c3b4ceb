/* Which key does what in a mission. */
#pragma once

#include "game/base/files.h"
#include "game/base/geometry.h"
#include "game/ui/terminal/input.h"

/* `Binding` is what a key is bound to. The first DIR_COUNT are steps. */
typedef enum {
#define CONTROL(id, ...) BIND_##id,
#include "game/ui/list_controls.h"
#undef CONTROL
    BIND_COUNT,
    BIND_NOTHING = BIND_COUNT
} Binding;

typedef enum {
    GROUP_MOVING,
    GROUP_ACTING,
    GROUP_TEAM,
    GROUP_CALLOUTS,
    GROUP_GAME,
    GROUP_COUNT
} BindingGroup;
typedef enum { PRESET_DEFAULT, PRESET_VI, PRESET_AZERTY, PRESET_COUNT } KeyPreset;

typedef struct {
    const char *name, *help;
    BindingGroup group;
    const char *usual_keys, *vi_keys;
} BindingInfo;

extern const BindingInfo BINDINGS[BIND_COUNT];
extern const char *const PRESET_NAMES[PRESET_COUNT];

enum { KEYS_PER_BINDING = 4, KEY_NAME_SIZE = 16, KEY_LIST_SIZE = KEYS_PER_BINDING * KEY_NAME_SIZE };

/* No key stands in it twice. Unused places hold PRESS_NONE, and come last. */
typedef struct {
    uint32_t codes[BIND_COUNT][KEYS_PER_BINDING];
} Keymap;

Keymap keymap_preset(KeyPreset preset);
/* Makes it the binding's first key, and takes it from any other. */
void keymap_bind(Keymap *keymap, Binding binding, uint32_t code);
/* Replaces a binding's keys with a list of their names, or with "none". */
bool keymap_bind_names(Keymap *keymap, Binding binding, const char *names, Failure *why);
/* "Up, w, 8" */
void keymap_names(const Keymap *keymap, Binding binding, char *out, size_t size);
/* Its first key, which is the one to show; or PRESS_NONE. */
uint32_t keymap_key(const Keymap *keymap, Binding binding);

/* A step's key counts with Shift too, and then sets `*shifted`, which may be NULL. */
Binding keymap_find(const Keymap *keymap, Press press, bool *shifted);
/* False for a key that is no step. */
bool keymap_direction(const Keymap *keymap, Press press, Dir *dir);
/* "Arrows", "h/j/k/l" */
void keymap_move_name(const Keymap *keymap, char *out, size_t size);
/* Replaces {throw} and the like, and {move}, with the key's name in `backquotes` (canvas_wrap). */
void keymap_fill(const Keymap *keymap, const char *text, char *out, size_t size);
