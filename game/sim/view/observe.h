/* Makes Views of the world. This is the one place that decides what a client may be told. */
#pragma once

#include "game/sim/view/view.h"
#include "game/sim/world.h"

/* Leaves blank what only minds know: the tells, and who is a bot or awaits a go-code. */
void observe_world(const World *world, ViewScope scope, View *view);
/* Whether a View of that scope shows him as he is now. */
bool observe_sees(const World *world, ViewScope scope, PersonId who);
