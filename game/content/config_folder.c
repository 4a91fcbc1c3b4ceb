#include "game/content/config_folder.h"

#include "game/base/paths.h"
#include "game/content/folder.h"
#include "game/content/load/loader.h"

static const char SETTINGS[] = "settings are read only from settings.ini",
                  SERVER[] = "a server's settings are read only from server.ini, or by --config",
                  MAP[] = "a map belongs in the maps folder";

/* The sections that give a stray away. A file with none of them is content, mistakes and all. */
static const struct {
    const char *section, *why_unread;
} SIGNS[] = {{"settings", SETTINGS},
             {"keys", SETTINGS},
             {"server", SERVER},
             {"rooms", SERVER},
             {"layout", MAP},
             {"map", MAP},
             {".ShellClassInfo", "it belongs to Windows"}};

static const char *const OWN_READERS[] = {"settings.ini", "server.ini"};

bool config_has_own_reader(const char *path)
{
    return word_find(OWN_READERS, COUNT_OF(OWN_READERS), path_file_name(path)) != NO_INDEX;
}

/* NULL for a file that is no stray. */
static const char *why_unread(const char *path)
{
    Arena arena = {0};
    Document document = document_peek(path, &arena);
    const char *why = NULL;
    for (int i = 0; !why && i < COUNT_OF(SIGNS); i++)
        why = document_find(&document, SIGNS[i].section, "") ? SIGNS[i].why_unread : NULL;
    /* Definitions that are out of place there were meant as config, so the mix stays an error. */
    for (int i = 0; why && i < document.count; i++) {
        int kind = section_kind_of(document.sections[i]);
        if (kind != NO_INDEX && !(why == MAP && SECTION_SPECS[kind].homes & IN_MAPS))
            why = NULL;
    }
    arena_free(&arena);
    return why;
}

bool config_is_content(const char *path)
{
    return !config_has_own_reader(path) && !why_unread(path);
}

/* By the file and not by its name: on some disks Server.ini is server.ini, and on others not. */
static bool is_read_as_settings(const char *folder, const char *path)
{
    char settings[PATH_SIZE];
    for (int i = 0; i < COUNT_OF(OWN_READERS); i++)
        if (path_join(settings, folder, OWN_READERS[i]) && file_is_same(settings, path))
            return true;
    return false;
}

void config_warn_of_strays(const char *folder, Diagnostics *problems)
{
    Arena arena = {0};
    FileNames files = folder_list_ini(folder, &arena);
    for (int i = 0; i < files.count; i++) {
        char path[PATH_SIZE];
        if (!path_join(path, folder, files.names[i]) || is_read_as_settings(folder, path))
            continue;
        const char *why = why_unread(path);
        if (why)
            diagnostics_warn(problems, (Origin){.file = path}, "this file is left out: %s", why);
    }
    arena_free(&arena);
}
