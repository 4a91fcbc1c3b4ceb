#include "ai/squad/tasks/entry.h"

#include "ai/squad/movement.h"
#include "ai/squad/posts.h"
#include "ai/squad/tasks/clear.h"
#include "ai/squad/throws.h"

typedef struct {
    CommandKind command;
    ItemKind tool;
} DoorWork;

bool entry_is_way_in(const Terrain *terrain, Point at)
{
    Tile tile = terrain_tile(terrain, at);
    return !tile_has(tile, IS_FIXED);
}

static bool is_beside_door(const void *context, Point at)
{
    const Bot *bot = context;
    return within_reach(bot->terrain, at, bot->task->at) && !entry_is_way_in(bot->terrain, at);
}

/* The side to go in from is the one that the fireteam gets to first. */
static Progress lay_out(Bot *bot)
{
    Task *task = bot->task;
    if (!entry_is_way_in(bot->terrain, task->at))
        return bot_fail(bot, REFUSAL_TEXTS[REFUSAL_NO_DOOR]);
    NavRules rules = movement_rules(bot);
    Point from = officer_body(bot->senses, bot->fireteam->leader)->at;
    Point side = point_is_somewhere(task->front)
                     ? task->front
                     : nav_nearest(bot->nav, bot->terrain, &rules, from, NAV_ANY_LENGTH_DM,
                                   is_beside_door, bot, NULL);
    if (!point_is_somewhere(side))
        return bot_fail(bot, movement_why_stuck(bot, task->at));

    task->door = task->at;
    task->inside = terrain_far_side(bot->terrain, task->door, side);
    task->front = (Point){2 * task->door.x - task->inside.x, 2 * task->door.y - task->inside.y};
    Point centre = task->front;
    if (terrain_has(bot->terrain, task->front, BLOCKS_WALK))
        centre = task->front = side;
    if (terrain_tile(bot->terrain, task->door) == TILE_WEAK_WALL && task->opening != OPENING_NONE)
        task->opening = OPENING_CHARGE;
    posts_lay(bot, FORMATION_STACK, centre);
    task->laid_out = true;
    task->ready_by = NEVER;
    return PROGRESS_RUNNING;
}

static const Charge *charge_on_door(const Bot *bot)
{
    for (int i = 0; i < MAX_CHARGES; i++)
        if (bot->senses->charges[i].item != NO_ITEM &&
            point_equal(bot->senses->charges[i].at, bot->task->door))
            return &bot->senses->charges[i];
    return NULL;
}

static bool fireteam_has(const Bot *bot, ItemKind tool)
{
    return members_carrier(bot->senses, &bot->fireteam->members, tool, bot->task->door) != NOBODY;
}

/* What can be done before the word is given, without being noticed. */
static DoorWork preparation(const Bot *bot, Tile tile)
{
    const Task *task = bot->task;
    if (task->mirrors && tile_has(tile, IS_DOOR) && tile_has(tile, BLOCKS_SIGHT))
        return (DoorWork){COMMAND_MIRROR, ITEM_MIRROR};
    if (task->opening == OPENING_CHARGE)
        return tile_has(tile, BLOCKS_WALK) && !charge_on_door(bot)
                   ? (DoorWork){COMMAND_CHARGE, ITEM_CHARGE}
                   : (DoorWork){COMMAND_NONE, NO_TOOL};
    if (task->opening == OPENING_NONE)
        return (DoorWork){COMMAND_NONE, NO_TOOL};
    if (side_knows_trap(bot->senses->known, task->door))
        return (DoorWork){COMMAND_DISARM_TRAP, NO_TOOL};
    if (door_allows(tile, DOOR_UNWEDGE))
        return (DoorWork){COMMAND_WEDGE, NO_TOOL};
    if (door_is_barred(tile) && task->opening == OPENING_QUIET)
        return (DoorWork){COMMAND_PICK, NO_TOOL};
    return (DoorWork){COMMAND_NONE, NO_TOOL};
}

