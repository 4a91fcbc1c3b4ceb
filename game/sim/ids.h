/* Ids, and sets of them. Recordings store ids, so they are given out as they always were: the first
 * are kept for officers, and everyone else follows in file order, which lets the lower id win a
 * tie. Only spawn.c goes by that. To learn what someone is, ask his Person. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "game/content/words.h"

typedef int PersonId;

enum {
    NOBODY = 0,
    FIRST_OFFICER = 1,
    MAX_OFFICERS = 8,
    FIRST_OTHER = FIRST_OFFICER + MAX_OFFICERS,
    MAX_PERSON_IDS = FIRST_OTHER + MAX_MAP_PEOPLE,
    TITLE_SIZE = 40,
};

/* The purposes of rng_stream. ai/ numbers its own from STREAM_AI up. */
enum { STREAM_SPAWN, STREAM_BODY, STREAM_MAP, STREAM_COSMETIC, STREAM_AI };

typedef struct {
    uint64_t bits[(MAX_PERSON_IDS + 63) / 64];
} PersonSet;

/* For arrays with one entry for each officer there could be: from 0 up to MAX_OFFICERS. */
static inline int officer_place(PersonId officer)
{
    return officer - FIRST_OFFICER;
}

static inline PersonId officer_in_place(int place)
{
    return FIRST_OFFICER + place;
}

static inline bool set_has(const PersonSet *set, PersonId id)
{
    return (set->bits[id >> 6] >> (id & 63) & 1) != 0;
}

static inline void set_put(PersonSet *set, PersonId id, bool member)
{
    uint64_t bit = UINT64_C(1) << (id & 63);
    set->bits[id >> 6] = member ? set->bits[id >> 6] | bit : set->bits[id >> 6] & ~bit;
}

static inline void set_add_all(PersonSet *set, const PersonSet *others)
{
    for (int word = 0; word < COUNT_OF(set->bits); word++)
        set->bits[word] |= others->bits[word];
}

/* The lowest member above `after`, or NOBODY. */
static inline PersonId set_next(const PersonSet *set, PersonId after)
{
    /* Few maps have people beyond the first word, and a tick goes through sets some hundred times.
     */
    if (after < 63) {
        uint64_t rest = set->bits[0] >> (after + 1), beyond = 0;
        if (rest != 0)
            return after + 1 + __builtin_ctzll(rest);
#pragma GCC unroll 4
        for (int word = 1; word < COUNT_OF(set->bits); word++)
            beyond |= set->bits[word];
        if (beyond == 0)
            return NOBODY;
    }
    uint64_t wanted = ~UINT64_C(0) << ((after + 1) & 63);
    for (int word = (after + 1) >> 6; word < COUNT_OF(set->bits); word++, wanted = ~UINT64_C(0))
        if (set->bits[word] & wanted)
            return word * 64 + __builtin_ctzll(set->bits[word] & wanted);
    return NOBODY;
}

static inline int set_count(const PersonSet *set)
{
    int count = 0;
    for (int word = 0; word * 64 < MAX_PERSON_IDS; word++)
        count += __builtin_popcountll(set->bits[word]);
    return count;
}

static inline bool set_equal(const PersonSet *a, const PersonSet *b)
{
    uint64_t differ = 0;
    for (int word = 0; word < COUNT_OF(a->bits); word++)
        differ |= a->bits[word] ^ b->bits[word];
    return differ == 0;
}

static inline bool set_is_empty(const PersonSet *set)
{
    uint64_t any = 0;
    for (int word = 0; word * 64 < MAX_PERSON_IDS; word++)
        any |= set->bits[word];
    return any == 0;
}

#define FOR_EACH_IN_SET(id, set) \
    for (PersonId id = set_next(set, NOBODY); (id) != NOBODY; (id) = set_next(set, id))
