#include "game/match/hints.h"

#include "game/sim/event_pattern.h"

_Static_assert(MAX_HINTS <= 64, "Match.hints_shown has a bit for each hint");

static bool is_due(const Match *match, const HintDef *hint)
{
    const World *world = &match->world;
    if (hint->at.kind != PLACE_NONE) {
        FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE])
            if (world->people[who].status == STATUS_ACTIVE &&
                world->people[who].control != CONTROL_BOT &&
                world_is_at(world, &hint->at, world->people[who].at))
                return true;
        return false;
    }
    for (const Event *event = match->log.events; event < match->log.events + match->log.count;
         event++)
        if (event_matches(world, &hint->on, event))
            return true;
    return false;
}

void hints_give(Match *match)
{
    const MapDef *map = &match->world.content->map;
    for (int i = 0; i < map->hint_count; i++)
        if (!(match->hints_shown >> i & 1) && is_due(match, &map->hints[i])) {
            match->hints_shown |= UINT64_C(1) << i;
            events_add(&match->log,
                       (Event){EVENT_HINT, .hint = {map->hints[i].name, map->hints[i].text,
                                                    map->hints[i].on.kind}});
        }
}
