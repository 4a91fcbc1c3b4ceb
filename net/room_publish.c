/* Nothing is sent when it happens. Instead each connection remembers what it has been sent, and is
 * brought up to date from the room as it stands, so a newcomer needs no path of his own. */
#include "net/deadline.h"
#include "net/room.h"

enum {
    /* Packet headers outweigh a snapshot, so a crowd is sent one for every other tick. */
    CROWD_GAP_MS = 50,
    RETRY_MS = 20,
    PINGS_INTERVAL_MS = 3000,
    PING_STEP_MS = 5,
    INSPECT_INTERVAL_MS = 200,
};

ViewScope room_scope(Room *room, const Participant *participant)
{
    return lobby_shows_all(&room->lobby, participant) ? room_occupant(room, participant)->scope
                                                      : SCOPE_TEAM;
}

static void update_pings(Room *room)
{
    bool due = room->now_ms >= room->pings_ms;
    for (int i = 0; i < room->lobby.participant_count; i++) {
        const Guest *guest = room->occupants[i].guest;
        int *shown = &room->lobby.participants[i].ping_ms;
        if (guest && (!guest->has_lobby ||
                      (due && abs(guest->ping_ms - *shown) > PING_STEP_MS + *shown / 5)))
            *shown = guest->ping_ms;
    }
    if (due)
        room->pings_ms = room->now_ms + PINGS_INTERVAL_MS;
}

static bool send_if_new(Guest *guest, MessageKind kind, const Writer *body, int *sent, int version)
{
    if (*sent == version)
        return false;
    queue_add_body(&guest->pipe.out, kind, body);
    *sent = version;
    return true;
}

static int last_sequence(const Room *room, PersonId officer)
{
    if (officer == NOBODY)
        return 0;
    return command_queue_last(&room_match(room)->queues[officer - FIRST_OFFICER]);
}

static void send_stream(Room *room, const Participant *participant, Guest *guest,
                        bool new_blueprint)
{
    const Follower *follower = &guest->follower;
    ViewScope scope = room_scope(room, participant);
    if (!new_blueprint && follower->stream.round == room->lobby.round &&
        follower->stream.officer == participant->officer && follower->scope == scope)
        return;
    Stream stream = {.round = room->lobby.round,
                     .officer = participant->officer,
                     .sequence = last_sequence(room, participant->officer)};
    follower_start(&guest->follower, &guest->pipe, stream, scope);
}

/* In an order that leaves the client with a whole picture at each Lobby. */
static void send_state(Room *room, const Participant *participant, Guest *guest,
                       const Writer *lobby_change)
{
    const Venue *venue = room->venue;
    bool new_blueprint = send_if_new(guest, MESSAGE_BLUEPRINT, &room->blueprint,
                                     &guest->blueprint_version, room->blueprint_version);
    if (room->mission)
        send_stream(room, participant, guest, new_blueprint);
    if (room->lobby.phase == PHASE_DEBRIEF &&
        send_if_new(guest, MESSAGE_DEBRIEF, &room->debrief, &guest->debrief_version,
                    room->debrief_version))
        guest->recording_sent = 0;
    send_if_new(guest, MESSAGE_MAPS, &venue->map_list, &guest->map_list_version,
                venue->map_list_version);
    send_if_new(guest, MESSAGE_MAP_ERRORS, &room->map_errors, &guest->map_errors_version,
                room->map_errors_version);

    if (!guest->has_lobby)
        queue_add(&guest->pipe.out, MESSAGE_LOBBY, &LOBBY_SHAPE, &room->lobby);
    else if (lobby_change->length > 0)
        queue_add_body(&guest->pipe.out, MESSAGE_LOBBY, lobby_change);
    guest->has_lobby = true;
    backlog_send(&room_occupant(room, participant)->backlog, &guest->pipe);
}

