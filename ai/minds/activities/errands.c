/* Calls, weapons and doors, and the two errands that a trigger can send him on. */
#include "ai/minds/activities/activities.h"
#include "ai/minds/spots.h"
#include "ai/minds/victim.h"

enum { MOST_KICKS = 8, MOST_DETOURS = 6, DETOUR_PAUSE = SECONDS(1) };

static Progress make_call(Agent *agent, CallKind kind)
{
    if (agent->task->phase == 0)
        agent_enter(agent, 1, agent->tuning->reaction_call);
    agent_face(agent, agent_focus(agent));
    if (!agent_is_due(agent))
        return PROGRESS_RUNNING;
    agent->mind->call_made = (Call){kind, agent->target.at, .officer = agent->known->officer};
    return PROGRESS_DONE;
}

static Progress call_for_help(Agent *agent)
{
    bool has_group = agent->self->role == ROLE_SUSPECT && agent->def->group != NO_INDEX;
    Progress progress = make_call(agent, has_group ? CALL_BACKUP : CALL_TIP);
    if (progress == PROGRESS_DONE)
        agent->mind->has_called = true;
    return progress;
}

const Activity CALL_FOR_HELP_ACTIVITY = {
    .run = call_for_help, .candidates = candidates_threat, .torch = TORCH_AS_IT_IS};

const Activity GIVE_AWAY_ACTIVITY = {.run = call_for_help, .candidates = candidates_threat};

static Progress pass_word(Agent *agent)
{
    CrewBeliefs *crew = &agent->known->crew;
    if (agent->task->phase == 0)
        agent_enter(agent, 1, agent->tuning->reaction_word);
    agent_face(agent, agent_focus(agent));
    if (!agent_is_due(agent))
        return PROGRESS_RUNNING;
    agent_transmit(agent, (Saying)(SAYING_UNEASY + max_int((int)crew->level - CREW_UNEASY, 0)));
    agent->mind->call_made = (Call){CALL_WORD, .threat_at = crew->trouble};
    return PROGRESS_DONE;
}

const Activity PASS_WORD_ACTIVITY = {.run = pass_word, .torch = TORCH_AS_IT_IS, .may_rest = true};

static Progress rally(Agent *agent)
{
    return make_call(agent, CALL_RALLY);
}

const Activity RALLY_ACTIVITY = {.run = rally, .torch = TORCH_AS_IT_IS};

static Progress go_and(Agent *agent, Command command)
{
    return agent_go_and(agent, command.at, command);
}

static Progress pick_up_weapon(Agent *agent)
{
    Progress progress = go_and(agent, (Command){.kind = COMMAND_PICK_UP, .at = agent->target.at});
    if (progress != PROGRESS_RUNNING)
        recollection_drop(&agent->known->weapons, agent->target);
    return progress;
}

static int dropped_weapons(Agent *agent, Target out[MAX_CANDIDATES])
{
    return agent_has_rounds(agent)
               ? 0
               : candidates_in_bounds(agent, out, candidates_recalled(&agent->known->weapons, out));
}

const Activity PICK_UP_WEAPON_ACTIVITY = {
    .run = pick_up_weapon, .candidates = dropped_weapons, .torch = TORCH_ON};

static Progress free_friend(Agent *agent)
{
    Progress progress = agent_go_and(
        agent, agent->target.at, (Command){.kind = COMMAND_UNCUFF, .target = agent->target.person});
    if (progress != PROGRESS_RUNNING)
        recollection_drop(&agent->known->cuffed, agent->target);
    return progress;
}

static int cuffed_friends(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_in_bounds(agent, out, candidates_recalled(&agent->known->cuffed, out));
}

const Activity FREE_FRIEND_ACTIVITY = {
    .run = free_friend, .candidates = cuffed_friends, .torch = TORCH_ON};

/* He finds out whether someone has been there before him only when he has his hand on it. */
static Progress restore_light(Agent *agent)
{
    Point at = agent->target.at;
    Progress progress = agent_go(agent, at, true);
    if (progress == PROGRESS_DONE && !senses_try_switch(agent, at))
        progress = agent_carry_out(agent, (Command){.kind = COMMAND_USE, .at = at});
    if (progress != PROGRESS_RUNNING)
        agent->known->light.errand.at = NOWHERE;
    return progress;
}

static int his_switch(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_place(agent->known->light.errand.at, out);
}

const Activity RESTORE_LIGHT_ACTIVITY = {
    .run = restore_light, .candidates = his_switch, .torch = TORCH_ON};

