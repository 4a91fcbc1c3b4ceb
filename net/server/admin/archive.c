#include "net/server/admin/archive.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/base/text.h"
#include "net/recorder.h"

/* Of the limit, for results.csv; and as much again for the one before it. */
enum { RESULTS_SHARE = 16 };

/* A line that does not fit is taken off again, so that the next begins a row. */
static bool append(const char *path, const Writer *bytes, off_t size, Failure *why)
{
    int file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644);
    errno = file < 0 ? errno : ENOSPC;
    bool written = file >= 0 && write(file, bytes->data, bytes->length) == (ssize_t)bytes->length;
    if (!written)
        fail_with(why, "cannot write %s: %s", path, strerror(errno));
    if (!written && file >= 0 && ftruncate(file, size) != 0)
        text_append(why->text, sizeof why->text, ", and its last line is cut short");
    if (file >= 0)
        close(file);
    return written;
}

bool archive_keep_results(const Archive *archive, const char *room, const ResultLine *lines,
                          int count, Failure *why)
{
    char path[PATH_SIZE], older[PATH_SIZE];
    if (!path_join(path, archive->folder, "results.csv") ||
        !path_join(older, archive->folder, "results-older.csv"))
        return fail_with(why, "the state_folder's path is too long");
    Writer rows = {0}, csv = {0};
    for (int i = 0; i < count; i++)
        results_write_line(&rows, &lines[i], room);
    struct stat status;
    off_t size = stat(path, &status) == 0 ? status.st_size : 0;
    if (size + (off_t)rows.length > archive->most_bytes / RESULTS_SHARE && rename(path, older) == 0)
        size = 0;
    if (size == 0)
        results_write_heading(&csv);
    write_bytes(&csv, rows.data, rows.length);
    bool kept = file_make_parents(path, why) && append(path, &csv, size, why);
    writer_free(&rows);
    writer_free(&csv);
    return kept;
}

bool archive_keep_recording(const Archive *archive, const char *map_id, Reader recording,
                            Failure *why)
{
    int64_t most_bytes = archive->most_bytes - 2 * (archive->most_bytes / RESULTS_SHARE);
    if ((int64_t)recording.length > most_bytes)
        return fail_with(why, "the recording alone is larger than keep_mb allows");
    Paths paths = {0};
    RecordingShelf shelf;
    char folder[PATH_SIZE];
    snprintf(paths.user_data, sizeof paths.user_data, "%s", archive->folder);
    path_join(folder, archive->folder, "recordings");
    bool kept = recorder_write(folder, map_id, recording, why);
    shelf_open(&shelf, &paths);
    shelf_prune(&shelf, most_bytes);
    shelf_close(&shelf);
    return kept;
}
