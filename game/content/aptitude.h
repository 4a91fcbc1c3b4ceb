/* How one officer differs from the ordinary. */
#pragma once

#include "game/base/fields.h"

enum { MOST_APTITUDE = 60 };

/* Each is so many percent better, or if negative worse. Zeroed, he is like any other. */
typedef struct {
    int aim;      /* his chance to hit */
    int hands;    /* the time that his work takes: locks, cuffs, reloading */
    int reflexes; /* the time that he takes to react, when no player has him */
    int armour;   /* the damage of each wound */
    int tread;    /* how far his steps carry */
} Aptitude;

extern const Shape APTITUDE_SHAPE;

/* Each sum is held within MOST_APTITUDE, either way. */
void aptitude_add(Aptitude *sum, Aptitude more);

/* A time, a noise or a wound, as it is for someone who is that much better. To the nearest. */
static inline int aptitude_lessens(int amount, int better_percent)
{
    return (amount * (100 - better_percent) + 50) / 100;
}
