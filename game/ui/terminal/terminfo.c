#include "game/ui/terminal/terminfo.h"

#include <curses.h>
#include <term.h>

bool terminfo_has(const char *kind, int descriptor)
{
    int unused;
    if (!kind || !kind[0] || setupterm(kind, descriptor, &unused) == ERR)
        return false;
    del_curterm(cur_term);
    return true;
}
