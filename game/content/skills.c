#include "game/content/skills.h"

#include "game/base/text.h"

const char *const SKILL_NAMES[SKILL_COUNT] = {
    "doors",   "arrests", "noise",    "mirror",     "flashbang", "breaching", "triggers",
    "runners", "squad",   "go_codes", "crew_alert", "light",     "call_out",  "windows"};

bool skill_is_basic(const char *name)
{
    return text_same_name(name, SKILL_NAMES[SKILL_DOORS]) ||
           text_same_name(name, SKILL_NAMES[SKILL_ARRESTS]) ||
           text_same_name(name, SKILL_NAMES[SKILL_FLASHBANG]);
}
