#include "game/app/commands/sim/axis.h"

#include <math.h>
#include <string.h>

#include "game/app/output.h"
#include "game/content/ini/values.h"

/* The flags of `sim` that can be swept. Any other key is the map's. */
static const char *const SWEPT_FLAGS[] = {"plan",     "tactic",     "bots",
                                          "entrance", "difficulty", "mode"};

static SweepAxis axis_with_room(const char *key, int count, Arena *arena)
{
    return (SweepAxis){.key = key, .values = arena_alloc(arena, (size_t)count, sizeof(AxisValue))};
}

/* As a map would have it: a time becomes bare seconds, and a chance loses its sign. */
static bool parse_number(const char *text, size_t length, double *out)
{
    char part[64];
    if (length == 0 || length >= sizeof part)
        return false;
    text_copy_bytes(part, sizeof part, text, length - (text[length - 1] == '%'));
    return scan_seconds(part, out);
}

static void add_value(SweepAxis *axis, const char *text, Arena *arena)
{
    int flag = word_find(SWEPT_FLAGS, COUNT_OF(SWEPT_FLAGS), axis->key);
    AxisValue *value = &axis->values[axis->count++];
    value->label = arena_safe_text(arena, text);
    value->flag = flag == NO_INDEX ? "set" : SWEPT_FLAGS[flag];
    value->text = flag == NO_INDEX ? join_texts(arena, axis->key, "=", text) : value->label;
    value->is_number = parse_number(text, strlen(text), &value->number);
}

static bool parse_range(const char *text, Arena *arena, SweepAxis *axis)
{
    enum { FROM, TO, STEP, PARTS };
    double numbers[PARTS];
    for (int i = 0; i < PARTS; i++) {
        size_t length = strcspn(text, ":");
        if (!parse_number(text, length, &numbers[i]) || (text[length] == ':') != (i < STEP))
            return false;
        text += length + (i < STEP);
    }
    double steps = (numbers[TO] - numbers[FROM]) / numbers[STEP];
    if (!(steps >= 0 && steps < MOST_SWEEP_VALUES))
        return false;
    for (int nth = 0; nth <= (int)floor(steps + 1e-9); nth++) {
        char number[32];
        text_format(number, sizeof number, "%.9g", numbers[FROM] + nth * numbers[STEP]);
        add_value(axis, number, arena);
    }
    return true;
}

/* An item in double quotes may hold commas. */
static bool parse_list(const char *text, Arena *arena, SweepAxis *axis)
{
    Value rest = {.text = text, .reading = &(Reading){.scratch = arena}}, item;
    while (axis->count <= MOST_SWEEP_VALUES && value_next_item(&rest, &item))
        add_value(axis, item.text, arena);
    return axis->count >= 2;
}

bool axis_parse(const char *text, Arena *arena, SweepAxis *axis)
{
    const char *equals = strchr(text, '=');
    if (!equals)
        return false;
    const char *key = arena_text(arena, text, (size_t)(equals - text)), *values = equals + 1;
    *axis = axis_with_room(arena_safe_text(arena, key), MOST_SWEEP_VALUES + 1, arena);
    bool is_range = strchr(values, ':') && !strchr(values, '"');
    return (is_range ? parse_range(values, arena, axis) : parse_list(values, arena, axis)) &&
           axis->count <= MOST_SWEEP_VALUES;
}

static void add_approach(SweepAxis *axis, const char *flag, const char *name, Arena *arena)
{
    axis->values[axis->count++] = (AxisValue){.label = join_texts(arena, flag, " ", name),
                                              .flag = flag,
                                              .text = arena_safe_text(arena, name)};
}

SweepAxis axis_of_approaches(const MapDef *map, Arena *arena)
{
    SweepAxis axis = axis_with_room("approach", map->plan_count + TACTIC_COUNT, arena);
    for (int i = 0; i < map->plan_count; i++)
        add_approach(&axis, "plan", map->plans[i].name, arena);
    for (Tactic tactic = TACTIC_DYNAMIC; tactic < TACTIC_COUNT; tactic++)
        add_approach(&axis, "tactic", TACTIC_NAMES[tactic], arena);
    return axis;
}

SweepAxis axis_of_difficulties(Arena *arena)
{
    SweepAxis axis = axis_with_room("difficulty", DIFFICULTY_COUNT, arena);
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        add_value(&axis, DIFFICULTY_NAMES[i], arena);
    return axis;
}
