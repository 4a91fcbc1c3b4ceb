#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "game/base/quota.h"
#include "game/base/text.h"
#include "game/match/recording/shelf.h"
#include "game/match/training_record_file.h"
#include "game/ui/client.h"
#include "net/recorder.h"

static void complain(Autosave *autosave, const char *what, const Failure *why)
{
    if (!autosave->complained)
        fail_with(&autosave->round.trouble, "%s cannot be saved: %s. You can play on.", what,
                  why->text);
    autosave->complained = true;
}

static void file_change(Client *client, TrainingChange *change, void *context)
{
    Failure why;
    Filing filing = training_update(client->paths->user_data, change, context, &why);
    if (filing == FILING_FAILED)
        complain(&client->autosave, "Results", &why);
    else if (filing == FILING_SET_ASIDE)
        client->autosave.round.trouble = why;
}

static void add_result(TrainingRecord *record, void *context)
{
    Client *client = context;
    Debrief *own = memory_alloc(1, sizeof *own);
    *own = *link_debrief(client->link);
    ownership_narrow(&client->autosave.round.ownership, own);
    if (daily_is_on(client))
        training_add_run(record, own, (uint64_t)time(NULL));
    else
        client->autosave.round.new_best = training_add_mission(record, own, (uint64_t)time(NULL));
    free(own);
}

/* Only his own. */
static void add_review(TrainingRecord *record, void *context)
{
    const Client *client = context;
    const Review *review = coach_review(client->coach);
    Mistake mistakes[MAX_FINDINGS];
    int count = 0;
    for (const Finding *it = review->findings; it < review->findings + review->finding_count; it++)
        if (it->kind == FINDING_MISTAKE &&
            ownership_covers(&client->autosave.round.ownership, link_debrief(client->link), it->who,
                             it->tick))
            mistakes[count++] = (Mistake){it->habit, it->room};
    training_set_mistakes(record, link_debrief(client->link), mistakes, count);
}

static void add_puzzle(TrainingRecord *record, void *context)
{
    Client *client = context;
    const Puzzle *puzzle = client_puzzle(client);
    /* Starting again, perhaps on easier terms, is no second chance. */
    bool solved =
        link_lobby(client->link)->round == 1 &&
        puzzle_option_named(puzzle, link_debrief(client->link)->way_in) == puzzle->options;
    int before = training_puzzle_rating(record);
    client->autosave.round.rated = training_add_puzzle(
        record, (PuzzleTry){puzzle->seed, puzzle->kind, solved, 0}, puzzle->rating);
    client->autosave.round.rating = training_puzzle_rating(record);
    client->autosave.round.rating_change = client->autosave.round.rating - before;
}

/* A server on this machine has usually written it already, as the mission went on. */
static void file_recording(Client *client, Reader bytes)
{
    RecordingShelf shelf;
    Failure why;
    shelf_open(&shelf, client->paths);
    bool saved = shelf_find(&shelf, bytes) ||
                 recorder_write(shelf.folder, link_lobby(client->link)->map_id, bytes, &why);
    if (!saved)
        complain(&client->autosave, "Recordings", &why);
    shelf_close(&shelf);

    shelf_open(&shelf, client->paths);
    shelf_prune(&shelf, quota_share(SHELF_MOST_BYTES));
    shelf_close(&shelf);
}

/* The host's progress counts whether he played or watched. A story that is being lost is worth
 * saying every time. */
static void file_chapter(Client *client, const Debrief *debrief)
{
    Playthrough *playthrough = client_campaign(client);
    Failure why;
    if (playthrough &&
        !playthrough_file(playthrough, link_lobby(client->link)->chapter, debrief, &why))
        fail_with(&client->autosave.round.trouble,
                  "The campaign cannot be saved: %s. You can play on, and it will be tried again.",
                  why.text);
}

/* If it cannot be saved, the debrief will say so. */
static void stake_chapter(Client *client)
{
    Failure unused;
    playthrough_stake(client_campaign(client), link_lobby(client->link)->chapter, &unused);
}

/* The Lobby says whose he is, and the View since when: either may come first. */
static void note_officer(Client *client)
{
    const Participant *me = link_participant(client->link);
    const View *view = link_view(client->link);
    PersonId officer = me->side == SIDE_SUSPECTS ? NOBODY : me->officer;
    const ViewTeammate *shown = view ? view_teammate(view, officer) : NULL;
    if (officer != NOBODY)
        client->autosave.round.officer = officer;
    if (view)
        ownership_note(&client->autosave.round.ownership, shown && !shown->bot ? officer : NOBODY,
                       view->tick);
}

void autosave_update(Client *client, unsigned changed)
{
    Autosave *autosave = &client->autosave;
    const Lobby *lobby = link_lobby(client->link);
    if (changed & CHANGED_ROUND)
        memset(&autosave->round, 0, sizeof autosave->round);
    note_officer(client);
    daily_update(client);
    const Debrief *debrief = link_debrief(client->link);
    if (debrief && !debrief->practice && !daily_is_practice(client) &&
        autosave->round.officer != NOBODY && !autosave->round.result_filed) {
        autosave->round.result_filed = true;
        file_change(client, client_puzzle(client) ? add_puzzle : add_result, client);
    }
    if (debrief && autosave->round.result_filed && !autosave->round.review_filed && client->coach &&
        coach_review(client->coach)->stage == REVIEW_DONE) {
        autosave->round.review_filed = true;
        file_change(client, add_review, client);
    }
    if (client_has_stake(client) && !lobby->editing && !autosave->round.chapter_staked) {
        autosave->round.chapter_staked = true;
        stake_chapter(client);
    }
    if (debrief && !autosave->round.chapter_filed) {
        autosave->round.chapter_filed = true;
        file_chapter(client, debrief);
    }
    if (changed & CHANGED_RECORDING && !lobby->demonstration && !lobby->editing)
        file_recording(client, link_recording(client->link));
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

void autosave_notice(Client *client, const Notice *notice)
{
    const Lobby *lobby = link_lobby(client->link);
    if (notice->kind != EVENT_DRILL_DONE || !lobby || lobby->practice ||
        notice->who != link_participant(client->link)->officer)
        return;
    const Blueprint *blueprint = link_blueprint(client->link);
    DrillRun run = {.title = "Drill", .time = notice->time};
    for (int i = 0; i < blueprint->fixture_count; i++)
        if (point_equal(blueprint->fixtures[i].at, notice->at))
            run.title = blueprint->fixtures[i].title;
    file_change(client, add_drill, &run);
    if (run.beaten)
        messages_add(&client->messages, notice->tick, INK_GOOD, "A new best time!");
    autosave_tell_trouble(client);
}

void autosave_tell_trouble(Client *client)
{
    Failure *trouble = &client->autosave.round.trouble;
    messages_add(&client->messages, link_tick(client->link), INK_WARNING, trouble->text);
    trouble->text[0] = '\0';
}
