/* Grenades, from the hand to the burst, and the clouds that some leave. */
#include "game/sim/rules.h"

enum { TICKS_PER_TILE_FLOWN = 2, CLOUD_TICKS_PER_M = 10 };

static int free_grenade(const World *world)
{
    for (int i = 0; i < MAX_GRENADES; i++)
        if (world->grenades[i].item == NO_ITEM)
            return i;
    return NO_INDEX;
}

static Refusal check_throw(const Attempt *attempt)
{
    ItemId item = attempt->command->item;
    int slot = slot_of(attempt->self, item);
    if (slot == NO_INDEX || !item_is_grenade(world_item(attempt->world, item)->kind))
        return REFUSAL_NOT_CARRIED;
    if (attempt->self->kit[slot].count == 0)
        return REFUSAL_NONE_LEFT;
    if (!terrain_contains(&attempt->world->terrain, attempt->command->to))
        return REFUSAL_TOO_FAR;
    return free_grenade(attempt->world) == NO_INDEX ? REFUSAL_TOO_MANY : REFUSAL_NONE;
}

static void release(const Act *act, const Flight *flight, bool cracked_door)
{
    World *world = act->world;
    const ItemDef *item = world_item(world, act->command->item);
    Grenade grenade = {
        .item = act->command->item,
        .thrower = act->who,
        .at = flight->lands,
        .lands = world->tick + clamp_int(flight->count * TICKS_PER_TILE_FLOWN, 1, item->fuse),
        .bursts = world->tick + max_int(1, item->fuse),
    };
    FOR_EACH_IN_SET (who, &world->from_map)
        set_put(&grenade.threats, who, is_threat(world, who));
    world->grenades[free_grenade(world)] = grenade;
    world->grenades_about = true;
    use_one(act->self, act->command->item);

    bool by_window = false;
    for (int i = 0; i < flight->count; i++)
        by_window |= map_tile(&world->content->map, flight->tiles[i]) == TILE_WINDOW;
    act_log(act, (Event){EVENT_THROWN, .to = grenade.at,
                         .thrown = {grenade.item, cracked_door, by_window}});
    for (int i = 0; i < flight->count; i++)
        if (terrain_tile(&world->terrain, flight->tiles[i]) == TILE_WINDOW)
            break_glass(world, act->log, act->who, flight->tiles[i], NOISE_BOUNCE);
}

static Ticks time_throw(const Attempt *attempt)
{
    return attempt->tuning->work_throw;
}

static void throw_grenade(const Act *act)
{
    Flight flight = flight_trace(&act->world->terrain, act->self->at, act->command->to,
                                 act->tuning->kit_throw_range);
    act->self->facing = dir_toward(act->self->at, act->command->to);
    release(act, &flight, false);
}

const Rule THROW_RULE = {
    .check = check_throw, .time = time_throw, .perform = throw_grenade, .manner = MANNER_COMMITTED};

static Refusal check_bang(const Attempt *attempt)
{
    return first_refusal(check_door_work(attempt), check_throw(attempt));
}

static void crack_and_bang(const Act *act)
{
    Flight flight = flight_through_door(&act->world->terrain, act->self->at, act->command->at,
                                        act->command->to, act->tuning->kit_throw_range);
    door_noise(act);
    change_door(act);
    if (act->self->status == STATUS_ACTIVE)
        release(act, &flight, true);
}

const Rule BANG_RULE = {.check = check_bang,
                        .time = time_door_work,
                        .perform = crack_and_bang,
                        .manner = MANNER_COMMITTED};

static void flash_person(World *world, EventLog *log, const Grenade *grenade, const Burst *burst,
                         PersonId who)
{
    Person *person = &world->people[who];
    int strength = burst_strength(&world->terrain, burst,
                                  (Exposure){person->at, person->facing, person->stance,
                                             world->tick < person->flash_dulled_until});
    Harm harm = harm_of(world, grenade->item, grenade->thrower);
    harm.stun = percent_of(harm.stun, strength);
    harm.shock = harm.shock * strength / 100;
    person->flash_dulled_until = world->tick + world->content->tuning.flash_second_within;
    harm_person(world, log, who, harm);
}

