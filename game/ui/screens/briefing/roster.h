/* The participants of a room. */
#pragma once

#include "game/ui/client.h"

/* One row: whether he is ready, his name, a star for the leader, and his team or seat. */
void roster_draw_participant(Canvas row, const Client *client, const Participant *participant);
/* To the next team; in the briefing of versus, the crew comes after the last. */
void roster_change_team(Client *client);
