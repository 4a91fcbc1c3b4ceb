/* Watching a recording. It plays from the stored Views and Notices, so it looks the same whatever
 * has since changed in the rules or config/. The inspector and rewind need the match itself, which
 * is run again from the stored files, seed and Commands, and only if it still comes out the same.
 */
#pragma once

#include "game/match/mission.h"
#include "game/match/recording/script.h"
#include "game/sim/view/blueprint.h"

typedef struct Replay Replay;

/* Copies the bytes; any are safe here. NULL when they are no recording, one from a later version,
 * or one with nothing to show. One that was cut short or is damaged opens with what is sound. */
Replay *replay_open(const uint8_t *bytes, size_t length, Failure *why);
Replay *replay_open_file(const char *path, Failure *why);
void replay_free(Replay *replay);

const Blueprint *replay_blueprint(const Replay *replay);
/* NULL for one that was cut short. */
const Debrief *replay_debrief(const Replay *replay);
/* A part of it is left out, so it may end early or lack its debrief. Whoever shows it must say so.
 */
bool replay_is_damaged(const Replay *replay);
Ticks replay_length(const Replay *replay);
/* All of them, in order of tick. */
const Notice *replay_notices(const Replay *replay, ViewScope scope, int *count);

/* Forwards or back; it opens at 0. */
void replay_seek(Replay *replay, Ticks tick);
const View *replay_view(const Replay *replay, ViewScope scope);
/* The mission run again as far as the tick sought, until the next call; or NULL. */
const Mission *replay_mission(Replay *replay, Failure *why);
/* Once replay_mission has succeeded. */
const Script *replay_script(const Replay *replay);
/* That mind at the tick sought. */
bool replay_inspect(Replay *replay, PersonId who, Inspection *out, Failure *why);

/* The mission as it stood at `tick`, with fresh dice, marked as practice. The caller frees it, and
 * then `*content`. */
Mission *replay_resume(const Replay *replay, Ticks tick, uint64_t seed, Workspace *work,
                       Content **content, Failure *why);
