#include "ai/squad/plans/tactic.h"

#include "ai/squad/rooms.h"

enum {
    /* High enough that a room is finished before the next is opened. */
    DOOR_TOLL_DM = 150,
    LOCK_TOLL_DM = 250,
    SHELF_TIME = 20 * TICKS_PER_SECOND,
    MOST_CHORES = 96,
};

/* Something known of that needs an officer beside it, or on it. */
typedef struct {
    Point at;
    TaskKind task;
    CommandKind command;
    PersonId who;
} Chore;

/* How far the squad looks for something to do. It tries each in turn. */
typedef enum {
    REACH_PRESSING,       /* the rooms that it has not put off */
    REACH_THROUGH_OTHERS, /* the same, by way of those that it has */
    REACH_INDOORS,
    REACH_ANYWHERE,
    REACH_BREAKING_IN, /* through windows and walls */
    REACH_COUNT
} Reach;

typedef struct {
    const Bot *bot;
    Chore chores[MOST_CHORES];
    int count;
    TileSet near_chore;
    bool searches; /* ground in doubt is a goal too */
    bool minds_keys;
    Reach reach;
} Agenda;

static bool is_shelved(const Bot *bot, Point at)
{
    const TacticMemory *memory = &bot->squad->memory;
    for (int i = 0; i < MAX_SHELVED; i++)
        if (bot->senses->now < memory->shelved[i].until && within_m(memory->shelved[i].at, at, 1))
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

static bool is_to_be_rescued(const SquadSenses *senses, PersonId who)
{
    for (int i = 0; i < senses->objective_count; i++) {
        const Objective *objective = &senses->objectives[i];
        if (objective->kind == OBJECTIVE_RESCUE && objective_is_pursued(objective) &&
            !objective->standing && set_has(&objective->people, who))
            return true;
    }
    return false;
}

static void list_people(Agenda *agenda, bool escorts)
{
    const SquadSenses *senses = agenda->bot->senses;
    const SquadKnowledge *knowledge = &agenda->bot->squad->knowledge;
    FOR_EACH_IN_SET (id, &senses->known->known) {
        Point at = known_position(senses, id);
        if (set_has(&knowledge->to_cuff, id))
            add_chore(agenda, (Chore){at, TASK_WORK, COMMAND_CUFF, id});
        else if (set_has(&knowledge->at_large, id))
            add_chore(agenda, (Chore){at, TASK_SEARCH, COMMAND_NONE, id});
        else if (knowledge_is_innocent(senses, id) && escorts && is_to_be_rescued(senses, id))
            add_chore(agenda, (Chore){at, TASK_ESCORT, COMMAND_NONE, id});
        else if (knowledge_is_innocent(senses, id) && !contact_of(senses, id)->freed)
            add_chore(agenda, (Chore){at, TASK_WORK, COMMAND_ESCORT, id});
    }
    FOR_EACH_OFFICER (id, senses)
        if (officer_body(senses, id)->status == STATUS_DOWN && set_is_empty(&knowledge->fighting))
            add_chore(agenda, (Chore){officer_body(senses, id)->at, TASK_WORK, COMMAND_REVIVE, id});
}

static void list_things(Agenda *agenda)
{
    const SquadSenses *senses = agenda->bot->senses;
    const MapDef *map = &senses->content->map;
    for (int i = 0; i < map->object_count; i++)
        if (senses->known->objects[i].known && senses->known->objects[i].state == OBJECT_LIVE)
            add_chore(agenda,
                      (Chore){senses->known->objects[i].at, TASK_WORK, COMMAND_USE, NOBODY});
    for (int i = 0; i < senses->objective_count; i++) {
        const Objective *objective = &senses->objectives[i];
        if (objective->def == NO_INDEX || !objective_is_pursued(objective))
            continue;
        const Places *targets = &map->objectives[objective->def].targets;
        for (int n = 0; n < targets->count; n++) {
            const Place *place = &targets->places[n];
            Point at = place->tiles[place->tile_count / 2];
            if (objective_ticks_off(map, objective, place) && (objective->reached >> n & 1) == 0)
                add_chore(agenda, objective->kind == OBJECTIVE_USE
                                      ? (Chore){at, TASK_WORK, COMMAND_USE, NOBODY}
                                      : (Chore){at, TASK_MOVE, COMMAND_NONE, NOBODY});
        }
    }
}

/* Whether an objective concerns someone or something that the team cannot point to. */
static bool something_is_missing(const Bot *bot)
{
    const SquadSenses *senses = bot->senses;
    for (const Objective *objective = senses->objectives;
         objective < senses->objectives + senses->objective_count; objective++) {
        if (!objective_is_pursued(objective) || objective->standing)
            continue;
        FOR_EACH_IN_SET (id, &objective->people)
            if ((!contact_of(senses, id)->known ||
                 (contact_of(senses, id)->gone && contact_of(senses, id)->status < STATUS_CUFFED)))
                return true;
        for (int i = 0; i < senses->content->map.object_count; i++)
            if ((objective->objects >> i & 1) != 0 && !senses->known->objects[i].known)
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
    if (terrain_has(bot->terrain, at, BLOCKS_WALK) ||
        (agenda->reach < REACH_INDOORS && tile_set_has(&bot->squad->memory.put_off, at)))
        return false;
    return (tile_set_has(&agenda->near_chore, at) && chore_at(agenda, at)) ||
           (agenda->searches && !tile_set_has(&bot->squad->knowledge.swept, at) &&
            !is_shelved(bot, at) &&
            !(agenda->reach < REACH_ANYWHERE && tile_set_has(&bot->squad->memory.outside, at)));
}

static Task do_chore(const Bot *bot, const Chore *chore)
{
    Task task = {.kind = chore->task, .at = chore->at, .command.kind = chore->command};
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
        rooms_mark(bot, chore->at, &bot->fireteam->room);
        FOR_EACH_IN_SET (id, &bot->senses->known->known)
            if (knowledge_is_innocent(bot->senses, id) &&
                tile_set_has(&bot->fireteam->room, known_position(bot->senses, id)))
                set_put(&task.people, id, true);
    }
    return task;
}

static Task along_route(const Agenda *agenda, const Route *route, Point goal)
{
    const Bot *bot = agenda->bot;
    Point at = officer_body(bot->senses, bot->fireteam->leader)->at;
    for (int i = 0; i < route->count; i++) {
        Point next = nav_step(bot->terrain, at, route->steps[i]);
        if (terrain_has(bot->terrain, next, BLOCKS_WALK) ||
            (terrain_tile(bot->terrain, next) == TILE_AJAR_DOOR && i > 0))
            return (Task){.kind = TASK_TAKE, .at = next, .way.front = at};
        at = next;
    }
    if (!point_equal(at, goal))
        return (Task){.kind = TASK_MOVE, .at = at};
    const Chore *chore = chore_at(agenda, goal);
    return chore ? do_chore(bot, chore) : (Task){.kind = TASK_SEARCH, .at = goal, .to = goal};
}

/* When the way leads back through the file, whoever is furthest along it takes the lead. */
static PersonId point_man(const Bot *bot, const Route *route)
{
    enum { STEPS_AHEAD = 8 };
    PersonId leader = bot->fireteam->leader;
    Point at = officer_body(bot->senses, leader)->at;
    for (int i = 0; i < min_int(route->count, STEPS_AHEAD); i++) {
        at = nav_step(bot->terrain, at, route->steps[i]);
        PersonId nearest = members_nearest(bot->senses, &bot->fireteam->members, at);
        if (terrain_has(bot->terrain, at, BLOCKS_WALK))
            break;
        if (within_reach(bot->terrain, officer_body(bot->senses, nearest)->at, at))
            leader = nearest;
    }
    return leader;
}

/* They look everywhere else for a key before they break down its door. */
static int bar_what_can_wait(const void *context, Point at)
{
    const Agenda *agenda = context;
    const Bot *bot = agenda->bot;
    bool put_off = agenda->reach == REACH_PRESSING && tile_set_has(&bot->squad->memory.put_off, at);
    return put_off || (agenda->minds_keys && senses_lacks_key(bot->senses, at)) ? NAV_BARRED : 0;
}

static bool find_task(const Agenda *agenda, Task *task)
{
    const Bot *bot = agenda->bot;
    NavRules rules = nav_walking_rules();
    nav_toll_doors(&rules, DOOR_OPEN, DOOR_TOLL_DM);
    nav_toll_doors(&rules, DOOR_UNLOCK, LOCK_TOLL_DM);
    nav_toll_doors(&rules, DOOR_UNWEDGE, LOCK_TOLL_DM);
    nav_toll_doors(&rules, DOOR_UNBARRICADE, LOCK_TOLL_DM);
    if (agenda->reach == REACH_PRESSING || agenda->minds_keys) {
        rules.local_toll = bar_what_can_wait;
        rules.context = agenda;
    } else if (agenda->reach == REACH_BREAKING_IN) {
        rules.toll_dm[TILE_WINDOW] = LOCK_TOLL_DM;
        if (members_carrier(bot->senses, &bot->fireteam->members, ITEM_CHARGE, NOWHERE) != NOBODY)
            rules.toll_dm[TILE_WEAK_WALL] = LOCK_TOLL_DM;
    }
    Route route;
    Point goal = nav_nearest(bot->nav, bot->terrain, &rules,
                             officer_body(bot->senses, bot->fireteam->leader)->at,
                             NAV_ANY_LENGTH_DM, is_goal, agenda, &route);
    if (!point_is_somewhere(goal))
        return false;
    bot->squad->memory.goal = goal;
    *task = along_route(agenda, &route, goal);
    bot->fireteam->leader = point_man(bot, &route);
    return true;
}

/* Not for those who rush, nor when the time is nearly up. */
static bool a_key_is_worth_finding(const Bot *bot)
{
    enum { LEAST_TIME = 30 * TICKS_PER_SECOND };
    const MapDef *map = &bot->senses->content->map;
    if (bot->officer->loud || knowledge_time_left(bot->senses) < LEAST_TIME)
        return false;
    for (const DoorDef *door = map->doors; door < map->doors + map->door_count; door++)
        if (senses_lacks_key(bot->senses, door->at.tiles[0]))
            return true;
    return false;
}

/* Against the clock, hostages wait where they are until nothing else is left. */
static bool choose_task(const Bot *bot, Reach reach, Task *task)
{
    bool last_resort = reach >= REACH_ANYWHERE;
    Agenda agenda = {.bot = bot,
                     .searches = last_resort || something_is_missing(bot),
                     .minds_keys = reach < REACH_BREAKING_IN && a_key_is_worth_finding(bot),
                     .reach = reach};
    list_people(&agenda,
                last_resort || !agenda.searches || knowledge_time_left(bot->senses) == NEVER);
    list_things(&agenda);
    return (agenda.searches || agenda.count > 0) && find_task(&agenda, task);
}

static bool choose_nearest(const Bot *bot, Task *task)
{
    TileSet *put_off = &bot->squad->memory.put_off;
    if (knowledge_stakes(bot->senses, NULL) == 0)
        tile_set_empty(put_off, bot->terrain);
    Reach first = tile_set_count(put_off, bot->terrain) > 0 ? REACH_PRESSING : REACH_INDOORS;
    for (Reach reach = first; reach < REACH_COUNT; reach++)
        if (choose_task(bot, reach, task))
            return true;
    return false;
}

/* Where a runner who is out of sight was last heard or, failing that, seen. */
static Point trail_of(const SquadSenses *senses, PersonId runner)
{
    const Mark *latest = NULL;
    for (const Mark *mark = senses->known->marks; mark < senses->known->marks + MAX_MARKS; mark++)
        if (mark->until > senses->now && mark->pinged_by == NOBODY &&
            (mark->kind == NOISE_STEP || mark->kind == NOISE_DOOR) &&
            (!latest || mark->until > latest->until))
            latest = mark;
    return latest && !contact_of(senses, runner)->in_sight ? latest->at
                                                           : known_position(senses, runner);
}

/* Nothing else matters while a man is on his way to a hostage or an object. */
static bool choose_chase(const Bot *bot, Task *task)
{
    const SquadSenses *senses = bot->senses;
    const SquadKnowledge *knowledge = &bot->squad->knowledge;
    PersonId runner = knowledge_runner(knowledge, senses);
    if (runner == NOBODY)
        return false;
    Agenda agenda = {.bot = bot, .reach = REACH_ANYWHERE};
    Point trail = trail_of(senses, runner);
    if (!within_m(trail, officer_body(senses, bot->fireteam->leader)->at, 2))
        add_chore(&agenda, (Chore){trail, TASK_MOVE, COMMAND_NONE, NOBODY});
    if (agenda.count == 0 && knowledge->runner_intent == INTENT_OBJECT)
        list_things(&agenda);
    if (agenda.count == 0 || !find_task(&agenda, task))
        return false;
    if (task->kind == TASK_MOVE)
        task->until = senses->now + TICKS_PER_SECOND;
    return true;
}

/* They go in on the burst, as whoever threw it meant to. */
static bool follow_burst(Bot *bot)
{
    Squad *squad = bot->squad;
    Ticks now = bot->senses->now, bursts = squad->knowledge.bursts;
    bool fresh = bursts > 0 && now < bursts + bot->tuning->squad_entry_time;
    bool follows = squad->memory.follows_burst && fresh;
    squad->memory.follows_burst = follows && now < bursts;
    if (!follows)
        return false;
    task_begin(squad, bot->senses, bot->officer->fireteam,
               now < bursts ? (Task){.kind = TASK_HOLD, .until = bursts}
                            : (Task){.kind = TASK_CLEAR, .at = squad->knowledge.burst_at});
    bot->fireteam->loud_until = bursts + bot->tuning->squad_entry_time;
    return true;
}

void tactic_next(Bot *bot)
{
    Squad *squad = bot->squad;
    if (!point_is_somewhere(squad->memory.start)) {
        squad->memory.start = bot->self->post;
        rooms_mark(bot, squad->memory.start, &squad->memory.outside);
    }
    if (follow_burst(bot))
        return;
    Task task;
    if (!choose_chase(bot, &task) && !choose_nearest(bot, &task)) {
        /* Whoever is missing has moved into ground that was already swept. */
        knowledge_forget_ground(squad, bot->senses);
        task = (Task){.kind = TASK_HOLD, .until = bot->senses->now + TICKS_PER_SECOND};
    }
    task_begin(squad, bot->senses, bot->officer->fireteam, task);
}

void tactic_task_ended(Bot *bot, Progress how)
{
    TacticMemory *memory = &bot->squad->memory;
    if (how == PROGRESS_FAILED) {
        int slot = memory->shelved_count++ % MAX_SHELVED;
        bool on_the_way =
            rooms_is_way_in(bot->terrain, bot->task->at) && bot->task->kind != TASK_ESCORT;
        memory->shelved[slot].at = on_the_way ? memory->goal : bot->task->at;
        memory->shelved[slot].until =
            bot->senses->now + SHELF_TIME * (1 + bot->fireteam->headway.stalls);
    }
    *bot->task = (Task){.kind = TASK_NONE};
}

void tactic_reconsider(Squad *squad, const SquadSenses *senses, Fireteam *fireteam)
{
    const Task *task = &fireteam->task;
    bool has_plan = task->kind == TASK_PROBE || task->kind == TASK_TAKE || task->skirts ||
                    point_is_somewhere(task->other_way);
    bool committed = task->kind == TASK_CLEAR || squad->memory.follows_burst || task->thrown ||
                     task->opening == OPENING_CHARGE ||
                     (has_plan && knowledge_runner(&squad->knowledge, senses) == NOBODY);
    for (int i = 0; i < fireteam->members.count; i++) {
        CommandKind work = officer_body(senses, fireteam->members.ids[i])->work.command.kind;
        committed |= work != COMMAND_NONE && work != COMMAND_MIRROR;
    }
    if (!committed)
        fireteam->task = (Task){.kind = TASK_NONE};
}
