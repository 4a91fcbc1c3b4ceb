/* The ties between the drawing and the sections that name its markers and coordinates. */
#pragma once

#include "game/content/assist/cursor.h"

enum { MAX_MARKER_USES = 256 };

typedef struct {
    const Section *section;
    Stretch word;
    bool stands_there; /* it is the section's `at` */
} MarkerUse;

typedef struct {
    MarkerUse *uses;
    int count;
} MarkerUses;

/* The sections that stand on a marker; or, if none does, every value that names it. */
MarkerUses drawing_marker_uses(const AuthorQuestion *question, char symbol);
/* The tiles that a marker is drawn on, or the one that a coordinate begins with. */
Definitions drawing_find_place(const AuthorQuestion *question, const char *word);
/* False when no tile is drawn there. */
bool drawing_point_at(const Analysis *analysis, Origin origin, Point *point);
