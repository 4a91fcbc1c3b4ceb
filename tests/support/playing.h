/* A solo mission in the real client, on a map given as text. */
#pragma once

#include "tests/support/terminal.h"

/* For an `S` in the layout, who keeps the mission from ending and takes no part in it. */
#define DEAF_GUARD "[suspect guard]\nat = S\nfacing = east\nhears = nothing\n"

/* Returns once the map is on the screen. */
Tty *playing_start(const char *map, int bots);
/* Waits for the game to pause on that threat, takes a player's time to read it, and sends the keys.
 */
void playing_answer(Tty *tty, const char *threat, const char *keys);
/* Lets that much time go by, reading the screen. */
void playing_idle(Tty *tty, int ms);
/* Waits until the first row that has the title has the text further on. */
void playing_wait_row(Tty *tty, const char *title, const char *text);
/* Waits for the text, and clicks on its first column. */
void playing_click_on(Tty *tty, const char *text);
