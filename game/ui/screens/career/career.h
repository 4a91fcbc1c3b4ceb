/* What the screens of a campaign and of a career share. */
#pragma once

#include "game/match/campaign/roster.h"
#include "game/ui/screens/screens.h"

enum { SESSION_AND_PHASE_SCREENS = 2 };

/* ../campaign.c. The screen of one that is open already. */
void campaign_show(Client *client, Playthrough *playthrough);

/* slots.c. The calls of the career in that slot, or with NO_SLOT the choice of one. `sibling` is of
 * the same campaign, in any slot or none. */
void slots_open(Client *client, const Playthrough *sibling, int slot);

/* squad.c. Who goes on that chapter, which may be NULL. */
void squad_open(Client *client, Playthrough *career, const Chapter *chapter);
/* "fit", "wounded: 2 calls"; it returns the ink for that. */
Ink squad_describe_state(const RosterOfficer *officer, char *out, size_t size);

/* surveillance.c */
void surveillance_open_on(Client *client, Playthrough *career, const Chapter *chapter);

/* news.c. These return the row after them, clipped or not, with one left blank. */
int news_draw(const Playthrough *playthrough, Canvas page, int y);
int news_draw_tally(const Playthrough *career, Canvas page, int y);
/* Those who would go on that chapter, under a heading. */
void news_draw_going(const Playthrough *career, const Chapter *chapter, Canvas panel);

/* current.c. For the result of a change to it. */
void career_tell_if_unsaved(Client *client, bool saved, const Failure *why);
