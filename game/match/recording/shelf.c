#include "game/match/recording/shelf.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/base/memory.h"
#include "game/base/text.h"

static void folder_of(const RecordingShelf *shelf, bool kept, char out[PATH_SIZE])
{
    if (kept)
        path_join(out, shelf->folder, "kept");
    else
        memcpy(out, shelf->folder, PATH_SIZE);
}

void shelf_path(const RecordingShelf *shelf, const SavedRecording *recording, char out[PATH_SIZE])
{
    char folder[PATH_SIZE];
    folder_of(shelf, recording->kept, folder);
    path_join(out, folder, recording->name);
}

static void list_folder(RecordingShelf *shelf, bool kept)
{
    char path[PATH_SIZE];
    folder_of(shelf, kept, path);
    DIR *folder = opendir(path);
    int cause = errno;
    if (!folder && !file_is_missing(path))
        fail_with(&shelf->trouble, "cannot read the folder %s: %s", path, strerror(cause));
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        struct stat status;
        if (fnmatch("*" RECORDING_SUFFIX, entry->d_name, 0) != 0 ||
            fstatat(dirfd(folder), entry->d_name, &status, 0) != 0 || !S_ISREG(status.st_mode) ||
            status.st_size == 0)
            continue;
        shelf->recordings = memory_grow(shelf->recordings, &shelf->capacity, shelf->count + 1,
                                        sizeof *shelf->recordings);
        SavedRecording *recording = &shelf->recordings[shelf->count++];
        *recording =
            (SavedRecording){.bytes = status.st_size, .saved_s = status.st_mtime, .kept = kept};
        snprintf(recording->name, sizeof recording->name, "%s", entry->d_name);
    }
    closedir(folder);
}

static int newest_first(const void *first, const void *second)
{
    const SavedRecording *a = first, *b = second;
    return a->saved_s != b->saved_s ? (a->saved_s < b->saved_s ? 1 : -1) : strcmp(b->name, a->name);
}

void shelf_open(RecordingShelf *shelf, const Paths *paths)
{
    *shelf = (RecordingShelf){0};
    path_join(shelf->folder, paths->user_data, "recordings");
    list_folder(shelf, true);
    list_folder(shelf, false);
    if (shelf->count > 0)
        qsort(shelf->recordings, (size_t)shelf->count, sizeof *shelf->recordings, newest_first);
}

void shelf_close(RecordingShelf *shelf)
{
    free(shelf->recordings);
    *shelf = (RecordingShelf){0};
}

static bool holds(const RecordingShelf *shelf, const SavedRecording *recording, Reader bytes)
{
    char path[PATH_SIZE];
    Writer file = {0};
    Failure why;
    shelf_path(shelf, recording, path);
    bool same = file_read(path, bytes.length, &file, &why) && file.length == bytes.length &&
                memcmp(file.data, bytes.data, bytes.length) == 0;
    writer_free(&file);
    return same;
}

SavedRecording *shelf_find(const RecordingShelf *shelf, Reader bytes)
{
    for (int i = 0; i < shelf->count && bytes.length > 0; i++)
        if (shelf->recordings[i].bytes == (int64_t)bytes.length &&
            holds(shelf, &shelf->recordings[i], bytes))
            return &shelf->recordings[i];
    return NULL;
}

bool shelf_keep(const RecordingShelf *shelf, SavedRecording *recording, bool kept, Failure *why)
{
    char from[PATH_SIZE], to[PATH_SIZE];
    SavedRecording moved = *recording;
    moved.kept = kept;
    shelf_path(shelf, recording, from);
    shelf_path(shelf, &moved, to);
    if (file_exists(to))
        return kept == recording->kept || fail_with(why, "%s already exists", to);
    if (!file_make_parents(to, why))
        return false;
    if (rename(from, to) != 0)
        return fail_with(why, "cannot move %s: %s", from, strerror(errno));
    *recording = moved;
    return true;
}

bool shelf_map_id(const SavedRecording *recording, char out[RECORDING_NAME_SIZE])
{
    enum { DATE_DIGITS = 8, TIME_DIGITS = 6 };
    const char *const digits = "0123456789", *date = recording->name,
                      *time = date + DATE_DIGITS + 1, *id = time + TIME_DIGITS + 1;
    if (strspn(date, digits) != DATE_DIGITS || date[DATE_DIGITS] != '-' ||
        strspn(time, digits) != TIME_DIGITS || time[TIME_DIGITS] != '-')
        return false;
    text_copy_bytes(out, RECORDING_NAME_SIZE, id, strlen(id) - strlen(RECORDING_SUFFIX));
    return true;
}

static bool may_prune(const SavedRecording *recording)
{
    char id[RECORDING_NAME_SIZE];
    return !recording->kept && shelf_map_id(recording, id);
}

void shelf_prune(RecordingShelf *shelf, int64_t most_bytes)
{
    int64_t total_bytes = 0;
    int left = 0;
    for (int i = 0; i < shelf->count; i++) {
        const SavedRecording *recording = &shelf->recordings[i];
        char path[PATH_SIZE];
        shelf_path(shelf, recording, path);
        bool older = total_bytes > 0;
        total_bytes += may_prune(recording) ? recording->bytes : 0;
        if (!older || !may_prune(recording) || total_bytes <= most_bytes || unlink(path) != 0)
            shelf->recordings[left++] = *recording;
    }
    shelf->count = left;
}
