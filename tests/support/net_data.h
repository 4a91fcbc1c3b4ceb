/* A folder with the shipped config/ and a few small maps, for tests of the server:
 *
 *     station   an empty hall
 *     yard      won by walking east; behind its wall a guard, whom nobody can see, holds a clerk
 *     annex     a corridor, with a plan that wins it */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "game/base/paths.h"

#define HIDDEN_GUARD "Zebulon"

extern const char YARD_MAP[];

/* Makes a new one under $TMPDIR, which is `shipped`; the user's folders are inside it. */
Paths net_data_make(void);
/* Writes a file there, by rename, and gives its path. */
void net_data_write(const Paths *paths, const char *name, const char *text, char path[PATH_SIZE]);
