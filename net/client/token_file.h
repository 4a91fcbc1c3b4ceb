/* A rejoin token on disk, for a client that is killed and started again. The file is locked while
 * its client lives, so that a second player of the same name on one machine does not take the
 * first one's place. Where it cannot be written, the game goes on without it. */
#pragma once

#include "net/protocol.h"

typedef struct {
    int descriptor; /* -1 when there is no file */
    char path[PATH_SIZE];
} TokenFile;

/* Gives the token that was left for that server, room and name, or an empty one. `folder` may be
 * NULL. */
void token_file_open(TokenFile *file, const char *folder, const char *address, Hello *hello);
void token_file_save(const TokenFile *file, const char token[SECRET_SIZE]);
void token_file_remove(TokenFile *file);