static Progress open_door(Agent *agent)
{
    return go_and(agent, (Command){.kind = COMMAND_OPEN, .at = agent->target.at});
}

static int doors_nearby(Agent *agent, bool open_too, Target *out)
{
    const Spots *spots = spots_find(agent, SPOT_DOOR, NOWHERE);
    int count = 0;
    for (int i = 0; i < spots->count; i++)
        if (open_too || terrain_tile(senses_floor_plan(agent), spots->tiles[i]) == TILE_DOOR)
            out[count++] = (Target){.at = spots->tiles[i]};
    return count;
}

static int closed_doors(Agent *agent, Target out[MAX_CANDIDATES])
{
    return doors_nearby(agent, false, out);
}

const Activity OPEN_DOOR_ACTIVITY = {
    .run = open_door, .candidates = closed_doors, .torch = TORCH_AS_IT_IS};

/* He shuts it only once. If it is opened before he has turned the key, he has lost the race. */
Progress activity_bar_door(Agent *agent, CommandKind how, DoorAction undoing)
{
    Point door = agent->target.at;
    Tile tile = terrain_tile(senses_floor_plan(agent), door);
    if (door_allows(tile, undoing))
        return PROGRESS_DONE;
    if (tile_has(tile, IS_SHUT)) {
        agent->task->count = 1;
        return go_and(agent, (Command){.kind = how, .at = door});
    }
    if (agent->task->count > 0)
        return PROGRESS_FAILED;
    Progress progress = go_and(agent, (Command){.kind = COMMAND_CLOSE, .at = door});
    return progress == PROGRESS_DONE ? PROGRESS_RUNNING : progress;
}

static Progress lock_door(Agent *agent)
{
    return activity_bar_door(agent, COMMAND_LOCK, DOOR_UNLOCK);
}

static int unlocked_doors(Agent *agent, Target out[MAX_CANDIDATES])
{
    return doors_nearby(agent, true, out);
}

const Activity LOCK_DOOR_ACTIVITY = {
    .run = lock_door, .candidates = unlocked_doors, .torch = TORCH_ON, .may_rest = true};

static Progress force_door(Agent *agent)
{
    Point door = agent->known->barred_door;
    Progress progress = PROGRESS_DONE;
    if (terrain_has(senses_floor_plan(agent), door, IS_SHUT)) {
        progress = go_and(agent, (Command){.kind = COMMAND_KICK, .at = door});
        if (progress == PROGRESS_DONE)
            progress = ++agent->task->count < MOST_KICKS ? PROGRESS_RUNNING : PROGRESS_FAILED;
    }
    if (progress != PROGRESS_RUNNING) {
        agent->known->barred_door = NOWHERE;
        agent->task->phase = agent->task->count = 0;
        walker_reset(&agent->task->walker);
        agent_reconsider(agent);
    }
    return progress;
}

static Progress breach_door(Agent *agent)
{
    Progress progress = force_door(agent);
    if (progress == PROGRESS_DONE)
        agent->mind->balked = 0;
    return progress;
}

static int the_barred_door(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_place(agent->known->barred_door, out);
}

const Activity BREACH_DOOR_ACTIVITY = {
    .run = breach_door, .candidates = the_barred_door, .torch = TORCH_AS_IT_IS};

Progress activity_press_on(Agent *agent, Point goal, bool beside)
{
    ActivityState *task = agent->task;
    if (agent->now < task->deadline)
        return PROGRESS_RUNNING;
    bool kicking = point_is_somewhere(agent->known->barred_door);
    Progress progress = kicking ? force_door(agent) : agent_go(agent, goal, beside);
    if (progress != PROGRESS_FAILED)
        return kicking ? PROGRESS_RUNNING : progress;
    task->deadline = agent->now + DETOUR_PAUSE;
    return ++task->failures < MOST_DETOURS ? PROGRESS_RUNNING : PROGRESS_FAILED;
}

static Progress drop_intent(Agent *agent, Progress progress)
{
    if (progress != PROGRESS_RUNNING)
        agent->mind->intent = INTENT_NONE;
    return progress;
}

/* The tell: once for each intent, and again without words for each new victim. */
static void declare(Agent *agent, Saying saying, Command intend)
{
    ActivityState *task = agent->task;
    if (agent->self->intent == INTENT_NONE)
        agent_call_out(agent, saying);
    if (agent->self->intent == INTENT_NONE || intend.target != agent->mind->declared_victim) {
        agent_command(agent, intend);
        agent->mind->declared_victim = intend.target;
        agent->known->barred_door = NOWHERE;
        task->phase = task->failures = 0;
    }
}

