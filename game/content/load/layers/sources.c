/* Finds the files of a request and merges them into one document. Each file is a layer over those
 * before it: config/, the user's config, the map's includes, the map, and last the overrides. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/content/catalogue.h"
#include "game/content/config_folder.h"
#include "game/content/folder.h"
#include "game/content/ini/decode.h"
#include "game/content/load/layers/gains.h"
#include "game/content/load/layers/merging.h"

enum { MAX_TOTAL_BYTES = 4 * MAX_FILE_BYTES, MAX_TOTAL_LINES = 2 * MAX_ENTRIES };

typedef struct {
    Loader *loader;
    Source *sources;
    MapMaker makers[MAX_SOURCES]; /* of each of those */
    size_t total_bytes;
    int total_lines;
    int layer;
    const char *open[MAX_NESTING + 1]; /* the map, and the includes that lead from it to here */
    int depth;
    bool brains_only;
} Gatherer;

static bool was_included(const Gatherer *gatherer, const char *path)
{
    for (int i = 0; i < gatherer->loader->content->source_count; i++)
        if (gatherer->sources[i].kind == SOURCE_INCLUDE &&
            strcmp(gatherer->sources[i].path, path) == 0)
            return true;
    return false;
}

/* Given files of a kind come in the order in which they are read, so their paths do not matter. */
static const Source *next_given(const Gatherer *gatherer, SourceKind kind)
{
    const ContentRequest *request = gatherer->loader->request;
    int taken = 0;
    for (int i = 0; i < gatherer->loader->content->source_count; i++)
        taken += gatherer->sources[i].kind == kind;
    for (int i = 0; i < request->source_count; i++)
        if (request->sources[i].kind == kind && taken-- == 0)
            return &request->sources[i];
    return NULL;
}

static const char *fetch(const Gatherer *gatherer, SourceKind kind, const char *path, Failure *why)
{
    const ContentRequest *request = gatherer->loader->request;
    Arena *arena = kind == SOURCE_CONFIG && request->drop_config_text
                       ? &gatherer->loader->scratch
                       : &gatherer->loader->content->arena;
    if (request->sources) {
        const Source *given = next_given(gatherer, kind);
        fail_with(why, "it did not come with the map");
        return given ? decode_text(given->text, given->length, arena, why) : NULL;
    }
    if (kind == SOURCE_MAP && request->map_text)
        return decode_text(request->map_text, strlen(request->map_text), arena, why);
    return decode_file(path, arena, why);
}

/* A given include goes by its bare name from here on, but comes with its path. */
static MapMaker find_maker(const Gatherer *gatherer, SourceKind kind, const char *path)
{
    const ContentRequest *request = gatherer->loader->request;
    if (kind == SOURCE_CONFIG || gatherer->brains_only || !request->paths)
        return MAP_OF_USER;
    return catalogue_maker_of(request->paths,
                              request->sources ? next_given(gatherer, kind)->path : path);
}

static const Source *add_source(Gatherer *gatherer, SourceKind kind, const char *path, Failure *why)
{
    Content *content = gatherer->loader->content;
    if (content->source_count == MAX_SOURCES || gatherer->total_bytes > MAX_TOTAL_BYTES ||
        gatherer->total_lines > MAX_TOTAL_LINES) {
        fail_with(why, "together the files pass the limit of %d files, 4 MiB or %d lines",
                  MAX_SOURCES, MAX_TOTAL_LINES);
        return NULL;
    }
    const char *text = fetch(gatherer, kind, path, why);
    if (!text)
        return NULL;
    gatherer->makers[content->source_count] = find_maker(gatherer, kind, path);
    Source *source = &gatherer->sources[content->source_count++];
    *source = (Source){kind, arena_text(&content->arena, path, strlen(path)), text, strlen(text)};
    gatherer->total_bytes += source->length;
    for (const char *end = text; (end = strchr(end, '\n')) != NULL; end++)
        gatherer->total_lines++;
    return source;
}

static bool merge_section(Loader *loader, Section *section, SectionHome home, int layer)
{
    if (section_removes(loader, section, home))
        return true;
    Section *merged = document_find(&loader->document, section->kind, section->name);
    bool alone = section_stands_alone(loader, section, merged, home);
    Section entries = *section;
    if (alone) {
        if (!merged && !document_add(&loader->document, section))
            return false;
        merged = merged ? merged : section;
        entries.in_config = merged->in_config;
        entries.shipped = merged->shipped;
        *merged = entries;
        merged->first = merged->last = NULL;
        merged->layer = layer;
    }
    section_take_entries(merged, &entries, layer);
    return true;
}

