/* A ClientCore on an ENet connection, which it makes again whenever it is lost. */
#include "net/client/link.h"

#include <errno.h>
#include <string.h>

#include "game/base/clock.h"
#include "game/base/text.h"
#include "net/address.h"
#include "net/client/client_core.h"
#include "net/deadline.h"
#include "net/transport.h"

enum {
    /* ENet alone would take half a minute to notice that nobody answers. */
    ANSWER_MS = 2500,
    HANDSHAKE_MS = 20000,
    /* After a suspension this long the server has given up on us, so there is no use in waiting. */
    SURELY_DROPPED_MS = 6000,
    /* ENet knocks again after this long. */
    FIRST_KNOCK_MS = 60,
};

struct Link {
    ClientCore *client;
    ENetHost *host;
    ENetPeer *peer;
    ENetAddress address;
    enet_uint32 answers_from;

    Encryption encryption;
    CryptoKey key;
    char password[PASSWORD_SIZE];
    bool password_is_random, lacks_name;
    Lock lock; /* the server's, kept so that its key is made only once */

    LinkState state;
    Farewell farewell;
    bool answered;
    int64_t attempt_ends_ms, gives_up_ms, updated_ms;
};

static void set_state(Link *link, LinkState state)
{
    link->client->changes |= state != link->state ? CHANGED_STATE : 0;
    link->state = state;
}

static void knock(Link *link)
{
    if (link->peer)
        enet_peer_disconnect_now(link->peer, FAREWELL_NONE);
    client_core_disconnect(link->client);
    link->peer = enet_host_connect(link->host, &link->address, CHANNEL_COUNT, PROTOCOL_VERSION);
    if (!link->peer)
        abort(); /* its one peer is free, so memory has run out */
    link->peer->roundTripTime = FIRST_KNOCK_MS;
    link->answered = false;
    link->encryption = (Encryption){0};
    link->attempt_ends_ms = clock_now_ms() + ANSWER_MS;
    transport_flush(link->host);
}

static void end(Link *link, Farewell farewell)
{
    enet_peer_disconnect_now(link->peer, FAREWELL_LEFT);
    client_core_disconnect(link->client);
    link->farewell = farewell;
    set_state(link, LINK_CLOSED);
}

Link *link_open(const LinkOptions *options, Failure *why)
{
    ENetAddress address;
    if (!address_parse(options->address, DEFAULT_PORT, &address, why))
        return NULL;
    /* A game on this machine opens no port to the network. */
    ENetAddress loopback = address_loopback(0);
    ENetHost *host = transport_open(address_is_loopback(address) ? &loopback : NULL, 1);
    if (!host) {
        fail_with(why, "cannot open a socket: %s", strerror(errno));
        return NULL;
    }

    Link *link = memory_alloc(1, sizeof *link);
    *link = (Link){.client = client_core_new(options), .host = host, .address = address};
    transport_be_client(host, &link->answers_from);
    link->key = options->key ? *options->key : secret_key();
    link->password_is_random = options->password_is_random;
    link->lacks_name = options->lacks_name;
    text_copy(link->password, sizeof link->password, options->password ? options->password : "");
    knock(link);
    return link;
}

void link_close(Link *link)
{
    if (!link)
        return;
    transport_part(link->host, FAREWELL_LEFT);
    enet_host_destroy(link->host);
    client_core_free(link->client);
    free(link);
}

static void start_again(Link *link)
{
    if (link->state == LINK_CONNECTING) {
        end(link, link->answered ? FAREWELL_LOST : FAREWELL_NO_ANSWER);
        return;
    }
    if (link->state == LINK_JOINED)
        link->gives_up_ms = clock_now_ms() + REJOIN_WINDOW_MS;
    set_state(link, LINK_RECONNECTING);
    if (clock_now_ms() < link->gives_up_ms)
        knock(link);
    else
        end(link, FAREWELL_LOST);
}

