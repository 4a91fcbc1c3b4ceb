#include "game/match/daily/daily_result.h"

#include <stdio.h>
#include <string.h>

#include "game/content/ini/ini_file.h"
#include "game/content/page.h"

const char *const DAILY_OUTCOME_NAMES[DAILY_OUTCOME_COUNT] = {"unfinished", "won", "lost"};

enum { MOST_SECONDS = NEVER / TICKS_PER_SECOND };

/* Each hides those before it: quiet, a gain, a roll for a life or an object, and a setback. */
static const char GLYPHS[] = "-+?x";

static char glyph_of(const Moment *moment)
{
    if (moment->roll)
        return moment->tone == TONE_PLAIN ? '-' : '?';
    return moment->tone == TONE_BAD ? 'x' : moment->tone == TONE_GOOD ? '+' : '-';
}

DailyResult daily_result_of(const Debrief *debrief)
{
    DailyResult result = {.outcome = debrief->result == RESULT_WIN ? DAILY_WON : DAILY_LOST,
                          .score = clamp_int(debrief->score, 0, 100),
                          .seconds = debrief->time / TICKS_PER_SECOND,
                          .risk_percent = risk_percent(debrief->risk_permille)};
    memset(result.strip, GLYPHS[0], STRIP_LENGTH);
    for (const Moment *it = debrief->moments; it < debrief->moments + debrief->moment_count; it++) {
        int64_t part = (int64_t)it->tick * STRIP_LENGTH / max_int(1, debrief->time);
        char *shown = &result.strip[part < STRIP_LENGTH ? part : STRIP_LENGTH - 1];
        if (strchr(GLYPHS, glyph_of(it)) > strchr(GLYPHS, *shown))
            *shown = glyph_of(it);
    }
    return result;
}

void daily_result_write(Writer *page, const DailyResult *result)
{
    page_print(page, "[daily]\nformat = %d\noutcome = %s\n", DAILY_FORMAT,
               DAILY_OUTCOME_NAMES[result->outcome]);
    if (result->outcome != DAILY_UNFINISHED)
        page_print(page, "score = %d\nseconds = %d\nrisk = %d%%\nstrip = %s\n", result->score,
                   result->seconds, result->risk_percent, result->strip);
}

static bool read_strip(const Value *value, void *member)
{
    if (strlen(value->text) != STRIP_LENGTH || strspn(value->text, GLYPHS) != STRIP_LENGTH)
        return value_fail(value, "expected %d of the characters %s", STRIP_LENGTH, GLYPHS);
    memcpy(member, value->text, STRIP_LENGTH + 1);
    return true;
}

#define RESULT(member) KEY_AT(DailyResult, member)
static const Key ROWS[] = {
    FORMAT_KEY("daily", DAILY_FORMAT),
    {"outcome", RESULT(outcome), KEY_WORDS(DAILY_OUTCOME_NAMES), .section = "daily"},
    {"score", RESULT(score), VALUE_INT, .most = 100, .section = "daily"},
    {"seconds", RESULT(seconds), VALUE_INT, .most = MOST_SECONDS, .section = "daily"},
    {"risk", RESULT(risk_percent), VALUE_PERCENT, .most = 100, .section = "daily"},
    {"strip", RESULT(strip), VALUE_CUSTOM, .read = read_strip, .section = "daily"},
};
static const KeyTable KEYS = KEY_TABLE(ROWS);

bool daily_result_parse(DailyResult *result, const char *path, const char *text,
                        Diagnostics *problems)
{
    *result = (DailyResult){.score = -1, .seconds = -1, .risk_percent = -1};
    if (!ini_read_text(path, text, &KEYS, result, problems))
        return false;
    int figures = (result->score >= 0) + (result->seconds >= 0) + (result->risk_percent >= 0) +
                  (result->strip[0] != '\0');
    if (figures != (result->outcome == DAILY_UNFINISHED ? 0 : 4))
        return value_fail(
            &(Value){.origin.file = path, .reading = &(Reading){.problems = problems}},
            "a try that was won or lost, and no other, has 'score', 'seconds', 'risk' and 'strip'");
    if (figures == 0)
        *result = (DailyResult){0};
    return true;
}

void daily_result_share(char out[DAILY_SHARE_SIZE], Day day, const DailyResult *result, int streak)
{
    char date[DATE_SIZE], clock[16], figures[96] = "";
    day_format(day, date);
    if (result && result->outcome != DAILY_UNFINISHED) {
        text_clock(clock, sizeof clock, result->seconds * TICKS_PER_SECOND);
        snprintf(figures, sizeof figures, "Score %d in %s, risk %d%%\n[%s]\n", result->score, clock,
                 result->risk_percent, result->strip);
    }
    snprintf(out, DAILY_SHARE_SIZE, "Breach daily %s: %s\n%sStreak %d", date,
             result ? DAILY_OUTCOME_NAMES[result->outcome] : "not played", figures, streak);
}
