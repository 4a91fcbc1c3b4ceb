#include "tests/support/squad_scene.h"

#include <string.h>

void scene_take_bots(Scene *scene, int count)
{
    scene->setup = match_setup(scene->content, 1);
    match_setup_add_player(&scene->setup, "Ash", TEAM_LEAD, NULL);
    match_setup_add_bots(&scene->setup, scene->content, count);
    for (int i = 0; i < scene->setup.officer_count; i++)
        scene->setup.officers[i].spec.kit = (Kit){0};
    scene_start(scene, 1);
}

void scene_take_tactic(Scene *scene, Tactic tactic, uint64_t seed)
{
    scene->setup = match_setup(scene->content, seed);
    scene->setup.tactic = tactic;
    scene->setup.give_up_at = SECONDS(900);
    match_setup_add_bots(&scene->setup, scene->content, 4);
    scene_start(scene, seed);
}

void scene_order(Scene *scene, Team team, Order order, Point at, int code)
{
    scene_do(
        scene, YOU,
        (Command){.kind = COMMAND_ORDER, .option = order, .team = team, .at = at, .code = code});
}

void scene_await_report(Scene *scene, const char *text)
{
    int next = scene->event_count;
    for (int tick = 0; tick < SECONDS(60); tick++)
        for (scene_run(scene, 1); next < scene->event_count; next++)
            if (scene->events[next].kind == EVENT_REPORT &&
                strcmp(scene->events[next].report.text, text) == 0)
                return;
    fail_msg("nobody reported \"%s\"; the latest failure was \"%s\"", text,
             scene_latest_failure(scene));
}

const char *scene_latest_failure(const Scene *scene)
{
    for (int i = scene->event_count - 1; i >= 0; i--)
        if (scene->events[i].kind == EVENT_STEP_FAILED)
            return scene->events[i].step_failed.reason;
    return "";
}

Ticks scene_time_of(const Scene *scene, EventKind kind, PersonId who)
{
    const Event *event = scene_event(scene, kind, who, 0);
    if (!event)
        fail_msg("there was no `%s` event", EVENT_NAMES[kind]);
    return event ? event->tick : NEVER;
}

int scene_count_action(const Scene *scene, const char *name)
{
    int count = 0;
    for (const Event *event = scene->events; event < scene->events + scene->event_count; event++)
        count += event->kind == EVENT_ACTION && strcmp(event->action.name, name) == 0;
    return count;
}

void scene_queue(Scene *scene, Team team, Order order, Point at)
{
    scene_do(
        scene, YOU,
        (Command){.kind = COMMAND_ORDER, .option = order, .team = team, .at = at, .flag = true});
}