static void dazzle(World *world, Person *person, Ticks lasts)
{
    person->dazzled_until = max_int(person->dazzled_until, world->tick + lasts);
    side_knowledge_outdate(world);
}

static void flash(World *world, EventLog *log, const Grenade *grenade)
{
    Burst burst = burst_of(world->content, grenade->item, grenade->at);
    FOR_EACH_PERSON (who, world) {
        Person *person = &world->people[who];
        BurstEffect effect = burst_effect(&world->terrain, &burst, person->role, person->at);
        if (effect == BURST_DAZZLES)
            dazzle(world, person, world->content->tuning.harm_dazzle);
        if (person->aid == AID_NIGHT_VISION &&
            burst_catches(&world->terrain, grenade->at, SIGHT_RANGE_M, person->at))
            dazzle(world, person, world->content->tuning.light_dazzle);
        if (effect == BURST_HITS)
            flash_person(world, log, grenade, &burst, who);
    }
}

/* Rubber shot is lesser force, which needs a cause that bystanders never give. */
static void judge_stinger(World *world, EventLog *log, const Grenade *grenade)
{
    Burst burst = burst_of(world->content, grenade->item, grenade->at);
    FOR_EACH_IN_SET (who, &world->from_map) {
        const Person *person = &world->people[who];
        if (person->role != ROLE_SUSPECT && person_is_up(person) &&
            burst_covers(&world->terrain, &burst, person->at))
            penalise(world, log, grenade->thrower, who, PENALTY_NEEDLESS_FORCE,
                     "a stinger caught someone who is no suspect");
    }
}

static void clear_smoke(World *world, const Cloud *cloud)
{
    cloud_clear_smoke(&world->terrain, cloud->at, cloud->radius_m);
    disturb_sight(world, cloud->at, cloud->radius_m + 1);
    world->smoke_stale = true;
}

static bool is_smoke(const World *world, const Cloud *cloud)
{
    return cloud->item != NO_ITEM && world_item(world, cloud->item)->kind == ITEM_SMOKE;
}

static void end_cloud(World *world, Cloud *cloud)
{
    if (is_smoke(world, cloud))
        clear_smoke(world, cloud);
    *cloud = (Cloud){0};
}

/* With no slot free, it takes that of the cloud that would clear first. */
static void start_cloud(World *world, const Grenade *grenade)
{
    Cloud *slot = world->clouds;
    for (Cloud *cloud = slot; cloud < world->clouds + MAX_CLOUDS; cloud++)
        if (cloud->until < slot->until)
            slot = cloud;
    end_cloud(world, slot);
    *slot = (Cloud){grenade->item, grenade->thrower, grenade->at, .began = world->tick,
                    .until = world->tick + world_item(world, grenade->item)->lasts};
}

static void go_off(World *world, EventLog *log, const Grenade *grenade)
{
    const ItemDef *item = world_item(world, grenade->item);
    events_add(log, (Event){EVENT_BURST, .who = grenade->thrower, .at = grenade->at,
                            .burst = {BURST_OF_ITEM, grenade->item, item->name, item->radius_m}});
    make_noise(world, (Noise){NOISE_BLAST, grenade->thrower, grenade->at, item->noise_m,
                              .cause = "setting off a grenade"});
    if (item->kind == ITEM_STINGER)
        judge_stinger(world, log, grenade);
    if (item->kind == ITEM_FLASHBANG)
        flash(world, log, grenade);
    else if (item_is_cloud(item->kind))
        start_cloud(world, grenade);
    else
        harm_around(world, log, grenade->at, item->radius_m,
                    harm_of(world, grenade->item, grenade->thrower), &grenade->threats);
}

