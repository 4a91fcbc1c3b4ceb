#include "net/client/token_file.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "game/base/text.h"
#include "net/secret.h"

static int open_locked(const char *path)
{
    Failure why;
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (!file_make_parents(path, &why))
        return -1;
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0 || fcntl(descriptor, F_SETLK, &lock) == 0)
        return descriptor;
    close(descriptor);
    return -1;
}

void token_file_open(TokenFile *file, const char *folder, const char *address, Hello *hello)
{
    char who[ADDRESS_SIZE + 2 * NAME_SIZE], key[SECRET_SIZE], name[2 * SECRET_SIZE];
    text_format(who, sizeof who, "%s/%s/%s", address, hello->room[0] ? hello->room : MAIN_ROOM,
                hello->name);
    secret_prove(key, who, "");

    file->descriptor = -1;
    for (int slot = 1; folder && slot <= MAX_PARTICIPANTS && file->descriptor < 0; slot++) {
        /* The folder's name carries the version of the format: the token's bare characters. */
        text_format(name, sizeof name, "rejoin-1/%s-%d", key, slot);
        if (path_join(file->path, folder, name))
            file->descriptor = open_locked(file->path);
    }
    char token[SECRET_SIZE - 1];
    if (file->descriptor >= 0 && read(file->descriptor, token, sizeof token) == sizeof token)
        text_copy_bytes(hello->token, SECRET_SIZE, token, sizeof token);
}

void token_file_save(const TokenFile *file, const char token[SECRET_SIZE])
{
    if (file->descriptor >= 0 && pwrite(file->descriptor, token, SECRET_SIZE - 1, 0) < 0)
        unlink(file->path);
}

void token_file_remove(TokenFile *file)
{
    if (file->descriptor < 0)
        return;
    unlink(file->path);
    close(file->descriptor);
    file->descriptor = -1;
}
