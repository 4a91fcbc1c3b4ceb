#include "ai/squad/headway.h"

static int count_gains(const SquadKnowledge *knowledge, const SquadSenses *senses)
{
    const SideKnowledge *known = senses->known;
    int gains = knowledge->most_swept + known->changed.count;
    FOR_EACH_IN_SET (id, &known->known) {
        const Contact *contact = contact_of(senses, id);
        gains += (int)contact->status + contact->freed + FULL_HEALTH - contact->health;
    }
    for (int i = 0; i < senses->content->map.object_count; i++)
        gains += known->objects[i].state != OBJECT_LIVE;
    for (int i = 0; i < senses->objective_count; i++)
        gains += __builtin_popcountll(senses->objectives[i].reached);
    return gains;
}

static void note_headway(Headway *headway, const SquadSenses *senses)
{
    headway->since = senses->now;
    headway->excused = 0;
}

void headway_restart(Headway *headway, const SquadSenses *senses)
{
    tile_set_empty(&headway->trodden, &senses->known->terrain);
    note_headway(headway, senses);
}

static void take_stock(SquadKnowledge *knowledge, const SquadSenses *senses, Headway *headway)
{
    int seen = tile_set_count(&knowledge->swept, &senses->known->terrain);
    knowledge->most_swept = max_int(knowledge->most_swept, seen);
    int gains = count_gains(knowledge, senses);
    if (gains > headway->gains)
        headway->stalls = 0;
    if (gains > headway->gains || seen > headway->seen)
        headway_restart(headway, senses);
    headway->gains = max_int(headway->gains, gains);
    headway->seen = max_int(headway->seen, seen);
}

bool headway_has_stalled(Squad *squad, const SquadSenses *senses, Fireteam *fireteam)
{
    Headway *headway = &fireteam->headway;
    for (int i = 0; i < fireteam->members.count; i++) {
        const Person *member = officer_body(senses, fireteam->members.ids[i]);
        if (!tile_set_has(&headway->trodden, member->at))
            note_headway(headway, senses);
        tile_set_put(&headway->trodden, member->at, true);
        /* The longest piece of work is allowed for, and not all of them, which may be a circle. */
        if (person_is_working(member))
            headway->excused = max_int(headway->excused, member->work.ends - member->work.began);
    }
    headway->excused = max_int(headway->excused, fireteam->task.pause);
    if (senses->now % TICKS_PER_SECOND != 0)
        return false;
    take_stock(&squad->knowledge, senses, headway);
    if (senses->now < headway->since + headway->excused + senses->content->tuning.squad_stall_time)
        return false;
    headway_restart(headway, senses);
    headway->seen = 0;
    headway->stalls++;
    return true;
}
