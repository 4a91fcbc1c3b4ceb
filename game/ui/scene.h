/* One moment of a mission, as the map and the sidebar are to show it. Live play, a replay and a
 * briefing each fill one in; only `blueprint` is required. */
#pragma once

#include "game/sim/movement.h"
#include "game/sim/ordnance.h"
#include "game/sim/view/blueprint.h"
#include "game/ui/canvas.h"

enum {
    SHOW_CONES = 1 << 0,
    SHOW_OWN_NOISE = 1 << 1,
    SHOW_COORDINATES = 1 << 2,
    SHOW_PATROLS = 1 << 3, /* these two need the full View */
    SHOW_LINKS = 1 << 4,
    SHOW_ENTRANCES = 1 << 5,  /* numbered from 1 */
    SHOW_ONE_STOREY = 1 << 6, /* the focus's, also where there is no View */
    SHOW_USUAL = SHOW_CONES | SHOW_OWN_NOISE,
};

/* A grenade that is being aimed. */
typedef struct {
    Flight flight;
    Burst burst;
    Ticks stun; /* in full; 0 for none, or where an old recording does not tell */
} Throw;

enum { MAX_TRAIL_TILES = 192 };

/* The way that travel would take. */
typedef struct {
    Point tiles[MAX_TRAIL_TILES];
    int count;
    int walked; /* how many of them come before the door at which he would stop */
} Trail;

enum { STEP_NOTE_SIZE = 160 };

/* What a mission's sidebar tells of the room, which no View has. */
typedef struct {
    int step, step_count; /* the player's next, from 1; or 0 for none */
    char next[STEP_NOTE_SIZE], then[STEP_NOTE_SIZE];
    bool waits;                         /* for a go-code, in that step */
    int awaited_codes[MAX_TEAMMATES];   /* of those who have a player, as in ViewTeammate */
    const char *players[MAX_TEAMMATES]; /* the name of whoever drives each suspect, or NULL */
    bool cut_off[MAX_TEAMMATES];        /* his player is, and nobody moves him */
    bool placing, picks_all; /* the crew's: it has yet to start; all get the next order */
} TeamNotes;

/* Where another player points. */
typedef struct {
    const char *name;
    Point at;
    bool pinged; /* he has just called attention to it */
} MapPointer;

typedef struct {
    const Blueprint *blueprint;
    const View *view;       /* NULL for the bare floor plan. Only the team's View has fog. */
    const Terrain *terrain; /* as that View knows it; NULL to have it worked out */
    Ticks now;

    PersonId you;   /* drawn as `@` */
    Point you_at;   /* where he is predicted to be; NOWHERE to go by the View */
    Dir you_facing; /* with `you_at` */
    PersonId target;

    Point focus;    /* kept in view; NOWHERE for `you`, else the first officer, else the middle */
    Point cursor;   /* or NOWHERE */
    unsigned shown; /* SHOW_ bits */
    int probe_m;    /* shows how far a noise this loud would carry from the cursor, or from `you` */
    const Throw *throw; /* or NULL */
    const Trail *trail; /* or NULL */
    Eye watch;          /* the marksman's, at a window that is being chosen; or shut */
    bool less_flashing;

    const struct PlanRoute *routes; /* see map/plan_route.h */
    const MapPointer *pointers;
    int route_count, pointer_count;
    const TeamNotes *notes;  /* or NULL */
    Hat hats[MAX_TEAMMATES]; /* that their players wear */
} MapScene;

/* How someone is drawn, on the map and in lists. */
typedef struct {
    const char *state; /* the second column: his facing, or what has become of him */
    Ink ink;
    char glyph[2];
    bool alarming; /* he is about to do harm */
} Figure;

Figure scene_figure(const MapScene *scene, Canvas canvas, const ViewPerson *person);
/* Where the map is painted, a figure stands on a patch of colour that nothing else has. */
typedef struct {
    Rgb front, back;
    bool stands_out; /* the others no longer matter much */
} Badge;

