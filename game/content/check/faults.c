/* Which sections an error has left half read, so that the rest can still be warned of. */
#include <string.h>

#include "game/content/check/check.h"

/* The last header or entry that stands at or above a line. */
typedef struct {
    Origin fault;
    Section *section;
    int line;
} Nearest;

static void offer(Nearest *nearest, Section *section, Origin origin)
{
    if (origin.line <= nearest->fault.line && (!nearest->section || origin.line > nearest->line) &&
        origin.file && strcmp(origin.file, nearest->fault.file) == 0) {
        nearest->section = section;
        nearest->line = origin.line;
    }
}

static void blame(Loader *loader, Origin fault)
{
    Nearest nearest = {.fault = fault};
    for (int i = 0; i < loader->document.count; i++) {
        Section *section = loader->document.sections[i];
        offer(&nearest, section, section->origin);
        for (const Entry *entry = section->first; entry; entry = entry->next)
            offer(&nearest, section, entry->origin);
    }
    bool on_a_header = fault.source && *skip_blanks(fault.source) == '[';
    if (!nearest.section || (on_a_header && nearest.line < fault.line))
        loader->lost_a_section = true;
    else
        nearest.section->faulty = true;
}

/* A Problem has a safe copy of its file's name, which only a plain name is sure to match. */
static bool is_in_a_source(const Loader *loader, Origin origin)
{
    for (int i = 0; i < loader->content->source_count; i++)
        if (strcmp(loader->content->sources[i].path, origin.file) == 0)
            return true;
    return false;
}

bool faults_find(Loader *loader)
{
    const Diagnostics *all = loader->reading.problems;
    if (all->errors + all->warnings > all->count || loader->unread_count > MAX_PROBLEMS)
        return false;
    for (const Problem *problem = all->problems; problem < all->problems + all->count; problem++) {
        if (problem->severity != SEVERITY_ERROR)
            continue;
        if (!is_in_a_source(loader, problem->origin))
            return false;
        blame(loader, problem->origin);
    }
    for (int i = 0; i < loader->unread_count; i++)
        blame(loader, loader->unread[i]);
    return true;
}

bool kinds_are_sound(const Loader *loader, unsigned kinds)
{
    for (int kind = 0; kind < SECTION_KIND_COUNT; kind++)
        for (int i = 0; kinds & KIND_BIT(kind) && i < loader->of[kind].count; i++)
            if (loader->of[kind].sections[i]->faulty)
                return false;
    return !loader->lost_a_section;
}

bool site_is_sound(const Site *site)
{
    return !site->section->faulty && site->at.tile_count > 0;
}

bool section_is_judged(const Loader *loader, const Section *section)
{
    return !section->faulty && (!loader->map_path || section_is_from_map(loader, section));
}
