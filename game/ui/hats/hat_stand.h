/* How the player comes by hats, and the screen on which he chooses one. */
#pragma once

#include "game/ui/client.h"

/* One that is new to him he puts on at once. */
void hat_find(Client *client, Hat hat);
void hat_stand_open(Client *client);
