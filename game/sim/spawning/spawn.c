/* Turns a map and a seed into a world, and brings people into it, then or later. */
#include <string.h>

#include "game/base/memory.h"
#include "game/base/text.h"
#include "game/sim/rules.h"

/* An id keeps its dice, whoever has it. */
static void clear_person(World *world, PersonId who, Role role)
{
    static const Side SIDES[ROLE_COUNT] = {
        [ROLE_OFFICER] = SIDE_POLICE, [ROLE_SUSPECT] = SIDE_SUSPECTS};
    Person *person = &world->people[who];
    *person = (Person){.role = role,
                       .appears_as = role,
                       .side = SIDES[role],
                       .control = CONTROL_BOT,
                       .def = NO_INDEX,
                       .status = STATUS_ABSENT,
                       .health = FULL_HEALTH,
                       .in_hand = NO_INDEX,
                       .stepped_at = LONG_AGO,
                       .noise_at = LONG_AGO,
                       .threat_until = LONG_AGO,
                       .dice = person->dice};
}

/* He is nowhere yet. NOBODY when no id is free for that role. */
static PersonId create_person(World *world, Role role)
{
    PersonId who = role == ROLE_OFFICER ? FIRST_OFFICER : world->people_end;
    PersonId end = role == ROLE_OFFICER ? FIRST_OTHER : MAX_PERSON_IDS;
    while (who < end && world->people[who].status != STATUS_ABSENT)
        who++;
    if (who == end)
        return NOBODY;
    clear_person(world, who, role);
    world->people[who].status = STATUS_ACTIVE;
    world->people_end = max_int(world->people_end, who + 1);
    set_put(&world->members[world->people[who].side], who, true);
    return who;
}

int draw_archetype(const PersonDef *def, Rng *dice)
{
    int total = 0, choice = 0;
    for (int i = 0; i < def->archetype_count; i++)
        total += def->archetypes[i].weight;
    for (int left = rng_below(dice, total); left >= def->archetypes[choice].weight; choice++)
        left -= def->archetypes[choice].weight;
    return choice;
}

void world_person_title(const World *world, PersonId who, bool in_disguise, char *out, size_t size)
{
    const PersonDef *def = world_person_def(world, who);
    const char *title = in_disguise ? def->false_title : def->title;
    int copy = world->people[who].copy;
    text_copy(out, size, title);
    if (def->count_most > 1 || copy > 1)
        text_format(out, size, "%s %d", title, copy);
}

void set_title(World *world, PersonId who)
{
    Person *person = &world->people[who];
    world_person_title(world, who, person_is_disguised(person), person->title,
                       sizeof person->title);
}

static PersonId create_from_map(World *world, int index, Rng *dice)
{
    const PersonDef *def = &world->content->map.people[index];
    int copy = 1;
    FOR_EACH_IN_SET (other, &world->from_map)
        copy += world->people[other].def == index;
    PersonId who = create_person(world, def->role);
    if (who == NOBODY)
        return NOBODY;

    Person *person = &world->people[who];
    set_put(&world->from_map, who, true);
    set_put(&world->staff, who, def->staff != STAFF_NO);
    person->staff = def->staff;
    person->def = index;
    person->choice = draw_archetype(def, dice);
    person->copy = def->numbered || copy > 1 ? copy : 0;
    person->facing = def->facing;
    person->appears_as = def->appears_as;
    person->armour = def->armour == ARMOUR_VEST ? world->content->tuning.harm_vest : def->armour;
    set_title(world, who);
    if (def->role == ROLE_SUSPECT && def->weapon != NO_ITEM)
        equip(world, who, &(Kit){.slots = {{def->weapon, 1}}, .count = 1});
    return who;
}

int draw_count(const PersonDef *def, Rng *dice)
{
    int count = 0;
    for (int left = rng_between(dice, def->count_least, def->count_most); left > 0; left--)
        count += rng_chance(dice, def->spawn_chance);
    return count;
}

/* Each man is drawn before the next one's chance is, which is what a seed has always meant. */
static void create_people(World *world, int index)
{
    const PersonDef *def = &world->content->map.people[index];
    Rng dice = rng_stream(world->seed, index, STREAM_SPAWN);
    if (plot_may(def, VERB_SPAWN))
        return;
    for (int left = rng_between(&dice, def->count_least, def->count_most); left > 0; left--)
        if (rng_chance(&dice, def->spawn_chance))
            create_from_map(world, index, &dice);
}

/* Once he has his post, and everyone before him has. */
static void issue_radio(World *world, PersonId who)
{
    const MapDef *map = &world->content->map;
    const PersonDef *def = world_person_def(world, who);
    Person *person = &world->people[who];
    person->radio = def->radio_is_set ? def->radio : person->role == ROLE_SUSPECT;
    for (PersonId other = set_next(&world->from_map, NOBODY); other != who && !def->radio_is_set;
         other = set_next(&world->from_map, other))
        if (world_same_crew(world, who, other) &&
            map_space(map, world->people[other].post) == map_space(map, person->post))
            person->radio = false;
}

/* Those that come with someone who is yet to come. */
static void withhold_objects(World *world)
{
    const MapDef *map = &world->content->map;
    for (const PersonDef *def = map->people; def < map->people + map->person_count; def++)
        for (int i = 0; plot_may(def, VERB_SPAWN) && i < map->object_count; i++)
            world->objects[i].on_him |= def->carries >> i & 1;
}

/* Once he and the objects have their places. */
static void take_in(World *world, PersonId who)
{
    issue_radio(world, who);
    issue_objects(world, who);
    objectives_take_in(world, who);
    side_knowledge_brief(world, who);
}

