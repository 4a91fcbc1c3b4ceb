/* Bombs, evidence, alarms and keys: a suspect sets them off or does away with them, and an officer
 * secures them. Anyone can work a switch, as often as he likes. */
#include "game/sim/rules.h"

/* A switch is always there, so it comes after whatever else has been put on its tile. */
static int live_object_at(const World *world, PersonId who, Point at)
{
    for (int i = 0; i < world->content->map.object_count; i++) {
        const Object *object = &world->objects[i];
        bool is_switch = world->content->map.objects[i].kind == OBJECT_SWITCH;
        bool at_hand =
            !object->on_him || (object->owner != NOBODY && !world_is_officer(world, who));
        if (!is_switch && object->state == OBJECT_LIVE && at_hand &&
            (point_equal(object->at, at) ||
             (!world_is_officer(world, who) && point_equal(object->anchor, at))))
            return i;
    }
    const SwitchDef *def = map_switch(&world->content->map, at);
    return def ? def->object : NO_INDEX;
}

void settle_object_state(World *world, int index, ObjectState state, PersonId by)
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
        "The bomb goes off.", "The evidence is destroyed.",
        "An alarm sounds.", [OBJECT_KEY] = "The key is gone."};
    const ObjectDef *def = &world->content->map.objects[index];
    Point at = world->objects[index].at;
    settle_object_state(world, index, OBJECT_USED, by);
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
    const MapDef *map = &attempt->world->content->map;
    int index = live_object_at(attempt->world, attempt->who, attempt->command->at);
    if (index == NO_INDEX)
        return map->fixtures[fixture_at(attempt->world, attempt->command->at)].use_time;
    const ObjectDef *def = &map->objects[index];
    if (!person_is_officer(attempt->self) || def->kind == OBJECT_SWITCH)
        return def->use_time;
    return def->kind == OBJECT_BOMB  ? attempt->world->objects[index].disarm_time
           : def->kind == OBJECT_KEY ? 0
                                     : attempt->tuning->work_secure_object;
}

void secure_object(const Act *act, int index)
{
    static const char *const OUTCOMES[OBJECT_KIND_COUNT] = {
        "The bomb is disarmed.", "The evidence is bagged.", "The alarm is cut.", [OBJECT_KEY] = ""};
    const ObjectDef *def = &act->world->content->map.objects[index];
    Object *object = &act->world->objects[index];
    object->on_him = false;
    settle_object_state(act->world, index, OBJECT_SECURED, act->who);
    if (def->kind == OBJECT_KEY || object->owner != NOBODY)
        act_log(act, (Event){EVENT_TAKEN, .at = object->at, .object = {def->name, def->title}});
    act_log(act, (Event){EVENT_OBJECT_SECURED, .at = object->at,
                         .object = {def->name, OUTCOMES[def->kind]}});
}

static void use(const Act *act)
{
    World *world = act->world;
    int index = live_object_at(world, act->who, act->command->at);
    if (index == NO_INDEX) {
        int fixture = fixture_at(world, act->command->at);
        objectives_note_use(world, PLACE_FIXTURE, fixture);
        use_fixture(act, fixture);
    } else if (world->content->map.objects[index].kind == OBJECT_SWITCH) {
        /* It is spent only as the errand that a trigger sends its own suspect on. */
        if (act->self->intent == INTENT_OBJECT)
            settle_object_state(world, index, OBJECT_USED, act->who);
        if (person_is_officer(act->self))
            objectives_note_use(world, PLACE_OBJECT, index);
        work_switch(act, map_switch(&world->content->map, act->command->at));
    } else if (person_is_officer(act->self)) {
        secure_object(act, index);
    } else {
        set_off(world, act->log, index, act->who);
    }
}

const Rule USE_RULE = {.check = check_use, .time = time_use, .perform = use};
