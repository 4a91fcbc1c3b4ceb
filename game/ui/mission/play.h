/* The state of the mission screen, and what its parts ask of each other. */
#pragma once

#include "ai/nav.h"
#include "game/ui/client.h"
#include "game/ui/map/explored.h"
#include "game/ui/map/plan_route.h"
#include "game/ui/map/pointers.h"
#include "game/ui/mission/team/progress.h"
#include "game/ui/squad_status.h"

typedef struct Play Play;

enum { MAX_HINTS_SHOWN = 12, HINT_SIZE = 640 };

/* The bottom line: where you are, and what the keys would do there. */
typedef struct {
    char lead[120];
    Ink lead_ink;
    KeyHint hints[MAX_HINTS_SHOWN];
    char texts[MAX_HINTS_SHOWN][64], move_name[KEY_LIST_SIZE], storeys_name[KEY_LIST_SIZE];
    int count;
} KeyLine;

/* Takes the keys for a while, as the mission goes on. Esc ends any. */
typedef struct {
    /* False passes the key on, and ends the prompt. */
    bool (*press)(Play *play, Press press, Binding binding);
    void (*describe)(Play *play, KeyLine *line);
    void (*draw_panel)(Play *play, Canvas body); /* or NULL */
} Prompt;

typedef enum { GOING_NOWHERE, GOING_STRAIGHT, GOING_TO, GOING_BESIDE } Going;

/* Steps that the officer takes by himself. */
typedef struct {
    Going going;
    Dir dir;
    Point goal;
    Command then;        /* on arrival; when it has a target, he is the goal */
    Point face;          /* on arrival, or NOWHERE */
    bool entering;       /* he waits for his grenade, and no contact stops him in the doorway */
    bool on_this_floor;  /* he takes no stairs, and goes by no closed door */
    PersonSet obstacles; /* those who were in the way when he last saw them */
    uint8_t climbs[MAX_STAIRS];
    Point doors_from; /* going straight: where the doors about him were last looked at */
    unsigned held;    /* a bit for each Dir whose key is down */
    int64_t held_since_ms, held_heard_ms;
} Walking;

/* Something that can be done from here. */
typedef struct {
    char title[64];
    Command command; /* COMMAND_STEP goes in through the door `at`; COMMAND_NONE only goes there */
    Point at;        /* NOWHERE for the way out */
    const MethodCard *method; /* if it is work on a door */
    int crash_m;              /* of bottles that it would bring down */
    Ticks time;
    int noise_m;
    bool timed;                  /* the two above are known */
    bool obvious;                /* Space may pick it */
    void (*instead)(Play *play); /* of going anywhere or sending the command; or NULL */
} Offer;

enum { MAX_OFFERS = 24, MOST_WAYS_SHOWN = 5 };

/* The most pressing first. */
typedef struct {
    Offer entries[MAX_OFFERS];
    int count;
    int about_light; /* how many of them are the ones that a map with shadows offers anywhere */
    Point door;      /* or the window or weak wall that he would work on; or NOWHERE */
} Offers;

/* What the `more` key opens. Its ways in come a page at a time, and the rest is always shown. */
typedef struct {
    Offers ways, rest;
    int page, selected;
} DoorMenu;

/* What the team has seen of each stranger, kept for when he is out of sight and to tell what is
 * new. */
typedef struct {
    Role role;
    Status status; /* STATUS_ABSENT for one who has not been seen */
    Intent intent;
    bool armed, holding;
    Ticks fighting_until; /* if he aims before then, it is the same fight */
} LastSeen;

typedef struct {
    char reason[120]; /* empty unless the game stands still for it */
    int64_t began_ms;
    Ticks began;
    uint32_t last_key;
    int64_t last_key_ms;
} ThreatPause;

typedef struct {
    char text[120];
    Paper paper;
    PersonId about; /* it comes down once he is stopped */
    Ticks until;
} Banner;

/* The order that is being put together in the panel. */
typedef struct {
    Team team;
    int code;     /* the go-code + 1 that it is to wait for, or 0 */
    bool queued;  /* it goes behind what they are doing */
    bool pointed; /* the player has put the cursor where it is */
    Point door;   /* where those who are addressed are stacked, or NOWHERE */
    bool used;    /* something was sent that left the panel open */
    bool conduct_sent;
    BotConduct conduct; /* as last sent to that team */
} OrderDraft;

enum { MAX_PAST_MOMENTS = 200 };

typedef struct {
    Ticks tick;
    Point at;
    Tone tone;
    char text[80];
} PastMoment;

