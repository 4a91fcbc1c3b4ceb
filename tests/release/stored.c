/* Prints the numbers that recordings, the training record and farewells store, as entries for the
 * lists: "number ENUM WORD VALUE" and "field STRUCT WORD PLACE KIND". One that list_numbers.h or
 * list_fields.h lacks has "?" for its word. */
#include <stdio.h>
#include <string.h>

#include "game/match/recording/recording.h"
#include "net/farewell.h"

/* Their Shapes are private. */
#include "game/match/training_record.c"    /* NOLINT(bugprone-suspicious-include) */
#include "game/sim/view/blueprint_bytes.c" /* NOLINT(bugprone-suspicious-include) */

typedef struct {
    const char *word;
    int value;
} NamedValue;

typedef struct {
    const char *word;
    int count;
    const NamedValue *values; /* ends with no word */
} StoredEnum;

typedef struct {
    const char *word;
    size_t offset;
    const char *holds;
} NamedField;

typedef struct {
    const char *word;
    const NamedField *fields; /* ends with no word */
} StoredStruct;

/* clang-format off */
static const StoredEnum STORED_ENUMS[] = {
#define NUMBERS(word, count, ...) {word, count, (const NamedValue[]){__VA_ARGS__, {0}}},
#include "tests/release/list_numbers.h"
};

static const StoredStruct STORED_STRUCTS[] = {
#define IN(word, type, member, holds) {word, offsetof(type, member), holds}
#define F(word, type, member) IN(word, type, member, NULL)
#define FIELDS(word, ...) {word, (const NamedField[]){__VA_ARGS__, {0}}},
#include "tests/release/list_fields.h"
};
/* clang-format on */

static void print_enum(const StoredEnum *stored)
{
    int named = 0;
    for (const NamedValue *it = stored->values; it->word; it++, named++)
        printf("number %s %s %d\n", stored->word, it->word, it->value);
    for (; named < stored->count; named++)
        printf("number %s ? %d\n", stored->word, named);
}

static void print_words(const char *name, const char *const *words, int count)
{
    for (int i = 0; i < count; i++)
        printf("number %s %s %d\n", name, words[i], i);
}

static NamedField find_field(const char *name, size_t offset)
{
    for (int i = 0; i < COUNT_OF(STORED_STRUCTS); i++)
        for (const NamedField *it = STORED_STRUCTS[i].fields; it->word; it++)
            if (it->offset == offset && strcmp(STORED_STRUCTS[i].word, name) == 0)
                return *it;
    return (NamedField){.word = "?"};
}

static void print_shape(const char *name, const Shape *shape)
{
    static const char *const KINDS[] = {
        [FIELD_INT] = "int",   [FIELD_U64] = "u64",       [FIELD_POINT] = "point",
        [FIELD_TEXT] = "text", [FIELD_STRUCT] = "struct", [FIELD_LIST] = "list"};
    for (int place = 0; place < shape->count; place++) {
        const Field *field = &shape->fields[place];
        printf("field %s %s %d %s\n", name, find_field(name, field->offset).word, place,
               KINDS[field->kind]);
    }
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        const char *holds = find_field(name, field->offset).holds;
        if (field->shape)
            print_shape(holds ? holds : "?", field->shape);
    }
}

int main(void)
{
    print_words("command", COMMAND_NAMES, COMMAND_KIND_COUNT);
    print_words("hat", HAT_NAMES, HAT_COUNT);
    print_words("staff", STAFF_NAMES, STAFF_COUNT);
    print_words("event", EVENT_NAMES, EVENT_KIND_COUNT);
    print_words("room_kind", ROOM_KIND_NAMES, ROOM_KIND_COUNT);
    for (Habit habit = HABIT_NONE; habit < HABIT_COUNT; habit++)
        printf("number habit %s %d\n", HABITS[habit].name, habit);
    for (int i = 0; i < COUNT_OF(STORED_ENUMS); i++)
        print_enum(&STORED_ENUMS[i]);

    print_shape("blueprint", &BLUEPRINT_SHAPE);
    print_shape("view", &VIEW_SHAPE);
    print_shape("notice", &NOTICE_SHAPE);
    print_shape("debrief", &DEBRIEF_SHAPE);
    print_shape("match_setup", &MATCH_SETUP_SHAPE);
    print_shape("match_input", &MATCH_INPUT_SHAPE);
    print_shape("training_record", &RECORD_SHAPE);
    return 0;
}
