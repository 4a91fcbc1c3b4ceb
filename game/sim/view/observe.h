/* Makes Views of the world. This is the one place that decides what a client may be told. */
#pragma once

#include "game/sim/view/view.h"
#include "game/sim/world.h"

/* Whose eyes a View is through. The side must be the police, or one that has had a player. */
typedef struct {
    const World *world;
    Side side;
    ViewScope scope;
} Observer;

/* Leaves blank what only minds and the match know: the tells, go-codes and commands done. */
void observe_world(const Observer *observer, View *view);
/* Whether its View shows him as he is now. */
bool observe_sees(const Observer *observer, PersonId who);
bool observe_sees_tile(const Observer *observer, Point at);

static inline const SideKnowledge *observer_knowledge(const Observer *observer)
{
    return &observer->world->knowledge[observer->side];
}
