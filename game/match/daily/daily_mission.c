#include "game/match/daily/daily_mission.h"

#include <stdlib.h>

#include "game/content/generate/generate.h"
#include "game/match/batch.h"

enum { MOST_BUILDINGS = 40, RUNS = 4, LEAST_WINS = 3, LONGEST_RUN = SECONDS(10 * 60) };

/* One more bot stands in for the player. */
static bool bots_win(const Content *content, uint64_t seed)
{
    Batch batch = {.content = content,
                   .setup = match_setup(content, seed),
                   .runs = RUNS,
                   .jobs = parallel_cores()};
    batch.setup.tactic = TACTIC_ADAPTIVE;
    batch.setup.no_self_harm = true;
    batch.setup.give_up_at = LONGEST_RUN;
    match_setup_add_bots(&batch.setup, content, content->map.bots + 1);
    BatchSummary *summary = memory_alloc(1, sizeof *summary);
    batch_run(&batch, summary);
    bool win = summary->results[RESULT_WIN] >= LEAST_WINS;
    free(summary);
    return win;
}

static Content *load(const DailyMission *mission, const Paths *paths, Failure *why)
{
    Paths shipped = *paths;
    Diagnostics problems = {0};
    shipped.user_config[0] = '\0';
    Content *content = content_load(&(ContentRequest){.paths = &shipped,
                                                      .map = DAILY_MAP_ID ".ini",
                                                      .map_text = (const char *)mission->map.data},
                                    &problems);
    if (!content)
        fail_with_first_error(why, &problems);
    diagnostics_free(&problems);
    return content;
}

bool daily_mission_make(DailyMission *mission, const Paths *paths, Day day, Failure *why)
{
    Rng seeds = rng_stream((uint64_t)day, 0, 0);
    for (int i = 0; i < MOST_BUILDINGS; i++) {
        /* No larger than --seed takes. */
        mission->seed = rng_next(&seeds) >> 1;
        mission->map.length = 0;
        generate_map(&mission->map, mission->seed, SIZE_MEDIUM, DIFFICULTY_VETERAN);
        Content *content = load(mission, paths, why);
        if (!content)
            return false;
        bool fair = bots_win(content, mission->seed);
        content_free(content);
        if (fair)
            return true;
    }
    return fail_with(why, "bots can win none of that day's buildings");
}
