/* A map as it stands once loaded: checked, with defaults filled in and names resolved. No text
 * pointer is NULL, and all text is safe (game/base/text.h). */
#pragma once

#include "game/content/item_defs.h"
#include "game/content/plot_defs.h"
#include "game/content/surface_defs.h"
#include "game/terrain/door.h"

typedef struct {
    int archetype, weight;
    Traits traits; /* the archetype's, with the person's own overrides */
} ArchetypeChoice;

/* In PersonDef.armour: as much as the tuning gives a vest. */
enum { ARMOUR_VEST = -1 };

/* Said in turn, round and round. */
typedef struct {
    const char *const *lines;
    int count;
} Remarks;

/* A [suspect], [hostage] or [civilian]. */
typedef struct {
    const char *name;
    const char *title; /* what players read: "Lookout" for lookout, unless set */
    Origin origin;
    Role role;
    Place at;
    Dir facing;
    const ArchetypeChoice *archetypes;
    int archetype_count; /* at least 1 */
    int count_least, count_most;
    bool numbered; /* `count` was given, so the copies are NAME.1, NAME.2... */
    int spawn_chance;
    bool known; /* to the team, where he starts */
    /* Suspects only, but for `patrol`. */
    ItemId weapon;
    Places hostages; /* each a PLACE_PERSON */
    int hostage_shoot_chance;
    int object; /* or NO_INDEX */
    int object_chance;
    TriggerSet triggers; /* his own, else the map's */
    Ticks retrigger;     /* likewise */
    Hears hears;
    bool may_leave;
    bool guards; /* he has `hostages`, and the map does not say that he may or may not leave them */
    bool radio, radio_is_set;
    int armour;              /* percent of damage that it stops; or ARMOUR_VEST */
    Role appears_as;         /* his `role`, unless he is in disguise */
    const char *false_title; /* while he is */
    int alert;
    Idle idle;
    Places patrol;
    int group;        /* an index into MapDef.groups, or NO_INDEX */
    uint64_t carries; /* bit n is object n */
    unsigned verbs;   /* bit n is set when the plot's Verb n names him */
    /* Civilians only. */
    Staff staff;
    Remarks remarks[REMARK_COUNT];
} PersonDef;

_Static_assert(VERB_COUNT <= 32, "PersonDef.verbs has a bit for each");

static inline bool plot_may(const PersonDef *person, Verb verb)
{
    return person->verbs >> verb & 1;
}

static inline bool has_no_triggers(const PersonDef *suspect)
{
    return suspect->triggers == 0 && !plot_may(suspect, VERB_TRIGGER);
}

/* One person as a plot has changed him. */
typedef struct {
    PersonDef def;
    Traits traits;
} Revision;

typedef struct {
    const char *name, *title;
    Origin origin;
    ObjectKind kind;
    Place at, anchor;
    Ticks use_time; /* for a suspect to work it */
    Ticks timer;    /* a bomb that goes off by itself; 0 for none */
    int group;      /* whom an alarm calls; NO_INDEX for its user's group, or else everyone */
} ObjectDef;

/* A door with a section of its own. Its tile is TILE_LOCKED_DOOR only when that is certain. */
typedef struct {
    const char *name;
    Origin origin;
    Place at; /* one or more door tiles */
    int locked_chance, trapped_chance;
    TrapKind trap;
    int key;   /* the object that unlocks it, in place of a lockpick; or NO_INDEX */
    bool thin; /* piercing bullets pass, as they do through any door with no section */
} DoorDef;

typedef struct {
    const char *name, *title;
    Origin origin;
    const Point *tiles;
    int tile_count;
    Light light;
    int floor; /* a material among Content.surfaces, or NO_INDEX */
    bool outdoors, outdoors_is_set;
} RoomDef;

typedef struct {
    Switch wiring;
    int object;
} SwitchDef;

typedef struct {
    const char *title;
    Storey storey;
} StoreyDef;

