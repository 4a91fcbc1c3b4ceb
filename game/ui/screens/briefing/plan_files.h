/* The boxes that save the room's Sketch, and that replace it with a saved plan or the map's. */
#pragma once

#include "game/ui/client.h"

void plan_saving_open(Client *client);
void plan_choosing_open(Client *client);
