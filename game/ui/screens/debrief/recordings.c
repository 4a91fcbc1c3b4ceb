/* The saved recordings, to watch or to keep. */
#include "game/base/quota.h"
#include "game/base/text.h"
#include "game/match/recording/shelf.h"
#include "game/ui/dialog.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"

enum { WIDEST = 110, SUMMARY_ROWS = 4, SIZE_COLUMNS = 18 };

typedef struct {
    RecordingShelf shelf;
    ListCursor list;
    int summarised; /* whose summary this is, + 1 */
    char summary[600];
} Library;

static void summarise(Library *library)
{
    char path[PATH_SIZE], clock[16];
    Failure why;
    library->summarised = library->list.selected + 1;
    shelf_path(&library->shelf, &library->shelf.recordings[library->list.selected], path);
    Replay *replay = replay_open_file(path, &why);
    if (!replay) {
        text_copy(library->summary, sizeof library->summary, why.text);
        return;
    }
    const Debrief *debrief = replay_debrief(replay);
    text_clock(clock, sizeof clock, replay_length(replay));
    if (debrief)
        text_format(library->summary, sizeof library->summary,
                    "%s, %s%s: %s after %s, score %d, risk %d%%. %s", debrief->map_name,
                    DIFFICULTY_NAMES[debrief->difficulty], debrief->practice ? ", practice" : "",
                    RESULT_NAMES[debrief->result], clock, debrief->score,
                    risk_percent(debrief->risk_permille), debrief->reason);
    else
        text_format(library->summary, sizeof library->summary, "%s: %s after %s.",
                    replay_blueprint(replay)->name,
                    replay_is_damaged(replay) ? "damaged" : "cut short", clock);
    replay_free(replay);
}

static void draw_recording(Canvas row, const SavedRecording *recording)
{
    canvas_text_fit(row, 0, 0, row.width - SIZE_COLUMNS, INK_PLAIN, recording->name);
    int x = canvas_print(row, row.width - SIZE_COLUMNS, 0, INK_DIM, "%6d KiB  ",
                         (int)((recording->bytes + 1023) / 1024));
    if (recording->kept)
        canvas_print(row, x, 0, INK_GOOD, "%s kept", canvas_glyph(row, GLYPH_STAR));
}

static void draw(void *state, Client *client, Canvas canvas)
{
    (void)client;
    Library *library = state;
    const RecordingShelf *shelf = &library->shelf;
    char note[100];
    text_format(note, sizeof note, "Past %g MiB the oldest go, unless you keep them.",
                (double)quota_share(SHELF_MOST_BYTES) / 0x100000);
    KeyBar bar = {0};
    if (shelf->count > 0) {
        key_bar_add(&bar, PRESS_ENTER, "watch");
        key_bar_add(&bar, 'K',
                    shelf->recordings[library->list.selected].kept ? "let it go" : "keep");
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
    int end = list_scroll(&library->list, shelf->count, list.height);
    for (int i = library->list.top; i < end; i++)
        draw_recording(list_item(&library->list, list, i, i - library->list.top, 1),
                       &shelf->recordings[i]);
    scroll_marks_draw(list, library->list.top > 0, end < shelf->count);
    if (library->summarised != library->list.selected + 1)
        summarise(library);
    canvas_rule(body, 0, list.height + 1, body.width);
    canvas_wrap(body, 2, list.height + 2, INK_PLAIN, library->summary);
}

static void press_key(void *state, Client *client, Press press)
{
    Library *library = state;
    RecordingShelf *shelf = &library->shelf;
    char path[PATH_SIZE];
    Failure why;
    if (press.code == PRESS_ESCAPE) {
        client_pop(client);
    } else if (press.code == 'K' && shelf->count > 0) {
        SavedRecording *recording = &shelf->recordings[library->list.selected];
        if (!shelf_keep(shelf, recording, !recording->kept, &why))
            dialog_tell(client, "That did not work", why.text);
    } else if (list_press(&library->list, client, press, shelf->count)) {
        shelf_path(shelf, &shelf->recordings[library->list.selected], path);
        if (!viewer_open_file(client, path, &why))
            dialog_tell(client, "No replay", why.text);
    }
}

static void release(void *state)
{
    shelf_close(&((Library *)state)->shelf);
}

static const Screen LIBRARY = {.draw = draw, .press = press_key, .close = release, .pauses = true};

void recordings_open(Client *client)
{
    Library *library = client_push(client, &LIBRARY, sizeof *library);
    shelf_open(&library->shelf, client->paths);
    if (library->shelf.trouble.text[0])
        dialog_tell(client, "Recordings are missing", library->shelf.trouble.text);
}