/* A door, stairs or a window, and the tile just inside it. For stairs the two are the same. */
typedef struct {
    Point at, inside;
} WayIn;

/* Floor that hangs together with no door, window or wall in between, whether or not a [room]
 * names it. */
typedef struct {
    const char *name;   /* its room's, or else its first tile as a map would write it */
    const Point *tiles; /* that can be stood on */
    const WayIn *ways;  /* its doors and stairs */
    int tile_count, way_count;
    int window_count; /* of the outer ones */
    bool outdoors;    /* as its room says; else, officers start on it */
} SpaceDef;

typedef struct {
    const char *name;
    Origin origin;
    Point ends[2]; /* both are TILE_STAIRS */
} StairsDef;

typedef struct {
    const char *name;
    const char *title; /* empty unless set */
    Origin origin;
    ObjectiveKind kind;
    /* People for rescue, arrest and clear; objects for disarm and evidence; objects and fixtures
     * for use; anywhere for reach. `clear` also takes a room, meaning those who start in it. None
     * means all of their kind. */
    Places targets;
    int at_least;        /* of them; 0 for all */
    int after;           /* the objective that comes first, or NO_INDEX; never in a cycle */
    const char *failure; /* why the mission is lost when a plot fails it */
    bool optional, hidden;
} ObjectiveDef;

/* Shown once: when an officer comes to `at`, or when `on` happens. */
typedef struct {
    const char *name;
    const char *text; /* {throw} and the like stand for the player's own keys */
    Origin origin;
    Place at;
    EventPattern on; /* when `at` is PLACE_NONE */
} HintDef;

/* Furniture that an officer can use. It stands on floor or low cover. */
typedef struct {
    const char *name, *title, *text;
    Origin origin;
    FixtureKind kind;
    Place at, targets;
    Ticks use_time;
    Hat hat; /* that is found there */
} FixtureDef;

typedef struct {
    StepKind kind;
    Team team;
    Place place;  /* for `bang`, the door */
    Place second; /* for `bang`, where the grenade goes */
    ItemId item;  /* for `throw`, and `bang DOOR PLACE [ITEM]`; else NO_ITEM */
    Pace pace;
    Ticks time;
    int code; /* an index into MapDef.go_codes */
    const char *text;
    Origin origin;
} StepDef;

typedef struct {
    const char *name;
    Origin origin;
    const StepDef *steps;
    int step_count;
} PlanDef;

/* A separate group of `@`, in reading order, as are its tiles. */
typedef struct {
    const Point *tiles;
    int tile_count;
} EntranceDef;

/* Every map's go-codes begin with alpha, bravo, charlie and delta. */
enum { STANDARD_GO_CODES = 4 };

typedef struct {
    const char *id;   /* the file's name, less its folder and ".ini" */
    const char *name; /* the id, unless set */
    const char *author;
    const char *briefing; /* its lines joined by '\n', the one control character that is kept */
    Mode mode;
    Difficulty difficulty;
    int rescue_shoot_chance;
    Ticks time_limit;    /* 0 for none */
    Ticks par;           /* a good time; 0 for none */
    int bots;            /* computer-run officers who come along unless the player says otherwise */
    const char *teaches; /* in a lesson, the skill; else empty */
    Ticks radio_check;   /* 0 for none */
    int grenades;        /* that the team has between them; NO_INDEX for all that their kits hold */
    bool marksman;
    Sky sky;
    bool has_shadows; /* some tile is not lit, or could come not to be */
    int surroundings; /* the material of the solid outside, or NO_INDEX */
    LightPlan lights;
    PlotDef plot;
    Kit kit;
    /* The most of each item that a chosen loadout may have: `kit` and `armoury` together. With
     * neither key, 9 of everything. */
    int allowed[MAX_ITEMS];

    int width, height;
    const uint8_t *tiles;        /* a Tile each, row by row; markers and `@` are floor */
    const uint8_t *room_at;      /* likewise: a room's index + 1, or 0 */
    const uint16_t *space_at;    /* and a space's */
    const uint8_t *furniture_at; /* and that of a kind among Content.surfaces, where one is set */
    const uint8_t *floor_at;     /* and of a material, where a [furniture] lays one */

    const SpaceDef *spaces;
    const WayIn *outer_windows; /* those that a marksman could watch; none if he is not allowed */
    int space_count, outer_window_count;

    const EntranceDef *entrances;
    const PersonDef *people; /* in file order, as are all of these */
    const ObjectDef *objects;
    const DoorDef *doors;
    const RoomDef *rooms;
    const StairsDef *stairs;
    const StoreyDef *storeys;
    const SwitchDef *switches;
    const Prop *props;
    const ObjectiveDef *objectives; /* only those written */
    const HintDef *hints;
    const FixtureDef *fixtures;
    const PlanDef *plans;
    const char *const *groups;
    const char *const *go_codes;
    int entrance_count, person_count, object_count, door_count, room_count, stairs_count;
    int objective_count, hint_count, fixture_count, plan_count, group_count, go_code_count;
    int storey_count, switch_count, prop_count;
} MapDef;

