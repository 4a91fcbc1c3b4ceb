/* The Language Server Protocol's methods, and their order: `initialize` first, and `shutdown` and
 * `exit` last. Each message is answered in full before the next is read. */
#pragma once

#include <stdio.h>

#include "game/base/paths.h"

/* Until `exit`, the end of the input, or a failure to write. False unless `shutdown` came first. */
bool language_server_run(const Paths *paths, FILE *in, FILE *out);
