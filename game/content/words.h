/* The limits and fixed words that files may use. Each enum has its spellings in words.c.
 * Recordings store these values: add to an enum only at its end. */
#pragma once

enum {
    MAP_FORMAT = 2, /* the newest that is read */
    MAX_FILE_BYTES = 1024 * 1024,

    MAX_MAP_PEOPLE = 256, /* with every `count` at its highest */
    MAX_NESTING = 16,     /* of includes, and of `extends` */
    MAX_ITEMS = 48,
    MAX_KIT_SLOTS = 12,
    MAX_LOADOUTS = 16,
    MAX_ARCHETYPE_ACTIONS = 80,
    MAX_OBJECTS = 64,
    MAX_FIXTURES = 64,
    MAX_ROOMS = 255,
    MAX_AREA_TILES = 256, /* of one that is written as two corners */

    MAX_ENTRANCES = 16,
    MAX_OBJECTIVES = 16,
    MAX_REACH_TARGETS = 64,
    MAX_HINTS = 64,
    MAX_PLAN_STEPS = 256,
    MAX_GO_CODES = 16,
    MAX_EXPECTATIONS = 64,
    MAX_OUTER_WINDOWS = 128, /* that a marksman can be sent to; any more are left out */
    MAX_KEYED_DOORS = 64,    /* in tiles */
    MAX_TRAPS = 64,          /* the same */

    MAX_WHENS = 128,
    MAX_WHEN_EVENTS = 16, /* and as many conditions */
    MAX_WHEN_STEPS = 32,
    MAX_EVENT_TERMS = 8,
    MAX_PLOT_SETTINGS = 64,
    MAX_PLOT_FLAGS = 32,
    /* In bytes, with the terminator. */
    FLAG_SIZE = 40,
    COUNTDOWN_SIZE = 64,
    REASON_SIZE = 100,
    SAID_SIZE = 300,
};

/* In an index that may point at nothing. */
enum { NO_INDEX = -1 };

typedef enum {
    DIFFICULTY_RECRUIT,
    DIFFICULTY_VETERAN,
    DIFFICULTY_ELITE,
    DIFFICULTY_COUNT
} Difficulty;
typedef enum { MODE_MISSION, MODE_RESCUE, MODE_COUNT } Mode;
typedef enum { ROLE_OFFICER, ROLE_SUSPECT, ROLE_HOSTAGE, ROLE_CIVILIAN, ROLE_COUNT } Role;
typedef enum { PACE_WALK, PACE_SNEAK, PACE_RUN, PACE_COUNT } Pace;
typedef enum { TEAM_LEAD, TEAM_RED, TEAM_BLUE, TEAM_COUNT } Team;
typedef enum { HEARS_EVERYTHING, HEARS_NOT_OFFICERS, HEARS_NOTHING, HEARS_COUNT } Hears;
typedef enum { IDLE_NONE, IDLE_SIT, IDLE_LEAN, IDLE_PHONE, IDLE_COUNT } Idle;
typedef enum {
    OBJECT_BOMB,
    OBJECT_EVIDENCE,
    OBJECT_ALARM,
    OBJECT_SWITCH,
    OBJECT_KEY,
    OBJECT_KIND_COUNT
} ObjectKind;
/* The kinds that an object's name alone can give it. In release 1.0.0 `[object switch]` is a bomb.
 */
enum { OBJECT_KINDS_BY_NAME = OBJECT_SWITCH };
typedef enum { TRAP_EXPLOSIVE, TRAP_BOTTLES, TRAP_KIND_COUNT } TrapKind;
typedef enum { SKY_DAY, SKY_DUSK, SKY_NIGHT, SKY_COUNT } Sky;
typedef enum { CREW_CALM, CREW_UNEASY, CREW_ALARMED, CREW_SIEGE, CREW_ALERT_COUNT } CrewAlert;

