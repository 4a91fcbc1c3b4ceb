/* Keeps up to date who has a line to whom, and who hears what. Lines are worked out again only for
 * those who moved, or near whom the terrain changed. */
#include "game/sim/rules.h"

void disturb_sight(World *world, Point at, int radius_m)
{
    for (PersonId who = FIRST_OFFICER; who < world->people_end; who++)
        if (within_m(world->people[who].at, at, SIGHT_RANGE_M + radius_m))
            set_put(&world->moved, who, true);
    world->terrain_version++;
    world->team_stale = true;
}

void change_tile(World *world, Point at, Tile tile)
{
    terrain_set(&world->terrain, at, tile);
    disturb_sight(world, at, 1);
    team_suspect_change(world, at);
    world->smoke_stale = true;
}

static void refresh_lines_of(World *world, PersonId who)
{
    const Person *person = &world->people[who];
    FOR_EACH_IN_SET (other, &world->lines[who])
        set_put(&world->lines[other], who, false);
    world->lines[who] = (PersonSet){0};
    if (!person_on_map(person))
        return;

    for (PersonId other = FIRST_OFFICER; other < world->people_end; other++) {
        const Person *them = &world->people[other];
        bool comes_later = other >= who && set_has(&world->moved, other);
        if (!comes_later && within_m(person->at, them->at, SIGHT_RANGE_M) && person_on_map(them) &&
            sight_line(&world->terrain, person->at, them->at)) {
            set_put(&world->lines[who], other, true);
            set_put(&world->lines[other], who, true);
        }
    }
}

void refresh_lines(World *world)
{
    FOR_EACH_IN_SET (who, &world->moved) {
        refresh_lines_of(world, who);
        if (is_officer(who))
            team_look(world, who);
        world->team_stale = true;
    }
    world->moved = (PersonSet){0};
}

void make_noise(World *world, Noise noise)
{
    Person *source = &world->people[noise.source];
    bool his_own = distance_steps(source->at, noise.at) <= 1;
    if (his_own && (source->noise_at != world->tick || noise.range_m > source->noise_m)) {
        source->noise_m = noise.range_m;
        source->noise_at = world->tick;
    }
    if (world->noise_count < MAX_NOISES)
        world->noises[world->noise_count++] = noise;
}

static void find_listeners(World *world, Flood *flood, Noise *noise)
{
    const Terrain *terrain = &world->terrain;
    NoiseLoss loss = noise_loss(&world->content->tuning);
    bool by_stairs = noise_may_take_stairs(terrain, noise->at, noise->range_m);

    /* Officers have no use for each other's noise. */
    PersonId first = is_officer(noise->source) ? FIRST_OTHER : FIRST_OFFICER;
    for (PersonId who = first; who < world->people_end; who++) {
        const Person *person = &world->people[who];
        if ((by_stairs || within_m(noise->at, person->at, noise->range_m + 1)) &&
            who != noise->source && person_is_up(person) &&
            noise_carries(flood, terrain, loss, noise->at, noise->range_m, person->at))
            set_put(&noise->heard_by, who, true);
    }
}

static void warn(Person *person, Ticks now)
{
    if (!person->warned)
        person->warned_at = now;
    person->warned = true;
}

void spread_noises(World *world, EventLog *log, Flood *flood)
{
    for (; world->noises_spread < world->noise_count; world->noises_spread++) {
        Noise *noise = &world->noises[world->noises_spread];
        find_listeners(world, flood, noise);
        if (noise->kind == NOISE_SHOUT && is_officer(noise->source))
            FOR_EACH_IN_SET (who, &noise->heard_by)
                warn(&world->people[who], world->tick);
        team_hear(world, log, noise);
    }
}
