#include "ai/squad/squad.h"

#include "ai/squad/brain/brain.h"
#include "ai/squad/commanders.h"
#include "ai/squad/doors/choice.h"
#include "ai/squad/doors/moves.h"
#include "ai/squad/go_codes.h"
#include "ai/squad/headway.h"
#include "ai/squad/movement.h"
#include "ai/squad/plans/duty.h"
#include "ai/squad/plans/orders.h"
#include "ai/squad/plans/plan.h"
#include "ai/squad/plans/radio.h"
#include "ai/squad/plans/tactic.h"
#include "ai/squad/sight_aids.h"
#include "ai/squad/tasks/task.h"
#include "game/base/memory.h"

void squad_start(Squad *squad, const World *world, Tactic tactic, int plan)
{
    const SquadSenses sensed = senses_of_squad(world), *senses = &sensed;
    memory_clear(squad, sizeof *squad);
    squad->tactic = plan == NO_INDEX ? tactic : TACTIC_NONE;
    squad->archetype = content_find_archetype(senses->content, "officer");
    squad->door_archetype = content_find_archetype(senses->content, TACTIC_ARCHETYPES[tactic]);
    squad->started_with_plan = plan != NO_INDEX;
    knowledge_start(&squad->knowledge);
    for (int i = 0; i < MAX_OFFICERS; i++)
        utility_start(&squad->officers[i].choice);
    if (plan != NO_INDEX)
        plan_load(squad, senses, plan);
    else if (tactic != TACTIC_NONE)
        squad->fireteams[TEAM_LEAD].source = SOURCE_OF_TACTIC;
}

/* Another bot of that team or, for TEAM_LEAD, of any; or NULL. */
static const Officer *other_bot(Squad *squad, const SquadSenses *senses, PersonId officer,
                                Team team)
{
    FOR_EACH_OFFICER (id, senses) {
        const Person *body = officer_body(senses, id);
        if (id != officer && person_on_map(body) && body->control != CONTROL_PLAYER &&
            (team == TEAM_LEAD || body->team == team))
            return officer_of(squad, id);
    }
    return NULL;
}

static void start_officer(Officer *officer, FireteamId home, Engagement engagement, bool loud)
{
    *officer = (Officer){.fireteam = home,
                         .home = home,
                         .engagement = engagement,
                         .loud = loud,
                         .logged_slot = NO_INDEX,
                         .stepped = LONG_AGO,
                         .watched_at = LONG_AGO,
                         .yielded_at = LONG_AGO,
                         .travelled_at = LONG_AGO,
                         .held_up_since = NEVER};
    utility_start(&officer->choice);
}

/* He joins whatever the other bots of his team are doing, on their terms. */
void squad_take_on(Squad *squad, const World *world, PersonId officer)
{
    const SquadSenses sensed = senses_of_squad(world), *senses = &sensed;
    Team team = officer_body(senses, officer)->team;
    FireteamId home = squad->tactic != TACTIC_NONE ? TEAM_LEAD : (FireteamId)team;
    const Officer *mate = team == TEAM_LEAD ? NULL : other_bot(squad, senses, officer, team);
    if (mate)
        home = mate->home;
    else
        mate = other_bot(squad, senses, officer, TEAM_LEAD);
    start_officer(officer_of(squad, officer), home, mate ? mate->engagement : ENGAGE_FREELY,
                  mate ? mate->loud : squad->tactic == TACTIC_RUSH);
}

void squad_take_over(Squad *squad, const World *world, Tactic tactic, DoorMove move)
{
    const SquadSenses sensed = senses_of_squad(world), *senses = &sensed;
    memory_clear(squad->fireteams, sizeof squad->fireteams);
    squad->tactic = tactic;
    squad->door_archetype = content_find_archetype(senses->content, TACTIC_ARCHETYPES[tactic]);
    squad->started_with_plan = squad->gave_up = false;
    squad->queue_count = 0;
    squad->move = move;
    squad->memory.follows_burst = move.kind == MOVE_OWN_CHOICE;
    squad->fireteams[TEAM_LEAD].source = SOURCE_OF_TACTIC;
    headway_restart(&squad->fireteams[TEAM_LEAD].headway, senses);
    FOR_EACH_OFFICER (id, senses) {
        start_officer(officer_of(squad, id), TEAM_LEAD, ENGAGE_FREELY, tactic == TACTIC_RUSH);
        officer_of(squad, id)->finishing = move.kind == MOVE_OWN_CHOICE;
    }
    fireteams_call_roll(squad, senses);
    if (move.kind != MOVE_OWN_CHOICE && terrain_contains(&senses->known->terrain, move.door))
        task_begin(squad, senses, TEAM_LEAD, (Task){.kind = TASK_TAKE, .at = move.door});
}

