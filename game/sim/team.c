#include "game/sim/rules.h"

enum { SOUND_FADES = SECONDS(3), PING_FADES = SECONDS(5) };

bool team_sees_tile(const TeamKnowledge *team, Point at)
{
    for (int i = 0; i < MAX_OFFICERS; i++)
        if (fov_has(&team->sight[i], at) || fov_has(&team->mirror[i], at))
            return true;
    return false;
}

bool team_knows_trap(const TeamKnowledge *team, Point door)
{
    for (int i = 0; i < MAX_TRAPS && point_is_somewhere(door); i++)
        if (point_equal(team->traps[i], door))
            return true;
    return false;
}

void team_start(World *world)
{
    terrain_from_map(&world->team.terrain, &world->content->map);
}

static bool is_alert(const World *world, PersonId officer)
{
    return world->people[officer].status == STATUS_ACTIVE && !world_is_stunned(world, officer);
}

void team_look(World *world, PersonId officer)
{
    const Person *person = &world->people[officer];
    int index = officer - FIRST_OFFICER;
    fov_compute(&world->team.sight[index], &world->terrain, world_eye(world, officer));
    if (point_is_somewhere(person->peeking) || point_is_somewhere(world->team.mirror[index].centre))
        fov_compute(&world->team.mirror[index], &world->terrain, eye_of_mirror(person->peeking));
}

static void add_mark(World *world, Mark mark)
{
    Mark *slot = &world->team.marks[0];
    for (Mark *other = slot; other < world->team.marks + MAX_MARKS; other++) {
        bool same = other->until > world->tick && other->pinged_by == mark.pinged_by &&
                    (mark.pinged_by != NOBODY || distance_steps(other->at, mark.at) <= 2);
        if (same || other->until < slot->until)
            slot = other;
        if (same)
            break;
    }
    *slot = mark;
}

void world_ping(World *world, PersonId officer, Point at)
{
    if (terrain_contains(&world->terrain, at))
        add_mark(world, (Mark){.at = at, .pinged_by = officer, .until = world->tick + PING_FADES});
}

static Point roughly(World *world, Point at)
{
    Point near = point_step(at, (Dir)rng_below(&world->cosmetic, DIR_COUNT));
    return terrain_has(&world->team.terrain, near, BLOCKS_WALK) ? at : near;
}

void team_hear(World *world, EventLog *log, const Noise *noise)
{
    PersonId listener = set_next(&noise->heard_by, NOBODY);
    while (is_officer(listener) && !is_alert(world, listener))
        listener = set_next(&noise->heard_by, listener);
    if (!is_officer(listener) || noise->kind == NOISE_IMPACT)
        return;

    set_put(&world->team.heard, noise->source, true);
    if (team_sees_tile(&world->team, world->people[noise->source].at))
        return;
    Point at = roughly(world, noise->at);
    add_mark(world, (Mark){.at = at, .kind = noise->kind, .until = world->tick + SOUND_FADES});
    events_add(log, (Event){EVENT_HEARD, .who = listener, .at = at, .heard.noise = noise->kind});
}

static void remember(Point *list, int *count, Point at)
{
    for (int i = 0; i < *count; i++)
        if (point_equal(list[i], at))
            return;
    if (*count < MAX_TILE_CHANGES)
        list[(*count)++] = at;
}

void team_suspect_change(World *world, Point at)
{
    remember(world->unnoticed, &world->unnoticed_count, at);
}

/* What the team would now take that tile to be. */
static Tile apparent_tile(const World *world, Point at)
{
    const TeamKnowledge *team = &world->team;
    Tile real = terrain_tile(&world->terrain, at), known = terrain_tile(&team->terrain, at);
    bool seen = false;
    for (int i = 0; i < MAX_OFFICERS; i++) {
        if (!is_alert(world, FIRST_OFFICER + i))
            continue;
        if (distance_steps(world->people[FIRST_OFFICER + i].at, at) <= 1)
            return real;
        seen = seen || sight_sees_face(&world->terrain, world_eye(world, FIRST_OFFICER + i), at) ||
               fov_has(&team->mirror[i], at);
    }
    return seen ? door_seen_from_afar(real, known) : known;
}

