/* What the squad makes of its side's knowledge: who is still a danger, and which ground has been
 * swept. */
#pragma once

#include "ai/squad/state.h"

/* A man who has noticed nothing is challenged only from this near, where the surprise tells and a
 * shout works on him even if he is stunned. */
static inline int knowledge_challenge_m(const SquadSenses *senses)
{
    const Tuning *tuning = &senses->content->tuning;
    /* Any less, and nobody could get near enough. */
    enum { BESIDE_M = 2 };
    return max_int(BESIDE_M,
                   min_int(tuning->morale_surprise_range, tuning->morale_stunned_shout_range));
}

/* On a zeroed one. */
void knowledge_start(SquadKnowledge *knowledge);
/* A shout challenges all whom that officer has in sight. */
void knowledge_note_shout(SquadKnowledge *knowledge, const SquadSenses *senses, PersonId officer);
/* Once a tick, before anyone acts. */
void knowledge_update(Squad *squad, const SquadSenses *senses);
/* Adds all that the team sees now. */
void knowledge_add_views(TileSet *set, const Squad *squad, const SquadSenses *senses);
/* Forgets what has been swept, all but what is in view. */
void knowledge_forget_ground(Squad *squad, const SquadSenses *senses);
/* Whether an officer has him in his own sight, and not just in a mirror. */
bool knowledge_is_covered(const SquadSenses *senses, PersonId who);
/* A bot is no quicker than a person. These tell whether he has had the time to react to a suspect's
 * coming into view, and to his being a threat. */
bool knowledge_has_taken_in(const SquadKnowledge *knowledge, const SquadSenses *senses,
                            const Person *officer, PersonId who);
bool knowledge_sees_danger(const SquadKnowledge *knowledge, const SquadSenses *senses,
                           const Person *officer, PersonId who);
/* A suspect lately seen on his way to a hostage or an object, and not seen to stop; or NOBODY. */
PersonId knowledge_runner(const SquadKnowledge *knowledge, const SquadSenses *senses);
/* Whether an objective wants him alive. */
bool knowledge_is_wanted(const SquadSenses *senses, PersonId who);
/* A hostage or civilian whom the team knows of, and who could be led away. */
bool knowledge_is_innocent(const SquadSenses *senses, PersonId who);
/* Whether that grenade, landing there, would harm or stun an officer at `at`. */
bool knowledge_burst_hits(const SquadSenses *senses, ItemId grenade, Point lands, Point at);
/* A live grenade that would catch an officer on that tile, or NULL. */
const Grenade *knowledge_burst_over(const SquadSenses *senses, Point at);
/* Of the room and the lamps, as the team last saw them. */
Light knowledge_light(const SquadSenses *senses, Point at);
/* Whether an officer on that tile, showing no light himself, would be. */
bool knowledge_would_be_seen(const SquadSenses *senses, Eye by, SightAid aid, Point at);
/* Whether a suspect who has noticed nothing was last seen looking at that tile. */
bool knowledge_is_watched(const SquadKnowledge *knowledge, const SquadSenses *senses, Point at);
/* Until the time limit, the first bomb or a countdown; or NEVER. */
Ticks knowledge_time_left(const SquadSenses *senses);
/* How many hostages and objects of the briefing's are still in the suspects' hands, other than
 * those known to be in a room, which may be NULL. */
int knowledge_stakes(const SquadSenses *senses, const TileSet *but_in);

/* Whether someone could be standing there unknown to the team. */
static inline bool knowledge_doubts(const SquadKnowledge *knowledge, const Terrain *terrain,
                                    Point at)
{
    return !tile_set_has(&knowledge->swept, at) && !terrain_has(terrain, at, BLOCKS_WALK);
}
