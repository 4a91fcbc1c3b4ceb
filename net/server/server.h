/* A ServerCore on a UDP port, behind the encryption, and at a console. */
#pragma once

#include "net/farewell.h"
#include "net/server/server_context.h"

typedef struct Server Server;

typedef struct {
    ServerCoreOptions core;
    const char *bind;           /* NULL for every interface */
    int port;                   /* 0 for any that is free */
    const char *admin_password; /* with none, nobody is admitted as admin */
    bool has_console;           /* standard input is a terminal, for an admin; it needs a log */
} ServerOptions;

/* Binds the port and loads the map. A map's errors go to `problems`. */
Server *server_open(const ServerOptions *options, Diagnostics *problems, Failure *why);
/* Says nothing to anyone, so a parent may close its copy after a fork. */
void server_close(Server *server);

int server_descriptor(const Server *server);
/* What to type on this machine, and on another; the second is empty for a solo game. */
void server_local_address(const Server *server, char out[ADDRESS_SIZE]);
const char *server_public_address(const Server *server);

/* Serves until `stop_descriptor` can be read or is closed, and then tells everyone `farewell`. */
void server_run(Server *server, int stop_descriptor, Farewell farewell);
