/* The screen on which missions are played and watched, and the station walked. */
#pragma once

#include "game/ui/client.h"

void mission_screen_open(Client *client);
/* The keys, and what the map's glyphs mean. */
void help_open(Client *client);
/* Every message so far. */
void log_screen_open(Client *client);
