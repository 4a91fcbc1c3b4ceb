/* Why runs failed, in words. */
#include <inttypes.h>
#include <string.h>

#include "game/app/commands/sim/report.h"
#include "game/base/text.h"

enum { CAUSES_PRINTED = 3 };

/* In a sentence, W stands for who and what he was doing, B for by whom, and T for the thing. */
static const struct {
    const char *event, *sentence;
    const char *with_nobody; /* in its place when there is no W, or no B */
} WORDINGS[] = {
    {"killed", "W was killed by B with T", .with_nobody = "W was killed by a T"},
    {"downed", "W was downed by B with T", .with_nobody = "W was downed by a T"},
    {"self_harm", .sentence = "W could not be talked down"},
    {"spotted", "W noticed B", .with_nobody = "W noticed the team"},
    {"object_used", "W got to T", .with_nobody = "T went off by itself"},
    {"left", .sentence = "W got away"},
    {"when", "W set off [when T]", .with_nobody = "[when T] fired"},
    {BLAME_UNFINISHED, "W was still to be dealt with",
     .with_nobody = "T was still to be dealt with"},
};

static const char *sentence_for(const FailureCause *blame)
{
    for (int i = 0; i < COUNT_OF(WORDINGS); i++) {
        if (strcmp(WORDINGS[i].event, blame->event) != 0)
            continue;
        bool has_everyone = blame->who[0] && (blame->by[0] || !strchr(WORDINGS[i].sentence, 'B'));
        return has_everyone || !WORDINGS[i].with_nobody ? WORDINGS[i].sentence
                                                        : WORDINGS[i].with_nobody;
    }
    return "W";
}

static void append_part(char out[BLAME_TEXT_SIZE], const char *before, const char *part,
                        const char *after)
{
    size_t used = strlen(out);
    if (part[0])
        text_format(out + used, BLAME_TEXT_SIZE - used, "%s%s%s", before, part, after);
}

void sim_describe_blame(const FailureCause *blame, char out[BLAME_TEXT_SIZE])
{
    out[0] = '\0';
    for (const char *at = sentence_for(blame); *at; at++) {
        const char letter[] = {*at, '\0'};
        text_append(out, BLAME_TEXT_SIZE,
                    *at == 'W'   ? blame->who
                    : *at == 'B' ? blame->by
                    : *at == 'T' ? blame->what
                                 : letter);
        if (*at == 'W')
            append_part(out, " (", blame->doing, ")");
    }
    append_part(out, ", in ", blame->room, "");
}

static void print_cause(const CauseCount *cause)
{
    const BlamedRun *run = &cause->first;
    char lead[32], text[BLAME_TEXT_SIZE], clock[16];
    text_format(lead, sizeof lead, "%14" PRId64 "  ", cause->runs);
    sim_describe_blame(&run->blame, text);
    print_wrapped(lead, text);

    text_clock(clock, sizeof clock, run->tick);
    printf("%16sseed %" PRIu64 ": after %s", "", run->seed, clock);
    if (point_is_somewhere(run->at))
        printf(", at %d,%d", run->at.x, run->at.y);
    printf("%s%s\n", run->officer[0] ? "; the officer is " : "", run->officer);
}

static void print_failure(const FailureCount *failure)
{
    char lead[32], text[BLAME_TEXT_SIZE];
    text_format(lead, sizeof lead, "  %6" PRId64 "  ", failure->runs);
    text_format(text, sizeof text, "%s Seed%s", failure->reason,
                failure->seed_count > 1 ? "s" : "");
    for (int i = 0; i < failure->seed_count; i++) {
        char seed[32];
        text_format(seed, sizeof seed, " %" PRIu64 "%c", failure->seeds[i],
                    i + 1 < failure->seed_count ? ',' : '.');
        text_append(text, sizeof text, seed);
    }
    print_wrapped(lead, text);

    int64_t untold = failure->runs;
    for (int i = 0; i < min_int(failure->cause_count, CAUSES_PRINTED); i++) {
        print_cause(&failure->causes[i]);
        untold -= failure->causes[i].runs;
    }
    if (untold > 0 && failure->cause_count > 0)
        printf("%14" PRId64 "  in other ways\n", untold);
}

void sim_print_failures(const BatchSummary *summary, const MapDef *map)
{
    printf("\nFailures:\n");
    for (int i = 0; i < summary->failure_count; i++)
        print_failure(&summary->failures[i]);
    if (summary->results[RESULT_TIMEOUT] > 0 && map->time_limit == 0)
        printf("With no time_limit, time runs out only if the bots are stuck or have no goal.\n");
}
