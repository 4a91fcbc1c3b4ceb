/* The handshake and the sealing of packets, with no socket. */
#include <sodium.h>
#include <string.h>

#include "net/encryption.h"
#include "tests/support/net_data.h"

static CryptoKey all_of(uint8_t byte)
{
    CryptoKey key;
    memset(&key, byte, sizeof key);
    return key;
}

static Reader text_bytes(const char *text)
{
    return reader_over(text, strlen(text));
}

static Reader written(const Writer *writer)
{
    return reader_over(writer->data, writer->length);
}

static void assert_hex(const Writer *bytes, const char *expected)
{
    char hex[256];
    assert_string_equal(sodium_bin2hex(hex, sizeof hex, bytes->data, bytes->length), expected);
}

static void pass(Handshake *from, Handshake *to, const char *payload, const char *expected)
{
    Writer message = {0}, heard = {0};
    assert_true(handshake_write(from, text_bytes(payload), &message));
    assert_hex(&message, expected);
    assert_true(handshake_read(to, written(&message), &heard));
    assert_int_equal(heard.length, strlen(payload));
    assert_memory_equal(heard.data, payload, heard.length);
    writer_free(&message);
    writer_free(&heard);
}

typedef struct {
    Encryption client, server;
    uint8_t third[128];
    size_t third_length;
} Ends;

/* False if the server is not convinced. */
static bool shake(Ends *ends, const Lock *lock, const char *password)
{
    uint8_t one[128], two[128];
    Writer first = writer_over(one, sizeof one), second = writer_over(two, sizeof two);
    Writer third = writer_over(ends->third, sizeof ends->third);
    CryptoKey player = all_of(1);
    Lock told;
    ends->server = (Encryption){0};
    encryption_call(&ends->client, &player, CALLER_PLAYER, &first);
    assert_true(
        encryption_answer(&ends->server, written(&first), (Lock[CALLER_COUNT]){*lock}, &second));
    assert_true(encryption_hear_answer(&ends->client, written(&second), &told));
    assert_int_equal(told.has_password, lock->has_password);
    assert_true(!told.has_password || secret_from_password(&told.key, password, false, &told.salt));
    assert_true(encryption_prove(&ends->client, &told, &third));
    ends->third_length = third.length;
    return encryption_check_proof(&ends->server, written(&third));
}

static Writer sealed(Encryption *from, Channel channel)
{
    Writer packet = {0};
    encryption_seal(from, channel, text_bytes("Go on three."), &packet);
    return packet;
}

static bool opens(Encryption *to, Channel channel, Reader packet)
{
    uint8_t bytes[MAX_SEALED_BYTES];
    Writer plain = writer_over(bytes, sizeof bytes);
    bool opened = encryption_open(to, channel, packet, &plain);
    assert_int_equal(plain.length, opened ? strlen("Go on three.") : 0);
    return opened;
}

static void the_handshake_is_noise_to_the_byte(void **state)
{
    (void)state;
    /* What the dissononce library makes of the same keys and payloads. */
    CryptoKey player = all_of(1), keys[2], mirrored[2];
    Handshake client = handshake_begin("Breach", &player, all_of(2)),
              server = handshake_begin("Breach", NULL, all_of(3));
    client.psk = server.psk = all_of(4);
    pass(&client, &server, "one",
         "ce8d3ad1ccb633ec7b70c17814a5c76ecd029685050d344745ba05870e587d59"
         "c5ea0e88d9f315f3733beb8b31509e8bd07d2e");
    pass(&server, &client, "two",
         "5dfedd3b6bd47f6fa28ee15d969d5bb0ea53774d488bdaf9df1c6e0124b3ef22"
         "7bc99b2eb1a7f5903aeb43405b0a31905b038d");
    pass(&client, &server, "three",
         "15314cc0a827a8d4ea606e80db1eafb0dd0d38eed3f5c00f2588f2d7dfa2734e"
         "f3bb4c29b6c99559349a46f1c7080476cda7aeb9dca46c964fab1f762d7f07ac2ca854e69c");
    handshake_split(&client, &keys[0], &keys[1]);
    handshake_split(&server, &mirrored[1], &mirrored[0]);
    assert_memory_equal(keys, mirrored, sizeof keys);
    static const char *const SEALED[] = {"c00e1aad27223ebdbf4a5be0638d8f47d8ff",
                                         "7ab7545d8c6281c76386cd5ee1813505270e"};
    for (int i = 0; i < 2; i++) {
        Writer packet = {0};
        cipher_encrypt(&keys[i], 5, NULL, text_bytes("go"), &packet);
        assert_hex(&packet, SEALED[i]);
        writer_free(&packet);
    }
}

