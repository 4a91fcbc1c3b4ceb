/* Text of many lines, built up in a Writer. Unlike text.h it keeps line ends, so what goes in must
 * be the program's own text, or already safe. */
#pragma once

#include "game/base/bytes.h"
#include "game/base/units.h"

void page_print(Writer *page, const char *format, ...) PRINTF_LIKE(2, 3);
/* Terminates it, without counting the terminator. */
const char *page_text(Writer *page);
