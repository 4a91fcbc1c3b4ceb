/* Nothing is sent when it happens. Instead each connection remembers what it has been sent, and is
 * brought up to date from the room as it stands, so a newcomer needs no path of his own. */
#include "net/deadline.h"
#include "net/server/room.h"

enum {
    PINGS_INTERVAL_MS = 3000,
    PING_STEP_MS = 5,
    INSPECT_INTERVAL_MS = 200,
};

Viewpoint room_viewpoint(Room *room, const Participant *participant)
{
    const Lobby *lobby = &room->lobby;
    bool asks_for_all = participant_state(room, participant)->scope == SCOPE_EVERYTHING;
    if (lobby->shown_by != 0 || (asks_for_all && lobby_shows_all(lobby, participant)))
        return VIEWPOINT_EVERYTHING;
    return participant->side == SIDE_SUSPECTS ? VIEWPOINT_SUSPECTS : VIEWPOINT_POLICE;
}

static void update_pings(Room *room)
{
    bool due = room->now_ms >= room->pings_ms;
    for (int i = 0; i < room->lobby.participant_count; i++) {
        const Connection *connection = room->participant_states[i].connection;
        int *shown = &room->lobby.participants[i].ping_ms;
        if (connection && (!connection->has_lobby ||
                           (due && abs(connection->ping_ms - *shown) > PING_STEP_MS + *shown / 5)))
            *shown = connection->ping_ms;
    }
    if (due)
        room->pings_ms = room->now_ms + PINGS_INTERVAL_MS;
}

static bool send_if_new(Connection *connection, MessageKind kind, const Writer *body, int *sent,
                        int version)
{
    if (*sent == version)
        return false;
    queue_add_body(&connection->buffers.out, kind, body);
    *sent = version;
    return true;
}

static int last_sequence(const Room *room, PersonId officer)
{
    if (officer == NOBODY)
        return 0;
    return command_queue_last(&room_match(room)->queues[officer]);
}

static void send_stream(Room *room, const Participant *participant, Connection *connection,
                        bool new_blueprint)
{
    const SnapshotCursor *cursor = &connection->cursor;
    Viewpoint viewpoint = room_viewpoint(room, participant);
    if (!new_blueprint && cursor->stream.round == room->lobby.round &&
        cursor->stream.officer == participant->officer && cursor->viewpoint == viewpoint)
        return;
    Stream stream = {.round = room->lobby.round,
                     .officer = participant->officer,
                     .sequence = last_sequence(room, participant->officer)};
    snapshot_cursor_start(&connection->cursor, &connection->buffers, stream, viewpoint);
}

/* `sent` is what the client has, and becomes `now`. */
static void send_change(Connection *connection, MessageKind kind, const Shape *shape, void *sent,
                        const void *now, bool even_if_none)
{
    if (!even_if_none && fields_equal(shape, sent, now))
        return;
    Writer change = {0};
    fields_write(&change, shape, sent, now);
    queue_add_body(&connection->buffers.out, kind, &change);
    writer_free(&change);
    fields_copy(shape, sent, now);
}

static void send_shared(Room *room, const Participant *participant, Connection *connection)
{
    if (connection->has_lobby && !connection->owed_board &&
        connection->shared_version == room->shared_version)
        return;
    Lobby lobby;
    Board board;
    room_show_to(room, participant, &lobby, &board);
    participant_state(room, participant)->known->knows_plan |= !sketch_is_blank(&board.sketch);
    send_change(connection, MESSAGE_BOARD, &BOARD_SHAPE, &connection->board, &board,
                connection->owed_board || !connection->has_lobby);
    send_change(connection, MESSAGE_LOBBY, &LOBBY_SHAPE, &connection->lobby, &lobby, false);
    connection->shared_version = room->shared_version;
    connection->has_lobby = true;
    connection->owed_board = false;
}

