/* Which colour a material or a piece of furniture has at one pixel. */
#include <string.h>

#include "game/ui/picture/picture.h"

int texture_noise(int x, int y, int layer)
{
    uint32_t hash =
        (uint32_t)x * 374761393U + (uint32_t)y * 668265263U + (uint32_t)layer * 2246822519U;
    hash = (hash ^ hash >> 13) * 1274126177U;
    return (int)((hash ^ hash >> 16) % 201) - 100;
}

/* The texel under the middle of that pixel. */
static int texel_along(const Texture *texture, int pixel, int pixels, int texels, int zoom)
{
    if (texture->stretches)
        return min_int((2 * pixel + 1) * texels / (2 * pixels), texels - 1);
    int texel = floor_divide((2 * pixel + 1) * TEXELS_PER_M, 2 * zoom) % texels;
    return texel < 0 ? texel + texels : texel;
}

bool texture_colour(const Texture *texture, Rect piece, Point pixel, int zoom, Rgb *colour)
{
    int rows = texture->width > 0 ? (int)strlen(texture->texels) / texture->width : 0, swatch = 0;
    if (rows > 0) {
        Point along = {pixel.x - piece.x, pixel.y - piece.y}, size = {piece.width, piece.height};
        if (piece.height > piece.width) {
            along = (Point){along.y, along.x};
            size = (Point){size.y, size.x};
        }
        char texel =
            texture->texels[texel_along(texture, along.y, size.y, rows, zoom) * texture->width +
                            texel_along(texture, along.x, size.x, texture->width, zoom)];
        if (texel == CLEAR_TEXEL)
            return false;
        swatch = clamp_int(texel - 'a', 0, TEXTURE_COLOURS - 1);
    }
    /* In three steps and in blocks, since every change of colour along a row costs bytes. */
    int grain =
        texture_noise(floor_divide(pixel.x, 2), floor_divide(pixel.y + zoom_middle(zoom), 2), 0) /
        60;
    *colour = rgb_scale(texture->colours[swatch].rgb, 100 + texture->grain * grain);
    return true;
}
