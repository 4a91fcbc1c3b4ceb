#include "net/hall.h"

#include <string.h>

#include "game/base/text.h"
#include "net/deadline.h"
#include "net/secret.h"

enum { HELLO_MS = 15000, MAX_UNSENT_BYTES = 1024 * 1024 };

static const Rate PACKET_RATE = {.burst = 1000, .interval_ms = 2};
static const Rate GUESS_RATE = {.burst = 5, .interval_ms = 30000};
static const Rate ANSWER_RATE = {.burst = 100, .interval_ms = 10};
static const Rate OPENING_RATE = {.burst = MOST_ROOMS, .interval_ms = 100};
static const Rate REFUSAL_LOG_RATE = {.burst = 20, .interval_ms = 1000};

static bool has_password(const Hall *hall)
{
    return hall->venue.options.password && hall->venue.options.password[0];
}

Hall *hall_open(const HallOptions *options, Diagnostics *problems, Failure *why)
{
    Hall *hall = memory_alloc(1, sizeof *hall);
    venue_init(&hall->venue, options);
    hall->id = secret_number();
    hall->venue.options.room.recording = (Reader){0};

    Room *room = room_open(&hall->venue, MAIN_ROOM, &options->room, problems, why);
    if (!room) {
        hall_free(hall);
        return NULL;
    }
    hall->rooms[hall->room_count++] = room;
    text_copy(hall->idle_map, sizeof hall->idle_map, room->content->map.name);
    return hall;
}

static void free_guest(Guest *guest)
{
    pipe_free(&guest->pipe);
    writer_free(&guest->inspection);
    free(guest);
}

void hall_free(Hall *hall)
{
    for (int i = 0; i < hall->room_count; i++)
        room_free(hall->rooms[i]);
    for (int i = 0; i < hall->guest_count; i++)
        free_guest(hall->guests[i]);
    free(hall->guests);
    venue_free(&hall->venue);
    free(hall);
}

static void refuse(Hall *hall, Guest *guest, Farewell farewell, int64_t now_ms)
{
    if (guest->room) {
        guest->room->now_ms = now_ms;
        room_remove(guest->room, room_participant(guest->room, guest->participant), farewell,
                    "was dropped for sending nonsense");
    } else if (allowance_spend(&hall->refusals_logged, REFUSAL_LOG_RATE, now_ms)) {
        venue_log(&hall->venue, "refused %s, saying \"%s\"", guest->address,
                  FAREWELL_TEXTS[farewell]);
    }
    guest->farewell = farewell;
}

Guest *hall_connect(Hall *hall, uint32_t host, const char *address, uint32_t version,
                    int64_t now_ms)
{
    int neighbours = 0;
    for (int i = 0; i < hall->guest_count; i++)
        neighbours += hall->guests[i]->host == host && hall->guests[i]->farewell == FAREWELL_NONE;

    Guest *guest = memory_alloc(1, sizeof *guest);
    *guest = (Guest){.host = host, .hello_due_ms = now_ms + HELLO_MS};
    text_copy(guest->address, sizeof guest->address, address);
    hall->guests =
        memory_grow(hall->guests, &hall->guest_capacity, hall->guest_count + 1, sizeof(Guest *));
    hall->guests[hall->guest_count++] = guest;

    if (version != PROTOCOL_VERSION) {
        refuse(hall, guest, FAREWELL_VERSION, now_ms);
    } else if (neighbours >= hall->venue.options.max_connections_per_address) {
        refuse(hall, guest, FAREWELL_TOO_MANY_CONNECTIONS, now_ms);
    } else {
        guest->challenge.needs_password = has_password(hall);
        secret_make(guest->challenge.nonce);
        queue_add(&guest->pipe.out, MESSAGE_CHALLENGE, &CHALLENGE_SHAPE, &guest->challenge);
    }
    return guest;
}

/* An address that is not in the table takes the place of the one that is least in debt. */
static Allowance *guesses_of(Hall *hall, uint32_t host)
{
    int oldest = 0;
    for (int i = 0; i < MAX_GUESSERS; i++) {
        if (hall->guessers[i].host == host)
            return &hall->guessers[i].guesses;
        if (hall->guessers[i].guesses.restored_at_ms <
            hall->guessers[oldest].guesses.restored_at_ms)
            oldest = i;
    }
    hall->guessers[oldest].host = host;
    hall->guessers[oldest].guesses = (Allowance){0};
    return &hall->guessers[oldest].guesses;
}

