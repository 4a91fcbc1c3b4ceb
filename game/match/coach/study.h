/* What the parts of the coach share while they work on a review. */
#pragma once

#include "game/match/coach/playouts.h"
#include "game/match/coach/review.h"
#include "game/match/coach/turns.h"
#include "game/match/debrief/lapses.h"

typedef struct {
    Review *review;
    History history; /* of the whole mission */
    Lapse *lapses;
    int lapse_count;
    Playouts playouts;
    Position *before, *after; /* the turn in hand */
} Study;

/* chances.c. Each stops short of having spent `budget` in all. */
void chances_measure(Study *study, Effort budget);
/* judge.c */
void judge_turns(Study *study, Effort budget);

/* better.c */
/* Tries the other ways of taking the room that the turn is about, under the dice that `own` has
 * had, and within that effort. Leaves the best of them, or `own`, in `best`. */
void better_find(Study *study, const Turn *turn, const Continuation *own, Effort allowed,
                 Continuation *best);
/* Whether bots who leave the turn's room for later come to somebody in another one first. */
bool better_can_pass_by(Study *study, const Turn *turn);
/* Finds dice under which it goes as it should, and says what is done in it. */
BetterMove better_describe(Study *study, const Turn *turn, const Continuation *best,
                           const Finding *mistake);

/* wording.c */
/* The heaviest that began in the turn, or NULL. */
const Lapse *lapse_in_turn(const Study *study, const Turn *turn);
/* The one in the turn at which the dice did most for the team, or most against it; or NULL. */
const Event *dice_in_turn(const Study *study, const Turn *turn, bool for_team);
/* These compare two lines, and fill in all but `better`. */
Finding word_mistake(const Study *study, const Turn *turn, const Continuation *from,
                     const Continuation *to);
Finding word_wrong_room(const Study *study, const Turn *turn, PersonId guard,
                        const Continuation *from, const Continuation *to);
Finding word_good_move(const Study *study, const Turn *turn, const Continuation *from,
                       const Continuation *to);
Finding word_luck(const Study *study, const Turn *turn, const Continuation *from,
                  const Continuation *to);
/* Whether it is told in points, since the chance to win hardly moved. */
bool finding_is_of_score(const Finding *finding);
/* "the vault", for the room of that tile. */
void word_room(const MapDef *map, Point at, char *out, size_t size);
