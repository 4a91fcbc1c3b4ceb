/* A real client and a real server, with a meddler between them who speaks ENet to both, and so gets
 * past ENet's own numbering. */
#include <string.h>

#include "game/base/text.h"
#include "net/address.h"
#include "net/transport.h"
#include "tests/support/net_party.h"

#define PASSWORD "open sesame"

typedef enum { LET_BE, CHANGE, REPEAT } Meddling;

typedef struct {
    Serving *serving;
    Party party;
    Link *ash, *bo; /* Ash goes by way of the meddler */
    ENetHost *host;
    ENetAddress server;
    ENetPeer *to_client, *to_server;
    /* What he does to the client's next packets on that channel. */
    Meddling meddling;
    Channel channel;
    int times, connections;
    ENetPacket *held; /* until the server has answered the knock */
} Wire;

/* Every byte of every datagram that reached him, from either side. */
static Writer overheard;

static int overhear(ENetHost *host, ENetEvent *event)
{
    (void)event;
    write_bytes(&overheard, host->receivedData, host->receivedDataLength);
    return 0;
}

static void forward(ENetPeer *to, Channel channel, const ENetPacket *packet, bool changes)
{
    ENetPacket *copy =
        enet_packet_create(packet->data, packet->dataLength,
                           channel == CHANNEL_MESSAGES ? ENET_PACKET_FLAG_RELIABLE : 0);
    copy->data[copy->dataLength / 2] ^= changes;
    if (!to || enet_peer_send(to, channel, copy) != 0)
        enet_packet_destroy(copy);
}

static void pass_on(Wire *wire, const ENetEvent *event)
{
    bool up = event->peer == wire->to_client;
    if (up && wire->to_server->state != ENET_PEER_STATE_CONNECTED && !wire->held) {
        wire->held = event->packet;
        return;
    }
    Meddling meddling =
        up && event->channelID == wire->channel && wire->times > 0 ? wire->meddling : LET_BE;
    wire->times -= meddling != LET_BE;
    for (int copies = meddling == REPEAT ? 2 : 1; copies > 0; copies--)
        forward(up ? wire->to_server : wire->to_client, event->channelID, event->packet,
                meddling == CHANGE);
    enet_packet_destroy(event->packet);
}

static void meddle(Wire *wire)
{
    for (ENetEvent event; transport_next_event(wire->host, &event);) {
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            pass_on(wire, &event);
        } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            enet_peer_disconnect_now(
                event.peer == wire->to_server ? wire->to_client : wire->to_server, event.data);
            wire->to_server = NULL;
        } else if (event.peer != wire->to_server) {
            wire->to_client = event.peer;
            wire->to_server =
                enet_host_connect(wire->host, &wire->server, CHANNEL_COUNT, event.data);
            wire->connections++;
        } else if (wire->held) {
            forward(wire->to_server, CHANNEL_MESSAGES, wire->held, false);
            enet_packet_destroy(wire->held);
            wire->held = NULL;
        }
    }
    transport_flush(wire->host);
}

#define AWAIT(wire, condition)              \
    PARTY_UNTIL (&(wire)->party, condition) \
    meddle(wire)

static void open_wire(Wire *wire)
{
    Failure why;
    char address[ADDRESS_SIZE];
    ENetAddress loopback = address_loopback(0);
    *wire = (Wire){.serving = serving_start((ServerCoreOptions){.password = PASSWORD}),
                   .host = transport_open(&loopback, 8)};
    wire->host->intercept = overhear;
    assert_true(address_parse(wire->serving->address, DEFAULT_PORT, &wire->server, &why));
    address_format(wire->host->address, address);
    LinkOptions options = {.address = wire->serving->address,
                           .name = "Bolivar",
                           .room = "cellar",
                           .password = PASSWORD};
    wire->bo = party_join(&wire->party, options);
    options.address = address;
    options.name = "Ashgrove";
    wire->ash = party_add(&wire->party, options);
    AWAIT(wire, link_predicted(wire->ash).id != NOBODY);
}

static void close_wire(Wire *wire)
{
    party_close(&wire->party);
    serving_stop(wire->serving);
    enet_host_destroy(wire->host);
    writer_free(&overheard);
}

