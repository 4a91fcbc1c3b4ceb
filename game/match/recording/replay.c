#include "game/match/recording/replay.h"

#include <stdlib.h>
#include <string.h>

#include "game/match/recording/rerun.h"
#include "game/match/recording/upgrade.h"

/* A Notice takes far more room in memory than in a file, so a hostile file could hold too many. */
enum { MOST_NOTICES = 100000 };

typedef struct {
    Notice *notices;
    int count, capacity;
} NoticeList;

/* Both Views as they stood at one tick. */
typedef struct {
    View views[SCOPE_COUNT];
    Reader rest;
    Ticks tick;
} Playhead;

struct Replay {
    OpenedRecording recording;
    Reader entries; /* those that are whole and in order */
    Ticks length;
    bool has_view;
    Blueprint blueprint;
    Debrief *debrief;
    NoticeList notices[SCOPE_COUNT];
    Playhead head;
    Script script; /* loaded when it is first needed */
    Rerun rerun;
    Workspace *work;
};

static bool apply_view(Playhead *head, Reader body)
{
    ViewScope scope = (ViewScope)read_uint(&body, SCOPE_COUNT - 1);
    return fields_read_changes(&body, &VIEW_SHAPE, &head->views[scope]);
}

static void play_from_start(Playhead *head, Reader entries)
{
    memset(head, 0, sizeof *head);
    head->rest = entries;
}

static void play_to(Playhead *head, Ticks tick)
{
    RecordingEntry entry;
    for (Reader ahead = head->rest; recording_next(&ahead, &entry) && entry.tick <= tick;
         head->rest = ahead)
        if (entry.kind == ENTRY_VIEW)
            apply_view(head, entry.body);
    head->tick = head->views[SCOPE_SIDE].tick = head->views[SCOPE_EVERYTHING].tick = tick;
}

static bool take_notice(Replay *replay, RecordingEntry *entry)
{
    Notice notice;
    uint64_t scopes = read_uint(&entry->body, (1U << SCOPE_COUNT) - 1);
    if (!fields_read(&entry->body, &NOTICE_SHAPE, &notice))
        return false;
    notice.tick = entry->tick;
    upgrade_notice(&notice, replay->recording.format);
    for (ViewScope scope = SCOPE_SIDE; scope < SCOPE_COUNT; scope++) {
        NoticeList *list = &replay->notices[scope];
        if (!(scopes >> scope & 1) || list->count == MOST_NOTICES)
            continue;
        list->notices = memory_grow(list->notices, &list->capacity, list->count + 1, sizeof notice);
        list->notices[list->count++] = notice;
    }
    return true;
}

static bool take_debrief(Replay *replay, Reader *body)
{
    free(replay->debrief);
    replay->debrief = memory_alloc(1, sizeof *replay->debrief);
    if (fields_read(body, &DEBRIEF_SHAPE, replay->debrief))
        return true;
    free(replay->debrief);
    replay->debrief = NULL;
    return false;
}

static bool take_view(Replay *replay, Reader body)
{
    bool sound = apply_view(&replay->head, body);
    replay->has_view |= sound;
    return sound;
}

static bool take_entry(Replay *replay, RecordingEntry *entry)
{
    switch (entry->kind) {
    case ENTRY_VIEW:
        return take_view(replay, entry->body);
    case ENTRY_NOTICE:
        return take_notice(replay, entry);
    case ENTRY_DEBRIEF:
        return take_debrief(replay, &entry->body);
    default:
        return true;
    }
}

/* Format 1 has no checksum, so damage shows only by an entry that is whole and makes no sense. */
static void take_entries(Replay *replay, Reader reader)
{
    OpenedRecording *recording = &replay->recording;
    for (RecordingEntry entry; recording_next(&reader, &entry);) {
        if (entry.tick < replay->length || !take_entry(replay, &entry)) {
            recording->damaged = true;
            return;
        }
        replay->entries.length = reader.position;
        /* Damage may have taken the play between the last View and the debrief. */
        if (entry.kind != ENTRY_DEBRIEF || !recording->damaged)
            replay->length = entry.tick;
    }
}

/* Reads it through once, and keeps what is sound. */
static bool survey(Replay *replay, Failure *why)
{
    Reader reader = reader_over(replay->recording.entries.data, replay->recording.entries.length);
    RecordingEntry entry;
    replay->entries = reader;
    if (!recording_next(&reader, &entry) || entry.kind != ENTRY_BLUEPRINT ||
        !blueprint_read(&entry.body, &replay->blueprint))
        return fail_with(why, "this recording is damaged or cut short before its map");

    replay->entries.length = reader.position;
    take_entries(replay, reader);
    if (!replay->has_view)
        return fail_with(why, "this recording is damaged or cut short before its first moment");
    play_from_start(&replay->head, replay->entries);
    play_to(&replay->head, 0);
    return true;
}

