/* Bots go by what the team knows, and by the same rules as the world. */
#include <stdlib.h>

#include "ai/squad/stealth.h"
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
    SquadSenses senses = senses_of_squad(scene->world);
    assert_true(knowledge_is_covered(&senses, guard));
    scene_do(scene, mate,
             (Command){COMMAND_THROW, .item = scene_item(scene, "flashbang"), .to = {17, 2}});
    assert_true(scene_run_until(scene, EVENT_STUNNED, SECONDS(5)));
    assert_true(scene->world->knowledge[SIDE_POLICE].contacts[guard].in_sight);
    assert_false(knowledge_is_covered(&senses, guard));
    scene_close(scene);
}

static bool is_hidden(const World *world, Point at)
{
    FOR_EACH_IN_SET (officer, &world->members[SIDE_POLICE])
        if (distance_steps(world->people[officer].at, at) <= 1)
            return false;
    return !world_side_sees(world, SIDE_POLICE, at);
}

/* Moves everyone whom the team does not see to another tile that it does not see, `first` among
 * them. */
static void shuffle_the_unseen(World *world, Rng *rng, Point first)
{
    FOR_EACH_IN_SET (who, &world->from_map) {
        Person *person = &world->people[who];
        Point to = {rng_between(rng, 1, world->terrain.width), 0};
        to.y = rng_between(rng, 1, world->terrain.height);
        if (point_is_somewhere(first) && world_occupant(world, first) == NOBODY)
            to = first;
        if (!person_is_up(person) || !is_hidden(world, person->at) || !is_hidden(world, to) ||
            terrain_has(&world->terrain, to, BLOCKS_WALK) || world_occupant(world, to) != NOBODY)
            continue;
        world->occupant[cell_of(person->at)] = NOBODY;
        world->occupant[cell_of(to)] = who;
        person->at = to;
    }
}

static CommandList *next_commands(Match *match, Workspace *work)
{
    work->commands.count = 0;
    world_begin_tick(&match->world, &match->log);
    squad_think(&match->squad, &match->world, &work->nav, &work->flood, &match->log,
                &work->commands);
    return &work->commands;
}

static void assert_blind_to_the_unseen(Tactic tactic)
{
    Scene *scene = scene_open(
        "[layout]\n"
        "##############################\n"
        "##_#.........#.......#.......#\n"
        "##_+.@@.####...####..+..HHH..#\n"
        "#C##.@@....#.#....#..#....S..#\n"
        "##############################\n"
        "[hostage clerk]\nat = H\ncount = 3\n[suspect guard]\nat = S\n" STATUES STILL_CIVILIAN(
            "stray", "C"));
    Match *copy = memory_alloc(1, sizeof *copy);
    Workspace *work = memory_alloc(2, sizeof *work);
    Rng rng = {1};
    for (scene_take_tactic(scene, tactic, 1); !match_is_over(scene->match); scene_run(scene, 1)) {
        *copy = *scene->match;
        const CommandList *truly = next_commands(copy, &work[0]);
        Point heading_for = copy->squad.fireteams[TEAM_LEAD].task.to;
        *copy = *scene->match;
        shuffle_the_unseen(&copy->world, &rng, heading_for);
        const CommandList *shuffled = next_commands(copy, &work[1]);
        assert_true(point_equal(heading_for, copy->squad.fireteams[TEAM_LEAD].task.to));
        assert_int_equal(truly->count, shuffled->count);
        for (int i = 0; i < truly->count; i++)
            assert_true(fields_equal(&COMMAND_SHAPE, &truly->entries[i].command,
                                     &shuffled->entries[i].command));
    }
    assert_int_equal(scene->world->result, RESULT_WIN);
    free(work);
    free(copy);
    scene_close(scene);
}

static void where_unseen_people_really_are_changes_nothing_that_a_bot_does(void **state)
{
    (void)state;
    assert_blind_to_the_unseen(TACTIC_RUSH);
    assert_blind_to_the_unseen(TACTIC_ADAPTIVE);
}

static bool fears_to_be_heard(char between, int range_m)
{
    Scene *scene = scene_open("[layout]\n######\n#@%c.##\n###..#\n######\n", between);
    scene_take_tactic(scene, TACTIC_NONE, 1);
    scene->setup.officer_count = 1;
    scene_start(scene, 1);
    scene_run(scene, 1);
    SquadSenses senses = senses_of_squad(scene->world);
    Bot bot = bot_make(&scene->match->squad, &senses, &scene->work->nav, &scene->work->flood, NULL,
                       NULL, YOU);
    bool fears = stealth_risks_noise(&bot, range_m);
    scene_close(scene);
    return fears;
}

static void bots_know_that_a_window_muffles_a_noise(void **state)
{
    (void)state;
    assert_true(fears_to_be_heard('.', 2));
    assert_false(fears_to_be_heard('=', 2));
    assert_true(fears_to_be_heard('=', 6));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stunned_officer_covers_nobody_though_a_mirror_shows_the_man),
        cmocka_unit_test(where_unseen_people_really_are_changes_nothing_that_a_bot_does),
        cmocka_unit_test(bots_know_that_a_window_muffles_a_noise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