/* What he is told that someone said, up to and with that line. */
static const char *said_until(Wire *wire, Link *link, const char *last)
{
    static char all[200];
    all[0] = '\0';
    PARTY_UNTIL (&wire->party, strstr(all, last)) {
        meddle(wire);
        for (ChatLine line; link_take_chat(link, &line);)
            text_append(all, sizeof all, line.kind == CHAT_SAID ? line.text : "");
    }
    return all;
}

static bool was_overheard(const char *text)
{
    return memmem(overheard.data, overheard.length, text, strlen(text)) != NULL;
}

static void no_name_chat_or_password_is_in_the_bytes(void **state)
{
    (void)state;
    Wire wire;
    open_wire(&wire);
    link_ask_text(wire.ash, REQUEST_CHAT, "The key is under the mat.");
    link_ask_text(wire.bo, REQUEST_CHAT, "Meet at the boathouse.");
    said_until(&wire, wire.bo, "the mat");
    said_until(&wire, wire.ash, "boathouse");
    const char *const secrets[] = {"Ashgrove",
                                   "Bolivar",
                                   "cellar",
                                   "the mat",
                                   "boathouse",
                                   "sesame",
                                   link_maps(wire.ash)->maps[0].name};
    assert_true(overheard.length > 1000);
    for (int i = 0; i < COUNT_OF(secrets); i++)
        assert_false(was_overheard(secrets[i]));

    /* The search does find what is sent in the clear. */
    enet_socket_send(link_descriptor(wire.ash), &wire.host->address,
                     &(ENetBuffer){.data = "Ashgrove", .dataLength = 8}, 1);
    AWAIT(&wire, was_overheard("Ashgrove"));
    close_wire(&wire);
}

static void a_changed_or_repeated_datagram_is_dropped_and_the_game_goes_on(void **state)
{
    (void)state;
    Wire wire;
    open_wire(&wire);
    PersonId ash = link_predicted(wire.ash).id;
    for (Meddling meddling = CHANGE; meddling <= REPEAT; meddling++) {
        Point from = link_predicted(wire.ash).at;
        wire.meddling = meddling;
        wire.channel = CHANNEL_DATAGRAMS;
        wire.times = 5;
        link_command(wire.ash, &(Command){.kind = COMMAND_STEP,
                                          .option = meddling == CHANGE ? DIR_SOUTH : DIR_NORTH});
        AWAIT(&wire, wire.times == 0 || link_predicted(wire.ash).settled);
        assert_int_equal(link_predicted(wire.ash).settled, meddling == REPEAT);
        AWAIT(&wire, link_predicted(wire.ash).settled && party_sees(wire.bo, ash).y != from.y);
        assert_int_equal(party_sees(wire.bo, ash).y, from.y + (meddling == CHANGE ? 1 : -1));
    }
    assert_int_equal(wire.connections, 1);
    close_wire(&wire);
}

static void a_changed_or_repeated_message_is_dropped_and_he_keeps_his_place(void **state)
{
    (void)state;
    for (Meddling meddling = CHANGE; meddling <= REPEAT; meddling++) {
        Wire wire;
        open_wire(&wire);
        int id = link_participant(wire.ash)->id;
        wire.meddling = meddling;
        wire.channel = CHANNEL_MESSAGES;
        wire.times = 1;
        link_ask_text(wire.ash, REQUEST_CHAT, "One.");
        AWAIT(&wire, wire.connections == 2 && link_state(wire.ash) == LINK_JOINED);
        link_ask_text(wire.ash, REQUEST_CHAT, "Two.");
        assert_string_equal(said_until(&wire, wire.bo, "Two."),
                            meddling == CHANGE ? "Two." : "One.Two.");
        assert_int_equal(link_participant(wire.ash)->id, id);
        close_wire(&wire);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_name_chat_or_password_is_in_the_bytes),
        cmocka_unit_test(a_changed_or_repeated_datagram_is_dropped_and_the_game_goes_on),
        cmocka_unit_test(a_changed_or_repeated_message_is_dropped_and_he_keeps_his_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
