#include "net/client/client_core.h"

#include <string.h>

#include "game/base/text.h"
#include "net/deadline.h"

enum {
    REPEAT_COMMANDS_MS = 60,
    LOSING_MS = 10000,             /* after each snapshot that is missed */
    MAX_UNREAD_BYTES = 256 * 1024, /* of notices, or of chat; past it the oldest go */
};

ClientCore *client_core_new(const LinkOptions *options)
{
    ClientCore *client = memory_alloc(1, sizeof *client);
    client->hello = (Hello){.watch = options->watch};
    client->input_due_ms = NO_DEADLINE;
    text_copy(client->hello.name, NAME_SIZE, options->name ? options->name : "");
    text_copy(client->hello.room, NAME_SIZE, options->room ? options->room : "");
    client->admin.asks = options->admin_command != NULL;
    text_copy(client->admin.command, CHAT_SIZE, client->admin.asks ? options->admin_command : "");
    return client;
}

void client_core_free(ClientCore *client)
{
    message_buffers_free(&client->buffers);
    queue_free(&client->notices);
    queue_free(&client->chat);
    writer_free(&client->recording);
    writer_free(&client->admin.reply);
    writer_free(&client->blueprint_bytes);
    snapshot_history_free(&client->history);
    free(client);
}

void client_core_greet(ClientCore *client)
{
    Request order = {0};
    text_copy(order.text, sizeof order.text, client->admin.command);
    if (client->admin.asks)
        queue_add(&client->buffers.out, MESSAGE_ADMIN, &REQUEST_SHAPE, &order);
    else
        queue_add(&client->buffers.out, MESSAGE_HELLO, &HELLO_SHAPE, &client->hello);
}

void client_core_disconnect(ClientCore *client)
{
    message_buffers_free(&client->buffers);
    client->welcomed = client->joined = false;
    client->stream.id = client->snapshot = 0;
    client->input_due_ms = NO_DEADLINE;
}

/* A shared game goes on without him. */
static int speed_percent(const ClientCore *client)
{
    bool runs = (client->joined || !client->lobby.solo) && client->lobby.phase == PHASE_PLAYING &&
                !client->lobby.paused && !client->lobby.placing;
    return runs ? client->lobby.speed_percent : 0;
}

Ticks client_core_tick(const ClientCore *client, int64_t now_ms)
{
    int64_t since =
        (now_ms - client->known_tick_ms) * TICKS_PER_SECOND * speed_percent(client) / (1000 * 100);
    return client->has_view ? (Ticks)min_int64(client->known_tick + since, NEVER) : 0;
}

static PredictionBasis prediction_basis(const ClientCore *client, int64_t now_ms)
{
    return (PredictionBasis){
        .blueprint = &client->blueprint,
        .terrain = &client->terrain,
        .view = &client->view,
        .tick = client_core_tick(client, now_ms) + client->ping_ms * TICKS_PER_SECOND / 1000,
        .ping_ms = client->ping_ms,
        .speed_percent = speed_percent(client),
        .now_ms = now_ms,
    };
}

/* A snapshot that is only a tick late leaves the clock alone, so that it does not flicker. */
static void set_clock(ClientCore *client, Ticks tick, int64_t now_ms)
{
    if (client->has_view && speed_percent(client) > 0 &&
        client_core_tick(client, now_ms) == tick + 1)
        return;
    client->known_tick = tick;
    client->known_tick_ms = now_ms;
}

static bool read_snapshot(ClientCore *client, Reader *body, int64_t now_ms)
{
    Snapshot snapshot;
    if (!fields_read(body, &SNAPSHOT_SHAPE, &snapshot) || snapshot.back >= snapshot.id)
        return false;
    int base = snapshot.back ? snapshot.id - snapshot.back : 0;
    if (client->stream.id == 0 || snapshot.stream != client->stream.id ||
        snapshot.id < client->snapshot)
        return true;
    if (client->snapshot != 0 && snapshot.id > client->snapshot + 1)
        client->losing_until_ms = now_ms + LOSING_MS;
    bool follows_on = snapshot.back == 1 && base == client->snapshot;
    client->input_due_ms = now_ms;
    if (base && !snapshot_history_bytes(&client->history, base))
        return true;

    if (snapshot.id > client->snapshot) {
        snapshot_history_load(&client->history, base, &client->view);
        if (!fields_read_changes(body, &VIEW_SHAPE, &client->view) || !reader_finished(body))
            return client->has_view = false;
        snapshot_history_add(&client->history, snapshot.id, &client->view);
        blueprint_terrain(&client->blueprint, &client->view, &client->terrain);
        client->snapshot = snapshot.id;
        client->changes |= CHANGED_VIEW;
    }
    set_clock(client, snapshot.tick, now_ms);
    client->view.tick = snapshot.tick;
    client->has_view = true;
    PredictionBasis now = prediction_basis(client, now_ms);
    prediction_correct(&client->prediction, &now, snapshot.received);
    if (follows_on && now_ms >= client->losing_until_ms &&
        client->prediction.received == client->prediction.given)
        client->input_due_ms = now_ms + ACKNOWLEDGE_AFTER_MS;
    return true;
}

