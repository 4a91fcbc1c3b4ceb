#include "ai/squad/brain/activities.h"

#include "ai/squad/firing_line.h"
#include "ai/squad/gunnery.h"
#include "ai/squad/movement.h"
#include "ai/squad/plans/duty.h"
#include "ai/squad/stealth.h"
#include "ai/squad/tasks/clear.h"
#include "ai/squad/throws.h"

enum { MUCH_FURTHER = 2 }; /* steps */

static bool is_at(const Bot *bot, PersonId officer, ActivityId activity)
{
    const ActionDef *action = bot_action(bot->squad, bot->senses, officer);
    return action && action->activity == activity;
}

static bool is_doing(const Bot *bot, PersonId id, ActivityId activity, CommandKind work,
                     PersonId target)
{
    const Command *doing = &officer_body(bot->senses, id)->work.command;
    return officer_is_able(bot->senses, id) &&
           ((work != COMMAND_NONE && doing->kind == work && doing->target == target) ||
            (officer_of(bot->squad, id)->choice.target.person == target &&
             is_at(bot, id, activity)));
}

bool bot_activities_is_taken(const Bot *bot, ActivityId activity, CommandKind work, PersonId target)
{
    FOR_EACH_OFFICER (id, bot->senses)
        if (id != bot->id && is_doing(bot, id, activity, work, target))
            return true;
    return false;
}

static bool has_passed_over(const Officer *officer, Ticks now, ActivityId activity, PersonId target)
{
    for (const PassedOver *entry = officer->passed_over;
         now < officer->passes_over_until && entry < officer->passed_over + MAX_PASSED_OVER;
         entry++)
        if (entry->target == target && entry->activity == activity && now < entry->until)
            return true;
    return false;
}

/* Whether someone with nothing pressing to do sees him from nearer: one of his own fireteam, or of
 * another that is clearing the same room. */
static bool falls_to_another(const Bot *bot, ActivityId activity, PersonId target)
{
    Point at = known_position(bot->senses, target);
    FOR_EACH_OFFICER (id, bot->senses) {
        const Person *mate = officer_body(bot->senses, id);
        const Fireteam *his = &bot->squad->fireteams[officer_of(bot->squad, id)->fireteam];
        bool concerned =
            his == bot->fireteam || (his->task.kind == TASK_CLEAR && tile_set_has(&his->room, at));
        if (concerned && members_includes(&his->members, id) &&
            distance_squared(mate->at, at) < distance_squared(bot->self->at, at) &&
            senses_sees(bot->senses, id, target) && is_at(bot, id, ACTIVITY_OFFICER_DUTY) &&
            !person_is_working(mate) &&
            !has_passed_over(officer_of(bot->squad, id), bot->senses->now, activity, target))
            return true;
    }
    return false;
}

/* Whether another is putting the cuffs on him, or is on his way to and has fewer steps than that
 * left to go. */
static bool has_nearer_cuffer(const Bot *bot, PersonId target, int steps)
{
    FOR_EACH_OFFICER (id, bot->senses) {
        const Person *mate = officer_body(bot->senses, id);
        if (id != bot->id && is_doing(bot, id, ACTIVITY_OFFICER_CUFF, COMMAND_CUFF, target) &&
            (person_is_working(mate) ||
             distance_steps(mate->at, known_position(bot->senses, target)) < steps))
            return true;
    }
    return false;
}

static bool is_in_his_room(const Bot *bot, PersonId id)
{
    return bot->task->kind == TASK_CLEAR && bot->task->laid_out &&
           tile_set_has(&bot->fireteam->room, known_position(bot->senses, id));
}

bool bot_activities_has_arrest_at_hand(const Bot *bot)
{
    FOR_EACH_IN_SET (id, &bot->squad->knowledge.to_cuff)
        if (is_in_his_room(bot, id) || bot_sees(bot, id))
            return true;
    return false;
}

/* He takes over from one who has much further to come. */
static bool is_his_to_cuff(const Bot *bot, PersonId id)
{
    Point at = known_position(bot->senses, id);
    bool near = bot_sees(bot, id) && within_m(bot->self->at, at, task_leash_m(bot));
    return (near || is_in_his_room(bot, id)) && !bot->task->thrown &&
           !has_nearer_cuffer(bot, id, distance_steps(bot->self->at, at) + MUCH_FURTHER) &&
           !falls_to_another(bot, ACTIVITY_OFFICER_CUFF, id);
}

