#include "game/app/commands/sim/test_report.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "game/app/commands/sim/report.h"

enum { NUMBER_SIZE = 32, FINDING_TEXT_SIZE = 1024 };

/* With enough places that a figure which misses its bound does not seem to meet it. */
static void format_number(char out[NUMBER_SIZE], double number, FindingUnit unit, int places)
{
    double scale = pow(10, places);
    text_format(out, NUMBER_SIZE, "%.15g%s", round(number * scale) / scale + 0.0,
                unit == FINDING_AS_PERCENT ? "%" : "");
}

static void describe(const BoundFinding *finding, char out[FINDING_TEXT_SIZE])
{
    char value[NUMBER_SIZE], low[NUMBER_SIZE], high[NUMBER_SIZE];
    int places = finding->unit == FINDING_AS_MEAN && fabs(finding->value) <= 1 ? 3 : 1;
    format_number(value, finding->value, finding->unit, finding->holds ? places : places + 2);
    format_number(low, finding->interval.low, finding->unit, places);
    format_number(high, finding->interval.high, finding->unit, places);
    text_format(out, FINDING_TEXT_SIZE, "%s%s%s: %s%s (%s to %s), expected %s", finding->key,
                finding->about[0] ? " " : "", finding->about,
                strcmp(finding->key, "beats") == 0 ? "by " : "", value, low,
                isfinite(finding->interval.high) ? high : "any number", finding->expected);
}

static void print_finding(const BoundFinding *finding)
{
    char text[FINDING_TEXT_SIZE], file[PATH_SIZE];
    describe(finding, text);
    print_wrapped(finding->holds ? "    ok    " : "    FAIL  ", text);
    if (finding->holds)
        return;
    text_copy(file, sizeof file, finding->origin.file);
    printf("          %s", file);
    if (finding->origin.line > 0)
        printf(":%d", finding->origin.line);
    printf("; to watch seed %" PRIu64 ":\n          %s\n", finding->seed, finding->watch);
}

void test_print_expectation(const ExpectationDef *def, const Findings *findings)
{
    printf("  [expect %s] %s, %s, %d run%s\n", def->name, findings->played_by,
           DIFFICULTY_NAMES[findings->difficulty], def->runs, def->runs == 1 ? "" : "s");
    for (int i = 0; i < findings->count; i++)
        print_finding(&findings->all[i]);
    fflush(stdout);
}

static json_t *finding_json(const BoundFinding *finding)
{
    static const char *const UNITS[FINDING_UNIT_COUNT] = {"sum", "percent", "mean"};
    json_t *object = json_pack(
        "{sssssbsssoso}", "key", finding->key, "expected", finding->expected, "ok", finding->holds,
        "unit", UNITS[finding->unit], "value", json_decimal(finding->value), "interval",
        isfinite(finding->interval.high) ? sim_interval_json(finding->interval) : json_null());
    if (finding->about[0])
        json_object_set_new(object, "about", json_string(finding->about));
    if (!finding->holds) {
        json_object_set_new(object, "seed", json_integer((json_int_t)finding->seed));
        json_object_set_new(object, "watch", json_string(finding->watch));
    }
    return object;
}

json_t *test_expectation_json(const ExpectationDef *def, const Findings *findings)
{
    json_t *bounds = json_array();
    for (int i = 0; i < findings->count; i++)
        json_array_append_new(bounds, finding_json(&findings->all[i]));
    return json_pack("{sssbsssssiso}", "name", def->name, "ok", findings->hold, "approach",
                     findings->played_by, "difficulty", DIFFICULTY_NAMES[findings->difficulty],
                     "runs", def->runs, "bounds", bounds);
}
