#include "game/content/catalogue.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/content/folder.h"
#include "game/content/ini/values.h"
#include "game/content/share/format_1.h"
#include "game/content/skills.h"

static const char *const FOLDERS[SHELF_COUNT] = {"maps", "maps/lessons", "maps/missions", "maps"};

static void add_entry(Catalogue *catalogue, const CatalogueEntry *entry)
{
    catalogue->entries =
        memory_grow(catalogue->entries, &catalogue->capacity, catalogue->count + 1, sizeof *entry);
    catalogue->entries[catalogue->count++] = *entry;
}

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
        add_entry(catalogue, &entry);
    }
    arena_free(&arena);
}

static void leave_name_to_user(const Catalogue *catalogue, CatalogueEntry *shipped)
{
    for (const CatalogueEntry *it = shipped; it < catalogue->entries + catalogue->count; it++)
        if (it->shelf == SHELF_CUSTOM && text_same_name(it->id, shipped->id) &&
            !format_1_ships_map(shipped->id) && !file_is_same(it->path, shipped->path))
            path_stem(shipped->path, shipped->id, sizeof shipped->id);
}

/* Paths and ids only: no file is opened. */
static void list_files(Catalogue *catalogue, const Paths *paths, const char *extra_folder)
{
    *catalogue = (Catalogue){0};
    for (int shelf = 0; shelf < SHELF_COUNT; shelf++) {
        char folder[PATH_SIZE];
        const char *top = shelf == SHELF_CUSTOM ? paths->user_data : paths->shipped;
        if (path_join(folder, top, FOLDERS[shelf]))
            list_folder(catalogue, folder, (Shelf)shelf);
    }
    if (extra_folder)
        list_folder(catalogue, extra_folder, SHELF_CUSTOM);
    for (int i = 0; i < catalogue->count && catalogue->entries[i].shelf != SHELF_CUSTOM; i++)
        leave_name_to_user(catalogue, &catalogue->entries[i]);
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

/* A map with mistakes is listed, so that choosing it shows them. */
bool catalogue_describe(CatalogueEntry *entry)
{
    Arena arena = {0};
    Reading reading = {.scratch = &arena};
    Document document = document_peek_head(entry->path, &arena);

    const Section *map = document_find(&document, "map", "");
    text_copy(entry->name, sizeof entry->name, entry->id);
    copy_key(&reading, map, "name", entry->name, sizeof entry->name);
    copy_key(&reading, map, "briefing", entry->summary, sizeof entry->summary);
    copy_key(&reading, map, "teaches", entry->teaches, sizeof entry->teaches);
    bool is_map = document_find(&document, "layout", "") || section_entry(map, "include");
    arena_free(&arena);
    return is_map;
}

static bool goes_before(const CatalogueEntry *entry, const CatalogueEntry *other)
{
    return entry->shelf == SHELF_LESSONS && other->shelf == SHELF_LESSONS &&
           skill_is_basic(entry->teaches) && !skill_is_basic(other->teaches);
}

static void put_basic_lessons_first(Catalogue *catalogue)
{
    CatalogueEntry *entries = catalogue->entries;
    for (int i = 1; i < catalogue->count; i++)
        for (int at = i; at > 0 && goes_before(&entries[at], &entries[at - 1]); at--) {
            CatalogueEntry later = entries[at - 1];
            entries[at - 1] = entries[at];
            entries[at] = later;
        }
}

void catalogue_scan(Catalogue *catalogue, const Paths *paths, const char *extra_folder)
{
    list_files(catalogue, paths, extra_folder);
    int kept = 0;
    for (int i = 0; i < catalogue->count; i++) {
        CatalogueEntry *entry = &catalogue->entries[i];
        if (access(entry->path, R_OK) != 0)
            fail_with(&catalogue->trouble, "cannot read %s: %s", entry->path, strerror(errno));
        else if (catalogue_describe(entry))
            catalogue->entries[kept++] = *entry;
    }
    catalogue->count = kept;
    put_basic_lessons_first(catalogue);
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

bool catalogue_hides(const Paths *paths, const char *id)
{
    Catalogue catalogue;
    list_files(&catalogue, paths, NULL);
    const CatalogueEntry *entry = catalogue_find(&catalogue, id);
    bool shipped = entry && entry->shelf != SHELF_CUSTOM;
    catalogue_free(&catalogue);
    return shipped && format_1_ships_map(id);
}

MapMaker catalogue_maker_of(const Paths *paths, const char *path)
{
    char folder[PATH_SIZE], shipped[PATH_SIZE], id[MAP_ID_SIZE];
    path_folder(path, folder);
    for (int shelf = 0; shelf < SHELF_CUSTOM; shelf++)
        if (path_join(shipped, paths->shipped, FOLDERS[shelf]) && file_is_same(folder, shipped) &&
            file_exists(path)) {
            path_map_id(path, id, sizeof id);
            return format_1_ships_map(id) ? MAP_OF_FIRST_RELEASE : MAP_OF_LATER_RELEASE;
        }
    return MAP_OF_USER;
}

void catalogue_id_of(const Paths *paths, const char *path, char id[MAP_ID_SIZE])
{
    char found[PATH_SIZE];
    path_map_id(path, id, MAP_ID_SIZE);
    if (catalogue_maker_of(paths, path) == MAP_OF_LATER_RELEASE &&
        catalogue_find_file(paths, id, found) && !file_is_same(found, path))
        path_stem(path, id, MAP_ID_SIZE);
}

static const char CAMPAIGN_FILE[] = "campaign.ini";

bool document_is_campaign(const char *path, const Document *document)
{
    return !document_find(document, "layout", "") && !document_find(document, "map", "") &&
           (text_same_name(path_file_name(path), CAMPAIGN_FILE) ||
            document_find(document, "campaign", ""));
}

static bool is_campaign_file(const char *path)
{
    if (!text_same_name(path_file_name(path), CAMPAIGN_FILE) || !file_exists(path))
        return false;
    Arena arena = {0};
    Document document = document_peek(path, &arena);
    bool is_campaign = document_is_campaign(path, &document);
    arena_free(&arena);
    return is_campaign;
}

static bool find_campaign_in(const char *folder, char out[PATH_SIZE])
{
    Arena arena = {0};
    FileNames files = folder_list_ini(folder, &arena);
    const char *slash = folder[0] && folder[strlen(folder) - 1] == '/' ? "" : "/";
    bool found = false;
    for (int i = 0; i < files.count && !found; i++)
        found = snprintf(out, PATH_SIZE, "%s%s%s", folder, slash, files.names[i]) < PATH_SIZE &&
                is_campaign_file(out);
    arena_free(&arena);
    return found;
}

/* Paths, and each folder's name as its id. */
static void list_campaigns(Catalogue *catalogue, const Paths *paths)
{
    for (int users = 0; users <= 1; users++) {
        char maps[PATH_SIZE], folder[PATH_SIZE];
        Arena arena = {0};
        CatalogueEntry entry = {.shelf = users ? SHELF_CUSTOM : SHELF_MISSIONS};
        FileNames names = path_join(maps, users ? paths->user_data : paths->shipped, "maps")
                              ? folder_list_all(maps, &arena)
                              : (FileNames){0};
        for (int i = 0; i < names.count; i++) {
            text_copy(entry.id, sizeof entry.id, names.names[i]);
            if (path_join(folder, maps, names.names[i]) && find_campaign_in(folder, entry.path))
                add_entry(catalogue, &entry);
        }
        arena_free(&arena);
    }
}

/* Among what list_campaigns gave, the first of that name. */
static const CatalogueEntry *find_campaign(const Catalogue *catalogue, const char *id)
{
    for (int i = 0; i < catalogue->count; i++)
        if (text_same_name(catalogue->entries[i].id, id))
            return &catalogue->entries[i];
    return NULL;
}

static void name_by_place(CatalogueEntry *entry)
{
    char folder[PATH_SIZE];
    path_folder(entry->path, folder);
    char *real = realpath(folder, NULL);
    const char *place = real ? real : folder;
    text_copy(entry->name, sizeof entry->name, path_file_name(place));
    text_format(entry->id, sizeof entry->id, "%.50s-%08x", entry->name,
                (unsigned)text_name_hash(place));
    free(real);
}

static CatalogueEntry describe_campaign(const Catalogue *listed, const char *path)
{
    CatalogueEntry entry = {.shelf = SHELF_CUSTOM};
    snprintf(entry.path, sizeof entry.path, "%s", path);
    name_by_place(&entry);
    for (int i = 0; i < listed->count; i++) {
        const CatalogueEntry *it = &listed->entries[i];
        if (find_campaign(listed, it->id) == it && file_is_same(it->path, path)) {
            text_copy(entry.id, sizeof entry.id, it->id);
            entry.shelf = it->shelf;
        }
    }
    Arena arena = {0};
    Reading reading = {.scratch = &arena};
    Document document = document_peek(path, &arena);
    const Section *head = document_find(&document, "campaign", "");
    copy_key(&reading, head, "name", entry.name, sizeof entry.name);
    copy_key(&reading, head, "briefing", entry.summary, sizeof entry.summary);
    arena_free(&arena);
    return entry;
}

CatalogueEntry catalogue_campaign_at(const Paths *paths, const char *path)
{
    Catalogue listed = {0};
    list_campaigns(&listed, paths);
    CatalogueEntry entry = describe_campaign(&listed, path);
    catalogue_free(&listed);
    return entry;
}

void catalogue_scan_campaigns(Catalogue *catalogue, const Paths *paths, const char *extra_path)
{
    Catalogue listed = {0};
    list_campaigns(&listed, paths);
    *catalogue = (Catalogue){0};
    for (int i = extra_path ? -1 : 0; i < listed.count; i++) {
        CatalogueEntry entry =
            describe_campaign(&listed, i < 0 ? extra_path : listed.entries[i].path);
        if (!find_campaign(catalogue, entry.id))
            add_entry(catalogue, &entry);
    }
    catalogue_free(&listed);
}

static bool fail_no_map(Catalogue *catalogue, const Paths *paths, const char *id, Failure *why)
{
    Suggestion suggestion = {.word = id};
    if (catalogue->trouble.text[0])
        return fail_with(why, "%s", catalogue->trouble.text);
    list_campaigns(catalogue, paths);
    for (int i = 0; i < catalogue->count; i++)
        suggestion_offer(&suggestion, catalogue->entries[i].id);
    if (suggestion.best)
        return fail_with(why, "there is no such file or map; did you mean '%s'?", suggestion.best);
    return fail_with(why, "there is no such file or map");
}

/* It may be a folder. */
static bool locate_file(const Paths *paths, const char *map, char out[PATH_SIZE], Failure *why)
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
    bool ok = entry || exists || fail_no_map(&catalogue, paths, id, why);
    catalogue_free(&catalogue);
    return ok;
}

/* `path` is what locate_file made of the operand, or NULL. */
static bool campaign_meant_by(const Paths *paths, const char *operand, const char *path,
                              char out[PATH_SIZE])
{
    if (path) {
        memcpy(out, path, PATH_SIZE);
        return path_is_folder(path) ? find_campaign_in(path, out) : is_campaign_file(path);
    }
    Catalogue listed = {0};
    list_campaigns(&listed, paths);
    const CatalogueEntry *entry = find_campaign(&listed, operand);
    bool found = entry != NULL;
    if (found)
        memcpy(out, entry->path, PATH_SIZE);
    catalogue_free(&listed);
    return found;
}

bool catalogue_locate_campaign(const Paths *paths, const char *operand, char out[PATH_SIZE])
{
    char path[PATH_SIZE];
    Failure unused;
    return campaign_meant_by(paths, operand,
                             locate_file(paths, operand, path, &unused) ? path : NULL, out);
}

bool catalogue_locate(const Paths *paths, const char *map, char out[PATH_SIZE], Failure *why)
{
    char campaign[PATH_SIZE], folder[PATH_SIZE];
    bool found = locate_file(paths, map, out, why);
    if (!campaign_meant_by(paths, map, found ? out : NULL, campaign))
        return found;
    path_folder(campaign, folder);
    return fail_with(why,
                     "this is a campaign, and only play, host, check and test take one; give one "
                     "of its maps, which are in %s/, or to share it, copy that folder",
                     folder);
}

bool catalogue_locate_career(const Paths *paths, char out[PATH_SIZE])
{
    return path_join(out, paths->shipped, "maps/" CAREER_ID "/campaign.ini") && file_exists(out);
}
