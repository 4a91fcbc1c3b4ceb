#include "ai/squad/rooms.h"

#include "ai/squad/movement.h"

enum { WIDEST_DM = 1200 }; /* of open ground that counts as one room */

static bool mark(const void *context, Point at)
{
    tile_set_put(*(TileSet *const *)context, at, true);
    return false;
}

void rooms_mark(const Bot *bot, Point at, TileSet *room)
{
    tile_set_empty(room, bot->terrain);
    const MapDef *map = &bot->senses->content->map;
    int named = map_room(map, at);
    NavRules rules = movement_room_rules();
    if (named == NO_INDEX)
        nav_nearest(bot->nav, bot->terrain, &rules, at, WIDEST_DM, mark, &room, NULL);
    for (int i = 0; named != NO_INDEX && i < map->rooms[named].tile_count; i++)
        tile_set_put(room, map->rooms[named].tiles[i], true);
}

static void add_spot(Survey *survey, Spot spot)
{
    if (survey->spot_count < MOST_SPOTS)
        survey->spots[survey->spot_count++] = spot;
}

static bool is_inside(const Bot *bot, PersonId id)
{
    const Contact *contact = contact_of(bot->senses, id);
    return !contact->gone && contact->status == STATUS_ACTIVE &&
           tile_set_has(&bot->fireteam->room, contact->at);
}

/* Returns how many people it found. */
static int count_people(const Bot *bot, Survey *survey)
{
    const SquadKnowledge *knowledge = &bot->squad->knowledge;
    int people = 0;
    FOR_EACH_IN_SET (id, &bot->senses->known->known) {
        const Contact *contact = contact_of(bot->senses, id);
        if (!is_inside(bot, id))
            continue;
        people++;
        survey->hostages += contact->role == ROLE_HOSTAGE && !contact->freed;
        if (contact->role != ROLE_SUSPECT)
            continue;
        survey->suspects++;
        survey->alerted += set_has(&knowledge->alerted, id);
        add_spot(survey, (Spot){contact->at, contact->facing, SPOT_SEEN,
                                bot->senses->now < contact->flash_dulled_until, contact->aid});
    }
    return people;
}

static bool could_be_unseen_near(const Bot *bot, Point at)
{
    bool doubt = knowledge_doubts(&bot->squad->knowledge, bot->terrain, at);
    for (int dir = 0; dir < DIR_COUNT; dir++) {
        Point beside = point_step(at, (Dir)dir);
        doubt |= tile_set_has(&bot->fireteam->room, beside) &&
                 knowledge_doubts(&bot->squad->knowledge, bot->terrain, beside);
    }
    return doubt;
}

static const Listening *latest_listening(const Bot *bot)
{
    enum { GOES_STALE = 60 * TICKS_PER_SECOND };
    const Listening *all = bot->senses->known->listenings;
    for (const Listening *it = all; it < all + MAX_LISTENINGS && point_is_somewhere(it->inside);
         it++)
        if (bot->senses->now < it->at + GOES_STALE &&
            tile_set_has(&bot->fireteam->room, it->inside))
            return it;
    return NULL;
}

static void add_those_heard(const Bot *bot, Survey *survey, int people_seen, Point inside)
{
    const Listening *heard = survey->heard = latest_listening(bot);
    if (!heard || heard->count <= people_seen)
        return;
    survey->unplaced = heard->count - people_seen;
    for (int i = 0; i < heard->count; i++)
        if (could_be_unseen_near(bot, heard->places[i]))
            add_spot(survey, (Spot){heard->places[i], dir_toward(heard->places[i], inside),
                                    .certainty = SPOT_LIKELY});
}

/* A guard is seldom far from his hostage. */
static void add_unseen_guards(const Bot *bot, Survey *survey, Point inside)
{
    FOR_EACH_IN_SET (id, &bot->senses->known->known) {
        const Contact *contact = contact_of(bot->senses, id);
        if (is_inside(bot, id) && contact->role == ROLE_HOSTAGE && !contact->freed)
            add_spot(survey, (Spot){contact->at, dir_toward(contact->at, inside),
                                    .certainty = SPOT_LIKELY});
    }
}

