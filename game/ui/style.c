#include "game/ui/style.h"

#include <stdlib.h>

#include "game/ui/xterm_colours.h"

enum { OWN = TERMINAL_COLOUR, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

typedef enum { NORMAL, BOLD, FAINT, REVERSE } Emphasis;

typedef struct {
    int full[PALETTE_COUNT]; /* of 256 */
    int basic;               /* of 8 */
    Emphasis emphasis;
} Colour;

const char *const PALETTE_NAMES[PALETTE_COUNT] = {"default", "colour_blind", "light"};

/* clang-format off */
static const Colour INKS[INK_COUNT] = {
    /*                    default, colour-blind, light */
    [INK_PLAIN]       = {{252, 252, 236}, OWN,     NORMAL},
    [INK_BRIGHT]      = {{231, 231,  16}, OWN,     BOLD},
    [INK_DIM]         = {{245, 245, 242}, OWN,     FAINT},
    [INK_LINE]        = {{240, 240, 248}, OWN,     FAINT},
    [INK_TITLE]       = {{117, 117,  25}, CYAN,    BOLD},
    [INK_KEY]         = {{221, 221,  94}, YELLOW,  BOLD},
    [INK_GOOD]        = {{114,  75,  28}, GREEN,   NORMAL},
    [INK_WARNING]     = {{215, 227, 130}, YELLOW,  NORMAL},
    [INK_BAD]         = {{203, 208, 160}, RED,     BOLD},
    [INK_SPEECH]      = {{152, 152,  24}, CYAN,    NORMAL},
    [INK_WALL]        = {{ 60,  60,  60}, OWN,     NORMAL},
    [INK_WALL_UNLIT]  = {{238, 238, 248}, BLUE,    FAINT},
    [INK_FLOOR]       = {{243, 243, 246}, OWN,     NORMAL},
    [INK_FLOOR_UNLIT] = {{238, 238, 249}, BLUE,    FAINT},
    [INK_DOOR]        = {{179, 179, 130}, YELLOW,  BOLD},
    [INK_DOOR_UNLIT]  = {{137, 137, 137}, YELLOW,  NORMAL},
    [INK_GLASS]       = {{ 81,  81,  32}, CYAN,    NORMAL},
    [INK_COVER]       = {{137, 137,  94}, YELLOW,  NORMAL},
    [INK_COVER_UNLIT] = {{240, 240, 248}, BLUE,    FAINT},
    [INK_EXIT]        = {{ 71,  75,  28}, GREEN,   NORMAL},
    [INK_LABEL]       = {{ 67,  67,  24}, BLUE,    NORMAL},
    [INK_FIXTURE]     = {{143, 143, 100}, YELLOW,  NORMAL},
    [INK_CONE]        = {{167, 178, 167}, RED,     NORMAL},
    [INK_NOISE]       = {{ 74,  74,  32}, CYAN,    NORMAL},
    [INK_YOU]         = {{231, 231,  16}, OWN,     BOLD},
    [INK_OFFICER]     = {{123, 123,  30}, CYAN,    BOLD},
    [INK_RED_TEAM]    = {{218, 219, 162}, MAGENTA, BOLD},
    [INK_BLUE_TEAM]   = {{111, 111,  26}, CYAN,    BOLD},
    [INK_SUSPECT]     = {{209, 214, 160}, RED,     BOLD},
    [INK_HOSTAGE]     = {{120,  87,  28}, GREEN,   BOLD},
    [INK_CIVILIAN]    = {{187, 195,  64}, GREEN,   NORMAL},
    [INK_SUBDUED]     = {{229, 230,  94}, YELLOW,  BOLD},
    [INK_ITEM]        = {{183, 183,  91}, MAGENTA, BOLD},
    [INK_FIRE]        = {{227, 227, 202}, YELLOW,  BOLD},
    [INK_SHADOW]      = {{111, 111,  25}, BLUE,    BOLD},
};

static const Colour PAPERS[PAPER_COUNT] = {
    [PAPER_SCREEN]     = {{233, 233, 255}, OWN, NORMAL},
    [PAPER_PANEL]      = {{234, 234, 254}, OWN, NORMAL},
    [PAPER_BAR]        = {{236, 236, 253}, OWN, NORMAL},
    [PAPER_SELECTED]   = {{ 24,  24, 153}, OWN, REVERSE},
    [PAPER_ALARM]      = {{160, 166, 160}, RED, REVERSE},
    [PAPER_CURSOR]     = {{ 31,  31, 117}, OWN, REVERSE},
    [PAPER_HINT]       = {{ 23,  23, 194}, OWN, NORMAL},
    [PAPER_WALL]       = {{ 60,  60,  60}, OWN, NORMAL},
    [PAPER_WALL_UNLIT] = {{238, 238, 248}, OWN, NORMAL},
    [PAPER_LIT]        = {{236, 236, 231}, OWN, NORMAL},
    [PAPER_REMEMBERED] = {{234, 234, 254}, OWN, NORMAL},
    [PAPER_EXIT]       = {{ 22,  18, 194}, OWN, NORMAL},
    [PAPER_CONE]       = {{ 52,  58, 224}, OWN, NORMAL},
    [PAPER_NOISE]      = {{ 17,  17, 195}, OWN, NORMAL},
    [PAPER_REACH]      = {{ 58,  54, 229}, OWN, NORMAL},
    [PAPER_GLOW]       = {{101, 101, 229}, OWN, NORMAL},
    [PAPER_FLASH]      = {{230, 230, 227}, OWN, REVERSE},
    [PAPER_SMOKE]      = {{241, 241, 250}, OWN, NORMAL},
    [PAPER_GAS]        = {{ 64,  64, 186}, OWN, NORMAL},
    [PAPER_SPEECH]     = {{235, 235, 230}, OWN, NORMAL},
};

/* In 24 bits, the dark palettes' greys lean to the blue of the blueprint. */
static const Rgb FINER_PAPERS[PAPER_COUNT] = {
    [PAPER_SCREEN] = 0x0d1017,   [PAPER_PANEL] = 0x141822,  [PAPER_BAR] = 0x252b3a,
    [PAPER_SELECTED] = 0x1f4f8a, [PAPER_HINT] = 0x16424a,   [PAPER_SPEECH] = 0x1c1a24};

const Picture GLYPH_PICTURES[GLYPH_COUNT] = {
    [GLYPH_ACROSS] = {"─", "-"},      [GLYPH_DOWN] = {"│", "|"},
    [GLYPH_TOP_LEFT] = {"╭", "+"},    [GLYPH_TOP_RIGHT] = {"╮", "+"},
    [GLYPH_BOTTOM_LEFT] = {"╰", "+"}, [GLYPH_BOTTOM_RIGHT] = {"╯", "+"},
    [GLYPH_BAR_FULL] = {"■", "#"},    [GLYPH_BAR_EMPTY] = {"·", "-"},
    [GLYPH_DOT] = {"·", "-"},         [GLYPH_BULLET] = {"•", "*"},
    [GLYPH_POINTER] = {"▸", ">"},     [GLYPH_OPEN] = {"○", "o"},
    [GLYPH_DONE] = {"✓", "+"},        [GLYPH_FAILED] = {"✗", "x"},
    [GLYPH_STAR] = {"★", "*"},        [GLYPH_MORE] = {"…", "~"},
    [GLYPH_ARROW] = {"↑", "^"}, {"↗", "/"}, {"→", ">"}, {"↘", "\\"},
                    {"↓", "v"}, {"↙", "/"}, {"←", "<"}, {"↖", "\\"},
    [GLYPH_LEVEL] = {"▁", "_"}, {"▂", "."}, {"▃", ","}, {"▄", "-"},
                    {"▅", "="}, {"▆", "+"}, {"▇", "*"}, {"█", "#"},
};
/* clang-format on */

/* Of eight colours, red and green are the pair that is confused, and yellow and cyan fade on
 * white. */
static int basic_colour(Palette palette, int colour)
{
    if (palette == PALETTE_COLOUR_BLIND && colour == GREEN)
        return CYAN;
    if (palette == PALETTE_LIGHT)
        return colour == YELLOW ? MAGENTA : colour == CYAN ? BLUE : colour;
    return colour;
}

Rgb style_paper_colour(Palette palette, Paper paper)
{
    bool finer = palette != PALETTE_LIGHT && FINER_PAPERS[paper] != 0;
    return finer ? FINER_PAPERS[paper] : xterm_colour(PAPERS[paper].full[palette]);
}

Rgb style_ink_colour(Palette palette, Ink ink)
{
    return xterm_colour(INKS[ink].full[palette]);
}

static Rgb legible_on(Rgb ink, Rgb back)
{
    enum { LEAST_CONTRAST = 72, MID_GREY = 140 };
    if (abs(rgb_luma(ink) - rgb_luma(back)) >= LEAST_CONTRAST)
        return ink;
    return rgb_mix(ink, rgb_luma(back) < MID_GREY ? RGB_WHITE : RGB_BLACK, 60);
}

static Appearance untinted(Palette palette, ColourDepth depth, Ink ink, Paper paper)
{
    enum { BLACKEST = 16, WHITEST = 231 };
    const Colour *front = &INKS[ink], *back = &PAPERS[paper];
    Appearance appearance = {OWN, OWN, .bold = front->emphasis == BOLD};
    if (depth >= DEPTH_256) {
        appearance.foreground = paper == PAPER_ALARM   ? WHITEST
                                : paper == PAPER_FLASH ? BLACKEST
                                                       : front->full[palette];
        appearance.background = back->full[palette];
    } else if (back->emphasis == REVERSE) {
        appearance.foreground = depth == DEPTH_8 ? back->basic : OWN;
        appearance.reverse = true;
        appearance.bold = false;
    } else {
        appearance.foreground = depth == DEPTH_8 ? basic_colour(palette, front->basic) : OWN;
        appearance.dim = front->emphasis == FAINT && appearance.foreground == OWN;
    }
    return appearance;
}

Appearance style_appearance(Palette palette, ColourDepth depth, Colouring colouring)
{
    Appearance look = untinted(palette, depth, colouring.ink, colouring.paper);
    if (depth < DEPTH_256 || (depth == DEPTH_256 && !colouring.front && !colouring.back))
        return look;
    Rgb back =
        colouring.back ? tint_colour(colouring.back) : style_paper_colour(palette, colouring.paper);
    Rgb front = colouring.front ? tint_colour(colouring.front) : xterm_colour(look.foreground);
    if (colouring.back && !colouring.front)
        front = legible_on(front, back);
    look.foreground = depth == DEPTH_24_BIT ? front : xterm_nearest(front);
    look.background = depth == DEPTH_24_BIT ? back
                      : colouring.back      ? xterm_nearest(back)
                                            : look.background;
    return look;
}
