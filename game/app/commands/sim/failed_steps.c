/* The steps of a plan that fail. A failed step is skipped, so the outcome alone would hide it. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "game/app/commands/sim/report.h"
#include "game/base/text.h"

/* Hearing every event takes a single thread, so only a sample of the runs is played again. */
enum { SAMPLE_RUNS = 40, MOST_LISTED = 12 };

typedef struct {
    char text[200];
    int times;
} StepFailure;

/* In the order in which each first came, since an early one is often the cause of the rest. */
typedef struct {
    StepFailure failures[MOST_LISTED];
    int count;
} StepFailures;

static void count_failure(void *context, int64_t run, const World *world, const Event *event)
{
    (void)run;
    (void)world;
    if (event->kind != EVENT_STEP_FAILED)
        return;
    StepFailures *tally = context;
    StepFailure failure = {.times = 1};
    text_format(failure.text, sizeof failure.text, "%s: %s", event->step_failed.step,
                event->step_failed.reason);
    for (int i = 0; i < tally->count; i++)
        if (strcmp(tally->failures[i].text, failure.text) == 0) {
            tally->failures[i].times++;
            return;
        }
    if (tally->count < MOST_LISTED)
        tally->failures[tally->count++] = failure;
}

void sim_print_failed_steps(const Batch *batch, int64_t runs)
{
    StepFailures tally = {0};
    Batch sample = {.content = batch->content,
                    .setup = batch->setup,
                    .runs = runs < SAMPLE_RUNS ? runs : SAMPLE_RUNS,
                    .jobs = 1,
                    .on_event = count_failure,
                    .context = &tally};
    BatchSummary *unused = memory_alloc(1, sizeof *unused);
    batch_run(&sample, unused);
    free(unused);

    if (tally.count > 0 && sample.runs < runs)
        printf("\nSteps that failed and were skipped, in the first %" PRId64 " runs:\n",
               sample.runs);
    else if (tally.count > 0)
        printf("\nSteps that failed and were skipped:\n");
    for (int i = 0; i < tally.count; i++)
        printf("  %6d  %s\n", tally.failures[i].times, tally.failures[i].text);
}