static bool is_face_to_face(const Bot *bot)
{
    FOR_EACH_IN_SET (id, &bot->in_view)
        if (within_m(bot->self->at, known_position(bot->senses, id),
                     knowledge_challenge_m(bot->senses)))
            return true;
    return false;
}

static bool is_his_to_revive(const Bot *bot, PersonId id)
{
    return !is_face_to_face(bot) &&
           !bot_activities_is_taken(bot, ACTIVITY_OFFICER_REVIVE, COMMAND_REVIVE, id) &&
           !falls_to_another(bot, ACTIVITY_OFFICER_REVIVE, id);
}

/* He does not open a door, or go far round, on his own account. */
static bool has_open_way(const Bot *bot, Point to)
{
    enum { DETOUR_DM = 100 };
    NavRules rules = nav_walking_rules();
    if (bot->task->kind != TASK_CLEAR || !tile_set_has(&bot->fireteam->room, to))
        nav_toll_doors(&rules, DOOR_OPEN, NAV_BARRED);
    return nav_is_within(bot->nav, bot->terrain, &rules, bot->self->at, to,
                         2 * distance_walk_dm(bot->self->at, to) + DETOUR_DM);
}

static Progress duty(Bot *bot, PersonId target, bool fresh)
{
    (void)target, (void)fresh;
    if (!gunnery_rearm(bot))
        duty_carry_on(bot);
    return PROGRESS_RUNNING;
}

static Progress fire(Bot *bot, PersonId target, bool fresh)
{
    (void)fresh;
    const Carried *gun = gunnery_choose(bot, target);
    return gun && bot_sees(bot, target) && senses_is_lawful(bot->senses, target, gun->item)
               ? gunnery_shoot(bot, gun, target)
               : PROGRESS_FAILED;
}

static Progress close_in(Bot *bot, PersonId target, bool fresh)
{
    Point at = known_position(bot->senses, target);
    if (fresh && !has_open_way(bot, at))
        return PROGRESS_FAILED;
    clear_leave_post(bot);
    return movement_go(bot, at, true);
}

/* Getting within range is left to closing in, which does not give up at a corner. */
static Progress subdue(Bot *bot, PersonId target, bool fresh)
{
    (void)fresh;
    const Carried *gun = gunnery_less_lethal(bot, target);
    if (!gun || !senses_is_lawful(bot->senses, target, gun->item))
        return PROGRESS_FAILED;
    /* A man whom he may shoot gives him no time to reload, unless that man is behind a hostage. */
    if (gun->loaded == 0 && contact_of(bot->senses, target)->holding == NOBODY &&
        senses_is_lawful(bot->senses, target, gunnery_main(bot)->item) && gunnery_main(bot) != gun)
        return PROGRESS_FAILED;
    int sure_m = max_int(knowledge_challenge_m(bot->senses),
                         senses_item(bot->senses, gun->item)->range_m * 2 / 3);
    return within_m(bot->self->at, known_position(bot->senses, target), sure_m)
               ? gunnery_shoot(bot, gun, target)
               : PROGRESS_FAILED;
}

static Progress stun(Bot *bot, PersonId target, bool fresh)
{
    (void)fresh;
    Command command = {.kind = COMMAND_THROW, .item = bot_stun_grenade(bot)};
    if (!bot_has_begun(bot, command)) {
        command.to = throws_aim_at(bot, command.item, known_position(bot->senses, target));
        if (command.item == NO_ITEM || !point_is_somewhere(command.to))
            return PROGRESS_FAILED;
        if (bot->senses->now < bot->self->step_ready)
            return PROGRESS_RUNNING;
    }
    return bot_perform(bot, command);
}

static Progress shout(Bot *bot, PersonId target, bool fresh)
{
    (void)target, (void)fresh;
    return bot_shout(bot, AGAIN_AFTER_A_PAUSE) ? PROGRESS_DONE : PROGRESS_FAILED;
}

