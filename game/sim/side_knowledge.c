/* Keeps each side's knowledge up to date with what its members see and hear. The events `contact`
 * and `heard` are the police's alone. */
#include <string.h>

#include "game/base/memory.h"
#include "game/sim/rules.h"

enum { SOUND_FADES = SECONDS(3), PING_FADES = SECONDS(5) };

bool side_knows_trap(const SideKnowledge *side, Point door)
{
    for (int i = 0; i < side->traps_end && point_is_somewhere(door); i++)
        if (point_equal(side->traps[i].at, door))
            return true;
    return false;
}

void side_knowledge_note_trap(World *world, Side side, int trap)
{
    SideKnowledge *known = &world->knowledge[side];
    known->traps[trap] = world->traps[trap];
    known->traps_end = max_int(known->traps_end, trap + 1);
}

static void tell_of_traps(World *world, Side side)
{
    for (int trap = 0; trap < world->traps_end; trap++)
        side_knowledge_note_trap(world, side, trap);
}

void side_knowledge_keep(World *world, Side side)
{
    SideKnowledge *known = &world->knowledge[side];
    if (side == SIDE_NONE || world->upkeep[side].kept)
        return;
    memory_clear(known, sizeof *known);
    terrain_from_map(&known->terrain, &world->content->map);
    if (side == SIDE_SUSPECTS)
        tell_of_traps(world, side);
    world->upkeep[side].kept = world->upkeep[side].stale = true;
    world->upkeep[side].unnoticed = world->changed;
}

void side_knowledge_reset_terrain(World *world)
{
    FOR_EACH_KEPT_SIDE (side, world) {
        terrain_from_map(&world->knowledge[side].terrain, &world->content->map);
        world->knowledge[side].terrain_version++;
    }
}

void side_knowledge_outdate(World *world)
{
    for (Side side = SIDE_NONE; side < SIDE_COUNT; side++)
        world->upkeep[side].stale = true;
}

void side_knowledge_note_move(World *world, PersonId who)
{
    for (Side side = SIDE_NONE; side < SIDE_COUNT; side++)
        if (side == world->people[who].side)
            set_put(&world->upkeep[side].movers, who, true);
        else
            world->upkeep[side].stale = true;
}

static void remember(TileList *list, Point at)
{
    for (int i = 0; i < list->count; i++)
        if (point_equal(list->tiles[i], at))
            return;
    if (list->count < MAX_TILE_CHANGES)
        list->tiles[list->count++] = at;
}

void side_knowledge_note_change(World *world, Point at)
{
    remember(&world->changed, at);
    FOR_EACH_KEPT_SIDE (side, world)
        remember(&world->upkeep[side].unnoticed, at);
}

static void add_mark(SideKnowledge *known, Ticks now, Mark mark)
{
    Mark *slot = &known->marks[0];
    for (Mark *other = slot; other < known->marks + MAX_MARKS; other++) {
        bool same = other->until > now && other->pinged_by == mark.pinged_by &&
                    (mark.pinged_by != NOBODY || distance_steps(other->at, mark.at) <= 2);
        if (same || other->until < slot->until)
            slot = other;
        if (same)
            break;
    }
    *slot = mark;
}

void world_ping(World *world, PersonId who, Point at)
{
    if (terrain_contains(&world->terrain, at))
        add_mark(&world->knowledge[world->people[who].side], world->tick,
                 (Mark){.at = at, .pinged_by = who, .until = world->tick + PING_FADES});
}

static Point roughly(World *world, const SideKnowledge *known, Point at)
{
    Point near = point_step(at, (Dir)rng_below(&world->cosmetic, DIR_COUNT));
    return terrain_has(&known->terrain, near, BLOCKS_WALK) ? at : near;
}

Point side_knowledge_mark(World *world, Side side, Point at, NoiseKind kind, Ticks lasts)
{
    SideKnowledge *known = &world->knowledge[side];
    Point near = roughly(world, known, at);
    add_mark(known, world->tick, (Mark){.at = near, .kind = kind, .until = world->tick + lasts});
    return near;
}

