/* Dates, as the whole world counts them: by UTC. */
#pragma once

#include <stdbool.h>

/* Since 1970-01-01. */
typedef int Day;

enum { DATE_SIZE = sizeof "2027-01-31" };

Day day_today(void);
/* Only as day_format writes it, and only from 1970 on. */
bool day_parse(const char *text, Day *day);
void day_format(Day day, char out[DATE_SIZE]);
