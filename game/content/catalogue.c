#include "game/content/catalogue.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/content/folder.h"
#include "game/content/ini/values.h"

static void list_folder(Catalogue *catalogue, const char *folder, Shelf shelf)
{
    Arena arena = {0};
    FileNames files = folder_list_ini(folder, &arena);
    if (files.trouble.text[0])
        catalogue->trouble = files.trouble;
    for (int i = 0; i < files.count; i++) {
        CatalogueEntry entry = {.shelf = shelf};
        if (!path_join(entry.path, folder, files.names[i]))
            continue;
        path_map_id(entry.path, entry.id, sizeof entry.id);
        catalogue->entries = memory_grow(catalogue->entries, &catalogue->capacity,
                                         catalogue->count + 1, sizeof entry);
        catalogue->entries[catalogue->count++] = entry;
    }
    arena_free(&arena);
}

/* Paths and ids only: no file is opened. */
static void list_files(Catalogue *catalogue, const Paths *paths, const char *extra_folder)
{
    static const char *const FOLDERS[SHELF_COUNT] = {"maps", "maps/lessons", "maps/missions",
                                                     "maps"};
    *catalogue = (Catalogue){0};
    for (int shelf = 0; shelf < SHELF_COUNT; shelf++) {
        char folder[PATH_SIZE];
        const char *top = shelf == SHELF_CUSTOM ? paths->user_data : paths->shipped;
        if (path_join(folder, top, FOLDERS[shelf]))
            list_folder(catalogue, folder, (Shelf)shelf);
    }
    if (extra_folder)
        list_folder(catalogue, extra_folder, SHELF_CUSTOM);
}

static void copy_key(const Reading *reading, const Section *map, const char *key, char *out,
                     size_t size)
{
    const Entry *entry = section_entry(map, key);
    bool free_text = strcmp(key, "teaches") != 0;
    const char *text = entry ? value_of_entry(reading, entry, free_text).text : "";
    if (text[0])
        text_copy(out, size, text);
}

/* False for a file that is no map, such as one that is only there to be included. A map with
 * mistakes is listed, so that choosing it shows them. */
static bool describe(CatalogueEntry *entry)
{
    Arena arena = {0};
    Reading reading = {.scratch = &arena};
    Document document = document_peek(entry->path, &arena);

    const Section *map = document_find(&document, "map", "");
    text_copy(entry->name, sizeof entry->name, entry->id);
    copy_key(&reading, map, "name", entry->name, sizeof entry->name);
    copy_key(&reading, map, "briefing", entry->summary, sizeof entry->summary);
    copy_key(&reading, map, "teaches", entry->teaches, sizeof entry->teaches);
    bool is_map = document_find(&document, "layout", "") || section_entry(map, "include");
    arena_free(&arena);
    return is_map;
}

void catalogue_scan(Catalogue *catalogue, const Paths *paths, const char *extra_folder)
{
    list_files(catalogue, paths, extra_folder);
    int kept = 0;
    for (int i = 0; i < catalogue->count; i++) {
        CatalogueEntry *entry = &catalogue->entries[i];
        if (access(entry->path, R_OK) != 0)
            fail_with(&catalogue->trouble, "cannot read %s: %s", entry->path, strerror(errno));
        else if (describe(entry))
            catalogue->entries[kept++] = *entry;
    }
    catalogue->count = kept;
}

const CatalogueEntry *catalogue_find(const Catalogue *catalogue, const char *id)
{
    for (int i = 0; i < catalogue->count; i++)
        if (text_same_name(catalogue->entries[i].id, id))
            return &catalogue->entries[i];
    for (int i = 0; i < catalogue->count; i++) {
        char stem[MAP_ID_SIZE];
        path_stem(catalogue->entries[i].path, stem, sizeof stem);
        if (text_same_name(stem, id))
            return &catalogue->entries[i];
    }
    return NULL;
}

void catalogue_free(Catalogue *catalogue)
{
    free(catalogue->entries);
    *catalogue = (Catalogue){0};
}

bool catalogue_find_file(const Paths *paths, const char *id, char out[PATH_SIZE])
{
    Catalogue catalogue;
    list_files(&catalogue, paths, NULL);
    const CatalogueEntry *entry = catalogue_find(&catalogue, id);
    bool found = entry != NULL;
    if (found)
        memcpy(out, entry->path, PATH_SIZE);
    catalogue_free(&catalogue);
    return found;
}

bool catalogue_is_shipped(const Paths *paths, const char *id)
{
    Catalogue catalogue;
    list_files(&catalogue, paths, NULL);
    const CatalogueEntry *entry = catalogue_find(&catalogue, id);
    bool shipped = entry && entry->shelf != SHELF_CUSTOM;
    catalogue_free(&catalogue);
    return shipped;
}

static bool fail_no_map(const Catalogue *catalogue, const char *id, Failure *why)
{
    Suggestion suggestion = {.word = id};
    if (catalogue->trouble.text[0])
        return fail_with(why, "%s", catalogue->trouble.text);
    for (int i = 0; i < catalogue->count; i++)
        suggestion_offer(&suggestion, catalogue->entries[i].id);
    if (suggestion.best)
        return fail_with(why, "there is no such file or map; did you mean '%s'?", suggestion.best);
    return fail_with(why, "there is no such file or map");
}

bool catalogue_locate(const Paths *paths, const char *map, char out[PATH_SIZE], Failure *why)
{
    if (snprintf(out, PATH_SIZE, "%s", map) >= PATH_SIZE)
        return fail_with(why, "the path is longer than the limit of %d bytes", PATH_SIZE - 1);
    struct stat status;
    bool exists = stat(map, &status) == 0;
    if (strchr(map, '/') || (exists && !S_ISDIR(status.st_mode)))
        return true;

    char id[PATH_SIZE];
    if (snprintf(id, sizeof id, "%s.ini", map) < PATH_SIZE && file_exists(id)) {
        memcpy(out, id, sizeof id);
        return true;
    }
    Catalogue catalogue;
    list_files(&catalogue, paths, NULL);
    path_stem(map, id, MAP_ID_SIZE);
    const CatalogueEntry *entry = catalogue_find(&catalogue, id);
    if (entry)
        memcpy(out, entry->path, PATH_SIZE);
    bool ok = entry || exists || fail_no_map(&catalogue, id, why);
    catalogue_free(&catalogue);
    return ok;
}
