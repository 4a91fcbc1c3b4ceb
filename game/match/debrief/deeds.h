/* What one officer did in a mission, or in a part of it. */
#pragma once

#include "game/base/fields.h"
#include "game/sim/event.h"
#include "game/sim/world_handle.h"

typedef struct {
    int arrests, shots, hits, rolls_caused;
    int penalties; /* how many, not their points */
} Deeds;

extern const Shape DEEDS_SHAPE;

/* The officer who brought that about, or NOBODY. */
PersonId deeds_doer(const World *world, const Event *event);
/* `events` are the mission's from its start. Anyone but an officer has none. */
Deeds deeds_count(const World *world, const Event *events, int count, PersonId officer);
/* Adds `more`, or with a negative `sign` takes it off. */
void deeds_add(Deeds *sum, const Deeds *more, int sign);
