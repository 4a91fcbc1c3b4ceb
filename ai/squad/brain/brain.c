#include "ai/squad/brain/brain.h"

#include "ai/squad/brain/activities.h"
#include "ai/squad/brain/inputs.h"
#include "ai/squad/plans/duty.h"

static const Wiring WIRING = {bot_inputs_read, bot_inputs_read_target, bot_activities_candidates};

static Brain brain_of(Bot *bot)
{
    const Content *content = bot->senses->content;
    return (Brain){.wiring = &WIRING,
                   .agent = bot,
                   .content = content,
                   .archetype = &content->archetypes[bot->squad->archetype],
                   .now = bot->senses->now};
}

static void log_action(Bot *bot, const ActionDef *action)
{
    const Choice *choice = &bot->officer->choice;
    if (choice->slot == bot->officer->logged_slot)
        return;
    bot->officer->logged_slot = choice->slot;
    bot_log_choice(bot, action, choice);
    bot_say(bot, action);
}

static bool choose(Bot *bot, const Brain *brain)
{
    Officer *officer = bot->officer;
    uint64_t key = bot_inputs_calm_key(bot);
    if (key != 0 && key == officer->calm_key && brain->now < officer->choice.stale_at)
        return false;
    officer->calm_key = key;
    return utility_choose(brain, &officer->choice);
}

/* An activity that fails passes its target over for a moment, so the next best gets its turn. */
void bot_brain_act(Bot *bot)
{
    enum { MOST_TRIES = 3, PASS_OVER = TICKS_PER_SECOND / 2 };
    if (bot->squad->archetype == NO_INDEX) {
        duty_carry_on(bot);
        return;
    }
    Officer *officer = bot->officer;
    Brain brain = brain_of(bot);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        bool fresh = choose(bot, &brain);
        const ActionDef *action = utility_action(&brain, officer->choice.slot);
        if (!action)
            return;
        PersonId target = officer->choice.target.person;
        int commands = bot->out->count;
        Progress progress = bot_activities_run(bot, action->activity, target, fresh);
        if (progress != PROGRESS_FAILED)
            log_action(bot, action);
        if (progress != PROGRESS_RUNNING)
            utility_end(&officer->choice, brain.now);
        if (progress == PROGRESS_FAILED)
            bot_pass_over(bot, action->activity, target, PASS_OVER);
        if (progress != PROGRESS_FAILED || bot->out->count > commands)
            return;
    }
}

void bot_brain_inspect(Bot *bot, Inspection *out)
{
    if (bot->squad->archetype == NO_INDEX)
        return;
    Brain brain = brain_of(bot);
    utility_inspect(&brain, &bot->officer->choice, out);
}
