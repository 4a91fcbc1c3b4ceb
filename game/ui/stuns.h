/* Stuns as the player is to read them: what a throw would do to each man, and whether there is time
 * to cuff one who is stunned. */
#pragma once

#include "game/ui/scene.h"

enum { FULL_STRENGTH = 100 };

typedef struct {
    Ticks time; /* 0 for none */
    bool full;
} Stun;

typedef enum {
    CUFFING_UNKNOWN, /* he is out of the player's own view */
    CUFFING_IN_TIME,
    CUFFING_AT_A_RUN,
    CUFFING_TOO_LATE,
    CUFFING_COUNT
} Cuffing;

/* As burst_strength, for someone whom the burst hits, by how the team last saw him. */
int scene_strength(const MapScene *scene, const Burst *burst, const ViewPerson *person);
/* The same for someone unseen on that tile, who may well have his back to it. */
int least_strength(const Terrain *terrain, const Burst *burst, Point at);
/* None for anyone but a suspect who is still in the fight. */
Stun scene_stun_foreseen(const MapScene *scene, const Throw *throw, const ViewPerson *person);
/* Whether `you`, going straight for him now, would have the cuffs on before he comes round. */
Cuffing scene_cuffing(const MapScene *scene, const ViewPerson *stunned);
