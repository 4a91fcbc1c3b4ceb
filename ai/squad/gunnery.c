#include "ai/squad/gunnery.h"

#include "ai/squad/firing_line.h"
#include "ai/squad/movement.h"
#include "ai/squad/stealth.h"

/* Whether that man is about to kill a hostage, or to down an officer who is badly hurt. */
static bool is_desperate(const SquadSenses *senses, PersonId suspect)
{
    PersonId victim = contact_of(senses, suspect)->aiming_at;
    return gunnery_life_at_stake(senses, suspect) ||
           (senses_is_officer(senses, victim) &&
            officer_body(senses, victim)->health < FULL_HEALTH / 2);
}

static const Carried *first_gun(const Bot *bot, bool lethal, PersonId target)
{
    for (const Carried *slot = bot->self->kit; slot < bot->self->kit + bot->self->kit_count;
         slot++) {
        const ItemDef *item = senses_item(bot->senses, slot->item);
        if (item->kind == ITEM_GUN && item->lethal == lethal && slot->loaded + slot->spare > 0 &&
            !(item->needs_skin && contact_of(bot->senses, target)->armoured))
            return slot;
    }
    return NULL;
}

Engagement gunnery_engagement(const Bot *bot, PersonId target)
{
    Engagement ordered = bot->officer->engagement;
    if (ordered == ENGAGE_FREELY || is_desperate(bot->senses, target))
        return ENGAGE_FREELY;
    bool sent_for_him = bot->task->kind == TASK_CLEAR &&
                        tile_set_has(&bot->fireteam->room, known_position(bot->senses, target));
    return sent_for_him ? ENGAGE_LESS_LETHAL : ordered;
}

const Carried *gunnery_main(const Bot *bot)
{
    const Carried *lethal = first_gun(bot, true, NOBODY);
    return lethal ? lethal : first_gun(bot, false, NOBODY);
}

const Carried *gunnery_less_lethal(const Bot *bot, PersonId target)
{
    return first_gun(bot, false, target);
}

const Carried *gunnery_choose(const Bot *bot, PersonId target)
{
    Point at = known_position(bot->senses, target);
    const Carried *gentle = gunnery_less_lethal(bot, target);
    if (!gentle || gentle->loaded == 0 ||
        !within_m(bot->self->at, at, senses_item(bot->senses, gentle->item)->range_m))
        return gunnery_main(bot);
    bool preferred = person_weapon(bot->self) == gentle ||
                     gunnery_engagement(bot, target) == ENGAGE_LESS_LETHAL ||
                     firing_line_has_innocent(firing_line(bot, bot->self->at, at));
    return preferred ? gentle : gunnery_main(bot);
}

double gunnery_urgency(const SquadSenses *senses, PersonId suspect)
{
    static const double SCALE[URGENCY_COUNT] = {[URGENCY_UNARMED] = 0.1,
                                                [URGENCY_ARMED] = 0.3,
                                                [URGENCY_FIGHTING] = 0.6,
                                                [URGENCY_ON_HIS_WAY] = 0.9,
                                                [URGENCY_ABOUT_TO_KILL] = 1};
    return SCALE[contact_of(senses, suspect)->urgency];
}

bool gunnery_life_at_stake(const SquadSenses *senses, PersonId suspect)
{
    const Contact *person = contact_of(senses, suspect);
    return person->intent != INTENT_NONE ||
           (person->aiming_at != NOBODY && !senses_is_officer(senses, person->aiming_at));
}

static bool take_in_hand(Bot *bot, const Carried *gun)
{
    if (person_weapon(bot->self) == gun)
        return true;
    bot_perform(bot, (Command){.kind = COMMAND_SWITCH, .item = gun->item});
    return false;
}

bool gunnery_rearm(Bot *bot)
{
    const Carried *gun = gunnery_main(bot);
    if (!gun || person_weapon(bot->self) == gun || person_is_working(bot->self))
        return bot->self->work.command.kind == COMMAND_SWITCH;
    return bot_try(bot, (Command){.kind = COMMAND_SWITCH, .item = gun->item}) == REFUSAL_NONE;
}

/* RUNNING while he is on his way to a clean line, and DONE when there is none to be had. Where a
 * miss could strike an innocent and there is none, he gets too close to miss. */
