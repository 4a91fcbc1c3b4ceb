#include "game/app/sweep.h"

#include <math.h>
#include <string.h>

#include "game/base/text.h"
#include "game/content/ini/values.h"

/* As a map would have it: a time becomes bare seconds, and a chance loses its sign. */
static bool parse_number(const char *text, size_t length, double *out)
{
    char part[64];
    text_copy_bytes(part, sizeof part, text, length - (text[length - 1] == '%'));
    return length < sizeof part && scan_seconds(part, out);
}

bool sweep_parse(const char *text, Sweep *sweep)
{
    double numbers[3];
    const char *rest = text + strcspn(text, "=");
    text_copy_bytes(sweep->key, sizeof sweep->key, text, (size_t)(rest - text));
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        size_t length = *rest ? strcspn(rest + 1, ":") : 0;
        if (length == 0 || !parse_number(rest + 1, length, &numbers[i]))
            return false;
        rest += 1 + length;
    }
    double steps = (numbers[1] - numbers[0]) / numbers[2];
    if (*rest != '\0' || !(steps >= 0 && steps < MOST_SWEEP_VALUES))
        return false;
    sweep->from = numbers[0];
    sweep->step = numbers[2];
    sweep->count = (int)floor(steps + 1e-9) + 1;
    return true;
}
