/* Passes each request to its handler, and holds those that need no file of their own. */
#include <string.h>

#include "game/base/text.h"
#include "net/server/room.h"

static const Rate REQUEST_RATE = {.burst = 40, .interval_ms = 100};
static const Rate POINTING_RATE = {.burst = 200, .interval_ms = 10};
static const Rate CHAT_RATE = {.burst = 5, .interval_ms = 1000};
static const Rate COMMAND_RATE = {.burst = 30, .interval_ms = 25};
static const Rate COMPLAINT_RATE = {.burst = 10, .interval_ms = 500};
/* For the whole room: what loads a map or starts a mission takes time from every other room. */
static const Rate RESTART_RATE = {.burst = 20, .interval_ms = 500};

enum { KICKED_MS = 5 * 60 * 1000 };

static const char NO_SUCH_CHOICE[] = "There is no such choice.";
static const char NO_SUCH_PARTICIPANT[] = "That person is no longer in the room.";

static bool is_below(const Asked *asked, int limit)
{
    return asked->request->number >= 0 && asked->request->number < limit;
}

bool room_may_restart(Room *room)
{
    return room->lobby.solo || allowance_spend(&room->restarts, RESTART_RATE, room->now_ms);
}

bool room_may_chat(Room *room, const Participant *participant)
{
    return allowance_spend(&participant_state(room, participant)->chat, CHAT_RATE, room->now_ms);
}

/* In the station, what a player chooses shows at once. */
static const char *refresh_station(const Asked *asked)
{
    if (asked->room->lobby.station && asked->participant->officer != NOBODY)
        room_renew_officer(asked->room, asked->participant);
    return NULL;
}

static const char *refresh_briefing(Room *room)
{
    if (room->lobby.phase == PHASE_BRIEFING)
        room_brief(room);
    return NULL;
}

static const char *say(const Asked *asked)
{
    Room *room = asked->room;
    if (!room_may_chat(room, asked->participant))
        return TOO_FAST;
    ChatLine line = {.kind = CHAT_SAID};
    text_copy(line.from, sizeof line.from, asked->participant->name);
    bool to_both = room->lobby.versus && asked->request->text[0] == TO_BOTH_SIDES;
    text_copy(line.text, sizeof line.text, asked->request->text + to_both);
    if (room->lobby.versus && !to_both && room->lobby.phase != PHASE_DEBRIEF &&
        asked->participant->seat != SEAT_INSTRUCTOR)
        line.kind = CHAT_SAID_TO_SIDE;
    for (int i = 0; line.text[0] && i < room->lobby.participant_count; i++)
        if (to_both || !room_hides(room, &room->lobby.participants[i], asked->participant))
            room_tell(room, &room->lobby.participants[i], &line);
    return NULL;
}

static const char *change_name(const Asked *asked)
{
    room_rename(asked->room, asked->participant, asked->request->text);
    return refresh_station(asked);
}

static const char *move_seat(Room *room, Participant *participant, Seat seat)
{
    bool was_player = participant->seat == SEAT_PLAYER;
    if (was_player != (seat == SEAT_PLAYER) && !room_has_seat(room, seat, participant->side))
        return "Every such place is taken.";
    participant->seat = seat;
    participant->ready = false;
    participant_state(room, participant)->scope =
        seat == SEAT_INSTRUCTOR ? SCOPE_EVERYTHING : SCOPE_SIDE;
    if (seat == SEAT_PLAYER)
        room_find_officer(room, participant);
    else
        room_release_officer(room, participant);
    if (seat == SEAT_INSTRUCTOR)
        participant->side = SIDE_POLICE;
    room_take_off_board(room, participant);
    return NULL;
}

static const char *change_seat(const Asked *asked)
{
    if (!is_below(asked, SEAT_INSTRUCTOR))
        return "Only the leader can appoint an instructor.";
    Seat seat = (Seat)asked->request->number;
    return seat == asked->participant->seat ? NULL
                                            : move_seat(asked->room, asked->participant, seat);
}

static const char *change_team(const Asked *asked)
{
    if (!is_below(asked, TEAM_COUNT))
        return NO_SUCH_CHOICE;
    asked->participant->team = (Team)asked->request->number;
    return refresh_station(asked);
}

static const char *change_kit(const Asked *asked)
{
    asked->participant->kit = asked->request->kit;
    return refresh_station(asked);
}

static const char *change_hat(const Asked *asked)
{
    if (!is_below(asked, HAT_COUNT))
        return NO_SUCH_CHOICE;
    asked->participant->hat = (Hat)asked->request->number;
    return NULL;
}

static const char *set_reviewing(const Asked *asked)
{
    asked->participant->reviewing =
        asked->request->number && asked->room->lobby.phase == PHASE_DEBRIEF;
    return NULL;
}

