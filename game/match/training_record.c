#include "game/match/training_record.h"

#include <math.h>
#include <string.h>

#include "game/base/text.h"

enum { MOST_COUNTED = 1000000000, HIGHEST_RATING = 9999 };

/* clang-format off */
#define COUNT_FIELD(type, name) INT_FIELD(type, name, 0, MOST_COUNTED)

static const Field BEST_FIELDS[] = {
    TEXT_FIELD(TrainingBest, map_id),
    TEXT_FIELD(TrainingBest, map_name),
    ENUM_FIELD(TrainingBest, difficulty, DIFFICULTY_COUNT),
    COUNT_FIELD(TrainingBest, runs),
    COUNT_FIELD(TrainingBest, wins),
    INT_FIELD(TrainingBest, score, 0, 100),
    INT_FIELD(TrainingBest, risk_permille, 0, 1000),
    TICKS_FIELD(TrainingBest, time),
    BOOL_FIELD(TrainingBest, passed),
};
static const Shape BEST_SHAPE = SHAPE(TrainingBest, BEST_FIELDS);

static const Field MISTAKE_FIELDS[] = {
    ENUM_FIELD(Mistake, habit, HABIT_COUNT),
    ENUM_FIELD(Mistake, room, ROOM_KIND_COUNT),
};
static const Shape MISTAKE_SHAPE = SHAPE(Mistake, MISTAKE_FIELDS);

static const Field TRY_FIELDS[] = {
    U64_FIELD(PuzzleTry, seed),
    ENUM_FIELD(PuzzleTry, room, ROOM_KIND_COUNT),
    BOOL_FIELD(PuzzleTry, solved),
    INT_FIELD(PuzzleTry, rating, 0, HIGHEST_RATING),
};
static const Shape TRY_SHAPE = SHAPE(PuzzleTry, TRY_FIELDS);

static const Field RUN_FIELDS[] = {
    U64_FIELD(TrainingRun, ended_s),
    U64_FIELD(TrainingRun, seed),
    TEXT_FIELD(TrainingRun, map_id),
    ENUM_FIELD(TrainingRun, difficulty, DIFFICULTY_COUNT),
    ENUM_FIELD(TrainingRun, result, RESULT_COUNT),
    INT_FIELD(TrainingRun, score, 0, 100),
    INT_FIELD(TrainingRun, risk_permille, 0, 1000),
    TICKS_FIELD(TrainingRun, time),
    LIST_FIELD(TrainingRun, skills, skill_count, SKILL_MARK_SHAPE),
    BOOL_FIELD(TrainingRun, reviewed),
    LIST_FIELD(TrainingRun, mistakes, mistake_count, MISTAKE_SHAPE),
};
static const Shape RUN_SHAPE = SHAPE(TrainingRun, RUN_FIELDS);

static const Field EXHIBIT_FIELDS[] = {
    TEXT_FIELD(Exhibit, title),
    TEXT_FIELD(Exhibit, map_name),
    COUNT_FIELD(Exhibit, times),
};
static const Shape EXHIBIT_SHAPE = SHAPE(Exhibit, EXHIBIT_FIELDS);

static const Field DRILL_FIELDS[] = {
    TEXT_FIELD(DrillTime, title),
    COUNT_FIELD(DrillTime, runs),
    TICKS_FIELD(DrillTime, best),
    TICKS_FIELD(DrillTime, latest),
};
static const Shape DRILL_SHAPE = SHAPE(DrillTime, DRILL_FIELDS);

static const Field RECORD_FIELDS[] = {
    COUNT_FIELD(TrainingRecord, missions),
    COUNT_FIELD(TrainingRecord, wins),
    COUNT_FIELD(TrainingRecord, arrests),
    COUNT_FIELD(TrainingRecord, rescued),
    LIST_FIELD(TrainingRecord, bests, best_count, BEST_SHAPE),
    LIST_FIELD(TrainingRecord, runs, run_count, RUN_SHAPE),
    LIST_FIELD(TrainingRecord, exhibits, exhibit_count, EXHIBIT_SHAPE),
    LIST_FIELD(TrainingRecord, drills, drill_count, DRILL_SHAPE),
    COUNT_FIELD(TrainingRecord, puzzles_tried),
    COUNT_FIELD(TrainingRecord, puzzles_solved),
    LIST_FIELD(TrainingRecord, tries, try_count, TRY_SHAPE),
};
static const Shape RECORD_SHAPE = SHAPE(TrainingRecord, RECORD_FIELDS);
/* clang-format on */

static void count_up(int *count, int by)
{
    *count = min_int(MOST_COUNTED, *count + clamp_int(by, 0, MOST_COUNTED));
}

