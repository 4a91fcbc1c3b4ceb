#include "game/base/quota.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

#include "game/base/paths.h"

enum { BLOCK_BYTES = 4096, RESERVED_PART = 8 };

static struct {
    const char *folder;
    int64_t bytes;
} limit;

void quota_set(const char *folder, int64_t bytes)
{
    limit.folder = folder;
    limit.bytes = bytes;
}

/* Even an empty file counts, so that their number is bounded too. */
static int64_t room_for(int64_t length)
{
    return (length / BLOCK_BYTES + 1) * BLOCK_BYTES;
}

/* Links are not followed. */
static int64_t room_taken(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return 0;
    DIR *folder = S_ISDIR(status.st_mode) ? opendir(path) : NULL;
    if (!folder)
        return room_for(status.st_size);
    int64_t bytes = BLOCK_BYTES;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        char inside[PATH_SIZE];
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            path_join(inside, path, entry->d_name))
            bytes += room_taken(inside);
    }
    closedir(folder);
    return bytes;
}

bool quota_allows(const char *path, size_t length, Failure *why)
{
    if (!limit.folder)
        return true;
    struct stat status;
    bool is_new = stat(path, &status) != 0 || status.st_size == 0;
    int64_t growth = room_for((int64_t)length) - room_taken(path);
    int64_t most = limit.bytes - (is_new ? limit.bytes / RESERVED_PART : 0);
    return (growth <= 0 && !is_new) || room_taken(limit.folder) + growth <= most ||
           fail_with(why, "your %g MiB here are full, and kept recordings count",
                     (double)limit.bytes / 0x100000);
}

int64_t quota_share(int64_t wanted)
{
    return limit.folder && limit.bytes / 2 < wanted ? limit.bytes / 2 : wanted;
}
