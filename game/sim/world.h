/* The world and its rules: Commands in, Events out. A World is a plain value that points only at
 * its Content, and nothing here touches a clock, a file, a global or the heap.
 *
 * A tick goes: world_begin_tick; the players' and the squad's commands; world_advance; the AI
 * thinks; world_forget_stimuli; the minds' commands; world_settle; world_judge. */
#pragma once

#include "game/content/content.h"
#include "game/sim/event.h"
#include "game/sim/movement.h"
#include "game/sim/objective.h"
#include "game/sim/ordnance.h"
#include "game/sim/side_knowledge.h"
#include "game/sim/world_handle.h"

/* The face of a tile shows from a step further than sight reaches, and so does a mirror. */
enum { NOTICE_RANGE_M = SIGHT_RANGE_M + 1 };
enum { MAX_NOISES = 2 * MAX_PERSON_IDS, MAX_DRILL_TARGETS = 8 };

typedef struct {
    int fixture; /* NO_INDEX when none is running */
    PersonId shooter;
    Point target;
    int hits, shots;
    Ticks began;
} Drill;

/* Someone to bring into the world: an officer, or one more of a map's [suspect], [hostage] or
 * [civilian], who has his name and kit from there. */
typedef struct {
    char name[TITLE_SIZE];
    Team team;
    Kit kit; /* empty for the map's */
    Point
        start; /* NOWHERE for the next free tile of the entrance, or for the place in his section */
    int section;      /* 1 + the index of his PersonDef; 0 for an officer */
    bool from_roster; /* an officer of a career */
    Aptitude aptitude;
} PersonSpec;

/* What surveillance has found out before the team goes in. Each includes those before it. */
typedef enum {
    INTELLIGENCE_NONE,
    INTELLIGENCE_DOORS,      /* which are locked, and which are wired */
    INTELLIGENCE_BYSTANDERS, /* where the hostages, the civilians and the objects are */
    INTELLIGENCE_SUSPECTS,
    INTELLIGENCE_COUNT
} Intelligence;

struct World {
    const Content *content;
    uint64_t seed;
    Difficulty difficulty;
    Mode mode;
    int entrance;
    Ticks tick;

    Terrain terrain;
    int terrain_version; /* goes up whenever a tile or smoke changes what can be seen */
    int changes_nearby[MAX_PERSON_IDS]; /* and these, whenever one changes that he might notice */
    TileList changed;                   /* where it has ever differed from the blueprint */
    Person people[MAX_PERSON_IDS];
    PersonId people_end; /* one past the last id in use */
    PersonSet members[SIDE_COUNT];
    PersonSet from_map; /* everyone who has a PersonDef */
    PersonSet staff;    /* those of them who are, and have not been sent home */
    /* Who has a sight_line to whom within SIGHT_RANGE_M, whatever their facing or state. */
    PersonSet lines[MAX_PERSON_IDS];
    /* Made since the AI last thought. */
    Noise noises[MAX_NOISES];
    int noise_count;
    Ticks staff_ready; /* none of the staff greets anyone before then */
    PersonSet felt_something;
    PersonSet stirred; /* who may have anything new to see, hear or feel */
    LightState lights;
    PersonSet torches; /* whose are on */

    Object objects[MAX_OBJECTS];
    Grenade grenades[MAX_GRENADES];
    Cloud clouds[MAX_CLOUDS];
    bool grenades_about; /* without it, there is none of either */
    Charge charges[MAX_CHARGES];
    Dropped dropped[MAX_DROPPED];
    Wedge wedges[MAX_WEDGES];
    Trap traps[MAX_TRAPS];
    Marksman marksman;
    Drill drill;

    Objective objectives[MAX_OBJECTIVES];
    int objective_count;
    bool danger_over;
    Result result;
    const char *result_reason;
    PlotOutlook outlook;

    /* Only game/sim reads the rest, but for `knowledge`. */
    uint16_t occupant[GRID_CELLS];
    Point places[MAX_PERSON_IDS]; /* each person's `at` again, close together for a quick scan */
    Kit issued[MAX_OFFICERS];
    PersonSet moved; /* whose lines need working out again */
    PersonSet busy;  /* at work, stunned, or a threat: the only people whom time changes */
    PersonSet unlawfully_shot, wounded_friends;
    struct {
        bool kept;  /* up to date: always the police's, and another's once it has had a player */
        bool stale; /* anything may be news to any of them */
        PersonSet movers;   /* or only to these, since nobody else has moved */
        TileList unnoticed; /* where its terrain may be out of date */
    } upkeep[SIDE_COUNT];
    struct {
        PersonId ordered_by; /* to fire, which holds until `until` */
        Ticks until, reported_at;
        const char *report;
    } scope;               /* the marksman's */
    int grenades_unissued; /* of those that the map gives the team, if it limits them */
    int dropped_end, traps_end;
    bool spawned[MAX_MAP_PEOPLE]; /* for each PersonDef: a plot has brought it in */
    struct {
        Result result;
        const char *reason;
    } verdict; /* that the objectives come to as they stand */
    bool spotted, has_extraction;
    bool objectives_stale, smoke_stale;
    int noises_spread;
    Rng dice, cosmetic;
    struct {
        PersonSet who;
        Ticks until;
    } supposed_deaf;

