/* Seeds, keys, and the making of a key from a password. */
#pragma once

#include "game/base/bytes.h"
#include "game/base/failure.h"

enum {
    CRYPTO_KEY_BYTES = 32,
    SALT_BYTES = 16,
    FINGERPRINT_SIZE = 17, /* 64 bits in hexadecimal */
    KEY_TEXT_SIZE = 2 * CRYPTO_KEY_BYTES + 1,
};

typedef struct {
    uint8_t bytes[CRYPTO_KEY_BYTES];
} CryptoKey;

typedef struct {
    uint8_t bytes[SALT_BYTES];
} Salt;

uint64_t secret_number(void);
/* Below 2^53, since jq and JavaScript read a larger number as another. */
uint64_t secret_seed(void);
CryptoKey secret_key(void);
Salt secret_salt(void);

/* Argon2id, which takes 64 MB and about a tenth of a second; false without that memory. A password
 * that is `random`, as a solo game's is, cannot be guessed and is only hashed. */
bool secret_from_password(CryptoKey *key, const char *password, bool random, const Salt *salt);

/* Takes the same time wherever they differ. */
bool key_equal(const CryptoKey *a, const CryptoKey *b);
void key_to_text(const CryptoKey *key, char out[KEY_TEXT_SIZE]);
bool key_from_text(CryptoKey *key, const char *text, size_t length);
/* What an admin knows a player's public key by. */
void key_fingerprint(const CryptoKey *key, char out[FINGERPRINT_SIZE]);
