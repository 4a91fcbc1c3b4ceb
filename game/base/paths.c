#include "game/base/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool path_join(char out[PATH_SIZE], const char *folder, const char *name)
{
    if (folder[0] && snprintf(out, PATH_SIZE, "%s/%s", folder, name) < PATH_SIZE)
        return true;
    out[0] = '\0';
    return false;
}

static void find_user_folder(char out[PATH_SIZE], const char *variable, const char *under_home)
{
    const char *base = getenv(variable), *home = getenv("HOME");
    if (base && base[0] == '/')
        path_join(out, base, "breach");
    else
        path_join(out, home ? home : "", under_home);
}

/* The caller frees it. */
static char *find_program(const char *program)
{
    char *found = realpath("/proc/self/exe", NULL);
    if (found || strchr(program, '/'))
        return found ? found : realpath(program, NULL);

    for (const char *search = getenv("PATH"); search && *search;) {
        char candidate[PATH_SIZE];
        int length = (int)strcspn(search, ":");
        snprintf(candidate, sizeof candidate, "%.*s/%s", length, search, program);
        if (access(candidate, X_OK) == 0)
            return realpath(candidate, NULL);
        search += length + (search[length] == ':');
    }
    return NULL;
}

static bool try_shipped(Paths *paths, const char *folder, const char *below)
{
    char landmark[PATH_SIZE];
    return snprintf(paths->shipped, PATH_SIZE, "%s%s", folder, below) < PATH_SIZE &&
           path_join(landmark, paths->shipped, "config/world.ini") && file_exists(landmark);
}

static bool find_shipped_above(Paths *paths, char *folder)
{
    enum { MOST_LEVELS = 5 };
    char *slash;
    for (int level = 0; level < MOST_LEVELS && (slash = strrchr(folder, '/')) != NULL; level++) {
        *slash = '\0';
        if (try_shipped(paths, folder, "") || try_shipped(paths, folder, "/share/breach"))
            return true;
    }
    return false;
}

bool paths_find(Paths *paths, const char *program, Failure *why)
{
    find_user_folder(paths->user_config, "XDG_CONFIG_HOME", ".config/breach");
    find_user_folder(paths->user_data, "XDG_DATA_HOME", ".local/share/breach");

    const char *chosen = getenv("BREACH_DATA");
    if (chosen && chosen[0])
        return try_shipped(paths, chosen, "") ||
               fail_with(why, "BREACH_DATA is %s, which has no config/world.ini", chosen);

    char *self = find_program(program);
    bool found = self && find_shipped_above(paths, self);
    free(self);
    return found || fail_with(why, "cannot find the game's config/ and maps/ near the program; "
                                   "set BREACH_DATA to the folder that holds them");
}
