#include "game/content/load/layers/gains.h"

#include <string.h>

#include "game/content/load/layers/merging.h"
#include "game/content/page.h"

/* Each of these is one whole, which makes no sense with a line missing. */
#define ANY_SCRIPT                                                                \
    (KIND_BIT(SECTION_WHEN) | KIND_BIT(SECTION_EXPECT) | KIND_BIT(SECTION_PLAN) | \
     KIND_BIT(SECTION_HINT))

static bool is_of(const Section *section, unsigned kinds)
{
    return KIND_BIT(section_kind_of(section)) & kinds;
}

static MapMaker maker_of(const Loader *loader, int layer)
{
    return layer < MAX_SOURCES ? loader->makers[layer] : MAP_OF_USER;
}

static bool is_shipped_layer(const Loader *loader, int layer)
{
    return maker_of(loader, layer) != MAP_OF_USER;
}

/* Each file is one layer, and the overrides come after them. */
static bool is_his_file(const Loader *loader, int layer)
{
    return layer >= loader->first_map_layer && layer < loader->content->source_count &&
           !is_shipped_layer(loader, layer);
}

static bool has_layer(const Loader *loader, bool (*is_wanted)(const Loader *, int))
{
    for (int layer = 0; layer < loader->content->source_count; layer++)
        if (is_wanted(loader, layer))
            return true;
    return false;
}

bool is_variant_of_shipped(const Loader *loader)
{
    return has_layer(loader, is_shipped_layer) &&
           (loader->request->override_count > 0 || has_layer(loader, is_his_file));
}

/* What config could hold as well stands on no drawing, and so is in nobody's way. */
static bool is_only_shipped(const Loader *loader, const Section *section)
{
    return is_shipped_layer(loader, section->layer) &&
           is_shipped_layer(loader, section->last_layer) &&
           SECTION_SPECS[section_kind_of(section)].homes == IN_MAPS;
}

/* No map of release 1.0.0 could have it. */
static bool is_gain(const Section *section)
{
    return strchr(section->name, '.') ||
           is_of(section, KIND_BIT(SECTION_WHEN) | KIND_BIT(SECTION_EXPECT));
}

static bool may_go(Loader *loader, const Section *section)
{
    return is_only_shipped(loader, section) &&
           (is_gain(section) || is_of(section, ANY_SCRIPT) || is_scenery(loader, section));
}

static bool builds_on_first_release(const Loader *loader, int layer)
{
    return maker_of(loader, layer) == MAP_OF_FIRST_RELEASE;
}

static void drop_entry(Section *section, const Entry *entry)
{
    Entry **link = &section->first;
    section->last = NULL;
    while (*link)
        if (*link == entry) {
            *link = entry->next;
        } else {
            section->last = *link;
            link = &section->last->next;
        }
}

/* False when no shipped line hides it. */
static bool unhide(const Loader *loader, Section *objective)
{
    const Entry *hidden = section_entry(objective, "hidden");
    if (!hidden || !is_shipped_layer(loader, hidden->layer))
        return false;
    drop_entry(objective, hidden);
    return true;
}

void drop_gains(Loader *loader, Origin because)
{
    for (int i = loader->document.count - 1; i >= 0; i--) {
        Section *section = loader->document.sections[i];
        if (is_only_shipped(loader, section) && is_gain(section) && !is_scenery(loader, section))
            remove_section(loader, section, because);
        else if (builds_on_first_release(loader, section->layer))
            unhide(loader, section);
    }
}

static const Section *find_his_objective(const Loader *loader)
{
    for (int i = 0; i < loader->document.count; i++) {
        const Section *section = loader->document.sections[i];
        if (is_of(section, KIND_BIT(SECTION_OBJECTIVE)) && !is_gain(section) &&
            (is_his_file(loader, section->layer) || is_his_file(loader, section->last_layer)))
            return section;
    }
    return NULL;
}

void drop_gains_unasked(Loader *loader)
{
    if (!has_layer(loader, is_his_file))
        return;
    /* The plot goes too: it lets away those whom he wants arrested, and adds to those he counts. */
    const Section *objective = find_his_objective(loader);
    if (objective && has_layer(loader, builds_on_first_release))
        drop_gains(loader, objective->origin);
    for (int i = loader->document.count - 1; i >= 0; i--) {
        const Section *section = loader->document.sections[i];
        if (is_only_shipped(loader, section) && is_of(section, KIND_BIT(SECTION_EXPECT)))
            document_remove(&loader->document, section);
    }
}

/* A Problem has a safe copy of its file's name. */
static bool is_on_line(Loader *loader, const Problem *problem, Origin line)
{
    return line.line == problem->origin.line && line.line > 0 &&
           strcmp(arena_safe_text(&loader->scratch, line.file), problem->origin.file) == 0;
}

