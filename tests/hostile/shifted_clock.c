/* Preloaded, it moves the wall clock of one program and its children, and no other clock. The shift
 * in seconds is the target of the symbolic link $CLOCK_SHIFT, which is read at every call. With
 * $CLOCK_LEAPS set, gettimeofday also leaps an hour at every third call. */
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static struct timespec shifted_now(void)
{
    char shift_s[32] = "";
    const char *link = getenv("CLOCK_SHIFT");
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (link && readlink(link, shift_s, sizeof shift_s - 1) > 0)
        now.tv_sec += strtol(shift_s, NULL, 10);
    return now;
}

/* As struct timeval, whose header declares gettimeofday differently from system to system. */
typedef struct {
    time_t seconds;
    long microseconds;
} TimeOfDay;

int gettimeofday(TimeOfDay *out, void *zone)
{
    static time_t calls;
    (void)zone;
    struct timespec now = shifted_now();
    time_t leapt_s = getenv("CLOCK_LEAPS") ? ++calls / 3 * 3600 : 0;
    *out = (TimeOfDay){now.tv_sec + leapt_s, now.tv_nsec / 1000};
    return 0;
}

time_t time(time_t *timer)
{
    time_t now = shifted_now().tv_sec;
    if (timer)
        *timer = now;
    return now;
}
