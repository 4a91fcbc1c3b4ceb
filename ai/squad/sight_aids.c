#include "ai/squad/sight_aids.h"

enum { TORCH_LINGERS = SECONDS(1), TURN_TIME = TICKS_PER_SECOND / 5 };

static bool is_dark(const Bot *bot, Point at)
{
    return point_is_somewhere(at) && knowledge_light(bot->senses, at) == LIGHT_DARK;
}

static bool beam_reaches(const Bot *bot, Point at)
{
    return within_m(bot->self->at, at, TORCH_RANGE_M) &&
           sight_line(bot->terrain, bot->self->at, at);
}

/* The nearest in the dark who knows of the team already; or NOWHERE. */
static Point suspect_to_light_up(const Bot *bot)
{
    const SquadKnowledge *knowledge = &bot->squad->knowledge;
    Point own = bot->self->at, nearest = NOWHERE;
    FOR_EACH_IN_SET (id, &knowledge->at_large) {
        Point at = known_position(bot->senses, id);
        if (set_has(&knowledge->alerted, id) && beam_reaches(bot, at) && is_dark(bot, at) &&
            (!point_is_somewhere(nearest) ||
             distance_squared(own, at) < distance_squared(own, nearest)))
            nearest = at;
    }
    return nearest;
}

static bool task_needs_torch(const Bot *bot)
{
    const Task *task = bot->task;
    switch (task->kind) {
    case TASK_FOLLOW:
        return officer_body(bot->senses, task->person)->aid == AID_TORCH &&
               officer_body(bot->senses, task->person)->pace != PACE_SNEAK;
    case TASK_CLEAR:
        return task->laid_out && tile_set_has(&bot->fireteam->room, bot->self->at) &&
               (is_dark(bot, bot->self->at) || is_dark(bot, bot->officer->looking_for));
    case TASK_SEARCH:
        /* He steals up on a man who has noticed nothing. */
        return task->person == NOBODY && bot->id == bot->fireteam->leader && is_dark(bot, task->at);
    default:
        return bot->officer->loud && is_dark(bot, bot->self->at);
    }
}

/* An officer who only follows a plan shows no light that its author did not expect. */
static bool needs_torch(const Bot *bot)
{
    if (bot->self->control == CONTROL_PLAN && bot->task->kind != TASK_CLEAR &&
        !bot->fireteam->covering)
        return false;
    return task_needs_torch(bot) || point_is_somewhere(suspect_to_light_up(bot));
}

static SightAid best_aid(Bot *bot)
{
    Ticks now = bot->senses->now;
    if (officer_carried(bot->senses, bot->id, ITEM_NIGHT_VISION) != NO_ITEM &&
        !senses_would_be_dazzled(bot->senses, bot->id))
        return AID_NIGHT_VISION;
    if (needs_torch(bot))
        bot->officer->torch_until = now + TORCH_LINGERS;
    return now < bot->officer->torch_until ? AID_TORCH : AID_NONE;
}

/* These commands interrupt no work, so they do not go through bot_try, which would forget it. */
static void issue(const Bot *bot, CommandKind kind, int option)
{
    commands_add(bot->out, bot->id, (Command){.kind = kind, .option = option});
}

static bool turn_to(Bot *bot, Point at)
{
    Dir facing = dir_toward(bot->self->at, at);
    if (facing == bot->self->facing || point_equal(at, bot->self->at) ||
        person_is_working(bot->self))
        return false;
    issue(bot, COMMAND_FACE, (int)facing);
    return true;
}

void sight_aids_tend(Bot *bot)
{
    Officer *officer = bot->officer;
    if (!bot->senses->content->map.has_shadows || bot_is_stunned(bot))
        return;
    SightAid aid = best_aid(bot);
    if (aid == bot->self->aid)
        officer->aid_suited_at = bot->senses->now;
    else if (bot->senses->now > officer->aid_suited_at + bot->tuning->squad_reaction)
        issue(bot, COMMAND_SEE_BY, (int)aid);
    Point suspect = bot->self->aid == AID_TORCH ? suspect_to_light_up(bot) : NOWHERE;
    if (point_is_somewhere(suspect))
        turn_to(bot, suspect);
}

bool sight_aids_shine_at(Bot *bot, Point at)
{
    Officer *officer = bot->officer;
    Ticks now = bot->senses->now;
    if (bot->self->aid != AID_TORCH || point_is_somewhere(suspect_to_light_up(bot)))
        return false;
    if (now >= max_int(officer->turned_until, bot->self->step_ready) && beam_reaches(bot, at) &&
        turn_to(bot, at))
        officer->turned_until = now + TURN_TIME;
    return now < officer->turned_until;
}
