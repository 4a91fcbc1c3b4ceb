/* Following a route, one command at a time. A walker opens doors, climbs stairs and goes round
 * people, and fails where it cannot get on, so that nobody sticks. */
#pragma once

#include "ai/nav.h"
#include "ai/utility.h"
#include "game/sim/person.h"
#include "game/sim/world_handle.h"

enum { MAX_OBSTACLES = 6 };

/* A zeroed one is ready. */
typedef struct {
    Route route;
    int next;         /* the step of the route that is due */
    Point goal, from; /* where the route leads, and where that step starts */
    Point obstacles[MAX_OBSTACLES];
    int obstacle_count;
    int setbacks; /* tries that came to nothing since he last moved */
    Ticks retry_at;
    Point barred_by; /* a door that would not open, or NOWHERE */
} Walker;

/* Who walks, and by what knowledge. */
typedef struct {
    const World *world; /* for his sense of touch */
    const Person *self;
    Ticks now;
    const Terrain *terrain; /* the floor plan as he knows it */
    /* Asked when he needs a route; NULL for nav_walking_rules. Their `avoid` is replaced. */
    NavRules (*rules)(const void *context);
    const void *context;
    Nav *nav;
    CommandList *out;
    PersonId who;
    Pace pace;
    bool has_keys; /* he undoes locks and barricades, and learns of a wedge only by trying */
} Walk;

/* Call it every tick; the goal may move. PROGRESS_DONE once he stands there or, with `beside`, has
 * it within reach. After PROGRESS_FAILED it is ready for another goal. */
Progress walker_go(Walker *walker, const Walk *walk, Point goal, bool beside);
/* Forgets the route and the obstacles. */
void walker_reset(Walker *walker);
