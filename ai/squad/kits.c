/* What each bot carries. */
#include "ai/squad/squad.h"

Kit squad_choose_kit(const Content *content, Tactic tactic, int nth)
{
    static const char *const LOADOUTS[TACTIC_COUNT][2] = {
        [TACTIC_NONE] = {"entry", "scout"},
        [TACTIC_DYNAMIC] = {"entry", "entry"},
        [TACTIC_STEALTH] = {"scout", "entry"},
        [TACTIC_RUSH] = {"entry", "entry"},
    };
    /* Bots join red and blue by turns, so each team gets one of each. */
    const char *name = LOADOUTS[tactic][nth / 2 % 2];
    int loadout = content_find_loadout(content, name);
    if (loadout == NO_INDEX)
        return (Kit){0};

    /* What the map issues stands in for whatever it does not allow. */
    const MapDef *map = &content->map;
    const Kit *wished = &content->loadouts[loadout].kit;
    Kit kit = map->allowed[wished->slots[0].item] > 0 ? (Kit){0} : map->kit;
    for (const KitSlot *slot = wished->slots; slot < wished->slots + wished->count; slot++) {
        bool has = false;
        for (int i = 0; i < kit.count; i++)
            has |= kit.slots[i].item == slot->item;
        if (!has && map->allowed[slot->item] > 0 && kit.count < MAX_KIT_SLOTS)
            kit.slots[kit.count++] =
                (KitSlot){slot->item, min_int(slot->count, map->allowed[slot->item])};
    }
    return kit;
}
