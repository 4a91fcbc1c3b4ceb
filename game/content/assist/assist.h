/* What an editor asks about an INI file that is being written, and may be full of mistakes. The
 * answers come from the key tables and the glossaries, and know nothing of any protocol. All their
 * text is safe, but for its line ends. */
#pragma once

#include "game/content/content.h"
#include "game/content/ini/keys.h"

/* One version of a file, with the config and includes that it can name things in. */
typedef struct Analysis Analysis;

/* The keys of a campaign, or of a file that is read with ini_file.h; NULL for a map or config. */
typedef const KeyTable *OwnKeysFinder(const char *path, const Document *document);

/* `paths` must outlive it. What is no text, or too large, is an error, and is taken as empty. */
Analysis *analysis_make(const Paths *paths, const char *path, Reader bytes,
                        OwnKeysFinder *find_own_keys, Diagnostics *problems);
void analysis_free(Analysis *analysis);
const KeyTable *analysis_own_keys(const Analysis *analysis);
const char *analysis_text(const Analysis *analysis);
/* Loads a map or config with this version in place of the one on the disk. */
ContentRequest analysis_request(const Analysis *analysis);

/* Characters of one line. */
typedef struct {
    Origin start;
    int length;
} Stretch;

bool analysis_holds(const Analysis *analysis, Origin origin);
/* Where in this file to show a problem: on its word; or, if it lies in another file, on the
 * `include` that leads there, or else on the first line. */
Stretch analysis_place_problem(const Analysis *analysis, Origin origin);

typedef struct {
    const Analysis *analysis;
    const Content *content; /* of the latest version that had no error; or NULL */
    bool content_is_old;
    int line, column; /* as in an Origin */
    Arena *arena;     /* holds the answer */
} AuthorQuestion;

typedef enum {
    OFFER_SECTION_KIND,
    OFFER_KEY,
    OFFER_WORD,
    OFFER_NAME,
    OFFER_MARKER,
    OFFER_FILE,
    OFFER_KIND_COUNT
} OfferKind;

typedef struct {
    OfferKind kind;
    const char *label, *detail;
    const char *suffix;      /* to be written after the label, as a key's ` = ` is */
    const char *explanation; /* Markdown */
} Completion;

typedef struct {
    Completion *items;
    int count;
    Stretch replaced;
} Completions;

/* All that may stand there, whatever has been typed of it. */
Completions assist_complete(const AuthorQuestion *question);

typedef struct {
    const char *markdown; /* reads well as plain text too; empty with nothing to say */
    Stretch subject;
} Explanation;

Explanation assist_explain(const AuthorQuestion *question);

typedef struct {
    Stretch *stretches;
    int count;
} Definitions;

/* From a name to its section, from an `include` to its file, and between a marker in the drawing
 * and the sections that name it. */
Definitions assist_define(const AuthorQuestion *question);

typedef struct {
    const char *title; /* "suspect boss" */
    Stretch header, last_line;
} OutlineItem;

typedef struct {
    OutlineItem *items;
    int count;
} FileOutline;

FileOutline assist_outline(const Analysis *analysis, Arena *arena);