    /* Large, and left untouched for a side whose knowledge is not kept, or whoever is not
     * `revised`. */
    SideKnowledge knowledge[SIDE_COUNT];
    Revision revisions[MAX_PERSON_IDS];
};

#define FOR_EACH_PERSON(id, world) \
    for (PersonId id = NOBODY + 1; (id) < (world)->people_end; (id)++)

/* Places everyone but the officers. `entrance` is clamped to those there are. */
void world_start(World *world, const Content *content, uint64_t seed, Difficulty difficulty,
                 Mode mode, int entrance);
/* At any tick, under his own mind's control. NOBODY when there is no room for him, or no such
 * section. A kit is cut down to what the map allows. */
PersonId world_add_person(World *world, const PersonSpec *spec);
/* Where the map limits grenades, cuts down those of officers who have just been added to their
 * share of what is left. */
void world_share_grenades(World *world, const PersonSet *officers);
/* The suspects' knowledge is kept from now on. They know the place as it stands: its locks, traps
 * and objects, and where everyone but the officers is. */
void world_brief_crew(World *world);
/* Those who pass for a hostage or a civilian are told of as such. */
void world_brief_police(World *world, Intelligence intelligence);
void world_set_control(World *world, PersonId who, Control control);
/* Frees his place. */
void world_remove_officer(World *world, EventLog *log, PersonId officer);
/* He goes, with no event. */
void world_send_staff_home(World *world, EventLog *log, PersonId who);
/* For asking what it would have changed: as if that officer had just cuffed him, if he can be
 * cuffed, from wherever he stands and in no time. */
void world_suppose_cuffed(World *world, EventLog *log, PersonId officer, PersonId suspect);
/* Likewise: they hear nothing before that tick. */
void world_suppose_deaf(World *world, const PersonSet *who, Ticks until);
/* Fresh dice from here on. */
void world_reseed(World *world, uint64_t seed);

void world_begin_tick(World *world, EventLog *log);
/* Any bytes are safe here. A refusal changes nothing but the person's `refusal`. */
Refusal world_apply(World *world, EventLog *log, PersonId who, const Command *command);
/* Finishes work, bursts grenades and ends stuns; then brings `lines` and `noises` up to date. */
void world_advance(World *world, EventLog *log, Flood *flood);
/* Empties `noises`, `stirred` and each person's `felt`. */
void world_forget_stimuli(World *world);
/* Brings each side's knowledge and the objectives up to date. It may be called again and again. */
void world_settle(World *world, EventLog *log, Flood *flood);
/* Ends the mission if the objectives or the clock say so. This comes apart from settling them, so
 * that a plot can answer the last one with another. */
void world_judge(World *world, EventLog *log);
/* It is won all the same, if only the plot was holding that back. */
void world_run_out_of_time(World *world);
/* Shows his side a tile that a player points out. */
void world_ping(World *world, PersonId who, Point at);
/* The marksman hears that go-code, which is an index into the map's. */
void world_give_go_code(World *world, PersonId by, int code);
/* Whether he would fire now, if he heard it. */
bool world_marksman_has_shot(const World *world);
/* Does nothing once there is a result. */
void world_finish(World *world, Result result, const char *reason);

/* For tests: NULL, or which of the things that must always hold does not. Slow. */
const char *world_broken_invariant(const World *world);

