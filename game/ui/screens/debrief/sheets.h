/* The debrief's two lists: the timeline, with the coach's moments in it, and the score sheet. */
#pragma once

#include "game/match/coach/review.h"
#include "game/ui/screens/widgets.h"

typedef enum { SHEET_TIMELINE, SHEET_SCORE, SHEET_COUNT } Sheet;

typedef struct {
    Moment moment;
    const Finding *finding; /* for one of the coach's, which then has the text; else NULL */
} SheetLine;

typedef struct {
    Sheet shown;
    ListCursor lists[SHEET_COUNT];
    SheetLine lines[SHEET_COUNT][MAX_MOMENTS + MAX_FINDINGS];
    int counts[SHEET_COUNT];
    const Review *review;
    int findings; /* of it, that have been taken in */
    bool won;
} Sheets;

/* For zeroed ones. */
void sheets_start(Sheets *sheets, const Debrief *debrief);
/* Takes in what he has found since, and leaves the same line chosen. Those of any other review,
 * which may be gone, are dropped. It may be NULL. */
void sheets_follow_review(Sheets *sheets, const Review *review);
SheetLine sheets_chosen(const Sheets *sheets);
/* As list_press. */
bool sheets_press(Sheets *sheets, const Client *client, Press press);
void sheets_draw(Sheets *sheets, Canvas area);
