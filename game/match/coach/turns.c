#include "game/match/coach/turns.h"

#include <stdlib.h>

#include "game/sim/door_methods.h"

enum {
    SHORTEST_TURN = SECONDS(1),
    TURN = SECONDS(5) / 2,
    LONGEST_WAIT = SECONDS(6),
    LONGEST_LEAVING = SECONDS(45),
    /* How long a deed takes to tell. For a grenade it is until the burst. */
    FOLLOW_THROUGH = SECONDS(3) / 2,
    STRIDE = SECONDS(1), /* he is still on the move this long after a step */
    WALKED_OFF_M = 2,
};

/* A suspect whom the team has seen ready for the cuffs. */
typedef struct {
    bool seen;
    int nearest_dm; /* that any officer has come since */
    Turn parting;   /* from when one was last that near */
    Ticks unwatched;
    int turn; /* + 1, once he has been left */
} Prisoner;

typedef struct {
    const Match *match;
    const World *world;
    Turn *turns;
    int count, capacity;
    int latest; /* other than of leaving; or NO_INDEX */
    PersonId ordered_in_by[TEAM_COUNT];
    Prisoner prisoners[MAX_PERSON_IDS];
} Cutter;

static int add_turn(Cutter *cutter, Turn turn)
{
    cutter->turns = memory_grow(cutter->turns, &cutter->capacity, cutter->count + 1, sizeof turn);
    cutter->turns[cutter->count] = turn;
    return cutter->count++;
}

static Turn turn_of(const World *world, DeedKind deed, PersonId who)
{
    return (Turn){deed,
                  world->tick - 1,
                  world->tick + FOLLOW_THROUGH,
                  who,
                  .at = world->people[who].at,
                  .in_danger = !world->danger_over};
}

static Turn entry_by(const Cutter *cutter, PersonId who, const Command *command)
{
    const World *world = cutter->world;
    const Person *officer = &world->people[who];
    Turn turn = turn_of(world, DEED_ENTERING, who);
    turn.how = command->kind;
    turn.end = max_int(world->tick, officer->work.ends) + FOLLOW_THROUGH;
    turn.door = command->kind == COMMAND_THROW ? NOWHERE : command->at;
    turn.inside = point_is_somewhere(turn.door)
                      ? terrain_far_side(&world->terrain, turn.door, officer->at)
                      : command->to;
    if (officer->control == CONTROL_BOT && cutter->ordered_in_by[officer->team] != NOBODY)
        turn.who = cutter->ordered_in_by[officer->team];
    return turn;
}

static bool takes_on_a_room(const Command *command)
{
    return command_opens_door(command) || command->kind == COMMAND_THROW ||
           command->kind == COMMAND_KNOCK || command->kind == COMMAND_CALL_OUT ||
           command->kind == COMMAND_FEED_GAS;
}

static Turn turn_of_officer(const Cutter *cutter, PersonId who)
{
    static const DeedKind GAITS[PACE_COUNT] = {
        [PACE_SNEAK] = DEED_SNEAKING, [PACE_WALK] = DEED_WALKING, [PACE_RUN] = DEED_RUNNING};
    const World *world = cutter->world;
    const Person *officer = &world->people[who];
    if (officer->work.began == world->tick && takes_on_a_room(&officer->work.command))
        return entry_by(cutter, who, &officer->work.command);
    bool steps = officer->stepped_at == world->tick ||
                 (world->tick - officer->stepped_at < STRIDE && officer->pace == PACE_SNEAK);
    return turn_of(world, steps ? GAITS[officer->pace] : DEED_WAITING, who);
}

/* For what takes no time, and so is never anyone's work. */
static Turn turn_of_event(const Cutter *cutter, const Event *event)
{
    Turn turn = turn_of(cutter->world, DEED_WAITING, event->who);
    if (event->kind == EVENT_SHOUT) {
        turn.deed = DEED_SHOUTING;
    } else if (event->kind == EVENT_SHOT) {
        turn.deed = DEED_FIRING;
        turn.suspect = event->shot.target;
    } else if ((event->kind == EVENT_OPENED && !event->swing.quietly) ||
               event->kind == EVENT_BREACHED) {
        CommandKind how = event->kind == EVENT_OPENED ? COMMAND_OPEN : COMMAND_DETONATE;
        turn = entry_by(cutter, event->who, &(Command){how, .at = event->at});
    }
    return turn;
}

static Turn weightier(const World *world, Turn one, Turn other)
{
    bool by_player = world->people[other.who].control == CONTROL_PLAYER;
    return one.who == NOBODY || other.deed > one.deed || (other.deed == one.deed && by_player)
               ? other
               : one;
}

static Turn turn_of_tick(const Cutter *cutter)
{
    const World *world = cutter->world;
    const EventLog *log = &cutter->match->log;
    Turn turn = turn_of(world, DEED_WAITING, NOBODY);
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE])
        if (world->people[who].status == STATUS_ACTIVE)
            turn = weightier(world, turn, turn_of_officer(cutter, who));
    for (const Event *event = log->events; event < log->events + log->count; event++)
        if (world_is_officer(world, event->who))
            turn = weightier(world, turn, turn_of_event(cutter, event));
    return turn;
}

