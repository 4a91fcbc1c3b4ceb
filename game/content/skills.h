/* What a lesson can teach, and so what a debrief can send a player back to learn. */
#pragma once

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
    SKILL_COUNT
} Skill;

extern const char *const SKILL_NAMES[SKILL_COUNT];
