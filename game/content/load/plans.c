/* [plan], and the grammar of its steps. */
#include <string.h>

#include "game/base/text.h"
#include "game/content/load/loader.h"

const StepForm STEP_FORMS[STEP_KIND_COUNT] = {
    [STEP_GO] = {"PLACE", .help = "Walks there, opening unlocked doors."},
    [STEP_PACE] = {"PACE", .help = "`sneak`, `walk` or `run`, from here on."},
    [STEP_FACE] = {"PLACE", .help = "Turns toward it."},
    [STEP_WAIT] = {"TIME", .help = "Stands still."},
    [STEP_OPEN] = {"DOOR", .help = "Opens it.", .action = DOOR_OPEN},
    [STEP_CLOSE] = {"DOOR", .help = "Closes it.", .action = DOOR_CLOSE},
    [STEP_PEEK] = {"DOOR", .help = "Looks under it with a mirror.", .action = DOOR_PEEK},
    [STEP_PICK] = {"DOOR", .help = "Picks its lock, turns its key, or works its barricade loose.",
                   .action = DOOR_UNLOCK},
    [STEP_KICK] = {"DOOR", .help = "Kicks it in.", .action = DOOR_FORCE},
    [STEP_CHARGE] = {"PLACE",
                     .help = "Sets a charge on a door or weak wall, steps clear and fires it.",
                     .action = DOOR_BLOW_UP},
    [STEP_THROW] = {"GRENADE PLACE", .help = "Throws it. The step ends on release."},
    [STEP_BANG] = {"DOOR PLACE [GRENADE]",
                   .help =
                       "Eases the door ajar and tosses a flashbang in. The step ends on the burst.",
                   .action = DOOR_CRACK},
    [STEP_FIRE] = {"PLACE", .help = "Fires one shot."},
    [STEP_SHOUT] = {"", .help = "Shouts for surrender."},
    [STEP_CUFF] = {"PERSON", .help = "Cuffs them."},
    [STEP_ESCORT] = {"PERSON", .help = "Frees them, and has them follow."},
    [STEP_USE] = {"OBJECT", .help = "Disarms, takes, cuts or switches it; or uses a fixture."},
    [STEP_CLEAR] = {"PLACE", .help = "Takes the room by his own judgement, cuffing included."},
    [STEP_SIGNAL] = {"CODE", .help = "Gives a go-code, which is any word."},
    [STEP_AWAIT] = {"CODE", .help = "Waits until that go-code is given."},
    [STEP_STACK] = {"DOOR", .help = "Lines up beside it.", .action = DOOR_FORCE,
                    .or_else = DOOR_BLOW_UP},
    [STEP_BREACH] = {"DOOR", .help = "Opens it by the quickest means carried.",
                     .action = DOOR_FORCE, .or_else = DOOR_BLOW_UP},
    [STEP_WEDGE] = {"DOOR", .help = "Wedges it shut, or pulls the wedge that is there.",
                    .action = DOOR_WEDGE},
    [STEP_COVER] = {"PLACE", .help = "Watches it, and deals with whoever comes."},
    [STEP_LISTEN] = {"DOOR", .help = "Listens at it.", .action = DOOR_PEEK},
    [STEP_KNOCK] = {"DOOR", .help = "Knocks on it.", .action = DOOR_PEEK},
    [STEP_CALL_OUT] = {"DOOR", .help = "Calls on those behind it to come out.",
                       .action = DOOR_HAIL},
    [STEP_GAS] = {"DOOR", .help = "Feeds gas under it.", .action = DOOR_PEEK},
    [STEP_MARKSMAN] = {"PLACE CODE",
                       .help = "Sends the marksman to watch that outer window, and to fire on that "
                               "go-code. The step ends when he is in place."},
};

static bool read_code(const Value *word, int *code)
{
    Loader *loader = loader_of(word);
    MapDef *map = loader->map;
    *code = word_find(loader->go_codes, map->go_code_count, word->text);
    if (*code != NO_INDEX)
        return true;
    if (map->go_code_count == MAX_GO_CODES)
        return value_fail(word, "a map has a limit of %d go-codes", MAX_GO_CODES);
    *code = map->go_code_count++;
    loader->go_codes[*code] = name_keep_lower(word);
    return true;
}

static bool read_grenade(const Value *word, ItemId *item)
{
    return read_item(word, item) && (item_is_grenade(loader_of(word)->content->items[*item].kind) ||
                                     value_fail(word, "'%s' is not a grenade", word->text));
}

/* The one in the kit, if it has one. */
static ItemId usual_flashbang(const Content *content)
{
    const Kit *kit = &content->map.kit;
    for (int i = 0; i < kit->count; i++)
        if (content->items[kit->slots[i].item].kind == ITEM_FLASHBANG)
            return kit->slots[i].item;
    return content_find_item(content, "flashbang");
}

