/* Between `file:` URIs and paths. */
#pragma once

#include <jansson.h>

#include "game/base/files.h"

/* Any other kind of URI, as of a buffer that has no file yet, stands for itself. False when the
 * result is too long or holds a NUL. */
bool uri_to_path(const char *uri, char path[PATH_SIZE]);
/* A JSON string; NULL when there is no such file. */
json_t *uri_of_file(const char *path);
