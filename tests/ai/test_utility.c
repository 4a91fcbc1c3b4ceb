/* The engine, on actions written in INI and inputs set by hand. */
#include <math.h>
#include <string.h>

#include "ai/minds/supposition.h"
#include "tests/support/scene.h"

typedef struct {
    Content *content;
    Supposition inputs;
    Brain brain;
    Choice choice;
} Bench;

/* The text goes on from the action `a`, and defines `b` and `c` if it needs them. */
static void bench_open(Bench *bench, const char *actions, const char *text)
{
    char map[2048];
    snprintf(map, sizeof map,
             "[layout]\n@\n[archetype x]\nrole = suspect\nactions = %s\n"
             "[action a]\nactivity = wait\n%s",
             actions, text);
    bench->content = scene_load_content(map);
    int archetype = content_find_archetype(bench->content, "x");
    supposition_start(&bench->inputs, bench->content, archetype);
    bench->brain = supposition_brain(&bench->inputs, bench->content, archetype);
    utility_start(&bench->choice);
}

static const char *choose_at(Bench *bench, Ticks now)
{
    bench->brain.now = now;
    utility_choose(&bench->brain, &bench->choice);
    const ActionDef *action = utility_action(&bench->brain, bench->choice.slot);
    return action ? action->name : "";
}

static Appraisal appraise(const char *text, double health)
{
    Bench bench;
    bench_open(&bench, "a", text);
    bench.inputs.values[INPUT_HEALTH] = health;
    Appraisal appraisal = utility_appraise(&bench.brain, &bench.choice, 0);
    content_free(bench.content);
    return appraisal;
}

static void assert_score(const char *text, double health, double expected)
{
    double score = appraise(text, health).score;
    if (!(fabs(score - expected) < 1e-9))
        fail_msg("%s scores %g, not %g", text, score, expected);
}

static void assert_first_choice(const char *actions, const char *text, const char *expected)
{
    Bench bench;
    bench_open(&bench, actions, text);
    assert_string_equal(choose_at(&bench, 0), expected);
    content_free(bench.content);
}

#define B "\n[action b]\nactivity = wait\n"
#define C "\n[action c]\nactivity = wait\n"

static void an_action_whose_gates_are_not_all_open_is_skipped(void **state)
{
    (void)state;
    assert_first_choice("a, b", "base = 9\ngate = armed\ngate = not armed" B, "b");
}

static void a_gate_is_a_fact_or_a_comparison_of_raw_values(void **state)
{
    (void)state;
    static const struct {
        const char *gate;
        bool open;
    } GATES[] = {
        {"gate = armed", true},        {"gate = not armed", false},  {"gate = gassed", false},
        {"gate = health < 3", false},  {"gate = health <= 3", true}, {"gate = health > 3", false},
        {"gate = health > 2", true},   {"gate = health >= 3", true}, {"gate = health == 3", true},
        {"gate = health != 3", false},
    };
    for (int i = 0; i < COUNT_OF(GATES); i++)
        assert_int_equal(appraise(GATES[i].gate, 3).open, GATES[i].open);
}

static void the_total_starts_at_base_and_the_score_is_the_total_times_weight(void **state)
{
    (void)state;
    assert_score("", 1, 1);
    assert_score("base = 3\nweight = 0.5\nconsider = add health", 1, 2);
}

static void each_method_takes_weight_times_curve_into_the_total_in_file_order(void **state)
{
    (void)state;
    assert_score("consider = health weight 2", 0.3, 0.6);
    assert_score("consider = add health weight 2 curve inverse", 0.3, 2.4);
    assert_score("consider = subtract health", 0.3, 0.7);
    assert_score("consider = divide health", 0.25, 4);
    assert_score("consider = add health\nconsider = health", 0.5, 0.75);
    assert_score("consider = health\nconsider = add health", 0.5, 1);
}

static void a_range_maps_to_0_to_1_and_anything_outside_is_clamped(void **state)
{
    (void)state;
    assert_score("consider = health range 2 10", 4, 0.25);
    assert_score("consider = health range 2 10", 11, 1);
    assert_score("consider = add health range 2 10", 1, 1);
    assert_score("consider = health", 7, 1);
}

