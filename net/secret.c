#include "net/secret.h"

#include <float.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(SALT_BYTES == crypto_pwhash_SALTBYTES, "a Salt is what crypto_pwhash takes");

/* libsodium may be started any number of times, and fails only with no source of randomness. */
static void start_sodium(void)
{
    if (sodium_init() < 0)
        abort();
}

uint64_t secret_number(void)
{
    uint64_t number;
    start_sodium();
    randombytes_buf(&number, sizeof number);
    return number;
}

uint64_t secret_seed(void)
{
    return secret_number() >> (64 - DBL_MANT_DIG);
}

CryptoKey secret_key(void)
{
    CryptoKey key;
    start_sodium();
    randombytes_buf(&key, sizeof key);
    return key;
}

Salt secret_salt(void)
{
    Salt salt;
    start_sodium();
    randombytes_buf(&salt, sizeof salt);
    return salt;
}

bool secret_from_password(CryptoKey *key, const char *password, bool random, const Salt *salt)
{
    /* The protocol fixes these, whatever a later libsodium calls "interactive". */
    enum { PASSES = 2, MEMORY_BYTES = 64 * 1024 * 1024 };
    start_sodium();
    if (random)
        return crypto_generichash(key->bytes, sizeof *key, (const uint8_t *)password,
                                  strlen(password), salt->bytes, sizeof *salt) == 0;
    return crypto_pwhash(key->bytes, sizeof *key, password, strlen(password), salt->bytes, PASSES,
                         MEMORY_BYTES, crypto_pwhash_ALG_ARGON2ID13) == 0;
}

bool key_equal(const CryptoKey *a, const CryptoKey *b)
{
    return sodium_memcmp(a, b, sizeof *a) == 0;
}

void key_to_text(const CryptoKey *key, char out[KEY_TEXT_SIZE])
{
    sodium_bin2hex(out, KEY_TEXT_SIZE, key->bytes, sizeof *key);
}

bool key_from_text(CryptoKey *key, const char *text, size_t length)
{
    size_t made = 0;
    return sodium_hex2bin(key->bytes, sizeof *key, text, length, " \r\n", &made, NULL) == 0 &&
           made == sizeof *key;
}

void key_fingerprint(const CryptoKey *key, char out[FINGERPRINT_SIZE])
{
    sodium_bin2hex(out, FINGERPRINT_SIZE, key->bytes, FINGERPRINT_SIZE / 2);
}
