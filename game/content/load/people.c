/* [suspect], [hostage] and [civilian]. */
#include <string.h>

#include "game/content/load/loader.h"

enum { MAX_CHOICES = 32, MAX_REMARKS = 64 };

typedef struct {
    PersonDef def;
    ArchetypeChoice *choices;
} Draft;

static bool read_facing(const Value *value, void *member)
{
    static const char *const SHORT[DIR_COUNT] = {"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    char joined[16];
    size_t length = 0;
    for (const char *c = value->text; *c && length < sizeof joined - 1; c++)
        if (!strchr(" -_", *c))
            joined[length++] = *c;
    joined[length] = '\0';
    int dir = max_int(word_find(DIR_NAMES, DIR_COUNT, joined), word_find(SHORT, DIR_COUNT, joined));
    if (dir == NO_INDEX && !value_word(value, "facing", DIR_NAMES, DIR_COUNT, &dir))
        return false;
    *(Dir *)member = (Dir)dir;
    return true;
}

static bool read_choice(const Value *item, Role role, ArchetypeChoice *choice)
{
    enum { HEAVIEST = 1000 };
    const Loader *loader = loader_of(item);
    Value name;
    if (!read_counted(item, 1, HEAVIEST, &name, &choice->weight) ||
        !loader_resolve(&name, SECTION_ARCHETYPE, &choice->archetype))
        return false;
    const ArchetypeDef *archetype = &loader->content->archetypes[choice->archetype];
    choice->traits = archetype->traits;
    return archetype->role == role || !loader->role_is_set[choice->archetype] ||
           value_fail(&name, "the archetype '%s' has the role %s, not %s", archetype->name,
                      ROLE_NAMES[archetype->role], ROLE_NAMES[role]);
}

static bool read_archetypes(const Value *value, void *member)
{
    (void)member;
    Draft *draft = value->record;
    int room = value_list_room(value), count = 0;
    if (room > MAX_CHOICES)
        return value_fail(value, "one section has a limit of %d archetypes", MAX_CHOICES);
    draft->def.archetypes = draft->choices = LOADER_KEEP(loader_of(value), room, ArchetypeChoice);
    bool ok = room > 0;
    for (Value rest = *value, item; count < room && value_next_item(&rest, &item);)
        ok = read_choice(&item, draft->def.role, &draft->choices[count++]) && ok;
    draft->def.archetype_count = count;
    return ok && (count > 0 || value_fail(value, "the archetype is missing"));
}

static bool read_count(const Value *value, void *member)
{
    PersonDef *person = member;
    const char *dash = value->text[0] ? strchr(value->text + 1, '-') : NULL;
    Value least = dash ? value_part(value, value->text, dash) : *value;
    Value most = dash ? value_part(value, dash + 1, dash + strlen(dash)) : *value;
    person->numbered = true;
    return value_int(&least, 0, MAX_MAP_PEOPLE, &person->count_least) &&
           value_int(&most, 0, MAX_MAP_PEOPLE, &person->count_most) &&
           (person->count_least <= person->count_most ||
            value_fail(value, "the smaller number comes first; did you mean '%d-%d'?",
                       person->count_most, person->count_least));
}

static bool read_weapon(const Value *value, void *member)
{
    ItemId *weapon = member;
    *weapon = NO_ITEM;
    if (value_is(value, "none"))
        return true;
    if (value_is(value, "no") || value_is(value, "unarmed"))
        return value_fail(value, "did you mean 'none'?");
    return read_item(value, weapon) &&
           (loader_of(value)->content->items[*weapon].kind == ITEM_GUN ||
            value_fail(value, "'%s' is not a gun", value->text));
}

static bool read_hostages(const Value *value, void *member)
{
    return read_sites(value, KIND_BIT(SECTION_HOSTAGE), "hostage", member);
}

static bool read_object(const Value *value, void *member)
{
    Place place;
    if (value_is(value, "none"))
        return true;
    if (!read_site(value, KIND_BIT(SECTION_OBJECT), "object", &place))
        return false;
    *(int *)member = place.index;
    return true;
}

static bool read_carried(const Value *value, void *member)
{
    Loader *loader = loader_of(value);
    const PersonDef *person = &((const Draft *)value->record)->def;
    Places objects;
    bool ok = read_sites(value, KIND_BIT(SECTION_OBJECT), "object", &objects);
    for (const Place *it = objects.places; it < objects.places + objects.count; it++) {
        const Section *object = loader->of[SECTION_OBJECT].sections[it->index];
        const Site *carrier = site_carrier(loader, object);
        if (carrier && !text_same_name(carrier->section->name, person->name))
            ok = value_fail(value, "'%s' is already carried by '%s'", object->name,
                            carrier->section->name);
        *(uint64_t *)member |= UINT64_C(1) << it->index;
    }
    return ok;
}

static bool read_group(const Value *value, void *member)
{
    Loader *loader = loader_of(value);
    if (value->text[0] == '\0' || strchr(value->text, ','))
        return value_fail(value, "expected the name of one group");
    int group = word_find(loader->groups, loader->map->group_count, value->text);
    if (group == NO_INDEX) {
        group = loader->map->group_count++;
        loader->groups[group] = name_keep_lower(value);
    }
    *(int *)member = group;
    return true;
}

static bool read_armour(const Value *value, void *member)
{
    int *armour = member;
    bool vest = value_is(value, "vest");
    double number;
    if (scan_number(value->text, true, &number))
        return value_percent(value, 0, 99, armour);
    if (!vest && !value_is(value, "none") && !scan_bool(value->text, &vest))
        return value_fail(value, "expected 'vest', 'none' or the percent of damage that it stops");
    *armour = vest ? ARMOUR_VEST : 0;
    return true;
}

static bool read_disguise(const Value *value, void *member)
{
    int role;
    if (!value_word(value, "role", ROLE_NAMES + ROLE_SUSPECT, ROLE_COUNT - ROLE_SUSPECT, &role))
        return false;
    *(Role *)member = (Role)(ROLE_SUSPECT + role);
    return true;
}

static bool read_remark(const Value *value, void *member)
{
    Remarks *remarks = member;
    const char **line =
        value_next_repeat(value, &remarks->lines, &remarks->count, sizeof *line, MAX_REMARKS);
    if (!line)
        return false;
    *line = reading_keep(value->reading, value->text);
    return (value->text[0] && strlen(value->text) < SAID_SIZE) ||
           value_fail(value, "expected something to say, in at most %d bytes", SAID_SIZE - 1);
}

#define PERSON(member) KEY_AT(Draft, def.member)
/* clang-format off */
#define PERSON_ROWS \
    {"at", .type = VALUE_APART, .form = "a place, or `near` one", .required = true, \
     .help = "Where they start. In an area or a room, on a random tile of it."}, \
    {"title", PERSON(title), VALUE_TEXT, .free_text = true, \
     .help = "What players read. Unless set, `bank_clerk` reads \"Bank clerk\"."}, \
    {"facing", PERSON(facing), VALUE_CUSTOM, .read = read_facing, .words = DIR_NAMES, \
     .word_count = DIR_COUNT, .fallback = "south", .help = "Which way they look at first."}, \
    {"archetype", .type = VALUE_CUSTOM, .read = read_archetypes, \
     .form = "archetypes, each with a weight", \
     .help = "Their personality: `thug 3, jumpy 1` picks one by weight. Unless set, the one " \
             "named as the section is."}, \
    {"count", KEY_AT(Draft, def), VALUE_CUSTOM, .read = read_count, .form = "`2` or `1-3`", \
     .help = "How many. The copies are NAME.1, NAME.2 and so on, and NAME means all."}, \
    {"spawn_chance", PERSON(spawn_chance), VALUE_PERCENT, 0, 100, .fallback = "100", \
     .help = "Chance of being there at all."}, \
    {"known", PERSON(known), VALUE_BOOL, .fallback = "no", \
     .help = "The team knows where they start, as if it had just seen them there."}
#define PATROL_ROW \
    {"patrol", PERSON(patrol), VALUE_CUSTOM, .read = read_places, .form = "places", \
     .help = "He walks to each in turn, round and round."}
#define REMARK_ROW(key, remark, text) \
    {key, PERSON(remarks[remark]), VALUE_CUSTOM, .read = read_remark, .form = "text", \
     .repeats = true, .free_text = true, .help = (text)}
/* clang-format on */

static const Key BYSTANDER_ROWS[] = {PERSON_ROWS};

static const Key CIVILIAN_ROWS[] = {
    PERSON_ROWS,
    PATROL_ROW,
    {"staff", PERSON(staff), KEY_WORDS(STAFF_NAMES), .fallback = "no",
     .help = "Staff are talked to, and cannot be harmed, cuffed or led. In the station, a "
             "career's officers take the places of the `squad`."},
    REMARK_ROW("line", REMARK_LINE, "What one of the staff says when talked to, each in turn."),
    REMARK_ROW("greeting", REMARK_GREETING, "Likewise, when a player walks by."),
    REMARK_ROW("protest", REMARK_PROTEST, "Likewise, instead of being hurt."),
    REMARK_ROW("thanks", REMARK_THANKS, "Likewise, for a cup of coffee. With none, he takes none."),
};

static const Key SUSPECT_ROWS[] = {
    PERSON_ROWS,
    {"weapon", PERSON(weapon), VALUE_CUSTOM, .read = read_weapon, .form = "a gun, or `none`",
     .fallback = "pistol", .help = "What he holds."},
    {"hostages", PERSON(hostages), VALUE_CUSTOM, .read = read_hostages, .form = "hostages",
     .help = "Those whom he may go for in `mission` mode."},
    {"hostage_shoot_chance", PERSON(hostage_shoot_chance), VALUE_PERCENT, 0, 100, .fallback = "0",
     .help = "Chance that a trigger sends him after his nearest hostage: 20 less on recruit, and "
             "20 more on elite."},
    {"object", PERSON(object), VALUE_CUSTOM, .read = read_object, .form = "an object",
     .help = "What he runs to and works on a trigger. It outranks a hostage."},
    {"object_chance", PERSON(object_chance), VALUE_PERCENT, 0, 100, .fallback = "100",
     .help = "Chance that he does so, on any difficulty."},
    {"triggers", PERSON(triggers), VALUE_CUSTOM, .read = read_triggers,
     .form = "`standard`, `classic`, `none` or triggers",
     .help = "His own, in place of the map's."},
    {"retrigger", PERSON(retrigger), VALUE_TIME, 0, 3600,
     .help = "His own, in place of the map's."},
    {"hears", PERSON(hears), KEY_WORDS(HEARS_NAMES), .fallback = "everything",
     .help = "What he is not deaf to."},
    {"may_leave", PERSON(may_leave), VALUE_BOOL,
     .help =
         "With no, he keeps to his room, and turns and watches a suspicious noise instead of "
         "going to it. Unless set he may, but one with `hostages` and no patrol stays by them."},
    {"alert", PERSON(alert), VALUE_INT, 1, 5, .fallback = "3",
     .help = "From 5, at ease, to 1, fighting. It sets how fast he turns and aims."},
    {"idle", PERSON(idle), KEY_WORDS(IDLE_NAMES), .fallback = "none",
     .help = "What he is busy with. Breaking it off fires `interrupted`."},
    PATROL_ROW,
    {"group", PERSON(group), VALUE_CUSTOM, .read = read_group, .form = "any name",
     .help = "His crew, who share a radio channel and call each other for backup. Those with no "
             "group are one crew."},
    {"radio", PERSON(radio), VALUE_BOOL,
     .help = "Unless set, the first man of each crew in each room has one."},
    {"armour", PERSON(armour), VALUE_CUSTOM, .read = read_armour,
     .form = "`vest`, `none` or a percent", .fallback = "none",
     .help = "It shows, stops that share of each wound, and defeats a taser."},
    {"appears_as", PERSON(appears_as), VALUE_CUSTOM, .read = read_disguise,
     .words = ROLE_NAMES + ROLE_SUSPECT, .word_count = ROLE_COUNT - ROLE_SUSPECT,
     .help = "What the team takes him for, under his `title` if he has one, until he gives "
             "himself away."},
    {"carries", PERSON(carries), VALUE_CUSTOM, .read = read_carried, .form = "objects",
     .help = "Keys and evidence. Whoever cuffs him takes them, and he drops them if he falls. "
             "With a `count`, the first copy has them."},
};

const KeyTable BYSTANDER_KEYS = KEY_TABLE(BYSTANDER_ROWS);
const KeyTable CIVILIAN_KEYS = KEY_TABLE(CIVILIAN_ROWS);
const KeyTable SUSPECT_KEYS = {SUSPECT_ROWS, COUNT_OF(SUSPECT_ROWS), &TRAIT_KEYS};

/* What his mind goes by, and not what he has or looks like. */
static bool is_settable(const Key *row)
{
    static const char *const KEYS[] = {"hostage_shoot_chance",
                                       "hostages",
                                       "object",
                                       "object_chance",
                                       "triggers",
                                       "retrigger",
                                       "hears",
                                       "may_leave",
                                       "patrol"};
    return word_find(KEYS, COUNT_OF(KEYS), row->key) != NO_INDEX;
}

static const Key *find_settable(const Value *key, bool *is_trait)
{
    Suggestion suggestion = {.word = key->text};
    for (const KeyTable *table = &SUSPECT_KEYS; table; table = table->more)
        for (const Key *row = table->rows; row < table->rows + table->count; row++) {
            *is_trait = table == &TRAIT_KEYS;
            if (value_is(key, row->key) && (*is_trait || is_settable(row)))
                return row;
            if (value_is(key, row->key)) {
                value_fail(key, "'%s' is none of the keys that a plot can set" SEE_REFERENCE,
                           row->key, "verbs");
                return NULL;
            }
            suggestion_offer(&suggestion, row->key);
        }
    value_fail_unknown(key, "key", &suggestion);
    return NULL;
}

_Static_assert(offsetof(Draft, def) == offsetof(Revision, def), "the rows serve for both");

bool read_setting(const Value *key, const Value *value, Setting *setting)
{
    bool is_trait;
    const Key *row = find_settable(key, &is_trait);
    if (!row)
        return false;
    Revision *revision = LOADER_KEEP(loader_of(key), 1, Revision);
    size_t offset = row->offset + (is_trait ? offsetof(Revision, traits) : 0);
    revision->def.object = NO_INDEX;
    *setting = (Setting){row->key, offset, row->size, (const char *)revision + offset};
    return keys_read_value(row, *value, is_trait ? (void *)&revision->traits : &revision->def);
}

/* What depends on whether a key is there at all. */
static void settle_defaults(const Section *section, PersonDef *person)
{
    static const char *const UNTITLED[ROLE_COUNT] = {
        [ROLE_HOSTAGE] = "Hostage", [ROLE_CIVILIAN] = "Civilian"};
    bool anonymous = person->appears_as != person->role && !section_entry(section, "title");
    person->false_title = anonymous ? UNTITLED[person->appears_as] : person->title;
    person->radio_is_set = section_entry(section, "radio") != NULL;
    person->guards = person->hostages.count > 0 && person->patrol.count == 0 &&
                     !section_entry(section, "may_leave");
}

static void check_remarks(Loader *loader, Section *section, const PersonDef *person)
{
    for (const Key *row = CIVILIAN_ROWS; row < CIVILIAN_ROWS + COUNT_OF(CIVILIAN_ROWS); row++)
        if (row->read == read_remark && person->staff == STAFF_NO)
            section_refuse_key(loader, section, row->key, "it goes with 'staff'");
    if (person->staff != STAFF_NO && !section_entry(section, "line"))
        diagnostics_error(loader->reading.problems, section->origin, "staff need a 'line' to say");
}

static PersonDef load_person(Loader *loader, const Site *site)
{
    Section *section = site->section;
    Role role = (Role)(ROLE_SUSPECT + site->kind - SECTION_SUSPECT);
    Draft draft = {.def = {.name = section_name(loader, section),
                           .title = section_title(loader, section),
                           .origin = section_origin(loader, section),
                           .role = role,
                           .at = site->at,
                           .count_least = 1,
                           .count_most = 1,
                           .object = NO_INDEX,
                           .triggers = role == ROLE_SUSPECT ? loader->triggers : 0,
                           .retrigger = loader->retrigger,
                           .may_leave = true,
                           .appears_as = role,
                           .alert = 3,
                           .group = NO_INDEX}};
    if (keys_read(&loader->reading, SECTION_SPECS[site->kind].keys, section, &draft) &&
        role == ROLE_CIVILIAN)
        check_remarks(loader, section, &draft.def);
    if (!section_entry(section, "archetype"))
        read_archetypes(&(Value){.text = ROLE_NAMES[role],
                                 .origin = section->origin,
                                 .reading = &loader->reading,
                                 .record = &draft},
                        NULL);
    bool ok = keys_read_entries(&loader->reading, &TRAIT_KEYS, section, &(Traits){0});
    for (int i = 0; ok && i < draft.def.archetype_count; i++)
        keys_read_entries(&loader->reading, &TRAIT_KEYS, section, &draft.choices[i].traits);
    settle_defaults(section, &draft.def);
    return draft.def;
}

void load_people(Loader *loader)
{
    MapDef *map = loader->map;
    int sections = loader->of[SECTION_SUSPECT].count + loader->of[SECTION_HOSTAGE].count +
                   loader->of[SECTION_CIVILIAN].count;
    PersonDef *people = LOADER_KEEP(loader, sections, PersonDef);
    map->people = loader->people = people;
    map->groups = loader->groups = LOADER_KEEP(loader, sections, const char *);
    int total = 0;
    for (const Site *site = loader->sites; site < loader->sites + loader->site_count; site++) {
        if (!(KIND_BIT(site->kind) & ANY_PERSON))
            continue;
        PersonDef *person = &people[map->person_count++];
        *person = load_person(loader, site);
        int adds = max_int(1, person->count_most);
        if (total <= MAX_MAP_PEOPLE && total + adds > MAX_MAP_PEOPLE)
            diagnostics_error(loader->reading.problems, key_origin(site->section, "count"),
                              "this makes more people than the limit of %d", MAX_MAP_PEOPLE);
        total += adds;
    }
}
