/* Seeds, tokens and the proof of a password. */
#pragma once

#include "net/protocol.h"

uint64_t secret_number(void);
/* Below 2^53, since jq and JavaScript read a larger number as another. */
uint64_t secret_seed(void);
void secret_make(char out[SECRET_SIZE]);
/* A hash of `text` keyed with `nonce`, which shows knowledge of the one and is good only for the
 * other. */
void secret_prove(char out[SECRET_SIZE], const char *text, const char *nonce);
/* Takes the same time wherever they differ. */
bool secret_equal(const char a[SECRET_SIZE], const char b[SECRET_SIZE]);
