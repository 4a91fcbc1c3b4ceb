#include "game/match/debrief/deeds.h"

#include <string.h>

#include "game/sim/world.h"

static const Field DEEDS_FIELDS[] = {
    AMOUNT_FIELD(Deeds, arrests),      AMOUNT_FIELD(Deeds, shots),     AMOUNT_FIELD(Deeds, hits),
    AMOUNT_FIELD(Deeds, rolls_caused), AMOUNT_FIELD(Deeds, penalties),
};
const Shape DEEDS_SHAPE = SHAPE(Deeds, DEEDS_FIELDS);

PersonId deeds_doer(const World *world, const Event *event)
{
    PersonId doer = event->who;
    for (const EventField *field = EVENT_INFO[event->kind].fields; field->name; field++)
        if (strcmp(field->name, "by") == 0)
            doer = event_number(event, field);
    return world_is_officer(world, doer) ? doer : NOBODY;
}

Deeds deeds_count(const World *world, const Event *events, int count, PersonId officer)
{
    Deeds deeds = {0};
    PersonSet taken = {0}; /* to cuff the fallen, or the same man again, is no arrest */
    if (officer <= NOBODY || officer >= MAX_PERSON_IDS || !world_is_officer(world, officer))
        return deeds;
    for (const Event *event = events; event < events + count; event++) {
        bool his = deeds_doer(world, event) == officer;
        deeds.arrests += his && event->kind == EVENT_CUFFED &&
                         world->people[event->who].role == ROLE_SUSPECT &&
                         !set_has(&taken, event->who);
        deeds.shots += his && event->kind == EVENT_SHOT;
        deeds.hits += his && event->kind == EVENT_SHOT && event->shot.hit;
        deeds.rolls_caused += his && event->kind == EVENT_ROLL;
        deeds.penalties += his && event->kind == EVENT_PENALTY;
        if (event->kind == EVENT_CUFFED || event->kind == EVENT_DOWNED)
            set_put(&taken, event->who, true);
    }
    return deeds;
}

void deeds_add(Deeds *sum, const Deeds *more, int sign)
{
    sum->arrests += sign * more->arrests;
    sum->shots += sign * more->shots;
    sum->hits += sign * more->hits;
    sum->rolls_caused += sign * more->rolls_caused;
    sum->penalties += sign * more->penalties;
}