/* What is said whatever the archetype: the [speech] sections of these names. */
typedef enum {
    SAYING_THREAT,
    SAYING_OBJECT,
    SAYING_NOISE,
    SAYING_GRENADE,
    SAYING_BODY,
    SAYING_SURRENDER,
    SAYING_UNEASY, /* these three are in the order of CrewAlert */
    SAYING_ALARMED,
    SAYING_SIEGE,
    SAYING_RADIO_CHECK,
    SAYING_RADIO_ANSWER,
    SAYING_NO_ANSWER,
    SAYING_MIRROR,
    SAYING_HOSTAGE_GONE,
    SAYING_LIGHTS_OUT,
    SAYING_TORCH,
    SAYING_COUNT
} Saying;

/* In the order that decides which one a check is logged under. */
typedef enum {
    TRIGGER_FLASH,
    TRIGGER_SIGHT,
    TRIGGER_GUNFIRE,
    TRIGGER_MOVEMENT,
    TRIGGER_LOCATED,
    TRIGGER_INTERRUPTED,
    TRIGGER_BODY,
    TRIGGER_BACKUP,
    TRIGGER_SIEGE,
    TRIGGER_SCRIPT,
    TRIGGER_COUNT
} Trigger;

/* Bit n is Trigger n. */
typedef unsigned TriggerSet;

typedef enum {
    OBJECTIVE_RESCUE,
    OBJECTIVE_ARREST, /* cuffed alive */
    OBJECTIVE_CLEAR,  /* secured: cuffed or down */
    OBJECTIVE_DISARM,
    OBJECTIVE_EVIDENCE,
    OBJECTIVE_STEALTH,
    OBJECTIVE_REACH,
    OBJECTIVE_USE,
    OBJECTIVE_PLOT, /* only `complete` does it */
    OBJECTIVE_KIND_COUNT
} ObjectiveKind;
/* Likewise, `[objective use]` is a rescue. */
enum { OBJECTIVE_KINDS_BY_NAME = OBJECTIVE_USE };

typedef enum { GOAL_OPEN, GOAL_DONE, GOAL_FAILED, GOAL_STATE_COUNT } GoalState;

typedef enum {
    RESULT_NONE,
    RESULT_WIN,
    RESULT_LOSS,
    RESULT_TIMEOUT,
    RESULT_PLAN_ENDED,
    RESULT_COUNT
} Result;

/* What using a fixture does. The station is made of these. */
typedef enum {
    FIXTURE_NOTE, /* shows its text */
    FIXTURE_DISPATCH,
    FIXTURE_LOCKERS,
    FIXTURE_RECORD,
    FIXTURE_EVIDENCE,
    FIXTURE_RESET, /* restores every door, wall and window, and refills kit */
    FIXTURE_DRILL, /* raises targets on the tiles of `targets`, against the clock */
    FIXTURE_SURVEILLANCE,
    FIXTURE_HATS,
    FIXTURE_COFFEE, /* heals, and pours a cup to carry about */
    FIXTURE_KIND_COUNT
} FixtureKind;

/* A fixture that is named after a later kind is a note, as it always was. */
enum { FIXTURE_KINDS_BY_NAME = FIXTURE_DRILL + 1 };

/* Civilians who belong to the place. Officers talk to them, and can do nothing else to them. */
typedef enum { STAFF_NO, STAFF_CIVILIAN, STAFF_POLICE, STAFF_SQUAD, STAFF_COUNT } Staff;

/* The occasions on which the staff speak. */
typedef enum { REMARK_LINE, REMARK_GREETING, REMARK_PROTEST, REMARK_THANKS, REMARK_COUNT } Remark;

/* game/ui/hats/looks.c has what each looks like. */
typedef enum {
    HAT_NONE,
    HAT_BOWLER,
    HAT_HELMET,
    HAT_CHEF,
    HAT_CONE,
    HAT_TOPPER,
    HAT_CROWN,
    HAT_BOBBLE,
    HAT_COUNT
} Hat;

