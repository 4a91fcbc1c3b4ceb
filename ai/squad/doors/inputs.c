#include "ai/squad/doors/inputs.h"

#include "ai/squad/movement.h"
#include "ai/squad/throws.h"

static double inside_suspects(const Decision *decision)
{
    return decision->survey.suspects;
}

static double inside_alerted(const Decision *decision)
{
    return decision->survey.alerted;
}

static double inside_hostages(const Decision *decision)
{
    return decision->survey.hostages;
}

static double inside_stakes(const Decision *decision)
{
    return decision->survey.hostages + decision->survey.objects;
}

static double inside_unplaced(const Decision *decision)
{
    return decision->survey.unplaced;
}

static double inside_people(const Decision *decision)
{
    return decision->survey.suspects + decision->survey.hostages + decision->survey.unplaced;
}

static double inside_unseen(const Decision *decision)
{
    return decision->survey.unseen_tiles;
}

static double inside_depth(const Decision *decision)
{
    const Survey *survey = &decision->survey;
    return survey->floor_count == 0
               ? 0
               : (double)survey->floor[survey->floor_count - 1].length_dm / STRAIGHT_DM;
}

static double inside_doors(const Decision *decision)
{
    int doors = 0;
    for (int i = 0; i < decision->option_count; i++)
        doors += terrain_has(decision->bot->terrain, decision->options[i].way.at, IS_DOOR);
    return doors;
}

static bool is_barricaded(const Decision *decision, const Option *option)
{
    return door_allows(terrain_tile(decision->bot->terrain, option->way.at), DOOR_UNBARRICADE);
}

static double inside_barricaded(const Decision *decision)
{
    return is_barricaded(decision, &decision->options[0]);
}

static double inside_mirrored(const Decision *decision)
{
    return point_equal(decision->bot->fireteam->approach.mirrored, decision->options[0].way.at);
}

static double inside_listened(const Decision *decision)
{
    return decision->survey.heard != NULL;
}

static double inside_to_clear(const Decision *decision)
{
    return decision->to_clear;
}

static double inside_may_wait(const Decision *decision)
{
    return decision_may_wait(decision);
}

static double dark_share(const Decision *decision, const LightState *lights)
{
    const Bot *bot = decision->bot;
    const MapDef *map = &bot->senses->content->map;
    const Survey *survey = &decision->survey;
    int dark = 0;
    for (int i = 0; i < survey->floor_count && map->has_shadows; i++)
        dark += light_fixed(&map->lights, lights, bot->terrain, survey->floor[i].at) == LIGHT_DARK;
    return (double)dark / max_int(1, survey->floor_count);
}

static double inside_dark(const Decision *decision)
{
    return dark_share(decision, &decision->bot->senses->known->lights);
}

static double inside_darkened(const Decision *decision)
{
    LightState cut = decision->bot->senses->known->lights;
    cut.power_cut = true;
    return dark_share(decision, &cut) - inside_dark(decision);
}

static double team_night_vision(const Decision *decision)
{
    const Bot *bot = decision->bot;
    const Members *members = &bot->fireteam->members;
    int carried = 0;
    for (int i = 0; i < members->count; i++)
        carried += officer_carried(bot->senses, members->ids[i], ITEM_NIGHT_VISION) != NO_ITEM;
    return (double)carried / max_int(1, members->count);
}

static double team_breaker(const Decision *decision)
{
    Option breaker = decision_breaker(decision);
    return breaker.reachable ? min_int(breaker.detour_m, NO_BREAKER_M) : NO_BREAKER_M;
}

static double team_size(const Decision *decision)
{
    return decision->bot->fireteam->members.count;
}

static double team_time_here(const Decision *decision)
{
    return ticks_to_seconds(decision->bot->senses->now - decision->bot->fireteam->approach.began);
}

static double team_grenades(const Decision *decision)
{
    return members_count_stun_grenades(decision->bot->senses, &decision->bot->fireteam->members);
}

