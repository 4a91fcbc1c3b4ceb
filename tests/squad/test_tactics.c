#include <string.h>

#include "game/content/generate/generate.h"
#include "tests/support/squad_scene.h"

static void play(Scene *scene, Tactic tactic, uint64_t seed)
{
    scene_take_tactic(scene, tactic, seed);
    scene_run(scene, scene->setup.give_up_at + 1);
}

static void assert_every_tactic_wins(Scene *scene)
{
    for (Tactic tactic = TACTIC_DYNAMIC; tactic < TACTIC_COUNT; tactic++) {
        for (int seed = 0; seed < 4; seed++) {
            play(scene, tactic, seed);
            if (scene->world->result != RESULT_WIN)
                fail_msg("%s, seed %d: %s", TACTIC_NAMES[tactic], seed,
                         scene->world->result_reason);
        }
    }
    scene_close(scene);
}

static void they_search_other_floors_and_bring_everyone_out(void **state)
{
    (void)state;
    assert_every_tactic_wins(scene_open("[layout]\n"
                                        "############  ###########\n"
                                        "#_@@.#.....#  #..T#..H..#\n"
                                        "#_@@.+...T.#  #...*.....#\n"
                                        "#....#.....#  #...#S..C.#\n"
                                        "############  ###########\n"
                                        "[stairs up]\nat = T\n[suspect guard]\nat = S\n"
                                        "[hostage clerk]\nat = H\n[civilian porter]\nat = C\n"));
}

static void they_disarm_bag_and_reach(void **state)
{
    (void)state;
    assert_every_tactic_wins(scene_open(
        "[layout]\n"
        "####################\n"
        "#@@..+....#B..#....#\n"
        "#@@..#....+...+..G.#\n"
        "#....#E...#...#....#\n"
        "####################\n"
        "[object bomb]\nat = B\nkind = bomb\ntimer = 90s\n[object cash]\nat = E\nkind = evidence\n"
        "[objective a]\nkind = disarm\n[objective b]\nkind = evidence\n"
        "[objective c]\nkind = reach\ntarget = G\n"));
}

static void they_break_a_window_or_a_wall_when_there_is_no_door(void **state)
{
    (void)state;
    assert_every_tactic_wins(scene_open("[layout]\n"
                                        "##################\n"
                                        "#_@@...#....#....#\n"
                                        "#_@@...=....%%....#\n"
                                        "#......#....#...H#\n"
                                        "##################\n[hostage clerk]\nat = H\n"));
}

static void they_search_again_for_one_who_roams_or_plays_dead(void **state)
{
    (void)state;
    assert_every_tactic_wins(
        scene_open("[layout]\n"
                   "#####################\n"
                   "#@@A.......+.......B#\n"
                   "#@@#######.#.######.#\n"
                   "#+##     #P#.#    #+#\n"
                   "#.########+#+######.#\n"
                   "#D.................C#\n"
                   "#####################\n"
                   "[suspect roamer]\nat = C\nhears = nothing\npatrol = D, A, B, C\n"
                   "[suspect possum]\nat = P\narchetype = possum\n"));
}

static void they_arrest_a_man_who_neither_fights_nor_yields(void **state)
{
    (void)state;
    assert_every_tactic_wins(scene_open("[layout]\n"
                                        "##############\n"
                                        "#@@..+.......#\n"
                                        "#@@..#......S#\n"
                                        "##############\n"
                                        "[suspect mule]\nat = S\nweapon = none\nmorale = 5\n"));
}

static const char GUARDED[] = "[layout]\n"
                              "##################\n"
                              "#_@@.....#.......#\n"
                              "#_@@.....D....S.H#\n"
                              "#........#.......#\n"
                              "##################\n"
                              "[door door]\nat = D\nlocked = yes\ntrapped = %s\n"
                              "[suspect guard]\nat = S\nfacing = %s\n%s";
static const char CLERK[] =
    "hostages = clerk\nhostage_shoot_chance = 100\n[hostage clerk]\nat = H\n";

static void dynamic_gives_a_guard_no_roll_and_finds_the_trap(void **state)
{
    (void)state;
    Scene *scene = scene_open(GUARDED, "yes", "west", CLERK);
    for (int seed = 0; seed < 10; seed++) {
        play(scene, TACTIC_DYNAMIC, seed);
        assert_int_equal(scene->world->result, RESULT_WIN);
        assert_int_equal(scene_count(scene, EVENT_TRAP_DISARMED), 1);
        assert_int_equal(scene_count(scene, EVENT_ROLL), 0);
    }
    scene_close(scene);
}

static void stealth_flashes_only_when_it_has_to(void **state)
{
    (void)state;
    Scene *scene = scene_open(GUARDED, "no", "east", "morale = 0.3\n");
    play(scene, TACTIC_STEALTH, 1);
    assert_int_equal(scene->world->result, RESULT_WIN);
    assert_int_equal(scene_count(scene, EVENT_PEEKED), 1);
    assert_int_equal(scene_count(scene, EVENT_THROWN), 0);
    play(scene, TACTIC_DYNAMIC, 1);
    assert_int_equal(scene_count(scene, EVENT_THROWN), 1);
    scene_close(scene);

    scene = scene_open(GUARDED, "no", "west", CLERK);
    play(scene, TACTIC_STEALTH, 1);
    assert_int_equal(scene_count(scene, EVENT_THROWN), 1);
    scene_close(scene);
}