static void a_divisor_below_a_hundredth_counts_as_a_hundredth(void **state)
{
    (void)state;
    assert_score("consider = divide health", 0, 100);
    assert_score("consider = divide health", 0.005, 100);
}

static void the_curves_follow_their_formulas(void **state)
{
    (void)state;
    assert_score("consider = health curve exponential", 0.5, 31.0 / 1023);
    assert_score("consider = health curve sine", 1.0 / 3, 0.25);
    assert_score("consider = health curve logistic", 0.75, 1 / (1 + exp(-3)));
    assert_score("consider = health curve bell", 0.25, 0.75);
    assert_score("consider = health curve step", 0.5, 1);
    assert_score("consider = health curve step", 0.49, 0);
    assert_score("consider = health curve ease_in_cubic", 0.5, 0.125);
}

static void
an_authors_curve_is_flat_beyond_its_points_held_within_0_to_1_and_never_nan(void **state)
{
    (void)state;
    assert_score("consider = health curve k\n[curve k]\npoints = 0.4:0.2, 0.6:0.8", 0.1, 0.2);
    assert_score("consider = health curve k\n[curve k]\nformula = 1 + 2*x^2", 0.5, 1);
    assert_score("consider = health curve k\n[curve k]\nformula = sqrt(x - 1)", 0.5, 0);
}

static void the_highest_score_wins_and_a_tie_goes_to_the_action_listed_first(void **state)
{
    (void)state;
    assert_first_choice("a, b, c", B "base = 2" C, "b");
    assert_first_choice("c, a, b", B C, "c");
}

static void a_score_of_0_or_less_never_wins(void **state)
{
    (void)state;
    assert_first_choice("a, b", "base = 0" B "consider = subtract health weight 2", "");
}

static void a_tie_goes_to_the_first_even_against_an_action_that_is_running(void **state)
{
    (void)state;
    Bench bench;
    bench_open(&bench, "a, b", "gate = gassed" B);
    assert_string_equal(choose_at(&bench, 0), "b");
    bench.inputs.values[INPUT_GASSED] = 1;
    assert_string_equal(choose_at(&bench, 1), "a");
    content_free(bench.content);
}

static void the_winner_is_held_for_its_commit_time(void **state)
{
    (void)state;
    Bench bench;
    bench_open(&bench, "a, b", "commit = 2s\nconsider = health" B "base = 0.5");
    assert_string_equal(choose_at(&bench, 10), "a");
    bench.inputs.values[INPUT_HEALTH] = 0;
    assert_string_equal(choose_at(&bench, 10 + SECONDS(2) - 1), "a");
    assert_string_equal(choose_at(&bench, 10 + SECONDS(2)), "b");
    content_free(bench.content);
}

static void only_an_interrupter_that_outscores_the_held_action_takes_over(void **state)
{
    (void)state;
    Bench bench;
    bench_open(&bench, "b, c, a",
               "commit = 9s\ninterrupted_by = b" B "gate = gassed\nconsider = ammo weight 2" C
               "gate = gassed\nbase = 9");
    assert_string_equal(choose_at(&bench, 0), "a");
    bench.inputs.values[INPUT_GASSED] = 1;
    bench.inputs.values[INPUT_AMMO] = 0.5;
    assert_string_equal(choose_at(&bench, 1), "a");
    bench.inputs.values[INPUT_AMMO] = 0.6;
    assert_string_equal(choose_at(&bench, 2), "b");
    content_free(bench.content);
}

static void the_hold_ends_early_when_a_gate_closes_or_the_activity_ends(void **state)
{
    (void)state;
    for (int by_gate = 0; by_gate < 2; by_gate++) {
        Bench bench;
        bench_open(&bench, "a, b", "commit = 9s\ngate = armed" B "gate = gassed\nbase = 2");
        assert_string_equal(choose_at(&bench, 0), "a");
        bench.inputs.values[INPUT_GASSED] = 1;
        assert_string_equal(choose_at(&bench, 1), "a");
        if (by_gate)
            bench.inputs.values[INPUT_ARMED] = 0;
        else
            utility_end(&bench.choice, 1);
        assert_string_equal(choose_at(&bench, 2), "b");
        content_free(bench.content);
    }
}

