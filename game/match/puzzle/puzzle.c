#include "game/match/puzzle/puzzle.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/match/coach/example.h"
#include "game/match/coach/playouts.h"
#include "game/match/coach/rooms.h"
#include "game/match/puzzle/room.h"

/* In points of score, as a share; and in standard errors. */
static const double CLEAR_LEAD = 0.15, SURE = 2.5, LEAST_WIN = 0.7;

enum { MOST_ROOMS = 200, ROOMS_FOR_ONE_ANSWER = 4, MOST_ANSWERS = 4 };

/* What each kind of room is built around. If one will not come, the next is tried.
 */
static const MoveKind ANSWERS[ROOM_KIND_COUNT][MOST_ANSWERS] = {
    [ROOM_GUARD_NEAR] = {MOVE_BANG, MOVE_BANG, MOVE_OPEN, MOVE_BANG},
    [ROOM_GUARD_FAR] = {MOVE_WINDOW, MOVE_MARKSMAN, MOVE_WALL, MOVE_CALL_OUT},
    [ROOM_GUARD_HIDDEN] = {MOVE_OPEN, MOVE_WINDOW, MOVE_MARKSMAN, MOVE_WINDOW},
    [ROOM_GUNMEN] = {MOVE_CALL_OUT, MOVE_GAS, MOVE_WINDOW, MOVE_GAS},
    [ROOM_RUNNER] = {MOVE_WINDOW, MOVE_BANG, MOVE_WALL, MOVE_BANG},
};

typedef struct {
    Puzzle *puzzle;
    Playouts playouts;
    Position position;
    Continuation lines[MAX_DOOR_MOVES]; /* the one that it was built for comes first */
    int count;
} Setter;

RoomKind puzzle_kind(uint64_t seed)
{
    Rng dice = rng_stream(seed, 0, 0);
    return (RoomKind)rng_between(&dice, ROOM_KIND_NONE + 1, ROOM_KIND_COUNT - 1);
}

uint64_t puzzle_choose_seed(uint64_t from, const int weights[ROOM_KIND_COUNT])
{
    Rng dice = rng_stream(from, 0, 1);
    RoomKind kind = ROOM_KIND_NONE + 1;
    for (int other = ROOM_KIND_NONE + 1, total = 0; other < ROOM_KIND_COUNT; other++) {
        total += weights[other];
        kind = rng_below(&dice, total) < weights[other] ? (RoomKind)other : kind;
    }
    while (puzzle_kind(from) != kind)
        from++;
    return from;
}

static Point only_door(const MapDef *map)
{
    for (int i = 0; i < map->space_count; i++)
        if (map->spaces[i].way_count > 0)
            return map->spaces[i].ways[0].at;
    return NOWHERE;
}

/* False unless the move that it was built for is among them. */
static bool list_lines(Setter *setter, MoveKind meant)
{
    Sandbox *sandbox = setter->playouts.sandboxes;
    Match *match = &sandbox->match;
    DoorMove moves[MAX_DOOR_MOVES];
    *match = setter->position.match;
    match_hand_to_bots(match, PUZZLE_TACTIC, (DoorMove){0});
    int count =
        squad_list_moves(&match->squad, &match->world, &sandbox->work.nav, &sandbox->work.flood,
                         only_door(&match->world.content->map), moves);
    setter->count = 1;
    setter->lines[0].from = NULL;
    for (int i = 0; i < count; i++)
        if (moves[i].kind != MOVE_PASS_BY)
            setter->lines[moves[i].kind == meant ? 0 : setter->count++] =
                (Continuation){&setter->position, .tactic = PUZZLE_TACTIC, .move = moves[i]};
    return setter->lines[0].from != NULL;
}

static int by_points(const void *one, const void *other)
{
    const Continuation *a = one, *b = other;
    return a->score_sum != b->score_sum ? b->score_sum - a->score_sum
                                        : (int)a->move.kind - (int)b->move.kind;
}

/* Each rival in turn, the closest so far first, so that a room with no clear answer is given up
 * after few runs. */
static bool leads(Setter *setter, int runs, double errors)
{
    Continuation *best = setter->lines;
    qsort(best + 1, (size_t)setter->count - 1, sizeof *best, by_points);
    playouts_run(&setter->playouts, best, runs);
    bool ahead = continuation_win(best) >= LEAST_WIN;
    for (Continuation *rival = best + 1; ahead && rival < best + setter->count; rival++) {
        playouts_run(&setter->playouts, rival, runs);
        Gap lead = shift_between(rival, best).score;
        ahead = rival->wins <= best->wins && lead.by >= fmax(CLEAR_LEAD, errors * lead.error);
    }
    return ahead;
}

