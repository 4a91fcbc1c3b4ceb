/* [action], with its gates and considerations, and [speech]. */
#include <string.h>

#include "game/content/load/gates.h"
#include "game/content/load/loader.h"

const char *const INPUT_NAMES[INPUT_COUNT] = {
#define FACT(id, name, help) #name,
#define INPUT(id, name, help) #name,
#define FRACTION INPUT
#include "game/content/list_inputs.h"
#include "game/content/list_inputs_squad.h"
#undef FACT
#undef INPUT
#undef FRACTION
};

const char *const ACTIVITY_NAMES[ACTIVITY_COUNT] = {
#define ACTIVITY(id, name, help) #name,
#include "game/content/list_activities.h"
#include "game/content/list_activities_squad.h"
#undef ACTIVITY
};

const char *const METHOD_NAMES[METHOD_COUNT] = {"multiply", "add", "subtract", "divide"};

bool input_is_fraction(InputId input)
{
    static const bool FRACTIONS[INPUT_COUNT] = {
#define FACT(id, name, help) [INPUT_##id] = true,
#define INPUT(id, name, help)
#define FRACTION FACT
#include "game/content/list_inputs.h"
#include "game/content/list_inputs_squad.h"
#undef FACT
#undef INPUT
#undef FRACTION
    };
    return FRACTIONS[input];
}

enum { LARGEST = 1000000, LONGEST_S = 3600, MAX_CLAUSES = 64 };

static bool read_input(const Value *name, InputId *input)
{
    int index;
    if (!value_word(name, "input", INPUT_NAMES, INPUT_COUNT, &index))
        return false;
    *input = (InputId)index;
    return true;
}

static bool parse_gate(const Value *value, Gate *gate)
{
    Value rest = *value, first, input, limit;
    gate->text = reading_keep(value->reading, value->text);
    if (!value_next_word(&rest, &first))
        return value_fail(value,
                          "expected a gate, such as 'armed', 'health < 0.5' or 'cooldown 4s'");
    if (gates_are_joined(value))
        return value_fail(value, "write each gate on a line of its own, and all must be open; for "
                                 "either of two, write two actions");
    bool has_sign = strpbrk(value->text, "<>=!") != NULL;
    if (value_is(&first, "cooldown")) {
        gate->kind = GATE_COOLDOWN;
        if (has_sign)
            return value_fail(value, "a cooldown takes no sign; write it as 'cooldown 4s'");
        return value_time(&rest, 0, LONGEST_S, &gate->cooldown);
    }
    if (strchr(value->text, ',') && !has_sign && !value_is(&first, "not"))
        return value_fail(value, "write each gate on a line of its own");
    return gate_split(value, gate, &input, &limit) && read_input(&input, &gate->input) &&
           (!has_sign || gate_read_limit(&limit, gate));
}

static bool read_gate(const Value *value, void *member)
{
    ActionDef *action = value->record;
    Gate *gate = value_next_repeat(value, member, &action->gate_count, sizeof *gate, MAX_CLAUSES);
    return gate && parse_gate(value, gate);
}

static bool read_curve(const Value *name, const CurveDef **curve)
{
    const Content *content = loader_of(name)->content;
    int index = content_find_curve(content, name->text);
    if (index != NO_INDEX) {
        *curve = content->curves[index];
        return true;
    }
    Suggestion suggestion = {.word = name->text};
    for (int i = 0; i < content->curve_count && reading_wants_suggestions(name->reading); i++)
        suggestion_offer(&suggestion, curve_name(content->curves[i]));
    return value_fail_unknown(name, "curve", &suggestion);
}

/* Empty, and at the end of the line, when there is none. */
static Value next_word(Value *rest)
{
    Value word = *rest;
    value_next_word(rest, &word);
    return word;
}

static bool read_option(Value *rest, unsigned *seen, Consideration *consideration)
{
    enum { RANGE, WEIGHT, CURVE };
    static const char *const OPTIONS[] = {"range", "weight", "curve"};
    Value name = next_word(rest), first = next_word(rest);
    int option;
    if (word_find(OPTIONS, COUNT_OF(OPTIONS), name.text) == NO_INDEX &&
        content_find_curve(loader_of(rest)->content, name.text) != NO_INDEX)
        return value_fail(&name, "did you mean 'curve %s'?", name.text);
    if (!value_word(&name, "option", OPTIONS, COUNT_OF(OPTIONS), &option))
        return false;
    if (*seen >> option & 1)
        return value_fail(&name, "'%s' is given twice", OPTIONS[option]);
    *seen |= 1U << option;
    if (option == WEIGHT)
        return value_number(&first, -LARGEST, LARGEST, &consideration->weight);
    if (option == CURVE)
        return read_curve(&first, &consideration->curve);
    double low;
    const char *after_low = scan_number(first.text, false, &low);
    if (after_low && after_low[0] && strchr("-:.", after_low[0]))
        return value_fail(&first, "a range is two numbers with a space between: 'range 0 10'");
    Value second = next_word(rest);
    consideration->has_range = true;
    return read_amount(&first, &consideration->low) && read_amount(&second, &consideration->high) &&
           (consideration->low != consideration->high ||
            value_fail(&first, "the two ends of a range must differ"));
}

