/* Every way through a door, a window or a wall. */
#include "tests/support/props.h"

/* The officer starts at the frame of 4,3, with a suspect who faces it from the far side. */
static Scene *at_the(char door, const char *kit, const char *more)
{
    return scene_open("[map]\nkit = %s\n[layout]\n"
                      "############\n"
                      "#.@#.......#\n"
                      "#..%c....S..#\n"
                      "#..#.......#\n"
                      "############\n" STATUES STATUE("guard", "S") "facing = west\n%s",
                      kit, door, more);
}

static const char *const TRAPPED = "[door d]\nat = D\ntrapped = yes\n";
static const char *const BOTTLES = "[door d]\nat = D\ntrap = bottles\n";

static void a_door_is_worked_from_its_frame_and_eased_when_sneaking(void **state)
{
    (void)state;
    Scene *scene = at_the('+', "pistol", "");
    MUST(scene, AT(OPEN, 4, 3));
    assert_int_equal(scene->world->people[YOU].noise_m, 5);
    REFUSED(scene, AT(OPEN, 4, 3), DOOR_OPEN);
    MUST(scene, WITH(PACE, PACE_SNEAK));
    MUST(scene, AT(CLOSE, 4, 3));
    assert_int_equal(scene->world->people[YOU].noise_m, 1);
    assert_int_equal(tile_at(scene, 4, 3), TILE_DOOR);
    REFUSED(scene, AT(OPEN, 4, 2), NO_DOOR);
    scene_walk(scene, YOU, DIR_WEST, 1);
    REFUSED(scene, AT(OPEN, 4, 3), TOO_FAR);
    scene_close(scene);
}

static void a_refusal_tells_the_player_why(void **state)
{
    (void)state;
    Scene *scene = at_the('*', "pistol", "");
    REFUSED(scene, AT(OPEN, 4, 3), DOOR_LOCKED);
    assert_string_equal(scene_event(scene, EVENT_REFUSED, YOU, 0)->refused.reason,
                        "the door is locked");
    REFUSED(scene, AT(RAM, 4, 3), NOT_CARRIED);
    REFUSED(scene, JUST(DETONATE), NO_CHARGE_SET);
    scene_do(scene, YOU, AT(TELEPORT, 6, 2));
    assert_int_equal(scene->world->people[YOU].at.x, 3);
    scene_close(scene);
}

static void a_lockpick_is_silent_and_slow_and_leaves_the_door_closed(void **state)
{
    (void)state;
    Scene *scene = at_the('*', "pistol", "");
    MUST(scene, AT(PICK, 4, 3));
    assert_in_range(scene->world->tick, SECONDS(4), SECONDS(4) + 1);
    assert_int_equal(scene->world->people[YOU].noise_m, 1);
    assert_int_equal(tile_at(scene, 4, 3), TILE_DOOR);
    REFUSED(scene, AT(PICK, 4, 3), NOT_LOCKED);
    scene_close(scene);
}

static void a_kick_may_take_several_tries(void **state)
{
    (void)state;
    Scene *scene = at_the('*', "pistol", "");
    int opened = 0;
    for (int seed = 0; seed < 400; seed++) {
        scene_start(scene, seed);
        MUST(scene, AT(KICK, 4, 3));
        opened += tile_at(scene, 4, 3) == TILE_BROKEN_DOOR;
        assert_int_equal(scene->world->people[YOU].noise_m, 15);
    }
    assert_in_range(opened, 180, 260);
    scene_close(scene);
}

