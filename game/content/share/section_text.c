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
    page_print(out, "%s =%s", entry->row->key, spaced ? " " : "");
    /* Only a `--set` can hold a line break, which reads as any other control character. */
    for (const char *at = value; at < end; at++)
        write_u8(out, *at == '\n' || *at == '\r' ? '?' : (uint8_t)*at);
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