/* What world_apply would answer. */
Refusal world_check(const World *world, PersonId who, const Command *command);
Event refusal_event(const World *world, PersonId who, const Command *command, Refusal refusal);
/* Of the room, the lamps and the torches. */
Light world_light(const World *world, Point at);
/* Sight and light together: whether that eye would see something on that tile, or sees him. */
bool world_eye_sees(const World *world, Eye eye, Point at);
bool world_eye_sees_person(const World *world, Eye eye, PersonId who);
/* Whether any of its members sees that tile, himself or in a mirror; or its marksman does. */
bool world_side_sees(const World *world, Side side, Point at);
/* Smoke hides what is in it, but is itself seen. */
bool world_sees_cloud(const World *world, PersonId who, const Cloud *cloud);
/* What he now takes that tile to be, having believed it to be `believed`. */
Tile world_perceived_tile(const World *world, PersonId who, Point at, Tile believed);
/* Whether it reaches him, and he is not deaf to it. A stun is not considered. */
bool world_hears(const World *world, PersonId who, const Noise *noise);
/* How he looks to someone who is in on all his secrets. */
void world_appearance(const World *world, PersonId who, Contact *out);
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
/* As person_carried. */
ItemId world_carried(const World *world, PersonId who, ItemKind kind);
/* How an objective of that kind stands as far as he is concerned. */
GoalState world_goal_for_person(const World *world, ObjectiveKind kind, PersonId who);
/* Whether he is the person, or one of the copies, that a PLACE_PERSON names. */
bool world_place_names(const World *world, const Place *place, PersonId who);
bool world_is_among(const World *world, People people, PersonId who);
/* Whether someone on that tile has come to the place: is in it, or beside what cannot be stood on.
 */
bool world_is_at(const World *world, const Place *place, Point at);
/* Of the fallen too. */
bool world_doorway_is_clear(const World *world, Point door);
/* The light on him, but for that of his own shots. */
Light world_glare_on(const World *world, PersonId who, bool with_own_torch);
bool world_door_is_trapped(const World *world, Point door);
bool world_has_room_for_trap(const World *world);
/* Whether an officer has taken that key, or secured that object of another kind. */
bool world_team_has(const World *world, int object);
/* Whether the door there is locked, and takes a key that the team does not have. */
bool world_lacks_key(const World *world, Point door, Tile tile);
/* As in the map and in JSON: "boss", "guard.2", or an officer's own name. */
void world_person_name(const World *world, PersonId who, char *out, size_t size);

static inline bool world_is_officer(const World *world, PersonId who)
{
    return person_is_officer(&world->people[who]);
}

static inline bool world_is_stunned(const World *world, PersonId who)
{
    return person_is_stunned(&world->people[who], world->tick);
}

static inline Eye world_eye(const World *world, PersonId who)
{
    const Person *person = &world->people[who];
    Eye eye = eye_of(person->role, person->status, world_is_stunned(world, who), person->at,
                     person->facing);
    eye.vision =
        (uint8_t)vision_of(person->aid, person->glare, world->tick < person->dazzled_until);
    return eye;
}

static inline Eye world_mirror(const World *world, PersonId who)
{
    return eye_of_mirror(&world->terrain, world->people[who].at, world->people[who].peeking);
}

/* What someone from the map is called, as himself or as whom he passes for. */
void world_person_title(const World *world, PersonId who, bool in_disguise, char *out, size_t size);
/* The one that he carries, while he has a hand free for it; else NO_ITEM. */
ItemId world_raised_shield(const World *world, PersonId who);
/* Suspects of one group, or both of none. */
bool world_same_crew(const World *world, PersonId a, PersonId b);

/* Whether he would see the other if he turned to him. */
static inline bool world_could_see(const World *world, PersonId who, PersonId other)
{
    const Person *them = &world->people[other];
    return set_has(&world->lines[who], other) &&
           sight_makes_out((Eye){world->people[who].at, .vision = world_eye(world, who).vision},
                           them->at, them->light);
}

/* For going through his `lines`: whether his eye, which is given, sees someone on one of them. */
static inline bool world_sees_along_line(const World *world, Eye eye, PersonId other)
{
    const Person *them = &world->people[other];
    return sight_faces(eye, them->at) && sight_makes_out(eye, them->at, them->light);
}

/* world_eye_sees_person, for his own eye. */
static inline bool world_sees(const World *world, PersonId who, PersonId other)
{
    return set_has(&world->lines[who], other) &&
           world_sees_along_line(world, world_eye(world, who), other);
}

static inline const ItemDef *world_item(const World *world, ItemId item)
{
    return &world->content->items[item];
}

/* Not for officers. */
static inline const PersonDef *world_person_def(const World *world, PersonId who)
{
    const Person *person = &world->people[who];
    return person->revised ? &world->revisions[who].def : &world->content->map.people[person->def];
}

/* Likewise. */
static inline const Traits *world_person_traits(const World *world, PersonId who)
{
    const Person *person = &world->people[who];
    return person->revised ? &world->revisions[who].traits
                           : &world_person_def(world, who)->archetypes[person->choice].traits;
}

#define FOR_EACH_OF(id, people, world) \
    FOR_EACH_PERSON (id, world)        \
        if (world_is_among(world, people, id))

/* Whoever is up on that tile, or NOBODY. */
static inline PersonId world_occupant(const World *world, Point at)
{
    return terrain_contains(&world->terrain, at) ? world->occupant[cell_of(at)] : NOBODY;
}
