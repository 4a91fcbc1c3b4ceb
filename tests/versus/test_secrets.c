/* Neither side is shown what it did not perceive. Most of these play two rounds that differ only in
 * a secret, and find that the other side cannot tell them apart. */
#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "tests/support/versus_scene.h"

static void assert_look_alike(const Scene *one, const Scene *other, Side side)
{
    View *first = memory_alloc(1, sizeof *first);
    *first = *versus_view(one, side);
    assert_true(fields_equal(&VIEW_SHAPE, first, versus_view(other, side)));
    free(first);
}

/* The lines of the latest call on the match. */
static const char *told(const Scene *scene, Viewpoint viewpoint)
{
    static char lines[2000];
    lines[0] = '\0';
    for (int i = 0; i < scene->match->log.count; i++) {
        Notice notice;
        if (notice_from_event(&notice, scene->world, &scene->match->log.events[i], viewpoint,
                              NOBODY)) {
            text_append(lines, sizeof lines, notice.text);
            text_append(lines, sizeof lines, "|");
        }
    }
    return lines;
}

static void the_police_learn_nothing_of_the_placing(void **state)
{
    (void)state;
    Scene *left = versus_open(HOUSE "known = yes\n"), *moved = versus_open(HOUSE "known = yes\n");
    PersonId guard = scene_id(moved, "guard");
    const Direction placing[] = {DIRECT(PLACE, guard, 9, 2), DIRECT(TRAP, NOBODY, 5, 2),
                                 DIRECT(SEND, guard, 10, 2)};
    for (int i = 0; i < COUNT_OF(placing); i++) {
        CREW_MAY(moved, placing[i]);
        assert_string_equal(told(moved, VIEWPOINT_POLICE), "");
        assert_look_alike(left, moved, SIDE_POLICE);
    }
    assert_int_equal(versus_thing(versus_view(moved, SIDE_SUSPECTS), THING_TRAP)->at.x, 5);
    scene_close(left);
    scene_close(moved);
}

static void no_answer_to_the_crew_tells_which_entrance_the_police_took(void **state)
{
    (void)state;
    Scene *west = versus_open(HOUSE), *east = versus_open(HOUSE);
    east->setup.entrance = 1;
    match_setup_add_bots(&east->setup, east->content, 7);
    scene_start(east, 1);
    PersonId guard = scene_id(west, "guard");
    for (DirectionKind kind = DIRECTION_NONE; kind < DIRECTION_KIND_COUNT; kind++)
        for (Point at = {0, 1}; at.y <= 7; at.y++)
            for (at.x = 1; at.x <= 27; at.x++) {
                Direction direction = {kind, at.x == 1 ? at.y : guard, at};
                assert_ptr_equal(versus_direct(west, DIRECTOR_CREW, direction),
                                 versus_direct(east, DIRECTOR_CREW, direction));
                assert_look_alike(west, east, SIDE_SUSPECTS);
            }
    scene_close(west);
    scene_close(east);
}

static void the_crew_learns_nothing_of_quiet_work_or_of_the_police_radio(void **state)
{
    (void)state;
    static const char MAP[] = "[map]\nkit = pistol, mirror, wedge, charge\n" HOUSE
                              "[hint go]\non = callout\ntext = Go.\n";
    Scene *idle = versus_open(MAP), *busy = versus_open(MAP);
    CREW_MAY(idle, DIRECT(TRAP, NOBODY, 5, 2));
    CREW_MAY(busy, DIRECT(TRAP, NOBODY, 5, 2));
    const Command work[] = {WITH(PACE, PACE_SNEAK), WITH(STEP, DIR_EAST),
                            WITH(STEP, DIR_EAST),   AT(MIRROR, 5, 2),
                            AT(DISARM_TRAP, 5, 2),  AT(WEDGE, 5, 2),
                            AT(CHARGE, 5, 2),       WITH(CALLOUT, CALLOUT_READY),
                            JUST(COUNTDOWN),        {COMMAND_SIGNAL, .code = 1}};
    for (int i = 0; i < COUNT_OF(work); i++) {
        MUST(busy, work[i]);
        assert_string_equal(told(busy, VIEWPOINT_SUSPECTS), "");
        scene_run(idle, busy->world->tick - idle->world->tick);
        assert_look_alike(idle, busy, SIDE_SUSPECTS);
    }
    scene_close(idle);
    scene_close(busy);
}

