#include "tests/support/coaching.h"

#include <stdlib.h>

#include "game/base/parallel.h"
#include "tests/support/authoring.h"

Coach *coaching_open(Mission *mission)
{
    Failure why;
    Coach *coach = coach_open(mission_recording(mission), parallel_cores(), &why);
    if (!coach)
        fail_msg("%s", why.text);
    return coach;
}

static Coach *play(const Content *content, MatchSetup *setup, Ticks *signalled)
{
    Workspace *work = memory_alloc(1, sizeof *work);
    setup->give_up_at = SECONDS(30 * 60);
    Mission *mission = mission_start(content, setup, work);
    while (!mission_debrief(mission))
        mission_tick(mission);
    int count;
    const Event *events = mission_events(mission, &count);
    while (signalled && count-- > 0)
        *signalled = events[count].kind == EVENT_SIGNAL ? events[count].tick : *signalled;
    Coach *coach = coaching_open(mission);
    mission_free(mission);
    free(work);
    return coach;
}

Coach *coaching_plan(const Content *content, const char *plan, uint64_t seed, Ticks *signalled)
{
    MatchSetup setup = match_setup(content, seed);
    assert_int_not_equal(content_find_plan(content, plan), NO_INDEX);
    match_setup_use_plan(&setup, content, content_find_plan(content, plan));
    return play(content, &setup, signalled);
}

Coach *coaching_bots(const Content *content, Tactic tactic, int bots, Difficulty difficulty,
                     uint64_t seed)
{
    MatchSetup setup = match_setup(content, seed);
    setup.tactic = tactic;
    setup.difficulty = difficulty;
    match_setup_add_bots(&setup, content, bots);
    return play(content, &setup, NULL);
}

const Finding *coaching_find(const Coach *coach, FindingKind kind, Ticks near)
{
    const Finding *findings[MAX_FINDINGS];
    for (int i = 0, count = review_list_findings(coach_review(coach), findings); i < count; i++)
        if (findings[i]->kind == kind &&
            (near == NEVER || abs(findings[i]->tick - near) <= SECONDS(3)))
            return findings[i];
    return NULL;
}

Content *coaching_load(const char *map)
{
    Paths paths = authoring_paths();
    Failure why;
    Content *content = content_load_plain(&paths, map, &why);
    if (!content)
        fail_msg("%s", why.text);
    return content;
}
