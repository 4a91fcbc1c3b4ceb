#include "tests/support/scene.h"

#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "tests/support/authoring.h"

Content *scene_load_content(const char *map_text)
{
    Paths paths = {.shipped = "."};
    return authoring_load_request(
        (ContentRequest){.paths = &paths, .map = "scene.ini", .map_text = map_text});
}

Scene *scene_open(const char *format, ...)
{
    char *text = memory_alloc(MAX_FILE_BYTES, 1);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, MAX_FILE_BYTES, format, arguments);
    va_end(arguments);

    Scene *scene = memory_alloc(1, sizeof *scene);
    scene->content = scene_load_content(text);
    free(text);
    scene->match = memory_alloc(1, sizeof *scene->match);
    scene->world = &scene->match->world;
    scene->work = memory_alloc(1, sizeof *scene->work);
    scene->setup = match_setup(scene->content, 1);
    if (scene->content->map.plan_count > 0)
        match_setup_use_plan(&scene->setup, scene->content, 0);
    else
        match_setup_add_player(&scene->setup, "Ash", TEAM_LEAD, NULL);
    scene_start(scene, 1);
    return scene;
}

void scene_close(Scene *scene)
{
    content_free(scene->content);
    free(scene->match);
    free(scene->work);
    free(scene->events);
    free(scene);
}

void scene_keep_events(Scene *scene)
{
    const EventLog *log = &scene->match->log;
    scene->events = memory_grow(scene->events, &scene->event_capacity,
                                scene->event_count + log->count, sizeof(Event));
    memcpy(scene->events + scene->event_count, log->events, log->count * sizeof(Event));
    scene->event_count += log->count;
}

void scene_start(Scene *scene, uint64_t seed)
{
    scene->setup.seed = seed;
    scene->event_count = 0;
    match_start(scene->match, scene->content, &scene->setup, scene->work);
    scene_keep_events(scene);
}

void scene_run(Scene *scene, Ticks ticks)
{
    for (; ticks > 0 && !match_is_over(scene->match); ticks--) {
        match_tick(scene->match, scene->work);
        scene_keep_events(scene);
    }
}

bool scene_run_until(Scene *scene, EventKind kind, Ticks limit)
{
    for (int next = scene->event_count; limit > 0 && !match_is_over(scene->match); limit--)
        for (scene_run(scene, 1); next < scene->event_count; next++)
            if (scene->events[next].kind == kind)
                return true;
    return false;
}

Refusal scene_do(Scene *scene, PersonId who, Command command)
{
    const Person *person = &scene->world->people[who];
    match_submit(scene->match, who, &command, 0);
    scene_keep_events(scene);
    if (COMMAND_USERS[command.kind] == BY_RADIO)
        return person->refusal;
    do
        scene_run(scene, 1);
    while (!match_is_over(scene->match) &&
           (scene->match->queues[who].count > 0 || person_is_working(person)));
    return person->refusal;
}

void scene_walk(Scene *scene, PersonId who, Dir dir, int steps)
{
    for (int i = 0; i < steps; i++)
        assert_int_equal(scene_do(scene, who, (Command){.kind = COMMAND_STEP, .option = dir}),
                         REFUSAL_NONE);
}

PersonId scene_id(const Scene *scene, const char *name)
{
    for (PersonId id = FIRST_OFFICER; id < scene->world->people_end; id++) {
        char his[256];
        world_person_name(scene->world, id, his, sizeof his);
        if (text_same_name(his, name))
            return id;
    }
    fail_msg("nobody is called %s", name);
    return NOBODY;
}

const Person *scene_person(const Scene *scene, const char *name)
{
    return &scene->world->people[scene_id(scene, name)];
}

ItemId scene_item(const Scene *scene, const char *name)
{
    ItemId item = content_find_item(scene->content, name);
    assert_int_not_equal(item, NO_ITEM);
    return item;
}

int scene_count(const Scene *scene, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < scene->event_count; i++)
        count += scene->events[i].kind == kind;
    return count;
}

const Event *scene_event(const Scene *scene, EventKind kind, PersonId who, int nth)
{
    for (int i = 0; i < scene->event_count; i++) {
        const Event *event = &scene->events[i];
        if (event->kind == kind && (who == NOBODY || event->who == who) && nth-- == 0)
            return event;
    }
    return NULL;
}
