/* Tells skill from luck. For one turn, three lines are played out under the same dice:
 *
 *     own     bots take over just before it
 *     played  the turn is done again as it was, and then they do
 *     actual  they take over where it really left the mission
 *
 * From `own` to `played` is the doing of whoever took the turn, whatever his dice were. From
 * `played` to `actual` is luck. */
#include <math.h>
#include <stdlib.h>

#include "game/match/coach/rooms.h"
#include "game/match/coach/study.h"

/* The least that is worth a word, as a share of the wins or of a full score. */
static const double LEAST_MISTAKE = 0.08, LEAST_GOOD = 0.1, LEAST_LUCK = 0.2;
/* Cuffing a man takes a moment, and its two lines differ in nothing else. */
static const double LEAST_LEAVING = 0.04;
/* Against the best of several moves, and not against the bots' own. */
static const double LEAST_MISSED = 0.15;
/* Standard errors. A mission has some fifty turns, and each is looked at more than once. */
static const double SURE = 3, FAIRLY_SURE = 2;

enum {
    FEWEST_RUNS = 24,
    LINES_FOR_A_TURN = 5, /* if it turns out to be a mistake */
    /* Bots may not see what a knock or a charge was for, so he is given time to show it. */
    BENEFIT_OF_DOUBT = SECONDS(6),
    NEXT_ROOM = SECONDS(30), /* by when he has been to it */
};

typedef struct {
    Turn turn;
    int interest;
} Incident;

typedef struct {
    Study *study;
    const Turn *turn;
    Trace trace;
    Effort allowed;
    int most_runs;
    Continuation own, played;
} Inquiry;

/* Runs both until it is clear which is better, or that neither is by much. */
static int compare(Inquiry *inquiry, Continuation *from, Continuation *to, double least)
{
    Playouts *playouts = &inquiry->study->playouts;
    for (int runs = max_int(FEWEST_RUNS / 2, inquiry->most_runs / 8);; runs *= 2) {
        runs = min_int(runs, inquiry->most_runs);
        runs = max_int(runs, max_int(from->runs, to->runs));
        playouts_run(playouts, from, runs);
        playouts_run(playouts, to, runs);
        Shift shift = shift_between(from, to);
        bool last = runs >= inquiry->most_runs;
        /* One that has only just crossed the line is likelier to be too large than too small. */
        int sign = shift_sign(shift, least, last ? SURE : SURE + 1);
        if (last || playouts->stopping || !shift_may_reach(shift, least) ||
            (sign != 0 && 4 * runs >= inquiry->most_runs))
            return sign;
    }
}

static void publish(Study *study, const Finding *finding)
{
    Review *review = study->review;
    if (review->finding_count == MAX_FINDINGS || study->playouts.stopping)
        return;
    review->findings[review->finding_count] = *finding;
    review->finding_count++;
}

/* False if what he went on to do makes it good. */
static bool stays_a_mistake(Inquiry *inquiry, const Continuation *against)
{
    Continuation longer = {inquiry->study->before, &inquiry->trace,
                           inquiry->turn->end + BENEFIT_OF_DOUBT, .tactic = TACTIC_ADAPTIVE};
    playouts_run(&inquiry->study->playouts, &longer, inquiry->played.runs);
    return shift_sign(shift_between(against, &longer), LEAST_MISTAKE / 2, FAIRLY_SURE) < 0;
}

static Habit habit_of_missing(MoveKind better)
{
    switch (better) {
    case MOVE_CALL_OUT:
    case MOVE_LURE:
    case MOVE_GAS:
        return HABIT_GOING_IN_AFTER_THEM;
    case MOVE_WINDOW:
    case MOVE_MARKSMAN:
        return HABIT_OVERLOOKING_A_WINDOW;
    default:
        return HABIT_WRONG_WAY_IN;
    }
}

static void blame(Inquiry *inquiry, const Continuation *from, const Continuation *best)
{
    Finding finding = word_mistake(inquiry->study, inquiry->turn, from, &inquiry->played);

    if (inquiry->turn->deed == DEED_ENTERING && finding.habit != HABIT_LOUD_STEPS &&
        !point_equal(best->move.way, best->move.door))
        finding.habit = HABIT_WRONG_WAY_IN;
    if (finding.habit == HABIT_WRONG_WAY_IN)
        finding.habit = habit_of_missing(best->move.kind);
    finding.better = better_describe(inquiry->study, inquiry->turn, best, &finding);
    publish(inquiry->study, &finding);
}

/* Bots who stand at the wrong door may go through it too. True if he is blamed. */
static bool look_for_a_better_way(Inquiry *inquiry)
{
    Continuation best;
    if (continuation_win(&inquiry->played) > 1 - LEAST_MISSED / 2)
        return false;
    playouts_run(&inquiry->study->playouts, &inquiry->own, inquiry->most_runs / 2);
    better_find(inquiry->study, inquiry->turn, &inquiry->own, inquiry->allowed / 2, &best);
    bool missed = best.move.kind != MOVE_OWN_CHOICE &&
                  compare(inquiry, &best, &inquiry->played, LEAST_MISSED) < 0 &&
                  shift_between(&best, &inquiry->played).win.by <= -LEAST_MISSED &&
                  stays_a_mistake(inquiry, &best);
    if (missed)
        blame(inquiry, &best, &best);
    return missed;
}

