/* `breach review`: the coach's account of a recording, as text or JSON. */
#include <math.h>

#include "game/app/json_output.h"
#include "game/app/output.h"
#include "game/app/subcommands.h"
#include "game/base/parallel.h"
#include "game/match/coach/review.h"

enum { GRAPH_ROWS = 10, GRAPH_MARGIN = 6, GRAPH_COLUMNS = PAGE_COLUMNS - GRAPH_MARGIN - 2 };

static json_t *chance_json(const Chance *it)
{
    return json_pack("{so so so so so so so si}", "t", json_decimal(ticks_to_seconds(it->tick)),
                     "win", json_decimal(it->win), "low", json_decimal(it->win_spread.low), "high",
                     json_decimal(it->win_spread.high), "score", json_decimal(it->score),
                     "score_low", json_decimal(it->score_spread.low), "score_high",
                     json_decimal(it->score_spread.high), "runs", it->runs);
}

static json_t *finding_json(const Finding *it)
{
    json_t *moment = json_pack("{so ss ss so so ss}", "t", json_decimal(ticks_to_seconds(it->tick)),
                               "who", it->name, "kind", FINDING_KIND_NAMES[it->kind], "change",
                               json_decimal(it->change), "score_change",
                               json_decimal(it->score_change), "text", it->text);
    if (it->kind != FINDING_MISTAKE)
        return moment;
    json_object_set_new(moment, "habit", json_string(HABITS[it->habit].name));
    json_object_set_new(moment, "better",
                        json_pack("{ss so so}", "text", it->better.text, "win",
                                  json_decimal(it->better.win), "score",
                                  json_decimal(it->better.score)));
    return moment;
}

static json_t *review_json(const Review *review, const Debrief *debrief)
{
    const Finding *findings[MAX_FINDINGS];
    json_t *chances = json_array(), *moments = json_array();
    for (int i = 0; i < review->chance_count; i++)
        json_array_append_new(chances, chance_json(&review->chances[i]));
    for (int i = 0, count = review_list_findings(review, findings); i < count; i++)
        json_array_append_new(moments, finding_json(findings[i]));
    bool refused = review->stage == REVIEW_REFUSED;
    return json_pack("{so so sb ss* ss* so*}", "chances", chances, "moments", moments, "reviewed",
                     !refused, "why_not", refused ? review->refusal.text : NULL, "verdict",
                     debrief ? debrief->verdict : NULL, "advice",
                     debrief ? advice_json(debrief) : NULL);
}

static char graph_mark(const Chance *chance, int row)
{
    int win = (int)lround(chance->win * GRAPH_ROWS),
        score = (int)lround(chance->score / 100 * GRAPH_ROWS);
    bool within = row >= lround(chance->win_spread.low * GRAPH_ROWS) &&
                  row <= lround(chance->win_spread.high * GRAPH_ROWS);
    return row == win ? '#' : row == score ? 'o' : within ? ':' : ' ';
}

static void print_graph(const Review *review)
{
    char line[GRAPH_COLUMNS + 1], clock[16];
    puts("The chance that adaptive bots win from there (#), its 95% range (:), and their\nmean "
         "score (o):\n");
    for (int row = GRAPH_ROWS; row >= 0; row--) {
        int end = 0;
        for (int x = 0; x < GRAPH_COLUMNS; x++) {
            Chance chance = review_chance_at(review, review_column_tick(review, x, GRAPH_COLUMNS));
            line[x] = graph_mark(&chance, row);
            end = line[x] == ' ' ? end : x + 1;
        }
        if (row % (GRAPH_ROWS / 2) == 0)
            printf("%4d |%.*s\n", 100 * row / GRAPH_ROWS, end, line);
        else
            printf("     |%.*s\n", end, line);
    }
    for (int x = 0; x < GRAPH_COLUMNS; x++) {
        const Finding *finding = review_finding_in_column(review, x, GRAPH_COLUMNS);
        line[x] = finding ? FINDING_MARKS[finding->kind][0] : '-';
    }
    text_clock(clock, sizeof clock, review->length);
    printf("     +%.*s\n      0:00%*s\n\n", GRAPH_COLUMNS, line, GRAPH_COLUMNS - 4, clock);
}

static void print_findings(const Review *review)
{
    const Finding *findings[MAX_FINDINGS];
    int count = review_list_findings(review, findings);
    for (int i = 0; i < count; i++) {
        const Finding *it = findings[i];
        char clock[16], lead[32], text[600];
        text_clock(clock, sizeof clock, it->tick);
        text_format(lead, sizeof lead, "%5s %s %-8s", clock, FINDING_MARKS[it->kind],
                    FINDING_KIND_NAMES[it->kind]);
        text_format(text, sizeof text, "%s: %s %s", it->name, it->text, it->better.text);
        print_wrapped(lead, text);
    }
    if (count == 0)
        puts("No moment stands out from the noise.");
}

static void print_review(const Review *review, const Debrief *debrief)
{
    if (review->stage != REVIEW_REFUSED) {
        print_graph(review);
        print_findings(review);
        return;
    }
    print_wrapped("", debrief->verdict);
    for (int i = 0; i < debrief->advice_count; i++)
        print_wrapped("- ", debrief->advice[i].text);
}

static ExitStatus run(const Cli *cli)
{
    const char *path = cli->operands[0];
    Writer bytes = {0};
    Failure why;
    Coach *coach = file_read(path, MAX_RECORDING_BYTES, &bytes, &why)
                       ? coach_open(reader_over(bytes.data, bytes.length),
                                    (int)cli_number(cli, "jobs", parallel_cores()), &why)
                       : NULL;
    writer_free(&bytes);
    if (!coach)
        return cli_fail(cli, "%s: %s", path, why.text);
    coach_work(coach, REVIEW_DONE);

    const Review *review = coach_review(coach);
    const Debrief *debrief = coach_debrief(coach);
    bool refused = review->stage == REVIEW_REFUSED;
    if (refused)
        cli_fail(cli, "%s: %s%s", path, review->refusal.text,
                 debrief ? "; this is what its events say" : "");
    else if (coach_recording_is_damaged(coach))
        cli_fail(cli, "%s: this recording is damaged; only what is sound was read", path);
    if (cli_has(cli, "json"))
        json_print(review_json(review, debrief));
    else if (!refused || debrief)
        print_review(review, debrief);
    coach_free(coach);
    return refused && !debrief ? EXIT_FAILED : EXIT_FINE;
}

static const Flag FLAGS[] = {
    JSON_FLAG,
    {"jobs", "N", "Threads to use: one for each core unless set. The review is the same.",
     FLAG_NUMBER, .least = 1, .most = MAX_JOBS},
};

const Subcommand REVIEW_COMMAND = {
    .name = "review",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Have the coach go through a recording: chances, mistakes and luck.",
    .example = "breach review run.rec",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