static void a_cooldown_starts_when_the_action_ends(void **state)
{
    (void)state;
    Bench bench;
    bench_open(&bench, "a, b", "gate = cooldown 1s" B "base = 0.5");
    assert_string_equal(choose_at(&bench, 0), "a");
    assert_string_equal(choose_at(&bench, 100), "a");
    utility_end(&bench.choice, 100);
    assert_string_equal(choose_at(&bench, 100 + SECONDS(1) - 1), "b");
    assert_string_equal(choose_at(&bench, 100 + SECONDS(1)), "a");
    content_free(bench.content);
}

static void append_random_action(char *text, size_t size, Rng *rng, const char *header)
{
    static const char *const INPUTS[] = {"health", "morale", "ammo"};
    size_t used = strlen(text);
    used += snprintf(text + used, size - used, "%sbase = %d\nweight = %d\n", header,
                     rng_between(rng, 0, 3), 1 + (int)(used % 2));
    for (int count = rng_below(rng, 5); count > 0; count--) {
        const char *method = METHOD_NAMES[rng_below(rng, METHOD_COUNT)];
        const char *input = INPUTS[rng_below(rng, COUNT_OF(INPUTS))];
        used += snprintf(text + used, size - used, "consider = %s %s weight %d\n", method, input,
                         rng_between(rng, 1, 3));
    }
}

static void
skipping_actions_that_cannot_win_gives_the_choice_that_scoring_them_all_gives(void **state)
{
    (void)state;
    Rng rng = rng_stream(7, 0, 0);
    for (int round = 0; round < 100; round++) {
        char text[1500] = "";
        append_random_action(text, sizeof text, &rng, "");
        append_random_action(text, sizeof text, &rng, B);
        append_random_action(text, sizeof text, &rng, C);
        Bench bench;
        bench_open(&bench, "a, b, c", text);
        for (Ticks now = 0; now < 50; now++) {
            bench.inputs.values[INPUT_HEALTH] = rng_below(&rng, 5) / 4.0;
            bench.inputs.values[INPUT_MORALE] = rng_below(&rng, 5) / 4.0;
            bench.inputs.values[INPUT_AMMO] = rng_below(&rng, 5) / 4.0;
            int best = NO_INDEX;
            double highest = 0;
            for (int slot = 0; slot < 3; slot++) {
                double score = utility_appraise(&bench.brain, &bench.choice, slot).score;
                best = score > highest ? slot : best;
                highest = fmax(score, highest);
            }
            choose_at(&bench, now);
            assert_int_equal(bench.choice.slot, best);
        }
        content_free(bench.content);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_whose_gates_are_not_all_open_is_skipped),
        cmocka_unit_test(a_gate_is_a_fact_or_a_comparison_of_raw_values),
        cmocka_unit_test(the_total_starts_at_base_and_the_score_is_the_total_times_weight),
        cmocka_unit_test(each_method_takes_weight_times_curve_into_the_total_in_file_order),
        cmocka_unit_test(a_range_maps_to_0_to_1_and_anything_outside_is_clamped),
        cmocka_unit_test(a_divisor_below_a_hundredth_counts_as_a_hundredth),
        cmocka_unit_test(the_curves_follow_their_formulas),
        cmocka_unit_test(
            an_authors_curve_is_flat_beyond_its_points_held_within_0_to_1_and_never_nan),
        cmocka_unit_test(the_highest_score_wins_and_a_tie_goes_to_the_action_listed_first),
        cmocka_unit_test(a_score_of_0_or_less_never_wins),
        cmocka_unit_test(a_tie_goes_to_the_first_even_against_an_action_that_is_running),
        cmocka_unit_test(the_winner_is_held_for_its_commit_time),
        cmocka_unit_test(only_an_interrupter_that_outscores_the_held_action_takes_over),
        cmocka_unit_test(the_hold_ends_early_when_a_gate_closes_or_the_activity_ends),
        cmocka_unit_test(a_cooldown_starts_when_the_action_ends),
        cmocka_unit_test(
            skipping_actions_that_cannot_win_gives_the_choice_that_scoring_them_all_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