static bool begins_anew(const Turn *latest, const Turn *next)
{
    Ticks age = next->begin - latest->begin;
    if (latest->deed < FIRST_SHARP_DEED)
        return next->deed > latest->deed ||
               age >= (latest->deed == DEED_WAITING ? LONGEST_WAIT : TURN);
    if (next->begin >= latest->end)
        return true;
    bool repeats = next->deed == latest->deed && point_equal(next->door, latest->door);
    return next->deed >= FIRST_SHARP_DEED && !repeats &&
           (age >= SHORTEST_TURN || latest->deed == DEED_FIRING);
}

static void cut(Cutter *cutter)
{
    Turn next = turn_of_tick(cutter);
    Turn *latest = cutter->latest == NO_INDEX ? NULL : &cutter->turns[cutter->latest];
    if (latest && !begins_anew(latest, &next))
        return;
    /* The pause between two deeds is no turn of its own. */
    if (latest && latest->deed < FIRST_SHARP_DEED &&
        next.begin - latest->begin < SHORTEST_TURN / 2) {
        next.begin = latest->begin;
        *latest = next;
        return;
    }
    if (latest)
        latest->end = next.begin;
    cutter->latest = add_turn(cutter, next);
}

/* Of those who have a line to him; or NOBODY. */
static PersonId nearest_officer(const World *world, PersonId suspect, int *distance_dm)
{
    PersonId nearest = NOBODY;
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE]) {
        int to_him = distance_walk_dm(world->people[who].at, world->people[suspect].at);
        if (world->people[who].status == STATUS_ACTIVE && set_has(&world->lines[who], suspect) &&
            (nearest == NOBODY || to_him < *distance_dm)) {
            nearest = who;
            *distance_dm = to_him;
        }
    }
    return nearest;
}

static void watch_prisoner(Cutter *cutter, PersonId who)
{
    const World *world = cutter->world;
    const Person *person = &world->people[who];
    Prisoner *it = &cutter->prisoners[who];
    bool ready = person->status == STATUS_SURRENDERED ||
                 (person->status == STATUS_ACTIVE && world_is_stunned(world, who));
    if (it->turn > 0) {
        Turn *turn = &cutter->turns[it->turn - 1];
        turn->end = world->tick;
        if (person_is_secured(person) || turn->end - turn->begin >= LONGEST_LEAVING)
            *it = (Prisoner){.seen = false};
        return;
    }
    int distance_dm = 0;
    PersonId officer = it->seen || ready ? nearest_officer(world, who, &distance_dm) : NOBODY;
    if (!it->seen && (officer == NOBODY || !set_has(&world->knowledge[SIDE_POLICE].in_sight, who)))
        return;
    if (officer != NOBODY && (!it->seen || distance_dm <= it->nearest_dm)) {
        *it = (Prisoner){true, distance_dm, .parting = turn_of(world, DEED_LEAVING, officer)};
        it->parting.suspect = who;
    }
    it->unwatched = officer == NOBODY ? it->unwatched + 1 : 0;
    bool left = it->unwatched >= (ready ? FOLLOW_THROUGH : 1) ||
                distance_dm - it->nearest_dm >= (ready ? WALKED_OFF_M * STRAIGHT_DM : 1);
    if (left && !person_is_secured(person))
        it->turn = add_turn(cutter, it->parting) + 1;
    else if (!ready)
        it->seen = false;
}

/* Whoever says how a room is to be taken answers for it, until his next order. */
static void note_orders(Cutter *cutter, const Position *position)
{
    MatchInput input;
    Reader rest = position->rest;
    for (Ticks given; script_next_input(&rest, position_tick(position), &given, &input);) {
        const Command *order = &input.command;
        if (input.kind != FROM_COMMAND || order->kind != COMMAND_ORDER ||
            order->option > ORDER_TAKE)
            continue;
        bool says_how = order->option >= ORDER_OPEN && order->option <= ORDER_BANG;
        for (Team team = TEAM_LEAD; team < TEAM_COUNT; team++)
            if (order->team == TEAM_LEAD || order->team == team)
                cutter->ordered_in_by[team] = says_how ? input.who : NOBODY;
    }
}

Turn *turns_cut(Playouts *playouts, Position *position, Ticks length, int *count)
{
    Cutter *cutter = memory_alloc(1, sizeof *cutter);
    cutter->match = &position->match;
    cutter->world = &position->match.world;
    cutter->latest = NO_INDEX;
    Workspace *work = &playouts->sandboxes->work;
    position_seek(position, 0, work);
    while (position_tick(position) < length && !match_is_over(&position->match) &&
           !playouts->stopping) {
        note_orders(cutter, position);
        position_step(position, work);
        cut(cutter);
        FOR_EACH_IN_SET (who, &cutter->world->members[SIDE_SUSPECTS])
            watch_prisoner(cutter, who);
    }
    if (cutter->latest != NO_INDEX)
        cutter->turns[cutter->latest].end = position_tick(position);
    Turn *turns = cutter->turns;
    *count = cutter->count;
    free(cutter);
    return turns;
}
