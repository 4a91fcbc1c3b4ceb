/* Which participant has which officer, as participants come, go, fall and change seats; and who
 * sits in the station's squad room. */
#include <string.h>

#include "game/base/text.h"
#include "net/server/room.h"

static const PersonSet *officers_of(const Room *room)
{
    return &room_match(room)->world.members[SIDE_POLICE];
}

static bool is_on_his_feet(const Room *room, PersonId officer)
{
    return room_match(room)->world.people[officer].status == STATUS_ACTIVE;
}

static bool is_held(const Room *room, PersonId officer)
{
    for (int i = 0; i < room->lobby.participant_count; i++)
        if (room->lobby.participants[i].officer == officer)
            return true;
    return false;
}

static Deeds deeds_of(const Room *room, PersonId officer)
{
    return officer == NOBODY || !world_is_officer(&room_match(room)->world, officer)
               ? (Deeds){0}
               : mission_deeds(room->mission, officer);
}

Deeds room_deeds_of(Room *room, const Participant *participant)
{
    Deeds deeds = participant_state(room, participant)->known->round.deeds;
    Deeds officers = deeds_of(room, participant->officer);
    deeds_add(&deeds, &officers, 1);
    return deeds;
}

void room_assign(Room *room, Participant *participant, PersonId officer)
{
    KnownPlayer *known = participant_state(room, participant)->known;
    Deeds before = deeds_of(room, officer);
    known->round.deeds = room_deeds_of(room, participant);
    deeds_add(&known->round.deeds, &before, -1);
    participant->officer = officer;
    if (officer == NOBODY || participant->side != SIDE_POLICE)
        return;
    for (KnownPlayer *it = room->known; it < room->known + MAX_KNOWN_PLAYERS; it++)
        it->round.latest = it->round.latest == officer ? NOBODY : it->round.latest;
    known->round.was_officer = true;
    known->round.latest = officer;
    known->round.first = known->round.first == NOBODY ? officer : known->round.first;
}

/* Whoever he had goes back to his own mind. `officer` may be NOBODY. */
static void hand_over(Room *room, Participant *participant, PersonId officer)
{
    if (participant->officer != NOBODY)
        mission_set_control(room->mission, participant->officer, CONTROL_BOT);
    room_assign(room, participant, officer);
    if (officer != NOBODY)
        mission_set_control(room->mission, officer, CONTROL_PLAYER);
    room_follow_mission(room);
}

/* He is a player's, who has walked away from him or fallen, and goes by his name. */
static bool is_spoken_for(const Room *room, PersonId officer)
{
    for (const KnownPlayer *it = room->known; it < room->known + MAX_KNOWN_PLAYERS; it++)
        if (it->round.latest == officer)
            return true;
    return false;
}

/* The first who is on his feet and nobody's. One whom a player has left counts only for a teammate
 * who is out, and not for a newcomer. */
static PersonId spare_officer(const Room *room, Control control, bool even_if_left)
{
    FOR_EACH_IN_SET (officer, officers_of(room))
        if (is_on_his_feet(room, officer) && !is_held(room, officer) &&
            (even_if_left || !is_spoken_for(room, officer)) &&
            room_match(room)->world.people[officer].control == control)
            return officer;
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
    const KnownPlayer *known = participant_state(room, participant)->known;
    if (participant->seat != SEAT_PLAYER || participant->side != SIDE_POLICE ||
        lobby->phase != PHASE_PLAYING || lobby->demonstration)
        return;
    if (lobby->station) {
        participant->officer = new_officer(room, participant, NOWHERE);
        if (participant->officer == NOBODY)
            room_restart_in_place(room, NULL);
        room_follow_mission(room);
        return;
    }
    if (known->round.seen_whole)
        return;

    /* He gets his own back, alive or not, so that rejoining gives no fresh life. */
    PersonId officer = known->round.latest;
    for (Control control = 0; officer == NOBODY && control < CONTROL_COUNT; control++)
        officer = spare_officer(room, control, false);
    if (officer == NOBODY && known->round.first == NOBODY)
        officer = new_officer(room, participant, NOWHERE);
    if (officer != NOBODY)
        hand_over(room, participant, officer);
}

static const char *take_over_bot(Room *room, Participant *participant, PersonId bot)
{
    if (participant->officer != NOBODY && is_on_his_feet(room, participant->officer))
        return "You are still in action.";
    if (bot == NOBODY)
        bot = spare_officer(room, CONTROL_BOT, true);
    if (!set_has(officers_of(room), bot) || !is_on_his_feet(room, bot) || is_held(room, bot))
        return "There is no bot to take over.";
    hand_over(room, participant, bot);
    return NULL;
}

static const char *take_over_suspect(Room *room, Participant *participant, PersonId man)
{
    if (man != NOBODY && !match_crew_may_drive(room_match(room), man))
        return "Only a man of the crew who is free, and whom no other player has, can be taken "
               "over.";
    hand_over(room, participant, man);
    return NULL;
}

