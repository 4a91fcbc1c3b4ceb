/* A struct is a mask of the fields that changed, then each of those. A list is its count, then
 * for each entry that changed its index + 1 and its difference, then 0. */
#include "game/base/fields.h"

#include <string.h>

/* Throughout, a NULL struct stands for one that is all zeros. */
static const char *member(const void *value, size_t offset)
{
    return value ? (const char *)value + offset : NULL;
}

static int64_t load_int(const void *at, size_t size)
{
    if (!at)
        return 0;
    return size == sizeof(int32_t) ? *(const int32_t *)at : *(const uint8_t *)at;
}

static void store_int(void *at, size_t size, int64_t value)
{
    if (size == sizeof(int32_t))
        *(int32_t *)at = (int32_t)value;
    else
        *(uint8_t *)at = (uint8_t)value;
}

static uint64_t load_u64(const void *at)
{
    return at ? *(const uint64_t *)at : 0;
}

static Point load_point(const void *at)
{
    return at ? *(const Point *)at : NOWHERE;
}

static int list_count(const Field *field, const void *value)
{
    return (int)load_int(member(value, field->count_offset), sizeof(int));
}

static const void *list_entry(const Field *field, const void *value, int index)
{
    if (index >= list_count(field, value))
        return NULL;
    return member(value, field->offset + (size_t)index * field->shape->size);
}

static bool lists_equal(const Field *field, const void *a, const void *b)
{
    int count = list_count(field, a);
    if (count != list_count(field, b))
        return false;
    for (int i = 0; i < count; i++)
        if (!fields_equal(field->shape, list_entry(field, a, i), list_entry(field, b, i)))
            return false;
    return true;
}

static inline bool field_equal(const Field *field, const void *a, const void *b)
{
    const char *left = member(a, field->offset), *right = member(b, field->offset);
    if (field->kind == FIELD_INT)
        return load_int(left, field->size) == load_int(right, field->size);
    if (field->kind == FIELD_POINT)
        return point_equal(load_point(left), load_point(right));
    if (field->kind == FIELD_TEXT)
        return strcmp(left ? left : "", right ? right : "") == 0;
    if (field->kind == FIELD_U64)
        return load_u64(left) == load_u64(right);
    return field->kind == FIELD_LIST ? lists_equal(field, a, b)
                                     : fields_equal(field->shape, left, right);
}

/* A quick way to tell that most small structs are equal. */
static bool same_bytes(const Shape *shape, const void *a, const void *b)
{
    enum { QUICKER_WHOLE_BYTES = 512 };
    return a && b && shape->size <= QUICKER_WHOLE_BYTES && memcmp(a, b, shape->size) == 0;
}

bool fields_equal(const Shape *shape, const void *a, const void *b)
{
    if (same_bytes(shape, a, b))
        return true;
    for (int i = 0; i < shape->count; i++)
        if (!field_equal(&shape->fields[i], a, b))
            return false;
    return true;
}

static void write_list(Writer *writer, const Field *field, const void *base, const void *value)
{
    int count = list_count(field, value);
    write_uint(writer, (uint64_t)count);
    for (int i = 0; i < count; i++) {
        const void *before = list_entry(field, base, i), *after = list_entry(field, value, i);
        if (fields_equal(field->shape, before, after))
            continue;
        write_uint(writer, (uint64_t)i + 1);
        fields_write(writer, field->shape, before, after);
    }
    write_uint(writer, 0);
}

static void write_field(Writer *writer, const Field *field, const void *base, const void *value)
{
    const char *before = member(base, field->offset), *after = member(value, field->offset);
    switch (field->kind) {
    case FIELD_INT:
        write_int(writer, load_int(after, field->size) - load_int(before, field->size));
        break;
    case FIELD_U64:
        write_uint(writer, load_u64(after));
        break;
    case FIELD_POINT:
        write_uint(writer, (uint64_t)load_point(after).x);
        write_uint(writer, (uint64_t)load_point(after).y);
        break;
    case FIELD_TEXT:
        write_text(writer, after ? after : "");
        break;
    case FIELD_STRUCT:
        fields_write(writer, field->shape, before, after);
        break;
    case FIELD_LIST:
        write_list(writer, field, base, value);
        break;
    }
}

void fields_write(Writer *writer, const Shape *shape, const void *base, const void *value)
{
    uint64_t changed = 0;
    for (int i = 0; i < shape->count; i++)
        if (!field_equal(&shape->fields[i], base, value))
            changed |= UINT64_C(1) << i;
    write_uint(writer, changed);
    for (int i = 0; i < shape->count; i++)
        if (changed >> i & 1)
            write_field(writer, &shape->fields[i], base, value);
}

static void read_list(Reader *reader, const Field *field, char *value)
{
    size_t size = field->shape->size, had = (size_t)list_count(field, value);
    size_t count = (size_t)read_uint(reader, (uint64_t)field->max);
    char *entries = value + field->offset;
    if (count > had)
        memset(entries + had * size, 0, (count - had) * size);
    store_int(value + field->count_offset, sizeof(int), (int64_t)count);

    for (size_t last = 0, next; (next = (size_t)read_uint(reader, count)) != 0; last = next) {
        reader->failed = reader->failed || next <= last;
        fields_read_changes(reader, field->shape, entries + (next - 1) * size);
    }
}

static void read_field(Reader *reader, const Field *field, char *value)
{
    void *at = value + field->offset;
    switch (field->kind) {
    case FIELD_INT: {
        int64_t before = load_int(at, field->size);
        int64_t change = read_int(reader, field->min - before, field->max - before);
        store_int(at, field->size, before + change);
        break;
    }
    case FIELD_U64:
        *(uint64_t *)at = read_uint(reader, UINT64_MAX);
        break;
    case FIELD_POINT:
        ((Point *)at)->x = (int)read_uint(reader, FIELD_MAX_COORDINATE);
        ((Point *)at)->y = (int)read_uint(reader, FIELD_MAX_COORDINATE);
        break;
    case FIELD_TEXT:
        read_text(reader, at, field->size);
        break;
    case FIELD_STRUCT:
        fields_read_changes(reader, field->shape, at);
        break;
    case FIELD_LIST:
        read_list(reader, field, value);
        break;
    }
}

bool fields_read_changes(Reader *reader, const Shape *shape, void *value)
{
    uint64_t changed = read_uint(reader, UINT64_MAX >> (64 - shape->count));
    for (int i = 0; i < shape->count && !reader->failed; i++)
        if (changed >> i & 1)
            read_field(reader, &shape->fields[i], value);
    return !reader->failed;
}

bool fields_read(Reader *reader, const Shape *shape, void *value)
{
    memset(value, 0, shape->size);
    return fields_read_changes(reader, shape, value);
}

void fields_copy(const Shape *shape, void *to, const void *from)
{
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        size_t size = field->size;
        if (field->kind == FIELD_LIST) {
            int count = list_count(field, from);
            store_int((char *)to + field->count_offset, sizeof(int), count);
            size = (size_t)count * field->shape->size;
        }
        memcpy((char *)to + field->offset, (const char *)from + field->offset, size);
    }
}
