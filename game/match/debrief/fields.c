/* The fields of a Debrief, for the wire and for recordings. */
#include "game/match/debrief/debrief.h"

#define POINTS_FIELD(type, name) INT_FIELD(type, name, -1000000, 1000000)

static const Field MOMENT_FIELDS[] = {
    DURATION_FIELD(Moment, tick),
    ENUM_FIELD(Moment, tone, TONE_COUNT),
    BOOL_FIELD(Moment, roll),
    ENUM_FIELD(Moment, who, MAX_PERSON_IDS),
    POINT_FIELD(Moment, at),
    TEXT_FIELD(Moment, text),
    ENUM_FIELD(Moment, by, MAX_PERSON_IDS),
};
static const Shape MOMENT_SHAPE = SHAPE(Moment, MOMENT_FIELDS);

static const Field SCORE_FIELDS[] = {
    DURATION_FIELD(ScoreLine, tick), POINTS_FIELD(ScoreLine, points),
    POINTS_FIELD(ScoreLine, possible), TEXT_FIELD(ScoreLine, text)};
static const Shape SCORE_SHAPE = SHAPE(ScoreLine, SCORE_FIELDS);

static const Field ADVICE_FIELDS[] = {
    ENUM_FIELD(Advice, skill, SKILL_COUNT), INT_FIELD(Advice, risk_without_permille, 0, 1000),
    TEXT_FIELD(Advice, text), ENUM_FIELD(Advice, habit, HABIT_COUNT)};
static const Shape ADVICE_SHAPE = SHAPE(Advice, ADVICE_FIELDS);

static const Field MARK_FIELDS[] = {INT_FIELD(SkillMark, fault, 0, 100)};
const Shape SKILL_MARK_SHAPE = SHAPE(SkillMark, MARK_FIELDS);

static const Field SEIZED_FIELDS[] = {TEXT_FIELD(Seized, title)};
static const Shape SEIZED_SHAPE = SHAPE(Seized, SEIZED_FIELDS);

static const Field FLAG_FIELDS[] = {TEXT_FIELD(PlotFlag, name)};
static const Shape FLAG_SHAPE = SHAPE(PlotFlag, FLAG_FIELDS);

static const Field OFFICER_FIELDS[] = {
    ENUM_FIELD(OfficerLine, who, MAX_PERSON_IDS),
    TEXT_FIELD(OfficerLine, name),
    BOOL_FIELD(OfficerLine, player),
    STRUCT_FIELD(OfficerLine, deeds, DEEDS_SHAPE),
    BOOL_FIELD(OfficerLine, from_roster),
    ENUM_FIELD(OfficerLine, fate, FATE_COUNT),
    ENUM_FIELD(OfficerLine, kills, MAX_PERSON_IDS),
};
static const Shape OFFICER_SHAPE = SHAPE(OfficerLine, OFFICER_FIELDS);

static const Field HABIT_FIELDS[] = {ENUM_FIELD(HabitMark, habit, HABIT_COUNT),
                                     INT_FIELD(HabitMark, fault, 0, 100)};
static const Shape HABIT_SHAPE = SHAPE(HabitMark, HABIT_FIELDS);

static const Field STINT_FIELDS[] = {
    ENUM_FIELD(StintReport, stint.officer, MAX_PERSON_IDS),
    DURATION_FIELD(StintReport, stint.from),
    DURATION_FIELD(StintReport, stint.until),
    INT_FIELD(StintReport, arrests, 0, MAX_MAP_PEOPLE),
    LIST_FIELD(StintReport, habits, habit_count, HABIT_SHAPE),
};
static const Shape STINT_SHAPE = SHAPE(StintReport, STINT_FIELDS);

static const Field DEBRIEF_FIELDS[] = {
    TEXT_FIELD(Debrief, map_id),
    TEXT_FIELD(Debrief, map_name),
    U64_FIELD(Debrief, seed),
    ENUM_FIELD(Debrief, mode, MODE_COUNT),
    ENUM_FIELD(Debrief, difficulty, DIFFICULTY_COUNT),
    BOOL_FIELD(Debrief, practice),
    ENUM_FIELD(Debrief, result, RESULT_COUNT),
    TEXT_FIELD(Debrief, reason),
    TEXT_FIELD(Debrief, verdict),
    INT_FIELD(Debrief, score, 0, 100),
    INT_FIELD(Debrief, pass_mark, 0, 100),
    INT_FIELD(Debrief, risk_permille, 0, 1000),
    INT_FIELD(Debrief, rolls, 0, INT32_MAX),
    DURATION_FIELD(Debrief, time),
    DURATION_FIELD(Debrief, par),
    DURATION_FIELD(Debrief, flash_to_control),
    INT_FIELD(Debrief, arrests, 0, MAX_MAP_PEOPLE),
    INT_FIELD(Debrief, rescued, 0, MAX_MAP_PEOPLE),
    LIST_FIELD(Debrief, moments, moment_count, MOMENT_SHAPE),
    LIST_FIELD(Debrief, score_lines, score_line_count, SCORE_SHAPE),
    LIST_FIELD(Debrief, advice, advice_count, ADVICE_SHAPE),
    LIST_FIELD(Debrief, skills, skill_count, SKILL_MARK_SHAPE),
    LIST_FIELD(Debrief, seized, seized_count, SEIZED_SHAPE),
    LIST_FIELD(Debrief, remembered, remembered_count, FLAG_SHAPE),
    INT_FIELD(Debrief, object_risk_permille, 0, 1000),
    TEXT_FIELD(Debrief, way_in),
    BOOL_FIELD(Debrief, versus),
    INT_FIELD(Debrief, crew_score, 0, 100),
    TEXT_FIELD(Debrief, crew_reason),
    LIST_FIELD(Debrief, officers, officer_count, OFFICER_SHAPE),
    LIST_FIELD(Debrief, stints, stint_count, STINT_SHAPE),
    ENUM_FIELD(Debrief, innocents_killed, MAX_PERSON_IDS),
};
const Shape DEBRIEF_SHAPE = SHAPE(Debrief, DEBRIEF_FIELDS);
