#include "game/match/debrief/deeds.h"

#include "game/sim/world.h"

static const Field DEEDS_FIELDS[] = {
    AMOUNT_FIELD(Deeds, arrests),      AMOUNT_FIELD(Deeds, shots),     AMOUNT_FIELD(Deeds, hits),
    AMOUNT_FIELD(Deeds, rolls_caused), AMOUNT_FIELD(Deeds, penalties),
};
const Shape DEEDS_SHAPE = SHAPE(Deeds, DEEDS_FIELDS);

Deeds deeds_count(const World *world, const Event *events, int count, PersonId officer)
{
    Deeds deeds = {0};
    PersonSet taken = {0}; /* to cuff the fallen, or the same man again, is no arrest */
    if (officer <= NOBODY || officer >= MAX_PERSON_IDS || !world_is_officer(world, officer))
        return deeds;
    for (const Event *event = events; event < events + count; event++) {
        bool his = event->who == officer;
        deeds.arrests += event->kind == EVENT_CUFFED && event->cuffed.by == officer &&
                         world->people[event->who].role == ROLE_SUSPECT &&
                         !set_has(&taken, event->who);
        if (event->kind == EVENT_CUFFED || event->kind == EVENT_DOWNED)
            set_put(&taken, event->who, true);
        deeds.shots += event->kind == EVENT_SHOT && his;
        deeds.hits += event->kind == EVENT_SHOT && his && event->shot.hit;
        deeds.rolls_caused += event->kind == EVENT_ROLL && event->roll.cause.by == officer;
        deeds.penalties += event->kind == EVENT_PENALTY && his;
    }
    return deeds;
}
