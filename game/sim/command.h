/* The one way that anyone acts: players, plans, bots, suspects and hostages. */
#pragma once

#include "game/base/fields.h"
#include "game/content/item_defs.h"
#include "game/sim/ids.h"

typedef enum {
#define COMMAND(id, name, who) COMMAND_##id,
#include "game/sim/list_commands.h"
#undef COMMAND
    COMMAND_KIND_COUNT
} CommandKind;

typedef enum { BY_ANYONE, BY_OFFICER, BY_OTHERS, BY_RADIO, BY_EDITOR } CommandUser;

typedef enum {
#define REFUSAL(id, text) REFUSAL_##id,
#include "game/sim/list_refusals.h"
#undef REFUSAL
    REFUSAL_COUNT
} Refusal;

typedef enum {
    STANCE_STANDING,
    STANCE_CROUCHED,
    STANCE_STACKED, /* nobody swaps places with him */
    STANCE_COWERING,
    STANCE_IDLE,
    STANCE_PLAYING_DEAD,
    STANCE_TURNED_AWAY, /* from a flashbang, with his eyes and ears covered */
    STANCE_COUNT
} Stance;

/* What someone sees by in the dark. Everyone who bears arms has a torch. */
typedef enum { AID_NONE, AID_TORCH, AID_NIGHT_VISION, SIGHT_AID_COUNT } SightAid;

/* What a suspect is on his way to do. It shows, and it makes force lawful. */
typedef enum { INTENT_NONE, INTENT_HOSTAGE, INTENT_OBJECT, INTENT_COUNT } Intent;

typedef enum {
    ORDER_FALL_IN,
    ORDER_HOLD,
    ORDER_MOVE,
    ORDER_COVER,
    ORDER_STACK,
    ORDER_MIRROR,
    ORDER_OPEN,   /* and clear */
    ORDER_BREACH, /* and clear */
    ORDER_BANG,   /* and clear; picks the lock first if need be */
    ORDER_WEDGE,
    ORDER_CUFF,
    ORDER_ESCORT,
    ORDER_COLLECT, /* evidence, bombs and dropped weapons */
    ORDER_TAKE,    /* the room, by whatever way in they judge best */
    /* These change how they work, and leave what they are doing as it is. */
    ORDER_WEAPONS_FREE,
    ORDER_LESS_LETHAL,
    ORDER_HOLD_FIRE,
    ORDER_QUIET,
    ORDER_LOUD,
    ORDER_COUNT
} Order;

/* An order that bots are carrying out, or have yet to begin. */
typedef struct {
    Team team; /* TEAM_LEAD for red and blue together */
    Order order;
    Point at;    /* NOWHERE for one that has no place */
    int code;    /* the go-code + 1 that it has yet to get, or 0 */
    bool queued; /* these come last, in the order in which they were given */
} TeamOrder;

enum { MAX_QUEUED_ORDERS = 8, MAX_TEAM_ORDERS = TEAM_COUNT + MAX_QUEUED_ORDERS };

/* What a suspect has been told by whoever runs his crew. */
typedef enum {
    CREW_ORDER_NONE,
    CREW_ORDER_SENT,
    CREW_ORDER_HOLDING, /* the room that he was sent to */
    CREW_ORDER_ESCAPING,
    CREW_ORDER_COUNT
} CrewOrder;

/* A bot's rules of engagement, in the order of the orders that set them. */
typedef enum { ENGAGE_FREELY, ENGAGE_LESS_LETHAL, ENGAGE_NEVER, ENGAGEMENT_COUNT } Engagement;
_Static_assert(ORDER_HOLD_FIRE - ORDER_WEAPONS_FREE == ENGAGE_NEVER, "one is cast to the other");

typedef enum {
    CALLOUT_PING,
    CALLOUT_READY,
    CALLOUT_WAIT,
    CALLOUT_CONTACT,
    CALLOUT_CLEAR,
    CALLOUT_ON_ME,
    CALLOUT_HELP,
    CALLOUT_COUNT
} Callout;

/* list_commands.h says which members each kind reads. The rest are zero. */
typedef struct {
    CommandKind kind;
    int option;
    PersonId target;
    Point at, to;
    ItemId item;
    Team team;
    int code;
    bool flag;
} Command;

/* What the AI wants done this tick, in order. */
enum { MAX_ISSUED = 4 * MAX_PERSON_IDS };

typedef struct {
    struct {
        PersonId who;
        Command command;
    } entries[MAX_ISSUED];
    int count;
} CommandList;

extern const Shape COMMAND_SHAPE;
extern const char *const COMMAND_NAMES[COMMAND_KIND_COUNT];
extern const CommandUser COMMAND_USERS[COMMAND_KIND_COUNT];
extern const char *const REFUSAL_TEXTS[REFUSAL_COUNT];
extern const char *const ORDER_NAMES[ORDER_COUNT];
extern const char *const CALLOUT_TEXTS[CALLOUT_COUNT];

/* A full list drops it. */
void commands_add(CommandList *list, PersonId who, Command command);
