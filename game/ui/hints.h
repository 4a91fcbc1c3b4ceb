/* The hints that a map has given, and which of them stands above the map now. They outlast the
 * mission screen, so that a rewound mission has the hint of its moment. */
#pragma once

#include "game/match/notice.h"

enum { HINTS_KEPT = 64 };

typedef struct {
    char text[sizeof(Notice){0}.text]; /* with its {key} placeholders */
    Ticks given, from, until;
    bool warns; /* that a suspect has noticed, or is about to do harm */
} Hint;

/* Zeroed, it is empty. */
typedef struct {
    Hint given[HINTS_KEPT];
    int count;
} Hints;

/* For a hint, or for the note of a fixture. */
void hints_add(Hints *hints, const Notice *notice);
/* Forgets those that were given at that tick or later. */
void hints_rewind(Hints *hints, Ticks tick);
/* NULL when there is none. */
const Hint *hints_current(const Hints *hints, Ticks now);
