/* INI files in, checked definitions out: config/, the user's overrides of it, and one map. A
 * Content never changes once loaded, so any number of matches and threads may share one. */
#pragma once

#include "game/base/paths.h"
#include "game/content/expectation_defs.h"
#include "game/content/map_defs.h"

typedef enum { SOURCE_CONFIG, SOURCE_MAP, SOURCE_INCLUDE, SOURCE_KIND_COUNT } SourceKind;

/* A file that went into a Content, decoded to UTF-8. */
typedef struct {
    SourceKind kind;
    const char *path;
    const char *text;
    size_t length;
} Source;

typedef struct {
    Tuning tuning;
    MapDef map; /* width 0 when no map was asked for */

    const ItemDef *items;
    const LoadoutDef *loadouts;
    const ArchetypeDef *archetypes;
    const ActionDef *actions;
    const CurveDef *const *curves; /* built-in ones first */
    const SpeechDef *speeches;
    int item_count, loadout_count, archetype_count, action_count, curve_count, speech_count;
    double input_horizons[INPUT_COUNT]; /* above that, no action tells two values apart */
    const SurfaceDef *surfaces;         /* the materials, and then the kinds of furniture */
    int surface_count, material_count;
    const ExpectationDef *expectations; /* of the map */
    int expectation_count;

    const Source *sources; /* in the order read */
    int source_count;
    /* With a map: only what its mission uses, overrides and all, and fit to be given to anyone. As
     * the `sources` of a request, these give a Content that plays the same. */
    const Source *digest;
    int digest_count;
    Arena arena;
} Content;

typedef struct {
    const Paths *paths;
    /* A path, or the name of a shipped map or of one in the user's maps folder. NULL loads only
     * config/. */
    const char *map;
    /* When set, this is the map's text, and `map` only names it in messages. */
    const char *map_text;
    /* When set, these are all the files there are, in order, and no other is read. `paths`, which
     * may then be NULL, only tells which are shipped maps; the two members above are unused. */
    const Source *sources;
    int source_count;
    /* Each is "section.name.key=value" or "section.key=value", and wins over the files. */
    const char *const *overrides;
    int override_count;
    const char *config_file; /* one more file of config, over the user's; or NULL */
    /* The path of another map, of which only the archetypes, actions, curves and speeches are
     * read; or NULL. */
    const char *brains_of;
    Writer *packed; /* gets the map as one file (share/pack.h); or NULL */
    /* To save memory: the files of config in Content.sources then have a path, and no text. */
    bool drop_config_text;
    bool warn; /* also look for what is legal but surely unmeant */
    /* With `warn`, looks for what only a later layer can judge; or NULL. After an error the map is
     * only partly read, and its texts may be NULL. */
    void (*warn_further)(const MapDef *map, Diagnostics *problems);
} ContentRequest;

/* NULL when there was an error. Every error and warning goes to `problems`. */
Content *content_load(const ContentRequest *request, Diagnostics *problems);
/* With no overrides, and no warnings. NULL when it has an error, of which `why` is the first. */
Content *content_load_plain(const Paths *paths, const char *map, Failure *why);
void content_free(Content *content);
/* Whether that file, by the sections that it has, belongs in a config folder and is no map. */
bool content_looks_like_config(const char *path);

/* Whether any of its actions has. */
bool archetype_has_activity(const Content *content, int archetype, ActivityId activity);

/* Each gives NO_INDEX, or NO_ITEM, when nothing has that name. */
ItemId content_find_item(const Content *content, const char *name);
int content_find_archetype(const Content *content, const char *name);
int content_find_action(const Content *content, const char *name);
int content_find_curve(const Content *content, const char *name);
int content_find_speech(const Content *content, const char *name);
int content_find_loadout(const Content *content, const char *name);
int content_find_plan(const Content *content, const char *name);
