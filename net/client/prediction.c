#include "net/client/prediction.h"

#include "game/sim/movement.h"
#include "game/sim/occupancy.h"
#include "net/deadline.h"

enum {
    GLIDE_STEP_MS = 40,
    LONGEST_GLIDE_STEPS = 4,
    /* Besides those that the round trip accounts for. More would only queue up at the server. */
    SPARE_STEPS_AHEAD = 2,
};

static const Command *pending(const Prediction *prediction, int sequence)
{
    return &prediction->pending[sequence % MAX_PENDING_COMMANDS];
}

static bool is_move(const Command *command)
{
    return command->kind == COMMAND_STEP || command->kind == COMMAND_CLIMB;
}

static int pending_steps(const Prediction *prediction)
{
    int steps = 0;
    for (int sequence = prediction->done + 1; sequence <= prediction->given; sequence++)
        steps += is_move(pending(prediction, sequence));
    return steps;
}

static int64_t ticks_to_ms(const PredictionBasis *now, Ticks ticks)
{
    return (int64_t)ticks * 1000 * 100 / (TICKS_PER_SECOND * max_int(now->speed_percent, 1));
}

static bool can_move(const Prediction *prediction, const PredictionBasis *now)
{
    const ViewPerson *self = view_person(now->view, prediction->officer);
    return self && self->status == STATUS_ACTIVE && self->stunned_until <= now->tick;
}

/* Those whom the team sees, with the officer where he is predicted to be. */
typedef struct {
    const View *view;
    const ViewPerson *self;
    Point self_at;
} SeenPeople;

static Occupant as_occupant(const View *view, const ViewPerson *person)
{
    const ViewTeammate *mate = view_teammate(view, person->id);
    return (Occupant){.id = person->id,
                      .holding = person->holding,
                      .held_by = person->held_by,
                      .role = person->role,
                      .status = person->status,
                      .stance = person->stance,
                      .busy =
                          mate && (mate->work != COMMAND_NONE || point_is_somewhere(mate->peeking)),
                      .freed = person->freed};
}

static Occupant occupant_at(const void *people, Point at)
{
    const SeenPeople *seen = people;
    const View *view = seen->view;
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++)
        if (it->in_sight && status_is_up(it->status) &&
            point_equal(it == seen->self ? seen->self_at : it->at, at))
            return as_occupant(view, it);
    return (Occupant){.id = NOBODY};
}

/* Where a step or a climb leaves him: at `from`, if it cannot be made. */
static Point after_move(const Prediction *prediction, const PredictionBasis *now,
                        const Command *move, Point from)
{
    SeenPeople seen = {now->view, view_person(now->view, prediction->officer), from};
    Occupancy occupancy = {now->terrain, occupant_at, &seen};
    Occupant self = as_occupant(now->view, seen.self);
    Point to = NOWHERE;
    if (move->kind == COMMAND_CLIMB)
        to = occupancy_landing(&occupancy, &self, from);
    else if (step_check(now->terrain, from, (Dir)move->option) == REFUSAL_NONE)
        to = point_step(from, (Dir)move->option);
    return point_is_somewhere(to) && occupancy_admits(&occupancy, &self, to) ? to : from;
}

static void play(const Prediction *prediction, const PredictionBasis *now, const Command *command,
                 PredictedPose *pose)
{
    bool turns = command->kind == COMMAND_STEP || command->kind == COMMAND_FACE;
    if (!can_move(prediction, now) || (turns && command->option >= DIR_COUNT))
        return;
    if (command->kind == COMMAND_PACE && command->option < PACE_COUNT)
        pose->pace = (Pace)command->option;
    if (turns)
        pose->facing = (Dir)command->option;
    if (is_move(command))
        pose->at = after_move(prediction, now, command, pose->at);
}

static Refusal give(Prediction *prediction, const PredictionBasis *now, const Command *command)
{
    if (prediction->given - prediction->done >= MAX_PENDING_COMMANDS)
        return REFUSAL_NOT_YET;
    prediction->pending[++prediction->given % MAX_PENDING_COMMANDS] = *command;
    play(prediction, now, command, &prediction->pose);
    prediction->shown = prediction->pose.at;
    return REFUSAL_NONE;
}

/* A door that is being opened, or a teleport, leaves the way ahead unknown. */
static bool way_may_change(const Prediction *prediction, const View *view)
{
    const ViewTeammate *officer = view_teammate(view, prediction->officer);
    if (officer && officer->work == COMMAND_OPEN)
        return true;
    for (int sequence = prediction->done + 1; sequence <= prediction->given; sequence++) {
        CommandKind kind = pending(prediction, sequence)->kind;
        if (kind == COMMAND_OPEN || kind == COMMAND_TELEPORT)
            return true;
    }
    return false;
}

static Refusal check_step(const Prediction *prediction, const PredictionBasis *now, Dir dir)
{
    if (way_may_change(prediction, now->view))
        return REFUSAL_NONE;
    return step_check(now->terrain, prediction->pose.at, dir);
}

/* Counted from when he was ready, so that waking a little late does not slow a walk. */
static void spend(Prediction *prediction, const PredictionBasis *now, Ticks wait)
{
    if (now->now_ms - prediction->step_ready_ms > ticks_to_ms(now, 1))
        prediction->step_ready_ms = now->now_ms;
    prediction->step_ready_ms += ticks_to_ms(now, wait);
}

