#include "ai/squad/gunnery.h"

#include "ai/squad/movement.h"
#include "ai/squad/stealth.h"

static const Carried *first_gun(const Bot *bot, bool lethal)
{
    for (const Carried *slot = bot->self->kit; slot < bot->self->kit + bot->self->kit_count;
         slot++) {
        const ItemDef *item = senses_item(bot->senses, slot->item);
        if (item->kind == ITEM_GUN && item->lethal == lethal && slot->loaded + slot->spare > 0)
            return slot;
    }
    return NULL;
}

const Carried *gunnery_main(const Bot *bot)
{
    const Carried *lethal = first_gun(bot, true);
    return lethal ? lethal : first_gun(bot, false);
}

const Carried *gunnery_less_lethal(const Bot *bot)
{
    return first_gun(bot, false);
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

typedef enum { NO_BYSTANDER, SUSPECT_OUT_OF_THE_FIGHT, FRIEND } Bystander;

/* Someone who is no threat to anyone, and is known to stand there. */
static Bystander bystander_at(const SquadSenses *senses, Point at, PersonId shooter)
{
    PersonId who = senses_occupant(senses, at);
    if (who == NOBODY || who == shooter)
        return NO_BYSTANDER;
    const Contact *contact = contact_of(senses, who);
    if (senses_is_officer(senses, who) || contact->role != ROLE_SUSPECT)
        return FRIEND;
    return contact->status == STATUS_ACTIVE ? NO_BYSTANDER : SUSPECT_OUT_OF_THE_FIGHT;
}

typedef enum { LINE_CLEAR, LINE_INTO_THE_UNKNOWN, LINE_RISKS_A_MISS, LINE_BLOCKED } LineOfFire;

/* He fires over the shoulder of whoever is next to him. */
static LineOfFire line_of_fire(const Bot *bot, Point from, Point to)
{
    int steps = distance_steps(from, to);
    LineOfFire line = LINE_CLEAR;
    for (int step = 1; step <= steps + SIGHT_RANGE_M && steps > 0; step++) {
        Point at = line_point(from, to, step);
        if (step > steps && terrain_has(bot->terrain, at, BLOCKS_SHOTS))
            break;
        if (step > steps && line == LINE_CLEAR && !within_m(from, at, SIGHT_RANGE_M))
            return LINE_INTO_THE_UNKNOWN;
        Bystander bystander = step > 1 ? bystander_at(bot->senses, at, bot->id) : NO_BYSTANDER;
        if (bystander == FRIEND && step != steps)
            return step < steps ? LINE_BLOCKED : LINE_RISKS_A_MISS;
        if (bystander != NO_BYSTANDER && step < steps)
            line = LINE_RISKS_A_MISS;
    }
    return line;
}

/* FAILED when no tile beside him has a better line. */
static Progress sidestep(Bot *bot, Point target, LineOfFire now)
{
    for (int dir = 0; dir < DIR_COUNT; dir++) {
        Point to = point_step(bot->self->at, (Dir)dir);
        if (step_check(bot->terrain, bot->self->at, (Dir)dir) == REFUSAL_NONE &&
            senses_occupant(bot->senses, to) == NOBODY && line_of_fire(bot, to, target) < now &&
            sight_line(bot->terrain, to, target) &&
            (bot->senses->now < bot->self->step_ready || movement_step(bot, (Dir)dir)))
            return PROGRESS_RUNNING;
    }
    return PROGRESS_FAILED;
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

/* An officer who is badly hurt and still under that man's gun is worth the risk of a stray round.
 */
static bool is_about_to_down_officer(const SquadSenses *senses, PersonId suspect)
{
    PersonId victim = contact_of(senses, suspect)->aiming_at;
    return victim != NOBODY && senses_is_officer(senses, victim) &&
           officer_body(senses, victim)->health < FULL_HEALTH / 2;
}

Progress gunnery_shoot(Bot *bot, const Carried *gun, PersonId target)
{
    Point at = known_position(bot->senses, target);
    bool life_at_stake = gunnery_life_at_stake(bot->senses, target);
    LineOfFire line = line_of_fire(bot, bot->self->at, at);
    bool holds_fire = line == LINE_BLOCKED || (line == LINE_RISKS_A_MISS && !life_at_stake &&
                                               !is_about_to_down_officer(bot->senses, target));
    bool lethal = senses_item(bot->senses, gun->item)->lethal;
    bool shielded = contact_of(bot->senses, target)->holding != NOBODY && lethal && !life_at_stake;
    /* He does not change guns for a shot that he would then not take. */
    if (person_weapon(bot->self) != gun && (holds_fire || shielded))
        return holds_fire ? sidestep(bot, at, line) : PROGRESS_FAILED;
    if (!take_in_hand(bot, gun))
        return PROGRESS_RUNNING;
    if (lethal && !set_has(&bot->squad->knowledge.challenged, target) &&
        !stealth_calls_for_silence(bot)) {
        bot_shout(bot);
        return PROGRESS_RUNNING;
    }
    if (line == LINE_BLOCKED || line == LINE_RISKS_A_MISS) {
        Progress progress = sidestep(bot, at, line);
        if (progress == PROGRESS_RUNNING || holds_fire)
            return progress;
    }
    int least = life_at_stake                   ? 1
                : line == LINE_INTO_THE_UNKNOWN ? bot->tuning->squad_sure_hit_chance
                                                : bot->tuning->squad_min_hit_chance;
    if (shielded || senses_hit_chance(bot->senses, bot->id, target) < least)
        return PROGRESS_FAILED;

    Refusal refusal = bot_try(bot, (Command){.kind = COMMAND_FIRE, .target = target});
    if (refusal == REFUSAL_NONE)
        bot->squad->knowledge.fired_at = bot->senses->now;
    return refusal == REFUSAL_NONE                                      ? PROGRESS_DONE
           : refusal == REFUSAL_NOT_YET || refusal == REFUSAL_RELOADING ? PROGRESS_RUNNING
                                                                        : PROGRESS_FAILED;
}
