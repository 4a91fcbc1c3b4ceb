#include "game/match/daily/day.h"

#include <string.h>
#include <time.h>

enum { SECONDS_A_DAY = 24 * 60 * 60 };

Day day_today(void)
{
    time_t now = time(NULL);
    return now < 0 ? 0 : (Day)(now / SECONDS_A_DAY);
}

static const char DATE_FORMAT[] = "%Y-%m-%d";

void day_format(Day day, char out[DATE_SIZE])
{
    time_t midnight = (time_t)day * SECONDS_A_DAY;
    struct tm date;
    if (!gmtime_r(&midnight, &date) || strftime(out, DATE_SIZE, DATE_FORMAT, &date) == 0)
        out[0] = '\0';
}

bool day_parse(const char *text, Day *day)
{
    struct tm date = {0};
    if (!strptime(text, DATE_FORMAT, &date))
        return false;
    *day = (Day)(timegm(&date) / SECONDS_A_DAY);
    /* A 30th of February comes back as a day in March. */
    char again[DATE_SIZE];
    day_format(*day, again);
    return *day >= 0 && strcmp(again, text) == 0;
}
