/* Stepping, climbing, turning and posture. */
#include "game/sim/rules.h"

static Refusal check_arrival(const Attempt *attempt, Point to)
{
    PersonId occupant = world_occupant(attempt->world, to);
    if (attempt->self->held_by != NOBODY)
        return REFUSAL_HELD;
    if (occupant != NOBODY && !world_can_swap(attempt->world, attempt->who, occupant))
        return REFUSAL_OCCUPIED;
    return REFUSAL_NONE;
}

static Refusal check_step(const Attempt *attempt)
{
    if (attempt->command->option >= DIR_COUNT)
        return REFUSAL_INVALID;
    if (attempt->world->tick < attempt->self->step_ready)
        return REFUSAL_NOT_YET;
    Dir dir = (Dir)attempt->command->option;
    Refusal refusal = step_check(&attempt->world->terrain, attempt->self->at, dir);
    return refusal != REFUSAL_NONE ? refusal
                                   : check_arrival(attempt, point_step(attempt->self->at, dir));
}

void extract_if_home(World *world, EventLog *log, PersonId who)
{
    const Person *person = &world->people[who];
    if (!person->freed || terrain_tile(&world->terrain, person->at) != TILE_EXTRACTION)
        return;
    set_status(world, log, who, STATUS_EXTRACTED);
    events_add(log, (Event){EVENT_EXTRACTED, .who = who, .at = person->at,
                            .extracted.role = person->role});
}

static void arrive(const Act *act, Point to, Ticks wait)
{
    World *world = act->world;
    Person *self = act->self;
    Point from = self->at;
    PersonId displaced = world_occupant(world, to);
    if (displaced != NOBODY)
        swap_people(world, act->who, displaced);
    else
        place_person(world, act->who, to);
    if (self->holding != NOBODY)
        place_person(world, self->holding, from);

    self->stance = STANCE_STANDING;
    self->stepped_at = world->tick;
    self->step_ready = world->tick + wait;
    act_noise(act, NOISE_STEP,
              aptitude_lessens(step_noise_m(world->content, to, self->pace), self->aptitude.tread),
              GAIT_NAMES[self->pace]);
    extract_if_home(world, act->log, act->who);
    if (displaced != NOBODY)
        extract_if_home(world, act->log, displaced);
}

static void step(const Act *act)
{
    World *world = act->world;
    Person *self = act->self;
    Dir dir = (Dir)act->command->option;
    Point to = point_step(self->at, dir);
    Ticks wait = step_ticks(&world->terrain, self->at, dir, pace_ticks(act->tuning, self->pace));
    if (terrain_tile(&world->terrain, to) == TILE_AJAR_DOOR) {
        change_tile(world, to, TILE_OPEN_DOOR);
        act_log(act, (Event){EVENT_OPENED, .at = to, .swing.quietly = true});
    }

    bool keeps_aim = can_pick_out(world, act->who, self->aiming_at);
    arrive(act, to, wait);
    self->facing = keeps_aim ? dir_toward(to, world->people[self->aiming_at].at) : dir;
}

const Rule STEP_RULE = {.check = check_step, .perform = step, .with_hands_up = true};

static Refusal check_climb(const Attempt *attempt)
{
    Point to = stairs_landing(attempt->world, attempt->who);
    if (!point_is_somewhere(to))
        return REFUSAL_NO_STAIRS;
    if (attempt->world->tick < attempt->self->step_ready)
        return REFUSAL_NOT_YET;
    return check_arrival(attempt, to);
}

static void climb(const Act *act)
{
    let_go(act->world, act->log, act->who);
    arrive(act, stairs_landing(act->world, act->who), pace_ticks(act->tuning, act->self->pace));
}

const Rule CLIMB_RULE = {.check = check_climb, .perform = climb, .with_hands_up = true};

static Refusal check_teleport(const Attempt *attempt)
{
    Point to = attempt->command->at;
    if (terrain_has(&attempt->world->terrain, to, BLOCKS_WALK | BLOCKS_SIGHT))
        return REFUSAL_BLOCKED;
    return world_occupant(attempt->world, to) == NOBODY ? REFUSAL_NONE : REFUSAL_OCCUPIED;
}

static void teleport(const Act *act)
{
    place_person(act->world, act->who, act->command->at);
}

const Rule TELEPORT_RULE = {.check = check_teleport, .perform = teleport, .while_stunned = true};

static Refusal check_face(const Attempt *attempt)
{
    return attempt->command->option < DIR_COUNT ? REFUSAL_NONE : REFUSAL_INVALID;
}

static void face(const Act *act)
{
    act->self->facing = (Dir)act->command->option;
}

const Rule FACE_RULE = {
    .check = check_face, .perform = face, .manner = MANNER_LIGHT, .after_surrender = true};

static Refusal check_pace(const Attempt *attempt)
{
    return attempt->command->option < PACE_COUNT ? REFUSAL_NONE : REFUSAL_INVALID;
}

static void set_pace(const Act *act)
{
    act->self->pace = (Pace)act->command->option;
}

const Rule PACE_RULE = {.check = check_pace,
                        .perform = set_pace,
                        .manner = MANNER_LIGHT,
                        .with_hands_up = true,
                        .while_stunned = true};

static Refusal check_stance(const Attempt *attempt)
{
    int last = person_is_officer(attempt->self) ? STANCE_STACKED : STANCE_COUNT - 1;
    return attempt->command->option <= last ? REFUSAL_NONE : REFUSAL_INVALID;
}

static void set_stance(const Act *act)
{
    Stance stance = (Stance)act->command->option;
    if (act->self->stance == STANCE_PLAYING_DEAD && stance != STANCE_PLAYING_DEAD)
        act_log(act, (Event){.kind = EVENT_RESUMED});
    if (stance == STANCE_PLAYING_DEAD)
        interrupt(act->world, act->log, act->who);
    act->self->stance = stance;
}

const Rule STANCE_RULE = {.check = check_stance, .perform = set_stance, .manner = MANNER_LIGHT};

static void stop(const Act *act)
{
    act->self->aiming_at = NOBODY;
}

const Rule STOP_RULE = {.perform = stop};

static void do_nothing(const Act *act)
{
    (void)act;
}

const Rule NONE_RULE = {
    .perform = do_nothing, .manner = MANNER_LIGHT, .after_surrender = true, .while_stunned = true};
