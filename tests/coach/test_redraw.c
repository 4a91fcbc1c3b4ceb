/* What is drawn afresh before a position is played out, and what stays because the team knows it.
 */
#include <stdlib.h>

#include "game/match/coach/playouts.h"
#include "tests/support/coaching.h"
#include "tests/support/scene.h"

enum { DRAWS = 60 };

typedef struct {
    Script script;
    Position position;
    Match drawn;
    Workspace work;
} Table;

static Table *table_of(Content *content, uint64_t seed, Ticks tick)
{
    Table *table = memory_alloc(1, sizeof *table);
    table->script = (Script){content, .setup = match_setup(content, seed)};
    if (content->map.plan_count > 0) {
        match_setup_use_plan(&table->script.setup, content, 0);
    } else {
        table->script.setup.tactic = TACTIC_ADAPTIVE;
        match_setup_add_bots(&table->script.setup, content, 2);
    }
    position_start(&table->position, &table->script, &table->work);
    position_seek(&table->position, tick, &table->work);
    return table;
}

static void table_free(Table *table)
{
    script_free(&table->script);
    free(table);
}

static const World *draw(Table *table, int seed)
{
    table->drawn = table->position.match;
    match_redraw(&table->drawn, &table->position.clues, (uint64_t)seed);
    return &table->drawn.world;
}

/* The officer's room, and two more: `a` is behind the door, and `b` behind a wall. */
#define CELLS(rest)                                                                      \
    scene_load_content(                                                                  \
        "[layout]\n###############\n#@..Daaaa#bbbb#\n#...#aaaa+bbbb#\n###############\n" \
        "[suspect guard]\nhears = nothing\nfacing = east\n" rest)
#define EITHER_ROOM(rest)                                                                \
    scene_load_content(                                                                  \
        "[layout]\n###############\n#@..D.aaa#aaaa#\n#...#.aaa+aaaa#\n###############\n" \
        "[suspect guard]\nhears = nothing\nat = a" rest)
#define DOOR "[door door]\nat = D\n"
#define IDLE "[plan idle]\nstep = wait 60s\n"

static int count_places(Table *table, int *in_first_room)
{
    bool used[GRID_CELLS] = {false};
    int places = 0;
    for (int seed = 0; seed < DRAWS; seed++) {
        Point at = draw(table, seed)->people[FIRST_OTHER].at;
        places += !used[cell_of(at)];
        used[cell_of(at)] = true;
        *in_first_room += at.x < 10;
    }
    return places;
}

static Table *table_with_guard_in(Content *(*load)(void), bool first_room, Ticks tick)
{
    for (uint64_t seed = 1;; seed++) {
        Table *table = table_of(load(), seed, tick);
        if ((table->position.match.world.people[FIRST_OTHER].at.x < 10) == first_room)
            return table;
        table_free(table);
    }
}

static Content *listening(void)
{
    return EITHER_ROOM("\n" DOOR "[plan ear]\nstep = listen door\nstep = wait 60s\n");
}

static void a_man_who_has_not_been_seen_may_stand_anywhere_that_the_map_allows(void **state)
{
    (void)state;
    Table *table = table_of(CELLS("at = a\n" DOOR IDLE), 1, SECONDS(3));
    int in_first_room = 0;
    assert_int_equal(count_places(table, &in_first_room), 8);
    assert_int_equal(in_first_room, DRAWS);
    table_free(table);
}

static void a_man_who_has_been_seen_or_is_known_of_stays_where_he_is(void **state)
{
    (void)state;
    Content *contents[] = {
        CELLS("at = a\n" DOOR "[plan look]\nstep = open door\nstep = go 5,2\nstep = wait 60s\n"),
        CELLS("at = a\nknown = yes\n" DOOR IDLE)};
    for (int i = 0; i < COUNT_OF(contents); i++) {
        Table *table = table_of(contents[i], 1, SECONDS(3));
        int unused = 0;
        assert_int_equal(count_places(table, &unused), 1);
        table_free(table);
    }
}

static void an_ear_at_the_door_keeps_a_man_in_the_room_or_out_of_it(void **state)
{
    (void)state;
    for (int heard = 0; heard < 2; heard++) {
        Table *table = table_with_guard_in(listening, heard, SECONDS(6));
        int in_first_room = 0;
        assert_int_equal(count_places(table, &in_first_room) > 1, !heard);
        assert_int_equal(in_first_room, heard ? DRAWS : 0);
        table_free(table);
    }
}

static void a_hostage_who_is_kept_near_her_guard_moves_with_him(void **state)
{
    (void)state;
    Table *table = table_of(EITHER_ROOM("\n[hostage clerk]\nat = near guard\n" DOOR IDLE), 1, 1);
    for (int seed = 0; seed < DRAWS; seed++) {
        const Person *people = draw(table, seed)->people;
        assert_in_range(distance_steps(people[FIRST_OTHER].at, people[FIRST_OTHER + 1].at), 1,
                        PLACE_NEAR_M);
    }
    table_free(table);
}

