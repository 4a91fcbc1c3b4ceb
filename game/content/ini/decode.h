/* The bytes of a text file, as any editor saves them, to UTF-8 with '\n' line ends. */
#pragma once

#include "game/base/files.h"
#include "game/base/memory.h"

/* Terminated text in `arena`, or NULL for what is no text or is past MAX_FILE_BYTES. */
char *decode_text(const void *bytes, size_t length, Arena *arena, Failure *why);
/* Reads and decodes. The cause of a failure does not repeat the path. */
char *decode_file(const char *path, Arena *arena, Failure *why);
