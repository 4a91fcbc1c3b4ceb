#include "game/content/load/plot/arguments.h"

#include <string.h>

#include "game/base/text.h"
#include "game/content/names.h"

enum { LONGEST_DELAY_S = 86400 };

static int find_role(const Value *word)
{
    static const char *const PLURALS[ROLE_COUNT] = {"officers", "suspects", "hostages",
                                                    "civilians"};
    return max_int(word_find(ROLE_NAMES, ROLE_COUNT, word->text),
                   word_find(PLURALS, ROLE_COUNT, word->text));
}

/* Whether it is NAME or NAME.n of a person, or a marker that one stands on. */
static bool is_a_person(const Value *word)
{
    const Loader *loader = loader_of(word);
    const char *dot = strrchr(word->text, '.');
    const Site *site = site_find(loader, word->text);
    if (!site && dot && ends_like_a_copy(word->text))
        site = site_find(loader, value_part(word, word->text, dot).text);
    return site && KIND_BIT(site->kind) & ANY_PERSON;
}

static bool read_section_people(const Value *word, People *people)
{
    Place place;
    bool ok = read_site(word, ANY_PERSON, "person", &place);
    *people = (People){ok ? PEOPLE_OF_SECTION : PEOPLE_NONE, place.index, place.copy};
    return ok;
}

bool find_people(const Value *word, bool group_first, People *people)
{
    const Loader *loader = loader_of(word);
    int group = word_find(loader->groups, loader->map->group_count, word->text);
    if (is_a_person(word) && !(group_first && group != NO_INDEX))
        read_section_people(word, people);
    else if (group != NO_INDEX)
        *people = (People){PEOPLE_OF_GROUP, .index = group};
    else if (find_role(word) != NO_INDEX)
        *people = (People){PEOPLE_OF_ROLE, .index = find_role(word)};
    else
        return false;
    return true;
}

void suggest_people(const Loader *loader, Suggestion *suggestion)
{
    if (!reading_wants_suggestions(&loader->reading))
        return;
    for (int i = 0; i < loader->map->person_count; i++)
        suggestion_offer(suggestion, loader->people[i].name);
    for (int i = 0; i < loader->map->group_count; i++)
        suggestion_offer(suggestion, loader->groups[i]);
    for (int i = 0; i < ROLE_COUNT; i++)
        suggestion_offer(suggestion, ROLE_NAMES[i]);
}

static Role role_of(const Loader *loader, People people)
{
    return people.kind == PEOPLE_OF_SECTION ? loader->people[people.index].role
           : people.kind == PEOPLE_OF_GROUP ? ROLE_SUSPECT
                                            : (Role)people.index;
}

static bool read_named(const Value *word, bool group_first, PlotArguments *out)
{
    if (find_people(word, group_first, &out->people))
        return out->people.kind != PEOPLE_NONE;
    if (site_find(loader_of(word), word->text) || !word->text[1])
        return read_section_people(word, &out->people);
    Suggestion suggestion = {.word = word->text};
    suggest_people(loader_of(word), &suggestion);
    return value_fail_unknown(word, "person or group", &suggestion);
}

static bool read_people(const Value *word, PlotArguments *out)
{
    return read_named(word, false, out);
}

static bool read_persons(const Value *word, PlotArguments *out)
{
    return read_people(word, out) && (role_of(loader_of(word), out->people) != ROLE_OFFICER ||
                                      value_fail(word, "a plot has no hold over officers"));
}

static bool are_suspects(const Value *word, People people)
{
    Role role = role_of(loader_of(word), people);
    return role == ROLE_SUSPECT ||
           value_fail(word, "this takes a suspect, and '%s' has the role %s", word->text,
                      ROLE_NAMES[role]);
}

static bool read_suspects(const Value *word, PlotArguments *out)
{
    return read_people(word, out) && are_suspects(word, out->people);
}

static bool read_crew(const Value *word, PlotArguments *out)
{
    return read_named(word, true, out) && are_suspects(word, out->people);
}

