/* Reading an event, and the names and words that it must carry: `cuffed boss`, `killed by=boss`. */
#include <string.h>

#include "game/content/load/plot/arguments.h"

const char *const EVENT_NAMES[EVENT_KIND_COUNT] = {
#define EVENT(id, name, ...) name,
#include "game/content/list_events.h"
#undef EVENT
};

typedef enum { OF_PERSON, OF_NUMBER, OF_FLAG, OF_TEXT, OF_WORD, OF_ITEM } FieldSort;

typedef struct {
    const char *name;
    FieldSort sort;
    const char *const *words; /* of OF_WORD; NULL where only a later layer knows them */
    int word_count;
} NamedField;

enum { MOST_FIELDS = 8 };

/* clang-format off */
#define KNOWN(names) .words = (names), .word_count = COUNT_OF(names)
#define WORDS_DIFFICULTY_NAMES KNOWN(DIFFICULTY_NAMES)
#define WORDS_MODE_NAMES KNOWN(MODE_NAMES)
#define WORDS_RESULT_NAMES KNOWN(RESULT_NAMES)
#define WORDS_GOAL_STATE_NAMES KNOWN(GOAL_STATE_NAMES)
#define WORDS_TRIGGER_NAMES KNOWN(TRIGGER_NAMES)
#define WORDS_ACTIVITY_NAMES KNOWN(ACTIVITY_NAMES)
#define WORDS_ROLE_NAMES KNOWN(ROLE_NAMES)
#define WORDS_TEAM_NAMES KNOWN(TEAM_NAMES)
#define WORDS_CREW_ALERT_NAMES KNOWN(CREW_ALERT_NAMES)
#define WORDS_PENALTY_NAMES .words = NULL
#define WORDS_COMMAND_NAMES .words = NULL
#define WORDS_NOISE_NAMES .words = NULL
#define WORDS_INTENT_NAMES .words = NULL
#define WORDS_ORDER_NAMES .words = NULL
#define WORDS_CALLOUT_TEXTS .words = NULL

#define PERSON(key, member) {(key), .sort = OF_PERSON}
#define NUMBER(key, member) {(key), .sort = OF_NUMBER}
#define DECIMAL NUMBER
#define FLAG(key, member) {(key), .sort = OF_FLAG}
#define TEXT(key, member) {(key), .sort = OF_TEXT}
#define WORD(key, member, names) {(key), OF_WORD, WORDS_##names}
#define ITEM(key, member) {(key), .sort = OF_ITEM}
#define DIE(kind) NUMBER("chance", kind), NUMBER("roll", kind), FLAG("passed", kind)
#define NO_FIELDS {.name = NULL}
/* clang-format on */

/* Up to the first with no name. */
static const NamedField FIELDS[EVENT_KIND_COUNT][MOST_FIELDS + 1] = {
#define EVENT(id, name, audience, message, help, ...) {PERSON("who", who), __VA_ARGS__},
#include "game/content/list_events.h"
#undef EVENT
};

/* The fields of text that hold the name of a section, and those that hold a word or two of the
 * game's own. The rest hold sentences. */
static const struct {
    const char *field;
    SectionKind names; /* SECTION_KIND_COUNT for any word */
} SHORT_TEXTS[] = {
    {"object", SECTION_OBJECT},     {"room", SECTION_ROOM},        {"fixture", SECTION_FIXTURE},
    {"hint", SECTION_HINT},         {"name", SECTION_WHEN},        {"objective", SECTION_OBJECTIVE},
    {"action", SECTION_ACTION},     {"speech", SECTION_SPEECH},    {"cause", SECTION_KIND_COUNT},
    {"method", SECTION_KIND_COUNT}, {"state", SECTION_KIND_COUNT}, {"code", SECTION_KIND_COUNT},
    {"group", SECTION_KIND_COUNT},  {"item", SECTION_KIND_COUNT},  {"flag", SECTION_KIND_COUNT},
    {"step", SECTION_KIND_COUNT},
};

/* In rising order. */
typedef enum { FITS_NOT, MIGHT_FIT, FITS } Fit;

