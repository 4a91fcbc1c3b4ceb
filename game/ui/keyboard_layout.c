#include "game/ui/keyboard_layout.h"

#include "game/base/text.h"

static bool is_ascii_letter(uint32_t code)
{
    return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
}

/* Before Greek there is only Latin, with its accents. */
static bool is_foreign(uint32_t code)
{
    enum { GREEK_FIRST = 0x370 };
    return code >= GREEK_FIRST && code < PRESS_ESCAPE;
}

static bool is_bound(const Keymap *keymap, uint32_t code)
{
    return keymap_find(keymap, (Press){.code = code}, NULL) != BIND_NOTHING;
}

Press keyboard_layout_translate(KeyboardLayout *layout, const Keymap *keymap, Press press)
{
    if (is_foreign(press.code) || is_ascii_letter(press.code))
        layout->foreign = is_foreign(press.code);
    /* Greek and Hebrew have punctuation on some of the letters' keys. */
    bool displaced = press.code >= 0x80 ? press.code < PRESS_ESCAPE && !is_bound(keymap, press.code)
                                        : layout->foreign && is_ascii_letter(press.physical);
    if (displaced && press.physical != PRESS_NONE)
        press.code = press.physical;
    if (press.stroke != STROKE_RELEASE)
        layout->useless = is_foreign(press.code) ? press.code : PRESS_NONE;
    return press;
}

void keyboard_layout_draw(const KeyboardLayout *layout, const Keymap *keymap, Canvas canvas)
{
    if (layout->useless == PRESS_NONE || is_bound(keymap, layout->useless))
        return;
    char name[KEY_NAME_SIZE], text[200];
    key_name(layout->useless, name, sizeof name);
    text_format(text, sizeof text,
                "%s does nothing here: switch to a Latin keyboard layout to play.", name);
    canvas_alarm_row(canvas, canvas.height - 1, text);
}
