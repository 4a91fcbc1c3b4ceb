/* Who is on which side, the time that the crew has to take its places, and what each side may know
 * of the lobby and the board. */
#include "net/secret.h"
#include "net/server/room.h"

enum { PLACING_S = 90 };

static const char BETWEEN_MISSIONS[] = "That is chosen in the briefing.";

static void set_side(Room *room, Participant *participant, Side side)
{
    participant->side = side;
    participant->ready = false;
    room_take_off_board(room, participant);
}

void room_end_versus(Room *room)
{
    room->lobby.versus = room->sides_swap = false;
    for (int i = 0; i < room->lobby.participant_count; i++)
        room->lobby.participants[i].side = SIDE_POLICE;
}

static void draw_entrance(Room *room)
{
    room->lobby.entrance =
        (int)(secret_number() % (uint64_t)max_int(1, room->content->map.entrance_count));
}

/* Those who now run the crew knew the plan and the entrance, or could guess the usual one. */
static void renew_secrets(Room *room)
{
    room_drop_plan(room);
    draw_entrance(room);
}

void room_note_crossing(Room *room, const Participant *participant)
{
    if (participant->side != SIDE_SUSPECTS || room->lobby.phase != PHASE_BRIEFING ||
        room->content->map.entrance_count < 2)
        return;
    draw_entrance(room);
    room_announce(room, CHAT_NEWS, "The police's entrance is drawn again, since %s may know it.",
                  participant->name);
}

/* Half of the players go over, the latest to come first. */
static void begin_versus(Room *room)
{
    Lobby *lobby = &room->lobby;
    int wanted = lobby_players(lobby) / 2;
    lobby->versus = true;
    renew_secrets(room);
    for (int i = lobby->participant_count - 1; i >= 0; i--) {
        Participant *participant = &lobby->participants[i];
        set_side(room, participant,
                 participant->seat == SEAT_PLAYER && wanted-- > 0 ? SIDE_SUSPECTS : SIDE_POLICE);
    }
}

static bool has_suspects(const MapDef *map)
{
    for (int i = 0; i < map->person_count; i++)
        if (map->people[i].role == ROLE_SUSPECT)
            return true;
    return false;
}

void room_carry_versus_over(Room *room)
{
    if (room->lobby.station || !has_suspects(&room->content->map))
        room_end_versus(room);
    else if (room->lobby.versus)
        renew_secrets(room);
}

const char *room_set_versus(const Asked *asked)
{
    Room *room = asked->room;
    bool wanted = asked->request->number != 0;
    if (room->lobby.phase != PHASE_BRIEFING)
        return BETWEEN_MISSIONS;
    if (wanted == room->lobby.versus)
        return NULL;
    if (wanted && (room->lobby.solo || room->lobby.chapter[0]))
        return "Versus is for a shared game, outside a campaign.";
    if (wanted && !has_suspects(&room->content->map))
        return "This map has no suspects to run.";
    if (wanted)
        begin_versus(room);
    else
        room_end_versus(room);
    room_announce(room, CHAT_NEWS,
                  wanted ? "Versus: players run the suspects too, and sides swap each round."
                         : "Versus is over. Everyone is police again.");
    return NULL;
}

const char *room_change_side(const Asked *asked)
{
    Room *room = asked->room;
    Participant *participant = asked->participant;
    int side = asked->request->number;
    if (!room->lobby.versus || participant->seat == SEAT_INSTRUCTOR ||
        (side != SIDE_POLICE && side != SIDE_SUSPECTS))
        return "There is no such side to take.";
    if (room->lobby.phase != PHASE_BRIEFING)
        return BETWEEN_MISSIONS;
    if (side == (int)participant->side)
        return NULL;
    if (side == SIDE_SUSPECTS && participant->seat == SEAT_PLAYER &&
        !lobby_crew_has_room(&room->lobby))
        return "The crew has four players already.";
    if (side == SIDE_SUSPECTS && participant_state(room, participant)->known->knows_plan)
        return "You have seen the police's plan, so you stay with them.";
    set_side(room, participant, (Side)side);
    room_announce(room, CHAT_NEWS, "%s goes over to the %s.", participant->name,
                  side == SIDE_POLICE ? "police" : "crew");
    room_note_crossing(room, participant);
    return NULL;
}

const char *room_direct(const Asked *asked)
{
    Room *room = asked->room;
    bool teaches = asked->participant->seat == SEAT_INSTRUCTOR;
    if (room->lobby.phase != PHASE_PLAYING)
        return NO_MISSION;
    const char *refusal = mission_direct(
        room->mission, teaches ? DIRECTOR_INSTRUCTOR : DIRECTOR_CREW, &asked->request->direction);
    room->lobby.practice |= mission_is_practice(room->mission);
    room_follow_mission(room);
    return refusal;
}