static DoorWork breach(const Bot *bot, Tile tile)
{
    Opening opening = bot->task->opening;
    if (!tile_has(tile, BLOCKS_WALK) || opening == OPENING_NONE)
        return (DoorWork){COMMAND_NONE, NO_TOOL};
    if (opening == OPENING_CHARGE)
        return (DoorWork){COMMAND_DETONATE, NO_TOOL};
    if (opening == OPENING_KICK || tile == TILE_WINDOW)
        return (DoorWork){COMMAND_KICK, NO_TOOL};
    if (opening == OPENING_QUIET)
        return (DoorWork){
            bot->task->item == NO_ITEM || bot->task->thrown ? COMMAND_OPEN : COMMAND_NONE, NO_TOOL};
    return fireteam_has(bot, ITEM_BREACHER) && !door_allows(tile, DOOR_UNBARRICADE)
               ? (DoorWork){COMMAND_BLAST_LOCK, ITEM_BREACHER}
           : fireteam_has(bot, ITEM_RAM) ? (DoorWork){COMMAND_RAM, ITEM_RAM}
                                         : (DoorWork){COMMAND_KICK, NO_TOOL};
}

/* The worker stays the same for as long as he has what the work needs. */
static PersonId choose_worker(const Bot *bot, ItemKind tool)
{
    PersonId worker = bot->task->worker;
    bool suits = worker != NOBODY && members_includes(&bot->fireteam->members, worker) &&
                 (tool == NO_TOOL || officer_carried(bot->senses, worker, tool) != NO_ITEM);
    return suits ? worker
                 : members_carrier(bot->senses, &bot->fireteam->members, tool, bot->task->front);
}

/* A man in a passage one tile wide stays loose, so that others can still get by him. */
static bool can_be_walked_round(const Terrain *terrain, Point at)
{
    int open = 0;
    for (int dir = 0; dir < DIR_COUNT; dir++)
        open += step_check(terrain, at, (Dir)dir) == REFUSAL_NONE;
    return open >= 5 && !movement_in_doorway(terrain, at);
}

static Progress wait_in_stack(Bot *bot)
{
    PersonId ahead = bot->task->worker != NOBODY ? bot->task->worker : bot->fireteam->leader;
    /* One for whom there was no room by the door keeps up with the rest. */
    if (!point_is_somewhere(bot->officer->post) && ahead != bot->id) {
        movement_follow(bot, ahead);
        bot->officer->post = NOWHERE;
    } else if (movement_keep_post(bot) && !point_is_somewhere(bot->self->peeking))
        bot_face(bot, bot->task->door);
    return PROGRESS_RUNNING;
}

static void close_up(Bot *bot)
{
    if (bot->self->stance != STANCE_STACKED && point_equal(bot->self->at, bot->officer->post) &&
        !point_is_somewhere(bot->self->peeking) &&
        can_be_walked_round(bot->terrain, bot->self->at) && !movement_bars_teammate(bot))
        bot_try(bot, (Command){.kind = COMMAND_STANCE, .option = STANCE_STACKED});
}

/* One member does it from the frame, and the rest wait. DONE goes only to him. */
static Progress work_on_door(Bot *bot, DoorWork method)
{
    Task *task = bot->task;
    task->worker = choose_worker(bot, method.tool);
    if (task->worker == NOBODY)
        return bot_fail(bot, REFUSAL_TEXTS[REFUSAL_NOT_CARRIED]);
    if (task->worker != bot->id)
        return wait_in_stack(bot);

    if (method.command == COMMAND_THROW)
        bot->officer->post = task->front;
    else
        posts_take_frame(bot);
    bool in_reach = within_reach(bot->terrain, bot->self->at, task->door);
    if (!point_equal(bot->self->at, bot->officer->post) && !(in_reach && movement_keep_post(bot))) {
        Progress progress =
            in_reach ? PROGRESS_RUNNING : movement_go(bot, bot->officer->post, false);
        return progress == PROGRESS_FAILED ? bot_fail(bot, movement_why_stuck(bot, task->door))
                                           : PROGRESS_RUNNING;
    }
    Command command = {.kind = method.command, .at = task->door};
    command.flag = method.command == COMMAND_OPEN && !task->thrown;
    if (method.command == COMMAND_BANG || method.command == COMMAND_THROW) {
        if (!point_is_somewhere(task->to))
            task->to = throws_aim_through_door(bot, task->item);
        command.item = task->item;
        command.to = task->to;
    }
    Progress progress = bot_perform(bot, command);
    return progress == PROGRESS_FAILED ? bot_fail(bot, REFUSAL_TEXTS[bot->officer->outcome])
                                       : progress;
}

