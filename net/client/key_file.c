#include "net/client/key_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "game/base/paths.h"
#include "game/base/text.h"

enum { MOST_KEYS = 16 };

/* An empty file gets `key`. One that holds anything but a key is left as it is. */
static bool read_or_write(int descriptor, CryptoKey *key)
{
    char text[2 * KEY_TEXT_SIZE];
    ssize_t length = read(descriptor, text, sizeof text);
    if (length != 0)
        return length > 0 && key_from_text(key, text, (size_t)length);
    key_to_text(key, text);
    text[KEY_TEXT_SIZE - 1] = '\n';
    return write(descriptor, text, KEY_TEXT_SIZE) == KEY_TEXT_SIZE;
}

static void try_path(KeyFile *file, const char *path, bool one_person)
{
    Failure unused;
    CryptoKey key = file->key;
    int descriptor =
        file_make_parents(path, &unused) ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    if (descriptor < 0)
        return;
    if ((one_person || flock(descriptor, LOCK_EX | LOCK_NB) == 0) &&
        read_or_write(descriptor, &key))
        *file = (KeyFile){.open = true, .descriptor = descriptor, .key = key};
    else
        close(descriptor);
}

const CryptoKey *key_file_get(KeyFile *file, const char *folder, bool one_person)
{
    if (file->open)
        return &file->key;
    *file = (KeyFile){.open = true, .descriptor = -1, .key = secret_key()};
    for (int number = 1; number <= MOST_KEYS && file->descriptor < 0; number++) {
        /* The folder's name carries the version of the format: the key in hexadecimal. */
        char name[32], path[PATH_SIZE];
        text_format(name, sizeof name, "keys-1/%d", number);
        if (path_join(path, folder, name))
            try_path(file, path, one_person);
    }
    return &file->key;
}

void key_file_close(KeyFile *file)
{
    if (file->open && file->descriptor >= 0)
        close(file->descriptor);
    *file = (KeyFile){0};
}
