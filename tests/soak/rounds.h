/* Plays a bot mission to its end, and watches for a stall or a broken rule. */
#pragma once

#include "game/content/generate/generate.h"
#include "game/match/match.h"

enum { BOT_TACTICS = TACTIC_COUNT - TACTIC_DYNAMIC, MOST_BOTS = MAX_OFFICERS - 1 };

/* Large: keep it on the heap, and start it zeroed. */
typedef struct {
    Match match;
    Workspace work;
    PersonSet passed_roll;
    Point officers_at[MAX_OFFICERS];
    Ticks stirred_at; /* when an officer last moved */
} Round;

/* These print any problems, and then give NULL. */
Content *round_load(const char *map);
Content *round_generate(uint64_t seed, MapSize size, Difficulty difficulty);
Content *round_draw_ugly(uint64_t seed, bool walls_in);

/* As `breach sim` has it. */
MatchSetup round_setup(const Content *content, uint64_t seed, Tactic tactic, Difficulty difficulty,
                       int bots);
/* What went wrong, or NULL. A loss is nothing wrong. The match is left where it was seen. */
const char *round_play(Round *round, const Content *content, const MatchSetup *setup);
/* The part of round_play that reads the latest tick's events. */
const char *round_check_events(Round *round);
