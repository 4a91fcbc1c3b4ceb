#include "tests/support/props.h"

#include <string.h>

Tile tile_at(const Scene *scene, int x, int y)
{
    return terrain_tile(&scene->world->terrain, (Point){x, y});
}

Refusal puppet(Scene *scene, PersonId who, Command command)
{
    scene->match->log.count = 0;
    Refusal refusal = world_apply(&scene->match->world, &scene->match->log, who, &command);
    scene_keep_events(scene);
    return refusal;
}

void throw_and_wait(Scene *scene, const char *item, Point to)
{
    MUST(scene, ((Command){.kind = COMMAND_THROW, .item = scene_item(scene, item), .to = to}));
    assert_true(scene_run_until(scene, EVENT_BURST, SECONDS(5)));
}

int shoot_down(Scene *scene, PersonId target)
{
    int before = scene_count(scene, EVENT_SHOT);
    for (int tries = 0; tries < SECONDS(60) && person_is_up(&scene->world->people[target]); tries++)
        scene_do(scene, YOU, ON(FIRE, target));
    return scene_count(scene, EVENT_SHOT) - before;
}

int penalty_points(const Scene *scene, PenaltyKind kind)
{
    int points = 0;
    for (const Event *event = scene->events; event < scene->events + scene->event_count; event++)
        if (event->kind == EVENT_PENALTY && event->penalty.kind == kind)
            points += event->penalty.points;
    return points;
}

void walk_puppet(Scene *scene, PersonId who, Dir dir, int steps)
{
    for (int i = 0; i < steps; i++) {
        assert_int_equal(puppet(scene, who, WITH(STEP, dir)), REFUSAL_NONE);
        scene_run(scene, SECONDS(1));
    }
}
