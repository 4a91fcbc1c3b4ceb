/* Signals, turned into something that poll() can wait for; and a terminal put right when the
 * process crashes. */
#pragma once

#include <stdbool.h>
#include <termios.h>

#include "game/base/bytes.h"

/* Returns a descriptor that is readable while a signal waits, or -1. */
int signals_catch(void);
/* The next that was caught, or 0. */
int signals_next(void);
/* Until signals_release, a crash first writes `ending` to `fd` and gives it those modes. */
void signals_rescue(int fd, const struct termios *modes, const Writer *ending);
/* What Ctrl-Z does when it is not caught. */
void signals_stop_job(void);
void signals_release(void);
