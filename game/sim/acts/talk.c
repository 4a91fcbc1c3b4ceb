/* What is said and heard: shouts, speech and radios, and dealing with a room through its door. */
#include <string.h>

#include "game/sim/rules.h"

enum { LISTENING_LASTS = SECONDS(8) };

static Refusal check_shout(const Attempt *attempt)
{
    return attempt->world->tick < attempt->self->shout_ready ? REFUSAL_NOT_YET : REFUSAL_NONE;
}

static void shout(const Act *act)
{
    act->self->shout_ready = act->world->tick + act->tuning->work_shout;
    act_noise(act, NOISE_SHOUT, act->tuning->noise_shout, SHOUTING);
    act_log(act, (Event){.kind = EVENT_SHOUT});
}

const Rule SHOUT_RULE = {.check = check_shout, .perform = shout, .manner = MANNER_LIGHT};

static Refusal check_say(const Attempt *attempt)
{
    const Command *command = attempt->command;
    bool valid = command->option < attempt->world->content->speech_count && command->code >= 0 &&
                 command->code < CREW_ALERT_COUNT;
    return valid ? REFUSAL_NONE : REFUSAL_INVALID;
}

/* Returns the event that tells of it. */
static Event speak(const Act *act)
{
    const SpeechDef *speech = &act->world->content->speeches[act->command->option];
    bool loud = act->command->flag;
    make_noise(act->world, (Noise){loud ? NOISE_SHOUT : NOISE_TALK, act->who, act->self->at,
                                   loud ? act->tuning->noise_shout : act->tuning->noise_talk,
                                   .cause = loud ? SHOUTING : "talking",
                                   .betrays = (CrewAlert)act->command->code});
    const char *line = speech->lines[rng_below(&act->world->cosmetic, speech->line_count)];
    return (Event){EVENT_SAID, .said = {speech->name, line}};
}

static void say(const Act *act)
{
    act_log(act, speak(act));
}

const Rule SAY_RULE = {.check = check_say,
                       .perform = say,
                       .manner = MANNER_LIGHT,
                       .after_surrender = true,
                       .while_stunned = true};

static Refusal check_transmit(const Attempt *attempt)
{
    return attempt->self->radio ? check_say(attempt) : REFUSAL_NOT_CARRIED;
}

static bool police_listen_in(const World *world, PersonId speaker)
{
    FOR_EACH_IN_SET (owner, &world->knowledge[SIDE_POLICE].radios_taken)
        if (world_same_crew(world, owner, speaker))
            return true;
    return false;
}

/* Those who have it in their ear need not be told that they also hear it through the wall. */
static void transmit(const Act *act)
{
    Event said = speak(act);
    if (!police_listen_in(act->world, act->who)) {
        act_log(act, said);
        return;
    }
    side_knowledge_overhear(act->world, (CrewAlert)act->command->code);
    events_add(act->log, (Event){EVENT_OVERHEARD, .who = act->who, .said = said.said});
}

const Rule TRANSMIT_RULE = {.check = check_transmit, .perform = transmit, .manner = MANNER_LIGHT};

/* A man who lies in wait holds his breath. */
static bool can_be_heard(const Person *person)
{
    return person->status == STATUS_ACTIVE && !person_is_officer(person) &&
           !(person->role == ROLE_SUSPECT &&
             (person->stance == STANCE_CROUCHED || person->stance == STANCE_PLAYING_DEAD));
}

static void listen_at_door(const Act *act)
{
    static const char *const FINDINGS[MOST_HEARD + 1] = {"nothing", "one person", "two people",
                                                         "several people"};
    World *world = act->world;
    const MapDef *map = &world->content->map;
    Point door = act->command->at;
    Listening heard = {terrain_far_side(&world->terrain, door, act->self->at), .at = world->tick};
    int room = map_space(map, heard.inside), count = 0;
    FOR_EACH_IN_SET (who, &world->from_map) {
        const Person *person = &world->people[who];
        if (!can_be_heard(person) || map_space(map, person->at) != room ||
            !within_m(door, person->at, act->tuning->noise_listen))
            continue;
        count++;
        Point near =
            side_knowledge_mark(world, act->self->side, person->at, NOISE_TALK, LISTENING_LASTS);
        if (heard.count < MOST_HEARD)
            heard.places[heard.count++] = near;
    }
    Listening *kept = world->knowledge[act->self->side].listenings;
    memmove(kept + 1, kept, (MAX_LISTENINGS - 1) * sizeof *kept);
    kept[0] = heard;
    act_log(act, (Event){EVENT_LISTENED, .at = door, .listened = {count, FINDINGS[heard.count]}});
}

const Rule LISTEN_RULE = {
    .check = check_door_work, .time = time_door_work, .perform = listen_at_door};

static Noise noise_at_door(const Act *act, NoiseKind kind)
{
    const DoorMethod *method = method_of(act->world, act->who, act->command);
    return (Noise){kind, act->who, act->command->at, door_method_noise_m(method, act->tuning, NULL),
                   .cause = method->doing};
}

static void knock(const Act *act)
{
    make_noise(act->world, noise_at_door(act, NOISE_KNOCK));
    act_log(act, (Event){EVENT_KNOCKED, .at = act->command->at});
}

const Rule KNOCK_RULE = {.check = check_door_work, .time = time_door_work, .perform = knock};

static void call_out(const Act *act)
{
    Noise call = noise_at_door(act, NOISE_SHOUT);
    call.calls_out = true;
    make_noise(act->world, call);
    act_log(act, (Event){EVENT_CALLED_OUT, .at = act->command->at});
}

const Rule CALL_OUT_RULE = {.check = check_door_work, .time = time_door_work, .perform = call_out};
