#include "ai/squad/doors/decision.h"

#include "ai/squad/movement.h"

void decision_prepare(Decision *decision, Bot *bot, Doorway at_hand)
{
    decision->bot = bot;
    rooms_survey(bot, at_hand.inside, &decision->survey);
    decision->options[0] = (Option){at_hand, .routed = true, .reachable = true};
    decision->option_count = 1;
    Doorway ways[MOST_WAYS];
    for (int i = 0, count = rooms_list_ways(bot, &decision->survey, ways); i < count; i++)
        if (!point_equal(ways[i].at, at_hand.at))
            decision->options[decision->option_count++] = (Option){ways[i], .routed = false};

    bool leads_out = tile_set_has(&bot->squad->memory.outside, at_hand.inside);
    decision->to_clear = bot->fireteam->source != SOURCE_OF_TACTIC ||
                         decision->survey.suspects > 0 ||
                         (decision->survey.unseen_tiles > 0 && !leads_out);
}

/* Only the panes close by: one further off shows a sliver of its room. */
static bool is_overlooked(const Bot *bot, Point at)
{
    enum { NEAR_M = 3 };
    for (Point pane = {0, at.y - NEAR_M}; pane.y <= at.y + NEAR_M; pane.y++)
        for (pane.x = at.x - NEAR_M; pane.x <= at.x + NEAR_M; pane.x++) {
            if (terrain_tile(bot->terrain, pane) != TILE_WINDOW)
                continue;
            Point behind = line_point(at, pane, distance_steps(at, pane) + 1);
            if (terrain_contains(bot->terrain, behind) && movement_trespasses(bot, behind) &&
                !tile_set_has(&bot->fireteam->room, behind) && sight_line(bot->terrain, at, behind))
                return true;
        }
    return false;
}

static void find_route(const Bot *bot, Option *option)
{
    enum { DOOR_M = 4 };
    NavRules rules = movement_rules(bot);
    Route route;
    Point at = officer_body(bot->senses, bot->fireteam->leader)->at;
    option->routed = true;
    if (!nav_route(bot->nav, bot->terrain, &rules, at, option->way.front, false, &route))
        return;
    for (int i = 0; i < route.count; i++) {
        at = nav_step(bot->terrain, at, route.steps[i]);
        bool seen = distance_steps(at, option->way.at) > 1 &&
                    knowledge_is_watched(&bot->squad->knowledge, bot->senses, at);
        if (seen || movement_trespasses(bot, at))
            return;
        option->detour_m += terrain_has(bot->terrain, at, IS_SHUT) ? DOOR_M : 1;
        option->exposure_m += is_overlooked(bot, at);
    }
    option->reachable = point_equal(at, option->way.front);
}

const Option *decision_option(Decision *decision, Point at)
{
    for (Option *it = decision->options; it < decision->options + decision->option_count; it++) {
        if (!point_equal(it->way.at, at))
            continue;
        if (!it->routed)
            find_route(decision->bot, it);
        return it;
    }
    return &decision->options[0];
}

/* It may hang on furniture, so they make for the floor beside it. */
static Point floor_by(const Terrain *terrain, Point at)
{
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT && terrain_has(terrain, at, BLOCKS_WALK); dir += 2)
        if (!terrain_has(terrain, point_step(at, dir), BLOCKS_WALK))
            return point_step(at, dir);
    return at;
}

Option decision_breaker(const Decision *decision)
{
    const Bot *bot = decision->bot;
    const MapDef *map = &bot->senses->content->map;
    Option best = {.reachable = false};
    for (const SwitchDef *def = map->switches; def < map->switches + map->switch_count; def++) {
        if (!def->wiring.is_breaker || bot->senses->known->lights.power_cut)
            continue;
        Option option = {.way = {def->wiring.at, .front = floor_by(bot->terrain, def->wiring.at)}};
        find_route(bot, &option);
        if (option.reachable && (!best.reachable || option.detour_m < best.detour_m))
            best = option;
    }
    return best;
}

bool decision_may_wait(const Decision *decision)
{
    const Bot *bot = decision->bot;
    return bot->fireteam->source == SOURCE_OF_TACTIC && knowledge_stakes(bot->senses, NULL) > 0 &&
           !tile_set_has(&bot->squad->memory.put_off, decision->options[0].way.inside);
}