static Progress work_object(Agent *agent)
{
    const Object *object = senses_own_object(agent);
    if (agent->mind->intent != INTENT_OBJECT || !object || object->state == OBJECT_USED)
        return drop_intent(agent, PROGRESS_DONE);
    declare(agent, SAYING_OBJECT,
            (Command){.kind = COMMAND_INTEND, .option = INTENT_OBJECT, .code = agent->def->object});
    Progress progress =
        activity_press_on(agent, object->anchor, point_equal(object->anchor, object->at));
    if (progress == PROGRESS_DONE)
        progress = agent_carry_out(agent, (Command){.kind = COMMAND_USE, .at = object->anchor});
    return drop_intent(agent, progress);
}

static int if_after_object(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_if(agent->mind->intent == INTENT_OBJECT, NOWHERE, out);
}

const Activity WORK_OBJECT_ACTIVITY = {.run = work_object,
                                       .candidates = if_after_object,
                                       .attention = HEEDS_NOTHING,
                                       .torch = TORCH_ON};

/* Past the phases that agent_carry_out uses. */
enum { HESITATE = COMMAND_KIND_COUNT, TAKE_AIM };

static bool has_shot_at(const Agent *agent, Point victim)
{
    int reach_m = 2 * agent_item(agent, person_weapon(agent->self)->item)->range_m - 1;
    return victim_is_in_line(agent) && within_m(agent->self->at, victim, max_int(reach_m, 2));
}

static void execute(Agent *agent, Point victim)
{
    ActivityState *task = agent->task;
    const Tuning *tuning = agent->tuning;
    agent_face(agent, victim);
    if (task->phase < HESITATE) {
        if (!sight_covers(eye_facing(agent->self->at, agent->self->facing), victim))
            return;
        agent_enter(agent, HESITATE, tuning->reaction_victim_wait[agent->difficulty]);
    }
    if (task->phase == HESITATE && agent_is_due(agent))
        agent_enter(agent, TAKE_AIM, tuning->reaction_victim_aim);
    if (task->phase != TAKE_AIM)
        return;
    agent->pose.aim = agent->mind->victim;
    if (agent_is_due(agent) && agent_can_fire(agent))
        agent_command(agent, (Command){.kind = COMMAND_FIRE, .target = agent->mind->victim});
}

/* Smoke on both sides of a corner hides her even at arm's length, so he steps round it. */
static Progress close_on(Agent *agent, Point victim)
{
    Point at = agent->self->at, square_on = {at.x, victim.y};
    const Terrain *floor = senses_floor_plan(agent);
    if (!within_reach(floor, at, victim) || at.x == victim.x || at.y == victim.y)
        return activity_press_on(agent, victim, true);
    if (terrain_has(floor, square_on, BLOCKS_WALK) || senses_tile_is_taken(agent, square_on))
        square_on = (Point){victim.x, at.y};
    return activity_press_on(agent, square_on, false);
}

static Progress attack_hostage(Agent *agent)
{
    Point victim = victim_position(agent);
    const Carried *weapon = person_weapon(agent->self);
    if (!point_is_somewhere(victim))
        return PROGRESS_DONE;
    if (!agent_has_rounds(agent))
        return drop_intent(agent, PROGRESS_FAILED);
    declare(
        agent, SAYING_THREAT,
        (Command){.kind = COMMAND_INTEND, .option = INTENT_HOSTAGE, .target = agent->mind->victim});

    if (has_shot_at(agent, victim)) {
        if (weapon->loaded == 0 && !person_is_working(agent->self))
            agent_command(agent, (Command){.kind = COMMAND_RELOAD});
        execute(agent, victim);
        return PROGRESS_RUNNING;
    }
    if (agent->task->phase >= HESITATE)
        agent->task->phase = 0;
    Progress progress = close_on(agent, victim);
    return progress == PROGRESS_FAILED ? drop_intent(agent, progress) : PROGRESS_RUNNING;
}

/* Whatever gates an archetype gives it, it waits on a passed roll. */
static int if_after_victim(Agent *agent, Target out[MAX_CANDIDATES])
{
    return candidates_if(agent->mind->intent == INTENT_HOSTAGE, NOWHERE, out);
}

const Activity ATTACK_HOSTAGE_ACTIVITY = {.run = attack_hostage,
                                          .candidates = if_after_victim,
                                          .attention = HEEDS_GRENADES,
                                          .torch = TORCH_ON};
