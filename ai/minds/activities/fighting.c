/* Shooting at officers. Whoever fires has aimed first, which is the player's warning. */
#include "ai/minds/activities/activities.h"
#include "ai/minds/ground.h"

enum { CLOSE_QUARTERS_M = 2 };

static bool is_loaded(const Agent *agent)
{
    const Carried *weapon = person_weapon(agent->self);
    return weapon && weapon->loaded > 0;
}

/* Counts a shot. True when it ends a burst. */
static bool pull_trigger(Agent *agent, Command shot)
{
    agent_command(agent, shot);
    if (++agent->task->count % agent->traits->burst != 0)
        return false;
    agent->mind->shot_ready = agent->now + agent->tuning->reaction_burst_pause;
    return true;
}

static bool has_clear_shot(const Agent *agent, Point at)
{
    return agent->traits->reckless || senses_line_is_clear(agent, at);
}

/* One tick of a burst at an officer in sight. True when the burst is over. */
static bool shoot_at(Agent *agent, PersonId officer)
{
    Point at = agent_sighting(agent, officer)->at;
    agent_face(agent, at);
    return agent_take_aim(agent, officer) && agent_can_fire(agent) && has_clear_shot(agent, at) &&
           pull_trigger(agent, (Command){.kind = COMMAND_FIRE, .target = officer});
}

/* A step to one side or the other of the line to `at`, on to a tile that has a line to it. */
static Point side_step(const Agent *agent, Point at)
{
    static const int EIGHTHS[] = {2, -2, 1, -1, 3, -3};
    Point from = agent->self->at;
    for (int i = 0; i < COUNT_OF(EIGHTHS); i++) {
        Dir dir = dir_turn(dir_toward(from, at), EIGHTHS[i]);
        Point tile = point_step(from, dir);
        if (step_check(senses_floor_plan(agent), from, dir) == REFUSAL_NONE &&
            !senses_tile_is_taken(agent, tile) && sight_line(senses_floor_plan(agent), tile, at))
            return tile;
    }
    return NOWHERE;
}

/* With someone in the way he keeps the officer covered for a while, and then shifts his ground. */
static Progress fire(Agent *agent)
{
    enum { START, SHOOT, SHIFT };
    ActivityState *task = agent->task;
    PersonId officer = agent->target.person;
    Point at = agent_sighting(agent, officer)->at;
    if (task->phase == SHIFT) {
        bool moving = agent_go(agent, task->goal, false) == PROGRESS_RUNNING;
        return moving ? PROGRESS_RUNNING : PROGRESS_DONE;
    }
    if (!agent_sees_officer(agent, officer))
        return PROGRESS_DONE;
    if (!is_loaded(agent))
        return PROGRESS_FAILED;
    if (task->phase == START)
        agent_enter(agent, SHOOT, agent->tuning->reaction_blocked_shot);
    if (agent_is_due(agent) && !has_clear_shot(agent, at)) {
        task->goal = side_step(agent, at);
        agent_enter(agent, point_is_somewhere(task->goal) ? SHIFT : SHOOT,
                    agent->tuning->reaction_blocked_shot);
    }
    return shoot_at(agent, officer) ? PROGRESS_DONE : PROGRESS_RUNNING;
}

static int officers_to_shoot(Agent *agent, Target out[MAX_CANDIDATES])
{
    return person_weapon(agent->self) ? candidates_officers(agent, out) : 0;
}

const Activity FIRE_ACTIVITY = {.run = fire,
                                .candidates = officers_to_shoot,
                                .attention = HEEDS_THREATS,
                                .torch = TORCH_AS_IT_IS};

enum { PEEK_START, PEEK_DUCK, PEEK_OUT, PEEK_LOOK, PEEK_BACK };

static Progress peek_out(Agent *agent, Point threat)
{
    ActivityState *task = agent->task;
    if (task->phase == PEEK_DUCK) {
        Point here = agent->self->at;
        task->goal =
            sight_line(senses_floor_plan(agent), here, threat) ? here : side_step(agent, threat);
        task->phase = PEEK_OUT;
    }
    if (!point_is_somewhere(task->goal))
        return PROGRESS_FAILED;
    Progress progress = agent_go(agent, task->goal, false);
    if (progress == PROGRESS_DONE)
        agent_enter(agent, PEEK_LOOK, agent->tuning->reaction_peek);
    return progress == PROGRESS_FAILED ? PROGRESS_FAILED : PROGRESS_RUNNING;
}

static Progress peek_and_fire(Agent *agent)
{
    ActivityState *task = agent->task;
    Point threat = agent->known->threat.at;
    PersonId officer = agent_nearest_officer(agent);
    if (!point_is_somewhere(threat) || !is_loaded(agent))
        return PROGRESS_FAILED;
    if (task->phase == PEEK_START)
        agent_enter(agent, PEEK_DUCK,
                    agent_random(agent, agent->tuning->reaction_duck_least,
                                 agent->tuning->reaction_duck_most));

    if (task->phase == PEEK_BACK)
        return agent_go(agent, agent->target.at, false);
    if (task->phase == PEEK_OUT || (task->phase == PEEK_DUCK && agent_is_due(agent)))
        return peek_out(agent, threat);
    agent->pose.torch = task->phase == PEEK_LOOK;
    if (task->phase == PEEK_DUCK)
        agent->pose.stance = STANCE_CROUCHED;
    else if (agent_is_due(agent) || (officer != NOBODY && shoot_at(agent, officer)))
        task->phase = PEEK_BACK;
    if (task->phase == PEEK_DUCK || officer == NOBODY)
        agent_face(agent, threat);
    return PROGRESS_RUNNING;
}

