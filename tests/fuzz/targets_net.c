/* The targets that read packets. For the two ends of a game, an input is a list of deliveries, each
 * a byte of DELIVERY_ bits and then the packet as a blob. */
#include <string.h>

#include "game/base/text.h"
#include "game/ui/inspector.h"
#include "game/ui/screens/debrief/figures.h"
#include "tests/fuzz/sessions.h"
#include "tests/fuzz/targets.h"

enum {
    DELIVERY_DATAGRAM = 1 << 0,
    DELIVERY_SECOND_CONNECTION = 1 << 1,
    DELIVERY_RECONNECT = 1 << 2, /* first */
    DELIVERY_LONG_WAIT = 1 << 3, /* afterwards */
};

enum { MOST_DELIVERIES = 100, WAIT_MS = 50, LONG_WAIT_MS = 30000, START_MS = 1000000 };

static Channel channel_of(int delivery)
{
    return delivery & DELIVERY_DATAGRAM ? CHANNEL_DATAGRAMS : CHANNEL_MESSAGES;
}

static int wait_ms_after(int delivery)
{
    return delivery & DELIVERY_LONG_WAIT ? LONG_WAIT_MS : WAIT_MS;
}

/* Only the datagrams that carry a command are kept: the rest would use up MOST_DELIVERIES. */
static void add_what_was_sent(void *seed, Table *table, bool commanded)
{
    for (int i = 0; i < table->count; i++) {
        Writer *sent = &table->players[i].sent;
        for (Reader all = reader_over(sent->data, sent->length); reader_left(&all) > 0;) {
            Channel channel = read_u8(&all);
            Reader packet = read_blob(&all);
            if (channel == CHANNEL_DATAGRAMS && !commanded)
                continue;
            write_u8(seed, channel | (i ? DELIVERY_SECOND_CONNECTION : 0));
            write_blob(seed, packet.data, packet.length);
        }
        sent->length = 0;
    }
}

static void sow_server(Rig *rig, const Seedbed *bed)
{
    for (Session session = 0; session < SESSION_COUNT; session++) {
        Writer seed = {0};
        write_u8(&seed, session_hosting(session));
        table_close(session_play(rig, session, add_what_was_sent, &seed));
        sow_bytes(bed, seed.data, seed.length);
        writer_free(&seed);
    }
}

/* A connection, and a real ClientCore to read what it is sent. */
typedef struct {
    Connection *connection;
    ClientCore *client;
} Peer;

static void hang_up(ServerCore *core, Peer *caller, bool left, int64_t now_ms)
{
    if (caller->connection)
        server_core_disconnect(core, caller->connection, left, now_ms);
    client_core_free(caller->client);
    *caller = (Peer){0};
}

static void hear_server(Peer *caller, int64_t now_ms)
{
    MessageBuffers *buffers = &caller->connection->buffers;
    for (Reader packet; (packet = message_buffers_next_packet(buffers)).length > 0;)
        client_core_receive(caller->client, CHANNEL_MESSAGES, packet, now_ms);
    buffers->delivered = buffers->sent;
    require(buffers->datagram.length <= MAX_PACKET_BYTES, "a datagram fits in a packet");
    require(caller->client->farewell != FAREWELL_NONSENSE,
            "nothing that a client sends makes the server talk nonsense");
}

/* The first byte is a Hosting. */
static bool feed_server(Rig *rig, Reader input)
{
    ServerCoreOptions options = session_options(rig, read_u8(&input) % HOSTING_COUNT);
    Diagnostics problems = {0};
    Failure why;
    ServerCore *core = server_core_open(&options, &problems, &why);
    require(core, "the server opens");
    Peer callers[2] = {0};
    bool refused = false;
    int64_t now_ms = START_MS;
    for (int i = 0; i < MOST_DELIVERIES && reader_left(&input) > 0 && !input.failed; i++) {
        int delivery = read_u8(&input);
        Peer *caller = &callers[(delivery & DELIVERY_SECOND_CONNECTION) != 0];
        if (caller->connection && (delivery & DELIVERY_RECONNECT || caller->connection->farewell))
            hang_up(core, caller, delivery & DELIVERY_DATAGRAM, now_ms);
        if (!caller->connection) {
            *caller = (Peer){server_core_connect(core, 1, "here", PROTOCOL_VERSION, now_ms),
                             client_core_new(&(LinkOptions){0})};
            server_core_identify(core, caller->connection, CALLER_PLAYER,
                                 &(CryptoKey){{caller == callers}}, now_ms);
        }
        server_core_receive(core, caller->connection, channel_of(delivery), read_blob(&input),
                            now_ms);
        refused |= caller->connection->farewell != FAREWELL_NONE;
        now_ms += wait_ms_after(delivery);
        server_core_update(core, now_ms);
        for (Peer *each = callers; each < callers + COUNT_OF(callers); each++)
            if (each->connection)
                hear_server(each, now_ms);
    }
    for (Peer *each = callers; each < callers + COUNT_OF(callers); each++)
        if (each->connection)
            hang_up(core, each, true, now_ms);
    server_core_free(core);
    diagnostics_free(&problems);
    return !refused && reader_finished(&input);
}

