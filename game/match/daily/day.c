#include "game/match/daily/day.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "game/base/text.h"

enum { FIRST_YEAR = 1970, MONTHS = 12, SECONDS_A_DAY = 24 * 60 * 60 };

Day day_today(void)
{
    time_t now = time(NULL);
    return now < 0 ? 0 : (Day)(now / SECONDS_A_DAY);
}

/* `month` counts from January of FIRST_YEAR. */
static int days_in(int month)
{
    static const int DAYS[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int year = FIRST_YEAR + month / MONTHS;
    bool leaps = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS[month % MONTHS] + (leaps && month % MONTHS == 1);
}

void day_format(Day day, char out[DATE_SIZE])
{
    int month = 0;
    while (day >= days_in(month))
        day -= days_in(month++);
    text_format(out, DATE_SIZE, "%04d-%02d-%02d", FIRST_YEAR + month / MONTHS, 1 + month % MONTHS,
                1 + day);
}

bool day_parse(const char *text, Day *day)
{
    static const char FORM[DATE_SIZE] = "0000-00-00";
    for (int i = 0; i < DATE_SIZE; i++)
        if (FORM[i] == '0' ? text[i] < '0' || text[i] > '9' : text[i] != FORM[i])
            return false;
    int months = ((int)strtol(text, NULL, 10) - FIRST_YEAR) * MONTHS +
                 (int)strtol(text + strlen("0000-"), NULL, 10) - 1;
    *day = (int)strtol(text + strlen("0000-00-"), NULL, 10) - 1;
    for (int month = 0; month < months; month++)
        *day += days_in(month);

    /* A 30th of February comes back as a day in March. */
    char again[DATE_SIZE];
    day_format(max_int(*day, 0), again);
    return strcmp(again, text) == 0;
}
