/* What each player has made of each mission that a room has played, and the two things that are
 * made of it: the evening's table, and CSV. */
#pragma once

#include "game/match/debrief/deeds.h"
#include "game/sim/objective.h"
#include "net/lobby.h"

enum { MAX_RESULT_LINES = 512, MAX_STANDINGS = 64 };

/* One player in one mission. */
typedef struct {
    int round;
    int player; /* the same for one key all evening, whatever he calls himself */
    char name[NAME_SIZE], map_id[MAP_ID_SIZE];
    uint64_t ended_s; /* since 1970 */
    Difficulty difficulty;
    Side side;
    bool practice;
    bool won;  /* by his side */
    int score; /* likewise */
    Ticks time;
    Deeds deeds; /* his own */
} ResultLine;

/* Oldest first, and when it is full the oldest give way. Large. */
typedef struct {
    int count;
    ResultLine lines[MAX_RESULT_LINES];
} Evening;

/* One player's sums. */
typedef struct {
    int player;
    char name[NAME_SIZE]; /* his latest */
    int missions, wins, points;
    Deeds deeds;
} Standing;

extern const Shape EVENING_SHAPE;

void evening_add(Evening *evening, const ResultLine *line);
/* Most points first. Practice does not count. Returns how many. */
int evening_standings(const Evening *evening, Standing out[MAX_STANDINGS]);

/* UTF-8 with a byte order mark, by which a spreadsheet knows it. */
void results_write_heading(Writer *csv);
void results_write_line(Writer *csv, const ResultLine *line, const char *room);
