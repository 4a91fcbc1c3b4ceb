#include "game/ui/picture/art.h"

#include <string.h>

enum { WORDMARK_HEIGHT = 7, ITEM_HEIGHT = 8 };

/* clang-format off */
static const char *const WORDMARK[WORDMARK_HEIGHT] = {
    "#####  #####  ######  ####   ##### ##  ##",
    "##  ## ##  ## ##     ##  ## ##     ##  ##",
    "##  ## ##  ## ##     ##  ## ##     ##  ##",
    "#####  #####  #####  ###### ##     ######",
    "##  ## ## ##  ##     ##  ## ##     ##  ##",
    "##  ## ##  ## ##     ##  ## ##     ##  ##",
    "#####  ##  ## ###### ##  ##  ##### ##  ##"};

typedef const char *const ItemArt[ITEM_HEIGHT];

/* `#` is steel, `+` is dark, and `o` the item's own colour. */
static ItemArt PISTOL = {"", "      +         +", "      ############", "      ############", "      ++++ + +", "     ++++++++", "     ++++", "     ++++"},
    CARBINE = {"", "          +++      +", "++++ ###############", "++++###############ooooo", "++++   ++ + +++ +++", "+++   +++++ +++", "      ++     +++", "             +++"},
    RIFLE = {"        ++++++o", "          + +", "ooooo ##################", "ooooo##########ooooo", "oooo   o + ++", "ooo   oo++ ++", "", ""},
    GRENADE = {"          ##++", "         +###  +", "        oooooo +", "        oooooo +", "        ###### +", "        oooooo", "        oooooo", "        ++++++"},
    CHARGE = {"           +++++", "     ######+###+##", "     #oooo+++oo+o#", "     #oooo+#+oooo#", "     #oooo+++oooo#", "     #ooooooooooo#", "     #############", ""},
    RAM = {"", "       +++    +++", "       + +    + +", "  ooo################", "  ooo################", "  ooo################", "", ""},
    MIRROR = {"", " +++++", " +++++##########", "               ##", "                ##", "                oooo", "                oooo", ""},
    WEDGE = {"", "", "                 oo", "             oooooo", "         oooooooooo", "     oooooooooooooo", "     ++++++++++++++", ""},
    SHIELD = {"        ########", "        #oooooo#", "        ########", "        ########", "        #++++++#", "        ########", "        ########", "         ######"},
    GOGGLES = {"", "     ++++++++++++++", "    +      ++      +", "      #### ++ ####", "     #oooo####oooo#", "     #oooo#  #oooo#", "      ####    ####", ""};

static const struct {
    const ItemArt *art;
    Rgb colour;
} ITEMS[ITEM_KIND_COUNT] = {
    [ITEM_GUN] = {&CARBINE, 0x8a5e3a},     [ITEM_FLASHBANG] = {&GRENADE, 0xe8e8d8},
    [ITEM_FRAG] = {&GRENADE, 0x607040},    [ITEM_STINGER] = {&GRENADE, 0x4878d0},
    [ITEM_GAS] = {&GRENADE, 0xb0c840},     [ITEM_SMOKE] = {&GRENADE, 0x888c94},
    [ITEM_CHARGE] = {&CHARGE, 0xd0b078},   [ITEM_RAM] = {&RAM, 0xd04030},
    [ITEM_BREACHER] = {&RIFLE, 0xd07030},  [ITEM_MIRROR] = {&MIRROR, 0x90e0f8},
    [ITEM_WEDGE] = {&WEDGE, 0xe0b030},     [ITEM_SHIELD] = {&SHIELD, 0x90e0f8},
    [ITEM_NIGHT_VISION] = {&GOGGLES, 0x58e878},
};
/* clang-format on */

static void draw_block(Canvas canvas, int x, int y, int scale, Rgb colour)
{
    for (int i = 0; i < scale * scale; i++)
        canvas_blend(&canvas, x + i % scale, y + i / scale, colour, 100);
}

/* Its second half has been knocked down a step. */
void art_wordmark(Canvas canvas, int scale)
{
    enum { BREAK_AT = 20 };
    int width = (int)strlen(WORDMARK[0]), left = (canvas.width - width * scale) / 2;
    if (!art_is_shown(canvas) || left < 0) {
        canvas_text_centred(canvas, WORDMARK_ROWS * scale / 2, INK_TITLE, "B R E A C H");
        return;
    }
    for (int y = 0; y < WORDMARK_HEIGHT; y++)
        for (int x = 0; x < width; x++) {
            bool knocked = x > BREAK_AT;
            Rgb colour = style_ink_colour(canvas.look.palette, knocked ? INK_WARNING : INK_TITLE);
            if (WORDMARK[y][x] != ' ')
                draw_block(canvas, left + x * scale, (y + knocked) * scale, scale,
                           rgb_scale(colour, 108 - 5 * y));
        }
}

void art_wallpaper(Canvas canvas)
{
    enum { GRID_COLUMNS = 8, GRID_ROWS = 4, STEP_PERCENT = 2 };
    static const Rgb BLUE = 0x2858e8, RED = 0xe03040;
    if (!art_is_shown(canvas))
        return;
    Rgb screen = style_paper_colour(canvas.look.palette, PAPER_SCREEN);
    int reach = max_int(1, canvas.width * canvas.width / 3);
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++) {
            bool west = 2 * x < canvas.width;
            Point lamp = {west ? 0 : canvas.width - 1, west ? 0 : 2 * canvas.height};
            int near = max_int(0, 100 - 133 * distance_squared((Point){x, 2 * y}, lamp) / reach);
            int percent = canvas.look.depth == DEPTH_24_BIT ? near * near / 300 : 0;
            Rgb back = rgb_mix(screen, west ? BLUE : RED, percent / STEP_PERCENT * STEP_PERCENT);
            Cell *cell = canvas_cell(&canvas, x, y);
            bool crossed = x % GRID_COLUMNS == 0 && y % GRID_ROWS == 0 && y > GRID_ROWS + 2;
            if (cell)
                *cell = (Cell){.character = crossed ? '+' : ' ',
                               .front = crossed ? tint_of(rgb_mix(back, 0x6888c0, 25)) : NO_TINT,
                               .back = tint_of(back)};
        }
}

void art_item(Canvas canvas, const ItemCard *item)
{
    enum { SCALE = 2, HANDGUN_BULK = 2, LONG_GUN_BULK = 5 };
    const ItemArt *art = ITEMS[item->kind].art;
    if (item->kind == ITEM_GUN)
        art = item->bulk <= HANDGUN_BULK ? &PISTOL : item->bulk >= LONG_GUN_BULK ? &RIFLE : art;
    for (int y = 0; art && art_is_shown(canvas) && y < ITEM_HEIGHT; y++)
        for (const char *row = (*art)[y], *it = row; *it; it++) {
            Rgb colour = *it == '#' ? 0x98a4b4 : *it == '+' ? 0x505a6c : ITEMS[item->kind].colour;
            if (*it != ' ')
                draw_block(canvas, (int)(it - row) * SCALE, y * SCALE, SCALE, colour);
        }
}