/* `form` is at the word of the step's form that this argument stands for. */
static bool read_argument(const Value *word, const char *form, StepDef *step)
{
    Place *place = step->place.kind == PLACE_NONE ? &step->place : &step->second;
    int pace;
    if (text_starts_with(form, "PACE")) {
        bool ok = value_word(word, "pace", PACE_NAMES, PACE_COUNT, &pace);
        step->pace = ok ? (Pace)pace : PACE_WALK;
        return ok;
    }
    if (text_starts_with(form, "GRENADE") || text_starts_with(form, "[GRENADE"))
        return read_grenade(word, &step->item);
    if (text_starts_with(form, "CODE"))
        return read_code(word, &step->code);
    if (text_starts_with(form, "PERSON"))
        return read_site(word, ANY_PERSON, "person", place);
    if (text_starts_with(form, "OBJECT"))
        return read_site(word, KIND_BIT(SECTION_OBJECT) | KIND_BIT(SECTION_FIXTURE),
                         "object or fixture", place);
    return read_place(word, place);
}

static bool read_arguments(Value *rest, StepDef *step)
{
    const char *whole = STEP_FORMS[step->kind].arguments, *form = whole;
    if (step->kind == STEP_WAIT)
        return value_time(rest, 0, 3600, &step->time);
    for (Value word; *form && value_next_word(rest, &word);) {
        if (!read_argument(&word, form, step))
            return false;
        form = skip_blanks(form + strcspn(form, " "));
    }
    if (rest->text[0] || (*form && *form != '['))
        return value_fail(rest, "this step is written '%s%s%s'", STEP_NAMES[step->kind],
                          *whole ? " " : "", whole);
    return true;
}

static const char *keep_step_text(Value step)
{
    char *text = words_tidy(step), *comma = strchr(text, ',');
    if (text_starts_with(text, "wait ") && comma)
        *comma = '.';
    return reading_keep(step.reading, text);
}

/* The step that is most likely meant by a word that is none; or NULL. */
static const char *step_meant_by(const Value *word)
{
    static const char *const SYNONYMS[][2] = {
        {"sneak", "pace sneak"}, {"walk", "pace walk"}, {"run", "pace run"},   {"move", "go"},
        {"unlock", "pick"},      {"arrest", "cuff"},    {"flashbang", "bang"}, {"shoot", "fire"},
        {"rescue", "escort"},    {"free", "escort"},    {"mirror", "peek"}};
    for (int i = 0; i < COUNT_OF(SYNONYMS); i++)
        if (value_is(word, SYNONYMS[i][0]))
            return SYNONYMS[i][1];
    return NULL;
}

static bool parse_step(const Value *value, StepDef *step)
{
    Value rest = *value, verb = *value;
    int team = TEAM_LEAD, kind;
    const char *colon = strchr(value->text, ':');
    if (colon) {
        Value name = value_part(value, value->text, colon);
        if (!value_word(&name, "team", TEAM_NAMES, TEAM_COUNT, &team))
            return false;
        rest = value_part(value, colon + 1, colon + strlen(colon));
    }
    *step = (StepDef){.team = (Team)team,
                      .place.text = "",
                      .second.text = "",
                      .text = keep_step_text(rest),
                      .origin = reading_keep_origin(value->reading, value->origin)};
    value_next_word(&rest, &verb);
    if (!colon && word_find(TEAM_NAMES, TEAM_COUNT, verb.text) != NO_INDEX)
        return value_fail(&verb, "a team takes a colon; did you mean '%s: %.60s'?", verb.text,
                          rest.text);
    if (step_meant_by(&verb))
        return value_fail_unknown(&verb, "step", &(Suggestion){.best = step_meant_by(&verb)});
    if (!value_word(&verb, "step", STEP_NAMES, STEP_KIND_COUNT, &kind))
        return false;
    step->kind = (StepKind)kind;
    if (step->kind == STEP_BANG)
        step->item = usual_flashbang(loader_of(value)->content);
    return read_arguments(&rest, step);
}

static bool read_step(const Value *value, void *member)
{
    PlanDef *plan = value->record;
    StepDef *step =
        value_next_repeat(value, member, &plan->step_count, sizeof *step, MAX_PLAN_STEPS);
    return step && parse_step(value, step);
}

static const Key PLAN_ROWS[] = {
    {"step", offsetof(PlanDef, steps), .type = VALUE_CUSTOM, .read = read_step,
     .form = "`[TEAM:] STEP`", .repeats = true,
     .help = "The lead officer's, unless it begins `red:` or `blue:`. The three run in parallel."},
};

const KeyTable PLAN_KEYS = KEY_TABLE(PLAN_ROWS);

void load_plans(Loader *loader)
{
    static const char *const STANDARD[STANDARD_GO_CODES] = {"alpha", "bravo", "charlie", "delta"};
    MapDef *map = loader->map;
    map->go_codes = loader->go_codes = LOADER_KEEP(loader, MAX_GO_CODES, const char *);
    for (; map->go_code_count < STANDARD_GO_CODES; map->go_code_count++)
        loader->go_codes[map->go_code_count] = STANDARD[map->go_code_count];

    map->plan_count = loader->of[SECTION_PLAN].count;
    PlanDef *plans = LOADER_KEEP(loader, map->plan_count, PlanDef);
    for (int i = 0; i < map->plan_count; i++) {
        Section *section = loader->of[SECTION_PLAN].sections[i];
        plans[i].name = section_name(loader, section);
        plans[i].origin = section_origin(loader, section);
        plans[i].steps = LOADER_KEEP(loader, 0, StepDef); /* never NULL, even with none */
        keys_read(&loader->reading, &PLAN_KEYS, section, &plans[i]);
    }
    map->plans = plans;
}
