/* The shipped missions as a set: they are well formed, they show off every feature of the format,
 * and good tactics pay on them. win_rates.sh measures the same over many more seeds. */
#include <stdlib.h>
#include <string.h>

#include "game/content/catalogue.h"
#include "game/match/batch.h"
#include "tests/support/authoring.h"
#include "tests/support/frozen.h"

enum { MISSIONS = 24, ACTS = 4, SEEDS = 2, SQUAD = 4, GIVE_UP_AFTER = SECONDS(20 * 60) };

typedef struct {
    int runs, wins, hostages_killed;
} Outcome;

typedef struct {
    Content *missions[MISSIONS];
    int count;
    Outcome outcomes[TACTIC_COUNT][DIFFICULTY_COUNT]; /* each is played when first asked for */
} Set;

/* Any warning fails the whole group, as it fails `breach check --strict`. */
static Content *load_strictly(const Paths *paths, const char *path)
{
    Diagnostics problems = {0};
    Content *content =
        content_load(&(ContentRequest){.paths = paths, .map = path, .warn = true}, &problems);
    diagnostics_print(&problems, stderr);
    assert_int_equal(problems.count, 0);
    diagnostics_free(&problems);
    return content;
}

static int load_missions(void **state)
{
    Set *set = *state = memory_alloc(1, sizeof *set);
    Paths paths = authoring_paths();
    Catalogue catalogue = {0};
    catalogue_scan(&catalogue, &paths, NULL);
    for (int i = 0; i < catalogue.count; i++)
        if (catalogue.entries[i].shelf == SHELF_MISSIONS) {
            assert_true(set->count < MISSIONS);
            set->missions[set->count++] = load_strictly(&paths, catalogue.entries[i].path);
        }
    catalogue_free(&catalogue);
    return 0;
}

static int free_missions(void **state)
{
    Set *set = *state;
    for (int i = 0; i < set->count; i++)
        content_free(set->missions[i]);
    free(set);
    return 0;
}

/* Adds to the outcome. A run that stalls fails the test that asked for it. */
static void play_run(const Content *content, Tactic tactic, Difficulty difficulty, int seed,
                     int entrance, Outcome *outcome)
{
    BatchSummary *summary = memory_alloc(1, sizeof *summary);
    Batch batch = {.content = content, .setup = match_setup(content, seed), .runs = 1, .jobs = 1};
    batch.setup.tactic = tactic;
    batch.setup.difficulty = difficulty;
    batch.setup.entrance = entrance;
    batch.setup.give_up_at = GIVE_UP_AFTER;
    match_setup_add_bots(&batch.setup, content, SQUAD);
    batch_run(&batch, summary);
    if (summary->results[RESULT_TIMEOUT] > 0)
        fail_msg("stalls: breach sim %s --tactic %s --difficulty %s --entrance %d --seed %d",
                 content->map.id, TACTIC_NAMES[tactic], DIFFICULTY_NAMES[difficulty], entrance + 1,
                 seed);
    outcome->runs += summary->runs;
    outcome->wins += summary->results[RESULT_WIN];
    outcome->hostages_killed += summary->hostages_killed;
    free(summary);
}

/* The seeds take the entrances by turns. */
static void play_mission(const Content *content, Tactic tactic, Difficulty difficulty,
                         Outcome *outcome)
{
    for (int seed = 1; seed <= SEEDS; seed++)
        play_run(content, tactic, difficulty, seed, seed % content->map.entrance_count, outcome);
}

static void assert_ends(const char *map, Tactic tactic, Difficulty difficulty, int seed,
                        int entrance)
{
    Paths paths = authoring_paths();
    Content *content = authoring_load_request((ContentRequest){.paths = &paths, .map = map});
    Outcome outcome = {0};
    play_run(content, tactic, difficulty, seed, entrance, &outcome);
    assert_int_equal(outcome.runs, 1);
    content_free(content);
}

/* In each, a bot with an empty taser faces a man whom he cannot shoot with his gun either. */
static void a_bot_with_no_shot_does_not_change_guns_for_ever(void **state)
{
    (void)state;
    assert_ends(FROZEN("club"), TACTIC_DYNAMIC, DIFFICULTY_VETERAN, 103, 0);
    assert_ends(FROZEN("embassy"), TACTIC_DYNAMIC, DIFFICULTY_RECRUIT, 2845, 1);
}

/* A shield who is held in a doorway, and a downed officer who lies in a suspect's view. */
static void bots_do_not_go_round_in_circles_against_a_crew(void **state)
{
    (void)state;
    assert_ends(FROZEN("sleeper"), TACTIC_RUSH, DIFFICULTY_VETERAN, 82, 0);
    assert_ends(FROZEN("embassy"), TACTIC_RUSH, DIFFICULTY_VETERAN, 51, 0);
}

static Outcome outcome_of(Set *set, Tactic tactic, Difficulty difficulty)
{
    Outcome *kept = &set->outcomes[tactic][difficulty];
    if (kept->runs == 0) {
        Outcome outcome = {0};
        for (int i = 0; i < set->count; i++)
            play_mission(set->missions[i], tactic, difficulty, &outcome);
        *kept = outcome;
    }
    return *kept;
}