static bool has_clear_answer(Setter *setter, MoveKind meant)
{
    const World *world = &setter->position.match.world;
    position_start(&setter->position, &setter->puzzle->script, &setter->playouts.sandboxes->work);
    position_seek(&setter->position, 1, &setter->playouts.sandboxes->work);
    return room_kind_of(world, set_next(&world->members[SIDE_SUSPECTS], NOBODY)) ==
               setter->puzzle->kind &&
           !match_is_over(&setter->position.match) && list_lines(setter, meant) &&
           leads(setter, 4, 0) && leads(setter, 12, 1) && leads(setter, 32, SURE);
}

static bool try_room(Setter *setter, const Paths *paths, Rng *dice, MoveKind meant, Failure *why)
{
    Puzzle *puzzle = setter->puzzle;
    Script *script = &puzzle->script;
    Diagnostics problems = {0};
    char name[48];
    text_format(name, sizeof name, "Puzzle %" PRIu64, puzzle->seed);
    script_free(script);
    puzzle->map.length = 0;
    puzzle_room_write(&puzzle->map, dice, puzzle->kind, meant, name);
    script->content = content_load(&(ContentRequest){.paths = paths,
                                                     .map = PUZZLE_MAP_ID ".ini",
                                                     .map_text = (const char *)puzzle->map.data},
                                   &problems);
    const Problem *error = diagnostics_first_error(&problems);
    if (error)
        fail_with(why, "no puzzle can be set with this config: %s", error->message);
    diagnostics_free(&problems);
    if (!script->content)
        return false;
    script->setup = match_setup(script->content, puzzle->seed);
    match_setup_add_player(&script->setup, "Bot", TEAM_RED, NULL);
    return has_clear_answer(setter, meant);
}

/* It is harder the more there is to choose from, the closer the second best comes, and when the
 * drill that everyone knows is not the answer. */
static int rate(const Puzzle *puzzle)
{
    const PuzzleOption *best = puzzle->options;
    int closeness = (int)lround(100 - (best->score - best[1].score));
    return 400 + 50 * puzzle->option_count + 5 * closeness +
           (best->move.kind == MOVE_BANG ? 0 : 150);
}

static void take_options(Puzzle *puzzle, Setter *setter)
{
    qsort(setter->lines, (size_t)setter->count, sizeof(Continuation), by_points);
    for (const Continuation *it = setter->lines; it < setter->lines + setter->count; it++)
        puzzle->options[puzzle->option_count++] =
            (PuzzleOption){it->move, it->runs, continuation_win(it), continuation_score(it)};
    puzzle->rating = rate(puzzle);
}

bool puzzle_set(Puzzle *puzzle, const Paths *paths, uint64_t seed, int jobs, Failure *why)
{
    Setter *setter = memory_alloc(1, sizeof *setter);
    Rng dice = rng_stream(seed, 0, 2);
    puzzle->seed = seed;
    puzzle->kind = puzzle_kind(seed);
    setter->puzzle = puzzle;
    playouts_init(&setter->playouts, jobs, seed);
    fail_with(why, "no puzzle with one clear answer can be set with this config");

    int first = rng_below(&dice, MOST_ANSWERS);
    bool set = false;
    for (int i = 0; i < MOST_ROOMS && !set && (i == 0 || puzzle->script.content); i++)
        set =
            try_room(setter, paths, &dice,
                     ANSWERS[puzzle->kind][(first + i / ROOMS_FOR_ONE_ANSWER) % MOST_ANSWERS], why);
    if (set)
        take_options(puzzle, setter);
    playouts_free(&setter->playouts);
    free(setter);
    return set;
}

void puzzle_free(Puzzle *puzzle)
{
    script_free(&puzzle->script);
    writer_free(&puzzle->map);
    *puzzle = (Puzzle){0};
}

const PuzzleOption *puzzle_option_named(const Puzzle *puzzle, const char *method)
{
    for (const PuzzleOption *it = puzzle->options; it < puzzle->options + puzzle->option_count;
         it++)
        if (strcmp(MOVE_INFO[it->move.kind].name, method) == 0)
            return it;
    return NULL;
}

void puzzle_record_option(const Puzzle *puzzle, const PuzzleOption *option, Writer *recording)
{
    enum { MOST_TRIES = 8 };
    size_t length = recording->length;
    for (uint64_t dice = 0; dice < MOST_TRIES; dice++) {
        recording->length = length;
        if (example_record(&puzzle->script, 1, PUZZLE_TACTIC, option->move, dice, recording) ==
            (option->win >= 0.5))
            break;
    }
}
