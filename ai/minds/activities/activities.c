#include "ai/minds/activities/activities.h"

#include "ai/minds/ground.h"
#include "ai/minds/spots.h"

#define ACTIVITY(id, name, help) extern const Activity id##_ACTIVITY;
#include "game/content/list_activities.h"
#undef ACTIVITY

const Activity *const ACTIVITIES[ACTIVITY_COUNT] = {
#define ACTIVITY(id, name, help) [ACTIVITY_##id] = &id##_ACTIVITY,
#include "game/content/list_activities.h"
#undef ACTIVITY
};

int candidates_if(bool possible, Point at, Target *out)
{
    out[0] = (Target){.at = at};
    return possible;
}

int candidates_place(Point at, Target *out)
{
    return candidates_if(point_is_somewhere(at), at, out);
}

int candidates_recalled(const Recollection *memory, Target *out)
{
    for (int i = 0; i < memory->count; i++)
        out[i] = memory->entries[i];
    return memory->count;
}

int candidates_in_bounds(const Agent *agent, Target *out, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (ground_allows(agent, out[i].at))
            out[kept++] = out[i];
    return kept;
}

int candidates_officers(Agent *agent, Target out[MAX_CANDIDATES])
{
    int count = 0;
    FOR_EACH_IN_SET (id, &agent->known->officers_seen)
        out[count++] = (Target){.person = id};
    return count;
}

int candidates_threat(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_place(agent->known->threat.at, out);
}

int candidates_hostages(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_in_bounds(agent, out, candidates_recalled(&agent->known->hostages, out));
}

int candidates_spots(Agent *agent, SpotKind kind, Point threat, Target *out)
{
    if (!point_is_somewhere(threat))
        return 0;
    const Spots *spots = spots_find(agent, kind, threat);
    int count = 0;
    if (spots->count > 0)
        agent->inputs_hold_until = agent->now + 1; /* anyone may step onto one */
    for (int i = 0; i < spots->count; i++)
        if (!senses_tile_is_taken(agent, spots->tiles[i]))
            out[count++] = (Target){.at = spots->tiles[i]};
    return count;
}
