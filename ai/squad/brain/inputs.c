#include "ai/squad/brain/inputs.h"

#include "ai/squad/brain/activities.h"
#include "ai/squad/gunnery.h"
#include "ai/squad/movement.h"
#include "ai/squad/stealth.h"
#include "ai/squad/tasks/clear.h"
#include "ai/squad/throws.h"

static double armed(Bot *bot)
{
    return person_weapon(bot->self) != NULL;
}

static double health(Bot *bot)
{
    return (double)bot->self->health / FULL_HEALTH;
}

static double ammo(Bot *bot)
{
    const Carried *gun = person_weapon(bot->self);
    return gun ? (double)gun->loaded / max_int(1, senses_item(bot->senses, gun->item)->magazine)
               : 0;
}

static double has_rounds(Bot *bot)
{
    const Carried *gun = person_weapon(bot->self);
    return gun && gun->spare > 0;
}

static double sees_suspect(Bot *bot)
{
    return !set_is_empty(&bot->in_view);
}

static double has_arrest(Bot *bot)
{
    return set_next(&bot->squad->knowledge.to_cuff, NOBODY) != NOBODY;
}

static double mate_down(Bot *bot)
{
    return !set_is_empty(&bot->squad->knowledge.downed);
}

static double in_a_fight(Bot *bot)
{
    return !set_is_empty(&bot->squad->knowledge.fighting);
}

static double in_burst(Bot *bot)
{
    return bot->squad->knowledge.grenade_live && knowledge_burst_over(bot->senses, bot->self->at);
}

static double busy(Bot *bot)
{
    CommandKind work = bot->self->work.command.kind;
    return (work != COMMAND_NONE && work != COMMAND_RELOAD && work != COMMAND_REVIVE) ||
           bot->task->thrown || bot->senses->now < bot->fireteam->loud_until;
}

static double overheard(Bot *bot)
{
    return sees_suspect(bot) != 0 && stealth_risks_shout(bot);
}

static double silent(Bot *bot)
{
    return sees_suspect(bot) != 0 && stealth_calls_for_silence(bot);
}

static bool is_in_his_sights(const Bot *bot, PersonId target)
{
    return set_has(&bot->in_view, target);
}

static bool may_use(const Bot *bot, const Carried *gun, PersonId target)
{
    return gun && gunnery_engagement(bot, target) != ENGAGE_NEVER &&
           is_in_his_sights(bot, target) && senses_is_lawful(bot->senses, target, gun->item);
}

static double target_stunned(Bot *bot, PersonId target)
{
    return set_has(&bot->senses->known->in_sight, target) &&
           contact_is_stunned(bot->senses, target) &&
           contact_of(bot->senses, target)->status == STATUS_ACTIVE;
}

/* A man who is wanted alive is at most wounded, by one officer, unless a life is at stake. */
static bool would_cost_an_arrest(const Bot *bot, const Carried *gun, PersonId target)
{
    const ItemDef *item = senses_item(bot->senses, gun->item);
    if (!item->lethal || !knowledge_is_wanted(bot->senses, target) ||
        gunnery_life_at_stake(bot->senses, target))
        return false;
    return contact_of(bot->senses, target)->health <= item->damage * max_int(1, item->pellets) ||
           bot->squad->knowledge.fired_at == bot->senses->now;
}

static double coming_round(Bot *bot, PersonId target)
{
    Ticks ends = contact_of(bot->senses, target)->stunned_until;
    if (target_stunned(bot, target) == 0 || ends - bot->senses->now > TICKS_PER_SECOND / 2)
        return false;
    FOR_EACH_OFFICER (id, bot->senses) {
        const Work *work = &officer_body(bot->senses, id)->work;
        if (work->command.kind == COMMAND_CUFF && work->command.target == target &&
            work->ends < ends)
            return false;
    }
    return true;
}

static double wanted(Bot *bot, PersonId target)
{
    return knowledge_is_wanted(bot->senses, target);
}

static bool holds_back(const Bot *bot, const Carried *gun, PersonId target)
{
    return gunnery_engagement(bot, target) == ENGAGE_LESS_LETHAL &&
           senses_item(bot->senses, gun->item)->lethal && gunnery_less_lethal(bot, target);
}

/* The law allows a moment more than a good officer takes: he does not shoot a man who is stunned.
 */
