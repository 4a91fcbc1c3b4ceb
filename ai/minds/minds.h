/* The minds of suspects, hostages and civilians: knowledge in, Commands out. Minds is a plain
 * value, and never writes to the world. */
#pragma once

#include "ai/inspection.h"
#include "ai/minds/mind.h"
#include "ai/nav.h"
#include "game/sim/spawning/redraw.h"
#include "game/terrain/noise_spread.h"

typedef struct {
    SharedKnowledge shared;
    uint64_t seed;              /* the latest, for the dice of whoever comes later */
    uint64_t alarms_sounded;    /* bit n is the map's object n */
    Mind minds[MAX_PERSON_IDS]; /* by id; only those of people who have one are ever touched */
} Minds;

/* Not for officers. */
static inline Mind *mind_of(Minds *minds, PersonId id)
{
    return &minds->minds[id];
}

void minds_start(Minds *minds, const World *world, const Content *content, uint64_t seed,
                 bool self_harm);
/* For someone who has just come into the world. */
void minds_add(Minds *minds, const World *world, PersonId who);
void minds_reseed(Minds *minds, const World *world, uint64_t seed);
/* Those to whom nothing has happened yet. */
PersonSet minds_undisturbed(const Minds *minds, const World *world);
/* After world_redraw. Each keeps what he has learnt, and gets fresh dice and a fresh whim. */
void minds_redraw(Minds *minds, const World *world, const Redrawn *redrawn, uint64_t seed);
/* For everyone but the officers: senses, then shouts, triggers, scoring and activities. */
void minds_think(Minds *minds, const World *world, Nav *nav, Flood *flood, EventLog *log,
                 CommandList *out);

/* Neither is for officers. A tell is what someone watching him would say that he is doing. */
const char *minds_tell(const Minds *minds, const World *world, PersonId who);
void minds_inspect(const Minds *minds, const World *world, Nav *nav, PersonId who, Inspection *out);
