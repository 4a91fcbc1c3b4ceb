/* A mission that is won by a few steps east, for tests of what surrounds the game. */
#pragma once

#include "tests/support/terminal.h"

static inline const char *dash_map(void)
{
    return home_file("dash.ini", "[map]\nname = The Dash\n[layout]\n"
                                 "########\n"
                                 "#@...E.#\n"
                                 "#@...E.#\n"
                                 "########\n"
                                 "[objective cross]\nkind = reach\ntarget = E\n");
}

/* From the mission's screen to its debrief. */
static inline void dash_win(Tty *tty)
{
    tty_wait_for(tty, "? help");
    tty_do(tty, "D", "try again");
}

static inline void dash_again(Tty *tty)
{
    tty_send(tty, "r");
    tty_wait_gone(tty, "try again");
    dash_win(tty);
}