static void call(Link *link)
{
    Writer first = {0};
    encryption_call(&link->encryption, &link->key,
                    link->client->admin.asks ? CALLER_ADMIN : CALLER_PLAYER, &first);
    transport_shake(link->peer, &first);
}

static Farewell find_key(Link *link, const Lock *asked)
{
    if (asked->has_password && !link->password[0])
        return FAREWELL_NEEDS_PASSWORD;
    if (asked->has_password && link->lock.has_password &&
        memcmp(&asked->salt, &link->lock.salt, sizeof asked->salt) == 0)
        return FAREWELL_NONE;
    link->lock = *asked;
    bool made =
        !asked->has_password || secret_from_password(&link->lock.key, link->password,
                                                     link->password_is_random, &asked->salt);
    return made ? FAREWELL_NONE : FAREWELL_NO_MEMORY;
}

static Farewell prove(Link *link, Reader second)
{
    Lock asked;
    if (!encryption_hear_answer(&link->encryption, second, &asked))
        return FAREWELL_NONSENSE;
    Farewell farewell = link->lacks_name ? FAREWELL_NEEDS_NAME : find_key(link, &asked);
    Writer third = {0};
    if (farewell == FAREWELL_NONE && !encryption_prove(&link->encryption, &link->lock, &third))
        farewell = FAREWELL_NONSENSE;
    transport_shake(link->peer, &third);
    client_core_greet(link->client);
    return farewell;
}

/* ENet has acknowledged a message packet that does not open, so the true one will never come. */
static void receive(Link *link, Channel channel, Reader packet)
{
    uint8_t bytes[MAX_SEALED_BYTES];
    Writer plain = writer_over(bytes, sizeof bytes);
    if (encryption_open(&link->encryption, channel, packet, &plain))
        client_core_receive(link->client, channel, reader_over(bytes, plain.length),
                            clock_now_ms());
    else if (channel == CHANNEL_MESSAGES && link->encryption.established)
        start_again(link);
    else if (channel == CHANNEL_MESSAGES && link->client->farewell == FAREWELL_NONE)
        link->client->farewell = prove(link, packet);
}

static void handle_event(Link *link, const ENetEvent *event)
{
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        transport_tune(link->peer);
        link->answered = true;
        link->attempt_ends_ms = clock_now_ms() + HANDSHAKE_MS;
        call(link);
    } else if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        receive(link, (Channel)event->channelID,
                reader_over(event->packet->data, event->packet->dataLength));
        enet_packet_destroy(event->packet);
    } else if (event->data == FAREWELL_NONE) {
        start_again(link);
    } else {
        end(link, event->data < FAREWELL_COUNT ? (Farewell)event->data : FAREWELL_VERSION);
    }
}

static void flush(Link *link)
{
    if (link->state == LINK_CLOSED)
        return;
    transport_send(link->peer, &link->encryption, &link->client->buffers);
    transport_flush(link->host);
    transport_limit_backoff(link->peer);
}

unsigned link_update(Link *link)
{
    ClientCore *client = link->client;
    ENetEvent event;
    /* Also once it is closed, so that stray packets do not leave the descriptor readable. */
    for (int i = 0; i < MAX_EVENTS_AT_ONCE && transport_next_event(link->host, &event); i++) {
        if (link->state != LINK_CLOSED)
            handle_event(link, &event);
        else
            enet_peer_reset(event.peer);
    }

    if (link->state == LINK_JOINED && clock_now_ms() > link->updated_ms + SURELY_DROPPED_MS)
        start_again(link);
    link->updated_ms = clock_now_ms();
    if (link->state != LINK_CLOSED && client->farewell != FAREWELL_NONE) {
        end(link, client->farewell);
    } else if (client->joined) {
        set_state(link, LINK_JOINED);
        client->ping_ms = (int)min_int64(link->peer->roundTripTime, MAX_PING_MS);
        client_core_update(client, clock_now_ms());
    } else if (link->state != LINK_CLOSED && clock_now_ms() >= link->attempt_ends_ms) {
        start_again(link);
    }
    flush(link);

    unsigned changes = client->changes;
    client->changes = 0;
    return changes;
}