/* Only what the catalogue lists: a client never names a path. */
static const char *load_listed_map(const Asked *asked, const char *id)
{
    Room *room = asked->room;
    const CatalogueEntry *entry = catalogue_find(&room->context->catalogue, id);
    bool listed = entry || strcmp(id, RANDOM_MAP_ID) == 0;
    if (!listed && !text_same_name(id, room->lobby.map_id))
        return NO_SUCH_MAP;

    Diagnostics problems = {0};
    bool loaded = !listed || room_load_map(room, id, &problems, asked->why);
    diagnostics_free(&problems);
    if (entry)
        server_context_mark_map(room->context, entry->id, loaded ? NULL : asked->why);
    if (!loaded) {
        fail_with(asked->why, "That map has errors. On the server, `breach check %s` lists them.",
                  id);
        return asked->why->text;
    }
    room_brief(room);
    return NULL;
}

static const char *choose_map(const Asked *asked)
{
    server_context_scan_maps(asked->room->context);
    return load_listed_map(asked, asked->request->text);
}

static const char *choose_next_map(const Asked *asked)
{
    Room *room = asked->room;
    const char *favourite = lobby_favourite_map(&room->lobby);
    char id[MAP_ID_SIZE];
    text_copy(id, sizeof id,
              favourite ? favourite : server_context_next_map(room->context, room->lobby.map_id));
    room_clear_votes(room);
    return load_listed_map(asked, id);
}

static const char *choose_chapter(const Asked *asked)
{
    const Request *request = asked->request;
    if (!room_load_chapter(asked->room, request->text, (uint32_t)request->number, asked->why))
        return asked->why->text;
    room_brief(asked->room);
    return NULL;
}

static const char *choose_mode(const Asked *asked)
{
    if (!is_below(asked, MODE_COUNT))
        return NO_SUCH_CHOICE;
    asked->room->lobby.mode = (Mode)asked->request->number;
    return refresh_briefing(asked->room);
}

/* Unlike the mode, the bots and the entrance, it carries over to the next map. */
static const char *choose_difficulty(const Asked *asked)
{
    Room *room = asked->room;
    if (!is_below(asked, DIFFICULTY_COUNT))
        return NO_SUCH_CHOICE;
    room->lobby.difficulty = room->setup.difficulty = (Difficulty)asked->request->number;
    room->setup.has_difficulty = true;
    return refresh_briefing(room);
}

static const char *choose_bots(const Asked *asked)
{
    if (!is_below(asked, MAX_OFFICERS + 1))
        return NO_SUCH_CHOICE;
    asked->room->lobby.bots = asked->request->number;
    asked->room->bots_brought = 0;
    return NULL;
}

static const char *choose_squad(const Asked *asked)
{
    asked->room->lobby.squad = asked->request->squad;
    room_seat_squad(asked->room);
    return NULL;
}

static const char *choose_entrance(const Asked *asked)
{
    if (!is_below(asked, asked->room->content->map.entrance_count))
        return NO_SUCH_CHOICE;
    asked->room->lobby.entrance = asked->request->number;
    return NULL;
}

static const char *start(const Asked *asked)
{
    room_start(asked->room);
    return NULL;
}

static const char *go_to_briefing(const Asked *asked)
{
    room_brief(asked->room);
    return NULL;
}

static const char *abandon(const Asked *asked)
{
    Room *room = asked->room;
    if (room->lobby.phase != PHASE_PLAYING || room->lobby.station)
        return NO_MISSION;
    /* In versus the police concede by it. An instructor hands neither side the round. */
    room->lobby.practice |= room->lobby.versus && asked->participant->seat == SEAT_INSTRUCTOR;
    if (!room->lobby.solo)
        room_announce(room, CHAT_NEWS, "%s called the mission off.", asked->participant->name);
    mission_abandon(room->mission);
    room_follow_mission(room);
    return NULL;
}

static const char *kick(const Asked *asked)
{
    Participant *other = room_participant(asked->room, asked->request->number);
    if (!other || other == asked->participant)
        return other ? "To go yourself, leave the game." : NO_SUCH_PARTICIPANT;
    participant_state(asked->room, other)->known->barred_until_ms = asked->room->now_ms + KICKED_MS;
    room_remove(asked->room, other, FAREWELL_KICKED, "was kicked");
    return NULL;
}

static const char *appoint_instructor(const Asked *asked)
{
    Participant *other = room_participant(asked->room, asked->request->number);
    if (!other)
        return NO_SUCH_PARTICIPANT;
    bool appoints = other->seat != SEAT_INSTRUCTOR;
    const char *refusal = move_seat(asked->room, other, appoints ? SEAT_INSTRUCTOR : SEAT_WATCHER);
    if (!refusal)
        room_announce(asked->room, CHAT_NEWS, "%s is %s an instructor.", other->name,
                      appoints ? "now" : "no longer");
    return refusal;
}

