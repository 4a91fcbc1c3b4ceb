/* Pictures for the screens round a mission. Where the look is not painted, or is in ASCII, they
 * are left out or are plain text. */
#pragma once

#include "game/sim/view/blueprint.h"
#include "game/ui/canvas.h"

static inline bool art_is_shown(Canvas canvas)
{
    return look_is_painted(canvas.look) && !canvas.look.ascii;
}

enum { WORDMARK_ROWS = 4, ITEM_ART_ROWS = 8, ITEM_ART_COLUMNS = 48 };

/* The game's name, centred, on WORDMARK_ROWS rows for each step of `scale`. */
void art_wordmark(Canvas canvas, int scale);
/* Drawing paper in the glow of a police car, for round a screen that has no map. */
void art_wallpaper(Canvas canvas);
void art_item(Canvas canvas, const ItemCard *item);