Replay *replay_open(const uint8_t *bytes, size_t length, Failure *why)
{
    Replay *replay = memory_alloc(1, sizeof *replay);
    Reader file = reader_over(bytes, length < MAX_RECORDING_BYTES ? length : MAX_RECORDING_BYTES);
    if (recording_open(&replay->recording, file, why) && survey(replay, why))
        return replay;
    replay_free(replay);
    return NULL;
}

Replay *replay_open_file(const char *path, Failure *why)
{
    Writer bytes = {0};
    Replay *replay = file_read(path, MAX_RECORDING_BYTES, &bytes, why)
                         ? replay_open(bytes.data, bytes.length, why)
                         : NULL;
    writer_free(&bytes);
    return replay;
}

void replay_free(Replay *replay)
{
    if (!replay)
        return;
    for (ViewScope scope = SCOPE_SIDE; scope < SCOPE_COUNT; scope++)
        free(replay->notices[scope].notices);
    mission_free(replay->rerun.mission);
    script_free(&replay->script);
    writer_free(&replay->recording.entries);
    free(replay->work);
    free(replay->debrief);
    free(replay);
}

const Blueprint *replay_blueprint(const Replay *replay)
{
    return &replay->blueprint;
}

const Debrief *replay_debrief(const Replay *replay)
{
    return replay->debrief;
}

bool replay_is_damaged(const Replay *replay)
{
    return replay->recording.damaged;
}

Ticks replay_length(const Replay *replay)
{
    return replay->length;
}

const Notice *replay_notices(const Replay *replay, ViewScope scope, int *count)
{
    *count = replay->notices[scope].count;
    return replay->notices[scope].notices;
}

void replay_seek(Replay *replay, Ticks tick)
{
    tick = clamp_int(tick, 0, replay->length);
    if (tick < replay->head.tick)
        play_from_start(&replay->head, replay->entries);
    play_to(&replay->head, tick);
}

const View *replay_view(const Replay *replay, ViewScope scope)
{
    return &replay->head.views[scope];
}

static bool rerun_as_recorded(Rerun *rerun, Script *script, const Replay *replay,
                              const Playhead *head, Workspace *work, Failure *why)
{
    bool ran = script->content || script_load(script, replay->entries, replay->blueprint.id, why);
    if (ran)
        rerun_to(rerun, script, head->tick, work);
    if (ran && view_is_as_recorded(mission_view(rerun->mission, VIEWPOINT_EVERYTHING),
                                   &head->views[SCOPE_EVERYTHING], replay->recording.format))
        return true;
    if (replay->recording.damaged)
        return fail_with(why, "this recording is damaged, so it can only be watched");
    return ran &&
           fail_with(why,
                     "the rules have changed since this was recorded, so it can only be watched");
}

const Mission *replay_mission(Replay *replay, Failure *why)
{
    if (!replay->work)
        replay->work = memory_alloc(1, sizeof *replay->work);
    bool same = rerun_as_recorded(&replay->rerun, &replay->script, replay, &replay->head,
                                  replay->work, why);
    return same ? replay->rerun.mission : NULL;
}

const Script *replay_script(const Replay *replay)
{
    return &replay->script;
}

bool replay_inspect(Replay *replay, PersonId who, Inspection *out, Failure *why)
{
    const Mission *mission = replay_mission(replay, why);
    if (mission)
        match_inspect(mission_match(mission), replay->work, who, out);
    return mission != NULL;
}

Mission *replay_resume(const Replay *replay, Ticks tick, uint64_t seed, Workspace *work,
                       Content **content, Failure *why)
{
    Playhead *head = memory_alloc(1, sizeof *head);
    play_from_start(head, replay->entries);
    play_to(head, clamp_int(tick, 0, replay->length - (replay->debrief != NULL)));
    Rerun rerun = {0};
    Script script = {0};
    bool same = rerun_as_recorded(&rerun, &script, replay, head, work, why);
    free(head);
    if (!same) {
        mission_free(rerun.mission);
        script_free(&script);
        return NULL;
    }
    mission_reseed(rerun.mission, seed);
    *content = script.content;
    return rerun.mission;
}