/* The suspects outside the room that the turn takes on. Returns the nearest of them who has a
 * hostage or an object; or NOBODY. */
static PersonId find_neighbours(const World *world, const Turn *turn, PersonSet *all)
{
    const MapDef *map = &world->content->map;
    PersonId nearest = NOBODY;
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS]) {
        const Person *person = &world->people[who];
        const PersonDef *def = world_person_def(world, who);
        if (person->status != STATUS_ACTIVE ||
            map_space(map, person->at) == map_space(map, turn->inside))
            continue;
        set_put(all, who, true);
        if ((guards_hostages(world, def) || def->object != NO_INDEX) &&
            (nearest == NOBODY || distance_squared(person->at, turn->inside) <
                                      distance_squared(world->people[nearest].at, turn->inside)))
            nearest = who;
    }
    return nearest;
}

/* A room that is taken out of turn may go well, and cost the next one. So what he went on to do is
 * played out in both lines, and in one of them nobody outside the room hears it taken. It is his
 * fault only if bots could have left it for later, and done better so. */
static void judge_order_of_rooms(Inquiry *inquiry)
{
    Study *study = inquiry->study;
    const Turn *turn = inquiry->turn;
    Continuation heard = {study->before, &inquiry->trace, turn->end + NEXT_ROOM,
                          .tactic = TACTIC_ADAPTIVE};
    Continuation unheard = heard, later = {study->before, .tactic = TACTIC_ADAPTIVE,
                                           .move = {MOVE_PASS_BY, turn->door, turn->door}};
    unheard.deaf_until = turn->end + BENEFIT_OF_DOUBT;
    PersonId guard = find_neighbours(&study->before->match.world, turn, &unheard.deaf);
    if (guard == NOBODY || !better_can_pass_by(study, turn) ||
        compare(inquiry, &unheard, &heard, LEAST_MISTAKE) >= 0)
        return;
    playouts_run(&study->playouts, &later, heard.runs);
    if (shift_sign(shift_between(&later, &heard), LEAST_MISTAKE, FAIRLY_SURE) >= 0)
        return;
    Finding finding =
        word_wrong_room(study, turn, guard, later.wins < unheard.wins ? &later : &unheard, &heard);
    finding.better = better_describe(study, turn, &later, &finding);
    publish(study, &finding);
}

/* It tells only later, and in the meantime he does much else. So the rest of what he did is played
 * out in both lines, and in one of them the man has been cuffed. */
static void judge_leaving(Inquiry *inquiry)
{
    Continuation cuffed = inquiry->played;
    cuffed.cuffed = inquiry->turn->suspect;
    cuffed.cuffed_by = inquiry->turn->who;
    if (compare(inquiry, &cuffed, &inquiry->played, LEAST_LEAVING) < 0)
        blame(inquiry, &cuffed, &cuffed);
}

static void judge_skill(Inquiry *inquiry)
{
    Study *study = inquiry->study;
    int sign = compare(inquiry, &inquiry->own, &inquiry->played, LEAST_MISTAKE);
    if (sign == 0 && inquiry->turn->deed == DEED_ENTERING) {
        if (!look_for_a_better_way(inquiry))
            judge_order_of_rooms(inquiry);
    } else if (sign < 0 && stays_a_mistake(inquiry, &inquiry->own)) {
        Continuation best;
        better_find(study, inquiry->turn, &inquiry->own, inquiry->allowed / 3, &best);
        blame(inquiry, &inquiry->own, &best);
    } else if (sign > 0 && shift_between(&inquiry->own, &inquiry->played).win.by >= LEAST_GOOD) {
        Finding finding = word_good_move(study, inquiry->turn, &inquiry->own, &inquiry->played);
        publish(study, &finding);
    }
}

/* Bots would go back for a man who was left, so every later turn would be blamed for him afresh.
 * Only one that alarmed somebody else, or was a deed of its own, is still judged. */
static bool comes_of_leaving(const Study *study, const Turn *turn)
{
    const Lapse *lapse = lapse_in_turn(study, turn);
    for (int i = 0; i < study->review->finding_count; i++) {
        const Finding *found = &study->review->findings[i];
        bool own = lapse ? lapse->event->who != found->suspect
                         : turn->deed == DEED_SHOUTING || turn->deed == DEED_FIRING;
        if (found->habit == HABIT_LEAVING_UNCUFFED && turn->end > found->tick &&
            turn->begin < found->lasts_until && !own)
            return true;
    }
    return false;
}

