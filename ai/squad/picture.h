/* Reading the team's knowledge: who is still a danger, and which ground has been swept. */
#pragma once

#include "ai/squad/bot.h"

/* A man who has noticed nothing is challenged only from this near, where the surprise tells and a
 * shout works on him even if he is stunned. */
static inline int picture_challenge_m(const World *world)
{
    const Tuning *tuning = &world->content->tuning;
    /* Any less, and nobody could get near enough. */
    enum { BESIDE_M = 2 };
    return max_int(BESIDE_M,
                   min_int(tuning->morale_surprise_range, tuning->morale_stunned_shout_range));
}

/* On a zeroed one. */
void picture_start(SquadPicture *picture);
/* A shout challenges all whom that officer has in sight. */
void picture_note_shout(SquadPicture *picture, const World *world, PersonId officer);
/* Once a tick, before anyone acts. */
void picture_update(Squad *squad, const World *world);
/* Adds all that the team sees now. */
void picture_add_views(TileSet *set, const SquadPicture *picture);
/* Forgets what has been swept, all but what is in view. */
void picture_forget_ground(SquadPicture *picture);
/* Whether someone could be standing there unknown to the team. */
bool picture_doubts(const SquadPicture *picture, const Terrain *terrain, Point at);
/* Whether a noise that he made, of that range, could reach ground that is in doubt. */
bool picture_risks_noise(Bot *bot, int range_m);
/* Whether his shout could set off a guard whom no officer has in his sights, while there is still a
 * hostage or an object to go for. */
bool picture_risks_shout(Bot *bot);
/* Whether the tactic has him keep his voice down for that reason, even in a fight. */
bool picture_calls_for_silence(Bot *bot);
/* Whether an officer has him in his own sight, and not just in a mirror. */
bool picture_is_covered(const World *world, PersonId who);
/* A suspect lately seen on his way to a hostage or an object, and not seen to stop; or NOBODY. */
PersonId picture_runner(const SquadPicture *picture, const World *world);
/* Whether an objective wants him alive. */
bool picture_is_wanted(const World *world, PersonId who);
/* A hostage or civilian whom the team knows of, and who could be led away. */
bool picture_is_innocent(const World *world, PersonId who);
/* Whether that grenade, landing there, would harm or stun an officer at `at`. */
bool picture_burst_hits(const World *world, ItemId grenade, Point lands, Point at);
/* A live grenade that would catch an officer on that tile, or NULL. */
const Grenade *picture_burst_over(const World *world, Point at);