static double may_fire(Bot *bot, PersonId target)
{
    if (!knowledge_sees_danger(&bot->squad->knowledge, bot->senses, bot->self, target) ||
        contact_is_stunned(bot->senses, target))
        return false;
    const Carried *gun = gunnery_choose(bot, target);
    return may_use(bot, gun, target) && !would_cost_an_arrest(bot, gun, target) &&
           !holds_back(bot, gun, target);
}

static double may_subdue(Bot *bot, PersonId target)
{
    return may_use(bot, gunnery_less_lethal(bot, target), target) &&
           !bot_activities_is_taken(bot, ACTIVITY_OFFICER_SUBDUE, COMMAND_NONE, target);
}

/* A stun that wears off before anyone gets to him only alarms him. */
static bool is_within_a_dash(const Bot *bot, PersonId target)
{
    NavRules rules = movement_open_rules();
    return nav_is_within(bot->nav, bot->terrain, &rules, bot->self->at,
                         known_position(bot->senses, target),
                         bot->tuning->kit_throw_range * STRAIGHT_DM);
}

/* Grenades are too few to spend on a man whom the last one has dulled to the next. */
static double may_stun(Bot *bot, PersonId target)
{
    ItemId grenade = bot_stun_grenade(bot);
    return grenade != NO_ITEM && gunnery_engagement(bot, target) != ENGAGE_NEVER &&
           is_in_his_sights(bot, target) &&
           bot->senses->now >= contact_of(bot->senses, target)->flash_dulled_until &&
           !bot->squad->knowledge.grenade_live &&
           !bot_activities_is_taken(bot, ACTIVITY_OFFICER_STUN, COMMAND_NONE, target) &&
           point_is_somewhere(throws_aim_at(bot, grenade, known_position(bot->senses, target))) &&
           is_within_a_dash(bot, target);
}

static double noticed(Bot *bot, PersonId target)
{
    return set_has(&bot->squad->knowledge.alerted, target);
}

static double distance(Bot *bot, PersonId target)
{
    return distance_m(bot->self->at, known_position(bot->senses, target));
}

/* In the dark, a man can be what holds the team up and never notice it. */
static bool is_his_to_take_on(const Bot *bot, PersonId target)
{
    if (bot->fireteam->source == SOURCE_OF_TACTIC && bot->fireteam->headway.stalls > 0 &&
        knowledge_light(bot->senses, bot->self->at) != LIGHT_LIT)
        return true;
    return bot->task->kind == TASK_CLEAR && bot->task->laid_out
               ? tile_set_has(&bot->fireteam->room, known_position(bot->senses, target))
               : TASK_INFO[bot->task->kind].pursues;
}

static double may_pursue(Bot *bot, PersonId target)
{
    int leash_m = bot->squad->tactic != TACTIC_NONE ? SIGHT_RANGE_M : task_leash_m(bot);
    return set_has(&bot->squad->knowledge.at_large, target) && !bot->task->thrown &&
           (is_his_to_take_on(bot, target) ||
            (noticed(bot, target) != 0 && distance(bot, target) <= leash_m));
}

static double may_confront(Bot *bot, PersonId target)
{
    if (!is_in_his_sights(bot, target))
        return false;
    bool near = distance(bot, target) <= knowledge_challenge_m(bot->senses);
    if (contact_is_stunned(bot->senses, target))
        return near;
    return noticed(bot, target) != 0 || (near && is_his_to_take_on(bot, target));
}

/* Across a counter that the man is down behind, he is not yet near enough. */
static double close_quarters(Bot *bot, PersonId target)
{
    const Contact *contact = contact_of(bot->senses, target);
    bool sheltered = posture_is_low(contact->status, contact->stance) &&
                     contact->aiming_at == NOBODY &&
                     terrain_gives_hard_cover(bot->terrain, contact->at, bot->self->at) &&
                     !within_reach(bot->terrain, bot->self->at, contact->at);
    return bot_sees(bot, target) && !sheltered &&
           distance(bot, target) < knowledge_challenge_m(bot->senses) - 0.5;
}

static double urgency(Bot *bot, PersonId target)
{
    return is_in_his_sights(bot, target) ? gunnery_urgency(bot->senses, target) : 0;
}

static double in_sector(Bot *bot, PersonId target)
{
    return clear_is_in_his_sector(bot, known_position(bot->senses, target));
}

static double challenged(Bot *bot, PersonId target)
{
    return set_has(&bot->squad->knowledge.challenged, target);
}

