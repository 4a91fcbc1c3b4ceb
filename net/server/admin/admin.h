/* What an admin can have a server do, from its console or with `breach admin`. */
#pragma once

#include "net/server/server_core.h"

/* `command` is safe text. Adds the lines of the reply, each by write_text. False if it did nothing.
 */
bool admin_obey(ServerCore *core, const char *command, int64_t now_ms, Writer *reply);
