#include "game/content/assist/cursor.h"

#include <string.h>

static bool is_separator(char c)
{
    return is_blank(c) || strchr(",=:<>!\"[]()", c);
}

static bool is_comma_of_coordinate(const char *start, const char *at)
{
    return *at == ',' && is_digit(*start) && is_digit(at[-1]) && is_digit(at[1]);
}

bool token_next(Token *token, const char *end)
{
    const char *start = token->end;
    while (start < end && is_separator(*start))
        start++;
    const char *at = start;
    while (at < end && (!is_separator(*at) || is_comma_of_coordinate(start, at)))
        at++;
    *token = (Token){start, at};
    return start < at;
}

const char *token_text(Token token, Arena *arena)
{
    return arena_text(arena, token.start, (size_t)(token.end - token.start));
}

static Token token_around(Token within, const char *at)
{
    for (Token token = {within.start, within.start}; token_next(&token, within.end);)
        if (token.start <= at && at <= token.end)
            return token;
    return (Token){at, at};
}

static const char *next_character(const char *at)
{
    uint32_t codepoint;
    return *at ? at + utf8_decode(at, strnlen(at, UTF8_MAX_BYTES), &codepoint) : at;
}

static const char *find_column(const char *line, int column)
{
    for (; column > 1 && *line; column--)
        line = next_character(line);
    return line;
}

/* The document leaves a repeated section out, and that one is then known only by its header. */
static const Section *section_above(const AuthorQuestion *question)
{
    const Analysis *analysis = question->analysis;
    int line = min_int(question->line, analysis->line_count);
    while (line > 0 && *skip_blanks(analysis_line(analysis, line)) != '[')
        line--;
    for (int i = 0; i < analysis->document.count; i++)
        if (analysis->document.sections[i]->origin.line == line)
            return analysis->document.sections[i];
    Diagnostics ignored = {0};
    Document header = {.arena = question->arena, .problems = &ignored};
    document_parse(&header, analysis->path, analysis_line(analysis, line));
    diagnostics_free(&ignored);
    return header.count > 0 ? header.sections[0] : NULL;
}

static void find_in_header(TextCursor *cursor, const char *open, const char *at)
{
    const char *close = open + strcspn(open, "];#");
    Token kind = {open, open};
    token_next(&kind, close);
    if (at > close)
        return;
    cursor->part = at <= kind.end ? CURSOR_IN_SECTION_KIND : CURSOR_IN_SECTION_NAME;
    cursor->token = at <= open ? kind : token_around((Token){open, close}, at);
}

static void find_in_value(TextCursor *cursor, const char *raw, const char *at)
{
    const char *end = entry_value_end(&(Entry){.raw = raw}, cursor->row->free_text);
    const char *comment = skip_blanks(end);
    if (*comment && at > comment)
        return;
    cursor->part = CURSOR_IN_VALUE;
    cursor->value = (Token){raw, end};
    cursor->token = token_around(cursor->value, at);
}

static void find_in_entry(const AuthorQuestion *question, TextCursor *cursor, const char *start,
                          const char *at)
{
    const char *sign = start + strcspn(start, "=:");
    Token key = {start, trim_end(start, sign)};
    cursor->row =
        analysis_find_row(question->analysis, cursor->section, token_text(key, question->arena));
    if (at > sign && cursor->row) {
        find_in_value(cursor, sign + 1, at);
    } else if (at <= key.end) {
        cursor->part = CURSOR_IN_KEY;
        cursor->token = token_around(key, at);
    }
}

static void find_in_line(const AuthorQuestion *question, TextCursor *cursor, const char *at)
{
    const char *start = skip_blanks(cursor->origin.source);
    if (*start == '[') {
        find_in_header(cursor, start, at);
    } else if (*start != ';' && section_is_drawing(cursor->section)) {
        cursor->part = CURSOR_IN_DRAWING;
        cursor->token.end = next_character(at);
    } else if (*start != ';' && *start != '#') {
        find_in_entry(question, cursor, start, at);
    }
}

TextCursor cursor_find(const AuthorQuestion *question)
{
    const char *line = analysis_line(question->analysis, question->line);
    const char *at = find_column(line, question->column);
    Origin origin = {.file = question->analysis->path, .line = question->line, .source = line};
    TextCursor cursor = {
        .origin = origin_at(origin, at), .section = section_above(question), .token = {at, at}};
    if (cursor.section)
        find_in_line(question, &cursor, at);
    cursor.word = token_text(cursor.token, question->arena);
    return cursor;
}

Stretch cursor_stretch(const TextCursor *cursor)
{
    return stretch_between(cursor->origin, cursor->token.start, cursor->token.end);
}
