#include "game/match/direction.h"

static const Field DIRECTION_FIELDS[] = {
    ENUM_FIELD(Direction, kind, DIRECTION_KIND_COUNT),
    ENUM_FIELD(Direction, who, MAX_PERSON_IDS),
    POINT_FIELD(Direction, at),
};
const Shape DIRECTION_SHAPE = SHAPE(Direction, DIRECTION_FIELDS);
