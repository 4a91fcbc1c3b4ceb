#include "game/match/coach/example.h"

#include <stdlib.h>

#include "game/match/coach/playouts.h"
#include "game/match/recording/rerun.h"

bool example_record(const Script *script, Ticks from, Tactic tactic, DoorMove move, uint64_t dice,
                    Writer *recording)
{
    Workspace *work = memory_alloc(1, sizeof *work);
    Rerun rerun = {0};
    /* The inputs that came just after that tick are the start of what is to be done otherwise. */
    rerun_to(&rerun, script, from - 1, work);
    Mission *mission = rerun.mission;
    if (from > 0)
        mission_tick(mission);
    if (dice != 0)
        mission_reseed(mission, dice);
    mission_input(mission, &(MatchInput){FROM_HANDING_TO_BOTS, .tactic = tactic, .move = move});
    while (!mission_debrief(mission) && mission_match(mission)->world.tick < from + LONGEST_PLAYOUT)
        mission_tick(mission);
    mission_abandon(mission);
    Reader bytes = mission_recording(mission);
    write_bytes(recording, bytes.data, bytes.length);
    bool won = mission_debrief(mission)->result == RESULT_WIN;
    mission_free(mission);
    free(work);
    return won;
}
