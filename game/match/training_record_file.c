#include "game/match/training_record_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "game/base/paths.h"
#include "game/base/text.h"

static const char FILE_NAME[] = "record";

/* A game that was suspended while it held the lock must not freeze this one for long. */
enum { LOCK_TRIES = 1500, LOCK_PAUSE_NS = 2000000 };

/* Returns the descriptor whose closing unlocks it, or -1. */
static int lock(const char *folder, Failure *why)
{
    char path[PATH_SIZE];
    if (!path_join(path, folder, "record.lock")) {
        fail_with(why, "there is no home folder");
        return -1;
    }
    if (!file_make_parents(path, why))
        return -1;
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0) {
        fail_with(why, "cannot write in %s: %s", folder, strerror(errno));
        return -1;
    }
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
        /* A file system that has no locks still gets the rename. */
        if (fcntl(file, F_SETLK, &whole) == 0 || errno == ENOLCK)
            return file;
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NS}, NULL);
    }
    close(file);
    fail_with(why, "another game keeps the training record locked");
    return -1;
}

/* False when it cannot be told what the file holds, or a later version wrote it. */
static bool read_record(const char *path, TrainingRecord *record, bool *damaged, Failure *why)
{
    struct stat status;
    memset(record, 0, sizeof *record);
    *damaged = false;
    if (stat(path, &status) != 0)
        return errno == ENOENT || errno == ENOTDIR ||
               fail_with(why, "%s: %s", path, strerror(errno));
    *damaged = status.st_size > MAX_TRAINING_BYTES;
    if (*damaged)
        return true;

    Writer bytes = {0};
    Failure cause;
    bool read = file_read(path, MAX_TRAINING_BYTES, &bytes, &cause);
    TrainingState state = training_parse(bytes.data, bytes.length, record);
    writer_free(&bytes);
    *damaged = state == TRAINING_DAMAGED;
    if (!read)
        return fail_with(why, "%s: %s", path, cause.text);
    return state != TRAINING_TOO_NEW ||
           fail_with(why, "%s is from a later version of Breach", path);
}

static Filing set_aside(const char *path, Failure *why)
{
    char aside[PATH_SIZE + 32];
    int number = 1;
    do
        snprintf(aside, sizeof aside, "%s.damaged-%d", path, number++);
    while (file_exists(aside));
    if (rename(path, aside) != 0) {
        fail_with(why, "%s is damaged, and cannot be set aside: %s", path, strerror(errno));
        return FILING_FAILED;
    }
    fail_with(why, "The training record was damaged, so a new one begins. The old one is %s.",
              aside);
    return FILING_SET_ASIDE;
}

/* `change` may be NULL. */
static Filing read_locked(const char *folder, TrainingRecord *record, TrainingChange *change,
                          void *context, Failure *why)
{
    char path[PATH_SIZE];
    bool damaged;
    int held = lock(folder, why);
    if (held < 0)
        return FILING_FAILED;
    path_join(path, folder, FILE_NAME);
    Filing filing = !read_record(path, record, &damaged, why) ? FILING_FAILED
                    : damaged                                 ? set_aside(path, why)
                                                              : FILING_DONE;
    if (filing != FILING_FAILED && change) {
        Writer bytes = {0};
        change(record, context);
        training_write(&bytes, record);
        if (!file_replace(path, bytes.data, bytes.length, why))
            filing = FILING_FAILED;
        writer_free(&bytes);
    }
    close(held);
    return filing;
}

bool training_exists(const char *folder)
{
    char path[PATH_SIZE];
    return path_join(path, folder, FILE_NAME) && file_exists(path);
}

Filing training_load(const char *folder, TrainingRecord *record, Failure *why)
{
    char path[PATH_SIZE];
    bool damaged;
    /* With no folder the path is empty, and names no file. */
    path_join(path, folder, FILE_NAME);
    if (!read_record(path, record, &damaged, why))
        return FILING_FAILED;
    if (!damaged)
        return FILING_DONE;
    Failure cause;
    Filing filing = read_locked(folder, record, NULL, NULL, &cause);
    if (filing != FILING_DONE)
        fail_with(why, "%s%s", filing == FILING_FAILED ? "the training record is damaged; " : "",
                  cause.text);
    return filing;
}

Filing training_update(const char *folder, TrainingChange *change, void *context, Failure *why)
{
    TrainingRecord *record = memory_alloc(1, sizeof *record);
    Filing filing = read_locked(folder, record, change, context, why);
    free(record);
    return filing;
}