const FuzzTarget SERVER_TARGET = {"server", sow_server, feed_server};

/* What the last player has been sent, and where it goes. */
typedef struct {
    const Seedbed *bed;
    Writer seed;
    Phase phase;
} Heard;

/* A client is drawn only as its input leaves it, so there is a seed up to the end of each phase. */
static void add_what_came(void *context, Table *table, bool commanded)
{
    enum { PIECE_BYTES = 500 };
    (void)commanded;
    Heard *heard = context;
    Player *player = &table->players[table->count - 1];
    Writer *seed = &heard->seed, *messages = &player->messages, *snapshots = &player->snapshots;
    if (seed->length > 0 && player->client->lobby.phase != heard->phase)
        sow_bytes(heard->bed, seed->data, seed->length);
    heard->phase = player->client->lobby.phase;
    for (int at = 0, length = (int)messages->length; at < length; at += PIECE_BYTES) {
        write_u8(seed, 0);
        write_blob(seed, messages->data + at, min_int(PIECE_BYTES, length - at));
    }
    for (Reader all = reader_over(snapshots->data, snapshots->length); reader_left(&all) > 0;) {
        Reader packet = read_blob(&all);
        write_u8(seed, DELIVERY_DATAGRAM);
        write_blob(seed, packet.data, packet.length);
    }
    messages->length = snapshots->length = 0;
}

static void sow_client(Rig *rig, const Seedbed *bed)
{
    for (Session session = 0; session < SESSION_COUNT; session++) {
        Heard heard = {.bed = bed};
        table_close(session_play(rig, session, add_what_came, &heard));
        sow_bytes(bed, heard.seed.data, heard.seed.length);
        writer_free(&heard.seed);
    }
}

static void show_client(Rig *rig, ClientCore *client)
{
    for (ChatLine line; client_core_take_chat(client, &line);)
        require_safe(line.text);
    for (Notice notice; client_core_take_notice(client, &notice);) {
        require_safe(notice.text);
        map_view_notice(&rig->map, &client->blueprint, &notice, client->view.tick);
    }
    inspector_draw(rig_canvas(rig), &client->inspection, client->view.tick, &(int){0});
    debrief_figures_draw(rig_canvas(rig), &client->debrief, (DebriefReader){0});
    rig_draw(rig, &client->blueprint, client->has_view ? &client->view : NULL,
             client->self.officer);
}

static bool feed_client(Rig *rig, Reader input)
{
    ClientCore *client = client_core_new(&(LinkOptions){0});
    for (int64_t now_ms = START_MS;
         reader_left(&input) > 0 && !input.failed && client->farewell == FAREWELL_NONE;) {
        int delivery = read_u8(&input);
        if (delivery & DELIVERY_RECONNECT)
            client_core_disconnect(client);
        client_core_receive(client, channel_of(delivery), read_blob(&input), now_ms);
        now_ms += wait_ms_after(delivery);
        client_core_command(client, &(Command){.kind = COMMAND_STEP, .option = delivery >> 5},
                            now_ms);
        client_core_update(client, now_ms);
        client_core_deadline_ms(client, now_ms);
        client_core_tick(client, now_ms);
    }
    bool accepted = client->joined && client->farewell == FAREWELL_NONE;
    if (client->ever_joined)
        show_client(rig, client);
    client_core_free(client);
    return accepted;
}

const FuzzTarget CLIENT_TARGET = {"client", sow_client, feed_client};

static void sow_discovery(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    uint8_t bytes[BEACON_BYTES];
    beacon_write_query(bytes, &(Query){.stamp = 77, .first = 8});
    sow_bytes(bed, bytes, sizeof bytes);
    Answer answer = {.stamp = 77, .server = 5, .version = PROTOCOL_VERSION, .name = "Den"};
    answer.rooms[answer.count++] = (FoundRoom){.room = "main", .map = "Bank", .players = 2};
    answer.rooms[answer.count++] = (FoundRoom){.room = "b", .phase = PHASE_DEBRIEF, .watchers = 1};
    sow_bytes(bed, bytes, beacon_write_answer(bytes, &answer));
}

static bool feed_discovery(Rig *rig, Reader input)
{
    (void)rig;
    Query query;
    Answer answer;
    if (beacon_read_query(input, &query)) {
        require(input.length >= BEACON_BYTES && query.first >= 0, "a query is padded and in range");
        return true;
    }
    if (!beacon_read_answer(input, &answer))
        return false;
    require_safe(answer.name);
    require(answer.count >= 0 && answer.count <= ROOMS_PER_ANSWER, "the rooms fit");
    for (const FoundRoom *room = answer.rooms; room < answer.rooms + answer.count; room++) {
        require_safe(room->room);
        require_safe(room->map);
        require_safe(PHASE_NAMES[room->phase]);
    }
    return true;
}

const FuzzTarget DISCOVERY_TARGET = {"discovery", sow_discovery, feed_discovery};
