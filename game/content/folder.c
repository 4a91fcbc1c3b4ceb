#include "game/content/folder.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "game/base/text.h"

static const char EXTENSION[] = ".ini";

const char *path_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_is_ini(const char *path)
{
    size_t length = strlen(path);
    return length > strlen(EXTENSION) &&
           strcasecmp(path + length - strlen(EXTENSION), EXTENSION) == 0;
}

static bool is_directly_in(const char *path, const char *folder)
{
    size_t length = strlen(folder), before = (size_t)(path_file_name(path) - path);
    return before >= length && strncmp(path + before - length, folder, length) == 0;
}

void path_map_id(const char *path, char *out, size_t size)
{
    const char *name = path_file_name(path);
    size_t digits = strspn(name, "0123456789");
    if (digits > 0 && name[digits] == '-' &&
        (is_directly_in(path, "maps/lessons/") || is_directly_in(path, "maps/missions/")))
        name += digits + 1;
    text_copy_bytes(out, size, name, strlen(name) - (path_is_ini(name) ? strlen(EXTENSION) : 0));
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
    FileNames list = {.count = max_int(0, scandir(folder, &files, is_listed, compare_names))};
    list.names = arena_alloc(arena, (size_t)list.count, sizeof(const char *));
    for (int i = 0; i < list.count; i++) {
        list.names[i] = arena_text(arena, files[i]->d_name, strlen(files[i]->d_name));
        free(files[i]);
    }
    free(files);
    return list;
}
