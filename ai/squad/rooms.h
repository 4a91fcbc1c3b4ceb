/* What the team knows of a room before it goes in: its floor, its ways in, and who may be where. */
#pragma once

#include "ai/squad/bot.h"

enum { MOST_FLOOR_TILES = 256, MOST_SPOTS = 32, MOST_WAYS = 12 };

/* Where a suspect is, or may be. */
typedef struct {
    Point at;
    Dir facing;
    enum { SPOT_UNSEEN, SPOT_LIKELY, SPOT_SEEN } certainty;
    bool dulled; /* by a flashbang lately */
    SightAid aid;
} Spot;

typedef struct {
    NavTile floor[MOST_FLOOR_TILES]; /* nearest to the way in first */
    int floor_count;
    Spot spots[MOST_SPOTS]; /* the surest first */
    int spot_count;
    int suspects, alerted, hostages, objects;
    int unplaced; /* people who were heard in it, and not seen */
    int unseen_tiles;
    const Listening *heard; /* lately, or NULL */
} Survey;

/* All the floor that can be reached from `at` without passing a door. */
void rooms_mark(const Bot *bot, Point at, TileSet *room);
/* Of the room of that tile, which becomes the fireteam's `room`. */
void rooms_survey(const Bot *bot, Point inside, Survey *survey);
/* Keeps only the spots that are nearer to one way in than to the other. */
void rooms_share(Survey *survey, Point way, Point other_way);

bool rooms_is_by_tall_furniture(const Terrain *terrain, Point at);
/* Whether there is a door, a window or a weak wall there, or what is left of one. */
bool rooms_is_way_in(const Terrain *terrain, Point at);
/* From `side` or, if that is NOWHERE, from the side that the fireteam gets to first. Its `at` is
 * NOWHERE when it gets to neither. */
Doorway rooms_way(const Bot *bot, Point at, Point side);
/* Those of the surveyed room, nearest first. Returns how many. */
int rooms_list_ways(const Bot *bot, const Survey *survey, Doorway ways[MOST_WAYS]);
