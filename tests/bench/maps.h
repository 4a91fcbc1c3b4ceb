/* The benchmark's own maps, so that its figures do not move when a shipped one is edited. */
#pragma once

#include "game/content/content.h"

/* Rooms of 9 x 7 tiles, with a door somewhere in every wall between two. Officers start in a
 * corner room, and suspects anywhere well away from it. */
typedef struct {
    int width, height;
    char door; /* as it is drawn; 0 for one great hall */
    int suspects;
    int lamps; /* with any, it is night */
    int whens; /* clocks that repeat, and tests that are made whenever a door is opened */
} Building;

Content *building_load(Building building);
/* The same, with every suspect on a patrol to a tile outside the walls. */
Content *building_load_with_vain_patrol(Building building);

/* The columns between which players have room to walk, each in his own row, on both maps below. */
enum { LANE_WEST = 2, LANE_EAST = 12 };

/* These write a map under $HOME, and return its path. */

/* Eight players in a yard. Walled off from them, twelve suspects stand guard or patrol. */
const char *map_of_calm(void);
/* The same with nothing in between, suspects who never give up, and guns that barely hurt. */
const char *map_of_firefight(void);
/* Wider than any screen, with a patterned floor, pillars and a few lamps. */
const char *map_of_a_dark_hall(void);
