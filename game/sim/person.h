/* A body in the world: where he is, what state he is in and what he carries. What he thinks is in
 * ai/. */
#pragma once

#include "game/base/rng.h"
#include "game/content/aptitude.h"
#include "game/sim/command.h"

enum { FULL_HEALTH = 100 };

/* The tell of a bot who needs nothing more but his go-code. */
#define TELL_AWAITING_GO "awaiting go"

/* Those who share what they perceive with their players, and have a View. */
typedef enum { SIDE_NONE, SIDE_POLICE, SIDE_SUSPECTS, SIDE_COUNT } Side;

/* Who decides what he does. */
typedef enum {
    CONTROL_PLAYER,
    CONTROL_BOT,  /* his own mind; an officer's also follows orders or a tactic */
    CONTROL_PLAN, /* an officer who does nothing but the steps of his team */
    CONTROL_COUNT
} Control;

typedef enum {
    STATUS_ABSENT, /* an id that nobody has, or has any longer */
    STATUS_ACTIVE,
    STATUS_SURRENDERED,
    STATUS_CUFFED,
    STATUS_DOWN, /* alive; an officer can be revived */
    STATUS_DEAD,
    STATUS_EXTRACTED,
    STATUS_ESCAPED, /* by a plot's `leave` */
    STATUS_COUNT
} Status;

/* What the law allows against someone now. */
typedef enum { FORCE_NONE, FORCE_LESSER, FORCE_LETHAL, FORCE_COUNT } Force;

/* How soon a suspect will do harm. Recordings store these values, and their order is their rank. */
typedef enum {
    URGENCY_NONE,
    URGENCY_STUNNED,
    URGENCY_UNARMED,
    URGENCY_ARMED,
    URGENCY_FIGHTING,   /* he aims or fires, or did a moment ago */
    URGENCY_ON_HIS_WAY, /* to a hostage or an object */
    URGENCY_ABOUT_TO_KILL,
    URGENCY_COUNT
} Urgency;

/* A command that takes time. When it `ends` it takes effect, if it still can. */
typedef struct {
    Command command; /* COMMAND_NONE when he is at no work */
    Ticks began, ends;
} Work;

typedef struct {
    ItemId item;
    int count;
    int loaded, spare; /* rounds, for a gun */
} Carried;

/* What has been done to him since the AI last thought. */
typedef struct {
    bool wounded, shot_at, stunned;
    bool recovered; /* came out of a stun */
    bool first_gas;
    bool by_grenade; /* the wound was from a blast or fragments */
    double shock;    /* morale lost to the items used on him */
    PersonId by;     /* who did the latest of these; for `recovered`, who stunned him */
} Felt;

