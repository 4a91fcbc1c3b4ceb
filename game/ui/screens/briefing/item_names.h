/* A map may have items of its own, so what goes from one map to another goes by name. */
#pragma once

#include "game/base/text.h"
#include "game/sim/view/blueprint.h"

/* NO_ITEM when the map has none of that name. */
static inline ItemId item_named(const Blueprint *blueprint, const char *name)
{
    for (ItemId item = NO_ITEM + 1; item < blueprint->item_count; item++)
        if (text_same_name(blueprint->items[item].name, name))
            return item;
    return NO_ITEM;
}
