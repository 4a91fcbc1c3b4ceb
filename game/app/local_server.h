/* The real server, in a child process, for `breach play` and `breach host`. It has a process group
 * of its own, so that Ctrl-Z on the host stalls nobody, and it ends when its parent does. */
#pragma once

#include <sys/types.h>

#include "net/client/link.h"
#include "net/recorder.h"
#include "net/server/room_setup.h"

typedef struct {
    const Paths *paths;
    RoomSetup room;
    /* Where each mission's recording grows while it is played, or NULL. It is named
     * "YYYYMMDD-HHMMSS-MAP" RECORDING_SUFFIX, and is there whole by the time of the debrief. */
    const char *recordings_folder;

    /* Otherwise it is solo: on a free loopback port, and for its own client alone. */
    bool shared;
    const char *name;     /* shown to those who search the LAN */
    const char *bind;     /* NULL for every interface */
    int port;             /* usually DEFAULT_PORT; 0 for any that is free */
    const char *password; /* or NULL */
} LocalServerOptions;

typedef struct {
    pid_t pid;
    int lifeline; /* the server ends when this is closed */
    /* For the LinkOptions of its own client. */
    char address[ADDRESS_SIZE], password[PASSWORD_SIZE];
} LocalServer;

/* Call it before the screen is taken over, or at any time after: the child keeps no terminal. It
 * loads the map and binds the port before it forks. On failure `why` says what went wrong, and a
 * map's errors are in `problems`. */
bool local_server_start(LocalServer *server, const LocalServerOptions *options,
                        Diagnostics *problems, Failure *why);
/* Tells whoever else is playing that the host left, and waits for it to end. */
void local_server_stop(LocalServer *server);
/* Never waits. */
bool local_server_is_running(LocalServer *server, Failure *why);
