#include "net/ssh_key.h"

#include <sodium.h>
#include <stdlib.h>

#include "game/base/memory.h"

bool ssh_key_fingerprint(char out[SSH_FINGERPRINT_SIZE], const char *key, size_t length)
{
    unsigned char *blob = memory_alloc(length + 1, 1), hash[crypto_hash_sha256_BYTES];
    size_t size = 0;
    bool good = sodium_init() >= 0 &&
                sodium_base642bin(blob, length, key, length, NULL, &size, NULL,
                                  sodium_base64_VARIANT_ORIGINAL) == 0 &&
                size > 0;
    if (good) {
        crypto_hash_sha256(hash, blob, size);
        sodium_bin2base64(out, SSH_FINGERPRINT_SIZE, hash, sizeof hash,
                          sodium_base64_VARIANT_URLSAFE_NO_PADDING);
    }
    free(blob);
    return good;
}
