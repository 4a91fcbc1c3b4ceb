/* inih splits long lines and section names, takes an indented key for more of the last value, and
 * passes over empty sections. So it reads through `next_line`, which hands it one short, unindented
 * line for each line of the source, and keeps the whole of that line for `on_entry`. */
#include "game/content/ini/document.h"

#include <ini.h>
#include <string.h>
#include <sys/stat.h>

#include "game/base/text.h"
#include "game/content/ini/decode.h"
#include "game/content/names.h"

typedef struct {
    Document *document;
    const char *unread;
    Origin origin;       /* of the line that inih is on, past its indentation */
    const char *awaited; /* that line, until inih finds a key in it */
    Section *section;
    bool in_drawing;
    bool head_only;
    int entry_count;
} Parser;

int characters_between(const char *from, const char *to)
{
    int count = 0;
    for (; from < to; from++)
        count += (*from & 0xc0) != 0x80;
    return count;
}

Origin origin_at(Origin origin, const char *at)
{
    if (origin.source)
        origin.column = 1 + characters_between(origin.source, at);
    return origin;
}

Section *document_find(const Document *document, const char *kind, const char *name)
{
    uint32_t hash = text_name_hash(name);
    for (int i = 0; i < document->count; i++) {
        Section *section = document->sections[i];
        if (section->name_hash == hash && text_same_name(section->kind, kind) &&
            text_same_name(section->name, name))
            return section;
    }
    return NULL;
}

bool document_add(Document *document, Section *section)
{
    if (document->count == MAX_SECTIONS) {
        diagnostics_error(document->problems, section->origin,
                          "there are more sections than the limit of %d", MAX_SECTIONS);
        return false;
    }
    if (document->count == document->capacity) {
        document->capacity = max_int(32, 2 * document->capacity);
        Section **moved =
            arena_alloc(document->arena, (size_t)document->capacity, sizeof(Section *));
        for (int i = 0; i < document->count; i++)
            moved[i] = document->sections[i];
        document->sections = moved;
    }
    section->name_hash = text_name_hash(section->name);
    document->sections[document->count++] = section;
    return true;
}

void document_remove(Document *document, const Section *section)
{
    int kept = 0;
    for (int i = 0; i < document->count; i++)
        if (document->sections[i] != section)
            document->sections[kept++] = document->sections[i];
    document->count = kept;
}

static void append_entries(Section *section, Entry *first, Entry *last)
{
    *(section->last ? &section->last->next : &section->first) = first;
    section->last = last;
}

void section_take_entries(Section *section, Section *from, int layer)
{
    for (Entry *entry = from->first; entry; entry = entry->next)
        entry->layer = layer;
    if (from->first)
        append_entries(section, from->first, from->last);
    from->first = from->last = NULL;
    section->last_layer = layer;
}

const Entry *section_entry(const Section *section, const char *key)
{
    const Entry *found = NULL;
    for (const Entry *entry = section ? section->first : NULL; entry; entry = entry->next)
        if ((!found || entry->layer > found->layer) && entry->key &&
            text_same_name(entry->key, key))
            found = entry;
    return found;
}

static void add_entry(Parser *parser, const char *key, const char *raw)
{
    if (++parser->entry_count > MAX_ENTRIES) {
        diagnostics_error(parser->document->problems, parser->origin,
                          "the file has more lines than the limit of %d", MAX_ENTRIES);
        parser->unread = "";
        return;
    }
    Entry *entry = arena_alloc(parser->document->arena, 1, sizeof *entry);
    *entry = (Entry){.key = key, .raw = raw, .origin = parser->origin};
    append_entries(parser->section, entry, entry);
}

static void check_name(const Parser *parser, const char *name, Origin origin)
{
    Diagnostics *problems = parser->document->problems;
    size_t fine = strcspn(name, " \t,:=;#\"[{}");
    char safe[MAX_NAME_LENGTH * UTF8_MAX_BYTES + 1];
    text_copy(safe, sizeof safe, name);
    if (characters_between(name, name + strlen(name)) > MAX_NAME_LENGTH) {
        diagnostics_error(problems, origin, "this name is longer than the limit of %d characters",
                          MAX_NAME_LENGTH);
    } else if (is_blank(name[fine])) {
        for (char *space = safe; (space = strchr(space, ' ')) != NULL;)
            *space = '_';
        diagnostics_error(problems, origin, "a name is one word; did you mean '%s'?", safe);
    } else if (name[fine]) {
        diagnostics_error(problems, origin, "a name cannot contain '%c'", name[fine]);
    } else if (ends_like_a_copy(name)) {
        diagnostics_error(problems, origin, "a name cannot end in '%s', as a copy of someone does",
                          strrchr(name, '.'));
    } else if (strcmp(safe, name) != 0) {
        diagnostics_error(problems, origin, "a name cannot contain a control character");
    }
}

/* Where the words of a header end. */
static const char *find_header_end(const Parser *parser, const char *line)
{
    Diagnostics *problems = parser->document->problems;
    const char *close = strchr(line, ']');
    if (!close) {
        close = line + strcspn(line, ";#");
        diagnostics_error(problems, origin_at(parser->origin, close),
                          "this section header lacks its ']'");
        return close;
    }
    const char *after = skip_blanks(close + 1);
    if (*after && *after != ';' && *after != '#')
        diagnostics_error(problems, origin_at(parser->origin, after),
                          "text after a section header; put it on a line of its own");
    return close;
}

