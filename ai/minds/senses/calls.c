#include "ai/minds/senses/calls.h"

#include "game/sim/world.h"

static bool goes_by_radio(CallKind kind)
{
    return kind == CALL_BACKUP || kind == CALL_ALARM;
}

/* He takes in one call in a tick, and the radio comes first. */
static bool can_take_call(Minds *minds, const World *world, PersonId caller, PersonId id)
{
    return id != caller && world->people[id].role == ROLE_SUSPECT &&
           !goes_by_radio(mind_of(minds, id)->call_heard.kind);
}

/* With no group, to everyone. */
static void send_by_radio(Minds *minds, const World *world, EventLog *log, PersonId caller,
                          Call call, int group)
{
    const char *to = group == NO_INDEX ? "everyone" : world->content->map.groups[group];
    events_add(log, (Event){EVENT_BACKUP, .who = caller, .at = world->people[caller].at,
                            .backup.group = to});
    FOR_EACH_IN_SET (id, &world->from_map)
        if (can_take_call(minds, world, caller, id) &&
            (group == NO_INDEX || world_person_def(world, id)->group == group))
            mind_of(minds, id)->call_heard = call;
}

static void send_by_voice(Minds *minds, const World *world, Flood *flood, PersonId caller,
                          Call call)
{
    const Tuning *tuning = &world->content->tuning;
    noise_spread(flood, &world->terrain, noise_loss(tuning), world->people[caller].at,
                 tuning->noise_call);
    FOR_EACH_IN_SET (id, &world->from_map)
        if (can_take_call(minds, world, caller, id) &&
            world_person_def(world, id)->hears != HEARS_NOTHING &&
            noise_reached(flood, world->people[id].at))
            mind_of(minds, id)->call_heard = call;
}

void calls_deliver(Minds *minds, const World *world, Flood *flood, EventLog *log, PersonId caller)
{
    Call *call = &mind_of(minds, caller)->call_made;
    if (goes_by_radio(call->kind))
        send_by_radio(minds, world, log, caller, *call, world_person_def(world, caller)->group);
    else
        send_by_voice(minds, world, flood, caller, *call);
    call->kind = CALL_NONE;
}

void calls_sound_alarms(Minds *minds, const World *world, EventLog *log)
{
    const MapDef *map = &world->content->map;
    for (int i = 0; i < map->object_count; i++) {
        const Object *alarm = &world->objects[i];
        if (map->objects[i].kind != OBJECT_ALARM || alarm->state != OBJECT_USED ||
            (minds->alarms_sounded >> i & 1) || !set_has(&world->from_map, alarm->used_by))
            continue;
        minds->alarms_sounded |= UINT64_C(1) << i;
        int group = map->objects[i].group;
        Call call = {CALL_ALARM, alarm->at, mind_of(minds, alarm->used_by)->known.officer};
        send_by_radio(minds, world, log, alarm->used_by, call,
                      group != NO_INDEX ? group : world_person_def(world, alarm->used_by)->group);
    }
}
