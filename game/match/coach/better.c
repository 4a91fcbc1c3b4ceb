/* The better move: what else could have been done at the door, and how to say it. */
#include <stdlib.h>

#include "game/base/text.h"
#include "game/match/coach/study.h"

enum {
    FEWEST_RUNS = 8,
    SOON = SECONDS(15), /* a door that the bots take longer to come to is another matter */
    WORTH_TELLING = SECONDS(90),
    MOST_SHOWINGS = 8,
};

/* The mission as it really stood, in the hands of bots. */
static Match *hand_over(Study *study, DoorMove move, uint64_t dice)
{
    Match *match = &study->playouts.sandboxes->match;
    *match = study->before->match;
    if (dice != 0)
        match_reseed(match, dice);
    match_hand_to_bots(match, TACTIC_ADAPTIVE, move);
    match->setup.give_up_at = match->world.tick + LONGEST_PLAYOUT;
    return match;
}

static void tick(Study *study, Match *match)
{
    match_tick(match, &study->playouts.sandboxes->work);
    study->playouts.spent += playouts_tick_effort(match);
}

/* The turn's own, or else the first at which bots would stop and look. NOWHERE in a fight. */
static Point door_in_question(Study *study, const Turn *turn)
{
    if (point_is_somewhere(turn->door))
        return turn->door;
    Match *match = hand_over(study, (DoorMove){0}, 0);
    while (match->world.tick < turn->begin + SOON && !match_is_over(match)) {
        tick(study, match);
        for (const Event *it = match->log.events; it < match->log.events + match->log.count; it++)
            if (it->kind == EVENT_SHOT || it->kind == EVENT_CUFFED)
                return NOWHERE;
            else if (it->kind == EVENT_PEEKED || it->kind == EVENT_LISTENED)
                return it->at;
    }
    return NOWHERE;
}

bool better_can_pass_by(Study *study, const Turn *turn)
{
    if (!point_is_somewhere(turn->door))
        return false;
    Match *match = hand_over(study, (DoorMove){MOVE_PASS_BY, turn->door, turn->door}, 0);
    const MapDef *map = &match->world.content->map;
    int room = map_space(map, turn->inside);
    while (room != NO_INDEX && match->world.tick < turn->begin + WORTH_TELLING &&
           !match_is_over(match) && !study->playouts.stopping) {
        tick(study, match);
        for (const Event *it = match->log.events; it < match->log.events + match->log.count; it++)
            if (it->kind == EVENT_ENTRY &&
                (it->entry.occupied || it->entry.room == map->spaces[room].name))
                return it->entry.room != map->spaces[room].name;
    }
    return false;
}

static double worth(const Continuation *line)
{
    return 100 * continuation_win(line) + continuation_score(line);
}

static int by_worth(const void *one, const void *other)
{
    const Continuation *a = one, *b = other;
    int order = (worth(a) < worth(b)) - (worth(a) > worth(b));
    return order != 0                     ? order
           : a->move.kind != b->move.kind ? (int)a->move.kind - (int)b->move.kind
                                          : cell_of(a->move.way) - cell_of(b->move.way);
}

void better_find(Study *study, const Turn *turn, const Continuation *own, Effort allowed,
                 Continuation *best)
{
    static const double LEAST_GAIN = 0.03, FAIRLY_SURE = 1.5;
    Playouts *playouts = &study->playouts;
    Workspace *work = &playouts->sandboxes->work;
    Point door = door_in_question(study, turn);
    Match *match = hand_over(study, (DoorMove){0}, 0);
    DoorMove moves[MAX_DOOR_MOVES];
    int count =
        squad_list_moves(&match->squad, &match->world, &work->nav, &work->flood, door, moves);
    *best = *own;
    if (count == 0 || playouts->per_run * count * FEWEST_RUNS > allowed)
        return;

    /* The best third go on after each round, with twice the runs. */
    Continuation *lines = memory_alloc(MAX_DOOR_MOVES, sizeof *lines);
    for (int i = 0; i < count; i++)
        lines[i] = (Continuation){study->before, .tactic = TACTIC_ADAPTIVE, .move = moves[i]};
    for (int runs = max_int(FEWEST_RUNS, own->runs / 8); count > 1;
         runs *= 2, count = (count + 1) / 3) {
        for (int i = 0; i < count; i++)
            playouts_run(playouts, &lines[i], min_int(runs, own->runs));
        qsort(lines, (size_t)count, sizeof *lines, by_worth);
    }
    playouts_run(playouts, lines, own->runs);
    if (shift_sign(shift_between(own, lines), LEAST_GAIN, FAIRLY_SURE) > 0 &&
        lines->wins >= own->wins)
        *best = *lines;
    free(lines);
}

/* The first things that the bots do. */
typedef struct {
    bool looks, picks, fires;
    char deed[120];
} FirstSteps;

static void word_entry(const World *world, const char *how, Point inside, FirstSteps *opening)
{
    char room[TITLE_SIZE + 8];
    word_room(&world->content->map, inside, room, sizeof room);
    text_format(opening->deed, sizeof opening->deed, "%s %s", how, room);
}