static int own_tile(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_if(believes(&agent->known->threat), agent->self->at, out);
}

const Activity PEEK_AND_FIRE_ACTIVITY = {
    .run = peek_and_fire, .candidates = own_tile, .attention = HEEDS_THREATS};

/* Whether he sees someone who could step on to that tile as he fires. */
static bool is_crowded(const Agent *agent, Point at)
{
    for (int dir = 0; dir < DIR_COUNT; dir++)
        if (senses_tile_is_taken(agent, point_step(at, (Dir)dir)))
            return true;
    return false;
}

/* Fire at a tile is never aimed at a hostage, however reckless he is. */
static Progress suppress(Agent *agent)
{
    Point at = agent->known->threat.at;
    if (!point_is_somewhere(at) || !is_loaded(agent) || point_equal(at, agent->self->at))
        return PROGRESS_FAILED;
    if (agent->task->phase == 0)
        agent_enter(agent, 1, agent_first_shot_delay(agent, at));
    if (!agent_face(agent, at) || !agent_is_due(agent) || !agent_can_fire(agent))
        return PROGRESS_RUNNING;
    if (!senses_line_is_clear(agent, at) || is_crowded(agent, at))
        return PROGRESS_FAILED;
    return pull_trigger(agent, (Command){.kind = COMMAND_FIRE, .at = at}) ? PROGRESS_DONE
                                                                          : PROGRESS_RUNNING;
}

const Activity SUPPRESS_ACTIVITY = {.run = suppress,
                                    .candidates = candidates_threat,
                                    .attention = HEEDS_THREATS,
                                    .torch = TORCH_ON};

static Progress rush(Agent *agent)
{
    PersonId officer = agent->target.person;
    Point at = agent_sighting(agent, officer)->at;
    if (agent_sees_officer(agent, officer) && person_weapon(agent->self))
        agent_take_aim(agent, officer);
    if (within_m(agent->self->at, at, CLOSE_QUARTERS_M))
        return PROGRESS_DONE;
    return agent_go(agent, at, true);
}

const Activity RUSH_ACTIVITY = {
    .run = rush, .candidates = candidates_officers, .attention = HEEDS_THREATS, .torch = TORCH_ON};

static Progress reload(Agent *agent)
{
    agent_face(agent, agent_danger(agent));
    if (agent->self->work.command.kind == COMMAND_RELOAD)
        return PROGRESS_RUNNING;
    if (agent->task->count++ > 0)
        return is_loaded(agent) && agent->self->refusal == REFUSAL_NONE ? PROGRESS_DONE
                                                                        : PROGRESS_FAILED;
    agent_command(agent, (Command){.kind = COMMAND_RELOAD});
    return PROGRESS_RUNNING;
}

const Activity RELOAD_ACTIVITY = {
    .run = reload, .attention = HEEDS_THREATS, .torch = TORCH_AS_IT_IS};

static Progress seize(Agent *agent)
{
    if (senses_can_grab(agent, agent->target.person)) {
        agent_command(agent, (Command){.kind = COMMAND_GRAB, .target = agent->target.person});
        return PROGRESS_RUNNING;
    }
    Progress progress = agent_go(agent, agent->target.at, true);
    if (progress != PROGRESS_DONE)
        return progress;
    recollection_drop(&agent->known->hostages, agent->target);
    return PROGRESS_FAILED;
}

/* With either of them in it she is no cover to him, and only stops up the way. True while he is at
 * it. */
static bool back_out_of_doorway(Agent *agent)
{
    const MapDef *map = &agent->content->map;
    const SpaceDef *room = ground_room(agent);
    return room && map_space(map, agent->self->at) != map_space(map, senses_held_at(agent)) &&
           agent_go(agent, room->tiles[room->tile_count / 2], true) == PROGRESS_RUNNING;
}

static Progress human_shield(Agent *agent)
{
    agent->pose.holds_shield = true;
    if (agent->self->holding == NOBODY || point_is_somewhere(agent->self->leading_from))
        return seize(agent);
    PersonId officer = agent_nearest_officer(agent);
    const Carried *weapon = person_weapon(agent->self);
    if (weapon && weapon->loaded == 0 && weapon->spare > 0 && !person_is_working(agent->self))
        agent_command(agent, (Command){.kind = COMMAND_RELOAD});
    if (officer != NOBODY && weapon)
        shoot_at(agent, officer);
    else if (!back_out_of_doorway(agent))
        agent_face(agent, point_is_somewhere(agent_focus(agent)) ? agent_focus(agent)
                                                                 : agent->known->room.way.at);
    return PROGRESS_RUNNING;
}

const Activity HUMAN_SHIELD_ACTIVITY = {.run = human_shield,
                                        .candidates = candidates_hostages,
                                        .attention = HEEDS_THREATS,
                                        .torch = TORCH_AS_IT_IS,
                                        .may_rest = true};
