/* IPv4 addresses: as people type them, and those of this machine. */
#pragma once

#include <enet/enet.h>

#include "net/lobby.h"

/* "HOST" or "HOST:PORT". It blocks while a name is looked up. */
bool address_parse(const char *text, int default_port, ENetAddress *address, Failure *why);
/* As it would be typed, so without the default port. */
void address_format(ENetAddress address, char out[ADDRESS_SIZE]);
ENetAddress address_loopback(int port);
bool address_is_loopback(ENetAddress address);

enum { MAX_INTERFACES = 64 };

typedef struct {
    ENetAddress own, broadcast;
    bool is_virtual; /* it leads only to this machine's own containers and guests */
} Interface;

/* Those that are up and can broadcast, with that port filled in. Returns how many. */
int address_interfaces(int port, Interface out[MAX_INTERFACES]);
/* The one that others on the LAN can most likely reach; with no network, the loopback one. */
ENetAddress address_for_friends(int port);
