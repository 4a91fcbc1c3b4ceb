#include "game/content/share/section_text.h"

#include <string.h>

#include "game/content/page.h"

void section_write_header(Writer *out, const Section *section)
{
    char kind[MAX_NAME_LENGTH];
    text_copy(kind, sizeof kind, section->kind);
    text_lower(kind);
    page_print(out, "[%s%s%s]\n", kind, section->name[0] ? " " : "", section->written);
}

bool entry_is_in_force(const Entry *entry)
{
    return !entry->key || (entry->row && strcmp(entry->row->key, "include") != 0);
}

static void write_key(Writer *out, const Entry *entry)
{
    const char *value = skip_blanks(entry->raw);
    const char *end = entry_value_end(entry, entry->row->free_text);
    /* A space would make a comment of `colour=#ff0000`. */
    bool spaced = end > value && (value > entry->raw || !strchr(";#", *value));
    write_bytes(out, entry->row->key, strlen(entry->row->key));
    write_bytes(out, " = ", spaced ? 3 : 2);
    size_t start = out->length;
    write_bytes(out, value, (size_t)(end - value));
    /* Only a `--set` can hold a line break, which reads as any other control character. */
    for (size_t at = start; at < out->length; at++)
        if (out->data[at] == '\n' || out->data[at] == '\r')
            out->data[at] = '?';
    write_u8(out, '\n');
}

void section_write_entries(Writer *out, const Section *section, int least_layer)
{
    for (const Entry *entry = section->first; entry; entry = entry->next) {
        if (entry->layer < least_layer || !entry_is_in_force(entry))
            continue;
        if (entry->key)
            write_key(out, entry);
        else
            page_print(out, "%s\n", entry->raw);
    }
}
