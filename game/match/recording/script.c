#include "game/match/recording/script.h"

#include "game/base/text.h"

enum { MOST_FILES = 256 };

static const char *keep_text(Arena *arena, Reader text)
{
    return arena_text(arena, (const char *)text.data, text.length);
}

/* A map's id comes of its file's name, of which the folder is not kept. */
static Source read_source(Arena *arena, Reader *body, const char *map_file)
{
    SourceKind kind = (SourceKind)read_uint(body, SOURCE_KIND_COUNT - 1);
    Reader path = read_blob(body);
    Reader text = read_blob(body);
    return (Source){kind, kind == SOURCE_MAP ? map_file : keep_text(arena, path),
                    keep_text(arena, text), text.length};
}

bool script_load(Script *script, Reader entries, const char *map_id, Failure *why)
{
    char map_file[PATH_SIZE];
    text_format(map_file, sizeof map_file, "%s.ini", map_id);
    Arena arena = {0};
    Source sources[MOST_FILES];
    const char *overrides[MOST_FILES];
    ContentRequest request = {.sources = sources, .overrides = overrides};
    bool has_setup = false;
    for (RecordingEntry entry; !has_setup && recording_next(&entries, &entry);) {
        if (entry.kind == ENTRY_SOURCE && request.source_count < MOST_FILES)
            sources[request.source_count++] = read_source(&arena, &entry.body, map_file);
        if (entry.kind == ENTRY_OVERRIDE && request.override_count < MOST_FILES)
            overrides[request.override_count++] = keep_text(&arena, entry.body);
        if (entry.kind == ENTRY_SETUP)
            has_setup = fields_read(&entry.body, &MATCH_SETUP_SHAPE, &script->setup);
    }

    Diagnostics problems = {0};
    if (has_setup && request.source_count > 0)
        script->content = content_load(&request, &problems);
    diagnostics_free(&problems);
    arena_free(&arena);
    if (script->content && script->content->map.width > 0 &&
        script->setup.plan < script->content->map.plan_count) {
        script->inputs = entries;
        return true;
    }
    script_free(script);
    return fail_with(why, "the map and rules in this recording do not load in this version");
}

void script_free(Script *script)
{
    if (script->content)
        content_free(script->content);
    *script = (Script){0};
}

bool script_next_input(Reader *rest, Ticks by, Ticks *tick, MatchInput *input)
{
    RecordingEntry entry;
    for (Reader ahead = *rest; recording_next(&ahead, &entry) && entry.tick <= by;) {
        *rest = ahead;
        *tick = entry.tick;
        if (entry.kind == ENTRY_INPUT && fields_read(&entry.body, &MATCH_INPUT_SHAPE, input))
            return true;
    }
    return false;
}
