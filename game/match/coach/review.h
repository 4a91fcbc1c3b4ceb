/* The coach's account of a recorded mission: the chance to win as it went, and the moments at which
 * that moved. The chances are those of `adaptive` bots who take over. How many runs each figure
 * gets is settled by counting, so a recording has one review, on any machine. */
#pragma once

#include <stdatomic.h>

#include "game/content/room_kinds.h"
#include "game/match/recording/replay.h"
#include "game/match/statistics.h"

enum { MAX_FINDINGS = 48 };

typedef struct {
    Ticks tick;
    int runs; /* 0 where the mission is over, and the figures are its result */
    double win, score;
    Interval win_spread, score_spread; /* 95% */
} Chance;

typedef enum { FINDING_MISTAKE, FINDING_GOOD, FINDING_LUCK, FINDING_KIND_COUNT } FindingKind;

extern const char *const FINDING_KIND_NAMES[FINDING_KIND_COUNT];
/* One character each, as in the notes to a game of chess. */
extern const char *const FINDING_MARKS[FINDING_KIND_COUNT];

/* What would have been better than a mistake. */
typedef struct {
    DoorMove move;
    double win, score;
    uint64_t dice; /* with which it is shown; 0 for the mission's own */
    char text[200];
} BetterMove;

typedef struct {
    FindingKind kind;
    Ticks tick; /* the last before it was done; for luck, when it fell */
    PersonId who;
    char name[TITLE_SIZE];
    double change, score_change; /* in the chance to win, and in points */
    char text[280];
    /* Of a mistake. */
    Habit habit;
    RoomKind room;
    PersonId suspect; /* whom it concerns most; or NOBODY */
    Ticks lasts_until;
    BetterMove better;
} Finding;

typedef enum {
    REVIEW_BEGUN,
    REVIEW_DRAWING, /* the graph */
    REVIEW_JUDGING,
    REVIEW_DONE,
    REVIEW_REFUSED /* the mission cannot be run again, or won */
} ReviewStage;

/* It only ever grows, so one thread may read it while another works on it. */
typedef struct {
    _Atomic ReviewStage stage;
    Ticks length;
    Chance *chances; /* in order of time */
    atomic_int chance_count;
    Finding findings[MAX_FINDINGS]; /* as they were found */
    atomic_int finding_count;
    atomic_int percent_done;
    Failure refusal;
} Review;

typedef struct Coach Coach;

/* Copies the recording, of which any bytes are safe. NULL if it does not open. */
Coach *coach_open(Reader recording, int jobs, Failure *why);
/* Stops any work in the background. */
void coach_free(Coach *coach);
const Review *coach_review(const Coach *coach);
/* NULL for a recording that was cut short. */
const Debrief *coach_debrief(const Coach *coach);
bool coach_recording_is_damaged(const Coach *coach);

/* Either work on this thread until the review has got past that stage, or start one that does it
 * all. */
void coach_work(Coach *coach, ReviewStage through);
void coach_work_in_background(Coach *coach);

/* Appends a recording of the mission as it went up to that mistake, and as the better move goes on
 * from there. */
void coach_record_better(const Coach *coach, const Finding *mistake, Writer *recording);

/* In order of time. Returns how many. */
int review_list_findings(const Review *review, const Finding *out[MAX_FINDINGS]);
/* Of that officer, or for NOBODY of anyone: the one that cost most, or NULL. */
const Finding *review_worst_mistake(const Review *review, PersonId by);

/* For drawing it in that many columns. */
Ticks review_column_tick(const Review *review, int column, int columns);
int review_column(const Review *review, Ticks tick, int columns);
/* A mistake before anything else; or NULL. */
const Finding *review_finding_in_column(const Review *review, int column, int columns);
/* On the line between the two around it. There must be one at or after that tick. */
Chance review_chance_at(const Review *review, Ticks tick);
