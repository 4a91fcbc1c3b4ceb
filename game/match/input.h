/* What reaches a match from outside, as a value that can be recorded and given again. */
#pragma once

#include "game/match/match.h"

typedef enum {
    FROM_COMMAND,
    FROM_JOINING,
    FROM_LEAVING,
    FROM_CONTROL,
    FROM_RESEEDING,
    FROM_ABANDONING,
    FROM_HANDING_TO_BOTS,
    FROM_DIRECTING,
    FROM_COUNT
} InputKind;

/* It comes between two ticks. */
typedef struct {
    InputKind kind;
    PersonId who;
    Command command;
    int sequence;
    PersonSetup person;
    uint64_t seed;
    Tactic tactic;
    DoorMove move;
    Director director;
    Direction direction;
} MatchInput;

extern const Shape MATCH_INPUT_SHAPE;

/* Returns whom it added, if anyone. */
PersonId match_take_input(Match *match, Workspace *work, const MatchInput *input);
