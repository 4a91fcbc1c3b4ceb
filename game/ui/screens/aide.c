#include <string.h>
#include <time.h>

#include "game/base/text.h"
#include "game/match/recording_shelf.h"
#include "game/match/training_record_file.h"
#include "game/ui/client.h"
#include "net/recorder.h"

static void complain(Aide *aide, const char *what, const Failure *why)
{
    if (!aide->complained)
        fail_with(&aide->round.trouble, "%s cannot be saved: %s. You can play on.", what,
                  why->text);
    aide->complained = true;
}

static void file_change(Client *client, TrainingChange *change, void *context)
{
    Failure why;
    Filing filing = training_update(client->paths->user_data, change, context, &why);
    if (filing == FILING_FAILED)
        complain(&client->aide, "Results", &why);
    else if (filing == FILING_SET_ASIDE)
        client->aide.round.trouble = why;
}

static void add_result(TrainingRecord *record, void *context)
{
    Client *client = context;
    client->aide.round.new_best =
        training_add_mission(record, link_debrief(client->link), (uint64_t)time(NULL));
}

static bool write_recording(const char *folder, const char *map_id, Reader bytes, Failure *why)
{
    Recorder recorder = {0};
    bool written =
        recorder_start(&recorder, folder, map_id, why) && recorder_catch_up(&recorder, bytes, why);
    recorder_stop(&recorder);
    return written;
}

/* A server on this machine has usually written it already, as the mission went on. */
static void file_recording(Client *client, Reader bytes)
{
    RecordingShelf shelf;
    Failure why;
    shelf_open(&shelf, client->paths);
    bool saved = shelf_find(&shelf, bytes) ||
                 write_recording(shelf.folder, link_lobby(client->link)->map_id, bytes, &why);
    if (!saved)
        complain(&client->aide, "Recordings", &why);
    client->aide.round.recording_saved = saved;
    shelf_close(&shelf);

    shelf_open(&shelf, client->paths);
    shelf_prune(&shelf, SHELF_MOST_BYTES);
    shelf_close(&shelf);
}

/* What the link cannot take yet is offered again at the next update. */
static void send_sketch(Client *client)
{
    Aide *aide = &client->aide;
    Command command;
    if (link_predicted(client->link).id == NOBODY ||
        !sketch_fits(&aide->sketch, link_blueprint(client->link)))
        return;
    while (sketch_command(&aide->sketch, aide->round.commands_sent, &command) &&
           link_command(client->link, &command) == REFUSAL_NONE)
        aide->round.commands_sent++;
}

void aide_update(Client *client, unsigned changed)
{
    Aide *aide = &client->aide;
    const Lobby *lobby = link_lobby(client->link);
    if (changed & CHANGED_ROUND)
        memset(&aide->round, 0, sizeof aide->round);
    aide->round.took_part |= link_member(client->link)->officer != NOBODY;
    const Debrief *debrief = link_debrief(client->link);
    if (debrief && !debrief->practice && aide->round.took_part && !aide->round.result_filed) {
        aide->round.result_filed = true;
        file_change(client, add_result, client);
    }
    if (changed & CHANGED_RECORDING && !lobby->demonstration && !lobby->editing)
        file_recording(client, link_recording(client->link));
    bool rewound = lobby->practice && !lobby->editing;
    if (lobby->phase == PHASE_PLAYING && !rewound)
        send_sketch(client);
}

typedef struct {
    const char *title;
    Ticks time;
    bool beaten;
} DrillRun;

static void add_drill(TrainingRecord *record, void *context)
{
    DrillRun *run = context;
    run->beaten = training_add_drill(record, run->title, run->time);
}

void aide_notice(Client *client, const Notice *notice)
{
    const Lobby *lobby = link_lobby(client->link);
    if (notice->kind != EVENT_DRILL_DONE || !lobby || lobby->practice ||
        notice->who != link_member(client->link)->officer)
        return;
    const Blueprint *blueprint = link_blueprint(client->link);
    DrillRun run = {.title = "Drill", .time = notice->time};
    for (int i = 0; i < blueprint->fixture_count; i++)
        if (point_equal(blueprint->fixtures[i].at, notice->at))
            run.title = blueprint->fixtures[i].title;
    file_change(client, add_drill, &run);
    if (run.beaten)
        messages_add(&client->messages, notice->tick, INK_GOOD, "A new best time!");
    aide_tell_trouble(client);
}

void aide_tell_trouble(Client *client)
{
    Failure *trouble = &client->aide.round.trouble;
    messages_add(&client->messages, link_tick(client->link), INK_WARNING, trouble->text);
    trouble->text[0] = '\0';
}

bool aide_keep_recording(Client *client, bool kept, Failure *why)
{
    RecordingShelf shelf;
    shelf_open(&shelf, client->paths);
    SavedRecording *recording = shelf_find(&shelf, link_recording(client->link));
    bool moved =
        recording ? shelf_keep(&shelf, recording, kept, why) : fail_with(why, "its file is gone");
    shelf_close(&shelf);
    if (moved)
        client->aide.round.recording_kept = kept;
    return moved;
}
