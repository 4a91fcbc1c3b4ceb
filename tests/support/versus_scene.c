#include "tests/support/versus_scene.h"

#include "game/match/versus/directing.h"
#include "game/sim/rules.h"

Scene *versus_open(const char *map)
{
    Scene *scene = scene_open("%s", map);
    scene->setup.versus = true;
    scene_start(scene, 1);
    return scene;
}

const char *versus_direct(Scene *scene, Director director, Direction direction)
{
    const char *why = directing_forbids(scene->match, scene->work, director, &direction);
    match_direct(scene->match, scene->work, director, &direction);
    scene_keep_events(scene);
    return why;
}

void crew_may_not(Scene *scene, Direction direction, const char *why)
{
    const char *told = versus_direct(scene, DIRECTOR_CREW, direction);
    assert_string_equal(told ? told : "allowed", why);
}

PersonId versus_drive(Scene *scene, const char *name)
{
    PersonId who = scene_id(scene, name);
    assert_true(match_crew_may_drive(scene->match, who));
    match_set_control(scene->match, who, CONTROL_PLAYER);
    return who;
}

void versus_put(Scene *scene, PersonId who, int x, int y)
{
    post_person(&scene->match->world, who, (Point){x, y});
    scene_run(scene, 1);
}

const View *versus_view(const Scene *scene, Side side)
{
    static View views[SIDE_COUNT];
    match_view(scene->match, side, SCOPE_SIDE, &views[side]);
    return &views[side];
}

const ViewThing *versus_thing(const View *view, ThingKind kind)
{
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].kind == kind)
            return &view->things[i];
    return NULL;
}
