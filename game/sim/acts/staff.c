/* The staff of a place, and what they say: when talked to, when passed, and when shot at. */
#include "game/sim/rules.h"

enum {
    GREETING_RANGE_M = 3,
    GREETING_GAP = SECONDS(45), /* for each of them */
    TURN_GAP = SECONDS(3),      /* before another of them speaks up */
    STOPS_TO_GREET = SECONDS(2),
    STOPS_TO_TALK = SECONDS(6),
};

static const Remarks *remarks_of(const World *world, PersonId who, Remark remark)
{
    return &world_person_def(world, who)->remarks[remark];
}

/* He has at least one of that kind. */
static const char *next_remark(World *world, PersonId who, Remark remark)
{
    const Remarks *remarks = remarks_of(world, who, remark);
    int *made = &world->people[who].remarks_made[remark];
    const char *line = remarks->lines[*made];
    *made = (*made + 1) % remarks->count;
    return line;
}

static void attend(World *world, Person *person, Ticks time)
{
    person->step_ready = max_int(person->step_ready, world->tick + time);
    person->greeting_ready = world->tick + GREETING_GAP;
}

static void speak_up(World *world, EventLog *log, PersonId who, Remark remark)
{
    const char *speech = remark == REMARK_GREETING ? "greeting" : "protest";
    events_add(log, (Event){EVENT_SAID, .who = who, .at = world->people[who].at,
                            .said = {speech, next_remark(world, who, remark)}});
    attend(world, &world->people[who], STOPS_TO_GREET);
    world->staff_ready = world->tick + TURN_GAP;
}

static bool is_being_passed(const World *world, PersonId who)
{
    FOR_EACH_IN_SET (officer, &world->members[SIDE_POLICE]) {
        const Person *passer = &world->people[officer];
        if (passer->control == CONTROL_PLAYER && passer->stepped_at == world->tick &&
            set_has(&world->lines[who], officer) &&
            within_m(passer->at, world->people[who].at, GREETING_RANGE_M))
            return true;
    }
    return false;
}

void staff_greet(World *world, EventLog *log)
{
    FOR_EACH_IN_SET (who, &world->staff)
        if (world->tick >= max_int(world->staff_ready, world->people[who].greeting_ready) &&
            remarks_of(world, who, REMARK_GREETING)->count > 0 && is_being_passed(world, who))
            speak_up(world, log, who, REMARK_GREETING);
}

void staff_protest(World *world, EventLog *log, PersonId who)
{
    Person *person = &world->people[who];
    if (world->tick < person->protest_ready || remarks_of(world, who, REMARK_PROTEST)->count == 0)
        return;
    person->protest_ready = world->tick + TURN_GAP;
    speak_up(world, log, who, REMARK_PROTEST);
}

void world_send_staff_home(World *world, EventLog *log, PersonId who)
{
    set_put(&world->staff, who, false);
    set_status(world, log, who, STATUS_ESCAPED);
}

static Refusal check_talk(const Attempt *attempt)
{
    bool is_staff = set_has(&attempt->world->staff, attempt->command->target);
    return first_refusal(check_target_in_reach(attempt),
                         is_staff ? REFUSAL_NONE : REFUSAL_NOT_THEM);
}

static void talk(const Act *act)
{
    World *world = act->world;
    PersonId who = act->command->target;
    Person *person = &world->people[who];
    bool takes_cup = world->tick < act->self->coffee_until && world->tick >= person->coffee_until &&
                     remarks_of(world, who, REMARK_THANKS)->count > 0;
    if (takes_cup) {
        person->coffee_until = act->self->coffee_until;
        act->self->coffee_until = 0;
    }
    const char *line = next_remark(world, who, takes_cup ? REMARK_THANKS : REMARK_LINE);
    attend(world, person, STOPS_TO_TALK);
    events_add(act->log,
               (Event){EVENT_TALKED, .who = who, .at = person->at, .talked = {act->who, line}});
}

const Rule TALK_RULE = {.check = check_talk, .perform = talk};
