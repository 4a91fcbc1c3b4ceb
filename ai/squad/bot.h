/* One computer-run officer during one tick, and the ways in which he acts. Within ai/squad, a
 * function that returns Progress is called on every tick until it is done or has failed. */
#pragma once

#include "ai/squad/fireteam.h"
#include "ai/squad/knowledge.h"

typedef struct {
    Squad *squad;
    const SquadSenses *senses;
    const Terrain *terrain; /* the team's */
    const Tuning *tuning;
    Nav *nav;
    Flood *flood;
    EventLog *log;
    CommandList *out;
    PersonId id;
    const Person *self;
    Officer *officer;
    Fireteam *fireteam;
    Task *task;
    PersonSet in_view; /* the suspects at large whom he sees */
    bool hurries;      /* whatever step he takes in this tick is as quick as he dares */
} Bot;

Bot bot_make(Squad *squad, const SquadSenses *senses, Nav *nav, Flood *flood, EventLog *log,
             CommandList *out, PersonId id);

/* With his own eyes. */
static inline bool bot_sees(const Bot *bot, PersonId who)
{
    return senses_sees(bot->senses, bot->id, who);
}

static inline bool bot_is_stunned(const Bot *bot)
{
    return person_is_stunned(bot->self, bot->senses->now);
}

/* Issues it if the world would take it, and otherwise says why not. */
Refusal bot_try(Bot *bot, Command command);
/* Issues it once, and waits for the work to end. On failure, officer->outcome says why. */
Progress bot_perform(Bot *bot, Command command);
/* Whether bot_perform has issued it, and has yet to tell how it went. */
bool bot_has_begun(const Bot *bot, Command command);
/* Notes how his latest work went. It comes first in each tick. */
void bot_review_work(Bot *bot);
/* The kind of item that it takes, or NO_TOOL. */
ItemKind bot_tool_for(const Bot *bot, const Command *command);
/* He does not take up that activity on that person again for so long. */
void bot_pass_over(Bot *bot, ActivityId activity, PersonId target, Ticks time);
/* How soon a man who has been shouted at is shouted at again, by anyone. */
enum { AGAIN_AT_ONCE = TICKS_PER_SECOND / 2, AGAIN_AFTER_A_PAUSE = 2 * TICKS_PER_SECOND };
/* False when it is too soon. */
bool bot_shout(Bot *bot, Ticks again);
/* One that he carries and his tactic lets him throw, or NO_ITEM. */
ItemId bot_stun_grenade(const Bot *bot);
void bot_face(Bot *bot, Point at);
/* `text` must be static, or the Content's. */
void bot_report(const Bot *bot, const char *text);
void bot_log_choice(const Bot *bot, const ActionDef *action, const Choice *choice);
/* Reports the action's `say`, if it has one. */
void bot_say(const Bot *bot, const ActionDef *action);
/* Gives the reason to his fireteam's task, and returns PROGRESS_FAILED. */
Progress bot_fail(Bot *bot, const char *reason);
/* The action that his brain is at, or NULL. */
const ActionDef *bot_action(const Squad *squad, const SquadSenses *senses, PersonId officer);