static double standoff(Bot *bot, PersonId target)
{
    const SquadKnowledge *knowledge = &bot->squad->knowledge;
    return knowledge->standoffs[target].latest == bot->senses->now
               ? ticks_to_seconds(bot->senses->now - knowledge->standoffs[target].began)
               : 0;
}

static double quiet_for(Bot *bot, PersonId target)
{
    const Contact *contact = contact_of(bot->senses, target);
    Ticks since = max_int(bot->squad->knowledge.sightings[target].in_view,
                          max_int(contact->stunned_until, contact->threat_until));
    return bot_sees(bot, target) ? ticks_to_seconds(max_int(0, bot->senses->now - since)) : 0;
}

static const struct {
    double (*of_self)(Bot *bot);
    double (*of_target)(Bot *bot, PersonId target);
} INPUTS[INPUT_COUNT] = {
    [INPUT_ARMED] = {.of_self = armed},
    [INPUT_HEALTH] = {.of_self = health},
    [INPUT_AMMO] = {.of_self = ammo},
    [INPUT_OFFICER_SEES_SUSPECT] = {.of_self = sees_suspect},
    [INPUT_OFFICER_HAS_ARREST] = {.of_self = has_arrest},
    [INPUT_OFFICER_MATE_DOWN] = {.of_self = mate_down},
    [INPUT_OFFICER_IN_BURST] = {.of_self = in_burst},
    [INPUT_OFFICER_BUSY] = {.of_self = busy},
    [INPUT_OFFICER_OVERHEARD] = {.of_self = overheard},
    [INPUT_OFFICER_SILENT] = {.of_self = silent},
    [INPUT_OFFICER_HAS_ROUNDS] = {.of_self = has_rounds},
    [INPUT_OFFICER_MAY_FIRE] = {.of_target = may_fire},
    [INPUT_OFFICER_MAY_SUBDUE] = {.of_target = may_subdue},
    [INPUT_OFFICER_MAY_STUN] = {.of_target = may_stun},
    [INPUT_OFFICER_MAY_CONFRONT] = {.of_target = may_confront},
    [INPUT_OFFICER_MAY_PURSUE] = {.of_target = may_pursue},
    [INPUT_OFFICER_NOTICED] = {.of_target = noticed},
    [INPUT_OFFICER_TARGET_STUNNED] = {.of_target = target_stunned},
    [INPUT_OFFICER_CHALLENGED] = {.of_target = challenged},
    [INPUT_OFFICER_WANTED] = {.of_target = wanted},
    [INPUT_OFFICER_COMING_ROUND] = {.of_target = coming_round},
    [INPUT_OFFICER_CLOSE_QUARTERS] = {.of_target = close_quarters},
    [INPUT_OFFICER_URGENCY] = {.of_target = urgency},
    [INPUT_OFFICER_DISTANCE] = {.of_target = distance},
    [INPUT_OFFICER_STANDOFF] = {.of_target = standoff},
    [INPUT_OFFICER_IN_A_FIGHT] = {.of_self = in_a_fight},
    [INPUT_OFFICER_QUIET_FOR] = {.of_target = quiet_for},
    [INPUT_OFFICER_IN_SECTOR] = {.of_target = in_sector},
};

uint64_t bot_inputs_calm_key(Bot *bot)
{
    if (sees_suspect(bot) != 0 || bot->officer->choice.target.person != NOBODY ||
        mate_down(bot) != 0 || bot->senses->now < bot->officer->passes_over_until ||
        bot_activities_has_arrest_at_hand(bot))
        return 0;
    const Carried *gun = person_weapon(bot->self);
    uint64_t key = gun ? (uint64_t)gun->loaded << 32 | (uint64_t)gun->item << 16 : 0;
    return key | (uint64_t)bot->self->health << 6 | (has_arrest(bot) != 0 ? 32U : 0U) |
           (in_a_fight(bot) != 0 ? 16U : 0U) | (in_burst(bot) != 0 ? 8U : 0U) |
           (has_rounds(bot) != 0 ? 4U : 0U) | (busy(bot) != 0 ? 2U : 0U) | 1U;
}

double bot_inputs_read(void *bot, InputId input, Target target)
{
    if (INPUTS[input].of_self)
        return INPUTS[input].of_self(bot);
    return INPUTS[input].of_target && target.person != NOBODY
               ? INPUTS[input].of_target(bot, target.person)
               : 0;
}

bool bot_inputs_read_target(InputId input)
{
    return INPUTS[input].of_target != NULL;
}
