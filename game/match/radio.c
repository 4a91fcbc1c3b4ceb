#include "game/match/radio.h"

enum { COUNTDOWN_BEATS = 3 };

static Refusal call_out(Match *match, PersonId from, const Command *command)
{
    if (command->option < 0 || command->option >= CALLOUT_COUNT)
        return REFUSAL_INVALID;
    bool marks = terrain_contains(&match->world.terrain, command->at);
    Point at = marks ? command->at : match->world.people[from].at;
    world_ping(&match->world, from, at);
    events_add(&match->log, (Event){EVENT_CALLOUT, .who = from, .at = at,
                                    .text = CALLOUT_TEXTS[command->option]});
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
               (Event){EVENT_COUNTDOWN, .who = match->counting, .text = BEATS[beat], .a = beat});
    if (beat > 0)
        return;
    for (PersonId officer = FIRST_OFFICER; officer < FIRST_OTHER; officer++)
        if (match->counting != NOBODY && squad_awaited_code(&match->squad, officer) != 0) {
            squad_radio(&match->squad, &match->world, &match->log, match->counting,
                        &(Command){.kind = COMMAND_SIGNAL});
            break;
        }
    match->counting = NOBODY;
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
        if (!match->world.danger_over)
            return REFUSAL_DANGER;
        world_finish(&match->world, RESULT_WIN, "The danger is over. The rest is left to others.");
        return REFUSAL_NONE;
    default:
        squad_radio(&match->squad, &match->world, &match->log, from, command);
        return REFUSAL_NONE;
    }
}

static bool is_at(const World *world, const Place *place, Point at)
{
    const MapDef *map = &world->content->map;
    if (place->kind == PLACE_ROOM)
        return map_room(map, at) == place->index;
    if (place->kind == PLACE_OBJECT)
        return within_reach(&world->terrain, at, world->objects[place->index].at);
    for (PersonId who = FIRST_OTHER; place->kind == PLACE_PERSON && who < world->people_end; who++)
        if (world_place_names(world, place, who) &&
            within_reach(&world->terrain, at, world->people[who].at))
            return true;

    /* A door, or anything else that is come to rather than stood on, counts from beside it. */
    for (int i = 0; place->kind != PLACE_PERSON && i < place->tile_count; i++) {
        Point tile = place->tiles[i];
        bool from_beside =
            place->kind == PLACE_FIXTURE || tile_has(map_tile(map, tile), BLOCKS_WALK | IS_DOOR);
        if (distance_steps(at, tile) <= (from_beside ? 1 : 0))
            return true;
    }
    return false;
}

static bool is_due(const Match *match, const HintDef *hint)
{
    const World *world = &match->world;
    if (hint->at.kind != PLACE_NONE) {
        for (PersonId who = FIRST_OFFICER; who < FIRST_OTHER; who++)
            if (world->people[who].status == STATUS_ACTIVE &&
                squad_control(&match->squad, who) != CONTROL_BOT &&
                is_at(world, &hint->at, world->people[who].at))
                return true;
        return false;
    }
    for (const Event *event = match->log.events; event < match->log.events + match->log.count;
         event++)
        if (event->kind == hint->on &&
            (hint->who.kind == PLACE_NONE || world_place_names(world, &hint->who, event->who)))
            return true;
    return false;
}

void radio_give_hints(Match *match)
{
    const MapDef *map = &match->world.content->map;
    for (int i = 0; i < map->hint_count; i++)
        if (!(match->hints_shown >> i & 1) && is_due(match, &map->hints[i])) {
            match->hints_shown |= UINT64_C(1) << i;
            events_add(&match->log,
                       (Event){EVENT_HINT, .a = (int)map->hints[i].on, .word = map->hints[i].name,
                               .text = map->hints[i].text});
        }
}
