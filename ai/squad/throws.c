#include "ai/squad/throws.h"

#include <limits.h>

#include "ai/squad/movement.h"

enum { MOST_TILES = 192, AIMS_TRIED = 12, FLOOR_SAMPLES = 24, SUSPECT_WORTH = 20 };

/* Whether a grenade that lands there would stun or harm an officer where he stands. */
static bool endangers_team(const Bot *bot, ItemId grenade, Point lands)
{

    FOR_EACH_OFFICER (id, bot->senses) {
        const Person *officer = officer_body(bot->senses, id);
        if (person_is_up(officer) && knowledge_burst_hits(bot->senses, grenade, lands, officer->at))
            return true;
    }
    return false;
}

typedef struct {
    NavTile tiles[MOST_TILES];
    int count;
} Floor;

/* In percent of a full stun. */
static int strength_at(const Bot *bot, const Burst *burst, Exposure exposure)
{
    return burst_covers(bot->terrain, burst, exposure.at)
               ? burst_strength(bot->terrain, burst, exposure)
               : 0;
}

static int worth_of_burst(const Bot *bot, ItemId grenade, const Floor *floor, Point lands)
{
    if (endangers_team(bot, grenade, lands))
        return -1;
    const SquadKnowledge *knowledge = &bot->squad->knowledge;
    Burst burst = burst_of(bot->senses->content, grenade, lands);
    int worth = 0;
    FOR_EACH_IN_SET (id, &knowledge->at_large) {
        const Contact *suspect = contact_of(bot->senses, id);
        /* The nearer he is to it, the less likely he is to have walked clear. */
        worth += (SUSPECT_WORTH + burst.radius_m - distance_steps(lands, suspect->at)) *
                 strength_at(bot, &burst, (Exposure){suspect->at, .facing = suspect->facing});
    }
    for (int i = 0; i < floor->count; i += 1 + floor->count / FLOOR_SAMPLES) {
        Point at = floor->tiles[i].at;
        if (knowledge_doubts(knowledge, bot->terrain, at))
            worth += strength_at(bot, &burst, (Exposure){at, .facing = dir_toward(at, lands)});
    }
    return worth;
}

Point throws_aim_through_door(const Bot *bot, ItemId grenade)
{
    const Task *task = bot->task;
    int range_m = bot->tuning->kit_throw_range;
    NavRules rules = movement_room_rules();
    Floor floor;
    floor.count = nav_reachable(bot->nav, bot->terrain, &rules, task->inside,
                                (range_m + 2) * STRAIGHT_DM, floor.tiles, MOST_TILES);

    Point aims[MAX_CANDIDATES + AIMS_TRIED + 1];
    int count = 0;
    for (int i = floor.count - 1; i >= 0; i -= 1 + floor.count / AIMS_TRIED)
        aims[count++] = floor.tiles[i].at;
    FOR_EACH_IN_SET (id, &bot->squad->knowledge.at_large)
        if (count < COUNT_OF(aims) &&
            within_m(known_position(bot->senses, id), task->door, 2 * range_m))
            aims[count++] = known_position(bot->senses, id);

    Point best = task->inside;
    int most = INT_MIN;
    for (int i = 0; i < count; i++) {
        Flight flight =
            terrain_has(bot->terrain, task->door, BLOCKS_SIGHT)
                ? flight_through_door(bot->terrain, task->front, task->door, aims[i], range_m)
                : flight_trace(bot->terrain, task->front, aims[i], range_m);
        int worth = worth_of_burst(bot, grenade, &floor, flight.lands);
        if (worth > most) {
            most = worth;
            best = aims[i];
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