const char *room_take_over(const Asked *asked)
{
    Room *room = asked->room;
    Participant *participant = asked->participant;
    PersonId who = asked->request->number;
    if (room->lobby.phase != PHASE_PLAYING || room->lobby.demonstration)
        return NO_MISSION;
    if (who < NOBODY || who >= MAX_PERSON_IDS)
        return "There is nobody of that number.";
    return participant->side == SIDE_POLICE ? take_over_bot(room, participant, who)
                                            : take_over_suspect(room, participant, who);
}

void room_release_officer(Room *room, Participant *participant)
{
    PersonId officer = participant->officer;
    if (officer != NOBODY && room->lobby.phase == PHASE_PLAYING && !room->lobby.station) {
        hand_over(room, participant, NOBODY);
        return;
    }
    participant->officer = NOBODY;
    if (officer != NOBODY && room->lobby.station) {
        mission_remove_officer(room->mission, officer);
        room_follow_mission(room);
    }
}

/* All have seen how it went on, so whoever was instructor may play in it too. */
static void rewind_claims(Room *room)
{
    for (KnownPlayer *it = room->known; it < room->known + MAX_KNOWN_PLAYERS; it++) {
        it->round.first = it->round.latest =
            set_has(officers_of(room), it->round.first) ? it->round.first : NOBODY;
        it->round.deeds = (Deeds){0};
        it->round.seen_whole = it->round.was_officer = false;
    }
}

void room_deal_officers(Room *room)
{
    Lobby *lobby = &room->lobby;
    const World *world = &room_match(room)->world;
    rewind_claims(room);
    for (Participant *it = lobby->participants; it < lobby->participants + lobby->participant_count;
         it++) {
        room_find_officer(room, it);
        PersonId bot = spare_officer(room, CONTROL_BOT, false);
        if (it->officer != NOBODY && !is_on_his_feet(room, it->officer) && bot != NOBODY)
            hand_over(room, it, bot);
    }
    bool keeps_one = lobby->participant_count == 0;
    FOR_EACH_PERSON (who, world) {
        if (world->people[who].control != CONTROL_PLAYER || is_held(room, who))
            continue;
        if (keeps_one && world_is_officer(world, who) && is_on_his_feet(room, who))
            keeps_one = false;
        else
            mission_set_control(room->mission, who, CONTROL_BOT);
    }
}

void room_renew_officer(Room *room, Participant *participant)
{
    Point at = room_match(room)->world.people[participant->officer].at;
    mission_remove_officer(room->mission, participant->officer);
    participant->officer = new_officer(room, participant, at);
    /* To the others he has neither left nor come. */
    mission_events(room->mission, &room->events_told);
}

static PersonId staff_from_section(const World *world, int section)
{
    FOR_EACH_IN_SET (who, &world->staff)
        if (world->people[who].def == section)
            return who;
    return NOBODY;
}

/* `name` is NULL to leave it empty. False when there is no id left for him. */
static bool seat(Room *room, int section, const char *name)
{
    const World *world = &room_match(room)->world;
    PersonId sitter = staff_from_section(world, section);
    if (sitter != NOBODY && name && strcmp(world->people[sitter].title, name) == 0)
        return true;
    if (sitter != NOBODY)
        mission_remove_officer(room->mission, sitter);
    if (!name)
        return true;
    PersonSetup officer = {{.section = section + 1, .from_roster = true}, CONTROL_BOT};
    text_copy(officer.spec.name, sizeof officer.spec.name, name);
    return mission_add_person(room->mission, &officer) != NOBODY;
}

void room_seat_squad(Room *room)
{
    const Lineup *squad = &room->lobby.squad;
    const MapDef *map = &room->content->map;
    bool seated = true;
    for (int section = 0, nth = 0; room->lobby.station && section < map->person_count; section++) {
        const PersonDef *place = &map->people[section];
        if (place->staff != STAFF_SQUAD)
            continue;
        const char *name = nth < squad->count                           ? squad->officers[nth].name
                           : squad->count == 0 && place->count_most > 0 ? place->title
                                                                        : NULL;
        seated &= seat(room, section, name);
        nth++;
    }
    /* A fresh start has ids to spare, unless the map itself takes them all. */
    if (!seated && room_match(room)->world.tick > 0)
        room_restart_in_place(room, NULL);
}

Event room_put_in_own_words(const Room *room, Event event)
{
    const World *world = &room_match(room)->world;
    const Lineup *squad = &room->lobby.squad;
    if (event.kind != EVENT_TALKED || world->people[event.who].staff != STAFF_SQUAD ||
        event.talked.text != world_person_def(world, event.who)->remarks[REMARK_LINE].lines[0])
        return event;
    for (const LineupOfficer *it = squad->officers; it < squad->officers + squad->count; it++)
        if (it->line[0] && strcmp(it->name, world->people[event.who].title) == 0)
            event.talked.text = it->line;
    return event;
}
