/* How a bot gets about: at a pace that gives nothing away, with regard for his teammates, and
 * without ever coming to rest in a doorway. */
#pragma once

#include "ai/squad/bot.h"

/* The ways that he may take unbidden. He would rather go round than open a door or be seen.
 * They point at `bot`. */
NavRules movement_rules(const Bot *bot);
/* Only what stands open. */
NavRules movement_open_rules(void);
/* Nothing that leads out of a room. */
NavRules movement_room_rules(void);
/* Whether it is in the fireteam's `room`, or in another that has yet to be cleared. */
bool movement_trespasses(const Bot *bot, Point at);
/* A door, a breach, stairs, or the tile straight in front of a door. */
bool movement_in_doorway(const Terrain *terrain, Point at);
/* Whether someone who stands there leaves others a way round him. */
bool movement_can_be_passed(const Terrain *terrain, Point at);

/* For this tick, where he goes matters less than where anyone else does. */
void movement_yield(Bot *bot);
/* To that tile or, with `beside`, to within reach of it. */
Progress movement_go(Bot *bot, Point goal, bool beside);
/* Stays where he is, unless that is in a doorway. */
void movement_stand(Bot *bot);
/* Goes to his post and stays. True when he is there, or as near as he can get. */
bool movement_keep_post(Bot *bot);
/* Whether that officer has come near his post, and found on it someone who will not make way. */
bool movement_post_is_taken(const Bot *bot, PersonId id);
/* Keeps his place in the file behind that officer. */
void movement_follow(Bot *bot, PersonId leader);
/* Why he could not get there, in words that follow "Can't: ". */
const char *movement_why_stuck(const Bot *bot, Point goal);
/* The first barred door on the way there, if it was the suspects who locked or barricaded it; else
 * NOWHERE. */
Point movement_barred_by_suspects(const Bot *bot, Point goal);
/* Whether he stands where a teammate has found no way round him. */
bool movement_bars_teammate(const Bot *bot);
/* Nobody can pass a man in a stack or at his mirror, so he leaves off for such a teammate. */
void movement_let_by(Bot *bot);