static bool is_at_fault(Loader *loader, const Diagnostics *errors, const Value *item)
{
    int end = item->origin.column + characters_between(item->text, strchr(item->text, '\0'));
    for (const Problem *it = errors->problems; it < errors->problems + errors->count; it++)
        if (is_on_line(loader, it, item->origin) && it->origin.column >= item->origin.column &&
            it->origin.column < end)
            return true;
    return false;
}

/* A guard who has lost his hostage is an error, so that the author says what he does instead. */
static bool names_what_he_removed(const Value *item)
{
    for (const Removal *removal = item->removals; removal; removal = removal->next)
        if (value_is(item, removal->name) && !is_gain(removal->section))
            return true;
    return false;
}

/* The items of the entry that are not at fault, as its new value. Empty when none is left, or when
 * the fault is in no one of them; NULL when the error must stand. */
static const char *sound_items_of(Loader *loader, const Diagnostics *errors, const Section *section,
                                  const Entry *entry)
{
    Writer sound = {0};
    bool found = false, stands = false;
    for (Value list = value_of_entry(&loader->reading, entry, false), item;
         value_next_place(&list, &item);)
        if (is_at_fault(loader, errors, &item)) {
            found = true;
            stands = stands || (names_what_he_removed(&item) && !may_go(loader, section));
        } else {
            page_print(&sound, "%s%s", sound.length ? ", " : "", item.text);
        }
    const char *text = found ? arena_safe_text(&loader->scratch, page_text(&sound)) : "";
    writer_free(&sound);
    return stands ? NULL : text;
}

/* Columns are counted from the start of the line, so the value must lie in it. */
static void rewrite_entry(Loader *loader, Entry *entry, const char *value)
{
    size_t lead = (size_t)(entry->raw - entry->origin.source), size = lead + strlen(value) + 2;
    char *line = LOADER_SCRATCH(loader, size, char);
    text_format(line, size, "%.*s %s", (int)lead, entry->origin.source, value);
    entry->origin.source = line;
    entry->raw = line + lead;
}

static bool drop_section(Loader *loader, Section *section)
{
    if (!may_go(loader, section))
        return false;
    const Removal *cause = loader->document.removals;
    remove_section(loader, section, cause ? cause->origin : (Origin){.file = loader->map_path});
    return true;
}

/* A list loses the items at fault, a section the key that has none left, and the map a section that
 * is nothing without that key. */
static bool give_up_entry(Loader *loader, const Diagnostics *errors, Section *section, Entry *entry)
{
    if (is_of(section, ANY_SCRIPT))
        return drop_section(loader, section);
    bool is_place = text_same_name(entry->key, "at");
    const char *sound = sound_items_of(loader, errors, section, entry);
    if (!sound || (is_place && !may_go(loader, section)))
        return false;
    if (sound[0]) {
        rewrite_entry(loader, entry, sound);
    } else if (!(is_place || text_same_name(entry->key, "target")) ||
               !drop_section(loader, section)) {
        excuse_markers_in(loader, entry);
        drop_entry(section, entry);
    }
    return true;
}

static bool has_fault_on(Loader *loader, const Diagnostics *errors, Origin line)
{
    for (int i = 0; i < errors->count; i++)
        if (is_on_line(loader, &errors->problems[i], line))
            return true;
    return false;
}

/* Only its first, since the others may follow from that. */
static bool give_up_fault_in(Loader *loader, const Diagnostics *errors, Section *section)
{
    for (Entry *entry = section->first; entry; entry = entry->next)
        if (entry->key && is_shipped_layer(loader, entry->layer) &&
            has_fault_on(loader, errors, entry->origin) &&
            give_up_entry(loader, errors, section, entry))
            return true;
    return has_fault_on(loader, errors, section->origin) && drop_section(loader, section);
}

static bool when_does(Loader *loader, const Section *when, Verb verb, const Section *section)
{
    if (!is_of(when, KIND_BIT(SECTION_WHEN)))
        return false;
    const Entry *entry = section_entry(section, "group");
    const char *group = entry ? value_of_entry(&loader->reading, entry, false).text : section->name;
    for (entry = when->first; entry; entry = entry->next) {
        Value rest = value_of_entry(&loader->reading, entry, false), word;
        if (text_same_name(entry->key, "do") && value_next_word(&rest, &word) &&
            value_is(&word, VERB_NAMES[verb]) &&
            (value_is(&rest, section->name) || value_is(&rest, group)))
            return true;
    }
    return false;
}

/* The [when] that did that to the section, if it has gone and no other does; or NULL. */
static const Removal *find_lost_step(Loader *loader, Verb verb, const Section *section)
{
    const Removal *lost = loader->document.removals;
    while (lost && !when_does(loader, lost->section, verb, section))
        lost = lost->next;
    for (int i = 0; lost && i < loader->document.count; i++)
        if (when_does(loader, loader->document.sections[i], verb, section))
            return NULL;
    return lost;
}

static bool is_set_to(Loader *loader, const Section *section, const char *key, const char *word)
{
    const Entry *entry = section_entry(section, key);
    return entry && text_same_name(value_of_entry(&loader->reading, entry, false).text, word);
}

