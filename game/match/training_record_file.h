/* The training record on disk, as the file `record` in the player's data folder. A change is made
 * under a lock, to the file as it then stands, and put in place by rename: two games at once lose
 * nothing, and neither does a kill or a full disk. */
#pragma once

#include "game/base/files.h"
#include "game/match/training_record.h"

typedef enum {
    FILING_DONE,
    FILING_SET_ASIDE, /* done, but on a new record: the old one was damaged, and has a new name */
    FILING_FAILED,
} Filing;

typedef void TrainingChange(TrainingRecord *record, void *context);

/* False for a new player. */
bool training_exists(const char *folder);
/* With no file, the record is empty. Unless these are FILING_DONE, `why` is for the player. */
Filing training_load(const char *folder, TrainingRecord *record, Failure *why);
Filing training_update(const char *folder, TrainingChange *change, void *context, Failure *why);
