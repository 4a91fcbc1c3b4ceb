#include "game/match/recording/rerun.h"

static Ticks tick_of(const Rerun *rerun)
{
    return mission_match(rerun->mission)->world.tick;
}

static void run_to(Rerun *rerun, Ticks tick)
{
    while (tick_of(rerun) < tick && !mission_debrief(rerun->mission))
        mission_tick(rerun->mission);
}

void rerun_to(Rerun *rerun, const Script *script, Ticks tick, Workspace *work)
{
    if (!rerun->mission || tick_of(rerun) > tick) {
        mission_free(rerun->mission);
        rerun->mission = mission_start(script->content, &script->setup, work);
        rerun->rest = script->inputs;
    }
    MatchInput input;
    for (Ticks given; script_next_input(&rerun->rest, tick, &given, &input);) {
        run_to(rerun, given);
        mission_input(rerun->mission, &input);
    }
    run_to(rerun, tick);
}
