/* The inside of an Analysis, and what the tables say of its sections. Only assist/ includes this.
 */
#pragma once

#include "game/content/assist/assist.h"
#include "game/content/campaign/parts.h"

struct Analysis {
    const char *path;
    const char *safe_path; /* as a Problem gives it */
    const char *text;
    const char **lines;
    int line_count;
    Document document; /* this file alone */
    const KeyTable *own_keys;
    SectionHome home;

    /* The first steps of a load, which no mistake in a value stops: every file merged, and the
     * drawing read. */
    Loader loader;
    ContentRequest request;
    Content gathered;
    Diagnostics ignored;
};

static inline bool analysis_is_of_campaign(const Analysis *analysis)
{
    return analysis->own_keys == &CAMPAIGN_KEYS;
}

/* Empty outside the file. */
const char *analysis_line(const Analysis *analysis, int line);

/* NULL for a kind that is unknown, or whose keys share a table with those of other kinds. */
const SectionSpec *analysis_spec(const Analysis *analysis, const Section *section);
/* The table in which each row names its section. */
const KeyTable *analysis_grouped_keys(const Analysis *analysis);
/* The rows of a section, one by one. NULL past the last. */
const Key *analysis_row_at(const Analysis *analysis, const Section *section, int index);
const Key *analysis_find_row(const Analysis *analysis, const Section *section, const char *key);

/* Empty when the section does not set that key. */
const char *section_text(const Section *section, const char *key, bool free_text, Arena *arena);
bool section_is_drawing(const Section *section);
Stretch stretch_between(Origin line, const char *start, const char *end);
/* From its `[` to its `]`. */
Stretch stretch_of_header(Origin origin);
/* Less its indentation. */
Stretch stretch_of_line(Origin origin);
