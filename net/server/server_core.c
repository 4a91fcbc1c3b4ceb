#include "net/server/server_core.h"

#include <string.h>

#include "game/base/text.h"
#include "net/deadline.h"
#include "net/server/admin/admin.h"

enum { HELLO_MS = 15000, MAX_UNSENT_BYTES = 1024 * 1024 };

static const Rate PACKET_RATE = {.burst = 1000, .interval_ms = 2};
static const Rate GUESS_RATE = {.burst = 5, .interval_ms = 30000};
static const Rate ANSWER_RATE = {.burst = 100, .interval_ms = 10};
static const Rate OPENING_RATE = {.burst = MOST_ROOMS, .interval_ms = 100};
static const Rate REFUSAL_LOG_RATE = {.burst = 20, .interval_ms = 1000};

static bool has_password(const ServerCore *core)
{
    return core->context.options.password && core->context.options.password[0];
}

ServerCore *server_core_open(const ServerCoreOptions *options, Diagnostics *problems, Failure *why)
{
    ServerCore *core = memory_alloc(1, sizeof *core);
    server_context_init(&core->context, options);
    core->id = secret_number();
    core->context.options.room.recording = (Reader){0};

    Room *room = NULL;
    if (bans_load(&core->bans, options->state_folder, why))
        room = room_open(&core->context, MAIN_ROOM, &options->room, problems, why);
    /* Later on, maps that cannot be read are only logged, for the sake of those who are playing. */
    if (room && core->context.catalogue.trouble.text[0]) {
        *why = core->context.catalogue.trouble;
        room_free(room);
        room = NULL;
    }
    if (!room) {
        server_core_free(core);
        return NULL;
    }
    if (options->checks_maps)
        server_context_check_maps(&core->context);
    core->rooms[core->room_count++] = room;
    text_copy(core->idle_map, sizeof core->idle_map, room->content->map.name);
    return core;
}

static void free_connection(Connection *connection)
{
    message_buffers_free(&connection->buffers);
    writer_free(&connection->inspection);
    free(connection);
}

void server_core_free(ServerCore *core)
{
    for (int i = 0; i < core->room_count; i++)
        room_free(core->rooms[i]);
    for (int i = 0; i < core->connection_count; i++)
        free_connection(core->connections[i]);
    free(core->connections);
    bans_free(&core->bans);
    server_context_free(&core->context);
    free(core);
}

void server_core_refuse(ServerCore *core, Connection *connection, Farewell farewell, int64_t now_ms)
{
    if (connection->room) {
        connection->room->now_ms = now_ms;
        room_remove(connection->room, room_participant(connection->room, connection->participant),
                    farewell, "was dropped for sending nonsense");
    } else if (allowance_spend(&core->refusals_logged, REFUSAL_LOG_RATE, now_ms)) {
        server_context_log(&core->context, "refused %s, saying \"%s\"", connection->address,
                           FAREWELL_TEXTS[farewell]);
    }
    connection->farewell = farewell;
}

Connection *server_core_connect(ServerCore *core, uint32_t host, const char *address,
                                uint32_t version, int64_t now_ms)
{
    int neighbours = 0;
    for (int i = 0; i < core->connection_count; i++)
        neighbours +=
            core->connections[i]->host == host && core->connections[i]->farewell == FAREWELL_NONE;

    Connection *connection = memory_alloc(1, sizeof *connection);
    *connection = (Connection){.host = host, .hello_due_ms = now_ms + HELLO_MS};
    text_copy(connection->address, sizeof connection->address, address);
    core->connections = memory_grow(core->connections, &core->connection_capacity,
                                    core->connection_count + 1, sizeof(Connection *));
    core->connections[core->connection_count++] = connection;

    if (version != PROTOCOL_VERSION) {
        server_core_refuse(core, connection, FAREWELL_VERSION, now_ms);
    } else if (neighbours >= core->context.options.max_connections_per_address) {
        server_core_refuse(core, connection, FAREWELL_TOO_MANY_CONNECTIONS, now_ms);
    }
    return connection;
}