typedef enum {
    ITEM_GUN,
    ITEM_FLASHBANG,
    ITEM_FRAG,
    ITEM_STINGER,
    ITEM_GAS,
    ITEM_SMOKE,
    ITEM_CHARGE,
    ITEM_RAM,
    ITEM_BREACHER, /* a breaching shotgun */
    ITEM_LOCKPICK,
    ITEM_MIRROR,
    ITEM_WEDGE,
    ITEM_SHIELD,
    ITEM_CUFFS,
    ITEM_NIGHT_VISION,
    ITEM_KIND_COUNT
} ItemKind;

typedef enum {
    STEP_GO,
    STEP_PACE,
    STEP_FACE,
    STEP_WAIT,
    STEP_OPEN,
    STEP_CLOSE,
    STEP_PEEK,
    STEP_PICK,
    STEP_KICK,
    STEP_CHARGE,
    STEP_THROW,
    STEP_BANG,
    STEP_FIRE,
    STEP_SHOUT,
    STEP_CUFF,
    STEP_ESCORT,
    STEP_USE,
    STEP_CLEAR,
    STEP_SIGNAL,
    STEP_AWAIT,
    STEP_STACK,  /* stack DOOR: line up beside it */
    STEP_BREACH, /* breach DOOR: open it by the quickest means carried */
    STEP_WEDGE,  /* wedge DOOR */
    STEP_COVER,  /* cover PLACE: watch it, and deal with whoever comes */
    STEP_LISTEN,
    STEP_KNOCK,
    STEP_CALL_OUT,
    STEP_GAS,
    STEP_MARKSMAN,
    STEP_KIND_COUNT
} StepKind;

extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT];
extern const char *const MODE_NAMES[MODE_COUNT];
extern const char *const ROLE_NAMES[ROLE_COUNT];
extern const char *const PACE_NAMES[PACE_COUNT];
extern const char *const TEAM_NAMES[TEAM_COUNT];
extern const char *const HEARS_NAMES[HEARS_COUNT];
extern const char *const IDLE_NAMES[IDLE_COUNT];
extern const char *const OBJECT_KIND_NAMES[OBJECT_KIND_COUNT];
extern const char *const TRAP_KIND_NAMES[TRAP_KIND_COUNT];
extern const char *const SKY_NAMES[SKY_COUNT];
extern const char *const CREW_ALERT_NAMES[CREW_ALERT_COUNT];
extern const char *const SAYING_NAMES[SAYING_COUNT];

/* How bots with no player and no plan go about a mission. Recordings store these values. */
typedef enum {
    TACTIC_NONE,
    TACTIC_DYNAMIC,
    TACTIC_STEALTH,
    TACTIC_RUSH,
    TACTIC_ADAPTIVE,
    TACTIC_COUNT
} Tactic;
extern const char *const TACTIC_NAMES[TACTIC_COUNT];
/* The archetype that makes each one's choices at a door. Under orders it is the adaptive one. */
extern const char *const TACTIC_ARCHETYPES[TACTIC_COUNT];
extern const char *const TRIGGER_NAMES[TRIGGER_COUNT];
extern const char *const OBJECTIVE_KIND_NAMES[OBJECTIVE_KIND_COUNT];
extern const char *const GOAL_STATE_NAMES[GOAL_STATE_COUNT];
extern const char *const RESULT_NAMES[RESULT_COUNT];
extern const char *const FIXTURE_KIND_NAMES[FIXTURE_KIND_COUNT];
extern const char *const STAFF_NAMES[STAFF_COUNT];
extern const char *const HAT_NAMES[HAT_COUNT];
extern const char *const ITEM_KIND_NAMES[ITEM_KIND_COUNT];
extern const char *const STEP_NAMES[STEP_KIND_COUNT];

/* The index of the name that matches (text_same_name), or NO_INDEX. */
int word_find(const char *const *names, int count, const char *word);
