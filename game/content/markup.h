/* Writes one text either as Markdown or as a manual page. In what it is given, `backticks` mark
 * code. */
#pragma once

#include "game/content/page.h"

typedef struct {
    Writer *page;
    bool manual;
} Markup;

/* Level 1 is a part of the page, and 2 a part of that. */
void markup_heading(Markup *markup, int level, const char *text);
void markup_paragraph(Markup *markup, const char *text);
/* In a manual page a row is a tagged paragraph: the first cell is its tag, and the last its text.
 */
void markup_table(Markup *markup, const char *const *titles, int count);
void markup_row(Markup *markup, const char *const *cells, int count);