static void only_the_right_password_convinces_and_an_overheard_proof_does_not(void **state)
{
    (void)state;
    Lock lock;
    Ends ends, overheard;
    CryptoKey half, player = all_of(1);
    assert_true(lock_make(&lock, "open sesame", false));
    assert_false(shake(&ends, &lock, "open barley"));
    assert_true(shake(&overheard, &lock, "open sesame"));
    crypto_scalarmult_base(half.bytes, player.bytes);
    assert_true(key_equal(&overheard.server.handshake.player, &half));

    Writer first = {0}, second = {0};
    Encryption server = {0};
    encryption_call(&ends.client, &player, CALLER_PLAYER, &first);
    assert_true(encryption_answer(&server, written(&first), (Lock[CALLER_COUNT]){lock}, &second));
    assert_false(
        encryption_check_proof(&server, reader_over(overheard.third, overheard.third_length)));
    writer_free(&first);
    writer_free(&second);
}

static void the_key_of_a_password_is_argon2id(void **state)
{
    (void)state;
    Lock lock;
    CryptoKey expected;
    assert_true(lock_make(&lock, "open sesame", false));
    assert_int_equal(crypto_pwhash(expected.bytes, sizeof expected, "open sesame", 11,
                                   lock.salt.bytes, 2, 64 << 20, crypto_pwhash_ALG_ARGON2ID13),
                     0);
    assert_true(key_equal(&lock.key, &expected));
}

static void a_packet_with_any_bit_changed_or_cut_short_does_not_open(void **state)
{
    (void)state;
    Ends ends;
    assert_true(shake(&ends, &(Lock){0}, NULL));
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        Writer packet = sealed(&ends.client, channel);
        for (size_t bit = 0; bit < 8 * packet.length; bit++) {
            packet.data[bit / 8] ^= 1 << bit % 8;
            assert_false(opens(&ends.server, channel, written(&packet)));
            packet.data[bit / 8] ^= 1 << bit % 8;
            assert_false(opens(&ends.server, channel, reader_over(packet.data, bit / 8)));
        }
        assert_true(opens(&ends.server, channel, written(&packet)));
        writer_free(&packet);
    }
}

static void a_packet_opens_once_and_only_where_it_was_sent(void **state)
{
    (void)state;
    Ends ends, others;
    assert_true(shake(&ends, &(Lock){0}, NULL) && shake(&others, &(Lock){0}, NULL));
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        Writer packet = sealed(&ends.client, channel);
        assert_false(opens(&ends.client, channel, written(&packet)));
        assert_false(opens(&ends.server, !channel, written(&packet)));
        assert_false(opens(&others.server, channel, written(&packet)));
        assert_true(opens(&ends.server, channel, written(&packet)));
        assert_false(opens(&ends.server, channel, written(&packet)));
        writer_free(&packet);
    }
}

static void datagrams_may_be_lost_but_no_message_may_be_left_out(void **state)
{
    (void)state;
    Ends ends;
    assert_true(shake(&ends, &(Lock){0}, NULL));
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        Writer early = sealed(&ends.server, channel), late = sealed(&ends.server, channel);
        assert_int_equal(opens(&ends.client, channel, written(&late)),
                         channel == CHANNEL_DATAGRAMS);
        assert_int_equal(opens(&ends.client, channel, written(&early)),
                         channel == CHANNEL_MESSAGES);
        writer_free(&early);
        writer_free(&late);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_handshake_is_noise_to_the_byte),
        cmocka_unit_test(only_the_right_password_convinces_and_an_overheard_proof_does_not),
        cmocka_unit_test(the_key_of_a_password_is_argon2id),
        cmocka_unit_test(a_packet_with_any_bit_changed_or_cut_short_does_not_open),
        cmocka_unit_test(a_packet_opens_once_and_only_where_it_was_sent),
        cmocka_unit_test(datagrams_may_be_lost_but_no_message_may_be_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
