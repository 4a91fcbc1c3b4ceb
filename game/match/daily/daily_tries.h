/* The player's scored tries, each a file in daily/ of his data folder that is named for its date.
 * That the file is there uses the try up, whatever is in it. Only the game that made it writes it
 * again, so no lock is needed, and damage or a later version's file costs no other day. */
#pragma once

#include "game/base/paths.h"
#include "game/match/daily/daily_result.h"

bool daily_was_tried(const Paths *paths, Day day);
/* Why a try at that day's mission would be practice, in a few words; NULL if it would be scored. */
const char *daily_why_practice(const Paths *paths, Day day, Day today);
/* Uses up the scored try. False, with why it is practice instead. */
bool daily_begin(const Paths *paths, Day day, Day today, Failure *why);
/* Only for the game that began it. */
bool daily_finish(const Paths *paths, Day day, const DailyResult *result, Failure *why);
/* For a day that was tried. */
bool daily_read(const Paths *paths, Day day, DailyResult *result, Failure *why);
/* The days in a row with a try, up to that one. Today does not break it until it is over. */
int daily_streak(const Paths *paths, Day day, Day today);
/* As daily_result_share, from the files. */
bool daily_share(const Paths *paths, Day day, Day today, char out[DAILY_SHARE_SIZE], Failure *why);
