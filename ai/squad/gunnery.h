/* A bot's guns, and the care with which he uses them. */
#pragma once

#include "ai/squad/bot.h"

/* His rules of engagement against that man. To be sent in to clear a room is leave to use some
 * force in it, and no rule holds when a hostage or a badly hurt officer is about to die. */
Engagement gunnery_engagement(const Bot *bot, PersonId target);
/* His first gun with rounds, a lethal one if he has any; or NULL. */
const Carried *gunnery_main(const Bot *bot);
/* His first less lethal gun with rounds that would tell on that man, or NULL. */
const Carried *gunnery_less_lethal(const Bot *bot, PersonId target);
/* For a man whom he may kill: his main gun, unless a less lethal one would serve and is in his
 * hand, is what his orders ask for, or spares someone behind. */
const Carried *gunnery_choose(const Bot *bot, PersonId target);
/* From 0 to 1, for a suspect in sight. */
double gunnery_urgency(const SquadSenses *senses, PersonId suspect);
/* Whether he is on his way to a hostage or an object, or aims at someone unarmed. */
bool gunnery_life_at_stake(const SquadSenses *senses, PersonId suspect);
/* Works toward one shot: the gun in hand, a warning, a clear line. DONE once it is fired, and
 * FAILED when he can get no shot from here. */
Progress gunnery_shoot(Bot *bot, const Carried *gun, PersonId target);
/* Takes his main gun in hand again. True while that takes his time. */
bool gunnery_rearm(Bot *bot);
