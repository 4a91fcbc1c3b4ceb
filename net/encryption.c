#include "net/encryption.h"

#include "game/base/text.h"

enum { MAX_PAYLOAD_BYTES = 1 + SALT_BYTES + TAG_BYTES };

bool lock_make(Lock *lock, const char *password, bool random)
{
    *lock = (Lock){.has_password = password && password[0]};
    if (!lock->has_password)
        return true;
    char safe[PASSWORD_SIZE];
    text_copy(safe, sizeof safe, password);
    lock->salt = secret_salt();
    return secret_from_password(&lock->key, safe, random, &lock->salt);
}

/* The version travels in the clear, as ENet's connect data, and the prologue vouches for it. */
static Handshake begin(const CryptoKey *player)
{
    char prologue[32];
    text_format(prologue, sizeof prologue, "Breach %d", PROTOCOL_VERSION);
    return handshake_begin(prologue, player, secret_key());
}

static void establish(Encryption *encryption)
{
    handshake_split(&encryption->handshake, &encryption->sending, &encryption->receiving);
    encryption->established = true;
}

/* What it gives has failed if the message does. */
static Reader read_payload(Encryption *encryption, Reader message, uint8_t room[MAX_PAYLOAD_BYTES])
{
    Writer payload = writer_over(room, MAX_PAYLOAD_BYTES);
    bool good = handshake_read(&encryption->handshake, message, &payload);
    return good ? reader_over(room, payload.length) : (Reader){.failed = true};
}

void encryption_call(Encryption *client, const CryptoKey *player, Caller caller, Writer *first)
{
    *client = (Encryption){.handshake = begin(player), .caller = caller};
    handshake_write(&client->handshake, reader_over(&(uint8_t){(uint8_t)caller}, 1), first);
}

bool encryption_answer(Encryption *server, Reader first, const Lock locks[CALLER_COUNT],
                       Writer *second)
{
    uint8_t room[MAX_PAYLOAD_BYTES];
    server->handshake = begin(NULL);
    Reader asked = read_payload(server, first, room);
    server->caller = (Caller)read_uint(&asked, CALLER_COUNT - 1);
    if (!reader_finished(&asked))
        return false;
    const Lock *lock = &locks[server->caller];
    Writer terms = writer_over(room, sizeof room);
    write_u8(&terms, lock->has_password);
    write_bytes(&terms, &lock->salt, sizeof lock->salt);
    server->handshake.psk = lock->key;
    return handshake_write(&server->handshake, reader_over(room, terms.length), second);
}

bool encryption_hear_answer(Encryption *client, Reader second, Lock *lock)
{
    uint8_t room[MAX_PAYLOAD_BYTES];
    Reader terms = read_payload(client, second, room);
    *lock = (Lock){.has_password = read_uint(&terms, 1)};
    read_bytes(&terms, &lock->salt, sizeof lock->salt);
    return reader_finished(&terms);
}

bool encryption_prove(Encryption *client, const Lock *lock, Writer *third)
{
    client->handshake.psk = lock->key;
    if (handshake_write(&client->handshake, (Reader){0}, third))
        establish(client);
    return client->established;
}

bool encryption_check_proof(Encryption *server, Reader third)
{
    uint8_t room[MAX_PAYLOAD_BYTES];
    Reader nothing = read_payload(server, third, room);
    if (reader_finished(&nothing))
        establish(server);
    return server->established;
}

/* The channels share a key, so they take its nonces by turns. */
static uint64_t nonce_of(Channel channel, uint64_t count)
{
    return count * CHANNEL_COUNT + channel;
}

static uint64_t read_count(Reader *sealed)
{
    return read_uint(sealed, UINT64_MAX / CHANNEL_COUNT - 1);
}

void encryption_seal(Encryption *encryption, Channel channel, Reader plain, Writer *sealed)
{
    uint64_t count = encryption->sent[channel]++;
    write_uint(sealed, count);
    cipher_encrypt(&encryption->sending, nonce_of(channel, count), NULL, plain, sealed);
}

bool encryption_open(Encryption *encryption, Channel channel, Reader sealed, Writer *plain)
{
    if (!encryption->established || channel >= CHANNEL_COUNT)
        return false;
    uint64_t count = read_count(&sealed), *expected = &encryption->expected[channel];
    bool in_turn = channel == CHANNEL_MESSAGES ? count == *expected : count >= *expected;
    if (sealed.failed || !in_turn ||
        !cipher_decrypt(&encryption->receiving, nonce_of(channel, count), NULL,
                        reader_over(sealed.data + sealed.position, reader_left(&sealed)), plain))
        return false;
    *expected = count + 1;
    return true;
}

size_t encryption_plain_length(Reader sealed)
{
    read_count(&sealed);
    return reader_left(&sealed) - TAG_BYTES;
}
