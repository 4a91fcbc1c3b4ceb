/* The map: tiles, light and fog, people, and short-lived effects. It zooms to fill its canvas, and
 * scrolls to keep the MapScene's focus in view.
 *
 * Sizes are in pixels, of which a cell has two, one above the other. Unzoomed, a tile is two by
 * two: two columns of one row. */
#pragma once

#include "game/match/notice.h"
#include "game/ui/picture/backdrop.h"
#include "game/ui/scene.h"

enum { UNZOOMED = 2, MOST_ZOOM = 6 };
enum { MAX_EFFECTS = 48, MAX_BUBBLES = 4, BUBBLE_SIZE = 96, MAX_EYES = MAX_PERSON_IDS };

typedef struct {
    EventKind kind;
    PersonId who;
    Point at, to;
    ItemKind item;
    int radius_m;
    Ticks began;
} Effect;

/* Words that are shown at whoever said them. */
typedef struct {
    char text[BUBBLE_SIZE];
    PersonId who;
    Ticks began;
    bool by_radio;
} Bubble;

typedef enum {
    FOG_UNSEEN,
    FOG_REMEMBERED,
    FOG_SHADOWED, /* in line, but too dark for anyone there to be seen */
    FOG_SEEN
} Fog;

enum { MAX_TORCH_TILES = 2048 };

/* How well each tile is lit, as far as the View tells. */
typedef struct {
    uint64_t stamp;            /* of the lights and the floor plan that `fixed` holds for */
    uint8_t fixed[GRID_CELLS]; /* a Light + 1; 0 until it is asked for */
    uint8_t torch[GRID_CELLS]; /* how strongly one shines there, in percent */
    Point torch_tiles[MAX_TORCH_TILES];
    int torch_count;
    LightPlan plan;
    LightState state;
} LightMap;

/* What it remembers between frames. Large. Zeroed, it is ready for a new mission. */
typedef struct MapView {
    Canvas canvas; /* of the latest frame */
    int zoom;      /* pixels along a tile's side */
    Point scroll;  /* the pixel at the canvas's top left; tile 0,0 begins at pixel 0,0 */
    Rect shown;    /* the whole drawing, or one storey of it */
    int storey;    /* that one, or NO_STOREY */
    bool scrolled; /* those have been set */
    const Terrain *terrain;
    Terrain own_terrain;
    bool fogged;
    uint8_t fog[GRID_CELLS];
    Fov eyes[MAX_EYES]; /* what is in line now */
    int eye_count;
    LightMap light;
    Effect effects[MAX_EFFECTS];
    Bubble bubbles[MAX_BUBBLES];
    int effect_count;
    Flood flood;
    Backdrop backdrop; /* last, since map_view_reset leaves most of it untouched */
} MapView;

/* As good as zeroing it. */
void map_view_reset(MapView *map);
void map_view_draw(MapView *map, Canvas canvas, const MapScene *scene);
/* The columns that it would need to show a whole storey, zoomed as it would be on that canvas. */
int map_view_wanted_columns(Canvas canvas, const Blueprint *blueprint);
/* Those that lift the fog: each teammate's own, his mirror, and the marksman's; or those of all the
 * crew. Returns how many. */
int map_view_eyes(const MapScene *scene, const Terrain *terrain, Eye out[MAX_EYES]);
/* Starts the effect, if the Notice has one: a tracer, a throw, a burst, a breach, words. */
void map_view_notice(MapView *map, const Blueprint *blueprint, const Notice *notice, Ticks now);
/* For after a seek. */
void map_view_forget_effects(MapView *map);
/* Whether it would look different in the next few ticks, with no new View. */
bool map_view_is_moving(const MapView *map, const MapScene *scene);

/* These three go by the latest frame. The two cells in a tile's middle, to draw over, clipped to
 * the map's part: */
Canvas map_view_tile(const MapView *map, Point at);
/* The tile under the mouse, or NOWHERE. */
Point map_view_tile_at(const MapView *map, int x, int y);
Light map_view_light(MapView *map, Point at);

/* On the crew's map: where a man was sent, and a way out. */
#define POST_MARK ((Picture){"s×", "sx"})
#define WAY_OUT_MARK ">>"

/* Draws a tile as it looks when lit, for a legend. Returns the x after it. */
int map_draw_tile(Canvas canvas, int x, int y, Tile tile);
/* Its other look, in a wall that runs north and south, if it has one. */
void map_draw_upright_tile(Canvas canvas, int x, int y, Tile tile);
/* Likewise a fixture, a Thing, a switch and a lamp. */
int map_draw_fixture(Canvas canvas, int x, int y, FixtureKind kind);
int map_draw_thing(Canvas canvas, int x, int y, const ViewThing *thing);
int map_draw_switch(Canvas canvas, int x, int y, bool on);
int map_draw_lamp(Canvas canvas, int x, int y, bool shining);
/* Likewise floor that is in sight, in that light. */
int map_draw_floor(Canvas canvas, int x, int y, Light light);

typedef enum {
    AREA_CONE,
    AREA_NOISE,
    AREA_REACH,
    AREA_FULL_STUN,
    AREA_SMOKE,
    AREA_GAS,
    AREA_WATCH,
    AREA_COUNT
} Area;

/* Likewise floor that lies in such an area. */
int map_draw_area(Canvas canvas, int x, int y, Area area);
const char *area_title(Area area);
