/* [expect]: what many runs of the map must come to. */
#include <string.h>

#include "game/content/load/bounds.h"
#include "game/content/load/loader.h"

static bool read_plan(const Value *value, void *member)
{
    return loader_resolve(value, SECTION_PLAN, member);
}

static bool read_tactic(const Value *value, void *member)
{
    int nth;
    if (!value_word(value, "tactic", TACTIC_NAMES + TACTIC_DYNAMIC, TACTIC_COUNT - TACTIC_DYNAMIC,
                    &nth))
        return false;
    *(Tactic *)member = (Tactic)(TACTIC_DYNAMIC + nth);
    return true;
}

static bool fail_unknown_rival(const Value *name)
{
    const Sections *plans = &loader_of(name)->of[SECTION_PLAN];
    Suggestion suggestion = {.word = name->text};
    for (int i = 0; i < plans->count && reading_wants_suggestions(name->reading); i++)
        suggestion_offer(&suggestion, plans->sections[i]->name);
    for (Tactic tactic = TACTIC_DYNAMIC; tactic < TACTIC_COUNT; tactic++)
        suggestion_offer(&suggestion, TACTIC_NAMES[tactic]);
    return value_fail_unknown(name, "plan or tactic", &suggestion);
}

/* `rush`, which is the map's plan if it has one of that name; or `plan rush`, or `tactic rush`. */
static bool read_rival(const Value *item, PlanOrTactic *rival)
{
    Value name = *item, kind = *item;
    *rival = (PlanOrTactic){.plan = NO_INDEX};
    value_next_word(&name, &kind);
    if (name.text[0] && value_is(&kind, "plan"))
        return read_plan(&name, &rival->plan);
    if (name.text[0] && value_is(&kind, "tactic"))
        return read_tactic(&name, &rival->tactic);
    rival->plan = loader_find(loader_of(item), SECTION_PLAN, item->text);
    if (rival->plan != NO_INDEX)
        return true;
    return word_find(TACTIC_NAMES, TACTIC_COUNT, item->text) >= TACTIC_DYNAMIC
               ? read_tactic(item, &rival->tactic)
               : fail_unknown_rival(item);
}

static bool read_rivals(const Value *value, void *member)
{
    ExpectationDef *def = value->record;
    PlanOrTactic *rivals = member;
    def->rivals_origin = reading_keep_origin(value->reading, value->origin);
    for (Value rest = *value, item; value_next_item(&rest, &item); def->rival_count++) {
        if (def->rival_count == MAX_RIVALS)
            return value_fail(&item, "'beats' has a limit of %d plans and tactics", MAX_RIVALS);
        PlanOrTactic *rival = &rivals[def->rival_count];
        if (!read_rival(&item, rival))
            return false;
        if (rival->plan == def->played_by.plan &&
            (rival->plan != NO_INDEX || rival->tactic == def->played_by.tactic))
            return value_fail(&item, "this cannot hold: '%s' is what the [expect] itself plays",
                              item.text);
    }
    return def->rival_count > 0 || fail_unknown_rival(value);
}

static bool read_metric_bound(const Value *value, void *member)
{
    ExpectationDef *def = value->record;
    SumBound *bound = member;
    return read_bound(value, METRICS[bound - def->bounds].kind, def->runs, bound);
}

/* The longest run of words at the end that reads as a bound, short of the event's name; or NULL. */
static const char *find_bound(const char *text)
{
    for (const char *at = text + strcspn(text, " \t"); *at; at += strcspn(at, " \t")) {
        at = skip_blanks(at);
        if (is_bound(at))
            return at;
    }
    return NULL;
}

static bool read_event_bound(const Value *value, void *member)
{
    ExpectationDef *def = value->record;
    EventBound *bound =
        value_next_repeat(value, member, &def->event_bound_count, sizeof *bound, MAX_EVENT_BOUNDS);
    if (!bound)
        return false;
    const char *split = find_bound(value->text);
    if (!split)
        return value_fail(value, "expected an event and then a bound, as in 'cuffed boss 30-60%%'");
    Value event = value_part(value, value->text, split);
    Value runs = value_part(value, split, split + strlen(split));
    return read_event_pattern(&event, &bound->pattern) &&
           read_bound(&runs, METRIC_IS_RUNS, def->runs, &bound->runs);
}

#define EXPECT(member) KEY_AT(ExpectationDef, member)

