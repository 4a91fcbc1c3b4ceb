/* One door, what the team knows, and a kit. A puzzle is set only when bots, playing each way in
 * many times, find one of them clearly best. The seed alone settles it. */
#pragma once

#include "game/content/room_kinds.h"
#include "game/match/recording/script.h"

#define PUZZLE_MAP_ID "puzzle"
/* After the move bots play the plain drill, so that a row shows what that way in is worth, and not
 * how well a clever team gets over it. */
#define PUZZLE_TACTIC TACTIC_DYNAMIC

typedef struct {
    DoorMove move;
    int runs;
    double win, score;
} PuzzleOption;

typedef struct {
    uint64_t seed;
    RoomKind kind;
    int rating;
    PuzzleOption options[MOVE_KIND_COUNT]; /* the best first */
    int option_count;
    Writer map;    /* as INI text, terminated */
    Script script; /* its content, and a set-up with one officer */
} Puzzle;

RoomKind puzzle_kind(uint64_t seed);
/* The first from `from` on of a kind that is drawn by those weights. */
uint64_t puzzle_choose_seed(uint64_t from, const int weights[ROOM_KIND_COUNT]);
/* For a zeroed one, which is to be freed either way. It fails only if the user's config leaves no
 * room that loads, or none with an answer. */
bool puzzle_set(Puzzle *puzzle, const Paths *paths, uint64_t seed, int jobs, Failure *why);
void puzzle_free(Puzzle *puzzle);

/* The option that an `entry` event's method stands for; or NULL. */
const PuzzleOption *puzzle_option_named(const Puzzle *puzzle, const char *method);
/* Appends a recording of bots who take it that way, with dice that end it as it mostly ends. */
void puzzle_record_option(const Puzzle *puzzle, const PuzzleOption *option, Writer *recording);
