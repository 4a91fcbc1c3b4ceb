#include "net/lobby.h"

#include <string.h>

#include "game/base/text.h"

const char *const PHASE_NAMES[PHASE_COUNT] = {"briefing", "playing", "debrief"};
const char *const SEAT_NAMES[SEAT_COUNT] = {"player", "watcher", "instructor"};

static const Field PARTICIPANT_FIELDS[] = {
    INT_FIELD(Participant, ping_ms, 0, MAX_PING_MS),
    INT_FIELD(Participant, id, 0, INT32_MAX),
    TEXT_FIELD(Participant, name),
    ENUM_FIELD(Participant, seat, SEAT_COUNT),
    ENUM_FIELD(Participant, team, TEAM_COUNT),
    STRUCT_FIELD(Participant, kit, KIT_SHAPE),
    BOOL_FIELD(Participant, ready),
    BOOL_FIELD(Participant, away),
    ENUM_FIELD(Participant, officer, MAX_PERSON_IDS),
    ENUM_FIELD(Participant, side, SIDE_COUNT),
    BOOL_FIELD(Participant, reviewing),
    TEXT_FIELD(Participant, vote),
    INT_FIELD(Participant, player, 0, INT32_MAX),
    ENUM_FIELD(Participant, hat, HAT_COUNT),
    BOOL_FIELD(Participant, seen_whole),
};
static const Shape PARTICIPANT_SHAPE = SHAPE(Participant, PARTICIPANT_FIELDS);

static const Field LOBBY_FIELDS[] = {
    LIST_FIELD(Lobby, participants, participant_count, PARTICIPANT_SHAPE),
    TEXT_FIELD(Lobby, room),
    TEXT_FIELD(Lobby, address),
    ENUM_FIELD(Lobby, phase, PHASE_COUNT),
    INT_FIELD(Lobby, round, 0, INT32_MAX),
    INT_FIELD(Lobby, leader, 0, INT32_MAX),
    TEXT_FIELD(Lobby, map_id),
    ENUM_FIELD(Lobby, mode, MODE_COUNT),
    ENUM_FIELD(Lobby, difficulty, DIFFICULTY_COUNT),
    INT_FIELD(Lobby, bots, 0, MAX_OFFICERS),
    ENUM_FIELD(Lobby, entrance, MAX_ENTRANCES),
    INT_FIELD(Lobby, speed_percent, 0, 100),
    BOOL_FIELD(Lobby, paused),
    BOOL_FIELD(Lobby, solo),
    BOOL_FIELD(Lobby, editing),
    BOOL_FIELD(Lobby, station),
    BOOL_FIELD(Lobby, demonstration),
    BOOL_FIELD(Lobby, practice),
    TEXT_FIELD(Lobby, campaign),
    TEXT_FIELD(Lobby, chapter),
    BOOL_FIELD(Lobby, versus),
    BOOL_FIELD(Lobby, placing),
    INT_FIELD(Lobby, wait_s, 0, MAX_WAIT_S),
    INT_FIELD(Lobby, paused_by, 0, INT32_MAX),
    INT_FIELD(Lobby, shown_by, 0, INT32_MAX),
    STRUCT_FIELD(Lobby, squad, LINEUP_SHAPE),
    BOOL_FIELD(Lobby, fixed_terms),
};
const Shape LOBBY_SHAPE = SHAPE(Lobby, LOBBY_FIELDS);

static const Field MAP_CARD_FIELDS[] = {
    TEXT_FIELD(MapCard, id),
    TEXT_FIELD(MapCard, name),
    TEXT_FIELD(MapCard, summary),
    TEXT_FIELD(MapCard, teaches),
    ENUM_FIELD(MapCard, shelf, SHELF_COUNT),
    BOOL_FIELD(MapCard, broken),
};
static const Shape MAP_CARD_SHAPE = SHAPE(MapCard, MAP_CARD_FIELDS);

static const Field MAP_LIST_FIELDS[] = {LIST_FIELD(MapList, maps, count, MAP_CARD_SHAPE)};
const Shape MAP_LIST_SHAPE = SHAPE(MapList, MAP_LIST_FIELDS);

static const Field MAP_ERROR_FIELDS[] = {
    TEXT_FIELD(MapError, text),
    TEXT_FIELD(MapError, source),
    INT_FIELD(MapError, column, 0, MAX_FILE_BYTES),
};
static const Shape MAP_ERROR_SHAPE = SHAPE(MapError, MAP_ERROR_FIELDS);

static const Field MAP_ERRORS_FIELDS[] = {
    LIST_FIELD(MapErrors, errors, count, MAP_ERROR_SHAPE),
    INT_FIELD(MapErrors, total, 0, INT32_MAX),
};
const Shape MAP_ERRORS_SHAPE = SHAPE(MapErrors, MAP_ERRORS_FIELDS);