/* What the screen has learned of the mission, and when, so that it outlasts a rewind. */
typedef struct {
    bool watched;      /* it has shown a round */
    bool begun_unseen; /* the mission was taken over from a recording */
    int moment_count;
    PastMoment moments[MAX_PAST_MOMENTS];
    bool opened[GRID_CELLS]; /* a door whose first opening is among those */
    PlanProgress progress;
    Explored explored;
} Past;

/* The way through the player's own steps, as it was found from there and with that one next. */
typedef struct {
    Point from;
    int step;
    PlanRoute route;
} OwnRoute;

/* The panel's settings borrow keys that have no order of their own. */
#define BIND_ORDER_TEAM BIND_RELOAD
#define BIND_ORDER_QUEUE BIND_COUNTDOWN
#define BIND_ORDER_ENGAGEMENT BIND_CROUCH
#define BIND_ORDER_NOISE BIND_LOG

struct Play {
    Client *client;
    MapScene scene; /* kept up to date before every key, update and frame */
    Pace pace;      /* as predicted, and kept up to date likewise */
    const Prompt *prompt;
    Walking walking;
    unsigned shown;
    bool inspecting, had_officer;
    int probe; /* which noise an author is looking at; 0 for none */
    Past past;
    Pointers pointers;

    /* From here on, all is forgotten when a round begins. */
    PersonId target, chosen, inspected;
    int urgency_when_chosen;
    PersonSet threats; /* those in sight at the last look */
    PersonSet met;     /* those who have ever come into his own sight, or his mirror's */
    PersonSet followers;
    LastSeen last_seen[MAX_PERSON_IDS];
    ThreatPause threat_pause;
    Point cursor, panned;
    PersonId followed;
    int inspector_scroll;

    Command last_sent;
    Point worked_door, worked_from;
    Ticks burst_due; /* he has a grenade out until then, at the latest */
    ItemId grenade;
    Throw throw;
    Trail trail;

    Offer next; /* chosen in a pause, to be done when it ends; it has no title if there is none */
    DoorMenu menu;
    Command risky;
    char warning[120];
    OrderDraft order;
    int marksman_code; /* the go-code + 1 that is being chosen for him */
    int code_given;    /* the latest that the player gave, likewise */
    char typed[CHAT_SIZE];

    TeamNotes notes;
    OwnRoute route;
    PersonId man; /* the suspect who is being directed; to the crew, NOBODY is all of them */
    struct {
        PersonId man; /* whom the player has had, until a moment ago at least */
        Ticks until;
        PersonId lost; /* whom he still has, and has been told that he has lost */
    } driven;
    struct {
        Point at; /* as the room was last told */
        Ticks until;
    } pointer;
    struct {
        Ticks tick;
        int moment; /* of the Past's, the next to come from there */
    } rewind;

    bool past_recalled;
    Banner banner;
    Banner runner; /* for when the latest to go for a hostage or a bomb gets out of sight */
    MapView map;
    Nav nav;
    Terrain imagined; /* working memory: the floor plan as some method would leave it */
};

/* play.c */
void play_refresh(Play *play);
/* NULL unless the player has an officer, or in versus a suspect, who can act. */
const ViewTeammate *play_officer(const Play *play);
const Lobby *play_lobby(const Play *play);
/* Whether he plays the suspects' side. */
bool play_runs_crew(const Play *play);
/* Marks that tile for his side. */
void play_ping(Play *play, Point at);
/* Where a cursor starts: what the map is kept on, or else its middle. */
Point play_middle(const Play *play);
/* How many he has. */
int play_carried(const Play *play, ItemId item);
/* NULL with nothing in his hand. */
const ItemCard *play_weapon(const Play *play);
/* Tells the player why something cannot be done. It may have {placeholders}. */
void play_say(Play *play, const char *format, ...) PRINTF_LIKE(2, 3);
/* Says what holds that door shut, and which keys deal with it. */
void play_explain_door(Play *play, Refusal obstacle);
bool is_beyond_worked_door(const Play *play, Point at);
void play_send(Play *play, Command command);
/* Sends it, unless it could cost a life or the mission: then the player is asked first. */
void play_attempt(Play *play, Command command);
void play_prompt(Play *play, const Prompt *prompt, Point cursor);
/* Steps, clicks and the keys for other storeys move the cursor. False for any other key. */
bool play_move_cursor(Play *play, Press press);
bool play_clicks_cursor(const Play *play, Press press);
/* His mirror is under a door. */
bool play_is_peeking(const Play *play);

/* risks.c: what could go wrong by that command, in words. False when nothing could. */
bool command_is_risky(const Play *play, const Command *command, char *out, size_t size);
/* The known trap that it would set off, or NULL. */
const ViewThing *trap_sprung_by(const Play *play, const Command *command);
/* Whether his vest would stop the weapon in the player's hand. */
bool vest_defeats_weapon(const Play *play, const ViewPerson *person);

