/* Which participant has which officer, as participants come, go, fall and change seats. */
#include "net/server/room.h"

static const PersonSet *officers_of(const Room *room)
{
    return &room_match(room)->world.members[SIDE_POLICE];
}

static bool is_on_his_feet(const Room *room, PersonId officer)
{
    return room_match(room)->world.people[officer].status == STATUS_ACTIVE;
}

void room_keep_one_player(Room *room)
{
    bool kept = false;
    FOR_EACH_IN_SET (officer, officers_of(room)) {
        if (room_match(room)->world.people[officer].control != CONTROL_PLAYER)
            continue;
        if (kept || !is_on_his_feet(room, officer))
            mission_set_control(room->mission, officer, CONTROL_BOT);
        else
            kept = true;
    }
}

static bool is_held(const Room *room, PersonId officer)
{
    for (int i = 0; i < room->lobby.participant_count; i++)
        if (room->lobby.participants[i].officer == officer)
            return true;
    return false;
}

static void hand_over(Room *room, Participant *participant, PersonId officer)
{
    participant->officer = officer;
    room->leavers[officer_place(officer)].left = false;
    mission_set_control(room->mission, officer, CONTROL_PLAYER);
    room_follow_mission(room);
}

/* The first that nobody holds and who is on his feet. */
static PersonId spare_officer(const Room *room, Control control)
{
    FOR_EACH_IN_SET (officer, officers_of(room))
        if (is_on_his_feet(room, officer) && !is_held(room, officer) &&
            room_match(room)->world.people[officer].control == control)
            return officer;
    return NOBODY;
}

static PersonId former_officer(const Room *room, uint32_t host)
{
    for (int i = 0; i < MAX_OFFICERS; i++)
        if (room->leavers[i].left && room->leavers[i].host == host)
            return officer_in_place(i);
    return NOBODY;
}

static PersonId new_officer(Room *room, const Participant *participant, Point start)
{
    MatchSetup setup = {0};
    match_setup_add_player(&setup, participant->name, participant->team, &participant->kit);
    setup.officers[0].spec.start = start;
    return mission_add_person(room->mission, &setup.officers[0]);
}

void room_find_officer(Room *room, Participant *participant)
{
    const Lobby *lobby = &room->lobby;
    const ParticipantState *state = participant_state(room, participant);
    if (participant->seat != SEAT_PLAYER || lobby->phase != PHASE_PLAYING || lobby->demonstration)
        return;
    if (lobby->station) {
        participant->officer = new_officer(room, participant, NOWHERE);
        if (participant->officer == NOBODY)
            room_restart_in_place(room, NULL);
        room_follow_mission(room);
        return;
    }
    if (state->round_seen_whole == lobby->round)
        return;

    PersonId officer = former_officer(room, state->host);
    for (Control control = 0; officer == NOBODY && control < CONTROL_COUNT; control++)
        officer = spare_officer(room, control);
    if (officer == NOBODY)
        officer = new_officer(room, participant, NOWHERE);
    if (officer != NOBODY)
        hand_over(room, participant, officer);
}

bool room_take_over(Room *room, Participant *participant, PersonId bot)
{
    if (bot == NOBODY)
        bot = spare_officer(room, CONTROL_BOT);
    if (bot < NOBODY || bot >= MAX_PERSON_IDS || !set_has(officers_of(room), bot) ||
        !is_on_his_feet(room, bot) || is_held(room, bot))
        return false;
    if (participant->officer != NOBODY)
        mission_set_control(room->mission, participant->officer, CONTROL_BOT);
    hand_over(room, participant, bot);
    return true;
}

void room_release_officer(Room *room, Participant *participant)
{
    PersonId officer = participant->officer;
    participant->officer = NOBODY;
    if (officer == NOBODY || room->lobby.phase != PHASE_PLAYING)
        return;
    if (room->lobby.station) {
        mission_remove_officer(room->mission, officer);
    } else {
        room->leavers[officer_place(officer)].left = true;
        room->leavers[officer_place(officer)].host = participant_state(room, participant)->host;
        mission_set_control(room->mission, officer, CONTROL_BOT);
    }
    room_follow_mission(room);
}

void room_renew_officer(Room *room, Participant *participant)
{
    Point at = room_match(room)->world.people[participant->officer].at;
    mission_remove_officer(room->mission, participant->officer);
    participant->officer = new_officer(room, participant, at);
    /* To the others he has neither left nor come. */
    mission_events(room->mission, &room->events_told);
}
