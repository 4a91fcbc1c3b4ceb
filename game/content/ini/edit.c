#include "game/content/ini/edit.h"

#include <string.h>

#include "game/content/page.h"

/* Where the line after that one begins. They count from 1. */
static const char *after_line(const char *text, int line)
{
    for (; line > 0 && *text; line--) {
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return text;
}

/* Its comment stays in its column if the value leaves room, and outlives the key. */
static void write_changed(Writer *out, const Entry *entry, const Key *row, const char *value)
{
    const char *line = entry->origin.source;
    const char *comment = skip_blanks(entry_value_end(entry, row->free_text));
    size_t start = out->length;
    if (value) {
        write_bytes(out, line, (size_t)(entry->raw - line));
        page_print(out, " %s", value);
    }
    if (value && comment[0]) {
        do
            write_u8(out, ' ');
        while (out->length - start < (size_t)(comment - line));
    }
    if (value || comment[0])
        page_print(out, "%s\n", comment);
}

static void write_added(Writer *out, bool with_header, const Key *row, const char *value)
{
    if (out->length > 0 && out->data[out->length - 1] != '\n')
        write_u8(out, '\n');
    if (with_header)
        page_print(out, "%s[%s]\n", out->length > 0 ? "\n" : "", row->section);
    page_print(out, "%s = %s\n", row->key, value);
}

const char *ini_edit(const char *text, const Key *row, const char *value, Arena *arena)
{
    Diagnostics ignored = {0};
    Document document = {.arena = arena, .problems = &ignored};
    document_parse(&document, "", text);
    diagnostics_free(&ignored);
    const Section *section = document_find(&document, row->section, "");
    const Entry *entry = section_entry(section, row->key);
    if (!entry && !value)
        return text;

    int last_kept = entry           ? entry->origin.line - 1
                    : !section      ? INT32_MAX
                    : section->last ? section->last->origin.line
                                    : section->origin.line;
    const char *rest = after_line(text, last_kept);
    Writer out = {0};
    write_bytes(&out, text, (size_t)(rest - text));
    if (entry)
        write_changed(&out, entry, row, value);
    else
        write_added(&out, !section, row, value);
    page_print(&out, "%s", after_line(rest, entry != NULL));
    text = arena_text(arena, (const char *)out.data, out.length);
    writer_free(&out);
    return text;
}
