/* The state of one content_load, shared by the files that each read some kinds of section. Nothing
 * outside game/content includes this. */
#pragma once

#include "game/content/catalogue.h"
#include "game/content/check/survey.h"
#include "game/content/content.h"
#include "game/content/ini/keys.h"

typedef enum {
    SECTION_MAP,
    SECTION_LAYOUT,
    SECTION_SUSPECT,
    SECTION_HOSTAGE,
    SECTION_CIVILIAN,
    SECTION_OBJECT,
    SECTION_DOOR,
    SECTION_ROOM,
    SECTION_STAIRS,
    SECTION_OBJECTIVE,
    SECTION_HINT,
    SECTION_WHEN,
    SECTION_FIXTURE,
    SECTION_FURNITURE,
    SECTION_LAMP,
    SECTION_STOREY,
    SECTION_PLAN,
    SECTION_EXPECT,
    SECTION_ARCHETYPE,
    SECTION_ACTION,
    SECTION_CURVE,
    SECTION_SPEECH,
    SECTION_MATERIAL,
    SECTION_KIND,
    SECTION_ITEM,
    SECTION_LOADOUT,
    SECTION_TUNING, /* any that the tuning lists name */
    SECTION_KIND_COUNT
} SectionKind;

static inline bool is_of_a_brain(SectionKind kind)
{
    return kind >= SECTION_ARCHETYPE && kind <= SECTION_SPEECH;
}

typedef enum { IN_MAPS = 1, IN_CONFIG = 2, IN_ANY = IN_MAPS | IN_CONFIG } SectionHome;

typedef struct {
    const char *word;
    const KeyTable *keys;
    const char *help;
    int homes;
    int most;
    bool unnamed;
} SectionSpec;

extern const SectionSpec SECTION_SPECS[SECTION_KIND_COUNT];
extern const KeyTable MAP_KEYS, SUSPECT_KEYS, BYSTANDER_KEYS, CIVILIAN_KEYS, OBJECT_KEYS, DOOR_KEYS,
    ROOM_KEYS, STAIRS_KEYS, OBJECTIVE_KEYS, HINT_KEYS, FIXTURE_KEYS, PLAN_KEYS, ARCHETYPE_KEYS,
    TRAIT_KEYS, ACTION_KEYS, CURVE_KEYS, SPEECH_KEYS, ITEM_KEYS, LOADOUT_KEYS, TUNING_KEYS,
    FURNITURE_KEYS, LAMP_KEYS, STOREY_KEYS, MATERIAL_KEYS, KIND_KEYS, WHEN_KEYS;

typedef struct {
    int kind, floor; /* among Content.surfaces, or NO_INDEX */
} FurnitureDraft;

typedef struct {
    Section **sections; /* in file order */
    int count;
} Sections;

typedef enum { LOAD_NOT_BEGUN, LOAD_BUSY, LOAD_DONE } LoadState;

/* A section that stands somewhere on the map, and so can be named as a place. */
typedef struct {
    Section *section;
    SectionKind kind;
    int index; /* among the people, objects, doors, rooms, stairs or fixtures */
    LoadState state;
    Place at; /* no tiles when it could not be read */
} Site;

/* A letter, digit, `@` or `_` of the drawing. */
typedef struct {
    Point *tiles;
    int tile_count;
    bool used;
} Marker;

enum { MARKER_COUNT = 128, MAX_SOURCES = 128 };

typedef struct {
    Reading reading; /* its context is this Loader */
    const ContentRequest *request;
    Content *content;
    MapDef *map;
    Arena scratch;
    Document document;            /* every file, merged */
    const char *map_path;         /* NULL when there is no map */
    int first_map_layer;          /* those below are config */
    MapMaker makers[MAX_SOURCES]; /* of each layer that is a map */
    Sections of[SECTION_KIND_COUNT];

    uint8_t *tiles, *room_at, *furniture_at, *floor_at;
    const Entry **rows; /* of the drawing */
    int indent;
    Point *flood; /* room for every tile */
    Marker markers[MARKER_COUNT];
    Site *sites;
    int site_count;
    PersonDef *people;
    RoomDef *rooms;
    Prop *props;
    Lamp *lamps;
    Circuits *lamps_of;        /* each [lamp] */
    FurnitureDraft *furniture; /* for each such section */

    TriggerSet triggers; /* the map's */
    Ticks retrigger;
    bool *role_is_set;   /* for each archetype */
    bool *listed_by_map; /* for each action: an archetype of the map's own adds it by name */
    const char **groups, **go_codes, **flags;
    int settings; /* how many `set` steps the plot has */

    /* Values that went unread, with no error of their own, since what they name has one. */
    Origin unread[MAX_PROBLEMS];
    int unread_count; /* past MAX_PROBLEMS, counted but not kept */
    bool lost_a_section;
} Loader;

