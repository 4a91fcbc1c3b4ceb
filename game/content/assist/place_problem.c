/* A Problem has only a start, which may be in another file. An editor wants something to underline
 * in this one. */
#include <string.h>

#include "game/base/text.h"
#include "game/content/assist/cursor.h"

static Origin own_line(const Analysis *analysis, int line)
{
    line = clamp_int(line, 1, analysis->line_count);
    return (Origin){.file = analysis->path, .line = line, .source = analysis_line(analysis, line)};
}

static Stretch place_own(const Analysis *analysis, Origin origin, Arena *arena)
{
    Origin line = own_line(analysis, origin.line);
    AuthorQuestion question = {
        .analysis = analysis, .line = line.line, .column = origin.column, .arena = arena};
    TextCursor cursor = cursor_find(&question);
    Stretch word = cursor_stretch(&cursor), whole = stretch_of_line(line);
    if (cursor.part == CURSOR_IN_SECTION_KIND && origin.column == whole.start.column)
        return stretch_of_header(line);
    if (origin.column > 0 && word.length > 0 && word.start.column + word.length > origin.column)
        return word;
    int before = origin.column - whole.start.column;
    if (before > 0 && before < whole.length) {
        whole.start.column += before;
        whole.length -= before;
    }
    return whole;
}

static const Entry *include_of(const Analysis *analysis, const char *file, Arena *arena)
{
    const Section *map = document_find(&analysis->document, "map", "");
    for (const Entry *entry = map ? map->first : NULL; entry; entry = entry->next) {
        char path[PATH_SIZE];
        if (!text_same_name(entry->key, "include"))
            continue;
        Value name = value_of_entry(&(Reading){.scratch = arena}, entry, false);
        include_locate(&analysis->request, analysis->path, name.text, path);
        if (file_is_same(path, file))
            return entry;
    }
    return NULL;
}

/* Each of this file's own includes is read just before all those that it leads to. */
static const Entry *include_leading_to(const Analysis *analysis, const char *file, Arena *arena)
{
    const Source *sources = analysis->gathered.sources;
    int at = analysis->gathered.source_count - 1;
    while (at >= 0 && strcmp(arena_safe_text(arena, sources[at].path), file) != 0)
        at--;
    const Entry *include = NULL;
    for (; !include && at >= 0 && sources[at].kind == SOURCE_INCLUDE; at--)
        include = include_of(analysis, sources[at].path, arena);
    return include;
}

static Stretch place_foreign(const Analysis *analysis, Origin origin, Arena *arena)
{
    const Entry *include = include_leading_to(analysis, origin.file, arena);
    if (!include)
        return stretch_of_line(own_line(analysis, 1));
    return stretch_between(include->origin, skip_blanks(include->raw),
                           entry_value_end(include, false));
}

Stretch analysis_place_problem(const Analysis *analysis, Origin origin)
{
    Arena arena = {0};
    Stretch place = analysis_holds(analysis, origin) ? place_own(analysis, origin, &arena)
                                                     : place_foreign(analysis, origin, &arena);
    arena_free(&arena);
    return place;
}
