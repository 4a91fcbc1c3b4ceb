/* [map]. */
#include <string.h>

#include "game/content/catalogue.h"
#include "game/content/folder.h"
#include "game/content/load/loader.h"
#include "game/content/skills.h"

/* Nobody carries it, so it may hold every kind of item. */
typedef struct {
    KitSlot slots[MAX_ITEMS];
    int count;
} Armoury;

typedef struct {
    MapDef map;
    TriggerSet triggers;
    Ticks retrigger;
    Armoury armoury;
    Writer briefing;
} Draft;

bool read_triggers(const Value *value, void *triggers)
{
    static const TriggerSet PRESETS[] = {TRIGGERS_STANDARD, TRIGGERS_CLASSIC, 0};
    const char *words[3 + TRIGGER_COUNT] = {"standard", "classic", "none"};
    memcpy(words + COUNT_OF(PRESETS), TRIGGER_NAMES, sizeof TRIGGER_NAMES);

    TriggerSet set = 0;
    bool ok = value->text[0] || value_fail(value, "expected standard, classic, none or a list");
    for (Value rest = *value, item; value_next_item(&rest, &item);) {
        int index;
        if (value_word(&item, "trigger", words, COUNT_OF(words), &index))
            set |= index < COUNT_OF(PRESETS) ? PRESETS[index] : 1U << (index - COUNT_OF(PRESETS));
        else
            ok = false;
    }
    *(TriggerSet *)triggers = set;
    return ok;
}

static bool read_briefing(const Value *value, void *briefing)
{
    size_t size = strlen(value->text) + 1;
    char *line = LOADER_SCRATCH(loader_of(value), size, char);
    text_copy(line, size, value->text);
    if (value->index > 0)
        write_u8(briefing, '\n');
    write_bytes(briefing, line, strlen(line));
    return true;
}

static bool read_teaches(const Value *value, void *member)
{
    int skill;
    if (!value_word(value, "skill", SKILL_NAMES, SKILL_COUNT, &skill))
        return false;
    *(const char **)member = SKILL_NAMES[skill];
    return true;
}

static bool read_armoury(const Value *value, void *member)
{
    Armoury *armoury = member;
    return read_item_list(value, armoury->slots, &armoury->count, MAX_ITEMS);
}

static bool read_radio_check(const Value *value, void *member)
{
    *(Ticks *)member = 0;
    return value_is(value, "none") || value_time(value, 5, 3600, member);
}

#define MAP(member) KEY_AT(Draft, map.member)

