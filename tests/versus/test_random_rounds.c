/* Seeded rounds on shipped and generated maps, in which bots attack while the crew and an
 * instructor direct and drive at random. */
#include <stdlib.h>

#include "game/content/catalogue.h"
#include "game/content/generate/generate.h"
#include "game/match/recording/replay.h"
#include "tests/support/versus_scene.h"

enum { ROUND_TICKS = SECONDS(50) };

typedef struct {
    Mission *mission;
    const World *world;
    Rng dice;
    PersonId driven;
    PersonSet passed; /* a roll for a hostage */
    int events_read, score;
} Round;

/* Over all rounds, to show that they came to something. */
static int directions_taken, driven_shots, notices_of_officers;

static Point near(Round *round, Point at, int reach)
{
    return (Point){max_int(0, at.x + rng_between(&round->dice, -reach, reach)),
                   max_int(0, at.y + rng_between(&round->dice, -reach, reach))};
}

static PersonId anyone(Round *round)
{
    return rng_below(&round->dice, round->world->people_end + 1);
}

static void direct(Round *round, Director director)
{
    Rng *dice = &round->dice;
    Direction direction = {rng_below(dice, DIRECTION_KIND_COUNT), anyone(round),
                           near(round, round->world->people[anyone(round)].at, 4)};
    if (rng_chance(dice, 5))
        direction = (Direction){rng_between(dice, -2, 12),
                                rng_between(dice, -9999, 9999),
                                {rng_between(dice, -9999, 9999), rng_between(dice, -9999, 9999)}};
    directions_taken += !mission_direct(round->mission, director, &direction);
}

static void change_man(Round *round)
{
    PersonId next = anyone(round);
    if (!match_crew_may_drive(mission_match(round->mission), next))
        return;
    mission_set_control(round->mission, round->driven, CONTROL_BOT);
    mission_set_control(round->mission, round->driven = next, CONTROL_PLAYER);
}

static void drive(Round *round)
{
    Rng *dice = &round->dice;
    PersonId other = anyone(round);
    Command command = {rng_chance(dice, 40)   ? COMMAND_FIRE
                       : rng_chance(dice, 60) ? COMMAND_STEP
                                              : rng_below(dice, COMMAND_KIND_COUNT),
                       rng_below(dice, DIR_COUNT), rng_chance(dice, 50) ? other : NOBODY,
                       near(round, round->world->people[other].at, 1),
                       .flag = rng_chance(dice, 20)};
    if (command.kind != COMMAND_SURRENDER || rng_chance(dice, 10))
        mission_submit(round->mission, round->driven, &command, 0);
}

static bool crew_sees(const World *world, PersonId other)
{
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS])
        if (world_eye_sees_person(world, world_eye(world, who), other))
            return true;
    return false;
}

static void check_notice(const Round *round, const Event *event)
{
    Notice notice;
    if (!notice_from_event(&notice, round->world, event, VIEWPOINT_SUSPECTS, round->driven))
        return;
    const PersonId named[] = {notice.who, notice.other};
    for (int i = 0; i < COUNT_OF(named); i++)
        if (world_is_officer(round->world, named[i])) {
            assert_true(crew_sees(round->world, named[i]));
            notices_of_officers++;
        }
    if (world_is_officer(round->world, event->who) && notice.who == NOBODY)
        assert_true(!point_is_somewhere(notice.at) ||
                    world_side_sees(round->world, SIDE_SUSPECTS, notice.at));
}

static void check_event(Round *round, const Event *event)
{
    const Person *people = round->world->people;
    if (event->kind == EVENT_ROLL && event->roll.die.passed)
        set_put(&round->passed, event->who, true);
    if (event->kind == EVENT_SHOT && people[event->who].side == SIDE_SUSPECTS) {
        driven_shots += event->who == round->driven;
        if (set_has(&round->world->members[SIDE_NONE], event->shot.target))
            assert_true(set_has(&round->passed, event->who));
    }
    if (event->kind == EVENT_WOUNDED && people[event->who].side != SIDE_POLICE &&
        event->harm.by == round->driven && round->driven != NOBODY)
        assert_true(set_has(&round->passed, round->driven));
    check_notice(round, event);
}

