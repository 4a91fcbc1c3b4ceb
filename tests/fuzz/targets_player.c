/* The targets that read a player's own files and keys. */
#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/match/recording/replay.h"
#include "game/match/training_record.h"
#include "game/ui/inspector.h"
#include "game/ui/terminal/input.h"
#include "tests/fuzz/targets.h"

enum { RECORDED_TICKS = SECONDS(4), FURTHEST_RERUN = SECONDS(5) };

/* No mutation would pass a checksum, so a seed is bare entries. And config/ would be nine tenths of
 * it, and draw as many of the mutations. So seeds leave it out, and with_config puts it back. */
static void sow_without_config(const Seedbed *bed, Reader file)
{
    Writer seed = {0};
    OpenedRecording opened;
    Failure why;
    require(recording_open(&opened, file, &why), "a new recording opens");
    Reader entries = reader_over(opened.entries.data, opened.entries.length);
    size_t start = 0;
    for (RecordingEntry entry; recording_next(&entries, &entry); start = entries.position)
        if (entry.kind != ENTRY_SOURCE || entry.body.data[0] != SOURCE_CONFIG)
            write_bytes(&seed, entries.data + start, entries.position - start);
    sow_bytes(bed, seed.data, seed.length);
    writer_free(&opened.entries);
    writer_free(&seed);
}

static Recording *with_config(const Rig *rig, Reader input)
{
    Recording *whole = recording_begin();
    RecordingEntry entry;
    if (!recording_next(&input, &entry))
        return whole;
    recording_add(whole, entry.kind, entry.tick, entry.body);
    for (int i = 0; i < rig->config->source_count; i++) {
        const Source *source = &rig->config->sources[i];
        Writer body = {0};
        write_uint(&body, SOURCE_CONFIG);
        write_text(&body, source->path);
        write_blob(&body, source->text, source->length);
        recording_add(whole, ENTRY_SOURCE, 0, reader_over(body.data, body.length));
        writer_free(&body);
    }
    while (recording_next(&input, &entry))
        recording_add(whole, entry.kind, entry.tick, entry.body);
    return whole;
}

static void sow_recording(Rig *rig, const Seedbed *bed)
{
    static const char MAP[] = "[layout]\n#########\n#@@+.S.H#\n#@@#....#\n#########\n"
                              "[suspect sam]\nat = S\nhostages = hal\n[hostage hal]\nat = H\n";
    Content *content = rig_load(rig, &(Source){SOURCE_MAP, "map.ini", MAP, strlen(MAP)}, 1, NULL);
    require(content, "the recorded map loads");
    MatchSetup setup = match_setup(content, 1);
    setup.tactic = TACTIC_DYNAMIC;
    match_setup_add_player(&setup, "Ash", TEAM_RED, NULL);
    match_setup_add_bots(&setup, content, 1);
    Mission *mission = mission_start(content, &setup, &rig->work);
    mission_submit(mission, FIRST_OFFICER, &(Command){.kind = COMMAND_STEP, .option = DIR_SOUTH},
                   1);
    mission_set_control(mission, mission_add_person(mission, &setup.officers[0]), CONTROL_BOT);
    for (Ticks tick = 0; tick < RECORDED_TICKS; tick++)
        mission_tick(mission);
    sow_without_config(bed, mission_recording(mission));
    mission_abandon(mission);
    sow_without_config(bed, mission_recording(mission));
    mission_free(mission);
    content_free(content);
}

static void watch(Rig *rig, Replay *replay, ViewScope scope, Ticks tick)
{
    int count;
    const Notice *notices = replay_notices(replay, scope, &count);
    replay_seek(replay, tick);
    for (int i = 0; i < count; i++) {
        require_safe(notices[i].text);
        map_view_notice(&rig->map, replay_blueprint(replay), &notices[i], tick);
    }
    rig_draw(rig, replay_blueprint(replay), replay_view(replay, scope), NOBODY);
}

static bool feed_recording(Rig *rig, Reader input)
{
    Failure why;
    Recording *recording = with_config(rig, input);
    Reader bytes = recording_flush(recording);
    Replay *replay = replay_open(bytes.data, bytes.length, &why);
    recording_free(recording);
    if (!replay)
        return false;
    watch(rig, replay, SCOPE_SIDE, replay_length(replay));
    watch(rig, replay, SCOPE_EVERYTHING, min_int(replay_length(replay) / 2, FURTHEST_RERUN));
    Inspection inspection;
    bool runs_again = replay_inspect(replay, FIRST_OTHER, &inspection, &why);
    if (runs_again)
        inspector_draw(rig_canvas(rig), &inspection, 0, &(int){0});
    replay_free(replay);
    return runs_again;
}

const FuzzTarget RECORDING_TARGET = {"recording", sow_recording, feed_recording};

