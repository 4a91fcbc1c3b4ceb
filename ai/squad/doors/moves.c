#include "ai/squad/doors/moves.h"

#include "ai/squad/doors/methods.h"

/* clang-format off */
const MoveInfo MOVE_INFO[MOVE_KIND_COUNT] = {
    [MOVE_OWN_CHOICE] = {"", ""},
    [MOVE_OPEN]       = {"open", "ease the door open"},
    [MOVE_BANG]       = {"bang", "crack and bang"},
    [MOVE_KICK]       = {"kick", "kick the door in"},
    [MOVE_CHARGE]     = {"charge", "blow the door in"},
    [MOVE_WALL]       = {"wall", "blow in the weak wall"},
    [MOVE_WINDOW]     = {"window", "throw a flashbang through the window"},
    [MOVE_OTHER_DOOR] = {"other_door", "go round and bang the other door"},
    [MOVE_PINCER]     = {"pincer", "bang two ways in at once"},
    [MOVE_CALL_OUT]   = {"call_out", "call them out"},
    [MOVE_LURE]       = {"lure", "knock, and take him as he comes"},
    [MOVE_GAS]        = {"gas", "put gas under the door, and wait"},
    [MOVE_MARKSMAN]   = {"marksman", "go in on the marksman's shot"},
    [MOVE_PASS_BY]    = {"pass_by", "leave that room for later"},
};

#define ACTION(what, ...) {.activity = ACTIVITY_DOOR_##what, .say = NO_INDEX, __VA_ARGS__}

static const ActionDef LOOK = ACTION(MIRROR, .tell = "looking");
static const ActionDef SNIPE = ACTION(SNIPE, .tell = "stacking");
static const ActionDef ACTIONS[MOVE_KIND_COUNT] = {
    [MOVE_OPEN]       = ACTION(OPEN, .tell = "stacking"),
    [MOVE_BANG]       = ACTION(BANG, .tell = "stacking"),
    [MOVE_KICK]       = ACTION(KICK, .tell = "kicking"),
    [MOVE_CHARGE]     = ACTION(CHARGE, .tell = "stacking"),
    [MOVE_WALL]       = ACTION(WALL, .tell = "to wall"),
    [MOVE_WINDOW]     = ACTION(WINDOW, .tell = "to window"),
    [MOVE_OTHER_DOOR] = ACTION(GO_ROUND, .tell = "circling"),
    [MOVE_PINCER]     = ACTION(PINCER, .tell = "pincer"),
    [MOVE_CALL_OUT]   = ACTION(CALL_OUT, .tell = "calling", .commit = SECONDS(8)),
    [MOVE_LURE]       = ACTION(KNOCK, .tell = "knocking", .commit = SECONDS(1)),
    [MOVE_GAS]        = ACTION(GAS, .tell = "gassing", .commit = SECONDS(15)),
    [MOVE_MARKSMAN]   = ACTION(SCOPE, .tell = "waiting"),
    [MOVE_PASS_BY]    = ACTION(PUT_OFF, .tell = NULL),
};
/* clang-format on */

int moves_list(Decision *decision, DoorMove out[MAX_DOOR_MOVES])
{
    enum { MOST_OF_A_KIND = 2 };
    int count = 0;
    for (MoveKind kind = MOVE_OWN_CHOICE + 1; kind < MOVE_KIND_COUNT; kind++) {
        Target ways[MAX_CANDIDATES];
        int found =
            min_int(MOST_OF_A_KIND, door_methods_candidates(decision, &ACTIONS[kind], ways));
        for (int i = 0; i < found && count < MAX_DOOR_MOVES; i++)
            out[count++] = (DoorMove){kind, decision->options[0].way.at, ways[i].at};
    }
    return count;
}

static bool can_be_done(Decision *decision, const ActionDef *action, Point way)
{
    Target ways[MAX_CANDIDATES];
    for (int i = door_methods_candidates(decision, action, ways) - 1; i >= 0; i--)
        if (point_equal(ways[i].at, way))
            return true;
    return false;
}

const ActionDef *moves_next_action(Decision *decision, Point *way)
{
    Squad *squad = decision->bot->squad;
    DoorMove move = squad->move;
    if (move.kind == MOVE_OWN_CHOICE || !point_equal(move.door, decision->options[0].way.at))
        return NULL;
    decision->to_clear = true;
    *way = move.door;
    if (move.kind != MOVE_PASS_BY &&
        !point_is_somewhere(decision->bot->fireteam->approach.mirrored) &&
        can_be_done(decision, &LOOK, move.door))
        return &LOOK;
    bool in_place = move.kind == MOVE_MARKSMAN && point_equal(squad->marksman_window, move.way);
    const ActionDef *action = in_place ? &SNIPE : &ACTIONS[move.kind];
    *way = in_place ? move.door : move.way;
    bool possible = can_be_done(decision, action, *way);
    if (move.kind != MOVE_MARKSMAN || in_place || !possible)
        squad->move.kind = MOVE_OWN_CHOICE;
    return possible ? action : NULL;
}
