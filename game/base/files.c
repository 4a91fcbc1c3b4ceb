#include "game/base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/base/quota.h"

static bool read_to_end(int file, size_t limit, Writer *out, Failure *why)
{
    for (size_t total = 0; total <= limit;) {
        char chunk[16384];
        ssize_t got = read(file, chunk, sizeof chunk);
        if (got == 0)
            return true;
        if (got < 0 && errno == EISDIR)
            return fail_with(why, "this is a folder, not a file");
        if (got < 0 && errno != EINTR)
            return fail_with(why, "cannot read it: %s", strerror(errno));
        if (got > 0) {
            write_bytes(out, chunk, (size_t)got);
            total += (size_t)got;
        }
    }
    return fail_with(why, "the file is larger than the limit of %g MiB", (double)limit / 0x100000);
}

bool file_read(const char *path, size_t limit, Writer *out, Failure *why)
{
    /* Opening a named pipe that has no writer would otherwise wait for ever. */
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return fail_with(why, "cannot open it: %s", strerror(errno));
    fcntl(file, F_SETFL, 0);
    bool ok = read_to_end(file, limit, out, why);
    close(file);
    return ok;
}

bool file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0;
}

bool file_is_missing(const char *path)
{
    struct stat status;
    char folder[PATH_SIZE];
    if (lstat(path, &status) == 0)
        return false;
    if (errno != ENOENT)
        return errno == ENOTDIR;
    /* A folder on the way may be a link to a disk that is not mounted. */
    snprintf(folder, sizeof folder, "%s", path);
    char *slash = strrchr(folder, '/');
    if (!slash || slash == folder)
        return true;
    *slash = '\0';
    return file_exists(folder) || file_is_missing(folder);
}

bool file_is_same(const char *path, const char *other_path)
{
    struct stat file, other;
    return stat(path, &file) == 0 && stat(other_path, &other) == 0 && file.st_dev == other.st_dev &&
           file.st_ino == other.st_ino;
}

bool file_make_parents(const char *path, Failure *why)
{
    char folder[PATH_SIZE];
    if (snprintf(folder, sizeof folder, "%s", path) >= (int)sizeof folder)
        return fail_with(why, "the path is longer than %d bytes", PATH_SIZE - 1);
    for (char *slash = folder; *slash && (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        if (mkdir(folder, 0777) != 0 && errno != EEXIST)
            return fail_with(why, "cannot make the folder %s: %s", folder, strerror(errno));
        *slash = '/';
    }
    return true;
}

static bool write_and_close(int file, const char *bytes, size_t length)
{
    bool ok = true;
    while (ok && length > 0) {
        ssize_t put = write(file, bytes, length);
        ok = put >= 0 || errno == EINTR;
        if (put > 0) {
            bytes += put;
            length -= (size_t)put;
        }
    }
    ok = ok && fsync(file) == 0;
    int cause = errno;
    if (close(file) != 0)
        return false;
    errno = cause;
    return ok;
}

/* Takes the name first, since rename would replace a file that has it, and FAT has no link(). */
static int rename_to_new(const char *draft, const char *path)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return -1;
    close(file);
    if (rename(draft, path) == 0)
        return 0;
    int cause = errno;
    unlink(path);
    errno = cause;
    return -1;
}

static bool write_then(int (*publish)(const char *, const char *), const char *path,
                       const void *bytes, size_t length, Failure *why)
{
    if (!quota_allows(path, length, why) || !file_make_parents(path, why))
        return false;
    char draft[PATH_SIZE + 32];
    snprintf(draft, sizeof draft, "%s.%ld.tmp", path, (long)getpid());
    unlink(draft);
    struct stat before;
    mode_t mode = stat(path, &before) == 0 ? before.st_mode & 0777 : 0666;
    int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    bool ok = file >= 0 && write_and_close(file, bytes, length) && publish(draft, path) == 0;
    int cause = errno;
    unlink(draft);
    if (!ok && cause == EEXIST)
        return fail_with(why, "%s already exists", path);
    return ok || fail_with(why, "cannot write %s: %s", path, strerror(cause));
}

bool file_replace(const char *path, const void *bytes, size_t length, Failure *why)
{
    /* Follow a symbolic link, as into a folder of dotfiles, instead of replacing it. */
    struct stat status;
    char *real = lstat(path, &status) == 0 && S_ISLNK(status.st_mode) ? realpath(path, NULL) : NULL;
    bool ok = write_then(rename, real ? real : path, bytes, length, why);
    free(real);
    return ok;
}

bool file_create(const char *path, const void *bytes, size_t length, Failure *why)
{
    return write_then(rename_to_new, path, bytes, length, why);
}
