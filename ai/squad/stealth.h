/* Whether a bot would be heard by someone who should not hear him. */
#pragma once

#include "ai/squad/bot.h"

/* Whether a noise that he made, of that range, could reach ground that is in doubt. */
bool stealth_risks_noise(Bot *bot, int range_m);
/* Whether his shout could set off a guard whom no officer has in his sights, while there is still a
 * hostage or an object to go for. */
bool stealth_risks_shout(Bot *bot);
/* Whether he keeps his voice down for that reason, even in a fight. A plan's officer never does. */
bool stealth_calls_for_silence(Bot *bot);
