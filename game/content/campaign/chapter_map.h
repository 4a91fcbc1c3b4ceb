/* Loading a chapter's map, with what earlier chapters have remembered. */
#pragma once

#include "game/content/content.h"

/* Flags by name, which mean the same to every map and to every version of one. */
typedef struct {
    char names[MAX_PLOT_FLAGS][FLAG_SIZE];
    int count;
} FlagNames;

/* Bit n of `flags` is the plot's flag n. */
FlagNames flag_names_of(const PlotDef *plot, uint32_t flags);
bool flag_names_have(const FlagNames *flags, const char *flag);

/* As content_load, for a request with no overrides. Its plot starts with those of the flags that it
 * mentions, and with no others. */
Content *chapter_map_load(ContentRequest request, const FlagNames *remembered,
                          Diagnostics *problems);
