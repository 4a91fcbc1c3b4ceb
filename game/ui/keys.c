#include "game/ui/keys.h"

#include <string.h>

#include "game/base/text.h"

const BindingInfo BINDINGS[BIND_COUNT] = {
#define CONTROL(id, name, group, usual, vi, help) {#name, help, GROUP_##group, usual, vi},
#include "game/ui/list_controls.h"
#undef CONTROL
};

const char *const PRESET_NAMES[PRESET_COUNT] = {"default", "vi", "azerty"};

/* The letter that an AZERTY keyboard has in that one's place, where that matters to the hand. */
static uint32_t on_azerty(uint32_t code)
{
    static const char QWERTY[] = "wzaq", AZERTY[] = "zwqa";
    for (int i = 0; QWERTY[i]; i++)
        if (code == (uint32_t)QWERTY[i])
            return (uint32_t)AZERTY[i];
    return code;
}

Keymap keymap_preset(KeyPreset preset)
{
    Keymap keymap = {0};
    Failure unused;
    for (Binding binding = 0; binding < BIND_COUNT; binding++)
        keymap_bind_names(&keymap, binding,
                          preset == PRESET_VI ? BINDINGS[binding].vi_keys
                                              : BINDINGS[binding].usual_keys,
                          &unused);
    for (Binding binding = 0; preset == PRESET_AZERTY && binding < BIND_COUNT; binding++)
        for (int i = 0; i < KEYS_PER_BINDING; i++)
            keymap.codes[binding][i] = on_azerty(keymap.codes[binding][i]);
    return keymap;
}

static void unbind(Keymap *keymap, uint32_t code)
{
    for (Binding binding = 0; binding < BIND_COUNT; binding++) {
        uint32_t *codes = keymap->codes[binding];
        int kept = 0;
        for (int i = 0; i < KEYS_PER_BINDING; i++)
            if (codes[i] != code)
                codes[kept++] = codes[i];
        while (kept < KEYS_PER_BINDING)
            codes[kept++] = PRESS_NONE;
    }
}

void keymap_bind(Keymap *keymap, Binding binding, uint32_t code)
{
    uint32_t *codes = keymap->codes[binding];
    unbind(keymap, code);
    memmove(codes + 1, codes, (KEYS_PER_BINDING - 1) * sizeof *codes);
    codes[0] = code;
}

bool keymap_bind_names(Keymap *keymap, Binding binding, const char *names, Failure *why)
{
    const char *const separators = ", \t";
    uint32_t codes[KEYS_PER_BINDING];
    int count = 0;
    if (text_same_name(names, "none"))
        names = "";
    for (names += strspn(names, separators); *names; names += strspn(names, separators)) {
        char name[2 * KEY_NAME_SIZE];
        size_t length = strcspn(names, separators);
        text_copy_bytes(name, sizeof name, names, length);
        names += length;
        if (count == KEYS_PER_BINDING)
            return fail_with(why, "at most %d keys can do one thing", KEYS_PER_BINDING);
        codes[count] = key_from_name(name);
        if (codes[count++] == PRESS_NONE)
            return fail_with(
                why,
                "'%s' is not a key: write one character, or a name such as Space, Tab, Up or F2",
                name);
    }
    memset(keymap->codes[binding], 0, sizeof keymap->codes[binding]);
    while (count > 0)
        keymap_bind(keymap, binding, codes[--count]);
    return true;
}

void keymap_names(const Keymap *keymap, Binding binding, char *out, size_t size)
{
    const uint32_t *codes = keymap->codes[binding];
    text_copy(out, size, codes[0] == PRESS_NONE ? "none" : "");
    for (int i = 0; i < KEYS_PER_BINDING && codes[i] != PRESS_NONE; i++) {
        char name[KEY_NAME_SIZE];
        key_name(codes[i], name, sizeof name);
        text_append_item(out, size, name);
    }
}

uint32_t keymap_key(const Keymap *keymap, Binding binding)
{
    return keymap->codes[binding][0];
}

static Binding binding_of(const Keymap *keymap, uint32_t code)
{
    for (Binding binding = 0; binding < BIND_COUNT && code != PRESS_NONE; binding++)
        for (int i = 0; i < KEYS_PER_BINDING; i++)
            if (keymap->codes[binding][i] == code)
                return binding;
    return BIND_NOTHING;
}

Binding keymap_find(const Keymap *keymap, Press press, bool *shifted)
{
    Binding binding = press.control ? BIND_NOTHING : binding_of(keymap, press.code);
    if (binding == BIND_NOTHING && !press.control && press.code >= 'A' && press.code <= 'Z') {
        /* Shift may well be down still, to keep going, when he fires or shouts. */
        binding = binding_of(keymap, press.code - 'A' + 'a');
        press.shift = true;
    }
    if (shifted)
        *shifted = press.shift;
    return binding;
}

bool keymap_direction(const Keymap *keymap, Press press, Dir *dir)
{
    Binding binding = keymap_find(keymap, press, NULL);
    if (binding > BIND_NORTHWEST)
        return false;
    *dir = (Dir)binding;
    return true;
}

void keymap_move_name(const Keymap *keymap, char *out, size_t size)
{
    static const Binding ORDER[] = {BIND_WEST, BIND_SOUTH, BIND_NORTH, BIND_EAST};
    bool arrows = keymap_key(keymap, BIND_NORTH) == PRESS_UP &&
                  keymap_key(keymap, BIND_SOUTH) == PRESS_DOWN &&
                  keymap_key(keymap, BIND_WEST) == PRESS_LEFT &&
                  keymap_key(keymap, BIND_EAST) == PRESS_RIGHT;
    text_copy(out, size, arrows ? "Arrows" : "");
    for (int i = 0; i < COUNT_OF(ORDER) && !arrows; i++) {
        char name[KEY_NAME_SIZE];
        key_name(keymap_key(keymap, ORDER[i]), name, sizeof name);
        text_append(out, size, i > 0 ? "/" : "");
        text_append(out, size, name);
    }
}

static bool placeholder_name(const Keymap *keymap, const char *word, char *out, size_t size)
{
    if (text_same_name(word, "move")) {
        keymap_move_name(keymap, out, size);
        return true;
    }
    for (Binding binding = 0; binding < BIND_COUNT; binding++)
        if (text_same_name(word, BINDINGS[binding].name)) {
            key_name(keymap_key(keymap, binding), out, size);
            if (!out[0])
                text_format(out, size, "(no key for %s)", BINDINGS[binding].name);
            return true;
        }
    return false;
}

void keymap_fill(const Keymap *keymap, const char *text, char *out, size_t size)
{
    out[0] = '\0';
    while (*text) {
        char word[2 * KEY_NAME_SIZE] = "", name[KEY_LIST_SIZE];
        size_t used = strlen(out), length = strcspn(text + 1, "{}") + 1;
        if (text[0] == '{' && text[length] == '}')
            text_copy_bytes(word, sizeof word, text + 1, length - 1);
        if (placeholder_name(keymap, word, name, sizeof name)) {
            text_format(out + used, size - used, "`%s`", name);
            length++;
        } else {
            text_copy_bytes(out + used, size - used, text, length);
        }
        text += length;
    }
}