static Fit fit_among(const Value *word, const char *const *words, int count, Suggestion *suggestion)
{
    for (int i = 0; i < count && reading_wants_suggestions(word->reading); i++)
        suggestion_offer(suggestion, words[i]);
    return word_find(words, count, word->text) != NO_INDEX ? FITS : FITS_NOT;
}

static Fit fit_to_section(const Value *word, SectionKind kind, Suggestion *suggestion)
{
    const Loader *loader = loader_of(word);
    if (loader_find(loader, kind, word->text) != NO_INDEX ||
        (kind == SECTION_OBJECT && value_is(word, "radio")))
        return FITS;
    for (int i = 0; i < loader->of[kind].count && reading_wants_suggestions(word->reading); i++)
        suggestion_offer(suggestion, loader->of[kind].sections[i]->name);
    /* Those that follow from what a map holds go by their kind. */
    return kind == SECTION_OBJECTIVE && loader->of[kind].count == 0
               ? fit_among(word, OBJECTIVE_KIND_NAMES, OBJECTIVE_KIND_COUNT, suggestion)
               : FITS_NOT;
}

static Fit fit_to_text(const Value *word, const char *field, Suggestion *suggestion)
{
    for (int i = 0; i < COUNT_OF(SHORT_TEXTS); i++)
        if (strcmp(SHORT_TEXTS[i].field, field) == 0)
            return SHORT_TEXTS[i].names == SECTION_KIND_COUNT
                       ? MIGHT_FIT
                       : fit_to_section(word, SHORT_TEXTS[i].names, suggestion);
    return FITS_NOT;
}

static Fit fit_to_field(const Value *word, const EventTerm *term, const NamedField *field,
                        Suggestion *suggestion)
{
    bool named = term->field[0], yes;
    double number;
    switch (field->sort) {
    case OF_PERSON:
        return term->people.kind != PEOPLE_NONE ? FITS : FITS_NOT;
    case OF_NUMBER:
        return named && scan_number(word->text, true, &number) ? FITS : FITS_NOT;
    case OF_FLAG:
        return !named                        ? fit_among(word, &field->name, 1, suggestion)
               : scan_bool(word->text, &yes) ? FITS
                                             : FITS_NOT;
    case OF_TEXT:
        /* Most events have a cause, so any slip would pass for one. */
        if (!named && strcmp(field->name, "cause") == 0)
            return fit_to_section(word, SECTION_ITEM, suggestion);
        return fit_to_text(word, field->name, suggestion);
    case OF_WORD:
        return field->words ? fit_among(word, field->words, field->word_count, suggestion)
                            : MIGHT_FIT;
    default:
        return fit_to_section(word, SECTION_ITEM, suggestion);
    }
}

/* Anything may happen in a room, at a door or on a marker. */
static bool is_a_fixed_place(const Value *word)
{
    const Site *site = site_find(loader_of(word), word->text);
    if (site)
        return site->kind == SECTION_ROOM || site->kind == SECTION_DOOR ||
               site->kind == SECTION_STAIRS;
    return !word->text[1] || (is_digit(word->text[0]) && strchr(word->text, ','));
}

/* The first event that has that very name or word in a field, or NULL. */
static const char *event_that_carries(const Value *word)
{
    Suggestion unused = {.word = word->text};
    for (int kind = 0; kind < EVENT_KIND_COUNT && reading_wants_suggestions(word->reading); kind++)
        for (const NamedField *field = FIELDS[kind]; field->name; field++)
            if (fit_to_field(word, &(EventTerm){.field = ""}, field, &unused) == FITS)
                return EVENT_NAMES[kind];
    return NULL;
}

static bool fail_term(const Value *word, EventKind kind, const Suggestion *suggestion)
{
    char fields[200] = "", advice[300];
    for (const NamedField *field = FIELDS[kind]; field->name; field++)
        text_append_item(fields, sizeof fields, field->name);
    const char *other = event_that_carries(word);
    if (suggestion->best)
        text_format(advice, sizeof advice, "did you mean '%s'?", suggestion->best);
    else if (other && other != EVENT_NAMES[kind])
        text_format(advice, sizeof advice, "the event '%s' does", other);
    else
        text_format(advice, sizeof advice, "it has a place and, for FIELD=VALUE: %s", fields);
    return value_fail(word, "the event '%s' never carries '%.100s'; %s", EVENT_NAMES[kind],
                      word->text, advice);
}