void side_knowledge_overhear(World *world, CrewAlert alert)
{
    CrewAlert *known = &world->knowledge[SIDE_POLICE].crew_alert;
    if (alert > *known)
        *known = alert;
}

static PersonId first_listener(const World *world, Side side, const Noise *noise)
{
    FOR_EACH_IN_SET (who, &noise->heard_by)
        if (world->people[who].side == side && is_awake(world, who) &&
            world_hears(world, who, noise))
            return who;
    return NOBODY;
}

static bool side_sees_person(const World *world, Side side, PersonId other)
{
    FOR_EACH_IN_SET (who, &world->members[side])
        if (world_eye_sees_person(world, world_eye(world, who), other) ||
            world_eye_sees_person(world, world_mirror(world, who), other))
            return true;
    return side == SIDE_POLICE &&
           world_eye_sees_person(world, eye_of_marksman(&world->marksman, world->tick), other);
}

static void hear(World *world, EventLog *log, Side side, const Noise *noise)
{
    SideKnowledge *known = &world->knowledge[side];
    const Person *source = &world->people[noise->source];
    PersonId listener = source->side == side ? NOBODY : first_listener(world, side, noise);
    if (listener == NOBODY || noise->kind == NOISE_IMPACT)
        return;

    set_put(&known->heard, noise->source, true);
    if (side == SIDE_POLICE)
        side_knowledge_overhear(world, noise->betrays);
    if (side_sees_person(world, side, noise->source))
        return;
    Point at = side_knowledge_mark(world, side, noise->at, noise->kind, SOUND_FADES);
    if (side == SIDE_POLICE)
        events_add(log,
                   (Event){EVENT_HEARD, .who = listener, .at = at, .heard.noise = noise->kind});
}

void side_knowledge_hear(World *world, EventLog *log, const Noise *noise)
{
    FOR_EACH_KEPT_SIDE (side, world)
        hear(world, log, side, noise);
}

/* Beyond it, none of them can notice anything. */
static Rect surroundings_of(const World *world, const PersonSet *lookers)
{
    Point least = {GRID_SIDE, GRID_SIDE}, most = {0, 0};
    FOR_EACH_IN_SET (who, lookers) {
        Point at = world->people[who].at;
        least = (Point){min_int(least.x, at.x), min_int(least.y, at.y)};
        most = (Point){max_int(most.x, at.x), max_int(most.y, at.y)};
    }
    return (Rect){least.x - NOTICE_RANGE_M, least.y - NOTICE_RANGE_M,
                  most.x - least.x + 2 * NOTICE_RANGE_M + 1,
                  most.y - least.y + 2 * NOTICE_RANGE_M + 1};
}

static void notice_terrain(World *world, Side side, const PersonSet *lookers)
{
    SideKnowledge *known = &world->knowledge[side];
    TileList *unnoticed = &world->upkeep[side].unnoticed;
    Rect surroundings = surroundings_of(world, lookers);
    for (int i = unnoticed->count - 1; i >= 0; i--) {
        Point at = unnoticed->tiles[i];
        if (!rect_has(surroundings, at))
            continue;
        Tile tile = terrain_tile(&known->terrain, at);
        FOR_EACH_IN_SET (who, lookers)
            tile = world_perceived_tile(world, who, at, tile);
        if (tile != terrain_tile(&known->terrain, at)) {
            terrain_set(&known->terrain, at, tile);
            remember(&known->changed, at);
            known->terrain_version++;
        }
        if (tile == terrain_tile(&world->terrain, at))
            unnoticed->tiles[i] = unnoticed->tiles[--unnoticed->count];
    }
}

