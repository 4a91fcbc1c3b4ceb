#include "game/match/recording/upgrade.h"

#include <stdlib.h>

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

/* Format 1 did not say which way a charge blows, nor release 1.0.0 where a bot was stacked, who
 * had a radio or who was ready. */
bool view_is_as_recorded(const View *view, const View *recorded, int format)
{
    View *stored = memory_alloc(1, sizeof *stored);
    fields_copy(&VIEW_SHAPE, stored, view);
    for (int i = 0; format == 1 && i < stored->thing_count; i++)
        stored->things[i].far_side = NOWHERE;
    for (int i = 0; i < min_int(stored->teammate_count, recorded->teammate_count); i++) {
        stored->teammates[i].ready &= recorded->teammates[i].ready;
        if (!point_is_somewhere(recorded->teammates[i].stack_door))
            stored->teammates[i].stack_door = NOWHERE;
    }
    for (int i = 0; i < min_int(stored->person_count, recorded->person_count); i++)
        stored->people[i].radio &= recorded->people[i].radio;
    stored->listening_in &= recorded->listening_in;
    bool same = fields_equal(&VIEW_SHAPE, stored, recorded);
    free(stored);
    return same;
}
