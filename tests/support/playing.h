/* A solo mission in the real client, on a map given as text. */
#pragma once

#include "tests/support/terminal.h"

/* For an `S` in the layout, who keeps the mission from ending and takes no part in it. */
#define DEAF_GUARD "[suspect guard]\nat = S\nfacing = east\nhears = nothing\n"

/* Returns once the map is on the screen. */
Tty *playing_start(const char *map, int bots);
/* Waits for the text, and clicks on its first column. */
void playing_click_on(Tty *tty, const char *text);