static void remove_entry(void *entries, int *count, int index, size_t size)
{
    char *entry = (char *)entries + (size_t)index * size;
    memmove(entry, entry + size, (size_t)(--*count - index) * size);
}

/* Returns the new last entry, zeroed. */
static void *add_entry(void *entries, int *count, int capacity, size_t size)
{
    if (*count == capacity)
        remove_entry(entries, count, 0, size);
    return memset((char *)entries + (size_t)(*count)++ * size, 0, size);
}

#define ADD_ENTRY(array, count) add_entry(array, &(count), COUNT_OF(array), sizeof(array)[0])

const TrainingBest *training_best(const TrainingRecord *record, const char *map_id,
                                  Difficulty difficulty)
{
    for (const TrainingBest *best = record->bests; best < record->bests + record->best_count;
         best++)
        if (best->difficulty == difficulty && text_same_name(best->map_id, map_id))
            return best;
    return NULL;
}

static bool add_to_best(TrainingRecord *record, const Debrief *debrief)
{
    const TrainingBest *found = training_best(record, debrief->map_id, debrief->difficulty);
    TrainingBest before = found ? *found : (TrainingBest){.difficulty = debrief->difficulty};
    if (found)
        remove_entry(record->bests, &record->best_count, (int)(found - record->bests),
                     sizeof *found);
    TrainingBest *best = ADD_ENTRY(record->bests, record->best_count);
    *best = before;
    text_copy(best->map_id, sizeof best->map_id, debrief->map_id);
    text_copy(best->map_name, sizeof best->map_name, debrief->map_name);
    count_up(&best->runs, 1);
    if (debrief->result != RESULT_WIN)
        return false;

    bool first = before.wins == 0;
    count_up(&best->wins, 1);
    best->score = max_int(before.score, debrief->score);
    best->risk_permille =
        first ? debrief->risk_permille : min_int(before.risk_permille, debrief->risk_permille);
    best->time = first ? debrief->time : min_int(before.time, debrief->time);
    best->passed =
        before.passed || score_passes(debrief->result, debrief->score, debrief->pass_mark);
    return !first && debrief->score > before.score;
}

static void add_exhibit(TrainingRecord *record, const char *title, const char *map_name)
{
    Exhibit seized = {.times = 1};
    text_copy(seized.title, sizeof seized.title, title);
    text_copy(seized.map_name, sizeof seized.map_name, map_name);
    for (Exhibit *held = record->exhibits; held < record->exhibits + record->exhibit_count; held++)
        if (strcmp(held->title, seized.title) == 0 &&
            strcmp(held->map_name, seized.map_name) == 0) {
            count_up(&held->times, 1);
            return;
        }
    *(Exhibit *)ADD_ENTRY(record->exhibits, record->exhibit_count) = seized;
}

static TrainingRun *find_run(TrainingRecord *record, const Debrief *debrief)
{
    for (TrainingRun *run = record->runs; run < record->runs + record->run_count; run++)
        if (run->seed == debrief->seed && run->time == debrief->time &&
            run->score == debrief->score && run->difficulty == debrief->difficulty &&
            strcmp(run->map_id, debrief->map_id) == 0)
            return run;
    return NULL;
}

bool training_add_run(TrainingRecord *record, const Debrief *debrief, uint64_t ended_s)
{
    /* A debrief can come twice: after a rejoin, or to two games that share a home. */
    if (debrief->practice || find_run(record, debrief))
        return false;
    TrainingRun *run = ADD_ENTRY(record->runs, record->run_count);
    *run = (TrainingRun){.ended_s = ended_s,
                         .seed = debrief->seed,
                         .difficulty = debrief->difficulty,
                         .result = debrief->result,
                         .score = debrief->score,
                         .risk_permille = debrief->risk_permille,
                         .time = debrief->time,
                         .skill_count = debrief->skill_count};
    text_copy(run->map_id, sizeof run->map_id, debrief->map_id);
    memcpy(run->skills, debrief->skills, sizeof run->skills);
    for (int i = 0; i < debrief->advice_count; i++)
        run->mistakes[run->mistake_count++].habit = debrief->advice[i].habit;

    count_up(&record->missions, 1);
    count_up(&record->wins, debrief->result == RESULT_WIN);
    count_up(&record->arrests, debrief->arrests);
    count_up(&record->rescued, debrief->rescued);
    for (int i = 0; i < debrief->seized_count; i++)
        add_exhibit(record, debrief->seized[i].title, debrief->map_name);
    return true;
}

bool training_add_mission(TrainingRecord *record, const Debrief *debrief, uint64_t ended_s)
{
    return training_add_run(record, debrief, ended_s) && !debrief->versus &&
           add_to_best(record, debrief);
}

