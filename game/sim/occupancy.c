#include "game/sim/occupancy.h"

static bool gives_way_to_officers(const Occupant *person)
{
    return person->role != ROLE_SUSPECT || person->status != STATUS_ACTIVE ||
           person->stance == STANCE_PLAYING_DEAD;
}

bool occupant_can_swap(const Occupant *mover, const Occupant *other)
{
    if (mover->holding == other->id)
        return true;
    bool pinned = other->busy || other->stance == STANCE_STACKED || other->holding != NOBODY ||
                  other->held_by != NOBODY || mover->holding != NOBODY;
    if (pinned)
        return false;
    if (mover->role == ROLE_OFFICER)
        return gives_way_to_officers(other);
    if (mover->role == ROLE_SUSPECT)
        return other->role != ROLE_OFFICER;
    return other->role == ROLE_OFFICER ? mover->freed : gives_way_to_officers(other);
}

bool occupancy_admits(const Occupancy *occupancy, const Occupant *mover, Point at)
{
    Occupant there = occupancy->occupant_at(occupancy->people, at);
    return there.id == NOBODY || occupant_can_swap(mover, &there);
}

static bool is_free_floor(const Occupancy *occupancy, Point at)
{
    return !terrain_has(occupancy->terrain, at, BLOCKS_WALK | IS_DOOR) &&
           occupancy->occupant_at(occupancy->people, at).id == NOBODY;
}

Point occupancy_free_tile_near(const Occupancy *occupancy, Point at)
{
    enum { MOST_TILES = 2 * MAX_PERSON_IDS };
    Point queue[MOST_TILES] = {at};
    for (int next = 0, count = 1; next < count; next++) {
        if (is_free_floor(occupancy, queue[next]))
            return queue[next];
        for (Dir dir = DIR_NORTH; dir < DIR_COUNT && count < MOST_TILES; dir += 2) {
            Point beside = point_step(queue[next], dir);
            bool skip = terrain_has(occupancy->terrain, beside, BLOCKS_WALK);
            for (int i = 0; i < count && !skip; i++)
                skip = point_equal(queue[i], beside);
            if (!skip)
                queue[count++] = beside;
        }
    }
    return at;
}

Point occupancy_landing(const Occupancy *occupancy, const Occupant *climber, Point from)
{
    Point end = terrain_stairs_from(occupancy->terrain, from);
    /* An officer who waits at the top for the others is not sent down again by the first of them.
     */
    Occupant there = occupancy->occupant_at(occupancy->people, end);
    bool stays_put =
        there.id != NOBODY && (there.role == ROLE_OFFICER || !occupant_can_swap(climber, &there));
    return stays_put ? occupancy_free_tile_near(occupancy, end) : end;
}
