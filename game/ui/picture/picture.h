/* The map in colours of its own, for a terminal that has 256 or more. game/ui/map decides what is
 * shown, and calls these to paint it. */
#pragma once

#include "game/ui/map/layers.h"

/* backdrop.c. Floors, walls and furniture, in their light. */
void backdrop_draw(MapView *map, const MapScene *scene);
/* The two cells in the middle of that tile, as the latest frame had them under all else. */
void backdrop_draw_sample(const MapView *map, Point at, Canvas cells);

/* coverings.c. Fills the Backdrop's `coverings`. */
void coverings_find(MapView *map, const Blueprint *blueprint);

/* shades.c. The first fills the Backdrop's `steady`, and the second reads them. */
void shades_light_steadily(MapView *map, const MapScene *scene);
Shade shades_of_tile(MapView *map, const MapScene *scene, Point at, bool night_vision);

/* ground.c. What the Backdrop's `shades` make of a tile. */
typedef struct {
    const MapView *map;
    const Backdrop *backdrop;
    Look look;
} Brush;

/* On the blueprint. */
Rgb ground_plan_colour(Palette palette, Tile tile);
/* Otherwise its Lettering is all there is to a tile. */
bool ground_is_in_pixels(const Brush *brush, Point at);
/* One pixel, counted as `scroll` is. */
Rgb ground_pixel(const Brush *brush, Point pixel);

/* The characters that stand on a tile, if any, and their colours. */
typedef struct {
    Stamp stamp;
    Rgb front, backs[TILE_COLUMNS];
    bool shown;
} Lettering;

Lettering ground_lettering(const Brush *brush, Point at);

/* textures.c. False where it is clear. `piece` is all that it covers, in pixels. */
bool texture_colour(const Texture *texture, Rect piece, Point pixel, int zoom, Rgb *colour);
/* The same for the same numbers, from -100 to 100. */
int texture_noise(int x, int y, int layer);

/* overlays.c */
typedef struct {
    Rgb colour;
    int percent;
    Ticks drift; /* how far it has swirled; 0 for what lies still */
} Wash;

/* Colours those tiles, with a soft edge that stays inside them. */
void picture_wash(const MapView *map, const Fov *tiles, Wash wash);
/* Sets him off from the ground: by a shadow, or for a threat by a glow. */
void picture_halo(const MapView *map, const MapScene *scene, const ViewPerson *person);
/* The rest of his Badge, as a disc round his two characters. */
void picture_person(const MapView *map, const MapScene *scene, const ViewPerson *person);
/* Makes the text that fills that canvas read alike on any ground. */
void picture_label(Canvas label, Ink ink);
/* Marks a tile's corners. */
void picture_frame(const MapView *map, Point at, Rgb colour);

/* motion.c. `age` runs from 0 to 100. */
void picture_shot(const MapView *map, const Effect *shot, int age);
void picture_bloom(const MapView *map, const Effect *burst, int age);
void picture_debris(const MapView *map, const Effect *effect, int age);
