#include <string.h>
#include <sys/stat.h>

#include "game/base/units.h"
#include "net/client/key_file.h"
#include "tests/support/net_data.h"

#define FORMAT_1 "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f\r\n"

static CryptoKey key_in(const char *folder)
{
    KeyFile file = {0};
    CryptoKey key = *key_file_get(&file, folder, false);
    key_file_close(&file);
    return key;
}

static void a_key_is_kept_where_only_its_owner_can_read_it(void **state)
{
    (void)state;
    Paths paths = net_data_make();
    char path[PATH_SIZE];
    struct stat status;
    CryptoKey first = key_in(paths.user_data), again = key_in(paths.user_data),
              homeless = key_in("");
    assert_true(key_equal(&first, &again));
    assert_false(key_equal(&first, &homeless));
    path_join(path, paths.user_data, "keys-1/1");
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 077, 0);
}

static void two_clients_at_once_are_two_players_unless_the_folder_is_one_persons(void **state)
{
    (void)state;
    Paths paths = net_data_make();
    KeyFile files[3] = {0};
    const CryptoKey *first = key_file_get(&files[0], paths.user_data, false);
    assert_false(key_equal(first, key_file_get(&files[1], paths.user_data, false)));
    assert_true(key_equal(first, key_file_get(&files[2], paths.user_data, true)));
    for (int i = 0; i < COUNT_OF(files); i++)
        key_file_close(&files[i]);
}

static void a_key_of_format_1_opens_and_a_damaged_one_is_left_as_it_is(void **state)
{
    (void)state;
    Paths paths = net_data_make();
    char path[PATH_SIZE];
    Writer left = {0};
    Failure why;
    net_data_write(&paths, "keys-1/2", FORMAT_1, path);
    net_data_write(&paths, "keys-1/1", "0001", path);
    CryptoKey key = key_in(paths.shipped);
    for (int i = 0; i < CRYPTO_KEY_BYTES; i++)
        assert_int_equal(key.bytes[i], i);
    assert_true(file_read(path, 100, &left, &why));
    assert_int_equal(left.length, strlen("0001"));
    writer_free(&left);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_kept_where_only_its_owner_can_read_it),
        cmocka_unit_test(two_clients_at_once_are_two_players_unless_the_folder_is_one_persons),
        cmocka_unit_test(a_key_of_format_1_opens_and_a_damaged_one_is_left_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
