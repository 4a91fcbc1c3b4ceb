/* Writes one text as Markdown, as a manual page, or as plain lines. In what it is given,
 * `backticks` mark code. */
#pragma once

#include "game/content/page.h"

typedef enum { MARKUP_MARKDOWN, MARKUP_MANUAL, MARKUP_PLAIN } MarkupStyle;

typedef struct {
    Writer *page;
    MarkupStyle style;
    /* Unless it is NULL, only the parts of level 2 are written whose heading begins with this word,
     * in the singular or the plural. */
    const char *topic;
    bool in_topic;
} Markup;

/* Level 1 is a part of the page, and 2 a part of that. */
void markup_heading(Markup *markup, int level, const char *text);
void markup_paragraph(Markup *markup, const char *text);
/* Only Markdown has tables. Elsewhere a row is a tagged paragraph: its last cell is the text, and
 * the others are the tag. */
void markup_table(Markup *markup, const char *const *titles, int count);
void markup_row(Markup *markup, const char *const *cells, int count);
