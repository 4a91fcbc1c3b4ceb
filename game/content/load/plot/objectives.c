/* [objective]. */
#include "game/content/load/loader.h"

static bool read_forerunner(const Value *value, void *member)
{
    return loader_resolve(value, SECTION_OBJECTIVE, member);
}

static const Key OBJECTIVE_ROWS[] = {
    {"kind", KEY_AT(ObjectiveDef, kind), KEY_WORDS(OBJECTIVE_KIND_NAMES),
     .help = "`arrest` wants them cuffed alive; `clear`, cuffed or down; `use`, worked or taken by "
             "an officer; and `plot` is done only by a `[when]`. Unless set, its name if that is a "
             "kind other than those two, and else `rescue`."},
    {"target", .type = VALUE_APART, .form = "people, objects or places",
     .help = "Unless set, all of their kind. `clear` also takes a room, for those who start in it. "
             "`reach` needs places, and `use` objects or fixtures."},
    {"at_least", KEY_AT(ObjectiveDef, at_least), VALUE_INT, 1, MAX_MAP_PEOPLE,
     .help = "So many of them will do, and it fails only when too few are left."},
    {"after", KEY_AT(ObjectiveDef, after), VALUE_CUSTOM, .read = read_forerunner,
     .form = "an objective", .help = "It cannot be done until that one is done or has failed."},
    {"hidden", KEY_AT(ObjectiveDef, hidden), VALUE_BOOL, .fallback = "no",
     .help = "It is not shown and does not count until a plot reveals it, its `after` is over, or "
             "it is done."},
    {"optional", KEY_AT(ObjectiveDef, optional), VALUE_BOOL, .fallback = "no",
     .help = "The mission can be won without it."},
    {"title", KEY_AT(ObjectiveDef, title), VALUE_TEXT, .free_text = true, .fallback = "",
     .help = "What players read. Made from its kind and target unless set."},
};

const KeyTable OBJECTIVE_KEYS = KEY_TABLE(OBJECTIVE_ROWS);

static bool suits(ObjectKind object, ObjectiveKind objective)
{
    if (objective == OBJECTIVE_DISARM)
        return object == OBJECT_BOMB || object == OBJECT_ALARM;
    return objective != OBJECTIVE_EVIDENCE || object == OBJECT_EVIDENCE;
}

static bool read_targets(const Value *value, ObjectiveDef *objective)
{
    static const struct {
        unsigned kinds;
        const char *what;
    } TARGETS[OBJECTIVE_KIND_COUNT] = {
        [OBJECTIVE_RESCUE] = {ANY_BYSTANDER, "hostage or civilian"},
        [OBJECTIVE_ARREST] = {KIND_BIT(SECTION_SUSPECT), "suspect"},
        [OBJECTIVE_CLEAR] = {KIND_BIT(SECTION_SUSPECT) | KIND_BIT(SECTION_ROOM), "suspect or room"},
        [OBJECTIVE_DISARM] = {KIND_BIT(SECTION_OBJECT), "object"},
        [OBJECTIVE_EVIDENCE] = {KIND_BIT(SECTION_OBJECT), "object"},
        [OBJECTIVE_USE] = {KIND_BIT(SECTION_OBJECT) | KIND_BIT(SECTION_FIXTURE),
                           "object or fixture"},
    };
    ObjectiveKind kind = objective->kind;
    Places *targets = &objective->targets;
    bool ok = read_sites(value, TARGETS[kind].kinds, TARGETS[kind].what, targets);
    if ((kind == OBJECTIVE_REACH || kind == OBJECTIVE_USE) && targets->count > MAX_REACH_TARGETS)
        ok = value_fail(value, "a '%s' objective has a limit of %d targets",
                        OBJECTIVE_KIND_NAMES[kind], MAX_REACH_TARGETS);
    const ObjectDef *objects = loader_of(value)->map->objects;
    for (const Place *it = targets->places; it < targets->places + targets->count; it++)
        if (it->kind == PLACE_OBJECT && !suits(objects[it->index].kind, kind))
            ok = value_fail(value, "'%s' is of kind %s, which does not suit the objective '%s'",
                            objects[it->index].name, OBJECT_KIND_NAMES[objects[it->index].kind],
                            OBJECTIVE_KIND_NAMES[kind]);
    return ok;
}

