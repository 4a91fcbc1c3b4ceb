/* The sections of plain numbers, from the tuning lists. */
#include "game/content/load/loader.h"

static const Key TUNING_ROWS[] = {
#define TUNING(group, name, kind, low, high, initial, text) \
    {#name,                                                 \
     KEY_AT(Tuning, group##_##name),                        \
     VALUE_##kind,                                          \
     (low),                                                 \
     (high),                                                \
     .section = #group,                                     \
     .fallback = (initial),                                 \
     .help = (text)},
#include "game/content/list_tuning.h"
#undef TUNING
};

const KeyTable TUNING_KEYS = KEY_TABLE(TUNING_ROWS);

void load_tuning(Loader *loader)
{
    const Sections *list = &loader->of[SECTION_TUNING];
    Tuning *tuning = &loader->content->tuning;
    /* Once for all sections, which share the table: each would otherwise undo the one before. */
    keys_read_fallbacks(&loader->reading, &TUNING_KEYS, tuning);
    for (int i = 0; i < list->count; i++) {
        keys_match(&loader->reading, &TUNING_KEYS, list->sections[i]);
        keys_read_entries(&loader->reading, &TUNING_KEYS, list->sections[i], tuning);
    }
}
