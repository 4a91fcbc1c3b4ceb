/* What a career brings into a mission: its officers' aptitudes, and what surveillance found. */
#include "game/match/campaign/lineup.h"
#include "game/match/debrief/debrief.h"
#include "tests/support/scene.h"

#include <stdlib.h>

#define HALL                                                                               \
    "[layout]\n############\n#@.......S.#\n############\n[suspect him]\nat = S\nfacing = " \
    "west\narchetype = fanatic\n"
#define BEHIND_A_DOOR "[layout]\n###########\n#@..#..S.E#\n#...D.H.M.#\n###########\n"

static Scene *with_aptitude(Scene *scene, Aptitude aptitude)
{
    scene->setup.officers[0].spec.aptitude = aptitude;
    scene_start(scene, 1);
    return scene;
}

static Ticks time_to_pick(Scene *scene)
{
    assert_int_equal(scene_do(scene, YOU, (Command){COMMAND_PICK, .at = {3, 2}}), REFUSAL_NONE);
    return scene->world->tick;
}

static int first_wound(Scene *scene)
{
    assert_true(scene_run_until(scene, EVENT_WOUNDED, SECONDS(30)));
    return scene_event(scene, EVENT_WOUNDED, YOU, 0)->harm.damage;
}

static Ticks first_shot_of_a_bot(Scene *scene, int reflexes)
{
    Lineup lineup = {.count = 1,
                     .officers = {{"Ann", .aptitude.reflexes = reflexes, .goes = true}}};
    scene->setup.officer_count = 0;
    scene->setup.tactic = TACTIC_RUSH;
    lineup_deploy(&lineup, &scene->setup, scene->content);
    scene_start(scene, 1);
    while (!scene_event(scene, EVENT_SHOT, YOU, 0))
        assert_true(scene_run_until(scene, EVENT_SHOT, SECONDS(30)));
    return scene->world->tick;
}

static void aim_scales_the_chance_to_hit(void **state)
{
    (void)state;
    Scene *scene = scene_open(HALL);
    int plain = world_hit_chance(scene->world, YOU, scene_id(scene, "him"));
    assert_in_range(plain, 20, 100);
    with_aptitude(scene, (Aptitude){.aim = -50});
    assert_int_equal(world_hit_chance(scene->world, YOU, scene_id(scene, "him")), plain / 2);
    scene_close(scene);
}

static void good_hands_pick_a_lock_sooner(void **state)
{
    (void)state;
    Scene *scene = scene_open("[map]\nkit = lockpick\n[layout]\n#####\n#@*.#\n#####\n");
    Ticks plain = time_to_pick(scene);
    assert_in_range(time_to_pick(with_aptitude(scene, (Aptitude){.hands = 50})), plain / 2 - 1,
                    plain / 2 + 1);
    scene_close(scene);
}

static void a_soft_tread_carries_less_far(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n#####\n#@..#\n#####\n");
    scene_walk(scene, YOU, DIR_EAST, 1);
    int plain = scene->world->people[YOU].noise_m;
    assert_true(plain > 1);
    scene_walk(with_aptitude(scene, (Aptitude){.tread = 50}), YOU, DIR_EAST, 1);
    assert_int_equal(scene->world->people[YOU].noise_m, (plain + 1) / 2);
    scene_close(scene);
}

static void armour_lessens_a_wound_and_the_debrief_tells_of_it(void **state)
{
    (void)state;
    Scene *scene = scene_open(HALL);
    Debrief *debrief = memory_alloc(1, sizeof *debrief);
    int plain = first_wound(scene);
    scene->setup.officers[0].spec.from_roster = true;
    assert_int_equal(first_wound(with_aptitude(scene, (Aptitude){.armour = 50})), (plain + 1) / 2);
    match_abandon(scene->match);
    debrief_make(debrief, scene->match, scene->events, scene->event_count, false);
    assert_true(debrief->officers[0].from_roster);
    assert_int_equal(debrief->officers[0].fate, FATE_HURT);
    scene_start(scene, 1);
    scene_run(scene, SECONDS(120));
    debrief_make(debrief, scene->match, scene->events, scene->event_count, false);
    assert_int_equal(debrief->officers[0].fate, FATE_DOWNED);
    free(debrief);
    scene_close(scene);
}

static void a_bot_with_good_reflexes_fires_sooner(void **state)
{
    (void)state;
    Scene *scene = scene_open(HALL);
    assert_true(first_shot_of_a_bot(scene, 50) < first_shot_of_a_bot(scene, -50));
    scene_close(scene);
}

static void surveillance_sees_what_the_plot_starts_with(void **state)
{
    (void)state;
    Scene *scene =
        scene_open(BEHIND_A_DOOR "[door back]\nat = D\nlocked = 99%%\n[suspect boss]\nat = "
                                 "S\n[when tip]\ndo = unlock back\ndo = spawn boss\n");
    scene->setup.intelligence = INTELLIGENCE_SUSPECTS;
    scene_start(scene, 1);
    const SideKnowledge *known = &scene->world->knowledge[SIDE_POLICE];
    assert_int_equal(terrain_tile(&known->terrain, (Point){5, 3}), TILE_DOOR);
    assert_true(known->contacts[scene_id(scene, "boss")].known);
    scene_close(scene);
}

static void each_hour_of_surveillance_shows_more_and_none_sees_through_a_disguise(void **state)
{
    (void)state;
    Scene *scene = scene_open(
        BEHIND_A_DOOR "[door back]\nat = D\nlocked = 99%%\ntrapped = yes\n[suspect boss]\nat = "
                      "S\n[suspect mole]\nat = M\nappears_as = hostage\n[hostage clerk]\nat = "
                      "H\n[object ledger]\nat = E\nkind = evidence\n");
    for (Intelligence hours = INTELLIGENCE_NONE; hours < INTELLIGENCE_COUNT; hours++) {
        scene->setup.intelligence = hours;
        scene_start(scene, 1);
        const SideKnowledge *known = &scene->world->knowledge[SIDE_POLICE];
        const Contact *mole = &known->contacts[scene_id(scene, "mole")];
        assert_int_equal(side_knows_trap(known, (Point){5, 3}), hours >= 1);
        assert_int_equal(terrain_tile(&known->terrain, (Point){5, 3}) == TILE_LOCKED_DOOR,
                         hours >= 1);
        assert_int_equal(known->objects[0].known, hours >= 2);
        assert_int_equal(known->contacts[scene_id(scene, "clerk")].known, hours >= 2);
        assert_int_equal(mole->known && mole->role == ROLE_HOSTAGE, hours >= 2);
        assert_int_equal(known->contacts[scene_id(scene, "boss")].known, hours >= 3);
    }
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aim_scales_the_chance_to_hit),
        cmocka_unit_test(good_hands_pick_a_lock_sooner),
        cmocka_unit_test(a_soft_tread_carries_less_far),
        cmocka_unit_test(armour_lessens_a_wound_and_the_debrief_tells_of_it),
        cmocka_unit_test(a_bot_with_good_reflexes_fires_sooner),
        cmocka_unit_test(surveillance_sees_what_the_plot_starts_with),
        cmocka_unit_test(each_hour_of_surveillance_shows_more_and_none_sees_through_a_disguise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