static bool read_any_place(const Value *word, PlotArguments *out)
{
    return read_place(word, &out->place);
}

static bool read_door(const Value *word, PlotArguments *out)
{
    if (!read_place(word, &out->place))
        return false;
    for (const Point *at = out->place.tiles; at < out->place.tiles + out->place.tile_count; at++)
        if (!tile_has(map_tile(loader_of(word)->map, *at), IS_DOOR))
            return value_fail(word, "there is no door at %d,%d", at->x, at->y);
    return true;
}

static bool read_object(const Value *word, PlotArguments *out)
{
    bool ok = read_site(word, KIND_BIT(SECTION_OBJECT), "object", &out->place);
    out->index = out->place.index;
    return ok;
}

static bool read_objective(const Value *word, PlotArguments *out)
{
    return loader_resolve(word, SECTION_OBJECTIVE, &out->index);
}

static bool read_when(const Value *word, PlotArguments *out)
{
    return loader_resolve(word, SECTION_WHEN, &out->index);
}

static bool read_flag(const Value *word, PlotArguments *out)
{
    Loader *loader = loader_of(word);
    PlotDef *plot = &loader->map->plot;
    out->index = word_find(loader->flags, plot->flag_count, word->text);
    if (out->index != NO_INDEX)
        return true;
    if (!plot_flag_is_well_formed(word->text))
        return value_fail(word, "a flag is one word with no punctuation, of up to %d bytes",
                          FLAG_SIZE - 1);
    if (plot->flag_count == MAX_PLOT_FLAGS)
        return value_fail(word, "a map has a limit of %d flags", MAX_PLOT_FLAGS);
    out->index = plot->flag_count++;
    loader->flags[out->index] = name_keep_lower(word);
    return true;
}

static bool read_level(const Value *word, PlotArguments *out)
{
    bool ok = value_word(word, "alert", CREW_ALERT_NAMES + CREW_UNEASY,
                         CREW_ALERT_COUNT - CREW_UNEASY, &out->index);
    out->index += CREW_UNEASY;
    return ok;
}

static bool read_on_or_off(const Value *word, PlotArguments *out)
{
    static const char *const STATES[] = {"off", "on"};
    out->lights.is_breaker = true;
    return value_word(word, "state", STATES, COUNT_OF(STATES), &out->index);
}

/* A room that nobody has named has no circuit. */
static bool read_room_at(const Value *word, Circuits *circuits)
{
    Place place;
    if (!read_place(word, &place))
        return false;
    int room = map_room(loader_of(word)->map, place.tiles[0]);
    if (room == NO_INDEX)
        return value_fail(word, "'%s' is in no [room], so it has no lights of its own", word->text);
    circuits_put(circuits, circuit_of_room(room), true);
    return true;
}

static bool read_light(const Value *word, PlotArguments *out)
{
    const Loader *loader = loader_of(word);
    const MapDef *map = loader->map;
    const Site *site = site_find(loader, word->text);
    for (int i = 0; site && site->kind == SECTION_OBJECT && i < map->switch_count; i++)
        if (map->switches[i].object == site->index) {
            out->lights = map->switches[i].wiring;
            return true;
        }
    out->lights.is_breaker = false;
    bool is_place = site || !word->text[1] || strchr(word->text, ',');
    return is_place && loader_find(loader, SECTION_LAMP, word->text) == NO_INDEX
               ? read_room_at(word, &out->lights.controls)
               : read_circuits(word, &out->lights.controls);
}

static bool read_time(const Value *rest, PlotArguments *out)
{
    bool sooner = rest->text[0] == '-';
    Value amount = value_part(rest, rest->text + sooner, rest->text + strlen(rest->text));
    bool ok = value_time(&amount, 0, LONGEST_DELAY_S, &out->time);
    out->time = sooner ? -out->time : out->time;
    return ok;
}

/* A word processor curls them. */
static const char OPENING_QUOTE[] = "\u201c", CLOSING_QUOTE[] = "\u201d";

