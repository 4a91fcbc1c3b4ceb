/* Formations: a tile for each member of a fireteam. */
#pragma once

#include "ai/squad/bot.h"

typedef enum {
    FORMATION_STACK,     /* along the wall on both sides of the task's door */
    FORMATION_STAND_OFF, /* the same, but clear of a charge */
    FORMATION_INSIDE,    /* through it, and out of the line of the doorway */
    FORMATION_AROUND     /* near the centre */
} Formation;

void posts_lay(Bot *bot, Formation formation, Point centre);
/* Each stays where he is, or steps out of a doorway. */
void posts_clear(Squad *squad, FireteamId fireteam);
/* Gives him the post nearest to the door, and his own to the man who had it. */
void posts_take_frame(Bot *bot);
/* Whether every member is at his post, or cannot get there. */
bool posts_are_manned(const Bot *bot);
