/* Bots go by what the team knows, and by the same rules as the world. */
#include <stdlib.h>

#include "ai/squad/picture.h"
#include "game/base/files.h"
#include "tests/support/props.h"
#include "tests/support/squad_scene.h"

static void a_stunned_officer_covers_nobody_though_a_mirror_shows_the_man(void **state)
{
    (void)state;
    Scene *scene = scene_open("[map]\nkit = pistol, mirror, flashbang\n[layout]\n"
                              "##################\n"
                              "#@+..S...........#\n"
                              "##################\n" STATUES STATUE("guard", "S"));
    PersonId guard = scene_id(scene, "guard");
    PersonId mate =
        match_add_person(scene->match, &(PersonSetup){.spec = {"Bo", .start = {16, 2}}});
    MUST(scene, AT(MIRROR, 3, 2));
    assert_true(picture_is_covered(scene->world, guard));
    scene_do(scene, mate,
             (Command){COMMAND_THROW, .item = scene_item(scene, "flashbang"), .to = {17, 2}});
    assert_true(scene_run_until(scene, EVENT_STUNNED, SECONDS(5)));
    assert_true(scene->world->knowledge[SIDE_POLICE].contacts[guard].in_sight);
    assert_false(picture_is_covered(scene->world, guard));
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stunned_officer_covers_nobody_though_a_mirror_shows_the_man),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
