/* `breach sim` beside that of release 1.0.0, on that release's missions. Each is the whole program,
 * with its own config and its own AI, so the runs differ in length, and speed is in time played. */
#include <glob.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/base/files.h"
#include "game/base/text.h"
#include "tests/bench/parts.h"
#include "tests/bench/report.h"
#include "tests/support/authoring.h"

enum { RUNS = 100, REPEATS = 3 };

typedef struct {
    char program[PATH_SIZE];
    double played_s, cpu_s;
    double speeds[REPEATS];
} Build;

static double children_cpu_s(void)
{
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_CHILDREN, &usage), 0);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void play(Build *build, const char *map, int first_seed)
{
    char runs[16], seed[16];
    text_format(runs, sizeof runs, "%d", RUNS);
    text_format(seed, sizeof seed, "%d", first_seed);
    FILE *output = tmpfile();
    double before_s = children_cpu_s();
    int status;
    pid_t child = fork();
    assert_true(output && child >= 0);
    if (child == 0) {
        dup2(fileno(output), STDOUT_FILENO);
        execl(build->program, build->program, "sim", map, "--runs", runs, "--seed", seed, "--jobs",
              "1", "--json", NULL);
        _exit(127);
    }
    assert_true(waitpid(child, &status, 0) == child && status == 0);
    build->cpu_s += children_cpu_s() - before_s;

    assert_int_equal(fseek(output, 0, SEEK_SET), 0);
    json_t *summary = json_loadf(output, 0, NULL);
    assert_non_null(summary);
    build->played_s +=
        (double)json_integer_value(json_object_get(summary, "ticks")) / TICKS_PER_SECOND;
    json_decref(summary);
    assert_int_equal(fclose(output), 0);
}

void measure_release(void)
{
    Build builds[2] = {0}, *ours = &builds[0], *old = &builds[1];
    const char *folder = getenv("BREACH_BUILD");
    text_format(ours->program, PATH_SIZE, "%s/breach", folder);
    text_format(old->program, PATH_SIZE, "%s/release-1.0.0/build/breach", folder);
    if (access(old->program, X_OK) != 0) {
        report_note("left out: 1.0.0 is built from the history, and this is no git clone");
        return;
    }
    glob_t maps;
    assert_int_equal(glob("tests/release/1.0.0/maps/*.ini", 0, NULL, &maps), 0);
    for (int i = 0; i < REPEATS; i++) {
        ours->played_s = ours->cpu_s = old->played_s = old->cpu_s = 0;
        for (char **map = maps.gl_pathv; *map; map++)
            for (Build *build = builds; build <= old && !strstr(*map, "station"); build++)
                play(build, *map, 5001 + i * RUNS);
        ours->speeds[i] = ours->played_s / ours->cpu_s;
        old->speeds[i] = old->played_s / old->cpu_s;
    }
    globfree(&maps);
    report_row((Row){"its 16 missions, on one core",
                     "x",
                     percentile(ours->speeds, REPEATS, 50),
                     "1.0.0",
                     percentile(old->speeds, REPEATS, 50),
                     {RATIO_AT_LEAST, 1.5}});
    report_note("times real time; a run lasts %.2f times as long as it did",
                ours->played_s / old->played_s);
}
