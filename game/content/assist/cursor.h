/* What part of the format a position is in. It is told from the line and the header above it, since
 * the line that is being typed is seldom whole enough to be parsed. */
#pragma once

#include "game/content/assist/analysis.h"

typedef enum {
    CURSOR_IN_NOTHING, /* a comment, or above the first section */
    CURSOR_IN_SECTION_KIND,
    CURSOR_IN_SECTION_NAME,
    CURSOR_IN_KEY,
    CURSOR_IN_VALUE,
    CURSOR_IN_DRAWING
} CursorPart;

/* Bytes of a line. */
typedef struct {
    const char *start, *end;
} Token;

typedef struct {
    CursorPart part;
    Origin origin;
    const Section *section;
    const Key *row; /* in a key or a value; NULL when there is none of that name */
    Token value;
    Token token;      /* the word that it is in or at the end of, which may be empty */
    const char *word; /* a copy of that */
} TextCursor;

TextCursor cursor_find(const AuthorQuestion *question);
/* Moves on to the next word before `end`, and is false when there is none. A coordinate is one
 * word. Start from an empty Token. */
bool token_next(Token *token, const char *end);
const char *token_text(Token token, Arena *arena);
Stretch cursor_stretch(const TextCursor *cursor);