static void add_unseen_floor(const Bot *bot, Survey *survey, Point inside)
{
    enum { SAMPLES = 20 };
    Point unseen[MOST_FLOOR_TILES];
    int count = 0;
    for (const NavTile *tile = survey->floor; tile < survey->floor + survey->floor_count; tile++)
        if (tile_set_has(&bot->fireteam->room, tile->at) &&
            knowledge_doubts(&bot->squad->knowledge, bot->terrain, tile->at))
            unseen[count++] = tile->at;
    survey->unseen_tiles = count;
    for (int i = 0; i < count; i += 1 + count / SAMPLES)
        add_spot(survey,
                 (Spot){unseen[i], dir_toward(unseen[i], inside), .certainty = SPOT_UNSEEN});
}

void rooms_survey(const Bot *bot, Point inside, Survey *survey)
{
    const SideKnowledge *known = bot->senses->known;
    NavRules rules = movement_room_rules();
    rooms_mark(bot, inside, &bot->fireteam->room);
    *survey = (Survey){.floor_count = 0};
    survey->floor_count = nav_reachable(bot->nav, bot->terrain, &rules, inside, WIDEST_DM,
                                        survey->floor, MOST_FLOOR_TILES);
    add_those_heard(bot, survey, count_people(bot, survey), inside);
    if (survey->spot_count == 0)
        add_unseen_guards(bot, survey, inside);
    add_unseen_floor(bot, survey, inside);
    for (int i = 0; i < bot->senses->content->map.object_count; i++)
        survey->objects += known->objects[i].known && known->objects[i].state == OBJECT_LIVE &&
                           tile_set_has(&bot->fireteam->room, known->objects[i].at);
}

void rooms_share(Survey *survey, Point way, Point other_way)
{
    int kept = 0;
    for (const Spot *spot = survey->spots; spot < survey->spots + survey->spot_count; spot++)
        if (distance_squared(spot->at, way) <= distance_squared(spot->at, other_way))
            survey->spots[kept++] = *spot;
    survey->spot_count = kept;
}

bool rooms_is_by_tall_furniture(const Terrain *terrain, Point at)
{
    for (int dir = 0; dir < DIR_COUNT; dir++) {
        Point beside = point_step(at, (Dir)dir);
        if (terrain_has(terrain, beside, IS_FURNITURE) &&
            terrain_has(terrain, beside, BLOCKS_SIGHT))
            return true;
    }
    return false;
}

bool rooms_is_way_in(const Terrain *terrain, Point at)
{
    return !terrain_has(terrain, at, IS_FIXED);
}

typedef struct {
    const Terrain *terrain;
    Point way;
} Sides;

static bool is_beside_way(const void *context, Point at)
{
    const Sides *sides = context;
    return within_reach(sides->terrain, at, sides->way) && !rooms_is_way_in(sides->terrain, at);
}

Doorway rooms_way(const Bot *bot, Point at, Point side)
{
    NavRules rules = movement_rules(bot);
    if (!point_is_somewhere(side))
        side = nav_nearest(bot->nav, bot->terrain, &rules,
                           officer_body(bot->senses, bot->fireteam->leader)->at, NAV_ANY_LENGTH_DM,
                           is_beside_way, &(Sides){bot->terrain, at}, NULL);
    if (!point_is_somewhere(side))
        return (Doorway){.at = NOWHERE};
    Point inside = terrain_far_side(bot->terrain, at, side);
    Point front = {2 * at.x - inside.x, 2 * at.y - inside.y};
    return (Doorway){at, terrain_has(bot->terrain, front, BLOCKS_WALK) ? side : front, inside};
}

int rooms_list_ways(const Bot *bot, const Survey *survey, Doorway ways[MOST_WAYS])
{
    int count = 0;
    for (const NavTile *tile = survey->floor; tile < survey->floor + survey->floor_count; tile++)
        for (Dir dir = DIR_NORTH; dir < DIR_COUNT && count < MOST_WAYS; dir += 2) {
            Point at = point_step(tile->at, dir), front = point_step(at, dir);
            if (rooms_is_way_in(bot->terrain, at) &&
                !terrain_has(bot->terrain, front, BLOCKS_WALK) &&
                !tile_set_has(&bot->fireteam->room, front))
                ways[count++] = (Doorway){at, front, tile->at};
        }
    return count;
}
