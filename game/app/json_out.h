/* What `--json` prints. */
#pragma once

#include <jansson.h>

/* One line on standard output, after which the value is released. */
void json_print(json_t *value);
