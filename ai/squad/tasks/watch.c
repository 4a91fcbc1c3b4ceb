#include "ai/squad/tasks/watch.h"

#include "ai/squad/movement.h"

enum {
    MOST_CONCERNS = 12,
    MOST_POSTS = 40,
    LOOK_M = 10,
    STRAY_DM = 40,
    RETHINK = 3 * TICKS_PER_SECOND,
    WORTH_DM = 50, /* how far he would go to have one more in view */
};

/* Tiles from which trouble could come. */
typedef struct {
    Point tiles[MOST_CONCERNS];
    int count;
} Concerns;

static void add_concern(Concerns *concerns, Point at)
{
    if (concerns->count < MOST_CONCERNS)
        concerns->tiles[concerns->count++] = at;
}

/* A door is watched by the tile on which someone would come out of it. */
static void add_door(const Bot *bot, Concerns *concerns, Point door)
{
    const SquadKnowledge *knowledge = &bot->squad->knowledge;
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir += 2) {
        Point near = point_step(door, dir), far = point_step(door, dir_turn(dir, DIR_COUNT / 2));
        if (tile_set_has(&knowledge->swept, near) &&
            !terrain_has(bot->terrain, near, BLOCKS_WALK) &&
            (knowledge_doubts(knowledge, bot->terrain, far) ||
             tile_set_has(&bot->squad->memory.put_off, far)))
            add_concern(concerns, near);
    }
}

static Concerns list_concerns(const Bot *bot)
{
    Concerns concerns = {.count = 0};
    Point own = bot->self->at;
    FOR_EACH_IN_SET (id, &bot->senses->known->known) {
        const Contact *contact = contact_of(bot->senses, id);
        if (contact->role == ROLE_SUSPECT && !contact->gone && within_m(contact->at, own, LOOK_M) &&
            (contact->status == STATUS_CUFFED || contact->status == STATUS_SURRENDERED))
            add_concern(&concerns, contact->at);
    }
    for (Point at = {0, own.y - LOOK_M}; at.y <= own.y + LOOK_M; at.y++)
        for (at.x = own.x - LOOK_M; at.x <= own.x + LOOK_M; at.x++)
            if (terrain_has(bot->terrain, at, IS_DOOR))
                add_door(bot, &concerns, at);
    return concerns;
}

static bool is_free(const Bot *bot, Point at)
{
    FOR_EACH_OFFICER (id, bot->senses)
        if (id != bot->id && officer_of(bot->squad, id)->watched_at >= bot->senses->now - 1 &&
            point_equal(officer_of(bot->squad, id)->watching_from, at))
            return false;
    PersonId occupant = senses_occupant(bot->senses, at);
    return (occupant == NOBODY || occupant == bot->id) &&
           movement_can_be_passed(bot->terrain, at) &&
           !knowledge_is_watched(&bot->squad->knowledge, bot->senses, at);
}

/* He keeps out of arm's reach of what he watches. */
static int count_in_view(const Bot *bot, const Concerns *concerns, Point from)
{
    int count = 0;
    for (const Point *at = concerns->tiles; at < concerns->tiles + concerns->count; at++)
        count += distance_steps(from, *at) > 1 && sight_line(bot->terrain, from, *at);
    return count;
}

static Point choose_post(const Bot *bot)
{
    Concerns concerns = list_concerns(bot);
    NavRules rules = movement_room_rules();
    NavTile tiles[MOST_POSTS];
    int count = concerns.count == 0 ? 0
                                    : nav_reachable(bot->nav, bot->terrain, &rules, bot->self->at,
                                                    STRAY_DM, tiles, MOST_POSTS);
    Point best = NOWHERE;
    int most = 0;
    for (const NavTile *tile = tiles; tile < tiles + count; tile++) {
        int worth = WORTH_DM * count_in_view(bot, &concerns, tile->at) - tile->length_dm;
        if (worth > most && is_free(bot, tile->at)) {
            most = worth;
            best = tile->at;
        }
    }
    return best;
}

bool watch_keep(Bot *bot)
{
    Officer *officer = bot->officer;
    Ticks now = bot->senses->now;
    if (bot->self->control != CONTROL_BOT)
        return false;
    if (now >= officer->watch_chosen_at + RETHINK || now > officer->watched_at + 1) {
        officer->watching_from = choose_post(bot);
        officer->watch_chosen_at = now;
    }
    officer->watched_at = now;
    movement_yield(bot);
    if (point_is_somewhere(officer->watching_from) &&
        movement_go(bot, officer->watching_from, false) == PROGRESS_FAILED)
        officer->watching_from = NOWHERE;
    return point_is_somewhere(officer->watching_from);
}