/* In an order that leaves the client with a whole picture at each Lobby. */
static void send_room_state(Room *room, const Participant *participant, Connection *connection)
{
    const ServerContext *context = room->context;
    bool new_blueprint = send_if_new(connection, MESSAGE_BLUEPRINT, &room->blueprint,
                                     &connection->blueprint_version, room->blueprint_version);
    if (room->mission)
        send_stream(room, participant, connection, new_blueprint);
    if (room->lobby.phase == PHASE_DEBRIEF &&
        send_if_new(connection, MESSAGE_DEBRIEF, &room->debrief, &connection->debrief_version,
                    room->debrief_version))
        connection->recording_sent = 0;
    if (connection->evening_version != room->evening_version)
        queue_add(&connection->buffers.out, MESSAGE_EVENING, &EVENING_SHAPE, room->evening);
    connection->evening_version = room->evening_version;
    send_if_new(connection, MESSAGE_MAPS, &context->map_list, &connection->map_list_version,
                context->map_list_version);
    send_if_new(connection, MESSAGE_MAP_ERRORS, &room->map_errors, &connection->map_errors_version,
                room->map_errors_version);

    send_shared(room, participant, connection);
    backlog_send(&participant_state(room, participant)->backlog, &connection->buffers);
}

/* These two are true while there is more to send. */
static bool send_snapshot(Room *room, Connection *connection)
{
    SnapshotCursor *cursor = &connection->cursor;
    SnapshotSource *source = &room->snapshot_sources[cursor->viewpoint];
    const View *view = mission_view(room->mission, cursor->viewpoint);
    snapshot_source_refresh(source, view, mission_view_version(room->mission, cursor->viewpoint),
                            room->now_ms);
    if (room->now_ms >= snapshot_cursor_due_ms(cursor, source, connection->ping_ms))
        snapshot_cursor_send(cursor, &connection->buffers, source, view, room->context->scratch,
                             room->now_ms);
    return snapshot_cursor_due_ms(cursor, source, connection->ping_ms) != NO_DEADLINE;
}

/* A little at a time, so that what is urgent never waits behind much of it. */
static bool send_recording(Room *room, Connection *connection)
{
    const Writer *recording = &room->recording;
    if (connection->debrief_version != room->debrief_version)
        return false;
    while (connection->recording_sent < recording->length &&
           queue_size(&connection->buffers.out) < 2 * RECORDING_CHUNK_BYTES) {
        Chunk chunk = {.offset = (int)connection->recording_sent, .total = (int)recording->length};
        size_t length = (size_t)min_int(chunk.total - chunk.offset, RECORDING_CHUNK_BYTES);
        Writer body = {0};
        fields_write(&body, &CHUNK_SHAPE, NULL, &chunk);
        write_bytes(&body, recording->data + chunk.offset, length);
        queue_add_body(&connection->buffers.out, MESSAGE_RECORDING, &body);
        writer_free(&body);
        connection->recording_sent += length;
    }
    return connection->recording_sent < recording->length;
}

static void send_inspection(Room *room, const Participant *participant, Connection *connection)
{
    PersonId who = participant_state(room, participant)->inspecting;
    if (!room->mission || !lobby_shows_all(&room->lobby, participant))
        who = NOBODY;
    if (who == NOBODY && connection->inspection.length == 0)
        return;

    Inspection inspection = {0};
    if (who != NOBODY)
        match_inspect(room_match(room), room->context->work, who, &inspection);
    Writer bytes = {0};
    int changes = 0;
    fields_write(&bytes, &INSPECTION_SHAPE, NULL, &inspection);
    keep_if_new(&connection->inspection, &bytes, &changes);
    if (changes)
        queue_add_body(&connection->buffers.out, MESSAGE_INSPECTION, &connection->inspection);
    if (who == NOBODY)
        writer_free(&connection->inspection);
}

static bool publish_to(Room *room, const Participant *participant, bool inspects)
{
    ParticipantState *state = participant_state(room, participant);
    Connection *connection = state->connection;
    if (room->mission)
        state->known->round.side = participant->side;
    send_room_state(room, participant, connection);
    if (inspects)
        send_inspection(room, participant, connection);
    bool more = room->mission && send_snapshot(room, connection);
    return send_recording(room, connection) || more;
}

void room_publish(Room *room)
{
    Lobby *lobby = &room->lobby;
    update_pings(room);
    room_note_who_has_seen(room);
    if (!fields_equal(&LOBBY_SHAPE, &room->published, lobby)) {
        room->shared_version++;
        room->published = *lobby;
    }
    bool inspects =
        room->now_ms >= room->inspect_ms || lobby->paused || lobby->phase != PHASE_PLAYING;
    if (inspects)
        room->inspect_ms = room->now_ms + INSPECT_INTERVAL_MS;

    room->restless = false;
    for (int i = 0; i < lobby->participant_count; i++)
        if (room->participant_states[i].connection &&
            publish_to(room, &lobby->participants[i], inspects))
            room->restless = true;
}
