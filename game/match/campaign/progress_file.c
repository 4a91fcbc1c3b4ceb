/* A campaign's progress as INI text, and back. */
#include "game/content/page.h"
#include "game/match/campaign/progress.h"

enum { MOST_COUNTED = 1000 };

static const char *const FATE_WORDS[FATE_COUNT] = {"unhurt", "hurt", "downed", "killed"};

static void write_names(Writer *page, const char *key, const FlagNames *names)
{
    for (int i = 0; i < names->count; i++)
        page_print(page, "%s = %s\n", key, names->names[i]);
}

static void write_numbers(Writer *page, const char *key, const NamedNumbers *numbers)
{
    for (int i = 0; i < numbers->count; i++)
        page_print(page, "%s = %s %d\n", key, numbers->all[i].name, numbers->all[i].number);
}

static void write_result(Writer *page, const ChapterResult *result)
{
    page_print(page, "\n[%s %s]\n", result->lost ? "lost" : "won", result->chapter);
    if (result->score > 0)
        page_print(page, "score = %d\n", result->score);
    if (result->innocents_killed > 0)
        page_print(page, "innocents_killed = %d\n", result->innocents_killed);
    write_names(page, "remembered", &result->remembered);
    for (const Service *it = result->services; it < result->services + result->service_count; it++)
        page_print(page, "officer = %s %s %d %d\n", it->officer, FATE_WORDS[it->fate], it->arrests,
                   it->kills);
}

void progress_write(Writer *page, const CampaignProgress *progress)
{
    page_print(page, "[progress]\nformat = %d\n%s", PROGRESS_FORMAT,
               progress->one_try ? "one_try = yes\n" : "");
    write_names(page, "chosen", &progress->chosen);
    write_numbers(page, "watched", &progress->watched);
    write_numbers(page, "found", &progress->found);
    for (int i = 0; i < progress->count; i++)
        write_result(page, &progress->results[i]);
}

static bool read_name(const Value *value, char out[FLAG_SIZE])
{
    text_copy(out, FLAG_SIZE, value->text);
    return (plot_flag_is_well_formed(value->text) && plot_flag_is_well_formed(out)) ||
           value_fail(value, "'%.60s' is no name of a chapter or a flag", value->text);
}

static bool read_flag(const Value *value, void *member)
{
    FlagNames *flags = member;
    if (flags->count == MAX_PLOT_FLAGS)
        return value_fail(value, "a chapter has a limit of %d flags", MAX_PLOT_FLAGS);
    return read_name(value, flags->names[flags->count++]);
}

/* Exactly that many. */
static bool split_words(const Value *value, Value *words, int count, const char *form)
{
    Value rest = *value, extra;
    int found = 0;
    while (found < count && value_next_word(&rest, &words[found]))
        found++;
    if (found == count && !value_next_word(&rest, &extra))
        return true;
    value_fail(value, "expected %s", form);
    return false;
}

static bool read_named_number(const Value *value, void *member)
{
    Value words[2];
    char name[FLAG_SIZE];
    int number;
    return split_words(value, words, COUNT_OF(words), "a name and a number") &&
           read_name(&words[0], name) && value_int(&words[1], 0, MOST_COUNTED, &number) &&
           (named_number_set(member, name, number) ||
            value_fail(value, "there are more of these than the limit of %d", MAX_CHAPTERS));
}

static bool read_service(const Value *value, void *member)
{
    ChapterResult *result = member;
    Value words[4];
    int fate = 0;
    if (result->service_count == MAX_OFFICERS)
        return value_fail(value, "a chapter has a limit of %d officers", MAX_OFFICERS);
    Service *service = &result->services[result->service_count++];
    bool ok = split_words(value, words, COUNT_OF(words), "a name, a fate, arrests and kills") &&
              read_name(&words[0], service->officer) &&
              value_word(&words[1], "fate", FATE_WORDS, FATE_COUNT, &fate) &&
              value_int(&words[2], 0, MOST_COUNTED, &service->arrests) &&
              value_int(&words[3], 0, MOST_COUNTED, &service->kills);
    service->fate = (Fate)fate;
    return ok;
}

static const Key HEAD_ROWS[] = {
    FORMAT_KEY("progress", PROGRESS_FORMAT),
    {"one_try", KEY_AT(CampaignProgress, one_try), .type = VALUE_BOOL},
    {"chosen", KEY_AT(CampaignProgress, chosen), VALUE_CUSTOM, .read = read_flag, .repeats = true},
    {"watched", KEY_AT(CampaignProgress, watched), VALUE_CUSTOM, .read = read_named_number,
     .repeats = true},
    {"found", KEY_AT(CampaignProgress, found), VALUE_CUSTOM, .read = read_named_number,
     .repeats = true},
};
static const KeyTable HEAD_KEYS = KEY_TABLE(HEAD_ROWS);

static const Key RESULT_ROWS[] = {
    {"score", KEY_AT(ChapterResult, score), VALUE_INT, .most = 100},
    {"innocents_killed", KEY_AT(ChapterResult, innocents_killed), VALUE_INT, .most = MOST_COUNTED},
    {"remembered", KEY_AT(ChapterResult, remembered), VALUE_CUSTOM, .read = read_flag,
     .repeats = true},
    {"officer", .type = VALUE_CUSTOM, .read = read_service, .repeats = true},
};
static const KeyTable RESULT_KEYS = KEY_TABLE(RESULT_ROWS);

static bool read_result(const Reading *reading, Section *section, CampaignProgress *progress)
{
    Value name = {.text = section->name, .origin = section->origin, .reading = reading};
    ChapterResult result = {.lost = text_same_name(section->kind, "lost")};
    if (!result.lost && !text_same_name(section->kind, "won"))
        return value_fail(&name, "expected [won CHAPTER] or [lost CHAPTER]");
    if (progress_place_of(progress, section->name) < progress->count)
        return value_fail(&name, "'%.60s' is both won and lost", section->name);
    return read_name(&name, result.chapter) && keys_read(reading, &RESULT_KEYS, section, &result) &&
           (progress_add(progress, &result) ||
            value_fail(&name, "more chapters are played than the limit of %d",
                       MAX_CHAPTER_RESULTS));
}

/* The version is read first, since nothing else in a later one's file is a mistake. */
static bool read_head(const Reading *reading, const Document *document, const char *path,
                      CampaignProgress *progress)
{
    Section *head = document->count > 0 ? document->sections[0] : NULL;
    const Entry *format = section_entry(head, HEAD_ROWS[0].key);
    if (!head || !format || !text_same_name(head->kind, HEAD_ROWS[0].section))
        return value_fail(&(Value){.origin.file = path, .reading = reading},
                          "it does not begin with [progress] and its 'format'");
    return keys_read_value(&HEAD_ROWS[0], value_of_entry(reading, format, false), progress) &&
           keys_read(reading, &HEAD_KEYS, head, progress);
}

bool progress_parse(CampaignProgress *progress, const char *path, const char *text,
                    Diagnostics *problems)
{
    int errors_before = problems->errors;
    Arena arena = {0};
    Reading reading = {.problems = problems, .scratch = &arena, .kept = &arena};
    Document document = {.arena = &arena, .problems = problems};
    document_parse(&document, path, text);
    bool ok = read_head(&reading, &document, path, progress);
    for (int i = 1; ok && i < document.count; i++)
        ok = read_result(&reading, document.sections[i], progress);
    arena_free(&arena);
    if (problems->errors > errors_before)
        progress_free(progress);
    return problems->errors == errors_before;
}
