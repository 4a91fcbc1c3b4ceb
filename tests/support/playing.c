#include "tests/support/playing.h"

#include "game/base/text.h"

Tty *playing_start(const char *map, int bots)
{
    char count[8];
    text_format(count, sizeof count, "%d", bots);
    Tty *tty =
        TTY_RUN("play", home_file("map.ini", map), "--no-briefing", "--seed", "1", "--bots", count);
    tty_wait_for(tty, "? help");
    return tty;
}

void playing_click_on(Tty *tty, const char *text)
{
    int x, y;
    tty_wait_for(tty, text);
    tty_find(tty, text, &x, &y);
    tty_click(tty, x, y);
}
