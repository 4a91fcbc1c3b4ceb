/* Bombs, evidence and alarms: a suspect sets them off, and an officer makes them safe. Anyone
 * can work a switch, as often as he likes. */
#include "game/sim/rules.h"

/* A switch is always there, so it comes after whatever else has been put on its tile. */
static int live_object_at(const World *world, PersonId who, Point at)
{
    for (int i = 0; i < world->content->map.object_count; i++) {
        const Object *object = &world->objects[i];
        bool is_switch = world->content->map.objects[i].kind == OBJECT_SWITCH;
        if (!is_switch && object->state == OBJECT_LIVE &&
            (point_equal(object->at, at) ||
             (!world_is_officer(world, who) && point_equal(object->anchor, at))))
            return i;
    }
    const SwitchDef *def = map_switch(&world->content->map, at);
    return def ? def->object : NO_INDEX;
}

static void settle(World *world, int index, ObjectState state, PersonId by)
{
    Object *object = &world->objects[index];
    object->state = state;
    object->used_by = by;
    world->objectives_stale = true;
    side_knowledge_outdate(world);
}

static void explode(World *world, EventLog *log, Point at, PersonId by)
{
    const Tuning *tuning = &world->content->tuning;
    make_noise(world, (Noise){NOISE_BLAST, by, at, tuning->noise_bomb, .cause = "setting it off"});
    events_add(log, (Event){EVENT_BURST, .at = at,
                            .burst = {BURST_OF_BOMB, NO_ITEM, OBJECT_KIND_NAMES[OBJECT_BOMB],
                                      tuning->harm_bomb_radius}});
    Harm blast = {.cause = "bomb", .damage = tuning->harm_bomb_damage, .lethal = true};
    harm_around(world, log, at, tuning->harm_bomb_radius, blast, NULL);
}

static void set_off(World *world, EventLog *log, int index, PersonId by)
{
    static const char *const OUTCOMES[OBJECT_KIND_COUNT] = {
        "The bomb goes off.", "The evidence is destroyed.", "An alarm sounds."};
    const ObjectDef *def = &world->content->map.objects[index];
    Point at = world->objects[index].at;
    settle(world, index, OBJECT_USED, by);
    events_add(log, (Event){EVENT_OBJECT_USED, .who = by, .at = at,
                            .object = {def->name, OUTCOMES[def->kind]}});
    if (def->kind == OBJECT_ALARM)
        make_noise(world, (Noise){NOISE_ALARM, by, at, world->content->tuning.noise_alarm,
                                  .cause = "setting it off"});
    if (def->kind == OBJECT_BOMB)
        explode(world, log, at, by);
}

void advance_bombs(World *world, EventLog *log)
{
    const MapDef *map = &world->content->map;
    for (int i = 0; i < map->object_count; i++)
        if (map->objects[i].timer == world->tick && world->objects[i].state == OBJECT_LIVE)
            set_off(world, log, i, NOBODY);
}

static Refusal check_use(const Attempt *attempt)
{
    const World *world = attempt->world;
    Point at = attempt->command->at;
    if (!within_reach(&world->terrain, attempt->self->at, at))
        return REFUSAL_TOO_FAR;
    bool usable = live_object_at(world, attempt->who, at) != NO_INDEX ||
                  (person_is_officer(attempt->self) && fixture_at(world, at) != NO_INDEX);
    return usable ? REFUSAL_NONE : REFUSAL_NOTHING_THERE;
}

static Ticks time_use(const Attempt *attempt)
{
    int index = live_object_at(attempt->world, attempt->who, attempt->command->at);
    if (index == NO_INDEX)
        return 0;
    const ObjectDef *def = &attempt->world->content->map.objects[index];
    if (!person_is_officer(attempt->self) || def->kind == OBJECT_SWITCH)
        return def->use_time;
    return def->kind == OBJECT_BOMB ? attempt->world->objects[index].disarm_time
                                    : attempt->tuning->work_secure_object;
}

static void use(const Act *act)
{
    static const char *const OUTCOMES[OBJECT_KIND_COUNT] = {
        "The bomb is disarmed.", "The evidence is bagged.", "The alarm is cut."};
    World *world = act->world;
    int index = live_object_at(world, act->who, act->command->at);
    if (index == NO_INDEX) {
        use_fixture(act, fixture_at(world, act->command->at));
    } else if (world->content->map.objects[index].kind == OBJECT_SWITCH) {
        /* It is spent only as the errand that a trigger sends its own suspect on. */
        if (act->self->intent == INTENT_OBJECT)
            settle(world, index, OBJECT_USED, act->who);
        work_switch(act, map_switch(&world->content->map, act->command->at));
    } else if (person_is_officer(act->self)) {
        const ObjectDef *def = &world->content->map.objects[index];
        settle(world, index, OBJECT_SECURED, act->who);
        act_log(act, (Event){EVENT_OBJECT_SECURED, .at = act->command->at,
                             .object = {def->name, OUTCOMES[def->kind]}});
    } else {
        set_off(world, act->log, index, act->who);
    }
}

const Rule USE_RULE = {.check = check_use, .time = time_use, .perform = use};
