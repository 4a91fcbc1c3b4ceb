/* The player's commands from his key until the server has dealt with them, and where they will have
 * put his officer. It plays them over the latest View with the server's own movement rules, so a
 * step shows at once and a wrong guess lasts only until the next View. */
#pragma once

#include "net/client/link.h"
#include "net/protocol.h"

enum { MAX_PENDING_COMMANDS = 64 };

/* What a prediction is made from. */
typedef struct {
    const Blueprint *blueprint;
    const Terrain *terrain;
    const View *view;
    Ticks tick; /* at which a command sent now will reach the server */
    int ping_ms;
    int speed_percent; /* 0 while time stands still */
    int64_t now_ms;
} PredictionBasis;

typedef struct {
    Point at;
    Dir facing;
    Pace pace;
} PredictedPose;

typedef struct {
    PersonId officer;
    /* Sequences: of the last command given, the last that the server has, and the last done. */
    int given, received, done;
    Command pending[MAX_PENDING_COMMANDS]; /* by sequence, round and round */

    PredictedPose pose;
    Point shown; /* catches up with `pose` after a wrong guess */
    bool step_waits;
    Dir waiting_dir;
    int64_t step_ready_ms, glide_ms;
} Prediction;

void prediction_start(Prediction *prediction, PersonId officer, int sequence);
/* As link_command and link_can_step. */
Refusal prediction_command(Prediction *prediction, const PredictionBasis *now,
                           const Command *command);
bool prediction_can_step(const Prediction *prediction, const PredictionBasis *now);
/* Starts again from a new View. */
void prediction_correct(Prediction *prediction, const PredictionBasis *now, int received);
/* Takes the step that waits, if it is time. True when there is something new to show. */
bool prediction_advance(Prediction *prediction, const PredictionBasis *now);
int64_t prediction_deadline_ms(const Prediction *prediction, const PredictionBasis *now);
Predicted prediction_result(const Prediction *prediction);
/* Fills in the commands that the server is not known to have. */
void prediction_unreceived(const Prediction *prediction, Input *input);