/* An address that is not in the table takes the place of the one that is least in debt. */
static Allowance *guesses_of(ServerCore *core, uint32_t host)
{
    int oldest = 0;
    for (int i = 0; i < MAX_GUESSERS; i++) {
        if (core->guessers[i].host == host)
            return &core->guessers[i].guesses;
        if (core->guessers[i].guesses.restored_at_ms <
            core->guessers[oldest].guesses.restored_at_ms)
            oldest = i;
    }
    core->guessers[oldest].host = host;
    core->guessers[oldest].guesses = (Allowance){0};
    return &core->guessers[oldest].guesses;
}

static bool has_a_place(const ServerCore *core, const CryptoKey *key)
{
    for (int i = 0; i < core->room_count; i++)
        if (room_holder_of(core->rooms[i], key))
            return true;
    return false;
}

/* Past the limit a right guess is answered as a wrong one is, or the limit would hide nothing. But
 * a neighbour's guesses do not lock out someone who is only coming back, and a solo server's secret
 * cannot be guessed. */
static Farewell judge_caller(ServerCore *core, const Connection *connection, Caller caller,
                             const CryptoKey *key, int64_t now_ms)
{
    bool plays = caller == CALLER_PLAYER;
    if (plays && !has_password(core))
        return key ? FAREWELL_NONE : FAREWELL_NONSENSE;
    Allowance *guesses = guesses_of(core, connection->host);
    bool exempt = core->context.options.solo || (plays && key && has_a_place(core, key));
    if (!exempt && !allowance_left(guesses, GUESS_RATE, now_ms))
        return FAREWELL_TOO_MANY_TRIES;
    if (!key)
        allowance_spend(guesses, GUESS_RATE, now_ms);
    return key ? FAREWELL_NONE : FAREWELL_WRONG_PASSWORD;
}

void server_core_identify(ServerCore *core, Connection *connection, Caller caller,
                          const CryptoKey *key, int64_t now_ms)
{
    if (connection->farewell != FAREWELL_NONE)
        return;
    Farewell farewell = judge_caller(core, connection, caller, key, now_ms);

    if (farewell != FAREWELL_NONE) {
        server_core_refuse(core, connection, farewell, now_ms);
        return;
    }
    connection->identified = true;
    connection->caller = caller;
    connection->key = *key;
}

static Room *find_room(const ServerCore *core, const char *name, int64_t now_ms)
{
    for (int i = 0; i < core->room_count; i++) {
        Room *room = core->rooms[i];
        if (core->context.options.solo || text_same_name(room->lobby.room, name)) {
            room->now_ms = now_ms;
            return room;
        }
    }
    return NULL;
}

static Farewell add_room(ServerCore *core, const char *name, int64_t now_ms)
{
    /* The first room, if nobody has entered it, need not keep another out. */
    if (core->room_count == core->context.options.max_rooms && core->rooms[0]->last_id == 0) {
        room_free(core->rooms[0]);
        core->rooms[0] = core->rooms[--core->room_count];
    }
    if (core->room_count >= core->context.options.max_rooms ||
        !allowance_spend(&core->openings, OPENING_RATE, now_ms))
        return FAREWELL_FULL;

    Diagnostics problems = {0};
    Failure why;
    Room *room = room_open(&core->context, name, &core->context.options.room, &problems, &why);
    diagnostics_free(&problems);
    if (!room) {
        server_context_log(&core->context, "[%s] %s", name, why.text);
        return FAREWELL_NO_MAP;
    }
    core->rooms[core->room_count++] = room;
    return FAREWELL_NONE;
}

