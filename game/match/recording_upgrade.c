#include "game/match/recording_upgrade.h"

/* Format 1 had one number for every kind, in the place that is now the radius. */
void upgrade_notice(Notice *notice, int format)
{
    if (format > 1 || notice->kind == EVENT_BURST)
        return;
    int number = notice->radius_m;
    notice->radius_m = 0;
    if (notice->kind == EVENT_FIXTURE_USED && number < FIXTURE_KIND_COUNT)
        notice->fixture = (FixtureKind)number;
    if (notice->kind == EVENT_HINT && number < EVENT_KIND_COUNT)
        notice->hint_on = (EventKind)number;
}