static void twenty_four_missions_run_from_a_flat_to_thirty_rooms(void **state)
{
    const Set *set = *state;
    assert_int_equal(set->count, MISSIONS);
    assert_int_equal(set->missions[0]->map.room_count, 3); /* two, and the landing */
    assert_true(set->missions[MISSIONS - 1]->map.room_count > 30);
}

static void sixteen_have_a_plot_and_eight_are_at_night_or_dusk(void **state)
{
    const Set *set = *state;
    int plots = 0, dark = 0;
    for (int n = 0; n < set->count; n++) {
        plots += set->missions[n]->map.plot.when_count > 0;
        dark += set->missions[n]->map.sky != SKY_DAY;
    }
    assert_in_range(plots, 16, MISSIONS);
    assert_in_range(dark, 8, MISSIONS);
}

static bool have_the_same_steps(const PlanDef *a, const PlanDef *b)
{
    bool same = a->step_count == b->step_count;
    for (int i = 0; same && i < a->step_count; i++)
        same = strcmp(a->steps[i].text, b->steps[i].text) == 0;
    return same;
}

static bool expects_two_plans_to_win(const Content *content)
{
    const PlanDef *first = NULL;
    for (int i = 0; i < content->expectation_count; i++) {
        const ExpectationDef *it = &content->expectations[i];
        if (it->played_by.plan == NO_INDEX || it->bounds[METRIC_WINS].least == 0)
            continue;
        const PlanDef *plan = &content->map.plans[it->played_by.plan];
        if (first && !have_the_same_steps(first, plan))
            return true;
        first = plan;
    }
    return false;
}

/* `breach test maps/` plays them. */
static void each_expects_two_different_plans_to_win_it(void **state)
{
    const Set *set = *state;
    for (int n = 0; n < set->count; n++)
        if (!expects_two_plans_to_win(set->missions[n]))
            fail_msg("%s does not expect two plans to win", set->missions[n]->map.id);
}

/* The least percentage of its runs that `adaptive` is expected to win. */
static int expected_wins(const Content *content)
{
    for (int i = 0; i < content->expectation_count; i++) {
        const ExpectationDef *it = &content->expectations[i];
        if (it->played_by.plan == NO_INDEX && it->played_by.tactic == TACTIC_ADAPTIVE &&
            it->bounds[METRIC_WINS].least > 0)
            return (int)(100 * it->bounds[METRIC_WINS].least / it->runs);
    }
    fail_msg("%s does not expect `adaptive` to win", content->map.id);
    return 0;
}

static void each_act_is_expected_to_be_harder_than_the_last(void **state)
{
    const Set *set = *state;
    int wins[ACTS] = {0};
    for (int n = 0; n < set->count; n++)
        wins[n * ACTS / set->count] += expected_wins(set->missions[n]);
    for (int act = 1; act < ACTS; act++)
        assert_in_range(wins[act], 1, wins[act - 1] - 1);
}

static void each_has_a_briefing_a_par_and_two_ways_in_for_a_squad(void **state)
{
    const Set *set = *state;
    for (int n = 0; n < set->count; n++) {
        const MapDef *map = &set->missions[n]->map;
        assert_true(strlen(map->briefing) > 0 && map->par > 0 && map->bots > 0);
        assert_true(map->entrance_count >= 2);
        for (int i = 0; i < map->entrance_count; i++)
            assert_true(map->entrances[i].tile_count > map->bots &&
                        map->entrances[i].tile_count >= SQUAD);
    }
}

static void all_floor_is_in_a_named_room(void **state)
{
    const Set *set = *state;
    for (int n = 0; n < set->count; n++) {
        const MapDef *map = &set->missions[n]->map;
        for (Point at = {1, 1}; at.y <= map->height; at.y++)
            for (at.x = 1; at.x <= map->width; at.x++)
                if (map_tile(map, at) == TILE_FLOOR && map_room(map, at) == NO_INDEX)
                    fail_msg("%s: %d,%d is in no room", map->id, at.x, at.y);
    }
}

static void each_places_someone_by_the_seed(void **state)
{
    const Set *set = *state;
    for (int n = 0; n < set->count; n++) {
        const MapDef *map = &set->missions[n]->map;
        int in_areas = 0;
        for (int i = 0; i < map->person_count; i++)
            in_areas += map->people[i].at.tile_count > 1;
        if (in_areas == 0)
            fail_msg("everyone in %s starts on one tile", map->id);
    }
}

static bool is_cast(const Set *set, const char *archetype)
{
    for (int i = 0; i < set->count; i++) {
        const MapDef *map = &set->missions[i]->map;
        int wanted = content_find_archetype(set->missions[i], archetype);
        for (const PersonDef *person = map->people; person < map->people + map->person_count;
             person++)
            for (int n = 0; n < person->archetype_count; n++)
                if (person->archetypes[n].archetype == wanted)
                    return true;
    }
    return false;
}

