/* The saved recordings, to watch or to keep. */
#include <time.h>

#include "game/base/quota.h"
#include "game/base/text.h"
#include "game/match/recording/shelf.h"
#include "game/ui/dialog.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"

enum { WIDEST = 110, SUMMARY_ROWS = 5, DATE_COLUMNS = 18, KEPT_COLUMNS = 7 };

typedef struct {
    RecordingShelf shelf;
    ListCursor list;
    int summarised; /* whose summary this is, + 1 */
    char summary[600];
} RecordingsPage;

static void summarise(RecordingsPage *page)
{
    char path[PATH_SIZE], clock[16];
    Failure why;
    page->summarised = page->list.selected + 1;
    shelf_path(&page->shelf, &page->shelf.recordings[page->list.selected], path);
    Replay *replay = replay_open_file(path, &why);
    if (!replay) {
        text_copy(page->summary, sizeof page->summary, why.text);
        return;
    }
    const Debrief *debrief = replay_debrief(replay);
    text_clock(clock, sizeof clock, replay_length(replay));
    if (debrief)
        text_format(page->summary, sizeof page->summary,
                    "%s, %s%s: %s after %s, score %d, risk %d%%. %s", debrief->map_name,
                    DIFFICULTY_NAMES[debrief->difficulty], debrief->practice ? ", practice" : "",
                    RESULT_NAMES[debrief->result], clock, debrief->score,
                    risk_percent(debrief->risk_permille), debrief->reason);
    else
        text_format(page->summary, sizeof page->summary, "%s: %s after %s.",
                    replay_blueprint(replay)->name,
                    replay_is_damaged(replay) ? "damaged" : "cut short", clock);
    replay_free(replay);
}

/* One that the game named goes by its map, and any other by its file. */
static void draw_recording(Canvas row, const Client *client, const SavedRecording *recording)
{
    char date[32], id[RECORDING_NAME_SIZE];
    struct tm local = {0};
    localtime_r(&(time_t){(time_t)recording->saved_s}, &local);
    strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local);
    canvas_text(row, 0, 0, INK_DIM, date);
    canvas_text_fit(row, DATE_COLUMNS, 0, row.width - DATE_COLUMNS - KEPT_COLUMNS, INK_PLAIN,
                    !shelf_map_id(recording, id) ? recording->name
                    : client->link               ? listed_map_name(client, id)
                                                 : id);
    if (recording->kept)
        canvas_print(row, row.width - KEPT_COLUMNS + 1, 0, INK_GOOD, "%s kept",
                     canvas_glyph(row, GLYPH_STAR));
}

static void draw(void *state, Client *client, Canvas canvas)
{
    RecordingsPage *page = state;
    const RecordingShelf *shelf = &page->shelf;
    char note[100];
    text_format(note, sizeof note, "Past %g MiB the oldest go, unless you keep them.",
                (double)quota_share(SHELF_MOST_BYTES) / 0x100000);
    KeyBar bar = {0};
    if (shelf->count > 0) {
        key_bar_add(&bar, PRESS_ENTER, "watch");
        key_bar_add(&bar, 'K',
                    shelf->recordings[page->list.selected].kept ? "stop keeping" : "keep for good");
    }
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    Canvas body = frame_draw(stage_draw(canvas, NULL), "Recordings", note, &bar);
    body = canvas_centred(body, min_int(WIDEST, body.width - 2), body.height);
    if (shelf->count == 0) {
        canvas_text_centred(body, body.height / 2, INK_DIM,
                            "None yet. Every mission that you play is recorded.");
        return;
    }

    Canvas list =
        canvas_part(body, 0, 1, body.width, min_int(shelf->count, body.height - 1 - SUMMARY_ROWS));
    int end = list_scroll(&page->list, shelf->count, list.height);
    for (int i = page->list.top; i < end; i++)
        draw_recording(list_item(&page->list, list, i, i - page->list.top, 1), client,
                       &shelf->recordings[i]);
    scroll_marks_draw(list, page->list.top > 0, end < shelf->count);
    if (page->summarised != page->list.selected + 1)
        summarise(page);
    canvas_rule(body, 0, list.height + 1, body.width);
    const SavedRecording *chosen = &shelf->recordings[page->list.selected];
    int y = list.height + 2;
    y += canvas_wrap(body, 2, y, INK_PLAIN, page->summary);
    canvas_print(body, 2, y, INK_DIM, "%s, %d KiB", chosen->name,
                 (int)((chosen->bytes + 1023) / 1024));
}

static void press_key(void *state, Client *client, Press press)
{
    RecordingsPage *page = state;
    RecordingShelf *shelf = &page->shelf;
    char path[PATH_SIZE];
    Failure why;
    if (press.code == PRESS_ESCAPE) {
        client_pop(client);
    } else if (press.code == 'K' && shelf->count > 0) {
        SavedRecording *recording = &shelf->recordings[page->list.selected];
        if (!shelf_keep(shelf, recording, !recording->kept, &why))
            dialog_tell(client, "That did not work", why.text);
    } else if (list_press(&page->list, client, press, shelf->count)) {
        shelf_path(shelf, &shelf->recordings[page->list.selected], path);
        if (!viewer_open_file(client, path, &why))
            dialog_tell(client, "No replay", why.text);
    }
}

static void release(void *state)
{
    shelf_close(&((RecordingsPage *)state)->shelf);
}

static const Screen RECORDINGS_PAGE = {
    .draw = draw, .press = press_key, .close = release, .pauses = true};

void recordings_open(Client *client)
{
    RecordingsPage *page = client_push(client, &RECORDINGS_PAGE, sizeof *page);
    shelf_open(&page->shelf, client->paths);
    if (page->shelf.trouble.text[0])
        dialog_tell(client, "Recordings are missing", page->shelf.trouble.text);
}
