#include "tests/soak/rounds.h"

#include <string.h>

#include "tests/soak/ugly_plans.h"

enum {
    INVARIANTS_EVERY = SECONDS(2) + 1, /* odd, so as not to keep step with anything in the rules */
    LONGEST_STILL = SECONDS(3 * 60),
    LONGEST_ROUND = SECONDS(30 * 60),
};

static Content *load(const char *map, const char *text)
{
    Diagnostics problems = {0};
    Content *content = content_load(
        &(ContentRequest){.paths = &(Paths){.shipped = "."}, .map = map, .map_text = text},
        &problems);
    diagnostics_print(&problems, stderr);
    diagnostics_free(&problems);
    return content;
}

Content *round_load(const char *map)
{
    return load(map, NULL);
}

Content *round_generate(uint64_t seed, MapSize size, Difficulty difficulty)
{
    Writer text = {0};
    generate_map(&text, seed, size, difficulty);
    Content *content = load("generated", (const char *)text.data);
    writer_free(&text);
    return content;
}

Content *round_draw_ugly(uint64_t seed, bool walls_in)
{
    Writer text = {0};
    ugly_plan(&text, seed, walls_in);
    Content *content = load("ugly", (const char *)text.data);
    writer_free(&text);
    return content;
}

MatchSetup round_setup(const Content *content, uint64_t seed, Tactic tactic, Difficulty difficulty,
                       int bots)
{
    MatchSetup setup = match_setup(content, seed);
    setup.tactic = tactic;
    setup.difficulty = difficulty;
    match_setup_add_bots(&setup, content, bots);
    return setup;
}

const char *round_check_events(Round *round)
{
    const EventLog *log = &round->match.log;
    const Person *people = round->match.world.people;
    if (log->count == MAX_TICK_EVENTS)
        return "a tick had more events than the log holds";
    for (const Event *event = log->events; event < log->events + log->count; event++) {
        if (event->kind == EVENT_ROLL && event->roll.die.passed)
            set_put(&round->passed_roll, event->who, true);
        if (event->kind == EVENT_SHOT && event->shot.target != NOBODY &&
            people[event->shot.target].role == ROLE_HOSTAGE &&
            !set_has(&round->passed_roll, event->who))
            return "a hostage was shot at on purpose with no passed roll";
    }
    return NULL;
}

static const char *check_progress(Round *round)
{
    const World *world = &round->match.world;
    for (int i = 0; i < MAX_OFFICERS; i++) {
        Point at = world->people[FIRST_OFFICER + i].at;
        if (cell_of(at) != cell_of(round->officers_at[i]))
            round->stirred_at = world->tick;
        round->officers_at[i] = at;
    }
    if (world->tick - round->stirred_at > LONGEST_STILL)
        return "stall: no officer has moved for three minutes";
    return world->tick >= LONGEST_ROUND ? "stall: not over after half an hour" : NULL;
}

const char *round_play(Round *round, const Content *content, const MatchSetup *setup)
{
    Match *match = &round->match;
    match_start(match, content, setup, &round->work);
    memset(&round->passed_roll, 0, sizeof round->passed_roll);
    round->stirred_at = 0;
    const char *fault = round_check_events(round);
    while (!fault && !match_is_over(match)) {
        match_tick(match, &round->work);
        fault = round_check_events(round);
        if (!fault)
            fault = check_progress(round);
        if (!fault && (match->world.tick % INVARIANTS_EVERY == 0 || match_is_over(match)))
            fault = world_broken_invariant(&match->world);
    }
    return fault;
}