static void note(const World *world, const Event *event, FirstSteps *opening)
{
    const Person *officer = &world->people[event->who];
    Point beyond = terrain_has(&world->terrain, event->at, IS_DOOR)
                       ? terrain_far_side(&world->terrain, event->at, officer->at)
                       : NOWHERE;
    char how[TITLE_SIZE + 32];
    opening->looks |= event->kind == EVENT_PEEKED;
    opening->picks |= event->kind == EVENT_PICKED;
    opening->fires = event->kind == EVENT_SHOT;
    if (event->kind == EVENT_THROWN) {
        const ItemDef *item = world_item(world, event->thrown.item);
        text_format(how, sizeof how, "put %s%s into", item->kind == ITEM_GAS ? "" : "a ",
                    item->name);
        word_entry(world,
                   event->thrown.cracked_door && item->kind == ITEM_FLASHBANG ? "crack and bang"
                                                                              : how,
                   event->to, opening);
    } else if (event->kind == EVENT_BREACHED) {
        word_entry(world, "force a way into", beyond, opening);
    } else if (event->kind == EVENT_KNOCKED || event->kind == EVENT_CALLED_OUT) {
        word_entry(world, event->kind == EVENT_KNOCKED ? "knock at" : "call them out of", beyond,
                   opening);
    } else if (event->kind == EVENT_ENTRY && event->entry.occupied) {
        word_entry(world, "go quietly into", beyond, opening);
    } else if (event->kind == EVENT_SHOT) {
        text_format(opening->deed, sizeof opening->deed, "fire on %s",
                    world->people[event->shot.target].title);
    } else if (event->kind == EVENT_SHOUT) {
        text_copy(opening->deed, sizeof opening->deed, "close in and shout");
    }
}

static void watch(const Match *match, FirstSteps *opening)
{
    const World *world = &match->world;
    for (const Event *it = match->log.events;
         it < match->log.events + match->log.count && !opening->deed[0]; it++)
        if (it->kind == EVENT_CUFFED)
            text_format(opening->deed, sizeof opening->deed, "cuff %s",
                        world->people[it->who].title);
        else if (world_is_officer(world, it->who))
            note(world, it, opening);
}

static bool show(Study *study, DoorMove move, uint64_t dice, FirstSteps *opening)
{
    Match *match = hand_over(study, move, dice);
    *opening = (FirstSteps){.looks = false};
    while (!match_is_over(match) && !study->playouts.stopping) {
        tick(study, match);
        if (match->world.tick < position_tick(study->before) + WORTH_TELLING)
            watch(match, opening);
    }
    return match->world.result == RESULT_WIN;
}

/* NULL where the bots' first steps say it all. */
static const char *what_to_do_instead(const Turn *turn, Habit habit, const FirstSteps *opening)
{
    if (habit == HABIT_SLOW_ENTRY)
        return "go in on the burst";
    if (opening->fires)
        return NULL;
    if (habit == HABIT_LOUD_DOORS && opening->picks)
        return "pick the lock";
    bool on_foot = turn->deed == DEED_WALKING || turn->deed == DEED_RUNNING;
    return habit == HABIT_LOUD_STEPS || (habit == HABIT_ALARMING_A_RUNNER && on_foot) ? "sneak"
           : turn->deed == DEED_SHOUTING || habit == HABIT_SHOUTING                   ? "keep quiet"
           : turn->deed == DEED_FIRING  ? "hold your fire"
           : turn->deed == DEED_WAITING ? "move at once"
                                        : NULL;
}

BetterMove better_describe(Study *study, const Turn *turn, const Continuation *best,
                           const Finding *mistake)
{
    Habit habit = mistake->habit;
    BetterMove better = {best->move, continuation_win(best), .score = continuation_score(best)};
    FirstSteps opening;
    while (!show(study, better.move, better.dice, &opening) && better.dice < MOST_SHOWINGS)
        better.dice++;

    char steps[160] = "";
    const char *instead = what_to_do_instead(turn, habit, &opening);
    if (better.move.kind == MOVE_PASS_BY && opening.deed[0])
        instead = MOVE_INFO[MOVE_PASS_BY].words;
    else if (better.move.kind != MOVE_OWN_CHOICE)
        text_copy(opening.deed, sizeof opening.deed, MOVE_INFO[better.move.kind].words);
    if (!point_equal(better.move.way, better.move.door) && better.move.kind != MOVE_MARKSMAN) {
        text_append(opening.deed, sizeof opening.deed, " to the ");
        text_append(opening.deed, sizeof opening.deed,
                    DIR_NAMES[dir_toward(better.move.door, better.move.way)]);
    }
    if (turn->deed == DEED_LEAVING)
        text_format(opening.deed, sizeof opening.deed, "cuff %s",
                    study->history.world->people[turn->suspect].title);
    if (instead)
        text_append_item(steps, sizeof steps, instead);
    if (opening.looks && better.move.kind != MOVE_PASS_BY && turn->deed != DEED_LEAVING)
        text_append_item(steps, sizeof steps, "mirror the door");
    char figure[32];
    if (finding_is_of_score(mistake))
        text_format(figure, sizeof figure, "%.0f points", better.score);
    else
        text_format(figure, sizeof figure, "%.0f%%", 100 * better.win);
    text_format(better.text, sizeof better.text, "%s%s%s%s: %s.", steps,
                !steps[0]                          ? ""
                : better.move.kind == MOVE_PASS_BY ? ", and first "
                                                   : ", then ",
                opening.deed[0] ? opening.deed : "go on with care",
                habit == HABIT_MISSED_THROW                       ? ", aiming at the man himself"
                : steps[0] || better.move.kind != MOVE_OWN_CHOICE ? ""
                : turn->deed == DEED_ENTERING                     ? " instead"
                                                                  : " first",
                figure);
    text_capitalise(better.text);
    return better;
}
