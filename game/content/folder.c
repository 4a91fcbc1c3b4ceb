#include "game/content/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "game/base/files.h"
#include "game/base/text.h"

static const char EXTENSION[] = ".ini";

const char *path_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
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

static int is_listed(const struct dirent *file)
{
    return file->d_name[0] != '.' && path_is_ini(file->d_name);
}

static int compare_names(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

FileNames folder_list_ini(const char *folder, Arena *arena)
{
    struct dirent **files = NULL;
    int count = scandir(folder, &files, is_listed, compare_names), cause = errno;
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