/* Luck comes first, so that `played` has all its runs by the time that either is put in words. */
static void judge_skill_and_luck(Inquiry *inquiry)
{
    Study *study = inquiry->study;
    const Turn *turn = inquiry->turn;
    Continuation actual = {study->after, .tactic = TACTIC_ADAPTIVE};
    bool lucky = (dice_in_turn(study, turn, true) || dice_in_turn(study, turn, false)) &&
                 compare(inquiry, &inquiry->played, &actual, LEAST_LUCK) != 0;
    if (!comes_of_leaving(study, turn))
        judge_skill(inquiry);
    if (!lucky || fabs(continuation_win(&actual) - continuation_win(&inquiry->played)) < LEAST_LUCK)
        return;
    Finding finding = word_luck(study, turn, &inquiry->played, &actual);
    publish(study, &finding);
}

static void inquire_into(Study *study, const Turn *turn, Effort allowed)
{
    Playouts *playouts = &study->playouts;
    Inquiry *inquiry = memory_alloc(1, sizeof *inquiry);
    *inquiry = (Inquiry){
        study, turn, .allowed = allowed, .own = {study->before, .tactic = TACTIC_ADAPTIVE},
        .played = {study->before, &inquiry->trace, turn->end, .tactic = TACTIC_ADAPTIVE}};
    playouts_seek(playouts, study->before, turn->begin);
    *study->after = *study->before;
    trace_extend(&inquiry->trace, study->after,
                 turn->end + (turn->deed == DEED_ENTERING ? NEXT_ROOM : BENEFIT_OF_DOUBT),
                 &playouts->sandboxes->work);
    *study->after = *study->before;
    playouts_seek(playouts, study->after, turn->end);

    playouts_run(playouts, &inquiry->own, FEWEST_RUNS / 2);
    Effort runs = allowed / LINES_FOR_A_TURN / playouts->per_run;
    inquiry->most_runs = runs > MOST_RUNS ? MOST_RUNS : max_int(FEWEST_RUNS, (int)runs / 8 * 8);
    if (turn->deed == DEED_LEAVING)
        judge_leaving(inquiry);
    else
        judge_skill_and_luck(inquiry);
    trace_free(&inquiry->trace);
    free(inquiry);
}

/* How far the graph moves across the turn, in percent. */
static int graph_moves_by(const Review *review, const Turn *turn)
{
    int first = 0, last = review->chance_count - 1;
    while (first < last && review->chances[first + 1].tick <= turn->begin)
        first++;
    while (last > first && review->chances[last - 1].tick >= turn->end)
        last--;
    return (int)(100 * fabs(review->chances[last].win - review->chances[first].win));
}

/* A guess at how likely it is to have mattered, by which the runs are shared out. */
static int interest_of(const Study *study, const Turn *turn)
{
    static const int BY_DEED[DEED_COUNT] = {
        [DEED_WAITING] = 2, [DEED_SNEAKING] = 1,  [DEED_WALKING] = 4,   [DEED_RUNNING] = 8,
        [DEED_FIRING] = 10, [DEED_SHOUTING] = 25, [DEED_ENTERING] = 20, [DEED_LEAVING] = 60};
    const Lapse *lapse = lapse_in_turn(study, turn);
    if (turn->who == NOBODY || (!turn->in_danger && !lapse))
        return 0;
    return BY_DEED[turn->deed] + (lapse ? 2 * lapse->weight : 0) +
           graph_moves_by(study->review, turn) / 2;
}

/* Leaving comes first, since it explains what follows. */
static int by_precedence(const void *one, const void *other)
{
    const Incident *a = one, *b = other;
    int leaving = (b->turn.deed == DEED_LEAVING) - (a->turn.deed == DEED_LEAVING);
    return leaving != 0                     ? leaving
           : a->interest != b->interest     ? b->interest - a->interest
           : a->turn.begin != b->turn.begin ? a->turn.begin - b->turn.begin
                                            : a->turn.suspect - b->turn.suspect;
}

void judge_turns(Study *study, Effort budget)
{
    enum { MOST_ARE_DISMISSED_EARLY = 8 };
    Playouts *playouts = &study->playouts;
    int count;
    Effort interest_left = 0;
    Turn *turns = turns_cut(playouts, study->before, study->review->length, &count);
    Incident *cases = memory_alloc((size_t)count + 1, sizeof *cases);
    for (int i = 0; i < count; i++) {
        cases[i] = (Incident){turns[i], interest_of(study, &turns[i])};
        interest_left += cases[i].interest;
    }
    qsort(cases, (size_t)count, sizeof *cases, by_precedence);

    for (int i = 0; i < count && playouts->spent < budget && !playouts->stopping; i++) {
        if (cases[i].interest == 0)
            continue;
        Effort left = budget - playouts->spent;
        Effort share = left * MOST_ARE_DISMISSED_EARLY * cases[i].interest / (interest_left + 1);
        inquire_into(study, &cases[i].turn, share < left ? share : left);
        interest_left -= cases[i].interest;
        study->review->percent_done =
            max_int(100 * (i + 1) / count, (int)(100 * playouts->spent / budget));
    }
    free(cases);
    free(turns);
}