static const Key EXPECT_ROWS[] = {
    {"plan", EXPECT(played_by.plan), VALUE_CUSTOM, .read = read_plan, .form = "a plan",
     .help = "The plan that is played, instead of a tactic."},
    {"tactic", EXPECT(played_by.tactic), VALUE_CUSTOM, .read = read_tactic,
     .words = TACTIC_NAMES + TACTIC_DYNAMIC, .word_count = TACTIC_COUNT - TACTIC_DYNAMIC,
     .fallback = "dynamic", .help = "How the bots play."},
    {"bots", EXPECT(bots), VALUE_INT, 1, MAX_EXPECTED_BOTS,
     .help = "How many play a tactic; 4 unless set."},
    {"entrance", EXPECT(entrance), VALUE_INT, 1, MAX_ENTRANCES,
     .help = "Which group of `@` they start from, in reading order; the first unless set."},
    {"difficulty", EXPECT(difficulty), KEY_WORDS(DIFFICULTY_NAMES),
     .help = "The map's unless set."},
    {"mode", EXPECT(mode), KEY_WORDS(MODE_NAMES), .help = "The map's unless set."},
    {"runs", EXPECT(runs), VALUE_INT, 1, MAX_EXPECTED_RUNS, .fallback = "200",
     .help = "How many runs are made."},
    {"seed", EXPECT(seed), VALUE_INT, 0, INT32_MAX, .fallback = "1",
     .help = "That of the first run. Each later run has the next."},

#define METRIC(id, name, kind, member, text) \
    {#name,                                  \
     EXPECT(bounds[METRIC_##id]),            \
     VALUE_CUSTOM,                           \
     .read = read_metric_bound,              \
     .form = BOUND_FORM,                     \
     .help = (text)},
#include "game/content/list_metrics.h"
#undef METRIC
    {"runs_with", offsetof(ExpectationDef, event_bounds), .type = VALUE_CUSTOM,
     .read = read_event_bound, .form = "an event, and then " BOUND_FORM, .repeats = true,
     .help = "Runs in which that happens, as in `left boss 30-60%`. A bound is written `0`, "
             "`70-90%` or `>= 5`, and `%` makes it a share of the runs."},
    {"beats", EXPECT(rivals), VALUE_CUSTOM, .read = read_rivals, .form = "plans and tactics",
     .help = "Its mean score must be above that of each, on the same seeds."},
};

const KeyTable EXPECT_KEYS = KEY_TABLE(EXPECT_ROWS);

/* The rows before these say which runs are made, and a bound is read in the light of them. */
enum {
    BOUND_ROW_COUNT = METRIC_COUNT + 2,
    TERM_ROW_COUNT = COUNT_OF(EXPECT_ROWS) - BOUND_ROW_COUNT
};

static const KeyTable TERM_KEYS = {.rows = EXPECT_ROWS, .count = TERM_ROW_COUNT};
static const KeyTable BOUND_KEYS = {.rows = EXPECT_ROWS + TERM_ROW_COUNT, .count = BOUND_ROW_COUNT};

/* A variant or a --set may put one in place of the other. */
static void choose_plan_or_tactic(Loader *loader, const Section *section, ExpectationDef *def)
{
    const Entry *plan = section_entry(section, "plan"), *tactic = section_entry(section, "tactic");
    if (plan && tactic && plan->layer == tactic->layer)
        section_refuse_key(loader, section, "tactic", "it has a 'plan' to play");
    else if (plan && tactic && plan->layer < tactic->layer)
        def->played_by.plan = NO_INDEX;
}

static bool plays_any_tactic(const ExpectationDef *def)
{
    for (int i = 0; i < def->rival_count; i++)
        if (def->rivals[i].plan == NO_INDEX)
            return true;
    return def->played_by.plan == NO_INDEX;
}

static void check_terms(Loader *loader, const Section *section, const ExpectationDef *def)
{
    int entrances = loader->map->entrance_count;
    if (!plays_any_tactic(def)) {
        section_refuse_key(loader, section, "bots", "a plan has its own officers");
        section_refuse_key(loader, section, "entrance", "a plan has its own starts");
    } else if (entrances > 0 && def->entrance > entrances) {
        diagnostics_error(loader->reading.problems, key_origin(section, "entrance"),
                          "the map has no entrance %d; it has %d", def->entrance, entrances);
    }
}

static bool has_any_bound(const ExpectationDef *def)
{
    for (int i = 0; i < METRIC_COUNT; i++)
        if (def->bounds[i].text)
            return true;
    return def->event_bound_count > 0 || def->rival_count > 0;
}

/* Each run ends in just one way. */
static bool asks_for_too_many_endings(const ExpectationDef *def)
{
    const SumBound *bounds = def->bounds;
    int64_t wins = bounds[METRIC_WINS].least, passes = bounds[METRIC_PASSES].least;
    return (wins > passes ? wins : passes) + bounds[METRIC_LOSSES].least +
               bounds[METRIC_TIMEOUTS].least + bounds[METRIC_PLANS_ENDED].least >
           def->runs;
}

static void check_bounds(Loader *loader, const Section *section, const ExpectationDef *def)
{
    if (!has_any_bound(def))
        diagnostics_error(loader->reading.problems, section->origin,
                          "[expect %s] has no bound, so it cannot fail; add one such as "
                          "'wins = 70-90%%'",
                          section->written);
    else if (asks_for_too_many_endings(def))
        diagnostics_error(loader->reading.problems, section->origin,
                          "[expect %s] cannot hold: its wins, losses, timeouts and plans_ended "
                          "come to more than its %d runs",
                          section->written, def->runs);
}

static void load_expectation(Loader *loader, Section *section, ExpectationDef *def)
{
    const Reading *reading = &loader->reading;
    int errors_before = reading->problems->errors;
    *def = (ExpectationDef){.name = section_name(loader, section),
                            .origin = section_origin(loader, section),
                            .played_by.plan = NO_INDEX,
                            .bots = NO_INDEX,
                            .entrance = NO_INDEX,
                            .difficulty = NO_INDEX,
                            .mode = NO_INDEX};
    keys_match(reading, &EXPECT_KEYS, section);
    keys_read_fallbacks(reading, &TERM_KEYS, def);
    if (!keys_read_entries(reading, &TERM_KEYS, section, def))
        return;
    choose_plan_or_tactic(loader, section, def);
    keys_read_entries(reading, &BOUND_KEYS, section, def);
    if (reading->problems->errors > errors_before)
        return;
    check_terms(loader, section, def);
    check_bounds(loader, section, def);
}

void load_expectations(Loader *loader)
{
    const Sections *sections = &loader->of[SECTION_EXPECT];
    ExpectationDef *defs = LOADER_KEEP(loader, sections->count, ExpectationDef);
    for (int i = 0; i < sections->count; i++)
        load_expectation(loader, sections->sections[i], &defs[i]);
    loader->content->expectations = defs;
    loader->content->expectation_count = sections->count;
}
