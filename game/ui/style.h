/* What things mean on screen, and how each palette shows that. Drawing code names an Ink and a
 * Paper, and only game/ui/picture has colours of its own; and colour never carries a meaning alone.
 */
#pragma once

#include <stdbool.h>

#include "game/base/colour.h"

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
    INK_SHADOW,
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
    PAPER_SPEECH,
    PAPER_COUNT
} Paper;

typedef enum { PALETTE_DEFAULT, PALETTE_COLOUR_BLIND, PALETTE_LIGHT, PALETTE_COUNT } Palette;
typedef enum { DEPTH_MONO, DEPTH_8, DEPTH_256, DEPTH_24_BIT, DEPTH_COUNT } ColourDepth;

extern const char *const PALETTE_NAMES[PALETTE_COUNT];

/* How a frame is drawn: what the player has asked for, as far as the terminal can show it. */
typedef struct {
    Palette palette;
    ColourDepth depth;
    bool ascii; /* with ASCII pictures */
    bool plain; /* the map in inks and papers, and never zoomed */
} Look;

/* Whether the map is drawn by game/ui/picture. */
static inline bool look_is_painted(Look look)
{
    return look.depth >= DEPTH_256 && !look.plain;
}

/* A colour that stands in place of an Ink's or a Paper's; or NO_TINT. */
typedef uint32_t Tint;

enum { NO_TINT = 0, IS_TINT = 1 << 24 };

static inline Tint tint_of(Rgb colour)
{
    return (Tint)colour | IS_TINT;
}

static inline Rgb tint_colour(Tint tint)
{
    return (Rgb)(tint & RGB_WHITE);
}

typedef struct {
    uint16_t ink, paper;
    Tint front, back;
} Colouring;

enum { TERMINAL_COLOUR = -1 };

typedef struct {
    int foreground, background; /* an Rgb in 24 bits; else a colour's number, or TERMINAL_COLOUR */
    bool bold, dim, reverse;
} Appearance;

/* An Ink that would be lost on a tint is made lighter or darker. */
Appearance style_appearance(Palette palette, ColourDepth depth, Colouring colouring);
Rgb style_paper_colour(Palette palette, Paper paper);
Rgb style_ink_colour(Palette palette, Ink ink);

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