static bool opens_quote(const char *text)
{
    return *text == '"' || *text == '\'' || text_starts_with(text, OPENING_QUOTE);
}

static bool read_quoted(const Value *rest, PlotArguments *out)
{
    const char *start = rest->text, *end = start + strlen(start);
    size_t mark = strlen(OPENING_QUOTE);
    bool curled = text_starts_with(start, OPENING_QUOTE) && (size_t)(end - start) >= 2 * mark &&
                  strcmp(end - mark, CLOSING_QUOTE) == 0;
    Value text = curled ? value_part(rest, start + mark, end - mark) : value_part(rest, start, end);
    if (*start == '"' && !strchr(start + 1, '"'))
        return value_fail(rest, "this quote is never closed");
    Value words = *rest, first;
    if (!opens_quote(start) && value_next_word(&words, &first) && is_a_person(&first))
        return value_fail(rest, "put the text in quotes, after the name if he is to say it");
    out->text = reading_keep(rest->reading, text.text);
    return out->text[0] || value_fail(rest, "the text is empty");
}

static bool read_key_and_value(const Value *rest, PlotArguments *out)
{
    Loader *loader = loader_of(rest);
    const char *key_end = rest->text + strcspn(rest->text, " \t=");
    const char *start = skip_blanks(key_end);
    start += *start == '=';
    Value key = value_part(rest, rest->text, key_end);
    Value value = value_part(rest, start, start + strlen(start));
    if (loader->settings++ == MAX_PLOT_SETTINGS)
        return value_fail(rest, "a map has a limit of %d steps that 'set'", MAX_PLOT_SETTINGS);
    return read_setting(&key, &value, &out->setting);
}

typedef struct {
    const char *word; /* as it stands in a form */
    bool (*read)(const Value *value, PlotArguments *out);
    bool takes_the_rest;
} ArgumentKind;

static const ArgumentKind KINDS[] = {
    {"PEOPLE", .read = read_people},
    {"PERSON", .read = read_persons},
    {"SUSPECT", .read = read_suspects},
    {"GROUP", .read = read_crew},
    {"PLACE", .read = read_any_place},
    {"DOOR", .read = read_door},
    {"OBJECTIVE", .read = read_objective},
    {"OBJECT", .read = read_object},
    {"WHEN", .read = read_when},
    {"FLAG", .read = read_flag},
    {"LIGHT", .read = read_light},
    {"uneasy|", .read = read_level},
    {"on|", .read = read_on_or_off},
    {"TIME", read_time, .takes_the_rest = true},
    {"TEXT", read_quoted, .takes_the_rest = true},
    {"KEY VALUE", read_key_and_value, .takes_the_rest = true},
};

static const ArgumentKind *kind_at(const char *form)
{
    const ArgumentKind *kind = KINDS;
    while (!text_starts_with(form + (*form == '['), kind->word))
        kind++;
    return kind;
}

/* One that may be left out is there when something follows it in quotes, or it comes last. */
static bool is_given(const Value *rest, const char *next_form)
{
    const char *after = skip_blanks(rest->text + strcspn(rest->text, " \t"));
    return rest->text[0] && (!*next_form || (!opens_quote(rest->text) && opens_quote(after)));
}

bool read_plot_arguments(Value rest, const char *lead, const char *form, PlotArguments *out)
{
    *out = (PlotArguments){.place.text = "", .text = ""};
    const char *wanted = form;
    for (const char *next; *wanted && (rest.text[0] || *wanted == '['); wanted = next) {
        const ArgumentKind *kind = kind_at(wanted);
        next = skip_blanks(wanted + strcspn(wanted, " "));
        if (kind->takes_the_rest)
            return kind->read(&rest, out);
        Value word;
        if (*wanted == '[' && !is_given(&rest, next))
            continue;
        value_next_word(&rest, &word);
        if (!word.text[0])
            break;
        if (!kind->read(&word, out))
            return false;
    }
    return (!*wanted && !rest.text[0]) ||
           value_fail(&rest, "this is written '%s%s%s'", lead, *form ? " " : "", form);
}
