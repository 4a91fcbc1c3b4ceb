#include "game/app/map_files.h"

#include "game/app/file_checks.h"
#include "game/content/catalogue.h"
#include "game/content/content.h"
#include "game/content/ini/document.h"

const KeyTable *own_keys_of_file(const char *path)
{
    Arena arena = {0};
    Document document = document_peek(path, &arena);
    const KeyTable *keys = own_keys_of(path, &document);
    arena_free(&arena);
    return keys;
}

bool operand_folder(const Paths *paths, const char *operand, char folder[PATH_SIZE])
{
    char campaign[PATH_SIZE];
    Failure unused;
    if (!catalogue_locate_campaign(paths, operand, campaign))
        return catalogue_locate(paths, operand, folder, &unused) && path_is_folder(folder);
    path_folder(campaign, folder);
    return true;
}

static bool has_drawing(const char *path)
{
    Arena arena = {0};
    Document document = document_peek(path, &arena);
    bool has = document_find(&document, "layout", "") != NULL;
    arena_free(&arena);
    return has;
}

typedef struct {
    bool loads, is_included;
} FileStanding;

static void mark_includes(const Content *content, const FileNames *files, FileStanding *standings)
{
    for (const Source *it = content->sources; it < content->sources + content->source_count; it++)
        for (int i = 0; it->kind == SOURCE_INCLUDE && i < files->count; i++)
            standings[i].is_included |= file_is_same(it->path, files->names[i]);
}

static FileStanding *load_each(const Paths *paths, const FileNames *files, Arena *arena)
{
    FileStanding *standings = arena_alloc(arena, (size_t)files->count, sizeof *standings);
    for (int i = 0; i < files->count; i++) {
        Failure ignored;
        Content *content = content_load_plain(paths, files->names[i], &ignored);
        standings[i].loads = content != NULL;
        if (content)
            mark_includes(content, files, standings);
        content_free(content);
    }
    return standings;
}

FileNames map_files_in(const Paths *paths, const char *folder, Arena *arena)
{
    FileNames files = folder_find_ini(folder, arena);
    const FileStanding *standings = load_each(paths, &files, arena);
    int kept = 0;
    for (int i = 0; i < files.count; i++) {
        const char *path = files.names[i];
        bool is_part = standings[i].is_included && !standings[i].loads && !has_drawing(path);
        if (!is_part)
            files.names[kept++] = path;
    }
    files.count = kept;
    return files;
}
