#include "ai/squad/senses.h"

#include "game/sim/world.h"

SquadSenses senses_of_squad(const World *world)
{
    return (SquadSenses){
        .world = world,
        .content = world->content,
        .now = world->tick,
        .known = &world->knowledge[SIDE_POLICE],
        .terrain_version = world->terrain_version,
        .officers = world->members[SIDE_POLICE],
        .bodies = &world->people[officer_in_place(0)],
        .nobody = &world->people[NOBODY],
        .grenades = world->grenades,
        .grenade_slots = world->grenades_about ? MAX_GRENADES : 0,
        .charges = world->charges,
        .marksman = &world->marksman,
        .objectives = world->objectives,
        .objective_count = world->objective_count,
        .danger_over = world->danger_over,
        .deadline = world->outlook.deadline,
    };
}

/* An officer sees all round, so only where his eye is matters. */
static bool look_again(const World *world, Eye eye, bool terrain_changed, RecentViews *recent,
                       Fov *fov)
{
    if (point_equal(eye.at, fov->centre) && !(terrain_changed && point_is_somewhere(eye.at)))
        return false;
    if (!eye.all_round) {
        fov_compute(fov, &world->terrain, eye);
        return true;
    }
    RecentView *kept = &recent->at[eye.at.y % RECENT_SIDE][eye.at.x % RECENT_SIDE];
    if (!point_equal(kept->fov.centre, eye.at) || kept->terrain_version != world->terrain_version) {
        fov_compute(&kept->fov, &world->terrain, eye);
        kept->terrain_version = world->terrain_version;
    }
    *fov = kept->fov;
    return true;
}

bool senses_update_views(const SquadSenses *senses, PersonId officer, bool terrain_changed,
                         RecentViews *recent, Fov *sight, Fov *mirror)
{
    const World *world = senses->world;
    const Person *self = &world->people[officer];
    if (!terrain_changed && point_equal(self->at, sight->centre) && self->status == STATUS_ACTIVE &&
        !world_is_stunned(world, officer) && point_equal(self->peeking, mirror->centre))
        return false;
    bool looked = look_again(world, world_eye(world, officer), terrain_changed, recent, sight);
    return look_again(world, world_mirror(world, officer), terrain_changed, recent, mirror) ||
           looked;
}

bool senses_makes_out_tile(const SquadSenses *senses, PersonId officer, bool in_mirror, Point at)
{
    const World *world = senses->world;
    Eye eye = in_mirror ? world_mirror(world, officer) : world_eye(world, officer);
    return sight_makes_out(eye, at, LIGHT_DARK) || sight_makes_out(eye, at, world_light(world, at));
}

bool senses_would_be_dazzled(const SquadSenses *senses, PersonId officer)
{
    const World *world = senses->world;
    return vision_of(AID_NIGHT_VISION, world_glare_on(world, officer, false),
                     world->tick < world->people[officer].dazzled_until) == VISION_DAZZLED;
}

static bool is_in_sight(const SquadSenses *senses, PersonId who)
{
    return senses_is_officer(senses, who) || set_has(&senses->known->in_sight, who);
}

bool senses_sees(const SquadSenses *senses, PersonId officer, PersonId who)
{
    return is_in_sight(senses, who) && senses_is_officer(senses, officer) &&
           world_sees(senses->world, officer, who);
}

PersonSet senses_seen_among(const SquadSenses *senses, PersonId officer, const PersonSet *among)
{
    PersonSet seen = {0};
    FOR_EACH_IN_SET (who, among)
        if (set_has(&senses->known->in_sight, who) && world_sees(senses->world, officer, who))
            set_put(&seen, who, true);
    return seen;
}

bool senses_is_seen_by(const SquadSenses *senses, PersonId officer, PersonId who)
{
    return is_in_sight(senses, who) && world_sees(senses->world, who, officer);
}

PersonId senses_occupant(const SquadSenses *senses, Point at)
{
    PersonId who = world_occupant(senses->world, at);
    return is_in_sight(senses, who) ? who : NOBODY;
}

bool senses_lacks_key(const SquadSenses *senses, Point door)
{
    return world_lacks_key(senses->world, door, terrain_tile(&senses->known->terrain, door));
}

bool senses_marksman_has_shot(const SquadSenses *senses)
{
    return world_marksman_has_shot(senses->world);
}

Refusal senses_check(const SquadSenses *senses, PersonId officer, const Command *command)
{
    return world_check(senses->world, officer, command);
}

bool senses_can_swap(const SquadSenses *senses, PersonId officer, PersonId who)
{
    return is_in_sight(senses, who) && world_can_swap(senses->world, officer, who);
}

bool senses_is_being_led(const SquadSenses *senses, PersonId who, Ticks within)
{
    const Person *person = &senses->world->people[who];
    return is_in_sight(senses, who) && person->escort != NOBODY &&
           senses->now <= person->step_ready + within;
}

bool senses_is_lawful(const SquadSenses *senses, PersonId who, ItemId item)
{
    return is_in_sight(senses, who) && world_force_is_lawful(senses->world, who, item);
}

int senses_hit_chance(const SquadSenses *senses, PersonId officer, PersonId who)
{
    return is_in_sight(senses, who) ? world_hit_chance(senses->world, officer, who) : 0;
}

PersonSet senses_plan_people(const SquadSenses *senses, const Place *place)
{
    const World *world = senses->world;
    PersonSet people = {0};
    FOR_EACH_IN_SET (id, &world->from_map)
        set_put(&people, id,
                world_place_names(world, place, id) && person_on_map(&world->people[id]));
    return people;
}

PersonId senses_plan_nearest(const SquadSenses *senses, Point from, const Place *place)
{
    PersonSet named = senses_plan_people(senses, place);
    PersonId best = NOBODY;
    int least = 0;
    FOR_EACH_IN_SET (id, &named) {
        const Person *person = &senses->world->people[id];
        int rank = distance_squared(person->at, from) +
                   (person->status == STATUS_ACTIVE ? 0 : 2 * GRID_CELLS);
        if (best == NOBODY || rank < least) {
            best = id;
            least = rank;
        }
    }
    return best;
}

Point senses_plan_position(const SquadSenses *senses, PersonId who)
{
    return senses->world->people[who].at;
}

Point senses_plan_object(const SquadSenses *senses, int object)
{
    return senses->world->objects[object].at;
}
