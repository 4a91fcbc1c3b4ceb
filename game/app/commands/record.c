/* `breach record`: the training record, as text or JSON. */
#include <langinfo.h>
#include <locale.h>
#include <string.h>

#include "game/app/json_output.h"
#include "game/app/output.h"
#include "game/app/subcommands.h"
#include "game/base/text.h"
#include "game/match/training_record_file.h"
#include "game/match/training_trends.h"
#include "game/ui/screens/record_parts.h"

enum { CHART_RUNS = 60, NAME_COLUMNS = 28 };

static json_t *best_json(const TrainingBest *best)
{
    bool won = best->wins > 0;
    return json_pack("{s:s, s:s, s:s, s:i, s:i, s:b, s:o?, s:o?, s:o?}", "map", best->map_id,
                     "name", best->map_name, "difficulty", DIFFICULTY_NAMES[best->difficulty],
                     "runs", best->runs, "wins", best->wins, "passed", best->passed, "score",
                     won ? json_integer(best->score) : NULL, "risk",
                     won ? json_real(best->risk_permille / 1000.0) : NULL, "seconds",
                     won ? json_real(ticks_to_seconds(best->time)) : NULL);
}

static json_t *run_json(const TrainingRun *run)
{
    json_t *mistakes = json_array();
    for (const Mistake *it = run->mistakes; it < run->mistakes + run->mistake_count; it++)
        json_array_append_new(mistakes, json_pack("{s:s, s:s}", "habit", HABITS[it->habit].name,
                                                  "room", ROOM_KIND_NAMES[it->room]));
    return json_pack("{s:I, s:s, s:s, s:s, s:i, s:f, s:f, s:b, s:o}", "ended",
                     (json_int_t)run->ended_s, "map", run->map_id, "difficulty",
                     DIFFICULTY_NAMES[run->difficulty], "result", RESULT_NAMES[run->result],
                     "score", run->score, "risk", run->risk_permille / 1000.0, "seconds",
                     ticks_to_seconds(run->time), "reviewed", run->reviewed, "mistakes", mistakes);
}

static json_t *with_coaching(json_t *object, const TrainingRecord *record,
                             const CatalogueEntry *cure)
{
    HabitTrend trends[HABIT_COUNT];
    int weights[ROOM_KIND_COUNT];
    RoomKind room = training_room_weights(record, weights);
    json_t *mistakes = json_array();
    for (int i = 0, count = training_trends(record, trends); i < count; i++)
        json_array_append_new(mistakes,
                              json_pack("{s:s, s:i, s:i, s:i}", "habit",
                                        HABITS[trends[i].habit].name, "lately", trends[i].lately,
                                        "before", trends[i].before, "in_all", trends[i].in_all));
    json_object_set_new(object, "mistakes", mistakes);
    json_object_set_new(object, "mistake_lesson",
                        cure->id[0] ? json_string(cure->id) : json_null());
    json_object_set_new(object, "puzzles",
                        json_pack("{s:i, s:i, s:i, s:s?}", "rating", training_puzzle_rating(record),
                                  "tried", record->puzzles_tried, "solved", record->puzzles_solved,
                                  "favoured_room",
                                  room == ROOM_KIND_NONE ? NULL : ROOM_KIND_NAMES[room]));
    return object;
}

static json_t *record_json(const TrainingRecord *record, Skill weakest,
                           const CatalogueEntry *lesson)
{
    json_t *bests = json_array(), *runs = json_array(), *evidence = json_array(),
           *drills = json_array();
    for (int i = 0; i < record->best_count; i++)
        json_array_append_new(bests, best_json(&record->bests[i]));
    for (int i = 0; i < record->run_count; i++)
        json_array_append_new(runs, run_json(&record->runs[i]));
    for (const Exhibit *it = record->exhibits; it < record->exhibits + record->exhibit_count; it++)
        json_array_append_new(evidence, json_pack("{s:s, s:s, s:i}", "title", it->title, "from",
                                                  it->map_name, "times", it->times));
    for (const DrillTime *it = record->drills; it < record->drills + record->drill_count; it++)
        json_array_append_new(drills, json_pack("{s:s, s:i, s:f, s:f}", "title", it->title, "runs",
                                                it->runs, "best", ticks_to_seconds(it->best),
                                                "latest", ticks_to_seconds(it->latest)));
    return json_pack("{s:i, s:i, s:i, s:i, s:s?, s:s?, s:o, s:o, s:o, s:o}", "missions",
                     record->missions, "wins", record->wins, "arrests", record->arrests, "rescued",
                     record->rescued, "weakest_skill",
                     weakest == SKILL_COUNT ? NULL : SKILL_NAMES[weakest], "lesson",
                     lesson->id[0] ? lesson->id : NULL, "bests", bests, "runs", runs, "evidence",
                     evidence, "drills", drills);
}

