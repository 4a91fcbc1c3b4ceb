/* A player's history: his bests, his latest missions and their mistakes, what he has seized, his
 * drill times and his puzzles. Plain data, and its bytes. training_record_file.h keeps it on disk.
 */
#pragma once

#include "game/content/room_kinds.h"
#include "game/match/debrief/debrief.h"

#define TRAINING_MAGIC "Breach training record\n"

enum {
    TRAINING_FORMAT = 2,
    MAX_TRAINING_BYTES = 1024 * 1024,
    MAX_BESTS = 600,
    MAX_TRAINING_RUNS = 200,
    MAX_EXHIBITS = 200,
    MAX_DRILL_TIMES = 16,
    MAX_RUN_MISTAKES = 8,
    MAX_PUZZLE_TRIES = 200,
    FIRST_PUZZLE_RATING = 1000,
    RUNS_FOR_WEAKNESS = 10,
    TRAINING_NAME_SIZE = 64,
};

/* For one map and difficulty. Score, risk and time are each the best of any win. */
typedef struct {
    char map_id[TRAINING_NAME_SIZE], map_name[TRAINING_NAME_SIZE];
    Difficulty difficulty;
    int runs, wins;
    int score, risk_permille;
    Ticks time;
    bool passed;
} TrainingBest;

typedef struct {
    Habit habit;
    RoomKind room;
} Mistake;

typedef struct {
    uint64_t ended_s; /* since 1970 */
    uint64_t seed;
    char map_id[TRAINING_NAME_SIZE];
    Difficulty difficulty;
    Result result;
    int score, risk_permille;
    Ticks time;
    int skill_count;
    SkillMark skills[SKILL_COUNT];
    bool reviewed; /* so the mistakes are the coach's; else they are those of the advice */
    int mistake_count;
    Mistake mistakes[MAX_RUN_MISTAKES];
} TrainingRun;

typedef struct {
    uint64_t seed;
    RoomKind room;
    bool solved;
    int rating; /* his, afterwards */
} PuzzleTry;

/* Something in the evidence room. */
typedef struct {
    char title[TITLE_SIZE], map_name[TRAINING_NAME_SIZE];
    int times; /* that it was seized */
} Exhibit;

typedef struct {
    char title[TITLE_SIZE];
    int runs;
    Ticks best, latest;
} DrillTime;

/* Zeroed, it is empty. Large. Each list is oldest first, and when it is full its oldest gives way;
 * a best counts as new whenever its map is played. */
typedef struct {
    int missions, wins, arrests, rescued;
    int best_count, run_count, exhibit_count, drill_count;
    TrainingBest bests[MAX_BESTS];
    TrainingRun runs[MAX_TRAINING_RUNS];
    Exhibit exhibits[MAX_EXHIBITS];
    DrillTime drills[MAX_DRILL_TIMES];
    int puzzles_tried, puzzles_solved, try_count;
    PuzzleTry tries[MAX_PUZZLE_TRIES];
} TrainingRecord;

/* Adds it to all but the bests, as suits a building that is played only once. False for practice,
 * and for a mission that it already has, which are left out. */
bool training_add_run(TrainingRecord *record, const Debrief *debrief, uint64_t ended_s);
/* The same, and unless it was versus to the bests too. True when it beat an earlier best score. */
bool training_add_mission(TrainingRecord *record, const Debrief *debrief, uint64_t ended_s);
/* The coach's, in place of those that the mission was added with. */
void training_set_mistakes(TrainingRecord *record, const Debrief *debrief, const Mistake *mistakes,
                           int count);
/* Moves his rating as Elo's does after a game against the puzzle. False, and nothing changes, if
 * he has tried it before. */
bool training_add_puzzle(TrainingRecord *record, PuzzleTry attempt, int puzzle_rating);
int training_puzzle_rating(const TrainingRecord *record);
/* True when it beat an earlier best. */
bool training_add_drill(TrainingRecord *record, const char *title, Ticks time);

/* NULL when it has not been played. */
const TrainingBest *training_best(const TrainingRecord *record, const char *map_id,
                                  Difficulty difficulty);
/* The mean over the last RUNS_FOR_WEAKNESS missions, from 0 to 100. */
int training_fault(const TrainingRecord *record, Skill skill);
/* SKILL_COUNT when none has gone wrong. */
Skill training_weakest_skill(const TrainingRecord *record);

typedef enum { TRAINING_SOUND, TRAINING_DAMAGED, TRAINING_TOO_NEW } TrainingState;

/* TRAINING_MAGIC, the format's number, the fields as a blob, and a checksum of that blob. */
void training_write(Writer *writer, const TrainingRecord *record);
/* Any bytes are safe here. Unless they are sound, the record comes out empty. */
TrainingState training_parse(const uint8_t *bytes, size_t length, TrainingRecord *record);