static void notice_terrain(World *world)
{
    TeamKnowledge *team = &world->team;
    for (int i = world->unnoticed_count - 1; i >= 0; i--) {
        Point at = world->unnoticed[i];
        Tile apparent = apparent_tile(world, at);
        if (apparent != terrain_tile(&team->terrain, at)) {
            terrain_set(&team->terrain, at, apparent);
            remember(team->changed, &team->changed_count, at);
        }
        if (apparent == terrain_tile(&world->terrain, at))
            world->unnoticed[i] = world->unnoticed[--world->unnoticed_count];
    }
}

static void notice_things(World *world)
{
    TeamKnowledge *team = &world->team;
    for (int i = 0; i < world->content->map.object_count; i++)
        if (team_sees_tile(team, world->objects[i].at)) {
            team->objects[i].known = true;
            team->objects[i].state = world->objects[i].state;
        }
    for (int i = 0; i < world->dropped_end; i++) {
        Point at = world->dropped[i].at;
        if (point_is_somewhere(at) && team_sees_tile(team, at))
            team->weapons[i] = at;
        else if (point_is_somewhere(team->weapons[i]) && team_sees_tile(team, team->weapons[i]))
            team->weapons[i] = NOWHERE;
    }
}

static PersonSet people_in_sight(const World *world)
{
    PersonSet seen = {0};
    for (PersonId officer = FIRST_OFFICER; officer < FIRST_OTHER; officer++) {
        const Person *person = &world->people[officer];
        FOR_EACH_IN_SET (who, &world->lines[officer])
            if (world_sees(world, officer, who))
                set_put(&seen, who, true);
        const Fov *mirror = &world->team.mirror[officer - FIRST_OFFICER];
        for (PersonId who = FIRST_OTHER;
             point_is_somewhere(person->peeking) && who < world->people_end; who++)
            if (person_on_map(&world->people[who]) && fov_has(mirror, world->people[who].at))
                set_put(&seen, who, true);
    }
    for (PersonId officer = FIRST_OFFICER; officer < FIRST_OTHER; officer++)
        set_put(&seen, officer, false);
    return seen;
}

static void look_around(World *world, EventLog *log)
{
    TeamKnowledge *team = &world->team;
    team->in_sight = people_in_sight(world);
    FOR_EACH_IN_SET (who, &team->known) {
        Contact *contact = &team->contacts[who];
        contact->in_sight = set_has(&team->in_sight, who);
        if (world->people[who].status == STATUS_EXTRACTED)
            contact->status = STATUS_EXTRACTED;
        if (!contact->in_sight && !contact->gone)
            contact->gone =
                contact->status == STATUS_EXTRACTED || team_sees_tile(team, contact->at);
    }
    FOR_EACH_IN_SET (who, &team->in_sight)
        if (!set_has(&team->known, who)) {
            set_put(&team->known, who, true);
            events_add(log, (Event){EVENT_CONTACT, .who = who, .at = world->people[who].at,
                                    .contact.role = world->people[who].role});
        }
    notice_terrain(world);
    notice_things(world);
}

Contact world_appearance(const World *world, PersonId who)
{
    const Person *person = &world->people[who];
    bool shamming = person->stance == STANCE_PLAYING_DEAD && person->status == STATUS_ACTIVE;
    return (Contact){
        .known = true,
        .in_sight = true,
        .at = person->at,
        .facing = person->facing,
        .status = shamming ? STATUS_DOWN : person->status,
        .stance = shamming ? STANCE_STANDING : person->stance,
        .armed = person->in_hand != NO_INDEX && person->status == STATUS_ACTIVE && !shamming,
        .cuffable = person->role == ROLE_SUSPECT && check_cuffable(world, who) == REFUSAL_NONE,
        .seen_at = world->tick,
    };
}

void team_update(World *world, EventLog *log)
{
    if (world->team_stale)
        look_around(world, log);
    world->team_stale = false;
    FOR_EACH_IN_SET (who, &world->team.in_sight)
        world->team.contacts[who] = world_appearance(world, who);
}
