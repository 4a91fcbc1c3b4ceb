/* `breach replay`: watch a recording, choose one of those saved, describe either as text or JSON,
 * or write one as an asciicast. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "game/app/front.h"
#include "game/app/json_output.h"
#include "game/app/subcommands.h"
#include "game/base/text.h"
#include "game/match/recording/officers.h"
#include "game/match/recording/shelf.h"
#include "game/ui/picture/backdrop.h"
#include "game/ui/screens/debrief/cast.h"
#include "game/ui/screens/screens.h"

static json_t *title_json(const View *view, PersonId who)
{
    const ViewPerson *person = view_person(view, who);
    return person ? json_string(person->title) : NULL;
}

/* Someone who left the map in that tick is in the View before it. */
static json_t *timeline_json(Replay *replay)
{
    const Debrief *debrief = replay_debrief(replay);
    const View *view = replay_view(replay, SCOPE_EVERYTHING);
    json_t *timeline = json_array();
    Ticks sought = 0;
    for (const Moment *it = debrief->moments; it < debrief->moments + debrief->moment_count; it++) {
        json_t *who = NULL;
        for (Ticks tick = it->tick - 1; tick <= it->tick && !who; tick++) {
            replay_seek(replay, sought = max_int(sought, tick));
            who = title_json(view, it->who);
        }
        json_array_append_new(timeline,
                              json_pack("{s:f, s:b, s:o?, s:o?, s:s}", "t",
                                        ticks_to_seconds(it->tick), "roll", it->roll, "who", who,
                                        "by", title_json(view, it->by), "text", it->text));
    }
    return timeline;
}

static json_t *officers_json(Replay *replay)
{
    OfficerLine lines[MAX_OFFICERS];
    json_t *officers = json_array();
    for (int i = 0, count = replay_list_officers(replay, lines); i < count; i++) {
        const Deeds *deeds = &lines[i].deeds;
        json_t *rolls =
            deeds->rolls_caused == DEEDS_UNKNOWN ? json_null() : json_integer(deeds->rolls_caused);
        json_array_append_new(officers,
                              json_pack("{s:s, s:b, s:i, s:i, s:i, s:o, s:i}", "name",
                                        lines[i].name, "player", lines[i].player, "arrests",
                                        deeds->arrests, "shots", deeds->shots, "hits", deeds->hits,
                                        "rolls_caused", rolls, "penalties", deeds->penalties));
    }
    return officers;
}

static void add_debrief(json_t *summary, Replay *replay)
{
    const Debrief *debrief = replay_debrief(replay);
    json_t *timeline = timeline_json(replay), *sheet = json_array();
    for (const ScoreLine *it = debrief->score_lines;
         it < debrief->score_lines + debrief->score_line_count; it++)
        json_array_append_new(sheet, json_pack("{s:f, s:i, s:i, s:s}", "t",
                                               ticks_to_seconds(it->tick), "points", it->points,
                                               "possible", it->possible, "text", it->text));
    json_t *outcome =
        json_pack("{s:I, s:b, s:s, s:s, s:s, s:i, s:i, s:f, s:f, s:i, s:o, s:o, s:o}", "seed",
                  (json_int_t)debrief->seed, "practice", debrief->practice, "result",
                  RESULT_NAMES[debrief->result], "reason", debrief->reason, "verdict",
                  debrief->verdict, "score", debrief->score, "pass_mark", debrief->pass_mark,
                  "risk", debrief->risk_permille / 1000.0, "object_risk",
                  debrief->object_risk_permille / 1000.0, "rolls", debrief->rolls, "timeline",
                  timeline, "score_sheet", sheet, "advice", advice_json(debrief));
    json_object_update(summary, outcome);
    json_decref(outcome);
    if (debrief->versus)
        json_object_set_new(
            summary, "crew",
            json_pack("{s:i, s:s}", "score", debrief->crew_score, "reason", debrief->crew_reason));
}

static void print_json(Replay *replay)
{
    const Blueprint *blueprint = replay_blueprint(replay);
    json_t *summary = json_pack(
        "{s:s, s:s, s:s, s:s, s:f, s:b, s:b}", "map", blueprint->id, "name", blueprint->name,
        "mode", MODE_NAMES[blueprint->mode], "difficulty", DIFFICULTY_NAMES[blueprint->difficulty],
        "seconds", ticks_to_seconds(replay_length(replay)), "complete",
        replay_debrief(replay) != NULL, "damaged", replay_is_damaged(replay));
    if (replay_debrief(replay))
        add_debrief(summary, replay);
    json_object_set_new(summary, "officers", officers_json(replay));
    json_print(summary);
}

static void print_text(Replay *replay)
{
    const Debrief *debrief = replay_debrief(replay);
    OfficerLine lines[MAX_OFFICERS];
    char length[16];
    text_clock(length, sizeof length, replay_length(replay));
    printf("%s, %s. ", replay_blueprint(replay)->name, length);
    if (debrief)
        printf("%s Score %d.\n", debrief->reason, debrief->score);
    else
        puts("It was cut short.");
    if (debrief && debrief->versus)
        printf("The crew scored %d: %s\n", debrief->crew_score, debrief->crew_reason);
    puts("\narrests  shots  hits  rolls caused  penalties  officer");
    for (int i = 0, count = replay_list_officers(replay, lines); i < count; i++) {
        const Deeds *deeds = &lines[i].deeds;
        char rolls[16] = "?";
        if (deeds->rolls_caused != DEEDS_UNKNOWN)
            text_format(rolls, sizeof rolls, "%d", deeds->rolls_caused);
        printf("%7d  %5d  %4d  %12s  %9d  %s%s\n", deeds->arrests, deeds->shots, deeds->hits, rolls,
               deeds->penalties, lines[i].name, lines[i].player ? "" : " (bot)");
    }
}