static bool merge(Gatherer *gatherer, const Document *file, SectionHome home)
{
    int layer = gatherer->layer++;
    const Section *layout = document_find(&gatherer->loader->document, "layout", "");
    const Section *redrawn = home == IN_MAPS ? document_find(file, "layout", "") : NULL;
    if (layout && redrawn) {
        drop_scenery_of(gatherer->loader, layout);
        drop_gains(gatherer->loader, redrawn->origin);
    }
    for (int i = 0; i < file->count; i++) {
        Section *section = file->sections[i];
        if (!section_check_header(gatherer->loader, section, home) ||
            (gatherer->brains_only && !is_of_a_brain((SectionKind)section_kind_of(section))))
            continue;
        if (!merge_section(gatherer->loader, section, home, layer))
            return false;
    }
    return true;
}

/* Drops each "./" and "folder/../", so that one file has one path. */
static void tidy_path(char *path)
{
    char *out = path;
    int removable = 0;
    for (const char *in = path; *in;) {
        size_t length = strcspn(in, "/");
        length += in[length] == '/';
        bool up = strncmp(in, "../", 3) == 0;
        if (up && removable > 0) {
            for (out--; out > path && out[-1] != '/';)
                out--;
            removable--;
        } else if (strncmp(in, "./", 2) != 0 && (in[0] != '/' || in == path)) {
            removable += !up && in[0] != '/';
            memmove(out, in, length);
            out += length;
        }
        in += length;
    }
    *out = '\0';
}

static bool read_source(Gatherer *gatherer, const Source *source);

static bool is_open(const Gatherer *gatherer, const char *path)
{
    for (int i = 0; i < gatherer->depth; i++) {
        char tidy[PATH_SIZE];
        snprintf(tidy, sizeof tidy, "%s", gatherer->open[i]);
        tidy_path(tidy);
        if (strcmp(tidy, path) == 0)
            return true;
    }
    return false;
}

/* `include = bank`, with no such file, means the map of that name, wherever the game keeps it. */
static void find_named_map(const ContentRequest *request, const char *name, char path[PATH_SIZE])
{
    if (strchr(name, '/') || path_is_ini(name))
        return;
    if (request->sources)
        snprintf(path, PATH_SIZE, "%s", name);
    else if (file_is_missing(path))
        catalogue_find_file(request->paths, name, path);
}

bool include_locate(const ContentRequest *request, const char *parent, const char *name,
                    char path[PATH_SIZE])
{
    int folder_length = name[0] == '/' ? 0 : (int)(path_file_name(parent) - parent);
    if (snprintf(path, PATH_SIZE, "%.*s%s", folder_length, parent, name) >= PATH_SIZE) {
        path[0] = '\0';
        return false;
    }
    tidy_path(path);
    find_named_map(request, name, path);
    tidy_path(path);
    return true;
}

static bool lacks_extension(const Gatherer *gatherer, const char *path)
{
    char with_it[PATH_SIZE];
    return !gatherer->loader->request->sources &&
           snprintf(with_it, sizeof with_it, "%s.ini", path) < PATH_SIZE && file_exists(with_it);
}

static bool read_include(Gatherer *gatherer, const char *parent, const Value *name)
{
    char path[PATH_SIZE];
    if (name->text[0] == '\0')
        return value_fail(name, "the name of the file to include is missing");
    if (!include_locate(gatherer->loader->request, parent, name->text, path))
        return value_fail(name, "this path is longer than the limit of %d bytes", PATH_SIZE - 1);
    if (is_open(gatherer, path))
        return value_fail(name, "including '%s' makes a cycle: it leads back here", name->text);
    if (was_included(gatherer, path))
        return true;
    if (gatherer->depth > MAX_NESTING)
        return value_fail(name, "includes are nested deeper than the limit of %d", MAX_NESTING);
    Failure why;
    const Source *source = add_source(gatherer, SOURCE_INCLUDE, path, &why);
    if (source)
        return read_source(gatherer, source);
    return lacks_extension(gatherer, path)
               ? value_fail(name, "cannot include '%s'; did you mean '%s.ini'?", name->text,
                            name->text)
               : value_fail(name, "cannot include '%s': %s", name->text, why.text);
}

/* Of a file from a newer game nothing else is reported, since its keys are no mistakes. */
static bool format_is_read(Loader *loader, const Section *map)
{
    static const Key ROW = FORMAT_KEY(NULL, MAP_FORMAT);
    const Entry *entry = section_entry(map, ROW.key);
    if (!entry)
        return true;
    Value value = value_of_entry(&loader->reading, entry, false);
    value.key = &ROW;
    double format;
    return !scan_number(value.text, false, &format) || format <= MAP_FORMAT ||
           keys_read_format(&value, NULL);
}

