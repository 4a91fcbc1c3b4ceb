#include "game/content/share/format_1.h"

#include "game/base/units.h"
#include "game/content/words.h"

#define ITEMS                                                                                     \
    "beanbag breaching_shotgun charge cuffs flashbang frag gas lockpick mirror pistol ram rifle " \
    "shield shotgun smg smoke stinger suppressed_smg taser wedge"
#define INPUTS                                                                                    \
    "aggression aimed_at alarmed alert allies_lost ammo armed caution cornered freed frightened " \
    "gassed grenade_near guarded has_called has_escort has_group has_idle has_lead has_patrol "   \
    "has_spare_ammo has_victim health heard_gunfire held hiding_weapon hostage_distance "         \
    "in_cover just_hit knows_threat knows_weapon lead_distance lead_is_body locate_chance "       \
    "may_leave morale nearest_officer officer_busy officer_challenged officer_close_quarters "    \
    "officer_coming_round officer_distance officer_has_arrest officer_has_rounds "                \
    "officer_in_burst officer_mate_down officer_may_confront officer_may_fire "                   \
    "officer_may_pursue officer_may_stun officer_may_subdue officer_noticed officer_overheard "   \
    "officer_sees_suspect officer_silent officer_standoff officer_target_stunned "                \
    "officer_urgency officer_wanted officers_in_sight outnumbered post_distance sees_officer "    \
    "self_harm_allowed shaken shouted_at shouts sight_age surrendered suspect_distance "          \
    "suspects_in_sight target_aims_at_me target_angle target_busy target_distance target_health " \
    "target_in_range target_in_sight target_post_distance target_sheltered "                      \
    "target_threat_distance tends_to_curl tends_to_freeze tends_to_run threat_age "               \
    "threat_distance threat_in_line under_fire wants_object was_called was_shot_at way_barred "   \
    "whim"
#define CURVES                                                                               \
    "bell ease_in_cubic ease_in_expo ease_in_out_cubic ease_in_out_expo ease_in_out_quad "   \
    "ease_in_out_sine ease_in_quad ease_in_sine ease_out_cubic ease_out_expo ease_out_quad " \
    "ease_out_sine exponential inverse linear logistic sine step near running_dry"

static const char ACTIONS[] =
    "none ambush answer_call argue attack_hostage bolt break_down call_backup choke close_in "
    "comply cower cringe crisis curl_up dig_in dive drag_feet fake_surrender fire flank flee "
    "flee_grenade fling_door follow freeze gawk give_away give_up guard_hostage held hide "
    "hold_cover hold_post human_shield hunt idle inform investigate keep_low kick_door lash_out "
    "lock_door officer_ambush officer_appeal officer_challenge officer_close_in officer_cuff "
    "officer_dodge officer_duty officer_fire officer_insist officer_last_call officer_reload "
    "officer_revive officer_shout officer_stun officer_subdue patrol peek play_dead prowl "
    "raise_alarm rally rearm reload retreat run_to_officer rush search seek_cover sit_tight "
    "snatch_weapon sneak_away stand_fast stare stay_put suppress surrender take_weapon "
    "wait_here watch work_object yield_cornered yield_on_sight";

static const char ACTIVITIES[] =
    "ambush attack_hostage breach_door call_for_help comply cower fake_surrender fire flank "
    "flee flee_grenade follow freeze give_away guard_hostage hide hold_post human_shield idle "
    "inform investigate lock_door officer_close_in officer_cuff officer_dodge officer_duty "
    "officer_fire officer_reload officer_revive officer_shout officer_stun officer_subdue "
    "open_door patrol peek_and_fire pick_up_weapon play_dead rally refuse reload resume retreat "
    "run_to_officer rush search self_harm suppress surrender take_cover wait watch work_object";

static const char ARCHETYPES[] =
    "ambusher bodyguard bolter captor civilian coward defiant desperate fanatic gawker gunner "
    "hardened hostage hunter informer jailer jumpy leader lookout loyalist officer panicked "
    "possum reluctant runner scavenger sentry stoic suspect thug trickster veteran";

static const char SPEECHES[] =
    "none answer backup body comply contact crisis flank follow gas gawk give_away grenade "
    "gunfire help hide inform lock noise object panic plead rally refuse reload retreat rush "
    "search shield snatch steady suppress surrender threat";

static const char EVENTS[] =
    "action alert backup breached burst callout charge_placed closed contact countdown cuffed "
    "danger_over door_held downed drill_done dropped end escort extracted fixture_used freed "
    "gassed glass_broken grabbed heard hint joined killed locate locked morale object_roll "
    "object_secured object_used objective opened order peeked penalty picked picked_up "
    "recovered refused released reloaded report resumed retarget revived roll said self_harm "
    "shot shout shout_roll signal spotted start step step_failed stunned surrendered threat "
    "thrown trap_disarmed trap_found trigger wedged wounded";

static const char STEPS[] =
    "await bang breach charge clear close cover cuff escort face fire go kick open pace peek "
    "pick shout signal stack throw use wait wedge";

