#include "tests/support/stage.h"

#include <math.h>
#include <string.h>

#include "ai/minds/inputs.h"

Scene *stage_open(const char *format, ...)
{
    char text[16384];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    Scene *scene =
        scene_open("[map]\n"
                   "kit = pistol, suppressed_smg, taser, flashbang 4, frag, stinger, gas, "
                   "smoke, charge, wedge\n"
                   "%s\n"
                   "[archetype statue]\nrole = suspect\nmorale = 10\nactions = stand\n"
                   "[archetype executioner]\nextends = statue\n"
                   "add_actions = attack_hostage, work_object, surrender\n"
                   "[archetype dummy]\nrole = hostage\nactions = follow, stand\n"
                   "[action stand]\nactivity = wait\nweight = 0.01\n",
                   text);
    scene->setup.editing = true;
    scene_start(scene, 1);
    return scene;
}

void stage_do(Scene *scene, Command command)
{
    if (command.kind == COMMAND_FIRE)
        scene_run(scene, scene->world->people[YOU].fire_ready - scene->world->tick);
    assert_string_equal(REFUSAL_TEXTS[scene_do(scene, YOU, command)], "");
}

void stage_put(Scene *scene, Point at)
{
    stage_do(scene, (Command){.kind = COMMAND_TELEPORT, .at = at});
}

void stage_shout(Scene *scene)
{
    stage_do(scene, (Command){.kind = COMMAND_SHOUT});
}

void stage_fire_at(Scene *scene, Point at)
{
    stage_do(scene, (Command){.kind = COMMAND_FIRE, .at = at});
}

void stage_throw(Scene *scene, const char *item, Point to)
{
    stage_do(scene, (Command){.kind = COMMAND_THROW, .item = scene_item(scene, item), .to = to});
}

const Event *stage_await(Scene *scene, EventKind kind)
{
    int earlier = scene_count(scene, kind);
    if (!scene_run_until(scene, kind, SECONDS(60)))
        fail_msg("no '%s' came", EVENT_NAMES[kind]);
    return scene_event(scene, kind, NOBODY, earlier);
}

/* Force is made lawful, so that the mission goes on. */
void stage_shoot_down(Scene *scene, const char *name)
{
    PersonId id = scene_id(scene, name);
    scene->match->world.people[id].threat_until = NEVER;
    while (person_is_up(&scene->world->people[id]))
        stage_do(scene, (Command){.kind = COMMAND_FIRE, .target = id});
}

Mind *stage_mind(const Scene *scene, const char *name)
{
    return &scene->match->minds.minds[scene_id(scene, name)];
}

const char *stage_action(const Scene *scene, const char *name)
{
    PersonId id = scene_id(scene, name);
    for (int i = scene->event_count - 1; i >= 0; i--)
        if (scene->events[i].kind == EVENT_ACTION && scene->events[i].who == id)
            return scene->events[i].action.name;
    return "";
}

bool stage_run_until_action(Scene *scene, const char *name, const char *action, Ticks limit)
{
    for (; limit > 0 && strcmp(stage_action(scene, name), action) != 0; limit--)
        scene_run(scene, 1);
    return strcmp(stage_action(scene, name), action) == 0;
}

double stage_input(const Scene *scene, const char *name, InputId input, Target target)
{
    Agent agent = agent_of(scene->world, scene_id(scene, name), stage_mind(scene, name),
                           &scene->match->minds.shared);
    agent.nav = &scene->work->nav;
    return inputs_read(&agent, input, target);
}

int stage_count(const Scene *scene, EventKind kind, const char *word)
{
    int count = 0;
    for (int i = 0; i < scene->event_count; i++)
        count += scene->events[i].kind == kind &&
                 strcmp(event_text(&scene->events[i], &EVENT_INFO[kind].fields[0], scene->content),
                        word) == 0;
    return count;
}

void assert_about(int hits, int tries, double percent)
{
    double p = percent / 100;
    if (fabs(hits - tries * p) > 4 * sqrt(tries * p * (1 - p)))
        fail_msg("%d of %d is not about %g%%", hits, tries, percent);
}
