/* The client: one loop that owns the terminal, the link to a server, and a stack of screens. The
 * top screen gets the keys, and everything is drawn afresh whenever anything may have changed. */
#pragma once

#include "game/match/campaign/playthrough.h"
#include "game/match/coach/review.h"
#include "game/match/puzzle/puzzle.h"
#include "game/ui/autosave.h"
#include "game/ui/hats/wardrobe.h"
#include "game/ui/hints.h"
#include "game/ui/idle.h"
#include "game/ui/keyboard_layout.h"
#include "game/ui/messages.h"
#include "game/ui/screens/briefing/saved_plans.h"
#include "game/ui/screens/daily/daily.h"
#include "game/ui/settings.h"
#include "game/ui/terminal/terminal.h"
#include "net/client/key_file.h"
#include "net/client/link.h"
#include "net/server/room_setup.h"

typedef struct Client Client;

/* Each function gets the state that client_push returned. Only `draw` is required. */
typedef struct {
    void (*draw)(void *state, Client *client, Canvas canvas);
    void (*press)(void *state, Client *client, Press press);
    /* For every screen of the stack, before each frame. `changed` has the link's CHANGED_ bits. */
    void (*update)(void *state, Client *client, unsigned changed);
    void (*notice)(void *state, Client *client, const Notice *notice);
    void (*close)(void *state);
    /* Whether a line is being typed. Only then does `press` get a paste, or letters as the
     * keyboard's layout has them. */
    bool (*takes_text)(const void *state);
    /* As `pauses`, for a screen that does so only at times. */
    bool (*holds)(const void *state);
    bool overlay;  /* drawn over the screen below */
    bool pauses;   /* a solo mission stands still while it is open */
    bool releases; /* `press` also gets STROKE_RELEASE */
} Screen;

/* Runs a server on this machine, which only a layer above can do. */
typedef struct {
    void *context;
    /* Once the new one runs it stops any other. Fills in the address and password. */
    bool (*start)(void *context, const RoomSetup *room, bool shared, LinkOptions *link,
                  Failure *why);
    void (*stop)(void *context);
    bool (*is_running)(void *context, Failure *why);
} Launcher;

enum { MAX_SCREENS = 12 };

typedef struct {
    const Screen *screen;
    void *state;
} OpenScreen;

struct Client {
    const Paths *paths;
    Settings settings;       /* a change shows at once; settings_save keeps it */
    Settings saved_settings; /* as they were when last loaded or saved */
    Link *link;        /* NULL when not in a game. It may not have joined yet: see link_lobby. */
    Messages messages; /* of this mission, with all chat */
    Hints hints;
    Autosave autosave;
    SavedPlan saved_plan;
    Wardrobe wardrobe;

    struct {
        Playthrough *all, *shown; /* those whose screens have been opened, and the latest */
        Playthrough *playing;     /* whose chapter was last asked for */
        Playthrough *career;      /* whose squad is in the station; or NULL */
        char
            opens[PATH_SIZE]; /* the file of one whose screen opens with the next phase; or empty */
        int slot;             /* of that one, if it is a career; NO_SLOT to ask */
        char named[PATH_SIZE]; /* the file of the one on the command line, if any */
        bool skips_briefings;
        char starts[FLAG_SIZE]; /* the chapter to start as soon as its briefing comes; or empty */
    } campaigns;

    Coach *coach;  /* at work on the mission of the debrief that is open; or NULL */
    Puzzle puzzle; /* the latest that was played */
    DailyPlay daily;

    bool shows_title; /* over the map, until the first key */
    /* On the top row of a game, until a key that is not typed into a line; or NULL. */
    const char *tip;

    /* What screens may read, and only the client changes. */
    Terminal *terminal;
    Launcher launcher;
    bool visitor;   /* at a kiosk: he has one server, no game of his own, and no shell to go to */
    bool serving;   /* the link is to the launcher's server */
    Writer resumed; /* the recording that this server took over, if any */
    /* From the command line: `name`, `room`, `password` and `watch` hold for every link. */
    LinkOptions wishes;
    KeyFile key_file;
    char address[PATH_SIZE];
    char chosen_map[MAP_ID_SIZE]; /* while he is asked whether he means it */
    /* How the game was chosen from the LAN's list, to which its end then leads back. */
    struct {
        bool from_list, watch;
        char room[NAME_SIZE];
    } picked;

    OpenScreen stack[MAX_SCREENS], *closed;
    int depth, closed_count, closed_capacity;
    KeyboardLayout layout;
    int64_t wake_ms;
    IdleLimit idle;
    unsigned unseen_changes;
    int watched;
    bool stale, holding, paused_by_screen;
    bool finished;
    int signal;      /* that ended it, or 0 */
    Failure failure; /* that ended it, or empty */
};

/* For a zeroed Client. The caller then loads its settings, pushes a screen or starts a game, opens
 * it and runs it. */
void client_init(Client *client, const Paths *paths, Launcher launcher);
/* The same for a visitor, whose Launcher starts nothing. It ends once he has pressed no key for
 * that long. */
void client_init_visitor(Client *client, const Paths *paths, int idle_s);
/* Takes over the terminal, unless it has already. */
bool client_open(Client *client, Failure *why);
/* Until the stack is empty or it is told to quit. */
void client_run(Client *client);
void client_close(Client *client);

/* Returns `size` zeroed bytes of state, freed when the screen has closed. */
void *client_push(Client *client, const Screen *screen, size_t size);
/* Closes the top screen. Its state lasts until the handler that is running returns. */
void client_pop(Client *client);
/* Closes all but that many. */
void client_pop_to(Client *client, int depth);
bool client_is_top(const Client *client, const void *state);
/* Asks for `update` and a frame in at most that long. It holds for one frame: ask again in `draw`.
 */
void client_wake_in(Client *client, int ms);
/* Also calls the `update` of every screen when that can be read, until set to -1. */
void client_watch(Client *client, int fd);

/* Whether a call is under way in this client's career, and that has no retries. */
bool client_has_stake(const Client *client);
/* Ends the mission as a loss; but if client_has_stake, it first asks. */
void client_give_up(Client *client);
/* Ends the program. It first warns a host whom others are playing with, and anyone whose campaign
 * cannot be saved. A call that is at stake must be given up first. */
void client_quit(Client *client);
/* Ends it with that message and a failing status. */
void client_fail(Client *client, const char *message);

/* These leave any game that is going on, close every screen, and from then on show the screens of
 * the new game's phases. On failure nothing has changed. */
bool client_play(Client *client, const RoomSetup *room, bool shared, Failure *why);
bool client_join(Client *client, const char *address, const char *password, Failure *why);

/* Over whatever screen is open: that the room is about to leave its debrief. */
void client_draw_warning(const Client *client, Canvas canvas);

/* Closes the link, and stops the server if it is ours. */
void client_leave(Client *client);

/* The recording that a practice round was taken over from; empty if this client never had it. */
Reader client_taken_over(const Client *client);

/* Whether the player may make that request now. False with no game. */
bool client_may(const Client *client, RequestKind kind);
/* For a link that has joined. The pause of an open menu, or for a threat, does not count. */
bool client_is_paused(const Client *client);
void client_toggle_pause(Client *client);
/* The campaign whose chapter is the room's map. NULL unless the progress is this client's. */
Playthrough *client_campaign(const Client *client);
/* The one that is the room's map, or NULL. */
const Puzzle *client_puzzle(const Client *client);
/* How many others would lose their game if this client ended. */
int client_others_connected(const Client *client);