static inline Loader *loader_of(const Value *value)
{
    return value->reading->context;
}

#define LOADER_KEEP(loader, count, type) \
    ((type *)arena_alloc(&(loader)->content->arena, (size_t)(count), sizeof(type)))
#define LOADER_SCRATCH(loader, count, type) \
    ((type *)arena_alloc(&(loader)->scratch, (size_t)(count), sizeof(type)))

/* sections.c. The kind that a header names, or NO_INDEX. */
int section_kind_of(const Section *section);
/* False, with an error, for an unknown header or one that cannot stand in that home. */
bool section_check_header(Loader *loader, const Section *section, SectionHome home);
/* Fills `of` afresh. False when a kind is past its limit. */
bool loader_sort_sections(Loader *loader);
/* The index in `of[kind]` of the section with that name, or NO_INDEX. */
int loader_find(const Loader *loader, SectionKind kind, const char *name);
/* The same for a value, with an error when there is none. */
bool loader_resolve(const Value *name, SectionKind kind, int *index);
/* Kept copies. The title of `bank_clerk`, or of `quay.bank_clerk`, is "Bank clerk". */
const char *section_name(Loader *loader, const Section *section);
const char *section_title(Loader *loader, const Section *section);
const char *name_keep_lower(const Value *name);
/* A copy in the scratch arena, for events and reports to quote, that does not depend on spacing or
 * case. A marker keeps its case. */
char *words_tidy(Value words);
Origin section_origin(Loader *loader, const Section *section);
/* Where that key's value is written; the header when the section does not set it. */
Origin key_origin(const Section *section, const char *key);
/* An error if the section sets that key. */
void section_refuse_key(Loader *loader, const Section *section, const char *key,
                        const char *reason);

/* `[object alarm]` needs no `kind = alarm`. */
static inline int kind_from_name(const Section *section, const char *const *names, int count)
{
    return max_int(0, word_find(names, count, section->name));
}

/* content.c. As content_looks_like_config, for a file that need not be on the disk. */
bool document_looks_like_config(const char *path, const Document *document);
/* layers/sources.c. Fills `document`. False when a file could not be read at all. */
bool load_sources(Loader *loader);
/* The file that an `include` in `parent` names. False, and empty, when its path is too long. */
bool include_locate(const ContentRequest *request, const char *parent, const char *name,
                    char path[PATH_SIZE]);
/* layers/merging.c. Whether a section as read from its file starts afresh, or else goes over
 * `earlier`, which may be NULL, key by key. This reads its `patch`, and takes that key out. */
bool section_stands_alone(Loader *loader, Section *section, Section *earlier, SectionHome home);
/* Takes out of `document` what was written to stand on a drawing that another has replaced. */
void drop_scenery_of(Loader *loader, const Section *layout);
/* Whether any of it was written in the map, its includes or an override. */
bool section_is_from_map(const Loader *loader, const Section *section);
/* layers/overrides.c. Adds those of the request to `document`. */
void load_overrides(Loader *loader, int first_layer);

/* In the order that they run. */
void load_tuning(Loader *loader);
void load_items(Loader *loader);
void load_surfaces(Loader *loader);
void load_curves(Loader *loader);
void load_actions(Loader *loader);
void load_archetypes(Loader *loader);
void load_map_section(Loader *loader);
void load_layout(Loader *loader);
void load_sites(Loader *loader);
/* Twice, from load_sites: what names no room, and then what does. */
void load_furniture(Loader *loader, bool rooms);
void load_people(Loader *loader);
void load_things(Loader *loader);
void load_objectives(Loader *loader);
void load_spaces(Loader *loader);
void load_storeys(Loader *loader);
void load_lighting(Loader *loader);
void load_plot(Loader *loader);
void load_plans(Loader *loader);
void load_expectations(Loader *loader);
/* For a map that has no error. */
void load_digest(Loader *loader);
/* check/check.c. Looks for what is legal but surely unmeant, in all that has no error. */
void warn_of_content(Loader *loader);

