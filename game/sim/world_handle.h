/* A World that can be passed on, and not looked into. Code that must not know the truth includes
 * this instead of world.h. */
#pragma once

typedef struct World World;