/* These two are true while there is more to send. */
static bool send_snapshot(Room *room, Guest *guest)
{
    Follower *follower = &guest->follower;
    Feed *feed = &room->feeds[follower->scope];
    const View *view = mission_view(room->mission, follower->scope);
    feed_refresh(feed, view, mission_view_version(room->mission, follower->scope), room->now_ms);
    if (room->now_ms >= follower_due_ms(follower, feed, guest->ping_ms))
        follower_send(follower, &guest->pipe, feed, view, room->venue->scratch, room->now_ms);
    return follower_due_ms(follower, feed, guest->ping_ms) != NO_DEADLINE;
}

/* A little at a time, so that what is urgent never waits behind much of it. */
static bool send_recording(Room *room, Guest *guest)
{
    const Writer *recording = &room->recording;
    if (guest->debrief_version != room->debrief_version)
        return false;
    while (guest->recording_sent < recording->length &&
           queue_size(&guest->pipe.out) < 2 * RECORDING_CHUNK_BYTES) {
        Chunk chunk = {.offset = (int)guest->recording_sent, .total = (int)recording->length};
        size_t length = (size_t)min_int(chunk.total - chunk.offset, RECORDING_CHUNK_BYTES);
        Writer body = {0};
        fields_write(&body, &CHUNK_SHAPE, NULL, &chunk);
        write_bytes(&body, recording->data + chunk.offset, length);
        queue_add_body(&guest->pipe.out, MESSAGE_RECORDING, &body);
        writer_free(&body);
        guest->recording_sent += length;
    }
    return guest->recording_sent < recording->length;
}

static void send_inspection(Room *room, const Participant *participant, Guest *guest)
{
    PersonId who = room_occupant(room, participant)->inspecting;
    if (!room->mission || !lobby_shows_all(&room->lobby, participant))
        who = NOBODY;
    if (who == NOBODY && guest->inspection.length == 0)
        return;

    Inspection inspection = {0};
    if (who != NOBODY)
        match_inspect(room_match(room), room->venue->work, who, &inspection);
    Writer bytes = {0};
    int changes = 0;
    fields_write(&bytes, &INSPECTION_SHAPE, NULL, &inspection);
    venue_keep_if_new(&guest->inspection, &bytes, &changes);
    if (changes)
        queue_add_body(&guest->pipe.out, MESSAGE_INSPECTION, &guest->inspection);
    if (who == NOBODY)
        writer_free(&guest->inspection);
}

static bool publish_to(Room *room, const Participant *participant, const Writer *lobby_change,
                       bool inspects)
{
    Occupant *occupant = room_occupant(room, participant);
    Guest *guest = occupant->guest;
    if (participant->seat == SEAT_INSTRUCTOR && room->mission)
        occupant->round_seen_whole = room->lobby.round;
    send_state(room, participant, guest, lobby_change);
    if (inspects)
        send_inspection(room, participant, guest);
    bool more = room->mission && send_snapshot(room, guest);
    return send_recording(room, guest) || more;
}

void room_publish(Room *room)
{
    Lobby *lobby = &room->lobby;
    bool crowded = lobby->participant_count >= CROWD;
    if (crowded && room->now_ms < room->publish_ms)
        return;
    room->publish_ms = room->now_ms + (crowded ? CROWD_GAP_MS : RETRY_MS);

    update_pings(room);
    Writer change = {0};
    if (!fields_equal(&LOBBY_SHAPE, &room->published, lobby)) {
        fields_write(&change, &LOBBY_SHAPE, &room->published, lobby);
        room->published = *lobby;
    }
    bool inspects =
        room->now_ms >= room->inspect_ms || lobby->paused || lobby->phase != PHASE_PLAYING;
    if (inspects)
        room->inspect_ms = room->now_ms + INSPECT_INTERVAL_MS;

    room->restless = false;
    for (int i = 0; i < lobby->participant_count; i++)
        if (room->occupants[i].guest &&
            publish_to(room, &lobby->participants[i], &change, inspects))
            room->restless = true;
    writer_free(&change);
}
