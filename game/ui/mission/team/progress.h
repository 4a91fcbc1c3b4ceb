/* How far each officer has come with his team's steps. Nothing makes a player keep to a plan, so
 * this goes by what he is seen to do. */
#pragma once

#include "game/match/notice.h"
#include "game/ui/scene.h"
#include "net/sketch.h"

enum { MAX_SIGNALS_KEPT = 2 * MAX_SKETCH_STEPS };

/* Zeroed, nobody has begun. Officers go by their place among the View's teammates. */
typedef struct {
    Ticks done_before[MAX_TEAMMATES][MAX_SKETCH_STEPS]; /* the tick after he did it, or 0 */
    Point last_at[MAX_TEAMMATES];
    struct {
        Ticks tick;
        int code;
    } signals[MAX_SIGNALS_KEPT];
    int signal_count;
} PlanProgress;

void progress_update(PlanProgress *progress, const Sketch *sketch, const MapScene *scene);
void progress_notice(PlanProgress *progress, const Notice *notice);
/* Forgets all that came after that tick. */
void progress_rewind(PlanProgress *progress, Ticks tick);
/* The index of the first step after `after` that he has yet to do, or NO_INDEX. Start from
 * NO_INDEX. */
int progress_next(const PlanProgress *progress, const Sketch *sketch, const View *view,
                  int teammate, int after);
/* The go-code + 1 of the STEP_AWAIT or STEP_SIGNAL that he has come to, or 0. */
int progress_code(const PlanProgress *progress, const Sketch *sketch, const View *view,
                  int teammate, StepKind kind);
