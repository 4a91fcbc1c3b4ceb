/* The 240 colours that every 256-colour terminal has alike: a cube of 6 x 6 x 6, and 24 greys. */
#pragma once

#include "game/base/colour.h"

/* For a number from 16 to 255. */
Rgb xterm_colour(int number);
int xterm_nearest(Rgb colour);