static Section *read_header(const Parser *parser, const char *line)
{
    Arena *arena = parser->document->arena;
    const char *kind = skip_blanks(line + 1), *end = trim_end(kind, find_header_end(parser, line));
    const char *kind_end = kind;
    while (kind_end < end && !is_blank(*kind_end))
        kind_end++;
    const char *name = kind_end < end ? skip_blanks(kind_end) : end;
    if (end - name >= 2 && (*name == '"' || *name == '\'') && end[-1] == *name) {
        name++;
        end--;
    }
    Section *section = arena_alloc(arena, 1, sizeof *section);
    char *lower = arena_text(arena, name, (size_t)(end - name));
    /* Names are shown in lower case, so that how one was typed changes no result. */
    text_lower(lower);
    *section = (Section){.kind = arena_text(arena, kind, (size_t)(kind_end - kind)),
                         .name = lower,
                         .written = arena_text(arena, name, (size_t)(end - name)),
                         .origin = parser->origin};
    check_name(parser, section->written, origin_at(parser->origin, name));
    return section;
}

/* A repeated section is left out of the document, and so are the entries that follow it. */
static void begin_section(Parser *parser, const char *line)
{
    Document *document = parser->document;
    Section *section = parser->section = read_header(parser, line);
    parser->in_drawing = text_same_name(section->kind, "layout");
    const Section *earlier = document_find(document, section->kind, section->name);
    if (earlier)
        diagnostics_error(document->problems, section->origin,
                          "the section [%s%s%s] is repeated; it first stands on line %d",
                          section->kind, section->name[0] ? " " : "", section->written,
                          earlier->origin.line);
    else if (!document_add(document, section) ||
             (parser->head_only && parser->in_drawing && document_find(document, "map", "")))
        parser->unread = "";
}

/* Returns what inih is to see of the line. */
static const char *take_line(Parser *parser, const char *whole)
{
    const char *line = skip_blanks(whole);
    parser->origin.source = whole;
    parser->origin = origin_at(parser->origin, line);
    if (*line == '[') {
        begin_section(parser, line);
        return "[section]";
    }
    if (*line == '\0' || *line == ';' || (*line == '#' && !parser->in_drawing))
        return "";
    if (parser->in_drawing)
        add_entry(parser, NULL, whole);
    else if (!parser->section)
        diagnostics_error(parser->document->problems, parser->origin,
                          "text above the first section; did you mean to put a [section] header "
                          "before it, or a ';' to make it a comment?");
    else
        return parser->awaited = line;
    return "";
}

/* Whether a line with no key looks like the rest of a long value above it. */
static bool continues_value(const Parser *parser)
{
    enum { LEAST_WRAPPED_BYTES = 40 };
    const Entry *above = parser->section->last;
    return above && above->origin.line == parser->origin.line - 1 && !strchr(above->raw, ';') &&
           (strlen(above->raw) >= LEAST_WRAPPED_BYTES ||
            above->origin.column < parser->origin.column);
}

static void report_keyless_line(const Parser *parser)
{
    const char *line = parser->awaited, *rest = line + strcspn(line, " \t");
    Diagnostics *problems = parser->document->problems;
    if (continues_value(parser))
        diagnostics_error(problems, parser->origin,
                          "expected 'key = value'; if this is more of '%.40s', join the two lines, "
                          "since a value takes one line of any length",
                          parser->section->last->key);
    else if (*skip_blanks(rest) && strlen(line) < 60 && !strpbrk(line, "=:"))
        diagnostics_error(problems, parser->origin,
                          "expected 'key = value'; did you mean '%.*s = %s'?", (int)(rest - line),
                          line, skip_blanks(rest));
    else
        diagnostics_error(problems, parser->origin, "expected 'key = value'");
}

static char *next_line(char *out, int size, void *stream)
{
    Parser *parser = stream;
    if (parser->awaited)
        report_keyless_line(parser);
    parser->awaited = NULL;
    /* Past this, it is not a file with mistakes but some other kind of file. */
    if (*parser->unread == '\0' || parser->document->problems->errors > 10 * MAX_PROBLEMS)
        return NULL;

    size_t length = strcspn(parser->unread, "\n");
    const char *whole = length ? arena_text(parser->document->arena, parser->unread, length) : "";
    parser->unread += length + (parser->unread[length] == '\n');
    parser->origin.line++;

    const char *shown = take_line(parser, whole);
    size_t kept = strnlen(shown, (size_t)size - 3);
    memcpy(out, shown, kept);
    out[kept] = '\n';
    out[kept + 1] = '\0';
    return out;
}

/* inih's `value` may be cut short, and what is a comment depends on the key: keep the source's. */
static int on_entry(void *user, const char *section, const char *key, const char *value)
{
    (void)section;
    (void)value;
    Parser *parser = user;
    if (parser->awaited && key[0]) {
        add_entry(parser, arena_text(parser->document->arena, key, strlen(key)),
                  parser->awaited + strcspn(parser->awaited, "=:") + 1);
        parser->awaited = NULL;
    }
    return 1;
}

static void parse(Document *document, const char *path, const char *text, bool head_only)
{
    Parser parser = {
        .document = document, .unread = text, .origin.file = path, .head_only = head_only};
    /* Its result is only the first bad line, which next_line has reported with all the others. */
    ini_parse_stream(next_line, &parser, on_entry, &parser);
}

void document_parse(Document *document, const char *path, const char *text)
{
    parse(document, path, text, false);
}

static Document peek(const char *path, Arena *arena, bool head_only)
{
    Diagnostics ignored = {0};
    Document document = {.arena = arena, .problems = &ignored};
    Failure why;
    struct stat status;
    bool regular = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    const char *text = regular ? decode_file(path, arena, &why) : NULL;
    if (text)
        parse(&document, path, text, head_only);
    diagnostics_free(&ignored);
    document.problems = NULL;
    return document;
}

Document document_peek(const char *path, Arena *arena)
{
    return peek(path, arena, false);
}

Document document_peek_head(const char *path, Arena *arena)
{
    return peek(path, arena, true);
}
