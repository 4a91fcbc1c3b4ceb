/* How a scored try went: as its file has it, and as it is pasted to friends. */
#pragma once

#include "game/base/diagnostics.h"
#include "game/match/daily/day.h"
#include "game/match/debrief/debrief.h"

enum { DAILY_FORMAT = 1, STRIP_LENGTH = 20, DAILY_SHARE_SIZE = 160 };

typedef enum { DAILY_UNFINISHED, DAILY_WON, DAILY_LOST, DAILY_OUTCOME_COUNT } DailyOutcome;

extern const char *const DAILY_OUTCOME_NAMES[DAILY_OUTCOME_COUNT];

/* Zeroed, it is a try that has begun. */
typedef struct {
    DailyOutcome outcome;
    int score, seconds, risk_percent;
    char strip[STRIP_LENGTH + 1]; /* the mission from start to end, a glyph for each part */
} DailyResult;

DailyResult daily_result_of(const Debrief *debrief);
void daily_result_write(Writer *page, const DailyResult *result);
/* `path` only names it in messages. */
bool daily_result_parse(DailyResult *result, const char *path, const char *text,
                        Diagnostics *problems);
/* A few lines of ASCII that give nothing of the building away, and that no chat takes for markup.
 * `result` is NULL for a day with no try. */
void daily_result_share(char out[DAILY_SHARE_SIZE], Day day, const DailyResult *result, int streak);
