#include "ai/squad/squad.h"

#include <string.h>

#include "ai/squad/judgement.h"
#include "ai/squad/legs.h"
#include "ai/squad/picture.h"
#include "ai/squad/plan.h"
#include "ai/squad/tasks.h"
#include "game/base/text.h"

void squad_start(Squad *squad, const World *world, Tactic tactic, int plan)
{
    memset(squad, 0, sizeof *squad);
    squad->tactic = plan == NO_INDEX ? tactic : TACTIC_NONE;
    squad->archetype = content_find_archetype(world->content, "officer");
    squad->started_with_plan = plan != NO_INDEX;
    picture_start(&squad->picture);
    for (int i = 0; i < MAX_OFFICERS; i++)
        utility_start(&squad->officers[i].choice);
    if (plan != NO_INDEX)
        plan_load(squad, world, plan);
    else if (tactic != TACTIC_NONE)
        squad->crews[TEAM_LEAD].source = SOURCE_OF_TACTIC;
}

/* He joins whatever the other bots of his team are doing. */
static Team crew_to_join(Squad *squad, const World *world, PersonId officer)
{
    Team team = world->people[officer].team;
    FOR_EACH_OFFICER (id)
        if (id != officer && person_on_map(&world->people[id]) && world->people[id].team == team &&
            squad_control(squad, id) != CONTROL_PLAYER)
            return officer_of(squad, id)->crew;
    return squad->tactic != TACTIC_NONE ? TEAM_LEAD : team;
}

void squad_take_on(Squad *squad, const World *world, PersonId officer)
{
    Officer *own = officer_of(squad, officer);
    *own = (Officer){.control = world->people[officer].control,
                     .crew = crew_to_join(squad, world, officer),
                     .logged_slot = NO_INDEX,
                     .stepped = LONG_AGO,
                     .followed_at = LONG_AGO,
                     .held_up_since = NEVER};
    utility_start(&own->choice);
}

Control squad_control(const Squad *squad, PersonId officer)
{
    return is_officer(officer) ? squad->officers[officer - FIRST_OFFICER].control : CONTROL_PLAYER;
}

static void call_roll(Squad *squad, const World *world)
{
    for (int team = 0; team < TEAM_COUNT; team++)
        squad->crews[team].member_count = 0;
    FOR_EACH_OFFICER (id) {
        Officer *officer = officer_of(squad, id);
        Crew *crew = &squad->crews[officer->crew];
        if (officer->control != CONTROL_PLAYER && officer_is_able(world, id))
            crew->members[crew->member_count++] = id;
        else
            utility_end(&officer->choice, world->tick);
    }
    for (Crew *crew = squad->crews; crew < squad->crews + TEAM_COUNT; crew++) {
        if (!crew_includes(crew, crew->leader))
            crew->leader = crew->member_count > 0 ? crew->members[0] : NOBODY;
        if (crew->source == SOURCE_OF_TACTIC && squad->picture.news)
            tactic_reconsider(crew, world);
    }
    squad->roll_called = true;
}

static bool uses_judgement(const Bot *bot)
{
    return bot->officer->control == CONTROL_BOT || bot->task->kind == TASK_CLEAR ||
           bot->crew->covering;
}

void squad_think(Squad *squad, const World *world, Nav *nav, Flood *flood, EventLog *log,
                 CommandList *out)
{
    picture_update(squad, world);
    call_roll(squad, world);
    for (const Crew *crew = squad->crews; crew < squad->crews + TEAM_COUNT; crew++) {
        for (int i = 0; i < crew->member_count; i++) {
            Bot bot = bot_make(squad, world, nav, flood, log, out, crew->members[i]);
            bot_review_work(&bot);
            legs_let_by(&bot);
            if (!uses_judgement(&bot)) {
                utility_end(&bot.officer->choice, world->tick);
                task_carry_on(&bot);
            } else if (!world_is_stunned(world, bot.id)) {
                judgement_act(&bot);
            }
        }
    }
}

bool squad_plan_ended(const Squad *squad)
{
    for (const Crew *crew = squad->crews; crew < squad->crews + TEAM_COUNT; crew++)
        if (!plan_is_over(crew) && (crew->member_count > 0 || !squad->roll_called))
            return false;
    return squad->started_with_plan;
}

int squad_awaited_code(const Squad *squad, PersonId officer)
{
    if (squad_control(squad, officer) == CONTROL_PLAYER)
        return 0;
    const Crew *crew = &squad->crews[squad->officers[officer - FIRST_OFFICER].crew];
    return crew_includes(crew, officer) ? plan_awaited_code(squad, crew) : 0;
}

const char *squad_tell(const Squad *squad, const World *world, PersonId officer)
{
    if (squad_control(squad, officer) == CONTROL_PLAYER || !officer_is_able(world, officer))
        return "";
    const ActionDef *action = judgement_action(squad, world, officer);
    if (action && action->activity != ACTIVITY_OFFICER_DUTY)
        return action->tell;
    const CrewTask *task = &squad->crews[squad->officers[officer - FIRST_OFFICER].crew].task;
    if (task->code != 0 && (task->kind != TASK_ENTRY || task->stacked))
        return TASK_INFO[TASK_AWAIT].tell;
    if (task->kind == TASK_HOLD && point_is_somewhere(task->door))
        return "stacked";
    return task->kind == TASK_ENTRY && task->stacked ? "going in" : TASK_INFO[task->kind].tell;
}

static void add_belief(Inspection *out, const char *label, const char *value)
{
    text_format(out->beliefs[out->belief_count++].text, sizeof out->beliefs[0].text, "%s: %s",
                label, value);
}

void squad_inspect(const Squad *squad, const World *world, Nav *nav, Flood *flood, PersonId officer,
                   Inspection *out)
{
    memset(out, 0, sizeof *out);
    if (squad_control(squad, officer) == CONTROL_PLAYER)
        return;
    /* Reading an input may fill a cache, and looking must not change the match. */
    Squad copy = *squad;
    Bot bot = bot_make(&copy, world, nav, flood, NULL, NULL, officer);
    out->who = officer;
    text_copy(out->title, sizeof out->title, bot.self->title);
    judgement_inspect(&bot, out);

    static const char *const SOURCES[] = {"none", "an order", "a plan", "the tactic"};
    add_belief(out, "task", TASK_INFO[bot.task->kind].tell);
    add_belief(out, "given by", SOURCES[bot.crew->source]);
    if (bot.task->code != 0)
        add_belief(out, "waits for", world->content->map.go_codes[bot.task->code - 1]);
}