void training_set_mistakes(TrainingRecord *record, const Debrief *debrief, const Mistake *mistakes,
                           int count)
{
    TrainingRun *run = find_run(record, debrief);
    if (!run)
        return;
    run->reviewed = true;
    run->mistake_count = min_int(count, MAX_RUN_MISTAKES);
    memcpy(run->mistakes, mistakes, (size_t)run->mistake_count * sizeof *mistakes);
}

int training_puzzle_rating(const TrainingRecord *record)
{
    return record->try_count > 0 ? record->tries[record->try_count - 1].rating
                                 : FIRST_PUZZLE_RATING;
}

bool training_add_puzzle(TrainingRecord *record, PuzzleTry attempt, int puzzle_rating)
{
    enum { STAKE = 40, ODDS_OF_TEN_TO_ONE = 400 };
    for (int i = 0; i < record->try_count; i++)
        if (record->tries[i].seed == attempt.seed)
            return false;
    int before = training_puzzle_rating(record);
    double expected = 1 / (1 + pow(10, (double)(puzzle_rating - before) / ODDS_OF_TEN_TO_ONE));
    attempt.rating =
        clamp_int(before + (int)lround(STAKE * (attempt.solved - expected)), 0, HIGHEST_RATING);
    *(PuzzleTry *)ADD_ENTRY(record->tries, record->try_count) = attempt;
    count_up(&record->puzzles_tried, 1);
    count_up(&record->puzzles_solved, attempt.solved);
    return true;
}

bool training_add_drill(TrainingRecord *record, const char *title, Ticks time)
{
    DrillTime *drill = record->drills;
    while (drill < record->drills + record->drill_count && strcmp(drill->title, title) != 0)
        drill++;
    time = clamp_int(time, 0, NEVER);
    if (drill == record->drills + record->drill_count) {
        drill = ADD_ENTRY(record->drills, record->drill_count);
        text_copy(drill->title, sizeof drill->title, title);
        drill->best = time;
    }
    bool beaten = time < drill->best;
    count_up(&drill->runs, 1);
    drill->best = min_int(drill->best, time);
    drill->latest = time;
    return beaten;
}

int training_fault(const TrainingRecord *record, Skill skill)
{
    int count = min_int(record->run_count, RUNS_FOR_WEAKNESS), sum = 0;
    for (int i = record->run_count - count; i < record->run_count; i++)
        sum += (int)skill < record->runs[i].skill_count ? record->runs[i].skills[skill].fault : 0;
    return count > 0 ? (sum + count - 1) / count : 0;
}

Skill training_weakest_skill(const TrainingRecord *record)
{
    Skill weakest = SKILL_COUNT;
    int worst = 0;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        if (training_fault(record, skill) > worst) {
            worst = training_fault(record, skill);
            weakest = skill;
        }
    return weakest;
}

/* FNV-1a */
static uint32_t checksum(const uint8_t *bytes, size_t length)
{
    uint32_t sum = 2166136261U;
    for (size_t i = 0; i < length; i++)
        sum = (sum ^ bytes[i]) * 16777619U;
    return sum;
}

void training_write(Writer *writer, const TrainingRecord *record)
{
    Writer body = {0};
    fields_write(&body, &RECORD_SHAPE, NULL, record);
    write_bytes(writer, TRAINING_MAGIC, strlen(TRAINING_MAGIC));
    write_uint(writer, TRAINING_FORMAT);
    write_blob(writer, body.data, body.length);
    write_uint(writer, checksum(body.data, body.length));
    writer_free(&body);
}

static TrainingState read_record(Reader *reader, TrainingRecord *record)
{
    char magic[sizeof TRAINING_MAGIC] = "";
    read_bytes(reader, magic, strlen(TRAINING_MAGIC));
    uint64_t format = read_uint(reader, UINT32_MAX);
    if (strcmp(magic, TRAINING_MAGIC) != 0 || format == 0)
        return TRAINING_DAMAGED;
    if (format > TRAINING_FORMAT)
        return TRAINING_TOO_NEW;
    Reader body = read_blob(reader);
    bool whole = read_uint(reader, UINT32_MAX) == checksum(body.data, body.length) &&
                 reader_finished(reader);
    return whole && fields_read(&body, &RECORD_SHAPE, record) && reader_finished(&body)
               ? TRAINING_SOUND
               : TRAINING_DAMAGED;
}

TrainingState training_parse(const uint8_t *bytes, size_t length, TrainingRecord *record)
{
    Reader reader = reader_over(bytes, length);
    TrainingState state = read_record(&reader, record);
    if (state != TRAINING_SOUND)
        memset(record, 0, sizeof *record);
    return state;
}
