/* Between the protocol's positions and an Origin's. The protocol counts from 0, in UTF-16 units of
 * the editor's text. An Origin counts from 1, in characters, of which a byte order mark is none. */
#pragma once

#include <jansson.h>

#include "game/app/lsp/open_file.h"

/* Sets the question's line and column. False when it is no position. */
bool position_read(const OpenFile *file, const json_t *position, AuthorQuestion *question);
/* From the start of `first` to the end of `last`. */
json_t *range_between(const OpenFile *file, Stretch first, Stretch last);
json_t *range_of(const OpenFile *file, Stretch stretch);
/* In `file` or any other. NULL when that other is not there. */
json_t *location_of(const OpenFile *file, Stretch stretch);
