/* The participants of a room. */
#pragma once

#include "game/ui/client.h"

/* One row: whether he is ready, his name, a star for the leader, and his team or seat. */
void roster_draw_participant(Canvas row, const Lobby *lobby, const Participant *participant);
