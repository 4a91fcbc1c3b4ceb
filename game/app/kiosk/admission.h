/* The kiosk's folder, which has one inside it for each key, and the count of who is in. */
#pragma once

#include "game/base/paths.h"
#include "net/ssh_key.h"

typedef struct {
    int visitors; /* keys that have a folder */
    int sessions, sessions_per_key;
} AdmissionLimits;

/* Takes a place, which is held until the process ends, and makes the visitor's folder the working
 * one. `paths` comes with the shipped folder, and leaves with all three relative to his own: the
 * game then knows no path of the host's, and can show none. Nor does `why`. */
bool admission_enter(const char *kiosk_folder, const char fingerprint[SSH_FINGERPRINT_SIZE],
                     AdmissionLimits limits, Paths *paths, Failure *why);