static bool read_consideration(const Value *value, void *member)
{
    ActionDef *action = value->record;
    Consideration *out =
        value_next_repeat(value, member, &action->consideration_count, sizeof *out, MAX_CLAUSES);
    if (!out)
        return false;
    *out = (Consideration){.high = 1, .weight = 1, .curve = loader_of(value)->content->curves[0]};
    Value rest = *value, word = next_word(&rest);
    int method = word_find(METHOD_NAMES, METHOD_COUNT, word.text);
    if (method != NO_INDEX) {
        out->method = (Method)method;
        word = next_word(&rest);
    }
    bool ok = read_input(&word, &out->input);
    for (unsigned seen = 0; ok && rest.text[0];)
        ok = read_option(&rest, &seen, out);
    return ok;
}

static bool read_interrupters(const Value *value, void *member)
{
    ActionDef *action = value->record;
    int room = value_is(value, "none") ? 0 : value_list_room(value);
    int *actions = LOADER_KEEP(loader_of(value), room, int);
    bool ok = true;
    *(const int **)member = actions;
    for (Value rest = *value, name; room > 0 && value_next_item(&rest, &name);)
        ok = loader_resolve(&name, SECTION_ACTION, &actions[action->interrupter_count++]) && ok;
    return ok;
}

static bool read_say(const Value *value, void *member)
{
    if (strpbrk(value->text, " !?,") || (value->text[0] && strchr(value->text, '\0')[-1] == '.'))
        return value_fail(value,
                          "'say' names a section; write [speech NAME] with 'line = %.60s', and "
                          "'say = NAME' here",
                          value->text);
    return value_is(value, "none") || loader_resolve(value, SECTION_SPEECH, member);
}

#define ACTION(member) KEY_AT(ActionDef, member)

static const Key ACTION_ROWS[] = {
    {"activity", ACTION(activity), KEY_WORDS(ACTIVITY_NAMES), .form = "an activity",
     .fallback = "wait", .help = "What he does while this is the winner."},
    {"base", ACTION(base), VALUE_NUMBER, -LARGEST, LARGEST, .fallback = "1",
     .help = "The total before any consideration."},
    {"weight", ACTION(weight), VALUE_NUMBER, -LARGEST, LARGEST, .fallback = "1",
     .help = "The score is the total times this. A score of 0 or less never wins."},
    {"gate", offsetof(ActionDef, gates), .type = VALUE_CUSTOM, .read = read_gate, .repeats = true,
     .form = "`INPUT`, `not INPUT`, `INPUT < NUMBER` or `cooldown TIME`",
     .help = "Unless every gate is open, the action is not scored. The comparisons are "
             "`< <= > >= = !=`."},
    {"consider", offsetof(ActionDef, considerations), .type = VALUE_CUSTOM,
     .read = read_consideration, .repeats = true,
     .form = "`[METHOD] INPUT [range LOW HIGH] [weight W] [curve NAME]`",
     .help = "Works weight x curve(input) into the total, in file order. The method is `multiply` "
             "unless it is `add`, `subtract` or `divide`."},
    {"commit", ACTION(commit), VALUE_TIME, 0, LONGEST_S, .fallback = "0s",
     .help = "How long it is held once it has won."},
    {"interrupted_by", offsetof(ActionDef, interrupted_by), .type = VALUE_CUSTOM,
     .read = read_interrupters, .form = "actions",
     .help = "Those that may take over while it is held, by outscoring it."},
    {"tell", ACTION(tell), VALUE_TEXT, .free_text = true,
     .help = "What the sidebar says that he is doing. The action's name unless set."},
    {"say", ACTION(say), VALUE_CUSTOM, .read = read_say, .form = "a speech",
     .help = "What he says as it begins."},
    {"pace", ACTION(pace), KEY_WORDS(PACE_NAMES), .fallback = "walk",
     .help = "How fast he moves for it."},
    PATCH_ROW,
};

const KeyTable ACTION_KEYS = KEY_TABLE(ACTION_ROWS);

static bool read_line(const Value *value, void *member)
{
    SpeechDef *speech = value->record;
    const char **line =
        value_next_repeat(value, member, &speech->line_count, sizeof *line, MAX_CLAUSES);
    if (line)
        *line = reading_keep(value->reading, value->text);
    return line != NULL;
}

