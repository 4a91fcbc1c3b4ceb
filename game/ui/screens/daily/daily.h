/* The daily mission in the client: its page, and which of its rounds is the scored one. */
#pragma once

#include "game/base/failure.h"
#include "game/match/daily/daily_result.h"

struct Client;

/* Zeroed, no daily mission has been played. */
typedef struct {
    Day day;          /* of the latest that was opened */
    int round;        /* the latest of it to begin, or 0 */
    int scored_round; /* or 0 */
    bool filed, told;
    Failure why_practice;
    char share[DAILY_SHARE_SIZE]; /* to print once the terminal is free; or empty */
} DailyPlay;

/* The page that leads to that day's briefing, in a game of its own. */
void daily_open(struct Client *client, Day day);
void daily_open_today(struct Client *client);
/* The same page over its debrief, for the result alone. */
void daily_open_result(struct Client *client);

/* Before each frame, once the link has joined: uses the try up, and files its result. */
void daily_update(struct Client *client);
/* Whether it is the room's map. */
bool daily_is_on(const struct Client *client);
/* Of the round that is being played or has just been. Both are false for any other map. */
bool daily_is_scored(const struct Client *client);
bool daily_is_practice(const struct Client *client);
/* What a start now would be, for the briefing's title. */
void daily_describe_next_try(const struct Client *client, char *out, size_t size);