static Progress cuff(Bot *bot, PersonId target, bool fresh)
{
    Command command = {.kind = COMMAND_CUFF, .target = target};
    if (!bot_has_begun(bot, command)) {
        int steps = distance_steps(bot->self->at, known_position(bot->senses, target));
        if (!set_has(&bot->squad->knowledge.to_cuff, target) ||
            has_nearer_cuffer(bot, target, steps))
            return PROGRESS_FAILED;
        Progress progress = close_in(bot, target, fresh);
        if (progress != PROGRESS_DONE)
            return progress;
    }
    return bot_perform(bot, command);
}

static Progress revive(Bot *bot, PersonId target, bool fresh)
{
    Command command = {.kind = COMMAND_REVIVE, .target = target};
    if (!bot_has_begun(bot, command)) {
        Progress progress = officer_body(bot->senses, target)->status == STATUS_DOWN
                                ? movement_go(bot, officer_body(bot->senses, target)->at, true)
                                : PROGRESS_FAILED;
        if (fresh && progress != PROGRESS_FAILED && bot->officer->reviving != target)
            bot_report(bot, "Man down. I've got him.");
        bot->officer->reviving = target;
        if (progress != PROGRESS_DONE)
            return progress;
    }
    return bot_perform(bot, command);
}

static Progress reload(Bot *bot, PersonId target, bool fresh)
{
    (void)target;
    if (fresh && stealth_risks_noise(bot, bot->tuning->noise_reload))
        return PROGRESS_FAILED;
    return bot_perform(bot, (Command){.kind = COMMAND_RELOAD});
}

static bool is_out_of_bursts(const void *context, Point at)
{
    const Bot *bot = context;
    return !knowledge_burst_over(bot->senses, at) && senses_occupant(bot->senses, at) == NOBODY;
}

static Progress dodge(Bot *bot, PersonId target, bool fresh)
{
    enum { LOOK_DM = 120 };
    (void)target, (void)fresh;
    if (bot->senses->now < bot->self->step_ready)
        return PROGRESS_RUNNING;
    NavRules rules = movement_open_rules();
    Point safe = nav_nearest(bot->nav, bot->terrain, &rules, bot->self->at, LOOK_DM,
                             is_out_of_bursts, bot, NULL);
    return point_is_somewhere(safe) ? movement_go(bot, safe, false) : PROGRESS_FAILED;
}

typedef struct {
    const Bot *bot;
    Point suspect;
} Facing;

static bool is_out_of_his_sight(const void *context, Point at)
{
    const Facing *it = context;
    PersonId occupant = senses_occupant(it->bot->senses, at);
    return !sight_line(it->bot->terrain, at, it->suspect) &&
           (occupant == NOBODY || occupant == it->bot->id);
}

static Progress take_cover(Bot *bot, PersonId target, bool fresh)
{
    enum { LOOK_DM = 60 };
    (void)fresh;
    if (bot->senses->now < bot->self->step_ready)
        return PROGRESS_RUNNING;
    NavRules rules = movement_open_rules();
    Point safe =
        nav_nearest(bot->nav, bot->terrain, &rules, bot->self->at, LOOK_DM, is_out_of_his_sight,
                    &(Facing){bot, known_position(bot->senses, target)}, NULL);
    return point_is_somewhere(safe) && movement_go(bot, safe, false) != PROGRESS_FAILED
               ? PROGRESS_RUNNING
               : PROGRESS_FAILED;
}

static bool is_being_cuffed(const Bot *bot, PersonId id)
{
    return set_has(&bot->squad->knowledge.to_cuff, id) &&
           bot_activities_is_taken(bot, ACTIVITY_OFFICER_CUFF, COMMAND_CUFF, id);
}

static Progress cover_arrest(Bot *bot, PersonId target, bool fresh)
{
    enum { A_FEW_STEPS_M = 3 };
    (void)fresh;
    Point at = known_position(bot->senses, target);
    if (!is_being_cuffed(bot, target) || !bot_sees(bot, target))
        return PROGRESS_DONE;
    movement_yield(bot);
    if (gunnery_rearm(bot) || bot->senses->now < bot->self->step_ready)
        return PROGRESS_RUNNING;
    Point clean = firing_line(bot, bot->self->at, at) < LINE_RISKS_A_MAN
                      ? NOWHERE
                      : firing_line_find_clean(bot, at, A_FEW_STEPS_M);
    if (point_is_somewhere(clean))
        return movement_go(bot, clean, false) == PROGRESS_FAILED ? PROGRESS_FAILED
                                                                 : PROGRESS_RUNNING;
    bot_face(bot, at);
    return movement_can_be_passed(bot->terrain, bot->self->at) ? PROGRESS_RUNNING : PROGRESS_FAILED;
}