/* Whole files: the blocks of this format, and the entries of format 1, which has no checksum. */
static void sow_recording_file(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    sow_files(bed, "tests/match/fixtures/*.rec");

    Writer body = {0};
    Recording *recording = recording_begin();
    for (int second = 0; second < 8; second++) {
        write_text(&body, "a little longer each time");
        recording_add(recording, ENTRY_OVERRIDE, SECONDS(second),
                      reader_over(body.data, body.length));
    }
    Reader file = recording_flush(recording);
    sow_bytes(bed, file.data, file.length);
    recording_free(recording);
    writer_free(&body);
}

static bool feed_recording_file(Rig *rig, Reader input)
{
    OpenedRecording opened;
    Failure why;
    bool sound = recording_open(&opened, input, &why) && !opened.damaged;
    writer_free(&opened.entries);
    Replay *replay = replay_open(input.data, input.length, &why);
    if (replay)
        watch(rig, replay, SCOPE_SIDE, replay_length(replay));
    replay_free(replay);
    return sound;
}

const FuzzTarget RECORDING_FILE_TARGET = {"recording-file", sow_recording_file,
                                          feed_recording_file};

/* A training record is its fields between a heading and a checksum, which no fuzzer would guess. So
 * an input is tried both as a file and as the fields of one. */
static Writer sealed(Reader fields)
{
    Writer file = {0};
    uint32_t fnv_1a = 2166136261U;
    for (size_t i = 0; i < fields.length; i++)
        fnv_1a = (fnv_1a ^ fields.data[i]) * 16777619U;
    write_bytes(&file, TRAINING_MAGIC, strlen(TRAINING_MAGIC));
    write_uint(&file, TRAINING_FORMAT);
    write_blob(&file, fields.data, fields.length);
    write_uint(&file, fnv_1a);
    return file;
}

static void train(TrainingRecord *record, uint64_t seed)
{
    Debrief *debrief = memory_alloc(1, sizeof *debrief);
    *debrief = (Debrief){.map_id = "bank", .result = RESULT_WIN, .score = 80, .seed = seed};
    training_add_mission(record, debrief, seed);
    training_add_drill(record, "Range", SECONDS(9));
    free(debrief);
}

static void sow_record(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    TrainingRecord *record = memory_alloc(1, sizeof *record);
    Writer file = {0};
    train(record, 1);
    record->runs[0].skill_count = SKILL_COUNT;
    record->exhibits[record->exhibit_count++] = (Exhibit){"Ledger", "Bank", 2};
    training_write(&file, record);
    sow_bytes(bed, file.data, file.length);
    Reader rest = reader_over(file.data, file.length);
    rest.position = strlen(TRAINING_MAGIC) + 1;
    Reader fields = read_blob(&rest);
    sow_bytes(bed, fields.data, fields.length);
    writer_free(&file);
    free(record);
}

static bool feed_record(Rig *rig, Reader input)
{
    (void)rig;
    TrainingRecord *record = memory_alloc(1, sizeof *record);
    Writer file = sealed(input), again = {0};
    bool sound = training_parse(input.data, input.length, record) == TRAINING_SOUND ||
                 training_parse(file.data, file.length, record) == TRAINING_SOUND;
    if (sound) {
        train(record, 2);
        training_weakest_skill(record);
        training_write(&again, record);
        require(training_parse(again.data, again.length, record) == TRAINING_SOUND,
                "a sound record is still sound after one more mission");
    }
    writer_free(&file);
    writer_free(&again);
    free(record);
    return sound;
}

const FuzzTarget RECORD_TARGET = {"record", sow_record, feed_record};

static void sow_terminal(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    sow_text(bed, "a\303\251\346\227\245\r\t\177\025\033[A\033OP\033[1;2D\033[15~\033");
    sow_text(bed, "\033[<0;12;7M\033[<64;1;1M\033[<2;300;90M");
    sow_text(bed, "\033[?11u\033[97:65;2:3u\033[57399;129u\033[27u\033[1;1:2A");
    sow_text(bed, "\033[200~one\r\ntwo\033[201~\033[2;4R");
}

static bool parse_keys(Reader input, size_t (*parse)(const uint8_t *, size_t, bool, Press *))
{
    char line[16] = "", name[16];
    bool all_mean_something = true;
    for (size_t taken; reader_left(&input) > 0; input.position += taken) {
        Press press;
        size_t left = reader_left(&input);
        taken = parse(input.data + input.position, left, false, &press);
        require(taken > 0 || left <= MAX_SEQUENCE_BYTES, "no sequence is awaited without end");
        if (taken == 0)
            taken = parse(input.data + input.position, left, true, &press);
        require(taken > 0 && taken <= left, "the last bytes are always taken");
        require(press.code < PRESS_ITEM, "a key is a character or a PRESS_");
        all_mean_something &= press.code != PRESS_NONE;
        press_edit_line(press, line, sizeof line);
        require_safe(line);
        key_name(press.code, name, sizeof name);
        require_safe(name);
    }
    return all_mean_something;
}

static bool feed_terminal(Rig *rig, Reader input)
{
    (void)rig;
    parse_keys(input, input_parse_pasted);
    return parse_keys(input, input_parse);
}

const FuzzTarget TERMINAL_TARGET = {"terminal", sow_terminal, feed_terminal};
