/* What may stand at a place in a value. It is read from the words that the reference prints: a key
 * whose form is "rooms and lamps" takes the names of [room] and [lamp] sections, and the step
 * `cuff PERSON` takes a person. So a new key or term needs nothing here. */
#pragma once

#include "game/content/assist/cursor.h"

/* Names that are neither a section's nor in a glossary, and limits on those that are. */
typedef enum {
    EXPECT_MARKERS = 1 << 0,
    EXPECT_GROUPS = 1 << 1,
    EXPECT_GO_CODES = 1 << 2,
    EXPECT_FILES = 1 << 3,
    EXPECT_ONLY_GUNS = 1 << 4,
    EXPECT_ONLY_GRENADES = 1 << 5,
    EXPECT_CHAPTERS = 1 << 6
} ExpectFlag;

enum { MAX_EXPECTED_WORDS = 128 };

typedef struct {
    unsigned kinds;      /* of section, by KIND_BIT */
    unsigned glossaries; /* a bit for each of GLOSSARIES */
    unsigned flags;
    int word_count;
    const char *words[MAX_EXPECTED_WORDS];
} Expected;

/* `before` is the value up to the word in question. */
Expected expected_in_value(const Section *section, const Key *row, Token before, Arena *arena);
/* For a cursor that is in a value. */
Expected expected_at(const TextCursor *cursor, Arena *arena);