/* In mid-round he cannot cross over, by leaving or by any other way. */
Side room_choose_side(Room *room, const Participant *participant)
{
    const Lobby *lobby = &room->lobby;
    const KnownPlayer *known = participant_state(room, participant)->known;
    Side seen = known->round.side;
    if (!lobby->versus || (known->knows_plan && lobby->phase == PHASE_BRIEFING))
        return SIDE_POLICE;
    if (lobby->phase != PHASE_BRIEFING)
        return seen == SIDE_NONE ? SIDE_POLICE : seen;
    bool short_handed =
        lobby_side_players(lobby, SIDE_SUSPECTS) < lobby_side_players(lobby, SIDE_POLICE);
    return participant->seat == SEAT_PLAYER && short_handed && lobby_crew_has_room(lobby)
               ? SIDE_SUSPECTS
               : SIDE_POLICE;
}

/* The one who has waited longest for the crew, of those who have no side yet; or NULL. */
static Participant *next_for_the_crew(Room *room)
{
    Participant *next = NULL;
    for (Participant *it = room->lobby.participants;
         it < room->lobby.participants + room->lobby.participant_count; it++)
        if (it->side == SIDE_NONE &&
            (!next || participant_state(room, it)->known->last_crew_round <
                          participant_state(room, next)->known->last_crew_round))
            next = it;
    return next;
}

void room_swap_sides_if_due(Room *room)
{
    Lobby *lobby = &room->lobby;
    if (!room->sides_swap)
        return;
    room->sides_swap = false;
    for (Participant *it = lobby->participants; it < lobby->participants + lobby->participant_count;
         it++) {
        if (it->seat != SEAT_PLAYER)
            continue;
        if (it->side == SIDE_SUSPECTS)
            participant_state(room, it)->known->last_crew_round = lobby->round;
        it->side = it->side == SIDE_SUSPECTS ? SIDE_POLICE : SIDE_NONE;
    }
    for (Participant *next; (next = next_for_the_crew(room)) != NULL;)
        next->side = lobby_crew_has_room(lobby) ? SIDE_SUSPECTS : SIDE_POLICE;
    renew_secrets(room);
    room_announce(room, CHAT_NEWS, "Sides swap.");
}

static bool crew_is_still_placing(const Lobby *lobby)
{
    for (const Participant *it = lobby->participants;
         it < lobby->participants + lobby->participant_count; it++)
        if (it->seat == SEAT_PLAYER && it->side == SIDE_SUSPECTS && !it->ready)
            return true;
    return false;
}

void room_begin_placing(Room *room)
{
    room->lobby.placing = crew_is_still_placing(&room->lobby);
    room_wait(room, room->lobby.placing ? PLACING_S : 0);
}

void room_end_placing_if_due(Room *room)
{
    Lobby *lobby = &room->lobby;
    if (!lobby->placing || (lobby->wait_s > 0 && crew_is_still_placing(lobby)))
        return;
    lobby->placing = false;
    for (int i = 0; i < lobby->participant_count; i++)
        lobby->participants[i].ready = false;
    room_wait(room, 0);
    room_reset_clocks(room);
    room_announce(room, CHAT_PASSING, "The crew is in place. Go!");
}

static bool is_secret_from(const Room *room, const Participant *viewer, Side side)
{
    return room->lobby.phase != PHASE_DEBRIEF && viewer->seat != SEAT_INSTRUCTOR &&
           viewer->side != side;
}

bool room_hides(const Room *room, const Participant *viewer, const Participant *other)
{
    return other->seat != SEAT_INSTRUCTOR && is_secret_from(room, viewer, other->side);
}

void room_show_to(const Room *room, const Participant *viewer, Lobby *lobby, Board *board)
{
    *lobby = room->lobby;
    *board = room->board;
    if (is_secret_from(room, viewer, SIDE_POLICE)) {
        lobby->entrance = lobby->bots = 0;
        board->sketch = (Sketch){0};
    }
    for (Participant *it = lobby->participants; it < lobby->participants + lobby->participant_count;
         it++)
        if (room_hides(room, viewer, it)) {
            it->officer = NOBODY;
            it->team = TEAM_LEAD;
            it->kit = (Kit){.count = 0};
        }
    board->pointer_count = 0;
    for (const Pointer *it = room->board.pointers;
         it < room->board.pointers + room->board.pointer_count; it++)
        if (!room_hides(room, viewer, lobby_participant(lobby, it->participant)))
            board->pointers[board->pointer_count++] = *it;
}
