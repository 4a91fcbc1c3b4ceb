/* What a lesson can teach, and so what a debrief can send a player back to learn. */
#pragma once

#include <stdbool.h>

/* Recordings and training records store these values: add only at the end. */
typedef enum {
    SKILL_DOORS,
    SKILL_ARRESTS,
    SKILL_NOISE,
    SKILL_MIRROR,
    SKILL_FLASHBANG,
    SKILL_BREACHING,
    SKILL_TRIGGERS,
    SKILL_RUNNERS,
    SKILL_SQUAD,
    SKILL_GO_CODES,
    SKILL_CREW_ALERT,
    SKILL_LIGHT,
    SKILL_CALL_OUT,
    SKILL_WINDOWS,
    SKILL_COUNT
} Skill;

extern const char *const SKILL_NAMES[SKILL_COUNT];

/* Whether the skill of that name is one of the few that a first mission needs. */
bool skill_is_basic(const char *name);
