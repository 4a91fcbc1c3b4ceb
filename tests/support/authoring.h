/* For tests of game/content: load a map's text over the shipped config, and look at the problems.
 */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "game/content/content.h"
#include "game/content/page.h"

/* Two rooms and a door at 6,3, with markers that warnings would call unused. */
#define TWO_ROOMS   \
    "[layout]\n"    \
    "###########\n" \
    "#@.A.#.S.H#\n" \
    "#_...+.BB.#\n" \
    "###########\n"

/* The shipped files of the source tree, and a user's folders under $HOME. */
Paths authoring_paths(void);
/* Writes a file under $HOME, and returns its path, which lasts until the next call. */
const char *authoring_write(const char *name, const char *text);
/* These fail the test on an error. */
Content *authoring_load_request(ContentRequest request);
Content *authoring_load(const char *text);
/* Every problem of a request, one to a line; it lasts until the next call. */
const char *authoring_problems_of(ContentRequest request);
/* The same for a map's text, which is called "m", warnings included. */
const char *authoring_problems(const char *text);

#define assert_contains(text, part) authoring_assert_contains((text), (part), __FILE__, __LINE__)
void authoring_assert_contains(const char *text, const char *part, const char *file, int line);
