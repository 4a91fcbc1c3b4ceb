#include "game/ui/mission/team/progress.h"

#include "game/ui/map/plan_route.h"

enum { AT_PLACE_STEPS = 1, AT_DOOR_STEPS = 2 };

typedef struct {
    PlanProgress *progress;
    const Sketch *sketch;
    const MapScene *scene;
    int teammate;
} Follower;

static bool is_about_a_code(const Command *step)
{
    return step->option == STEP_AWAIT || step->option == STEP_SIGNAL;
}

static bool makes_a_way_in(const Command *step)
{
    return step->option == STEP_OPEN || step->option == STEP_BREACH || step->option == STEP_KICK ||
           step->option == STEP_BANG || step->option == STEP_CHARGE;
}

int progress_next(const PlanProgress *progress, const Sketch *sketch, const View *view,
                  int teammate, int after)
{
    for (int i = after + 1; i < sketch->count; i++)
        if (sketch->steps[i].team == view->teammates[teammate].team &&
            !progress->done_before[teammate][i])
            return i;
    return NO_INDEX;
}

/* Covering or a change of pace goes on while he waits. */
int progress_code(const PlanProgress *progress, const Sketch *sketch, const View *view,
                  int teammate, StepKind kind)
{
    int index = NO_INDEX;
    while ((index = progress_next(progress, sketch, view, teammate, index)) != NO_INDEX) {
        const Command *step = &sketch->steps[index];
        if (is_about_a_code(step) || plan_step_is_walked_to(step))
            return step->option == (int)kind ? step->code + 1 : 0;
    }
    return 0;
}

/* As for bots, a code that came early is kept, and each giving of it serves one step. */
static bool code_has_come(const Follower *follower, const Command *step)
{
    int spare = 0;
    for (int i = 0; i < follower->progress->signal_count; i++)
        spare += follower->progress->signals[i].code == step->code;
    for (const Command *it = follower->sketch->steps; it < step; it++)
        spare -= it->team == step->team && is_about_a_code(it) && it->code == step->code;
    return spare > 0;
}

static bool is_at(const MapScene *scene, const Command *step, Point at)
{
    int room = step->option == STEP_CLEAR ? blueprint_room(scene->blueprint, step->at) : NO_INDEX;
    if (room != NO_INDEX)
        return blueprint_room(scene->blueprint, at) == room;
    return distance_steps(at, step->at) <=
           (step->option == STEP_GO ? AT_PLACE_STEPS : AT_DOOR_STEPS);
}

static bool room_is_held(const MapScene *scene, Point at)
{
    const View *view = scene->view;
    int room = blueprint_room(scene->blueprint, at);
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++)
        if (room != NO_INDEX && it->in_sight && person_is_danger(it) &&
            blueprint_room(scene->blueprint, it->at) == room)
            return true;
    return false;
}

/* False for a step that leaves nothing to see: that one is ticked off by the next. */
static bool is_done(const Follower *follower, const Command *step)
{
    static const CommandKind WORKS[STEP_KIND_COUNT] = {[STEP_PEEK] = COMMAND_MIRROR,
                                                       [STEP_LISTEN] = COMMAND_LISTEN,
                                                       [STEP_KNOCK] = COMMAND_KNOCK,
                                                       [STEP_CALL_OUT] = COMMAND_CALL_OUT,
                                                       [STEP_GAS] = COMMAND_FEED_GAS};
    const MapScene *scene = follower->scene;
    const ViewTeammate *officer = &scene->view->teammates[follower->teammate];
    bool there = is_at(scene, step, scene->view->people[follower->teammate].at);
    if (is_about_a_code(step))
        return code_has_come(follower, step);
    if (step->option == STEP_PACE)
        return (int)officer->pace == step->code;
    if (!terrain_contains(scene->terrain, step->at))
        return false;
    Tile tile = terrain_tile(scene->terrain, step->at);
    if (makes_a_way_in(step))
        return there && !tile_has(tile, tile_has(tile, IS_DOOR) ? IS_SHUT : BLOCKS_WALK);
    if (WORKS[step->option] != COMMAND_NONE)
        return there && officer->work == WORKS[step->option];
    switch (step->option) {
    case STEP_GO:
    case STEP_STACK:
        return there;
    case STEP_CLEAR:
        return there && !room_is_held(scene, step->at);
    case STEP_PICK:
        return there && !door_is_barred(tile);
    case STEP_CLOSE:
        return there && tile_has(tile, IS_SHUT);
    case STEP_WEDGE:
        return door_allows(tile, DOOR_UNWEDGE);
    case STEP_MARKSMAN:
        return point_equal(scene->view->marksman.window, step->at);
    default:
        return false;
    }
}

/* The step that he has done, with which he has passed those before it; or NO_INDEX. A route may
 * cross itself, so merely being somewhere passes one place at most, only as he comes there, and no
 * go-code. A way in that stands open beside him passes anything. */
static int latest_done(const Follower *follower)
{
    const MapScene *scene = follower->scene;
    Point left = NOWHERE, last_at = follower->progress->last_at[follower->teammate];
    int places = 0, index = NO_INDEX;
    bool waits = false;
    while ((index = progress_next(follower->progress, follower->sketch, scene->view,
                                  follower->teammate, index)) != NO_INDEX) {
        const Command *step = &follower->sketch->steps[index];
        bool walked = plan_step_is_walked_to(step);
        bool in_turn = !waits && (places == 0 ||
                                  (places == 1 && walked &&
                                   (point_equal(step->at, left) || !is_at(scene, step, last_at))));
        if ((in_turn || makes_a_way_in(step)) && is_done(follower, step))
            return index;
        waits |= is_about_a_code(step);
        places += walked && !point_equal(step->at, left);
        left = walked ? step->at : left;
    }
    return NO_INDEX;
}

static void follow(const Follower *follower)
{
    PlanProgress *progress = follower->progress;
    const View *view = follower->scene->view;
    int teammate = follower->teammate, latest;
    if (!point_is_somewhere(progress->last_at[teammate]))
        progress->last_at[teammate] = view->people[teammate].at;
    while ((latest = latest_done(follower)) != NO_INDEX)
        for (int i = 0; i <= latest; i++)
            if (follower->sketch->steps[i].team == view->teammates[teammate].team &&
                !progress->done_before[teammate][i])
                progress->done_before[teammate][i] = follower->scene->now + 1;
    progress->last_at[teammate] = view->people[teammate].at;
}

void progress_update(PlanProgress *progress, const Sketch *sketch, const MapScene *scene)
{
    for (int i = 0; i < scene->view->teammate_count; i++)
        follow(&(Follower){progress, sketch, scene, i});
}

void progress_notice(PlanProgress *progress, const Notice *notice)
{
    if (notice->kind != EVENT_SIGNAL || progress->signal_count == MAX_SIGNALS_KEPT)
        return;
    progress->signals[progress->signal_count].tick = notice->tick;
    progress->signals[progress->signal_count++].code = notice->code - 1;
}

void progress_rewind(PlanProgress *progress, Ticks tick)
{
    for (int teammate = 0; teammate < MAX_TEAMMATES; teammate++) {
        progress->last_at[teammate] = NOWHERE;
        for (int i = 0; i < MAX_SKETCH_STEPS; i++)
            if (progress->done_before[teammate][i] > tick + 1)
                progress->done_before[teammate][i] = 0;
    }
    while (progress->signal_count > 0 && progress->signals[progress->signal_count - 1].tick >= tick)
        progress->signal_count--;
}
