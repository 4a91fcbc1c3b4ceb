#include "net/handshake.h"

#include <sodium.h>
#include <string.h>

static const char PROTOCOL_NAME[] = "Noise_XNpsk3_25519_ChaChaPoly_SHA256";

typedef enum { TOKEN_END, TOKEN_E, TOKEN_S, TOKEN_EE, TOKEN_SE, TOKEN_PSK } Token;

static const Token PATTERN[HANDSHAKE_MESSAGES][4] = {
    {TOKEN_E},
    {TOKEN_E, TOKEN_EE},
    {TOKEN_S, TOKEN_SE, TOKEN_PSK},
};

enum { NONCE_BYTES = crypto_aead_chacha20poly1305_IETF_NPUBBYTES };

static void spell_nonce(uint64_t nonce, uint8_t out[NONCE_BYTES])
{
    memset(out, 0, NONCE_BYTES);
    for (size_t i = 0; i < sizeof nonce; i++)
        out[NONCE_BYTES - sizeof nonce + i] = (uint8_t)(nonce >> 8 * i);
}

void cipher_encrypt(const CryptoKey *key, uint64_t nonce, const CryptoKey *context, Reader plain,
                    Writer *out)
{
    uint8_t spelt[NONCE_BYTES];
    size_t start = out->length;
    write_bytes(out, plain.data, plain.length);
    write_bytes(out, (uint8_t[TAG_BYTES]){0}, TAG_BYTES);
    spell_nonce(nonce, spelt);
    if (!out->failed)
        crypto_aead_chacha20poly1305_ietf_encrypt(out->data + start, NULL, out->data + start,
                                                  plain.length, context ? context->bytes : NULL,
                                                  context ? sizeof *context : 0, NULL, spelt,
                                                  key->bytes);
}

bool cipher_decrypt(const CryptoKey *key, uint64_t nonce, const CryptoKey *context, Reader sealed,
                    Writer *out)
{
    uint8_t spelt[NONCE_BYTES];
    size_t start = out->length;
    write_bytes(out, sealed.data, sealed.length);
    spell_nonce(nonce, spelt);
    bool good =
        !out->failed && sealed.length >= TAG_BYTES &&
        crypto_aead_chacha20poly1305_ietf_decrypt(
            out->data + start, NULL, NULL, out->data + start, sealed.length,
            context ? context->bytes : NULL, context ? sizeof *context : 0, spelt, key->bytes) == 0;
    out->length = good ? out->length - TAG_BYTES : start;
    return good;
}

static void mix_hash(Handshake *handshake, const uint8_t *bytes, size_t length)
{
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, handshake->hash.bytes, sizeof handshake->hash);
    crypto_hash_sha256_update(&state, bytes, length);
    crypto_hash_sha256_final(&state, handshake->hash.bytes);
}

/* Noise's HKDF. `material` may be NULL, for none. */
static void derive(CryptoKey chaining_key, const CryptoKey *material, CryptoKey *const outputs[],
                   int count)
{
    CryptoKey secret;
    uint8_t block[CRYPTO_KEY_BYTES + 1] = {0};
    crypto_auth_hmacsha256(secret.bytes, material ? material->bytes : block,
                           material ? sizeof *material : 0, chaining_key.bytes);
    for (int i = 0; i < count; i++) {
        size_t length = i > 0 ? CRYPTO_KEY_BYTES : 0;
        block[length] = (uint8_t)(i + 1);
        crypto_auth_hmacsha256(outputs[i]->bytes, block, length + 1, secret.bytes);
        memcpy(block, outputs[i]->bytes, CRYPTO_KEY_BYTES);
    }
}

static void mix_key(Handshake *handshake, const CryptoKey *material)
{
    derive(handshake->chaining_key, material,
           (CryptoKey *[]){&handshake->chaining_key, &handshake->key}, 2);
    handshake->nonce = 0;
}

/* With a psk, an ephemeral key goes into the key as well as the hash. */
static void mix_ephemeral(Handshake *handshake, const CryptoKey *ephemeral)
{
    mix_hash(handshake, ephemeral->bytes, sizeof *ephemeral);
    mix_key(handshake, ephemeral);
}

static void mix_psk(Handshake *handshake)
{
    CryptoKey for_hash;
    derive(handshake->chaining_key, &handshake->psk,
           (CryptoKey *[]){&handshake->chaining_key, &for_hash, &handshake->key}, 3);
    mix_hash(handshake, for_hash.bytes, sizeof for_hash);
    handshake->nonce = 0;
}

