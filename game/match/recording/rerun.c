#include "game/match/recording/rerun.h"

#include <stdlib.h>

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

static bool load(Rerun *rerun, Reader entries, const char *map_id, Failure *why)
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
            has_setup = fields_read(&entry.body, &MATCH_SETUP_SHAPE, &rerun->setup);
    }

    Diagnostics problems = {0};
    if (has_setup && request.source_count > 0)
        rerun->content = content_load(&request, &problems);
    diagnostics_free(&problems);
    arena_free(&arena);
    if (rerun->content && rerun->content->map.width > 0 &&
        rerun->setup.plan < rerun->content->map.plan_count)
        return true;
    rerun_free(rerun);
    return fail_with(why, "the map and rules in this recording do not load in this version");
}

static Ticks tick_of(const Rerun *rerun)
{
    return mission_match(rerun->mission)->world.tick;
}

static void run_to(Rerun *rerun, Ticks tick)
{
    while (tick_of(rerun) < tick && !mission_debrief(rerun->mission))
        mission_tick(rerun->mission);
}

bool rerun_to(Rerun *rerun, Reader entries, const char *map_id, Ticks tick, Workspace *work,
              Failure *why)
{
    if (!rerun->content && !load(rerun, entries, map_id, why))
        return false;
    if (!rerun->mission || tick_of(rerun) > tick) {
        mission_free(rerun->mission);
        rerun->mission = mission_start(rerun->content, &rerun->setup, work);
        rerun->rest = entries;
    }

    RecordingEntry entry;
    for (Reader ahead = rerun->rest; recording_next(&ahead, &entry) && entry.tick <= tick;
         rerun->rest = ahead) {
        MatchInput input;
        if (entry.kind == ENTRY_INPUT && fields_read(&entry.body, &MATCH_INPUT_SHAPE, &input)) {
            run_to(rerun, entry.tick);
            mission_input(rerun->mission, &input);
        }
    }
    run_to(rerun, tick);
    return true;
}

void rerun_free(Rerun *rerun)
{
    mission_free(rerun->mission);
    if (rerun->content)
        content_free(rerun->content);
    *rerun = (Rerun){0};
}