static const Field CHAT_LINE_FIELDS[] = {
    ENUM_FIELD(ChatLine, kind, CHAT_KIND_COUNT),
    TEXT_FIELD(ChatLine, from),
    TEXT_FIELD(ChatLine, text),
};
const Shape CHAT_LINE_SHAPE = SHAPE(ChatLine, CHAT_LINE_FIELDS);

static const Field SHOWING_FIELDS[] = {
    DURATION_FIELD(Showing, tick),
    INT_FIELD(Showing, by, 0, INT32_MAX),
    BOOL_FIELD(Showing, running),
    AMOUNT_FIELD(Showing, speed_percent),
    ENUM_FIELD(Showing, scope, SCOPE_COUNT),
    ENUM_FIELD(Showing, followed, MAX_PERSON_IDS),
};
const Shape SHOWING_SHAPE = SHAPE(Showing, SHOWING_FIELDS);

static const Field REQUEST_FIELDS[] = {
    ENUM_FIELD(Request, kind, REQUEST_KIND_COUNT),
    INT_FIELD(Request, number, INT32_MIN, INT32_MAX),
    TEXT_FIELD(Request, text),
    STRUCT_FIELD(Request, kit, KIT_SHAPE),
    POINT_FIELD(Request, at),
    STRUCT_FIELD(Request, direction, DIRECTION_SHAPE),
    STRUCT_FIELD(Request, showing, SHOWING_SHAPE),
    STRUCT_FIELD(Request, edit, SKETCH_EDIT_SHAPE),
    STRUCT_FIELD(Request, squad, LINEUP_SHAPE),
};
const Shape REQUEST_SHAPE = SHAPE(Request, REQUEST_FIELDS);

const Participant *lobby_participant(const Lobby *lobby, int id)
{
    for (int i = 0; i < lobby->participant_count; i++)
        if (lobby->participants[i].id == id)
            return &lobby->participants[i];
    return NULL;
}

int lobby_players(const Lobby *lobby)
{
    int players = 0;
    for (int i = 0; i < lobby->participant_count; i++)
        players += lobby->participants[i].seat == SEAT_PLAYER;
    return players;
}

int lobby_side_players(const Lobby *lobby, Side side)
{
    int players = 0;
    for (int i = 0; i < lobby->participant_count; i++)
        players +=
            lobby->participants[i].seat == SEAT_PLAYER && lobby->participants[i].side == side;
    return players;
}

bool lobby_team_has_player(const Lobby *lobby, Team team)
{
    for (int i = 0; i < lobby->participant_count; i++)
        if (participant_plays_in(&lobby->participants[i], team))
            return true;
    return false;
}

bool lobby_crew_has_room(const Lobby *lobby)
{
    return lobby_side_players(lobby, SIDE_SUSPECTS) < MAX_CREW_PLAYERS;
}

void lobby_join_words(const Lobby *lobby, char out[JOIN_WORDS_SIZE])
{
    const char *quote = strchr(lobby->room, ' ') ? "\"" : "";
    if (text_same_name(lobby->room, MAIN_ROOM))
        text_copy(out, JOIN_WORDS_SIZE, lobby->address);
    else
        text_format(out, JOIN_WORDS_SIZE, "%s --room %s%s%s", lobby->address, quote, lobby->room,
                    quote);
}

int lobby_votes_for(const Lobby *lobby, const char *map_id)
{
    int votes = 0;
    for (int i = 0; i < lobby->participant_count && map_id[0]; i++)
        votes += !lobby->participants[i].away && strcmp(lobby->participants[i].vote, map_id) == 0;
    return votes;
}

const char *lobby_favourite_map(const Lobby *lobby)
{
    const char *favourite = "";
    for (int i = 0; i < lobby->participant_count; i++)
        if (lobby_votes_for(lobby, lobby->participants[i].vote) > lobby_votes_for(lobby, favourite))
            favourite = lobby->participants[i].vote;
    return favourite[0] ? favourite : NULL;
}

bool lobby_is_in_career(const Lobby *lobby)
{
    return lobby->chapter[0] && strcmp(lobby->campaign, lobby->squad.campaign) == 0;
}

bool lobby_shows_all(const Lobby *lobby, const Participant *participant)
{
    return lobby->editing || participant->seat == SEAT_INSTRUCTOR;
}