int link_descriptor(const Link *link)
{
    return link->host->socket;
}

int link_timeout_ms(const Link *link)
{
    if (link->state == LINK_CLOSED)
        return SERVICE_IDLE_MS;
    int64_t now_ms = clock_now_ms();
    int64_t service_ms = now_ms + transport_service_ms(link->peer);
    return deadline_timeout_ms(
        deadline_sooner(service_ms, client_core_deadline_ms(link->client, now_ms)), now_ms);
}

LinkState link_state(const Link *link)
{
    return link->state;
}

Farewell link_farewell(const Link *link)
{
    return link->farewell;
}

const char *link_status(const Link *link)
{
    static const char *const STATES[] = {
        [LINK_CONNECTING] = "Connecting...",
        [LINK_JOINED] = "Connected.",
        [LINK_RECONNECTING] = "The connection was lost. Reconnecting...",
    };
    return link->state == LINK_CLOSED ? FAREWELL_TEXTS[link->farewell] : STATES[link->state];
}

const Lobby *link_lobby(const Link *link)
{
    return link->client->ever_joined ? &link->client->lobby : NULL;
}

const Participant *link_participant(const Link *link)
{
    return link->client->ever_joined ? &link->client->self : NULL;
}

const Blueprint *link_blueprint(const Link *link)
{
    return link->client->ever_joined ? &link->client->blueprint : NULL;
}

const Board *link_board(const Link *link)
{
    return &link->client->board;
}

const MapList *link_maps(const Link *link)
{
    return &link->client->maps;
}

const Evening *link_evening(const Link *link)
{
    return &link->client->evening;
}

const View *link_view(const Link *link)
{
    const ClientCore *client = link->client;
    return client->has_view && client->lobby.phase != PHASE_BRIEFING ? &client->view : NULL;
}

const Terrain *link_terrain(const Link *link)
{
    return link->client->ever_joined ? &link->client->terrain : NULL;
}

Ticks link_tick(const Link *link)
{
    return client_core_tick(link->client, clock_now_ms());
}

Predicted link_predicted(const Link *link)
{
    return prediction_result(&link->client->prediction);
}

const Debrief *link_debrief(const Link *link)
{
    return link->client->lobby.phase == PHASE_DEBRIEF ? &link->client->debrief : NULL;
}

Reader link_recording(const Link *link)
{
    const ClientCore *client = link->client;
    return reader_over(client->recording.data,
                       client->recording_whole ? client->recording.length : 0);
}

const Inspection *link_inspection(const Link *link)
{
    return link->client->inspection.who != NOBODY ? &link->client->inspection : NULL;
}

const MapErrors *link_map_errors(const Link *link)
{
    return &link->client->map_errors;
}

const char *link_admin_reply(const Link *link, bool *done)
{
    *done = link->client->admin.done;
    return (const char *)link->client->admin.reply.data;
}

bool link_take_notice(Link *link, Notice *notice)
{
    return client_core_take_notice(link->client, notice);
}

bool link_take_chat(Link *link, ChatLine *line)
{
    return client_core_take_chat(link->client, line);
}

void link_request(Link *link, const Request *request)
{
    client_core_request(link->client, request);
    flush(link);
}

void link_ask(Link *link, RequestKind kind, int number)
{
    link_request(link, &(Request){.kind = kind, .number = number});
}

void link_ask_text(Link *link, RequestKind kind, const char *text)
{
    Request request = {.kind = kind};
    text_copy(request.text, sizeof request.text, text);
    link_request(link, &request);
}

Refusal link_command(Link *link, const Command *command)
{
    Refusal refusal = client_core_command(link->client, command, clock_now_ms());
    flush(link);
    return refusal;
}

bool link_can_step(const Link *link)
{
    return client_core_can_step(link->client, clock_now_ms());
}