static inline bool map_contains(const MapDef *map, Point at)
{
    return at.x >= 1 && at.y >= 1 && at.x <= map->width && at.y <= map->height;
}

/* In `tiles` and its like, for a tile that the map contains. */
static inline int tile_index(const MapDef *map, Point at)
{
    return (at.y - 1) * map->width + at.x - 1;
}

static inline Tile map_tile(const MapDef *map, Point at)
{
    return map_contains(map, at) ? (Tile)map->tiles[tile_index(map, at)] : TILE_OUTSIDE;
}

/* NO_INDEX where no [room] reaches. */
static inline int map_room(const MapDef *map, Point at)
{
    return map_contains(map, at) ? map->room_at[tile_index(map, at)] - 1 : NO_INDEX;
}

/* NO_INDEX in a wall, a door or a window. */
static inline int map_space(const MapDef *map, Point at)
{
    return map_contains(map, at) ? map->space_at[tile_index(map, at)] - 1 : NO_INDEX;
}

/* The one nearest their middle; NOWHERE of none. */
Point tiles_middle(const Point *tiles, int count);
/* The material that its author gave a tile, among Content.surfaces; or NO_INDEX. */
int map_floor(const MapDef *map, Point at);
/* What draws that tile in a [layout], or the nearest thing to it. */
char tile_symbol(Tile tile);
/* NULL where there is none. */
const SwitchDef *map_switch(const MapDef *map, Point at);
/* The object that the door there takes, or NO_INDEX. */
int map_key_for(const MapDef *map, Point door);
/* A room has its furniture and stairs too. A person or an object has only where he or it starts. */
bool place_holds(const MapDef *map, const Place *place, Point at);
/* Whether any copy of that one of the map's people is among them. */
bool people_include_section(const MapDef *map, People people, int section);
/* NULL when none is there. */
const WayIn *way_find(const WayIn *ways, int count, Point at);
/* Of at least one. */
const WayIn *way_nearest(const WayIn *ways, int count, Point to);

/* The chance of a hostage roll: the base for that mode, less 20 on recruit and plus 20 on elite. */
static inline int map_shoot_chance(const MapDef *map, const PersonDef *suspect, Mode mode,
                                   Difficulty difficulty)
{
    int base = mode == MODE_RESCUE ? map->rescue_shoot_chance : suspect->hostage_shoot_chance;
    return clamp_int(base + 20 * ((int)difficulty - DIFFICULTY_VETERAN), 0, 100);
}

static inline Light sky_light(Sky sky)
{
    return sky == SKY_DAY ? LIGHT_LIT : sky == SKY_DUSK ? LIGHT_DIM : LIGHT_DARK;
}

/* The floor plan as it is drawn. */
void terrain_from_map(Terrain *terrain, const MapDef *map);