static void every_archetype_has_a_part(void **state)
{
    const Set *set = *state;
    const Content *content = set->missions[0];
    for (int i = 0; i < content->archetype_count; i++)
        if (content->archetypes[i].role != ROLE_OFFICER &&
            !is_cast(set, content->archetypes[i].name))
            fail_msg("no mission has the archetype %s", content->archetypes[i].name);
}

static void every_objective_object_idle_action_and_mode_is_used(void **state)
{
    const Set *set = *state;
    unsigned objectives = 0, objects = 0, idles = 0, modes = 0;
    for (int n = 0; n < set->count; n++) {
        const MapDef *map = &set->missions[n]->map;
        modes |= 1U << map->mode;
        for (int i = 0; i < map->objective_count; i++)
            objectives |= 1U << map->objectives[i].kind;
        for (int i = 0; i < map->object_count; i++)
            objects |= 1U << map->objects[i].kind;
        for (int i = 0; i < map->person_count; i++)
            idles |= 1U << map->people[i].idle;
    }
    assert_int_equal(objectives, (1U << OBJECTIVE_KIND_COUNT) - 1);
    assert_int_equal(objects, (1U << OBJECT_KIND_COUNT) - 1);
    assert_int_equal(idles, (1U << IDLE_COUNT) - 1);
    assert_int_equal(modes, (1U << MODE_COUNT) - 1);
}

static bool offers_night_vision(const Content *content)
{
    for (ItemId item = NO_ITEM + 1; item < content->item_count; item++)
        if (content->items[item].kind == ITEM_NIGHT_VISION && content->map.allowed[item] > 0)
            return true;
    return false;
}

static void four_are_at_night_with_a_breaker_outdoors_and_night_vision_to_go_with_it(void **state)
{
    const Set *set = *state;
    int at_night = 0;
    for (int n = 0; n < set->count; n++) {
        const MapDef *map = &set->missions[n]->map;
        for (const SwitchDef *it = map->switches; it < map->switches + map->switch_count; it++) {
            if (!it->wiring.is_breaker)
                continue;
            if (!light_is_outdoors(&map->lights, it->wiring.at) ||
                !offers_night_vision(set->missions[n]) || !strstr(map->briefing, "night vision"))
                fail_msg("%s has a breaker indoors, or no word of night vision", map->id);
            at_night += map->sky == SKY_NIGHT;
        }
    }
    assert_true(at_night >= 4);
}

static void adaptive_entries_win_six_in_ten_on_veteran(void **state)
{
    Outcome adaptive = outcome_of(*state, TACTIC_ADAPTIVE, DIFFICULTY_VETERAN);
    assert_in_range(adaptive.wins * 100 / adaptive.runs, 60, 100);
}

static void rushing_loses_at_least_twice_as_many_hostages(void **state)
{
    Outcome adaptive = outcome_of(*state, TACTIC_ADAPTIVE, DIFFICULTY_VETERAN);
    Outcome rush = outcome_of(*state, TACTIC_RUSH, DIFFICULTY_VETERAN);
    assert_true(rush.hostages_killed > 0);
    assert_in_range(adaptive.hostages_killed, 0, rush.hostages_killed / 2);
}

/* So few seeds cannot tell neighbouring difficulties apart, so only the ends are compared. */
static void fewer_are_won_on_elite_than_on_recruit(void **state)
{
    Outcome recruit = outcome_of(*state, TACTIC_DYNAMIC, DIFFICULTY_RECRUIT);
    Outcome elite = outcome_of(*state, TACTIC_DYNAMIC, DIFFICULTY_ELITE);
    assert_in_range(elite.wins, 1, recruit.wins - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_with_no_shot_does_not_change_guns_for_ever),
        cmocka_unit_test(bots_do_not_go_round_in_circles_against_a_crew),
        cmocka_unit_test(twenty_four_missions_run_from_a_flat_to_thirty_rooms),
        cmocka_unit_test(sixteen_have_a_plot_and_eight_are_at_night_or_dusk),
        cmocka_unit_test(each_expects_two_different_plans_to_win_it),
        cmocka_unit_test(each_act_is_expected_to_be_harder_than_the_last),
        cmocka_unit_test(each_has_a_briefing_a_par_and_two_ways_in_for_a_squad),
        cmocka_unit_test(all_floor_is_in_a_named_room),
        cmocka_unit_test(each_places_someone_by_the_seed),
        cmocka_unit_test(every_archetype_has_a_part),
        cmocka_unit_test(every_objective_object_idle_action_and_mode_is_used),
        cmocka_unit_test(four_are_at_night_with_a_breaker_outdoors_and_night_vision_to_go_with_it),
        cmocka_unit_test(adaptive_entries_win_six_in_ten_on_veteran),
        cmocka_unit_test(rushing_loses_at_least_twice_as_many_hostages),
        cmocka_unit_test(fewer_are_won_on_elite_than_on_recruit),
    };
    return cmocka_run_group_tests(tests, load_missions, free_missions);
}