/* rolls.c: the known guards whom that offer may make roll. A crack and bang needs its aim. */
PersonSet rolls_risked(Play *play, const Offer *offer);

/* ways.c: parts the offers into ways in and the rest. Each page of ways makes more sense here than
 * the next. */
void ways_choose(const Play *play, const Offers *offers, Offers *ways, Offers *rest);

/* doors/menu.c: false when there is nothing to offer. */
bool door_menu_open(Play *play, const Offers *offers);

/* marksman.c */
void marksman_begin(Play *play);
/* What he would see from the window under the cursor; shut unless one is being chosen. */
Eye marksman_preview(const Play *play);
/* The go-code + 1 on which he would fire now, or 0. */
int marksman_awaited_code(const Play *play);

/* threat_pause.c */
/* Brings play->last_seen up to date, and pauses if that shows a new threat. */
void threat_pause_update(Play *play);
bool threat_pause_holds(const Play *play);
/* Whether a key is being held or hammered, and so ignored. It asks for a frame when that ends. */
bool threat_pause_awaits_release(const Play *play);
/* For every key. True for one that must do nothing more. */
bool threat_pause_takes(Play *play, Press press, Binding binding);
void threat_pause_end(Play *play);

/* walking.c */
void walking_press(Play *play, Press press, Dir dir, bool keep_going);
void walking_travel(Play *play, Point goal);
/* The way that walking_travel would take from here. Empty when there is none. */
void walking_trace(Play *play, Point goal, Trail *trail);
/* Walks up to `at`, if need be, and gives the command there. */
void walking_errand(Play *play, Point at, Command command);
/* Walks to `place`, on this floor, and stacks there facing the door. */
void walking_to_frame(Play *play, Point place, Point door);
void walking_enter(Play *play, Point door);
/* To the nearest extraction zone. */
void walking_leave(Play *play);
void walking_stop(Play *play);
void walking_update(Play *play);
/* With no door to open on the way. */
bool walking_can_reach(Play *play, Point at);
/* He has no step left to take. */
bool walking_is_still(const Play *play);
/* The way from here, round the people in sight. */
bool walking_route(Play *play, NavRules rules, Point goal, bool beside, Route *route);
/* For ways through any door that can be undone. */
NavRules walking_all_rules(void);
/* For ways with no stairs to climb and no door to open. */
NavRules walking_floor_rules(void);

/* stacking.c */
/* The closed door, or wall to blow, that he most likely means; or NOWHERE. */
Point stack_door(Play *play);
void stack_up(Play *play);

/* offers.c */
void offers_list(Play *play, Offers *offers);
void offers_add(Offers *offers, Offer offer);
/* The one for Space; for the breach key; and the first with that command. Each may be NULL. */
const Offer *offers_obvious(const Offers *offers);
const Offer *offers_breach(const Offers *offers);
const Offer *offers_find(const Offers *offers, CommandKind kind);
/* What he would do on getting to that tile. False when there is nothing. */
bool offer_at(const Play *play, Point at, Offer *offer);
/* He is at that very work. */
bool offer_is_under_way(const Play *play, const Offer *offer);
Point offers_door(const Play *play);

/* darkness.c */
Offer darkness_next_aid(const Play *play);
Offer darkness_work_switch(const MapScene *scene, const SwitchCard *card);
/* These two are false unless there is one that shines, and that he could hit from here. */
bool darkness_shoot_lamp(const Play *play, Point at, Offer *offer);
bool darkness_nearest_lamp(const Play *play, Offer *offer);
/* He stands in shadow, or has a torch or night vision on. */
bool darkness_matters(const Play *play);

/* acting.c */
/* In a pause it only becomes play->next. */
void act_on_offer(Play *play, const Offer *offer);
void act_on_binding(Play *play, Binding binding);
void act_on_tile(Play *play, Point at);
void act_in_pause(Play *play, Binding binding);
bool act_is_waiting(const Play *play);
/* Does play->next, once the pause is over. */
void act_update(Play *play);

/* targeting.c */
void target_update(Play *play);
void target_next(Play *play, int step);
void target_choose(Play *play, PersonId id);
void target_fire(Play *play);
/* The nearest of a drill's that he has a line to, or NULL. */
const ViewThing *target_of_drill(const Play *play);

