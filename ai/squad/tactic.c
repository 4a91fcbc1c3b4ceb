/* Playing a whole mission with no player and no plan. The squad always makes for the nearest thing
 * that is left to do, and the tactic decides how it goes through each door on the way. */
#include <string.h>

#include "ai/squad/legs.h"
#include "ai/squad/picture.h"
#include "ai/squad/tasks.h"

const char *const TACTIC_NAMES[TACTIC_COUNT] = {"none", "dynamic", "stealth", "rush"};

enum {
    /* High enough that a room is finished before the next is opened. */
    DOOR_TOLL_DM = 150,
    LOCK_TOLL_DM = 250,
    SHELF_TIME = 20 * TICKS_PER_SECOND,
    MOST_CHORES = 96,
    HIDING_PLACE_TILES = 6, /* less unseen floor than this is not worth a grenade */
};

/* Something known of that needs an officer beside it, or on it. */
typedef struct {
    Point at;
    TaskKind task;
    CommandKind command;
    PersonId who;
} Chore;

typedef struct {
    const Bot *bot;
    Chore chores[MOST_CHORES];
    int count;
    TileSet near_chore;
    bool searches; /* ground in doubt is a goal too */
    bool indoors_only;
} Agenda;

static bool is_shelved(const Bot *bot, Point at)
{
    const Campaign *campaign = &bot->squad->campaign;
    for (int i = 0; i < MAX_SHELVED; i++)
        if (bot->world->tick < campaign->shelved[i].until &&
            within_m(campaign->shelved[i].at, at, 1))
            return true;
    return false;
}

static void add_chore(Agenda *agenda, Chore chore)
{
    if (agenda->count == MOST_CHORES || is_shelved(agenda->bot, chore.at))
        return;
    agenda->chores[agenda->count++] = chore;
    tile_set_put_square(&agenda->near_chore, chore.at, 1, true);
}

static bool is_to_be_rescued(const World *world, PersonId who)
{
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        if (objective->kind == OBJECTIVE_RESCUE && objective->state == GOAL_OPEN &&
            !objective->standing && set_has(&objective->people, who))
            return true;
    }
    return false;
}

/* Against the clock, hostages wait where they are until nothing else is left. */
static bool clock_is_running(const World *world)
{
    const MapDef *map = &world->content->map;
    for (int i = 0; i < map->object_count; i++)
        if (map->objects[i].timer > 0 &&
            world->knowledge[SIDE_POLICE].objects[i].state == OBJECT_LIVE)
            return true;
    return map->time_limit > 0;
}

static void list_people(Agenda *agenda, bool escorts)
{
    const World *world = agenda->bot->world;
    const SquadPicture *picture = &agenda->bot->squad->picture;
    FOR_EACH_IN_SET (id, &world->knowledge[SIDE_POLICE].known) {
        Point at = known_position(world, id);
        if (set_has(&picture->to_cuff, id))
            add_chore(agenda, (Chore){at, TASK_WORK, COMMAND_CUFF, id});
        else if (set_has(&picture->at_large, id))
            add_chore(agenda, (Chore){at, TASK_SEARCH, COMMAND_NONE, id});
        else if (picture_is_innocent(world, id) && escorts && is_to_be_rescued(world, id))
            add_chore(agenda, (Chore){at, TASK_ESCORT, COMMAND_NONE, id});
        else if (picture_is_innocent(world, id) &&
                 !world->knowledge[SIDE_POLICE].contacts[id].freed)
            add_chore(agenda, (Chore){at, TASK_WORK, COMMAND_ESCORT, id});
    }
    FOR_EACH_OFFICER (id)
        if (world->people[id].status == STATUS_DOWN)
            add_chore(agenda, (Chore){world->people[id].at, TASK_WORK, COMMAND_REVIVE, id});
}

static void list_things(Agenda *agenda)
{
    const World *world = agenda->bot->world;
    const MapDef *map = &world->content->map;
    for (int i = 0; i < map->object_count; i++)
        if (world->knowledge[SIDE_POLICE].objects[i].known &&
            world->knowledge[SIDE_POLICE].objects[i].state == OBJECT_LIVE)
            add_chore(agenda, (Chore){world->objects[i].at, TASK_WORK, COMMAND_USE, NOBODY});
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        if (objective->kind != OBJECTIVE_REACH || objective->state != GOAL_OPEN)
            continue;
        const Places *targets = &map->objectives[objective->def].targets;
        for (int n = 0; n < targets->count; n++) {
            const Place *place = &targets->places[n];
            if ((objective->reached >> n & 1) == 0)
                add_chore(agenda, (Chore){place->tiles[place->tile_count / 2], TASK_MOVE,
                                          COMMAND_NONE, NOBODY});
        }
    }
}