/* What no field carries may be where it happens. A word that only might fit is taken for a slip
 * when it is nearly a name, unless its field is given. */
static bool fit_term(const Value *word, EventKind kind, EventTerm *term)
{
    const Loader *loader = loader_of(word);
    Suggestion suggestion = {.word = word->text};
    Fit best = FITS_NOT;
    for (const NamedField *field = FIELDS[kind]; field->name && best != FITS; field++)
        if (!term->field[0] || strcmp(term->field, field->name) == 0)
            best = (Fit)max_int((int)best, (int)fit_to_field(word, term, field, &suggestion));
    if (best != FITS && !term->field[0] && is_a_fixed_place(word))
        return kind != EVENT_ENTERED
                   ? read_place(word, &term->place)
                   : value_fail(word,
                                "only a [room] is entered; for a tile, write 'after = 0.5s', "
                                "'repeat = yes' and 'if = inside officers %.60s'",
                                word->text);
    if (best == FITS ||
        (best == MIGHT_FIT && (term->field[0] || content_find_item(loader->content, word->text))))
        return true;
    suggest_people(loader, &suggestion);
    for (int i = 0; i < loader->site_count && reading_wants_suggestions(word->reading); i++)
        if (!value_is(word, loader->sites[i].section->name))
            suggestion_offer(&suggestion, loader->sites[i].section->name);
    return (best == MIGHT_FIT && !suggestion.best) || fail_term(word, kind, &suggestion);
}

/* `killed clerk boss`: the second to be named may be the one who did it. */
static bool names_someone(const EventPattern *pattern)
{
    for (int i = 0; i < pattern->term_count; i++)
        if (pattern->terms[i].people.kind != PEOPLE_NONE)
            return true;
    return false;
}

bool pattern_add_term(EventPattern *pattern, const char *field, const Value *word)
{
    if (pattern->term_count == MAX_EVENT_TERMS)
        return value_fail(word, "an event takes at most %d names and words", MAX_EVENT_TERMS);
    if (!word->text[0])
        return value_fail(word, "a name or a word is missing");
    EventTerm term = {field, reading_keep(word->reading, word->text), .place.text = "",
                      .may_be_doer = field[0] || names_someone(pattern)};
    if (find_people(word, false, &term.people) && term.people.kind == PEOPLE_NONE)
        return false;
    if (term.people.kind == PEOPLE_NONE && strcmp(field, "who") == 0 && !word->text[1]) {
        Place marked;
        if (!read_site(word, ANY_PERSON, "person", &marked))
            return false;
        term.people = (People){PEOPLE_OF_SECTION, .index = marked.index};
    }
    if (!fit_term(word, pattern->kind, &term))
        return false;

    EventTerm *terms = LOADER_KEEP(loader_of(word), pattern->term_count + 1, EventTerm);
    for (int i = 0; i < pattern->term_count; i++)
        terms[i] = pattern->terms[i];
    terms[pattern->term_count++] = term;
    pattern->terms = terms;
    return true;
}

static bool read_term(const Value *word, EventPattern *pattern)
{
    const char *equals = strchr(word->text, '='), *names[MOST_FIELDS];
    if (!equals)
        return pattern_add_term(pattern, "", word);
    int count = 0, field;
    for (const NamedField *it = FIELDS[pattern->kind]; it->name; it++)
        names[count++] = it->name;
    Value name = value_part(word, word->text, equals);
    Value wanted = value_part(word, equals + 1, equals + strlen(equals));
    return value_word(&name, "field", names, count, &field) &&
           pattern_add_term(pattern, names[field], &wanted);
}

bool read_event_pattern(const Value *value, EventPattern *pattern)
{
    Value rest = *value, word = *value;
    int kind;
    *pattern = (EventPattern){.text = reading_keep(value->reading, words_tidy(*value)),
                              .origin = reading_keep_origin(value->reading, value->origin)};
    value_next_word(&rest, &word);
    if (!value_word(&word, "event", EVENT_NAMES, EVENT_KIND_COUNT, &kind))
        return false;
    pattern->kind = (EventKind)kind;
    while (value_next_word(&rest, &word))
        if (!read_term(&word, pattern))
            return false;
    return true;
}
