/* The world and its rules: Commands in, Events out. A World is a plain value that points only at
 * its Content, and nothing here touches a clock, a file, a global or the heap.
 *
 * A tick goes: world_begin_tick; the officers' commands; world_advance; the AI thinks;
 * world_forget_stimuli; everyone else's commands; world_end_tick. */
#pragma once

#include "game/content/content.h"
#include "game/sim/event.h"
#include "game/sim/movement.h"
#include "game/sim/objective.h"
#include "game/sim/ordnance.h"
#include "game/sim/team.h"

enum { MAX_NOISES = 2 * MAX_PERSON_IDS, MAX_GRENADES = 32, MAX_CLOUDS = 16, MAX_CHARGES = 16 };
enum { MAX_WEDGES = 64, MAX_DRILL_TARGETS = 8 };

/* The purposes of rng_stream. ai/ numbers its own from STREAM_AI up. */
enum { STREAM_SPAWN, STREAM_BODY, STREAM_MAP, STREAM_COSMETIC, STREAM_AI };

typedef struct {
    ItemId item; /* NO_ITEM in a free slot, as below */
    PersonId thrower;
    Point from, at; /* `at` is where it lands */
    Ticks lands, bursts;
    PersonSet threats; /* who was a threat when it was thrown */
} Grenade;

typedef struct {
    ItemId item;
    PersonId thrower;
    Point at;
    int radius_m; /* so far */
    Ticks began, until;
} Cloud;

typedef struct {
    ItemId item;
    PersonId owner;
    Point at, far_side;
} Charge;

typedef struct {
    Carried weapon;
    Point at;
} Dropped;

typedef struct {
    ItemId item;
    Point at;
    Tile door; /* what it is without the wedge */
} Wedge;

/* objects[i] is the map's object i. */
typedef struct {
    Point at, anchor; /* `anchor` is where a suspect works it from: `at`, unless the map says */
    ObjectState state;
    PersonId used_by;
    Ticks disarm_time;
} Object;

typedef struct {
    int fixture; /* NO_INDEX when none is running */
    PersonId shooter;
    Point target;
    int hits, shots;
    Ticks began;
} Drill;

typedef struct {
    char name[TITLE_SIZE];
    Team team;
    Kit kit;     /* empty for the map's */
    Point start; /* NOWHERE for the next free tile of the entrance */
} OfficerSpec;

typedef struct {
    const Content *content;
    uint64_t seed;
    Difficulty difficulty;
    Mode mode;
    int entrance;
    Ticks tick;

    Terrain terrain;
    int terrain_version; /* goes up whenever a tile or smoke changes */
    Person people[MAX_PERSON_IDS];
    PersonId people_end; /* one past the last id in use */
    /* Who has a sight_line to whom within SIGHT_RANGE_M, whatever their facing or state. */
    PersonSet lines[MAX_PERSON_IDS];
    /* Made since the AI last thought. */
    Noise noises[MAX_NOISES];
    int noise_count;

    Object objects[MAX_OBJECTS];
    Grenade grenades[MAX_GRENADES];
    Cloud clouds[MAX_CLOUDS];
    Charge charges[MAX_CHARGES];
    Dropped dropped[MAX_DROPPED];
    Wedge wedges[MAX_WEDGES];
    Point traps[MAX_TRAPS]; /* armed, or NOWHERE */
    Drill drill;

    TeamKnowledge team;
    Objective objectives[MAX_OBJECTIVES];
    int objective_count;
    bool danger_over;
    Result result;
    const char *result_reason;

    /* Only game/sim reads the rest. */
    uint16_t occupant[GRID_CELLS];
    Kit issued[MAX_OFFICERS];
    PersonSet moved; /* whose lines need working out again */
    PersonSet busy;  /* at work, stunned, or a threat: the only people whom time changes */
    PersonSet felt_something, unlawfully_shot, wounded_friends;
    Point unnoticed[MAX_TILE_CHANGES]; /* where the team's terrain may be out of date */
    int unnoticed_count, dropped_end;
    bool spotted, has_extraction;
    bool team_stale, objectives_stale, smoke_stale, grenades_about;
    int noises_spread;
    Rng dice, cosmetic;
} World;

