#include "ai/squad/tasks/entry.h"

#include "ai/squad/go_codes.h"
#include "ai/squad/posts.h"
#include "ai/squad/tasks/clear.h"
#include "ai/squad/tasks/stack.h"
#include "ai/squad/throws.h"

static const Charge *charge_on_door(const Bot *bot)
{
    for (int i = 0; i < MAX_CHARGES; i++)
        if (bot->senses->charges[i].item != NO_ITEM &&
            point_equal(bot->senses->charges[i].at, bot->task->way.at))
            return &bot->senses->charges[i];
    return NULL;
}

static bool fireteam_has(const Bot *bot, ItemKind tool)
{
    return members_carrier(bot->senses, &bot->fireteam->members, tool, bot->task->way.at) != NOBODY;
}

/* What can be done before the word is given, without being noticed. */
static CommandKind preparation(const Bot *bot, Tile tile)
{
    const Task *task = bot->task;
    if (task->mirrors && tile_has(tile, IS_DOOR) && tile_has(tile, BLOCKS_SIGHT))
        return COMMAND_MIRROR;
    if (task->opening == OPENING_CHARGE)
        return tile_has(tile, BLOCKS_WALK) && !charge_on_door(bot) ? COMMAND_CHARGE : COMMAND_NONE;
    if (task->opening == OPENING_NONE)
        return COMMAND_NONE;
    if (side_knows_trap(bot->senses->known, task->way.at))
        return COMMAND_DISARM_TRAP;
    if (door_allows(tile, DOOR_UNWEDGE))
        return COMMAND_WEDGE;
    return door_is_barred(tile) && task->opening == OPENING_QUIET ? COMMAND_PICK : COMMAND_NONE;
}

static CommandKind breach(const Bot *bot, Tile tile)
{
    Opening opening = bot->task->opening;
    if (opening == OPENING_CHARGE)
        return COMMAND_DETONATE;
    if (opening == OPENING_KICK || tile == TILE_WINDOW)
        return COMMAND_KICK;
    if (opening == OPENING_QUIET)
        return COMMAND_OPEN;
    return fireteam_has(bot, ITEM_BREACHER) && !door_allows(tile, DOOR_UNBARRICADE)
               ? COMMAND_BLAST_LOCK
           : fireteam_has(bot, ITEM_RAM) ? COMMAND_RAM
                                         : COMMAND_KICK;
}

/* What is done on the word; COMMAND_NONE when all that is left is to walk in. A grenade goes
 * through glass or a cracked door, and into an open doorway from in front of it. */
static Command assault(const Bot *bot, Tile tile)
{
    const Task *task = bot->task;
    bool shut = tile_has(tile, BLOCKS_WALK) && task->opening != OPENING_NONE;
    bool lets_grenade_in = !shut || tile == TILE_WINDOW || task->opening == OPENING_QUIET;
    if (task->item != NO_ITEM && !task->thrown && lets_grenade_in)
        return (Command){.kind = tile_has(tile, BLOCKS_SIGHT) ? COMMAND_BANG : COMMAND_THROW,
                         .at = task->way.at,
                         .item = task->item};
    CommandKind kind = shut ? breach(bot, tile) : COMMAND_NONE;
    return (Command){
        .kind = kind, .at = task->way.at, .flag = kind == COMMAND_OPEN && !task->thrown};
}

static bool blast_would_hurt_officer(const Bot *bot, const Charge *charge)
{
    ChargeBlast blast = charge_blast_of(bot->senses->content, charge);
    FOR_EACH_OFFICER (id, bot->senses) {
        const Person *officer = officer_body(bot->senses, id);
        if (person_is_up(officer) &&
            charge_effect(bot->terrain, &blast, officer->at) >= CHARGE_WOUNDS)
            return true;
    }
    return false;
}

static Progress detonate(Bot *bot)
{
    const Charge *charge = charge_on_door(bot);
    if (!members_includes(&bot->fireteam->members, charge->owner))
        return bot_fail(bot, REFUSAL_TEXTS[REFUSAL_CHARGE_THERE]);
    if (charge->owner == bot->id && !blast_would_hurt_officer(bot, charge))
        bot_try(bot, (Command){.kind = COMMAND_DETONATE});
    return PROGRESS_RUNNING;
}

static void note_throw(Bot *bot)
{
    if (!bot->task->thrown &&
        point_equal(officer_body(bot->senses, bot->task->worker)->at, bot->task->way.front))
        posts_lay(bot, FORMATION_STACK, bot->task->way.front);
    bot->task->thrown = true;
}

static bool is_anyone_inside(const Bot *bot)
{
    FOR_EACH_OFFICER (id, bot->senses)
        if (officer_is_able(bot->senses, id) &&
            tile_set_has(&bot->fireteam->room, officer_body(bot->senses, id)->at))
            return true;
    return false;
}