/* Only what would be news is looked for, which a switch never is. */
static void notice_things(World *world, Side side, const PersonSet *lookers)
{
    SideKnowledge *known = &world->knowledge[side];
    for (int i = 0; i < world->content->map.object_count; i++) {
        const Object *object = &world->objects[i];
        if (world->content->map.objects[i].kind != OBJECT_SWITCH && !object->on_him &&
            (!known->objects[i].known || known->objects[i].state != object->state) &&
            any_of_side_sees(world, side, lookers, object->at)) {
            known->objects[i].known = true;
            known->objects[i].at = object->at;
            known->objects[i].state = object->state;
        }
    }
    for (int i = 0; i < world->traps_end; i++)
        if (point_is_somewhere(known->traps[i].at) &&
            !point_equal(known->traps[i].at, world->traps[i].at) &&
            any_of_side_sees(world, side, lookers, known->traps[i].at))
            known->traps[i].at = NOWHERE;
    for (int i = 0; i < world->dropped_end; i++) {
        Point at = world->dropped[i].at;
        if (point_equal(at, known->weapons[i]))
            continue;
        if (any_of_side_sees(world, side, lookers, at))
            known->weapons[i] = at;
        else if (any_of_side_sees(world, side, lookers, known->weapons[i]))
            known->weapons[i] = NOWHERE;
    }
}

/* For an eye that is in nobody's head, and so has no lines kept for it. */
static void add_seen_by(const World *world, Side side, Eye eye, PersonSet *seen)
{
    if (!point_is_somewhere(eye.at))
        return;
    FOR_EACH_PERSON (who, world) {
        const Person *person = &world->people[who];
        if (person->side != side && person_on_map(person) && world_eye_sees_person(world, eye, who))
            set_put(seen, who, true);
    }
}

static PersonSet people_in_sight(const World *world, Side side)
{
    PersonSet seen = {0};
    FOR_EACH_IN_SET (member, &world->members[side]) {
        FOR_EACH_IN_SET (who, &world->lines[member])
            if (world->people[who].side != side && world_sees(world, member, who))
                set_put(&seen, who, true);
        add_seen_by(world, side, world_mirror(world, member), &seen);
    }
    if (side == SIDE_POLICE)
        add_seen_by(world, side, eye_of_marksman(&world->marksman, world->tick), &seen);
    return seen;
}

static void look_around(World *world, EventLog *log, Side side, const PersonSet *lookers)
{
    SideKnowledge *known = &world->knowledge[side];
    known->in_sight = people_in_sight(world, side);
    FOR_EACH_IN_SET (who, &known->known) {
        Contact *contact = &known->contacts[who];
        contact->in_sight = set_has(&known->in_sight, who);
        if (side == SIDE_POLICE && world->people[who].status >= STATUS_EXTRACTED)
            contact->status = world->people[who].status;
        if (!contact->in_sight && !contact->gone)
            contact->gone = contact->status >= STATUS_EXTRACTED ||
                            world->people[who].staff != STAFF_NO ||
                            any_of_side_sees(world, side, lookers, contact->at);
    }
    FOR_EACH_IN_SET (who, &known->in_sight) {
        if (side == SIDE_POLICE && !set_has(&known->known, who) && !set_has(&world->staff, who))
            events_add(log, (Event){EVENT_CONTACT, .who = who, .at = world->people[who].at,
                                    .contact.role = world->people[who].appears_as});
        set_put(&known->known, who, true);
    }
    notice_terrain(world, side, lookers);
    notice_things(world, side, lookers);
    notice_lights(world, log, side);
}

void world_appearance(const World *world, PersonId who, Contact *out)
{
    const Person *person = &world->people[who];
    bool shamming = person->stance == STANCE_PLAYING_DEAD && person->status == STATUS_ACTIVE;
    *out = (Contact){
        .known = true,
        .in_sight = true,
        .armed = person->in_hand != NO_INDEX && person->status == STATUS_ACTIVE && !shamming,
        .armoured = person->role == ROLE_SUSPECT && person->armour > 0,
        .radio = person->radio,
        .freed = person->freed,
        .cuffable = person->role == ROLE_SUSPECT && check_cuffable(world, who) == REFUSAL_NONE,
        .role = person->role,
        .at = person->at,
        .facing = person->facing,
        .status = shamming ? STATUS_DOWN : person->status,
        .stance = shamming ? STANCE_STANDING : person->stance,
        .health = shamming ? 0 : person->health,
        .intent = person->intent,
        .aiming_at = person->aiming_at,
        .escort = person->escort,
        .holding = person->holding,
        .held_by = person->held_by,
        .urgency = world_urgency(world, who),
        .aid = person->aid,
        .light = person->light,
        .seen_at = world->tick,
        .stunned_until = person->stunned_until,
        .flash_dulled_until = person->flash_dulled_until,
        .threat_until = person->threat_until,
    };
}

