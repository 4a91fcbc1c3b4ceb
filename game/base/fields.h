/* Structs to bytes and back, driven by a table of their fields. What is written is the difference
 * from a base value, or from zero. Reading checks every limit and makes all text safe, so a value
 * that was read can be used however hostile the bytes were.
 *
 * Stored formats rely on the order of rows: add fields, and enum values, only at the end. */
#pragma once

#include "game/base/bytes.h"
#include "game/base/geometry.h"

typedef enum { FIELD_INT, FIELD_U64, FIELD_POINT, FIELD_TEXT, FIELD_STRUCT, FIELD_LIST } FieldKind;

typedef struct Shape Shape;

typedef struct {
    FieldKind kind;
    size_t offset, size;
    int64_t min, max;   /* for a list, max is its capacity */
    const Shape *shape; /* of a struct, or of a list's entries */
    size_t count_offset;
} Field;

struct Shape {
    size_t size;
    const Field *fields;
    int count; /* at most 64 */
};

/* The largest coordinate that is accepted: that of the largest map. */
enum { FIELD_MAX_COORDINATE = 256 };

#define MEMBER(type, name) .offset = offsetof(type, name), .size = sizeof(((type *)0)->name)

/* clang-format off */
/* An int, an enum, a bool or a uint8_t. The limits must include 0. */
#define INT_FIELD(type, name, low, high) {FIELD_INT, MEMBER(type, name), .min = (low), .max = (high)}
#define ENUM_FIELD(type, name, count) INT_FIELD(type, name, 0, (count) - 1)
#define BOOL_FIELD(type, name) INT_FIELD(type, name, 0, 1)
#define AMOUNT_FIELD(type, name) INT_FIELD(type, name, 0, 1000000)
#define DURATION_FIELD(type, name) INT_FIELD(type, name, 0, NEVER)
#define TICKS_FIELD(type, name) INT_FIELD(type, name, LONG_AGO, NEVER)
#define U64_FIELD(type, name) {FIELD_U64, MEMBER(type, name)}
#define POINT_FIELD(type, name) {FIELD_POINT, MEMBER(type, name)}
/* An array of char. */
#define TEXT_FIELD(type, name) {FIELD_TEXT, MEMBER(type, name)}
#define STRUCT_FIELD(type, name, its_shape) {FIELD_STRUCT, MEMBER(type, name), .shape = &(its_shape)}
/* An array of structs, and the int that counts those in use. */
#define LIST_FIELD(type, name, counter, its_shape) \
    {FIELD_LIST, MEMBER(type, name), .max = COUNT_OF(((type *)0)->name), .shape = &(its_shape), \
     .count_offset = offsetof(type, counter)}
#define SHAPE(type, table) {sizeof(type), table, COUNT_OF(table)}
/* clang-format on */

/* Writes how `value` differs from `base`; with no base, the whole of it. */
void fields_write(Writer *writer, const Shape *shape, const void *base, const void *value);
/* Applies a difference to `value`, which holds its base. On failure `value` is within its limits
 * but half changed. */
bool fields_read_changes(Reader *reader, const Shape *shape, void *value);
/* Reads what was written with no base. */
bool fields_read(Reader *reader, const Shape *shape, void *value);

bool fields_equal(const Shape *shape, const void *a, const void *b);
/* Copies only the list entries in use, which for a large struct is much less than all of it. */
void fields_copy(const Shape *shape, void *to, const void *from);
