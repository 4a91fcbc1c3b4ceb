#include "game/content/assist/analysis.h"

#include <stdlib.h>
#include <string.h>

#include "game/content/ini/decode.h"
#include "game/content/reference.h"

static void split_lines(Analysis *analysis, Arena *arena)
{
    char *rest = arena_text(arena, analysis->text, strlen(analysis->text));
    analysis->line_count = 1;
    for (const char *end = rest; (end = strchr(end, '\n')) != NULL; end++)
        analysis->line_count++;
    analysis->lines = arena_alloc(arena, (size_t)analysis->line_count, sizeof(const char *));
    for (int i = 0; i < analysis->line_count; i++)
        analysis->lines[i] = strsep(&rest, "\n");
}

static void begin_load(Analysis *analysis)
{
    Loader *loader = &analysis->loader;
    loader->request = &analysis->request;
    loader->content = &analysis->gathered;
    loader->map = &analysis->gathered.map;
    loader->reading =
        (Reading){&analysis->ignored, &loader->scratch, &analysis->gathered.arena, loader};
    loader->document = (Document){.arena = &loader->scratch, .problems = &analysis->ignored};
    analysis->gathered.source_count = 0;
}

/* The files of config as they are on the disk, with this one in its place among them, or last. */
static void request_config(Analysis *analysis)
{
    begin_load(analysis);
    load_sources(&analysis->loader);
    int count = analysis->gathered.source_count, own = count;
    Source *sources = LOADER_KEEP(&analysis->loader, count + 1, Source);
    for (int i = 0; i < count; i++) {
        sources[i] = analysis->gathered.sources[i];
        if (file_is_same(sources[i].path, analysis->path))
            own = i;
    }
    sources[own] = (Source){SOURCE_CONFIG, analysis->path, analysis->text, strlen(analysis->text)};
    analysis->request.sources = sources;
    analysis->request.source_count = max_int(count, own + 1);
}

/* The loader gives a file up at an `include` that fails, but its own names are still wanted. */
static void add_own_sections(Analysis *analysis)
{
    Loader *loader = &analysis->loader;
    for (int i = 0; i < analysis->document.count; i++) {
        Section *section = analysis->document.sections[i];
        if (section_check_header(loader, section, analysis->home) &&
            !document_find(&loader->document, section->kind, section->name))
            document_add(&loader->document, section);
    }
}

static void gather(Analysis *analysis)
{
    if (analysis->home == IN_CONFIG) {
        request_config(analysis);
    } else {
        analysis->request.map = analysis->path;
        analysis->request.map_text = analysis->text;
    }
    begin_load(analysis);
    if (!load_sources(&analysis->loader))
        add_own_sections(analysis);
    if (loader_sort_sections(&analysis->loader) && analysis->home == IN_MAPS)
        load_layout(&analysis->loader);
}

Analysis *analysis_make(const Paths *paths, const char *path, Reader bytes,
                        OwnKeysFinder *find_own_keys, Diagnostics *problems)
{
    Analysis *analysis = memory_alloc(1, sizeof *analysis);
    Arena *arena = &analysis->loader.scratch;
    Failure why;
    const char *text = decode_text(bytes.data, bytes.length, arena, &why);
    if (!text)
        diagnostics_error(problems, (Origin){.file = path}, "%s", why.text);
    analysis->path = arena_text(arena, path, strlen(path));
    analysis->safe_path = arena_safe_text(arena, path);
    analysis->text = text ? text : "";
    analysis->request.paths = paths;
    split_lines(analysis, arena);

    analysis->document = (Document){.arena = arena, .problems = &analysis->ignored};
    document_parse(&analysis->document, analysis->path, analysis->text);
    /* The parser stops at a flood of errors, and the loader is about to find these again. */
    diagnostics_free(&analysis->ignored);
    analysis->own_keys = find_own_keys(path, &analysis->document);
    analysis->home = document_looks_like_config(path, &analysis->document) ? IN_CONFIG : IN_MAPS;
    if (!analysis->own_keys)
        gather(analysis);
    return analysis;
}

void analysis_free(Analysis *analysis)
{
    if (!analysis)
        return;
    diagnostics_free(&analysis->ignored);
    arena_free(&analysis->gathered.arena);
    arena_free(&analysis->loader.scratch);
    free(analysis);
}

const KeyTable *analysis_own_keys(const Analysis *analysis)
{
    return analysis->own_keys;
}

const char *analysis_text(const Analysis *analysis)
{
    return analysis->text;
}

ContentRequest analysis_request(const Analysis *analysis)
{
    return analysis->request;
}

bool analysis_holds(const Analysis *analysis, Origin origin)
{
    return strcmp(origin.file, analysis->path) == 0 ||
           strcmp(origin.file, analysis->safe_path) == 0;
}

const char *analysis_line(const Analysis *analysis, int line)
{
    return line >= 1 && line <= analysis->line_count ? analysis->lines[line - 1] : "";
}

const SectionSpec *analysis_spec(const Analysis *analysis, const Section *section)
{
    if (analysis_is_of_campaign(analysis))
        return campaign_spec_of(section);
    int kind = analysis->own_keys ? NO_INDEX : section_kind_of(section);
    return kind == NO_INDEX || kind == SECTION_TUNING ? NULL : &SECTION_SPECS[kind];
}

const KeyTable *analysis_grouped_keys(const Analysis *analysis)
{
    return analysis->own_keys ? analysis->own_keys : &TUNING_KEYS;
}

static bool may_remove(const Analysis *analysis, const Section *section)
{
    int kind = section_kind_of(section);
    return kind != NO_INDEX && kind != SECTION_MAP &&
           section_entry(document_find(&analysis->document, "map", ""), "include");
}

const Key *analysis_row_at(const Analysis *analysis, const Section *section, int index)
{
    const SectionSpec *spec = analysis_spec(analysis, section);
    const KeyTable *table = spec ? spec->keys : analysis_grouped_keys(analysis);
    for (; table; table = table->more)
        for (const Key *row = table->rows; row < table->rows + table->count; row++)
            if ((!row->section || text_same_name(row->section, section->kind)) && index-- == 0)
                return row;
    return index == 0 && may_remove(analysis, section) ? &REMOVE_ROW : NULL;
}

const Key *analysis_find_row(const Analysis *analysis, const Section *section, const char *key)
{
    const Key *row = analysis_row_at(analysis, section, 0);
    for (int i = 1; row && !text_same_name(row->key, key); i++)
        row = analysis_row_at(analysis, section, i);
    return row;
}

const char *section_text(const Section *section, const char *key, bool free_text, Arena *arena)
{
    const Entry *entry = section_entry(section, key);
    return entry ? value_of_entry(&(Reading){.scratch = arena}, entry, free_text).text : "";
}

bool section_is_drawing(const Section *section)
{
    return text_same_name(section->kind, SECTION_SPECS[SECTION_LAYOUT].word);
}

Stretch stretch_between(Origin line, const char *start, const char *end)
{
    return (Stretch){origin_at(line, start), characters_between(start, end)};
}

Stretch stretch_of_line(Origin origin)
{
    const char *start = skip_blanks(origin.source);
    return stretch_between(origin, start, trim_end(start, start + strlen(start)));
}

Stretch stretch_of_header(Origin origin)
{
    const char *close = strchr(origin.source, ']');
    return close ? stretch_between(origin, skip_blanks(origin.source), close + 1)
                 : stretch_of_line(origin);
}
