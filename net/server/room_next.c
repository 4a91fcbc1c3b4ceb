/* What a room does next, and when: the votes for a map, everyone's being ready, and the warning
 * that those who are still in the debrief get before it ends. */
#include <string.h>

#include "game/base/text.h"
#include "net/server/room.h"

enum { WARNING_S = 5, WARNING_IN_A_REPLAY_S = 10 };

const char *room_vote(const Asked *asked)
{
    Room *room = asked->room;
    const char *id = asked->request->text;
    const CatalogueEntry *entry = catalogue_find(&room->context->catalogue, id);
    if (id[0] && !entry && strcmp(id, RANDOM_MAP_ID) != 0)
        return NO_SUCH_MAP;
    id = entry ? entry->id : id;
    bool is_new = id[0] && lobby_votes_for(&room->lobby, id) == 0;
    if (is_new && !room_may_chat(room, asked->participant))
        return TOO_FAST;
    text_copy(asked->participant->vote, MAP_ID_SIZE, id);
    if (is_new)
        room_announce(room, CHAT_PASSING, "%s proposes %s. To agree, vote for it in Missions.",
                      asked->participant->name, entry ? entry->name : "a random mission");
    return NULL;
}

void room_clear_votes(Room *room)
{
    for (int i = 0; i < room->lobby.participant_count; i++)
        room->lobby.participants[i].vote[0] = '\0';
}

/* `asker` is the id of one who needs none, or 0. */
static int warning_s(const Lobby *lobby, int asker)
{
    int seconds = 0;
    for (const Participant *it = lobby->participants;
         it < lobby->participants + lobby->participant_count; it++)
        if (it->id != asker && !it->away)
            seconds = max_int(seconds, it->reviewing ? WARNING_IN_A_REPLAY_S
                                       : it->seat == SEAT_PLAYER && !it->ready ? WARNING_S
                                                                               : 0);
    return lobby->phase == PHASE_DEBRIEF ? seconds : 0;
}

static const char *destination(RequestKind kind)
{
    return kind == REQUEST_START      ? "another try"
           : kind == REQUEST_BRIEFING ? "the briefing"
           : kind == REQUEST_REWIND   ? "an earlier moment"
                                      : "another mission";
}

bool room_puts_off(Room *room, const Participant *asker, const Request *request, bool automatic)
{
    int seconds = warning_s(&room->lobby, automatic ? 0 : asker->id);
    if (seconds == 0)
        return false;
    if (room->put_off.asker == 0) {
        room_wait(room, seconds);
        room_announce(room, CHAT_PASSING, "%s moves the room on to %s in %d s.",
                      automatic ? "Everyone is ready, which" : asker->name,
                      destination(request->kind), seconds);
    }
    room->put_off.asker = asker->id;
    room->put_off.automatic = automatic;
    room->put_off.request = *request;
    return true;
}

static void carry_out_if_due(Room *room)
{
    Participant *asker = room_participant(room, room->put_off.asker);
    if (asker && room->lobby.wait_s > 0 &&
        warning_s(&room->lobby, room->put_off.automatic ? 0 : asker->id) > 0)
        return;
    Request request = room->put_off.request;
    room->put_off.asker = 0;
    room_wait(room, 0);
    if (asker && !lobby_forbids(&room->lobby, asker->id, request.kind))
        room_carry_out(room, asker, &request);
}

typedef struct {
    int ready, players;         /* of those who are not away */
    const Participant *awaited; /* one who is not ready, or NULL */
} Readiness;

static Readiness readiness_of(const Lobby *lobby)
{
    Readiness count = {0};
    for (const Participant *it = lobby->participants;
         it < lobby->participants + lobby->participant_count; it++) {
        if (it->seat != SEAT_PLAYER || it->away)
            continue;
        count.players++;
        count.ready += it->ready;
        count.awaited = it->ready ? count.awaited : it;
    }
    return count;
}

static bool all_are_ready(const Lobby *lobby)
{
    Readiness count = readiness_of(lobby);
    return count.players > 0 && !count.awaited;
}

/* A debrief has no list of who is ready, and the last one may be deep in the plan or his kit. */
static void tell_of_readiness(Room *room, const Participant *participant)
{
    Readiness count = readiness_of(&room->lobby);
    bool after = room->lobby.phase == PHASE_DEBRIEF;
    if (!count.awaited || (!after && count.players - count.ready > 1) ||
        !room_may_chat(room, participant))
        return;
    if (after)
        room_announce(room, CHAT_PASSING, "%s is ready for another (%d of %d).", participant->name,
                      count.ready, count.players);
    else
        room_announce(room, CHAT_PASSING, "Everyone is ready but %s.", count.awaited->name);
}

const char *room_set_ready(const Asked *asked)
{
    const Lobby *lobby = &asked->room->lobby;
    Participant *participant = asked->participant;
    bool between = lobby->phase != PHASE_PLAYING, was = participant->ready;
    participant->ready = asked->request->number &&
                         (between || (lobby->placing && participant->side == SIDE_SUSPECTS));
    if (between && participant->ready && !was)
        tell_of_readiness(asked->room, participant);
    return NULL;
}

static bool vote_is_carried(const Lobby *lobby)
{
    int present = 0;
    for (int i = 0; i < lobby->participant_count; i++)
        present += !lobby->participants[i].away;
    const char *favourite = lobby_favourite_map(lobby);
    return favourite && 2 * lobby_votes_for(lobby, favourite) > present;
}

/* It is done in the leader's name, who is told if it fails. A vote alone ends no debrief. */
void room_move_on_if_due(Room *room)
{
    Lobby *lobby = &room->lobby;
    if (room->put_off.asker != 0) {
        carry_out_if_due(room);
        return;
    }
    bool ready = lobby->phase != PHASE_PLAYING && all_are_ready(lobby),
         after = lobby->phase == PHASE_DEBRIEF;
    bool voted = after
                     ? ready && lobby_favourite_map(lobby)
                     : (lobby->phase == PHASE_BRIEFING || lobby->station) && vote_is_carried(lobby);
    Participant *leader = room_participant(room, lobby->leader);
    if (!leader || (!ready && !voted) || !room_may_restart(room))
        return;
    Request request = {.kind = voted                    ? REQUEST_NEXT_MAP
                               : after && lobby->versus ? REQUEST_BRIEFING
                                                        : REQUEST_START};
    if (!room_puts_off(room, leader, &request, true))
        room_carry_out(room, leader, &request);
}
