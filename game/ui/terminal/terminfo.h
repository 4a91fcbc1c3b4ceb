/* What needs <term.h>, whose macros take hundreds of plain words from any file that includes it. */
#pragma once

#include <stdbool.h>

/* Whether ncurses knows that kind of terminal, which may be NULL. newterm would tell too, but it
 * leaks when it fails. */
bool terminfo_has(const char *kind, int descriptor);