static Farewell admit(ServerCore *core, Connection *connection, const Hello *hello, int64_t now_ms)
{
    const char *name = hello->room[0] ? hello->room : MAIN_ROOM;
    if (bans_bar(&core->bans, &connection->key, connection->host))
        return FAREWELL_BANNED;
    Room *room = find_room(core, name, now_ms);

    if (room && room_readmit(room, connection, hello))
        return FAREWELL_NONE;

    Farewell farewell = room ? FAREWELL_NONE : add_room(core, name, now_ms);
    if (farewell != FAREWELL_NONE)
        return farewell;
    room = find_room(core, name, now_ms);
    room->keeps_recordings = room->keeps_recordings || !core->entered;
    core->entered = true;
    return room_admit(room, connection, hello);
}

static Farewell serve_admin(ServerCore *core, Connection *connection, Message *message,
                            int64_t now_ms)
{
    Request order;
    if (message->kind != MESSAGE_ADMIN || !protocol_read(&message->body, &REQUEST_SHAPE, &order))
        return FAREWELL_NONSENSE;
    server_context_log(&core->context, "admin from %s: %s", connection->address, order.text);
    Writer reply = {0};
    write_u8(&reply, false);
    bool done = admin_obey(core, order.text, now_ms, &reply);
    reply.data[0] = done;
    queue_add_body(&connection->buffers.out, MESSAGE_ADMIN, &reply);
    writer_free(&reply);
    /* One command for each connection, which his client then ends. */
    connection->identified = false;
    return FAREWELL_NONE;
}

static Farewell read_message(ServerCore *core, Connection *connection, Message *message,
                             int64_t now_ms)
{
    if (!connection->identified)
        return FAREWELL_NONSENSE;
    if (connection->caller == CALLER_ADMIN)
        return serve_admin(core, connection, message, now_ms);
    if (!connection->room) {
        Hello hello;
        if (message->kind != MESSAGE_HELLO || !protocol_read(&message->body, &HELLO_SHAPE, &hello))
            return FAREWELL_NONSENSE;
        return admit(core, connection, &hello, now_ms);
    }
    Request request;
    if (message->kind != MESSAGE_REQUEST ||
        !protocol_read(&message->body, &REQUEST_SHAPE, &request))
        return FAREWELL_NONSENSE;
    room_request(connection->room, room_participant(connection->room, connection->participant),
                 &request);
    return FAREWELL_NONE;
}

static Farewell read_messages(ServerCore *core, Connection *connection, Reader packet,
                              int64_t now_ms)
{
    Farewell farewell = FAREWELL_NONE;
    queue_add_bytes(&connection->buffers.in, packet.data, packet.length);
    while (farewell == FAREWELL_NONE) {
        Message message;
        Take take = queue_take(&connection->buffers.in, MAX_CLIENT_MESSAGE_BYTES, &message);
        if (take == TAKE_NOTHING_YET)
            break;
        farewell = take == TAKE_MESSAGE ? read_message(core, connection, &message, now_ms)
                                        : FAREWELL_NONSENSE;
    }
    return farewell;
}

static Farewell read_datagram(Connection *connection, Reader packet)
{
    Input input;
    if (!connection->room || !protocol_read(&packet, &INPUT_SHAPE, &input))
        return FAREWELL_NONSENSE;
    room_input(connection->room, room_participant(connection->room, connection->participant),
               &input);
    return FAREWELL_NONE;
}

void server_core_receive(ServerCore *core, Connection *connection, Channel channel, Reader packet,
                         int64_t now_ms)
{
    if (connection->farewell != FAREWELL_NONE)
        return;
    if (connection->room)
        connection->room->now_ms = now_ms;
    Farewell farewell = FAREWELL_NONSENSE;
    if (allowance_spend(&connection->packets, PACKET_RATE, now_ms))
        farewell = channel == CHANNEL_MESSAGES ? read_messages(core, connection, packet, now_ms)
                                               : read_datagram(connection, packet);
    if (farewell != FAREWELL_NONE)
        server_core_refuse(core, connection, farewell, now_ms);
}

