/* The server's log. Whoever reads it may stop at any time, by Ctrl-S or a full pipe, and the rooms
 * must not stop with him. So lines wait in a queue that a thread of its own writes out, and those
 * for which the queue has no room are counted and dropped. */
#pragma once

#include "game/base/failure.h"

typedef struct ServerLog ServerLog;

ServerLog *server_log_open(int descriptor, Failure *why);
/* Never waits. It takes safe text with no line end, and cuts it to about 500 bytes. */
void server_log_line(ServerLog *log, const char *text);
/* Gives the reader a moment to take what is left. If he does not, the thread ends with the process.
 */
void server_log_close(ServerLog *log);
