#include "game/match/radio.h"

enum { COUNTDOWN_BEATS = 3 };

static Refusal call_out(Match *match, PersonId from, const Command *command)
{
    if (command->option < 0 || command->option >= CALLOUT_COUNT)
        return REFUSAL_INVALID;
    bool marks = terrain_contains(&match->world.terrain, command->at);
    Point at = marks ? command->at : match->world.people[from].at;
    if (command->option == CALLOUT_READY || command->option == CALLOUT_WAIT)
        match->ready_at[officer_place(from)] =
            command->option == CALLOUT_READY ? match->world.people[from].at : NOWHERE;
    world_ping(&match->world, from, at);
    events_add(&match->log, (Event){EVENT_CALLOUT, .who = from, .at = at,
                                    .callout.which = (Callout)command->option});
    return REFUSAL_NONE;
}

void radio_count_down(Match *match)
{
    static const char *const BEATS[COUNTDOWN_BEATS + 1] = {"Go, go, go!", "One...", "Two...",
                                                           "Three..."};
    Ticks left = match->countdown_ends - match->world.tick;
    if (match->counting == NOBODY || left % TICKS_PER_SECOND != 0)
        return;
    int beat = left / TICKS_PER_SECOND;
    events_add(&match->log,
               (Event){EVENT_COUNTDOWN, .who = match->counting, .countdown = {beat, BEATS[beat]}});
    if (beat > 0)
        return;
    int code = squad_first_awaited_code(&match->squad, &match->world);
    if (code != 0)
        squad_radio(&match->squad, &match->world, &match->log, match->counting,
                    &(Command){.kind = COMMAND_SIGNAL, .code = code});
    match->counting = NOBODY;
}

void radio_review_readiness(Match *match)
{
    bool go = false;
    for (const Event *it = match->log.events; it < match->log.events + match->log.count; it++)
        go |= it->kind == EVENT_SIGNAL ||
              (it->kind == EVENT_COUNTDOWN && it->countdown.beats_left == 0);
    for (int place = 0; place < MAX_OFFICERS; place++) {
        const Person *officer = &match->world.people[officer_in_place(place)];
        if (go || officer->status != STATUS_ACTIVE || officer->control != CONTROL_PLAYER ||
            !point_equal(officer->at, match->ready_at[place]))
            match->ready_at[place] = NOWHERE;
    }
}

Refusal radio_end_mission(World *world)
{
    if (!world->danger_over)
        return REFUSAL_DANGER;
    world_finish(world, RESULT_WIN, "The danger is over. The rest is left to others.");
    return REFUSAL_NONE;
}

Refusal radio_send(Match *match, PersonId from, const Command *command)
{
    switch (command->kind) {
    case COMMAND_CALLOUT:
        return call_out(match, from, command);
    case COMMAND_COUNTDOWN:
        if (match->counting != NOBODY)
            return REFUSAL_NOT_YET;
        match->counting = from;
        match->countdown_ends = match->world.tick + SECONDS(COUNTDOWN_BEATS);
        radio_count_down(match);
        return REFUSAL_NONE;
    case COMMAND_END_MISSION:
        return radio_end_mission(&match->world);
    default:
        squad_radio(&match->squad, &match->world, &match->log, from, command);
        return REFUSAL_NONE;
    }
}
