/* A player's history: his bests, his latest missions, what he has seized and his drill times. Plain
 * data, and its bytes. training_record_file.h keeps it on disk. */
#pragma once

#include "game/match/debrief/debrief.h"

#define TRAINING_MAGIC "Breach training record\n"

enum {
    TRAINING_FORMAT = 1,
    MAX_TRAINING_BYTES = 1024 * 1024,
    MAX_BESTS = 600,
    MAX_TRAINING_RUNS = 200,
    MAX_EXHIBITS = 200,
    MAX_DRILL_TIMES = 16,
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
    uint64_t ended_s; /* since 1970 */
    uint64_t seed;
    char map_id[TRAINING_NAME_SIZE];
    Difficulty difficulty;
    Result result;
    int score, risk_permille;
    Ticks time;
    int skill_count;
    SkillMark skills[SKILL_COUNT];
} TrainingRun;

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
} TrainingRecord;

/* Leaves out practice, and a mission that it already has. True when it beat an earlier best score.
 */
bool training_add_mission(TrainingRecord *record, const Debrief *debrief, uint64_t ended_s);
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
