/* The client's mission screen, as it would stand for the player of a Scene, with no terminal and no
 * link. For tests that hold what it offers and warns of against what the server then does. */
#pragma once

#include "game/ui/mission/play.h"
#include "tests/support/props.h"

/* Valid until the next call. */
Play *play_of(const Scene *scene);
