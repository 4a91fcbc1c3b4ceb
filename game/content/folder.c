#include "game/content/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "game/base/text.h"

static const char EXTENSION[] = ".ini";

const char *path_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

void path_folder(const char *path, char out[PATH_SIZE])
{
    int length = (int)(path_file_name(path) - path);
    snprintf(out, PATH_SIZE, "%.*s", max_int(1, length - 1), length > 0 ? path : ".");
}

static bool ends_with(const char *text, const char *end)
{
    size_t length = strlen(text);
    return length >= strlen(end) && strcasecmp(text + length - strlen(end), end) == 0;
}

bool path_is_ini(const char *path)
{
    return strlen(path) > strlen(EXTENSION) && ends_with(path, EXTENSION);
}

/* As it is written, since `maps` may be a link; or else by where it really is. */
static bool is_in_a_numbered_folder(const char *path)
{
    static const char *const FOLDERS[] = {"maps/lessons", "maps/missions"};
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s.", (int)(path_file_name(path) - path), path);
    char *real = realpath(folder, NULL);
    folder[max_int(0, (int)strlen(folder) - 2)] = '\0';
    bool found = false;
    for (int i = 0; i < COUNT_OF(FOLDERS); i++)
        found |= ends_with(folder, FOLDERS[i]) || (real && ends_with(real, FOLDERS[i]));
    free(real);
    return found;
}

void path_stem(const char *path, char *out, size_t size)
{
    const char *name = path_file_name(path);
    text_copy_bytes(out, size, name, strlen(name) - (path_is_ini(name) ? strlen(EXTENSION) : 0));
}

void path_map_id(const char *path, char *out, size_t size)
{
    const char *name = path_file_name(path);
    size_t digits = strspn(name, "0123456789");
    bool numbered = digits > 0 && name[digits] == '-' && is_in_a_numbered_folder(path);
    path_stem(numbered ? name + digits + 1 : name, out, size);
}

static int is_shown(const struct dirent *file)
{
    return file->d_name[0] != '.';
}

static int is_listed(const struct dirent *file)
{
    return is_shown(file) && path_is_ini(file->d_name);
}

static int compare_names(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static FileNames list_names(const char *folder, int (*is_wanted)(const struct dirent *),
                            Arena *arena)
{
    struct dirent **files = NULL;
    int count = scandir(folder, &files, is_wanted, compare_names), cause = errno;
    FileNames list = {.count = max_int(0, count)};
    if (count < 0 && !file_is_missing(folder))
        fail_with(&list.trouble, "cannot read the folder %s: %s", folder, strerror(cause));
    list.names = arena_alloc(arena, (size_t)list.count, sizeof(const char *));
    for (int i = 0; i < list.count; i++) {
        list.names[i] = arena_text(arena, files[i]->d_name, strlen(files[i]->d_name));
        free(files[i]);
    }
    free(files);
    return list;
}

FileNames folder_list_ini(const char *folder, Arena *arena)
{
    return list_names(folder, is_listed, arena);
}

FileNames folder_list_all(const char *folder, Arena *arena)
{
    return list_names(folder, is_shown, arena);
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool search_folder(const char *folder, int depth, FileNames *found, Arena *arena);

/* A link is not entered, since it may lead back up. */
static bool search_entry(const char *path, int depth, FileNames *found, Arena *arena)
{
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return search_folder(path, depth + 1, found, arena);
    /* To read a pipe or a device could take for ever. */
    if (!path_is_ini(path_file_name(path)) ||
        (stat(path, &status) == 0 && !S_ISREG(status.st_mode)))
        return true;
    if (found->count == MAX_FOUND_FILES)
        return fail_with(&found->trouble, "it holds more INI files than the limit of %d",
                         MAX_FOUND_FILES);
    found->names[found->count++] = arena_text(arena, path, strlen(path));
    return true;
}

/* False past a limit. A folder that cannot be read is trouble, but does not end the search. */
static bool search_folder(const char *folder, int depth, FileNames *found, Arena *arena)
{
    if (depth > MAX_FOLDER_DEPTH)
        return fail_with(&found->trouble, "its folders are nested deeper than the limit of %d",
                         MAX_FOLDER_DEPTH);
    FileNames entries = folder_list_all(folder, arena);
    if (entries.trouble.text[0])
        found->trouble = entries.trouble;
    for (int i = 0; i < entries.count; i++) {
        char path[PATH_SIZE];
        if (snprintf(path, sizeof path, "%s%s%s", folder, ends_with(folder, "/") ? "" : "/",
                     entries.names[i]) >= PATH_SIZE)
            return fail_with(&found->trouble, "a path in it is longer than the limit of %d bytes",
                             PATH_SIZE - 1);
        if (!search_entry(path, depth, found, arena))
            return false;
    }
    return true;
}

FileNames folder_find_ini(const char *folder, Arena *arena)
{
    FileNames found = {.names = arena_alloc(arena, MAX_FOUND_FILES, sizeof(const char *))};
    if (!search_folder(folder, 0, &found, arena))
        found.count = 0;
    return found;
}
