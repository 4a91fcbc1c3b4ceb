/* What things mean on screen, and how each palette shows that. Drawing code names an Ink and a
 * Paper, never a colour; and colour never carries a meaning alone. */
#pragma once

#include <stdbool.h>

typedef enum {
    INK_PLAIN,
    INK_BRIGHT,
    INK_DIM,
    INK_LINE, /* frames and rules */
    INK_TITLE,
    INK_KEY,
    INK_GOOD,
    INK_WARNING,
    INK_BAD,
    INK_SPEECH,

    INK_WALL,
    INK_WALL_UNLIT,
    INK_FLOOR,
    INK_FLOOR_UNLIT,
    INK_DOOR,
    INK_DOOR_UNLIT,
    INK_GLASS,
    INK_COVER,
    INK_COVER_UNLIT,
    INK_EXIT,
    INK_LABEL,
    INK_FIXTURE,
    INK_CONE,
    INK_NOISE,

    INK_YOU,
    INK_OFFICER,
    INK_RED_TEAM,
    INK_BLUE_TEAM,
    INK_SUSPECT,
    INK_HOSTAGE,
    INK_CIVILIAN,
    INK_SUBDUED,
    INK_ITEM,
    INK_FIRE,
    INK_COUNT
} Ink;

typedef enum {
    PAPER_SCREEN,
    PAPER_PANEL,    /* sidebars and boxes */
    PAPER_BAR,      /* the top and bottom lines */
    PAPER_SELECTED, /* stands out on any terminal, as do the next two */
    PAPER_ALARM,
    PAPER_CURSOR,
    PAPER_HINT,

    PAPER_WALL,
    PAPER_WALL_UNLIT,
    PAPER_LIT,
    PAPER_REMEMBERED,
    PAPER_EXIT,
    PAPER_CONE,
    PAPER_NOISE,
    PAPER_REACH, /* of a grenade that is being aimed */
    PAPER_GLOW,
    PAPER_FLASH,
    PAPER_SMOKE,
    PAPER_GAS,
    PAPER_COUNT
} Paper;

typedef enum { PALETTE_DEFAULT, PALETTE_COLOUR_BLIND, PALETTE_LIGHT, PALETTE_COUNT } Palette;
typedef enum { DEPTH_MONO, DEPTH_8, DEPTH_256 } ColourDepth;

extern const char *const PALETTE_NAMES[PALETTE_COUNT];

enum { TERMINAL_COLOUR = -1 };

typedef struct {
    int foreground, background; /* or TERMINAL_COLOUR */
    bool bold, dim, reverse;
} Appearance;

Appearance style_appearance(Palette palette, ColourDepth depth, Ink ink, Paper paper);

/* Each is one column wide, in UTF-8 and in ASCII (canvas_glyph). */
typedef enum {
    GLYPH_ACROSS,
    GLYPH_DOWN,
    GLYPH_TOP_LEFT,
    GLYPH_TOP_RIGHT,
    GLYPH_BOTTOM_LEFT,
    GLYPH_BOTTOM_RIGHT,
    GLYPH_BAR_FULL,
    GLYPH_BAR_EMPTY,
    GLYPH_DOT,
    GLYPH_BULLET,
    GLYPH_POINTER,
    GLYPH_OPEN,
    GLYPH_DONE,
    GLYPH_FAILED,
    GLYPH_STAR,
    GLYPH_MORE,                    /* ends text that was cut */
    GLYPH_ARROW,                   /* + a Dir */
    GLYPH_LEVEL = GLYPH_ARROW + 8, /* + 0 to 7: a column of a small chart */
    GLYPH_COUNT = GLYPH_LEVEL + 8
} Glyph;

/* The same picture twice. */
typedef struct {
    const char *unicode, *ascii;
} Picture;

extern const Picture GLYPH_PICTURES[GLYPH_COUNT];