static void print_chart(const TrainingRecord *record, bool of_risk)
{
    bool unicode = setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    printf("%-7s", of_risk ? "Risk" : "Score");
    for (int i = max_int(0, record->run_count - CHART_RUNS); i < record->run_count; i++) {
        const TrainingRun *run = &record->runs[i];
        Glyph level = level_glyph(of_risk ? risk_percent(run->risk_permille) : run->score);
        fputs(canvas_glyph((Canvas){.look.ascii = !unicode}, level), stdout);
    }
    puts(of_risk ? "" : "  (latest last)");
}

static void print_bests(const TrainingRecord *record)
{
    printf("\n%-*s difficulty  won/played  score  risk  time\n", NAME_COLUMNS, "map");
    for (const TrainingBest *best = record->bests; best < record->bests + record->best_count;
         best++) {
        char clock[16];
        text_clock(clock, sizeof clock, best->time);
        print_padded(best->map_name, NAME_COLUMNS);
        printf(" %-10s %4d/%-6d", DIFFICULTY_NAMES[best->difficulty], best->wins, best->runs);
        if (best->wins > 0)
            printf("%7d %4d%% %5s%s", best->score, risk_percent(best->risk_permille), clock,
                   best->passed ? "  passed" : "");
        putchar('\n');
    }
}

static void print_coaching(const TrainingRecord *record, const CatalogueEntry *cure)
{
    HabitTrend trends[HABIT_COUNT];
    int weights[ROOM_KIND_COUNT], count = training_trends(record, trends);
    RoomKind room = training_room_weights(record, weights);
    if (count > 0)
        printf("\n%-*s last %d  before  in all\n", NAME_COLUMNS, "mistakes", RUNS_FOR_WEAKNESS);
    for (const HabitTrend *it = trends; it < trends + count; it++)
        printf("%-*s %7d %7d %7d\n", NAME_COLUMNS, HABITS[it->habit].title, it->lately, it->before,
               it->in_all);
    if (cure->id[0])
        printf("The lesson for the worst is %s: breach play %s\n", cure->name, cure->id);
    if (record->puzzles_tried > 0)
        printf("\nPuzzles: rating %d, %d of %d solved\n", training_puzzle_rating(record),
               record->puzzles_solved, record->puzzles_tried);
    if (room != ROOM_KIND_NONE)
        printf("To practise on %s: breach puzzle\n", ROOM_KIND_TITLES[room]);
}

static void print_record(const TrainingRecord *record, Skill weakest, const CatalogueEntry *lesson,
                         const CatalogueEntry *cure)
{
    if (record->missions == 0) {
        puts(record->puzzles_tried > 0 ? "No mission has been played yet."
                                       : "No mission has been played yet. Run `breach` to begin.");
    } else {
        printf("%d played, %d won, %d arrested, %d rescued\n\n", record->missions, record->wins,
               record->arrests, record->rescued);
        print_chart(record, false);
        print_chart(record, true);
        print_bests(record);
    }
    if (weakest != SKILL_COUNT)
        printf("\nWeakest skill: %s\n", SKILL_NAMES[weakest]);
    if (lesson->id[0])
        printf("Its lesson is %s: breach play %s\n", lesson->name, lesson->id);
    print_coaching(record, cure);
    for (int i = 0; i < record->drill_count; i++)
        printf("%s%s: best %.1f s, latest %.1f s\n", i == 0 ? "\n" : "", record->drills[i].title,
               ticks_to_seconds(record->drills[i].best),
               ticks_to_seconds(record->drills[i].latest));
    for (int i = 0; i < record->exhibit_count; i++)
        printf("%s  %s, from %s\n", i == 0 ? "\nSeized:\n" : "", record->exhibits[i].title,
               record->exhibits[i].map_name);
}

static ExitStatus run(const Cli *cli)
{
    TrainingRecord *record = memory_alloc(1, sizeof *record);
    CatalogueEntry lesson = {0}, cure = {0};
    Failure why;
    Filing filing = training_load(cli->paths.user_data, record, &why);
    Skill weakest = training_weakest_skill(record);
    lesson_find(&cli->paths, weakest, &lesson);
    habit_lesson_find(&cli->paths, training_worst_habit(record), &cure);
    if (filing != FILING_DONE)
        cli_fail(cli, "%s", why.text);
    if (filing != FILING_FAILED && cli_has(cli, "json"))
        json_print(with_coaching(record_json(record, weakest, &lesson), record, &cure));
    else if (filing != FILING_FAILED)
        print_record(record, weakest, &lesson, &cure);
    free(record);
    return filing == FILING_FAILED ? EXIT_FAILED : EXIT_FINE;
}

static const Flag FLAGS[] = {JSON_FLAG};

const Subcommand RECORD_COMMAND = {
    .name = "record",
    .operands = "",
    .summary = "Print your training record: bests, trends, mistakes and puzzles.",
    .example = "breach record",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