/* NULL, having said why. */
static Replay *open_recording(const Cli *cli, const char *path)
{
    Failure why;
    Replay *replay = replay_open_file(path, &why);
    if (!replay)
        cli_fail(cli, "%s: %s", path, why.text);
    else if (replay_is_damaged(replay))
        cli_fail(cli, "%s: this recording is damaged; only what is sound was read", path);
    return replay;
}

static ExitStatus print_summary(const Cli *cli, const char *path)
{
    Replay *replay = open_recording(cli, path);
    if (!replay)
        return EXIT_FAILED;
    if (cli_has(cli, "json"))
        print_json(replay);
    else
        print_text(replay);
    replay_free(replay);
    return EXIT_FINE;
}

static ExitStatus print_shelf(const Cli *cli)
{
    RecordingShelf shelf;
    json_t *list = json_array();
    shelf_open(&shelf, &cli->paths);
    Failure trouble = shelf.trouble;
    for (int i = 0; i < shelf.count; i++) {
        const SavedRecording *recording = &shelf.recordings[i];
        char path[PATH_SIZE], safe[PATH_SIZE];
        shelf_path(&shelf, recording, path);
        text_copy(safe, sizeof safe, path);
        json_array_append_new(list,
                              json_pack("{s:s, s:I, s:I, s:b}", "file", safe, "saved",
                                        (json_int_t)recording->saved_s, "bytes",
                                        (json_int_t)recording->bytes, "kept", recording->kept));
        if (!cli_has(cli, "json"))
            puts(safe);
    }
    shelf_close(&shelf);
    if (cli_has(cli, "json"))
        json_print(json_pack("{s:O}", "recordings", list));
    json_decref(list);
    return trouble.text[0] ? cli_fail(cli, "%s", trouble.text) : EXIT_FINE;
}

enum { CAST_COLUMNS = 160, CAST_ROWS = 45 };

/* An asciicast v2 is a line of JSON for its header, and one for each piece of output. */
static void add_line(Writer *cast, json_t *line)
{
    char *text = json_dumps(line, JSON_COMPACT | JSON_REAL_PRECISION(8));
    write_bytes(cast, text, strlen(text));
    write_u8(cast, '\n');
    free(text);
    json_decref(line);
}

static void add_frame(void *cast, Ticks tick, const Writer *text)
{
    add_line(cast, json_pack("[f, s, s%]", ticks_to_seconds(tick), "o", text->data, text->length));
}

static ExitStatus write_cast(const Cli *cli, const char *path, const char *out)
{
    Failure why;
    if (file_is_same(path, out))
        return cli_fail(cli, "%s: the cast would take the place of its recording", out);
    Replay *replay = open_recording(cli, path);
    if (!replay)
        return EXIT_FAILED;
    Writer cast = {0};
    CastOptions options = {(int)cli_number(cli, "columns", CAST_COLUMNS),
                           (int)cli_number(cli, "rows", CAST_ROWS),
                           cli_has(cli, "fog") ? SCOPE_SIDE : SCOPE_EVERYTHING, add_frame, &cast};
    add_line(&cast, json_pack("{s:i, s:i, s:i, s:s, s:{s:s}}", "version", 2, "width", options.width,
                              "height", options.height, "title", replay_blueprint(replay)->name,
                              "env", "TERM", "xterm-256color"));
    cast_play(replay, &options);
    bool written = file_replace(out, cast.data, cast.length, &why);
    writer_free(&cast);
    replay_free(replay);
    return written ? EXIT_FINE : cli_fail(cli, "%s", why.text);
}

static bool start(Client *client, const Cli *cli, Failure *why)
{
    if (cli->operand_count > 0)
        return viewer_open_file(client, cli->operands[0], why);
    recordings_open(client);
    return true;
}

static ExitStatus run(const Cli *cli)
{
    static const char *const OF_A_CAST[] = {"columns", "rows", "fog"};
    if (cli_has(cli, "cast"))
        return cli->operand_count > 0 ? write_cast(cli, cli->operands[0], cli_text(cli, "cast", ""))
                                      : cli_misuse(cli, "--cast needs the FILE of a recording");
    for (int i = 0; i < COUNT_OF(OF_A_CAST); i++)
        if (cli_has(cli, OF_A_CAST[i]))
            return cli_misuse(cli, "--%s does nothing without --cast", OF_A_CAST[i]);
    if (!cli_has(cli, "json") && isatty(STDOUT_FILENO))
        return front_run(cli, start);
    return cli->operand_count == 0 ? print_shelf(cli) : print_summary(cli, cli->operands[0]);
}

static const Flag FLAGS[] = {
    JSON_FLAG,
    {"cast", "OUT", "Write it as an asciicast v2, to be shown on the web.", FLAG_PATH,
     .not_with = "json"},
    {"columns", "N", "The cast's width: 160 unless set.", FLAG_NUMBER, .least = LEAST_COLUMNS,
     .most = BACKDROP_COLUMNS},
    {"rows", "N", "The cast's height: 45 unless set.", FLAG_NUMBER, .least = LEAST_ROWS,
     .most = BACKDROP_ROWS},
    {"fog", .help = "The cast shows only what the team saw."},
};

const Subcommand REPLAY_COMMAND = {
    .name = "replay",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "Watch a recording; with no file, choose from those saved.",
    .example = "breach replay",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
