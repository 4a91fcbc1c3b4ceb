/* One group of players, and the map that they are on. It has no socket and no clock. Its work is
 * split by job:
 *
 *     room.c           who is in it, and what happens as time passes
 *     room_map.c       loading a map or a chapter, and reloading one that is being edited
 *     room_mission.c   starting, running and ending a mission
 *     room_officers.c  who has which officer
 *     room_players.c   what is remembered of each key
 *     room_versus.c    sides, the crew's placing, and what each side may know
 *     room_next.c      votes, and moving on from a debrief
 *     room_results.c   the evening's lines, and the server's archive
 *     room_board.c     the plan, the pointers and the replay that is shown
 *     room_requests.c  what participants ask for, and their commands
 *     room_publish.c   bringing each connection up to date */
#pragma once

#include "game/content/campaign/chapter_map.h"
#include "game/match/mission.h"
#include "net/recorder.h"
#include "net/server/backlog.h"
#include "net/server/connection.h"
#include "net/server/file_watch.h"
#include "net/server/server_context.h"

enum {
    MAX_KNOWN_PLAYERS = 64,
    /* Packet headers outweigh a snapshot, and waking outweighs a tick. So a room of this many takes
     * turns of several ticks, and publishes after each turn. */
    CROWD = 5,
    CROWD_TICKS = 2,
};

#define NO_MISSION "No mission is being played."
#define NO_SUCH_MAP "The server has no such map."
#define TOO_FAST "That is too much at once. Wait a moment."

/* What a room remembers of whoever holds one key. It outlasts his leaving. */
typedef struct {
    CryptoKey key;
    int number; /* his in the evening's table; 0 while this is nobody's */
    int64_t last_here_ms, barred_until_ms;
    int last_crew_round;
    bool knows_plan; /* he has been sent the one that is on the board */

    struct {
        Side side;       /* whose View he has had; SIDE_NONE if no one's */
        bool seen_whole; /* as instructor, so he may not play in it */
        bool was_officer;
        PersonId first, latest; /* the officers that he has had */
        Deeds deeds;            /* less all that the officer in his hands has done so far */
    } round;
} KnownPlayer;

/* What only the server knows of a Participant. It outlasts his Connection. */
typedef struct {
    Connection *connection; /* NULL while he is away */
    int64_t forgotten_ms;
    KnownPlayer *known;
    uint64_t place;
    uint32_t host;
    Backlog backlog;
    Allowance requests, pointing, chat, commands, complaints;
    ViewScope scope;
    PersonId inspecting;
} ParticipantState;

struct Room {
    ServerContext *context;
    RoomSetup setup;
    int64_t now_ms;

    Lobby lobby, published;
    Board board;
    char sketched_map[MAP_ID_SIZE]; /* that the board's plan is for */
    int bots_brought;               /* of the lobby's, those that only the plan asked for */
    int shared_version;             /* goes up when the lobby or the board changes */
    ParticipantState participant_states[MAX_PARTICIPANTS]; /* in the order of lobby.participants */
    int last_id;
    int chosen_leader; /* while he is away, the participant who has been here longest leads */
    KnownPlayer known[MAX_KNOWN_PLAYERS];
    int last_number;
    Allowance restarts;
    int64_t wait_ends_ms; /* of the wait that the lobby counts down */
    struct {
        int asker;      /* 0 when nothing is put off */
        bool automatic; /* it is only in his name, so he too is warned */
        Request request;
    } put_off;
    bool sides_swap; /* before the next briefing or start */

    Content *content;
    char map_path[PATH_SIZE]; /* empty for a map that is no file */
    FlagNames remembered;     /* as the map starts, when it is a chapter */
    Writer blueprint, map_errors;
    int blueprint_version, map_errors_version;
    FileWatch watch;

    Mission *mission; /* NULL in a briefing */
    int events_told;
    int64_t beat; /* of the last tick, counted on the clock so that all rooms tick together */
    SnapshotSource snapshot_sources[VIEWPOINT_COUNT];

    /* Of the last mission to end. */
    Writer debrief, recording;
    int debrief_version;
    Evening *evening; /* NULL until then */
    int evening_version;

    bool keeps_recordings, recording_failed, told_of_lost_recording;
    Recorder recorder;
    bool restless; /* something has happened that the participants may not have been sent */
    int64_t publish_ms, pings_ms, watch_ms, inspect_ms;
};

/* Not in a briefing. */
static inline const Match *room_match(const Room *room)
{
    return mission_match(room->mission);
}

/* A request in hand. Its handler gives the reason why it did nothing, or NULL. By then
 * lobby_forbids has passed the asker, but nothing in the request has been looked at. */
typedef struct {
    Room *room;
    Participant *participant;
    const Request *request;
    Failure *why; /* room for a reason that has to be composed */
} Asked;

/* room.c */

/* NULL when its map does not load. */
Room *room_open(ServerContext *context, const char *name, const RoomSetup *setup,
                Diagnostics *problems, Failure *why);
void room_free(Room *room);
/* These two take a connection in and send the welcome. The first is false if its key has no place
 * here. */
bool room_readmit(Room *room, Connection *connection, const Hello *hello);
Farewell room_admit(Room *room, Connection *connection, const Hello *hello);
/* Keeps his place for a while. */
void room_lose(Room *room, Participant *participant);
/* `how` completes "Ash ...". It moves the participants who came after him. */
void room_remove(Room *room, Participant *participant, Farewell farewell, const char *how);
void room_rename(Room *room, Participant *participant, const char *name);
bool room_has_seat(const Room *room, Seat seat, Side side);
/* Has the lobby count down that long; 0 ends it. */
void room_wait(Room *room, int seconds);
/* Clients run their clocks from the latest snapshot, so they need one when time changes pace. */
void room_reset_clocks(Room *room);
void room_settle_leader(Room *room);
void room_update(Room *room);
int64_t room_deadline_ms(const Room *room);
/* Nothing that it is sent would be answered before its next turn. */
bool room_waits_for_its_turn(const Room *room);