static double team_stakes_elsewhere(const Decision *decision)
{
    return knowledge_stakes(decision->bot->senses, &decision->bot->fireteam->room);
}

static double team_spare_grenades(const Decision *decision)
{
    return team_grenades(decision) - team_stakes_elsewhere(decision);
}

static double team_clock(const Decision *decision)
{
    Ticks left = knowledge_time_left(decision->bot->senses);
    return left == NEVER ? NO_CLOCK_S : ticks_to_seconds(left);
}

static double team_crew_alert(const Decision *decision)
{
    return decision->bot->senses->known->crew_alert;
}

static double team_chasing(const Decision *decision)
{
    return knowledge_runner(&decision->bot->squad->knowledge, decision->bot->senses) != NOBODY;
}

static double team_outside(const Decision *decision)
{
    return tile_set_has(&decision->bot->squad->memory.outside, decision->options[0].way.front);
}

static double team_loud(const Decision *decision)
{
    return decision->bot->officer->loud;
}

static double team_stalls(const Decision *decision)
{
    return decision->bot->fireteam->headway.stalls;
}

static double team_has_shot(const Decision *decision)
{
    const Bot *bot = decision->bot;
    const Marksman *marksman = bot->senses->marksman;
    return point_is_somewhere(marksman->window) &&
           tile_set_has(&bot->fireteam->room, point_step(marksman->window, marksman->facing)) &&
           senses_marksman_has_shot(bot->senses);
}

/* Floor that is merely unseen counts only while nothing better is known. */
static const Spot *surest_end(const Decision *decision)
{
    const Spot *first = decision->survey.spots, *end = first + decision->survey.spot_count;
    while (first < end && first->certainty != SPOT_UNSEEN && end[-1].certainty == SPOT_UNSEEN)
        end--;
    return end;
}

static int walk_dm(const Bot *bot, Doorway way, Point to)
{
    enum { CLIMB_IN_DM = 20 };
    NavRules rules = movement_room_rules();
    Route route;
    if (!nav_route(bot->nav, bot->terrain, &rules, way.inside, to, true, &route))
        return NAV_ANY_LENGTH_DM;
    Tile tile = terrain_tile(bot->terrain, way.at);
    return route.length_dm + (tile == TILE_WINDOW || tile == TILE_BROKEN_WINDOW ? CLIMB_IN_DM : 0);
}

static double reach_m(const Decision *decision, Doorway one, Doorway other)
{
    int most = 0;
    for (const Spot *spot = decision->survey.spots; spot < surest_end(decision); spot++) {
        bool first = distance_squared(spot->at, one.at) <= distance_squared(spot->at, other.at);
        most = max_int(most, walk_dm(decision->bot, first ? one : other, spot->at));
    }
    return (double)most / STRAIGHT_DM;
}

static Point burst_at(const Decision *decision, ItemId grenade, Doorway way, Doorway other)
{
    Survey share = decision->survey;
    rooms_share(&share, way.at, other.at);
    return throws_through(decision->bot, grenade, way, &share).lands;
}

static double least_flash(const Decision *decision, Doorway one, Doorway other)
{
    const Bot *bot = decision->bot;
    ItemId grenade = members_stun_grenade(bot->senses, &bot->fireteam->members);
    if (grenade == NO_ITEM)
        return 0;
    Point first = burst_at(decision, grenade, one, other);
    Point second = point_equal(one.at, other.at) ? first : burst_at(decision, grenade, other, one);
    int least = 100;
    for (const Spot *spot = decision->survey.spots; spot < surest_end(decision); spot++)
        least = min_int(least, max_int(throws_strength(bot, grenade, first, *spot),
                                       throws_strength(bot, grenade, second, *spot)));
    return least / 100.0;
}