/* Unhurt, hurt or badly hurt is all that shows. */
static void note_appearance(const World *world, PersonId who, Contact *looks)
{
    const Person *person = &world->people[who];
    world_appearance(world, who, looks);
    looks->health = looks->health == FULL_HEALTH       ? FULL_HEALTH
                    : looks->health >= FULL_HEALTH / 2 ? FULL_HEALTH / 2
                                                       : looks->health > 0;
    looks->role = person->appears_as;
    if (person_is_disguised(person))
        looks->armed = looks->armoured = looks->radio = looks->cuffable = false;
}

static void tell_of(World *world, Side side, PersonId who)
{
    SideKnowledge *known = &world->knowledge[side];
    note_appearance(world, who, &known->contacts[who]);
    known->contacts[who].in_sight = false;
    set_put(&known->known, who, true);
    side_knowledge_outdate(world);
}

void side_knowledge_brief(World *world, PersonId who)
{
    if (world_person_def(world, who)->known)
        tell_of(world, SIDE_POLICE, who);
}

static void tell_of_doors(World *world, Side side)
{
    SideKnowledge *known = &world->knowledge[side];
    known->terrain = world->terrain;
    known->changed = world->changed;
    known->terrain_version++;
}

static void tell_of_objects(World *world, Side side)
{
    SideKnowledge *known = &world->knowledge[side];
    for (int i = 0; i < world->content->map.object_count; i++) {
        const Object *object = &world->objects[i];
        bool lies_about = !object->on_him && world->content->map.objects[i].kind != OBJECT_SWITCH;
        if (side == SIDE_SUSPECTS ? object_has_come(object) : lies_about) {
            known->objects[i].known = true;
            known->objects[i].at = object->at;
        }
    }
}

void world_brief_crew(World *world)
{
    side_knowledge_keep(world, SIDE_SUSPECTS);
    tell_of_doors(world, SIDE_SUSPECTS);
    FOR_EACH_IN_SET (who, &world->members[SIDE_NONE])
        tell_of(world, SIDE_SUSPECTS, who);
    tell_of_objects(world, SIDE_SUSPECTS);
}

void world_brief_police(World *world, Intelligence intelligence)
{
    if (intelligence >= INTELLIGENCE_DOORS) {
        tell_of_doors(world, SIDE_POLICE);
        tell_of_traps(world, SIDE_POLICE);
    }
    if (intelligence < INTELLIGENCE_BYSTANDERS)
        return;
    tell_of_objects(world, SIDE_POLICE);
    FOR_EACH_IN_SET (who, &world->from_map)
        if (!set_has(&world->knowledge[SIDE_POLICE].in_sight, who) &&
            (world->people[who].appears_as != ROLE_SUSPECT ||
             intelligence >= INTELLIGENCE_SUSPECTS))
            tell_of(world, SIDE_POLICE, who);
}

void side_knowledge_update(World *world, EventLog *log)
{
    FOR_EACH_KEPT_SIDE (side, world) {
        SideKnowledge *known = &world->knowledge[side];
        if (world->upkeep[side].stale)
            look_around(world, log, side, &world->members[side]);
        else if (!set_is_empty(&world->upkeep[side].movers))
            look_around(world, log, side, &world->upkeep[side].movers);
        world->upkeep[side].stale = false;
        world->upkeep[side].movers = (PersonSet){0};
        FOR_EACH_IN_SET (who, &known->in_sight)
            note_appearance(world, who, &known->contacts[who]);
    }
}
