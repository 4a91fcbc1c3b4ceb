/* Colours as 0xRRGGBB, and arithmetic on them. */
#pragma once

#include "game/base/units.h"

typedef int32_t Rgb;

enum { RGB_BLACK = 0, RGB_WHITE = 0xffffff };

static inline int rgb_red(Rgb colour)
{
    return colour >> 16 & 0xff;
}

static inline int rgb_green(Rgb colour)
{
    return colour >> 8 & 0xff;
}

static inline int rgb_blue(Rgb colour)
{
    return colour & 0xff;
}

/* Each is held within 0 to 255. */
static inline Rgb rgb_of(int red, int green, int blue)
{
    return clamp_int(red, 0, 255) << 16 | clamp_int(green, 0, 255) << 8 | clamp_int(blue, 0, 255);
}

/* How bright it looks, from 0 to 255. */
static inline int rgb_luma(Rgb colour)
{
    return (54 * rgb_red(colour) + 183 * rgb_green(colour) + 19 * rgb_blue(colour)) >> 8;
}

/* How far it is from grey, likewise. */
static inline int rgb_chroma(Rgb colour)
{
    int red = rgb_red(colour), green = rgb_green(colour), blue = rgb_blue(colour);
    return max_int(red, max_int(green, blue)) - min_int(red, min_int(green, blue));
}

/* That many percent of the way from one to the other. */
static inline Rgb rgb_mix(Rgb from, Rgb to, int percent)
{
    int rest = 100 - percent;
    return rgb_of((rgb_red(from) * rest + rgb_red(to) * percent) / 100,
                  (rgb_green(from) * rest + rgb_green(to) * percent) / 100,
                  (rgb_blue(from) * rest + rgb_blue(to) * percent) / 100);
}

static inline Rgb rgb_scale(Rgb colour, int percent)
{
    return rgb_mix(RGB_BLACK, colour, percent);
}

static inline Rgb rgb_add(Rgb a, Rgb b)
{
    return rgb_of(rgb_red(a) + rgb_red(b), rgb_green(a) + rgb_green(b), rgb_blue(a) + rgb_blue(b));
}