/* Whether an objective concerns someone or something that the team cannot point to. */
static bool something_is_missing(const Bot *bot)
{
    const World *world = bot->world;
    for (const Objective *objective = world->objectives;
         objective < world->objectives + world->objective_count; objective++) {
        if (objective->state != GOAL_OPEN || objective->standing)
            continue;
        FOR_EACH_IN_SET (id, &objective->people)
            if ((!world->knowledge[SIDE_POLICE].contacts[id].known ||
                 (world->knowledge[SIDE_POLICE].contacts[id].gone &&
                  world->knowledge[SIDE_POLICE].contacts[id].status < STATUS_CUFFED)))
                return true;
        for (int i = 0; i < world->content->map.object_count; i++)
            if ((objective->objects >> i & 1) != 0 &&
                !world->knowledge[SIDE_POLICE].objects[i].known)
                return true;
    }
    return false;
}

static const Chore *chore_at(const Agenda *agenda, Point at)
{
    for (const Chore *chore = agenda->chores; chore < agenda->chores + agenda->count; chore++)
        if (within_reach(agenda->bot->terrain, at, chore->at))
            return chore;
    return NULL;
}

static bool is_goal(const void *context, Point at)
{
    const Agenda *agenda = context;
    const Bot *bot = agenda->bot;
    if (terrain_has(bot->terrain, at, BLOCKS_WALK))
        return false;
    return (tile_set_has(&agenda->near_chore, at) && chore_at(agenda, at)) ||
           (agenda->searches && !tile_set_has(&bot->squad->picture.swept, at) &&
            !is_shelved(bot, at) &&
            !(agenda->indoors_only && tile_set_has(&bot->squad->campaign.outside, at)));
}

/* What is known of the room behind a door. */
typedef struct {
    int suspects, watching; /* `watching` have the doorway in their view */
    int innocents, unseen_tiles;
} Survey;

static Survey survey(const Bot *bot, Point inside)
{
    const SquadPicture *picture = &bot->squad->picture;
    TileSet *room = &bot->crew->room;
    clear_mark_room(bot, inside, room);
    Survey found = {0};
    int range_m = bot->tuning->kit_throw_range;
    for (int y = max_int(1, inside.y - range_m); y <= min_int(MAX_MAP_SIDE, inside.y + range_m);
         y++)
        for (int x = max_int(1, inside.x - range_m); x <= min_int(MAX_MAP_SIDE, inside.x + range_m);
             x++)
            found.unseen_tiles += tile_set_has(room, (Point){x, y}) &&
                                  picture_doubts(picture, bot->terrain, (Point){x, y});
    FOR_EACH_IN_SET (id, &bot->world->knowledge[SIDE_POLICE].known) {
        const Contact *contact = &bot->world->knowledge[SIDE_POLICE].contacts[id];
        if (!tile_set_has(room, contact->at))
            continue;
        found.innocents += picture_is_innocent(bot->world, id);
        if (set_has(&picture->at_large, id)) {
            found.suspects++;
            found.watching +=
                sight_sees(bot->terrain, eye_facing(contact->at, contact->facing), inside);
        }
    }
    return found;
}

static bool wants_grenade(const Bot *bot, Survey behind, bool mirrored)
{
    bool blind = behind.unseen_tiles >= HIDING_PLACE_TILES;
    if (bot->squad->tactic == TACTIC_STEALTH)
        return behind.watching > 0 || behind.suspects > 1 ||
               (behind.innocents > 0 && (behind.suspects > 0 || blind)) || (blind && !mirrored);
    return behind.suspects > 0 || (blind && (!mirrored || behind.innocents > 0));
}

