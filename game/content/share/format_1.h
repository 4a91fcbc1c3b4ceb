/* All that a map could say to release 1.0.0. This never changes, so whatever the game gains needs a
 * newer format without being listed anywhere. Each list is of words with spaces between. */
#pragma once

#include <stdbool.h>

typedef enum {
    SYNTAX_WORDS,   /* numbers, times, yes and no, and the words and names below */
    SYNTAX_PLACES,  /* also markers and the names of sites, but no area */
    SYNTAX_STEP,    /* one of the words, and then places, paces and items; or a go-code */
    SYNTAX_FORMULA, /* as the first, with signs and brackets */
    SYNTAX_TEXT     /* anything */
} Format1Syntax;

typedef struct {
    const char *sections, *keys;
    Format1Syntax syntax;
    const char *words; /* or NULL */
    const char *names; /* the kind of section of the map's own that it may name; or NULL */
} Format1Keys;

typedef struct {
    const Format1Keys *keys;
    int key_count;
    const char *sections, *sites;
    const char *symbols;      /* of the drawing, with no spaces between */
    const char *common_words; /* in any value */
    const char *teams, *go_code_steps, *step_arguments;
} Format1;

extern const Format1 FORMAT_1;

bool format_1_ships_map(const char *id);
