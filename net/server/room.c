#include "net/server/room.h"

#include <string.h>

#include "game/base/text.h"
#include "net/deadline.h"
#include "net/secret.h"

enum {
    WATCH_INTERVAL_MS = 100,
    /* Between publishings, while no ticks run. */
    RETRY_MS = 20,
    CROWD_GAP_MS = 50,
    /* After a stall the game falls behind the clock rather than race to catch up. */
    MOST_TICKS_AT_ONCE = 3 + CROWD_TICKS,
};

Room *room_open(ServerContext *context, const char *name, const RoomSetup *setup,
                Diagnostics *problems, Failure *why)
{
    Room *room = memory_alloc(1, sizeof *room);
    room->context = context;
    room->setup = *setup;
    room->setup.recording = (Reader){0};

    Lobby *lobby = &room->lobby;
    text_copy(lobby->room, sizeof lobby->room, name);
    lobby->solo = context->options.solo;
    lobby->editing = setup->edit;
    lobby->speed_percent = lobby->solo && setup->speed_percent
                               ? clamp_int(setup->speed_percent, SLOWEST_SPEED_PERCENT, 100)
                               : 100;

    server_context_scan_maps(context);
    if (setup->recording.length > 0
            ? room_resume(room, setup->recording, setup->resume_at, why)
            : room_load_map(room, setup->map ? setup->map : STATION_MAP_ID, problems, why))
        return room;
    room_free(room);
    return NULL;
}

void room_free(Room *room)
{
    room_drop_mission(room);
    if (room->content)
        content_free(room->content);
    for (int i = 0; i < room->lobby.participant_count; i++)
        backlog_free(&room->participant_states[i].backlog);
    for (int i = 0; i < COUNT_OF(room->snapshot_sources); i++)
        snapshot_source_free(&room->snapshot_sources[i]);
    writer_free(&room->blueprint);
    writer_free(&room->map_errors);
    writer_free(&room->debrief);
    writer_free(&room->recording);
    file_watch_free(&room->watch);
    free(room->evening);
    free(room);
}

Participant *room_participant(Room *room, int id)
{
    const Participant *participant = lobby_participant(&room->lobby, id);
    return participant ? &room->lobby.participants[participant - room->lobby.participants] : NULL;
}

ParticipantState *participant_state(Room *room, const Participant *participant)
{
    return &room->participant_states[participant - room->lobby.participants];
}

void room_tell(Room *room, const Participant *participant, const ChatLine *line)
{
    backlog_add(&participant_state(room, participant)->backlog, MESSAGE_CHAT, &CHAT_LINE_SHAPE,
                line);
    room->restless = true;
}

