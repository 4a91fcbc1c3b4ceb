/* Beside the map: the team and its orders, your kit, what is known of the crew, who else is in
 * sight and whether force is lawful, and the objectives. A click on someone comes as PRESS_ITEM +
 * his id. */
#pragma once

#include "game/ui/scene.h"

/* Of a body that it shares with that map, to which it gives way. */
int sidebar_width(Canvas body, const Blueprint *blueprint);
/* The scene must have its `terrain`. Returns the rows that it leaves blank. */
Canvas sidebar_draw(Canvas canvas, const MapScene *scene);
/* What the law allows against him, as a few words: "no threat: hold fire". */
const char *force_verdict(const ViewPerson *person, Ink *ink);
