/* Playing under a layout that has no Latin letters, such as a Cyrillic or a Greek one. A key counts
 * by its place where the terminal tells that. Where it does not, the player is told why nothing
 * happens. */
#pragma once

#include "game/ui/canvas.h"
#include "game/ui/keys.h"

/* Zeroed, it is a Latin one. */
typedef struct {
    bool foreign;     /* the last letter that was typed was not Latin */
    uint32_t useless; /* the last key, if it was such a letter and meant nothing */
} KeyboardLayout;

/* For a key that is not being typed into a line. One that the player has bound stays as it is. */
Press keyboard_layout_translate(KeyboardLayout *layout, const Keymap *keymap, Press press);
/* Over the bottom row, from a key that meant nothing until the next. */
void keyboard_layout_draw(const KeyboardLayout *layout, const Keymap *keymap, Canvas canvas);
