/* What must hold whatever a plot says. The plots are drawn at random from the tables of verbs and
 * events, and played by bots. */
#include "game/content/page.h"
#include "tests/plot/house.h"
#include "tests/support/squad_scene.h"

enum { PLOTS = 60, WHENS = 12 };

#define CAST                                                                                      \
    "[suspect boss]\nat = S\nhostages = clerk\nhostage_shoot_chance = 10\ngroup = crew\n"         \
    "carries = card\n[suspect spy]\nat = T\nappears_as = civilian\nobject = ledger\n"             \
    "[suspect driver]\nat = V\ncount = 1-2\ngroup = crew\n[hostage clerk]\nat = H\n"              \
    "[object card]\nkind = key\n[object ledger]\nkind = evidence\nat = B\n"                       \
    "[objective rescue]\n[objective clear]\nhidden = yes\n[objective evidence]\noptional = yes\n" \
    "after = rescue\n"

#define ONE_OF(dice, ...)   \
    ((const char *const[]){ \
        __VA_ARGS__})[rng_below(dice, COUNT_OF(((const char *const[]){__VA_ARGS__})))]

static const char *any_arguments(Rng *dice, Verb verb)
{
    switch (verb) {
    case VERB_SPAWN:
        return ONE_OF(dice, "driver", "driver", "spy", "clerk");
    case VERB_TRIGGER:
    case VERB_UNMASK:
        return ONE_OF(dice, "boss", "spy", "suspects");
    case VERB_ALERT:
        return ONE_OF(dice, "crew siege", "spy uneasy", "suspects alarmed");
    case VERB_SEND:
        return ONE_OF(dice, "boss yard", "crew clerk", "clerk garage", "spy inner", "driver card",
                      "boss 1,1");
    case VERB_LEAVE:
        return ONE_OF(dice, "boss", "driver.1", "spy", "driver");
    case VERB_SET:
        return ONE_OF(dice, "boss hostage_shoot_chance 100", "spy hostages clerk",
                      "crew object ledger", "suspects object none", "boss patrol A, V",
                      "crew morale 0", "boss hostages none");
    case VERB_LIGHTS:
        return ONE_OF(dice, "off", "on", "off office", "on hall");
    case VERB_SAY:
        return ONE_OF(dice, "\"x\"", "boss \"x\"", "clerk \"x\"");
    case VERB_REVEAL:
    case VERB_COMPLETE:
    case VERB_FAIL:
        return ONE_OF(dice, "clear", "evidence", "evidence");
    case VERB_CANCEL:
        return ONE_OF(dice, "w0", "w1");
    case VERB_DELAY:
        return ONE_OF(dice, "w0 5s", "w1 -1m", "w2 1s");
    case VERB_REMEMBER:
        return "it";
    default:
        return ONE_OF(dice, "front", "inner", "21,3");
    }
}

static Scene *open_any_plot(int seed)
{
    Rng dice = rng_stream((uint64_t)seed, 0, 0);
    Writer text = {0};
    for (int i = 0; i < WHENS; i++) {
        EventKind any =
            (EventKind)(EVENT_END + 1 + rng_below(&dice, EVENT_KIND_COUNT - EVENT_END - 1));
        page_print(&text, "[when w%d]\non = %s\non = %s\nafter = %ds\nrepeat = %s\n", i,
                   EVENT_NAMES[any],
                   ONE_OF(&dice, "start", "when", "entered", "shot", "stunned", "arrived"),
                   rng_below(&dice, 3) * rng_below(&dice, 6), ONE_OF(&dice, "yes", "no", "no"));
        for (int step = rng_below(&dice, 4); step >= 0; step--) {
            Verb verb = (Verb)rng_below(&dice, VERB_WIN);
            page_print(&text, "do = %s %s\n", VERB_NAMES[verb], any_arguments(&dice, verb));
        }
    }
    write_u8(&text, '\0');
    Scene *scene = scene_open(HOUSE CAST "%s", (const char *)text.data);
    writer_free(&text);
    scene_take_tactic(scene, TACTIC_ADAPTIVE, (uint64_t)seed);
    return scene;
}

/* Returns how many shots were aimed at a hostage. */
static int check_shots(const Scene *scene, int seed)
{
    PersonSet passed = {0};
    int shots = 0;
    for (const Event *it = scene->events; it < scene->events + scene->event_count; it++) {
        if (it->kind == EVENT_ROLL && it->roll.die.passed)
            set_put(&passed, it->who, true);
        if (it->kind != EVENT_SHOT || scene->world->people[it->shot.target].role != ROLE_HOSTAGE)
            continue;
        shots++;
        if (!set_has(&passed, it->who))
            fail_msg("plot %d has a hostage shot with no passed roll", seed);
    }
    return shots;
}

static void no_plot_breaks_the_world_or_has_a_hostage_shot_without_a_passed_roll(void **state)
{
    (void)state;
    int shots = 0, fired = 0;
    for (int seed = 0; seed < PLOTS; seed++) {
        Scene *scene = open_any_plot(seed);
        while (!match_is_over(scene->match) && scene->world->tick < SECONDS(40)) {
            scene_run(scene, 7);
            if (world_broken_invariant(scene->world))
                fail_msg("plot %d: %s", seed, world_broken_invariant(scene->world));
        }
        shots += check_shots(scene, seed);
        fired += scene_count(scene, EVENT_WHEN);
        scene_close(scene);
    }
    assert_true(shots > 0 && fired > PLOTS * WHENS / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_plot_breaks_the_world_or_has_a_hostage_shot_without_a_passed_roll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
