/* INI text as sections and entries, each with the place where it was written. What the keys mean is
 * for keys.h. */
#pragma once

#include "game/base/diagnostics.h"

enum { MAX_SECTIONS = 2048, MAX_ENTRIES = 50000, MAX_NAME_LENGTH = 100 };

/* A section that a later layer has taken out. */
typedef struct Removal {
    const char *kind, *name;
    const struct Section *section;
    Origin origin; /* of the `remove`, or of the line that it gave way to */
    const struct Removal *next;
} Removal;

typedef struct Entry {
    const char *key; /* NULL for a row of the drawing */
    const char *raw; /* all that follows the `=`, comment included; or the row */
    Origin origin;
    int layer;               /* where two layers set one key, the higher wins */
    const struct Key *row;   /* set by keys_match; NULL when unknown, repeated or overridden */
    const Removal *removals; /* its document's, since it may name one */
    struct Entry *next;
} Entry;

/* [kind name] */
typedef struct Section {
    const char *kind;
    const char *name;    /* in lower case; empty when it has none */
    const char *written; /* the name as its author wrote it */
    uint32_t name_hash;
    Origin origin;
    int layer, last_layer; /* the lowest and the highest that have it */
    /* One of its name in a lower layer, whose place it has taken without saying so; or NULL. */
    const struct Section *replaced;
    const struct Section *in_config; /* the one of its name, as it was before any map; or NULL */
    bool shipped;                    /* the game comes with one of its name */
    bool faulty; /* for whoever reads it to set: an error has left it half read */
    Entry *first, *last;
} Section;

/* Start from {.arena = ..., .problems = ...}. Everything lives in that arena. */
typedef struct {
    Arena *arena;
    Diagnostics *problems;
    Section **sections;
    int count, capacity;
    /* In one that is merged from several. */
    int shipped_layers; /* those below this came with the game */
    const Removal *removals;
} Document;

/* Adds one decoded file to an empty document. `path` must outlive it. */
void document_parse(Document *document, const char *path, const char *text);
/* For a look at what a file holds, before it is read in earnest: mistakes go unreported. Empty for
 * what cannot be read, and for a pipe, which can be read only once. */
Document document_peek(const char *path, Arena *arena);
/* The same, but it stops at the header of a [layout] that comes after [map]. */
Document document_peek_head(const char *path, Arena *arena);
Section *document_find(const Document *document, const char *kind, const char *name);
/* False, with an error, past MAX_SECTIONS. */
bool document_add(Document *document, Section *section);
void document_remove(Document *document, const Section *section);

/* Moves the entries of `from` to the end of `section`, in that layer. */
void section_take_entries(Section *section, Section *from, int layer);
/* The first entry for that key in the highest layer that has one, or NULL. */
const Entry *section_entry(const Section *section, const char *key);

/* `origin` with its column moved to `at`, which points into its line. */
Origin origin_at(Origin origin, const char *at);
/* Characters, not bytes, from `from` up to `to`. */
int characters_between(const char *from, const char *to);

static inline bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\f' || c == '\v';
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline const char *skip_blanks(const char *text)
{
    while (is_blank(*text))
        text++;
    return text;
}

/* Where the text from `start` to `end` stops, less its trailing blanks. */
static inline const char *trim_end(const char *start, const char *end)
{
    while (end > start && is_blank(end[-1]))
        end--;
    return end;
}
