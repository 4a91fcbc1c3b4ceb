/* One fuzz target for each parser. Each feeds any bytes to its parser, and then uses what came out
 * as the game would, since a value that is accepted and breaks something later is a fault too. */
#pragma once

#include "tests/fuzz/rig.h"

typedef struct {
    const char *name;
    void (*sow)(Rig *rig, const Seedbed *bed);
    /* Whether the input was accepted in full. A fault aborts. */
    bool (*feed)(Rig *rig, Reader input);
} FuzzTarget;

extern const FuzzTarget INI_TARGET, MAP_TARGET, FORMULA_TARGET, PLAN_TARGET, PLOT_TARGET,
    SERVER_TARGET, CLIENT_TARGET, DISCOVERY_TARGET, RECORDING_TARGET, RECORDING_FILE_TARGET,
    RECORD_TARGET, TERMINAL_TARGET, LSP_TARGET, LSP_BUFFER_TARGET, CAMPAIGN_TARGET, PROGRESS_TARGET,
    HANDSHAKE_TARGET, ADMIN_TARGET, DAILY_TARGET, SETTINGS_TARGET, HATS_TARGET, CREDENTIALS_TARGET,
    ARGUMENTS_TARGET, CONFIG_TARGET, PACK_TARGET, SEALED_TARGET;

/* NULL ends it. */
extern const FuzzTarget *const TARGETS[];