static bool read_admin_reply(ClientCore *client, Reader *body)
{
    Writer *reply = &client->admin.reply;
    client->admin.done = read_uint(body, 1);
    while (reader_left(body) > 0 && !body->failed) {
        char line[ADMIN_LINE_SIZE];
        read_text(body, line, sizeof line);
        write_bytes(reply, line, strlen(line));
        write_u8(reply, '\n');
    }
    write_u8(reply, '\0');
    client->farewell = FAREWELL_LEFT;
    return !body->failed;
}

static bool read_welcome(ClientCore *client, Reader *body)
{
    Welcome welcome;
    if (!protocol_read(body, &WELCOME_SHAPE, &welcome))
        return false;
    /* With another place this is another room, whose rounds are counted afresh. */
    if (welcome.place != client->hello.place)
        client->stream.round = NO_INDEX;
    client->hello.place = welcome.place;
    client->evening.count = 0;
    client->hello.told = welcome.told;
    client->participant = welcome.participant;
    client->lobby_base = (Lobby){0};
    client->board_base = (Board){0};
    client->inspection.who = NOBODY;
    client->welcomed = true;
    return true;
}

static void forget_view(ClientCore *client)
{
    client->has_view = false;
    client->changes |= CHANGED_VIEW;
    prediction_start(&client->prediction, NOBODY, 0);
    blueprint_terrain(&client->blueprint, NULL, &client->terrain);
}

static bool read_lobby(ClientCore *client, Reader *body, int64_t now_ms)
{
    if (!fields_read_changes(body, &LOBBY_SHAPE, &client->lobby_base) || !reader_finished(body) ||
        !lobby_participant(&client->lobby_base, client->participant) ||
        client->blueprint_bytes.length == 0)
        return false;
    const Lobby *next = &client->lobby_base;
    if (next->paused != client->lobby.paused || next->placing != client->lobby.placing ||
        next->phase != client->lobby.phase || next->speed_percent != client->lobby.speed_percent ||
        !client->joined) {
        client->known_tick = client->has_view ? client_core_tick(client, now_ms) : 0;
        client->known_tick_ms = now_ms;
    }
    if (next->phase == PHASE_BRIEFING && client->has_view)
        forget_view(client);
    if (next->phase == PHASE_BRIEFING)
        client->stream.id = client->snapshot = 0;
    client->lobby = *next;
    client->self = *lobby_participant(next, client->participant);
    client->changes |= CHANGED_LOBBY;
    client->joined = client->ever_joined = true;
    return true;
}

static void show_board(ClientCore *client)
{
    client->board = client->board_base;
    sketch_fit(&client->board.sketch, &client->blueprint);
    client->changes |= CHANGED_BOARD;
}

static bool read_board(ClientCore *client, Reader *body)
{
    bool good =
        fields_read_changes(body, &BOARD_SHAPE, &client->board_base) && reader_finished(body);
    show_board(client);
    return good;
}

static bool read_blueprint(ClientCore *client, Reader *body)
{
    Writer *known = &client->blueprint_bytes;
    const uint8_t *bytes = body->data + body->position;
    size_t length = reader_left(body);
    if (length > 0 && length == known->length && memcmp(bytes, known->data, length) == 0)
        return true;

    Blueprint *blueprint = memory_alloc(1, sizeof *blueprint);
    bool good = blueprint_read(body, blueprint) && reader_finished(body);
    if (good) {
        client->blueprint = *blueprint;
        known->length = 0;
        write_bytes(known, bytes, length);
        client->stream.id = client->snapshot = 0;
        client->changes |= CHANGED_BLUEPRINT;
        forget_view(client);
        show_board(client);
    }
    free(blueprint);
    return good;
}

