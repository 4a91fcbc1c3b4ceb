/* `bench PART` runs one part of the benchmark. run.sh gives it the surroundings that it needs. */
#include <stdio.h>
#include <string.h>

#include "game/base/units.h"
#include "tests/bench/parts.h"
#include "tests/bench/report.h"

static const struct {
    const char *name, *title;
    void (*measure)(void);
} PARTS[] = {
    {"keys", "key to screen", measure_keys},
    {"output", "to a terminal of 160 x 50 in 24 bits", measure_output},
    {"idle", "nothing happening", measure_idle},
    {"room", "8 players at 5 keys a second", measure_room},
    {"firefight", "8 players against 12", measure_firefight},
    {"rooms", "full rooms on one core", measure_rooms},
    {"start", "breach play to first frame", measure_start},
    {"grid", "sight and paths", measure_grid},
    {"sim", "missions with 4 bots", measure_sim},
    {"release", "sim, beside release 1.0.0", measure_release},
    {"growth", "ten times as much", measure_growth},
    {"lsp", "the language server", measure_lsp},
    {"coach", "reviews, on two cores", measure_coach},
};

static void list_parts(FILE *out)
{
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        fprintf(out, "%s%c", PARTS[i].name, i + 1 < COUNT_OF(PARTS) ? ' ' : '\n');
}

int main(int count, char **arguments)
{
    const char *wanted = count == 2 ? arguments[1] : "";
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (strcmp(wanted, "--list") == 0) {
        list_parts(stdout);
        return 0;
    }
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        if (strcmp(wanted, PARTS[i].name) == 0) {
            report_heading(PARTS[i].name, PARTS[i].title);
            PARTS[i].measure();
            return 0;
        }
    fprintf(stderr, "bench: there is no part '%s'. The parts are: ", wanted);
    list_parts(stderr);
    return 2;
}
