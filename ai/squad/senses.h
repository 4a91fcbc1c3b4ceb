/* All that computer-run officers are handed of the world: their own bodies, what their side knows,
 * and a few questions that an officer could answer on the spot. */
#pragma once

#include "game/sim/event.h"
#include "game/sim/movement.h"
#include "game/sim/ordnance.h"
#include "game/sim/side_knowledge.h"
#include "game/sim/world_handle.h"

typedef struct {
    const World *world; /* only senses.c can look into it */
    const Content *content;
    Ticks now;
    const SideKnowledge *known;
    int terrain_version; /* when it goes up, views may have changed */
    PersonSet officers;
    const Person *bodies, *nobody; /* by officer_place */
    const Grenade *grenades;       /* only officers have these, and charges */
    int grenade_slots;             /* 0 when there is none about */
    const Charge *charges;
    const Marksman *marksman;
    const Objective *objectives;
    int objective_count;
    bool danger_over;
    Ticks deadline; /* of the soonest countdown, or NEVER */
} SquadSenses;

SquadSenses senses_of_squad(const World *world);

#define FOR_EACH_OFFICER(id, senses) FOR_EACH_IN_SET (id, &(senses)->officers)

static inline bool senses_is_officer(const SquadSenses *senses, PersonId who)
{
    return set_has(&senses->officers, who);
}

/* For anyone else, the body of someone absent. */
static inline const Person *officer_body(const SquadSenses *senses, PersonId who)
{
    return senses_is_officer(senses, who) ? &senses->bodies[officer_place(who)] : senses->nobody;
}

static inline bool officer_is_able(const SquadSenses *senses, PersonId who)
{
    return officer_body(senses, who)->status == STATUS_ACTIVE;
}

static inline ItemId officer_carried(const SquadSenses *senses, PersonId who, ItemKind kind)
{
    return person_carried(officer_body(senses, who), senses->content->items, kind);
}

static inline const ItemDef *senses_item(const SquadSenses *senses, ItemId item)
{
    return &senses->content->items[item];
}

static inline const Contact *contact_of(const SquadSenses *senses, PersonId who)
{
    return &senses->known->contacts[who];
}

static inline bool contact_is_stunned(const SquadSenses *senses, PersonId who)
{
    return senses->now < contact_of(senses, who)->stunned_until;
}

/* Where the team believes that he is. */
static inline Point known_position(const SquadSenses *senses, PersonId who)
{
    return senses_is_officer(senses, who) ? officer_body(senses, who)->at
                                          : contact_of(senses, who)->at;
}

/* Men in a file tread the same tiles, so the view from each is kept for a while. */
enum { RECENT_SIDE = 8 };
typedef struct {
    Fov fov;
    int terrain_version;
} RecentView;
typedef struct {
    RecentView at[RECENT_SIDE][RECENT_SIDE];
} RecentViews;

/* Brings what he has in view, and what his mirror has, up to date. False when neither can have
 * changed. */
bool senses_update_views(const SquadSenses *senses, PersonId officer, bool terrain_changed,
                         RecentViews *recent, Fov *sight, Fov *mirror);
/* Whether there is light enough for him to see what is on a tile of one of those two views. */
bool senses_makes_out_tile(const SquadSenses *senses, PersonId officer, bool in_mirror, Point at);
/* Whether night vision would blind him, with his own torch off. */
bool senses_would_be_dazzled(const SquadSenses *senses, PersonId officer);
/* With his own eyes. */
bool senses_sees(const SquadSenses *senses, PersonId officer, PersonId who);
/* The same for each of those, who are no officers. */
PersonSet senses_seen_among(const SquadSenses *senses, PersonId officer, const PersonSet *among);

/* Whether someone in sight is looking at that officer. */
bool senses_is_seen_by(const SquadSenses *senses, PersonId officer, PersonId who);
/* An officer, or someone in sight, who is up on that tile; or NOBODY. */
PersonId senses_occupant(const SquadSenses *senses, Point at);

/* Whether the door there is known to be locked, and takes a key that the team does not have. */
bool senses_lacks_key(const SquadSenses *senses, Point door);

/* As he reports it. */
bool senses_marksman_has_shot(const SquadSenses *senses);

/* What a player would learn by trying it. */
Refusal senses_check(const SquadSenses *senses, PersonId officer, const Command *command);
/* These are false, or 0, for anyone who is out of sight. */
bool senses_can_swap(const SquadSenses *senses, PersonId officer, PersonId who);
/* Whether she follows an officer, and has been on the move within that time. */
bool senses_is_being_led(const SquadSenses *senses, PersonId who, Ticks within);
bool senses_is_lawful(const SquadSenses *senses, PersonId who, ItemId item);
int senses_hit_chance(const SquadSenses *senses, PersonId officer, PersonId who);

/* A map's own plan is its author's script, and finds the people and objects that it names wherever
 * they really are. Orders, tactics and the plans that players lay never ask these. */
PersonSet senses_plan_people(const SquadSenses *senses, const Place *place);
/* Those who can still act come before those who cannot. NOBODY when none is left. */
PersonId senses_plan_nearest(const SquadSenses *senses, Point from, const Place *place);
Point senses_plan_position(const SquadSenses *senses, PersonId who);
Point senses_plan_object(const SquadSenses *senses, int object);
