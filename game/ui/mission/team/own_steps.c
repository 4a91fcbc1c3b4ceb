/* The room's plan as the player meets it in a mission: his route, his next steps, and go-codes. */
#include "game/base/text.h"
#include "game/ui/map/place_names.h"
#include "game/ui/mission/play.h"

/* NULL when there is none that the players can be placed in. */
static const Sketch *plan_of(const Play *play)
{
    const Sketch *sketch = &link_board(play->client->link)->sketch;
    bool applies = !play->past.begun_unseen && !play_lobby(play)->demonstration &&
                   !play_lobby(play)->station && !scene_is_crews(&play->scene);
    return applies && sketch->count > 0 && !sketch->follows_map_plan ? sketch : NULL;
}

static int own_index(const Play *play)
{
    const ViewTeammate *you = play_officer(play);
    return you ? (int)(you - play->scene.view->teammates) : NO_INDEX;
}

static int code_of(const Play *play, int teammate, StepKind kind)
{
    const View *view = play->scene.view;
    bool plays = teammate != NO_INDEX && !view->teammates[teammate].bot &&
                 view->people[teammate].status == STATUS_ACTIVE;
    return plays && plan_of(play)
               ? progress_code(&play->past.progress, plan_of(play), view, teammate, kind)
               : 0;
}

int own_steps_code_to_give(const Play *play)
{
    return code_of(play, own_index(play), STEP_SIGNAL);
}

static void describe_place_step(const Play *play, const Command *step, char out[STEP_NOTE_SIZE])
{
    static const char *const VERBS[STEP_KIND_COUNT] = {[STEP_GO] = "go to",
                                                       [STEP_PEEK] = "mirror",
                                                       [STEP_CHARGE] = "blow",
                                                       [STEP_THROW] = "throw into",
                                                       [STEP_BANG] = "bang in at",
                                                       [STEP_FIRE] = "fire at",
                                                       [STEP_CUFF] = "cuff in",
                                                       [STEP_ESCORT] = "escort from",
                                                       [STEP_USE] = "use what is in",
                                                       [STEP_STACK] = "stack at",
                                                       [STEP_LISTEN] = "listen at",
                                                       [STEP_KNOCK] = "knock at",
                                                       [STEP_GAS] = "gas under",
                                                       [STEP_CALL_OUT] = "call out at",
                                                       [STEP_MARKSMAN] = "marksman to"};
    char place[PLACE_NAME_SIZE] = "";
    if (point_is_somewhere(step->at))
        place_name(play->scene.blueprint, step->at, place);
    text_format(out, STEP_NOTE_SIZE, "%s %s",
                VERBS[step->option] ? VERBS[step->option] : STEP_NAMES[step->option], place);
}

static void describe_step(const Play *play, const Command *step, char out[STEP_NOTE_SIZE])
{
    const char *code = scene_go_code(&play->scene, step->code + 1);
    char key[KEY_NAME_SIZE];
    key_name(keymap_key(&play->client->settings.keymap, BIND_GO), key, sizeof key);
    if (step->option == STEP_AWAIT && code)
        text_format(out, STEP_NOTE_SIZE, "await %s", code);
    else if (step->option == STEP_SIGNAL && code)
        text_format(out, STEP_NOTE_SIZE, "give %s: %s", code, key);
    else if (step->option == STEP_PACE && step->code < PACE_COUNT)
        text_copy(out, STEP_NOTE_SIZE, PACE_NAMES[step->code]);
    else if (step->option == STEP_WAIT)
        text_format(out, STEP_NOTE_SIZE, "wait %d s", step->code);
    else
        describe_place_step(play, step, out);
}

static void note_own_steps(Play *play, const Sketch *sketch, int you)
{
    const View *view = play->scene.view;
    TeamNotes *notes = &play->notes;
    int next = progress_next(&play->past.progress, sketch, view, you, NO_INDEX);
    if (next == NO_INDEX)
        return;
    int then = progress_next(&play->past.progress, sketch, view, you, next);
    for (int i = 0; i < sketch->count; i++) {
        bool his = sketch->steps[i].team == view->teammates[you].team;
        notes->step_count += his;
        notes->step += his && i <= next;
    }
    notes->waits = sketch->steps[next].option == STEP_AWAIT;
    describe_step(play, &sketch->steps[next], notes->next);
    if (then != NO_INDEX)
        describe_step(play, &sketch->steps[then], notes->then);
}

void own_steps_update(Play *play)
{
    const Sketch *sketch = plan_of(play);
    play->notes = (TeamNotes){0};
    if (!sketch)
        return;
    progress_update(&play->past.progress, sketch, &play->scene);
    for (int i = 0; i < play->scene.view->teammate_count; i++)
        play->notes.awaited_codes[i] = code_of(play, i, STEP_AWAIT);
    if (play_officer(play))
        note_own_steps(play, sketch, own_index(play));
}

/* It is found again only when he moves or does a step, since a long plan is many searches. */
void own_steps_trace(Play *play)
{
    const Sketch *sketch = plan_of(play);
    OwnRoute *own = &play->route;
    if (play->notes.step == 0)
        return;
    Team team = play_officer(play)->team;
    if (!point_equal(own->from, play->scene.you_at) || own->step != play->notes.step ||
        own->route.team != team) {
        own->from = play->scene.you_at;
        own->step = play->notes.step;
        own->route.team = team;
        plan_route_trace(&play->nav, play->scene.terrain, own->from, sketch->steps, sketch->count,
                         own->step - 1, &own->route);
    }
    play->scene.routes = &own->route;
    play->scene.route_count = 1;
}