void room_announce(Room *room, ChatKind kind, const char *format, ...)
{
    ChatLine line = {.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    for (int i = 0; i < room->lobby.participant_count; i++)
        room_tell(room, &room->lobby.participants[i], &line);
}

/* Tells the log and the other participants. */
static void report(Room *room, const Participant *participant, const char *what)
{
    const Connection *connection = participant_state(room, participant)->connection;
    server_context_log(room->context, "[%s] %s %s%s%s", room->lobby.room, participant->name, what,
                       connection ? " from " : "", connection ? connection->address : "");
    ChatLine line = {.kind = CHAT_NEWS};
    text_format(line.text, sizeof line.text, "%s %s.", participant->name, what);
    for (int i = 0; i < room->lobby.participant_count; i++)
        if (&room->lobby.participants[i] != participant)
            room_tell(room, &room->lobby.participants[i], &line);
    room->restless = true;
}

static bool name_is_taken(const Room *room, const Participant *by_other_than, const char *name)
{
    const Lobby *lobby = &room->lobby;
    for (int i = 0; i < lobby->participant_count; i++)
        if (&lobby->participants[i] != by_other_than &&
            text_same_name(lobby->participants[i].name, name))
            return true;
    return false;
}

void room_rename(Room *room, Participant *participant, const char *name)
{
    char stem[NAME_SIZE - sizeof " 16" + 1];
    name += strspn(name, " ");
    text_copy(participant->name, NAME_SIZE, text_columns(name) > 0 ? name : "Officer");
    text_copy(stem, sizeof stem, participant->name);
    for (int number = 2; name_is_taken(room, participant, participant->name); number++)
        text_format(participant->name, NAME_SIZE, "%s %d", stem, number);
}

bool room_has_seat(const Room *room, Seat seat, Side side)
{
    const Lobby *lobby = &room->lobby;
    int players = lobby_players(lobby);
    if (seat != SEAT_PLAYER)
        return lobby->participant_count - players < MAX_WATCHERS;
    return players < MAX_OFFICERS && (side == SIDE_POLICE || lobby_crew_has_room(lobby));
}

void room_wait(Room *room, int seconds)
{
    room->lobby.wait_s = seconds;
    room->wait_ends_ms = room->now_ms + (int64_t)1000 * seconds;
    room->restless = true;
}

void room_reset_clocks(Room *room)
{
    for (int i = 0; i < COUNT_OF(room->snapshot_sources); i++)
        room->snapshot_sources[i].stale = true;
    room->beat = 0;
}

static void dismiss(ParticipantState *state, Farewell farewell)
{
    if (!state->connection)
        return;
    state->connection->room = NULL;
    state->connection->farewell = farewell;
    state->connection = NULL;
}

static void welcome(Room *room, Participant *participant, Connection *connection, int told)
{
    ParticipantState *state = participant_state(room, participant);
    state->connection = connection;
    state->host = connection->host;
    participant->away = false;
    connection->room = room;
    connection->participant = participant->id;

    Welcome welcome = {.participant = participant->id,
                       .place = state->place,
                       .told = backlog_resume(&state->backlog, told)};
    queue_add(&connection->buffers.out, MESSAGE_WELCOME, &WELCOME_SHAPE, &welcome);
    text_copy(room->lobby.address, ADDRESS_SIZE, room->context->address);
}

bool room_readmit(Room *room, Connection *connection, const Hello *hello)
{
    const Participant *holder = room_holder_of(room, &connection->key);
    if (!holder)
        return false;
    Participant *participant = room_participant(room, holder->id);
    ParticipantState *state = participant_state(room, participant);
    /* A client that was started again has been told nothing, and has no replay open. */
    bool resumes = hello->place == state->place;
    participant->reviewing &= resumes;
    dismiss(state, FAREWELL_REPLACED);
    room_take_off_board(room, participant);
    welcome(room, participant, connection, resumes ? hello->told : NO_INDEX);
    report(room, participant, "is back");
    return true;
}

/* The first player leads the entry, and the rest even out red and blue. */
static Team choose_team(const Lobby *lobby)
{
    int counts[TEAM_COUNT] = {0};
    for (int i = 0; i < lobby->participant_count; i++)
        counts[lobby->participants[i].team] += lobby->participants[i].seat == SEAT_PLAYER;
    if (counts[TEAM_LEAD] == 0)
        return TEAM_LEAD;
    return counts[TEAM_BLUE] < counts[TEAM_RED] ? TEAM_BLUE : TEAM_RED;
}

/* Nothing in the station shows who has the say, or that there is anything to wait for. */
static void greet_in_station(Room *room, const Participant *participant)
{
    const Participant *leader = lobby_participant(&room->lobby, room->lobby.leader);
    if (!leader || !room->lobby.station)
        return;
    ChatLine line = {.kind = CHAT_NEWS};
    text_format(line.text, sizeof line.text,
                "%s leads, and picks the mission. You can propose one at Dispatch.", leader->name);
    room_tell(room, participant, &line);
}

Farewell room_admit(Room *room, Connection *connection, const Hello *hello)
{
    Lobby *lobby = &room->lobby;
    Seat seat = hello->watch ? SEAT_WATCHER : SEAT_PLAYER;
    KnownPlayer *known = room_know(room, &connection->key);
    if (room->now_ms < known->barred_until_ms)
        return FAREWELL_KICKED;
    if (!room_has_seat(room, seat, SIDE_POLICE) || (lobby->solo && lobby->participant_count > 0))
        return FAREWELL_FULL;

    Participant *participant = &lobby->participants[lobby->participant_count];
    *participant = (Participant){
        .id = ++room->last_id, .player = known->number, .seat = seat, .team = choose_team(lobby)};
    *participant_state(room, participant) =
        (ParticipantState){.known = known, .place = secret_number()};
    participant->side = room_choose_side(room, participant);
    if (participant->side == SIDE_SUSPECTS && !room_has_seat(room, seat, SIDE_SUSPECTS))
        return FAREWELL_FULL;
    lobby->participant_count++;
    room_rename(room, participant, hello->name);
    welcome(room, participant, connection, NO_INDEX);
    report(room, participant,
           lobby->versus && seat == SEAT_WATCHER && participant->side == SIDE_POLICE
               ? "joined to watch the police"
               : "joined");
    greet_in_station(room, participant);
    if (known->last_here_ms != 0)
        room_note_crossing(room, participant);

    if (room->mission)
        room_find_officer(room, participant);
    else if (participant->id == 1 && room->setup.skip_briefing)
        room_start(room);
    else
        room_brief(room);
    return FAREWELL_NONE;
}

void room_lose(Room *room, Participant *participant)
{
    ParticipantState *state = participant_state(room, participant);
    dismiss(state, FAREWELL_NONE);
    room_take_off_board(room, participant);
    state->forgotten_ms = room->lobby.solo ? NO_DEADLINE : room->now_ms + REJOIN_WINDOW_MS;
    participant->away = true;
    report(room, participant, "was cut off");
    if (room->lobby.solo && room->lobby.phase == PHASE_PLAYING && !room->lobby.station)
        room->lobby.paused = true;
}

void room_remove(Room *room, Participant *participant, Farewell farewell, const char *how)
{
    Lobby *lobby = &room->lobby;
    ParticipantState *state = participant_state(room, participant);
    dismiss(state, farewell);
    report(room, participant, how);
    room_release_officer(room, participant);
    room_take_off_board(room, participant);
    backlog_free(&state->backlog);
    state->known->last_here_ms = room->now_ms;

    size_t after = (size_t)(&lobby->participants[--lobby->participant_count] - participant);
    memmove(participant, participant + 1, after * sizeof *participant);
    memmove(state, state + 1, after * sizeof *state);
}

static void forget_the_long_gone(Room *room)
{
    for (int i = room->lobby.participant_count - 1; i >= 0; i--)
        if (room->lobby.participants[i].away &&
            room->now_ms >= room->participant_states[i].forgotten_ms)
            room_remove(room, &room->lobby.participants[i], FAREWELL_NONE, "did not come back");
}

static const Participant *first_present(const Lobby *lobby)
{
    for (int i = 0; i < lobby->participant_count; i++)
        if (!lobby->participants[i].away)
            return &lobby->participants[i];
    return NULL;
}

void room_settle_leader(Room *room)
{
    Lobby *lobby = &room->lobby;
    const Participant *chosen = lobby_participant(lobby, room->chosen_leader);
    const Participant *leader = chosen && !chosen->away ? chosen : first_present(lobby);
    if (!leader)
        return;
    if (!chosen)
        room->chosen_leader = leader->id;
    if (lobby->leader != 0 && lobby->leader != leader->id)
        room_announce(room, CHAT_NEWS, "%s leads now.", leader->name);
    lobby->leader = leader->id;
}

/* A pause does not outlast the instructor, since nobody else could end it. */
static bool someone_can_unpause(const Lobby *lobby)
{
    for (int i = 0; i < lobby->participant_count; i++)
        if ((lobby->solo || !lobby->participants[i].away) &&
            !lobby_forbids(lobby, lobby->participants[i].id, REQUEST_PAUSE))
            return true;
    return false;
}

static bool is_running(const Room *room)
{
    return room->lobby.phase == PHASE_PLAYING && !room->lobby.paused && !room->lobby.placing &&
           first_present(&room->lobby);
}

static int64_t beats_per_100_s(const Room *room)
{
    return (int64_t)TICKS_PER_SECOND * room->lobby.speed_percent;
}

static bool is_crowded(const Room *room)
{
    return room->lobby.participant_count >= CROWD;
}

bool room_waits_for_its_turn(const Room *room)
{
    return is_running(room) && is_crowded(room);
}

static int64_t next_beat(const Room *room)
{
    return room->beat + (is_crowded(room) ? CROWD_TICKS : 1);
}

/* False while it is running and none is due. */
static bool run_ticks(Room *room)
{
    int64_t beat = room->now_ms * beats_per_100_s(room) / 100000;
    if (is_running(room) && beat < next_beat(room))
        return false;
    int64_t due = room->beat == 0 ? 0 : min_int64(beat - room->beat, MOST_TICKS_AT_ONCE);
    for (; due > 0 && is_running(room); due--)
        room_tick(room);
    room->beat = is_running(room) ? beat : 0;
    return true;
}

static void publish_if_due(Room *room, bool has_ticked)
{
    if (is_crowded(room) && (is_running(room) ? !has_ticked : room->now_ms < room->publish_ms))
        return;
    room->publish_ms = room->now_ms + (is_crowded(room) ? CROWD_GAP_MS : RETRY_MS);
    room_publish(room);
}

/* A pause, a view that is shown and a replay that is shown end when their owner loses his part. */
static void end_what_has_no_owner(Room *room)
{
    Lobby *lobby = &room->lobby;
    const Participant *teacher = lobby_participant(lobby, lobby->shown_by);
    const Participant *shower = lobby_participant(lobby, room->board.showing.by);
    lobby->paused = lobby->paused && someone_can_unpause(lobby);
    lobby->paused_by = lobby->paused ? lobby->paused_by : 0;
    if (!teacher || teacher->away || lobby_forbids(lobby, teacher->id, REQUEST_SHARE_VIEW))
        lobby->shown_by = 0;
    if (shower && lobby_forbids(lobby, shower->id, REQUEST_SHOW))
        room_take_off_board(room, shower);
}

static void count_down(Room *room)
{
    Lobby *lobby = &room->lobby;
    if (lobby->wait_s > 0 && lobby->paused)
        room_wait(room, lobby->wait_s);
    else if (lobby->wait_s > 0)
        lobby->wait_s = (deadline_timeout_ms(room->wait_ends_ms, room->now_ms) + 999) / 1000;
}

void room_update(Room *room)
{
    Lobby *lobby = &room->lobby;
    forget_the_long_gone(room);
    if (lobby->participant_count == 0)
        return;
    room_settle_leader(room);
    end_what_has_no_owner(room);
    count_down(room);
    room_end_placing_if_due(room);
    room_move_on_if_due(room);
    if (lobby->editing && room->now_ms >= room->watch_ms) {
        room->watch_ms = room->now_ms + WATCH_INTERVAL_MS;
        room_reload_if_saved(room);
    }
    publish_if_due(room, run_ticks(room));
}

int64_t room_deadline_ms(const Room *room)
{
    int64_t deadline_ms = NO_DEADLINE;
    for (int i = 0; i < room->lobby.participant_count; i++)
        if (room->lobby.participants[i].away)
            deadline_ms = deadline_sooner(deadline_ms, room->participant_states[i].forgotten_ms);
    if (!first_present(&room->lobby))
        return deadline_ms;

    if (room->lobby.wait_s > 0)
        deadline_ms = deadline_sooner(deadline_ms, room->wait_ends_ms -
                                                       (int64_t)1000 * (room->lobby.wait_s - 1));
    if (room->lobby.editing)
        deadline_ms = deadline_sooner(deadline_ms, room->watch_ms);
    if (is_running(room)) {
        int64_t rate = beats_per_100_s(room);
        return deadline_sooner(deadline_ms, (next_beat(room) * 100000 + rate - 1) / rate);
    }
    return room->restless ? deadline_sooner(deadline_ms, room->publish_ms) : deadline_ms;
}
