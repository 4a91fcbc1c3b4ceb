/* What people perceive. It keeps up to date who has a line to whom, and who hears what. Lines are
 * worked out again only for those who moved, or near whom the terrain changed. */
#include "game/sim/rules.h"

bool is_awake(const World *world, PersonId who)
{
    return point_is_somewhere(world_eye(world, who).at);
}

bool any_of_side_sees(const World *world, Side side, const PersonSet *among, Point at)
{
    FOR_EACH_IN_SET (who, among)
        if (world_eye_sees(world, world_eye(world, who), at) ||
            (point_is_somewhere(world->people[who].peeking) &&
             world_eye_sees(world, world_mirror(world, who), at)))
            return true;
    return side == SIDE_POLICE &&
           world_eye_sees(world, eye_of_marksman(&world->marksman, world->tick), at);
}

bool world_side_sees(const World *world, Side side, Point at)
{
    return any_of_side_sees(world, side, &world->members[side], at);
}

bool world_sees_cloud(const World *world, PersonId who, const Cloud *cloud)
{
    Eye eye = world_eye(world, who);
    for (int y = -cloud->radius_m; y <= cloud->radius_m; y++)
        for (int x = -cloud->radius_m; x <= cloud->radius_m; x++) {
            Point at = {cloud->at.x + x, cloud->at.y + y};
            if (world_eye_sees(world, eye, at) &&
                cloud_covers(&world->terrain, cloud->at, cloud->radius_m, at))
                return true;
        }
    return false;
}

Tile world_perceived_tile(const World *world, PersonId who, Point at, Tile believed)
{
    int steps = distance_steps(world->people[who].at, at);
    Tile real = terrain_tile(&world->terrain, at);
    Tile news = steps <= 1                ? real
                : steps <= NOTICE_RANGE_M ? door_seen_from_afar(real, believed)
                                          : believed;
    if (news == believed || !is_awake(world, who))
        return believed;

    Eye eye = world_eye(world, who);
    bool learns = steps <= 1 ||
                  (sight_sees_face(&world->terrain, eye, at) &&
                   sight_makes_out(eye, at, world_light(world, at))) ||
                  world_eye_sees(world, world_mirror(world, who), at);
    return learns ? news : believed;
}

void world_suppose_deaf(World *world, const PersonSet *who, Ticks until)
{
    world->supposed_deaf.who = *who;
    world->supposed_deaf.until = until;
}

bool world_hears(const World *world, PersonId who, const Noise *noise)
{
    if (world->tick < world->supposed_deaf.until && set_has(&world->supposed_deaf.who, who))
        return false;
    if (!set_has(&noise->heard_by, who))
        return false;
    Hears hears = world->people[who].role == ROLE_SUSPECT ? world_person_def(world, who)->hears
                                                          : HEARS_EVERYTHING;
    return hears != HEARS_NOTHING &&
           !(hears == HEARS_NOT_OFFICERS && world_is_officer(world, noise->source));
}

void stir(World *world, PersonId who)
{
    set_put(&world->stirred, who, true);
    set_add_all(&world->stirred, &world->lines[who]);
}

void disturb_sight(World *world, Point at, int radius_m)
{
    FOR_EACH_PERSON (who, world)
        if (within_m(world->places[who], at, SIGHT_RANGE_M + radius_m)) {
            set_put(&world->moved, who, true);
            world->changes_nearby[who]++;
        }
    world->terrain_version++;
    side_knowledge_outdate(world);
}

/* A door that stays shut looks the same, except to those beside it. */
static void disturb_those_beside(World *world, Point door)
{
    FOR_EACH_PERSON (who, world)
        if (distance_steps(world->places[who], door) <= 1) {
            set_put(&world->stirred, who, true);
            world->changes_nearby[who]++;
        }
    side_knowledge_outdate(world);
}

void change_tile(World *world, Point at, Tile tile)
{
    if (terrain_has(&world->terrain, at, IS_SHUT) && tile_has(tile, IS_SHUT))
        disturb_those_beside(world, at);
    else
        disturb_sight(world, at, 1);
    terrain_set(&world->terrain, at, tile);
    side_knowledge_note_change(world, at);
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

    FOR_EACH_PERSON (other, world) {
        if (!within_m(person->at, world->places[other], SIGHT_RANGE_M))
            continue;
        bool comes_later = other >= who && set_has(&world->moved, other);
        if (!comes_later && person_on_map(&world->people[other]) &&
            sight_line(&world->terrain, person->at, world->places[other])) {
            set_put(&world->lines[who], other, true);
            set_put(&world->lines[other], who, true);
        }
    }
}

void refresh_lines(World *world)
{
    FOR_EACH_IN_SET (who, &world->moved) {
        stir(world, who);
        refresh_lines_of(world, who);
        stir(world, who);
        side_knowledge_note_move(world, who);
    }
    refresh_light(world);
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

/* Officers have no use for each other's noise. A suspect is used to his friends moving about and
 * talking, though not to their shouts and shots. Hostages and civilians mind only what is loud. */
static bool would_mind(const Person *listener, const Person *source, NoiseKind kind)
{
    enum {
        EVERYDAY = 1 << NOISE_STEP | 1 << NOISE_DOOR | 1 << NOISE_TALK | 1 << NOISE_RELOAD |
                   1 << NOISE_IMPACT,
        LOUD = 1 << NOISE_SHOUT | 1 << NOISE_SHOT | 1 << NOISE_IMPACT | 1 << NOISE_CHARGE |
               1 << NOISE_BLAST | 1 << NOISE_ALARM,
    };
    if (listener->role == ROLE_OFFICER)
        return !person_is_officer(source);
    if (listener->role == ROLE_SUSPECT)
        return source->role != ROLE_SUSPECT || !(EVERYDAY >> kind & 1);
    return LOUD >> kind & 1;
}

static void find_listeners(World *world, Flood *flood, Noise *noise)
{
    const Terrain *terrain = &world->terrain;
    NoiseLoss loss = noise_loss(&world->content->tuning);
    bool by_storeys = noise_may_leave_storey(terrain, loss, noise->at, noise->range_m);
    Listener listeners[MAX_PERSON_IDS];
    int count = 0;
    FOR_EACH_PERSON (who, world) {
        const Person *person = &world->people[who];
        if ((by_storeys || within_m(noise->at, world->places[who], noise->range_m + 1)) &&
            who != noise->source && person_is_up(person) &&
            (person->status != STATUS_CUFFED || noise->kind == NOISE_SHOUT) &&
            would_mind(person, &world->people[noise->source], noise->kind))
            listeners[count++] = (Listener){.id = who, .at = person->at};
    }
    noise_carry_to(flood, terrain, loss, noise->at, noise->range_m, listeners, count);
    for (int i = 0; i < count; i++)
        set_put(&noise->heard_by, listeners[i].id, listeners[i].reached);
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
        set_add_all(&world->stirred, &noise->heard_by);
        if (noise->kind == NOISE_SHOUT && world_is_officer(world, noise->source))
            FOR_EACH_IN_SET (who, &noise->heard_by)
                warn(&world->people[who], world->tick);
        side_knowledge_hear(world, log, noise);
    }
}
