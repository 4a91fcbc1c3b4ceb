/* What a room remembers of each key, so that nothing goes by a player's address or his name. */
#include <string.h>

#include "net/server/room.h"

const Participant *room_holder_of(const Room *room, const CryptoKey *key)
{
    for (int i = 0; i < room->lobby.participant_count; i++)
        if (key_equal(&room->participant_states[i].known->key, key))
            return &room->lobby.participants[i];
    return NULL;
}

/* Someone who is barred counts as here until that ends, so that a stream of strangers frees nobody.
 */
static int64_t matters_until_ms(const Room *room, const KnownPlayer *known)
{
    if (known->number != 0 && room_holder_of(room, &known->key))
        return INT64_MAX;
    return known->barred_until_ms > known->last_here_ms ? known->barred_until_ms
                                                        : known->last_here_ms;
}

KnownPlayer *room_know(Room *room, const CryptoKey *key)
{
    KnownPlayer *oldest = room->known;
    for (KnownPlayer *it = room->known; it < room->known + MAX_KNOWN_PLAYERS; it++) {
        if (it->number != 0 && key_equal(&it->key, key))
            return it;
        if (matters_until_ms(room, it) < matters_until_ms(room, oldest))
            oldest = it;
    }
    *oldest = (KnownPlayer){.key = *key, .number = ++room->last_number};
    return oldest;
}

void room_note_who_has_seen(Room *room)
{
    for (int i = 0; i < room->lobby.participant_count; i++) {
        Participant *participant = &room->lobby.participants[i];
        KnownPlayer *known = room->participant_states[i].known;
        known->round.seen_whole |= room->mission && participant->seat == SEAT_INSTRUCTOR;
        participant->seen_whole = known->round.seen_whole;
    }
}

void room_forget_round(Room *room)
{
    for (KnownPlayer *it = room->known; it < room->known + MAX_KNOWN_PLAYERS; it++)
        memset(&it->round, 0, sizeof it->round);
}
