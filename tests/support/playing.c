#include "tests/support/playing.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "game/base/clock.h"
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

static bool has_come(Tty *tty, const void *when_ms)
{
    (void)tty;
    return clock_now_ms() >= *(const int64_t *)when_ms;
}

void playing_idle(Tty *tty, int ms)
{
    tty_wait_until(tty, has_come, &(int64_t){clock_now_ms() + ms}, "time to pass");
}

void playing_answer(Tty *tty, const char *threat, const char *keys)
{
    enum { READING_MS = 800 };
    char banner[120];
    text_format(banner, sizeof banner, "PAUSED: %s", threat);
    tty_wait_for(tty, banner);
    playing_idle(tty, READING_MS);
    tty_send(tty, keys);
}

static bool row_has(Tty *tty, const void *title_and_text)
{
    const char *const *texts = title_and_text;
    const char *row = strstr(tty_screen(tty), texts[0]);
    const char *found = row ? strstr(row, texts[1]) : NULL;
    return found && found < strchr(row, '\n');
}

void playing_wait_row(Tty *tty, const char *title, const char *text)
{
    tty_wait_until(tty, row_has, (const char *[]){title, text}, text);
}

void playing_click_on(Tty *tty, const char *text)
{
    int x, y;
    tty_wait_for(tty, text);
    tty_find(tty, text, &x, &y);
    tty_click(tty, x, y);
}