static void a_wedge_holds_a_door_against_keys_and_a_breacher_but_not_a_ram(void **state)
{
    (void)state;
    Scene *scene = at_the('+', "pistol, wedge 1, ram, breaching_shotgun", "");
    PersonId guard = scene_id(scene, "guard");
    MUST(scene, AT(WEDGE, 4, 3));
    walk_puppet(scene, guard, DIR_WEST, 4);
    assert_int_equal(puppet(scene, guard, AT(OPEN, 4, 3)), REFUSAL_DOOR_WEDGED);
    REFUSED(scene, AT(BLAST_LOCK, 4, 3), DOOR_WEDGED);

    MUST(scene, AT(WEDGE, 4, 3));
    assert_int_equal(tile_at(scene, 4, 3), TILE_DOOR);
    MUST(scene, AT(WEDGE, 4, 3));
    MUST(scene, AT(RAM, 4, 3));
    assert_int_equal(tile_at(scene, 4, 3), TILE_BROKEN_DOOR);
    scene_close(scene);
}

static void a_breaching_shotgun_opens_a_lock_at_once_and_is_heard_as_gunfire(void **state)
{
    (void)state;
    Scene *scene = scene_open(
        "[map]\nkit = pistol, breaching_shotgun\n[layout]\n#########\n#@*..+SH#\n#########\n"
        "[suspect guard]\nat = S\nhostages = clerk\n[hostage clerk]\nat = H\n");
    MUST(scene, AT(BLAST_LOCK, 3, 2));
    assert_in_range(scene->world->tick, 1, 10);
    assert_int_equal(tile_at(scene, 3, 2), TILE_BROKEN_DOOR);
    assert_int_equal(scene_event(scene, EVENT_ROLL, NOBODY, 0)->roll.cause.trigger,
                     TRIGGER_GUNFIRE);
    scene_close(scene);
}

static void a_suspect_locks_and_unlocks_with_his_key(void **state)
{
    (void)state;
    Scene *scene = at_the('+', "pistol", "");
    PersonId guard = scene_id(scene, "guard");
    walk_puppet(scene, guard, DIR_WEST, 4);
    puppet(scene, guard, AT(LOCK, 4, 3));
    scene_run(scene, SECONDS(2));
    REFUSED(scene, AT(OPEN, 4, 3), DOOR_LOCKED);
    puppet(scene, guard, (Command){.kind = COMMAND_LOCK, .at = {4, 3}, .flag = true});
    scene_run(scene, SECONDS(2));
    MUST(scene, AT(OPEN, 4, 3));
    scene_close(scene);
}

static void crack_and_bang_stuns_the_room_and_never_shows_the_officer(void **state)
{
    (void)state;
    Scene *scene = at_the('+', "pistol, flashbang 1", "");
    Command bang = {COMMAND_BANG, .at = {4, 3}, .to = {7, 3},
                    .item = scene_item(scene, "flashbang")};
    scene_walk(scene, YOU, DIR_SOUTH, 1);
    MUST(scene, bang);
    assert_true(scene_run_until(scene, EVENT_BURST, SECONDS(2)));
    assert_int_equal(scene_count(scene, EVENT_SPOTTED), 0);
    assert_true(world_is_stunned(scene->world, scene_id(scene, "guard")));
    assert_false(world_is_stunned(scene->world, YOU));
    REFUSED(scene, bang, NONE_LEFT);
    scene_walk(scene, YOU, DIR_EAST, 1);
    assert_int_equal(tile_at(scene, 4, 3), TILE_OPEN_DOOR);
    scene_close(scene);
}

static void a_mirror_shows_the_room_and_the_trap_until_he_moves(void **state)
{
    (void)state;
    Scene *scene = at_the('D', "pistol, mirror", TRAPPED);
    PersonId guard = scene_id(scene, "guard");
    REFUSED(scene, AT(DISARM_TRAP, 4, 3), NO_TRAP);
    MUST(scene, AT(MIRROR, 4, 3));
    assert_true(set_has(&scene->world->knowledge[SIDE_POLICE].in_sight, guard));
    assert_int_equal(scene_count(scene, EVENT_SPOTTED), 0);
    assert_int_equal(scene_count(scene, EVENT_TRAP_FOUND), 1);
    MUST(scene, AT(DISARM_TRAP, 4, 3));
    assert_false(set_has(&scene->world->knowledge[SIDE_POLICE].in_sight, guard));
    MUST(scene, AT(OPEN, 4, 3));
    assert_int_equal(scene->world->people[YOU].health, FULL_HEALTH);
    scene_close(scene);
}

