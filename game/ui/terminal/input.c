#include "game/ui/terminal/input.h"

#include <string.h>

#include "game/base/text.h"

enum { ESC = 0x1b, CONTROL_BACKSLASH = 0x1c, DEL = 0x7f };
enum { MAX_PARAMETERS = 3, MAX_PARTS = 32, LARGEST_NUMBER = 0x10ffff };
enum { MODIFIER_SHIFT = 1, MODIFIER_CONTROL = 4, MODIFIER_CAPS_LOCK = 64 };
enum { PASTE_BEGINS = 200, PASTE_ENDS = 201 };
enum { KITTY_PAD_0 = 57399, PRIVATE_FIRST = 0xe000, PRIVATE_LAST = 0xf8ff };

/* ESC [ marker number:part:part ; number... final */
typedef struct {
    uint8_t marker, final;
    int numbers[MAX_PARAMETERS][MAX_PARTS];
} Sequence;

static const uint32_t LETTER_KEYS[128] = {
    ['A'] = PRESS_UP,     ['B'] = PRESS_DOWN,   ['C'] = PRESS_RIGHT,  ['D'] = PRESS_LEFT,
    ['E'] = PRESS_CENTRE, ['G'] = PRESS_CENTRE, ['F'] = PRESS_END,    ['H'] = PRESS_HOME,
    ['P'] = PRESS_F1,     ['Q'] = PRESS_F1 + 1, ['R'] = PRESS_F1 + 2, ['S'] = PRESS_F1 + 3,
    ['Z'] = PRESS_TAB,    ['a'] = PRESS_UP,     ['b'] = PRESS_DOWN,   ['c'] = PRESS_RIGHT,
    ['d'] = PRESS_LEFT,
};

static const uint32_t TILDE_KEYS[] = {
    [1] = PRESS_HOME,    [2] = PRESS_INSERT,    [3] = PRESS_DELETE,   [4] = PRESS_END,
    [5] = PRESS_PAGE_UP, [6] = PRESS_PAGE_DOWN, [7] = PRESS_HOME,     [8] = PRESS_END,
    [11] = PRESS_F1,     [12] = PRESS_F1 + 1,   [13] = PRESS_F1 + 2,  [14] = PRESS_F1 + 3,
    [15] = PRESS_F1 + 4, [17] = PRESS_F1 + 5,   [18] = PRESS_F1 + 6,  [19] = PRESS_F1 + 7,
    [20] = PRESS_F1 + 8, [21] = PRESS_F1 + 9,   [23] = PRESS_F1 + 10, [24] = PRESS_F12,
};

/* From KITTY_PAD_0 on. */
static const uint32_t KITTY_PAD_KEYS[] = {
    '0',        '1',         '2',          '3',          '4',           '5',
    '6',        '7',         '8',          '9',          '.',           '/',
    '*',        '-',         '+',          PRESS_ENTER,  '=',           ',',
    PRESS_LEFT, PRESS_RIGHT, PRESS_UP,     PRESS_DOWN,   PRESS_PAGE_UP, PRESS_PAGE_DOWN,
    PRESS_HOME, PRESS_END,   PRESS_INSERT, PRESS_DELETE, PRESS_CENTRE,
};

static const char *const KEY_NAMES[PRESS_F12 - PRESS_ESCAPE + 1] = {
    "Esc",   "Enter", "Tab", "Backspace", "Insert", "Delete", "Up",  "Down", "Left",
    "Right", "Home",  "End", "PgUp",      "PgDn",   "Centre", "F1",  "F2",   "F3",
    "F4",    "F5",    "F6",  "F7",        "F8",     "F9",     "F10", "F11",  "F12",
};

/* These would be lost, or misread, in an INI list. */
static const struct {
    char character;
    const char *name;
} CHARACTER_NAMES[] = {{' ', "Space"}, {',', "Comma"}, {';', "Semicolon"},
                       {'#', "Hash"},  {'"', "Quote"}, {'\'', "Apostrophe"}};

static bool is_printable(uint32_t code)
{
    return code >= ' ' && code != DEL && code != BAD_CODEPOINT && code < PRESS_ESCAPE;
}

static void add_text(Press *press, uint32_t code)
{
    char character[UTF8_MAX_BYTES + 1] = "";
    if (is_printable(code) && !press->control)
        codepoint_to_utf8(code, character);
    text_append(press->text, sizeof press->text, character);
}

static Press character_key(uint32_t character)
{
    switch (character) {
    case ESC:
        return (Press){.code = PRESS_ESCAPE};
    case '\r':
    case '\n':
        return (Press){.code = PRESS_ENTER};
    case '\t':
        return (Press){.code = PRESS_TAB};
    case '\b':
    case DEL:
        return (Press){.code = PRESS_BACKSPACE};
    case CONTROL_BACKSLASH:
        return (Press){.code = '\\', .control = true};
    default:
        if (character >= 1 && character <= 26)
            return (Press){.code = 'a' + character - 1, .control = true};
        return (Press){.code =
                           character < ' ' || character == BAD_CODEPOINT ? PRESS_NONE : character};
    }
}