static void check(Round *round)
{
    int count;
    const Event *events = mission_events(round->mission, &count);
    for (; round->events_read < count; round->events_read++)
        check_event(round, &events[round->events_read]);

    const View *view = mission_view(round->mission, VIEWPOINT_SUSPECTS);
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++)
        if (it->in_sight && round->world->people[it->id].side != SIDE_SUSPECTS)
            assert_true(crew_sees(round->world, it->id));
    assert_int_equal(view->objective_count + view->order_count + view->tie_count, 0);
    assert_null(versus_thing(view, THING_CHARGE));
    assert_in_range(view->crew_score, round->score, 100);
    round->score = view->crew_score;
    if (round->world->tick % 10 == 0)
        assert_null(world_broken_invariant(round->world));
}

static void check_that_it_runs_again(Mission *mission)
{
    Failure why;
    Reader bytes = mission_recording(mission);
    Replay *replay = replay_open(bytes.data, bytes.length, &why);
    assert_false(replay_is_damaged(replay));
    replay_seek(replay, replay_length(replay));
    const Mission *again = replay_mission(replay, &why);
    assert_non_null(again);
    assert_true(fields_equal(&DEBRIEF_SHAPE, mission_debrief(again), mission_debrief(mission)));
    assert_true(fields_equal(&VIEW_SHAPE, mission_view(again, VIEWPOINT_SUSPECTS),
                             mission_view(mission, VIEWPOINT_SUSPECTS)));
    replay_free(replay);
}

static void play(Content *content, uint64_t seed)
{
    Workspace *work = memory_alloc(1, sizeof *work);
    MatchSetup setup = match_setup(content, seed);
    setup.versus = true;
    setup.tactic = seed % 2 ? TACTIC_RUSH : TACTIC_DYNAMIC;
    match_setup_add_bots(&setup, content, 4);
    Round round = {mission_start(content, &setup, work), .dice = rng_stream(seed, 0, 0)};
    round.world = &mission_match(round.mission)->world;
    for (int i = 0; i < 200; i++)
        direct(&round, DIRECTOR_CREW);
    assert_int_equal(mission_view_version(round.mission, VIEWPOINT_POLICE), 1);

    while (!mission_debrief(round.mission) && round.world->tick < ROUND_TICKS) {
        if (rng_chance(&round.dice, 4))
            direct(&round, seed % 3 == 0 ? DIRECTOR_INSTRUCTOR : DIRECTOR_CREW);
        check(&round);
        if (rng_chance(&round.dice, 2))
            change_man(&round);
        if (rng_chance(&round.dice, 25))
            drive(&round);
        mission_tick(round.mission);
        check(&round);
    }
    mission_abandon(round.mission);
    check_that_it_runs_again(round.mission);
    mission_free(round.mission);
    content_free(content);
    free(work);
}

static void the_rules_hold_on_the_shipped_missions(void **state)
{
    (void)state;
    Paths paths = {.shipped = "."};
    Catalogue catalogue = {0};
    catalogue_scan(&catalogue, &paths, NULL);
    for (int i = 0; i < catalogue.count; i++) {
        if (catalogue.entries[i].shelf != SHELF_MISSIONS)
            continue;
        Diagnostics problems = {0};
        ContentRequest request = {&paths, catalogue.entries[i].path, .override_count = 1,
                                  .overrides = (const char *[]){"versus.getaway=5"}};
        Content *content = content_load(&request, &problems);
        assert_non_null(content);
        diagnostics_free(&problems);
        play(content, 1 + i);
    }
    catalogue_free(&catalogue);
    assert_true(directions_taken > 100 && driven_shots > 100 && notices_of_officers > 100);
}

static void the_rules_hold_in_random_buildings(void **state)
{
    (void)state;
    for (int seed = 0; seed < 12; seed++) {
        Writer text = {0};
        generate_map(&text, seed, seed % 2, seed % DIFFICULTY_COUNT);
        play(scene_load_content((const char *)text.data), seed);
        writer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_hold_on_the_shipped_missions),
        cmocka_unit_test(the_rules_hold_in_random_buildings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