static void part_from_room(Connection *connection, bool left, int64_t now_ms)
{
    Room *room = connection->room;
    if (!room)
        return;
    room->now_ms = now_ms;
    if (left)
        room_remove(room, room_participant(room, connection->participant), FAREWELL_LEFT, "left");
    else
        room_lose(room, room_participant(room, connection->participant));
}

void server_core_disconnect(ServerCore *core, Connection *connection, bool left, int64_t now_ms)
{
    part_from_room(connection, left, now_ms);
    for (int i = 0; i < core->connection_count; i++)
        if (core->connections[i] == connection)
            core->connections[i] = core->connections[--core->connection_count];
    free_connection(connection);
}

static bool awaits_hello(const Connection *connection)
{
    return !connection->room && connection->farewell == FAREWELL_NONE;
}

void server_core_update(ServerCore *core, int64_t now_ms)
{
    for (int i = 0; i < core->connection_count; i++) {
        Connection *connection = core->connections[i];
        if ((awaits_hello(connection) && now_ms >= connection->hello_due_ms) ||
            (connection->room && queue_size(&connection->buffers.out) > MAX_UNSENT_BYTES)) {
            part_from_room(connection, false, now_ms);
            connection->farewell = FAREWELL_LOST;
        }
    }
    for (int i = core->room_count - 1; i >= 0; i--) {
        Room *room = core->rooms[i];
        room->now_ms = now_ms;
        room_update(room);
        if (room->lobby.participant_count == 0 && room->last_id > 0) {
            room_free(room);
            core->rooms[i] = core->rooms[--core->room_count];
        }
    }
}

int64_t server_core_deadline_ms(const ServerCore *core)
{
    int64_t deadline_ms = NO_DEADLINE;
    for (int i = 0; i < core->connection_count; i++)
        if (awaits_hello(core->connections[i]))
            deadline_ms = deadline_sooner(deadline_ms, core->connections[i]->hello_due_ms);
    for (int i = 0; i < core->room_count; i++)
        deadline_ms = deadline_sooner(deadline_ms, room_deadline_ms(core->rooms[i]));
    return deadline_ms;
}

bool server_core_waits_for_turns(const ServerCore *core)
{
    for (int i = 0; i < core->connection_count; i++)
        if (!core->connections[i]->room || !room_waits_for_its_turn(core->connections[i]->room))
            return false;
    return true;
}

static FoundRoom describe(const Room *room)
{
    const Lobby *lobby = &room->lobby;
    FoundRoom found = {.phase = lobby->phase, .players = lobby_players(lobby)};
    found.watchers = lobby->participant_count - found.players;
    text_copy(found.room, sizeof found.room, lobby->room);
    text_copy(found.map, sizeof found.map, room->content->map.name);
    return found;
}

bool server_core_answer(ServerCore *core, const Query *query, Answer *answer, int64_t now_ms)
{
    const ServerCoreOptions *options = &core->context.options;
    if (options->solo || !allowance_spend(&core->answers, ANSWER_RATE, now_ms))
        return false;
    *answer = (Answer){.stamp = query->stamp,
                       .server = core->id,
                       .version = PROTOCOL_VERSION,
                       .password = has_password(core)};
    text_copy(answer->name, sizeof answer->name, options->name ? options->name : "Breach");

    int next = query->first;
    for (; next < core->room_count && answer->count < ROOMS_PER_ANSWER; next++)
        if (core->rooms[next]->lobby.participant_count > 0)
            answer->rooms[answer->count++] = describe(core->rooms[next]);
    answer->next = next < core->room_count ? next : 0;
    if (answer->count == 0 && query->first == 0) {
        answer->rooms[answer->count++] = (FoundRoom){.room = MAIN_ROOM};
        memcpy(answer->rooms[0].map, core->idle_map, MAP_NAME_SIZE);
    }
    return true;
}
