/* A room that a fireteam means to take, as it stands at the moment of choosing. */
#pragma once

#include "ai/squad/rooms.h"

typedef struct {
    Doorway way;
    bool routed;    /* the members below have been worked out */
    bool reachable; /* without passing through the room, another uncleared one, or anyone's view */
    int detour_m, exposure_m;
} Option;

typedef struct {
    Bot *bot;
    Survey survey;
    Option options[MOST_WAYS + 1]; /* the first is the way at hand */
    int option_count;
    bool to_clear;
} Decision;

void decision_prepare(Decision *decision, Bot *bot, Doorway at_hand);
/* The one at that tile, with its route worked out; or else the one at hand. */
const Option *decision_option(Decision *decision, Point at);
/* The nearest that is on, as if it were a way in whose `at` is the breaker. */
Option decision_breaker(const Decision *decision);
/* Whether nobody has ordered it taken, and it has not been put off before. */
bool decision_may_wait(const Decision *decision);