typedef struct {
    char title[TITLE_SIZE];
    Role role;
    Role appears_as; /* his `role`, unless he is in disguise */
    Side side;       /* SIDE_NONE for hostages and civilians */
    Control control;
    int def;      /* his PersonDef; NO_INDEX for an officer */
    int choice;   /* which of its archetypes he drew */
    int copy;     /* n of NAME.n, or 0 */
    bool revised; /* a plot has changed him, so World.revisions holds in place of his PersonDef */
    Team team;
    Aptitude aptitude;

    Status status;
    Stance stance;
    Point at, post; /* `post` is where he started, or was last sent */
    int room;       /* the last that he stood in; NO_INDEX for one with no name */
    Dir facing;
    Pace pace;
    int health;
    Work work;
    Ticks stepped_at, step_ready, fire_ready, shout_ready;
    Ticks stunned_until, dazzled_until, gassed_until;
    Ticks flash_dulled_until; /* a flashbang has stunned him, and another would do less */
    PersonId stunned_by;
    Point peeking; /* the door that his mirror is under, or NOWHERE */
    int noise_m;   /* how far his latest noise carried */
    Ticks noise_at;

    SightAid aid;
    Light light;        /* that he is seen by */
    Light glare;        /* the same but for his own shots, which do not dazzle him */
    Light tile_light;   /* and but for torches too */
    Light muzzle;       /* of his latest shot, */
    Ticks muzzle_until; /* and until when that shows him */

    Carried kit[MAX_KIT_SLOTS + 2];
    int kit_count;
    int in_hand;      /* a slot of `kit`, or NO_INDEX */
    int armour;       /* percent of damage that it stops */
    bool radio;       /* a suspect's */
    uint64_t carries; /* bit n is the map's object n */

    PersonId aiming_at;
    Intent intent;
    Ticks threat_until; /* force against him is lawful up to and including this tick */
    bool warned;        /* he has heard an officer's shout */
    Ticks warned_at;    /* the first */
    bool searched;      /* a downed suspect who has been cuffed too */

    bool freed;      /* a hostage or civilian whom an officer has taken charge of */
    PersonId escort; /* whom she is told to follow; NOBODY to wait */
    PersonId holding, held_by;
    Point leading_from; /* where he took hold of her, if only to lead her elsewhere; else NOWHERE */

    Staff staff;
    int remarks_made[REMARK_COUNT];
    Ticks greeting_ready, protest_ready;
    Ticks coffee_until; /* he has a cup in his hand */

    Felt felt;
    Refusal refusal; /* of his latest command, or of work that could not be finished */
    Rng dice;
} Person;

/* Unlike `role`, this is false for NOBODY. */
static inline bool person_is_officer(const Person *person)
{
    return person->side == SIDE_POLICE;
}

static inline bool person_is_disguised(const Person *person)
{
    return person->appears_as != person->role;
}

static inline bool status_is_on_map(Status status)
{
    return status != STATUS_ABSENT && status < STATUS_EXTRACTED;
}

static inline bool person_on_map(const Person *person)
{
    return status_is_on_map(person->status);
}

/* Upright or kneeling, so that he takes up his tile. */
static inline bool status_is_up(Status status)
{
    return status >= STATUS_ACTIVE && status <= STATUS_CUFFED;
}

/* Whether a shield, or a hostage held as one, is between someone and a shooter. */
static inline bool shield_faces(Point at, Dir facing, Point shooter)
{
    enum { FRONT_DEGREES = 88 };
    return within_cone(at, facing, shooter, FRONT_DEGREES);
}

/* Low enough to be a smaller mark, for a stray bullet or behind cover. */
static inline bool posture_is_low(Status status, Stance stance)
{
    return status != STATUS_ACTIVE || stance == STANCE_CROUCHED || stance == STANCE_COWERING ||
           stance == STANCE_PLAYING_DEAD || stance == STANCE_TURNED_AWAY;
}

static inline Light person_muzzle_light(const Person *person, Ticks now)
{
    return now < person->muzzle_until ? person->muzzle : LIGHT_DARK;
}

static inline bool person_is_up(const Person *person)
{
    return status_is_up(person->status);
}

static inline bool person_is_secured(const Person *person)
{
    return person->status >= STATUS_CUFFED && person->status != STATUS_ESCAPED;
}

static inline bool person_is_stunned(const Person *person, Ticks now)
{
    return now < person->stunned_until;
}

static inline bool person_is_working(const Person *person)
{
    return person->work.command.kind != COMMAND_NONE;
}

/* NULL with no weapon in hand. */
static inline const Carried *person_weapon(const Person *person)
{
    return person->in_hand == NO_INDEX ? NULL : &person->kit[person->in_hand];
}

/* An item of that kind that he has at least one of, or NO_ITEM. `items` are the Content's. */
static inline ItemId person_carried(const Person *person, const ItemDef *items, ItemKind kind)
{
    for (int i = 0; i < person->kit_count; i++)
        if (person->kit[i].count > 0 && items[person->kit[i].item].kind == kind)
            return person->kit[i].item;
    return NO_ITEM;
}