static bool is_his_to_cover(const Bot *bot, PersonId id)
{
    enum { NEAR_M = 6 };
    return is_being_cuffed(bot, id) && bot_sees(bot, id) && bot->task->worker != bot->id &&
           within_m(bot->self->at, known_position(bot->senses, id), NEAR_M) &&
           movement_can_be_passed(bot->terrain, bot->self->at) &&
           !bot_activities_is_taken(bot, ACTIVITY_OFFICER_COVER_ARREST, COMMAND_NONE, id);
}

static bool has_taken_in(const Bot *bot, PersonId id)
{
    return knowledge_has_taken_in(&bot->squad->knowledge, bot->senses, bot->self, id);
}

static bool aims_at_him(const Bot *bot, PersonId id)
{
    return contact_of(bot->senses, id)->aiming_at == bot->id && has_taken_in(bot, id) &&
           knowledge_sees_danger(&bot->squad->knowledge, bot->senses, bot->self, id);
}

typedef enum { ABOUT_NOBODY, ABOUT_IN_VIEW, ABOUT_TO_CUFF, ABOUT_DOWNED } About;

static const struct {
    Progress (*run)(Bot *bot, PersonId target, bool fresh);
    About about;
    bool (*fits)(const Bot *bot, PersonId id);
} ACTIVITIES[ACTIVITY_COUNT] = {
    [ACTIVITY_OFFICER_DUTY] = {.run = duty},
    [ACTIVITY_OFFICER_FIRE] = {fire, ABOUT_IN_VIEW, has_taken_in},
    [ACTIVITY_OFFICER_SUBDUE] = {subdue, ABOUT_IN_VIEW, has_taken_in},
    [ACTIVITY_OFFICER_STUN] = {stun, ABOUT_IN_VIEW, has_taken_in},
    [ACTIVITY_OFFICER_SHOUT] = {shout, ABOUT_IN_VIEW, has_taken_in},
    [ACTIVITY_OFFICER_CLOSE_IN] = {close_in, ABOUT_IN_VIEW, has_taken_in},
    [ACTIVITY_OFFICER_CUFF] = {cuff, ABOUT_TO_CUFF, is_his_to_cuff},
    [ACTIVITY_OFFICER_REVIVE] = {revive, ABOUT_DOWNED, is_his_to_revive},
    [ACTIVITY_OFFICER_RELOAD] = {.run = reload},
    [ACTIVITY_OFFICER_DODGE] = {.run = dodge},
    [ACTIVITY_OFFICER_TAKE_COVER] = {take_cover, ABOUT_IN_VIEW, aims_at_him},
    [ACTIVITY_OFFICER_COVER_ARREST] = {cover_arrest, ABOUT_TO_CUFF, is_his_to_cover},
};

int bot_activities_candidates(void *agent, const ActionDef *action, Target out[MAX_CANDIDATES])
{
    const Bot *bot = agent;
    ActivityId activity = action->activity;
    About about = ACTIVITIES[activity].about;
    if (about == ABOUT_NOBODY)
        return !has_passed_over(bot->officer, bot->senses->now, activity, NOBODY);

    const SquadKnowledge *knowledge = &bot->squad->knowledge;
    const PersonSet *pool = about == ABOUT_IN_VIEW   ? &bot->in_view
                            : about == ABOUT_TO_CUFF ? &knowledge->to_cuff
                                                     : &knowledge->downed;
    int count = 0;
    FOR_EACH_IN_SET (id, pool)
        if (count < MAX_CANDIDATES &&
            !has_passed_over(bot->officer, bot->senses->now, activity, id) &&
            ACTIVITIES[activity].fits(bot, id))
            out[count++] = (Target){.person = id};
    return count;
}

Progress bot_activities_run(Bot *bot, ActivityId activity, PersonId target, bool fresh)
{
    return ACTIVITIES[activity].run ? ACTIVITIES[activity].run(bot, target, fresh)
                                    : PROGRESS_RUNNING;
}