static Press mouse_key(const Sequence *sequence)
{
    enum { MODIFIERS = 4 | 8 | 16, LEFT = 0, RIGHT = 2, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    int button = sequence->numbers[0][0] & ~MODIFIERS;
    if (sequence->final != 'M')
        return (Press){0};
    return (Press){.code = button == LEFT         ? PRESS_CLICK
                           : button == RIGHT      ? PRESS_RIGHT_CLICK
                           : button == WHEEL_UP   ? PRESS_WHEEL_UP
                           : button == WHEEL_DOWN ? PRESS_WHEEL_DOWN
                                                  : PRESS_NONE,
                   .x = sequence->numbers[1][0] - 1,
                   .y = sequence->numbers[2][0] - 1};
}

static uint32_t capital_if_shifted(int code, int modifiers)
{
    bool capital = !(modifiers & MODIFIER_SHIFT) != !(modifiers & MODIFIER_CAPS_LOCK);
    return (uint32_t)(capital && code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code);
}

static uint32_t kitty_code(const Sequence *sequence, int modifiers)
{
    int plain = sequence->numbers[0][0], shifted = sequence->numbers[0][1];
    const int *text = sequence->numbers[2];
    if (plain >= KITTY_PAD_0 && plain < KITTY_PAD_0 + COUNT_OF(KITTY_PAD_KEYS))
        return KITTY_PAD_KEYS[plain - KITTY_PAD_0];
    if (plain >= PRIVATE_FIRST && plain <= PRIVATE_LAST)
        return PRESS_NONE;
    if (is_printable((uint32_t)text[0]))
        return text[1] == 0 ? (uint32_t)text[0] : PRESS_TEXT;
    if ((modifiers & MODIFIER_SHIFT) && shifted != 0)
        return character_key((uint32_t)shifted).code;
    return character_key(capital_if_shifted(plain, modifiers & MODIFIER_CONTROL ? 0 : modifiers))
        .code;
}

/* key:shifted:base ; modifiers:event ; text:text... u */
static void read_kitty_key(const Sequence *sequence, int modifiers, Press *press)
{
    int base = sequence->numbers[0][2];
    const int *text = sequence->numbers[2];
    press->code = kitty_code(sequence, modifiers);
    if (base > ' ' && base < DEL)
        press->physical = capital_if_shifted(base, press->control ? 0 : modifiers);
    for (int i = 0; i < MAX_PARTS && text[i] != 0; i++)
        add_text(press, (uint32_t)text[i]);
    if (text[0] == 0)
        add_text(press, press->code);
}

/* PRESS_NONE for any other sequence. F3 ends in R too, but begins with a 1 or with nothing. */
static Press terminals_word(const Sequence *sequence)
{
    int first = sequence->numbers[0][0];
    if (sequence->marker != 0)
        return (Press){.code = sequence->marker == '?' && sequence->final == 'u' ? PRESS_KITTY
                                                                                 : PRESS_NONE};
    if (sequence->final == 'R' && first > 1)
        return (Press){.code = PRESS_POSITION, .x = sequence->numbers[1][0] - 1, .y = first - 1};
    if (sequence->final == '~' && (first == PASTE_BEGINS || first == PASTE_ENDS))
        return (Press){.code = first == PASTE_BEGINS ? PRESS_PASTE_BEGIN : PRESS_PASTE_END};
    return (Press){.code = sequence->final == 'n' ? PRESS_READY : PRESS_NONE};
}

static Press sequence_key(const Sequence *sequence)
{
    if (sequence->marker == '<')
        return mouse_key(sequence);
    Press word = terminals_word(sequence);
    if (word.code != PRESS_NONE || sequence->marker != 0)
        return word;

    int number = sequence->numbers[0][0], modifiers = max_int(0, sequence->numbers[1][0] - 1);
    int event = sequence->numbers[1][1];
    Press press = {.code = LETTER_KEYS[sequence->final],
                   .control = (modifiers & MODIFIER_CONTROL) != 0,
                   .stroke = event == 2   ? STROKE_REPEAT
                             : event == 3 ? STROKE_RELEASE
                                          : STROKE_PRESS};
    if (sequence->final == 'u')
        read_kitty_key(sequence, modifiers, &press);
    else if ((sequence->final == '~' || sequence->final == '$') && number < COUNT_OF(TILDE_KEYS))
        press.code = TILDE_KEYS[number];
    /* Back-tab, and rxvt's shifted keys, have finals of their own. */
    bool shifted = (modifiers & MODIFIER_SHIFT) || strchr("Zabcd$", sequence->final);
    press.shift = shifted && press.code >= PRESS_ESCAPE;
    return press;
}

/* `bytes` begin ESC [ or ESC O. */
static size_t parse_sequence(const uint8_t *bytes, size_t length, Press *press)
{
    Sequence sequence = {0};
    int parameter = 0, part = 0;
    for (size_t i = 2; i < length; i++) {
        uint8_t byte = bytes[i];
        if (byte < ' ' || byte >= DEL || i == MAX_SEQUENCE_BYTES)
            return i;
        if (byte == '[' && i == 2) {
            /* The Linux console's F1 to F5. */
            if (length > 3 && bytes[3] >= 'A' && bytes[3] <= 'E')
                press->code = PRESS_F1 + (uint32_t)(bytes[3] - 'A');
            return length > 3 ? 4 : 0;
        }
        if (byte == 'M' && i == 2 && bytes[1] == '[')
            return length >= 6 ? 6 : 0; /* an old-style mouse report, which must not be typed */
        if (byte >= '@' || (byte == '$' && sequence.marker == 0)) {
            sequence.final = byte;
            *press = sequence_key(&sequence);
            return i + 1;
        }
        if (byte == ';') {
            parameter++;
            part = 0;
        } else if (byte == ':') {
            part++;
        } else if (byte < '0' || byte > '9') {
            sequence.marker = byte;
        } else if (parameter < MAX_PARAMETERS && part < MAX_PARTS) {
            int *number = &sequence.numbers[parameter][part];
            *number = min_int(*number * 10 + (byte - '0'), LARGEST_NUMBER);
        }
    }
    return 0;
}

static size_t parse_escape(const uint8_t *bytes, size_t length, bool final, Press *press)
{
    if (length == 1 && !final)
        return 0;
    if (length > 1 && bytes[1] == '\t') {
        *press = (Press){.code = PRESS_TAB, .shift = true}; /* the Linux console's */
        return 2;
    }
    if (length == 1 || (bytes[1] != '[' && bytes[1] != 'O')) {
        press->code = PRESS_ESCAPE;
        return 1;
    }
    size_t used = parse_sequence(bytes, length, press);
    return used == 0 && final ? length : used;
}

size_t input_parse(const uint8_t *bytes, size_t length, bool final, Press *press)
{
    *press = (Press){0};
    if (length == 0)
        return 0;
    if (bytes[0] == ESC)
        return parse_escape(bytes, length, final, press);

    size_t whole = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : bytes[0] >= 0xc0 ? 2 : 1;
    if (length < whole && !final)
        return 0;
    uint32_t character;
    int used = utf8_decode((const char *)bytes, length, &character);
    *press = character_key(character);
    add_text(press, press->code);
    return (size_t)used;
}

size_t input_parse_pasted(const uint8_t *bytes, size_t length, bool final, Press *press)
{
    static const char END[] = "\033[201~";
    const size_t end_length = sizeof END - 1;
    *press = (Press){0};
    if (length == 0)
        return 0;
    if (memcmp(bytes, END, length < end_length ? length : end_length) == 0) {
        press->code = length >= end_length ? PRESS_PASTE_END : PRESS_NONE;
        return length >= end_length ? end_length : final ? length : 0;
    }
    size_t used = bytes[0] == ESC ? 1 : input_parse(bytes, length, final, press);
    if (press->code == PRESS_TAB)
        add_text(press, ' ');
    if (press->code != PRESS_ENTER)
        press->code = press->text[0] ? PRESS_TEXT : PRESS_NONE;
    return used;
}

bool press_edit_line(Press press, char *line, size_t size)
{
    size_t length = strlen(line);
    if (press.control && press.code == 'u') {
        line[0] = '\0';
    } else if (press.code == PRESS_BACKSPACE) {
        while (length > 0 && (line[--length] & 0xc0) == 0x80)
            continue;
        line[length] = '\0';
    } else if (press.text[0]) {
        text_append(line, size, press.text);
    } else {
        return false;
    }
    return true;
}

void key_name(uint32_t code, char *out, size_t size)
{
    char character[UTF8_MAX_BYTES + 1] = "";
    const char *name = character;
    if (code >= PRESS_ESCAPE && code <= PRESS_F12)
        name = KEY_NAMES[code - PRESS_ESCAPE];
    else if (code != PRESS_NONE && code < PRESS_ESCAPE)
        codepoint_to_utf8(code, character);
    for (int i = 0; i < COUNT_OF(CHARACTER_NAMES); i++)
        if (code == (uint32_t)CHARACTER_NAMES[i].character)
            name = CHARACTER_NAMES[i].name;
    text_copy(out, size, name);
}

uint32_t key_from_name(const char *name)
{
    for (int i = 0; i < COUNT_OF(KEY_NAMES); i++)
        if (text_same_name(name, KEY_NAMES[i]))
            return PRESS_ESCAPE + (uint32_t)i;
    for (int i = 0; i < COUNT_OF(CHARACTER_NAMES); i++)
        if (text_same_name(name, CHARACTER_NAMES[i].name))
            return (uint32_t)CHARACTER_NAMES[i].character;

    size_t length = strlen(name);
    uint32_t character = PRESS_NONE;
    bool single = length > 0 && (size_t)utf8_decode(name, length, &character) == length;
    return single && character > ' ' && character != BAD_CODEPOINT ? character : PRESS_NONE;
}
