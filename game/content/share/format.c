#include "game/content/share/format.h"

#include <string.h>

#include "game/content/catalogue.h"
#include "game/content/ini/edit.h"
#include "game/content/page.h"
#include "game/content/share/format_1.h"

enum { LONGEST_WORD = MAX_NAME_LENGTH * UTF8_MAX_BYTES };

#define GAPS " \t,:<>=!\"'"
#define FORMULA_GAPS GAPS "+-*/^()"

/* A map and its includes, any of which may name the sections of another. */
typedef struct {
    Arena arena;
    Document *files;
    int count;
} MapFiles;

static void add_file(MapFiles *files, const char *text)
{
    Diagnostics ignored = {0};
    Document *file = &files->files[files->count++];
    *file = (Document){.arena = &files->arena, .problems = &ignored};
    document_parse(file, "", text);
    diagnostics_free(&ignored);
    file->problems = NULL;
}

/* Moves `text` past the word. */
static bool take_word(const char **text, const char *gaps, char word[LONGEST_WORD + 1])
{
    *text += strspn(*text, gaps);
    size_t length = strcspn(*text, gaps);
    text_copy_bytes(word, LONGEST_WORD + 1, *text, length);
    *text += length;
    return length > 0;
}

static bool is_listed(const char *list, const char *word)
{
    for (char listed[LONGEST_WORD + 1]; list && take_word(&list, " ", listed);)
        if (text_same_name(listed, word))
            return true;
    return false;
}

static bool is_defined(const MapFiles *files, const char *kinds, const char *name)
{
    for (char kind[LONGEST_WORD + 1]; kinds && take_word(&kinds, " ", kind);)
        for (int i = 0; i < files->count; i++)
            if (document_find(&files->files[i], kind, name))
                return !strchr(name, '.');
    return false;
}

/* With its unit, if it has one. */
static bool is_amount(const char *word)
{
    double number;
    const char *unit = scan_number(word, false, &number);
    return unit && (!unit[0] || is_listed(FORMAT_1.common_words, unit));
}

/* A marker, a site, or one copy of a person, such as `guard.2`. */
static bool is_place(const MapFiles *files, const char *word)
{
    char name[LONGEST_WORD + 1];
    const char *rest = word;
    return !word[1] || (take_word(&rest, ".", name) && is_defined(files, FORMAT_1.sites, name) &&
                        (!rest[0] || is_amount(rest + 1)));
}

static bool knows_word(const MapFiles *files, const Format1Keys *keys, const char *word)
{
    return is_amount(word) || is_listed(keys->words, word) ||
           is_listed(FORMAT_1.common_words, word) || is_defined(files, keys->names, word) ||
           (keys->syntax == SYNTAX_PLACES && is_place(files, word));
}

/* `1-3` and `north-east` are two words each. Among places, `4-6` is the middle of an area. */
static bool knows_parts(const MapFiles *files, const Format1Keys *keys, const char *word)
{
    for (char part[LONGEST_WORD + 1]; take_word(&word, "-_", part);)
        if (!knows_word(files, keys, part))
            return false;
    return keys->syntax != SYNTAX_PLACES;
}

static bool knows_words(const MapFiles *files, const Format1Keys *keys, const char *text)
{
    const char *gaps = keys->syntax == SYNTAX_FORMULA ? FORMULA_GAPS : GAPS;
    for (char word[LONGEST_WORD + 1]; take_word(&text, gaps, word);)
        if (!knows_word(files, keys, word) && !knows_parts(files, keys, word))
            return false;
    return true;
}

static bool knows_step(const MapFiles *files, const Format1Keys *keys, const char *text)
{
    char verb[LONGEST_WORD + 1];
    take_word(&text, GAPS, verb);
    if (is_listed(FORMAT_1.teams, verb))
        take_word(&text, GAPS, verb);
    Format1Keys arguments = {.syntax = SYNTAX_PLACES, .words = FORMAT_1.step_arguments};
    return is_listed(keys->words, verb) &&
           (is_listed(FORMAT_1.go_code_steps, verb) || knows_words(files, &arguments, text));
}

static bool knows_entry(MapFiles *files, const Section *section, const Entry *entry)
{
    if (!entry->key)
        return entry->raw[strspn(entry->raw, FORMAT_1.symbols)] == '\0';
    const char *text = value_of_entry(&(Reading){.scratch = &files->arena}, entry, false).text;
    for (const Format1Keys *keys = FORMAT_1.keys; keys < FORMAT_1.keys + FORMAT_1.key_count; keys++)
        if (is_listed(keys->sections, section->kind) && is_listed(keys->keys, entry->key))
            return keys->syntax == SYNTAX_TEXT ||
                   (keys->syntax == SYNTAX_STEP ? knows_step : knows_words)(files, keys, text);
    return false;
}

static bool knows_file(MapFiles *files, const Document *file)
{
    for (int i = 0; i < file->count; i++) {
        const Section *section = file->sections[i];
        if (!is_listed(FORMAT_1.sections, section->kind) || strchr(section->name, '.'))
            return false;
        for (const Entry *entry = section->first; entry; entry = entry->next)
            if (!knows_entry(files, section, entry))
                return false;
    }
    return true;
}

void format_write_map(Writer *out, const char *text, int least)
{
    static const Key FORMAT = {"format", .section = "map"};
    Document file;
    MapFiles files = {.files = &file};
    add_file(&files, text);
    char number[16];
    text_format(number, sizeof number, "%d", knows_file(&files, &file) ? least : MAP_FORMAT);
    page_print(out, "%s", ini_edit(text, &FORMAT, number, &files.arena));
    page_text(out);
    arena_free(&files.arena);
}

static bool knows_source(MapFiles *files, int index, const char *path, const Paths *paths)
{
    MapMaker maker = catalogue_maker_of(paths, path);
    return maker == MAP_OF_USER ? knows_file(files, &files->files[index])
                                : maker == MAP_OF_FIRST_RELEASE;
}

int format_needed_to_include(const Content *content, const Paths *paths)
{
    const Source *first = content->sources, *end = first + content->source_count;
    while (first < end && first->kind == SOURCE_CONFIG)
        first++;
    MapFiles files = {0};
    files.files = arena_alloc(&files.arena, (size_t)(end - first), sizeof(Document));
    for (const Source *source = first; source < end; source++)
        add_file(&files, source->text);
    bool known = true;
    for (int i = 0; known && i < files.count; i++)
        known = knows_source(&files, i, first[i].path, paths);
    arena_free(&files.arena);
    return known ? OLDEST_MAP_FORMAT : MAP_FORMAT;
}
