#include "game/content/ini/ini_file.h"

#include <string.h>

#include "game/content/ini/decode.h"

bool ini_set_defaults(const KeyTable *table, void *record)
{
    Arena scratch = {0};
    Diagnostics problems = {0};
    keys_read_fallbacks(&(Reading){.problems = &problems, .scratch = &scratch, .kept = &scratch},
                        table, record);
    bool ok = problems.errors == 0;
    diagnostics_free(&problems);
    arena_free(&scratch);
    return ok;
}

static bool check_header(const Reading *reading, const KeyTable *table, const Section *section)
{
    Value kind = {.text = section->kind, .origin = section->origin, .reading = reading};
    if (keys_have_section(table, section->kind))
        return !section->name[0] || value_fail(&kind, "[%s] takes no name", section->kind);
    Suggestion suggestion = {.word = section->kind};
    for (int i = 0; i < table->count && reading_wants_suggestions(reading); i++)
        suggestion_offer(&suggestion, table->rows[i].section);
    return value_fail_unknown(&kind, "section", &suggestion);
}

/* From `bytes`, or else from the disk. */
static bool read_ini(const char *path, const char *bytes, const KeyTable *table, void *record,
                     Diagnostics *problems)
{
    int errors_before = problems->errors;
    Arena scratch = {0};
    Reading reading = {.problems = problems, .scratch = &scratch, .kept = &scratch};
    Document document = {.arena = &scratch, .problems = problems};
    Failure why;
    const char *text = bytes ? decode_text(bytes, strlen(bytes), &scratch, &why)
                             : decode_file(path, &scratch, &why);
    if (text)
        document_parse(&document, path, text);
    else
        diagnostics_error(problems, (Origin){.file = path}, "%s", why.text);

    for (int i = 0; i < document.count; i++)
        if (check_header(&reading, table, document.sections[i])) {
            keys_match(&reading, table, document.sections[i]);
            keys_read_entries(&reading, table, document.sections[i], record);
        }
    arena_free(&scratch);
    return problems->errors == errors_before;
}

bool ini_read_file(const char *path, const KeyTable *table, void *record, Diagnostics *problems)
{
    return read_ini(path, NULL, table, record, problems);
}

bool ini_read_text(const char *name, const char *text, const KeyTable *table, void *record,
                   Diagnostics *problems)
{
    return read_ini(name, text, table, record, problems);
}
