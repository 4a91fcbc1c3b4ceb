/* The sections of plain numbers, from the tuning lists. */
#include <string.h>

#include "game/content/load/loader.h"

static const Key TUNING_ROWS[] = {
#define TUNING(group, name, kind, low, high, text) \
    {#name,                                        \
     KEY_AT(Tuning, group##_##name),               \
     VALUE_##kind,                                 \
     (low),                                        \
     (high),                                       \
     .section = #group,                            \
     .required = true,                             \
     .help = (text)},
#include "game/content/list_tuning.h"
#undef TUNING
};

const KeyTable TUNING_KEYS = KEY_TABLE(TUNING_ROWS);

static void report_missing_sections(Loader *loader)
{
    for (int i = 0; i < TUNING_KEYS.count; i++) {
        const char *kind = TUNING_ROWS[i].section;
        bool new_section = i == 0 || strcmp(kind, TUNING_ROWS[i - 1].section) != 0;
        if (new_section && !document_find(&loader->document, kind, ""))
            diagnostics_error(loader->reading.problems, (Origin){.file = "config"},
                              "no file has the section [%s]", kind);
    }
}

void load_tuning(Loader *loader)
{
    const Sections *list = &loader->of[SECTION_TUNING];
    for (int i = 0; i < list->count; i++)
        keys_read(&loader->reading, &TUNING_KEYS, list->sections[i], &loader->content->tuning);
    report_missing_sections(loader);
}