void set_up_doors(World *world)
{
    const MapDef *map = &world->content->map;
    memset(world->traps, 0, sizeof world->traps);
    FOR_EACH_KEPT_SIDE (side, world)
        memset(world->knowledge[side].traps, 0, sizeof world->traps);
    for (const DoorDef *door = map->doors; door < map->doors + map->door_count; door++)
        for (const Point *at = door->at.tiles; at < door->at.tiles + door->at.tile_count; at++) {
            if (rng_chance(&world->dice, door->locked_chance) &&
                terrain_tile(&world->terrain, *at) == TILE_DOOR)
                change_tile(world, *at, door_after(TILE_DOOR, DOOR_LOCK));
            if (rng_chance(&world->dice, door->trapped_chance))
                add_trap(world, (Trap){*at, door->trap}, false);
        }
}

void world_start(World *world, const Content *content, uint64_t seed, Difficulty difficulty,
                 Mode mode, int entrance)
{
    const MapDef *map = &content->map;
    memory_clear(world, offsetof(World, knowledge));
    world->content = content;
    world->seed = seed;
    world->difficulty = difficulty;
    world->mode = mode;
    world->entrance = clamp_int(entrance, 0, map->entrance_count - 1);
    world->drill.fixture = NO_INDEX;
    world->outlook.deadline = NEVER;
    world->grenades_unissued = map->grenades;
    terrain_from_map(&world->terrain, map);
    side_knowledge_keep(world, SIDE_POLICE);

    for (PersonId who = NOBODY; who < FIRST_OTHER; who++) {
        clear_person(world, who, ROLE_OFFICER);
        world->people[who].side = SIDE_NONE;
    }
    world->people_end = FIRST_OTHER;
    for (int i = 0; i < map->person_count; i++)
        create_people(world, i);
    world_reseed(world, seed);
    set_up_doors(world);

    /* Those with one tile to stand on go first, so that nobody from an area takes it. */
    FOR_EACH_IN_SET (who, &world->from_map)
        if (world_person_def(world, who)->at.tile_count == 1 &&
            !world_person_def(world, who)->at.near)
            settle_person(world, NULL, who);
    FOR_EACH_IN_SET (who, &world->from_map)
        settle_person(world, NULL, who);
    for (int i = 0; i < map->object_count; i++)
        settle_object(world, NULL, i);
    withhold_objects(world);
    objectives_start(world);
    FOR_EACH_IN_SET (who, &world->from_map)
        take_in(world, who);
}

static Point starting_tile(const World *world, Point wanted)
{
    const EntranceDef *entrance = &world->content->map.entrances[world->entrance];
    if (!terrain_has(&world->terrain, wanted, BLOCKS_WALK))
        return free_tile_near(world, wanted);
    for (int i = 0; i < entrance->tile_count; i++)
        if (world_occupant(world, entrance->tiles[i]) == NOBODY)
            return entrance->tiles[i];
    return free_tile_near(world, entrance->tiles[0]);
}

static PersonId add_officer(World *world, const PersonSpec *spec)
{
    const MapDef *map = &world->content->map;
    PersonId who = create_person(world, ROLE_OFFICER);
    if (who == NOBODY)
        return NOBODY;

    Person *person = &world->people[who];
    Kit kit = kit_allowed(world->content, &spec->kit);
    text_copy(person->title, sizeof person->title, spec->name);
    person->team = spec->team;
    person->aptitude = spec->aptitude;
    person->armour = world->content->tuning.harm_officer_armour;
    post_person(world, who, starting_tile(world, spec->start));
    person->facing = dir_toward(person->post, (Point){(map->width + 1) / 2, (map->height + 1) / 2});
    equip(world, who, &kit);
    return who;
}

PersonId add_from_map(World *world, const Clues *clues, int index, Point start)
{
    Rng dice = rng_stream(world->seed, 3 * MAX_PERSON_IDS + world->people_end, STREAM_SPAWN);
    PersonId who = create_from_map(world, index, &dice);
    if (who == NOBODY)
        return NOBODY;
    if (terrain_has(&world->terrain, start, BLOCKS_WALK))
        settle_person(world, clues, who);
    else
        post_person(world, who, free_tile_near(world, start));
    take_in(world, who);
    return who;
}

PersonId world_add_person(World *world, const PersonSpec *spec)
{
    if (spec->section == 0)
        return add_officer(world, spec);
    bool exists = spec->section > 0 && spec->section <= world->content->map.person_count;
    PersonId who = exists ? add_from_map(world, NULL, spec->section - 1, spec->start) : NOBODY;
    if (who != NOBODY && spec->from_roster)
        text_copy(world->people[who].title, TITLE_SIZE, spec->name);
    return who;
}

void world_set_control(World *world, PersonId who, Control control)
{
    world->people[who].control = control;
    stir(world, who);
    if (control == CONTROL_PLAYER)
        side_knowledge_keep(world, world->people[who].side);
}

/* He is still an officer, to whoever asks about the grenade that he left behind. */
void world_remove_officer(World *world, EventLog *log, PersonId officer)
{
    const Person *person = &world->people[officer];
    for (const Carried *slot = person->kit; slot < person->kit + person->kit_count; slot++)
        if (world->content->map.grenades != NO_INDEX &&
            item_is_grenade(world_item(world, slot->item)->kind))
            world->grenades_unissued += slot->count;
    set_status(world, log, officer, STATUS_ABSENT);
    set_put(&world->members[SIDE_POLICE], officer, false);
    clear_person(world, officer, ROLE_OFFICER);
}
