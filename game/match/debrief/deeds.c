#include "game/match/debrief/deeds.h"

static const Field DEEDS_FIELDS[] = {
    AMOUNT_FIELD(Deeds, arrests),      AMOUNT_FIELD(Deeds, shots),     AMOUNT_FIELD(Deeds, hits),
    AMOUNT_FIELD(Deeds, rolls_caused), AMOUNT_FIELD(Deeds, penalties),
};
const Shape DEEDS_SHAPE = SHAPE(Deeds, DEEDS_FIELDS);
