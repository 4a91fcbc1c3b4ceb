#include "ai/squad/judgement.h"

#include "ai/squad/tasks.h"

static const Wiring WIRING = {judgement_read, judgement_reads_target, judgement_candidates};

static Brain brain_of(Bot *bot)
{
    const Content *content = bot->world->content;
    return (Brain){.wiring = &WIRING,
                   .agent = bot,
                   .content = content,
                   .archetype = &content->archetypes[bot->squad->archetype],
                   .now = bot->world->tick};
}

const ActionDef *judgement_action(const Squad *squad, const World *world, PersonId officer)
{
    int slot = squad->officers[officer - FIRST_OFFICER].choice.slot;
    const Content *content = world->content;
    return slot == NO_INDEX
               ? NULL
               : &content->actions[content->archetypes[squad->archetype].actions[slot]];
}

static void log_action(Bot *bot, const ActionDef *action)
{
    const Choice *choice = &bot->officer->choice;
    if (choice->slot == bot->officer->logged_slot)
        return;
    bot->officer->logged_slot = choice->slot;
    events_add(bot->log, (Event){EVENT_ACTION, .who = bot->id, .at = bot->self->at,
                                 .action = {action->name, action->activity, choice->target.person,
                                            choice->score}});
}

static bool choose(Bot *bot, const Brain *brain)
{
    Officer *officer = bot->officer;
    uint64_t key = judgement_calm_key(bot);
    if (key != 0 && key == officer->calm_key && brain->now < officer->choice.stale_at)
        return false;
    officer->calm_key = key;
    return utility_choose(brain, &officer->choice);
}

/* An activity that fails passes its target over for a moment, so the next best gets its turn. */
void judgement_act(Bot *bot)
{
    enum { MOST_TRIES = 3, PASS_OVER = TICKS_PER_SECOND / 2 };
    if (bot->squad->archetype == NO_INDEX) {
        task_carry_on(bot);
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
        Progress progress = judgement_run(bot, action->activity, target, fresh);
        if (progress != PROGRESS_FAILED)
            log_action(bot, action);
        if (progress != PROGRESS_RUNNING)
            utility_end(&officer->choice, brain.now);
        if (progress == PROGRESS_FAILED) {
            officer->passes_over_until = brain.now + PASS_OVER;
            officer->passed_over[officer->passed_over_count++ % MAX_PASSED_OVER] =
                (PassedOver){action->activity, target, officer->passes_over_until};
        }
        if (progress != PROGRESS_FAILED || bot->out->count > commands)
            return;
    }
}

void judgement_inspect(Bot *bot, Inspection *out)
{
    if (bot->squad->archetype == NO_INDEX)
        return;
    Brain brain = brain_of(bot);
    utility_inspect(&brain, &bot->officer->choice, out);
}
