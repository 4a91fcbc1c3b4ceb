#include "net/recorder.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "game/base/paths.h"
#include "game/base/quota.h"
#include "game/base/text.h"

enum { MOST_NAMES_TRIED = 100 };

static bool name_file(char path[PATH_SIZE], const char *folder, const char *map_id, time_t when)
{
    char stamp[32], name[128];
    struct tm local = {0};
    localtime_r(&when, &local);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &local);
    text_format(name, sizeof name, "%s-%.64s%s", stamp, map_id, RECORDING_SUFFIX);
    /* The id may have come from a server, which must not choose the folder. */
    for (char *at = name; (at = strchr(at, '/')) != NULL;)
        *at = '_';
    return path_join(path, folder, name);
}

bool recorder_start(Recorder *recorder, const char *folder, const char *map_id, Failure *why)
{
    /* A name that is taken moves on a second, which keeps the names in order. */
    for (int late_s = 0; late_s < MOST_NAMES_TRIED; late_s++) {
        char path[PATH_SIZE];
        if (!name_file(path, folder, map_id, time(NULL) + late_s))
            return fail_with(why, "there is no folder for recordings");
        if (!file_make_parents(path, why))
            return false;
        int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
        if (descriptor >= 0) {
            *recorder = (Recorder){.open = true, .descriptor = descriptor};
            memcpy(recorder->path, path, PATH_SIZE);
            return true;
        }
        if (errno != EEXIST)
            break;
    }
    return fail_with(why, "%s: %s", folder, strerror(errno));
}

static bool write_the_rest(Recorder *recorder, Reader recording, Failure *why)
{
    while (recorder->written < recording.length) {
        ssize_t written = write(recorder->descriptor, recording.data + recorder->written,
                                recording.length - recorder->written);
        if (written < 0)
            return fail_with(why, "%s", strerror(errno));
        recorder->written += (size_t)written;
    }
    return true;
}

bool recorder_catch_up(Recorder *recorder, Reader recording, Failure *why)
{
    bool first = recorder->written == 0;
    if (!recorder->open || (quota_allows(recorder->path, recording.length, why) &&
                            write_the_rest(recorder, recording, why)))
        return true;
    if (first)
        unlink(recorder->path);
    recorder_stop(recorder);
    return false;
}

void recorder_stop(Recorder *recorder)
{
    if (recorder->open)
        close(recorder->descriptor);
    *recorder = (Recorder){0};
}

bool recorder_write(const char *folder, const char *map_id, Reader recording, Failure *why)
{
    Recorder recorder = {0};
    bool written = recorder_start(&recorder, folder, map_id, why) &&
                   recorder_catch_up(&recorder, recording, why);
    recorder_stop(&recorder);
    return written;
}