static CrewTask through_door(const Bot *bot, Point door, Point front)
{
    CrewTask task = {.kind = TASK_ENTRY, .at = door, .front = front, .opening = OPENING_QUIET};
    Tile tile = terrain_tile(bot->terrain, door);
    Survey behind = survey(bot, terrain_far_side(bot->terrain, door, front));
    bool leads_out =
        tile_set_has(&bot->squad->campaign.outside, terrain_far_side(bot->terrain, door, front));
    task.clears = behind.suspects > 0 || (behind.unseen_tiles > 0 && !leads_out);
    task.hasty = !task.clears && tile != TILE_WEAK_WALL;
    if (bot->squad->tactic == TACTIC_RUSH ||
        picture_runner(&bot->squad->picture, bot->world) != NOBODY) {
        task.opening = OPENING_KICK;
        task.hasty = tile != TILE_WEAK_WALL;
        return task;
    }
    bool mirrored = point_equal(bot->squad->campaign.mirrored, door);
    for (int i = 0; i < bot->crew->member_count; i++)
        mirrored |= point_equal(bot->world->people[bot->crew->members[i]].peeking, door);
    if (!mirrored && tile_has(tile, IS_DOOR) &&
        crew_carrier(bot->world, bot->crew, ITEM_MIRROR, door) != NOBODY)
        return (CrewTask){
            .kind = TASK_ENTRY, .at = door, .front = front, .mirrors = true, .hasty = true};
    if (task.clears && wants_grenade(bot, behind, mirrored))
        task.item = crew_stun_grenade(bot->world, bot->crew);
    return task;
}

static CrewTask do_chore(const Bot *bot, const Chore *chore)
{
    CrewTask task = {.kind = chore->task, .at = chore->at, .command.kind = chore->command};
    if (chore->task == TASK_SEARCH) {
        task.person = chore->who;
        task.to = chore->at;
    } else if (chore->who == NOBODY) {
        task.command.at = chore->at;
    } else {
        set_put(&task.people, chore->who, true);
        task.command.flag = chore->command == COMMAND_ESCORT;
    }
    if (chore->task == TASK_ESCORT) {
        clear_mark_room(bot, chore->at, &bot->crew->room);
        FOR_EACH_IN_SET (id, &bot->world->knowledge[SIDE_POLICE].known)
            if (picture_is_innocent(bot->world, id) &&
                tile_set_has(&bot->crew->room, known_position(bot->world, id)))
                set_put(&task.people, id, true);
    }
    return task;
}

static CrewTask along_route(const Agenda *agenda, const Route *route, Point goal)
{
    const Bot *bot = agenda->bot;
    Point at = bot->world->people[bot->crew->leader].at;
    for (int i = 0; i < route->count; i++) {
        Point next = nav_step(bot->terrain, at, route->steps[i]);
        if (terrain_has(bot->terrain, next, BLOCKS_WALK) ||
            (terrain_tile(bot->terrain, next) == TILE_AJAR_DOOR && i > 0))
            return through_door(bot, next, at);
        at = next;
    }
    if (!point_equal(at, goal))
        return (CrewTask){.kind = TASK_MOVE, .at = at};
    const Chore *chore = chore_at(agenda, goal);
    return chore ? do_chore(bot, chore) : (CrewTask){.kind = TASK_SEARCH, .at = goal, .to = goal};
}

/* When the way leads back through the file, whoever is furthest along it takes the lead. */
static PersonId point_man(const Bot *bot, const Route *route)
{
    enum { STEPS_AHEAD = 8 };
    PersonId leader = bot->crew->leader;
    Point at = bot->world->people[leader].at;
    for (int i = 0; i < min_int(route->count, STEPS_AHEAD); i++) {
        at = nav_step(bot->terrain, at, route->steps[i]);
        PersonId nearest = crew_nearest(bot->world, bot->crew, at);
        if (terrain_has(bot->terrain, at, BLOCKS_WALK))
            break;
        if (within_reach(bot->terrain, bot->world->people[nearest].at, at))
            leader = nearest;
    }
    return leader;
}

/* Windows and walls are broken only when there is no other way to anything. */
static bool find_task(const Agenda *agenda, bool breaks_in, CrewTask *task)
{
    const Bot *bot = agenda->bot;
    NavRules rules = nav_walking_rules();
    nav_toll_doors(&rules, DOOR_OPEN, DOOR_TOLL_DM);
    nav_toll_doors(&rules, DOOR_UNLOCK, LOCK_TOLL_DM);
    nav_toll_doors(&rules, DOOR_UNWEDGE, LOCK_TOLL_DM);
    if (breaks_in) {
        rules.toll_dm[TILE_WINDOW] = LOCK_TOLL_DM;
        if (crew_carrier(bot->world, bot->crew, ITEM_CHARGE, NOWHERE) != NOBODY)
            rules.toll_dm[TILE_WEAK_WALL] = LOCK_TOLL_DM;
    }
    Route route;
    Point goal =
        nav_nearest(bot->nav, bot->terrain, &rules, bot->world->people[bot->crew->leader].at,
                    NAV_ANY_LENGTH_DM, is_goal, agenda, &route);
    if (!point_is_somewhere(goal))
        return false;
    bot->squad->campaign.goal = goal;
    *task = along_route(agenda, &route, goal);
    bot->crew->leader = point_man(bot, &route);
    return true;
}

