#include "tests/fuzz/targets.h"

const FuzzTarget *const TARGETS[] = {
    &INI_TARGET,
    &MAP_TARGET,
    &FORMULA_TARGET,
    &PLAN_TARGET,
    &SERVER_TARGET,
    &CLIENT_TARGET,
    &DISCOVERY_TARGET,
    &RECORDING_TARGET,
    &RECORDING_FILE_TARGET,
    &RECORD_TARGET,
    &TERMINAL_TARGET,
    &LSP_TARGET,
    &LSP_BUFFER_TARGET,
    NULL,
};
