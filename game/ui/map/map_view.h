/* The map: tiles two columns wide, fog, people, and short-lived effects. It scrolls to keep the
 * MapScene's focus in view. */
#pragma once

#include "game/match/notice.h"
#include "game/ui/scene.h"

enum { TILE_COLUMNS = 2, MAX_EFFECTS = 48, MAX_EYES = 2 * MAX_TEAMMATES + 1 };

typedef struct {
    EventKind kind;
    Point at, to;
    ItemKind item;
    int radius_m;
    Ticks began;
} Effect;

/* What it remembers between frames. Large. Zeroed, it is ready for a new mission. */
typedef struct {
    Canvas canvas; /* of the latest frame */
    Point corner;  /* the tile at its top left */
    bool scrolled; /* `corner` has been set */
    Rect floor;    /* of a building with several, the one that was last shown */
    const Terrain *terrain;
    Terrain own_terrain;
    uint8_t fog[GRID_CELLS]; /* a Fog */
    Fov eyes[MAX_EYES];      /* what is lit now */
    int eye_count;
    Effect effects[MAX_EFFECTS];
    int effect_count;
    Flood flood;
} MapView;

typedef enum { FOG_UNSEEN, FOG_REMEMBERED, FOG_SEEN } Fog;

void map_view_draw(MapView *map, Canvas canvas, const MapScene *scene);
/* Those that lift the fog: each teammate's own, his mirror, and the marksman's. Returns how many.
 */
int map_view_eyes(const MapScene *scene, const Terrain *terrain, Eye out[MAX_EYES]);
/* Starts the effect, if the Notice has one: a tracer, a throw, a burst. */
void map_view_notice(MapView *map, const Blueprint *blueprint, const Notice *notice, Ticks now);
/* For after a seek. */
void map_view_forget_effects(MapView *map);
/* Whether it would look different in the next few ticks, with no new View. */
bool map_view_is_moving(const MapView *map, const MapScene *scene);

/* These two go by the latest frame. A tile's two cells, to draw over, clipped to the map's part: */
Canvas map_view_tile(const MapView *map, Point at);
/* The tile under the mouse, or NOWHERE. */
Point map_view_tile_at(const MapView *map, int x, int y);
/* Draws a tile as it looks when lit, for a legend. Returns the x after it. */
int map_draw_tile(Canvas canvas, int x, int y, Tile tile);
/* Its other look, in a wall that runs north and south, if it has one. */
void map_draw_upright_tile(Canvas canvas, int x, int y, Tile tile);
/* Likewise a fixture, and a Thing. */
int map_draw_fixture(Canvas canvas, int x, int y, FixtureKind kind);
int map_draw_thing(Canvas canvas, int x, int y, const ViewThing *thing);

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
