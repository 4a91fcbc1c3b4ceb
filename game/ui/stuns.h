/* Stuns as the player is to read them: what a throw would do to each man, and whether there is time
 * to cuff one who is stunned. */
#pragma once

#include "game/ui/scene.h"

enum { FULL_STRENGTH = 100, STUN_VERDICT_SIZE = 48 };

typedef struct {
    Ticks time; /* 0 for none */
    bool full;
} Stun;

/* As burst_strength, for someone whom the burst hits, by how the team last saw him. */
int scene_strength(const MapScene *scene, const Burst *burst, const ViewPerson *person);
/* The same for someone unseen on that tile, who may well have his back to it. */
int least_strength(const Terrain *terrain, const Burst *burst, Point at);
/* None for anyone but a suspect who is still in the fight. */
Stun scene_stun_foreseen(const MapScene *scene, const Throw *throw, const ViewPerson *person);
/* The time that he has left, and whether `you`, going straight for him now, would have the cuffs on
 * by then: "stun 4.3 s: cuff him". A brief one is "4.3 s: cuff". Returns its ink. */
Ink stun_verdict(const MapScene *scene, const ViewPerson *stunned, bool brief,
                 char out[STUN_VERDICT_SIZE]);