static Refusal take_step(Prediction *prediction, const PredictionBasis *now, Dir dir)
{
    PredictedPose from = prediction->pose;
    Refusal refusal = check_step(prediction, now, dir);
    prediction->step_waits = false;
    if (refusal != REFUSAL_NONE) {
        if (from.facing != dir)
            give(prediction, now, &(Command){.kind = COMMAND_FACE, .option = (int)dir});
        return refusal;
    }

    spend(prediction, now,
          step_ticks(now->terrain, from.at, dir, now->blueprint->paces[from.pace].step));
    return give(prediction, now, &(Command){.kind = COMMAND_STEP, .option = (int)dir});
}

static bool is_ready(const Prediction *prediction, const PredictionBasis *now)
{
    int64_t step_ms = ticks_to_ms(now, now->blueprint->paces[prediction->pose.pace].step);
    return now->speed_percent > 0 && now->now_ms >= prediction->step_ready_ms &&
           pending_steps(prediction) <= SPARE_STEPS_AHEAD + now->ping_ms / (step_ms + 1);
}

void prediction_start(Prediction *prediction, PersonId officer, int sequence)
{
    *prediction =
        (Prediction){.officer = officer, .given = sequence, .received = sequence, .done = sequence};
}

bool prediction_can_step(const Prediction *prediction, const PredictionBasis *now)
{
    return !prediction->step_waits && is_ready(prediction, now);
}

Refusal prediction_command(Prediction *prediction, const PredictionBasis *now,
                           const Command *command)
{
    if (command->kind == COMMAND_STEP) {
        if (command->option < 0 || command->option >= DIR_COUNT)
            return REFUSAL_INVALID;
        Dir dir = (Dir)command->option;
        if (is_ready(prediction, now) || check_step(prediction, now, dir) != REFUSAL_NONE)
            return take_step(prediction, now, dir);
        prediction->step_waits = true;
        prediction->waiting_dir = dir;
        return REFUSAL_NONE;
    }

    /* What he does next he means to do from where the waiting step leads, so that goes first. */
    if (command->kind == COMMAND_STOP)
        prediction->step_waits = false;
    if (prediction->step_waits && COMMAND_USERS[command->kind] != BY_RADIO)
        take_step(prediction, now, prediction->waiting_dir);
    if (command->kind == COMMAND_CLIMB &&
        point_is_somewhere(terrain_stairs_from(now->terrain, prediction->pose.at)))
        spend(prediction, now, now->blueprint->paces[prediction->pose.pace].step);
    return give(prediction, now, command);
}

static void glide(Prediction *prediction, const PredictionBasis *now)
{
    Point to = prediction->pose.at;
    if (point_equal(prediction->shown, to))
        return;
    Point next = line_point(prediction->shown, to, 1);
    bool jumps = !point_is_somewhere(prediction->shown) ||
                 distance_steps(prediction->shown, to) > LONGEST_GLIDE_STEPS ||
                 terrain_has(now->terrain, next, BLOCKS_WALK);
    prediction->shown = jumps ? to : next;
    prediction->glide_ms = now->now_ms + GLIDE_STEP_MS;
}

void prediction_correct(Prediction *prediction, const PredictionBasis *now, int received)
{
    const ViewPerson *self = view_person(now->view, prediction->officer);
    const ViewTeammate *officer = view_teammate(now->view, prediction->officer);
    prediction->received = clamp_int(received, prediction->received, prediction->given);
    if (!self || !officer)
        return;

    prediction->done = clamp_int(officer->commands_done, prediction->done, prediction->received);
    prediction->pose =
        (PredictedPose){.at = self->at, .facing = self->facing, .pace = officer->pace};
    for (int sequence = prediction->done + 1; sequence <= prediction->given; sequence++)
        play(prediction, now, pending(prediction, sequence), &prediction->pose);
    if (now->now_ms >= prediction->glide_ms)
        glide(prediction, now);
}

bool prediction_advance(Prediction *prediction, const PredictionBasis *now)
{
    bool steps = prediction->step_waits && is_ready(prediction, now);
    if (steps)
        take_step(prediction, now, prediction->waiting_dir);
    bool glides =
        !point_equal(prediction->shown, prediction->pose.at) && now->now_ms >= prediction->glide_ms;
    if (glides)
        glide(prediction, now);
    return steps || glides;
}

int64_t prediction_deadline_ms(const Prediction *prediction, const PredictionBasis *now)
{
    int64_t deadline_ms = NO_DEADLINE;
    if (prediction->step_ready_ms > now->now_ms ||
        (prediction->step_waits && is_ready(prediction, now)))
        deadline_ms = prediction->step_ready_ms;
    if (!point_equal(prediction->shown, prediction->pose.at))
        deadline_ms = deadline_sooner(deadline_ms, prediction->glide_ms);
    return deadline_ms;
}

Predicted prediction_result(const Prediction *prediction)
{
    const PredictedPose *pose = &prediction->pose;
    if (!point_is_somewhere(pose->at))
        return (Predicted){.id = NOBODY};
    return (Predicted){
        .id = prediction->officer,
        .at = prediction->shown,
        .facing = pose->facing,
        .pace = pose->pace,
        .bound_for =
            prediction->step_waits ? point_step(pose->at, prediction->waiting_dir) : pose->at,
        .settled = prediction->done == prediction->given && !prediction->step_waits,
    };
}

void prediction_unreceived(const Prediction *prediction, Input *input)
{
    input->count = min_int(prediction->given - prediction->received, MAX_INPUT_COMMANDS);
    input->first = input->count > 0 ? prediction->received + 1 : 0;
    for (int i = 0; i < input->count; i++)
        input->commands[i] = *pending(prediction, input->first + i);
}