/* For the tokens that put nothing in the message. False for a public key that is no good. */
static bool mix_secret(Handshake *handshake, Token token)
{
    if (token == TOKEN_PSK) {
        mix_psk(handshake);
        return true;
    }
    bool own_static = token == TOKEN_SE && handshake->is_client,
         their_static = token == TOKEN_SE && !handshake->is_client;
    CryptoKey shared;
    if (crypto_scalarmult(
            shared.bytes, (own_static ? &handshake->player : &handshake->ephemeral)->bytes,
            (their_static ? &handshake->player : &handshake->their_ephemeral)->bytes) != 0)
        return false;
    mix_key(handshake, &shared);
    return true;
}

static CryptoKey public_half(const CryptoKey *secret)
{
    CryptoKey half;
    crypto_scalarmult_base(half.bytes, secret->bytes);
    return half;
}

static void encrypt_and_hash(Handshake *handshake, Reader plain, Writer *out)
{
    size_t start = out->length;
    cipher_encrypt(&handshake->key, handshake->nonce++, &handshake->hash, plain, out);
    mix_hash(handshake, out->data + start, out->length - start);
}

static bool decrypt_and_hash(Handshake *handshake, Reader *message, size_t length, Writer *out)
{
    if (length < TAG_BYTES || length > reader_left(message))
        return false;
    Reader sealed = reader_over(message->data + message->position, length);
    bool good = cipher_decrypt(&handshake->key, handshake->nonce++, &handshake->hash, sealed, out);
    mix_hash(handshake, sealed.data, length);
    message->position += length;
    return good;
}

Handshake handshake_begin(const char *prologue, const CryptoKey *player, CryptoKey ephemeral)
{
    Handshake handshake = {.is_client = player != NULL, .ephemeral = ephemeral};
    if (player)
        handshake.player = *player;
    crypto_hash_sha256(handshake.hash.bytes, (const uint8_t *)PROTOCOL_NAME, strlen(PROTOCOL_NAME));
    handshake.chaining_key = handshake.hash;
    mix_hash(&handshake, (const uint8_t *)prologue, strlen(prologue));
    return handshake;
}

static bool is_turn_to(const Handshake *handshake, bool write)
{
    bool clients_turn = handshake->messages % 2 == 0;
    return handshake->messages < HANDSHAKE_MESSAGES &&
           (clients_turn == handshake->is_client) == write;
}

static bool write_token(Handshake *handshake, Token token, Writer *message)
{
    if (token != TOKEN_E && token != TOKEN_S)
        return mix_secret(handshake, token);
    CryptoKey key = public_half(token == TOKEN_E ? &handshake->ephemeral : &handshake->player);
    if (token == TOKEN_S) {
        encrypt_and_hash(handshake, reader_over(&key, sizeof key), message);
    } else {
        write_bytes(message, &key, sizeof key);
        mix_ephemeral(handshake, &key);
    }
    return true;
}

static bool read_token(Handshake *handshake, Token token, Reader *message)
{
    if (token == TOKEN_E) {
        read_bytes(message, &handshake->their_ephemeral, sizeof(CryptoKey));
        mix_ephemeral(handshake, &handshake->their_ephemeral);
        return !message->failed;
    }
    if (token != TOKEN_S)
        return mix_secret(handshake, token);
    uint8_t bytes[CRYPTO_KEY_BYTES + TAG_BYTES] = {0};
    Writer key = writer_over(bytes, sizeof bytes);
    bool good = decrypt_and_hash(handshake, message, sizeof bytes, &key);
    memcpy(&handshake->player, bytes, CRYPTO_KEY_BYTES);
    return good;
}

bool handshake_write(Handshake *handshake, Reader payload, Writer *message)
{
    if (!is_turn_to(handshake, true))
        return false;
    for (const Token *token = PATTERN[handshake->messages++]; *token != TOKEN_END; token++)
        if (!write_token(handshake, *token, message))
            return false;
    encrypt_and_hash(handshake, payload, message);
    return !message->failed;
}

bool handshake_read(Handshake *handshake, Reader message, Writer *payload)
{
    if (!is_turn_to(handshake, false))
        return false;
    for (const Token *token = PATTERN[handshake->messages++]; *token != TOKEN_END; token++)
        if (!read_token(handshake, *token, &message))
            return false;
    return decrypt_and_hash(handshake, &message, reader_left(&message), payload);
}

void handshake_split(Handshake *handshake, CryptoKey *sending, CryptoKey *receiving)
{
    bool client = handshake->is_client;
    CryptoKey player = handshake->player;
    derive(handshake->chaining_key, NULL,
           (CryptoKey *[]){client ? sending : receiving, client ? receiving : sending}, 2);
    sodium_memzero(handshake, sizeof *handshake);
    handshake->messages = HANDSHAKE_MESSAGES;
    handshake->player = player;
}
