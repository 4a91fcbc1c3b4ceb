/* One end of an encrypted connection: what the handshake's three messages carry, and then the
 * sealing and opening of packets. It has no socket, and any bytes are safe here. */
#pragma once

#include "net/handshake.h"
#include "net/protocol.h"

enum {
    MAX_COUNTER_BYTES = 9,
    MAX_SEALED_BYTES = MAX_COUNTER_BYTES + MAX_PACKET_BYTES + TAG_BYTES,
};

/* A server has a password for each, or none. */
typedef enum { CALLER_PLAYER, CALLER_ADMIN, CALLER_COUNT } Caller;

/* What a server asks of one kind of Caller. Zeroed, it asks nothing. */
typedef struct {
    bool has_password;
    Salt salt;
    CryptoKey key;
} Lock;

/* Zeroed, it is a server's end that has heard nothing yet. */
typedef struct {
    Handshake handshake;
    Caller caller;
    bool established;
    CryptoKey sending, receiving;
    uint64_t sent[CHANNEL_COUNT], expected[CHANNEL_COUNT];
} Encryption;

/* As secret_from_password; one that is NULL or empty gives no lock. */
bool lock_make(Lock *lock, const char *password, bool random);

/* The handshake, in order. Each that can fail does so for a message that is not what it should be.
 */
void encryption_call(Encryption *client, const CryptoKey *player, Caller caller, Writer *first);
bool encryption_answer(Encryption *server, Reader first, const Lock locks[CALLER_COUNT],
                       Writer *second);
/* Gives all of the Lock but its key, which the client must make. */
bool encryption_hear_answer(Encryption *client, Reader second, Lock *lock);
bool encryption_prove(Encryption *client, const Lock *lock, Writer *third);
/* Also false for a wrong password. The player's public key is then in `handshake.player`. */
bool encryption_check_proof(Encryption *server, Reader third);

/* Once it is established. A sealed packet is its channel's count so far, the text and a tag. */
void encryption_seal(Encryption *encryption, Channel channel, Reader plain, Writer *sealed);
/* False for one that was changed, or has come before; and for a message packet that skips one.
 * `plain` needs room for as much as `sealed`. */
bool encryption_open(Encryption *encryption, Channel channel, Reader sealed, Writer *plain);
size_t encryption_plain_length(Reader sealed);
