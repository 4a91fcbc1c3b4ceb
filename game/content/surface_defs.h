/* What places are made of: the materials of floors, and the kinds of furniture. */
#pragma once

#include <stdbool.h>

#include "game/base/colour.h"
#include "game/base/geometry.h"

enum {
    MAX_MATERIALS = 48,
    MAX_KINDS = 112,
    MAX_SURFACES = MAX_MATERIALS + MAX_KINDS,
    MAX_PROPS = 64,
    BEYOND_M = 20, /* how far past the drawing they may reach */
    TEXTURE_COLOURS = 6,
    MAX_TEXTURE_SIDE = 16,
    TEXELS_PER_M = 4, /* of a texture that repeats */
    CLEAR_TEXEL = '.',
};

typedef struct {
    Rgb rgb;
} Swatch;

/* A small picture. Each texel is a letter from `a`, for one of the colours, or CLEAR_TEXEL. */
typedef struct {
    Swatch colours[TEXTURE_COLOURS];
    int colour_count;
    char texels[MAX_TEXTURE_SIDE * MAX_TEXTURE_SIDE + 1]; /* row by row; empty for a plain one */
    int width;
    int grain;      /* percent by which its brightness varies from spot to spot */
    bool stretches; /* over a whole piece of furniture, lengthwise; else it repeats */
    char glyphs[9]; /* two columns, for a map that is not zoomed; may be empty */
} Texture;

typedef enum { HEIGHT_FLAT, HEIGHT_LOW, HEIGHT_TALL, HEIGHT_COUNT } Height;

/* A [material] or a [kind]. */
typedef struct {
    const char *name, *title;
    Texture texture;
    const char *rooms; /* words, by which it is chosen for a room that sets none */
    /* Materials only. */
    int step_noise; /* percent */
    bool outdoors;  /* a room that is given it for its name is drawn as lying out of doors */
    /* Kinds only. */
    Height height;
    bool stops_bullets;
} SurfaceDef;

/* Scenery round the drawing, which no rule reads. A later one lies over an earlier. */
typedef struct {
    Rect area;
    int surface; /* an index + 1 */
    bool is_floor;
} Prop;
