#include "ai/minds/senses/calls.h"

#include "ai/minds/crew.h"
#include "game/sim/world.h"

enum { TIME_TO_ANSWER = SECONDS(2) };

/* He takes in one call in a tick, and a call to arms comes first. */
static void hand_to(Minds *minds, PersonId listener, Call call)
{
    Call *heard = &mind_of(minds, listener)->call_heard;
    if (heard->kind != CALL_BACKUP && heard->kind != CALL_ALARM)
        *heard = call;
}

static bool is_deaf(const World *world, PersonId who)
{
    return world_person_def(world, who)->hears == HEARS_NOTHING;
}

static bool is_on_the_air(const World *world, PersonId who)
{
    const Person *person = &world->people[who];
    return person->radio && person->status == STATUS_ACTIVE && !world_is_stunned(world, who);
}

/* His own, or that of a friend beside him. */
static bool hears_radio_of(const World *world, PersonId who, PersonId caller)
{
    const Person *person = &world->people[who];
    if (!world_same_crew(world, who, caller))
        return false;
    FOR_EACH_IN_SET (other, &world->lines[who])
        if (world->people[other].radio && world_same_crew(world, other, caller) &&
            within_m(world->people[other].at, person->at, world->content->tuning.noise_talk))
            return true;
    return person->radio;
}

static void log_backup(const World *world, EventLog *log, PersonId caller, int group)
{
    const char *to = group == NO_INDEX ? "everyone" : world->content->map.groups[group];
    events_add(log, (Event){EVENT_BACKUP, .who = caller, .at = world->people[caller].at,
                            .backup.group = to});
}

static bool is_free_to_go(const World *world, PersonId who)
{
    const PersonDef *def = world_person_def(world, who);
    return def->may_leave && !def->guards && world->people[who].status == STATUS_ACTIVE &&
           !person_is_disguised(&world->people[who]);
}

/* NOBODY when none of them is. */
static PersonId nearest_free_to_go(const World *world, const PersonSet *among, Point to)
{
    PersonId nearest = NOBODY;
    FOR_EACH_IN_SET (who, among)
        if (is_free_to_go(world, who) &&
            (nearest == NOBODY || distance_squared(world->people[who].at, to) <
                                      distance_squared(world->people[nearest].at, to)))
            nearest = who;
    return nearest;
}

void calls_deliver(Minds *minds, const World *world, Flood *flood, EventLog *log, PersonId caller)
{
    const Tuning *tuning = &world->content->tuning;
    Mind *mind = mind_of(minds, caller);
    Call call = mind->call_made;
    mind->call_made.kind = CALL_NONE;
    bool backup = call.kind == CALL_BACKUP, tells_all = backup || call.kind == CALL_WORD;
    if (tells_all)
        call.level = mind->known.crew.passed_on = mind->known.crew.level;
    if (backup)
        log_backup(world, log, caller, world_person_def(world, caller)->group);

    bool on_air = tells_all && world->people[caller].radio;
    PersonSet listeners = {0};
    noise_spread(flood, &world->terrain, noise_loss(tuning), world->people[caller].at,
                 tuning->noise_call);
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS]) {
        call.by_radio = on_air && hears_radio_of(world, who, caller);
        bool by_voice = noise_reached(flood, world->people[who].at) &&
                        (!backup || world_same_crew(world, who, caller));
        bool hears = is_deaf(world, who) ? backup && call.by_radio : call.by_radio || by_voice;
        set_put(&listeners, who, hears && who != caller);
        if (set_has(&listeners, who) && call.kind != CALL_PARTNER)
            hand_to(minds, who, call);
    }
    PersonId partner = call.kind == CALL_PARTNER
                           ? nearest_free_to_go(world, &listeners, world->people[caller].at)
                           : NOBODY;
    call.level = mind->known.crew.level;
    if (partner != NOBODY)
        hand_to(minds, partner, call);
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
        int group = map->objects[i].group != NO_INDEX
                        ? map->objects[i].group
                        : world_person_def(world, alarm->used_by)->group;
        Call call = {CALL_ALARM, alarm->at,
                     .officer = mind_of(minds, alarm->used_by)->known.officer};
        log_backup(world, log, alarm->used_by, group);
        FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS])
            if (who != alarm->used_by &&
                (group == NO_INDEX || world_person_def(world, who)->group == group))
                hand_to(minds, who, call);
    }
}

/* The others of his crew who should answer him. Those whom he knows to be lost, or to have left,
 * are not asked. */
static PersonSet roll_of(Minds *minds, const World *world, PersonId caller)
{
    PersonSet roll = {0};
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS])
        set_put(&roll, who,
                who != caller && mind_of(minds, who)->issued_radio && !is_deaf(world, who) &&
                    world_same_crew(world, who, caller) && person_on_map(&world->people[who]) &&
                    !set_has(&mind_of(minds, caller)->known.losses, who));
    return roll;
}

static void tell_of_silence(Minds *minds, const World *world, PersonId caller, Point post)
{
    PersonSet listeners = {0};
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS])
        set_put(&listeners, who, hears_radio_of(world, who, caller) && !is_deaf(world, who));
    PersonId sent = nearest_free_to_go(world, &listeners, post);
    FOR_EACH_IN_SET (who, &listeners)
        hand_to(minds, who,
                (Call){who == sent ? CALL_CHECK_ON : CALL_NO_ANSWER, post, .by_radio = true});
}

