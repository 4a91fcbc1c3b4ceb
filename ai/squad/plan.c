#include "ai/squad/plan.h"

#include <string.h>

#include "ai/squad/legs.h"
#include "ai/squad/picture.h"
#include "ai/squad/tasks.h"

void plan_reset(Squad *squad, Team team)
{
    Crew *crew = &squad->crews[team];
    crew->step_count = crew->next_step = 0;
    crew->pace = PACE_WALK;
    crew->covering = false;
    memcpy(crew->signals_used, squad->signals, sizeof crew->signals_used);
}

bool plan_append(Crew *crew, CrewStep step)
{
    if (crew->step_count == MAX_PLAN_STEPS)
        return false;
    crew->steps[crew->step_count++] = step;
    crew->source = SOURCE_OF_PLAN;
    return true;
}

void plan_drop_all(Squad *squad, const World *world)
{
    for (int team = 0; team < TEAM_COUNT; team++) {
        plan_reset(squad, (Team)team);
        squad->crews[team].source = SOURCE_OF_NONE;
        task_begin(squad, world, (Team)team, (CrewTask){.kind = TASK_NONE});
    }
}

void plan_load(Squad *squad, const World *world, int plan)
{
    const PlanDef *def = &world->content->map.plans[plan];
    plan_drop_all(squad, world);
    for (const StepDef *step = def->steps; step < def->steps + def->step_count; step++) {
        int amount = step->kind == STEP_PACE   ? (int)step->pace
                     : step->kind == STEP_WAIT ? step->time
                                               : step->code;
        plan_append(
            &squad->crews[step->team],
            (CrewStep){.def = step, .kind = step->kind, .item = step->item, .amount = amount});
    }
}

bool plan_is_over(const Crew *crew)
{
    return crew->source != SOURCE_OF_PLAN || crew->next_step >= crew->step_count;
}

void plan_signal(Squad *squad, const World *world, EventLog *log, PersonId from, int code)
{
    squad->signals[code]++;
    for (Crew *crew = squad->crews; crew < squad->crews + TEAM_COUNT; crew++)
        if (crew->task.code == code + 1 && crew->task.kind != TASK_AWAIT)
            crew->task.code = 0;
    events_add(log, (Event){.kind = EVENT_SIGNAL,
                            .who = from,
                            .at = world->people[from].at,
                            .signal.code = world->content->map.go_codes[code]});
}

static bool has_signal(const Squad *squad, const Crew *crew)
{
    return squad->signals[crew->task.code - 1] > crew->signals_used[crew->task.code - 1];
}

int plan_awaited_code(const Squad *squad, const Crew *crew)
{
    return crew->task.kind == TASK_AWAIT && has_signal(squad, crew) ? 0 : crew->task.code;
}

static bool anyone_could_signal(const Bot *bot)
{
    FOR_EACH_OFFICER (id) {
        const Officer *officer = officer_of(bot->squad, id);
        const Crew *crew = &bot->squad->crews[officer->crew];
        if (officer->control == CONTROL_PLAYER
                ? person_on_map(&bot->world->people[id])
                : officer_is_able(bot->world, id) && !plan_is_over(crew) &&
                      (crew->task.kind != TASK_AWAIT || has_signal(bot->squad, crew)))
            return true;
    }
    return false;
}

Progress plan_await(Bot *bot)
{
    if (has_signal(bot->squad, bot->crew)) {
        bot->crew->signals_used[bot->task->code - 1]++;
        return PROGRESS_DONE;
    }
    return anyone_could_signal(bot) ? PROGRESS_RUNNING : bot_fail(bot, "nobody is left to give it");
}

static PersonSet people_named(const World *world, const Place *place)
{
    PersonSet people = {0};
    for (PersonId id = FIRST_OTHER; place->kind == PLACE_PERSON && id < world->people_end; id++)
        set_put(&people, id,
                world_place_names(world, place, id) && person_on_map(&world->people[id]));
    return people;
}

static Point nearest_tile(const Point *tiles, int count, Point to)
{
    Point best = NOWHERE;
    for (int i = 0; i < count; i++)
        if (i == 0 || distance_squared(tiles[i], to) < distance_squared(best, to))
            best = tiles[i];
    return best;
}

/* Those who can still act come before those who cannot. */
static PersonId nearest_named(const Bot *bot, const Place *place)
{
    PersonSet named = people_named(bot->world, place);
    PersonId best = NOBODY;
    int least = 0;
    FOR_EACH_IN_SET (id, &named) {
        const Person *person = &bot->world->people[id];
        int rank = distance_squared(person->at, bot->self->at) +
                   (person->status == STATUS_ACTIVE ? 0 : 2 * GRID_CELLS);
        if (best == NOBODY || rank < least) {
            best = id;
            least = rank;
        }
    }
    return best;
}