typedef enum {
    FOR_ANYONE,
    FOR_PLAYER,
    FOR_LEADER,
    FOR_GUIDE,
    FOR_RESTARTER,
    FOR_REFEREE,
    FOR_PLANNER,
    FOR_TEAM_GUIDE,
    FOR_PAUSER,
    FOR_SEER,
    FOR_INSTRUCTOR,
    FOR_DIRECTOR,
    FOR_SOLO
} Asker;

static const Asker ASKERS[REQUEST_KIND_COUNT] = {
#define REQUEST(id, who) FOR_##who,
#include "net/list_requests.h"
#undef REQUEST
};

static const char *unless(bool allowed, const char *refusal)
{
    return allowed ? NULL : refusal;
}

/* He could void a round that he is losing, or look at the other side. */
static bool is_in_a_contest(const Lobby *lobby, const Participant *asker)
{
    return lobby->phase == PHASE_PLAYING && !lobby->placing && !lobby->practice &&
           asker->seat == SEAT_PLAYER && lobby_side_players(lobby, SIDE_POLICE) > 0 &&
           lobby_side_players(lobby, SIDE_SUSPECTS) > 0;
}

/* In a career with no retries, a mission is played to its end, and what came of it stands. */
static bool would_be_a_retry(const Lobby *lobby, RequestKind kind)
{
    if (!lobby_is_in_career(lobby) || !lobby->squad.one_try || lobby->phase == PHASE_BRIEFING)
        return false;
    if (lobby->phase == PHASE_DEBRIEF || lobby->practice)
        return kind == REQUEST_START || kind == REQUEST_BRIEFING || kind == REQUEST_READY;
    return ASKERS[kind] == FOR_RESTARTER || kind == REQUEST_CHAPTER || kind == REQUEST_REWIND ||
           kind == REQUEST_DEMONSTRATE || kind == REQUEST_INSTRUCTOR ||
           kind == REQUEST_SHARE_VIEW || kind == REQUEST_DIRECT;
}

static bool changes_terms(RequestKind kind)
{
    return kind == REQUEST_MODE || kind == REQUEST_DIFFICULTY || kind == REQUEST_BOTS ||
           kind == REQUEST_KIT || kind == REQUEST_SPEED || kind == REQUEST_VERSUS;
}

const char *lobby_forbids(const Lobby *lobby, int participant, RequestKind kind)
{
    const Participant *asker = lobby_participant(lobby, participant);
    if (!asker)
        return "You are not in this room.";
    if (lobby->fixed_terms && changes_terms(kind))
        return "This mission is the same for everyone, so that cannot be changed.";
    bool sees_all = lobby_shows_all(lobby, asker), plays = asker->seat == SEAT_PLAYER,
         teaches = asker->seat == SEAT_INSTRUCTOR, leads = participant == lobby->leader,
         police = asker->side == SIDE_POLICE;
    if ((ASKERS[kind] == FOR_RESTARTER || ASKERS[kind] == FOR_REFEREE) && leads &&
        is_in_a_contest(lobby, asker))
        return "A round of versus is played to its end, unless the police give up.";
    if (kind == REQUEST_TAKE_OVER && asker->seen_whole)
        return "You have seen this mission as its instructor. Play in the next.";
    if (would_be_a_retry(lobby, kind))
        return "This career has no retries.";
    if (kind == REQUEST_LEADER && lobby_is_in_career(lobby))
        return "The host leads the calls of his own career.";
    if (kind == REQUEST_BOTS && lobby_is_in_career(lobby))
        return "In a career the host chooses who goes, by name.";
    switch (ASKERS[kind]) {
    case FOR_PLAYER:
        return unless(plays, "That is for players, and you are watching.");
    case FOR_LEADER:
    case FOR_REFEREE:
        return unless(leads, "Only the leader can do that.");
    case FOR_GUIDE:
    case FOR_RESTARTER:
        return unless(leads || teaches, "Only the leader or an instructor can do that.");
    case FOR_PLANNER:
        return unless(teaches || (police && (plays || leads)), "Only the team lays its plan.");
    case FOR_TEAM_GUIDE:
        return unless(teaches || (police && (lobby->versus ? plays : leads)),
                      lobby->versus ? "Only the police can do that."
                                    : "Only the leader can do that.");
    case FOR_PAUSER:
        return unless(lobby->solo || sees_all, "Only an instructor can do that in a shared game.");
    case FOR_SEER:
        return unless(sees_all, "Only an instructor, or an author with --edit, can see that.");
    case FOR_INSTRUCTOR:
        return unless(teaches, "Only an instructor can do that.");
    case FOR_DIRECTOR:
        return unless(teaches || (plays && !police), "Only an instructor or the crew can do that.");
    case FOR_SOLO:
        return unless(lobby->solo, "That is only for solo play.");
    case FOR_ANYONE:
        break;
    }
    return NULL;
}
