/* Listing interfaces is not in POSIX, but Linux, macOS and the BSDs all do it this way. */
#undef _XOPEN_SOURCE
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif

#include "net/address.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>

#include "game/base/text.h"

enum { HOST_NAME_SIZE = 256 };

bool address_parse(const char *text, int default_port, ENetAddress *address, Failure *why)
{
    const char *colon = strchr(text, ':');
    if (colon && strchr(colon + 1, ':'))
        return fail_with(why, "'%s' looks like an IPv6 address, and Breach speaks only IPv4", text);

    long port = default_port;
    if (colon) {
        char *end;
        port = strtol(colon + 1, &end, 10);
        if (*end || port < 1 || port > UINT16_MAX)
            return fail_with(why, "the port in '%s' must be a number from 1 to 65535", text);
    }
    char host[HOST_NAME_SIZE];
    text_copy_bytes(host, sizeof host, text, colon ? (size_t)(colon - text) : strlen(text));
    *address = (ENetAddress){.port = (enet_uint16)port};
    if (!host[0] || enet_address_set_host(address, host) != 0)
        return fail_with(why, "no machine called '%s' can be found", host);
    return true;
}

void address_format(ENetAddress address, char out[ADDRESS_SIZE])
{
    uint8_t parts[4];
    memcpy(parts, &address.host, sizeof parts);
    text_format(out, ADDRESS_SIZE, "%d.%d.%d.%d:%d", parts[0], parts[1], parts[2], parts[3],
                address.port);
    if (address.port == DEFAULT_PORT)
        out[strcspn(out, ":")] = '\0';
}

ENetAddress address_loopback(int port)
{
    return (ENetAddress){.host = htonl(INADDR_LOOPBACK), .port = (enet_uint16)port};
}

bool address_is_loopback(ENetAddress address)
{
    return ntohl(address.host) >> 24 == INADDR_LOOPBACK >> 24;
}

static enet_uint32 host_of(const struct sockaddr *address)
{
    struct sockaddr_in internet;
    memcpy(&internet, address, sizeof internet);
    return internet.sin_addr.s_addr;
}

int address_interfaces(int port, Interface out[MAX_INTERFACES])
{
    const unsigned wanted = IFF_UP | IFF_RUNNING | IFF_BROADCAST;
    struct ifaddrs *all;
    if (getifaddrs(&all) != 0)
        return 0;

    int count = 0;
    for (const struct ifaddrs *each = all; each && count < MAX_INTERFACES; each = each->ifa_next) {
        if ((each->ifa_flags & wanted) != wanted || !each->ifa_addr || !each->ifa_netmask ||
            each->ifa_addr->sa_family != AF_INET)
            continue;
        enet_uint32 own = host_of(each->ifa_addr), mask = host_of(each->ifa_netmask);
        out[count++] = (Interface){.own = {own, (enet_uint16)port},
                                   .broadcast = {own | ~mask, (enet_uint16)port}};
    }
    freeifaddrs(all);
    return count;
}
