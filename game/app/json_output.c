#include "game/app/json_output.h"

#include <math.h>

void json_print(json_t *value)
{
    json_dumpf(value, stdout, JSON_COMPACT | JSON_REAL_PRECISION(12));
    putchar('\n');
    json_decref(value);
}

json_t *json_decimal(double value)
{
    return json_real(isfinite(value) ? round(value * 1e6) / 1e6 : 0);
}

json_t *advice_json(const Debrief *debrief)
{
    json_t *advice = json_array();
    for (const Advice *it = debrief->advice; it < debrief->advice + debrief->advice_count; it++)
        json_array_append_new(
            advice, json_pack("{s:s, s:s}", "skill", SKILL_NAMES[it->skill], "text", it->text));
    return advice;
}

json_t *problems_json(const Diagnostics *all)
{
    json_t *list = json_array();
    for (const Problem *problem = all->problems; problem < all->problems + all->count; problem++)
        json_array_append_new(
            list, json_pack("{s:s, s:s, s:i, s:i, s:s}", "severity",
                            problem->severity == SEVERITY_ERROR ? "error" : "warning", "file",
                            problem->origin.file, "line", problem->origin.line, "column",
                            problem->origin.column, "message", problem->message));
    return list;
}
