/* What each bot carries. */
#include "ai/squad/squad.h"

static void add(Kit *kit, KitSlot slot)
{
    for (KitSlot *own = kit->slots; own < kit->slots + kit->count; own++)
        if (own->item == slot.item) {
            own->count = max_int(own->count, slot.count);
            return;
        }
    if (slot.count > 0 && kit->count < MAX_KIT_SLOTS)
        kit->slots[kit->count++] = slot;
}

Kit squad_choose_kit(const Content *content, Tactic tactic, int nth)
{
    /* Bots join red and blue by turns, so each team gets one of each. */
    bool second = nth / 2 % 2 == 1;
    bool scouts = tactic == TACTIC_NONE ? second : tactic == TACTIC_STEALTH && !second;
    int loadout = content_find_loadout(content, scouts ? "scout" : "entry");
    if (loadout == NO_INDEX)
        return (Kit){0};

    /* He has the map's kit, but his own gun if the map allows it, and what else it allows. */
    const MapDef *map = &content->map;
    const Kit *wished = &content->loadouts[loadout].kit;
    bool own_gun = map->allowed[wished->slots[0].item] > 0;
    Kit kit = {.count = 0};
    if (own_gun)
        add(&kit, wished->slots[0]);
    for (const KitSlot *slot = map->kit.slots; slot < map->kit.slots + map->kit.count; slot++) {
        const ItemDef *item = &content->items[slot->item];
        if (!(own_gun && item->kind == ITEM_GUN && item->lethal))
            add(&kit, *slot);
    }
    for (ItemId item = 0; item < content->item_count && map->sky == SKY_NIGHT; item++)
        if (content->items[item].kind == ITEM_NIGHT_VISION)
            add(&kit, (KitSlot){item, min_int(1, map->allowed[item])});
    for (const KitSlot *slot = wished->slots; slot < wished->slots + wished->count; slot++)
        add(&kit, (KitSlot){slot->item, min_int(slot->count, map->allowed[slot->item])});
    return kit;
}
