/* The key by which servers know a player, in his data folder. Its file is locked while it is in
 * use, so a second client under one home folder has a key of its own, and takes nobody's place. */
#pragma once

#include "net/secret.h"

/* Zeroed, it is not open. */
typedef struct {
    bool open;
    int descriptor; /* -1 when the key is in no file */
    CryptoKey key;
} KeyFile;

/* Opens it unless it is open. Where no file can be had, the key lasts until it is closed. With
 * `one_person`, every client that uses the folder has the same. */
const CryptoKey *key_file_get(KeyFile *file, const char *folder, bool one_person);
void key_file_close(KeyFile *file);
