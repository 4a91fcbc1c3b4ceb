/* Noise_XNpsk3_25519_ChaChaPoly_SHA256, as revision 34 of the Noise Protocol Framework has it:
 *
 *     -> e
 *     <- e, ee
 *     -> s, se, psk
 *
 * The client begins, and `s` is the player's key. The server has none of its own: what vouches for
 * it is the psk, which is made from the password. */
#pragma once

#include "net/secret.h"

enum { TAG_BYTES = 16, HANDSHAKE_MESSAGES = 3 };

typedef struct {
    bool is_client;
    int messages; /* written and read so far */
    CryptoKey chaining_key, hash, key;
    uint64_t nonce;
    CryptoKey ephemeral, their_ephemeral;
    /* The client's secret key; on the server, its public one, once the last message is read. */
    CryptoKey player;
    CryptoKey psk; /* to be set before the last message */
} Handshake;

/* `player` is NULL on the server. `ephemeral` must never be used again. */
Handshake handshake_begin(const char *prologue, const CryptoKey *player, CryptoKey ephemeral);
/* Each end calls these by turns. After a failure the Handshake is of no more use. */
bool handshake_write(Handshake *handshake, Reader payload, Writer *message);
bool handshake_read(Handshake *handshake, Reader message, Writer *payload);
/* After the last message: gives this end's two keys, and wipes all else but `player`. */
void handshake_split(Handshake *handshake, CryptoKey *sending, CryptoKey *receiving);

/* Noise's ChaChaPoly. Each appends to `out`. `context` is the associated data, or NULL. */
void cipher_encrypt(const CryptoKey *key, uint64_t nonce, const CryptoKey *context, Reader plain,
                    Writer *out);
bool cipher_decrypt(const CryptoKey *key, uint64_t nonce, const CryptoKey *context, Reader sealed,
                    Writer *out);
