/* Draws one room behind one door, and writes it as an ordinary map. It leaves nothing to chance but
 * the dice, and the team knows where everyone stands. */
#pragma once

#include "ai/squad/door_move.h"
#include "game/base/bytes.h"
#include "game/base/rng.h"
#include "game/content/room_kinds.h"

/* It is built to favour `meant`, among other ways in that look as good. Whether it does, and
 * whether it is of that kind, only playing it can tell. Appends the text and a terminator. */
void puzzle_room_write(Writer *out, Rng *dice, RoomKind kind, MoveKind meant, const char *name);
