/* Weapons, grenades and tools as config/ defines them, and the kits made of them. */
#pragma once

#include "game/base/diagnostics.h"
#include "game/content/words.h"
#include "game/terrain/light.h"

/* An index into Content.items, whose first entry is a blank that stands for no item. */
typedef int ItemId;

enum { NO_ITEM = 0 };

/* In place of an ItemKind, for work that takes no item. */
#define NO_TOOL ITEM_KIND_COUNT

typedef struct {
    const char *name, *title, *help;
    Origin origin;
    ItemKind kind;
    int bulk;       /* of one; a chosen loadout is limited by the sum */
    int noise_m;    /* of a shot, a burst, or the tool in use */
    int damage;     /* of one hit, or at the centre of a burst; a person has 100 */
    bool lethal;    /* otherwise it cannot kill, and counts as lesser force */
    Ticks stun;     /* for those it hits or catches */
    double shock;   /* the morale that it takes from them */
    int radius_m;   /* of a burst or a cloud */
    Ticks fuse;     /* from release to burst */
    Ticks lasts;    /* of a cloud */
    Ticks use_time; /* of a tool */
    int protection; /* percent of hits from the front that a shield stops */
    /* Guns only. */
    int accuracy;   /* percent, settled and at point blank */
    int range_m;    /* accuracy has halved here, and is nil at twice this */
    int pellets;    /* each is rolled for */
    Ticks settle;   /* standing still until accuracy is full */
    Ticks interval; /* between shots */
    Ticks reload;
    int magazine, spare_rounds;
    Light muzzle_flash; /* how well a shot lights whoever fires it */
    bool pierces;       /* thin doors and shields */
    bool one_handed;    /* usable behind a shield */
    bool needs_skin;    /* armour defeats it */

} ItemDef;

typedef struct {
    ItemId item;
    int count;
} KitSlot;

/* No item stands in it twice. The first gun is in hand. Cuffs and a lockpick need no slot. */
typedef struct {
    KitSlot slots[MAX_KIT_SLOTS];
    int count;
} Kit;

typedef struct {
    const char *name, *title, *help;
    Kit kit;
} LoadoutDef;

static inline bool item_is_stun_grenade(ItemKind kind)
{
    return kind == ITEM_FLASHBANG || kind == ITEM_STINGER;
}

static inline bool item_is_cloud(ItemKind kind)
{
    return kind == ITEM_GAS || kind == ITEM_SMOKE;
}

static inline bool item_is_grenade(ItemKind kind)
{
    return kind >= ITEM_FLASHBANG && kind <= ITEM_SMOKE;
}
