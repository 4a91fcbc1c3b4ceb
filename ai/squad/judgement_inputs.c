#include "ai/squad/gunnery.h"
#include "ai/squad/judgement.h"
#include "ai/squad/picture.h"
#include "ai/squad/tasks.h"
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
    return gun ? (double)gun->loaded / max_int(1, world_item(bot->world, gun->item)->magazine) : 0;
}

static double has_rounds(Bot *bot)
{
    const Carried *gun = person_weapon(bot->self);
    return gun && gun->spare > 0;
}

static double sees_suspect(Bot *bot)
{
    return bot->sees_suspect;
}

static double has_arrest(Bot *bot)
{
    return set_next(&bot->squad->picture.to_cuff, NOBODY) != NOBODY;
}

static double mate_down(Bot *bot)
{
    return bot->squad->picture.officer_down;
}

static double in_burst(Bot *bot)
{
    return bot->squad->picture.grenade_live && picture_burst_over(bot->world, bot->self->at);
}

static double busy(Bot *bot)
{
    CommandKind work = bot->self->work.command.kind;
    return (work != COMMAND_NONE && work != COMMAND_RELOAD && work != COMMAND_REVIVE) ||
           bot->task->thrown || bot->world->tick < bot->crew->loud_until;
}

static double overheard(Bot *bot)
{
    return bot->sees_suspect && picture_risks_shout(bot);
}

static double silent(Bot *bot)
{
    return bot->sees_suspect && picture_calls_for_silence(bot);
}

static bool is_in_his_sights(const Bot *bot, PersonId target)
{
    return bot_sees(bot, target) && set_has(&bot->squad->picture.at_large, target);
}

static bool may_use(const Bot *bot, const Carried *gun, PersonId target)
{
    return gun && is_in_his_sights(bot, target) &&
           world_force_is_lawful(bot->world, target, gun->item);
}

static double target_stunned(Bot *bot, PersonId target)
{
    return set_has(&bot->world->knowledge[SIDE_POLICE].in_sight, target) &&
           world_is_stunned(bot->world, target) &&
           bot->world->knowledge[SIDE_POLICE].contacts[target].status == STATUS_ACTIVE;
}

/* A man who is wanted alive is at most wounded, by one officer, unless a life is at stake. */
static bool would_cost_an_arrest(const Bot *bot, const Carried *gun, PersonId target)
{
    const ItemDef *item = world_item(bot->world, gun->item);
    if (!item->lethal || !picture_is_wanted(bot->world, target) ||
        gunnery_life_at_stake(bot->world, target))
        return false;
    return bot->world->people[target].health <= item->damage * max_int(1, item->pellets) ||
           bot->squad->picture.fired_at == bot->world->tick;
}

static double coming_round(Bot *bot, PersonId target)
{
    Ticks ends = bot->world->people[target].stunned_until;
    if (target_stunned(bot, target) == 0 || ends - bot->world->tick > TICKS_PER_SECOND / 2)
        return false;
    FOR_EACH_OFFICER (id) {
        const Work *work = &bot->world->people[id].work;
        if (work->command.kind == COMMAND_CUFF && work->command.target == target &&
            work->ends < ends)
            return false;
    }
    return true;
}

static double wanted(Bot *bot, PersonId target)
{
    return picture_is_wanted(bot->world, target);
}

/* The law allows a moment more than a good officer takes: he does not shoot a man who is stunned.
 */
static double may_fire(Bot *bot, PersonId target)
{
    const Carried *gun = gunnery_main(bot);
    return may_use(bot, gun, target) &&
           bot->world->tick < bot->world->people[target].threat_until &&
           !world_is_stunned(bot->world, target) && !would_cost_an_arrest(bot, gun, target);
}

static double may_subdue(Bot *bot, PersonId target)
{
    return may_use(bot, gunnery_less_lethal(bot), target) &&
           !judgement_is_taken(bot, ACTIVITY_OFFICER_SUBDUE, COMMAND_NONE, target);
}