/* NULL when nobody has that id. */
Participant *room_participant(Room *room, int id);
ParticipantState *participant_state(Room *room, const Participant *participant);
void room_tell(Room *room, const Participant *participant, const ChatLine *line);
/* To every participant. */
void room_announce(Room *room, ChatKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* room_map.c */

/* `map` is trusted: a path, a map's id or RANDOM_MAP_ID. On failure the room stays as it was. */
bool room_load_map(Room *room, const char *map, Diagnostics *problems, Failure *why);
/* `address` and `flags` are those of a REQUEST_CHAPTER. The progress is the asker's to keep. */
bool room_load_chapter(Room *room, const char *address, uint32_t flags, Failure *why);
/* Ends any mission, and takes that Content as its own. */
void room_set_content(Room *room, Content *content);
void room_make_blueprint(Room *room, Mode mode, Difficulty difficulty);
void room_reload_if_saved(Room *room);
/* A room that is in its briefing reads its map again. */
void room_reload_briefing(Room *room);

/* room_mission.c */

/* Goes to the briefing; or, in the station, to the station. */
void room_brief(Room *room);
void room_start(Room *room);
/* Starts on `content`, or on the same if it is NULL, with the players where they now stand. */
void room_restart_in_place(Room *room, Content *content);
void room_demonstrate(Room *room, int plan);
bool room_resume(Room *room, Reader recording, Ticks tick, Failure *why);
void room_drop_mission(Room *room);
void room_tick(Room *room);
/* Tells the participants of new events, and goes to the debrief when it is over. Call it after
 * every change to the mission. */
void room_follow_mission(Room *room);

/* room_officers.c */
/* For a player who comes in mid-mission. There may be none for him. */
void room_find_officer(Room *room, Participant *participant);
const char *room_take_over(const Asked *asked);
void room_release_officer(Room *room, Participant *participant);
/* Only in the station: one with his new name, team and kit, where the old one stood. */
void room_renew_officer(Room *room, Participant *participant);
/* In the station, the career's officers take the places of the map's own squad, or give them back.
 */
void room_seat_squad(Room *room);
/* The event as it is told: a career's officer says his own line for the first of his place's. */
Event room_put_in_own_words(const Room *room, Event event);
/* In a mission that has been rewound, each gets the one that he began with. With nobody in the room
 * yet, one player's officer is kept for whoever comes. */
void room_deal_officers(Room *room);
/* Notes that this officer is his from now on. */
void room_assign(Room *room, Participant *participant, PersonId officer);
/* His own, in this round so far. */
Deeds room_deeds_of(Room *room, const Participant *participant);

/* room_players.c */

/* A new one, if need be, in place of whoever has been gone longest. */
KnownPlayer *room_know(Room *room, const CryptoKey *key);
/* The participant with that key, or NULL. */
const Participant *room_holder_of(const Room *room, const CryptoKey *key);
/* Marks each instructor of a mission, and shows in the lobby whom that keeps out of it. */
void room_note_who_has_seen(Room *room);
void room_forget_round(Room *room);

/* room_versus.c */

const char *room_set_versus(const Asked *asked);
const char *room_change_side(const Asked *asked);
const char *room_direct(const Asked *asked);
/* For someone who has just come. */
Side room_choose_side(Room *room, const Participant *participant);
/* After he has taken a side, having been in the room before. */
void room_note_crossing(Room *room, const Participant *participant);
void room_end_versus(Room *room);
/* For a map that has just been loaded. */
void room_carry_versus_over(Room *room);
void room_swap_sides_if_due(Room *room);
void room_begin_placing(Room *room);
void room_end_placing_if_due(Room *room);
/* Whether the two are on opposite sides of a round that is not over, and `viewer` no instructor. */
bool room_hides(const Room *room, const Participant *viewer, const Participant *other);
/* As he may know them. */
void room_show_to(const Room *room, const Participant *viewer, Lobby *lobby, Board *board);

/* room_next.c */

const char *room_set_ready(const Asked *asked);
const char *room_vote(const Asked *asked);
void room_clear_votes(Room *room);
/* True if it has been put off, to give warning to those who are still in the debrief. */
bool room_puts_off(Room *room, const Participant *asker, const Request *request, bool automatic);
/* Does what was put off, what the votes carry, or what everyone is ready for. */
void room_move_on_if_due(Room *room);

/* room_results.c */

void room_file_results(Room *room, const Debrief *debrief);

/* room_board.c */

const char *room_edit_plan(const Asked *asked);
const char *room_point(const Asked *asked);
const char *room_show(const Asked *asked);
/* For a new round or map; the plan stays if it was laid on this one. */
void room_wipe_board(Room *room);
void room_drop_plan(Room *room);
void room_take_off_board(Room *room, const Participant *participant);
/* Sets the bots of a mission that has just begun going by the plan. */
void room_give_plan(Room *room);

/* room_requests.c */

void room_request(Room *room, Participant *participant, const Request *request);
/* Spends from the allowance for loading a map or starting a mission. */
bool room_may_restart(Room *room);
/* Likewise from his own, for a line that everyone is told. */
bool room_may_chat(Room *room, const Participant *participant);
/* One that has passed every check of who asks, and how often. */
void room_carry_out(Room *room, Participant *participant, const Request *request);
void room_input(Room *room, Participant *participant, const Input *input);

/* room_publish.c */

Viewpoint room_viewpoint(Room *room, const Participant *participant);
void room_publish(Room *room);
