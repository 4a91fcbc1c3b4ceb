#include "net/secret.h"

#include <float.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { SECRET_BYTES = SECRET_SIZE / 2 };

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

void secret_make(char out[SECRET_SIZE])
{
    uint8_t bytes[SECRET_BYTES];
    start_sodium();
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(out, SECRET_SIZE, bytes, sizeof bytes);
}

void secret_prove(char out[SECRET_SIZE], const char *text, const char *nonce)
{
    uint8_t hash[SECRET_BYTES];
    start_sodium();
    crypto_generichash(hash, sizeof hash, (const uint8_t *)text, strlen(text),
                       (const uint8_t *)nonce, strlen(nonce));
    sodium_bin2hex(out, SECRET_SIZE, hash, sizeof hash);
}

bool secret_equal(const char a[SECRET_SIZE], const char b[SECRET_SIZE])
{
    return sodium_memcmp(a, b, SECRET_SIZE) == 0;
}
