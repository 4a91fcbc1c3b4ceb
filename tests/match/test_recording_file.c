/* The blocks that a recording's entries are stored in. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "game/match/recording/recording.h"
#include "tests/support/scene.h"

enum { RECORDED_SECONDS = 5, MIB = 1024 * 1024 };

static const char BODY[] = "much the same at every tick";

static Recording *record_ticks(void)
{
    Recording *recording = recording_begin();
    for (Ticks tick = 0; tick < SECONDS(RECORDED_SECONDS); tick++)
        recording_add(recording, ENTRY_VIEW, tick, reader_over(BODY, sizeof BODY));
    return recording;
}

/* How many entries it gives, each of which must be as record_ticks made it. */
static int count_entries(const uint8_t *bytes, size_t length, bool damaged)
{
    OpenedRecording opened;
    Failure why;
    int count = 0;
    assert_true(recording_open(&opened, reader_over(bytes, length), &why));
    assert_int_equal(opened.damaged, damaged);
    Reader entries = reader_over(opened.entries.data, opened.entries.length);
    for (RecordingEntry entry; recording_next(&entries, &entry); count++) {
        assert_int_equal(entry.tick, count);
        assert_memory_equal(entry.body.data, BODY, sizeof BODY);
    }
    writer_free(&opened.entries);
    return count;
}

static void a_cut_at_any_byte_is_no_damage_and_costs_at_most_a_second(void **state)
{
    (void)state;
    Recording *recording = record_ticks();
    Reader file = recording_flush(recording);
    int before = 0;
    for (size_t length = sizeof RECORDING_MAGIC; length <= file.length; length++) {
        int count = count_entries(file.data, length, false);
        assert_in_range(count, before, before + SECONDS(1) + 1);
        before = count;
    }
    assert_int_equal(before, SECONDS(RECORDED_SECONDS));
    assert_true(file.length < before * sizeof BODY / 4);
    recording_free(recording);
}

static void any_flipped_bit_is_found_and_costs_only_what_a_cut_there_would(void **state)
{
    (void)state;
    Recording *recording = record_ticks();
    Reader file = recording_flush(recording);
    uint8_t *bytes = memcpy(memory_alloc(file.length, 1), file.data, file.length);
    for (size_t at = sizeof RECORDING_MAGIC; at < file.length; at++)
        for (int bit = 0; bit < 8; bit++) {
            bytes[at] ^= 1 << bit;
            assert_int_equal(count_entries(bytes, file.length, true),
                             count_entries(file.data, at, false));
            bytes[at] = file.data[at];
        }
    free(bytes);
    recording_free(recording);
}

static void a_flush_gives_every_entry_so_far_and_changes_no_earlier_byte(void **state)
{
    (void)state;
    Recording *recording = recording_begin();
    Writer disk = {0};
    for (Ticks tick = 0; tick < SECONDS(3); tick++) {
        recording_add(recording, ENTRY_VIEW, tick, reader_over(BODY, sizeof BODY));
        Reader file = recording_flush(recording);
        write_bytes(&disk, file.data + disk.length, file.length - disk.length);
        assert_int_equal(count_entries(disk.data, disk.length, false), tick + 1);
    }
    writer_free(&disk);
    recording_free(recording);
}

static void a_recording_stops_growing_at_the_limit_and_still_opens(void **state)
{
    (void)state;
    Recording *recording = recording_begin();
    uint8_t *zeros = memory_alloc(MIB, 1);
    for (int i = 0; i < MAX_RECORDING_BYTES / MIB; i++)
        recording_add(recording, ENTRY_VIEW, SECONDS(i), reader_over(zeros, MIB));
    size_t length = recording_flush(recording).length;
    recording_add(recording, ENTRY_VIEW, SECONDS(60), reader_over(zeros, 1));
    assert_int_equal(recording_flush(recording).length, length);

    OpenedRecording opened;
    Failure why;
    assert_true(recording_open(&opened, recording_flush(recording), &why));
    assert_in_range(opened.entries.length, MAX_RECORDING_BYTES - MIB, MAX_RECORDING_BYTES);
    writer_free(&opened.entries);
    free(zeros);
    recording_free(recording);
}

static void a_small_file_that_unpacks_past_the_limit_is_refused(void **state)
{
    (void)state;
    uint8_t *zeros = memory_alloc(MAX_RECORDING_BYTES + MIB, 1), *block = memory_alloc(MIB, 1);
    uLongf length = MIB;
    assert_int_equal(compress2(block, &length, zeros, MAX_RECORDING_BYTES + MIB, 1), Z_OK);
    Writer file = {0};
    write_bytes(&file, RECORDING_MAGIC "\x02", sizeof RECORDING_MAGIC);
    write_uint(&file, length);
    write_uint(&file, length);
    write_uint(&file, crc32(0, block, length));
    write_bytes(&file, block, length);

    OpenedRecording opened;
    Failure why;
    assert_false(recording_open(&opened, reader_over(file.data, file.length), &why));
    assert_string_equal(why.text, "this recording unpacks to more than the limit of 32 MiB");
    writer_free(&opened.entries);
    writer_free(&file);
    free(block);
    free(zeros);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_at_any_byte_is_no_damage_and_costs_at_most_a_second),
        cmocka_unit_test(any_flipped_bit_is_found_and_costs_only_what_a_cut_there_would),
        cmocka_unit_test(a_flush_gives_every_entry_so_far_and_changes_no_earlier_byte),
        cmocka_unit_test(a_recording_stops_growing_at_the_limit_and_still_opens),
        cmocka_unit_test(a_small_file_that_unpacks_past_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