static bool choose_task(const Bot *bot, bool last_resort, CrewTask *task)
{
    Agenda agenda = {.bot = bot,
                     .searches = last_resort || something_is_missing(bot),
                     .indoors_only = !last_resort};
    list_people(&agenda, last_resort || !agenda.searches || !clock_is_running(bot->world));
    list_things(&agenda);
    return (agenda.searches || agenda.count > 0) &&
           (find_task(&agenda, false, task) || (last_resort && find_task(&agenda, true, task)));
}

/* Where a runner who is out of sight was last heard or, failing that, seen. */
static Point trail_of(const World *world, PersonId runner)
{
    const Mark *latest = NULL;
    for (const Mark *mark = world->knowledge[SIDE_POLICE].marks;
         mark < world->knowledge[SIDE_POLICE].marks + MAX_MARKS; mark++)
        if (mark->until > world->tick && mark->pinged_by == NOBODY &&
            (mark->kind == NOISE_STEP || mark->kind == NOISE_DOOR) &&
            (!latest || mark->until > latest->until))
            latest = mark;
    return latest && !world->knowledge[SIDE_POLICE].contacts[runner].in_sight
               ? latest->at
               : known_position(world, runner);
}

/* Nothing else matters while a man is on his way to a hostage or an object. */
static bool choose_chase(const Bot *bot, CrewTask *task)
{
    const World *world = bot->world;
    const SquadPicture *picture = &bot->squad->picture;
    PersonId runner = picture_runner(picture, world);
    if (runner == NOBODY)
        return false;
    Agenda agenda = {.bot = bot};
    Point trail = trail_of(world, runner);
    if (!within_m(trail, world->people[bot->crew->leader].at, 2))
        add_chore(&agenda, (Chore){trail, TASK_MOVE, COMMAND_NONE, NOBODY});
    if (agenda.count == 0 && picture->runner_intent == INTENT_OBJECT)
        list_things(&agenda);
    if (agenda.count == 0 || !find_task(&agenda, false, task))
        return false;
    if (task->kind == TASK_MOVE)
        task->until = world->tick + TICKS_PER_SECOND;
    return true;
}

void tactic_next(Bot *bot)
{
    Squad *squad = bot->squad;
    if (!point_is_somewhere(squad->campaign.start)) {
        squad->campaign.start = bot->self->at;
        clear_mark_room(bot, bot->self->at, &squad->campaign.outside);
    }
    CrewTask task;
    if (!choose_chase(bot, &task) && !choose_task(bot, false, &task) &&
        !choose_task(bot, true, &task)) {
        /* Whoever is missing has moved into ground that was already swept. */
        picture_forget_ground(&squad->picture);
        task = (CrewTask){.kind = TASK_HOLD, .until = bot->world->tick + TICKS_PER_SECOND};
    }
    task_begin(squad, bot->world, bot->officer->crew, task);
}

void tactic_task_ended(Bot *bot, Progress how)
{
    Campaign *campaign = &bot->squad->campaign;
    if (bot->task->kind == TASK_ENTRY && bot->task->opening == OPENING_NONE)
        campaign->mirrored = bot->task->at;
    if (how == PROGRESS_FAILED) {
        int slot = campaign->shelved_count++ % MAX_SHELVED;
        campaign->shelved[slot].at = bot->task->kind == TASK_ENTRY ? campaign->goal : bot->task->at;
        campaign->shelved[slot].until = bot->world->tick + SHELF_TIME;
    }
    *bot->task = (CrewTask){.kind = TASK_NONE};
}

void tactic_reconsider(Crew *crew, const World *world)
{
    const CrewTask *task = &crew->task;
    bool committed = task->kind == TASK_CLEAR || task->thrown || task->opening == OPENING_CHARGE;
    for (int i = 0; i < crew->member_count; i++)
        committed |= person_is_working(&world->people[crew->members[i]]);
    if (!committed)
        crew->task = (CrewTask){.kind = TASK_NONE};
}
