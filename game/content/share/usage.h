/* Which sections of a load a mission needs: those that it starts from, and all that they name. */
#pragma once

#include "game/content/load/loader.h"

typedef struct {
    Loader *loader;
    bool *used[SECTION_KIND_COUNT]; /* for each of `loader->of` */
} SectionUsage;

/* Starts from the brains that every mission has, though nothing names them. */
SectionUsage usage_begin(Loader *loader);
/* That one of `loader->of[kind]`, and whatever it names. */
void usage_add(SectionUsage *usage, SectionKind kind, int index);
