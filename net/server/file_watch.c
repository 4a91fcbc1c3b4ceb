#include "net/server/file_watch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

/* All zero for a file that is not there. */
typedef struct {
    int64_t inode, size, changed_s, changed_ns;
} FileStamp;

typedef struct WatchedFile {
    char path[PATH_SIZE];
    FileStamp reported, seen;
} WatchedFile;

static FileStamp stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileStamp){0};
    return (FileStamp){.inode = (int64_t)status.st_ino,
                       .size = status.st_size,
                       .changed_s = status.st_ctim.tv_sec,
                       .changed_ns = status.st_ctim.tv_nsec};
}

static bool stamp_equal(FileStamp a, FileStamp b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

void file_watch_free(FileWatch *watch)
{
    free(watch->files);
    *watch = (FileWatch){0};
}

void file_watch_add(FileWatch *watch, const char *path)
{
    size_t length = strlen(path);
    if (length >= PATH_SIZE)
        return;
    for (int i = 0; i < watch->count; i++)
        if (strcmp(watch->files[i].path, path) == 0)
            return;
    watch->files =
        memory_grow(watch->files, &watch->capacity, watch->count + 1, sizeof *watch->files);
    WatchedFile *file = &watch->files[watch->count++];
    memcpy(file->path, path, length + 1);
    file->reported = file->seen = stamp_of(path);
}

bool file_watch_poll(FileWatch *watch)
{
    bool steady = true, saved = false;
    for (int i = 0; i < watch->count; i++) {
        WatchedFile *file = &watch->files[i];
        FileStamp stamp = stamp_of(file->path);
        steady = steady && stamp_equal(stamp, file->seen);
        saved = saved || !stamp_equal(stamp, file->reported);
        file->seen = stamp;
    }
    for (int i = 0; steady && i < watch->count; i++)
        watch->files[i].reported = watch->files[i].seen;
    return steady && saved;
}
