#include "game/match/input.h"

static const Field MOVE_FIELDS[] = {ENUM_FIELD(DoorMove, kind, MOVE_KIND_COUNT),
                                    POINT_FIELD(DoorMove, door), POINT_FIELD(DoorMove, way)};
static const Shape MOVE_SHAPE = SHAPE(DoorMove, MOVE_FIELDS);

static const Field INPUT_FIELDS[] = {
    ENUM_FIELD(MatchInput, who, MAX_PERSON_IDS),
    STRUCT_FIELD(MatchInput, command, COMMAND_SHAPE),
    INT_FIELD(MatchInput, sequence, 0, NEVER),
    ENUM_FIELD(MatchInput, kind, FROM_COUNT),
    STRUCT_FIELD(MatchInput, person, PERSON_SETUP_SHAPE),
    U64_FIELD(MatchInput, seed),
    ENUM_FIELD(MatchInput, tactic, TACTIC_COUNT),
    STRUCT_FIELD(MatchInput, move, MOVE_SHAPE),
    ENUM_FIELD(MatchInput, director, DIRECTOR_COUNT),
    STRUCT_FIELD(MatchInput, direction, DIRECTION_SHAPE),
};
const Shape MATCH_INPUT_SHAPE = SHAPE(MatchInput, INPUT_FIELDS);

PersonId match_take_input(Match *match, Workspace *work, const MatchInput *input)
{
    switch (input->kind) {
    case FROM_COMMAND:
        match_submit(match, input->who, &input->command, input->sequence);
        break;
    case FROM_JOINING:
        return match_add_person(match, &input->person);
    case FROM_LEAVING:
        match_remove_officer(match, input->who);
        break;
    case FROM_CONTROL:
        match_set_control(match, input->who, input->person.control);
        break;
    case FROM_RESEEDING:
        match_reseed(match, input->seed);
        break;
    case FROM_HANDING_TO_BOTS:
        match_hand_to_bots(match, input->tactic, input->move);
        break;
    case FROM_DIRECTING:
        match_direct(match, work, input->director, &input->direction);
        break;
    default:
        match_abandon(match);
        break;
    }
    return NOBODY;
}