static ChargeEffect blast_at(const Bot *bot, Doorway way, Point at)
{
    PersonId carrier = members_carrier(bot->senses, &bot->fireteam->members, ITEM_CHARGE, way.at);
    Charge charge = {.item = officer_carried(bot->senses, carrier, ITEM_CHARGE),
                     .at = way.at,
                     .far_side = way.inside};
    ChargeBlast blast = charge_blast_of(bot->senses->content, &charge);
    return charge_effect(bot->terrain, &blast, at);
}

static bool is_anyone_at(const Decision *decision, Point at, bool unseen)
{
    const SquadSenses *senses = decision->bot->senses;
    FOR_EACH_IN_SET (id, &senses->known->known)
        if (status_is_up(contact_of(senses, id)->status) && !contact_of(senses, id)->gone &&
            point_equal(known_position(senses, id), at))
            return true;
    const Listening *heard = decision->survey.heard;
    for (int i = 0; unseen && heard && i < heard->count; i++)
        if (distance_steps(heard->places[i], at) <= 1)
            return true;
    return false;
}

static double way_shut(const Decision *decision, const Option *option)
{
    Tile tile = terrain_tile(decision->bot->terrain, option->way.at);
    return door_allows(tile, DOOR_PEEK);
}

static double way_is_wall(const Decision *decision, const Option *option)
{
    return terrain_tile(decision->bot->terrain, option->way.at) == TILE_WEAK_WALL;
}

static double way_barricaded(const Decision *decision, const Option *option)
{
    return is_barricaded(decision, option);
}

static double way_detour(const Decision *decision, const Option *option)
{
    (void)decision;
    return option->detour_m;
}

static double way_apart(const Decision *decision, const Option *option)
{
    return distance_m(option->way.at, decision->options[0].way.at);
}

static double way_exposure(const Decision *decision, const Option *option)
{
    (void)decision;
    return option->exposure_m;
}

static double way_watched(const Decision *decision, const Option *option)
{
    const Bot *bot = decision->bot;
    int watching = 0;
    for (const Spot *spot = decision->survey.spots; spot < surest_end(decision); spot++)
        watching += spot->certainty == SPOT_SEEN &&
                    knowledge_would_be_seen(bot->senses, eye_facing(spot->at, spot->facing),
                                            spot->aid, option->way.inside);
    return watching;
}

static double way_reach(const Decision *decision, const Option *option)
{
    return reach_m(decision, option->way, option->way);
}

static double way_flash(const Decision *decision, const Option *option)
{
    return least_flash(decision, option->way, option->way);
}

static double way_blast(const Decision *decision, const Option *option)
{
    int caught = 0, all = (int)(surest_end(decision) - decision->survey.spots);
    for (int i = 0; i < all; i++)
        caught +=
            blast_at(decision->bot, option->way, decision->survey.spots[i].at) != CHARGE_SPARES;
    return (double)caught / max_int(1, all);
}

static double way_blast_harms(const Decision *decision, const Option *option)
{
    const Bot *bot = decision->bot;
    const Survey *survey = &decision->survey;
    /* Those who lie in wait make no sound, and those who do are placed only roughly. */
    bool accounted_for = survey->heard && bot->senses->known->crew_alert < CREW_ALARMED;
    for (const NavTile *tile = survey->floor; tile < survey->floor + survey->floor_count; tile++) {
        if (blast_at(bot, option->way, tile->at) < CHARGE_WOUNDS)
            continue;
        bool doubt = knowledge_doubts(&bot->squad->knowledge, bot->terrain, tile->at);
        if (is_anyone_at(decision, tile->at, doubt) || (doubt && !accounted_for))
            return true;
    }
    return false;
}

static double pincer_reach(const Decision *decision, const Option *option)
{
    return reach_m(decision, decision->options[0].way, option->way);
}

static double pincer_flash(const Decision *decision, const Option *option)
{
    return least_flash(decision, decision->options[0].way, option->way);
}

