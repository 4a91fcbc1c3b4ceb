#include "game/content/glossary.h"

#include "game/content/curves.h"
#include "game/content/load/loader.h"

static const GlossaryTerm INPUTS[] = {
#define FACT(id, word, text) {.name = #word, .help = "Yes or no. " text},
#define INPUT(id, word, text) {.name = #word, .help = (text)},
#define FRACTION INPUT
#include "game/content/list_inputs.h"
#include "game/content/list_inputs_squad.h"
#undef FACT
#undef INPUT
#undef FRACTION
};

static const GlossaryTerm ACTIVITIES[] = {
#define ACTIVITY(id, word, text) {.name = #word, .help = (text)},
#include "game/content/list_activities.h"
#include "game/content/list_activities_squad.h"
#undef ACTIVITY
};

/* An event's help ends with the names of its fields. */
#define PERSON(key, ...) " `" key "`"
#define NUMBER PERSON
#define DECIMAL PERSON
#define FLAG PERSON
#define TEXT PERSON
#define WORD PERSON
#define ITEM PERSON
#define DIE(kind) " `chance` `roll` `passed`"
#define NO_FIELDS ""
#define JOINED(a, b, c, d, e, ...) a b c d e

static const GlossaryTerm EVENTS[] = {
#define EVENT(id, word, audience, message, text, ...) \
    {.name = (word), .help = text JOINED(__VA_ARGS__, "", "", "", "", "")},
#include "game/content/list_events.h"
#undef EVENT
};

static const GlossaryTerm VERBS[] = {
#define VERB(id, word, form, text) {.name = #word, .arguments = (form), .help = (text)},
#include "game/content/list_verbs.h"
#undef VERB
};

static const GlossaryTerm FACTS[] = {
#define PLOT_FACT(id, word, form, text) {.name = #word, .arguments = (form), .help = (text)},
#include "game/content/list_facts.h"
#undef PLOT_FACT
};

static const char *const TRIGGER_HELP[TRIGGER_COUNT] = {
    "He comes out of a stun, or first breathes gas. In `standard`.",
    "He sees an officer. In `standard` and `classic`.",
    "He hears an officer's weapon or breaching charge. In `standard`.",
    "He hears an officer's steps, door work or shout. In `standard`.",
    "He works out where a shooter is. In `standard` and `classic`.",
    "He breaks off his `idle` action because of an officer. In `standard` and `classic`.",
    "He notices a downed ally, once for each body. In `classic`.",
    "His group calls him. In `classic`.",
    "He learns that his crew is under siege, once. In neither.",
    "A `[when]` names him in a `trigger`, whatever his list says."};

static bool trigger_at(const Content *content, int index, GlossaryTerm *term)
{
    (void)content;
    if (index >= TRIGGER_COUNT)
        return false;
    *term = (GlossaryTerm){.name = TRIGGER_NAMES[index], .help = TRIGGER_HELP[index]};
    return true;
}

static bool step_at(const Content *content, int index, GlossaryTerm *term)
{
    (void)content;
    if (index >= STEP_KIND_COUNT)
        return false;
    *term = (GlossaryTerm){.name = STEP_NAMES[index],
                           .arguments = STEP_FORMS[index].arguments,
                           .help = STEP_FORMS[index].help};
    return true;
}

static bool item_at(const Content *content, int index, GlossaryTerm *term)
{
    ItemId item = NO_ITEM + 1 + index;
    if (!content || item >= content->item_count)
        return false;
    *term = (GlossaryTerm){.name = content->items[item].name, .help = content->items[item].help};
    return true;
}

static bool curve_at(const Content *content, int index, GlossaryTerm *term)
{
    (void)content;
    if (index >= BUILT_IN_CURVE_COUNT)
        return false;
    *term = (GlossaryTerm){.name = BUILT_IN_CURVES[index].name,
                           .help = BUILT_IN_CURVES[index].help,
                           .help_is_code = true};
    return true;
}

#define TERMS(table) .terms = (table), .term_count = COUNT_OF(table)

