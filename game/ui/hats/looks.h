/* What each hat is called, and how it is drawn. */
#pragma once

#include "game/content/words.h"
#include "game/ui/canvas.h"

enum { HAT_COLUMNS = 4 };

/* "bowler hat" */
const char *hat_title(Hat hat);
/* On one row, over what is there. In fewer than HAT_COLUMNS it has no brim. */
void hat_draw(Canvas row, Hat hat);
