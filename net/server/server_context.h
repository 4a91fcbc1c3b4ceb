/* What all the rooms of a server share: its settings, its log, its list of maps and working
 * memory. */
#pragma once

#include "game/match/match.h"
#include "net/lobby.h"
#include "net/server/room_setup.h"
#include "net/server/server_log.h"

/* All that it points at must outlive the server. Every member but `paths` may be left zero. */
typedef struct {
    const Paths *paths;
    RoomSetup room;
    const char *name; /* shown to those who search the LAN */
    const char *password;
    const char *maps_folder;       /* offered besides the shipped maps and the user's */
    const char *recordings_folder; /* for the missions of the room that was entered first */
    const char *state_folder;      /* for bans; and, with `keep_bytes`, for every room's results and
                                      recordings */
    int64_t keep_bytes;
    bool checks_maps; /* at the start, and not only as each is chosen */
    bool solo;        /* it admits one participant, and hides from searches */
    int max_rooms, max_connections_per_address;
    ServerLog *log;
} ServerCoreOptions;

enum { DEFAULT_MAX_ROOMS = 32, MOST_ROOMS = 200, DEFAULT_CONNECTIONS_PER_ADDRESS = 16 };

typedef struct {
    char id[MAP_ID_SIZE];
    Failure why;
} BrokenMap;

typedef struct {
    ServerCoreOptions options;
    char address[ADDRESS_SIZE]; /* what others type to join */
    Catalogue catalogue;
    BrokenMap *broken;
    int broken_count, broken_capacity;
    Writer map_list; /* a MapList, ready to send */
    int map_list_version;
    Workspace *work;
    View *scratch;
} ServerContext;

void server_context_init(ServerContext *context, const ServerCoreOptions *options);
void server_context_free(ServerContext *context);
/* Looks again at which maps there are. */
void server_context_scan_maps(ServerContext *context);
/* Loads each that is not shipped, to mark those that are broken. */
void server_context_check_maps(ServerContext *context);
/* What came of loading one: why it is broken, or NULL. */
void server_context_mark_map(ServerContext *context, const char *id, const Failure *why);
/* The id of the sound one that follows in the list, round and round; RANDOM_MAP_ID follows itself.
 */
const char *server_context_next_map(const ServerContext *context, const char *id);
void server_context_log(const ServerContext *context, const char *format, ...) PRINTF_LIKE(2, 3);

/* Keeps `fresh`, and raises `version`, if its bytes differ from those in `kept`. Either way the
 * caller no longer owns it. */
void keep_if_new(Writer *kept, Writer *fresh, int *version);