static const char *pass_leadership(const Asked *asked)
{
    if (!room_participant(asked->room, asked->request->number))
        return NO_SUCH_PARTICIPANT;
    asked->room->chosen_leader = asked->request->number;
    return NULL;
}

static const char *allow_self_harm(const Asked *asked)
{
    asked->room->setup.no_self_harm = !asked->request->number;
    return NULL;
}

static void pause_for(const Asked *asked, bool paused)
{
    Lobby *lobby = &asked->room->lobby;
    lobby->paused = paused && lobby->phase == PHASE_PLAYING;
    lobby->paused_by = asked->participant->id;
}

static const char *set_paused(const Asked *asked)
{
    pause_for(asked, asked->request->number);
    room_reset_clocks(asked->room);
    return NULL;
}

static const char *run_one_tick(const Asked *asked)
{
    if (asked->room->lobby.phase != PHASE_PLAYING || asked->room->lobby.placing)
        return NO_MISSION;
    pause_for(asked, true);
    room_tick(asked->room);
    room_reset_clocks(asked->room);
    return NULL;
}

static const char *choose_scope(const Asked *asked)
{
    if (!is_below(asked, SCOPE_COUNT))
        return NO_SUCH_CHOICE;
    participant_state(asked->room, asked->participant)->scope = (ViewScope)asked->request->number;
    return NULL;
}

static const char *inspect(const Asked *asked)
{
    if (!is_below(asked, MAX_PERSON_IDS))
        return NO_SUCH_CHOICE;
    participant_state(asked->room, asked->participant)->inspecting = asked->request->number;
    asked->room->inspect_ms = 0;
    return NULL;
}

static const char *choose_speed(const Asked *asked)
{
    asked->room->lobby.speed_percent =
        clamp_int(asked->request->number, SLOWEST_SPEED_PERCENT, 100);
    room_reset_clocks(asked->room);
    return NULL;
}

static const char *demonstrate(const Asked *asked)
{
    if (!is_below(asked, asked->room->content->map.plan_count) || asked->room->lobby.station)
        return "This map has no such plan.";
    room_demonstrate(asked->room, asked->request->number);
    return NULL;
}

static const char *rewind_mission(const Asked *asked)
{
    Room *room = asked->room;
    Reader recording = room->mission && !room->lobby.station
                           ? mission_recording(room->mission)
                           : reader_over(room->recording.data, room->recording.length);
    if (recording.length == 0)
        return "There is no mission to go back into.";
    Failure why;
    if (!room_resume(room, recording, asked->request->number, &why)) {
        fail_with(asked->why, "It cannot be taken over: %s.", why.text);
        return asked->why->text;
    }
    if (room->lobby.solo)
        return NULL;
    char clock[16];
    text_clock(clock, sizeof clock, room_match(room)->world.tick);
    room_announce(room, CHAT_NEWS, "%s took the room back to %s.", asked->participant->name, clock);
    pause_for(asked, true);
    return NULL;
}

static const char *share_view(const Asked *asked)
{
    Room *room = asked->room;
    if (room->lobby.phase != PHASE_PLAYING)
        return NO_MISSION;
    room->lobby.shown_by = asked->request->number ? asked->participant->id : 0;
    room->lobby.practice |= room->lobby.shown_by != 0;
    return NULL;
}

