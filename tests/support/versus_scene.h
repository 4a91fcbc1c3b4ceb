/* A round of versus in a small house, for tests of the crew's and the instructor's rules. */
#pragma once

#include "game/match/mission.h"
#include "tests/support/props.h"

/* The police start in the west yard, and the east one is a second entrance. The guard is at 18,2,
 * the clerk at 20,4 and the lookout at 11,6. Nothing leads to 14,6. It ends in the guard's section.
 */
#define HOUSE                                                                 \
    "[layout]\n"                                                              \
    "###########################\n"                                           \
    "#@..+.......+....S..#....@#\n"                                           \
    "#...#.......#.......+.....#\n"                                           \
    "#...####+####......H#.....#\n"                                           \
    "#...#.......#########.....#\n"                                           \
    "#...#.....L.#.#############\n"                                           \
    "###########################\n"                                           \
    "[suspect lookout]\nat = L\n[hostage clerk]\nat = H\narchetype = stoic\n" \
    "[suspect guard]\nat = S\nfacing = east\nhostages = clerk\n"

/* The round lasts 100 s, and its ways out open after 30. */
#define SHORT_ROUND "[versus]\nclock = 100s\n"

#define DIRECT(kind, who, x, y) ((Direction){DIRECTION_##kind, who, {x, y}})

/* As scene_open, in versus. */
Scene *versus_open(const char *map);
/* Why not; or NULL, and it is done. */
const char *versus_direct(Scene *scene, Director director, Direction direction);
/* A player of the crew takes him over. */
PersonId versus_drive(Scene *scene, const char *name);
/* Puts anyone there, by no rule. */
void versus_put(Scene *scene, PersonId who, int x, int y);
/* Valid until the next call for that side. */
const View *versus_view(const Scene *scene, Side side);
/* NULL when it shows none. */
const ViewThing *versus_thing(const View *view, ThingKind kind);

/* The crew is told just that. */
void crew_may_not(Scene *scene, Direction direction, const char *why);

#define CREW_MAY(scene, direction) assert_null(versus_direct(scene, DIRECTOR_CREW, direction))