static bool read_source(Gatherer *gatherer, const Source *source)
{
    Loader *loader = gatherer->loader;
    Document file = {.arena = &loader->scratch, .problems = loader->reading.problems};
    document_parse(&file, source->path, source->text);
    if (source->kind == SOURCE_CONFIG)
        return merge(gatherer, &file, IN_CONFIG);

    const Section *map = document_find(&file, "map", "");
    bool ok = format_is_read(loader, map);
    gatherer->open[gatherer->depth++] = source->path;
    for (const Entry *entry = map ? map->first : NULL; entry && ok; entry = entry->next)
        if (text_same_name(entry->key, "include")) {
            Value name = value_of_entry(&loader->reading, entry, false);
            ok = read_include(gatherer, source->path, &name);
        }
    gatherer->depth--;
    loader->makers[gatherer->layer] = gatherer->makers[source - gatherer->sources];
    return ok && merge(gatherer, &file, IN_MAPS);
}

static bool read_file(Gatherer *gatherer, SourceKind kind, const char *path)
{
    Failure why;
    const Source *source = add_source(gatherer, kind, path, &why);
    if (!source)
        diagnostics_error(gatherer->loader->reading.problems, (Origin){.file = path}, "%s",
                          why.text);
    else if (kind == SOURCE_MAP)
        gatherer->loader->map_path = source->path;
    return source && read_source(gatherer, source);
}

static bool read_config_folder(Gatherer *gatherer, const char *folder, bool shipped)
{
    FileNames files = folder_list_ini(folder, &gatherer->loader->scratch);
    bool ok = !files.trouble.text[0];
    if (!ok)
        diagnostics_error(gatherer->loader->reading.problems, (Origin){.file = folder}, "%s",
                          files.trouble.text);
    for (int i = 0; i < files.count; i++) {
        char path[PATH_SIZE];
        if (path_join(path, folder, files.names[i]) &&
            (shipped ? !config_has_own_reader(path) : config_is_content(path)))
            ok = read_file(gatherer, SOURCE_CONFIG, path) && ok;
    }
    return ok;
}

static bool was_read(const Gatherer *gatherer, const char *path)
{
    for (int i = 0; i < gatherer->loader->content->source_count; i++)
        if (file_is_same(path, gatherer->sources[i].path))
            return true;
    return false;
}

static bool read_config(Gatherer *gatherer)
{
    const ContentRequest *request = gatherer->loader->request;
    bool ok = true;
    if (request->sources) {
        for (int i = 0; i < request->source_count && ok; i++)
            if (request->sources[i].kind == SOURCE_CONFIG)
                ok = read_file(gatherer, SOURCE_CONFIG, request->sources[i].path);
        return ok;
    }
    char shipped[PATH_SIZE];
    path_join(shipped, request->paths->shipped, "config");
    ok = read_config_folder(gatherer, shipped, true);
    note_shipped_sections(gatherer->loader, gatherer->layer);
    ok = read_config_folder(gatherer, request->paths->user_config, false) && ok;
    if (request->config_file && !was_read(gatherer, request->config_file))
        ok = read_file(gatherer, SOURCE_CONFIG, request->config_file) && ok;
    return ok;
}

static bool read_map(Gatherer *gatherer)
{
    const ContentRequest *request = gatherer->loader->request;
    if (request->sources) {
        const Source *map = next_given(gatherer, SOURCE_MAP);
        return !map || read_file(gatherer, SOURCE_MAP, map->path);
    }
    if (request->map_text)
        return read_file(gatherer, SOURCE_MAP, request->map ? request->map : "map");
    if (!request->map)
        return true;
    char path[PATH_SIZE];
    Failure why;
    if (catalogue_locate(request->paths, request->map, path, &why))
        return read_file(gatherer, SOURCE_MAP, path);
    diagnostics_error(gatherer->loader->reading.problems, (Origin){.file = request->map}, "%s",
                      why.text);
    return false;
}

bool load_sources(Loader *loader)
{
    Gatherer gatherer = {.loader = loader, .sources = LOADER_KEEP(loader, MAX_SOURCES, Source)};
    loader->content->sources = gatherer.sources;
    bool ok = read_config(&gatherer);
    loader->first_map_layer = gatherer.layer;
    note_config_sections(loader);
    gatherer.brains_only = loader->request->brains_of != NULL;
    if (gatherer.brains_only)
        ok = read_file(&gatherer, SOURCE_INCLUDE, loader->request->brains_of) && ok;
    gatherer.brains_only = false;
    ok = read_map(&gatherer) && ok;
    if (ok) {
        load_overrides(loader, gatherer.layer);
        drop_gains_unasked(loader);
    }
    tell_entries_of_removals(loader);
    for (int i = 0; loader->request->drop_config_text && i < loader->content->source_count; i++)
        if (gatherer.sources[i].kind == SOURCE_CONFIG)
            gatherer.sources[i] = (Source){SOURCE_CONFIG, gatherer.sources[i].path, .text = ""};
    return ok;
}
