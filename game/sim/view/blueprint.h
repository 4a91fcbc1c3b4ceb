/* What the team is told before it goes in, which is all that a client needs besides Views: the
 * floor plan, the briefing, the objectives and the kit. It has no markers, people, traps or
 * chances. */
#pragma once

#include "game/content/content.h"
#include "game/sim/door_methods.h"
#include "game/sim/ordnance.h"
#include "game/sim/view/view.h"

enum { BRIEFING_LINES = 64, BRIEFING_LINE_SIZE = 400, MAX_BLUEPRINT_PLANS = 16 };

typedef struct {
    char name[TITLE_SIZE], title[TITLE_SIZE], help[120];
    ItemKind kind;
    int allowed; /* how many a loadout may have */
    int bulk, noise_m, radius_m, range_m, magazine;
    Ticks use_time, settle, interval, stun;
    bool lethal, needs_skin;
} ItemCard;

/* A preset, already cut down to what the map allows. */
typedef struct {
    char title[TITLE_SIZE], help[120];
    Kit kit;
} LoadoutCard;

/* One way to deal with a door. */
typedef struct {
    CommandKind command;
    bool flag;
    char title[TITLE_SIZE];
    ItemId needs; /* or NO_ITEM */
    Ticks time;
    int noise_m;
    DoorAction action;
} MethodCard;

typedef struct {
    char title[OBJECTIVE_TITLE_SIZE]; /* empty for one that is hidden */
    bool optional;
} ObjectiveCard;

/* A room, an entrance, a plan, a go-code, or a door under the title of its key. */
typedef struct {
    char title[TITLE_SIZE];
    Point at;
} Label;

typedef struct {
    char title[TITLE_SIZE];
    FixtureKind kind;
    Point at;
} FixtureCard;

typedef struct {
    char text[BRIEFING_LINE_SIZE];
    bool continues; /* the line before was too long, and this is more of it */
} BriefingLine;

typedef struct {
    Ticks step;
    int noise_m;
} PaceCard;

typedef struct {
    char title[TITLE_SIZE];
    Storey storey;
} StoreyCard;

typedef struct {
    char title[TITLE_SIZE];
    Switch wiring;
} SwitchCard;

/* A material or a kind of furniture that the map shows. */
typedef struct {
    char title[TITLE_SIZE];
    Texture texture;
    bool outdoors;
} SurfaceCard;

typedef struct {
    char id[64], name[128], author[64], teaches[64];
    Mode mode;
    Difficulty difficulty;
    Ticks time_limit, par;
    int pass_mark, bots;
    int throw_range_m, officer_stun_radius_m, most_bulk;
    int charge_kill_radius_m, charge_wound_radius_m;
    int glass_noise_m, bounce_noise_m;
    FlashShares flash_shares;
    NoiseLoss noise_loss;
    Ticks force_cuff; /* 0 in a recording from before it was told */
    bool limits_grenades;
    int grenades; /* between all the officers, if it does */
    Kit kit;      /* the map's own */

    bool dressed; /* false in a recording from before maps were */
    Sky sky;
    bool has_shadows;
    int surroundings; /* as in `floor_at` */
    Circuits off_at_start;

    int width, height;
    int storey_count, switch_count, lamp_count, surface_count, prop_count;
    int briefing_count, objective_count, room_count, entrance_count, stairs_count, fixture_count;
    int item_count, loadout_count, method_count, pace_count, plan_count, go_code_count;
    int window_count, lock_count;
    BriefingLine briefing[BRIEFING_LINES];
    ObjectiveCard objectives[MAX_OBJECTIVES];
    Label rooms[MAX_ROOMS], entrances[MAX_ENTRANCES];
    Label plans[MAX_BLUEPRINT_PLANS], go_codes[MAX_GO_CODES];
    StairLink stairs[MAX_STAIRS];
    WayIn windows[MAX_OUTER_WINDOWS]; /* that the marksman can be sent to */
    FixtureCard fixtures[MAX_FIXTURES];
    ItemCard items[MAX_ITEMS]; /* by ItemId; those past item_count are blank */
    LoadoutCard loadouts[MAX_LOADOUTS];
    MethodCard methods[32];
    PaceCard paces[PACE_COUNT];
    StoreyCard storeys[MAX_STOREYS];
    /* From here on, only what is in use is ever touched. */
    SwitchCard switches[MAX_OBJECTS];
    Label locks[MAX_KEYED_DOORS];
    Lamp lamps[MAX_LAMPS];
    Prop props[MAX_PROPS]; /* by `surfaces` */
    SurfaceCard surfaces[MAX_SURFACES];
    uint8_t tiles[MAX_MAP_SIDE * MAX_MAP_SIDE];   /* as in MapDef */
    uint8_t room_at[MAX_MAP_SIDE * MAX_MAP_SIDE]; /* likewise */
    Ambient ambient_at[MAX_MAP_SIDE * MAX_MAP_SIDE];
    /* An index + 1 into `surfaces`, or 0; as the author has dressed it, or else dressing.h. */
    uint8_t floor_at[MAX_MAP_SIDE * MAX_MAP_SIDE], furniture_at[MAX_MAP_SIDE * MAX_MAP_SIDE];
} Blueprint;

extern const Shape KIT_SHAPE;

void blueprint_make(Blueprint *blueprint, const Content *content, Mode mode, Difficulty difficulty);
void blueprint_write(Writer *writer, const Blueprint *blueprint);
/* Any bytes are safe here. */
bool blueprint_read(Reader *reader, Blueprint *blueprint);

/* The room's index, or NO_INDEX. */
int blueprint_room(const Blueprint *blueprint, Point at);
/* These give NULL where there is none. */
const SurfaceCard *blueprint_floor(const Blueprint *blueprint, Point at);
const SurfaceCard *blueprint_furniture(const Blueprint *blueprint, Point at);
/* The same two for any point round the drawing, or round the storey on which officers start. */
const SurfaceCard *blueprint_floor_beyond(const Blueprint *blueprint, Point at);
const SurfaceCard *blueprint_furniture_beyond(const Blueprint *blueprint, Point at);
const SwitchCard *blueprint_switch(const Blueprint *blueprint, Point at);
/* Its index in `locks`, or NO_INDEX for a door that takes no key. */
int blueprint_lock(const Blueprint *blueprint, Point door);
/* It points into the Blueprint. */
LightPlan blueprint_lights(const Blueprint *blueprint);
/* As burst_of and charge_blast_of, by what the client is told. */
Burst blueprint_burst(const Blueprint *blueprint, ItemId grenade, Point at);
ChargeBlast blueprint_charge_blast(const Blueprint *blueprint, const ViewThing *charge);
/* The loudest noise that comes of it at that tile, breaking glass included; and for crack and bang,
 * the grenade's. */
int blueprint_method_noise_m(const Blueprint *blueprint, const MethodCard *method, Tile tile,
                             ItemId grenade);
/* The floor plan as that View knows it, smoke included. `view` may be NULL. */
void blueprint_terrain(const Blueprint *blueprint, const View *view, Terrain *terrain);