const Glossary GLOSSARIES[] = {
    {"Triggers", "For `triggers`. Each fires on a new contact.",
     .serves = {"map.triggers", "suspect.triggers"}, .term_at = trigger_at},
    {"Steps",
     "For a plan's `step`. One that needs him beside its place walks him there first. One that "
     "fails is logged and skipped.",
     .serves = {"plan.step"}, .leads = true, .term_at = step_at},
    {"Items", "For `kit`, `armoury` and `weapon`.",
     .serves = {"map.kit", "map.armoury", "loadout.kit", "suspect.weapon"}, .term_at = item_at},
    {"Inputs", "For `gate` and `consider`.", .serves = {"action.gate", "action.consider"},
     TERMS(INPUTS)},
    {"Activities", "For an action's `activity`.", .serves = {"action.activity"}, TERMS(ACTIVITIES)},
    {"Curves", "Built in, for a consideration's `curve`.", .serves = {"action.consider"},
     .after = "curve", .term_at = curve_at},
    {"Verbs",
     "For a plot's `do`. Where one takes a person, a group or a role such as `suspects` will do "
     "too, and a name with a `count` means every copy.",
     .serves = {"when.do"}, .leads = true, TERMS(VERBS)},
    {"Facts",
     "For a plot's `if` and `while`. Each is a number, and alone it holds when that is not 0. "
     "PEOPLE is a "
     "person, a group, or a role such as `officers`.",
     .serves = {"when.if", "when.while"}, .leads = true, TERMS(FACTS)},
    {"Events",
     "For `on` and `runs_with`, and in `breach sim --events`. After each come its fields, besides "
     "`who` and `at`.",
     .serves = {"hint.on", "when.on", "expect.runs_with"}, .leads = true, TERMS(EVENTS)},
};

const int GLOSSARY_COUNT = COUNT_OF(GLOSSARIES);

bool glossary_term(const Glossary *glossary, const Content *content, int index, GlossaryTerm *term)
{
    if (glossary->term_at)
        return glossary->term_at(content, index, term);
    if (index >= glossary->term_count)
        return false;
    *term = glossary->terms[index];
    return true;
}

bool glossary_serves(const Glossary *glossary, const char *section, const char *key)
{
    char wanted[GLOSSARY_TEXT_SIZE];
    text_format(wanted, sizeof wanted, "%s.%s", section, key);
    for (int i = 0; i < MAX_KEYS_SERVED && glossary->serves[i]; i++)
        if (text_same_name(glossary->serves[i], wanted))
            return true;
    return false;
}

void term_describe_usage(const GlossaryTerm *term, char out[GLOSSARY_TEXT_SIZE])
{
    const char *arguments = term->arguments ? term->arguments : "";
    text_format(out, GLOSSARY_TEXT_SIZE, "%s%s%s", term->name, *arguments ? " " : "", arguments);
}

void term_describe_meaning(const GlossaryTerm *term, char out[GLOSSARY_TEXT_SIZE])
{
    const char *quote = term->help_is_code ? "`" : "";
    text_format(out, GLOSSARY_TEXT_SIZE, "%s%s%s", quote, term->help ? term->help : "", quote);
}

void key_describe_form(const Key *row, char out[GLOSSARY_TEXT_SIZE])
{
    static const char *const TYPES[] = {[VALUE_INT] = "whole number",
                                        [VALUE_PERCENT] = "percent",
                                        [VALUE_NUMBER] = "number",
                                        [VALUE_BOOL] = "yes or no",
                                        [VALUE_TIME] = "time",
                                        [VALUE_TIMES] = "three times",
                                        [VALUE_PERCENTS] = "three percents",
                                        [VALUE_WORD] = "word",
                                        [VALUE_CHARS] = "text",
                                        [VALUE_TEXT] = "text",
                                        [VALUE_CUSTOM] = "text",
                                        [VALUE_APART] = "text"};
    const char *unit = row->type == VALUE_TIME || row->type == VALUE_TIMES ? "s" : "";
    text_copy(out, GLOSSARY_TEXT_SIZE, row->form ? row->form : row->words ? "" : TYPES[row->type]);
    for (int i = 0; !row->form && row->words && i < row->word_count; i++) {
        char word[GLOSSARY_TEXT_SIZE];
        text_format(word, sizeof word, "%s`%s`", i ? ", " : "", row->words[i]);
        text_append(out, GLOSSARY_TEXT_SIZE, word);
    }
    if (!row->form && row->most > row->least && row->most < 1e6)
        text_format(out, GLOSSARY_TEXT_SIZE, "%s, %g%s to %g%s", TYPES[row->type], row->least, unit,
                    row->most, unit);
    if (row->repeats)
        text_append(out, GLOSSARY_TEXT_SIZE, "; may repeat");
}