static const struct {
    const char *(*handle)(const Asked *asked);
    bool restarts;
} HANDLERS[REQUEST_KIND_COUNT] = {
    [REQUEST_CHAT] = {.handle = say},
    [REQUEST_NAME] = {.handle = change_name},
    [REQUEST_SEAT] = {.handle = change_seat},
    [REQUEST_TEAM] = {.handle = change_team},
    [REQUEST_KIT] = {.handle = change_kit},
    [REQUEST_READY] = {.handle = room_set_ready},
    [REQUEST_TAKE_OVER] = {.handle = room_take_over},
    [REQUEST_MAP] = {.handle = choose_map, .restarts = true},
    [REQUEST_NEXT_MAP] = {.handle = choose_next_map, .restarts = true},
    [REQUEST_MODE] = {.handle = choose_mode},
    [REQUEST_DIFFICULTY] = {.handle = choose_difficulty},
    [REQUEST_BOTS] = {.handle = choose_bots},
    [REQUEST_ENTRANCE] = {.handle = choose_entrance},
    [REQUEST_START] = {.handle = start, .restarts = true},
    [REQUEST_BRIEFING] = {.handle = go_to_briefing, .restarts = true},
    [REQUEST_ABANDON] = {.handle = abandon},
    [REQUEST_KICK] = {.handle = kick},
    [REQUEST_INSTRUCTOR] = {.handle = appoint_instructor},
    [REQUEST_LEADER] = {.handle = pass_leadership},
    [REQUEST_SELF_HARM] = {.handle = allow_self_harm},
    [REQUEST_PAUSE] = {.handle = set_paused},
    [REQUEST_STEP] = {.handle = run_one_tick},
    [REQUEST_SCOPE] = {.handle = choose_scope},
    [REQUEST_INSPECT] = {.handle = inspect},
    [REQUEST_SPEED] = {.handle = choose_speed},
    [REQUEST_DEMONSTRATE] = {.handle = demonstrate},
    [REQUEST_REWIND] = {.handle = rewind_mission, .restarts = true},
    [REQUEST_CHAPTER] = {.handle = choose_chapter, .restarts = true},
    [REQUEST_PLAN] = {.handle = room_edit_plan},
    [REQUEST_POINT] = {.handle = room_point},
    [REQUEST_SHOW] = {.handle = room_show},
    [REQUEST_VOTE] = {.handle = room_vote},
    [REQUEST_REVIEW] = {.handle = set_reviewing},
    [REQUEST_VERSUS] = {.handle = room_set_versus},
    [REQUEST_SIDE] = {.handle = room_change_side},
    [REQUEST_DIRECT] = {.handle = room_direct},
    [REQUEST_SHARE_VIEW] = {.handle = share_view},
    [REQUEST_SQUAD] = {.handle = choose_squad},
    [REQUEST_HAT] = {.handle = change_hat},
};

static const char *find_objection(Room *room, const Participant *participant, RequestKind kind)
{
    ParticipantState *state = participant_state(room, participant);
    /* A cursor that is held down sends more than all else together. */
    bool points = kind == REQUEST_POINT || kind == REQUEST_SHOW;
    if (!room->lobby.solo && !allowance_spend(points ? &state->pointing : &state->requests,
                                              points ? POINTING_RATE : REQUEST_RATE, room->now_ms))
        return TOO_FAST;
    const char *forbidden = lobby_forbids(&room->lobby, participant->id, kind);
    return !forbidden && HANDLERS[kind].restarts && !room_may_restart(room) ? TOO_FAST : forbidden;
}

static void complain(Room *room, const Participant *participant, const char *refusal)
{
    if (!allowance_spend(&participant_state(room, participant)->complaints, COMPLAINT_RATE,
                         room->now_ms))
        return;
    ChatLine line = {.kind = CHAT_REFUSAL};
    text_copy(line.text, sizeof line.text, refusal);
    room_tell(room, participant, &line);
}

void room_carry_out(Room *room, Participant *participant, const Request *request)
{
    Failure why;
    room->restless = true;
    const char *refusal =
        HANDLERS[request->kind].handle(&(Asked){room, participant, request, &why});
    if (refusal)
        complain(room, participant, refusal);
}

void room_request(Room *room, Participant *participant, const Request *request)
{
    room_settle_leader(room);
    room_note_who_has_seen(room);
    participant_state(room, participant)->connection->owed_board |= request->kind == REQUEST_PLAN;
    const char *objection = find_objection(room, participant, request->kind);
    if (objection)
        complain(room, participant, objection);
    else if (!HANDLERS[request->kind].restarts || !room_puts_off(room, participant, request, false))
        room_carry_out(room, participant, request);
}

/* One that cannot be taken now is not counted as received, so the client sends it again. */
static bool can_take_command(Room *room, const Participant *participant)
{
    const CommandQueue *queue = &room_match(room)->queues[participant->officer];
    return room->lobby.phase == PHASE_PLAYING && queue->count < MAX_WAITING_COMMANDS &&
           allowance_spend(&participant_state(room, participant)->commands, COMMAND_RATE,
                           room->now_ms);
}

void room_input(Room *room, Participant *participant, const Input *input)
{
    SnapshotCursor *cursor = &participant_state(room, participant)->connection->cursor;
    if (input->stream != cursor->stream.id || cursor->stream.round != room->lobby.round)
        return;
    snapshot_cursor_acknowledge(cursor, input);
    if (input->count == 0 || participant->officer == NOBODY ||
        participant->officer != cursor->stream.officer)
        return;

    for (int i = cursor->received + 1 - input->first;
         i >= 0 && i < input->count && can_take_command(room, participant); i++) {
        mission_submit(room->mission, participant->officer, &input->commands[i],
                       ++cursor->received);
        room_follow_mission(room);
    }
    /* With no news for him, an answer would only draw the same input again, without end. */
    if (cursor->received >= input->first)
        cursor->owed = room->restless = true;
}