static void a_trap_hurts_whoever_opens_its_door_and_costs_ten_points(void **state)
{
    (void)state;
    Scene *scene = at_the('D', "pistol", TRAPPED);
    MUST(scene, AT(OPEN, 4, 3));
    assert_in_range(scene->world->people[YOU].health, 1, FULL_HEALTH - 30);
    assert_int_equal(penalty_points(scene, PENALTY_TRIPPED_TRAP), 10);
    scene_close(scene);
}

static Person charged_at(int metres, char door, const char *more)
{
    Scene *scene = at_the(door, "pistol, charge", more);
    PersonId guard = scene_id(scene, "guard");
    walk_puppet(scene, guard, metres < 5 ? DIR_WEST : DIR_EAST, abs(5 - metres));
    MUST(scene, AT(CHARGE, 4, 3));
    MUST(scene, JUST(DETONATE));
    assert_false(terrain_has(&scene->world->terrain, (Point){4, 3}, BLOCKS_WALK));
    assert_int_equal(scene->world->people[YOU].health, FULL_HEALTH);
    assert_int_equal(penalty_points(scene, PENALTY_TRIPPED_TRAP), 0);
    Person after = scene->world->people[guard];
    after.stunned_until -= scene->world->tick;
    scene_close(scene);
    return after;
}

static void bottles_hurt_nobody_but_a_guard_hears_the_quietest_opening(void **state)
{
    (void)state;
    const Command WAYS[] = {{.kind = COMMAND_OPEN, .at = {4, 3}, .flag = true},
                            {.kind = COMMAND_BANG, .at = {4, 3}, .to = {6, 3}}};
    for (int i = 0; i < 2 * COUNT_OF(WAYS); i++) {
        bool disarms = i % 2;
        Scene *scene = at_the('D', "pistol, flashbang, mirror",
                              "[door d]\nat = D\ntrap = bottles\n"
                              "[suspect listener]\nat = 11,4\narchetype = statue\nfacing = east\n");
        Command way = WAYS[i / 2];
        way.item = content_find_item(scene->content, "flashbang");
        if (disarms) {
            MUST(scene, AT(MIRROR, 4, 3));
            MUST(scene, AT(DISARM_TRAP, 4, 3));
        }
        MUST(scene, way);
        scene_run(scene, 2);
        assert_int_equal(scene_count(scene, EVENT_CLATTERED), !disarms);
        assert_int_equal(scene_count(scene, EVENT_TRIGGER), !disarms);
        if (!disarms)
            assert_int_equal(scene_event(scene, EVENT_TRIGGER, NOBODY, 0)->trigger.trigger,
                             TRIGGER_MOVEMENT);
        assert_int_equal(scene->world->people[YOU].health, FULL_HEALTH);
        assert_int_equal(scene_count(scene, EVENT_PENALTY), 0);
        scene_close(scene);
    }
}

static void a_suspect_who_opens_the_door_lifts_bottles_down_and_leaves_a_wire(void **state)
{
    (void)state;
    for (TrapKind kind = 0; kind < TRAP_KIND_COUNT; kind++) {
        Scene *scene = at_the('D', "pistol", kind == TRAP_BOTTLES ? BOTTLES : TRAPPED);
        PersonId guard = scene_id(scene, "guard");
        walk_puppet(scene, guard, DIR_WEST, 4);
        assert_int_equal(puppet(scene, guard, AT(OPEN, 4, 3)), REFUSAL_NONE);
        assert_int_equal(tile_at(scene, 4, 3), TILE_OPEN_DOOR);
        assert_int_equal(world_door_is_trapped(scene->world, (Point){4, 3}),
                         kind == TRAP_EXPLOSIVE);
        assert_int_equal(scene_count(scene, EVENT_CLATTERED) + scene_count(scene, EVENT_BURST), 0);
        scene_close(scene);
    }
}

