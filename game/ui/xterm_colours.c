#include "game/ui/xterm_colours.h"

enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232, SIDE = 6, GREYS = 24, VIVID = 80 };

static int level_of(int step)
{
    return step == 0 ? 0 : 55 + 40 * step;
}

Rgb xterm_colour(int number)
{
    int grey = 8 + 10 * (number - FIRST_GREY), cube = number - FIRST_OF_CUBE;
    if (number >= FIRST_GREY)
        return rgb_of(grey, grey, grey);
    return rgb_of(level_of(cube / SIDE / SIDE), level_of(cube / SIDE % SIDE),
                  level_of(cube % SIDE));
}

static int step_below(int level)
{
    return clamp_int((level - 55) / 40, 0, SIDE - 2);
}

/* Brightness tells how well a tile is lit, so it counts for most, unless the first is vivid. */
static int difference(Rgb a, Rgb b)
{
    int red = rgb_red(a) - rgb_red(b), green = rgb_green(a) - rgb_green(b);
    int blue = rgb_blue(a) - rgb_blue(b), luma = rgb_luma(a) - rgb_luma(b);
    int weight = rgb_chroma(a) < VIVID ? 3 : 1;
    return weight * luma * luma + (red - green) * (red - green) + (blue - green) * (blue - green);
}

int xterm_nearest(Rgb colour)
{
    int best = FIRST_GREY + clamp_int((rgb_luma(colour) - 3) / 10, 0, GREYS - 1);
    int least = difference(colour, xterm_colour(best));
    int corner = FIRST_OF_CUBE + step_below(rgb_blue(colour)) +
                 SIDE * (step_below(rgb_green(colour)) + SIDE * step_below(rgb_red(colour)));
    for (int i = 0; i < 8; i++) {
        int number = corner + (i & 1) + SIDE * (i >> 1 & 1) + SIDE * SIDE * (i >> 2);
        int off_by = difference(colour, xterm_colour(number));
        if (off_by < least) {
            least = off_by;
            best = number;
        }
    }
    return best;
}
