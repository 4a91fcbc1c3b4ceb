#include "game/ui/idle.h"

#include <limits.h>

#include "game/base/clock.h"
#include "game/base/text.h"

enum { LONGEST_WARNING_MS = 60000, SECOND_MS = 1000 };

IdleLimit idle_limit(int seconds)
{
    return (IdleLimit){.limit_ms = (int64_t)seconds * SECOND_MS, .last_key_ms = clock_now_ms()};
}

static int left_ms(const IdleLimit *idle)
{
    return idle->limit_ms > 0 ? (int)(idle->last_key_ms + idle->limit_ms - clock_now_ms())
                              : INT_MAX;
}

static int warning_ms(const IdleLimit *idle)
{
    return min_int(LONGEST_WARNING_MS, (int)(idle->limit_ms / 2));
}

bool idle_note_key(IdleLimit *idle)
{
    bool warned = left_ms(idle) <= warning_ms(idle);
    idle->last_key_ms = clock_now_ms();
    return warned;
}

bool idle_has_run_out(const IdleLimit *idle)
{
    return left_ms(idle) <= 0;
}

int idle_draw(const IdleLimit *idle, Canvas canvas)
{
    int left = max_int(1, left_ms(idle));
    if (left > warning_ms(idle))
        return left - warning_ms(idle);
    char text[100];
    text_format(text, sizeof text, "Still there? Press any key, or your visit ends in %d s.",
                (left - 1) / SECOND_MS + 1);
    canvas_alarm_row(canvas, canvas.height - 1, text);
    return (left - 1) % SECOND_MS + 1;
}
