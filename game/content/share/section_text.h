/* A merged section that has been read, as INI text again: only the values that won, with no comment
 * and no `include`. */
#pragma once

#include "game/base/bytes.h"
#include "game/content/ini/keys.h"

void section_write_header(Writer *out, const Section *section);
/* Those that were set in `least_layer` or above. */
void section_write_entries(Writer *out, const Section *section, int least_layer);
/* Whether an entry is among those that are written. */
bool entry_is_in_force(const Entry *entry);
