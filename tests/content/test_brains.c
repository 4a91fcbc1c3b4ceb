/* Archetypes, actions and curves. */
#include <math.h>

#include "tests/support/authoring.h"

static void assert_curve(const Content *content, const char *name, double x, double expected)
{
    int index = content_find_curve(content, name);
    assert_int_not_equal(index, NO_INDEX);
    double value = curve_value(content->curves[index], x);
    if (!(fabs(value - expected) < 1e-5))
        fail_msg("%s(%g) is %g, not %g", name, x, value, expected);
}

static void built_in_curves_have_their_stated_values(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        double at_quarter, at_three_quarters;
    } CURVES[] = {{"linear", 0.25, 0.75},
                  {"inverse", 0.75, 0.25},
                  {"exponential", 0.004552, 0.175972},
                  {"sine", 0.146447, 0.853553},
                  {"logistic", 0.047426, 0.952574},
                  {"bell", 0.75, 0.75},
                  {"step", 0, 1},
                  {"ease_in_quad", 0.0625, 0.5625},
                  {"ease_out_quad", 0.4375, 0.9375},
                  {"ease_in_out_cubic", 0.0625, 0.9375},
                  {"ease_in_sine", 0.076120, 0.617317},
                  {"ease_out_sine", 0.382683, 0.923880},
                  {"ease_out_expo", 0.823223, 0.994476},
                  {"ease_in_out_expo", 0.015625, 0.984375}};
    Content *content = authoring_load(TWO_ROOMS);
    for (int i = 0; i < COUNT_OF(CURVES); i++) {
        assert_curve(content, CURVES[i].name, 0.25, CURVES[i].at_quarter);
        assert_curve(content, CURVES[i].name, 0.75, CURVES[i].at_three_quarters);
    }
    assert_curve(content, "step", 0.5, 1);
    assert_curve(content, "ease_in_expo", 0, 0);
    assert_curve(content, "linear", NAN, 0);
    content_free(content);
}

static void points_are_joined_straight_and_flat_beyond(void **state)
{
    (void)state;
    Content *content = authoring_load(TWO_ROOMS "[curve c]\npoints = 0.2:1,0.6 : 0.2, 0.8:0.4\n");
    assert_curve(content, "c", 0, 1);
    assert_curve(content, "c", 0.4, 0.6);
    assert_curve(content, "c", 0.6, 0.2);
    assert_curve(content, "c", 1, 0.4);
    content_free(content);
}

static void a_formula_has_the_precedence_of_mathematics(void **state)
{
    (void)state;
    static const struct {
        const char *formula;
        double at_half;
    } FORMULAS[] = {{"1 + -x^2", 0.75},
                    {"2^3^2 / 1024", 0.5},
                    {"2^-2", 0.25},
                    {"1 - x - 0.25", 0.25},
                    {"1 / 2 / 4", 0.125},
                    {"+.1 + 2 * 0.2", 0.5},
                    {"min(1,X, 2) * max(0,1)", 0.5},
                    {"sin(pi * x) * cos(0) * abs(-x)", 0.5},
                    {"log(exp(x)) * sqrt(1/4)", 0.25},
                    {"sqrt(-x)", 0},
                    {"1 / 0", 1},
                    {"-x", 0}};
    for (int i = 0; i < COUNT_OF(FORMULAS); i++) {
        Writer text = {0};
        page_print(&text, "%s[curve c]\nformula = %s\n", TWO_ROOMS, FORMULAS[i].formula);
        Content *content = authoring_load(page_text(&text));
        assert_curve(content, "c", 0.5, FORMULAS[i].at_half);
        content_free(content);
        writer_free(&text);
    }
}

static void an_archetype_builds_on_the_one_that_it_extends(void **state)
{
    (void)state;
    Content *content = authoring_load(
        TWO_ROOMS "[archetype child]\nadd_actions = a3, a2\ndrop_actions = a1\nextends = parent\n"
                  "[archetype parent]\nrole = civilian\ndescription = x\nmorale = 2\n"
                  "actions = a1, a2\n[action a1]\n[action a2]\n[action a3]\n");
    const ArchetypeDef *child = &content->archetypes[content_find_archetype(content, "child")];
    assert_true(child->role == ROLE_CIVILIAN && child->traits.morale == 2);
    assert_string_equal(child->description, "");
    assert_int_equal(child->action_count, 2);
    assert_int_equal(child->actions[0], content_find_action(content, "a2"));
    assert_int_equal(child->actions[1], content_find_action(content, "a3"));
    content_free(content);
}

static void gates_and_considerations_are_read_in_order(void **state)
{
    (void)state;
    Content *content = authoring_load(
        TWO_ROOMS "[action a]\ngate = NOT armed\ngate = health<=0,5\ngate = cooldown 4s\n"
                  "gate = ammo == 1\nconsider = health\nsay = hi\ninterrupted_by = a\n"
                  "consider = divide morale curve bell weight -2 range 3 500ms\n"
                  "[speech hi]\nline = One\nline = Two\n");
    const ActionDef *action = &content->actions[content_find_action(content, "a")];
    const Gate *gates = action->gates;
    const Consideration *first = action->considerations, *second = first + 1;
    assert_true(gates[0].kind == GATE_NO && gates[0].input == INPUT_ARMED);
    assert_true(gates[1].kind == GATE_AT_MOST && gates[1].limit == 0.5);
    assert_true(gates[2].cooldown == SECONDS(4) && gates[3].kind == GATE_EQUAL);
    assert_true(first->method == METHOD_MULTIPLY && first->high == 1 && first->weight == 1);
    assert_string_equal(curve_name(first->curve), "linear");
    assert_true(second->method == METHOD_DIVIDE && second->low == 3 && second->high == 0.5);
    assert_int_equal(action->say, content_find_speech(content, "hi"));
    assert_string_equal(content->speeches[action->say].lines[1], "Two");
    content_free(content);
}

static void a_maps_brain_replaces_a_shipped_one_whole(void **state)
{
    (void)state;
    Content *content = authoring_load(TWO_ROOMS "[archetype thug]\n[curve bell]\npoints = 0:0.3\n");
    assert_int_equal(content->archetypes[content_find_archetype(content, "thug")].action_count, 0);
    assert_curve(content, "bell", 0.5, 0.3);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_curves_have_their_stated_values),
        cmocka_unit_test(points_are_joined_straight_and_flat_beyond),
        cmocka_unit_test(a_formula_has_the_precedence_of_mathematics),
        cmocka_unit_test(an_archetype_builds_on_the_one_that_it_extends),
        cmocka_unit_test(gates_and_considerations_are_read_in_order),
        cmocka_unit_test(a_maps_brain_replaces_a_shipped_one_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
