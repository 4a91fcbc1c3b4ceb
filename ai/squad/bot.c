#include "ai/squad/bot.h"

#include "game/sim/door_methods.h"

Bot bot_make(Squad *squad, const SquadSenses *senses, Nav *nav, Flood *flood, EventLog *log,
             CommandList *out, PersonId id)
{
    Officer *officer = officer_of(squad, id);
    Fireteam *fireteam = &squad->fireteams[officer->fireteam];
    return (Bot){.in_view = senses_seen_among(senses, id, &squad->knowledge.at_large),
                 .squad = squad,
                 .senses = senses,
                 .terrain = &senses->known->terrain,
                 .tuning = &senses->content->tuning,
                 .nav = nav,
                 .flood = flood,
                 .log = log,
                 .out = out,
                 .id = id,
                 .self = officer_body(senses, id),
                 .officer = officer,
                 .fireteam = fireteam,
                 .task = &fireteam->task};
}

Refusal bot_try(Bot *bot, Command command)
{
    Refusal refusal = senses_check(bot->senses, bot->id, &command);
    if (refusal != REFUSAL_NONE)
        return refusal;
    commands_add(bot->out, bot->id, command);
    bot->officer->attempt_state = ATTEMPT_NONE;
    return REFUSAL_NONE;
}

bool bot_has_begun(const Bot *bot, Command command)
{
    const Command *attempt = &bot->officer->attempt;
    return bot->officer->attempt_state != ATTEMPT_NONE && attempt->kind == command.kind &&
           attempt->target == command.target && point_equal(attempt->at, command.at);
}

static bool passes_with_time(Refusal refusal)
{
    return refusal == REFUSAL_NOT_YET || refusal == REFUSAL_STUNNED || refusal == REFUSAL_RELOADING;
}

Progress bot_perform(Bot *bot, Command command)
{
    Officer *officer = bot->officer;
    if (bot_has_begun(bot, command)) {
        if (officer->attempt_state == ATTEMPT_BEGUN)
            return PROGRESS_RUNNING;
        officer->attempt_state = ATTEMPT_NONE;
        if (officer->outcome == REFUSAL_NONE)
            return PROGRESS_DONE;
    } else if ((officer->outcome = bot_try(bot, command)) == REFUSAL_NONE) {
        officer->attempt = command;
        officer->attempt_state = ATTEMPT_BEGUN;
        return PROGRESS_RUNNING;
    }
    return passes_with_time(officer->outcome) ? PROGRESS_RUNNING : PROGRESS_FAILED;
}

void bot_review_work(Bot *bot)
{
    Officer *officer = bot->officer;
    if (officer->attempt_state != ATTEMPT_BEGUN ||
        bot->self->work.command.kind == officer->attempt.kind)
        return;
    officer->attempt_state = ATTEMPT_OVER;
    officer->outcome = bot_is_stunned(bot) ? REFUSAL_STUNNED : bot->self->refusal;
}

ItemKind bot_tool_for(const Bot *bot, const Command *command)
{
    if (command->item != NO_ITEM)
        return senses_item(bot->senses, command->item)->kind;
    const DoorMethod *method =
        door_method(command, PACE_WALK, terrain_tile(bot->terrain, command->at));
    return method && !method->in_place ? method->tool : NO_TOOL;
}

void bot_pass_over(Bot *bot, ActivityId activity, PersonId target, Ticks time)
{
    Officer *officer = bot->officer;
    Ticks until = bot->senses->now + time;
    PassedOver *stalest = officer->passed_over;
    for (PassedOver *entry = stalest; entry < officer->passed_over + MAX_PASSED_OVER; entry++)
        stalest = entry->until < stalest->until ? entry : stalest;
    *stalest = (PassedOver){activity, target, until};
    officer->passes_over_until = max_int(officer->passes_over_until, until);
}

bool bot_shout(Bot *bot, Ticks again)
{
    SquadKnowledge *knowledge = &bot->squad->knowledge;
    bool has_news = false;
    FOR_EACH_IN_SET (id, &bot->in_view)
        has_news |= !set_has(&knowledge->challenged, id);
    bool too_soon = bot->senses->now < knowledge->shouted_at + again;
    if ((too_soon && !has_news) || bot_try(bot, (Command){.kind = COMMAND_SHOUT}) != REFUSAL_NONE)
        return false;
    knowledge_note_shout(knowledge, bot->senses, bot->id);
    return true;
}

ItemId bot_stun_grenade(const Bot *bot)
{
    return bot->squad->tactic == TACTIC_RUSH
               ? NO_ITEM
               : members_stun_grenade(bot->senses, &(Members){{bot->id}, 1});
}

void bot_face(Bot *bot, Point at)
{
    Dir facing = dir_toward(bot->self->at, at);
    if (facing != bot->self->facing && !point_equal(at, bot->self->at) &&
        !person_is_working(bot->self))
        bot_try(bot, (Command){.kind = COMMAND_FACE, .option = (int)facing});
}

void bot_report(const Bot *bot, const char *text)
{
    events_add(bot->log,
               (Event){EVENT_REPORT, .who = bot->id, .at = bot->self->at, .report.text = text});
}

void bot_log_choice(const Bot *bot, const ActionDef *action, const Choice *choice)
{
    events_add(bot->log, (Event){EVENT_ACTION, .who = bot->id, .at = bot->self->at,
                                 .action = {action->name, action->activity, choice->target.person,
                                            choice->score}});
}

void bot_say(const Bot *bot, const ActionDef *action)
{
    if (action->say == NO_INDEX)
        return;
    const SpeechDef *speech = &bot->senses->content->speeches[action->say];
    bot_report(bot, speech->lines[bot->senses->now % speech->line_count]);
}

Progress bot_fail(Bot *bot, const char *reason)
{
    bot->task->failure = reason;
    return PROGRESS_FAILED;
}

const ActionDef *bot_action(const Squad *squad, const SquadSenses *senses, PersonId officer)
{
    int slot = squad->officers[officer_place(officer)].choice.slot;
    const Content *content = senses->content;
    return slot == NO_INDEX
               ? NULL
               : &content->actions[content->archetypes[squad->archetype].actions[slot]];
}
