/* [item], [loadout], and kits. */
#include <string.h>

#include "game/content/load/loader.h"

#define ITEM(member) KEY_AT(ItemDef, member)

static const Key ITEM_ROWS[] = {
    {"kind", ITEM(kind), KEY_WORDS(ITEM_KIND_NAMES), .required = true,
     .help = "How it works. A key that does nothing for the kind is refused."},
    {"title", ITEM(title), VALUE_TEXT, .free_text = true,
     .help = "What players read. Made from its name unless set."},
    {"help", ITEM(help), VALUE_TEXT, .free_text = true, .fallback = "",
     .help = "What it is good for, in one line."},
    {"bulk", ITEM(bulk), VALUE_INT, 0, 100, .fallback = "0",
     .help = "Of one. A chosen loadout is limited by the sum."},
    {"noise", ITEM(noise_m), VALUE_INT, 0, 100, .fallback = "0",
     .help = "Metres that a shot, a burst or the tool in use carries."},
    {"damage", ITEM(damage), VALUE_INT, 0, 1000, .fallback = "0",
     .help = "Of one hit, or at the centre of a burst. A person has 100."},
    {"lethal", ITEM(lethal), VALUE_BOOL, .fallback = "yes",
     .help = "With no, it cannot kill and counts as lesser force."},
    {"stun", ITEM(stun), VALUE_TIME, 0, 60, .fallback = "0s",
     .help = "How long it stuns those whom it hits or catches."},
    {"shock", ITEM(shock), VALUE_NUMBER, 0, 10, .fallback = "0",
     .help = "The morale that it takes from them."},
    {"radius", ITEM(radius_m), VALUE_INT, 0, 20, .fallback = "0",
     .help = "Metres that a burst or a cloud reaches."},
    {"fuse", ITEM(fuse), VALUE_TIME, 0, 60, .fallback = "1.5s", .help = "From release to burst."},
    {"lasts", ITEM(lasts), VALUE_TIME, 0, 600, .fallback = "0s", .help = "How long a cloud stays."},
    {"use_time", ITEM(use_time), VALUE_TIME, 0, 60, .fallback = "0s",
     .help = "How long a tool takes, or feeding gas under a door."},
    {"protection", ITEM(protection), VALUE_PERCENT, 0, 100, .fallback = "0",
     .help = "Share of hits from the front that a shield stops."},
    {"accuracy", ITEM(accuracy), VALUE_PERCENT, 0, 100, .fallback = "90",
     .help = "Chance of a hit, settled and at point blank."},
    {"range", ITEM(range_m), VALUE_INT, 1, 100, .fallback = "12",
     .help = "Metres at which accuracy has halved. It is nil at twice this."},
    {"pellets", ITEM(pellets), VALUE_INT, 1, 16, .fallback = "1",
     .help = "Projectiles in a shot, each rolled for."},
    {"settle", ITEM(settle), VALUE_TIME, 0, 60, .fallback = "0.5s",
     .help = "Standing still until accuracy is full."},
    {"interval", ITEM(interval), VALUE_TIME, 0.03, 60, .fallback = "0.5s",
     .help = "Between two shots."},
    {"reload", ITEM(reload), VALUE_TIME, 0, 60, .fallback = "2s", .help = "Changing the magazine."},
    {"magazine", ITEM(magazine), VALUE_INT, 1, 250, .fallback = "10",
     .help = "Rounds that it holds."},
    {"spare_rounds", ITEM(spare_rounds), VALUE_INT, 0, 999, .fallback = "0",
     .help = "Rounds carried besides."},
    {"pierces", ITEM(pierces), VALUE_BOOL, .fallback = "no",
     .help = "Its bullets pass thin doors and shields."},
    {"one_handed", ITEM(one_handed), VALUE_BOOL, .fallback = "no",
     .help = "It can be used behind a shield."},
    {"needs_skin", ITEM(needs_skin), VALUE_BOOL, .fallback = "no",
     .help = "It does nothing to a suspect in armour."},
    {"muzzle_flash", ITEM(muzzle_flash), KEY_WORDS(LIGHT_NAMES), .fallback = "lit",
     .help = "For a moment after a shot, whoever fired it is seen as if he stood in this light."},
};