/* Places everyone but the officers. `entrance` is clamped to those there are. */
void world_start(World *world, const Content *content, uint64_t seed, Difficulty difficulty,
                 Mode mode, int entrance);
/* NOBODY when every place is taken. A kit is cut down to what the map allows. */
PersonId world_add_officer(World *world, const OfficerSpec *spec);
/* Frees his place. */
void world_remove_officer(World *world, EventLog *log, PersonId officer);
/* Fresh dice from here on. */
void world_reseed(World *world, uint64_t seed);

void world_begin_tick(World *world, EventLog *log);
/* Any bytes are safe here. A refusal changes nothing but the person's `refusal`. */
Refusal world_apply(World *world, EventLog *log, PersonId who, const Command *command);
/* Finishes work, bursts grenades and ends stuns; then brings `lines` and `noises` up to date. */
void world_advance(World *world, EventLog *log, Flood *flood);
/* Empties `noises` and each person's `felt`. */
void world_forget_stimuli(World *world);
/* Brings the team's knowledge, the objectives and the result up to date. */
void world_end_tick(World *world, EventLog *log, Flood *flood);
/* Shows the team a tile that a player points out. */
void world_ping(World *world, PersonId officer, Point at);
/* Does nothing once there is a result. */
void world_finish(World *world, Result result, const char *reason);

/* For tests: NULL, or which of the things that must always hold does not. Slow. */
const char *world_broken_invariant(const World *world);

/* What world_apply would answer. */
Refusal world_check(const World *world, PersonId who, const Command *command);
Event refusal_event(const World *world, PersonId who, const Command *command, Refusal refusal);
/* Whoever is up on that tile, or NOBODY. */
PersonId world_occupant(const World *world, Point at);
/* How he looks to someone who sees him now. */
Contact world_appearance(const World *world, PersonId who);
/* Whether a step onto the other's tile would swap the two. */
bool world_can_swap(const World *world, PersonId mover, PersonId other);
/* Percent, for a shot now at that person where he stands. */
int world_hit_chance(const World *world, PersonId shooter, PersonId target);
/* Lethal force answers a threat; lesser force also answers a suspect who has defied a shout. */
Force world_force_allowed(const World *world, PersonId target);
/* As it looks to someone who sees him. */
Urgency world_urgency(const World *world, PersonId who);
/* Whether that weapon or grenade may be used on him now. */
bool world_force_is_lawful(const World *world, PersonId target, ItemId item);
/* `wanted`, cut down to what the map allows and one officer can carry. An empty Kit gives the
 * map's. */
Kit kit_allowed(const Content *content, const Kit *wanted);
/* The map's own kit always fits. */
int kit_most_bulk(const Content *content);
/* An item of that kind that he has at least one of, or NO_ITEM. */
ItemId world_carried(const World *world, PersonId who, ItemKind kind);
/* How an objective of that kind stands as far as he is concerned. */
GoalState world_goal_for_person(const World *world, ObjectiveKind kind, PersonId who);
/* Whether he is the person, or one of the copies, that a PLACE_PERSON names. */
bool world_place_names(const World *world, const Place *place, PersonId who);
/* As in the map and in JSON: "boss", "guard.2", or an officer's own name. */
void world_person_name(const World *world, PersonId who, char *out, size_t size);

static inline bool world_is_stunned(const World *world, PersonId who)
{
    return world->tick < world->people[who].stunned_until;
}

static inline Eye world_eye(const World *world, PersonId who)
{
    const Person *person = &world->people[who];
    return eye_of(person->role, person->status, world_is_stunned(world, who), person->at,
                  person->facing);
}

/* sight_sees, for his own eye and another person. */
static inline bool world_sees(const World *world, PersonId who, PersonId other)
{
    return set_has(&world->lines[who], other) &&
           sight_covers(world_eye(world, who), world->people[other].at);
}

static inline const ItemDef *world_item(const World *world, ItemId item)
{
    return &world->content->items[item];
}

/* Not for officers. */
static inline const PersonDef *world_person_def(const World *world, PersonId who)
{
    return &world->content->map.people[world->people[who].def];
}