static void the_crew_knows_its_men_its_locks_and_where_its_hostages_were_left(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE "[door back]\nat = 21,3\nlocked = 99%\n");
    PersonId clerk = scene_id(scene, "clerk");
    versus_put(scene, scene_id(scene, "guard"), 8, 6);
    versus_put(scene, clerk, 14, 4);
    const View *view = versus_view(scene, SIDE_SUSPECTS);
    assert_int_equal(view_side(view), SIDE_SUSPECTS);
    assert_int_equal(view_side(versus_view(scene, SIDE_POLICE)), SIDE_POLICE);
    assert_int_equal(view->person_count, 3);
    assert_string_equal(view_person(view, scene_id(scene, "lookout"))->tell, "unaware");
    assert_true(point_equal(view_person(view, clerk)->at, (Point){20, 4}));
    assert_int_equal(view->changes[0].tile, TILE_LOCKED_DOOR);
    assert_non_null(versus_thing(view, THING_LEFTOVER));
    scene_close(scene);
}

static void the_crew_hears_a_shout_and_names_the_shouter_only_if_it_sees_him(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE "triggers = none\nmorale = 9\n");
    versus_drive(scene, "lookout");
    PersonId guard = versus_drive(scene, "guard");
    versus_put(scene, YOU, 14, 2);
    MUST(scene, JUST(SHOUT));
    assert_non_null(strstr(told(scene, VIEWPOINT_SUSPECTS), "Someone: \"Police! Hands up!\""));
    assert_null(strstr(told(scene, VIEWPOINT_SUSPECTS), "Ash"));
    scene_do(scene, guard, WITH(FACE, DIR_WEST));
    assert_non_null(strstr(told(scene, VIEWPOINT_SUSPECTS), "Guard notices Ash."));
    assert_null(strstr(told(scene, VIEWPOINT_POLICE), "notices"));
    scene_close(scene);
}

static void the_crew_cannot_tell_that_its_radio_is_overheard(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE);
    Notice plain, overheard;
    Event said = {EVENT_SAID, .who = scene_id(scene, "guard"), .at = {18, 2}, .said = {"", "Hm."}};
    assert_true(notice_from_event(&plain, scene->world, &said, VIEWPOINT_SUSPECTS, NOBODY));
    said.kind = EVENT_OVERHEARD;
    said.at = NOWHERE;
    assert_true(notice_from_event(&overheard, scene->world, &said, VIEWPOINT_SUSPECTS, NOBODY));
    assert_true(fields_equal(&NOTICE_SHAPE, &plain, &overheard));
    scene_close(scene);
}

static void outside_versus_the_suspects_have_no_view(void **state)
{
    (void)state;
    Scene *scene = scene_open(HOUSE);
    Mission *mission = mission_start(scene->content, &scene->setup, scene->work);
    assert_null(mission_view(mission, VIEWPOINT_SUSPECTS));
    assert_int_equal(mission_view(mission, VIEWPOINT_POLICE)->countdown_count, 0);
    mission_free(mission);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_police_learn_nothing_of_the_placing),
        cmocka_unit_test(no_answer_to_the_crew_tells_which_entrance_the_police_took),
        cmocka_unit_test(the_crew_learns_nothing_of_quiet_work_or_of_the_police_radio),
        cmocka_unit_test(the_crew_knows_its_men_its_locks_and_where_its_hostages_were_left),
        cmocka_unit_test(the_crew_hears_a_shout_and_names_the_shouter_only_if_it_sees_him),
        cmocka_unit_test(the_crew_cannot_tell_that_its_radio_is_overheard),
        cmocka_unit_test(outside_versus_the_suspects_have_no_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