static Progress prepare(Bot *bot, DoorWork method)
{
    Progress progress = work_on_door(bot, method);
    bot->task->ready_by = NEVER;
    return progress == PROGRESS_FAILED ? progress : PROGRESS_RUNNING;
}

/* Those who are late for an entry catch up while the door is being opened. */
static bool is_ready(Bot *bot)
{
    Task *task = bot->task;
    if (task->stacked)
        return true;
    if (task->ready_by == NEVER && within_m(bot->self->at, task->door, 3))
        task->ready_by = bot->senses->now + bot->tuning->squad_stack_patience;
    bool overdue = bot->senses->now >= task->ready_by && task->code == 0 &&
                   task->opening != OPENING_CHARGE && task->opening != OPENING_NONE;
    task->stacked = task->hasty || overdue || posts_are_manned(bot);
    if (task->stacked && task->code != 0)
        bot_report(bot, "Stacked and ready. On your go.");
    return task->stacked;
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
        point_equal(officer_body(bot->senses, bot->task->worker)->at, bot->task->front))
        posts_lay(bot, FORMATION_STACK, bot->task->front);
    bot->task->thrown = true;
}

/* An open doorway has no door to crack, so he shows himself in it for the throw. */
static Progress throw_in(Bot *bot, Tile tile)
{
    Task *task = bot->task;
    DoorWork method = {tile_has(tile, BLOCKS_SIGHT) ? COMMAND_BANG : COMMAND_THROW,
                       senses_item(bot->senses, task->item)->kind};
    Progress progress = work_on_door(bot, method);
    if (progress == PROGRESS_DONE)
        note_throw(bot);
    return progress == PROGRESS_FAILED ? progress : PROGRESS_RUNNING;
}

static Progress go_in(Bot *bot, Tile tile)
{
    Task *task = bot->task;
    if (task->item != NO_ITEM && members_has_live_grenade(bot->senses, &bot->fireteam->members)) {
        note_throw(bot);
        return wait_in_stack(bot);
    }
    DoorWork method = breach(bot, tile);
    if (method.command == COMMAND_DETONATE)
        return detonate(bot);
    if (method.command != COMMAND_NONE)
        return work_on_door(bot, method) == PROGRESS_FAILED ? PROGRESS_FAILED : PROGRESS_RUNNING;
    if (task->item != NO_ITEM && !task->thrown)
        return throw_in(bot, tile);
    if (task->opening == OPENING_NONE)
        close_up(bot);
    return task->clears ? clear_begin(bot, task->inside) : PROGRESS_DONE;
}

Progress entry_run(Bot *bot)
{
    Task *task = bot->task;
    if (!task->laid_out && lay_out(bot) == PROGRESS_FAILED)
        return PROGRESS_FAILED;

    /* What the mirror shows may take its holder away before he can say that he has looked. */
    if (task->worker != NOBODY &&
        point_equal(officer_body(bot->senses, task->worker)->peeking, task->door))
        task->mirrors = false;
    Tile tile = terrain_tile(bot->terrain, task->door);
    DoorWork method = preparation(bot, tile);
    /* A mirror that is left under the door through a long wait gets noticed. */
    if (point_is_somewhere(bot->self->peeking) && task->opening != OPENING_NONE && !task->mirrors &&
        (method.command != COMMAND_NONE || task->code != 0))
        bot_try(bot, (Command){.kind = COMMAND_STOP});
    if (method.command != COMMAND_NONE)
        return prepare(bot, method);
    if (!task->stood_off && charge_on_door(bot)) {
        posts_lay(bot, FORMATION_STAND_OFF, task->front);
        task->stood_off = true;
    }
    if (is_ready(bot) && task->code == 0)
        return go_in(bot, tile);
    if (task->stacked)
        close_up(bot);
    return wait_in_stack(bot);
}