static Farewell check_password(Hall *hall, const Guest *guest, const Hello *hello, int64_t now_ms)
{
    if (!has_password(hall))
        return FAREWELL_NONE;
    /* A solo server's secret cannot be guessed, and a limit would let others lock its player out.
     */
    Allowance *guesses = guesses_of(hall, guest->host);
    if (!hall->venue.options.solo && !allowance_left(guesses, GUESS_RATE, now_ms))
        return FAREWELL_TOO_MANY_TRIES;

    char password[PASSWORD_SIZE], proof[SECRET_SIZE];
    text_copy(password, sizeof password, hall->venue.options.password);
    secret_prove(proof, password, guest->challenge.nonce);
    if (secret_equal(proof, hello->proof))
        return FAREWELL_NONE;
    allowance_spend(guesses, GUESS_RATE, now_ms);
    return FAREWELL_WRONG_PASSWORD;
}

static Room *find_room(const Hall *hall, const char *name, int64_t now_ms)
{
    for (int i = 0; i < hall->room_count; i++) {
        Room *room = hall->rooms[i];
        if (hall->venue.options.solo || text_same_name(room->lobby.room, name)) {
            room->now_ms = now_ms;
            return room;
        }
    }
    return NULL;
}

static Farewell add_room(Hall *hall, const char *name, int64_t now_ms)
{
    /* The first room, if nobody has entered it, need not keep another out. */
    if (hall->room_count == hall->venue.options.max_rooms && hall->rooms[0]->last_id == 0) {
        room_free(hall->rooms[0]);
        hall->rooms[0] = hall->rooms[--hall->room_count];
    }
    if (hall->room_count >= hall->venue.options.max_rooms ||
        !allowance_spend(&hall->openings, OPENING_RATE, now_ms))
        return FAREWELL_FULL;

    Diagnostics problems = {0};
    Failure why;
    Room *room = room_open(&hall->venue, name, &hall->venue.options.room, &problems, &why);
    diagnostics_free(&problems);
    if (!room) {
        venue_log(&hall->venue, "[%s] %s", name, why.text);
        return FAREWELL_NO_MAP;
    }
    hall->rooms[hall->room_count++] = room;
    return FAREWELL_NONE;
}

static Farewell admit(Hall *hall, Guest *guest, const Hello *hello, int64_t now_ms)
{
    const char *name = hello->room[0] ? hello->room : MAIN_ROOM;
    Room *room = find_room(hall, name, now_ms);
    /* A token was given for a password, and is as good as one. */
    if (room && room_readmit(room, guest, hello))
        return FAREWELL_NONE;

    Farewell farewell = check_password(hall, guest, hello, now_ms);
    if (farewell == FAREWELL_NONE && !room)
        farewell = add_room(hall, name, now_ms);
    if (farewell != FAREWELL_NONE)
        return farewell;
    room = find_room(hall, name, now_ms);
    room->keeps_recordings = room->keeps_recordings || !hall->entered;
    hall->entered = true;
    return room_admit(room, guest, hello);
}

static Farewell read_message(Hall *hall, Guest *guest, Message *message, int64_t now_ms)
{
    if (!guest->room) {
        Hello hello;
        if (message->kind != MESSAGE_HELLO || !protocol_read(&message->body, &HELLO_SHAPE, &hello))
            return FAREWELL_NONSENSE;
        return admit(hall, guest, &hello, now_ms);
    }
    Request request;
    if (message->kind != MESSAGE_REQUEST ||
        !protocol_read(&message->body, &REQUEST_SHAPE, &request))
        return FAREWELL_NONSENSE;
    room_request(guest->room, room_participant(guest->room, guest->participant), &request);
    return FAREWELL_NONE;
}

static Farewell read_messages(Hall *hall, Guest *guest, Reader packet, int64_t now_ms)
{
    Farewell farewell = FAREWELL_NONE;
    queue_add_bytes(&guest->pipe.in, packet.data, packet.length);
    while (farewell == FAREWELL_NONE) {
        Message message;
        Take take = queue_take(&guest->pipe.in, MAX_CLIENT_MESSAGE_BYTES, &message);
        if (take == TAKE_NOTHING_YET)
            break;
        farewell =
            take == TAKE_MESSAGE ? read_message(hall, guest, &message, now_ms) : FAREWELL_NONSENSE;
    }
    return farewell;
}