static void load_targets(Loader *loader, const Section *section, ObjectiveDef *objective)
{
    ObjectiveKind kind = objective->kind;
    if (kind == OBJECTIVE_STEALTH || kind == OBJECTIVE_PLOT) {
        const char *reason = kind == OBJECTIVE_PLOT ? "only a [when] completes this kind"
                                                    : "stealth is judged against every suspect";
        section_refuse_key(loader, section, "target", reason);
        section_refuse_key(loader, section, "at_least", reason);
        return;
    }
    const Entry *target = section_entry(section, "target");
    Value value = target ? value_of_entry(&loader->reading, target, false) : (Value){0};
    if ((!target || read_targets(&value, objective)) && objective->targets.count == 0 &&
        (kind == OBJECTIVE_REACH || kind == OBJECTIVE_USE))
        diagnostics_error(loader->reading.problems, section->origin,
                          "a '%s' objective needs a 'target'", OBJECTIVE_KIND_NAMES[kind]);
}

static ObjectiveDef load_objective(Loader *loader, Section *section)
{
    ObjectiveDef objective = {.name = section_name(loader, section),
                              .origin = section_origin(loader, section),
                              .kind = (ObjectiveKind)kind_from_name(section, OBJECTIVE_KIND_NAMES,
                                                                    OBJECTIVE_KINDS_BY_NAME),
                              .after = NO_INDEX,
                              .failure = ""};
    if (!keys_read(&loader->reading, &OBJECTIVE_KEYS, section, &objective))
        return objective;
    load_targets(loader, section, &objective);
    if (objective.kind == OBJECTIVE_STEALTH)
        section_refuse_key(loader, section, "after", "stealth is judged from the start");

    const char *title = objective.title[0] ? objective.title : section_title(loader, section);
    char failure[REASON_SIZE];
    text_format(failure, sizeof failure, "Objective failed: %s.", title);
    bool is_titled = objective.title[0] || objective.kind == OBJECTIVE_PLOT;
    objective.failure =
        is_titled ? reading_keep(&loader->reading, failure) : "An objective has failed.";
    if (objective.kind == OBJECTIVE_PLOT)
        objective.title = title;
    return objective;
}

static void check_order(Loader *loader, ObjectiveDef *objectives, int index)
{
    ObjectiveDef *objective = &objectives[index];
    Origin origin = key_origin(loader->of[SECTION_OBJECTIVE].sections[index], "after");
    int first = objective->after;
    if (first != NO_INDEX && objectives[first].kind == OBJECTIVE_STEALTH)
        diagnostics_error(loader->reading.problems, origin,
                          "nothing can come after '%s', which lasts to the end",
                          objectives[first].name);
    for (int left = MAX_OBJECTIVES; left > 0 && first != NO_INDEX && first != index; left--)
        first = objectives[first].after;
    if (first != index)
        return;
    diagnostics_error(loader->reading.problems, origin,
                      "this makes a cycle: '%s' would have to come after itself", objective->name);
    objective->after = NO_INDEX;
}

void load_objectives(Loader *loader)
{
    const Sections *list = &loader->of[SECTION_OBJECTIVE];
    ObjectiveDef *objectives = LOADER_KEEP(loader, list->count, ObjectiveDef);
    for (int i = 0; i < list->count; i++)
        objectives[i] = load_objective(loader, list->sections[i]);
    for (int i = 0; i < list->count; i++)
        check_order(loader, objectives, i);
    loader->map->objectives = objectives;
    loader->map->objective_count = list->count;
}