static const Removal *find_lost_cue(Loader *loader, const Section *section)
{
    if (is_of(section, ANY_PERSON))
        return find_lost_step(loader, VERB_SPAWN, section);
    if (!is_of(section, KIND_BIT(SECTION_OBJECTIVE)))
        return NULL;
    const Removal *lost = is_set_to(loader, section, "kind", OBJECTIVE_KIND_NAMES[OBJECTIVE_PLOT])
                              ? find_lost_step(loader, VERB_COMPLETE, section)
                              : NULL;
    bool waits = section_entry(section, "hidden") && !section_entry(section, "after");
    return lost || !waits ? lost : find_lost_step(loader, VERB_REVEAL, section);
}

/* One that the map had before its plot is there from the start again. */
static bool give_up_if_never_cued(Loader *loader, Section *section)
{
    const Removal *lost =
        is_shipped_layer(loader, section->layer) ? find_lost_cue(loader, section) : NULL;
    if (!lost)
        return false;
    if (is_only_shipped(loader, section) &&
        (is_gain(section) || !builds_on_first_release(loader, section->layer))) {
        remove_section(loader, section, lost->origin);
        return true;
    }
    return unhide(loader, section);
}

static bool has_objective_for_all(const MapDef *map, ObjectiveKind kind)
{
    for (const ObjectiveDef *it = map->objectives; it < map->objectives + map->objective_count;
         it++)
        if (it->kind == kind && it->targets.count == 0 && !it->optional && !it->hidden)
            return true;
    return false;
}

static bool is_left_out(const MapDef *map, const Site *site)
{
    if (site->kind == SECTION_OBJECT && map->objects[site->index].kind == OBJECT_BOMB)
        return !has_objective_for_all(map, OBJECTIVE_DISARM);
    if (site->kind == SECTION_HOSTAGE)
        return !has_objective_for_all(map, OBJECTIVE_RESCUE);
    return site->kind == SECTION_SUSPECT && !has_objective_for_all(map, OBJECTIVE_CLEAR);
}

/* With no [objective], a bomb or a hostage of his brought its own. */
static bool restore_default_objectives(Loader *loader, const Loader *trial)
{
    const Sections *objectives = &trial->of[SECTION_OBJECTIVE];
    for (int i = 0; i < objectives->count; i++)
        if (!may_go(loader, objectives->sections[i]) ||
            !builds_on_first_release(loader, objectives->sections[i]->layer))
            return false;
    for (const Site *site = trial->sites; site < trial->sites + trial->site_count; site++)
        if (is_his_file(loader, site->section->layer) && !is_gain(site->section) &&
            is_left_out(trial->map, site)) {
            for (int i = 0; i < objectives->count; i++)
                remove_section(loader, objectives->sections[i], site->section->origin);
            return objectives->count > 0;
        }
    return false;
}

bool drop_gains_at_fault(Loader *loader, const Loader *trial)
{
    const Diagnostics *errors = trial->reading.problems;
    bool dropped = false;
    for (int i = loader->document.count - 1; i >= 0; i--) {
        Section *section = loader->document.sections[i];
        if (SECTION_SPECS[section_kind_of(section)].homes == IN_MAPS)
            dropped |=
                give_up_fault_in(loader, errors, section) || give_up_if_never_cued(loader, section);
    }
    return dropped || (errors->errors == 0 && restore_default_objectives(loader, trial));
}

static bool is_in_shipped_file(Loader *loader, const Problem *problem)
{
    for (int i = 0; i < loader->document.count; i++) {
        const Section *section = loader->document.sections[i];
        if (is_shipped_layer(loader, section->layer) &&
            is_on_line(loader, problem, section->origin))
            return true;
        for (const Entry *entry = section->first; entry; entry = entry->next)
            if (is_shipped_layer(loader, entry->layer) &&
                is_on_line(loader, problem, entry->origin))
                return true;
    }
    return false;
}

/* Where a shipped `at` leads is for his drawing to answer for, if he has one. */
static bool is_about_his_drawing(Loader *loader, const Problem *problem)
{
    const Section *layout = document_find(&loader->document, "layout", "");
    for (int i = 0; layout && is_his_file(loader, layout->layer) && i < loader->site_count; i++)
        if (is_on_line(loader, problem, key_origin(loader->sites[i].section, "at")))
            return true;
    return false;
}

void excuse_shipped_lines(Loader *loader)
{
    Diagnostics *all = loader->reading.problems;
    if (!has_layer(loader, is_his_file) && !loader->document.removals)
        return;
    int kept = 0;
    for (const Problem *it = all->problems; it < all->problems + all->count; it++)
        if (it->severity == SEVERITY_WARNING && is_in_shipped_file(loader, it) &&
            !is_about_his_drawing(loader, it))
            all->warnings--;
        else
            all->problems[kept++] = *it;
    all->count = kept;
}
