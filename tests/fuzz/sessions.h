/* Short games between a real server and real clients, whose traffic seeds both ends of the wire.
 * Between them they make every kind of request. */
#pragma once

#include "tests/fuzz/rig.h"
#include "tests/support/net_table.h"

typedef enum {
    SESSION_TOGETHER,
    SESSION_VERSUS,
    SESSION_INSTRUCTOR,
    SESSION_AUTHOR,
    SESSION_CAREER,
    SESSION_COUNT
} Session;

/* Who the server is for; a seed's first byte. */
typedef enum { HOSTING_LAN, HOSTING_AUTHOR, HOSTING_SOLO, HOSTING_COUNT } Hosting;

ServerCoreOptions session_options(const Rig *rig, Hosting hosting);
Hosting session_hosting(Session session);
/* Calls `told` after each thing that a player does, saying whether it was a Command. The caller
 * closes the table. */
Table *session_play(const Rig *rig, Session session,
                    void (*told)(void *context, Table *table, bool commanded), void *context);
