/* The ties between the drawing and the sections that name its markers and coordinates. */
#pragma once

#include "game/content/assist/cursor.h"

enum { MAX_MARKER_USES = 256 };

typedef struct {
    const Section *section;
    Stretch word;
} MarkerUse;

typedef struct {
    MarkerUse *uses;
    int count;
    bool stand_there; /* each is its section's `at` */
} MarkerUses;

MarkerUses drawing_sections_on(const AuthorQuestion *question, char symbol);
/* Those; or, if there are none, every value that names the marker. */
MarkerUses drawing_marker_uses(const AuthorQuestion *question, char symbol);
/* The tiles that a marker is drawn on, or the one that a coordinate begins with. */
Definitions drawing_find_place(const AuthorQuestion *question, const char *word);
/* False when no tile is drawn there. */
bool drawing_point_at(const Analysis *analysis, Origin origin, Point *point);
