#include "game/base/text.h"
#include "game/match/recording/replay.h"
#include "net/secret.h"
#include "net/server/room.h"

enum {
    /* The station never ends, so it starts afresh before its history grows past this. */
    MOST_STATION_EVENTS = 20000,
};

static uint64_t next_seed(const Room *room)
{
    return room->setup.has_seed || room->lobby.fixed_terms ? room->setup.seed : secret_seed();
}

static void report_lost_recording(Room *room, const Failure *why)
{
    server_context_log(room->context, "[%s] cannot save the recording: %s", room->lobby.room,
                       why->text);
    /* The cause may name the host's folders. */
    if (!room->told_of_lost_recording)
        room_announce(room, CHAT_NEWS, "The recording cannot be saved: %s.",
                      room->lobby.solo ? why->text : "the host cannot write it");
    room->told_of_lost_recording = true;
}

/* The file is begun only with the first of these, so that a start that is given up at once leaves
 * none. */
static void save_recording(Room *room)
{
    const Lobby *lobby = &room->lobby;
    const char *folder = room->context->options.recordings_folder;
    Failure why;
    if (!folder || !room->keeps_recordings || room->recording_failed || lobby->station ||
        lobby->editing || lobby->demonstration || mission_recording(room->mission).length == 0)
        return;
    if ((room->recorder.open || recorder_start(&room->recorder, folder, lobby->map_id, &why)) &&
        recorder_catch_up(&room->recorder, mission_recording(room->mission), &why))
        return;
    room->recording_failed = true;
    report_lost_recording(room, &why);
}

void room_drop_mission(Room *room)
{
    Lobby *lobby = &room->lobby;
    if (room->recorder.open)
        save_recording(room);
    recorder_stop(&room->recorder);
    if (room->mission)
        mission_free(room->mission);
    room->mission = NULL;
    lobby->phase = PHASE_BRIEFING;
    lobby->paused = lobby->demonstration = lobby->practice = lobby->placing = false;
    lobby->shown_by = room->put_off.asker = 0;
    room_wait(room, 0);
    for (int i = 0; i < lobby->participant_count; i++) {
        lobby->participants[i].officer = NOBODY;
        lobby->participants[i].ready = lobby->participants[i].reviewing = false;
    }
    room->restless = true;
}

/* Takes a mission as the room's own. Its earlier events are past, and are not told. */
static void begin(Room *room, Mission *mission, int events_told)
{
    const MatchSetup *setup = &mission_match(mission)->setup;
    room->mission = mission;
    room->events_told = events_told;
    room->recording_failed = false;
    room->lobby.phase = PHASE_PLAYING;
    room->lobby.round++;
    room->lobby.practice = room->lobby.editing;
    room_reset_clocks(room);
    room_wipe_board(room);
    room_make_blueprint(room, setup->mode, setup->difficulty);
}

static MatchSetup empty_setup(const Room *room)
{
    MatchSetup setup = match_setup(room->content, next_seed(room));
    setup.mode = room->lobby.mode;
    setup.difficulty = room->lobby.difficulty;
    setup.entrance = room->lobby.entrance;
    /* Those who leave it out must have the same mission as those who do not. */
    setup.no_self_harm = room->setup.no_self_harm || room->lobby.fixed_terms;
    setup.versus = room->lobby.versus;
    setup.editing = room->lobby.editing;
    return setup;
}

static bool can_stand_at(const MapDef *map, Point at)
{
    return !tile_has(map_tile(map, at), BLOCKS_WALK);
}

/* `places` has one for each participant. */
static void start_at(Room *room, const Point places[MAX_PARTICIPANTS])
{
    Lobby *lobby = &room->lobby;
    PersonId officers[MAX_PARTICIPANTS] = {NOBODY};
    room_drop_mission(room);
    room_forget_round(room);
    room_swap_sides_if_due(room);
    MatchSetup setup = empty_setup(room);
    for (int i = 0; i < lobby->participant_count; i++) {
        Participant *participant = &lobby->participants[i];
        if (participant->seat != SEAT_PLAYER || participant->side != SIDE_POLICE)
            continue;
        match_setup_add_player(&setup, participant->name, participant->team, &participant->kit);
        officers[i] = officer_in_place(setup.officer_count - 1);
        if (can_stand_at(&room->content->map, places[i]))
            setup.officers[setup.officer_count - 1].spec.start = places[i];
    }
    /* With only watchers in the room, there would be nobody to follow. */
    bool unled = setup.officer_count == 0 && !lobby->station;
    if (unled)
        setup.tactic = lobby->versus ? TACTIC_ADAPTIVE : TACTIC_DYNAMIC;
    if (lobby_is_in_career(lobby))
        lineup_deploy(&lobby->squad, &setup, room->content);
    else
        match_setup_add_bots(&setup, room->content,
                             lobby->station ? room->content->map.bots : lobby->bots);
    match_setup_add_bots(&setup, room->content, unled && setup.officer_count == 0);
    begin(room, mission_start(room->content, &setup, room->context->work), 0);
    for (int i = 0; i < lobby->participant_count; i++)
        room_assign(room, &lobby->participants[i], officers[i]);
    room_seat_squad(room);
    room_give_plan(room);
    room_begin_placing(room);
}

