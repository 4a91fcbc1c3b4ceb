/* Whole missions are played twice: as usual, and with everything worked out afresh on every tick.
 */
#include <math.h>
#include <string.h>

#include "ai/minds/rest.h"
#include "game/match/match.h"
#include "tests/support/authoring.h"
#include "tests/support/frozen.h"

typedef struct {
    Content *content;
    Match match;
    Workspace work;
} Run;

static Run *run_start(const char *map, Tactic tactic, uint64_t seed)
{
    Run *run = memory_alloc(1, sizeof *run);
    Paths paths = authoring_paths();
    run->content = authoring_load_request((ContentRequest){.paths = &paths, .map = map});
    MatchSetup setup = match_setup(run->content, seed);
    setup.tactic = tactic;
    setup.give_up_at = SECONDS(90);
    match_setup_add_bots(&setup, run->content, 4);
    match_start(&run->match, run->content, &setup, &run->work);
    return run;
}

static void run_free(Run *run)
{
    content_free(run->content);
    free(run);
}

static void forget_what_rules_actions_out(Content *content)
{
    ActionDef *actions = (ActionDef *)content->actions;
    for (ActionDef *action = actions; action < actions + content->action_count; action++) {
        action->ceiling = INFINITY;
        action->gate_set = (GateSet){0};
        for (int i = 0; i < action->gate_count; i++)
            ((Gate *)action->gates)[i].id = 0;
    }
}

static void forget_every_cache(Match *match)
{
    FOR_EACH_IN_SET (who, &match->world.from_map) {
        Mind *mind = mind_of(&match->minds, who);
        rest_end(mind);
        mind->choice.stale_at = 0;
        memset(mind->spots, 0, sizeof mind->spots);
    }
    for (int i = 0; i < MAX_OFFICERS; i++) {
        match->squad.officers[i].calm_key = 0;
        match->squad.officers[i].earshot.from = NOWHERE;
    }
    memset(&match->squad.knowledge.recent_views, 0, sizeof(RecentViews));
}

static void assert_same_events(const EventLog *a, const EventLog *b)
{
    assert_int_equal(a->count, b->count);
    for (int i = 0; i < a->count; i++) {
        assert_int_equal(a->events[i].kind, b->events[i].kind);
        assert_int_equal(a->events[i].who, b->events[i].who);
        assert_true(point_equal(a->events[i].at, b->events[i].at));
        if (a->events[i].kind == EVENT_ACTION)
            assert_string_equal(a->events[i].action.name, b->events[i].action.name);
    }
}

/* Returns the share of their ticks in which minds rested. */
static double play_both_ways(const char *map, Tactic tactic, uint64_t seed)
{
    Run *usual = run_start(map, tactic, seed), *afresh = run_start(map, tactic, seed);
    int ticks = 0, rested = 0;
    forget_what_rules_actions_out(afresh->content);
    while (!match_is_over(&usual->match)) {
        forget_every_cache(&afresh->match);
        match_tick(&usual->match, &usual->work);
        match_tick(&afresh->match, &afresh->work);
        assert_same_events(&usual->match.log, &afresh->match.log);
        FOR_EACH_IN_SET (who, &usual->match.world.from_map) {
            const Person *a = &usual->match.world.people[who],
                         *b = &afresh->match.world.people[who];
            assert_true(point_equal(a->at, b->at) && a->facing == b->facing &&
                        a->stance == b->stance);
            ticks += a->status == STATUS_ACTIVE;
            rested +=
                a->status == STATUS_ACTIVE && mind_of(&usual->match.minds, who)->rest.passed > 0;
        }
    }
    run_free(usual);
    run_free(afresh);
    return (double)rested / ticks;
}

static void no_cache_changes_what_anyone_does(void **state)
{
    (void)state;
    static const char *const MAPS[] = {FROZEN("bank"), FROZEN("club"), FROZEN("prison"),
                                       FROZEN("hotel")};
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        assert_true(play_both_ways(MAPS[i], TACTIC_DYNAMIC, 1) > 0.3);
        assert_true(play_both_ways(MAPS[i], TACTIC_RUSH, 2) > 0.3);
    }
}

static void nor_does_any_in_the_dark_or_under_a_plot(void **state)
{
    (void)state;
    static const char *const MAPS[] = {"museum", "theatre", "hangar", "witness", "laundry"};
    for (int i = 0; i < COUNT_OF(MAPS); i++)
        play_both_ways(MAPS[i], TACTIC_ADAPTIVE, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_cache_changes_what_anyone_does),
        cmocka_unit_test(nor_does_any_in_the_dark_or_under_a_plot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