static const Key SPEECH_ROWS[] = {
    {"line", offsetof(SpeechDef, lines), .type = VALUE_CUSTOM, .read = read_line, .form = "text",
     .repeats = true, .required = true, .free_text = true, .help = "One thing to say."},
};

const KeyTable SPEECH_KEYS = KEY_TABLE(SPEECH_ROWS);

/* Every method is monotonic in both its operands, so the extremes lie at the corners. */
static double ceiling_of(const ActionDef *action)
{
    double low = action->base, high = action->base;
    for (int i = 0; i < action->consideration_count; i++) {
        Method method = action->considerations[i].method;
        double weight = action->considerations[i].weight;
        double corners[] = {method_apply(method, low, 0), method_apply(method, low, weight),
                            method_apply(method, high, 0), method_apply(method, high, weight)};
        low = high = corners[0];
        for (int c = 1; c < COUNT_OF(corners); c++) {
            low = fmin(low, corners[c]);
            high = fmax(high, corners[c]);
        }
    }
    return (action->weight < 0 ? low : high) * action->weight;
}

/* The first gate that was given each id. */
typedef struct {
    const Gate *gates[UINT8_MAX + 1];
    int last_id;
} GateIds;

/* Once the ids have run out, a new gate goes without, and is just read each time. */
static uint8_t id_for(GateIds *ids, const Gate *gate)
{
    for (int id = 1; id <= ids->last_id; id++)
        if (ids->gates[id]->input == gate->input && ids->gates[id]->kind == gate->kind &&
            ids->gates[id]->limit == gate->limit)
            return (uint8_t)id;
    if (ids->last_id == UINT8_MAX)
        return 0;
    ids->gates[++ids->last_id] = gate;
    return (uint8_t)ids->last_id;
}

static void number_gates(GateIds *ids, ActionDef *action)
{
    Gate *gates = (Gate *)action->gates;
    for (Gate *gate = gates; gate < gates + action->gate_count; gate++) {
        gate->id = gate->kind == GATE_COOLDOWN ? 0 : id_for(ids, gate);
        gate_set_add(&action->gate_set, gate);
    }
}

static void widen_horizons(double horizons[INPUT_COUNT], const ActionDef *action)
{
    for (const Gate *it = action->gates; it < action->gates + action->gate_count; it++)
        if (it->kind != GATE_COOLDOWN)
            horizons[it->input] = fmax(horizons[it->input], it->limit);
    for (int i = 0; i < action->consideration_count; i++) {
        const Consideration *it = &action->considerations[i];
        horizons[it->input] = fmax(horizons[it->input], fmax(it->low, it->high));
    }
}

void load_actions(Loader *loader)
{
    Content *content = loader->content;
    content->speech_count = loader->of[SECTION_SPEECH].count;
    SpeechDef *speeches = LOADER_KEEP(loader, content->speech_count, SpeechDef);
    for (int i = 0; i < content->speech_count; i++) {
        Section *section = loader->of[SECTION_SPEECH].sections[i];
        speeches[i].name = section_name(loader, section);
        keys_read(&loader->reading, &SPEECH_KEYS, section, &speeches[i]);
    }
    content->speeches = speeches;

    content->action_count = loader->of[SECTION_ACTION].count;
    ActionDef *actions = LOADER_KEEP(loader, content->action_count, ActionDef);
    GateIds ids = {.last_id = 0};
    for (int i = 0; i < content->action_count; i++) {
        Section *section = loader->of[SECTION_ACTION].sections[i];
        const char *name = section_name(loader, section);
        actions[i] = (ActionDef){
            .name = name, .origin = section_origin(loader, section), .tell = name, .say = NO_INDEX};
        /* An empty list is not NULL, to which C lets nothing be added, not even 0. */
        actions[i].gates = LOADER_KEEP(loader, 0, Gate);
        actions[i].considerations = LOADER_KEEP(loader, 0, Consideration);
        actions[i].interrupted_by = LOADER_KEEP(loader, 0, int);
        keys_read(&loader->reading, &ACTION_KEYS, section, &actions[i]);
        actions[i].ceiling = ceiling_of(&actions[i]);
        number_gates(&ids, &actions[i]);
        widen_horizons(content->input_horizons, &actions[i]);
    }
    content->actions = actions;
}

bool action_reads(const ActionDef *action, InputId input)
{
    for (int i = 0; i < action->gate_count; i++)
        if (action->gates[i].kind != GATE_COOLDOWN && action->gates[i].input == input)
            return true;
    for (int i = 0; i < action->consideration_count; i++)
        if (action->considerations[i].input == input)
            return true;
    return false;
}
