#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "game/base/fields.h"
#include "game/base/memory.h"
#include "game/base/paths.h"
#include "tests/support/scene.h"

typedef struct {
    int level;
    char name[8];
} Entry;

typedef struct {
    bool on;
    uint64_t seed;
    Point at;
    Entry entries[4];
    int count;
} Sample;

static const Field ENTRY_FIELDS[] = {INT_FIELD(Entry, level, -5, 5), TEXT_FIELD(Entry, name)};
static const Shape ENTRY_SHAPE = SHAPE(Entry, ENTRY_FIELDS);
static const Field SAMPLE_FIELDS[] = {BOOL_FIELD(Sample, on), U64_FIELD(Sample, seed),
                                      POINT_FIELD(Sample, at),
                                      LIST_FIELD(Sample, entries, count, ENTRY_SHAPE)};
static const Shape SAMPLE_SHAPE = SHAPE(Sample, SAMPLE_FIELDS);

static Sample random_sample(Rng *rng)
{
    Sample sample = {.on = rng_chance(rng, 50)};
    sample.seed = rng_next(rng);
    sample.at.x = rng_below(rng, 257);
    sample.count = rng_below(rng, 5);
    for (int i = 0; i < 4; i++) {
        sample.entries[i].level = rng_between(rng, -5, 5);
        sample.entries[i].name[0] = (char)('a' + rng_below(rng, 2));
    }
    return sample;
}

static void numbers_come_back_as_they_went(void **state)
{
    (void)state;
    const int64_t values[] = {0, 1, -1, 63, -64, 64, 300, INT64_MAX, INT64_MIN};
    Writer writer = {0};
    for (int i = 0; i < COUNT_OF(values); i++)
        write_int(&writer, values[i]);
    Reader reader = reader_over(writer.data, writer.length);
    for (int i = 0; i < COUNT_OF(values); i++)
        assert_true(read_int(&reader, INT64_MIN, INT64_MAX) == values[i]);
    assert_true(reader_finished(&reader));
    assert_int_equal(read_u8(&reader), 0);
    assert_true(reader.failed);
    writer_free(&writer);
}

static void a_fixed_writer_fails_instead_of_overflowing(void **state)
{
    (void)state;
    uint8_t buffer[4];
    Writer writer = writer_over(buffer, sizeof buffer);
    write_text(&writer, "four");
    assert_true(writer.failed);
    assert_in_range(writer.length, 0, sizeof buffer);
}

static void a_difference_turns_any_value_into_any_other(void **state)
{
    (void)state;
    Rng rng = {1};
    for (int round = 0; round < 2000; round++) {
        Sample base = random_sample(&rng), next = random_sample(&rng), copy;
        Writer writer = {0};
        fields_write(&writer, &SAMPLE_SHAPE, &base, &next);
        fields_copy(&SAMPLE_SHAPE, &copy, &base);
        Reader reader = reader_over(writer.data, writer.length);
        assert_true(fields_read_changes(&reader, &SAMPLE_SHAPE, &copy));
        assert_true(reader_finished(&reader));
        assert_true(copy.seed == next.seed && copy.on == next.on && copy.count == next.count);
        assert_memory_equal(copy.entries, next.entries, next.count * sizeof(Entry));
        writer_free(&writer);
    }
}

static void any_bytes_leave_a_value_within_its_limits(void **state)
{
    (void)state;
    Rng rng = {2};
    int accepted = 0;
    for (int round = 0; round < 50000; round++) {
        uint8_t bytes[16];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (uint8_t)rng_below(&rng, rng_chance(&rng, 80) ? 12 : 256);
        Sample sample;
        Reader reader = reader_over(bytes, sizeof bytes);
        accepted += fields_read(&reader, &SAMPLE_SHAPE, &sample);
        assert_in_range(sample.count, 0, 4);
        assert_in_range(sample.at.x, 0, 256);
        for (int i = 0; i < sample.count; i++) {
            assert_in_range(sample.entries[i].level + 5, 0, 10);
            assert_null(strpbrk(sample.entries[i].name, "\001\002\003\007\010\033"));
        }
    }
    assert_in_range(accepted, 1000, 49000);
}

static void a_file_is_replaced_whole_and_never_created_twice(void **state)
{
    (void)state;
    char path[PATH_SIZE];
    Failure why;
    Writer read = {0};
    path_join(path, getenv("HOME"), "new/folder/file");
    assert_true(file_create(path, "one", 3, &why));
    assert_false(file_create(path, "two", 3, &why));
    assert_non_null(strstr(why.text, "already exists"));
    assert_true(file_replace(path, "three", 5, &why));
    assert_true(file_read(path, 5, &read, &why));
    assert_memory_equal(read.data, "three", 5);
    assert_false(file_read(path, 4, &read, &why));
    assert_false(file_read(getenv("HOME"), 4, &read, &why));
    assert_non_null(strstr(why.text, "folder"));
    assert_false(file_read("/dev/zero", 1000, &read, &why));
    writer_free(&read);
    unlink(path);
}

static void a_view_cone_includes_its_edge_and_nothing_behind(void **state)
{
    (void)state;
    Point at = {10, 10};
    assert_true(within_cone(at, DIR_EAST, (Point){13, 13}, 45));
    assert_true(within_cone(at, DIR_EAST, (Point){14, 16}, 60));
    assert_false(within_cone(at, DIR_EAST, (Point){14, 17}, 60));
    assert_false(within_cone(at, DIR_EAST, (Point){10, 12}, 88));
    assert_false(within_cone(at, DIR_NORTHWEST, (Point){12, 12}, 88));
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir++)
        assert_int_equal(dir_toward(at, point_step(at, dir)), dir);
}

static void clearing_zeroes_every_byte_asked_for_and_no_other(void **state)
{
    (void)state;
    enum { SIZE = 2500 };
    static unsigned char bytes[SIZE + 2];
    bytes[0] = bytes[SIZE + 1] = 7;
    for (int dirty = 1; dirty <= SIZE; dirty++) {
        bytes[dirty] = 1;
        memory_clear(bytes + 1, SIZE);
        assert_int_equal(bytes[dirty], 0);
    }
    assert_int_equal(bytes[0], 7);
    assert_int_equal(bytes[SIZE + 1], 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_come_back_as_they_went),
        cmocka_unit_test(a_fixed_writer_fails_instead_of_overflowing),
        cmocka_unit_test(a_difference_turns_any_value_into_any_other),
        cmocka_unit_test(any_bytes_leave_a_value_within_its_limits),
        cmocka_unit_test(a_file_is_replaced_whole_and_never_created_twice),
        cmocka_unit_test(a_view_cone_includes_its_edge_and_nothing_behind),
        cmocka_unit_test(clearing_zeroes_every_byte_asked_for_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