Point plan_locate(const Bot *bot, const Place *place)
{
    if (place->kind == PLACE_OBJECT)
        return bot->world->objects[place->index].at;
    if (place->kind != PLACE_PERSON)
        return nearest_tile(place->tiles, place->tile_count, bot->self->at);
    PersonId who = nearest_named(bot, place);
    return who == NOBODY ? NOWHERE : bot->world->people[who].at;
}

/* What is aimed at, as against walked to, is the middle of an area. */
static Point middle_of(const Bot *bot, const Place *place)
{
    if ((place->kind != PLACE_TILES && place->kind != PLACE_ROOM) || place->tile_count == 0)
        return plan_locate(bot, place);
    Point sum = {0, 0};
    for (int i = 0; i < place->tile_count; i++)
        sum = (Point){sum.x + place->tiles[i].x, sum.y + place->tiles[i].y};
    return nearest_tile(place->tiles, place->tile_count,
                        (Point){sum.x / place->tile_count, sum.y / place->tile_count});
}

/* How a step becomes a task. */
static const struct {
    TaskKind task;
    CommandKind command;
    Opening opening;
    bool has_place, aims;
} RECIPES[STEP_KIND_COUNT] = {
    [STEP_GO] = {.task = TASK_MOVE, .has_place = true},
    [STEP_PACE] = {.task = TASK_WORK, .command = COMMAND_PACE},
    [STEP_FACE] = {.task = TASK_WORK, .command = COMMAND_FACE, .has_place = true, .aims = true},
    [STEP_WAIT] = {.task = TASK_HOLD},
    [STEP_OPEN] = {.task = TASK_WORK, .command = COMMAND_OPEN, .has_place = true},
    [STEP_CLOSE] = {.task = TASK_WORK, .command = COMMAND_CLOSE, .has_place = true},
    [STEP_PEEK] = {.task = TASK_WORK, .command = COMMAND_MIRROR, .has_place = true},
    [STEP_PICK] = {.task = TASK_WORK, .command = COMMAND_PICK, .has_place = true},
    [STEP_KICK] = {.task = TASK_WORK, .command = COMMAND_KICK, .has_place = true},
    [STEP_CHARGE] = {.task = TASK_ENTRY, .opening = OPENING_CHARGE, .has_place = true},
    [STEP_THROW] = {.task = TASK_WORK, .command = COMMAND_THROW, .has_place = true, .aims = true},
    [STEP_BANG] = {.task = TASK_WORK, .command = COMMAND_BANG, .has_place = true},
    [STEP_FIRE] = {.task = TASK_WORK, .command = COMMAND_FIRE, .has_place = true, .aims = true},
    [STEP_SHOUT] = {.task = TASK_WORK, .command = COMMAND_SHOUT},
    [STEP_CUFF] = {.task = TASK_WORK, .command = COMMAND_CUFF, .has_place = true},
    [STEP_ESCORT] = {.task = TASK_WORK, .command = COMMAND_ESCORT, .has_place = true},
    [STEP_USE] = {.task = TASK_WORK, .command = COMMAND_USE, .has_place = true},
    [STEP_CLEAR] = {.task = TASK_CLEAR, .has_place = true, .aims = true},
    [STEP_SIGNAL] = {.task = TASK_NONE},
    [STEP_AWAIT] = {.task = TASK_AWAIT},
    [STEP_STACK] = {.task = TASK_ENTRY, .opening = OPENING_NONE, .has_place = true},
    [STEP_BREACH] = {.task = TASK_ENTRY, .opening = OPENING_FORCE, .has_place = true},
    [STEP_WEDGE] = {.task = TASK_WORK, .command = COMMAND_WEDGE, .has_place = true},
    [STEP_COVER] = {.task = TASK_COVER, .has_place = true, .aims = true},
};

/* Whom a step is about: those it names, or else whoever is known to be at its tile. */
static PersonSet people_of(const Bot *bot, const CrewStep *step, Point at)
{
    if (step->def && step->def->place.kind == PLACE_PERSON)
        return people_named(bot->world, &step->def->place);
    PersonSet people = {0};
    FOR_EACH_IN_SET (id, &bot->world->knowledge[SIDE_POLICE].known)
        set_put(&people, id,
                !is_officer(id) && !bot->world->knowledge[SIDE_POLICE].contacts[id].gone &&
                    distance_steps(known_position(bot->world, id), at) <= (step->def ? 0 : 2));
    return people;
}

static ItemId grenade_for(const Bot *bot, const CrewStep *step)
{
    return step->item != NO_ITEM ? step->item : crew_stun_grenade(bot->world, bot->crew);
}