const KeyTable ITEM_KEYS = KEY_TABLE(ITEM_ROWS);

/* The keys that each kind uses, beyond the first four, which all do. */
enum { COMMON_ITEM_KEYS = 4 };
#define BURST_KEYS " noise damage lethal stun shock radius "
#define TOOL_KEYS " noise use_time "
static const char *const KEYS_OF_KIND[ITEM_KIND_COUNT] = {
    [ITEM_GUN] = (" noise damage lethal stun shock accuracy range pellets settle interval reload "
                  "magazine spare_rounds pierces one_handed needs_skin muzzle_flash "),
    [ITEM_FLASHBANG] = (BURST_KEYS "fuse "),
    [ITEM_FRAG] = (BURST_KEYS "fuse "),
    [ITEM_STINGER] = (BURST_KEYS "fuse "),
    [ITEM_GAS] = " noise lethal shock radius fuse lasts use_time ",
    [ITEM_SMOKE] = " noise lethal radius fuse lasts ",
    [ITEM_CHARGE] = (BURST_KEYS "use_time "),
    [ITEM_RAM] = TOOL_KEYS,
    [ITEM_BREACHER] = TOOL_KEYS,
    [ITEM_LOCKPICK] = TOOL_KEYS,
    [ITEM_MIRROR] = " use_time ",
    [ITEM_WEDGE] = TOOL_KEYS,
    [ITEM_SHIELD] = " protection ",
    [ITEM_CUFFS] = "",
    [ITEM_NIGHT_VISION] = "",
};

static const Key LOADOUT_ROWS[] = {
    {"title", KEY_AT(LoadoutDef, title), VALUE_TEXT, .free_text = true,
     .help = "What players read. Made from its name unless set."},
    {"help", KEY_AT(LoadoutDef, help), VALUE_TEXT, .free_text = true, .fallback = "",
     .help = "What it is good for, in one line."},
    {"kit", KEY_AT(LoadoutDef, kit), VALUE_CUSTOM, .read = read_kit, .form = "items",
     .required = true, .help = "As a map's `kit`."},
};

const KeyTable LOADOUT_KEYS = KEY_TABLE(LOADOUT_ROWS);

bool read_item(const Value *name, ItemId *item)
{
    int index;
    if (!loader_resolve(name, SECTION_ITEM, &index))
        return false;
    *item = index + 1;
    return true;
}

bool read_counted(const Value *item, int least, int most, Value *name, int *count)
{
    Value rest = *item;
    double number;
    *count = 1;
    if (!value_next_word(&rest, name))
        return value_fail(item, "a name is missing from this list");
    const char *end = scan_number(rest.text, false, &number);
    if (rest.text[0] && (!end || is_blank(*end)))
        return value_fail(item,
                          "expected a name, or a name and then a number, not '%.60s'; is a "
                          "comma or a '_' missing?",
                          item->text);
    return !rest.text[0] || value_int(&rest, least, most, count);
}

static bool read_slot(const Value *entry, bool listed[MAX_ITEMS], KitSlot *slot)
{
    enum { MOST_OF_ONE = 99 };
    Value name;
    if (!read_counted(entry, 0, MOST_OF_ONE, &name, &slot->count) || !read_item(&name, &slot->item))
        return false;
    if (listed[slot->item])
        return value_fail(&name, "'%s' is listed twice; to carry more, write a number after it",
                          name.text);
    return listed[slot->item] = true;
}

