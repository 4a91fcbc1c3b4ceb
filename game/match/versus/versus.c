#include "game/match/versus/versus.h"

#include "ai/minds/driving.h"
#include "game/base/text.h"
#include "game/sim/staging.h"

static bool any_is_free(const World *world, Side side, bool only_indoors)
{
    const MapDef *map = &world->content->map;
    FOR_EACH_IN_SET (who, &world->members[side]) {
        int space = map_space(map, world->people[who].at);
        if (world->people[who].status == STATUS_ACTIVE &&
            (!only_indoors || space == NO_INDEX || !map->spaces[space].outdoors))
            return true;
    }
    return false;
}

void versus_start(Match *match)
{
    World *world = &match->world;
    const MapDef *map = &world->content->map;
    const Tuning *tuning = &world->content->tuning;
    Versus *versus = &match->versus;
    *versus = (Versus){.crew_size = set_count(&world->members[SIDE_SUSPECTS])};
    if (!match->setup.versus)
        return;
    versus->clock = map->time_limit > 0
                        ? map->time_limit
                        : max_int(tuning->versus_clock, tuning->versus_pars * map->par);
    versus->getaway_at = percent_of(versus->clock, tuning->versus_getaway);
    versus->starts_indoors = any_is_free(world, SIDE_SUSPECTS, true);
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS])
        versus->drawn_at[who] = world->people[who].at;
    world_brief_crew(world);
}

bool versus_is_way_out(const MapDef *map, Point at)
{
    for (const EntranceDef *it = map->entrances; it < map->entrances + map->entrance_count; it++)
        for (int i = 0; i < it->tile_count; i++)
            if (point_equal(it->tiles[i], at))
                return true;
    return false;
}

/* From beside it too, so that nobody can plug it by standing there. */
static bool is_at_way_out(const World *world, Point at)
{
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir++)
        if (versus_is_way_out(&world->content->map, point_step(at, dir)) &&
            step_check(&world->terrain, at, dir) == REFUSAL_NONE)
            return true;
    return versus_is_way_out(&world->content->map, at);
}

void versus_see_off(Match *match)
{
    World *world = &match->world;
    if (world->tick < match->versus.getaway_at)
        return;
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS]) {
        const Person *person = &world->people[who];
        const Mind *mind = mind_of(&match->minds, who);
        bool means_to = person->control == CONTROL_PLAYER || mind->order == CREW_ORDER_ESCAPING;
        if (means_to && person->status == STATUS_ACTIVE && !world_is_stunned(world, who) &&
            !driving_is_overruled(person, mind) && is_at_way_out(world, person->at))
            staging_take_off(world, &match->log, who);
    }
}

/* One whom a plot takes off before the ways out open is none of the crew's doing. */
static void count_getaways(Match *match)
{
    const World *world = &match->world;
    for (const Event *it = match->log.events; it < match->log.events + match->log.count; it++)
        if (it->kind == EVENT_LEFT && world->tick >= match->versus.getaway_at &&
            world->people[it->who].side == SIDE_SUSPECTS) {
            match->versus.got_away++;
            match->versus.stayed += world->tick;
        }
}

void versus_forfeit(Match *match)
{
    if (!match->versus.innocent_dead && any_is_free(&match->world, SIDE_SUSPECTS, false))
        match->versus.held = match->versus.clock;
}

static void keep_score(Match *match)
{
    const World *world = &match->world;
    Versus *versus = &match->versus;
    FOR_EACH_IN_SET (who, &world->members[SIDE_NONE])
        versus->innocent_dead |= world->people[who].status == STATUS_DEAD;
    if (versus->innocent_dead)
        return;
    count_getaways(match);
    if (any_is_free(world, SIDE_SUSPECTS, versus->starts_indoors))
        versus->held++;
    if (world->result == RESULT_LOSS && !any_is_free(world, SIDE_POLICE, false))
        versus_forfeit(match);
}

void versus_end_tick(Match *match)
{
    keep_score(match);
    if (match->world.tick >= match->versus.clock)
        world_run_out_of_time(&match->world);
}

static int points_for_time(const Match *match)
{
    int64_t most = match->world.content->tuning.versus_held_points;
    return (int)(most * match->versus.held / match->versus.clock);
}

/* A man is worth more the longer he stayed, or the best plan would be to wait at a way out. */
static int points_for_getaways(const Match *match)
{
    int64_t most = 100 - match->world.content->tuning.versus_held_points;
    int64_t longest = (int64_t)match->versus.clock * max_int(1, match->versus.crew_size);
    return (int)(match->versus.stayed < longest ? most * match->versus.stayed / longest : most);
}

bool versus_has_won(const Match *match, Side side)
{
    bool police_won = match->world.result == RESULT_WIN;
    return side == SIDE_POLICE ? police_won : !police_won && !match->versus.innocent_dead;
}

int versus_score(const Match *match)
{
    return points_for_time(match) + points_for_getaways(match);
}

void versus_explain_score(const Match *match, char *out, size_t size)
{
    const Versus *versus = &match->versus;
    char held[16], clock[16];
    text_clock(held, sizeof held, versus->held);
    text_clock(clock, sizeof clock, versus->clock);
    text_format(out, size, "%d for holding %s of %s, and %d for %d of %d away.%s",
                points_for_time(match), held, clock, points_for_getaways(match), versus->got_away,
                max_int(versus->crew_size, versus->got_away),
                versus->innocent_dead ? " Nothing counted once an innocent was dead."
                : versus->held > match->world.tick
                    ? " The police were out of it, so it counts as held."
                    : "");
}

int versus_traps_left(const Match *match)
{
    return match->world.content->tuning.versus_traps - match->versus.trap_count;
}

static void show_orders(const Match *match, View *view)
{
    for (ViewPerson *it = view->people; it < view->people + view->person_count; it++) {
        const Person *person = &match->world.people[it->id];
        const Mind *mind = &match->minds.minds[it->id];
        if (person->side != SIDE_SUSPECTS || person->status > STATUS_SURRENDERED)
            continue;
        it->order = mind->order;
        it->ordered_to = mind->order == CREW_ORDER_NONE ? NOWHERE : mind->ordered_to;
        it->compelled = driving_is_overruled(person, mind);
    }
}

void versus_show(const Match *match, View *view)
{
    const MapDef *map = &match->world.content->map;
    const Versus *versus = &match->versus;
    if (match->world.tick < versus->getaway_at)
        view_add_countdown(view, "Getaway", versus->getaway_at);
    if (map->time_limit == 0)
        view_add_countdown(view, "Round ends", versus->clock);
    if (!view->of_crew)
        return;
    view->crew_score = versus_score(match);
    view->traps_left = match->world.tick == 0 ? versus_traps_left(match) : 0;
    view->held_s = versus->held / TICKS_PER_SECOND;
    view->getaway_at = versus->getaway_at;
    show_orders(match, view);
    for (int i = 0; i < map->entrance_count && view->thing_count < MAX_VIEW_THINGS; i++)
        view->things[view->thing_count++] =
            (ViewThing){THING_LEFTOVER,
                        .at = tiles_middle(map->entrances[i].tiles, map->entrances[i].tile_count)};
}
