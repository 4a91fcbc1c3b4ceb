#include "game/content/room_kinds.h"

const char *const ROOM_KIND_NAMES[ROOM_KIND_COUNT] = {"none",         "guard_near", "guard_far",
                                                      "guard_hidden", "gunmen",     "runner"};

const char *const ROOM_KIND_TITLES[ROOM_KIND_COUNT] = {"",
                                                       "a guard near the door",
                                                       "a guard far from the door",
                                                       "a guard round a corner",
                                                       "gunmen with no hostage",
                                                       "a man with something to run to"};
