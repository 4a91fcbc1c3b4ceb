#include "game/content/skills.h"

const char *const SKILL_NAMES[SKILL_COUNT] = {"doors",     "arrests",   "noise",    "mirror",
                                              "flashbang", "breaching", "triggers", "runners",
                                              "squad",     "go_codes"};
