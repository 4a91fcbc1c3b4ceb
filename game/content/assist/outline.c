/* The sections of a file, in order. */
#include "game/base/text.h"
#include "game/content/assist/analysis.h"

static const char *title_of(const Section *section, Arena *arena)
{
    char title[2 * MAX_NAME_LENGTH * UTF8_MAX_BYTES];
    text_format(title, sizeof title, "%s%s%s", section->kind, section->written[0] ? " " : "",
                section->written);
    return arena_safe_text(arena, title);
}

FileOutline assist_outline(const Analysis *analysis, Arena *arena)
{
    const Document *document = &analysis->document;
    FileOutline outline = {.items =
                               arena_alloc(arena, (size_t)document->count, sizeof(OutlineItem))};
    for (int i = 0; i < document->count; i++) {
        const Section *section = document->sections[i];
        Origin last = section->last ? section->last->origin : section->origin;
        if (section->kind[0])
            outline.items[outline.count++] =
                (OutlineItem){.title = title_of(section, arena),
                              .header = stretch_of_header(section->origin),
                              .last_line = stretch_of_line(last)};
    }
    return outline;
}