static bool read_stream(ClientCore *client, Reader *body)
{
    Stream stream;
    if (!protocol_read(body, &STREAM_SHAPE, &stream) || client->blueprint_bytes.length == 0)
        return false;
    if (stream.round != client->stream.round || stream.id == 0)
        forget_view(client);
    if (stream.round != client->stream.round && stream.id != 0)
        client->changes |= CHANGED_ROUND;

    /* Until the first snapshot, an officer who is still his stays where he was shown. */
    Prediction before = client->prediction;
    prediction_start(&client->prediction, stream.officer, stream.sequence);
    if (before.officer == stream.officer) {
        client->prediction.pose = before.pose;
        client->prediction.shown = before.shown;
    }
    client->stream = stream;
    client->snapshot = 0;
    client->given_when_sent = stream.sequence;
    snapshot_history_free(&client->history);
    return true;
}

static bool read_recording(ClientCore *client, Reader *body)
{
    Chunk chunk;
    if (!fields_read(body, &CHUNK_SHAPE, &chunk))
        return false;
    if (chunk.offset == 0)
        client->recording.length = 0;
    size_t length = reader_left(body);
    if ((size_t)chunk.offset != client->recording.length ||
        (size_t)chunk.offset + length > (size_t)chunk.total)
        return false;
    write_bytes(&client->recording, body->data + body->position, length);
    client->recording_whole = client->recording.length == (size_t)chunk.total;
    client->changes |= client->recording_whole ? CHANGED_RECORDING : 0;
    return true;
}

static bool read_told(ClientCore *client, Message *message, const Shape *shape, Queue *unread)
{
    union {
        Notice notice;
        ChatLine line;
    } told;
    if (!protocol_read(&message->body, shape, &told))
        return false;
    queue_add(unread, message->kind, shape, &told);
    for (Message oldest; queue_size(unread) > MAX_UNREAD_BYTES;)
        queue_take(unread, MAX_SERVER_MESSAGE_BYTES, &oldest);
    client->hello.told = min_int(client->hello.told + 1, NEVER);
    client->changes |= CHANGED_MESSAGES;
    return true;
}

static bool read_whole(ClientCore *client, Reader *body, const Shape *shape, void *value,
                       unsigned change)
{
    client->changes |= change;
    return protocol_read(body, shape, value);
}

static bool read_message(ClientCore *client, Message *message, int64_t now_ms)
{
    Reader *body = &message->body;
    if (client->admin.asks)
        return message->kind == MESSAGE_ADMIN && read_admin_reply(client, body);
    if (!client->welcomed)
        return message->kind == MESSAGE_WELCOME && read_welcome(client, body);

    switch (message->kind) {
    case MESSAGE_LOBBY:
        return read_lobby(client, body, now_ms);
    case MESSAGE_BOARD:
        return read_board(client, body);
    case MESSAGE_BLUEPRINT:
        return read_blueprint(client, body);
    case MESSAGE_STREAM:
        return read_stream(client, body);
    case MESSAGE_SNAPSHOT:
        return read_snapshot(client, body, now_ms);
    case MESSAGE_RECORDING:
        return read_recording(client, body);
    case MESSAGE_NOTICE:
        return read_told(client, message, &NOTICE_SHAPE, &client->notices);
    case MESSAGE_CHAT:
        return read_told(client, message, &CHAT_LINE_SHAPE, &client->chat);
    case MESSAGE_MAPS:
        return read_whole(client, body, &MAP_LIST_SHAPE, &client->maps, CHANGED_MAPS);
    case MESSAGE_EVENING:
        return read_whole(client, body, &EVENING_SHAPE, &client->evening, CHANGED_LOBBY);
    case MESSAGE_DEBRIEF:
        client->recording_whole = false;
        return read_whole(client, body, &DEBRIEF_SHAPE, &client->debrief, CHANGED_DEBRIEF);
    case MESSAGE_INSPECTION:
        return read_whole(client, body, &INSPECTION_SHAPE, &client->inspection, CHANGED_INSPECTION);
    case MESSAGE_MAP_ERRORS:
        return read_whole(client, body, &MAP_ERRORS_SHAPE, &client->map_errors, CHANGED_MAP_ERRORS);
    default:
        return false;
    }
}

