/* What a mission came to, and how much of that was skill: every chance that the team gave the
 * guards, every point, and what would have removed most risk. Plain data, ready to show. */
#pragma once

#include "game/match/debrief/deeds.h"
#include "game/match/debrief/habits.h"
#include "game/match/match.h"
#include "game/match/notice.h"

enum { MAX_MOMENTS = 200, MAX_SCORE_LINES = 64, MAX_ADVICE = 2, MAX_SEIZED = 16 };

typedef struct {
    Ticks tick;
    Tone tone;
    bool roll;
    PersonId who;
    Point at;
    char text[200];
    PersonId by; /* the officer who brought it about, or NOBODY */
} Moment;

typedef struct {
    Ticks tick;
    int points, possible; /* a penalty is negative, out of 0 */
    char text[100];
} ScoreLine;

typedef struct {
    Skill skill;
    int risk_without_permille; /* what the risk would have been */
    char text[240];
    Habit habit;
} Advice;

/* How badly a skill went, from 0 to 100. */
typedef struct {
    int fault;
} SkillMark;

typedef struct {
    char title[TITLE_SIZE];
} Seized;

typedef struct {
    char name[FLAG_SIZE];
} PlotFlag;

/* The worst that befell an officer. */
typedef enum { FATE_UNHURT, FATE_HURT, FATE_DOWNED, FATE_KILLED, FATE_COUNT } Fate;

typedef struct {
    PersonId who;
    char name[TITLE_SIZE];
    bool player; /* one had him, for some of the mission at least */
    bool from_roster;
    Deeds deeds;
    Fate fate;
    int kills;
} OfficerLine;

/* How badly one habit went, from 0 to 100. */
typedef struct {
    Habit habit;
    int fault;
} HabitMark;

/* What one player did in one stint, for his training record. */
typedef struct {
    Stint stint;
    int arrests, habit_count;
    HabitMark habits[HABIT_COUNT];
} StintReport;

typedef struct {
    char map_id[64], map_name[128];
    uint64_t seed;
    Mode mode;
    Difficulty difficulty;
    bool practice; /* rewound or edited: it is no part of the record */
    Result result;
    char reason[100];
    char verdict[200]; /* a lucky win and an unlucky loss are called so */
    int score, pass_mark;
    int risk_permille, rolls;
    int object_risk_permille; /* to bombs and evidence */
    char way_in[16];          /* as a puzzle names it: into the first occupied room */
    Ticks time, par;
    Ticks flash_to_control; /* the slowest; 0 when nobody was flashed, NEVER if one was not taken */
    int arrests, rescued;
    int moment_count, score_line_count, advice_count, skill_count, seized_count, remembered_count;
    Moment moments[MAX_MOMENTS];
    ScoreLine score_lines[MAX_SCORE_LINES];
    Advice advice[MAX_ADVICE];
    SkillMark skills[SKILL_COUNT];
    Seized seized[MAX_SEIZED];
    PlotFlag remembered[MAX_PLOT_FLAGS]; /* by the end, for a campaign to carry on */
    bool versus;
    int crew_score;
    char crew_reason[160];
    int officer_count; /* 0 in a recording from before it told */
    OfficerLine officers[MAX_OFFICERS];
    int stint_count;
    StintReport stints[MAX_STINTS];
    int innocents_killed; /* hostages and civilians */
} Debrief;

extern const Shape DEBRIEF_SHAPE, SKILL_MARK_SHAPE;

/* `events` are all of the match's, in order. */
void debrief_make(Debrief *debrief, const Match *match, const Event *events, int event_count,
                  bool practice);
/* Rounded so that only no risk at all reads as 0. */
int risk_percent(int permille);