static const Key MAP_ROWS[] = {
    FORMAT_KEY(NULL, MAP_FORMAT),
    {"name", MAP(name), VALUE_TEXT, .free_text = true,
     .help = "What the menus call it. The file's name unless set."},
    {"author", MAP(author), VALUE_TEXT, .free_text = true, .fallback = "",
     .help = "Who made it. The briefing says so."},
    {"briefing", KEY_AT(Draft, briefing), VALUE_CUSTOM, .read = read_briefing, .form = "text",
     .repeats = true, .free_text = true,
     .help = "A paragraph that players read before they start. The menus show the first."},
    {"mode", MAP(mode), KEY_WORDS(MODE_NAMES), .fallback = "mission",
     .help = "In `mission`, a suspect goes only for his own `hostages`. In `rescue`, any suspect "
             "may go for any."},
    {"difficulty", MAP(difficulty), KEY_WORDS(DIFFICULTY_NAMES), .fallback = "veteran",
     .help = "Unless the player chooses another."},
    {"triggers", KEY_AT(Draft, triggers), VALUE_CUSTOM, .read = read_triggers,
     .form = "`standard`, `classic`, `none` or triggers", .fallback = "standard",
     .help = "What makes a suspect check for his object or a hostage."},
    {"retrigger", KEY_AT(Draft, retrigger), VALUE_TIME, 0, 3600, .fallback = "5s",
     .help = "How long a contact must be absent before it fires its trigger again."},
    {"rescue_shoot_chance", MAP(rescue_shoot_chance), VALUE_PERCENT, 0, 100, .fallback = "40",
     .help = "Every suspect's chance in `rescue` mode, before difficulty."},
    {"time_limit", MAP(time_limit), VALUE_TIME, 0, 86400,
     .help = "The mission is lost when it runs out. None unless set."},
    {"par", MAP(par), VALUE_TIME, 0, 86400, .help = "A good time, which the debrief shows."},
    {"bots", MAP(bots), VALUE_INT, 0, 7, .fallback = "0",
     .help = "Computer-run officers who come along unless the player says otherwise."},
    {"teaches", MAP(teaches), VALUE_CUSTOM, .read = read_teaches, .words = SKILL_NAMES,
     .word_count = SKILL_COUNT,
     .help = "In a lesson, the skill that the debrief sends players here for."},
    {"kit", MAP(kit), VALUE_CUSTOM, .read = read_kit, .form = "items, each with a count; or `none`",
     .fallback = "suppressed_smg, flashbang 2, charge",
     .help = "What each officer carries. The first weapon is in hand. Cuffs and a lockpick are "
             "always carried."},
    {"armoury", KEY_AT(Draft, armoury), VALUE_CUSTOM, .read = read_armoury,
     .form = "items, each with a count",
     .help =
         "What players may choose besides the `kit`. With neither key, they may choose anything."},
    {"grenades", MAP(grenades), VALUE_INT, 0, 999,
     .help = "How many the team has between them. They are dealt out in turn, of the kinds that "
             "each officer chose. Unless set, each has all that he chose."},
    {"marksman", MAP(marksman), VALUE_BOOL, .fallback = "yes",
     .help = "Whether the team can send a marksman to watch an outer window."},
    {"radio_check", MAP(radio_check), VALUE_CUSTOM, .read = read_radio_check,
     .form = "a time, or `none`", .fallback = "60s",
     .help = "How often each crew's radios are checked. One that is not answered is missed."},
    {"light", MAP(sky), KEY_WORDS(SKY_NAMES), .fallback = "day",
     .help =
         "At `dusk` all is dim, and at `night` dark, but for lamps and rooms that say otherwise."},
    {"surroundings", MAP(surroundings), VALUE_CUSTOM, .read = read_material, .form = "a material",
     .help = "What is drawn round the map, and for its solid outside. In looks only."},
    {"remembered", .type = VALUE_APART, .form = "flags",
     .help = "What the plot takes to be remembered as it starts. A campaign sets it, and `--set` "
             "can."},
    {"include", .type = VALUE_APART, .form = "a path from this file's folder, or a map's name",
     .repeats = true, .help = "A file that is read first, and that this one overrides key by key."},
};

const KeyTable MAP_KEYS = KEY_TABLE(MAP_ROWS);

static void allow(MapDef *map, const KitSlot *slots, int count)
{
    for (int i = 0; i < count; i++)
        map->allowed[slots[i].item] += slots[i].count;
}

static void set_allowance(const Loader *loader, const Section *section, Draft *draft)
{
    enum { FREE_ALLOWANCE = 9 };
    if (section_entry(section, "kit") || section_entry(section, "armoury")) {
        allow(&draft->map, draft->map.kit.slots, draft->map.kit.count);
        allow(&draft->map, draft->armoury.slots, draft->armoury.count);
        return;
    }
    for (int item = 1; item < loader->content->item_count; item++)
        draft->map.allowed[item] = FREE_ALLOWANCE;
}

void load_map_section(Loader *loader)
{
    char id[MAP_ID_SIZE];
    const char *path = loader->map_path ? loader->map_path : "";
    /* A map that is given is named by its id already, and lies in no folder. */
    if (loader->request->sources)
        path_stem(path, id, sizeof id);
    else
        catalogue_id_of(loader->request->paths, path, id);
    Section empty = {.kind = "map", .name = "", .written = ""};
    Section *section = loader->of[SECTION_MAP].count ? loader->of[SECTION_MAP].sections[0] : &empty;

    Draft draft = {.map = {.id = reading_keep(&loader->reading, id),
                           .name = "",
                           .teaches = "",
                           .grenades = NO_INDEX,
                           .surroundings = NO_INDEX}};
    keys_read(&loader->reading, &MAP_KEYS, section, &draft);
    if (!draft.map.name[0])
        draft.map.name = draft.map.id;
    write_u8(&draft.briefing, '\0');
    draft.map.briefing =
        arena_text(loader->reading.kept, (const char *)draft.briefing.data, draft.briefing.length);
    writer_free(&draft.briefing);
    set_allowance(loader, section, &draft);

    *loader->map = draft.map;
    loader->triggers = draft.triggers;
    loader->retrigger = draft.retrigger;
}
