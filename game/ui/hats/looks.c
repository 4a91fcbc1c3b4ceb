#include "game/ui/hats/looks.h"

/* None is red, which is left to threats. */
/* clang-format off */
static const struct {
    const char *title;
    Picture small, large;
    Rgb colour;
} LOOKS[HAT_COUNT] = {
    [HAT_NONE]   = {"bare head",     {"", ""},      {"", ""},         0},
    [HAT_BOWLER] = {"bowler hat",    {"▄▄", "nn"},  {"▂▆▆▂", "_nn_"}, 0xc08850},
    [HAT_HELMET] = {"tall helmet",   {"▟▙", "()"},  {"▗██▖", ".()."}, 0x90b0ff},
    [HAT_CHEF]   = {"chef's hat",    {"▜▛", "88"},  {"▝██▘", "(88)"}, 0xffffff},
    [HAT_CONE]   = {"traffic cone",  {"◢◣", "/\\"}, {"▁◢◣▁", "_/\\_"}, 0xff9828},
    [HAT_TOPPER] = {"top hat",       {"██", "[]"},  {"▂██▂", "_[]_"}, 0xb090e0},
    [HAT_CROWN]  = {"paper crown",   {"▙▟", "WW"},  {"▐▙▟▌", "\\WW/"}, 0xffd830},
    [HAT_BOBBLE] = {"bobble hat",    {"▅▅", "oo"},  {"▗▟▙▖", "(oo)"}, 0x50d8a0},
};
/* clang-format on */

const char *hat_title(Hat hat)
{
    return LOOKS[hat].title;
}

void hat_draw(Canvas row, Hat hat)
{
    Picture picture = row.width < HAT_COLUMNS ? LOOKS[hat].small : LOOKS[hat].large;
    Rgb colour = LOOKS[hat].colour;
    int end = canvas_text(row, 0, 0, INK_ITEM, canvas_picture(row, picture));
    for (int x = 0; look_is_painted(row.look) && x < end; x++) {
        Cell *cell = canvas_cell(&row, x, 0);
        if (cell)
            cell->front = tint_of(row.look.palette == PALETTE_LIGHT ? rgb_mix(colour, RGB_BLACK, 40)
                                                                    : colour);
    }
}