Badge scene_badge(const MapScene *scene, Canvas canvas, const ViewPerson *person);
/* Draws its two columns, and returns the x after them. */
int scene_draw_figure(const MapScene *scene, Canvas canvas, int x, int y, const ViewPerson *person);
/* An arrow, if he is on another storey than `from`. */
void scene_draw_other_storey(const MapScene *scene, Canvas canvas, int x, int y, Point from,
                             const ViewPerson *person);
/* The marksman's two columns. Returns the x after them. */
int scene_draw_marksman(const Marksman *marksman, Canvas canvas, int x, int y);
/* The map's name, and that of the storey in view. Returns the x for what comes next. */
int scene_draw_title(const MapScene *scene, Canvas row, int x, int most_columns);
Hat scene_hat(const MapScene *scene, PersonId who);
/* Whether it is seen with the suspects' eyes, in versus. */
bool scene_is_crews(const MapScene *scene);
/* Whether he is of the side that it is seen by. */
bool scene_is_friend(const MapScene *scene, const ViewPerson *person);
/* Whether he is of the other side, and can fight. */
bool scene_is_enemy(const MapScene *scene, const ViewPerson *person);
/* With the prediction, for `you`. */
Point scene_place(const MapScene *scene, const ViewPerson *person);
Dir scene_facing(const MapScene *scene, const ViewPerson *person);
/* Where distances are measured from: `you`, else the first officer. NOWHERE with neither. */
Point scene_origin(const MapScene *scene);
/* The focus, else the origin. */
Point scene_centre(const MapScene *scene);
bool scene_is_stunned(const MapScene *scene, const ViewPerson *person);
Eye scene_eye(const MapScene *scene, const ViewPerson *person);
/* Whether the origin, by itself, has that tile in view. */
bool scene_in_view(const MapScene *scene, Point at);
bool scene_shows_cone(const MapScene *scene, const ViewPerson *person);
/* Whoever stands there, else whoever lies there, else NULL. */
const ViewPerson *scene_person_at(const MapScene *scene, Point at);
/* NULL when there is none. */
const ViewThing *scene_thing_at(const MapScene *scene, ThingKind kind, Point at);
const FixtureCard *scene_fixture_at(const MapScene *scene, Point at);
/* How far the noise that `you` are making carries; 0 once it has died away. */
int scene_own_noise_m(const MapScene *scene);
/* The title of that go-code + 1, or NULL. */
const char *scene_go_code(const MapScene *scene, int code);
/* The go-code + 1 that the View's teammate waits for, be he bot or player; or 0. */
int scene_awaited_code(const MapScene *scene, int teammate);
/* For that many storeys up; or for 0, one that lies neither above nor below. */
const char *storey_arrow(Canvas canvas, int rise);

enum { STOREY_WAY_SIZE = TITLE_SIZE + 8 };

/* "▲ Attic": the storey of `to`, as it lies from that of `from`. False when they are one. */
bool scene_storey_way(const Blueprint *blueprint, const Terrain *terrain, Canvas canvas, Point from,
                      Point to, char out[STOREY_WAY_SIZE]);
/* For a noise that carries that far. */
Ink noise_ink(int noise_m);
Ink health_ink(int health);
Ink team_ink(Team team);
/* Whether his figure should draw the eye: a suspect who is up, as far as the team knows. */
bool person_is_danger(const ViewPerson *person);
bool person_is_standing(const ViewPerson *person);
/* In a word or two; never empty. */
const char *person_doing(const ViewPerson *person);
/* What a suspect is seen to wear and carry besides a gun: "vest, radio". May be empty. */
const char *person_gear(const ViewPerson *person);
/* What someone at that work is doing: "picking". Empty for none. */
const char *work_title(CommandKind work);
const char *tile_title(Tile tile);
/* NULL for what is no thing to point at, such as a cloud. */
const char *thing_title(const ViewThing *thing);
/* Of a door that is locked and takes a key; else NULL. */
const Label *scene_lock(const MapScene *scene, Point door, bool *has_key);
/* OBJECT_KIND_COUNT when it is no object. */
ObjectKind thing_object(const ViewThing *thing);