/* Where the grenade was their own idea, they keep it if the room has been dealt with meanwhile. */
static void aim(const Bot *bot)
{
    Task *task = bot->task;
    Survey survey;
    rooms_survey(bot, task->way.inside, &survey);
    bool apart = !tile_set_has(&bot->fireteam->room, task->way.front);
    if (task->chosen && (survey.spot_count == 0 || (apart && is_anyone_inside(bot))))
        task->item = NO_ITEM;
    if (point_is_somewhere(task->other_way))
        rooms_share(&survey, task->way.at, task->other_way);
    if (task->item != NO_ITEM)
        task->to = throws_through(bot, task->item, task->way, &survey).aim;
}

static Progress throw_in(Bot *bot, Command command)
{
    Task *task = bot->task;
    if (!point_is_somewhere(task->to) && within_reach(bot->terrain, bot->self->at, task->way.at))
        aim(bot);
    if (task->item == NO_ITEM)
        return PROGRESS_RUNNING;
    command.to = task->to;
    Progress progress = stack_work(bot, command);
    if (progress == PROGRESS_DONE)
        note_throw(bot);
    return progress == PROGRESS_FAILED ? progress : PROGRESS_RUNNING;
}

static Progress go_in(Bot *bot, Command command)
{
    Task *task = bot->task;
    if (task->snipes && bot->officer->engagement == ENGAGE_FREELY)
        go_code_give_marksman(bot);
    task->snipes = false;
    if (task->item != NO_ITEM && members_has_live_grenade(bot->senses, &bot->fireteam->members)) {
        note_throw(bot);
        return stack_wait(bot);
    }
    if (command.kind == COMMAND_DETONATE)
        return detonate(bot);
    if (command.item != NO_ITEM)
        return throw_in(bot, command);
    if (command.kind != COMMAND_NONE)
        return stack_work(bot, command) == PROGRESS_FAILED ? PROGRESS_FAILED : PROGRESS_RUNNING;
    if (task->opening == OPENING_NONE)
        stack_close_up(bot);
    return task->clears ? clear_begin(bot, task->way.inside) : PROGRESS_DONE;
}

bool entry_waits_for_partner(Squad *squad, const SquadSenses *senses, const Fireteam *fireteam)
{
    const Fireteam *partner = task_partner(squad, fireteam);
    return partner && fireteam->task.stacked && partner->task.kind == TASK_ENTRY &&
           !partner->task.stacked && knowledge_runner(&squad->knowledge, senses) == NOBODY;
}

Progress entry_run(Bot *bot)
{
    Task *task = bot->task;
    if (!stack_lay_out(bot))
        return PROGRESS_FAILED;
    Tile tile = terrain_tile(bot->terrain, task->way.at);
    if (tile == TILE_WEAK_WALL && task->opening != OPENING_NONE)
        task->opening = OPENING_CHARGE;
    /* Whoever ordered it opened quietly is told that it cannot be. */
    if (task->opening == OPENING_QUIET && senses_lacks_key(bot->senses, task->way.at) &&
        (task->chosen || bot->fireteam->source == SOURCE_OF_TACTIC))
        task->opening = OPENING_FORCE;

    /* What the mirror shows may take its holder away before he can say that he has looked. */
    if (point_equal(officer_body(bot->senses, task->worker)->peeking, task->way.at))
        task->mirrors = false;
    CommandKind chore = preparation(bot, tile);
    bool waits = task->code != 0 || entry_waits_for_partner(bot->squad, bot->senses, bot->fireteam);
    /* A mirror that is left under the door through a long wait gets noticed. */
    if (point_is_somewhere(bot->self->peeking) && task->opening != OPENING_NONE && !task->mirrors &&
        (chore != COMMAND_NONE || waits))
        bot_try(bot, (Command){.kind = COMMAND_STOP});
    if (chore != COMMAND_NONE) {
        task->ready_by = NEVER;
        task->stacked = false;
        return stack_work(bot, (Command){.kind = chore, .at = task->way.at}) == PROGRESS_FAILED
                   ? PROGRESS_FAILED
                   : PROGRESS_RUNNING;
    }
    if (!task->stood_off && charge_on_door(bot)) {
        posts_lay(bot, FORMATION_STAND_OFF, task->way.front);
        task->stood_off = true;
    }
    Command command = assault(bot, tile);
    if (!task->stacked && command.kind != COMMAND_NONE && command.kind != COMMAND_DETONATE)
        stack_pick_worker(bot, &command);
    if (!stack_is_ready(bot))
        return stack_wait(bot);
    if (task->prepares)
        return PROGRESS_DONE;
    if (task->code == 0 && !entry_waits_for_partner(bot->squad, bot->senses, bot->fireteam))
        return go_in(bot, command);
    stack_close_up(bot);
    return stack_wait(bot);
}