static const char TRAITS[] =
    "aggression burst caution composure curl_chance freeze_chance morale patience quickness "
    "reckless";

#define PEOPLE "suspect hostage civilian"

static const Format1Keys KEYS[] = {
    {"map", "name author briefing include", .syntax = SYNTAX_TEXT},
    {"map", "format retrigger rescue_shoot_chance time_limit par bots", .syntax = SYNTAX_WORDS},
    {"map", "mode", .words = "mission rescue"},
    {"map", "difficulty", .words = "recruit veteran elite"},
    {"map", "teaches",
     .words = "doors arrests noise mirror flashbang breaching triggers runners squad go_codes"},
    {"map", "kit armoury", .words = "none " ITEMS},
    {"map suspect", "triggers",
     .words = "standard classic none flash sight gunfire movement located interrupted body backup"},

    {PEOPLE " object door room stairs hint fixture", "at", .syntax = SYNTAX_PLACES,
     .words = "near"},
    {PEOPLE " object room objective fixture", "title", .syntax = SYNTAX_TEXT},
    {PEOPLE, "facing",
     .words = "north northeast east southeast south southwest west northwest n ne e se s sw w nw"},
    {PEOPLE, "archetype", .words = ARCHETYPES, .names = "archetype"},
    {PEOPLE, "count spawn_chance", .syntax = SYNTAX_WORDS},
    {"suspect", "hostage_shoot_chance object_chance retrigger may_leave alert",
     .syntax = SYNTAX_WORDS},
    {"suspect", "weapon", .words = "none " ITEMS},
    {"suspect", "hostages object patrol", .syntax = SYNTAX_PLACES, .words = "none"},
    {"suspect", "hears", .words = "everything not_officers nothing"},
    {"suspect", "idle", .words = "none sit lean phone"},
    {"suspect object", "group", .syntax = SYNTAX_TEXT},
    {"suspect archetype", TRAITS, .syntax = SYNTAX_WORDS},

    {"object", "kind", .words = "bomb evidence alarm"},
    {"object", "anchor", .syntax = SYNTAX_PLACES},
    {"object", "use_time timer", .syntax = SYNTAX_WORDS},
    {"door", "locked trapped thin", .syntax = SYNTAX_WORDS},
    {"objective", "kind", .words = "rescue arrest clear disarm evidence stealth reach"},
    {"objective", "target", .syntax = SYNTAX_PLACES, .words = "none"},
    {"objective", "optional", .syntax = SYNTAX_WORDS},
    {"hint fixture", "text", .syntax = SYNTAX_TEXT},
    {"hint", "on", .words = EVENTS},
    {"hint", "who", .syntax = SYNTAX_PLACES},
    {"fixture", "kind", .words = "note dispatch lockers record evidence reset drill"},
    {"fixture", "targets", .syntax = SYNTAX_PLACES},
    {"plan", "step", .syntax = SYNTAX_STEP, .words = STEPS},

    {"archetype", "extends", .words = ARCHETYPES, .names = "archetype"},
    {"archetype", "description", .syntax = SYNTAX_TEXT},
    {"archetype", "role", .words = "officer " PEOPLE},
    {"archetype", "actions add_actions drop_actions", .words = ACTIONS, .names = "action"},
    {"action", "activity", .words = ACTIVITIES},
    {"action", "base weight commit", .syntax = SYNTAX_WORDS},
    {"action", "gate", .words = "not cooldown " INPUTS},
    {"action", "consider",
     .words = "multiply add subtract divide range weight curve " INPUTS " " CURVES,
     .names = "curve"},
    {"action", "interrupted_by", .words = ACTIONS, .names = "action"},
    {"action", "tell", .syntax = SYNTAX_TEXT},
    {"action", "say", .words = SPEECHES, .names = "speech"},
    {"action", "pace", .words = "sneak walk run"},
    {"curve", "points", .syntax = SYNTAX_WORDS},
    {"curve", "formula", .syntax = SYNTAX_FORMULA,
     .words = "x pi min max abs sqrt exp log sin cos"},
    {"speech", "line", .syntax = SYNTAX_TEXT},
};

const Format1 FORMAT_1 = {
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .sections =
        "map layout " PEOPLE
        " object door room stairs objective hint fixture plan archetype action curve speech",
    .sites = PEOPLE " object door room stairs fixture",
    .symbols = "#.+/*=%&@_0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ \t",
    .common_words = "yes no true false on off % ms s sec second seconds m min minute minutes",
    .teams = "lead red blue",
    .go_code_steps = "signal await",
    .step_arguments = "sneak walk run " ITEMS,
};

bool format_1_ships_map(const char *id)
{
    static const char *const IDS[] = {
        "doors",      "arrests", "noise",      "mirror",  "flashbang", "breaching", "triggers",
        "runners",    "squad",   "go-codes",   "flat",    "bank",      "garage",    "motel",
        "printworks", "farm",    "waterworks", "museum",  "club",      "sleeper",   "prison",
        "clinic",     "metro",   "freighter",  "embassy", "hotel",     "station"};
    return word_find(IDS, COUNT_OF(IDS), id) != NO_INDEX;
}
