/* What `breach test` prints of one [expect]. */
#pragma once

#include "game/app/commands/sim/findings.h"
#include "game/app/json_output.h"
#include "game/app/output.h"

void test_print_expectation(const ExpectationDef *def, const Findings *findings);
json_t *test_expectation_json(const ExpectationDef *def, const Findings *findings);
