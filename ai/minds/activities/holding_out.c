/* Holding a room: its doors, the places that cover them, and the hostages in it. */
#include "ai/minds/activities/activities.h"
#include "ai/minds/ground.h"

static Progress watch_door(Agent *agent)
{
    enum { LOOK_LEAST = SECONDS(3), LOOK_MOST = SECONDS(6) };
    if (agent->task->phase == 0)
        agent_enter(agent, 1, agent_random(agent, LOOK_LEAST, LOOK_MOST));
    agent_face(agent, agent->target.at);
    return agent_is_due(agent) ? PROGRESS_DONE : PROGRESS_RUNNING;
}

/* With an action, only those at which he believes that he could do it, once they are shut. */
static int ways_into_room(const Agent *agent, DoorAction action, Target *out)
{
    const SpaceDef *room = ground_room(agent);
    int count = 0;
    for (int i = 0; room && i < room->way_count && count < MAX_CANDIDATES; i++) {
        Point at = room->ways[i].at;
        if (action == DOOR_NO_ACTION ||
            door_allows(door_after(terrain_tile(senses_floor_plan(agent), at), DOOR_CLOSE), action))
            out[count++] = (Target){.at = at};
    }
    return count;
}

static int every_way_in(Agent *agent, Target out[MAX_CANDIDATES])
{
    return ways_into_room(agent, DOOR_NO_ACTION, out);
}

const Activity WATCH_DOOR_ACTIVITY = {
    .run = watch_door, .candidates = every_way_in, .torch = TORCH_ON, .may_rest = true};

/* It ends when he comes to expect them by another way. */
static Progress hold_spot(Agent *agent, Stance stance)
{
    ActivityState *task = agent->task;
    WayIn way = agent->known->room.way;
    if (point_is_somewhere(task->spot) && !point_equal(task->spot, way.at))
        return PROGRESS_DONE;
    task->spot = way.at;
    if (task->phase == 0) {
        Progress progress = agent_go(agent, agent->target.at, false);
        if (progress != PROGRESS_DONE)
            return progress;
        task->phase = 1;
    }
    agent->pose.stance = stance;
    if (agent_face(agent, way.inside))
        agent->known->braced_until = agent->now + BRACE_LASTS;
    return PROGRESS_RUNNING;
}

static Progress cover_door(Agent *agent)
{
    return hold_spot(agent, STANCE_STANDING);
}

static int overwatches(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_spots(agent, SPOT_OVERWATCH, agent->known->room.way.at, out);
}

const Activity COVER_DOOR_ACTIVITY = {
    .run = cover_door, .candidates = overwatches, .torch = TORCH_ON, .may_rest = true};

static Progress lie_in_wait(Agent *agent)
{
    return hold_spot(agent, STANCE_CROUCHED);
}

static int spots_beside_door(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_spots(agent, SPOT_BESIDE_DOOR, agent->known->room.way.at, out);
}

const Activity LIE_IN_WAIT_ACTIVITY = {
    .run = lie_in_wait, .candidates = spots_beside_door, .may_rest = true};

static Progress barricade(Agent *agent)
{
    return activity_bar_door(agent, COMMAND_BARRICADE, DOOR_UNBARRICADE);
}

static int doors_to_barricade(Agent *agent, Target out[MAX_CANDIDATES])
{
    return ways_into_room(agent, DOOR_BARRICADE, out);
}

const Activity BARRICADE_ACTIVITY = {
    .run = barricade, .candidates = doors_to_barricade, .torch = TORCH_ON, .may_rest = true};

/* His senses drop her from memory if he finds her gone. */
static Progress count_hostages(Agent *agent)
{
    if (agent->known->saw_own_hostage_at == agent->now ||
        !recollection_has(&agent->known->hostages, agent->target))
        return PROGRESS_DONE;
    const Terrain *floor = senses_floor_plan(agent);
    bool in_line = (sight_sees(floor, eye_all_round(agent->self->at), agent->target.at) &&
                    senses_makes_out(agent, agent->target.at)) ||
                   within_reach(floor, agent->self->at, agent->target.at);
    if (!in_line && agent_go(agent, agent->target.at, true) == PROGRESS_FAILED)
        return PROGRESS_FAILED;
    return in_line && agent_face(agent, agent->target.at) && agent->task->count++ > SECONDS(1)
               ? PROGRESS_FAILED
               : PROGRESS_RUNNING;
}

static int hostages_where(Agent *agent, Target *out, bool (*fits)(const Agent *, Target))
{
    int count = 0;
    for (int i = 0; i < agent->known->hostages.count; i++)
        if (fits(agent, agent->known->hostages.entries[i]))
            out[count++] = agent->known->hostages.entries[i];
    return candidates_in_bounds(agent, out, count);
}

static bool is_his_own(const Agent *agent, Target hostage)
{
    return senses_is_listed_hostage(agent, hostage.person);
}

static int own_hostages(Agent *agent, Target out[MAX_CANDIDATES])
{
    return hostages_where(agent, out, is_his_own);
}

const Activity COUNT_HOSTAGES_ACTIVITY = {
    .run = count_hostages, .candidates = own_hostages, .torch = TORCH_ON};

static Progress fetch_hostage(Agent *agent)
{
    enum { NEAR_ENOUGH_M = 2 };
    ActivityState *task = agent->task;
    if (!point_is_somewhere(task->goal))
        task->goal = ground_refuge(agent, agent->target.at);
    if (!point_is_somewhere(task->goal) || within_m(task->goal, agent->target.at, NEAR_ENOUGH_M))
        return PROGRESS_DONE;
    return agent_go_and(agent, agent->target.at,
                        (Command){COMMAND_GRAB, .target = agent->target.person, .flag = true});
}

static Progress move_hostage(Agent *agent)
{
    Progress progress =
        agent->self->holding == agent->target.person && point_is_somewhere(agent->task->goal)
            ? agent_go(agent, agent->task->goal, false)
            : fetch_hostage(agent);
    agent->pose.holds_shield = progress == PROGRESS_RUNNING;
    if (progress != PROGRESS_RUNNING)
        set_put(&agent->known->placed, agent->target.person, true);
    return progress;
}

static bool is_to_be_placed(const Agent *agent, Target hostage)
{
    return !set_has(&agent->known->placed, hostage.person) &&
           (is_his_own(agent, hostage) || ground_has(agent, hostage.at));
}

static int hostages_to_place(Agent *agent, Target out[MAX_CANDIDATES])
{
    return hostages_where(agent, out, is_to_be_placed);
}

const Activity MOVE_HOSTAGE_ACTIVITY = {
    .run = move_hostage, .candidates = hostages_to_place, .torch = TORCH_ON};