void room_start(Room *room)
{
    static const Point AT_THE_ENTRANCE[MAX_PARTICIPANTS];
    start_at(room, AT_THE_ENTRANCE);
    room_follow_mission(room);
}

/* Nothing is told of its first moment, which for the players is no beginning. */
void room_restart_in_place(Room *room, Content *content)
{
    Point places[MAX_PARTICIPANTS] = {0};
    bool paused = room->lobby.paused;
    for (int i = 0; i < room->lobby.participant_count; i++)
        if (room->lobby.participants[i].officer != NOBODY)
            places[i] = room_match(room)->world.people[room->lobby.participants[i].officer].at;
    if (content)
        room_set_content(room, content);
    start_at(room, places);
    mission_events(room->mission, &room->events_told);
    room->lobby.paused = paused;
}

void room_brief(Room *room)
{
    if (room->lobby.station) {
        room_start(room);
        return;
    }
    if (room->mission) {
        room_drop_mission(room);
        room_wipe_board(room);
    }
    room_swap_sides_if_due(room);
    room_make_blueprint(room, room->lobby.mode, room->lobby.difficulty);
}

void room_demonstrate(Room *room, int plan)
{
    room_drop_mission(room);
    room_forget_round(room);
    MatchSetup setup = empty_setup(room);
    match_setup_use_plan(&setup, room->content, plan);
    begin(room, mission_start(room->content, &setup, room->context->work), 0);
    room->lobby.demonstration = room->lobby.practice = true;
    room_follow_mission(room);
}

bool room_resume(Room *room, Reader recording, Ticks tick, Failure *why)
{
    Replay *replay = replay_open(recording.data, recording.length, why);
    if (!replay)
        return false;
    Content *content = NULL;
    Mission *mission = replay_resume(replay, clamp_int(tick, 0, replay_length(replay)),
                                     secret_seed(), room->context->work, &content, why);
    replay_free(replay);
    if (!mission)
        return false;

    Lobby *lobby = &room->lobby;
    int bots = lobby->bots, events;

    bool same_map = room->content && text_same_name(room->content->map.id, content->map.id);
    room_set_content(room, content);
    if (same_map) {
        lobby->bots = bots;
    } else {
        room->map_path[0] = lobby->campaign[0] = lobby->chapter[0] = '\0';
        text_copy(lobby->map_id, MAP_ID_SIZE, content->map.id);
    }
    mission_events(mission, &events);
    begin(room, mission, events);
    lobby->mode = room_match(room)->setup.mode;
    lobby->difficulty = room_match(room)->setup.difficulty;
    lobby->station = false;
    lobby->practice = true;
    if (!room_match(room)->setup.versus)
        room_end_versus(room);
    room_deal_officers(room);
    return true;
}

static void tell_event(Room *room, const Event *event)
{
    Event told = room_put_in_own_words(room, *event);
    for (int i = 0; i < room->lobby.participant_count; i++) {
        const Participant *participant = &room->lobby.participants[i];
        Notice notice;
        if (notice_from_event(&notice, &room_match(room)->world, &told,
                              room_viewpoint(room, participant), participant->officer))
            backlog_add(&room->participant_states[i].backlog, MESSAGE_NOTICE, &NOTICE_SHAPE,
                        &notice);
    }
}

static void go_to_debrief(Room *room)
{
    Debrief *debrief = memory_alloc(1, sizeof *debrief);
    *debrief = *mission_debrief(room->mission);
    debrief->practice = debrief->practice || room->lobby.practice;
    room->debrief.length = 0;
    fields_write(&room->debrief, &DEBRIEF_SHAPE, NULL, debrief);
    room->debrief_version++;

    Reader recording = mission_recording(room->mission);
    writer_free(&room->recording);
    if (recording.length <= MAX_RECORDING_BYTES)
        write_bytes(&room->recording, recording.data, recording.length);
    save_recording(room);
    recorder_stop(&room->recorder);

    char time[16];
    text_clock(time, sizeof time, debrief->time);
    server_context_log(room->context, "[%s] %s: %s after %s, score %d", room->lobby.room,
                       room->lobby.map_id, RESULT_NAMES[debrief->result], time, debrief->score);
    room_file_results(room, debrief);
    room->sides_swap |= room->lobby.versus && !debrief->practice;
    free(debrief);

    room_wipe_board(room);
    room->lobby.phase = PHASE_DEBRIEF;
    room->lobby.paused = room->lobby.placing = false;
    room->lobby.shown_by = 0;
    room_wait(room, 0);
    for (int i = 0; i < room->lobby.participant_count; i++)
        room->lobby.participants[i].ready = false;
}

void room_follow_mission(Room *room)
{
    int count;
    const Event *events = mission_events(room->mission, &count);
    for (; room->events_told < count; room->events_told++)
        tell_event(room, &events[room->events_told]);
    if (match_is_over(room_match(room)) && room->lobby.phase == PHASE_PLAYING &&
        !room->lobby.station)
        go_to_debrief(room);
    room->restless = true;
}

void room_tick(Room *room)
{
    if (room->lobby.station &&
        (match_is_over(room_match(room)) || room->events_told > MOST_STATION_EVENTS))
        room_restart_in_place(room, NULL);
    mission_tick(room->mission);
    room_follow_mission(room);
    if (room->lobby.phase == PHASE_PLAYING && room_match(room)->world.tick % SECONDS(1) == 0)
        save_recording(room);
}
