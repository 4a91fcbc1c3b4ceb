/* A server with no socket and no clock: it lets guests in, and passes what they send to their
 * rooms. Any bytes are safe here. */
#pragma once

#include "net/beacon.h"
#include "net/room.h"

enum { MAX_GUESSERS = 256 };

typedef struct {
    Venue venue;
    uint64_t id;
    char idle_map[MAP_NAME_SIZE]; /* the name of the map that a new room begins with */
    Room *rooms[MOST_ROOMS];
    int room_count;
    bool entered; /* anyone has ever been admitted */
    Guest **guests;
    int guest_count, guest_capacity;
    struct {
        uint32_t host;
        Allowance guesses;
    } guessers[MAX_GUESSERS];
    Allowance answers, openings, refusals_logged;
} Hall;

/* Loads the first room's map, so that a broken one is found at once. */
Hall *hall_open(const HallOptions *options, Diagnostics *problems, Failure *why);
void hall_free(Hall *hall);

/* The guest lasts until hall_disconnect. Whenever his `farewell` is set, hang up on him. */
Guest *hall_connect(Hall *hall, uint32_t host, const char *address, uint32_t version,
                    int64_t now_ms);
void hall_receive(Hall *hall, Guest *guest, Channel channel, Reader packet, int64_t now_ms);
/* Unless he `left` of his own will, his place is kept. */
void hall_disconnect(Hall *hall, Guest *guest, bool left, int64_t now_ms);

/* Runs the ticks that are due, and fills the guests' pipes. */
void hall_update(Hall *hall, int64_t now_ms);
/* When it next needs an update, if nothing comes before. */
int64_t hall_deadline_ms(const Hall *hall);
/* False when the query is to go unanswered. */
bool hall_answer(Hall *hall, const Query *query, Answer *answer, int64_t now_ms);