/* items.c */
bool read_item(const Value *name, ItemId *item);
bool read_item_list(const Value *value, KitSlot *slots, int *count, int most);
bool read_kit(const Value *value, void *member);
/* A name and the number that may follow it, as in `flashbang 3`. */
bool read_counted(const Value *item, int least, int most, Value *name, int *count);
/* map.c */
enum {
    TRIGGERS_OF_BOTH = 1 << TRIGGER_SIGHT | 1 << TRIGGER_LOCATED | 1 << TRIGGER_INTERRUPTED,
    TRIGGERS_STANDARD =
        TRIGGERS_OF_BOTH | 1 << TRIGGER_FLASH | 1 << TRIGGER_GUNFIRE | 1 << TRIGGER_MOVEMENT,
    TRIGGERS_CLASSIC = TRIGGERS_OF_BOTH | 1 << TRIGGER_BODY | 1 << TRIGGER_BACKUP
};

bool read_triggers(const Value *value, void *triggers);

/* people.c. For a plot's `set`. */
bool read_setting(const Value *key, const Value *value, Setting *setting);

/* plot/patterns.c */
bool read_event_pattern(const Value *value, EventPattern *pattern);
/* Makes it want one thing more, as if `word` had been written after `field=`, which may be "". */
bool pattern_add_term(EventPattern *pattern, const char *field, const Value *word);

/* scenery/lighting.c. Adds those of the room or the lamp that it names. */
bool read_circuits(const Value *name, Circuits *circuits);

/* scenery/beyond.c */
void load_beyond(const Value *value, FurnitureDraft draft);

/* scenery/surfaces.c. Readers for an Rgb, and for an index into Content.surfaces. */
bool read_colour(const Value *value, void *member);
bool read_material(const Value *value, void *member);
bool read_kind(const Value *value, void *member);

/* layout.c */
typedef struct {
    char symbol;
    Tile tile;
    const char *meaning;
} TileSymbol;

enum { TILE_SYMBOL_COUNT = 11 };

extern const TileSymbol TILE_SYMBOLS[TILE_SYMBOL_COUNT];

bool is_marker(char c);
Origin tile_origin(const Loader *loader, Point at);
/* A kept copy, in reading order. */
const Point *layout_keep_tiles(Loader *loader, const Point *tiles, int count);

/* places.c. Readers for a Place and for Places. */
bool read_place(const Value *value, void *place);
bool read_places(const Value *value, void *places);
/* A place that must be a section of one of those kinds, a bit each. `what` names them in errors. */
bool read_site(const Value *value, unsigned kinds, const char *what, Place *place);
bool read_sites(const Value *value, unsigned kinds, const char *what, Places *places);

/* sites.c. NULL when none has that name. */
Site *site_find(const Loader *loader, const char *name);
/* The first suspect whose `carries` names that object, or NULL. */
Site *site_carrier(Loader *loader, const Section *object);
/* Works out its `at`, unless that has been done. */
void site_locate(Loader *loader, Site *site);
/* Where the section of a site stands. */
Place site_place(const Loader *loader, const Section *section);

/* expectations.c */
extern const KeyTable EXPECT_KEYS;

/* plans.c */
typedef struct {
    const char *arguments; /* as the reference shows them, and as they are read */
    const char *help;
    DoorAction action, or_else; /* what it does to a door, if it is about one */
} StepForm;

extern const StepForm STEP_FORMS[STEP_KIND_COUNT];

/* clang-format off */
#define AT_ROW(its_form, text)                                                                    \
    {"at", .type = VALUE_APART, .form = (its_form), .required = true, .help = (text)}
#define TITLE_ROW(type)                                                                           \
    {"title", KEY_AT(type, title), VALUE_TEXT, .free_text = true,                                 \
     .help = "What players read. Made from its name unless set."}
#define PATCH_ROW                                                                                 \
    {"patch", .type = VALUE_APART, .form = "yes or no",                                           \
     .help = "With yes, it changes only the keys that it gives, of the one that has its name. "   \
             "With no, it replaces that whole, as a map's does to one in config unless this is set."}
/* clang-format on */

#define KIND_BIT(kind) (1U << (kind))
#define ANY_BYSTANDER (KIND_BIT(SECTION_HOSTAGE) | KIND_BIT(SECTION_CIVILIAN))
#define ANY_PERSON (ANY_BYSTANDER | KIND_BIT(SECTION_SUSPECT))
#define ANY_SITE                                                                               \
    (ANY_PERSON | KIND_BIT(SECTION_OBJECT) | KIND_BIT(SECTION_DOOR) | KIND_BIT(SECTION_ROOM) | \
     KIND_BIT(SECTION_STAIRS) | KIND_BIT(SECTION_FIXTURE))
