#include "ai/squad/throws.h"

#include <limits.h>

enum { AIMS_TRIED = 80 };

/* Whether a grenade that lands there would stun or harm an officer where he stands. */
static bool endangers_team(const Bot *bot, ItemId grenade, Point lands)
{
    FOR_EACH_OFFICER (id, bot->senses) {
        const Person *officer = officer_body(bot->senses, id);
        /* One who is on the move will be a step further on. */
        bool moving = bot->senses->now <= officer->step_ready && id != bot->id;
        if (person_is_up(officer) &&
            (knowledge_burst_hits(bot->senses, grenade, lands, officer->at) ||
             (moving && knowledge_burst_hits(bot->senses, grenade, lands,
                                             point_step(officer->at, officer->facing)))))
            return true;
    }
    return false;
}

int throws_strength(const Bot *bot, ItemId grenade, Point lands, Spot spot)
{
    Burst burst = burst_of(bot->senses->content, grenade, lands);
    return burst_covers(bot->terrain, &burst, spot.at)
               ? burst_strength(bot->terrain, &burst,
                                (Exposure){spot.at, spot.facing, .dulled = spot.dulled})
               : 0;
}

static int worth_of_burst(const Bot *bot, ItemId grenade, const Survey *survey, Point lands)
{
    static const int WEIGHTS[] = {[SPOT_UNSEEN] = 2, [SPOT_LIKELY] = 30, [SPOT_SEEN] = 50};
    int worth = 0;
    for (const Spot *spot = survey->spots; spot < survey->spots + survey->spot_count; spot++) {
        /* The nearer he is to it, the less likely he is to have walked clear. */
        int margin = spot->certainty == SPOT_UNSEEN ? 0 : distance_steps(lands, spot->at);
        worth += (WEIGHTS[spot->certainty] - margin) * throws_strength(bot, grenade, lands, *spot);
    }
    return worth;
}

static Point landing(const Bot *bot, Doorway way, Point aim)
{
    int range_m = bot->tuning->kit_throw_range;
    return terrain_has(bot->terrain, way.at, BLOCKS_SIGHT)
               ? flight_through_door(bot->terrain, way.front, way.at, aim, range_m).lands
               : flight_trace(bot->terrain, way.front, aim, range_m).lands;
}

ThrowPlan throws_through(const Bot *bot, ItemId grenade, Doorway way, const Survey *survey)
{
    ThrowPlan best = {way.inside, landing(bot, way, way.inside)};
    int most = INT_MIN;
    bool in_the_open = !terrain_has(bot->terrain, way.at, BLOCKS_SIGHT);
    for (int i = 0; i < survey->floor_count; i += 1 + survey->floor_count / AIMS_TRIED) {
        Point aim = survey->floor[i].at, lands = landing(bot, way, aim);
        bool rebounds =
            (in_the_open && knowledge_burst_hits(bot->senses, grenade, lands, way.front)) ||
            endangers_team(bot, grenade, lands);
        int worth = rebounds ? -1 : worth_of_burst(bot, grenade, survey, lands);
        if (worth > most) {
            most = worth;
            best = (ThrowPlan){aim, lands};
        }
    }
    return best;
}

Point throws_aim_at(const Bot *bot, ItemId grenade, Point at)
{
    enum { MOST_BEYOND = 3 };
    int radius_m = senses_item(bot->senses, grenade)->radius_m;
    Point from = bot->self->at;
    for (int beyond = 0; beyond <= MOST_BEYOND && !point_equal(from, at); beyond++) {
        Point aim = line_point(from, at, distance_steps(from, at) + beyond);
        if (!terrain_contains(bot->terrain, aim))
            break;
        Point lands = flight_trace(bot->terrain, from, aim, bot->tuning->kit_throw_range).lands;
        if (burst_catches(bot->terrain, lands, radius_m - 1, at) &&
            !endangers_team(bot, grenade, lands))
            return aim;
    }
    return NOWHERE;
}