static Farewell read_datagram(Guest *guest, Reader packet)
{
    Input input;
    if (!guest->room || !protocol_read(&packet, &INPUT_SHAPE, &input))
        return FAREWELL_NONSENSE;
    room_input(guest->room, room_participant(guest->room, guest->participant), &input);
    return FAREWELL_NONE;
}

void hall_receive(Hall *hall, Guest *guest, Channel channel, Reader packet, int64_t now_ms)
{
    if (guest->farewell != FAREWELL_NONE)
        return;
    if (guest->room)
        guest->room->now_ms = now_ms;
    Farewell farewell = FAREWELL_NONSENSE;
    if (allowance_spend(&guest->packets, PACKET_RATE, now_ms))
        farewell = channel == CHANNEL_MESSAGES ? read_messages(hall, guest, packet, now_ms)
                                               : read_datagram(guest, packet);
    if (farewell != FAREWELL_NONE)
        refuse(hall, guest, farewell, now_ms);
}

static void part_from_room(Guest *guest, bool left, int64_t now_ms)
{
    Room *room = guest->room;
    if (!room)
        return;
    room->now_ms = now_ms;
    if (left)
        room_remove(room, room_participant(room, guest->participant), FAREWELL_LEFT, "left");
    else
        room_lose(room, room_participant(room, guest->participant));
}

void hall_disconnect(Hall *hall, Guest *guest, bool left, int64_t now_ms)
{
    part_from_room(guest, left, now_ms);
    for (int i = 0; i < hall->guest_count; i++)
        if (hall->guests[i] == guest)
            hall->guests[i] = hall->guests[--hall->guest_count];
    free_guest(guest);
}

static bool awaits_hello(const Guest *guest)
{
    return !guest->room && guest->farewell == FAREWELL_NONE;
}

void hall_update(Hall *hall, int64_t now_ms)
{
    for (int i = 0; i < hall->guest_count; i++) {
        Guest *guest = hall->guests[i];
        if ((awaits_hello(guest) && now_ms >= guest->hello_due_ms) ||
            (guest->room && queue_size(&guest->pipe.out) > MAX_UNSENT_BYTES)) {
            part_from_room(guest, false, now_ms);
            guest->farewell = FAREWELL_LOST;
        }
    }
    for (int i = hall->room_count - 1; i >= 0; i--) {
        Room *room = hall->rooms[i];
        room->now_ms = now_ms;
        room_update(room);
        if (room->lobby.participant_count == 0 && room->last_id > 0) {
            room_free(room);
            hall->rooms[i] = hall->rooms[--hall->room_count];
        }
    }
}

int64_t hall_deadline_ms(const Hall *hall)
{
    int64_t deadline_ms = NO_DEADLINE;
    for (int i = 0; i < hall->guest_count; i++)
        if (awaits_hello(hall->guests[i]))
            deadline_ms = deadline_sooner(deadline_ms, hall->guests[i]->hello_due_ms);
    for (int i = 0; i < hall->room_count; i++)
        deadline_ms = deadline_sooner(deadline_ms, room_deadline_ms(hall->rooms[i]));
    return deadline_ms;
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

bool hall_answer(Hall *hall, const Query *query, Answer *answer, int64_t now_ms)
{
    const HallOptions *options = &hall->venue.options;
    if (options->solo || !allowance_spend(&hall->answers, ANSWER_RATE, now_ms))
        return false;
    *answer = (Answer){.stamp = query->stamp,
                       .server = hall->id,
                       .version = PROTOCOL_VERSION,
                       .password = has_password(hall)};
    text_copy(answer->name, sizeof answer->name, options->name ? options->name : "Breach");

    int next = query->first;
    for (; next < hall->room_count && answer->count < ROOMS_PER_ANSWER; next++)
        if (hall->rooms[next]->lobby.participant_count > 0)
            answer->rooms[answer->count++] = describe(hall->rooms[next]);
    answer->next = next < hall->room_count ? next : 0;
    if (answer->count == 0 && query->first == 0) {
        answer->rooms[answer->count++] = (FoundRoom){.room = MAIN_ROOM};
        memcpy(answer->rooms[0].map, hall->idle_map, MAP_NAME_SIZE);
    }
    return true;
}