static void a_charge_kills_within_1_m_wounds_within_2_and_stuns_within_5(void **state)
{
    (void)state;
    assert_int_equal(charged_at(1, '*', "").status, STATUS_DEAD);
    assert_in_range(charged_at(2, '%', "").health, 1, FULL_HEALTH - 1);
    Person far = charged_at(5, 'D', TRAPPED);
    assert_int_equal(far.health, FULL_HEALTH);
    assert_int_equal(far.stunned_until, SECONDS(2));
    assert_true(charged_at(6, '+', "").stunned_until < 0);
}

static void glass_breaks_to_a_boot_a_bullet_or_a_grenade_and_can_then_be_climbed(void **state)
{
    (void)state;
    for (int way = 0; way < 3; way++) {
        Scene *scene = at_the('=', "pistol, smoke", "");
        scene_walk(scene, YOU, DIR_SOUTH, 1);
        REFUSED(scene, WITH(STEP, DIR_EAST), BLOCKED);
        Command toss = {COMMAND_THROW, .to = {7, 3}, .item = scene_item(scene, "smoke")};
        MUST(scene, way == 0 ? AT(KICK, 4, 3) : way == 1 ? AT(FIRE, 6, 3) : toss);
        assert_int_equal(tile_at(scene, 4, 3), TILE_BROKEN_WINDOW);
        scene_walk(scene, YOU, DIR_EAST, 1);
        assert_int_equal(scene->world->people[YOU].step_ready - scene->world->tick, SECONDS(1));
        scene_close(scene);
    }
}

static bool shots_pass(const char *gun, const char *door)
{
    Scene *scene = at_the('D', gun, door);
    scene_walk(scene, YOU, DIR_SOUTH, 1);
    for (int i = 0; i < SECONDS(10); i++)
        scene_do(scene, YOU, AT(FIRE, 9, 3));
    bool hurt = scene_count(scene, EVENT_WOUNDED) > 0;
    scene_close(scene);
    return hurt;
}

static void rifle_bullets_pass_a_thin_door_and_nothing_passes_a_thick_one(void **state)
{
    (void)state;
    assert_true(shots_pass("rifle", "[door d]\nat = D\n"));
    assert_false(shots_pass("pistol", "[door d]\nat = D\n"));
    assert_false(shots_pass("rifle", "[door d]\nat = D\nthin = no\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_is_worked_from_its_frame_and_eased_when_sneaking),
        cmocka_unit_test(a_refusal_tells_the_player_why),
        cmocka_unit_test(a_lockpick_is_silent_and_slow_and_leaves_the_door_closed),
        cmocka_unit_test(a_kick_may_take_several_tries),
        cmocka_unit_test(a_wedge_holds_a_door_against_keys_and_a_breacher_but_not_a_ram),
        cmocka_unit_test(a_breaching_shotgun_opens_a_lock_at_once_and_is_heard_as_gunfire),
        cmocka_unit_test(a_suspect_locks_and_unlocks_with_his_key),
        cmocka_unit_test(crack_and_bang_stuns_the_room_and_never_shows_the_officer),
        cmocka_unit_test(a_mirror_shows_the_room_and_the_trap_until_he_moves),
        cmocka_unit_test(a_trap_hurts_whoever_opens_its_door_and_costs_ten_points),
        cmocka_unit_test(bottles_hurt_nobody_but_a_guard_hears_the_quietest_opening),
        cmocka_unit_test(a_suspect_who_opens_the_door_lifts_bottles_down_and_leaves_a_wire),
        cmocka_unit_test(a_charge_kills_within_1_m_wounds_within_2_and_stuns_within_5),
        cmocka_unit_test(glass_breaks_to_a_boot_a_bullet_or_a_grenade_and_can_then_be_climbed),
        cmocka_unit_test(rifle_bullets_pass_a_thin_door_and_nothing_passes_a_thick_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
