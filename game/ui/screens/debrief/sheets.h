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
    bool browsed; /* the player has chosen a line of the timeline himself */
} Sheets;

/* For zeroed ones. */
void sheets_start(Sheets *sheets, const Debrief *debrief);
/* Takes in what the coach has found since. Those of any other review, which may be gone, are
 * dropped; it may be NULL. Until the player browses, `worst` is chosen, if there is one. */
void sheets_follow_review(Sheets *sheets, const Review *review, const Finding *worst);
/* Whether he has gone down the timeline himself, or turned to the score sheet. */
bool sheets_are_being_read(const Sheets *sheets);
SheetLine sheets_chosen(const Sheets *sheets);
/* As list_press. */
bool sheets_press(Sheets *sheets, const Client *client, Press press);
void sheets_draw(Sheets *sheets, Canvas area);
