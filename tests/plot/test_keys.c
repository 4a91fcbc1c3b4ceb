/* Keys, and what suspects carry. */
#include <stdio.h>

#include "tests/plot/house.h"
#include "tests/support/squad_scene.h"

#define CARD "[object card]\nkind = key\n"

/* The front door takes the card. */
static Scene *open_locked(const char *sections)
{
    char text[] = HOUSE;
    char *door = strstr(text, "[door inner]");
    return scene_open("%.*skey = card\n%s%s", (int)(door - text), text, door, sections);
}

static void a_door_with_a_key_cannot_be_picked_and_opens_quickly_with_it(void **state)
{
    (void)state;
    Scene *scene = open_locked(BOSS CARD "at = K\n");
    puppet(scene, YOU, AT(TELEPORT, 5, 3));
    REFUSED(scene, AT(OPEN, 6, 3), DOOR_LOCKED);
    REFUSED(scene, AT(PICK, 6, 3), NO_KEY);
    puppet(scene, YOU, AT(TELEPORT, 4, 4));
    MUST(scene, AT(USE, 3, 4));
    assert_string_equal(scene_event(scene, EVENT_TAKEN, YOU, 0)->object.name, "card");
    assert_int_equal(team_view(scene)->keys, 1);
    puppet(scene, YOU, AT(TELEPORT, 5, 3));
    Ticks began = scene->world->tick;
    MUST(scene, AT(PICK, 6, 3));
    assert_true(scene->world->tick - began < SECONDS(2));
    assert_int_equal(scene_count(scene, EVENT_UNLOCKED), 1);
    assert_int_equal(tile_at(scene, 6, 3), TILE_DOOR);
    scene_close(scene);
}

static void a_door_with_a_key_can_be_breached(void **state)
{
    (void)state;
    Scene *scene = open_locked(BOSS CARD "at = K\n");
    puppet(scene, YOU, AT(TELEPORT, 5, 3));
    for (int kick = 0; kick < 20 && tile_at(scene, 6, 3) != TILE_BROKEN_DOOR; kick++)
        MUST(scene, AT(KICK, 6, 3));
    assert_int_equal(tile_at(scene, 6, 3), TILE_BROKEN_DOOR);
    scene_close(scene);
}

static void what_he_carries_is_unseen_until_he_is_cuffed_and_then_taken(void **state)
{
    (void)state;
    Scene *scene = open_locked(BOSS STATUE("porter", "K") "carries = card, ledger\n" CARD
                                                          "[object ledger]\nkind = evidence\n");
    scene_run(scene, 1);
    assert_int_equal(team_view(scene)->thing_count, 0);
    REFUSED(scene, AT(USE, 3, 4), NOTHING_THERE);
    arrest(scene, "porter");
    assert_true(world_team_has(scene->world, 0) && world_team_has(scene->world, 1));
    scene_close(scene);
}

static void he_drops_it_where_he_falls(void **state)
{
    (void)state;
    Scene *scene = open_locked(BOSS STATUE("porter", "K") "carries = card\n" CARD);
    PersonId porter = scene_id(scene, "porter");
    walk_puppet(scene, porter, DIR_EAST, 2);
    puppet(scene, porter, ON(AIM, YOU));
    shoot_down(scene, porter);
    scene_run(scene, 1);
    assert_true(point_equal(scene->world->knowledge[SIDE_POLICE].objects[0].at, (Point){5, 4}));
    puppet(scene, YOU, AT(TELEPORT, 4, 4));
    MUST(scene, AT(USE, 5, 4));
    assert_true(world_team_has(scene->world, 0));
    scene_close(scene);
}

static void evidence_comes_with_a_man_who_is_spawned_and_goes_with_one_who_leaves(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS STATUE(
        "courier", "K") "carries = evidence\n[object evidence]\n"
                        "[objective evidence]\n[when in]\nafter = 1s\ndo = spawn courier\n"
                        "[when out]\nafter = 2s\ndo = leave courier\n");
    REFUSED(scene, AT(USE, 3, 4), NOTHING_THERE);
    run_to(scene, 3);
    assert_false(scene->world->knowledge[SIDE_POLICE].objects[0].known);
    assert_string_equal(scene->world->result_reason,
                        "A suspect got away with what the team was after.");
    scene_close(scene);
}

static void nobody_rolls_for_an_object_that_has_yet_to_come(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS "object = ledger\nhostages = clerk\n" CLERK STATUE(
        "courier",
        "V") "carries = ledger\n[object ledger]\nkind = evidence\n"
             "[when a]\nafter = 1s\ndo = trigger boss\n[when b]\nafter = 9s\ndo = spawn courier\n");
    run_to(scene, 2);
    assert_int_equal(scene_count(scene, EVENT_OBJECT_ROLL), 0);
    assert_int_equal(scene_count(scene, EVENT_ROLL), 1);
    scene_close(scene);
}

static void bots_fetch_a_key_that_can_be_had_and_else_break_the_door(void **state)
{
    (void)state;
    static const char *const PLACES[] = {"at = K\n" BOSS, "at = V\n" BOSS};
    for (int behind = 0; behind < 2; behind++) {
        char sections[400];
        snprintf(sections, sizeof sections, CARD "%smorale = 0\n", PLACES[behind]);
        Scene *scene = open_locked(sections);
        for (Tactic tactic = TACTIC_DYNAMIC; tactic < TACTIC_COUNT; tactic++) {
            scene_take_tactic(scene, tactic, 1);
            run_to(scene, 180);
            assert_int_equal(scene->world->result, RESULT_WIN);
            if (tactic != TACTIC_RUSH)
                assert_int_equal(tile_at(scene, 6, 3) == TILE_BROKEN_DOOR, behind);
        }
        scene_close(scene);
    }
}

static void bots_who_are_told_to_open_it_say_that_it_takes_its_key(void **state)
{
    (void)state;
    Scene *scene = open_locked(BOSS CARD "at = V\n");
    scene_take_bots(scene, 2);
    scene_order(scene, TEAM_LEAD, ORDER_OPEN, (Point){6, 3}, 0);
    run_to(scene, 20);
    assert_string_equal(scene_latest_failure(scene), REFUSAL_TEXTS[REFUSAL_NO_KEY]);
    assert_int_equal(tile_at(scene, 6, 3), TILE_LOCKED_DOOR);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_with_a_key_cannot_be_picked_and_opens_quickly_with_it),
        cmocka_unit_test(a_door_with_a_key_can_be_breached),
        cmocka_unit_test(what_he_carries_is_unseen_until_he_is_cuffed_and_then_taken),
        cmocka_unit_test(he_drops_it_where_he_falls),
        cmocka_unit_test(evidence_comes_with_a_man_who_is_spawned_and_goes_with_one_who_leaves),
        cmocka_unit_test(nobody_rolls_for_an_object_that_has_yet_to_come),
        cmocka_unit_test(bots_fetch_a_key_that_can_be_had_and_else_break_the_door),
        cmocka_unit_test(bots_who_are_told_to_open_it_say_that_it_takes_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
