#include "ai/squad/bot.h"

#include "ai/squad/picture.h"

Bot bot_make(Squad *squad, const World *world, Nav *nav, Flood *flood, EventLog *log,
             CommandList *out, PersonId id)
{
    Officer *officer = officer_of(squad, id);
    Crew *crew = &squad->crews[officer->crew];
    bool sees_suspect = false;
    FOR_EACH_IN_SET (other, &squad->picture.at_large)
        sees_suspect |=
            world_sees(world, id, other) && set_has(&world->knowledge[SIDE_POLICE].in_sight, other);
    return (Bot){.sees_suspect = sees_suspect,
                 .squad = squad,
                 .world = world,
                 .terrain = &world->knowledge[SIDE_POLICE].terrain,
                 .tuning = &world->content->tuning,
                 .nav = nav,
                 .flood = flood,
                 .log = log,
                 .out = out,
                 .id = id,
                 .self = &world->people[id],
                 .officer = officer,
                 .crew = crew,
                 .task = &crew->task};
}

Refusal bot_try(Bot *bot, Command command)
{
    Refusal refusal = world_check(bot->world, bot->id, &command);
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
    officer->outcome = world_is_stunned(bot->world, bot->id) ? REFUSAL_STUNNED : bot->self->refusal;
}

bool bot_shout(Bot *bot)
{
    SquadPicture *picture = &bot->squad->picture;
    bool has_news = false;
    FOR_EACH_IN_SET (id, &picture->at_large)
        has_news |= bot_sees(bot, id) && !set_has(&picture->challenged, id);
    bool too_soon = bot->world->tick < picture->shouted_at + 2 * TICKS_PER_SECOND;
    if ((too_soon && !has_news) || bot_try(bot, (Command){.kind = COMMAND_SHOUT}) != REFUSAL_NONE)
        return false;
    picture_note_shout(picture, bot->world, bot->id);
    return true;
}

ItemId bot_stun_grenade(const Bot *bot)
{
    if (bot->squad->tactic == TACTIC_RUSH)
        return NO_ITEM;
    ItemId flashbang = world_carried(bot->world, bot->id, ITEM_FLASHBANG);
    return flashbang != NO_ITEM ? flashbang : world_carried(bot->world, bot->id, ITEM_STINGER);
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

Progress bot_fail(Bot *bot, const char *reason)
{
    bot->task->failure = reason;
    return PROGRESS_FAILED;
}

bool crew_includes(const Crew *crew, PersonId id)
{
    for (int i = 0; i < crew->member_count; i++)
        if (crew->members[i] == id)
            return true;
    return false;
}

PersonId crew_carrier(const World *world, const Crew *crew, ItemKind kind, Point at)
{
    PersonId best = NOBODY;
    for (int i = 0; i < crew->member_count; i++) {
        PersonId id = crew->members[i];
        bool nearer = best == NOBODY || distance_squared(world->people[id].at, at) <
                                            distance_squared(world->people[best].at, at);
        if (nearer && (kind == NO_TOOL || world_carried(world, id, kind) != NO_ITEM))
            best = id;
    }
    return best;
}

PersonId crew_nearest(const World *world, const Crew *crew, Point at)
{
    return crew_carrier(world, crew, NO_TOOL, at);
}

ItemId crew_stun_grenade(const World *world, const Crew *crew)
{
    static const ItemKind BEST_FIRST[] = {ITEM_FLASHBANG, ITEM_STINGER};
    for (int i = 0; i < COUNT_OF(BEST_FIRST); i++) {
        PersonId carrier = crew_carrier(world, crew, BEST_FIRST[i], NOWHERE);
        if (carrier != NOBODY)
            return world_carried(world, carrier, BEST_FIRST[i]);
    }
    return NO_ITEM;
}

bool crew_has_live_grenade(const World *world, const Crew *crew)
{
    for (int slot = 0; slot < MAX_GRENADES; slot++)
        for (int i = 0; world->grenades[slot].item != NO_ITEM && i < crew->member_count; i++)
            if (world->grenades[slot].thrower == crew->members[i])
                return true;
    return false;
}