static void fill_in_work(const Bot *bot, const CrewStep *step, CrewTask *task)
{
    Command *command = &task->command;
    if (step->kind == STEP_PACE) {
        command->option = step->amount;
    } else if (step->kind == STEP_FACE) {
        command->option = (int)dir_toward(bot->self->at, task->at);
    } else if (step->kind == STEP_THROW) {
        *command = (Command){.kind = COMMAND_THROW, .item = grenade_for(bot, step), .to = task->at};
    } else if (step->kind == STEP_FIRE && step->def && step->def->place.kind == PLACE_PERSON) {
        command->target = nearest_named(bot, &step->def->place);
    } else if (step->kind == STEP_CUFF || step->kind == STEP_ESCORT) {
        task->people = people_of(bot, step, task->at);
        if (set_next(&task->people, NOBODY) == NOBODY)
            task->failure = REFUSAL_TEXTS[REFUSAL_NO_TARGET];
    } else {
        command->at = task->at;
    }
    if (step->kind == STEP_BANG) {
        command->item = grenade_for(bot, step);
        command->to = step->def ? middle_of(bot, &step->def->second) : step->to;
        if (command->item == NO_ITEM)
            task->failure = "there is no flashbang left";
    }
}

/* On a blueprint a player cannot know which doors are locked or what lies behind them, so his
 * `bang` is the whole drill, and his people and objects are whatever is found there. */
static CrewTask as_a_player_means_it(const Bot *bot, const CrewStep *step, CrewTask task)
{
    if (step->kind == STEP_BANG)
        return (CrewTask){.kind = TASK_ENTRY,
                          .at = step->at,
                          .to = step->to,
                          .opening = OPENING_QUIET,
                          .item = task.command.item,
                          .failure = task.failure};
    if (step->kind == STEP_OPEN && entry_is_way_in(bot->terrain, step->at))
        return (CrewTask){.kind = TASK_ENTRY, .at = step->at, .opening = OPENING_QUIET};
    return step->kind == STEP_USE ? (CrewTask){.kind = TASK_COLLECT, .at = step->at} : task;
}

static CrewTask task_for(const Bot *bot, const CrewStep *step)
{
    CrewTask task = {.kind = RECIPES[step->kind].task,
                     .command.kind = RECIPES[step->kind].command,
                     .opening = RECIPES[step->kind].opening,
                     .at = step->at};
    if (step->def && RECIPES[step->kind].has_place) {
        task.place = &step->def->place;
        task.at =
            RECIPES[step->kind].aims ? middle_of(bot, task.place) : plan_locate(bot, task.place);
    }
    if (RECIPES[step->kind].has_place && !point_is_somewhere(task.at))
        task.failure = REFUSAL_TEXTS[REFUSAL_NO_TARGET];
    else if (task.kind == TASK_WORK)
        fill_in_work(bot, step, &task);
    else if (task.kind == TASK_HOLD)
        task.until = max_int(1, bot->world->tick + step->amount);
    else if (task.kind == TASK_AWAIT)
        task.code = step->amount + 1;
    return step->def ? task : as_a_player_means_it(bot, step, task);
}

static const char *step_text(const Crew *crew)
{
    const CrewStep *step = &crew->steps[crew->next_step];
    return step->def ? step->def->text : STEP_NAMES[step->kind];
}

static void log_step(const Bot *bot, Event event)
{
    event.who = bot->crew->leader;
    event.at = bot->world->people[event.who].at;
    events_add(bot->log, event);
}

void plan_next(Bot *member)
{
    Bot bot = bot_make(member->squad, member->world, member->nav, member->flood, member->log,
                       member->out, member->crew->leader);
    Crew *crew = bot.crew;
    if (plan_is_over(crew)) {
        legs_stand(member);
        return;
    }
    const CrewStep *step = &crew->steps[crew->next_step];
    log_step(&bot, (Event){EVENT_STEP, .step.text = step_text(crew)});
    if (step->kind == STEP_PACE)
        crew->pace = (Pace)step->amount;
    if (step->kind == STEP_SIGNAL)
        plan_signal(bot.squad, bot.world, bot.log, bot.id, step->amount);
    if (RECIPES[step->kind].has_place)
        crew->covering = step->kind == STEP_COVER;

    task_begin(bot.squad, bot.world, bot.officer->crew, task_for(&bot, step));
    if (bot.task->failure || bot.task->kind == TASK_NONE)
        plan_task_ended(&bot, bot.task->failure ? PROGRESS_FAILED : PROGRESS_DONE);
}

void plan_task_ended(Bot *bot, Progress how)
{
    if (how == PROGRESS_FAILED)
        log_step(bot, (Event){EVENT_STEP_FAILED,
                              .step_failed = {step_text(bot->crew), bot->task->failure}});
    bot->crew->next_step++;
    *bot->task = (CrewTask){.kind = TASK_NONE};
    if (plan_is_over(bot->crew) && bot->officer->control == CONTROL_BOT)
        bot_report(bot, "That's the plan done. Holding.");
}