static bool read_messages(ClientCore *client, Reader packet, int64_t now_ms)
{
    Message message;
    Take take = TAKE_NOTHING_YET;
    queue_add_bytes(&client->buffers.in, packet.data, packet.length);
    while (client->farewell == FAREWELL_NONE &&
           (take = queue_take(&client->buffers.in, MAX_SERVER_MESSAGE_BYTES, &message)) ==
               TAKE_MESSAGE)
        if (!read_message(client, &message, now_ms))
            return false;
    return take != TAKE_NONSENSE;
}

void client_core_receive(ClientCore *client, Channel channel, Reader packet, int64_t now_ms)
{
    if (client->farewell != FAREWELL_NONE)
        return;
    bool good = channel == CHANNEL_MESSAGES ? read_messages(client, packet, now_ms)
                                            : read_snapshot(client, &packet, now_ms);
    if (!good)
        client->farewell = FAREWELL_NONSENSE;
}

static bool has_officer(const ClientCore *client)
{
    return client->joined && client->snapshot != 0 && client->has_view &&
           client->prediction.officer != NOBODY && client->lobby.phase == PHASE_PLAYING;
}

void client_core_update(ClientCore *client, int64_t now_ms)
{
    PredictionBasis now = prediction_basis(client, now_ms);
    if (has_officer(client) && prediction_advance(&client->prediction, &now))
        client->changes |= CHANGED_VIEW;
    if (now_ms < client->input_due_ms && client->prediction.given == client->given_when_sent)
        return;

    Input input = {.stream = client->stream.id,
                   .acknowledged = client->snapshot,
                   .losing = now_ms < client->losing_until_ms};
    if (has_officer(client))
        prediction_unreceived(&client->prediction, &input);
    client->buffers.datagram.length = 0;
    if (client->snapshot != 0)
        fields_write(&client->buffers.datagram, &INPUT_SHAPE, NULL, &input);
    client->given_when_sent = client->prediction.given;
    client->input_due_ms = input.count > 0 ? now_ms + REPEAT_COMMANDS_MS : NO_DEADLINE;
}

int64_t client_core_deadline_ms(const ClientCore *client, int64_t now_ms)
{
    if (!has_officer(client))
        return client->input_due_ms;
    PredictionBasis now = prediction_basis(client, now_ms);
    return deadline_sooner(client->input_due_ms, prediction_deadline_ms(&client->prediction, &now));
}

void client_core_request(ClientCore *client, const Request *request)
{
    if (!client->joined)
        return;
    queue_add(&client->buffers.out, MESSAGE_REQUEST, &REQUEST_SHAPE, request);
    /* The server answers every edit with the board, which puts a wrong guess right. */
    if (request->kind == REQUEST_PLAN) {
        sketch_edit(&client->board.sketch, &request->edit);
        sketch_fit(&client->board.sketch, &client->blueprint);
    }
}

/* The server hangs up on a command outside its limits, so one is not sent. */
static bool is_within_limits(const Command *command)
{
    uint8_t buffer[MAX_CLIENT_MESSAGE_BYTES];
    Writer writer = writer_over(buffer, sizeof buffer);
    fields_write(&writer, &COMMAND_SHAPE, NULL, command);
    Reader reader = reader_over(buffer, writer.length);
    Command copy;
    return protocol_read(&reader, &COMMAND_SHAPE, &copy);
}

Refusal client_core_command(ClientCore *client, const Command *command, int64_t now_ms)
{
    if (!has_officer(client))
        return client->joined && client->snapshot != 0 ? REFUSAL_OUT_OF_ACTION : REFUSAL_NOT_YET;
    if (!is_within_limits(command))
        return REFUSAL_INVALID;
    PredictionBasis now = prediction_basis(client, now_ms);
    Refusal refusal = prediction_command(&client->prediction, &now, command);
    client_core_update(client, now_ms);
    return refusal;
}

bool client_core_can_step(const ClientCore *client, int64_t now_ms)
{
    PredictionBasis now = prediction_basis(client, now_ms);
    return has_officer(client) && prediction_can_step(&client->prediction, &now);
}

static bool take(Queue *unread, const Shape *shape, void *value)
{
    Message message;
    return queue_take(unread, MAX_SERVER_MESSAGE_BYTES, &message) == TAKE_MESSAGE &&
           fields_read(&message.body, shape, value);
}

bool client_core_take_notice(ClientCore *client, Notice *notice)
{
    return take(&client->notices, &NOTICE_SHAPE, notice);
}

bool client_core_take_chat(ClientCore *client, ChatLine *line)
{
    return take(&client->chat, &CHAT_LINE_SHAPE, line);
}
