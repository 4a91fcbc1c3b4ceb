/* One computer-run officer during one tick, and the ways in which he acts. Within ai/squad, a
 * function that returns Progress is called on every tick until it is done or has failed. */
#pragma once

#include "ai/squad/squad.h"

typedef struct {
    Squad *squad;
    const World *world;
    const Terrain *terrain; /* the team's */
    const Tuning *tuning;
    Nav *nav;
    Flood *flood;
    EventLog *log;
    CommandList *out;
    PersonId id;
    const Person *self;
    Officer *officer;
    Crew *crew;
    CrewTask *task;
    bool sees_suspect; /* one who is at large */
} Bot;

#define FOR_EACH_OFFICER(id) for (PersonId id = FIRST_OFFICER; (id) < FIRST_OTHER; (id)++)

Bot bot_make(Squad *squad, const World *world, Nav *nav, Flood *flood, EventLog *log,
             CommandList *out, PersonId id);

static inline Officer *officer_of(Squad *squad, PersonId id)
{
    return &squad->officers[id - FIRST_OFFICER];
}

static inline bool officer_is_able(const World *world, PersonId id)
{
    return world->people[id].status == STATUS_ACTIVE;
}

/* Where the team believes that he is. */
static inline Point known_position(const World *world, PersonId who)
{
    return is_officer(who) ? world->people[who].at : world->knowledge[SIDE_POLICE].contacts[who].at;
}

/* An officer, or someone in sight, who is up on that tile; or NOBODY. */
static inline PersonId known_occupant(const World *world, Point at)
{
    PersonId who = world_occupant(world, at);
    return is_officer(who) || set_has(&world->knowledge[SIDE_POLICE].in_sight, who) ? who : NOBODY;
}

/* With his own eyes. */
static inline bool bot_sees(const Bot *bot, PersonId who)
{
    return world_sees(bot->world, bot->id, who) &&
           set_has(&bot->world->knowledge[SIDE_POLICE].in_sight, who);
}

/* Issues it if the world would take it, and otherwise says why not. */
Refusal bot_try(Bot *bot, Command command);
/* Issues it once, and waits for the work to end. On failure, officer->outcome says why. */
Progress bot_perform(Bot *bot, Command command);
/* Whether bot_perform has issued it, and has yet to tell how it went. */
bool bot_has_begun(const Bot *bot, Command command);
/* Notes how his latest work went. It comes first in each tick. */
void bot_review_work(Bot *bot);
/* False when he, or another, has only just shouted. */
bool bot_shout(Bot *bot);
/* One that he carries and his tactic lets him throw, or NO_ITEM. */
ItemId bot_stun_grenade(const Bot *bot);
void bot_face(Bot *bot, Point at);
/* `text` must be static. */
void bot_report(const Bot *bot, const char *text);
/* Gives the reason to his crew's task, and returns PROGRESS_FAILED. */
Progress bot_fail(Bot *bot, const char *reason);

bool crew_includes(const Crew *crew, PersonId id);
/* The member nearest to `at` who carries that kind of item, or NOBODY. All carry NO_TOOL. */
PersonId crew_carrier(const World *world, const Crew *crew, ItemKind kind, Point at);
/* The member nearest to `at`, or NOBODY. */
PersonId crew_nearest(const World *world, const Crew *crew, Point at);
/* A grenade that stuns, which some member carries; or NO_ITEM. */
ItemId crew_stun_grenade(const World *world, const Crew *crew);
/* Whether a grenade that some member threw has yet to burst. */
bool crew_has_live_grenade(const World *world, const Crew *crew);