static Progress better_the_line(Bot *bot, Point target, LineOfFire line)
{
    enum { A_FEW_STEPS_M = 4 };
    if (bot->senses->now < bot->self->step_ready)
        return PROGRESS_RUNNING;
    bool for_innocent = firing_line_has_innocent(line);
    Point clean = firing_line_find_clean(bot, target, for_innocent ? SIGHT_RANGE_M : A_FEW_STEPS_M);
    bot->hurries = true;
    bool moves = point_is_somewhere(clean) ? movement_go(bot, clean, false) == PROGRESS_RUNNING
                                           : for_innocent && line != LINE_SHIELDED &&
                                                 movement_go(bot, target, true) == PROGRESS_RUNNING;
    bot->hurries = false;
    return moves ? PROGRESS_RUNNING : PROGRESS_DONE;
}

/* DONE when he may fire along a line that is not clean. Over someone who keeps low, a steady shot
 * from well within range saves a life sooner than a run for a clean line would. */
static Progress line_up(Bot *bot, const ItemDef *gun, PersonId target, LineOfFire line)
{
    const SquadSenses *senses = bot->senses;
    Point at = known_position(senses, target);
    bool desperate = is_desperate(senses, target);
    int steps = distance_steps(bot->self->at, at);
    if (desperate && line == LINE_OVER_AN_INNOCENT) {
        if (senses_hit_chance(senses, bot->id, target) >= bot->tuning->squad_steady_hit_chance)
            return PROGRESS_DONE;
        if (steps == gun->range_m * 2 / 5 && senses->now < bot->self->stepped_at + gun->settle)
            return PROGRESS_RUNNING;
    }
    if (better_the_line(bot, at, line) == PROGRESS_RUNNING)
        return PROGRESS_RUNNING;
    bool may_risk = line == LINE_SHIELDED ? !gun->lethal || gunnery_life_at_stake(senses, target)
                                          : desperate || steps <= 1;
    return line != LINE_BLOCKED && may_risk ? PROGRESS_DONE : PROGRESS_FAILED;
}

Progress gunnery_shoot(Bot *bot, const Carried *gun, PersonId target)
{
    const ItemDef *item = senses_item(bot->senses, gun->item);
    Point at = known_position(bot->senses, target);
    bool life_at_stake = gunnery_life_at_stake(bot->senses, target);
    if (item->lethal && !set_has(&bot->squad->knowledge.challenged, target) &&
        !stealth_calls_for_silence(bot)) {
        bot_shout(bot, AGAIN_AFTER_A_PAUSE);
        return PROGRESS_RUNNING;
    }
    LineOfFire line = firing_line(bot, bot->self->at, at);
    if (item->damage == 0 && line != LINE_BLOCKED)
        line = LINE_CLEAR;
    /* A shout cannot miss. */
    if (firing_line_has_innocent(line) && !stealth_calls_for_silence(bot) &&
        bot_shout(bot, AGAIN_AT_ONCE))
        return PROGRESS_RUNNING;
    Progress lined_up = line < LINE_RISKS_A_MAN ? PROGRESS_DONE : line_up(bot, item, target, line);
    if (lined_up != PROGRESS_DONE)
        return lined_up;
    if (!take_in_hand(bot, gun))
        return PROGRESS_RUNNING;
    /* A man who is still set to run aims worse. */
    if (bot->self->pace == PACE_RUN && bot->senses->now >= bot->self->fire_ready)
        bot_try(bot, (Command){.kind = COMMAND_PACE, .option = PACE_WALK});
    int least = life_at_stake                   ? 1
                : line == LINE_INTO_THE_UNKNOWN ? bot->tuning->squad_sure_hit_chance
                                                : bot->tuning->squad_min_hit_chance;
    if (senses_hit_chance(bot->senses, bot->id, target) < least)
        return PROGRESS_FAILED;

    Refusal refusal = bot_try(bot, (Command){.kind = COMMAND_FIRE, .target = target});
    if (refusal == REFUSAL_NONE)
        bot->squad->knowledge.fired_at = bot->senses->now;
    return refusal == REFUSAL_NONE                                      ? PROGRESS_DONE
           : refusal == REFUSAL_NOT_YET || refusal == REFUSAL_RELOADING ? PROGRESS_RUNNING
                                                                        : PROGRESS_FAILED;
}
