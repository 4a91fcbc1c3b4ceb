/* Why runs failed, in words. */
#include <inttypes.h>
#include <string.h>

#include "game/app/commands/sim_report.h"
#include "game/base/text.h"

enum { CAUSES_PRINTED = 3 };

/* A sentence is `who`, the verb, and then `by` and `what`, each after its word. */
typedef struct {
    const char *event, *verb, *before_by, *before_what;
    const char *of_a_thing; /* the verb when there is no `who`, and `what` comes first */
} BlameWording;

static BlameWording wording_of(const char *event)
{
    static const BlameWording WORDINGS[] = {
        {"killed", " was killed", .before_by = " by ", .before_what = " with "},
        {"downed", " was downed", .before_by = " by ", .before_what = " with "},
        {"self_harm", .verb = " could not be talked down"},
        {"spotted", " noticed", .before_by = " "},
        {"object_used", " got to", .before_what = " ", .of_a_thing = " went off by itself"},
        {BLAME_UNFINISHED, " was still to be dealt with",
         .of_a_thing = " was still to be dealt with"},
    };
    for (int i = 0; i < COUNT_OF(WORDINGS); i++)
        if (strcmp(WORDINGS[i].event, event) == 0)
            return WORDINGS[i];
    return (BlameWording){.verb = "", .of_a_thing = ""};
}

static void append_part(char out[BLAME_TEXT_SIZE], const char *before, const char *part)
{
    if (!before || !part[0])
        return;
    text_append(out, BLAME_TEXT_SIZE, before);
    text_append(out, BLAME_TEXT_SIZE, part);
}

void sim_describe_blame(const FailureCause *blame, char out[BLAME_TEXT_SIZE])
{
    BlameWording wording = wording_of(blame->event);
    if (!blame->who[0] && wording.of_a_thing) {
        text_format(out, BLAME_TEXT_SIZE, "%s%s", blame->what, wording.of_a_thing);
    } else {
        bool doing = blame->doing[0];
        text_format(out, BLAME_TEXT_SIZE, "%s%s%s%s%s", blame->who, doing ? " (" : "", blame->doing,
                    doing ? ")" : "", wording.verb);
        append_part(out, wording.before_by, blame->by);
        append_part(out, wording.before_what, blame->what);
    }
    append_part(out, ", in ", blame->room);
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
