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

/* By the names that Docker, libvirt, VirtualBox and the like give to theirs. */
static bool is_virtual(const char *name)
{
    static const char *const PREFIXES[] = {"docker", "br-",   "virbr", "vboxnet",
                                           "vmnet",  "lxcbr", "lxdbr", "incus",
                                           "podman", "cni",   "veth",  "bridge1"};
    for (int i = 0; i < COUNT_OF(PREFIXES); i++)
        if (text_starts_with(name, PREFIXES[i]))
            return true;
    return false;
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
                                   .broadcast = {own | ~mask, (enet_uint16)port},
                                   .is_virtual = is_virtual(each->ifa_name)};
    }
    freeifaddrs(all);
    return count;
}

/* The address that this machine would send from to the world. Connecting a datagram socket only
 * looks up the route, and sends nothing. */
static enet_uint32 default_route_host(void)
{
    const enet_uint32 documentation_host = 0xc6336401; /* 198.51.100.1, which nobody has */
    ENetAddress far = {.host = htonl(documentation_host), .port = DEFAULT_PORT}, own = {0};
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (enet_socket_connect(socket, &far) == 0)
        enet_socket_get_address(socket, &own);
    enet_socket_destroy(socket);
    return own.host;
}

/* A LAN may have no gateway, and a VPN may have taken the default route, so there are two lesser
 * signs. Whoever makes a network for containers or virtual machines takes its first address. */
static int likelihood(const Interface *interface, enet_uint32 default_host)
{
    enum { FIRST_ADDRESS = 1 };
    return 4 * (interface->own.host == default_host) + 2 * !interface->is_virtual +
           ((ntohl(interface->own.host) & 0xff) != FIRST_ADDRESS);
}

ENetAddress address_for_friends(int port)
{
    Interface interfaces[MAX_INTERFACES];
    int count = address_interfaces(port, interfaces), best = 0;
    enet_uint32 default_host = default_route_host();
    for (int i = 1; i < count; i++)
        if (likelihood(&interfaces[i], default_host) > likelihood(&interfaces[best], default_host))
            best = i;
    return count > 0 ? interfaces[best].own : address_loopback(port);
}