/* A stun that wears off before anyone gets to him only alarms him. */
static bool is_within_a_dash(const Bot *bot, PersonId target)
{
    NavRules rules = nav_walking_rules();
    rules.toll_dm[TILE_DOOR] = NAV_BARRED;
    Route route;
    return nav_route(bot->nav, bot->terrain, &rules, bot->self->at,
                     known_position(bot->world, target), true, &route) &&
           route.length_dm <= bot->tuning->kit_throw_range * STRAIGHT_DM;
}

static double may_stun(Bot *bot, PersonId target)
{
    ItemId grenade = bot_stun_grenade(bot);
    return grenade != NO_ITEM && is_in_his_sights(bot, target) &&
           !bot->squad->picture.grenade_live &&
           !judgement_is_taken(bot, ACTIVITY_OFFICER_STUN, COMMAND_NONE, target) &&
           point_is_somewhere(throws_aim_at(bot, grenade, known_position(bot->world, target))) &&
           is_within_a_dash(bot, target);
}

static double noticed(Bot *bot, PersonId target)
{
    return set_has(&bot->squad->picture.alerted, target);
}

static double distance(Bot *bot, PersonId target)
{
    return distance_m(bot->self->at, known_position(bot->world, target));
}

static bool is_his_to_take_on(const Bot *bot, PersonId target)
{
    return bot->task->kind == TASK_CLEAR && bot->task->laid_out
               ? tile_set_has(&bot->crew->room, known_position(bot->world, target))
               : TASK_INFO[bot->task->kind].pursues;
}

static double may_pursue(Bot *bot, PersonId target)
{
    int leash_m = bot->squad->tactic != TACTIC_NONE ? SIGHT_RANGE_M : task_leash_m(bot);
    return set_has(&bot->squad->picture.at_large, target) && !bot->task->thrown &&
           (is_his_to_take_on(bot, target) ||
            (noticed(bot, target) != 0 && distance(bot, target) <= leash_m));
}

static double may_confront(Bot *bot, PersonId target)
{
    if (!is_in_his_sights(bot, target))
        return false;
    bool near = distance(bot, target) <= picture_challenge_m(bot->world);
    if (world_is_stunned(bot->world, target))
        return near;
    return noticed(bot, target) != 0 || (near && is_his_to_take_on(bot, target));
}

static double close_quarters(Bot *bot, PersonId target)
{
    return bot_sees(bot, target) && distance(bot, target) < picture_challenge_m(bot->world) - 0.5;
}

static double urgency(Bot *bot, PersonId target)
{
    return is_in_his_sights(bot, target) ? gunnery_urgency(bot->world, target) : 0;
}

static double challenged(Bot *bot, PersonId target)
{
    return set_has(&bot->squad->picture.challenged, target);
}

static double standoff(Bot *bot, PersonId target)
{
    const SquadPicture *picture = &bot->squad->picture;
    return picture->standoffs[target].latest == bot->world->tick
               ? ticks_to_seconds(bot->world->tick - picture->standoffs[target].began)
               : 0;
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
};

uint64_t judgement_calm_key(Bot *bot)
{
    if (bot->sees_suspect || bot->officer->choice.target.person != NOBODY || has_arrest(bot) != 0 ||
        mate_down(bot) != 0 || bot->squad->picture.grenade_live ||
        bot->world->tick < bot->officer->passes_over_until)
        return 0;
    const Carried *gun = person_weapon(bot->self);
    uint64_t key = gun ? (uint64_t)gun->loaded << 32 | (uint64_t)gun->item << 16 : 0;
    return key | (uint64_t)bot->self->health << 3 | (has_rounds(bot) != 0 ? 4U : 0U) |
           (busy(bot) != 0 ? 2U : 0U) | 1U;
}

double judgement_read(void *bot, InputId input, Target target)
{
    if (INPUTS[input].of_self)
        return INPUTS[input].of_self(bot);
    return INPUTS[input].of_target && target.person != NOBODY
               ? INPUTS[input].of_target(bot, target.person)
               : 0;
}

bool judgement_reads_target(InputId input)
{
    return INPUTS[input].of_target != NULL;
}