bool read_item_list(const Value *value, KitSlot *slots, int *count, int most)
{
    *count = 0;
    if (value->text[0] == '\0')
        return value_fail(value, "the value is missing: expected items, or 'none'");
    if (value_is(value, "none"))
        return true;
    bool ok = true, listed[MAX_ITEMS] = {0};
    for (Value rest = *value, entry; value_next_item(&rest, &entry);) {
        KitSlot slot;
        if (!read_slot(&entry, listed, &slot))
            ok = false;
        else if (slot.count > 0 && *count == most)
            ok = value_fail(&entry, "a kit has a limit of %d kinds of item", most);
        else if (slot.count > 0)
            slots[(*count)++] = slot;
    }
    return ok;
}

bool read_kit(const Value *value, void *member)
{
    Kit *kit = member;
    *kit = (Kit){0};
    return read_item_list(value, kit->slots, &kit->count, MAX_KIT_SLOTS);
}

static void refuse_idle_keys(Loader *loader, const Section *section, ItemKind kind)
{
    const Entry *kind_entry = section_entry(section, "kind");
    for (const Entry *entry = section->first; entry; entry = entry->next) {
        if (!entry->row || entry->row < ITEM_ROWS + COMMON_ITEM_KEYS)
            continue;
        char word[32];
        text_format(word, sizeof word, " %s ", entry->row->key);
        if (strstr(KEYS_OF_KIND[kind], word))
            continue;
        if (entry->layer < kind_entry->layer) {
            diagnostics_error(loader->reading.problems, kind_entry->origin,
                              "there is an item '%s' already, whose '%s' does nothing for one of "
                              "kind %s; give this one a name of its own",
                              section->name, entry->row->key, ITEM_KIND_NAMES[kind]);
            return;
        }
        diagnostics_error(loader->reading.problems, entry->origin,
                          "'%s' does nothing for an item of kind %s", entry->row->key,
                          ITEM_KIND_NAMES[kind]);
    }
}

/* One with no `kind` was most likely meant to change another. */
static bool report_slip(Loader *loader, const Section *section)
{
    const Sections *items = &loader->of[SECTION_ITEM];
    Suggestion suggestion = {.word = section->name};
    if (section_entry(section, "kind"))
        return false;
    for (int i = 0; items->sections[i] != section; i++)
        suggestion_offer(&suggestion, items->sections[i]->name);
    if (suggestion.best)
        diagnostics_error(loader->reading.problems, section->origin,
                          "[item %s] needs the key 'kind' if it is new; did you mean '%s'?",
                          section->written, suggestion.best);
    return suggestion.best != NULL;
}

static void load_item(Loader *loader, Section *section, ItemDef *item)
{
    *item = (ItemDef){.name = section_name(loader, section),
                      .title = section_title(loader, section),
                      .origin = section_origin(loader, section),
                      .kind = ITEM_KIND_COUNT};
    if (!report_slip(loader, section))
        keys_read(&loader->reading, &ITEM_KEYS, section, item);
    if (item->kind != ITEM_KIND_COUNT)
        refuse_idle_keys(loader, section, item->kind);
    item->lethal &= !item_is_cloud(item->kind) || section_entry(section, "lethal");
}

void load_items(Loader *loader)
{
    Content *content = loader->content;
    content->item_count = loader->of[SECTION_ITEM].count + 1;
    ItemDef *items = LOADER_KEEP(loader, content->item_count, ItemDef);
    items[NO_ITEM] = (ItemDef){.name = "none", .title = "", .help = "", .origin.file = ""};
    for (int i = 1; i < content->item_count; i++)
        load_item(loader, loader->of[SECTION_ITEM].sections[i - 1], &items[i]);
    content->items = items;

    content->loadout_count = loader->of[SECTION_LOADOUT].count;
    LoadoutDef *loadouts = LOADER_KEEP(loader, content->loadout_count, LoadoutDef);
    for (int i = 0; i < content->loadout_count; i++) {
        Section *section = loader->of[SECTION_LOADOUT].sections[i];
        loadouts[i].name = section_name(loader, section);
        loadouts[i].title = section_title(loader, section);
        keys_read(&loader->reading, &LOADOUT_KEYS, section, &loadouts[i]);
    }
    content->loadouts = loadouts;
}
