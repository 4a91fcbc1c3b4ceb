#include "game/content/words.h"

#include "game/base/text.h"

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT] = {"recruit", "veteran", "elite"};
const char *const MODE_NAMES[MODE_COUNT] = {"mission", "rescue"};
const char *const ROLE_NAMES[ROLE_COUNT] = {"officer", "suspect", "hostage", "civilian"};
const char *const PACE_NAMES[PACE_COUNT] = {"walk", "sneak", "run"};
const char *const TEAM_NAMES[TEAM_COUNT] = {"lead", "red", "blue"};
const char *const HEARS_NAMES[HEARS_COUNT] = {"everything", "not_officers", "nothing"};
const char *const IDLE_NAMES[IDLE_COUNT] = {"none", "sit", "lean", "phone"};
const char *const TRAP_KIND_NAMES[TRAP_KIND_COUNT] = {"explosive", "bottles"};
const char *const OBJECT_KIND_NAMES[OBJECT_KIND_COUNT] = {"bomb", "evidence", "alarm", "switch",
                                                          "key"};
const char *const SKY_NAMES[SKY_COUNT] = {"day", "dusk", "night"};
const char *const CREW_ALERT_NAMES[CREW_ALERT_COUNT] = {"calm", "uneasy", "alarmed", "siege"};
const char *const TACTIC_NAMES[TACTIC_COUNT] = {"none", "dynamic", "stealth", "rush", "adaptive"};
const char *const TACTIC_ARCHETYPES[TACTIC_COUNT] = {
    "tactic.adaptive", "tactic.dynamic", "tactic.stealth", "tactic.rush", "tactic.adaptive"};
const char *const SAYING_NAMES[SAYING_COUNT] = {"threat",
                                                "object",
                                                "noise",
                                                "grenade",
                                                "body",
                                                "surrender",

                                                "crew.uneasy",
                                                "crew.alarmed",
                                                "crew.siege",
                                                "crew.radio_check",
                                                "crew.radio_answer",
                                                "crew.no_answer",
                                                "crew.mirror",
                                                "crew.hostage_gone",
                                                "crew.lights_out",
                                                "crew.torch"};
const char *const TRIGGER_NAMES[TRIGGER_COUNT] = {"flash",   "sight",       "gunfire", "movement",
                                                  "located", "interrupted", "body",    "backup",
                                                  "siege",   "script"};
const char *const OBJECTIVE_KIND_NAMES[OBJECTIVE_KIND_COUNT] = {
    "rescue", "arrest", "clear", "disarm", "evidence", "stealth", "reach", "use", "plot"};
const char *const GOAL_STATE_NAMES[GOAL_STATE_COUNT] = {"open", "done", "failed"};
const char *const RESULT_NAMES[RESULT_COUNT] = {"none", "win", "loss", "timeout", "plan_ended"};
const char *const FIXTURE_KIND_NAMES[FIXTURE_KIND_COUNT] = {
    "note",  "dispatch", "lockers",      "record", "evidence",
    "reset", "drill",    "surveillance", "hats",   "coffee"};
const char *const STAFF_NAMES[STAFF_COUNT] = {"no", "civilian", "police", "squad"};
const char *const HAT_NAMES[HAT_COUNT] = {"none", "bowler", "helmet", "chef",
                                          "cone", "topper", "crown",  "bobble"};
const char *const ITEM_KIND_NAMES[ITEM_KIND_COUNT] = {
    "gun",      "flashbang", "frag",   "stinger", "gas",    "smoke", "charge",      "ram",
    "breacher", "lockpick",  "mirror", "wedge",   "shield", "cuffs", "night_vision"};
const char *const STEP_NAMES[STEP_KIND_COUNT] = {
    "go",     "pace",   "face",     "wait",  "open",    "close",  "peek",  "pick",
    "kick",   "charge", "throw",    "bang",  "fire",    "shout",  "cuff",  "escort",
    "use",    "clear",  "signal",   "await", "stack",   "breach", "wedge", "cover",
    "listen", "knock",  "call_out", "gas",   "marksman"};

int word_find(const char *const *names, int count, const char *word)
{
    for (int i = 0; i < count; i++)
        if (text_same_name(names[i], word))
            return i;
    return NO_INDEX;
}