static const struct {
    double (*of_room)(const Decision *decision);
    double (*of_way)(const Decision *decision, const Option *option);
} INPUTS[INPUT_COUNT] = {
    [INPUT_INSIDE_SUSPECTS] = {.of_room = inside_suspects},
    [INPUT_INSIDE_ALERTED] = {.of_room = inside_alerted},
    [INPUT_INSIDE_HOSTAGES] = {.of_room = inside_hostages},
    [INPUT_INSIDE_STAKES] = {.of_room = inside_stakes},
    [INPUT_INSIDE_UNPLACED] = {.of_room = inside_unplaced},
    [INPUT_INSIDE_PEOPLE] = {.of_room = inside_people},
    [INPUT_INSIDE_UNSEEN] = {.of_room = inside_unseen},
    [INPUT_INSIDE_DEPTH] = {.of_room = inside_depth},
    [INPUT_INSIDE_DOORS] = {.of_room = inside_doors},
    [INPUT_INSIDE_BARRICADED] = {.of_room = inside_barricaded},
    [INPUT_INSIDE_MIRRORED] = {.of_room = inside_mirrored},
    [INPUT_INSIDE_LISTENED] = {.of_room = inside_listened},
    [INPUT_INSIDE_TO_CLEAR] = {.of_room = inside_to_clear},
    [INPUT_INSIDE_MAY_WAIT] = {.of_room = inside_may_wait},
    [INPUT_INSIDE_DARK] = {.of_room = inside_dark},
    [INPUT_INSIDE_DARKENED] = {.of_room = inside_darkened},
    [INPUT_TEAM_NIGHT_VISION] = {.of_room = team_night_vision},
    [INPUT_TEAM_BREAKER] = {.of_room = team_breaker},
    [INPUT_TEAM_SIZE] = {.of_room = team_size},
    [INPUT_TEAM_TIME_HERE] = {.of_room = team_time_here},
    [INPUT_TEAM_GRENADES] = {.of_room = team_grenades},
    [INPUT_TEAM_STAKES_ELSEWHERE] = {.of_room = team_stakes_elsewhere},
    [INPUT_TEAM_SPARE_GRENADES] = {.of_room = team_spare_grenades},
    [INPUT_TEAM_CLOCK] = {.of_room = team_clock},
    [INPUT_TEAM_CREW_ALERT] = {.of_room = team_crew_alert},
    [INPUT_TEAM_CHASING] = {.of_room = team_chasing},
    [INPUT_TEAM_OUTSIDE] = {.of_room = team_outside},
    [INPUT_TEAM_LOUD] = {.of_room = team_loud},
    [INPUT_TEAM_STALLS] = {.of_room = team_stalls},
    [INPUT_TEAM_HAS_SHOT] = {.of_room = team_has_shot},
    [INPUT_WAY_SHUT] = {.of_way = way_shut},
    [INPUT_WAY_IS_WALL] = {.of_way = way_is_wall},
    [INPUT_WAY_BARRICADED] = {.of_way = way_barricaded},
    [INPUT_WAY_DETOUR] = {.of_way = way_detour},
    [INPUT_WAY_APART] = {.of_way = way_apart},
    [INPUT_WAY_EXPOSURE] = {.of_way = way_exposure},
    [INPUT_WAY_WATCHED] = {.of_way = way_watched},
    [INPUT_WAY_REACH] = {.of_way = way_reach},
    [INPUT_WAY_FLASH] = {.of_way = way_flash},
    [INPUT_WAY_BLAST] = {.of_way = way_blast},
    [INPUT_WAY_BLAST_HARMS] = {.of_way = way_blast_harms},
    [INPUT_PINCER_REACH] = {.of_way = pincer_reach},
    [INPUT_PINCER_FLASH] = {.of_way = pincer_flash},
};

double door_inputs_read(void *decision, InputId input, Target target)
{
    return INPUTS[input].of_way
               ? INPUTS[input].of_way(decision, decision_option(decision, target.at))
               : INPUTS[input].of_room(decision);
}

bool door_inputs_read_target(InputId input)
{
    return INPUTS[input].of_way != NULL;
}