int squad_list_moves(Squad *squad, const World *world, Nav *nav, Flood *flood, Point door,
                     DoorMove out[MAX_DOOR_MOVES])
{
    const SquadSenses sensed = senses_of_squad(world), *senses = &sensed;
    PersonId leader = squad->fireteams[TEAM_LEAD].leader;
    if (leader == NOBODY || !rooms_is_way_in(&senses->known->terrain, door))
        return 0;
    Bot bot = bot_make(squad, senses, nav, flood, NULL, NULL, leader);
    Doorway way = rooms_way(&bot, door, NOWHERE);
    if (!point_is_somewhere(way.at))
        return 0;
    Decision decision;
    decision_prepare(&decision, &bot, way);
    decision.to_clear = bot.task->skirts = true;
    int count = moves_list(&decision, out);
    bot.task->skirts = false;
    return count;
}

static bool chooses_for_himself(const Bot *bot)
{
    return bot->self->control == CONTROL_BOT || bot->task->kind == TASK_CLEAR ||
           bot->fireteam->covering;
}

static void think(Bot *bot)
{
    bot->officer->finishing &=
        person_is_working(bot->self) && set_is_empty(&bot->squad->knowledge.fighting);
    if (bot->officer->finishing)
        return;
    bot_review_work(bot);
    sight_aids_tend(bot);
    movement_let_by(bot);
    if (!chooses_for_himself(bot)) {
        utility_end(&bot->officer->choice, bot->senses->now);
        duty_carry_on(bot);
    } else if (!bot_is_stunned(bot)) {
        bot_brain_act(bot);
    }
}

/* In the order in which they act. A man may change fireteams as they do, so it is settled first. */
static Members everyone(Squad *squad)
{
    Members all = {0};
    FOR_EACH_FIRETEAM (fireteam, squad)
        for (int i = 0; i < fireteam->members.count; i++)
            all.ids[all.count++] = fireteam->members.ids[i];
    return all;
}

void squad_think(Squad *squad, const World *world, Nav *nav, Flood *flood, EventLog *log,
                 CommandList *out)
{
    const SquadSenses sensed = senses_of_squad(world), *senses = &sensed;
    knowledge_update(squad, senses);
    fireteams_call_roll(squad, senses);
    squad->roll_called = true;
    orders_take_queued(squad, senses, log);
    FOR_EACH_FIRETEAM (fireteam, squad) {
        if (fireteam->members.count == 0)
            continue;
        if (fireteam->source == SOURCE_OF_TACTIC && squad->knowledge.news)
            tactic_reconsider(squad, senses, fireteam);
        Bot leader = bot_make(squad, senses, nav, flood, log, out, fireteam->leader);
        doors_reconsider(&leader);
        duty_review(&leader);
    }
    if (!task_partner(squad, &squad->fireteams[SECOND_PAIR]))
        doors_recall_pair(squad, senses);

    Members all = everyone(squad);
    FOR_EACH_OFFICER (id, senses)
        if (!members_includes(&all, id))
            utility_end(&officer_of(squad, id)->choice, senses->now);
    for (int i = 0; i < all.count; i++) {
        Bot bot = bot_make(squad, senses, nav, flood, log, out, all.ids[i]);
        think(&bot);
    }
}

bool squad_plan_ended(const Squad *squad)
{
    for (const Fireteam *fireteam = squad->fireteams; fireteam < squad->fireteams + TEAM_COUNT;
         fireteam++)
        if (!fireteam_plan_is_over(fireteam) &&
            (fireteam->members.count > 0 || !squad->roll_called))
            return false;
    return squad->started_with_plan;
}

bool squad_gave_up(const Squad *squad)
{
    return squad->gave_up;
}

void squad_take_heart(Squad *squad)
{
    squad->gave_up = false;
    FOR_EACH_FIRETEAM (fireteam, squad)
        fireteam->headway.stalls = 0;
}

void squad_add_swept(const Squad *squad, const Terrain *terrain, TileSet *ground)
{
    tile_set_add(ground, &squad->knowledge.swept, terrain);
}

int squad_first_awaited_code(const Squad *squad, const World *world)
{
    const SquadSenses sensed = senses_of_squad(world);
    return go_code_first_awaited(squad, &sensed);
}

PersonId squad_commander_of(const World *world, Team team)
{
    const SquadSenses sensed = senses_of_squad(world);
    return commander_of(&sensed, team);
}

void squad_radio(Squad *squad, const World *world, EventLog *log, PersonId from,
                 const Command *command)
{
    const SquadSenses sensed = senses_of_squad(world), *senses = &sensed;
    radio_take(squad, senses, log, from, command);
}
