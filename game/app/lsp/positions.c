#include "game/app/lsp/positions.h"

#include <limits.h>
#include <string.h>

#include "game/app/lsp/uri.h"

enum { BYTE_ORDER_MARK = 0xfeff, LAST_OF_ONE_UNIT = 0xffff };

typedef struct {
    int characters, units;
} Distance;

/* Goes along a line until either limit, or its end. */
static Distance walk(Reader line, Distance limit)
{
    const char *text = (const char *)line.data;
    Distance gone = {0};
    for (size_t at = 0; at < line.length && text[at] != '\r' && text[at] != '\n';) {
        uint32_t codepoint;
        at += (size_t)utf8_decode(text + at, line.length - at, &codepoint);
        Distance next = {gone.characters + (codepoint != BYTE_ORDER_MARK),
                         gone.units + 1 + (codepoint > LAST_OF_ONE_UNIT)};
        if (next.characters > limit.characters || next.units > limit.units)
            break;
        gone = next;
    }
    return gone;
}

static bool read_count(const json_t *position, const char *key, int *count)
{
    const json_t *number = json_object_get(position, key);
    json_int_t value = json_integer_value(number);
    *count = value < INT_MAX ? (int)value : INT_MAX - 1;
    return json_is_integer(number) && value >= 0;
}

bool position_read(const OpenFile *file, const json_t *position, AuthorQuestion *question)
{
    int line, units;
    if (!read_count(position, "line", &line) || !read_count(position, "character", &units))
        return false;
    Distance limit = {.characters = INT_MAX, .units = units};
    question->line = line + 1;
    question->column = walk(open_file_from_line(file, line + 1), limit).characters + 1;
    return true;
}

static json_t *position_of(const OpenFile *file, Origin origin, int further)
{
    const char *source = origin.source ? origin.source : "";
    Reader line = analysis_holds(file->analysis, origin) ? open_file_from_line(file, origin.line)
                                                         : reader_over(source, strlen(source));
    Distance limit = {.characters = origin.column - 1 + further, .units = INT_MAX};
    return json_pack("{s:i, s:i}", "line", max_int(0, origin.line - 1), "character",
                     walk(line, limit).units);
}

json_t *range_between(const OpenFile *file, Stretch first, Stretch last)
{
    return json_pack("{s:o, s:o}", "start", position_of(file, first.start, 0), "end",
                     position_of(file, last.start, last.length));
}

json_t *range_of(const OpenFile *file, Stretch stretch)
{
    return range_between(file, stretch, stretch);
}

json_t *location_of(const OpenFile *file, Stretch stretch)
{
    json_t *uri = analysis_holds(file->analysis, stretch.start) ? json_string(file->uri)
                                                                : uri_of_file(stretch.start.file);
    return uri ? json_pack("{s:o, s:o}", "uri", uri, "range", range_of(file, stretch)) : NULL;
}