static Refusal check_feed_gas(const Attempt *attempt)
{
    const Terrain *terrain = &attempt->world->terrain;
    Point inside = terrain_far_side(terrain, attempt->command->at, attempt->self->at);
    Refusal refusal = check_door_work(attempt);
    return refusal == REFUSAL_NONE && terrain_has(terrain, inside, BLOCKS_THINGS) ? REFUSAL_BLOCKED
                                                                                  : refusal;
}

/* There is no grenade for anyone to see and run from. */
static void feed_gas(const Act *act)
{
    World *world = act->world;
    Grenade gas = {world_carried(world, act->who, ITEM_GAS), act->who,
                   .at = terrain_far_side(&world->terrain, act->command->at, act->self->at)};
    use_one(act->self, gas.item);
    act_log(act, (Event){EVENT_THROWN, .to = gas.at, .thrown.item = gas.item});
    go_off(world, act->log, &gas);
    world->grenades_about = true;
}

const Rule FEED_GAS_RULE = {.check = check_feed_gas, .time = time_door_work, .perform = feed_gas};

static void spread_gas(World *world, EventLog *log, const Cloud *cloud)
{
    Burst gas = {ITEM_GAS, cloud->at, .radius_m = cloud->radius_m};
    FOR_EACH_PERSON (who, world) {
        Person *person = &world->people[who];
        if (!person_is_up(person) ||
            burst_effect(&world->terrain, &gas, person->role, person->at) != BURST_HITS)
            continue;
        if (person->gassed_until == 0) {
            Felt *felt = feel(world, who, cloud->thrower);
            felt->first_gas = true;
            felt->shock += world_item(world, cloud->item)->shock;
            events_add(log, (Event){EVENT_GASSED, .who = who, .at = person->at,
                                    .gassed.by = cloud->thrower});
        }
        stir(world, who);
        person->gassed_until = world->tick + world->content->tuning.harm_gas_lingers;
    }
}

static void advance_cloud(World *world, EventLog *log, Cloud *cloud)
{
    const ItemDef *item = world_item(world, cloud->item);
    if (world->tick >= cloud->until) {
        end_cloud(world, cloud);
        return;
    }
    if ((world->tick - cloud->began) % CLOUD_TICKS_PER_M != 0)
        return;
    if (cloud->radius_m < item->radius_m) {
        cloud->radius_m++;
        world->smoke_stale = true;
    }
    if (item->kind == ITEM_GAS)
        spread_gas(world, log, cloud);
}

/* Clouds overlap, so all are cleared before any is filled in. */
static void redraw_smoke(World *world)
{
    for (const Cloud *cloud = world->clouds; cloud < world->clouds + MAX_CLOUDS; cloud++)
        if (is_smoke(world, cloud))
            clear_smoke(world, cloud);
    for (const Cloud *cloud = world->clouds; cloud < world->clouds + MAX_CLOUDS; cloud++)
        if (is_smoke(world, cloud))
            cloud_fill_smoke(&world->terrain, cloud->at, cloud->radius_m);
    world->smoke_stale = false;
}

void advance_grenades(World *world, EventLog *log)
{
    world->grenades_about = false;
    for (Grenade *grenade = world->grenades; grenade < world->grenades + MAX_GRENADES; grenade++) {
        if (grenade->item == NO_ITEM)
            continue;
        world->grenades_about = true;
        if (world->tick == grenade->lands)
            make_noise(world,
                       (Noise){NOISE_BOUNCE, grenade->thrower, grenade->at,
                               world->content->tuning.noise_bounce, .cause = "throwing a grenade"});
        if (world->tick >= grenade->bursts) {
            go_off(world, log, grenade);
            *grenade = (Grenade){0};
        }
    }
    for (Cloud *cloud = world->clouds; cloud < world->clouds + MAX_CLOUDS; cloud++)
        if (cloud->item != NO_ITEM) {
            world->grenades_about = true;
            advance_cloud(world, log, cloud);
        }
    if (world->smoke_stale)
        redraw_smoke(world);
}