static void
who_he_is_and_whether_his_door_is_locked_or_trapped_are_drawn_until_they_are_known(void **state)
{
    (void)state;
    static const char MAP[] =
        "[layout]\n##########\n#@..D..S.#\n##########\n[door door]\nat = D\nlocked = 50%\ntrapped "
        "= 50%\n"
        "[suspect guard]\nat = S\nfacing = east\nhears = nothing\narchetype = thug 1, sentry 1\n"
        "[map]\nkit = mirror\n[plan look]\nstep = wait 2s\nstep = peek door\nstep = wait 60s\n";
    for (int looked = 0; looked < 2; looked++) {
        Table *table = table_of(scene_load_content(MAP), 1, SECONDS(looked ? 8 : 1));
        int locked = 0, trapped = 0, thugs = 0;
        for (int seed = 0; seed < DRAWS; seed++) {
            const World *world = draw(table, seed);
            locked += terrain_tile(&world->terrain, (Point){5, 2}) != TILE_DOOR;
            trapped += point_is_somewhere(world->traps[0].at);
            thugs += world->people[FIRST_OTHER].choice == 0;
        }
        assert_int_equal(locked % DRAWS == 0, looked);
        assert_int_equal(trapped % DRAWS == 0, looked);
        assert_in_range(thugs, 15, 45);
        table_free(table);
    }
}

static void a_man_who_may_not_be_there_is_drawn_unless_the_sidebar_counts_him(void **state)
{
    (void)state;
    Content *contents[] = {CELLS("at = a\n[suspect extra]\nat = b\nspawn_chance = 50\n[objective "
                                 "one]\nkind = arrest\ntarget = guard\n" DOOR IDLE),
                           CELLS("at = a\n[suspect extra]\nat = b\nspawn_chance = 50\n" DOOR IDLE)};
    for (int counted = 0; counted < 2; counted++) {
        Table *table = table_of(contents[counted], 1, 1);
        int extras = 0;
        for (int seed = 0; seed < DRAWS; seed++)
            extras += set_count(&draw(table, seed)->members[SIDE_SUSPECTS]) - 1;
        assert_true(counted ? extras % DRAWS == 0 : extras > 15 && extras < 45);
        table_free(table);
    }
}

static void
in_any_mission_a_redrawn_world_looks_the_same_to_the_team_and_plays_on_soundly(void **state)
{
    (void)state;
    static const char *const MISSIONS[] = {
        "bank",   "garage", "motel", "printworks",
        "museum", "club",   "hotel", "maps/tutorial/auction.ini"};
    View *real = memory_alloc(2, sizeof *real), *drawn = real + 1;
    for (int i = 0; i < COUNT_OF(MISSIONS); i++) {
        Table *table = table_of(coaching_load(MISSIONS[i]), 5, 0);
        for (int seconds = 1; seconds < 90 && !match_is_over(&table->position.match);
             seconds += 11) {
            position_seek(&table->position, SECONDS(seconds), &table->work);
            draw(table, seconds);
            match_view(&table->position.match, SIDE_POLICE, SCOPE_SIDE, real);
            match_view(&table->drawn, SIDE_POLICE, SCOPE_SIDE, drawn);
            assert_int_equal(real->person_count, drawn->person_count);
            for (int n = 0; n < real->person_count; n++)
                assert_true(point_equal(real->people[n].at, drawn->people[n].at));
            for (int tick = 0; tick < SECONDS(2); tick++) {
                match_tick(&table->drawn, &table->work);
                const char *broken = world_broken_invariant(&table->drawn.world);
                if (broken)
                    fail_msg("%s at %d s: %s", MISSIONS[i], seconds, broken);
            }
        }
        table_free(table);
    }
    free(real);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_man_who_has_not_been_seen_may_stand_anywhere_that_the_map_allows),
        cmocka_unit_test(a_man_who_has_been_seen_or_is_known_of_stays_where_he_is),
        cmocka_unit_test(an_ear_at_the_door_keeps_a_man_in_the_room_or_out_of_it),
        cmocka_unit_test(a_hostage_who_is_kept_near_her_guard_moves_with_him),
        cmocka_unit_test(
            who_he_is_and_whether_his_door_is_locked_or_trapped_are_drawn_until_they_are_known),
        cmocka_unit_test(a_man_who_may_not_be_there_is_drawn_unless_the_sidebar_counts_him),
        cmocka_unit_test(
            in_any_mission_a_redrawn_world_looks_the_same_to_the_team_and_plays_on_soundly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
