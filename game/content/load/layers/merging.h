/* How a map's sections go over config's, and `remove = yes`, which takes a map's work away. */
#pragma once

#include "game/content/load/loader.h"

/* Whether a map's section always changes config's key by key, and never replaces it. */
static inline bool kind_merges_by_key(SectionKind kind)
{
    return kind == SECTION_ITEM || kind == SECTION_LOADOUT || kind == SECTION_TUNING;
}

static inline bool kind_takes_patch(SectionKind kind)
{
    return kind == SECTION_ACTION || kind == SECTION_ARCHETYPE;
}

/* For when the game's own config has been read, in that many layers. */
void note_shipped_sections(Loader *loader, int layers);
/* For when all config has been read, and no map. */
void note_config_sections(Loader *loader);
/* Obeys the `remove` of a section that is about to be merged, and takes that key out. True when
 * there is nothing more to do with the section. */
bool section_removes(Loader *loader, Section *section, SectionHome home);
/* What maps have said of it goes. What config has said stays. */
void remove_section(Loader *loader, Section *section, Origin origin);
/* A variant cannot rub them out of the drawing, so `check` must not call them unused. */
void excuse_markers_in(Loader *loader, const Entry *entry);
/* Furniture, a lamp, a switch or a storey. */
bool is_scenery(Loader *loader, const Section *section);
/* For when all is merged: lets an error about a name say that it was removed, and where. */
void tell_entries_of_removals(Loader *loader);