static void speak_as(Minds *minds, Agent *agent, const World *world, PersonId who, Saying saying)
{
    agent_become(agent, world, who, mind_of(minds, who));
    agent_transmit(agent, saying);
}

static void take_answers(Minds *minds, const World *world, Agent *agent, PersonId caller,
                         const PersonSet *roll)
{
    PersonId silent = NOBODY;
    FOR_EACH_IN_SET (who, roll) {
        bool answered = is_on_the_air(world, who);
        events_add(agent->log, (Event){EVENT_RADIO_CHECK, .who = who, .at = world->people[who].at,
                                       .radio_check.answered = answered});
        /* A man in disguise only keys his radio. */
        if (!answered)
            silent = who;
        else if (!person_is_disguised(&world->people[who]))
            speak_as(minds, agent, world, who, SAYING_RADIO_ANSWER);
    }
    if (silent == NOBODY)
        return;
    agent_become(agent, world, caller, mind_of(minds, caller));
    crew_note(agent, SIGN_NO_ANSWER, world->people[silent].post);
    agent_transmit(agent, SAYING_NO_ANSWER);
    tell_of_silence(minds, world, caller, world->people[silent].post);
}

/* The first of each crew who is able to calls the roll, unless he is past wondering. */
void calls_check_radios(Minds *minds, const World *world, Agent *agent)
{
    Ticks every = world->content->map.radio_check;
    bool asking = every > 0 && (world->tick + TIME_TO_ANSWER) % every == 0;
    if (!asking && (every == 0 || world->tick % every != 0))
        return;
    bool checked[MAX_MAP_PEOPLE + 1] = {0}; /* by group + 1 */
    FOR_EACH_IN_SET (caller, &world->members[SIDE_SUSPECTS]) {
        int group = world_person_def(world, caller)->group;
        if (checked[group + 1] || !is_on_the_air(world, caller) || is_deaf(world, caller) ||
            person_is_disguised(&world->people[caller]))
            continue;
        checked[group + 1] = true;
        if (mind_of(minds, caller)->known.crew.level >= CREW_ALARMED)
            continue;
        PersonSet roll = roll_of(minds, world, caller);
        if (!asking)
            take_answers(minds, world, agent, caller, &roll);
        else if (!set_is_empty(&roll))
            speak_as(minds, agent, world, caller, SAYING_RADIO_CHECK);
    }
}

static bool would_see_to_lights(Minds *minds, const World *world, Agent *agent, PersonId who)
{
    agent_become(agent, world, who, mind_of(minds, who));
    if (agent->self->control == CONTROL_PLAYER || agent->self->holding != NOBODY)
        return false;
    for (int slot = 0; slot < agent->archetype->action_count; slot++)
        if (agent_action(agent, slot)->activity == ACTIVITY_RESTORE_LIGHT)
            return true;
    return false;
}

/* Those who miss the light that it gives, and those whom they tell by radio. Nobody, while someone
 * is still on his way there. */
static PersonSet who_wants_switch(Minds *minds, const World *world, Point at)
{
    enum { TIME_TO_AGREE = SECONDS(1) };
    PersonSet wanting = {0};
    bool agreed = false;
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS]) {
        const LightBeliefs *light = &mind_of(minds, who)->known.light;
        if (world->people[who].status != STATUS_ACTIVE)
            continue;
        if (point_equal(light->errand.at, at))
            return (PersonSet){0};
        if (!point_equal(light->wanted.at, at) || world_is_stunned(world, who))
            continue;
        agreed |= world->tick >= light->wanted.since + TIME_TO_AGREE;
        set_put(&wanting, who, true);
        FOR_EACH_IN_SET (other, &world->members[SIDE_SUSPECTS])
            if (world->people[who].radio && !is_deaf(world, other) &&
                hears_radio_of(world, other, who))
                set_put(&wanting, other, true);
    }
    return agreed ? wanting : (PersonSet){0};
}

void calls_send_to_switches(Minds *minds, const World *world, Agent *agent)
{
    const MapDef *map = &world->content->map;
    if (world->tick % TICKS_PER_SECOND != 0)
        return;
    for (const SwitchDef *def = map->switches; def < map->switches + map->switch_count; def++) {
        Ticks *waits_until = &minds->shared.switch_waits_until[def->object];
        if (switch_is_on(&map->lights, &world->lights, &def->wiring))
            *waits_until = 0;
        else if (world->tick >= *waits_until) {
            PersonSet wanting = who_wants_switch(minds, world, def->wiring.at), willing = {0};
            FOR_EACH_IN_SET (who, &wanting)
                set_put(&willing, who, would_see_to_lights(minds, world, agent, who));
            PersonId sent = nearest_free_to_go(world, &willing, def->wiring.at);
            if (sent == NOBODY)
                continue;
            agent_become(agent, world, sent, mind_of(minds, sent));
            agent->known->light.errand = (Belief){def->wiring.at, world->tick};
            agent_reconsider(agent);
            *waits_until = world->tick + world->content->tuning.crew_dark_patience;
        }
    }
}
