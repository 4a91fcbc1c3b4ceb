/* Sight: the one owner of who sees what. The server, minds, bots, the client and `check` all ask
 * sight_sees, or one of the quicker forms below that give the same answer. Whose eye is which is in
 * game/sim/eyes.h. */
#pragma once

#include "game/terrain/light.h"

enum { SIGHT_RANGE_M = 20, SIGHT_HALF_ANGLE = 60, NARROW_HALF_ANGLE = 45 };
enum { DIM_SIGHT_M = 8, DARK_SIGHT_M = 3, NIGHT_VISION_M = 14 };

typedef enum {
    VISION_NAKED,
    VISION_NIGHT,
    VISION_DAZZLED, /* night vision in too much light, to which all is as if dark */
} Vision;

/* A zeroed one is shut. */
typedef struct {
    Point at;
    Dir facing;
    bool all_round;
    bool narrow;    /* through a gap or a scope */
    bool low;       /* on the floor, so that low cover hides what is behind it */
    uint8_t vision; /* a Vision, in a byte so that an Eye fits two registers */
} Eye;

static inline Eye eye_facing(Point at, Dir facing)
{
    return (Eye){at, facing, .all_round = false};
}

static inline Eye eye_all_round(Point at)
{
    return (Eye){at, .all_round = true};
}

static inline bool eye_equal(Eye a, Eye b)
{
    return point_equal(a.at, b.at) && a.facing == b.facing && a.all_round == b.all_round &&
           a.narrow == b.narrow && a.low == b.low && a.vision == b.vision;
}

/* Whether it is open, and that tile lies within its angle. */
static inline bool sight_faces(Eye eye, Point at)
{
    return point_is_somewhere(eye.at) &&
           (eye.all_round || (eye.narrow ? within_cone(eye.at, eye.facing, at, NARROW_HALF_ANGLE)
                                         : within_cone(eye.at, eye.facing, at, SIGHT_HALF_ANGLE)));
}

/* Whether the eye would see that tile with nothing in between. */
static inline bool sight_covers(Eye eye, Point at)
{
    return within_m(eye.at, at, SIGHT_RANGE_M) && sight_faces(eye, at);
}

/* Whether nothing that hides is in between, at any distance. It is symmetric, and the dearer half
 * of sight, so the world keeps it for each pair of people. Both points must be on the map. */
bool sight_line(const Terrain *terrain, Point a, Point b);

/* The rule: both of the above. Any points are safe here. */
bool sight_sees(const Terrain *terrain, Eye eye, Point at);

/* sight_sees is all there is to it in good light. Otherwise whoever or whatever is there must also
 * be near enough for the light that is on it. */
static inline bool sight_makes_out(Eye eye, Point at, Light light)
{
    static const int RANGES_M[][LIGHT_COUNT] = {
        [VISION_NAKED] = {SIGHT_RANGE_M, DIM_SIGHT_M, DARK_SIGHT_M},
        [VISION_NIGHT] = {SIGHT_RANGE_M, SIGHT_RANGE_M, NIGHT_VISION_M},
        [VISION_DAZZLED] = {DARK_SIGHT_M, DARK_SIGHT_M, DARK_SIGHT_M}};
    return within_m(eye.at, at, RANGES_M[eye.vision][light]);
}

enum { FOV_SIDE = 2 * SIGHT_RANGE_M + 1 };
_Static_assert(FOV_SIDE <= 64, "a row of a Fov is one word");

/* All the tiles that one eye sees. A zeroed one holds nothing. */
typedef struct {
    Point centre;
    uint64_t rows[FOV_SIDE];
} Fov;

void fov_compute(Fov *fov, const Terrain *terrain, Eye eye);

static inline bool fov_has(const Fov *fov, Point at)
{
    unsigned column = (unsigned)(at.x - fov->centre.x + SIGHT_RANGE_M);
    unsigned row = (unsigned)(at.y - fov->centre.y + SIGHT_RANGE_M);
    return row < FOV_SIDE && column < FOV_SIDE && (fov->rows[row] >> column & 1) != 0;
}

/* The tile that a set bit of a row stands for. */
static inline Point fov_tile(const Fov *fov, int row, int column)
{
    return (Point){fov->centre.x + column - SIGHT_RANGE_M, fov->centre.y + row - SIGHT_RANGE_M};
}

/* Whether the tile is seen, or its face is. */
bool sight_sees_face(const Terrain *terrain, Eye eye, Point at);

/* A line to the middle of a wall or a door is blocked by the wall beside it, yet its face shows to
 * whoever sees the floor in front. This tells whether seeing the neighbour in that direction shows
 * the tile. */
static inline bool sight_shows_face(const Terrain *terrain, Point at, Dir toward)
{
    /* A corner shows the wall itself, but not what has become of a door or a weak wall set in it.
     */
    return (!dir_is_diagonal(toward) || terrain_has(terrain, at, IS_FIXED)) &&
           !terrain_has(terrain, point_step(at, toward), BLOCKS_SIGHT);
}
