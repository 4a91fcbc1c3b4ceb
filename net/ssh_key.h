/* The fingerprint of a public key of OpenSSH. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { SSH_FINGERPRINT_SIZE = 44 };

/* What `ssh-keygen -l` prints after "SHA256:", but with `-` for `+` and `_` for `/`, so that it can
 * name a file. False unless the key, as it stands in authorized_keys, is base64. */
bool ssh_key_fingerprint(char out[SSH_FINGERPRINT_SIZE], const char *key, size_t length);