static void rush_runs_kicks_and_throws_nothing(void **state)
{
    (void)state;
    Scene *scene = scene_open(GUARDED, "no", "west", CLERK);
    play(scene, TACTIC_RUSH, 1);
    assert_string_equal(scene_event(scene, EVENT_BREACHED, NOBODY, 0)->breached.method, "kick");
    assert_int_equal(scene_count(scene, EVENT_THROWN), 0);
    assert_int_equal(scene_event(scene, EVENT_ROLL, NOBODY, 0)->roll.cause.trigger,
                     TRIGGER_MOVEMENT);
    scene_close(scene);
}

/* Until someone is first seen, where he stands can make no difference to what the squad does. */
static void bots_do_not_know_where_anyone_is(void **state)
{
    (void)state;
    static const char MAP[] = "[layout]\n"
                              "#######################\n"
                              "#.A..#...#.....#...#B.#\n"
                              "#....+...+.@@..+...+..#\n"
                              "#....#...#.@@..#...#..#\n"
                              "#######################\n"
                              "[suspect lurker]\nat = %c\nhears = nothing\n";
    for (Tactic tactic = TACTIC_DYNAMIC; tactic < TACTIC_COUNT; tactic++) {
        Scene *west = scene_open(MAP, 'A'), *east = scene_open(MAP, 'B');
        scene_take_tactic(west, tactic, 1);
        scene_take_tactic(east, tactic, 1);
        while (scene_count(west, EVENT_CONTACT) + scene_count(east, EVENT_CONTACT) == 0) {
            for (PersonId id = FIRST_OFFICER; id < FIRST_OFFICER + 4; id++)
                assert_true(point_equal(west->world->people[id].at, east->world->people[id].at));
            assert_false(match_is_over(west->match));
            scene_run(west, 1);
            scene_run(east, 1);
        }
        assert_true(west->world->tick > SECONDS(1));
        scene_close(west);
        scene_close(east);
    }
}

static void two_doors_at_a_corner_do_not_hold_them_up(void **state)
{
    (void)state;
    assert_every_tactic_wins(
        scene_open("[map]\nkit = suppressed_smg, flashbang 3, mirror\ntime_limit = 3m\n"
                   "[layout]\n"
                   "################\n"
                   "#..............#\n"
                   "#...########...#\n"
                   "#...#.....S#...#\n"
                   "#...#......#...#\n"
                   "#...+......#...#\n"
                   "#....+######...#\n"
                   "#@@............#\n"
                   "#@@............#\n"
                   "################\n"
                   "[suspect lodger]\nat = S\nfacing = east\nmay_leave = no\n"));
}

typedef struct {
    int wins, hostages_lost;
} Record;

static void play_for_the_record(Scene *scene, Tactic tactic, int bots, uint64_t seed,
                                Record *record)
{
    scene_take_tactic(scene, tactic, seed);
    scene->setup.officer_count = bots;
    scene_start(scene, seed);
    scene_run(scene, scene->setup.give_up_at + 1);
    if (scene->world->result == RESULT_TIMEOUT)
        fail_msg("%s stalled on seed %d", TACTIC_NAMES[tactic], (int)seed);
    record->wins += scene->world->result == RESULT_WIN;
    for (PersonId id = FIRST_OTHER; id < scene->world->people_end; id++)
        record->hostages_lost += scene->world->people[id].role == ROLE_HOSTAGE &&
                                 scene->world->people[id].status == STATUS_DEAD;
}

/* Too few runs for the figures of docs/squad.md, and enough for their order. */
static void on_random_buildings_choosing_beats_any_recipe_and_four_beat_two(void **state)
{
    (void)state;
    enum { BUILDINGS = 200 };
    Record of[TACTIC_COUNT] = {{0}}, pair = {0};
    for (int seed = 0; seed < BUILDINGS; seed++) {
        Writer text = {0};
        generate_map(&text, seed, SIZE_MEDIUM, DIFFICULTY_VETERAN);
        Scene *scene = scene_open("%s", (const char *)text.data);
        for (Tactic tactic = TACTIC_DYNAMIC; tactic < TACTIC_COUNT; tactic++)
            play_for_the_record(scene, tactic, 4, seed, &of[tactic]);
        play_for_the_record(scene, TACTIC_ADAPTIVE, 2, seed, &pair);
        scene_close(scene);
        writer_free(&text);
    }
    int adaptive = of[TACTIC_ADAPTIVE].wins;
    assert_in_range(adaptive, BUILDINGS * 70 / 100, BUILDINGS * 92 / 100);
    assert_true(adaptive > max_int(of[TACTIC_DYNAMIC].wins, of[TACTIC_STEALTH].wins) &&
                adaptive > pair.wins);
    assert_true(3 * of[TACTIC_ADAPTIVE].hostages_lost <= of[TACTIC_RUSH].hostages_lost);
    assert_true(2 * of[TACTIC_DYNAMIC].hostages_lost <= of[TACTIC_RUSH].hostages_lost);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_search_other_floors_and_bring_everyone_out),
        cmocka_unit_test(they_disarm_bag_and_reach),
        cmocka_unit_test(they_break_a_window_or_a_wall_when_there_is_no_door),
        cmocka_unit_test(they_search_again_for_one_who_roams_or_plays_dead),
        cmocka_unit_test(they_arrest_a_man_who_neither_fights_nor_yields),
        cmocka_unit_test(dynamic_gives_a_guard_no_roll_and_finds_the_trap),
        cmocka_unit_test(stealth_flashes_only_when_it_has_to),
        cmocka_unit_test(rush_runs_kicks_and_throws_nothing),
        cmocka_unit_test(bots_do_not_know_where_anyone_is),
        cmocka_unit_test(two_doors_at_a_corner_do_not_hold_them_up),
        cmocka_unit_test(on_random_buildings_choosing_beats_any_recipe_and_four_beat_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
