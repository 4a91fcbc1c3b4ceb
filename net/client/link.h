/* A client's whole connection to a server. Nothing here blocks, except link_open while it looks up
 * a host's name, link_update once while it makes a key of the password, and link_close for a
 * moment. The caller's loop is:
 *
 *     poll link_descriptor() for input, for at most link_timeout_ms()
 *     link_update()
 *     take notices and chat, handle keys, and draw if anything changed
 *
 * All that comes out is within its limits and all text is safe, whatever the server sent. A pointer
 * that is given out stays valid until link_close; what it points at changes in link_update. */
#pragma once

#include "ai/inspection.h"
#include "game/match/debrief/debrief.h"
#include "net/board.h"
#include "net/evening.h"
#include "net/farewell.h"
#include "net/secret.h"

typedef struct Link Link;

typedef struct {
    const char *address;  /* "HOST" or "HOST:PORT" */
    const char *name;     /* the server makes it unique */
    const char *room;     /* NULL or empty for the main one */
    const char *password; /* or NULL */
    bool watch;
    bool password_is_random; /* as a solo game's is */
    bool lacks_name; /* it is to end with FAREWELL_NEEDS_NAME once it knows that the server is there
                      */
    const CryptoKey *key; /* the player's secret one; NULL for one that lasts as long as the link */
    /* When set, the password is the admin's. The link joins no room, and closes with the reply. */
    const char *admin_command;
} LinkOptions;

typedef enum {
    LINK_CONNECTING,
    LINK_JOINED,
    LINK_RECONNECTING, /* by itself, for two minutes; what was last received can still be shown */
    LINK_CLOSED,       /* for good: see link_farewell */
} LinkState;

/* What link_update found to be new. */
enum {
    CHANGED_STATE = 1 << 0,
    CHANGED_LOBBY = 1 << 1,
    CHANGED_ROUND = 1 << 2, /* a mission began: forget fog, effects and targets */
    CHANGED_BLUEPRINT = 1 << 3,
    CHANGED_VIEW = 1 << 4,     /* or the prediction */
    CHANGED_MESSAGES = 1 << 5, /* there are notices or chat to take */
    CHANGED_DEBRIEF = 1 << 6,
    CHANGED_RECORDING = 1 << 7, /* it has come whole */
    CHANGED_INSPECTION = 1 << 8,
    CHANGED_MAPS = 1 << 9,
    CHANGED_MAP_ERRORS = 1 << 10,
    CHANGED_BOARD = 1 << 11,
};

/* The player's own officer, with the steps that the server has yet to confirm. */
typedef struct {
    PersonId id; /* NOBODY when he has none, and the rest is then zero */
    Point at;
    Dir facing;
    Pace pace;
    Point bound_for; /* `at`, or where the step that waits will take him */
    bool settled;    /* the server has dealt with every command sent */
} Predicted;

/* NULL for an address that is malformed or unknown. */
Link *link_open(const LinkOptions *options, Failure *why);
/* Leaves the room for good, and frees it. NULL is fine. */
void link_close(Link *link);

int link_descriptor(const Link *link);
/* Never negative. It also runs out when the officer becomes ready for his next step. */
int link_timeout_ms(const Link *link);
/* Returns CHANGED_ bits. */
unsigned link_update(Link *link);

LinkState link_state(const Link *link);
Farewell link_farewell(const Link *link);
/* The state or the farewell, as a sentence for the player. */
const char *link_status(const Link *link);

/* These three are NULL until the link has first joined, and never afterwards. */
const Lobby *link_lobby(const Link *link);
const Participant *link_participant(const Link *link);
const Blueprint *link_blueprint(const Link *link);
/* Empty until they have come. An edit of the player's own shows in the plan at once. */
const Board *link_board(const Link *link);
const MapList *link_maps(const Link *link);
const Evening *link_evening(const Link *link);
/* NULL in a briefing, and until the first of a round has come. It stays through the debrief. */
const View *link_view(const Link *link);
/* The floor plan as that View knows it; NULL along with the Blueprint. */
const Terrain *link_terrain(const Link *link);
/* The server's tick as of now. Views come only when something changes: run clocks from this. */
Ticks link_tick(const Link *link);
Predicted link_predicted(const Link *link);
/* NULL except in PHASE_DEBRIEF. */
const Debrief *link_debrief(const Link *link);
/* That of the latest debrief, for replay_open; empty until it has come whole. The bytes are valid
 * until the next link_update. */
Reader link_recording(const Link *link);
/* NULL unless REQUEST_INSPECT named someone. */
const Inspection *link_inspection(const Link *link);
/* None again after a good save. */
const MapErrors *link_map_errors(const Link *link);

/* NULL until it has come. It has a '\n' after each line. */
const char *link_admin_reply(const Link *link, bool *done);

/* Each comes once, oldest first. False when there is no more. */
bool link_take_notice(Link *link, Notice *notice);
bool link_take_chat(Link *link, ChatLine *line);

void link_request(Link *link, const Request *request);
/* For a request that has only a number, or nothing. */
void link_ask(Link *link, RequestKind kind, int number);
void link_ask_text(Link *link, RequestKind kind, const char *text);

/* Sends a command at once. A step shows in link_predicted on return; if the officer is not ready
 * for it, it waits, in place of any that was waiting, and COMMAND_STOP drops it. A step that the
 * known floor plan forbids is not sent, only turns him, and gives the reason here. Any other
 * refusal comes as a Notice. */
Refusal link_command(Link *link, const Command *command);
/* A step given now would not have to wait. To keep going, give one whenever this holds. */
bool link_can_step(const Link *link);