/* throwing.c */
void throw_begin(Play *play);
/* Brings play->throw up to date. False when no throw is being aimed. */
bool throw_update(Play *play);
/* The one he would throw, or NO_ITEM. */
ItemId throw_grenade(const Play *play);
/* With that grenade, at the tile on which the cursor would start. */
Command throw_best(const Play *play, ItemId grenade);
Throw throw_trace(const Play *play, const Command *command);
/* Whether it would do him harm. */
bool throw_harms(const Play *play, const Throw *throw, const ViewPerson *person);

/* orders.c */
void order_begin(Play *play, Point at);
void order_signal(Play *play);
/* After the last it starts again. */
Point order_next_door(const Play *play, Point after, int step);
bool has_squad(const Play *play);
/* The lowest go-code + 1 that a bot or a player waits for, or 0. */
int squad_code(const Play *play);
/* The one that the go key gives, which may be the marksman's. */
int awaited_code(const Play *play);
/* That of the team which the panel addresses. */
BotConduct order_conduct(const Play *play);

/* order_panel.c */
/* ORDER_COUNT for a key that gives none. */
Order order_on_key(Binding binding);
void order_panel_draw(Play *play, Canvas body);

/* prompts.c */
extern const Prompt TRAVEL_PROMPT, PING_PROMPT, CHAT_PROMPT, RISK_PROMPT, KEEP_GOING_PROMPT;
/* Says what is on that tile. */
void describe_tile(Play *play, Point at, KeyLine *line);

/* tools.c */
void tools_begin(Play *play);
void tools_update(Play *play);
void tools_draw_switch(Canvas panel, int y, char key, const char *title, bool on);
void tools_draw_errors(const Play *play, Canvas canvas);

/* team/own_steps.c */
/* Brings play->notes up to date. */
void own_steps_update(Play *play);
/* Puts his route in the scene. */
void own_steps_trace(Play *play);
/* The go-code + 1 that his plan would have him give now, or 0. */
int own_steps_code_to_give(const Play *play);

/* class/past.c */
void past_update(Play *play);
void past_notice(Play *play, const Notice *notice);

/* class/rewinding.c */
void rewinding_begin(Play *play);

/* class/teaching.c */
enum { TEACHING_TOOL_COUNT = 6 };

bool teaching_is_allowed(const Play *play);
void teaching_point(Play *play);
/* False for a key that is no tool of his. */
bool teaching_press(Play *play, uint32_t code);
void teaching_draw_tools(const Play *play, Canvas panel);
/* Sends an instructor's pointer, and in a pause keeps the others' maps on it. */
void teaching_update(Play *play);

/* crew/commanding.c */
/* Whether he runs the crew, and has no man of his own. */
bool commanding_now(const Play *play);
void commanding_update(Play *play);
/* False for a key that is none of a commander's. */
bool commanding_press(Play *play, Press press, Binding binding);
void commanding_describe(Play *play, KeyLine *line);

/* crew/driving.c */
void driving_offers(const Play *play, Offers *offers);
/* False for a key that does for a suspect what it does for an officer. */
bool driving_press(Play *play, Binding binding);
void driving_describe(Play *play, KeyLine *line);
void driving_update(Play *play);
void driving_let_go(Play *play);

/* crew/directing.c */
/* These three give NULL unless he is a suspect on his feet. */
const ViewPerson *directing_man(const Play *play);
const ViewPerson *directing_man_at(const Play *play, Point at);
const ViewPerson *directing_next_man(const Play *play, int step);
/* These take the cursor to him. */
void directing_pick(Play *play, PersonId id);
void directing_pick_next(Play *play, int step);
void directing_send(Play *play, DirectionKind kind, PersonId who, Point at);

/* banner.c */
void banner_notice(Play *play, const Notice *notice);
void banner_update(Play *play);
void banner_draw(const Play *play, Canvas map);

/* key_line.c */
void key_line_draw(Play *play, Canvas row);
void line_lead(KeyLine *line, Ink ink, const char *format, ...) PRINTF_LIKE(3, 4);
void line_key(KeyLine *line, uint32_t code, const char *text);
/* For several keys under one name, which must last as long as the line. */
void line_keys_named(KeyLine *line, const char *name, const char *text);
void line_binding(KeyLine *line, const Play *play, Binding binding, const char *text);
void line_move(KeyLine *line, const Play *play, const char *text);
/* The keys for other storeys, on a map that has any. */
void line_storeys(KeyLine *line, const Play *play);

/* layout.c */
void layout_draw(Play *play, Canvas canvas);
/* A box at the right of the body, over the sidebar, with that many rows inside. */
Canvas layout_panel(Canvas body, const char *title, int width, int rows);
/* One row of such a box, which a click presses. */
void layout_panel_row(Canvas panel, int y, uint32_t code, Ink ink, const char *text);
