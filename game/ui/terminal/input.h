/* A terminal's bytes as key presses and clicks: plain text, the VT and xterm sequences, SGR mouse
 * reports and the kitty keyboard protocol. Any bytes are safe here. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Keys that have no character. They follow the last of Unicode. */
enum {
    PRESS_NONE = 0,
    PRESS_ESCAPE = 0x110000,
    PRESS_ENTER,
    PRESS_TAB,
    PRESS_BACKSPACE,
    PRESS_INSERT,
    PRESS_DELETE,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_CENTRE, /* the middle of the number pad */
    PRESS_F1,
    PRESS_F12 = PRESS_F1 + 11,
    PRESS_CLICK,
    PRESS_RIGHT_CLICK,
    PRESS_WHEEL_UP,
    PRESS_WHEEL_DOWN,
    PRESS_TEXT, /* no key, but text to type: a character of a paste, or an input method's */
    /* These are the terminal's own words. */
    PRESS_KITTY,    /* it speaks the kitty protocol */
    PRESS_POSITION, /* its cursor is at x, y, below the first row */
    PRESS_READY,    /* it has dealt with all that came before the question */
    PRESS_PASTE_BEGIN,
    PRESS_PASTE_END,
    PRESS_ITEM /* PRESS_ITEM + n is a click on the nth item of a list (canvas_hotspot) */
};

typedef enum { STROKE_PRESS, STROKE_REPEAT, STROKE_RELEASE } Stroke;

enum { PRESS_TEXT_SIZE = 64 };

typedef struct {
    uint32_t code; /* a character, already shifted, or a PRESS_ */
    bool shift;    /* never with a character */
    bool control;  /* Ctrl-A is 'a' with this */
    Stroke stroke; /* only the kitty protocol tells a repeat or a release */
    int x, y;      /* of the mouse, from 0 */
    /* What an American keyboard has in that place, if the terminal tells it and it differs. */
    uint32_t physical;
    char text[PRESS_TEXT_SIZE]; /* what it types, if anything */
} Press;

enum { MAX_SEQUENCE_BYTES = 256 };

/* Reads one key and returns the bytes it took, or 0 when they are only the start of one. With
 * `final`, no more are coming, so a lone Esc is a key. What means nothing gives PRESS_NONE. */
size_t input_parse(const uint8_t *bytes, size_t length, bool final, Press *press);
/* The same within a paste, where all is text but for its end. A line break is a PRESS_ENTER. */
size_t input_parse_pasted(const uint8_t *bytes, size_t length, bool final, Press *press);

/* Adds to, or takes from, the end of a line being typed. False for a key that does neither. */
bool press_edit_line(Press press, char *line, size_t size);
/* "g", "Space", "F2". `key_from_name` gives PRESS_NONE for what names no key. */
void key_name(uint32_t code, char *out, size_t size);
uint32_t key_from_name(const char *name);
